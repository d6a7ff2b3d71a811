"""Times HiGHS or igraph on a LOLIB matrix of wins, without reading it.

usage: ordering.py highs|ip_ti|eades < MATRIX; prints "ready", then the upsets and the CPU seconds.
"""

import sys
import time

import highspy
import igraph
import numpy as np
from numpy.typing import NDArray

Wins = NDArray[np.int64]


def with_highs(wins: Wins) -> int:
    """A variable for each pair, 1 if the first ranks higher. Triangles are added once broken."""
    first, second = np.triu_indices(len(wins), 1)
    pairs = np.arange(len(first), dtype=np.int32)
    pair = np.zeros(wins.shape, np.int32)
    pair[first, second] = pairs
    model = highspy.Highs()
    model.setOptionValue("output_flag", False)
    model.setOptionValue("threads", 1)
    model.setOptionValue("mip_rel_gap", 0.0)
    model.addVars(len(pairs), np.zeros(len(pairs)), np.ones(len(pairs)))
    model.changeColsCost(len(pairs), pairs, (wins.T - wins)[first, second].astype(float))
    a, b, c = np.indices([len(wins)] * 3)
    triangles = np.stack([pair[a, b], pair[b, c], pair[a, c]], -1)[(a < b) & (b < c)]
    signs = np.array([1.0, 1.0, -1.0])
    while True:
        model.run()
        above = np.array(model.getSolution().col_value)
        excess = np.abs(above[triangles] @ signs - 0.5) - 0.5
        broken = triangles[np.argsort(-excess)[: min(np.sum(excess > 1e-6), 2 * len(pairs))]]
        if count := len(broken):
            bounds = np.zeros(count), np.ones(count)
            starts = 3 * np.arange(count, dtype=np.int32)
            model.addRows(count, *bounds, 3 * count, starts, broken.ravel(), np.tile(signs, count))
        elif np.allclose(above, above.round(), atol=1e-5):
            return int(np.where(above > 0.5, wins[second, first], wins[first, second]).sum())
        else:
            model.changeColsIntegrality(len(pairs), pairs, np.ones(len(pairs), np.uint8))


def main(peer: str) -> None:
    players, *counts = map(int, sys.stdin.read().split())
    wins = np.array(counts, np.int64).reshape(players, players)
    np.fill_diagonal(wins, 0)
    graph = igraph.Graph(players, np.argwhere(wins), directed=True)
    print("ready", flush=True)
    start = time.process_time()
    # igraph is given only tournaments, whose games need no weights.
    upsets = with_highs(wins) if peer == "highs" else len(graph.feedback_arc_set(method=peer))
    print(upsets, time.process_time() - start)


if __name__ == "__main__":
    main(sys.argv[1])

"""Times igraph's or SciPy's matching on one board, without building the graph.

usage: matching.py igraph|scipy < BOARD; prints "ready", then the dominoes and the CPU seconds.
"""

import sys
import time
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Indices = NDArray[np.int64]


def read_graph() -> tuple[NDArray[np.bool_], Indices, Indices]:
    """The colour of each white tile, in reading order, and the two ends of each adjacency."""
    rows, columns = map(int, sys.stdin.buffer.readline().split())
    text = np.frombuffer(sys.stdin.buffer.read(), np.uint8).reshape(rows, columns + 1)
    white = text[:, :columns] == ord(".")
    number = np.cumsum(white).reshape(white.shape) - 1
    odd = np.add.outer(np.arange(rows), np.arange(columns)) % 2 == 1
    across, down = white[:, :-1] & white[:, 1:], white[:-1] & white[1:]
    heads = np.concatenate([number[:, :-1][across], number[:-1][down]])
    tails = np.concatenate([number[:, 1:][across], number[1:][down]])
    return odd[white], heads, tails


def with_igraph(odd: NDArray[np.bool_], heads: Indices, tails: Indices) -> Callable[[], int]:
    import igraph

    graph = igraph.Graph(n=len(odd), edges=np.column_stack([heads, tails]))
    types = odd.tolist()

    def match() -> int:
        # The C routine behind maximum_bipartite_matching, without the wrapper's Python loops.
        partners = igraph.GraphBase._maximum_bipartite_matching(graph, types, None, -1)
        return int(len(partners) - partners.count(-1)) // 2

    return match


def with_scipy(odd: NDArray[np.bool_], heads: Indices, tails: Indices) -> Callable[[], int]:
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import maximum_bipartite_matching

    within_colour = np.where(odd, np.cumsum(odd), np.cumsum(~odd)).astype(np.int32) - 1
    evens, odds = np.where(odd[heads], tails, heads), np.where(odd[heads], heads, tails)
    ends = within_colour[evens], within_colour[odds]
    graph = csr_array((np.ones(len(heads), np.int8), ends), shape=((~odd).sum(), odd.sum()))
    return lambda: int(np.count_nonzero(maximum_bipartite_matching(graph) >= 0))


def main(peer: str) -> None:
    match = {"igraph": with_igraph, "scipy": with_scipy}[peer](*read_graph())
    print("ready", flush=True)
    start = time.process_time()
    dominoes = match()
    print(dominoes, time.process_time() - start)


if __name__ == "__main__":
    main(sys.argv[1])

"""Maximum matchings of large boards, against four graph libraries."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import geometric_mean, median

import numpy as np

from bench import PEERS, Bench
from measure import Command, Failed, peak_bytes, self_timed
from table import duration, judged, print_table, times

FAMILIES = [
    *["open", "rand02", "rand10", "rand30", "rand40", "tileable", "nearmiss", "aztec"],
    *["serpentine", "bottleneck", "gradient", "gradient2"],
]
TEN_TIMES = {"rand02", "tileable", "nearmiss", "bottleneck, transposed", "gradient, transposed"}
PROGRAMS = ["pathproof", "igraph", "SuiteSparse", "SciPy", "LEMON"]
SEEDS = [1, 2, 3]

Source = Callable[[Bench, str, int, int], Path]


def generated(bench: Bench, family: str, side: int, seed: int) -> Path:
    return bench.generate("tiles", family, side, seed=seed)


def boards_script(bench: Bench, family: str, side: int, seed: int = 1, cases: int = 1) -> Path:
    """The boards of the script that the generators are modelled on."""
    assert bench.shared
    path = bench.folder / "script.in"
    command = [sys.executable, str(bench.shared / "boards.py"), family]
    path.write_bytes(subprocess.check_output([*command, *map(str, (side, seed, cases))]))
    return path


def transposed(path: Path) -> Path:
    header, text = path.read_bytes().split(b"\n", 1)
    side = int(header.split()[0])
    rows = np.frombuffer(text, np.uint8).reshape(side, side + 1).copy()
    rows[:, :side] = rows[:, :side].T.copy()
    turned = path.with_suffix(".transposed")
    turned.write_bytes(header + b"\n" + rows.tobytes())
    return turned


def race(bench: Bench, board: Path) -> tuple[dict[str, float], dict[str, str]]:
    """The median time of each program that finished, and why the others did not."""
    compiled, script = bench.compile("matching", "-lbtf", "-llemon"), PEERS / "matching.py"
    commands: dict[str, Command] = {
        "pathproof": [bench.matching, "pathproof"],
        "igraph": [sys.executable, script, "igraph"],
        "SuiteSparse": [compiled, "btf"],
        "SciPy": [sys.executable, script, "scipy"],
        "LEMON": [compiled, "lemon"],
    }
    seconds: dict[str, list[float]] = {name: [] for name in commands}
    failures, sizes = {}, set()
    for _ in range(bench.runs):
        for name, command in list(commands.items()):
            try:
                dominoes, time = self_timed(command, board, bench.peer_limit)
                sizes.add(dominoes)
                seconds[name].append(time)
            except Failed as failure:
                failures[name] = str(failure)
                del commands[name], seconds[name]
        # Only the fastest peer decides the ratio, so one that is far behind is not run again.
        best = min((min(seconds[name]) for name in commands if name != "pathproof"), default=0)
        commands = {
            n: c for n, c in commands.items() if n == "pathproof" or min(seconds[n]) <= 2 * best
        }
    if len(sizes) != 1 or "pathproof" in failures:
        raise SystemExit(f"the matchings disagree: sizes {sizes}, failures {failures}")
    return {name: median(each) for name, each in seconds.items()}, failures


def against_peers(bench: Bench, source: Source, ratios: dict[str, float]) -> Iterator[list[str]]:
    for family in FAMILIES[::4] if bench.tiny else FAMILIES:
        board = source(bench, family, 40 if bench.tiny else 1000, 1)
        for name, path in (family, board), (f"{family}, transposed", transposed(board)):
            seconds, failures = race(bench, path)
            cells = {**failures, **{program: duration(time) for program, time in seconds.items()}}
            ours = seconds.pop("pathproof")
            ratio = ratios[name] = min(seconds.values(), default=bench.peer_limit) / ours
            target = 10 if name in TEN_TIMES else 1
            lead = judged(("" if seconds else "over ") + times(ratio), ratio >= target)
            yield [name, *(cells[program] for program in PROGRAMS), lead, f"{target}×"]
    mean = geometric_mean(ratios.values())
    yield ["geometric mean", *[""] * len(PROGRAMS), judged(times(mean), mean >= 6), "6×"]


def at_ten_times_the_tiles(bench: Bench, source: Source) -> Iterator[list[str]]:
    command: Command = [bench.matching, "pathproof"]
    sides = (100, 316) if bench.tiny else (1000, 3162)
    for family in FAMILIES[::4] if bench.tiny else FAMILIES:
        medians, peak = [], 0
        for side in sides:
            seconds = []
            for seed in SEEDS:
                board = source(bench, family, side, seed)
                for path in board, transposed(board):
                    seconds += [self_timed(command, path, 60)[1] for _ in range(bench.runs)]
                    peak = max(peak, peak_bytes(command, path))
            medians.append(median(seconds))
        growth, memory = medians[1] / medians[0], peak / sides[1] ** 2
        verdicts = judged(times(growth), growth <= 25), judged(f"{memory:.1f}", memory <= 6)
        yield [family, *map(duration, medians), *verdicts]


def run(bench: Bench) -> dict[str, float]:
    """Gives how many times faster than the fastest peer each of our own boards was."""
    sources: dict[str, Source] = {"`gen`": generated}
    if bench.shared:
        sources["boards.py"] = boards_script
    ratios: dict[str, dict[str, float]] = {name: {} for name in sources}
    for name, source in sources.items():
        header = ["board", *PROGRAMS, "faster by", "target"]
        rows = against_peers(bench, source, ratios[name])
        print_table(f"Maximum matching, boards from {name}", header, rows)
        header = ["board", "1000 × 1000", "3162 × 3162", "growth (at most 25×)"]
        rows = at_ten_times_the_tiles(bench, source)
        print_table(
            f"Ten times the tiles, boards from {name}", [*header, "bytes a tile (at most 6)"], rows
        )
    return ratios["`gen`"]

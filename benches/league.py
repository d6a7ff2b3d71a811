"""Fewest upsets, against HiGHS, igraph and published values."""

import csv
import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from bench import PEERS, Bench
from measure import Failed, run_once, self_timed
from results import random_tournament, upsets_of, wins_in, write_matrix
from table import duration, judged, print_table, times

PEER_LIMIT = 20
SEEDS = [1, 2, 3, 4, 5]


@dataclass(frozen=True)
class Ranked:
    upsets: int
    bound: int
    seconds: float
    """CPU time of the whole process, reading included."""

    def proof(self) -> str:
        return "proved" if self.upsets == self.bound else f"gap of {self.upsets - self.bound:,}"

    def is_proved_within(self, seconds: float) -> bool:
        return self.upsets == self.bound and self.seconds <= seconds


def rank(bench: Bench, path: Path, *flags: str) -> Ranked:
    timing = run_once([bench.pathproof, "league", "--format=json", *flags], path, quiet=True)
    answer = json.loads(timing.output)
    if path.parent.name != "leagues" and upsets_of(answer["ranking"], path) != answer["upsets"]:
        raise SystemExit(f"the ranking of {path} does not have the upsets that it claims")
    return Ranked(answer["upsets"], answer["lower_bound"], timing.cpu)


def peer(method: str, matrix: Path) -> tuple[int, float]:
    return self_timed([sys.executable, PEERS / "ordering.py", method], matrix, PEER_LIMIT)


def exact_peer(method: str, matrix: Path, ours: Ranked) -> float | str:
    """Its seconds, or why it did not finish."""
    try:
        optimum, seconds = peer(method, matrix)
    except Failed as failure:
        return str(failure)
    if not ours.bound <= optimum <= ours.upsets:
        raise SystemExit(f"{method} finds {optimum} upsets in {matrix}, against {ours}")
    return seconds


def shown(seconds: float | str) -> str:
    return seconds if isinstance(seconds, str) else duration(seconds)


def expected(bench: Bench, folder: str) -> Iterator[tuple[Path, dict[str, str]]]:
    assert bench.shared
    table = (bench.shared / folder / "expected.tsv").read_text().splitlines()
    for row in list(csv.DictReader(table, delimiter="\t"))[: 1 if bench.tiny else None]:
        yield bench.shared / folder / row["file"], row


def real_leagues(bench: Bench) -> Iterator[list[str]]:
    for path, row in expected(bench, "leagues"):
        ours = rank(bench, path)
        highs = exact_peer("highs", write_matrix(wins_in(path), bench.folder / "wins"), ours)
        is_met = ours.upsets == int(row["fewest_upsets"]) and ours.is_proved_within(1)
        found = [str(ours.upsets), judged(ours.proof(), is_met), duration(ours.seconds)]
        yield [path.name, row["players"], *found, shown(highs)]


def lolib(bench: Bench) -> Iterator[list[str]]:
    for path, row in expected(bench, "lolib"):
        published, highs = int(row["published_upsets"]), ""
        if row["status"] == "optimal":
            ours = rank(bench, path)
            is_met = ours.upsets == published and ours.seconds <= 5
        else:
            # A second is left for reading and finishing.
            ours = rank(bench, path, "--time-limit=29")
            is_met = ours.upsets <= 1.005 * published and ours.seconds <= 30
        if path.parent.name == "IO" or path.name in ("N-atp24", "N-atp48"):
            is_met &= ours.is_proved_within(10)
            highs = shown(exact_peer("highs", path, ours))
        excess = "the same" if ours.upsets == published else f"{ours.upsets / published - 1:+.3%}"
        found = [judged(excess, is_met), ours.proof(), duration(ours.seconds), highs]
        yield [row["file"], row["players"], f"{published:,}, {row['status']}", *found]


def small_tournaments(bench: Bench) -> Iterator[list[str]]:
    for players in [10] if bench.tiny else [25, 30]:
        for seed in SEEDS[: bench.runs]:
            matrix = write_matrix(random_tournament(players, seed), bench.folder / "wins")
            runs = [rank(bench, matrix, f"--time-limit={PEER_LIMIT}") for _ in range(3)]
            ours, seconds = runs[0], median(run.seconds for run in runs)
            theirs = exact_peer("ip_ti", matrix, ours)
            ratio = (theirs if isinstance(theirs, float) else PEER_LIMIT) / seconds
            lead = ("" if isinstance(theirs, float) else "over ") + times(ratio)
            yield [
                f"{players} players, seed {seed}",
                judged(f"{ours.upsets}, {ours.proof()}", ours.is_proved_within(20)),
                duration(seconds),
                shown(theirs),
                judged(lead, players != 25 or ratio >= 10),
            ]


def large_tournaments(bench: Bench) -> Iterator[list[str]]:
    for seed in SEEDS[: min(3, bench.runs)]:
        wins = random_tournament(20 if bench.tiny else 1000, seed)
        matrix = write_matrix(wins, bench.folder / "wins")
        ours, eades = rank(bench, matrix), peer("eades", matrix)[0]
        fewer = 1 - ours.upsets / eades
        found = [f"{ours.upsets:,}", duration(ours.seconds), f"{eades:,}"]
        yield [
            f"{len(wins):,} players, seed {seed}",
            *found,
            judged(f"{fewer:.2%}", fewer >= 0.033),
        ]


def run(bench: Bench) -> None:
    if bench.shared:
        header = ["file", "players", "upsets", "proof (within 1 s)", "pathproof", "HiGHS"]
        print_table("Real leagues", header, real_leagues(bench))
        header = ["instance", "players", "published upsets", "ours", "proof", "pathproof", "HiGHS"]
        print_table("LOLIB", header, lolib(bench))
    header = ["tournament", "upsets", "pathproof", "igraph `ip_ti`", "faster by (10× at 25)"]
    print_table("Small random tournaments", header, small_tournaments(bench))
    header = ["tournament", "upsets", "pathproof", "igraph `eades`", "fewer by (at least 3.3%)"]
    print_table("Large random tournaments", header, large_tournaments(bench))

"""Times whole processes."""

import os
import subprocess
import tempfile
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

Command = Sequence[str | Path]

# Only to end a hang: the largest random graph takes over a minute.
WHOLE_PROCESS_LIMIT = 300.0


@dataclass(frozen=True)
class Timing:
    cpu: float
    wall: float
    output: bytes


class Failed(Exception):
    """A time-out or a crash, in the words that a table shows."""


def run_once(command: Command, stdin: Path, quiet: bool = False) -> Timing:
    """User and system time together, with the output going to a file."""
    with stdin.open("rb") as source, tempfile.TemporaryFile() as sink:
        notes = subprocess.DEVNULL if quiet else None
        start = time.perf_counter()
        process = subprocess.Popen(command, stdin=source, stdout=sink, stderr=notes)
        timer = threading.Timer(WHOLE_PROCESS_LIMIT, process.kill)
        timer.start()
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        timer.cancel()
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != 0:
            raise Failed("timed out" if wall >= WHOLE_PROCESS_LIMIT else "crashed")
        sink.seek(0)
        return Timing(usage.ru_utime + usage.ru_stime, wall, sink.read())


def side_by_side(
    commands: Sequence[Command], stdin: Path, runs: int, quiet: bool = False
) -> list[Timing]:
    """Medians of runs taken in turn, so that a slow spell of the machine falls on all alike."""
    rounds = [[run_once(command, stdin, quiet) for command in commands] for _ in range(runs)]
    return [
        Timing(median(t.cpu for t in each), median(t.wall for t in each), each[0].output)
        for each in zip(*rounds, strict=True)
    ]


def self_timed(command: Command, stdin: Path, limit: float) -> tuple[int, float]:
    """The count and the seconds that a program prints. The limit starts once it says "ready"."""
    with (
        stdin.open("rb") as source,
        subprocess.Popen(command, stdin=source, stdout=subprocess.PIPE, bufsize=0) as process,
    ):
        assert process.stdout
        process.stdout.readline()
        try:
            result = process.communicate(timeout=limit)[0].split()
        except subprocess.TimeoutExpired:
            process.kill()
            raise Failed(f"over {limit:g} s") from None
    if process.returncode != 0:
        raise Failed("crashed")
    return int(result[0]), float(result[1])


def peak_bytes(command: Command, stdin: Path) -> int:
    """Through GNU time, since a child of this process would inherit its peak."""
    with tempfile.NamedTemporaryFile("r") as report:
        run_once(["time", "--format=%M", f"--output={report.name}", *command], stdin)
        return 1024 * int(report.read())

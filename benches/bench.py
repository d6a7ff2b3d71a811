"""What every part of the benchmark is given: the programs, a folder, and the settings."""

import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PEERS = ROOT / "benches" / "peers"


@dataclass(frozen=True)
class Bench:
    pathproof: Path
    matching: Path
    """pathproof's counterpart to the matching peers."""
    petgraph: Path
    folder: Path
    """Holds the inputs and the compiled peers, and is removed afterwards."""
    tiny: bool
    runs: int
    peer_limit: float
    shared: Path | None
    """Data that is not ours to ship, from PATHPROOF_SHARED."""

    def generate(self, problem: str, family: str, size: int, cases: int = 1, seed: int = 1) -> Path:
        """Writes what `gen` makes, over the last such input."""
        path = self.folder / f"{problem}-{cases}.in"
        flags = [f"--family={family}", f"--size={size}", f"--cases={cases}", f"--seed={seed}"]
        with path.open("wb") as file:
            subprocess.run([self.pathproof, problem, "gen", *flags], stdout=file, check=True)
        return path

    def compile(self, name: str, *libraries: str) -> Path:
        """Builds a C++ peer as a judge would."""
        program = self.folder / name
        if not program.exists():
            source = PEERS / f"{name}.cpp"
            subprocess.run(["g++", "-O2", "-w", "-o", program, source, *libraries], check=True)
        return program


def prepare(folder: Path, tiny: bool, runs: int, peer_limit: float) -> Bench:
    # A tiny run only compares answers, so it can share the build of the tests.
    profile = "dev" if tiny else "release"
    command = ["cargo", "build", f"--profile={profile}", "--locked", "--bins", "--bench=matching"]
    command += ["--bench=petgraph", "--message-format=json-render-diagnostics"]
    built = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True)
    messages = [json.loads(line) for line in built.stdout.splitlines()]
    programs = {m["target"]["name"]: Path(m["executable"]) for m in messages if m.get("executable")}
    shared = os.environ.get("PATHPROOF_SHARED")
    data = Path(shared) if shared else None
    pathproof, matching, petgraph = (
        programs[name] for name in ("pathproof", "matching", "petgraph")
    )
    return Bench(pathproof, matching, petgraph, folder, tiny, runs, peer_limit, data)

"""maturin's build backend, with the `pathproof` command added to the wheel.

maturin packs a module or a program, but not both. A Python script around the module would start
slowly and handle signals in Python's way, so the wheel carries the program that cargo installs.
"""

import json
import os
import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import maturin

os.environ["MATURIN_NO_MISSING_BUILD_BACKEND_WARNING"] = "1"

# maturin installs what it finds here beside the environment's other programs.
SCRIPTS = Path("pathproof._core.data/scripts")


def build_command() -> str:
    if not shutil.which("cargo"):
        raise SystemExit("Building pathproof from its source needs Rust: see https://rustup.rs")
    # Not --locked: a source distribution lacks the web page, so cargo must prune the lock file.
    command = ["cargo", "build", "--release", "--bin=pathproof"]
    # Naming both packages gives each library the features that maturin's build will ask for.
    command += ["--package=pathproof", "--package=pathproof-python"]
    lines = subprocess.check_output([*command, "--message-format=json-render-diagnostics"])
    messages = map(json.loads, lines.splitlines())
    return next(str(message["executable"]) for message in messages if message.get("executable"))


@contextmanager
def command_in_place() -> Iterator[None]:
    command = build_command()
    SCRIPTS.mkdir(parents=True, exist_ok=True)
    try:
        shutil.copy(command, SCRIPTS)
        yield
    finally:
        shutil.rmtree(SCRIPTS.parent)


build_wheel: Callable[..., Any] = command_in_place()(maturin.build_wheel)
build_editable: Callable[..., Any] = command_in_place()(maturin.build_editable)
build_sdist = maturin.build_sdist
prepare_metadata_for_build_wheel = maturin.prepare_metadata_for_build_wheel

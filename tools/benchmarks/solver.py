"""The solver's pace, on generated adventures and on the demos."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from tools import big_game, generated
from tools.benchmarks.report import ROOT, Row

_SMALL = [
    ("4 dials in one list", generated.dials(4)),
    ("6 chains of 8 puzzles", generated.chains(6, 8)),
    ("25 pick-ups in any order", generated.pick_ups(25)),
    ("3 locks of 3 dials", generated.locks(3)),
]
_FULL_SIZE = [
    ("a full-size game", {}),
    ("the same with a dead end", {"dead_end": True}),
    (
        "the same with a follower, one-way doors, a set of topics and a timer",
        {"follower": True, "one_way": True, "topics": True, "timer": True},
    ),
]


def measure() -> Iterator[Row]:
    """Each is `widescene solve` in a process of its own, with its replay by real clicks."""
    base, _ = _solved(ROOT, "field")
    for name in ("burrow", "lighthouse", "midnight"):
        yield _row(f"`{name}`", base, *_solved(ROOT, name))
    with TemporaryDirectory() as temporary:
        for name, body in _SMALL:
            folder = generated.write(Path(temporary, name), body)
            yield _row(name, base, *_solved(folder, "generated"))
        for name, options in _FULL_SIZE:
            folder = big_game.write(Path(temporary, name), **options)
            yield _row(name, base, *_solved(folder, "big"))


def _row(name: str, base: float, seconds: float, detail: str) -> Row:
    return Row(f"Solving {name}, against `field`", seconds / base, detail)


def _solved(project: Path, adventure: str) -> tuple[float, str]:
    """The CPU seconds that it took, and its figures as text."""
    command = [sys.executable, "-m", "widescene", "solve", adventure, "--json"]
    with subprocess.Popen(
        command, cwd=project, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as run:
        assert run.stdout
        proof = json.load(run.stdout)
        _, _, usage = os.wait4(run.pid, 0)
    seconds = usage.ru_utime + usage.ru_stime
    figures = f"{proof['states']:,} states in {seconds:.1f} s and {usage.ru_maxrss // 1024} MB"
    return seconds, f"{proof['verdict']}: {figures}"

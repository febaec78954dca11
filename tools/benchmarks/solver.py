"""The solver's pace, on generated adventures and on `lighthouse`."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from tools import generated
from tools.benchmarks.report import ROOT, Row
from widescene.loaders.project import Project
from widescene.model.loaded import LoadedAdventure
from widescene.solver import solve
from widescene.solver.move_cache import MoveCache
from widescene.solver.search import explicit_search

_CASES = [
    ("4 dials in one list, one by one", generated.dials(4), False),
    ("6 chains of 8 puzzles, one by one", generated.chains(6, 8), False),
    ("25 pick-ups in any order", generated.pick_ups(25), True),
    ("3 locks of 3 dials", generated.locks(3), True),
]


def measure() -> Iterator[Row]:
    for name, body, in_sets in _CASES:
        with TemporaryDirectory() as folder:
            adventure = Project(generated.write(Path(folder), body)).load("generated")
            yield _solved(name, adventure, in_sets=in_sets)
    yield _solved("`lighthouse`", Project(ROOT).load("lighthouse"), in_sets=True)


def _solved(name: str, adventure: LoadedAdventure, *, in_sets: bool) -> Row:
    started = process_time()
    if in_sets:
        states = solve(adventure).states
    else:
        moves = MoveCache(adventure)
        states = explicit_search(
            moves, moves.leaf(moves.new_game, 0).set_bits, lambda _: True
        ).states
    seconds = process_time() - started
    return Row(
        f"Solving {name}: states a second", states / seconds, f"{states:,} in {seconds:.1f} s"
    )

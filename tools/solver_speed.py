"""Times the solver on generated adventures: `python -m tools.solver_speed`."""

from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from tools import generated
from tools.wide_worlds import peak_megabytes
from widescene.analysis.solver import solve
from widescene.analysis.solver.moves import Moves
from widescene.analysis.solver.search import search
from widescene.loaders import Project

CASES = [
    ("dials in one list, one by one", generated.dials(4), False),
    ("6 chains of 8 puzzles, one by one", generated.chains(6, 8), False),
    ("6 chains of 8 puzzles, in sets", generated.chains(6, 8), True),
    ("25 pick-ups, in sets", generated.pick_ups(25), True),
    ("3 locks of 3 dials, in sets", generated.locks(3), True),
]


def main() -> None:
    for name, body, in_sets in CASES:
        with TemporaryDirectory() as folder:
            adventure = Project(generated.write(Path(folder), body)).load("generated")
            started = process_time()
            if in_sets:
                states = solve(adventure).states
            else:
                moves = Moves(adventure)
                states = search(moves, moves.leaf(moves.begin, 0).put, lambda _: True).states
            seconds = process_time() - started
        rate, peak = 60 * states / seconds, peak_megabytes()
        print(f"{name}: {states:,} states, {seconds:.1f} s, {rate:,.0f} a minute, {peak:.0f} MB")


if __name__ == "__main__":
    main()

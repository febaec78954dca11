"""Compares the solver with the search of the real stage, on the adventure of a seed.

python -m tests.solver.comparison 0 500         # the seeds from 0 to 499
python -m tests.solver.comparison 0 500 --fine  # slower, and misses less
python -m tests.solver.comparison 37            # prints that adventure and the search's path
"""

import sys
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from tests.projects import write_project
from tests.solver.random_adventures import UNREAD, adventure_source, has_timers, named_endings
from tests.solver.stage_search import Finding, TooLarge, search
from widescene.loaders.project import Project
from widescene.solver import solve
from widescene.solver.proof import Proof

MOST_STATES = 1000  # for the first search, which stops only at the edges of cells
FEW_STATES = 30  # with no more than these, a finer search is cheap enough to make in any case
MOST_FINE_STATES = 15_000
FINER_PARTS = (4, 12)  # of a cell; a twelfth takes one step


@dataclass(frozen=True)
class Comparison:
    source: str
    proof: Proof
    finding: Finding

    @property
    def is_excused(self):
        """Whether the solver has no verdict, which is allowed only near a tie in time."""
        return self.proof.verdict == "inconclusive" and has_timers(self.source)

    @property
    def agrees(self):
        if self.proof.verdict != self.finding.verdict:
            return self.is_excused
        endings = {each: each in self.finding.endings for each in named_endings(self.source)}
        return self.proof.verdict in ("unwinnable", "error") or self.proof.endings == endings

    def __str__(self):
        return f"{self.source}\nThe stage: {self.finding}\n\nThe solver: {self.proof}"


def compare(source, *, fine=False):
    """Raises `TooLarge` if the adventure has too many states to search.

    A coarse search can miss a way that needs part of a cell, such as a step out of a trigger and
    back in. So finer ones are made for as long as the solver disagrees, and the finest one counts.
    """
    with TemporaryDirectory() as folder:
        adventure = Project(write_project(Path(folder), source)).load("test")
        finding = search(adventure, unread=UNREAD, most_states=MOST_STATES)
        comparison = Comparison(source, solve(adventure), finding)
        goes_on = fine or finding.states <= FEW_STATES
        with suppress(TooLarge):
            for parts in FINER_PARTS:
                if goes_on or not comparison.agrees:
                    finding = search(
                        adventure,
                        parts=parts,
                        every_command=fine or not comparison.agrees,
                        unread=UNREAD,
                        most_states=MOST_FINE_STATES,
                    )
                    comparison, goes_on = Comparison(source, comparison.proof, finding), False
        return comparison


@click.command(help=__doc__)
@click.argument("first", type=int)
@click.argument("end", type=int, required=False)
@click.option("--fine", is_flag=True, help="Always try every command, from each quarter of a cell.")
def main(first, end, fine):
    counts = Counter()
    for seed in range(first, first + 1 if end is None else end):
        try:
            comparison = compare(adventure_source(seed), fine=fine)
        except TooLarge:
            counts["too large"] += 1
            continue
        counts[comparison.finding.verdict] += 1
        counts["left inconclusive"] += comparison.is_excused
        counts["disagreements"] += not comparison.agrees
        if end is None or not comparison.agrees:
            print(f"# Seed {seed}\n{comparison}\n", flush=True)
    print(dict(counts))
    sys.exit(bool(counts["disagreements"]))


if __name__ == "__main__":
    main()

"""Orders a plan so that it goes on with one chain of puzzles before it begins another."""

from collections.abc import Sequence
from typing import NamedTuple

from .table import MoveTable, Step, Work


class _Puzzle(NamedTuple):
    """A step that changes facts, with the masks of those that it depends on and changes."""

    step: Step
    reads: int
    way_reads: int  # by the travel that leads to it
    flips: int


def in_chains(table: MoveTable, plan: list[Step], recent: Sequence[int]) -> Work[list[Step]]:
    """The steps that change facts and are needed. `recent` are masks of changes, the latest last.

    Next always comes the first step that reads the latest change, after all that it must follow.
    """
    left, recent, ordered = _needed(table, plan), list(recent), list[Step]()
    while left:
        readers = (n for it in reversed(recent) for n, each in enumerate(left) if each.reads & it)
        focus = next(readers, 0)
        chain, reads, flips = [], 0, 0
        for n in range(focus, -1, -1):
            each = left[n]
            if n == focus or each.flips & (reads | flips) or each.reads & flips:
                chain.append(left.pop(n))
                reads, flips = reads | each.reads | each.way_reads, flips | each.flips
        ordered += [each.step for each in reversed(chain)]
        recent = [*recent[-8:], chain[0].flips]
        yield
    return ordered


def _needed(table: MoveTable, plan: list[Step]) -> list[_Puzzle]:
    """Those whose change is read by a later one that is needed, or by any travel."""
    puzzles, way_reads = [], 0
    for step in plan:
        if (flips := table.flipped(step)) or step is plan[-1]:
            puzzles.append(_Puzzle(step, step.edge.read, way_reads, flips))
            way_reads = 0
        else:
            way_reads |= step.edge.read
    needed, reads = list[_Puzzle](), 0
    for each in reversed(puzzles):
        if each.flips & reads or not needed:
            needed.append(each)
            reads |= each.reads
        reads |= each.way_reads
    return needed[::-1]

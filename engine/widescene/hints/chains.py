"""Which steps of a plan depend on which: to keep to one chain, and to find idle steps."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from .table import MoveTable, PlanStep, TableEdge, Work

_REMEMBERED = 8  # changes


@dataclass
class _Puzzle:
    """Steps that change facts and must stay together, with the masks of the facts concerned."""

    steps: list[PlanStep] = field(default_factory=list)
    reads: int = 0
    way_reads: int = 0  # by the travel that leads to them
    flips: int = 0


def in_chains(
    table: MoveTable,
    plan: list[PlanStep],
    recent: Sequence[int],
    reads_of: Callable[[TableEdge], int],
) -> Work[list[PlanStep]]:
    """The steps that change facts, reordered. `recent` are masks of changes, the latest last.

    Next always comes the first puzzle that reads the latest change, after all that it must follow.
    """
    left, recent, ordered = _puzzles(table, plan, reads_of), list(recent), list[PlanStep]()
    while left:
        readers = (n for it in reversed(recent) for n, each in enumerate(left) if each.reads & it)
        focus = next(readers, 0)
        chain, reads, flips = [], 0, 0
        for n in range(focus, -1, -1):
            each = left[n]
            if n == focus or each.flips & (reads | flips) or each.reads & flips:
                chain.append(left.pop(n))
                reads, flips = reads | each.reads | each.way_reads, flips | each.flips
        ordered += [step for each in reversed(chain) for step in each.steps]
        recent = [*recent, *(each.flips for each in reversed(chain))][-_REMEMBERED:]
        yield
    return ordered


def perhaps_idle(table: MoveTable, plan: list[PlanStep]) -> list[PlanStep]:
    """The steps whose change no later one reads, or that a later one makes again."""
    found, reads, later = [], 0, Counter[object]()
    for step in reversed(plan):
        if (flips := table.flipped(step)) and step is not plan[-1]:
            if later[step.edge.changes] or not flips & reads:
                found.append(step)
            later[step.edge.changes] += 1
        reads |= step.edge.read
    return found


def _puzzles(
    table: MoveTable, plan: list[PlanStep], reads_of: Callable[[TableEdge], int]
) -> list[_Puzzle]:
    puzzles, way_reads, is_tied = list[_Puzzle](), 0, False
    access: dict[object, int] = {}  # for each place, the facts on which the first way there rested
    for step in plan:
        before, after = table.location_of(step.state), table.location_of(step.after)
        here, there = (before.scene, before.dialogues), (after.scene, after.dialogues)
        flips = table.flipped(step)
        access.setdefault(there, access.setdefault(here, 0) | reads_of(step.edge) | flips)
        if not flips:
            way_reads |= reads_of(step.edge)
            is_tied = is_tied and bool(after.timers)
            continue
        puzzles += [] if is_tied else [_Puzzle()]
        puzzle = puzzles[-1]
        puzzle.steps.append(step)
        puzzle.reads |= reads_of(step.edge)
        puzzle.way_reads |= way_reads | access[here]
        puzzle.flips |= flips
        # The next step may be against the clock, or in a place to which only this one leads.
        stays = after.scene == before.scene and set(after.dialogues) <= set(before.dialogues)
        way_reads, is_tied = 0, bool(after.timers) or not stays
    return puzzles

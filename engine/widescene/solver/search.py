"""Visits every state that play can reach, one by one and nearest first."""

from array import array
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..faults import Fault
from .move_cache import Known, MoveCache

MovePath = list[tuple[int, Known]]
"""Each move, and the state that it is made from."""

Pulse = Callable[[int], bool]
"""Is told how many states there are so far, and answers whether to go on."""


@dataclass
class Findings:
    states: int
    complete: bool
    to_win: MovePath | None = None
    to_dead_end: MovePath | None = None
    to_fault: MovePath | None = None
    fault: Fault | None = None
    farthest: MovePath | None = None


def search(moves: MoveCache, start: int, pulse: Pulse) -> Findings:
    states, numbers = [start], {start: 0}
    parents, sources, targets = array("i", [0]), array("i"), array("i")
    leaf_of, done = moves.leaf, 0

    def path_to(number: int) -> MovePath:
        path = []
        while number:
            state, number = states[number], parents[number]
            path.append((states[number], _move_between(moves, states[number], state)))
        return path[::-1]

    for state in states:
        if done % 64 == 0 and not pulse(len(states)):
            break
        for known in moves.of(state):
            keep, put, fault = leaf_of(known, state)
            if fault:
                to_fault = [*path_to(done), (state, known)]
                return Findings(len(states), False, to_fault=to_fault, fault=fault)
            if (after := state & keep | put) != state:
                if (number := numbers.get(after)) is None:
                    number = numbers[after] = len(states)
                    states.append(after)
                    parents.append(done)
                sources.append(done)
                targets.append(number)
        done += 1

    won = [number for number, state in enumerate(states) if moves.frame(state).won]
    # A state that was not gone into may yet lead to a win.
    alive = _leading_to([*won, *range(done, len(states))], sources, targets, len(states))
    return Findings(
        len(states),
        complete=done == len(states),
        to_win=path_to(won[0]) if won else None,
        to_dead_end=None if alive.all() else path_to(int(alive.argmin())),
        farthest=path_to(len(states) - 1),
    )


def _move_between(moves: MoveCache, state: int, after: int) -> Known:
    return next(each for each in moves.of(state) if moves.after(state, each) == after)


def without_needless(
    moves: MoveCache, start: int, steps: list[Known], is_goal: Callable[[int], bool]
) -> MovePath:
    """Steps that lead to a goal, less each one that the rest can do without."""

    def played(steps: list[Known]) -> MovePath | None:
        path: MovePath = []
        state = start
        for known in steps:
            if is_goal(state):
                return path
            if known not in moves.of(state) or moves.leaf(known, state).fault:
                return None
            path.append((state, known))
            state = moves.after(state, known)
        return path if is_goal(state) else None

    path = played(steps) or []
    for index in reversed(range(len(path))):
        shorter = played([known for place, (_, known) in enumerate(path) if place != index])
        path = path if shorter is None else shorter
    return path


def _leading_to(
    goals: list[int], sources: "array[int]", targets: "array[int]", count: int
) -> np.ndarray:
    order = np.argsort(targets)
    before = np.asarray(sources)[order]  # those of state n lie from starts[n] to starts[n + 1]
    starts = np.searchsorted(np.asarray(targets)[order], np.arange(count + 1))
    found = np.zeros(count, bool)
    found[goals] = True
    while goals:
        goal = goals.pop()
        new = before[starts[goal] : starts[goal + 1]]
        new = new[~found[new]]
        found[new] = True
        goals += new.tolist()
    return found

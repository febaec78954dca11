"""The explicit search: a breadth-first search that visits each reachable state in turn."""

from array import array
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..faults import Fault
from .move_cache import CachedMove, MoveCache

MovePath = list[tuple[int, CachedMove]]
"""Each move, and the state that it is made from."""

ProgressCheck = Callable[[int], bool]
"""Called with the number of states found so far. Returns whether the search should go on."""


@dataclass
class SearchResult:
    """What either search found. `complete` is whether every reachable state was expanded."""

    states: int
    complete: bool
    to_win: MovePath | None = None
    to_dead_end: MovePath | None = None
    to_fault: MovePath | None = None
    fault: Fault | None = None
    farthest: MovePath | None = None


def explicit_search(moves: MoveCache, start: int, should_continue: ProgressCheck) -> SearchResult:
    """Search from `start`, and stop at the first fault. The paths that it gives are shortest."""
    states, numbers = [start], {start: 0}
    parents, sources, targets = array("i", [0]), array("i"), array("i")
    leaf_of, expanded = moves.leaf, 0

    def path_to(number: int) -> MovePath:
        path = []
        while number:
            state, number = states[number], parents[number]
            path.append((states[number], _move_between(moves, states[number], state)))
        return path[::-1]

    for state in states:
        if expanded % 64 == 0 and not should_continue(len(states)):
            break
        for cached in moves.moves_in(state):
            keep_mask, set_bits, fault = leaf_of(cached, state)
            if fault:
                to_fault = [*path_to(expanded), (state, cached)]
                return SearchResult(len(states), False, to_fault=to_fault, fault=fault)
            if (after := state & keep_mask | set_bits) != state:
                if (number := numbers.get(after)) is None:
                    number = numbers[after] = len(states)
                    states.append(after)
                    parents.append(expanded)
                sources.append(expanded)
                targets.append(number)
        expanded += 1

    won = [number for number, state in enumerate(states) if moves.context_of(state).won]
    # A state that was not expanded may still lead to a win, so it is not a dead end.
    goals = [*won, *range(expanded, len(states))]
    may_win = _backward_reachable(goals, sources, targets, len(states))
    return SearchResult(
        len(states),
        complete=expanded == len(states),
        to_win=path_to(won[0]) if won else None,
        to_dead_end=None if may_win.all() else path_to(int(may_win.argmin())),
        farthest=path_to(len(states) - 1),
    )


def _move_between(moves: MoveCache, state: int, after: int) -> CachedMove:
    return next(each for each in moves.moves_in(state) if moves.successor(state, each) == after)


def prune_path(
    moves: MoveCache, start: int, steps: list[CachedMove], is_goal: Callable[[int], bool]
) -> MovePath:
    """The path that these steps make to a goal, less any step that is not needed."""

    def replay(steps: list[CachedMove]) -> MovePath | None:
        path: MovePath = []
        state = start
        for cached in steps:
            if is_goal(state):
                return path
            if cached not in moves.moves_in(state) or moves.leaf(cached, state).fault:
                return None
            path.append((state, cached))
            state = moves.successor(state, cached)
        return path if is_goal(state) else None

    path = replay(steps) or []
    for index in reversed(range(len(path))):
        shorter = replay([cached for place, (_, cached) in enumerate(path) if place != index])
        path = path if shorter is None else shorter
    return path


def _backward_reachable(
    goals: list[int], sources: "array[int]", targets: "array[int]", count: int
) -> np.ndarray:
    """For each state, whether a goal can be reached from it. Edge i is sources[i] to targets[i]."""
    order = np.argsort(targets)
    # The predecessors of state n are before[starts[n] : starts[n + 1]].
    before = np.asarray(sources)[order]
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

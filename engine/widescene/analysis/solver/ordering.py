"""The order of the bits in a diagram, which decides its size.

Chains of puzzles that have nothing to do with each other make a small diagram if each chain's
variables lie together, and one as large as their product if they are interleaved.
"""

from collections import Counter
from collections.abc import Iterator

from .moves import NO_CHANGE, Fork, Leaf, Moves
from .search import Pulse
from .variables import Variable

_DIVE = 5_000  # states
_WRITTEN_WITH, _READ_FOR = 1000, 400  # the strength of a bond, before it is shared out

Bonds = Counter[tuple[int, int]]
"""How strongly each two variables are bound, by their numbers, the lower first."""


def dive(moves: Moves, start: int, pulse: Pulse) -> None:
    """Play depth first for a while, so as to meet the late game's variables too."""
    todo, seen = [start], {start}
    for _ in range(_DIVE):
        if not (todo and pulse(len(seen))):
            return
        state = todo.pop()
        for known in moves.of(state):
            if (after := moves.after(state, known)) not in seen:
                seen.add(after)
                todo.append(after)


def bits_in_order(moves: Moves) -> list[int]:
    """Each variable follows the one that it is most bound to: changed with it, or because of it."""
    variables = moves.variables.changed()
    runs = _joined(len(variables), _bonds(moves, variables))
    ordered = (variables[number] for run in runs for number in run)
    return [each.shift + bit for each in ordered for bit in range(each.width)]


def _bonds(moves: Moves, variables: list[Variable]) -> Bonds:
    numbers = {each: number for number, each in enumerate(variables)}
    groups = set()
    for known in moves.all():
        for asked, leaf in _leaves(known.tree, ()):
            written = frozenset(numbers[each] for each in variables if ~leaf.keep & each.mask)
            if written:
                read = frozenset(numbers[each] for each in asked if each in numbers)
                groups.add((read, written))
    # What nearly every move reads, such as an obstacle's flag, says little about any of them.
    readers = Counter(each for read, written in groups for each in read - written)
    bonds: Bonds = Counter()
    for read, written in groups:
        for one in written:
            for other in (read | written) - {one}:
                if other in written:
                    strength = _WRITTEN_WITH // len(written)
                else:
                    strength = _READ_FOR // readers[other]
                bonds[_pair(one, other)] = max(bonds[_pair(one, other)], strength)
    return bonds


def _joined(count: int, bonds: Bonds) -> list[list[int]]:
    """Join the two runs of variables that are on average most bound, again and again."""
    runs = {number: [number] for number in range(count)}  # by the number of the first
    bonds = +bonds  # without those of no strength

    def closeness(pair: tuple[int, int]) -> float:
        return bonds[pair] / (len(runs[pair[0]]) * len(runs[pair[1]]))

    while bonds:
        first, second = max(sorted(bonds), key=closeness)
        runs[first] += runs.pop(second)
        del bonds[first, second]
        for other in runs:
            if strength := bonds.pop(_pair(second, other), 0):
                bonds[_pair(first, other)] += strength
    return list(runs.values())


def _pair(one: int, other: int) -> tuple[int, int]:
    return min(one, other), max(one, other)


def _leaves(
    node: Fork | Leaf | None, read: tuple[Variable, ...]
) -> Iterator[tuple[tuple[Variable, ...], Leaf]]:
    if isinstance(node, Fork):
        for branch in node.branches.values():
            yield from _leaves(branch, (*read, node.variable))
    elif node and node is not NO_CHANGE:
        yield read, node

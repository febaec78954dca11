"""The order of the bits in a diagram, which decides its size.

Chains of puzzles that have nothing to do with each other make a small diagram if each chain's
variables lie together, and one as large as their product if they are interleaved.

Sets of states, and what moves do to them, as binary decision diagrams.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from oxidd.bdd import BDDFunction, BDDManager, BDDSubstitution
from oxidd.util import BooleanOperator

from .move_cache import NO_CHANGE, Fork, Leaf, MoveCache
from .search import Pulse
from .variables import Variable

_NODES = 1 << 24  # at most; about 400 MB


class BddManager:
    """Each bit of a state has two variables, side by side: its value now, and after a move."""

    def __init__(self, bits: list[int]) -> None:
        self.bits = bits
        self._manager = manager = BDDManager(_NODES, 1 << 20, 1)
        manager.add_vars(2 * len(bits))
        self.nothing = manager.false()
        self._literals = [(manager.not_var(n), manager.var(n)) for n in range(2 * len(bits))]
        self._under, self._renaming = cache(self._bits_under), cache(self._substitution)

    def where(self, mask: int, value: int, *, after: bool = False) -> BDDFunction:
        """The states whose bits under a mask have this value."""
        cube = self._manager.true()
        for now, bit in self._under(mask):
            cube &= self._literals[now + after][value >> bit & 1]
        return cube

    def without(self, states: BDDFunction, others: BDDFunction) -> BDDFunction:
        return others.imp_strict(states)

    def one_of(self, states: BDDFunction) -> int:
        values = (states.pick_cube() or [])[::2]
        return sum(1 << bit for bit, value in zip(self.bits, values, strict=True) if value)

    def count(self, states: BDDFunction) -> int:
        return states.sat_count(2 * len(self.bits)) >> len(self.bits)

    def forward(self, states: BDDFunction, relation: BDDFunction, written: int) -> BDDFunction:
        """Where the states lead. The relation gives the values after only for the written bits."""
        if not written:
            return states & relation
        image = states.apply_exists(BooleanOperator.AND, relation, self.where(written, -1))
        return image.substitute(self._renaming(written, False))

    def backward(self, states: BDDFunction, relation: BDDFunction, written: int) -> BDDFunction:
        if not written:
            return states & relation
        after = states.substitute(self._renaming(written, True))
        return after.apply_exists(
            BooleanOperator.AND, relation, self.where(written, -1, after=True)
        )

    def _bits_under(self, mask: int) -> list[tuple[int, int]]:
        """Last first, so that a cube grows at its root."""
        return [(2 * n, bit) for n, bit in enumerate(self.bits) if mask >> bit & 1][::-1]

    def _substitution(self, mask: int, to_after: bool) -> BDDSubstitution:
        pairs = ((now, now + 1) if to_after else (now + 1, now) for now, _ in self._under(mask))
        return BDDFunction.make_substitution([(old, self._literals[new][1]) for old, new in pairs])


_DIVE = 5_000  # states
_WRITTEN_WITH, _READ_FOR = 1000, 400  # the strength of a bond, before it is shared out

Bonds = Counter[tuple[int, int]]
"""How strongly each two variables are bound, by their numbers, the lower first."""


def dive(moves: MoveCache, start: int, pulse: Pulse) -> None:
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


def bits_in_order(moves: MoveCache) -> list[int]:
    """Each variable follows the one that it is most bound to: changed with it, or because of it."""
    variables = moves.variables.changed()
    runs = _joined(len(variables), _bonds(moves, variables))
    ordered = (variables[number] for run in runs for number in run)
    return [each.shift + bit for each in ordered for bit in range(each.width)]


def _bonds(moves: MoveCache, variables: list[Variable]) -> Bonds:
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

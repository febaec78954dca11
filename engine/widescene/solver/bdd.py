"""Sets of states as binary decision diagrams (BDDs)."""

import gc
import os
from collections.abc import Callable
from functools import cache

from oxidd.bdd import BDDFunction, BDDManager, BDDSubstitution
from oxidd.util import BooleanOperator

from .limits import can_allocate
from .variables import Variable

_MAX_NODES, _MIN_NODES = 1 << 24, 1 << 16
_BYTES_PER_NODE = 40  # with its share of the tables, which grow as they fill
_OVERHEAD = 256 << 20  # bytes of address space, for the library's threads and its cache


class BddManager:
    """Builds and combines BDDs over the bits of the tracked variables.

    Each bit has two adjacent BDD variables: its value now, and its value after a move. A set of
    states uses only the former, and a transition relation uses both.
    """

    def __init__(self, variables: list[Variable]) -> None:
        """`variables` are in BDD order. Each that is not a boolean gets a bit to grow into."""
        self._widths = {
            each: 1 if each.is_boolean else len(each.values).bit_length() + 1 for each in variables
        }
        self._bits = [each.shift + n for each, width in self._widths.items() for n in range(width)]
        self._manager = manager = _new_manager()
        manager.add_vars(2 * len(self._bits))
        self.empty, self.everything = manager.false(), manager.true()
        self._literals = [(manager.not_var(n), manager.var(n)) for n in range(2 * len(self._bits))]
        self._levels = {bit: 2 * n for n, bit in enumerate(self._bits)}
        self._in_use = sum(1 << bit for bit in self._bits)
        self._quantified = cache(lambda mask, after: self.cube(mask, -1, after=after))
        self._renaming = cache(self._substitution)

    def has_room_for(self, variables: list[Variable]) -> bool:
        """Whether it has a bit for every value of these."""
        return all(len(each.values) <= 1 << self._widths.get(each, 0) for each in variables)

    def cube(self, mask: int, value: int, *, after: bool = False) -> BDDFunction:
        """The states that agree with `value` on the bits of `mask`, now or `after` a move."""
        cube = self.everything
        for level, bit in self._levels_of(mask):
            cube &= self._literals[level + after][value >> bit & 1]
        return cube

    def holds(self, states: BDDFunction, state: int) -> bool:
        return states.eval((level, bool(state >> bit & 1)) for bit, level in self._levels.items())

    def pick_state(self, states: BDDFunction) -> int:
        """The variable bits of an arbitrary member of a set."""
        values = (states.pick_cube() or [])[::2]
        return sum(1 << bit for bit, value in zip(self._bits, values, strict=True) if value)

    def count(self, states: BDDFunction) -> int:
        return states.sat_count(2 * len(self._bits)) >> len(self._bits)

    def export(
        self,
        states: BDDFunction,
        node: Callable[[int, int, int], int],
        numbers: dict[BDDFunction, int],
    ) -> int:
        """Copy a set by calls of `node(bit, low, high)`. `numbers` has what is copied already."""
        numbers |= {self.empty: 0, self.everything: 1}
        pending = [states]
        while pending:
            if (top := pending[-1]) in numbers:
                pending.pop()
                continue
            children, variable = top.cofactors(), top.node_var()
            assert children and variable is not None
            if missing := [each for each in children if each not in numbers]:
                pending += missing
            else:
                high, low = children
                numbers[top] = node(self._bits[variable // 2], numbers[low], numbers[high])
        return numbers[states]

    def after(self, states: BDDFunction, written: int) -> BDDFunction:
        """A set, as a condition on the state after a move that writes these bits."""
        return states.substitute(self._renaming(written, True)) if written else states

    def image(self, states: BDDFunction, relation: BDDFunction, written: int) -> BDDFunction:
        """The successors of these states under a transition relation.

        The relation constrains only the new values of the `written` bits. Other bits keep their
        values.
        """
        if not written:
            return states & relation
        image = states.apply_exists(BooleanOperator.AND, relation, self._quantified(written, False))
        return image.substitute(self._renaming(written, False))

    def preimage(self, states: BDDFunction, relation: BDDFunction, written: int) -> BDDFunction:
        """The predecessors of these states under a transition relation."""
        if not written:
            return states & relation
        new_bits = self._quantified(written, True)
        return self.after(states, written).apply_exists(BooleanOperator.AND, relation, new_bits)

    def _levels_of(self, mask: int) -> list[tuple[int, int]]:
        """The BDD variable and the position of each bit in a mask.

        They are in reverse order, since a cube is cheapest to build from the bottom up.
        """
        found, mask = [], mask & self._in_use
        while mask:
            bit = mask.bit_length() - 1
            found.append((self._levels[bit], bit))
            mask ^= 1 << bit
        return sorted(found, reverse=True)

    def _substitution(self, mask: int, to_after: bool) -> BDDSubstitution:
        pairs = ((now, now + 1) if to_after else (now + 1, now) for now, _ in self._levels_of(mask))
        return BDDFunction.make_substitution([(old, self._literals[new][1]) for old, new in pairs])


def without(states: BDDFunction, others: BDDFunction) -> BDDFunction:
    return others.imp_strict(states)


def _new_manager() -> BDDManager:
    """As large as memory allows, since the library aborts the process if an allocation fails.

    Once its nodes are used up, it raises `MemoryError` instead.
    """
    os.environ.setdefault("OXIDD_STACK_SIZE", str(32 << 20))  # each thread would reserve 1 GB
    gc.collect()  # an abandoned search may still hold a manager, in a reference cycle
    nodes = _MAX_NODES
    while not can_allocate(nodes * _BYTES_PER_NODE + _OVERHEAD):
        if (nodes := nodes // 2) < _MIN_NODES:
            raise MemoryError
    return BDDManager(nodes, min(nodes, 1 << 20), 1)

"""Sets of states, and what moves do to them, as binary decision diagrams."""

from functools import cache

from oxidd.bdd import BDDFunction, BDDManager, BDDSubstitution
from oxidd.util import BooleanOperator

_NODES = 1 << 24  # at most; about 400 MB


class Diagrams:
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

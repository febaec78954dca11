"""`DiagramBuilder`: writes a set of states as the nodes of a guide's `Diagram`."""

from .variables import InternTable, Variable


class DiagramBuilder:
    def __init__(self, tracked: list[Variable]) -> None:
        self.nodes = InternTable[tuple[int, int, int, int]]()
        self._tests = {
            each.shift + bit: (number, bit)
            for number, each in enumerate(tracked)
            for bit in range(each.mask.bit_count())
        }
        used = (
            each.shift + bit
            for each in tracked
            for bit in range((len(each.values) - 1).bit_length())
        )
        self._bits = sorted(used)

    def node(self, bit: int, low: int, high: int) -> int:
        """The node that tests a bit of the state."""
        return low if low == high else 2 + self.nodes.intern((*self._tests[bit], low, high))

    def of_states(self, states: list[int]) -> int:
        """The root for just these states, which have one location."""
        if not states:
            return 0
        # Each level joins the neighbours that agree in all higher bits.
        level = dict.fromkeys(states, 1)
        for bit in self._bits:
            pairs: dict[int, list[int]] = {}
            for state, node in level.items():
                pairs.setdefault(state >> bit + 1 << bit + 1, [0, 0])[state >> bit & 1] = node
            level = {state: self.node(bit, *each) for state, each in pairs.items()}
        return next(iter(level.values()))

"""`MoveTable`: a guide's rules, over states that are each one integer.

The low bits are the number of a location, and each fact has some of the others.
"""

from collections import defaultdict
from collections.abc import Generator, Iterator
from itertools import accumulate
from typing import NamedTuple, TypeVar

from .guide import Assignment, Guide, Location, Move

T = TypeVar("T")
Work = Generator[None, None, T]
"""Yields whenever it may be put off until the next frame, and returns its result."""


class Edge(NamedTuple):
    """A rule, with its assignments as masks and bits."""

    read: int
    wanted: int
    keep_mask: int
    set_bits: int  # with the location that it leads to
    move: Move
    needs: Assignment
    sets: Assignment


class Step(NamedTuple):
    state: int
    edge: Edge
    after: int


class MoveTable:
    """Run `build` before anything else."""

    def __init__(self, guide: Guide) -> None:
        self.guide = guide
        self.location_mask = (1 << len(guide.locations).bit_length()) - 1
        # With room for one more value, which stands for any that the proof never met.
        widths = [len(each.values).bit_length() for each in guide.facts]
        self.shifts = list(accumulate(widths, initial=self.location_mask.bit_length()))
        self.masks = [(1 << n) - 1 << shift for n, shift in zip(widths, self.shifts, strict=False)]
        kinds = zip(guide.facts, self.masks, strict=True)
        self.story_mask = sum(mask for each, mask in kinds if each.kind != "place")
        self.timers = {name for each in guide.locations for name in each.timers}
        self.edges: list[list[Edge]] = []  # by location
        self._by_mask: list[dict[int, dict[int, list[Edge]]]] = []

    def build(self) -> Work[None]:
        guide, packed = self.guide, []
        for each in guide.assignments:
            packed.append((sum(self.masks[fact] for fact, _ in each), self.bits_of(each)))
            yield
        for rules in guide.rules:
            self.edges.append([])
            self._by_mask.append(defaultdict(dict))
            for rule in rules:
                (read, wanted), (written, bits) = packed[rule.needs], packed[rule.sets]
                edge = Edge(
                    *(read, wanted, ~(written | self.location_mask), bits | rule.target),
                    guide.moves[rule.move],
                    *(guide.assignments[rule.needs], guide.assignments[rule.sets]),
                )
                self.edges[-1].append(edge)
                self._by_mask[-1][read].setdefault(wanted, []).append(edge)
                yield

    def bits_of(self, assignment: Assignment) -> int:
        return sum(value << self.shifts[fact] for fact, value in assignment)

    def values_in(self, state: int) -> Iterator[tuple[int, int]]:
        return ((n, (state & mask) >> self.shifts[n]) for n, mask in enumerate(self.masks))

    def location_of(self, state: int) -> Location:
        return self.guide.locations[state & self.location_mask]

    def flipped(self, step: Step) -> int:
        """The mask of the facts that a step changes. One that changes none is *travel*."""
        bits = step.state ^ step.after
        return sum(self.masks[fact] for fact, _ in step.edge.sets if bits & self.masks[fact])

    def steps_from(self, state: int, *, gambles: bool) -> list[Step]:
        """Those that leave a win. Without `gambles`, every draw of chance must, too."""
        steps = [
            Step(state, edge, state & edge.keep_mask | edge.set_bits)
            for read, edges in self._by_mask[state & self.location_mask].items()
            for edge in edges.get(state & read, ())
        ]
        dead = [each for each in steps if self.is_dead(each.after)] if self.guide.dead.roots else []
        if dead:
            steps = [each for each in steps if each not in dead]
        if gambles:
            return steps
        risky = [each.edge.move.command for each in dead if each.edge.move.draws]
        return [it for it in steps if not (it.edge.move.may_lose or it.edge.move.command in risky)]

    def is_gamble(self, step: Step) -> bool:
        return bool(step.edge.move.draws) and step not in self.steps_from(step.state, gambles=False)

    def is_dead(self, state: int) -> bool:
        """Whether it is proved that no win is left."""
        dead = self.guide.dead
        node = dead.roots.get(state & self.location_mask, 0)
        while node > 1:
            fact, bit, low, high = dead.nodes[node - 2]
            node = high if (state & self.masks[fact]) >> self.shifts[fact] + bit & 1 else low
        return bool(node)

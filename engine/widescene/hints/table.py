"""`MoveTable`: a guide's rules, over states that are each one integer.

The low bits are the number of a location, and each fact has some of the others.
"""

from collections import defaultdict
from collections.abc import Generator, Hashable, Iterator
from itertools import accumulate
from typing import NamedTuple, TypeVar

from ..world.commands import Press, ScreenCommand
from .guide import Assignment, Guide, GuideLocation, GuideMove

T = TypeVar("T")
Work = Generator[None, None, T]
"""Yields whenever it may be put off until the next frame, and returns its result."""

_MAX_SELECTIONS = 200  # combinations of values, since each multiplies the states that travel covers


class TableEdge(NamedTuple):
    """A rule, with its assignments as masks and bits."""

    read: int
    wanted: int
    keep_mask: int
    set_bits: int  # with the location that it leads to
    move: GuideMove
    needs: Assignment
    sets: Assignment
    changes: Assignment  # `sets`, less the selections
    effect: Hashable  # equal for one step of a puzzle, in whichever state it is taken


class PlanStep(NamedTuple):
    state: int
    edge: TableEdge
    after: int


class Leeway(NamedTuple):
    """Which doubtful steps a plan may take."""

    hurries: bool = False  # those that may not be in time, which a rehearsal will tell
    gambles: bool = False  # those that chance may turn into a loss or a dead end

    def allows(self, move: GuideMove) -> bool:
        return (self.hurries or move.is_in_time) and (self.gambles or not move.may_lose)


class MoveTable:
    """Run `build` before anything else.

    A *selection* is a fact that presses change back and forth and that only screens read, such as
    the first clue of a pair. To change one is no step of a puzzle, but a part of the way to one.
    """

    def __init__(self, guide: Guide) -> None:
        self.guide = guide
        self.location_mask = (1 << len(guide.locations).bit_length()) - 1
        # With room for one more value, which stands for any that the proof never met.
        widths = [len(each.values).bit_length() for each in guide.facts]
        self.shifts = list(accumulate(widths, initial=self.location_mask.bit_length()))
        self.masks = [(1 << n) - 1 << shift for n, shift in zip(widths, self.shifts, strict=False)]
        kinds = zip(guide.facts, self.masks, strict=True)
        self.story_mask = sum(mask for each, mask in kinds if each.kind != "place")
        self.selection_mask = 0
        self.timers = {name for each in guide.locations for name in each.timers}
        self.edges: list[list[TableEdge]] = []  # by location
        # For each effect, the mask and bits of what it needs in every state.
        self._essentials: dict[Hashable, tuple[int, int]] = {}
        self._by_mask: list[dict[int, dict[int, list[TableEdge]]]] = []
        self._selected_by: dict[Press, set[tuple[int, int]]] = defaultdict(set)

    def build(self) -> Work[None]:
        guide, packed = self.guide, []
        for each in guide.assignments:
            packed.append((sum(self.masks[fact] for fact, _ in each), self.bits_of(each)))
            yield
        selections = yield from self._selections()
        self.selection_mask = sum(self.masks[each] for each in selections)
        for rules in guide.rules:
            self.edges.append([])
            self._by_mask.append(defaultdict(dict))
            for rule in rules:
                (read, wanted), (written, bits) = packed[rule.needs], packed[rule.sets]
                move, sets = guide.moves[rule.move], guide.assignments[rule.sets]
                command, changes = move.command, tuple(it for it in sets if it[0] not in selections)
                effect: Hashable = command, sets
                if isinstance(command, Press) and changes and changes != sets:
                    effect = command.screen, changes  # either of a pair may be pressed last
                elif isinstance(command, Press) and not changes:
                    self._selected_by[command].update(sets)
                masks = read, wanted, ~(written | self.location_mask), bits | rule.target
                edge = TableEdge(*masks, move, guide.assignments[rule.needs], sets, changes, effect)
                self.edges[-1].append(edge)
                self._by_mask[-1][read].setdefault(wanted, []).append(edge)
                self._note_essentials(edge)
                yield

    def essential_reads(self, edge: TableEdge) -> int:
        return self._essentials[edge.effect][0]

    def bits_of(self, assignment: Assignment) -> int:
        return sum(value << self.shifts[fact] for fact, value in assignment)

    def values_in(self, state: int) -> Iterator[tuple[int, int]]:
        return ((n, (state & mask) >> self.shifts[n]) for n, mask in enumerate(self.masks))

    def location_of(self, state: int) -> GuideLocation:
        return self.guide.locations[state & self.location_mask]

    def flipped(self, step: PlanStep) -> int:
        """The mask of the facts that a step changes, less selections. With none it is *travel*."""
        bits = step.state ^ step.after
        return sum(self.masks[fact] for fact, _ in step.edge.changes if bits & self.masks[fact])

    def steps_from(self, state: int, leeway: Leeway) -> list[PlanStep]:
        """Those that lead into no dead end."""
        steps = [
            PlanStep(state, edge, state & edge.keep_mask | edge.set_bits)
            for read, edges in self._by_mask[state & self.location_mask].items()
            for edge in edges.get(state & read, ())
            if leeway.allows(edge.move)
        ]
        if self.selection_mask:
            steps.sort(key=lambda step: not self._deselects(step))
        if not self.guide.dead.roots:
            return steps
        dead = [each for each in steps if self.is_dead(each.after)]
        risky = [it.edge.move.command for it in dead if it.edge.move.draws and not leeway.gambles]
        return [each for each in steps if each not in dead and each.edge.move.command not in risky]

    def is_gamble(self, step: PlanStep) -> bool:
        move = step.edge.move
        safe = Leeway(hurries=not move.is_in_time)
        return bool(move.draws) and step not in self.steps_from(step.state, safe)

    def is_dead(self, state: int) -> bool:
        """Whether it is proved that no win is left."""
        dead = self.guide.dead
        node = dead.roots.get(state & self.location_mask, 0)
        while node > 1:
            fact, bit, low, high = dead.nodes[node - 2]
            node = high if (state & self.masks[fact]) >> self.shifts[fact] + bit & 1 else low
        return bool(node)

    def _selections(self) -> Work[set[int]]:
        guide, pressed, read_elsewhere = self.guide, defaultdict[int, set[int]](set), set[int]()
        for rules in guide.rules:
            for rule in rules:
                command = guide.moves[rule.move].command
                if not isinstance(command, ScreenCommand):
                    read_elsewhere.update(fact for fact, _ in guide.assignments[rule.needs])
                elif isinstance(command, Press):
                    for fact, value in guide.assignments[rule.sets]:
                        pressed[fact].add(value)
            yield
        found, combinations = set(), 1
        for fact in sorted(pressed.keys() - read_elsewhere):
            values = len(guide.facts[fact].values)
            is_selection = len(pressed[fact]) > 1 and guide.facts[fact].kind == "story"
            if is_selection and combinations * values <= _MAX_SELECTIONS:
                found.add(fact)
                combinations *= values
        return found

    def _deselects(self, step: PlanStep) -> bool:
        """Whether it presses again what is selected, which is the plainest way to clear it."""
        command = step.edge.move.command
        selects = self._selected_by.get(command, ()) if isinstance(command, Press) else ()
        return any(
            (step.state & self.masks[fact]) >> self.shifts[fact] == value
            and value not in (0, dict(step.edge.sets).get(fact, value))
            for fact, value in selects
        )

    def _note_essentials(self, edge: TableEdge) -> None:
        read, wanted = self._essentials.get(edge.effect, (edge.read, edge.wanted))
        masks = (self.masks[fact] for fact, _ in edge.needs)
        same = sum(each for each in masks if each & read and not each & (wanted ^ edge.wanted))
        self._essentials[edge.effect] = same, wanted & same

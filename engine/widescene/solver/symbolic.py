"""The same search over whole sets of states.

Twenty-five pick-ups make 2^25 states, but the set of them is a small diagram, and a move applies to
all of it at once. Nothing is left out, so the verdict is that of the plain search.

The states that can be reached, and those that can still win, are found in whatever order is
quickest. The states at each distance from the start make far larger diagrams, so those are worked
out only as far as a path is wanted.

`Relations`: what moves do to whole sets of states, as far as that has been learnt.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

from oxidd.bdd import BDDFunction

from .bdd import BddManager, bits_in_order
from .move_cache import NO_CHANGE, Known, MoveCache, Restart
from .search import Findings, MovePath, Pulse, without_needless
from .variables import CONTEXT_MASK

States = dict[int, BDDFunction]
"""For each frame, a set of the variables' values."""


class Outcome(NamedTuple):
    to: int  # the frame that it leads to
    written: int  # a mask of the bits that it writes


Effects = dict[Outcome, BDDFunction]


class Relations:
    def __init__(self, moves: MoveCache, sets: BddManager, check_time: Callable[[], None]) -> None:
        self._moves, self._sets, self._check_time = moves, sets, check_time
        self.of_frame: dict[int, Effects] = defaultdict(dict)  # all of its moves together
        self.faulty: States = {}  # where some move has a fault, whether or not play gets there
        self._covered: dict[Known, BDDFunction] = {}  # where each move's effect is known
        self._into: dict[int, dict[tuple[int, Known, int], BDDFunction]] = defaultdict(dict)

    def learn(self, frame: int, states: BDDFunction) -> None:
        """Find out what every move of a frame does in all these states."""
        for known in self._moves.of(frame):
            covered = self._covered.get(known, self._sets.nothing)
            left = self._sets.without(states, covered)
            while left.satisfiable():
                self._check_time()
                alike = self._learn_one(known, frame + self._sets.one_of(left))
                covered |= alike
                left = self._sets.without(left, alike)
            self._covered[known] = covered

    def ways_into(self, state: int) -> Iterator[tuple[int, Known, BDDFunction]]:
        """Each move that can lead to a state, between its frame and the values that it needs."""
        here = self._sets.where(~CONTEXT_MASK, state)
        for (origin, known, written), effect in self._into[state & CONTEXT_MASK].items():
            before = self._sets.backward(here, effect, written)
            if before.satisfiable():
                yield origin, known, before

    def _learn_one(self, known: Known, state: int) -> BDDFunction:
        """Note what a move does in a state. Gives all the states in which it does the same."""
        sets, frame = self._sets, state & CONTEXT_MASK
        leaf = self._moves.leaf(known, state)
        if self._moves.variables.live_count > len(sets.bits):  # a bit that the diagrams lack
            raise Restart
        alike = sets.where(known.bits_read(state), state)
        if leaf.fault:
            self.faulty[frame] = self.faulty.get(frame, sets.nothing) | alike
        elif leaf is not NO_CHANGE:
            outcome = Outcome(leaf.put & CONTEXT_MASK, ~leaf.keep & ~CONTEXT_MASK)
            effect = alike & sets.where(outcome.written, leaf.put, after=True)
            effects, ways_in = self.of_frame[frame], self._into[outcome.to]
            effects[outcome] = effects.get(outcome, sets.nothing) | effect
            way = frame, known, outcome.written
            ways_in[way] = ways_in.get(way, sets.nothing) | effect
        return alike


class _OutOfTime(Exception):
    pass


def search_sets(moves: MoveCache, start: int, pulse: Pulse) -> Findings | None:
    """None if it runs out of time or room."""
    try:
        return _Search(moves, start, pulse).run()
    except (_OutOfTime, MemoryError):
        return None


class _Search:
    def __init__(self, moves: MoveCache, start: int, pulse: Pulse) -> None:
        self._moves, self._start, self._pulse = moves, start, pulse
        self._sets = BddManager(bits_in_order(moves))
        self._nothing = self._sets.nothing
        self._relations = Relations(moves, self._sets, self._check_time)
        first = {start & CONTEXT_MASK: self._sets.where(~CONTEXT_MASK, start)}
        self._seen = dict(first)
        self._counts = Counter[int]()  # of the states seen in each frame
        self._count = 0  # in all
        self._layers = [dict(first)]  # the states at each distance from the start
        self._layered = dict(first)  # all the layers together
        self._front = dict(first)  # what the next layers are reached from

    def run(self) -> Findings:
        self._spread()
        if self._relations.faulty:
            return self._first_fault()
        seen = self._seen
        won = {frame: each for frame, each in seen.items() if self._moves.frame(frame).won}
        if not won:
            while self._deepen():
                pass
            farthest = self._first(self._layers[-1])
            return Findings(self._count, True, to_dead_end=[], farthest=farthest)
        alive = self._leading_to(won)
        dead = {frame: each & ~alive.get(frame, self._nothing) for frame, each in seen.items()}
        return Findings(self._count, True, to_win=self._first(won), to_dead_end=self._first(dead))

    def _spread(self) -> None:
        """Find every state, or stop at the first fault."""
        fresh = dict(self._seen)  # the frames that have gained states since they were worked out
        while fresh:
            frame = next(iter(fresh))
            del fresh[frame]
            self._saturate(frame)
            if self._relations.faulty:
                return
            for (to, written), effect in self._relations.of_frame[frame].items():
                if to != frame:
                    after = self._sets.forward(self._seen[frame], effect, written)
                    self._add_new(fresh, self._seen, to, after)

    def _saturate(self, frame: int) -> None:
        """Make the moves that stay within a frame, until they give nothing new."""
        before = None
        while before != self._seen[frame]:
            before = self._seen[frame]
            self._counts[frame] = self._sets.count(before)
            self._count = self._counts.total()
            self._check_time()
            self._relations.learn(frame, before)
            if self._relations.faulty:
                return
            for (to, written), effect in self._relations.of_frame[frame].items():
                if to == frame:
                    self._seen[frame] |= self._sets.forward(self._seen[frame], effect, written)

    def _leading_to(self, goal: States) -> States:
        alive, grew = dict(goal), True
        while grew:
            grew = False
            for frame in reversed(self._seen):
                self._check_time()
                had = alive.setdefault(frame, self._nothing)
                for (to, written), effect in reversed(self._relations.of_frame[frame].items()):
                    there = alive.get(to, self._nothing)
                    alive[frame] |= self._sets.backward(there, effect, written) & self._seen[frame]
                grew |= alive[frame] != had
        return alive

    def _first_fault(self) -> Findings:
        """The nearest one, which may not be the one that was met first."""
        path = self._first(self._relations.faulty) or []
        state = self._moves.after(*path[-1]) if path else self._start
        leaves = ((each, self._moves.leaf(each, state)) for each in self._moves.of(state))
        known, fault = next((each, leaf.fault) for each, leaf in leaves if leaf.fault)
        return Findings(self._count, False, to_fault=[*path, (state, known)], fault=fault)

    def _deepen(self) -> bool:
        """Add the layers of one more move, if any. All that is done in a close-up is one move."""
        front, depth = self._front, len(self._layers)
        for frame in filter(self._is_close_up, front):
            within = {frame: front[frame]}
            while within := self._add_layer(within, in_close_up=True):
                front[frame] |= within[frame]
        self._front = self._add_layer(front, in_close_up=False)
        return len(self._layers) > depth

    def _add_layer(self, front: States, *, in_close_up: bool) -> States:
        """What is new after one move: one that stays in a close-up, or else any other."""
        following: States = {}
        for frame, states in front.items():
            self._check_time()
            for (to, written), effect in self._relations.of_frame[frame].items():
                if in_close_up == (to == frame and self._is_close_up(frame)):
                    after = self._sets.forward(states, effect, written)
                    following[to] = following.get(to, self._nothing) | after
        layer: States = {}
        for frame, states in following.items():
            self._add_new(layer, self._layered, frame, states)
            if self._relations.faulty:  # which cut the spreading short
                self._relations.learn(frame, states)
        if layer:
            self._layers.append(dict(layer))
        return layer

    def _is_close_up(self, frame: int) -> bool:
        return not self._moves.adventure.scenes[self._moves.frame(frame).scene].has_player

    def _check_time(self) -> None:
        if not self._pulse(self._count):
            raise _OutOfTime

    def _add_new(self, new: States, old: States, frame: int, states: BDDFunction) -> None:
        """Add, to both, whatever `old` lacks."""
        states = self._sets.without(states, old.get(frame, self._nothing))
        if states.satisfiable():
            for each in (new, old):
                each[frame] = each.get(frame, self._nothing) | states

    def _first(self, goal: States) -> MovePath | None:
        """The way to the nearest state of a goal."""

        def is_goal(state: int) -> bool:
            states = goal.get(state & CONTEXT_MASK, self._nothing)
            return (states & self._sets.where(~CONTEXT_MASK, state)).satisfiable()

        if not any(each.satisfiable() for each in goal.values()):
            return None
        for layer in self._all_layers():
            for frame, states in layer.items():
                if (both := states & goal.get(frame, self._nothing)).satisfiable():
                    return self._path_to(frame + self._sets.one_of(both), is_goal)
        return None

    def _all_layers(self) -> Iterator[States]:
        for depth in count():
            if depth == len(self._layers) and not self._deepen():
                return
            yield self._layers[depth]

    def _path_to(self, state: int, is_goal: Callable[[int], bool]) -> MovePath:
        steps: list[Known] = []
        while state != self._start:
            self._check_time()
            state, known = self._step_back(state)
            steps.insert(0, known)
        return without_needless(self._moves, self._start, steps, is_goal)

    def _step_back(self, state: int) -> tuple[int, Known]:
        """A state of the earliest layer that leads to this one, and the move that does."""
        ways = list(self._relations.ways_into(state))
        for layer in self._layers:
            for origin, known, before in ways:
                both = before & layer.get(origin, self._nothing)
                if both.satisfiable():
                    return origin + self._sets.one_of(both), known
        raise AssertionError("a state of a layer is reached from an earlier one")

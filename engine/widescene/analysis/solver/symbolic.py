"""The same search over whole sets of states.

Twenty-five pick-ups make 2^25 states, but the set of them is a small diagram, and a move applies to
all of it at once. Nothing is left out, so the verdict is that of the plain search.

The states that can be reached, and those that can still win, are found in whatever order is
quickest. The states at each distance from the start make far larger diagrams, so those are worked
out only as far as a path is wanted.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import count

from oxidd.bdd import BDDFunction

from .diagrams import Diagrams
from .moves import NO_CHANGE, Fork, Known, Moves, Restart
from .ordering import bits_in_order
from .search import Findings, Path, Pulse, without_needless
from .variables import FRAME

States = dict[int, BDDFunction]
"""For each frame, a set of the variables' values."""

Effects = dict[tuple[int, int], BDDFunction]
"""What happens, by the frame that it leads to and the bits that it writes."""


class _OutOfTime(Exception):
    pass


def search_sets(moves: Moves, start: int, pulse: Pulse) -> Findings | None:
    """None if it runs out of time or room."""
    try:
        return _Search(moves, start, pulse).run()
    except (_OutOfTime, MemoryError):
        return None


class _Search:
    def __init__(self, moves: Moves, start: int, pulse: Pulse) -> None:
        self._moves, self._start, self._pulse = moves, start, pulse
        self._sets = Diagrams(bits_in_order(moves))
        self._nothing, self._count = self._sets.nothing, 0
        first = {start & FRAME: self._sets.where(~FRAME, start)}
        self._seen, self._faulty = dict(first), States()
        self._layers, self._layered, self._front = [dict(first)], dict(first), dict(first)
        self._covered: dict[Known, BDDFunction] = {}  # where each move's effect is known
        self._of_move: dict[Known, Effects] = defaultdict(dict)
        self._of_frame: dict[int, Effects] = defaultdict(dict)  # all of its moves together
        self._ways_in: dict[int, dict[tuple[int, Known, int], None]] = defaultdict(dict)

    def run(self) -> Findings:
        self._spread()
        if self._faulty:
            return self._first_fault()
        seen = self._seen
        won = {frame: each for frame, each in seen.items() if self._moves.frame(frame).won}
        alive = self._leading_to(won)
        dead = {frame: each & ~alive.get(frame, self._nothing) for frame, each in seen.items()}
        if won:
            return Findings(self._count, True, self._first(won), self._first(dead))
        while self._deepen():
            pass
        return Findings(self._count, True, to_dead_end=[], farthest=self._first(self._layers[-1]))

    def _spread(self) -> None:
        """Find every state. Each frame is worked out until nothing in it is new."""
        fresh = dict(self._seen)
        while fresh:
            frame = next(iter(fresh))
            del fresh[frame]
            before = None
            while before != self._seen[frame]:
                before = self._seen[frame]
                self._learn_all(frame, before)
                if self._faulty:
                    return
                for (to, written), effect in self._of_frame[frame].items():
                    if to == frame:
                        self._seen[frame] |= self._sets.forward(self._seen[frame], effect, written)
                self._count = sum(map(self._sets.count, self._seen.values()))
            for (to, written), effect in self._of_frame[frame].items():
                if to != frame:
                    after = self._sets.forward(self._seen[frame], effect, written)
                    self._add_new(fresh, self._seen, to, after)
        self._count = sum(map(self._sets.count, self._seen.values()))

    def _leading_to(self, goal: States) -> States:
        alive, grew = dict(goal), True
        while grew:
            grew = False
            for frame in reversed(self._seen):
                self._check_time()
                had = now = alive.get(frame, self._nothing)
                for (to, written), effect in reversed(self._of_frame[frame].items()):
                    there = alive.get(to, self._nothing)
                    now |= self._sets.backward(there, effect, written) & self._seen[frame]
                    alive[frame] = now
                grew |= now != had
        return alive

    def _first_fault(self) -> Findings:
        """The nearest one, which may not be the one that was met first."""
        path = self._first(self._faulty) or []
        state = self._moves.after(*path[-1]) if path else self._start
        leaves = ((each, self._moves.leaf(each, state)) for each in self._moves.of(state))
        known, fault = next((each, leaf.fault) for each, leaf in leaves if leaf.fault)
        return Findings(self._count, False, to_fault=[*path, (state, known)], fault=fault)

    def _deepen(self) -> bool:
        """Add the layers of one more move, if any. All that is done in a close-up is one move."""
        front, depth = self._front, len(self._layers)
        for frame in filter(self._is_close_up, front):
            within = {frame: front[frame]}
            while within := self._step(within, stay=True):
                front[frame] |= within[frame]
        self._front = self._step(front, stay=False)
        return len(self._layers) > depth

    def _step(self, front: States, *, stay: bool) -> States:
        following: States = {}
        for frame, states in front.items():
            self._check_time()
            for (to, written), effect in self._of_frame[frame].items():
                if stay == (to == frame and self._is_close_up(frame)):
                    after = self._sets.forward(states, effect, written)
                    following[to] = following.get(to, self._nothing) | after
        layer: States = {}
        for frame, states in following.items():
            self._add_new(layer, self._layered, frame, states)
            if self._faulty:  # which cut the spreading short
                self._learn_all(frame, states)
        self._layers += [dict(layer)] if layer else []
        return layer

    def _is_close_up(self, frame: int) -> bool:
        return not self._moves.adventure.scenes[self._moves.frame(frame).scene].has_player

    def _learn_all(self, frame: int, states: BDDFunction) -> None:
        for known in self._moves.of(frame):
            self._learn(known, frame, states)

    def _learn(self, known: Known, frame: int, states: BDDFunction) -> None:
        """Find out what a move does in all these states."""
        sets, covered = self._sets, self._covered.get(known, self._nothing)
        states = covered.imp_strict(states)  # those not covered
        while states.satisfiable():
            self._check_time()
            state = frame + sets.one_of(states)
            leaf = self._moves.leaf(known, state)
            if self._moves.variables.live_count > len(sets.bits):
                raise Restart
            mask, node = 0, known.tree
            while isinstance(node, Fork):
                mask, node = mask | node.mask, node.branches.get(state & node.mask)
            guard = sets.where(mask if node is leaf else ~FRAME, state)
            if leaf.fault:
                self._faulty[frame] = self._faulty.get(frame, self._nothing) | guard
            elif leaf is not NO_CHANGE:
                key = to, written = leaf.put & FRAME, ~leaf.keep & ~FRAME
                effect = guard & sets.where(written, leaf.put, after=True)
                for effects in (self._of_move[known], self._of_frame[frame]):
                    effects[key] = effects.get(key, self._nothing) | effect
                self._ways_in[to][frame, known, written] = None
            self._covered[known] = covered = covered | guard
            states = guard.imp_strict(states)

    def _check_time(self) -> None:
        if not self._pulse(self._count):
            raise _OutOfTime

    def _add_new(self, new: States, old: States, frame: int, states: BDDFunction) -> None:
        states = old.get(frame, self._nothing).imp_strict(states)
        if states.satisfiable():
            for each in (new, old):
                each[frame] = each.get(frame, self._nothing) | states

    def _first(self, goal: States) -> Path | None:
        def is_goal(state: int) -> bool:
            states = goal.get(state & FRAME, self._nothing)
            return (states & self._sets.where(~FRAME, state)).satisfiable()

        for layer in (
            self._all_layers() if any(each.satisfiable() for each in goal.values()) else ()
        ):
            for frame, states in layer.items():
                if (both := states & goal.get(frame, self._nothing)).satisfiable():
                    return self._path_to(frame + self._sets.one_of(both), is_goal)
        return None

    def _all_layers(self) -> Iterator[States]:
        for depth in count():
            if depth == len(self._layers) and not self._deepen():
                return
            yield self._layers[depth]

    def _path_to(self, state: int, is_goal: Callable[[int], bool]) -> Path:
        """Back from a state, each time to the earliest layer that leads to it."""
        steps: list[Known] = []
        while state != self._start:
            self._check_time()
            frame, here = state & FRAME, self._sets.where(~FRAME, state)
            ways = [
                (origin, known, before)
                for origin, known, written in self._ways_in[frame]
                if (
                    before := self._sets.backward(
                        here, self._of_move[known][frame, written], written
                    )
                ).satisfiable()
            ]
            origin, known, before = next(
                (origin, known, both)
                for layer in self._layers
                for origin, known, before in ways
                if origin in layer and (both := before & layer[origin]).satisfiable()
            )
            state = origin + self._sets.one_of(before)
            steps.insert(0, known)
        return without_needless(self._moves, self._start, steps, is_goal)

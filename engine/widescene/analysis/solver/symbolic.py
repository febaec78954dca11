"""The same search over whole sets of states.

Twenty-five pick-ups make 2^25 states, but the set of them is a small diagram, and a move applies to
all of it at once. Nothing is left out, so the verdict is that of the plain search.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator

from oxidd.bdd import BDDFunction

from .diagrams import Diagrams
from .moves import NO_CHANGE, Fork, Known, Moves, Restart
from .search import Findings, Path, Pulse, without_needless
from .variables import FRAME

States = dict[int, BDDFunction]
"""For each frame, a set of the variables' values."""


class _OutOfTime(Exception):
    pass


class _Faulty(Exception):
    """Holds a state, and the move that has a fault in it."""


def search_sets(moves: Moves, start: int, pulse: Pulse) -> Findings | None:
    """None if it runs out of time or room."""
    try:
        return _Search(moves, start, pulse).run()
    except (_OutOfTime, MemoryError):
        return None


class _Search:
    def __init__(self, moves: Moves, start: int, pulse: Pulse) -> None:
        self._moves, self._start, self._pulse = moves, start, pulse
        self._sets = Diagrams(moves.variables.live())
        self._nothing, self._count = self._sets.nothing, 0
        self._layers: list[States] = []
        self._seen: States = {}
        # For each move: where its effect is known, and that effect by new frame and written bits.
        self._covered: dict[Known, BDDFunction] = {}
        self._relations: dict[Known, dict[tuple[int, int], BDDFunction]] = defaultdict(dict)
        self._ways_in: dict[int, dict[tuple[int, Known, int], None]] = defaultdict(dict)

    def run(self) -> Findings:
        try:
            self._spread()
        except _Faulty as found:
            state, known = found.args
            path = self._path_to(
                state,
                lambda each: (
                    each & FRAME == state & FRAME and bool(self._moves.leaf(known, each).fault)
                ),
            )
            state = self._moves.after(*path[-1]) if path else self._start
            fault = self._moves.leaf(known, state).fault
            return Findings(self._count, False, to_fault=[*path, (state, known)], fault=fault)
        seen = self._seen
        won = {frame: each for frame, each in seen.items() if self._moves.frame(frame).won}
        alive, fresh = dict(won), dict(won)
        while fresh:
            frame = max(fresh, key=self._is_close_up)
            for origin, _, before in self._before(frame, fresh.pop(frame)):
                self._add_new(fresh, alive, origin, before & seen[origin])
        dead = {frame: each & ~alive.get(frame, self._nothing) for frame, each in seen.items()}
        to_win, to_dead_end, farthest = map(self._first, (won, dead, self._layers[-1]))
        return Findings(self._count, True, to_win, to_dead_end, farthest=farthest)

    def _spread(self) -> None:
        """Find every state, nearest first. All that is done within a close-up is one move."""
        front = {self._start & FRAME: self._sets.where(~FRAME, self._start)}
        self._seen.update(front)
        self._record(front)
        while front:
            for frame in filter(self._is_close_up, front):
                within = {frame: front[frame]}
                while within := self._step(within, stay=True):
                    front[frame] |= within[frame]
            front = self._step(front, stay=False)

    def _step(self, front: States, *, stay: bool) -> States:
        following: States = {}
        for frame, states in front.items():
            self._check_time()
            for known in self._moves.of(frame):
                self._learn(known, frame, states)
                for (to, written), relation in self._relations[known].items():
                    if stay == (to == frame and self._is_close_up(frame)):
                        after = self._sets.forward(states, relation, written)
                        self._add_new(following, self._seen, to, after)
        self._record(following)
        return following

    def _record(self, layer: States) -> None:
        if layer:
            self._layers.append(dict(layer))
        self._count += sum(map(self._sets.count, layer.values()))

    def _is_close_up(self, frame: int) -> bool:
        return not self._moves.adventure.scenes[self._moves.frame(frame).scene].has_player

    def _learn(self, known: Known, frame: int, states: BDDFunction) -> None:
        """Find out what a move does in all these states."""
        sets, relations = self._sets, self._relations[known]
        covered = self._covered.get(known, self._nothing)
        states = covered.imp_strict(states)  # those not covered
        while states.satisfiable():
            self._check_time()
            state = frame + sets.one_of(states)
            leaf = self._moves.leaf(known, state)
            if leaf.fault:
                raise _Faulty(state, known)
            if self._moves.variables.live_count > len(sets.bits):
                raise Restart
            mask, node = 0, known.tree
            while isinstance(node, Fork):
                mask, node = mask | node.mask, node.branches.get(state & node.mask)
            guard = sets.where(mask, state)
            if leaf is not NO_CHANGE:
                key = to, written = leaf.put & FRAME, ~leaf.keep
                effect = guard & sets.where(written, leaf.put, after=True)
                relations[key] = relations.get(key, self._nothing) | effect
                self._ways_in[to][frame, known, written] = None
            self._covered[known] = covered = covered | guard
            states = guard.imp_strict(states)

    def _check_time(self) -> None:
        if not self._pulse(self._count):
            raise _OutOfTime

    def _before(self, frame: int, states: BDDFunction) -> Iterator[tuple[int, Known, BDDFunction]]:
        for origin, known, written in self._ways_in[frame]:
            self._check_time()
            relation = self._relations[known][frame, written]
            yield origin, known, self._sets.backward(states, relation, written)

    def _add_new(self, new: States, old: States, frame: int, states: BDDFunction) -> None:
        states = old.get(frame, self._nothing).imp_strict(states)
        if states.satisfiable():
            for each in (new, old):
                each[frame] = each.get(frame, self._nothing) | states

    def _first(self, goal: States) -> Path | None:
        def is_goal(state: int) -> bool:
            states = goal.get(state & FRAME, self._nothing)
            return (states & self._sets.where(~FRAME, state)).satisfiable()

        for layer in self._layers:
            for frame, states in layer.items():
                if (both := states & goal.get(frame, self._nothing)).satisfiable():
                    return self._path_to(frame + self._sets.one_of(both), is_goal)
        return None

    def _path_to(self, state: int, is_goal: Callable[[int], bool]) -> Path:
        """Back from a state, each time to the earliest layer that leads to it."""
        steps: list[Known] = []
        while state != self._start:
            ways = list(self._before(state & FRAME, self._sets.where(~FRAME, state)))
            origin, known, before = next(
                (origin, known, both)
                for layer in self._layers
                for origin, known, before in ways
                if origin in layer and (both := before & layer[origin]).satisfiable()
            )
            state = origin + self._sets.one_of(before)
            steps.insert(0, known)
        return without_needless(self._moves, self._start, steps, is_goal)

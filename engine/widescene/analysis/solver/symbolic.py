"""The same search over whole sets of states, each held as a binary decision diagram.

Twenty-five pick-ups make 2^25 states, but the set of them is a small diagram, and each move's leaf
applies to all of it at once. Nothing is left out, so the answers are those of the plain search.
"""

from collections.abc import Iterator
from functools import cache

from oxidd.bdd import BDDFunction, BDDManager

from .moves import NO_CHANGE, Fork, Known, Leaf, Moves, Restart
from .search import Findings, Path, Pulse
from .variables import FRAME

_NODES = 1 << 24  # at most; about 400 MB

States = dict[int, BDDFunction]
"""For each frame, a set of the variables' values."""


class _OutOfTime(Exception):
    pass


def search_sets(moves: Moves, start: int, pulse: Pulse) -> Findings | None:
    """None if it runs out of time or room."""
    try:
        return _Search(moves, pulse).run(start)
    except (_OutOfTime, MemoryError):
        return None


class _Search:
    def __init__(self, moves: Moves, pulse: Pulse) -> None:
        self._moves, self._pulse = moves, pulse
        self._bits = list(moves.variables.live)  # bits that are set together lie together
        self._manager = BDDManager(_NODES, 1 << 20, 1)
        self._manager.add_vars(len(self._bits))
        self._nothing, self._count = self._manager.false(), 0
        self._where = cache(self._cube)
        # The moves that lead into each frame: from where, on what condition, to what effect.
        self._ways_in: dict[int, dict[tuple[int, Known, int, int], Leaf]] = {}

    def run(self, start: int) -> Findings:
        layers: list[States] = [{start & FRAME: self._where(~FRAME, start)}]
        seen = dict(layers[0])
        while layers[-1]:
            self._count += sum(each.sat_count(len(self._bits)) for each in layers[-1].values())
            following: States = {}
            for frame, states in layers[-1].items():
                for known in self._moves.of(frame):
                    for part, mask, value, leaf in self._split(known, frame, states):
                        if leaf.fault:
                            state = self._one_of(frame, part)
                            path = [*self._path_to(state, layers), (state, known)]
                            return Findings(self._count, False, to_fault=path, fault=leaf.fault)
                        self._ways_in.setdefault(leaf.put & FRAME, {})[
                            frame, known, mask, value
                        ] = leaf
                        after = part.exists(self._where(~leaf.keep, -1)) & self._where(
                            ~leaf.keep, leaf.put
                        )
                        self._add_new(following, seen, leaf.put & FRAME, after)
            layers.append(following)
        layers.pop()

        won = {frame: each for frame, each in seen.items() if self._moves.frame(frame).won}
        alive, fresh = dict(won), dict(won)
        while fresh:
            frame, states = fresh.popitem()
            for origin, _, before in self._before(frame, states):
                self._add_new(fresh, alive, origin, before & seen[origin])
        dead = {frame: each & ~alive.get(frame, self._nothing) for frame, each in seen.items()}
        paths = (self._first(each, layers) for each in (won, dead, layers[-1]))
        to_win, to_dead_end, farthest = paths
        return Findings(self._count, True, to_win, to_dead_end, farthest=farthest)

    def _split(
        self, known: Known, frame: int, states: BDDFunction
    ) -> Iterator[tuple[BDDFunction, int, int, Leaf]]:
        """The states that reach each leaf that changes anything, and the bits that lead there."""
        while states.satisfiable():
            if not self._pulse(self._count):
                raise _OutOfTime
            state = self._one_of(frame, states)
            leaf = self._moves.leaf(known, state)
            if len(self._moves.variables.live) > len(self._bits):
                raise Restart
            mask, node = 0, known.tree
            while isinstance(node, Fork):
                mask, node = mask | node.mask, node.branches.get(state & node.mask)
            guard = self._where(mask, state & mask)
            if leaf is not NO_CHANGE:
                yield states & guard, mask, state & mask, leaf
            states &= ~guard

    def _before(self, frame: int, states: BDDFunction) -> Iterator[tuple[int, Known, BDDFunction]]:
        for (origin, known, mask, value), leaf in self._ways_in.get(frame, {}).items():
            if not self._pulse(self._count):
                raise _OutOfTime
            after = states & self._where(~leaf.keep, leaf.put)
            if after.satisfiable():
                yield (
                    origin,
                    known,
                    after.exists(self._where(~leaf.keep, -1)) & self._where(mask, value),
                )

    def _add_new(self, new: States, old: States, frame: int, states: BDDFunction) -> None:
        states &= ~old.get(frame, self._nothing)
        if states.satisfiable():
            for each in (new, old):
                each[frame] = each.get(frame, self._nothing) | states

    def _first(self, goal: States, layers: list[States]) -> Path | None:
        for depth, layer in enumerate(layers):
            for frame, states in layer.items():
                if (both := states & goal.get(frame, self._nothing)).satisfiable():
                    return self._path_to(self._one_of(frame, both), layers[: depth + 1])
        return None

    def _path_to(self, state: int, layers: list[States]) -> Path:
        """The state is in the last layer."""
        path = []
        for layer in reversed(layers[:-1]):
            ways = self._before(state & FRAME, self._where(~FRAME, state))
            ways = (
                (origin, known, before & layer.get(origin, self._nothing))
                for origin, known, before in ways
            )
            origin, known, before = next(each for each in ways if each[2].satisfiable())
            state = self._one_of(origin, before)
            path.append((state, known))
        return path[::-1]

    def _one_of(self, frame: int, states: BDDFunction) -> int:
        values = states.pick_cube() or []
        return frame + sum(1 << bit for bit, value in zip(self._bits, values, strict=True) if value)

    def _cube(self, mask: int, value: int) -> BDDFunction:
        """The states whose bits under a mask have this value."""
        cube = self._manager.true()
        for index, bit in reversed(list(enumerate(self._bits))):
            if mask >> bit & 1:
                cube &= (
                    self._manager.var(index) if value >> bit & 1 else self._manager.not_var(index)
                )
        return cube

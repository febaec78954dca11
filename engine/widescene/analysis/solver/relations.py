"""`Relations`: what moves do to whole sets of states, as far as that has been learnt."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from oxidd.bdd import BDDFunction

from .diagrams import Diagrams
from .moves import NO_CHANGE, Known, Moves, Restart
from .variables import FRAME

States = dict[int, BDDFunction]
"""For each frame, a set of the variables' values."""


class Outcome(NamedTuple):
    to: int  # the frame that it leads to
    written: int  # a mask of the bits that it writes


Effects = dict[Outcome, BDDFunction]


class Relations:
    def __init__(self, moves: Moves, sets: Diagrams, check_time: Callable[[], None]) -> None:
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
        here = self._sets.where(~FRAME, state)
        for (origin, known, written), effect in self._into[state & FRAME].items():
            before = self._sets.backward(here, effect, written)
            if before.satisfiable():
                yield origin, known, before

    def _learn_one(self, known: Known, state: int) -> BDDFunction:
        """Note what a move does in a state. Gives all the states in which it does the same."""
        sets, frame = self._sets, state & FRAME
        leaf = self._moves.leaf(known, state)
        if self._moves.variables.live_count > len(sets.bits):  # a bit that the diagrams lack
            raise Restart
        alike = sets.where(known.bits_read(state), state)
        if leaf.fault:
            self.faulty[frame] = self.faulty.get(frame, sets.nothing) | alike
        elif leaf is not NO_CHANGE:
            outcome = Outcome(leaf.put & FRAME, ~leaf.keep & ~FRAME)
            effect = alike & sets.where(outcome.written, leaf.put, after=True)
            effects, ways_in = self.of_frame[frame], self._into[outcome.to]
            effects[outcome] = effects.get(outcome, sets.nothing) | effect
            way = frame, known, outcome.written
            ways_in[way] = ways_in.get(way, sets.nothing) | effect
        return alike

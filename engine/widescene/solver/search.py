"""`Search`: chooses how to explore an adventure, and keeps the best that has been found so far."""

from collections import Counter
from collections.abc import Hashable
from contextlib import suppress
from typing import Any

from . import greedy
from .clocks import Precision
from .explicit import ExplicitSpace
from .graph import Graph, Steps, Way
from .limits import Limits, OutOfTime, RestartSearch
from .move_cache import MoveCache
from .space import StateSpace
from .symbolic import SymbolicSpace
from .verdict import Judgement, judge

# They are tried in turn until the timers are decided. A timer with time to spare needs only a few
# sure walks, which cost far less than following every possible one.
_PRECISIONS = [(0, 0), (4, 0), (10, 0), (16, 16), (64, 64), (256, 256)]
_PLAYS = 3  # greedy ones, if none wins
# Numbers of states at which to consider the symbolic search.
_SYMBOLIC_THRESHOLDS = 20_000, 100_000, 500_000
# With more states than this for each simulated move, the symbolic search is likely to be faster.
_STATES_PER_SIMULATION = 2
_SECONDS_AFTER_FAULT = 20
_MANY_VARIABLES = 60  # with more, it is not worth trying states one by one first


class Search:
    """If `run` raises, its attributes still have all that was found before."""

    def __init__(self, moves: MoveCache, most_states: int, limits: Limits) -> None:
        self._moves, self._most_states, self._limits = moves, most_states, limits
        self.graph, self.play = Graph(moves, Precision()), greedy.Play()
        # These two are set if a search has come to that limit, though another may have gone on.
        self.ran_out_of_memory = self.ran_out_of_states = False
        self.result: tuple[StateSpace[Any], Judgement[Any]] | None = None

    @property
    def fault(self) -> Steps | None:
        """The greedy play's path to a fault, if a player can surely take it."""
        path = self.play.ends.get("fault")
        return path if path and greedy.is_sure(path) else None

    def play_greedily(self) -> None:
        taken = Counter[Hashable]()
        for _ in range(_PLAYS):
            self.play = greedy.Play()
            greedy.play(self.graph, self._limits, self.play, taken)
            if self.play.ends:
                return
            taken.update({each.command for each in self.play.path[len(self.play.path) // 2 :]})

    def run(self) -> None:
        self.play_greedily()
        if self.fault:  # all that is left to find is a shorter way to it
            self._limits.end_within(_SECONDS_AFTER_FAULT)
        for precision in _PRECISIONS:
            graph = Graph(self._moves, Precision(*precision)) if any(precision) else self.graph
            self._explore(graph)
            assert self.result
            space, judgement = self.result
            is_decided = (
                judgement.verdict != "inconclusive" and None not in judgement.endings.values()
            )
            is_complete = judgement.is_complete and space.graph is graph
            if is_decided or not is_complete or not graph.ways & Way.POSSIBLE:
                return

    def _explore(self, graph: Graph) -> None:
        """Explicitly, and then symbolically if the cache's hit rate favours that.

        If the symbolic search runs out of memory, the explicit one goes on up to its limit.
        """
        moves, space = self._moves, ExplicitSpace(graph)
        simulations = moves.simulations
        is_large = len(moves.variables.tracked) > _MANY_VARIABLES
        for limit in (each for each in _SYMBOLIC_THRESHOLDS if each < self._most_states):
            if self._explore_explicitly(space, limit // 20 if is_large else limit):
                return
            simulated = moves.simulations - simulations
            if is_large or space.count() > _STATES_PER_SIMULATION * simulated:
                with suppress(MemoryError):
                    return self._keep(self._explore_symbolically(graph))
                self.ran_out_of_memory = True
                break
        self.ran_out_of_states = not self._explore_explicitly(space, self._most_states)

    def _explore_explicitly(self, space: ExplicitSpace, limit: int) -> bool:
        """Returns whether that has settled the matter."""
        try:
            space.explore(limit, self._limits)
        except (OutOfTime, MemoryError):
            self._keep(space)
            raise
        self._keep(space)
        return not space.unexplored() or bool(self.result and self.result[1].verdict == "error")

    def _explore_symbolically(self, graph: Graph) -> SymbolicSpace:
        while True:
            with suppress(RestartSearch):
                return SymbolicSpace(graph, self.play.path, self._limits)

    def _keep(self, space: StateSpace[Any]) -> None:
        """Judge a space, and keep it unless an earlier one has told more."""
        judgement = judge(space)
        if not self.result or _worth(judgement) >= _worth(self.result[1]):
            self.result = space, judgement


def _worth(judgement: Judgement[Any]) -> tuple[bool, bool, bool]:
    verdict = judgement.verdict
    return verdict == "error", verdict != "inconclusive", judgement.is_complete

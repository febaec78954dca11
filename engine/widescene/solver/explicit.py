"""`ExplicitSpace`: visits each reachable state in turn, breadth first."""

from array import array
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .diagrams import DiagramBuilder
from .graph import START, Edge, Graph, Step, Steps, Way
from .limits import Limits, RestartSearch
from .variables import LOCATION_MASK

Numbers = NDArray[np.intp]


@dataclass(frozen=True)
class Flags:
    """A set of states, as a flag for each one's number."""

    flags: NDArray[np.bool_]

    def __or__(self, other: "Flags") -> "Flags":
        return Flags(self.flags | other.flags)

    def __sub__(self, other: "Flags") -> "Flags":
        return Flags(self.flags & ~other.flags)

    def __bool__(self) -> bool:
        return bool(self.flags.any())


class ExplicitSpace:
    """It implements `StateSpace`."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self._start_again()

    def _start_again(self) -> None:
        self._version = self.graph.moves.version
        self._states, self._numbers, self._expanded = [START], {START: 0}, 0
        self._sources, self._targets, self._ways = array("i"), array("i"), array("b")
        self._edges: list[Edge] = []

    def explore(self, most_states: int, limits: Limits) -> None:
        """Go on until so many states are known, all are, or one is sure to be a fault."""
        while True:
            try:
                return self._explore(most_states, limits)
            except RestartSearch:
                self._start_again()

    def _explore(self, most_states: int, limits: Limits) -> None:
        graph, states, numbers = self.graph, self._states, self._numbers
        while self._expanded < len(states) <= most_states:
            limits.check(len(states))
            state, has_fault = states[self._expanded], False
            edges = graph.edges(state)
            if graph.moves.version != self._version:
                raise RestartSearch
            for edge in edges:
                if (after := state & edge.keep_mask | edge.set_bits) != state:
                    if (number := numbers.get(after)) is None:
                        number = numbers[after] = len(states)
                        states.append(after)
                        has_fault |= graph.context_of(after).phase == "fault"
                    self._sources.append(self._expanded)
                    self._targets.append(number)
                    self._ways.append(edge.way)
                    self._edges.append(edge)
            self._expanded += 1
            if has_fault and graph.ways is Way.SURE:
                return

    def count(self) -> int:
        return len(self._states) - 1  # the start is no moment of play

    def unexplored(self) -> Flags:
        return Flags(np.arange(len(self._states)) >= self._expanded)

    def reachable(self, ways: Way, start: int = START) -> Flags:
        return Flags(self._search(np.array([self._numbers[start]]), ways) >= 0)

    def leading_to(self, goal: Flags, ways: Way) -> Flags:
        return Flags(self._search(np.flatnonzero(goal.flags), ways, backward=True) >= 0)

    def where(self, states: Flags, test: Callable[[int], bool]) -> Flags:
        passes = np.array([test(each) for each in range(len(self.graph.locations))])
        locations = np.fromiter((each & LOCATION_MASK for each in self._states), np.intp)
        return Flags(states.flags & passes[locations])

    def holds(self, states: Flags, state: int) -> bool:
        return state in self._numbers and bool(states.flags[self._numbers[state]])

    def has_bits(self, states: Flags, mask: int, bits: int) -> bool:
        return any(self._states[each] & mask == bits for each in np.flatnonzero(states.flags))

    def diagram(self, states: Flags, builder: DiagramBuilder) -> dict[int, int]:
        by_location: dict[int, list[int]] = {}
        for state in (self._states[each] for each in np.flatnonzero(states.flags)):
            by_location.setdefault(state & LOCATION_MASK, []).append(state)
        return {location: builder.of_states(each) for location, each in by_location.items()}

    def path(self, goal: Flags, start: int = START) -> Steps:
        return self._nearest(goal, start, Way.SURE)

    def shortest_path(self, goal: Flags, ways: Way, at_most: int) -> Steps:
        return self._nearest(goal, START, ways)

    def farthest(self) -> Steps:
        """The shortest path to a state that is as far from the start as any."""
        distances = self._search(np.array([0]), Way.SURE)
        return self.path(Flags(distances == distances.max()))

    def _nearest(self, goal: Flags, start: int, ways: Way) -> Steps:
        distances = self._search(np.flatnonzero(goal.flags), ways, backward=True)
        path, number = [], self._numbers[start]
        for distance in reversed(range(distances[number])):
            index = bisect_left(self._sources, number)  # its edges are together, from there on
            while not (self._ways[index] & ways and distances[self._targets[index]] == distance):
                index += 1
            path.append(Step(self._states[number], self._edges[index]))
            number = self._targets[index]
        return path

    def _search(self, starts: Numbers, ways: Way, *, backward: bool = False) -> Numbers:
        """Each state's distance from the nearest of `starts`, or -1 if it is not reached."""
        wanted = np.asarray(self._ways) & int(ways) > 0
        ends = [np.asarray(each)[wanted] for each in (self._sources, self._targets)]
        near, far = ends[::-1] if backward else ends
        order = np.argsort(near, kind="stable")
        # The neighbours of state n are far[first[n] : first[n + 1]].
        far, first = far[order], np.searchsorted(near[order], np.arange(len(self._states) + 1))
        distances, frontier, distance = np.full(len(self._states), -1), starts, 0
        while len(frontier):
            distances[frontier], distance = distance, distance + 1
            counts = first[frontier + 1] - first[frontier]
            offsets = np.repeat(first[frontier] - np.cumsum(counts) + counts, counts)
            neighbours = far[offsets + np.arange(len(offsets))]
            frontier = np.unique(neighbours[distances[neighbours] < 0])
        return distances

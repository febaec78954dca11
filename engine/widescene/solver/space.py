"""`StateSpace`: the explored part of a graph, as the verdict and its evidence need it."""

from collections.abc import Callable
from typing import Protocol, Self, TypeVar

from .diagrams import DiagramBuilder
from .graph import START, Graph, Steps, Way


class StateSet(Protocol):
    def __or__(self, other: Self, /) -> Self: ...
    def __sub__(self, other: Self, /) -> Self: ...
    def __bool__(self) -> bool: ...


S = TypeVar("S", bound=StateSet)


class StateSpace(Protocol[S]):
    """`ExplicitSpace` holds states one by one, and `SymbolicSpace` as BDDs."""

    graph: Graph

    def count(self) -> int: ...

    def unexplored(self) -> S:
        """The states whose edges are not known. The space is complete if there are none."""

    def reachable(self, ways: Way, start: int = START) -> S:
        """The states that edges of these ways lead to from one that has been explored."""

    def leading_to(self, goal: S, ways: Way) -> S:
        """The states from which edges of these ways lead to a goal, and the goal itself."""

    def where(self, states: S, test: Callable[[int], bool]) -> S:
        """Those whose location's number passes a test."""

    def holds(self, states: S, state: int) -> bool: ...

    def has_bits(self, states: S, mask: int, bits: int) -> bool:
        """Whether any of the states has these values of some variables."""

    def diagram(self, states: S, builder: DiagramBuilder) -> dict[int, int]:
        """Write a set of states into a builder. Returns the root for each location that has any."""

    def path(self, goal: S, start: int = START) -> Steps:
        """Any path of sure edges to a goal, which such a path must reach."""

    def shortest_path(self, goal: S, ways: Way, at_most: int) -> Steps | None:
        """One from the start, which takes `at_most` steps. None if finding it is too much work."""

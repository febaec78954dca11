"""`RetryPoints`: the earlier states that *Try again* may go back to.

They are kept beside the `State`, in one flat table, so that no snapshot holds another.
"""

from collections.abc import Collection, Iterable, Mapping
from typing import Annotated, Generic, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

S = TypeVar("S")  # a snapshot in play, and a decoded state in a save
T = TypeVar("T")

NEW_GAME = 0
"""The number that stands for the start of a new game. It has no entry in the table."""

MAX_POINTS = 32
_MAX_INDIRECT = 6  # points that are needed only after going back to another

Number = Annotated[int, Meta(ge=0, le=10**15)]


class RetryPoint(Struct, Generic[S], frozen=True):
    """The game just before one of the player's commands."""

    state: S
    steps: Annotated[int, Meta(ge=0)]  # of the game's `Progress`
    timers: dict[str, Number]  # as in `RetryPoints`, for the timers that ran then


class RetryPoints(Struct, Generic[S], frozen=True):
    """Points are numbered in the order of play. It is immutable, so undo entries can share it."""

    command: Number | None = NEW_GAME  # for a loss by the latest command; None if none is needed
    timers: dict[str, Number] = {}  # for a loss by each running timer
    points: Annotated[dict[Number, RetryPoint[S]], Meta(max_length=MAX_POINTS)] = {}

    def with_point(self, state: S, steps: int, for_timers: Iterable[str] = ()) -> "RetryPoints[S]":
        """Add a point for the command that comes next, or else for these timers."""
        number = max(self.points, default=NEW_GAME) + 1
        points = self.points | {number: RetryPoint(state, steps, self.timers)}
        if timers := dict.fromkeys(for_timers, number):
            return RetryPoints(self.command, self.timers | timers, points).pruned()
        return RetryPoints(number, self.timers, points).pruned()

    def pruned(self) -> "RetryPoints[S]":
        """Without the points that nothing leads to, and with only so many of the others.

        Timers that overlap in turn make an endless chain. Its oldest point stands in for those that
        are dropped, since going further back is always safe.
        """
        direct = self.points.keys() & {self.command, *self.timers.values()}
        needed = set(direct)
        for number in sorted(self.points, reverse=True):
            if number in needed:
                needed |= self.points.keys() & self.points[number].timers.values()
        indirect = sorted(needed - direct, reverse=True)[:_MAX_INDIRECT]
        by_importance = [*sorted(direct, reverse=True), *indirect][: MAX_POINTS - 1]
        kept = {*by_importance, *sorted(needed)[:1]}
        return self.with_states({number: self.points[number].state for number in kept})

    def with_states(self, states: Mapping[int, T]) -> "RetryPoints[T]":
        """With these states for its points. What led to any other leads to the one before that."""

        def redirected(timers: Mapping[str, int]) -> dict[str, int]:
            found = {name: _at_or_before(number, states) for name, number in timers.items()}
            return {name: number for name, number in found.items() if number is not None}

        points = {
            number: RetryPoint(states[number], point.steps, redirected(point.timers))
            for number, point in sorted(self.points.items())
            if number in states
        }
        return RetryPoints(_at_or_before(self.command, states), redirected(self.timers), points)

    def gone_back(self) -> "RetryPoints[S]":
        """As they were at the point that `command` names."""
        point = self.points.get(self.command or NEW_GAME)
        return replace(self, timers=point.timers if point else {}).pruned()


def _at_or_before(number: int | None, known: Collection[int]) -> int | None:
    if not number or number in known:
        return number
    return max((each for each in known if each < number), default=None)

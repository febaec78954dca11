"""`ClockZone`: a set of times left on the running timers, as a difference bound matrix (DBM).

It holds an upper bound on the difference of each pair of these moments: now, when the player last
arrived at a known point, and when each timer runs out. Times are in whole microseconds.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations
from math import ceil, inf

from ..hints.schedule import MICROSECONDS

SECOND = MICROSECONDS

_NOW, _ARRIVAL, _FIRST_TIMER = 0, 1, 2
_STRICT = 0.25  # a bound that is this much short of a whole number means "less than" that number


@dataclass(frozen=True, slots=True)
class ClockZone:
    """`bounds[i][j]` is the most that moment i can be after moment j. Every bound is tight.

    A method returns None if no time in the zone allows what it stands for.
    """

    timers: tuple[str, ...] = ()
    bounds: tuple[tuple[float, ...], ...] = ((0, 0), (0, 0))

    @classmethod
    def unbounded(cls, timers: tuple[str, ...]) -> "ClockZone":
        """Each timer may have any time left."""
        moments = range(_FIRST_TIMER + len(timers))
        order = (1, 0, *(2 for _ in timers))  # the arrival is not after now, nor now after a timer
        rows = (
            tuple(0 if i == j or order[i] < order[j] else inf for j in moments) for i in moments
        )
        return cls(timers, tuple(rows))

    @property
    def most_left(self) -> float:
        """The most time that there can be before the first timer runs out."""
        left = min((row[_NOW] for row in self.bounds[_FIRST_TIMER:]), default=inf)
        return left if left == inf else ceil(left)

    @property
    def most_since_arrival(self) -> float:
        return self.bounds[_NOW][_ARRIVAL]

    @property
    def has_fixed_order(self) -> bool:
        """Whether the times between the timers' ends are known exactly."""
        pairs = combinations(range(_FIRST_TIMER, len(self.bounds)), 2)
        return all(self.bounds[i][j] == -self.bounds[j][i] for i, j in pairs)

    def later(self, least: float = 0) -> "ClockZone | None":
        """Any time from `least` on, until a timer runs out."""
        zone: ClockZone | None = self._mapped(
            lambda i, j, bound: (
                bound if i == j else inf if i == _NOW else bound - least * (j == _NOW)
            )
        )
        for timer in range(_FIRST_TIMER, len(self.bounds)):
            zone = zone and zone.limited(_NOW, timer, 0)
        return zone

    def since_arrival(self, least: float) -> "ClockZone | None":
        """The times that are at least so long after the arrival."""
        return self.limited(_ARRIVAL, _NOW, -least)

    def before_any_timer(self) -> "ClockZone | None":
        """The times at which the player can act, since no timer is due."""
        zone: ClockZone | None = self
        for timer in range(_FIRST_TIMER, len(self.bounds)):
            zone = zone and zone.limited(_NOW, timer, -_STRICT)
        return zone

    def at_end_of(self, name: str) -> "ClockZone | None":
        """The time at which a timer runs out. Of those that are due together, it goes by name."""
        number = _FIRST_TIMER + self.timers.index(name)
        zone = self.limited(number, _NOW, 0)
        for earlier in range(_FIRST_TIMER, number):
            zone = zone and zone.limited(_NOW, earlier, -_STRICT)
        return zone

    def with_timers(self, timers: tuple[str, ...], started: dict[str, int]) -> "ClockZone":
        """Just these timers, in order of name. The `started` ones get so much time from now."""
        moments = [(_NOW, 0), (_ARRIVAL, 0)] + [
            (_NOW, started[each])
            if each in started
            else (_FIRST_TIMER + self.timers.index(each), 0)
            for each in timers
        ]
        rows = (tuple(self.bounds[i][j] + a - b for j, b in moments) for i, a in moments)
        return ClockZone(timers, tuple(rows))

    def arrived(self, most_ago: float = 0) -> "ClockZone":
        """The arrival is at any time from `most_ago` before now up to now."""

        def bound(i: int, j: int, _: float) -> float:
            pair = (_NOW if each == _ARRIVAL else each for each in (i, j))
            return self.bounds[next(pair)][next(pair)] + (most_ago if j == _ARRIVAL != i else 0)

        return self._mapped(bound)

    def arrived_within(self, most_ago: float) -> "ClockZone":
        """The times at which the arrival is at most so long ago."""
        return self.with_late_starts().limited(_NOW, _ARRIVAL, most_ago) or self.arrived()

    def with_late_starts(self) -> "ClockZone":
        """A superset in which the player may also have set out late. That merges many zones."""
        return self._mapped(
            lambda i, j, bound: self.bounds[_NOW][j] if i == _ARRIVAL != j else bound
        )

    def _mapped(self, function: Callable[[int, int, float], float]) -> "ClockZone":
        rows = (
            tuple(function(i, j, bound) for j, bound in enumerate(row))
            for i, row in enumerate(self.bounds)
        )
        return ClockZone(self.timers, tuple(rows))

    def limited(self, one: int, other: int, most: float) -> "ClockZone | None":
        """The part in which one moment is at most so long after another."""
        bounds = self.bounds
        if most + bounds[other][one] < 0:
            return None
        if most >= bounds[one][other]:
            return self
        return self._mapped(
            lambda i, j, old: min(old, _sum(bounds[i][one], most, bounds[other][j]))
        )


def _sum(*bounds: float) -> float:
    total = sum(bounds)
    return total if total == inf or total % 1 == 0 else ceil(total) - _STRICT

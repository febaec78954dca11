"""Works out when each step of a timed path must be taken, for hints and for walkthroughs.

The proof says that some timing works. This finds one, as the earliest solution of the path's
difference constraints, and tells where the player must set out early or hold back to keep to it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count, product
from typing import NamedTuple

from ..space import Point
from ..world.commands import Command, TimerExpired

MICROSECONDS = 1_000_000  # in a second

SLACKS = 300_000, 100_000, 35_000, 0
"""Microseconds to spare before each timer that must not run out. The first that fits is used."""


class Leg(NamedTuple):
    """A timed walk. Its part up to `via` can be made during the moves before it."""

    via: Point
    goal: Point
    to_via: int | None  # microseconds; None if it can be made before any timer starts
    to_goal: int


class MoveTiming(NamedTuple):
    """What a schedule needs to know of a move."""

    legs: tuple[Leg, ...] = ()
    best_start: Point | None = None  # where to be, if one may be anywhere when the timers start
    started: tuple[tuple[str, float], ...] = ()  # timers, with their seconds
    moves_player: bool = False  # whether its script does


class TimedStep(NamedTuple):
    command: Command | None
    timing: MoveTiming
    has_player: bool  # whether its scene has
    is_paused: bool  # whether a dialogue stops the timers
    timers_before: tuple[str, ...]
    timers_after: tuple[str, ...]


@dataclass
class Adjustment:
    """What to do before a step's command, besides its own walks."""

    walk_to: Point | None = None  # so as to be there, or on the way, for a later step
    wait: tuple[str, float] | None = None  # until a timer has so many seconds left
    head_for: Point | None = None  # where to be walking to during that wait


def schedule(
    path: Sequence[TimedStep], running: Mapping[str, float], slacks: Sequence[int] = SLACKS
) -> list[Adjustment]:
    """One for each step. `running` has the seconds that are left on each timer at the start."""
    adjustments = [Adjustment() for _ in path]
    _place_before_timers(path, adjustments)
    for sets_out_early, slack in product((False, True), slacks):
        timeline = _Timeline(path, running, slack, sets_out_early=sets_out_early)
        if times := timeline.solve():
            timeline.adjust(times, adjustments)
            break
    return adjustments


def _place_before_timers(path: Sequence[TimedStep], adjustments: list[Adjustment]) -> None:
    """A timer that needs no walk to start can be started where the next walk would lead."""
    # The adjustment of the last step before which the player could go anywhere.
    free: Adjustment | None = None
    for step, adjustment in zip(path, adjustments, strict=True):
        if not (step.timers_before or step.is_paused):
            free = adjustment if step.has_player else free
        elif free and step.timers_before:
            free.walk_to = step.timing.best_start or free.walk_to
        if step.timing.legs or step.timing.moves_player:
            free = None


class _Timeline:
    """Moments are numbered. Each constraint says that one is at least so long after another."""

    def __init__(
        self,
        path: Sequence[TimedStep],
        running: Mapping[str, float],
        slack: int,
        *,
        sets_out_early: bool,
    ) -> None:
        self._path, self._slack = path, slack
        self._sets_out_early, self._moments = sets_out_early, count(1)
        self._constraints: list[tuple[int, int, float]] = []
        self._now = self._arrival = 0
        self._timers = _started_at(0, running)  # when each was started, and its duration
        # For each step: when the player is ready, when the command is given, and the timers then.
        self._commands: list[tuple[int, int, dict[str, tuple[int, int]]]] = []
        for step in path:
            self._add(step)

    def solve(self) -> list[float] | None:
        """The earliest time of each moment, by Bellman and Ford's method. None if there is none."""
        times = [0.0] * next(self._moments)
        for _ in times:
            has_changed = False
            for earlier, later, least in self._constraints:
                if times[later] < times[earlier] + least:
                    times[later], has_changed = times[earlier] + least, True
            if not has_changed:
                return times
        return None

    def adjust(self, times: list[float], adjustments: list[Adjustment]) -> None:
        first_wait: Adjustment | None = None  # of the timers that run out just before a step
        standing: list[Adjustment] = []  # of the steps since the last walk
        for step, adjustment, (ready, given, timers) in zip(
            self._path, adjustments, self._commands, strict=True
        ):
            legs = step.timing.legs
            if self._sets_out_early and first_wait and legs and legs[0].to_via:
                first_wait.walk_to = legs[0].via
            for each in standing if self._sets_out_early and legs and legs[0].to_via else ():
                each.head_for = legs[0].via if legs else None
            standing = [] if legs else [*standing, adjustment]
            if isinstance(step.command, TimerExpired):
                first_wait = adjustment if legs or not first_wait else first_wait
                continue
            first_wait = None
            if timers and times[given] > times[ready]:
                ends = ((times[start] + length, name) for name, (start, length) in timers.items())
                end, name = min(ends)
                adjustment.wait = name, round((end - times[given]) / MICROSECONDS, 2)

    def _after(self, earlier: int, least: float = 0) -> int:
        self._constraints.append((earlier, moment := next(self._moments), least))
        return moment

    def _add(self, step: TimedStep) -> None:
        for leg in step.timing.legs:
            via = self._after(self._now)
            start = self._arrival if self._sets_out_early else self._now
            self._constraints.append((start, via, leg.to_via or 0))
            self._now = self._arrival = self._after(via, leg.to_goal)
        ready, given = self._now, self._after(self._now)
        self._commands.append((ready, given, {} if step.is_paused else dict(self._timers)))
        if step.is_paused:
            self._constraints.append((given, ready, 0))
        fired = (
            self._timers.get(step.command.timer) if isinstance(step.command, TimerExpired) else None
        )
        if fired:
            self._constraints.append((fired[0], given, fired[1]))
        for start, length in self._timers.values():
            # A short timer that has only just started must not cost the whole path its slack.
            slack = min(self._slack, length // 2) if start == ready else self._slack
            is_fixed = step.is_paused or (fired and fired[0] == start)
            self._constraints.append((given, start, (0 if is_fixed else slack) - length))

        self._now = given
        if step.timing.moves_player or not step.has_player:
            self._arrival = given
        timers = self._timers | _started_at(given, dict(step.timing.started))
        self._timers = {name: timers[name] for name in step.timers_after if name in timers}


def _started_at(moment: int, timers: Mapping[str, float]) -> dict[str, tuple[int, int]]:
    return {name: (moment, round(seconds * MICROSECONDS)) for name, seconds in timers.items()}

"""Time: what a move does to the running timers, and whether it can be made before one runs out.

Timers count down only while the player waits or walks. The exact times are too many to list, so
each move is followed in two ways. The *sure* way is one that a player can really take: it goes to
a definite point, and rounds the walk's time up. The *possible* way covers all that a player could
do: it takes the least time that the walk could need, and rounds that down.
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from math import ceil, dist, floor, inf
from typing import NamedTuple

import numpy as np

from ..hints.schedule import Leg
from ..model.loaded import LoadedActor
from ..space import Box, Point, cut, length
from ..stage import STEP
from ..world.commands import Command, TimerExpired
from ..world.movement import ARRIVAL_TOLERANCE, walk_seconds
from .outcomes import Timing
from .regions import GroundRegion, RegionMap
from .variables import StateContext
from .zones import SECOND, ClockZone

_WALK_MARGIN = round(1.5 * STEP * SECOND)  # a real walk lasts a whole number of steps
# Round numbers of microseconds, so that they divide the durations that authors write.
_UNITS = [each * 10**power for power in range(4, 8) for each in (1, 2, 5)]

Regions = frozenset[GroundRegion]


class Clock(NamedTuple):
    """The part of a state that matters only while a timer runs, or may be about to start."""

    zone: ClockZone
    origin: Point | None = None  # where the player was at the zone's arrival; None for anywhere
    fence: Regions | None = None  # if set, they were within these regions at the last move
    anchor: Box | None = None  # in place of `origin`: the edge at which they entered a trigger
    passed: Regions = frozenset()  # other ground that they may have crossed since `origin`
    fresh: frozenset[str] = frozenset()  # the timers that the player's last command started


class Passage(NamedTuple):
    """A move, as far as time is concerned."""

    command: Command | None
    timing: Timing
    source: StateContext
    target: StateContext
    enters_close_up: bool


class Walker:
    """Times one actor's walks in one scene."""

    def __init__(self, regions: RegionMap, actor: LoadedActor) -> None:
        self.regions, self._actor, self._scene = regions, actor, regions.scene
        scales = [self._scene.scale_of(actor, y) for y, _ in self._scene.depth] or [1]
        self._top_speed = actor.speed * max(scales)
        spans = (np.flatnonzero(regions.ground.cells.any(axis=axis)) for axis in (0, 1))
        extent = sum(int(np.ptp(each)) + 1 for each in spans if len(each)) * regions.ground.cell
        # About the time of the longest walk here, in whole seconds.
        self.longest = ceil((self.least(extent) + _WALK_MARGIN) / SECOND) * SECOND
        self.least_from = cache(self._find_least_from)
        self.leg, self.least_between = cache(self._find_leg), cache(self._find_least)

    def least(self, distance: float) -> int:
        return floor(distance / self._top_speed * SECOND) if distance > ARRIVAL_TOLERANCE else 0

    def _find_least_from(self, area: Regions | Box, point: Point) -> int:
        """A lower bound on the walk between a point and any part of an area."""
        shape = area if isinstance(area, Box) else self.regions.grid_of(area)
        return self.least(dist(point, shape.nearest(point) or point))

    def least_apart(self, one: Box | None, other: Box | None) -> int:
        if not (one and other):
            return 0
        near = one.nearest(other.centre)
        return self.least(dist(near, other.nearest(near)))

    def _find_least(self, start: Point, goal: Point, ground: Regions) -> int:
        by_length = self.least(length(self.regions.grid_of(ground).route(start, goal)))
        return max(by_length, self._least_with_depth(start, goal)) if by_length else 0

    def _least_with_depth(self, start: Point, goal: Point) -> int:
        """A lower bound that knows that one walks faster nearer the camera.

        Snell's law gives it: with a slowness of at least p all the way, a walk takes at least
        p * dx plus the integral of sqrt(slowness² - p²) over the y that it travels.
        """
        if not (self._scene.depth and self._actor.scaled):
            return 0
        lines, scales = zip(*self._scene.depth, strict=True)
        (upper, lower), least = sorted([start[1], goal[1]]), inf
        ground = Box.bounding(
            it for each in self.regions.all if each.is_ground for it in each.box.corners
        )
        for turn in np.arange(min(upper, ground.top), max(lower, ground.bottom) + 1).tolist():
            # It turns back at this y, so it travels twice over what lies beyond the two points.
            ys = np.arange(floor(min(upper, turn)), ceil(max(lower, turn)) + 1)
            slowness = 1 / self._actor.speed / np.interp(ys, lines, scales)
            times = 1 + ((ys < upper - 1) | (ys > lower + 1))
            p = slowness.min() * np.sqrt(1 - np.linspace(0, 1, 16)[:, None] ** 4)
            across = (times * np.sqrt(np.maximum(0, slowness**2 - p**2)))[:, 2:-2].sum(axis=1)
            least = min(least, float((p[:, 0] * abs(goal[0] - start[0]) + across).max()))
        return floor(least * SECOND)

    def _find_leg(
        self, origin: Point | None, fence: Regions | None, goal: Point, ground: Regions
    ) -> Leg:
        grid = self.regions.grid_of(ground)
        if origin is None:
            via = (self.regions.grid_of(fence).nearest(goal) if fence else None) or goal
            return Leg(via, goal, None, self._duration(grid.route(via, goal)))
        route = grid.route(origin, goal)
        beyond = self.regions.grid_of(ground - fence) if fence is not None else None
        leaves_at = beyond.first_entry(route) if beyond and beyond.cells.any() else None
        if beyond and beyond.walkable(origin):
            leaves_at = 0
        within = route if leaves_at is None else cut(route, max(0, leaves_at - 1))
        rest = grid.route(within[-1], goal)
        return Leg(within[-1], goal, self._duration(within), self._duration(rest))

    def _duration(self, route: list[Point]) -> int:
        """An upper bound on the time that the stage takes to walk a route."""
        if length(route) <= ARRIVAL_TOLERANCE:
            return 0
        return ceil(walk_seconds(self._scene, self._actor, route) * SECOND) + _WALK_MARGIN


class Precision(NamedTuple):
    """For each way: a walk's time is rounded to about this fraction of the shortest running timer.

    With 0, the sure way leaves next to no time after a walk, and the possible way any amount.
    """

    sure: int = 0
    possible: int = 0


class ClockRules:
    def __init__(self, precision: Precision) -> None:
        self._precision = precision
        self._units: dict[str, int] = {}  # for each timer, from the first duration that it had

    def follow(
        self, clock: Clock | None, passage: Passage, walker: Walker | None, stays: bool
    ) -> Iterator[tuple[Clock | None, list[Leg] | None]]:
        """The clock after the sure way with its legs, then that after the possible way with None.

        A way that there is no time for is left out. `walker` is None in a scene with no player, and
        `stays` is whether the move ends in such a scene or in a dialogue.
        """
        start, timing = clock or Clock(ClockZone().arrived(inf)), passage.timing
        for name, seconds in timing.started:
            fitting = (
                each for each in _UNITS if each <= seconds * SECOND / (self._precision.sure or 4)
            )
            self._units.setdefault(name, max(fitting, default=_UNITS[0]))
        unit = min((self._units.get(each, 1) for each in start.zone.timers), default=1)
        legs: list[Leg] = []
        for is_sure in (True, False):
            if not (walker and timing.stops):
                walked: Clock | None = start
            elif is_sure:
                walked = _walk_surely(start, timing, walker, unit, legs)
            else:
                walked = _walk_possibly(start, timing, walker, unit)
            if walked and (zone := self._at_command(walked.zone, start, passage, is_sure)):
                after = _after_script(walked._replace(zone=zone), passage, walker, is_sure)
                yield _at_rest(after, passage, stays), legs if is_sure else None

    def _at_command(
        self, zone: ClockZone, start: Clock, passage: Passage, is_sure: bool
    ) -> ClockZone | None:
        """The times at which the command is given."""
        command = passage.command
        if isinstance(command, TimerExpired) and command.timer in zone.timers:
            return zone.at_end_of(command.timer)
        if passage.source.dialogues:  # timers are paused, so even one that is due waits
            return zone
        in_time = zone.before_any_timer()
        precision = self._precision.sure if is_sure else self._precision.possible
        if not in_time or precision or zone.most_left == start.zone.most_left:
            return in_time
        if not is_sure:
            return ClockZone.unbounded(zone.timers).arrived()
        last_moment = in_time.later(max(0, zone.most_left - _UNITS[0]))
        return last_moment and last_moment.arrived()


def _walk_surely(
    clock: Clock, timing: Timing, walker: Walker, unit: int, legs: list[Leg]
) -> Clock | None:
    """It adds the walks that it takes to `legs`."""
    origin = clock.anchor.centre if clock.anchor else clock.origin
    fence, region = clock.fence, timing.region
    if timing.may_stay and region:
        is_there = region in (walker.regions.at(origin) if origin else fence or [region])
        if is_there and (origin or timing.fence is not None):
            return clock
    legs.append(walker.leg(origin, fence, timing.stops[0], timing.reachable))
    legs += [walker.leg(a, None, b, timing.reachable) for a, b in pairwise(timing.stops)]
    # Within a fence, the first leg may have been begun already. With no fence, any may.
    early = sum(each.to_via or 0 for each in (legs if fence is None and origin else legs[:1]))
    late = sum((each.to_via or 0) + each.to_goal for each in legs) - early
    zone = clock.zone.later()
    zone = zone and zone.since_arrival(early + -early % unit)
    zone = zone and zone.later(late + -late % unit)
    return Clock(zone.arrived(), timing.stops[-1]) if zone else None


def _walk_possibly(clock: Clock, timing: Timing, walker: Walker, unit: int) -> Clock | None:
    goal, origin, anchor = timing.stops[-1], clock.origin, clock.anchor
    ground, zone = clock.passed | timing.reachable, clock.zone.later()
    if not (zone and timing.is_exact):
        return Clock(zone.arrived(inf)) if zone else None
    if timing.region:
        area, border = frozenset([timing.region]), timing.border
        whole = walker.least_apart(anchor, border or timing.region.box)
        whole = walker.least_from(border or area, origin) if origin else whole
        zone = zone.since_arrival(whole - whole % unit)
        is_short = border and walker.least(sum(border.size)) < whole
        if zone and border and (is_short or timing.started or not origin):
            return Clock(zone.arrived(), anchor=border)
        # They may be anywhere in the region, so go on counting from where they set out.
        return Clock(zone, origin, area, anchor, ground) if zone else None
    late = walker.least_from(clock.fence, goal) if clock.fence else 0
    whole = walker.least_from(anchor, goal) if anchor else 0
    whole = walker.least_between(origin, goal, ground) if origin else whole
    zone = zone.later(late - late % unit)
    zone = zone and zone.since_arrival(whole - whole % unit)
    return Clock(zone.arrived(), goal) if zone else None


def _after_script(clock: Clock, passage: Passage, walker: Walker | None, is_sure: bool) -> Clock:
    """Where the player is once the script has run."""
    timing, zone, origin, fence = passage.timing, clock.zone, clock.origin, clock.fence
    region, is_same_scene = timing.region, passage.source.scene == passage.target.scene
    # One who is under a new obstacle steps to its edge, from wherever in it they were.
    is_pushed = walker and region and timing.end and region in walker.regions.at(timing.end)
    if timing.end and (is_sure or not (is_pushed and is_same_scene)):
        is_known = is_sure or timing.is_exact
        return Clock(zone.arrived(), timing.end) if is_known else Clock(zone.arrived(inf))
    if not walker:  # time in a close-up gets the player no nearer to anything
        return clock._replace(zone=zone.arrived())
    if passage.enters_close_up and not is_sure and zone.most_since_arrival > 0:
        return Clock(zone.arrived(inf))  # they may have been on their way to anywhere
    anchor = clock.anchor
    if (origin or anchor) and zone.most_since_arrival > walker.longest:
        # Forget the rest, or a timer that keeps starting again would make endless clocks.
        zone = zone.arrived_within(walker.longest)
        origin, anchor = (origin, anchor) if is_sure else (None, None)
    if is_sure:
        fences = [each for each in (fence, timing.fence) if each is not None]
        return Clock(zone, origin, frozenset.intersection(*fences) if fences else None, anchor)
    has_left_origin = origin and (clock.passed or timing.fence is not None)
    passed = clock.passed | timing.reachable if has_left_origin else frozenset()
    return Clock(zone, origin, fence if region else timing.fence, anchor, passed)


def _at_rest(clock: Clock, passage: Passage, stays: bool) -> Clock | None:
    """The clock of the state that a move ends in, with all that no longer matters left out."""
    target, started = passage.target, dict(passage.timing.started)
    is_placed = clock.origin or clock.anchor
    if not target.timers:
        return (
            Clock(ClockZone(), clock.origin, anchor=clock.anchor) if is_placed and stays else None
        )
    durations = {name: round(seconds * SECOND) for name, seconds in started.items()}
    zone = clock.zone.with_timers(target.timers, durations)
    if zone.most_left == inf:
        return Clock(ClockZone.unbounded(target.timers))
    if not is_placed:
        zone = zone.arrived(inf)
    if not target.dialogues:
        zone = zone.later() or zone
    zone = zone.with_late_starts()
    is_by_player = not isinstance(passage.command, TimerExpired)
    fresh = frozenset(started.keys() - passage.source.timers if is_by_player else ())
    return clock._replace(zone=zone, fresh=fresh)

"""`join_waypoints`: a route that follows a line of waypoints. Lengths are in cells.

The waypoints are the bends of the shortest route on ground with the small obstacles removed. Each
*leg*, from one waypoint to the next, is a weighted search that picks its way between those.
"""

from collections.abc import Callable
from math import dist

from ..space import Point, length, lerp
from .any_angle import AnyAngleSearch
from .corridors import CorridorPoint, Corridors

Locator = Callable[[Point], CorridorPoint | None]
"""Finds a point on the ground that the route can reach, or gives None."""

# A leg can stray from its line and then stall at an obstacle. So one that takes more steps than
# this is split in two, unless it is short.
_MIN_LEG_STEPS, _LEG_STEPS_PER_CELL = 200, 2
_SHORT_LEG = 100
# The shares of a leg at which to try splitting it, nearest the middle first.
_MIDDLES = sorted((n / 41 for n in range(4, 38)), key=lambda share: abs(share - 0.5))


def join_waypoints(
    corridors: Corridors,
    locate: Locator,
    waypoints: list[Point],
    max_detour: float,
    max_steps: float,
) -> list[Point] | None:
    """The bends of a route from the first waypoint to the last.

    None if the steps run out, or if the route may be over `max_detour` times the shortest. It is
    compared with the line of waypoints, since no route is shorter than that.
    """
    spare_steps, spare_length = max_steps, (max_detour - 1) * length(waypoints)
    route, ahead = [waypoints[0]], waypoints[:0:-1]  # the next waypoint is the last in `ahead`
    while ahead and spare_steps > 0 and spare_length >= 0:
        here, there = route[-1], ahead[-1]
        start, goal, straight = locate(here), locate(there), dist(here, there)
        if start is None or goal is None:
            return None
        if corridors.line_of_sight(start, goal):
            route.append(ahead.pop())
            continue
        search = AnyAngleSearch(corridors, start, goal, weight=max_detour)
        bends = search.bends(min(spare_steps, _MIN_LEG_STEPS + _LEG_STEPS_PER_CELL * straight))
        if bends is None and straight < _SHORT_LEG:
            bends = search.bends(spare_steps)
        spare_steps -= search.steps
        if bends is None:
            middles = (lerp(here, there, share) for share in _MIDDLES)
            if (middle := next(filter(locate, middles), None)) is None:
                return None
            ahead.append(middle)
        elif [here, there] == waypoints:
            return bends  # with only one leg, the search's weight bounds the detour
        else:
            spare_length -= length([here, *bends, there]) - straight
            route += [*bends, ahead.pop()]
    return None if ahead or spare_length < 0 else route[1:-1]

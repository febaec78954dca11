"""Turns a held direction into short walks, so that keys meet the same rules as clicks."""

from pygame import Vector2

from ..space import Point, length
from ..world import Facts, walks
from .figures import Figure

_LOOK_AHEAD = 0.2  # seconds of walking


def next_step(facts: Facts, figure: Figure, way: Point) -> Point | None:
    """A place a little way on, sliding along any wall. None if the way is shut."""
    heading = Vector2(way).normalize()
    for share in (1, 0.5, 0.25):
        reach = max(figure.pace(facts.scene) * _LOOK_AHEAD, 2 * facts.grid().cell) * share
        x, y = figure.at + heading * reach
        goal = facts.grid().nearest((x, y))
        route = walks.route_to(facts, figure.body, goal or figure.at, figure.at)
        end = route[-1]
        # Ground that is near but a long way round is no step in this direction.
        if length(route) <= 1.5 * reach and heading.dot(Vector2(end) - figure.at) > 0.01:
            return end
    return None

"""Turns a held direction into short walks, so that keys meet the same rules as clicks."""

from pygame import Vector2

from ..space import Point, length
from ..world import WorldQueries, movement
from .sprites import AnimatedSprite

_LOOK_AHEAD = 0.2  # seconds of walking


def next_step(queries: WorldQueries, sprite: AnimatedSprite, way: Point) -> Point | None:
    """A place a little way on, sliding along any wall. None if the way is shut."""
    heading = Vector2(way).normalize()
    for share in (1, 0.5, 0.25):
        reach = max(sprite.speed(queries.scene) * _LOOK_AHEAD, 2 * queries.grid().cell) * share
        x, y = sprite.at + heading * reach
        goal = queries.grid().nearest((x, y))
        route = movement.route_to(queries, sprite.body, goal or sprite.at, sprite.at)
        end = route[-1]
        # Ground that is near but a long way round is no step in this direction.
        if length(route) <= 1.5 * reach and heading.dot(Vector2(end) - sprite.at) > 0.01:
            return end
    return None

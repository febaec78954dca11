"""How much faster or slower than its plain speed a sprite is seen to go.

A pace is only show. The player's own walk is played in ticks, each of which takes one step from the
timers and covers one step's ground at the plain speed. The pace says only how many ticks are played
in a step. So the world passes through the very same states at every pace, and the solver need know
nothing of runs, regions, turns or the speed into the scene.
"""

from math import hypot

from ..model.loaded_atmosphere import LoadedRegion
from ..space import Box, Point
from ..world import WorldQueries
from .sprites import AnimatedSprite


def pace_of(sprite: AnimatedSprite, queries: WorldQueries) -> float:
    """The factor on a walking sprite's plain speed, from running, its direction and the ground."""
    pace, gait = sprite.speed_factor, sprite.gait
    if gait is None or sprite.flying:
        return pace
    if sprite.is_running:
        pace *= gait.run
    if gait.into != 1:
        dx, dy = sprite.way()
        pace /= hypot(dx, dy / gait.into) or 1
    if queries.scene.regions:
        # A region that only tints is passed over. One with footsteps counts even at a speed of 1,
        # so that a bridge overrides the swamp beneath it.
        ground = (it for it in regions_at(queries, sprite.at) if it.speed != 1 or it.footsteps)
        pace *= next((each.speed for each in ground), 1)
    return pace


def regions_at(queries: WorldQueries, point: Point) -> list[LoadedRegion]:
    """The last to be declared comes first.

    An area does not hold its bottom and right edges, but walkers go along those of the ground.
    """
    (x, y), near = point, queries.areas(LoadedRegion, Box(*point, *point))
    found = (it for it in near if it.shape.contains(x, y) or it.shape.contains(x - 1e-4, y - 1e-4))
    return sorted(found, key=lambda each: -each.order)

"""Finds a follower a place to stand, near the state's, where it neither hides nor is hidden."""

from collections.abc import Mapping
from math import cos, dist, pi, sin

from ..model.loaded import Body, LoadedScene
from ..space import Box, Point, length
from ..world import WorldQueries

_MAX_HIDDEN = 0.3  # the share of a figure that others may cover
_WELL_CLEAR = 0.08  # the same, for a follower who has to move anyway
_RINGS = 6  # of places that are tried, within each size of the largest figure
_MAX_SIZES = 4
_WAYS = [(round(cos(n * pi / 4), 9), round(sin(n * pi / 4), 9)) for n in range(8)]
_MAX_DETOUR = 1.5  # the way to a place may be so many times the straight line

Places = Mapping[Body, Point]


def standing_room(
    queries: WorldQueries, follower: Body, place: Point, leader_at: Point, others: Places
) -> Point:
    """The nearest point to `place` with little overlap, or else the one with the least."""
    scene = queries.scene
    best, least = place, _most_hidden(scene, follower, place, others)
    if least <= _MAX_HIDDEN or not (grid := queries.grid(place)).walkable(place):
        return place
    own = _figure(scene, follower, place)
    touching = [box for it in others.items() if (box := _figure(scene, *it)).touches(own)]
    side = max(max(each.size) for each in (own, *touching))
    # In a corridor, the nearest room may be past all the others.
    for ring in range(1, _RINGS * min(max(2, len(others)), _MAX_SIZES) + 1):
        radius = side * ring / _RINGS
        # Whole pixels away, which keeps pixel art on its grid.
        points = [(place[0] + round(x * radius), place[1] + round(y * radius)) for x, y in _WAYS]
        # Beside the leader reads better than before or behind them.
        for point in sorted(
            points, key=lambda it: (abs(it[1] - leader_at[1]), dist(it, leader_at))
        ):
            if not (scene.bounds.contains(point) and grid.walkable(point)):
                continue
            # It goes further only for a clear gain.
            if (hidden := _most_hidden(scene, follower, point, others)) > least - _WELL_CLEAR:
                continue
            route = grid.route(place, point)
            if route[-1] == point and length(route) <= _MAX_DETOUR * radius + 1:
                if hidden <= _WELL_CLEAR:
                    return point
                best, least = point, hidden
    return best


def _most_hidden(scene: LoadedScene, follower: Body, place: Point, others: Places) -> float:
    """The share of the follower that is covered, or of someone it covers if that is more."""
    own, own_hidden, other_hidden = _figure(scene, follower, place), 0.0, 0.0
    for other, at in others.items():
        box = _figure(scene, other, at)
        across = min(own.right, box.right) - max(own.left, box.left)
        down = min(own.bottom, box.bottom) - max(own.top, box.top)
        if across > 0 and down > 0:
            if (other.layer, at[1], other.order) >= (follower.layer, place[1], follower.order):
                own_hidden += across * down / own.area
            if (other.layer, at[1], other.order) <= (follower.layer, place[1], follower.order):
                other_hidden = max(other_hidden, across * down / box.area)
    return max(own_hidden, other_hidden)


def _figure(scene: LoadedScene, body: Body, at: Point) -> Box:
    (x, y), (width, height), scale = at, body.sheet.figure_size, scene.scale_of(body, at[1])
    return Box(x - width * scale / 2, y - height * scale, x + width * scale / 2, y)

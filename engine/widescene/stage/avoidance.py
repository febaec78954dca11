"""`Avoidance`: shows a walker stepping round those who stand in the way, where there is room.

It is an offset from the route, which stays as the world planned it. So no one is ever blocked or
delayed, and no trigger is entered or missed.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from math import dist, hypot

from ..model.loaded import LoadedTrigger
from ..space import Box, Point, add_points, length, lerp, smoothstep
from ..world import WorldQueries
from .sprites import AnimatedSprite

_WIDTH = 0.45  # of two figures' widths together: how far apart they pass side by side
_DEPTH = 0.45  # of that, where one passes before or behind the other
_MAX_SWAY = 0.8  # speed off the route, as a share of that along it
_SHARES_TRIED = 1, 0.6  # of the room that is wanted


@dataclass
class _Passing:
    """Someone whom the walker is stepping round."""

    at: Point
    way: Point  # the walker's, at the start
    aside: float  # the walker's distance from them in passing; positive is to the walker's right
    half_length: float  # of the ground that they take up, along the way
    reach: float  # how far before and after them the walker is off the route


class Avoidance:
    """One walker's offset from their route, and the people whom they are passing."""

    def __init__(self, walker: AnimatedSprite, queries: WorldQueries) -> None:
        self._walker, self._queries = walker, queries
        self.offset: Point = (0, 0)
        self._passing: dict[AnimatedSprite, _Passing] = {}

    @property
    def is_beside_someone(self) -> bool:
        """Whether a player who has been stopped should stay off the route."""
        walker = self._walker
        is_there = (
            it.at == each.at and self._queries.exists(it.body) for it, each in self._passing.items()
        )
        return any(is_there) and self._is_free(walker.at)

    def step(
        self, on_route: Point, moved: float, standing: Iterable[AnimatedSprite], *, goes_on: bool
    ) -> None:
        """`goes_on` is for a walk by keys, whose route is only the next few steps of it."""
        walker = self._walker
        near = [
            each
            for each in standing  # a rough test, which needs no pixels
            if dist(each.at, on_route) < 3 * _WIDTH * (walker.most_width + each.most_width)
            and each is not walker
        ]
        if not (near or self._passing) and self.offset == (0, 0):
            walker.sway = 0, 0
            return
        way, left = walker.way(), length([on_route, *walker.route])
        for other in (each for each in near if each not in self._passing):
            passing = self._meet(other, on_route, way, near)
            # One who stops at them, or short of them, has come to meet them.
            if passing and (
                goes_on or _along(other.at, on_route, way) + passing.half_length < left
            ):
                self._passing[other] = passing
        wanted, before = self._wanted(on_route, way), self.offset
        apart = dist(before, wanted)
        offset = lerp(before, wanted, min(1, _MAX_SWAY * moved / apart)) if apart else wanted
        if not goes_on and (size := hypot(*offset)) > left * _MAX_SWAY:  # so as to end on the goal
            share = max(left * _MAX_SWAY, hypot(*before) * left / ((left + moved) or 1)) / size
            offset = lerp((0, 0), offset, min(1, share))
        self.offset = self._on_free_ground(on_route, offset)
        if moved:
            walker.sway = (self.offset[0] - before[0]) / moved, (self.offset[1] - before[1]) / moved

    def _meet(
        self, other: AnimatedSprite, point: Point, way: Point, near: list[AnimatedSprite]
    ) -> _Passing | None:
        """How to pass someone, if they are close ahead and in the way."""
        (dx, dy), (radius_x, radius_y) = way, self._radii(other)
        half_length, half_width = (
            hypot(radius_x * dx, radius_y * dy),
            hypot(radius_x * dy, radius_y * dx),
        )
        along, across = _along(other.at, point, way), _along(other.at, point, (-dy, dx))
        reach = half_length + 2.5 * half_width
        is_in_way = half_length / 2 < along < reach and abs(across) < half_width
        if not (is_in_way and self._queries.exists(other.body)):
            return None
        # Go on along the side already taken, or else the nearer one, or else pass in front.
        leaning = _along(self.offset, (0, 0), (-dy, dx)) - across
        side = 1 if (leaning if abs(leaning) > half_width / 4 else dx or 1) > 0 else -1
        for share in _SHARES_TRIED:
            for aside in (side * share * half_width, -side * share * half_width):
                beside = other.at[0] - dy * aside, other.at[1] + dx * aside
                level = point[0] + dx * along, point[1] + dy * along
                is_taken = any(self._is_on(each, beside) for each in near if each is not other)
                if not is_taken and self._has_room(
                    level, beside, (dx * half_length, dy * half_length)
                ):
                    return _Passing(other.at, way, aside, half_length, reach)
        return _Passing(other.at, way, 0, half_length, reach)

    def _radii(self, other: AnimatedSprite) -> Point:
        """Of the ellipse round someone's feet that the walker keeps out of."""
        scene, y = self._queries.scene, other.at[1]
        bodies = self._walker.body, other.body
        radius = _WIDTH * sum(it.sheet.figure_size[0] * scene.scale_of(it, y) for it in bodies)
        return radius, radius * _DEPTH

    def _is_on(self, other: AnimatedSprite, point: Point) -> bool:
        (x, y), radius = other.at, self._radii(other)[0]
        is_within = hypot(point[0] - x, (point[1] - y) / _DEPTH) < radius / 2
        return is_within and self._queries.exists(other.body)

    def _has_room(self, level: Point, beside: Point, half: Point) -> bool:
        """Whether there is free ground all along someone, with no wall between it and the route."""
        ends = add_points(beside, half), (beside[0] - half[0], beside[1] - half[1])
        if not all(self._is_free(lerp(beside, end, share)) for end in ends for share in (0, 0.5)):
            return False
        grid = self._queries.grid(beside)
        return not grid.walkable(level) or grid.route(level, beside) == [level, beside]

    def _wanted(self, point: Point, way: Point) -> Point:
        """The largest offset that anyone calls for to each side, together."""
        to_left = to_right = 0.0
        right = -way[1], way[0]
        for other, each in list(self._passing.items()):
            along, across = _along(each.at, point, way), _along(each.at, point, right)
            has_turned_off = _along(each.way, (0, 0), way) < 0.6
            if has_turned_off or dist(each.at, point) > 2 * each.reach or along < -each.reach:
                del self._passing[other]
            elif each.aside:
                share = (each.reach - abs(along)) / (each.reach - each.half_length / 2)
                offset = (across + each.aside) * smoothstep(share)
                if each.aside > 0:
                    to_right = max(to_right, offset)
                else:
                    to_left = min(to_left, offset)
        return right[0] * (to_left + to_right), right[1] * (to_left + to_right)

    def _on_free_ground(self, point: Point, offset: Point) -> Point:
        """As much of an offset as leaves the walker on free ground."""
        if offset == (0, 0) or self._is_free(add_points(point, offset)):
            return offset
        free, blocked = 0.0, 1.0
        for _ in range(6):
            share = (free + blocked) / 2
            if self._is_free(add_points(point, lerp((0, 0), offset, share))):
                free = share
            else:
                blocked = share
        return lerp((0, 0), offset, free)

    def _is_free(self, point: Point) -> bool:
        """Walkable, and in no trigger that the route is not in, such as the edge of a pit."""
        queries, on_route = self._queries, self._walker.world_at
        if not (queries.scene.bounds.contains(point) and queries.grid(point).walkable(point)):
            return False
        triggers = queries.areas(LoadedTrigger, Box(*point, *point))
        return all(it.cells.walkable(on_route) for it in triggers if it.cells.walkable(point))


def _along(point: Point, origin: Point, way: Point) -> float:
    return (point[0] - origin[0]) * way[0] + (point[1] - origin[1]) * way[1]

"""The true shortest route: A* over the corners of blocked ground. All lengths are in cells.

A shortest route is a taut string, straight but for where it wraps round a corner. So the search
visits only corners, and from each it looks only into the wedge in which a string that wraps round
that corner can go on. Looking is done room by room: each door narrows the wedge, and each end of a
door that falls within it is a corner in sight.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from math import copysign, dist, inf
from typing import NamedTuple

from ..space import Point
from .rooms import DOWN, UP, Corner, Room

_SLACK = 1e-9  # widens a wedge, so that rounding cannot hide a corner that lies dead ahead


class Wedge(NamedTuple):
    """Sight lines that go up or down through a room.

    A line's *slope* is how far it moves in x for each cell that it goes up or down.
    """

    room: Room
    direction: int
    low: float
    high: float


class Outlook(NamedTuple):
    """What is worth looking at from a point."""

    rooms: list[Room]  # those that hold the point: all of each is in sight
    wedges: list[Wedge]
    level: list[Corner]  # corners due left or right, which no slope describes


def shortest_route(
    start: Point, start_rooms: list[Room], goal: Point, goal_rooms: list[Room]
) -> list[Point]:
    """The route between two points, given the rooms that hold them. They must be connected."""
    cost: dict[Corner, float] = {}
    came_from: dict[Corner, Corner | None] = {}
    frontier: list[tuple[float, int, float, Corner]] = []
    order = count()  # breaks ties, so that equal routes come out the same on every run

    corner: Corner | None = None
    here, walked, outlook = start, 0.0, _all_around(start, start_rooms)
    # The estimate is the straight line to the goal, so the first corner to see it is the best.
    while (in_sight := _look(here, outlook, goal, goal_rooms)) is not None:
        for seen in in_sight:
            there = (seen.x, seen.y)
            through_here = walked + dist(here, there)
            if _can_wrap(here, seen) and through_here < cost.get(seen, inf):
                cost[seen], came_from[seen] = through_here, corner
                estimate = through_here + dist(there, goal)
                heappush(frontier, (estimate, next(order), through_here, seen))
        while True:
            _, _, walked, corner = heappop(frontier)
            if walked == cost[corner]:  # else a shorter way to it has been found since
                break
        previous = came_from[corner]
        here = (corner.x, corner.y)
        outlook = _round(corner, (previous.x, previous.y) if previous else start)

    route = [goal]
    while corner:
        route.append((corner.x, corner.y))
        corner = came_from[corner]
    return [start, *reversed(route)]


def _can_wrap(origin: Point, corner: Corner) -> bool:
    """Whether a line to a corner grazes its block, rather than runs into it."""
    dx, dy = corner.x - origin[0], corner.y - origin[1]
    return dx * corner.block_x <= 0 or dy * corner.block_y <= 0


def _all_around(start: Point, rooms: list[Room]) -> Outlook:
    x, y = start
    outlook = Outlook(rooms, [], [])
    for room in rooms:
        for direction, edge in ((UP, room.top), (DOWN, room.bottom)):
            if y == edge:
                outlook.level.extend(each for each in room.corners(direction) if each.x != x)
            else:
                outlook.wedges.append(Wedge(room, direction, -inf, inf))
    return outlook


def _round(corner: Corner, origin: Point) -> Outlook:
    """Where a string from `origin` can go on: from straight ahead to along the block's side."""
    dx, dy = corner.x - origin[0], corner.y - origin[1]
    ahead = dx / abs(dy) if dy else copysign(inf, dx)
    if dy * corner.block_y > 0 or (dy == 0 and dx * corner.block_x < 0):
        direction, along_block = corner.block_y, 0.0  # it turns toward the upright side
    else:
        direction, along_block = -corner.block_y, corner.block_x * inf  # toward the level side
    low, high = min(ahead, along_block), max(ahead, along_block)

    outlook = Outlook([corner.above, corner.below], [], [])
    if low < inf and high > -inf:
        low, high = low - _SLACK * (1 + abs(low)), high + _SLACK * (1 + abs(high))
        outlook.wedges.append(Wedge(corner.room(direction), direction, low, high))
    if low == -inf or high == inf:
        way = 1 if high == inf else -1
        on_line = corner.above.corners(DOWN) + corner.below.corners(UP)
        outlook.level.extend(each for each in on_line if (each.x - corner.x) * way > 0)
    return outlook


def _look(
    origin: Point, outlook: Outlook, goal: Point, goal_rooms: list[Room]
) -> list[Corner] | None:
    """The corners in sight, or None if the goal itself is."""
    if any(room in goal_rooms for room in outlook.rooms):
        return None
    corners = list(outlook.level)
    for first in outlook.wedges:
        rise = (goal[1] - origin[1]) * first.direction
        for room, low, high in _sweep(origin, first, corners):
            if room in goal_rooms and rise > 0 and low <= (goal[0] - origin[0]) / rise <= high:
                return None
    return corners


def _sweep(
    origin: Point, wedge: Wedge, corners: list[Corner]
) -> Iterator[tuple[Room, float, float]]:
    """Yield each room that a wedge enters, with the slopes that do; add the corners it meets."""
    x, y = origin
    lit = [(wedge.room, wedge.low, wedge.high)]
    for room, low, high in lit:
        for door in room.doors(wedge.direction):
            rise = abs(door.y - y)
            left, right = (door.left - x) / rise, (door.right - x) / rise
            if left > high:
                break
            if right < low:
                continue
            if door.left_corner and left >= low:
                corners.append(door.left_corner)
            if door.right_corner and right <= high:
                corners.append(door.right_corner)
            lit.append((door.room, max(left, low), min(right, high)))
            yield lit[-1]

"""Chooses the search for a route, and spares it the awkward cases. All lengths are in cells."""

from ..space import Point, length
from .halls import Halls, Spot
from .rooms import Rooms
from .rough import rough_bends
from .search import Search

MOST_ISLANDS = 300
"""Ground with more is speckled, and a route on it is the shortest only if that is soon found."""

_PATIENCE = 100  # steps of the exact search, on speckled ground
_NUDGE = 2**-28  # too little to change which way round is shorter by anything that counts


def bends_between(rooms: Rooms, halls: Halls, start: Point, goal: Point) -> list[Point] | None:
    """Where the route bends. None unless both points are on the ground, with a way between."""
    regions = rooms.regions
    found = [
        _bends(halls, one, other)
        for one in _spots(rooms, start)
        for other in _spots(rooms, goal)
        if regions[one[1]] == regions[other[1]]
    ]
    if len(found) > 1:
        return min(found, key=lambda bends: length([start, *bends, goal]))
    return found[0] if found else None


def _bends(halls: Halls, start: Spot, goal: Spot) -> list[Point]:
    if start[1] == goal[1]:
        return []
    search = Search(halls, start, goal)
    bends = search.bends(_PATIENCE) if halls.islands > MOST_ISLANDS else search.bends()
    return rough_bends(halls, start, goal) if bends is None else bends


def _spots(rooms: Rooms, point: Point) -> list[Spot]:
    """A point, moved just inside its room, since no slope leads along a room's top or bottom.

    Where two blocks touch diagonally, it may be taken for a point on either side.
    """
    x, y = point
    found: list[Spot] = []
    for inside in (point,) if y % 1 else ((x, y - _NUDGE), (x, y + _NUDGE)):
        for room in rooms.at(inside):
            found.append((inside, room))
    if len(found) == 2:
        upper, lower = (rooms.edges[:, room] for _, room in found)
        if upper[0] != lower[2] and upper[2] != lower[0]:
            return found[:1]
    return found

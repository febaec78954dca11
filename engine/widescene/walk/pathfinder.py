"""`Pathfinder`: picks the search for a route, and spares it awkward cases. Lengths are in cells."""

from collections.abc import Sequence
from functools import cached_property
from math import floor

import numpy as np

from ..space import Point, length
from .any_angle import AnyAngleSearch
from .corridors import CorridorPoint, Corridors
from .funnel import rough_bends
from .mask import Cells
from .rectangles import NONE, RectMesh, listed

MOST_ISLANDS = 300
"""Ground with more is speckled, and a route on it is the shortest only if that is soon found."""

_PATIENCE = 60  # steps of the exact search on speckled ground
_GUIDE_PATIENCE = 500  # and on the same ground swept of its specks
_SPECK = 9  # the most cells in a block that is swept away
_MISLED = 1.05  # a route this many times as long as the line through its landmarks is in doubt
_NUDGE = 2**-28  # far less than the length of a route is ever known to


class Pathfinder:
    """It learns nothing from a route, so a query has the same answer whatever came before."""

    def __init__(self, cells: Cells, rooms: RectMesh) -> None:
        self._cells, self._rooms, self._halls = cells, rooms, Corridors(rooms)
        self._regions: Sequence[int] = listed(rooms.regions)

    def bends(self, start: Point, goal: Point) -> list[Point] | None:
        """Where a route bends. None unless both points are on the ground, with a way between."""
        best = None
        for one in self._spots(start):
            for other in self._spots(goal):
                if self._regions[one[1]] == self._regions[other[1]]:
                    bends = self._bends(one, other)
                    if best is None or length([start, *bends, goal]) < length([start, *best, goal]):
                        best = bends
        return best

    def _bends(self, start: CorridorPoint, goal: CorridorPoint) -> list[Point]:
        halls = self._halls
        if halls.in_sight(start, goal):
            return []
        search = AnyAngleSearch(halls, start, goal)
        bends = search.bends(_PATIENCE) if halls.islands > MOST_ISLANDS else search.bends()
        return self._rough(start, goal) if bends is None else bends

    def _rough(self, start: CorridorPoint, goal: CorridorPoint) -> list[Point]:
        stops = [start, *self._landmarks(start, goal), goal]
        led = [start[0], *rough_bends(self._halls, stops), goal[0]]
        if len(stops) == 2 or length(led) < _MISLED * length([point for point, _ in stops]):
            return led[1:-1]
        # Specks that crowd together can close the way that the landmarks show.
        unled = [start[0], *rough_bends(self._halls, [start, goal]), goal[0]]
        return min(led, unled, key=length)[1:-1]

    def _landmarks(self, start: CorridorPoint, goal: CorridorPoint) -> list[CorridorPoint]:
        """Where the route would bend but for the specks. These lead it round the big blocks."""
        swept = self._swept
        one, other = (swept._spots(point)[0] for point, _ in (start, goal))
        if swept._halls.in_sight(one, other):
            return []
        bends = AnyAngleSearch(swept._halls, one, other).bends(_GUIDE_PATIENCE) or []
        spots = [spot for bend in bends for spot in self._spots(bend)]
        return [spot for spot in spots if self._regions[spot[1]] == self._regions[start[1]]]

    @cached_property
    def _swept(self) -> "Pathfinder":
        blocks = RectMesh(~self._cells)
        left, top, right, bottom = blocks.edges
        sizes = np.bincount(blocks.regions, (right - left) * (bottom - top))[blocks.regions]
        cells = self._cells | blocks.painted(np.flatnonzero(sizes <= _SPECK))
        return Pathfinder(cells, RectMesh(cells))

    def _spots(self, point: Point) -> list[CorridorPoint]:
        """A point, moved just inside its room, since no slope leads along a room's top or bottom.

        Where two blocks touch diagonally, it may be taken for a point on either side.
        """
        x, y = point
        row = floor(y)
        room = self._rooms.in_row(x, row)
        found = [] if room == NONE else [((x, y + _NUDGE) if y == row else point, room)]
        if y == row and (over := self._rooms.in_row(x, row - 1)) != NONE:
            left, _, right, _ = self._rooms.edges
            if room == NONE or left[room] == right[over] or right[room] == left[over]:
                found.append(((x, y - _NUDGE), over))
        return found

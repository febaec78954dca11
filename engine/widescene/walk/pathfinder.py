"""`Pathfinder`: picks the search for a route, and spares it awkward cases. Lengths are in cells."""

from collections.abc import Sequence
from functools import cached_property
from math import floor

import numpy as np

from ..space import Point, length
from .any_angle import AnyAngleSearch
from .corridors import CorridorPoint, Corridors
from .funnel import approximate_bends
from .mask import Cells
from .rectangles import NONE, RectMesh, fast_sequence

MAX_ISLANDS = 300
"""Ground with more is speckled, and a route on it is the shortest only if that is soon found."""

_EXACT_STEPS = 60  # steps of the exact search on speckled ground
_WAYPOINT_STEPS = 500  # and on the same ground swept of its specks
_SPECK_CELLS = 9  # the most cells in a block that is swept away
_MAX_DETOUR = 1.05  # a route this many times as long as the line through its landmarks is in doubt
_NUDGE = 2**-28  # far less than the length of a route is ever known to


class Pathfinder:
    """It learns nothing from a route, so a query has the same answer whatever came before."""

    def __init__(self, cells: Cells, mesh: RectMesh) -> None:
        self._cells, self._mesh, self.corridors = cells, mesh, Corridors(mesh)
        self._regions: Sequence[int] = fast_sequence(mesh.regions)

    def bends(self, start: Point, goal: Point) -> list[Point] | None:
        """Where a route bends. None unless both points are on the ground, with a way between."""
        best = None
        for one in self.locate(start):
            for other in self.locate(goal):
                if self._regions[one[1]] == self._regions[other[1]]:
                    bends = self._search(one, other)
                    if best is None or length([start, *bends, goal]) < length([start, *best, goal]):
                        best = bends
        return best

    def _search(self, start: CorridorPoint, goal: CorridorPoint) -> list[Point]:
        corridors = self.corridors
        if corridors.line_of_sight(start, goal):
            return []
        search = AnyAngleSearch(corridors, start, goal)
        bends = search.bends(_EXACT_STEPS) if corridors.islands > MAX_ISLANDS else search.bends()
        return self._approximate(start, goal) if bends is None else bends

    def _approximate(self, start: CorridorPoint, goal: CorridorPoint) -> list[Point]:
        waypoints = [start, *self._waypoints(start, goal), goal]
        guided = [start[0], *approximate_bends(self.corridors, waypoints), goal[0]]
        if len(waypoints) == 2 or length(guided) < _MAX_DETOUR * length(
            [point for point, _ in waypoints]
        ):
            return guided[1:-1]
        # Specks that crowd together can close the way that the landmarks show.
        direct = [start[0], *approximate_bends(self.corridors, [start, goal]), goal[0]]
        return min(guided, direct, key=length)[1:-1]

    def _waypoints(self, start: CorridorPoint, goal: CorridorPoint) -> list[CorridorPoint]:
        """Where the route would bend but for the specks. These lead it round the big blocks."""
        despeckled = self._despeckled
        one, other = (despeckled.locate(point)[0] for point, _ in (start, goal))
        if despeckled.corridors.line_of_sight(one, other):
            return []
        bends = AnyAngleSearch(despeckled.corridors, one, other).bends(_WAYPOINT_STEPS) or []
        located = [each for bend in bends for each in self.locate(bend)]
        return [each for each in located if self._regions[each[1]] == self._regions[start[1]]]

    @cached_property
    def _despeckled(self) -> "Pathfinder":
        blocks = RectMesh(~self._cells)
        left, top, right, bottom = blocks.edges
        sizes = np.bincount(blocks.regions, (right - left) * (bottom - top))[blocks.regions]
        cells = self._cells | blocks.painted(np.flatnonzero(sizes <= _SPECK_CELLS))
        return Pathfinder(cells, RectMesh(cells))

    def locate(self, point: Point) -> list[CorridorPoint]:
        """A point, moved just inside its room, since no slope leads along a room's top or bottom.

        Where two blocks touch diagonally, it may be taken for a point on either side.
        """
        x, y = point
        row = floor(y)
        rect = self._mesh.in_row(x, row)
        found = [] if rect == NONE else [((x, y + _NUDGE) if y == row else point, rect)]
        if y == row and (above := self._mesh.in_row(x, row - 1)) != NONE:
            left, _, right, _ = self._mesh.edges
            if rect == NONE or left[rect] == right[above] or right[rect] == left[above]:
                found.append(((x, y - _NUDGE), above))
        return found

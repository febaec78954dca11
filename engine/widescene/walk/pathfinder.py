"""`Pathfinder`: answers a route query by choosing and running a search. Lengths are in cells.

1. If the goal is in line of sight, the route is straight.
2. Otherwise `any_angle` searches for the shortest route. On most ground that is the end of it.
3. On ground with over `MAX_ISLANDS` islands, that search gets only a few steps. If they run out,
   it is run on a copy of the ground with the smallest obstacles removed. The bends found there are
   the waypoints for an approximate route over the real ground, from `funnel`.
"""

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
"""With more islands than this, the exact search has a step limit and routes may be approximate."""

_EXACT_STEPS = 60  # that step limit
_WAYPOINT_STEPS = 500  # the step limit on the despeckled copy of the ground
_SPECK_CELLS = 9  # despeckling removes obstacles of up to this many cells
_MAX_DETOUR = 1.05  # a route this much longer than its waypoints' polyline is retried without them
_NUDGE = 2**-28  # moves a point off a grid line, by too little to affect a route's length


class Pathfinder:
    """Keeps no state between queries, so the same query always gives the same route."""

    def __init__(self, cells: Cells, mesh: RectMesh) -> None:
        self._cells, self._mesh, self.corridors = cells, mesh, Corridors(mesh)
        self._regions: Sequence[int] = fast_sequence(mesh.regions)

    def bends(self, start: Point, goal: Point) -> list[Point] | None:
        """The points where a route bends. None if an end is blocked, or no route joins them."""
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
        polyline = [point for point, _ in waypoints]
        if len(waypoints) == 2 or length(guided) < _MAX_DETOUR * length(polyline):
            return guided[1:-1]
        # A cluster of small obstacles can block the way that the waypoints suggest.
        direct = [start[0], *approximate_bends(self.corridors, [start, goal]), goal[0]]
        return min(guided, direct, key=length)[1:-1]

    def _waypoints(self, start: CorridorPoint, goal: CorridorPoint) -> list[CorridorPoint]:
        """The bends of the route on the despeckled ground, which lead round the large obstacles."""
        despeckled = self._despeckled
        one, other = (despeckled.locate(point)[0] for point, _ in (start, goal))
        if despeckled.corridors.line_of_sight(one, other):
            return []
        bends = AnyAngleSearch(despeckled.corridors, one, other).bends(_WAYPOINT_STEPS) or []
        located = [each for bend in bends for each in self.locate(bend)]
        return [each for each in located if self._regions[each[1]] == self._regions[start[1]]]

    @cached_property
    def _despeckled(self) -> "Pathfinder":
        """A pathfinder for the same ground without its smallest obstacles."""
        obstacles = RectMesh(~self._cells)
        left, top, right, bottom = obstacles.edges
        sizes = np.bincount(obstacles.regions, (right - left) * (bottom - top))[obstacles.regions]
        cells = self._cells | obstacles.to_cells(np.flatnonzero(sizes <= _SPECK_CELLS))
        return Pathfinder(cells, RectMesh(cells))

    def locate(self, point: Point) -> list[CorridorPoint]:
        """Find a point's rectangle. The list is empty if the point is not on walkable ground.

        A point on a horizontal grid line is nudged off it, because the searches divide by vertical
        distances. Where two blocked cells touch diagonally, the point belongs to the ground on both
        sides, and there are two results.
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

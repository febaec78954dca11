"""`Pathfinder`: answers a route query with a bounded amount of work. Lengths are in cells.

A route is the shortest where that is cheap to find, and otherwise within `MAX_DETOUR` of it. It
comes from the first of these that succeeds:

1. *Exact.* The `any_angle` search, with a limit on its steps. Ordinary ground needs no more.
2. *By waypoints.* Among many small obstacles, that search weighs every way between them, and they
   hardly differ. So it is run on a *despeckled* copy of the ground, without them, and `waypoints`
   joins up the bends found there. No route can be shorter than the one on the copy, so the result
   is kept only if it is within `MAX_DETOUR` of that.
3. *By the lattice.* Where obstacles are so dense that they lengthen every route, `lattice` finds a
   nearly shortest path, at a cost that follows area and not obstacles. The exact search then pulls
   it taut, on a copy of the ground that has only the rectangles along that path.

Limits are counted in steps and never in time, so that routes are repeatable.
"""

from collections.abc import Sequence
from functools import cached_property
from math import floor, inf

import numpy as np

from ..space import Point, length
from .any_angle import AnyAngleSearch
from .corridors import CorridorPoint, Corridors
from .lattice import CellPoint, Lattice
from .mask import Cells
from .obstacles import Obstacles
from .rectangles import NONE, RectMesh, fast_sequence
from .waypoints import join_waypoints

MAX_DETOUR = 1.02
"""How many times as long as the shortest a route may be, where the exact search runs out."""

# The limit on the exact search is in proportion to what the lattice would cost instead. Islands
# lower it, as they make the search less likely to finish in any number of steps.
_MIN_STEPS = 60
_BASE_STEPS, _STEPS_PER_CELL = 1000, 1 / 8  # on ground with no islands
_HALVING_ISLANDS = 150
_STEPS_PER_DETOUR = 8  # more for each cell of known detour, as a winding path slows the lattice
_MAX_FIRST_STEPS = 10_000  # before waypoints get their turn

_MAX_ISLANDS_LEFT = 3 / 4  # despeckled ground is searched only if it has under this share of them
# The limit on joining up waypoints: for each cell of the route, and more for each of the ground.
_WAYPOINT_STEPS, _WAYPOINT_STEPS_PER_CELL = 2, 1 / 100

# On small and dense ground, waypoints often fail, and a try costs nearly as much as the lattice.
_SMALL_GROUND = 100_000  # cells
_DENSE = 8  # fewer cells than this to a corridor

# The lattice joins corners of the ends' cells, which can mislead it by about a cell. So the ground
# round each end is searched too, and a route short enough for that to matter is searched in full.
_END_MARGIN = 3
_SHORT_ROUTE = 40

_NUDGE = 2**-28  # moves a point off a grid line, by too little to affect a route's length


class Pathfinder:
    """Keeps no state between queries, so the same query always gives the same route."""

    def __init__(self, cells: Cells, mesh: RectMesh) -> None:
        self._cells, self._mesh, self._corridors = cells, mesh, Corridors(mesh)
        self._regions: Sequence[int] = fast_sequence(mesh.regions)
        crowding = 1 + self._corridors.islands / _HALVING_ISLANDS
        steps = (_BASE_STEPS + cells.size * _STEPS_PER_CELL) / crowding
        self.max_steps = _MIN_STEPS + steps
        # Before waypoints are tried, islands count twice, since they favour that method.
        self._first_steps = _MIN_STEPS + min(steps / crowding, _MAX_FIRST_STEPS)

    def bends(self, start: Point, goal: Point) -> list[Point] | None:
        """The points where a route bends. None if an end is blocked, or no route joins them."""
        best = None
        for one in self._locate(start):
            for other in self._locate(goal):
                if self._regions[one[1]] == self._regions[other[1]]:
                    bends = self._search(one, other)
                    if best is None or length([start, *bends, goal]) < length([start, *best, goal]):
                        best = bends
        return best

    def _search(self, start: CorridorPoint, goal: CorridorPoint) -> list[Point]:
        if self._corridors.line_of_sight(start, goal):
            return []
        exact = AnyAngleSearch(self._corridors, start, goal)
        bends = exact.bends(self._first_steps, _STEPS_PER_DETOUR)
        if bends is None and not self._is_small_and_dense:
            bends = self._by_waypoints(start, goal)
            if bends is None:  # the exact search goes on from where it stopped
                bends = exact.bends(self.max_steps, _STEPS_PER_DETOUR)
        return self._by_lattice(start, goal) if bends is None else bends

    def exact_bends(self, start: Point, goal: Point, max_steps: float = inf) -> list[Point] | None:
        """The exact search alone, between connected points that another pathfinder has located."""
        one, other = self._locate(start)[0], self._locate(goal)[0]
        if self._corridors.line_of_sight(one, other):
            return []
        return AnyAngleSearch(self._corridors, one, other).bends(max_steps)

    def _by_waypoints(self, start: CorridorPoint, goal: CorridorPoint) -> list[Point] | None:
        """None if the steps run out, or the route may be more than `MAX_DETOUR` too long."""
        if (despeckled := self._despeckled) is None:
            return None
        corners = despeckled.exact_bends(start[0], goal[0], despeckled.max_steps)
        if corners is None:
            return None

        def locate(point: Point) -> CorridorPoint | None:
            found = self._locate(point)  # two results mean that blocked cells touch diagonally
            is_reached = len(found) == 1 and self._regions[found[0][1]] == self._regions[start[1]]
            return found[0] if is_reached else None

        waypoints = [start[0], *corners, goal[0]]
        steps = _WAYPOINT_STEPS * length(waypoints) + _WAYPOINT_STEPS_PER_CELL * self._cells.size
        return join_waypoints(self._corridors, locate, waypoints, MAX_DETOUR, _MIN_STEPS + steps)

    def _by_lattice(self, start: CorridorPoint, goal: CorridorPoint) -> list[Point]:
        path = self._lattice.path(self._in_cell(start), self._in_cell(goal))
        # Add the middle of each move, since the ends of a tall one do not touch its middle row.
        middles = (path[:, 1:] + path[:, :-1]) // 2
        square = np.indices((2 * _END_MARGIN + 1,) * 2).reshape(2, -1) - _END_MARGIN
        xs, ys = np.hstack([path, middles, path[:, :1] + square, path[:, -1:] + square])
        cells = self._mesh.to_cells(self._mesh.touching(xs, ys))
        bends = Pathfinder(cells, RectMesh(cells)).exact_bends(start[0], goal[0]) or []
        if length([start[0], *bends, goal[0]]) < _SHORT_ROUTE:
            return self.exact_bends(start[0], goal[0]) or []
        return bends

    @property
    def _is_small_and_dense(self) -> bool:
        return self._cells.size < min(_SMALL_GROUND, _DENSE * self._corridors.count)

    @cached_property
    def _despeckled(self) -> "Pathfinder | None":
        """A pathfinder for the same ground without its small obstacles. None if no simpler."""
        obstacles = Obstacles(self._cells)
        cells = obstacles.ground_without(obstacles.small_size)
        despeckled = Pathfinder(cells, RectMesh(cells))
        is_simpler = despeckled._corridors.islands < _MAX_ISLANDS_LEFT * self._corridors.islands
        return despeckled if is_simpler else None

    @cached_property
    def _lattice(self) -> Lattice:
        return Lattice(self._cells)

    def _in_cell(self, point: CorridorPoint) -> CellPoint:
        (x, y), rect = point
        _, _, right, _ = self._mesh.edges[:, rect]
        return (x, y), (min(floor(x), int(right) - 1), floor(y))

    def _locate(self, point: Point) -> list[CorridorPoint]:
        """Find a point's rectangle. The list is empty if the point is not on walkable ground.

        A point on a horizontal grid line is nudged off it, because the search divides by vertical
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

"""`WalkGrid`: walkable ground and routes over it, in scene pixels.

A shape covers a cell if it contains the cell's centre.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise, product
from math import ceil, dist, floor, isfinite
from os import PathLike
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ..space import Box, Point, Shape, Size, lerp
from .mask import Cells, read_mask, write_mask
from .pathfinder import Pathfinder
from .rectangles import RectMesh

RepeatedShape = tuple[Shape, NDArray[np.floating]]
"""A shape and the offsets of its copies, such as a tile's collision shape wherever it is used."""

_BATCH_CELLS = 1_000_000  # rasterised at a time, to bound memory use

_ON_LINE = 1e-8  # cells; a point this near a grid line is snapped to it, to undo rounding errors
_CLEARANCE = 1e-6  # cells; invisible, but enough to put a point on one side of a corner
_COLLINEAR = 1e-10  # square cells; three points with a smaller cross product are in line


def rasterize(cells: Cells, shape: Shape, offsets: NDArray[np.floating], cell: float) -> None:
    """Set the cells under each copy of a shape. `offsets` are in cells, from the grid's corner."""
    height, width = cells.shape
    corner = np.floor(np.divide(shape.box[:2], cell) + offsets).clip(0).astype(int)
    across, down = (
        min(ceil(side / cell) + 1, limit)
        for side, limit in zip(shape.box.size, (width, height), strict=True)
    )
    # Small shapes are done many copies at a time, and a large one a band of rows at a time.
    batch, band = max(1, _BATCH_CELLS // (across * down)), max(1, _BATCH_CELLS // across)
    for start, top in product(range(0, len(offsets), batch), range(0, down, band)):
        first, moved = (each[start : start + batch, :, None, None] for each in (corner, offsets))
        columns = first[:, 0] + np.arange(across)
        rows = first[:, 1] + np.arange(top, min(down, top + band))[:, None]
        inside = shape.contains(
            (columns + 0.5 - moved[:, 0]) * cell, (rows + 0.5 - moved[:, 1]) * cell
        )
        inside = inside & (columns < width) & (rows < height)
        rows, columns = np.broadcast_arrays(rows, columns)
        cells[rows[inside], columns[inside]] = True


class WalkGrid:
    """Square cells, each walkable or blocked. The edge of a walkable cell is walkable.

    A grid never changes.
    """

    def __init__(self, cells: Cells, cell: float = 10, origin: Point = (0, 0)) -> None:
        """`origin` is the first cell's top left, in scene pixels."""
        self.cells = np.array(cells, dtype=bool)
        self.cells.flags.writeable = False
        self.cell, self.origin = cell, origin

    @classmethod
    def load(cls, path: str | PathLike[str], cell: float = 10) -> Self:
        """Read a `.walk` file."""
        return cls(read_mask(Path(path)), cell)

    @classmethod
    def from_shapes(
        cls,
        areas: Iterable[Shape | RepeatedShape],
        size: Size,
        cell: float = 10,
        origin: Point = (0, 0),
    ) -> Self:
        """A grid of `size` cells, walkable where an area holds the cell's centre."""
        cells = np.zeros(size[::-1], bool)
        for area in areas:
            shape, offsets = (area, np.zeros((1, 2))) if isinstance(area, Shape) else area
            rasterize(cells, shape, (offsets - origin) / cell, cell)
        return cls(cells, cell, origin)

    def save(self, path: str | PathLike[str]) -> None:
        """Write a `.walk` file."""
        write_mask(Path(path), self.cells)

    @property
    def size(self) -> Size:
        """Width and height, in cells."""
        return self.cells.shape[1], self.cells.shape[0]

    def without(self, areas: Iterable[Shape | RepeatedShape]) -> Self:
        """This ground, less the cells that the areas cover."""
        return self.with_cells(self.cells & ~self.covered_by(areas))

    def covered_by(self, areas: Iterable[Shape | RepeatedShape]) -> Cells:
        """Which of its cells the areas cover, whether or not those are walkable."""
        return self.from_shapes(areas, self.size, self.cell, self.origin).cells

    def with_cells(self, cells: Cells) -> Self:
        return type(self)(cells, self.cell, self.origin)

    def repeated(self, columns: range, rows: range) -> Self:
        """These columns and rows of the endless ground made by tiling this grid."""
        cells = self.cells.take(rows, axis=0, mode="wrap").take(columns, axis=1, mode="wrap")
        return type(self)(cells, self.cell, self._to_pixels((columns.start, rows.start)))

    def cells_under(self, area: Shape) -> Self:
        """The cells that an area covers, as a small grid that lines up with this one."""
        left, top = self._to_cells((area.box.left, area.box.top))
        right, bottom = self._to_cells((area.box.right, area.box.bottom))
        size = ceil(right) - floor(left), ceil(bottom) - floor(top)
        return self.from_shapes([area], size, self.cell, self._to_pixels((floor(left), floor(top))))

    @property
    def box(self) -> Box:
        return Box(*self.origin, *self._to_pixels(self.size))

    def region(self, point: Point) -> Self:
        """A grid of only the ground that is connected to a point."""
        mesh = self._mesh
        return self.with_cells(mesh.to_cells(mesh.reachable(mesh.at(self._to_cells(point)))))

    def walkable(self, point: Point) -> bool:
        """Whether a point, in scene pixels, is on the ground."""
        x, y = self._to_cells(point)
        rows = slice(max(0, ceil(y) - 1), max(0, floor(y) + 1))
        columns = slice(max(0, ceil(x) - 1), max(0, floor(x) + 1))
        return bool(self.cells[rows, columns].any())

    def connected(self, one: Point, other: Point) -> bool:
        """Whether both points are walkable, and connected."""
        mesh = self._mesh
        first, second = (
            {mesh.regions[rect] for rect in mesh.at(self._to_cells(each))} for each in (one, other)
        )
        return not first.isdisjoint(second)

    def nearest(self, target: Point | Box) -> Point | None:
        """The walkable point nearest to a point or box, or None if nothing is walkable."""
        if not self._mesh:
            return None
        if not isinstance(target, Box) and self.walkable(target):
            return target
        corners = target.corners if isinstance(target, Box) else [target]
        return self._to_pixels(self._mesh.nearest(Box.bounding(map(self._to_cells, corners))))

    def nearest_centre(self, point: Point) -> Point | None:
        """The nearest centre of a walkable cell, if any. Ties go to the first in reading order."""
        if not self._mesh:
            return None
        (x, y), (left, top, right, bottom) = self._to_cells(point), self._mesh.edges
        xs = np.clip(ceil(x) - 1, left, right - 1) + 0.5
        ys = np.clip(ceil(y) - 1, top, bottom - 1) + 0.5
        best = np.lexsort([xs, ys, (xs - x) ** 2 + (ys - y) ** 2])[0]
        return self._to_pixels((xs[best], ys[best]))

    def route(self, start: Point, goal: Point) -> list[Point]:
        """The shortest way from `start` to `goal`, both included, at any angle.

        Among very many obstacles it may be up to 2% longer than the shortest.

        An unreachable goal gives the route to the nearest reachable ground. A start that is off
        the ground first steps straight onto it.
        """
        start, goal = (float(start[0]), float(start[1])), (float(goal[0]), float(goal[1]))
        origin, target = self._to_cells(start), self._to_cells(goal)
        bends = self._pathfinder.bends(origin, target)
        if bends:
            return self._without_collinear([start, *map(self._to_pixels, bends), goal])
        if bends is not None:
            return [start, goal]

        # There is no route: the start is off the ground, or the goal is unreachable.
        start_rects = self._mesh.at(origin)
        if not start_rects:
            on_ground = self.nearest(start)
            if on_ground is None:
                return [start, start]
            return self._without_collinear([start, *self.route(on_ground, goal)])
        end = self._mesh.nearest(Box(*target, *target), self._mesh.reachable(start_rects))
        bends = self._pathfinder.bends(origin, end) or []
        return self.stop_short(
            self._without_collinear([start, *map(self._to_pixels, [*bends, end])])
        )

    def stop_short(self, route: list[Point]) -> list[Point]:
        """Shorten a route very slightly if it ends where two blocked cells touch diagonally.

        That point belongs to the ground on both sides, so an actor left exactly on it could then
        walk on through the gap.
        """
        *before, last, end = route
        x, y = self._to_cells(end)
        if last == end or x % 1 or y % 1 or x < 1 or y < 1:
            return route
        around = self.cells[int(y) - 1 : int(y) + 1, int(x) - 1 : int(x) + 1].tolist()
        if around not in ([[True, False], [False, True]], [[False, True], [True, False]]):
            return route
        return [*before, last, lerp(end, last, min(1, _CLEARANCE * self.cell / dist(end, last)))]

    def first_entry(self, route: Sequence[Point]) -> float | None:
        """The distance along a route at which it first enters this ground from outside, or None."""
        slack = _ON_LINE / 10
        low, high = self._mesh.edges[:2] - slack, self._mesh.edges[2:] + slack
        spans: list[tuple[float, float]] = []  # the stretches of the route that lie in a rectangle
        travelled = 0.0
        for a, b in pairwise(route):
            origin = np.subtract(a, self.origin)[:, None] / self.cell
            heading = np.subtract(b, a)[:, None] / self.cell
            with np.errstate(all="ignore"):  # the slab test; an axis-aligned leg divides by zero
                meets = np.sort([(low - origin) / heading, (high - origin) / heading], axis=0)
            enter, leave = np.maximum(meets[0].max(0), 0), np.minimum(meets[1].min(0), 1)
            stretches = travelled + dist(a, b) * np.array([enter, leave])[:, enter <= leave]
            spans += map(tuple, stretches.T.tolist())
            travelled += dist(a, b)
        inside_until = 0.0
        for enter_at, leave_at in sorted(spans):
            if enter_at > inside_until + _CLEARANCE * self.cell:
                return enter_at
            inside_until = max(inside_until, leave_at)
        return None

    @cached_property
    def _mesh(self) -> RectMesh:
        return RectMesh(self.cells)

    @cached_property
    def _pathfinder(self) -> Pathfinder:
        return Pathfinder(self.cells, self._mesh)

    def _without_collinear(self, route: list[Point]) -> list[Point]:
        """The route without the points that lie in line with their neighbours."""
        kept, slack = [route[0]], _COLLINEAR * self.cell * self.cell
        for index in range(1, len(route) - 1):
            (last_x, last_y), (x, y), (next_x, next_y) = kept[-1], route[index], route[index + 1]
            if abs((x - last_x) * (next_y - y) - (y - last_y) * (next_x - x)) > slack:
                kept.append((x, y))
        return [*kept, route[-1]]

    def _to_cells(self, point: Point) -> Point:
        x, y = (point[0] - self.origin[0]) / self.cell, (point[1] - self.origin[1]) / self.cell
        if not (isfinite(x) and isfinite(y)):
            raise ValueError(f"{point} is not a place")
        return _snap_to_grid_line(x), _snap_to_grid_line(y)

    def _to_pixels(self, point: Point) -> Point:
        left, top = self.origin
        return float(left + point[0] * self.cell), float(top + point[1] * self.cell)


def _snap_to_grid_line(value: float) -> float:
    return value if _ON_LINE <= value % 1 <= 1 - _ON_LINE else float(round(value))

"""Moves ground onto other cells, so that it stays where it is in the scene and no wall opens."""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ..space import Box, Point, Size
from .grid import WalkGrid
from .mask import Cells
from .rooms import Numbers

Edges = NDArray[np.float64]
"""The lines between cells along one axis, both ends included, in scene pixels."""

_ROUNDING = 1e-6  # scene pixels


class Geometry(NamedTuple):
    """Where a grid's cells lie in the scene. A `.walk` file records only the `size`."""

    origin: Point
    cell: float
    size: Size  # cells

    @classmethod
    def of(cls, grid: WalkGrid) -> Self:
        return cls(grid.origin, grid.cell, grid.size)

    @property
    def box(self) -> Box:
        (left, top), (columns, rows) = self.origin, self.size
        return Box(left, top, left + columns * self.cell, top + rows * self.cell)

    def edges(self, axis: int) -> Edges:
        return self.origin[axis] + np.arange(self.size[axis] + 1, dtype=float) * self.cell

    def grid(self, cells: Cells) -> WalkGrid:
        return WalkGrid(cells, self.cell, self.origin)


def resample(source: WalkGrid, target: Geometry) -> WalkGrid:
    """The same ground on other cells. What lies outside the source is blocked."""
    geometry = Geometry.of(source)
    return target.grid(resample_cells(source.cells, geometry.edges(0), geometry.edges(1), target))


def resample_cells(cells: Cells, xs: Edges, ys: Edges, target: Geometry) -> Cells:
    """`resample`, for source cells that may differ in width and height.

    Each new cell takes the value at its centre. Then, wherever the line between the centres of two
    walkable neighbours crosses blocked ground, one of the two is blocked. So every route over the
    result is also possible in the source, and an ordinary edge moves by half a cell at most.
    """
    across, down = target.edges(0), target.edges(1)
    columns, rows = under_centres(xs, across), under_centres(ys, down)
    inside = (rows >= 0)[:, None] & (columns >= 0)
    result: Cells = cells[np.ix_(rows, columns)] & inside
    _close_walls(result, cells[rows], columns, _containing(xs, across[1:-1]))
    _close_walls(result.T, cells.T[columns], rows, _containing(ys, down[1:-1]))
    return result


def under_centres(source: Edges, target: Edges) -> Numbers:
    """The index of the source cell under each target cell's centre, or -1 if there is none."""
    centres = (target[:-1] + target[1:]) / 2
    if target[-2] < source[-1] - _ROUNDING:  # the last cell may overhang the end of the scene
        centres[-1] = min(centres[-1], source[-1] - 2 * _ROUNDING)
    return _containing(source, centres)


def _containing(edges: Edges, points: Edges) -> Numbers:
    index = np.searchsorted(edges, points + _ROUNDING, "right") - 1
    return np.where(index < len(edges) - 1, index, -1)


def _close_walls(result: Cells, lines: Cells, centres: Numbers, borders: Numbers) -> None:
    """Of two neighbours in a row with a wall between them, block the one that holds more of it."""
    blocked_before = np.zeros((len(lines), lines.shape[1] + 1), np.int32)
    np.cumsum(~lines, axis=1, out=blocked_before[:, 1:])
    in_left = blocked_before[:, borders] - blocked_before[:, centres[:-1]]
    in_right = blocked_before[:, centres[1:]] - blocked_before[:, borders]
    walled = result[:, :-1] & result[:, 1:] & (in_left + in_right > 0)
    result[:, :-1] &= ~(walled & (in_left > in_right))
    result[:, 1:] &= ~(walled & (in_left <= in_right))

"""The cells that each of the painter's tools covers."""

from math import ceil, floor

import numpy as np

from ..space import Point
from ..walk import WalkGrid
from ..walk.mask import Cells


def swept(grid: WalkGrid, start: Point, end: Point, size: int) -> Cells:
    """A round brush `size` cells across, swept along a line however long."""
    a, b = (
        np.floor(np.subtract(each, grid.origin) / grid.cell + (size + 1) % 2 / 2) + size % 2 / 2
        for each in (start, end)
    )
    # Any less, and a thin slanting stroke would join only at corners, where no one can pass.
    radius = max(size / 2, 0.75) if (a != b).all() else size / 2
    low, high = np.minimum(a, b) - radius, np.maximum(a, b) + radius
    columns, rows = (
        np.arange(max(0, floor(low[i])), min(grid.size[i], ceil(high[i]))) for i in (0, 1)
    )
    x, y, (dx, dy) = columns + 0.5 - a[0], rows[:, None] + 0.5 - a[1], b - a
    share = np.clip((x * dx + y * dy) / ((dx * dx + dy * dy) or 1), 0, 1)
    covered = np.zeros(grid.cells.shape, bool)
    covered[np.ix_(rows, columns)] = np.hypot(x - share * dx, y - share * dy) <= radius
    return covered


def flooded(grid: WalkGrid, point: Point) -> Cells:
    """All of a grid's ground that joins the cell under a point."""
    cell = np.floor(np.subtract(point, grid.origin) / grid.cell)
    x, y = (cell + 0.5) * grid.cell + grid.origin
    return grid.region((x, y)).cells

"""Resamples a walk grid to another origin or cell size, and reports what that loses.

`resample` keeps the ground where it is in the scene, and never opens a wall. Larger cells can
therefore close a narrow passage or drop a thin strip of ground, which `find_losses` finds.
"""

from collections import deque
from math import ceil, dist
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ..space import Box, Point, Size
from .grid import WalkGrid
from .mask import Cells
from .rectangles import RectMesh
from .runs import Indices

Edges = NDArray[np.float64]
"""The lines between cells along one axis, both ends included, in scene pixels."""

_ROUNDING = 1e-6  # scene pixels

_DETOUR = 3  # cells; a closed gap is not reported if there is another way through this near
_EDGE_DISTANCE = 2.5  # cells; lost ground this near a walkable cell is just edge rounding
_MAX_REPORTED = 100  # passages, and strips
_MAX_REPORT_LINES = 20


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
    """The same ground on a grid of another geometry. Anything outside the source is blocked."""
    geometry = Geometry.of(source)
    return target.grid(resample_cells(source.cells, geometry.edges(0), geometry.edges(1), target))


def resample_cells(cells: Cells, xs: Edges, ys: Edges, target: Geometry) -> Cells:
    """`resample`, for source cells that may differ in width and height.

    Each new cell takes the value at its centre. Then, wherever the line between the centres of two
    walkable neighbours crosses blocked ground, one of the two is blocked. So every route over the
    result is also possible in the source, and an ordinary edge moves by half a cell at most.
    """
    across, down = target.edges(0), target.edges(1)
    columns, rows = source_indices(xs, across), source_indices(ys, down)
    inside = (rows >= 0)[:, None] & (columns >= 0)
    result: Cells = cells[np.ix_(rows, columns)] & inside
    _close_walls(result, cells[rows], columns, _containing(xs, across[1:-1]))
    _close_walls(result.T, cells.T[columns], rows, _containing(ys, down[1:-1]))
    return result


def source_indices(source: Edges, target: Edges) -> Indices:
    """The index of the source cell under each target cell's centre, or -1 if there is none."""
    centres = (target[:-1] + target[1:]) / 2
    if target[-2] < source[-1] - _ROUNDING:  # the last cell may overhang the end of the scene
        centres[-1] = min(centres[-1], source[-1] - 2 * _ROUNDING)
    return _containing(source, centres)


def _containing(edges: Edges, points: Edges) -> Indices:
    index = np.searchsorted(edges, points + _ROUNDING, "right") - 1
    return np.where(index < len(edges) - 1, index, -1)


def _close_walls(result: Cells, lines: Cells, centres: Indices, borders: Indices) -> None:
    """Where a wall runs between two walkable cells in a row, block the one with more of it."""
    blocked_before = np.zeros((len(lines), lines.shape[1] + 1), np.int32)
    np.cumsum(~lines, axis=1, out=blocked_before[:, 1:])
    in_left = blocked_before[:, borders] - blocked_before[:, centres[:-1]]
    in_right = blocked_before[:, centres[1:]] - blocked_before[:, borders]
    walled = result[:, :-1] & result[:, 1:] & (in_left + in_right > 0)
    result[:, :-1] &= ~(walled & (in_left > in_right))
    result[:, 1:] &= ~(walled & (in_left <= in_right))


class ClosedPassage(NamedTuple):
    at: Point
    cuts_off: Box | None  # the smaller of its two sides, if there is no other way between them


class Losses(NamedTuple):
    """What resampling lost. Positions are in scene pixels."""

    passages: list[ClosedPassage]
    strips: list[Box]  # ground that is too narrow to hold a cell


def find_losses(fine: WalkGrid, coarse: WalkGrid) -> Losses:
    """Compare a grid with `coarse`, its resampled form. Ground outside `coarse` is ignored."""
    meetings, far = _flood(fine, coarse)
    mesh, width = RectMesh(coarse.cells), coarse.size[0]
    passages: list[ClosedPassage] = []
    for one, other, row, column in meetings.tolist():
        at = fine.origin[0] + (column + 0.5) * fine.cell, fine.origin[1] + (row + 0.5) * fine.cell
        ends = divmod(one, width), divmod(other, width)
        regions = {int(mesh.regions[mesh.in_row(x + 0.5, y)]) for y, x in ends}
        if len(regions) == 1 and _joined_nearby(coarse.cells, *ends):
            continue
        sides = [_extent(mesh, each, coarse) for each in regions]
        passage = ClosedPassage(at, min(sides)[1] if len(sides) > 1 else None)
        nearby = (each for each in passages if dist(each.at, at) < _DETOUR * coarse.cell)
        if not any(passage.cuts_off in (None, each.cuts_off) for each in nearby):
            passages.append(passage)
        if len(passages) == _MAX_REPORTED:
            break

    mesh = RectMesh(far)
    left, top, right, bottom = mesh.edges
    areas = np.bincount(mesh.regions, (right - left) * (bottom - top)) * fine.cell**2
    strips = [
        _extent(mesh, n, fine)[1] for n in np.flatnonzero(areas >= coarse.cell**2)[:_MAX_REPORTED]
    ]
    return Losses(passages, strips)


def _flood(fine: WalkGrid, coarse: WalkGrid) -> tuple[Indices, Cells]:
    """Flood the fine ground breadth first, from all the walkable coarse cells at once.

    Where the floods from two coarse cells meet although those are not neighbours, a passage between
    them was lost. Returns a row for each such pair (their two flat indices, and the fine row and
    column where they meet), and the fine ground that is far from every coarse cell.
    """
    owners, ground = _seeds(fine, coarse)
    stride, shape = owners.shape[1], owners.shape
    owner, free = owners.ravel(), (ground & (owners < 0)).ravel()
    steps = (1, -1, stride, -stride)
    beside_free = np.zeros_like(free)
    for step in steps:
        beside_free |= np.roll(free, step)
    frontier = np.flatnonzero(beside_free & (owner >= 0))
    met, far, depth = [np.empty((0, 3), np.intp)], free, 0
    while len(frontier):
        if (depth := depth + 1) == ceil(_EDGE_DISTANCE * coarse.cell / fine.cell) + 1:
            far = free.copy()
        reached = []
        for step in steps:
            new = frontier[free[frontier + step]] + step
            owner[new], free[new] = owner[new - step], False
            reached.append(new)
            mine, theirs = owner[frontier], owner[frontier + step]
            meet = (theirs >= 0) & (theirs != mine)
            pairs = np.sort([mine[meet], theirs[meet]], axis=0)
            met.append(np.column_stack([*pairs, frontier[meet]]))
        frontier = np.concatenate(reached)

    one, other, where = np.concatenate(met).T
    (y1, x1), (y2, x2) = (np.divmod(each, coarse.size[0]) for each in (one, other))
    touch = (abs(y1 - y2) <= 1) & (abs(x1 - x2) <= 1)
    apart = np.flatnonzero(~(touch & (coarse.cells[y1, x2] | coarse.cells[y2, x1])))
    first = apart[np.unique((one * coarse.cells.size + other)[apart], return_index=True)[1]]
    rows, columns = np.divmod(where[first], stride)
    meetings = np.column_stack([one[first], other[first], rows - 1, columns - 1])
    return meetings, far.reshape(shape)[1:-1, 1:-1]


def _seeds(fine: WalkGrid, coarse: WalkGrid) -> tuple[NDArray[np.int32], Cells]:
    """The flood's start: the coarse cell that owns each fine cell (or -1), and the fine ground.

    Both arrays have a one-cell border. A coarse cell with a wall in it owns only its centre, since
    the rest of it may be on the other side of the wall.
    """
    small, large = Geometry.of(fine), Geometry.of(coarse)
    columns, rows = (source_indices(large.edges(i), small.edges(i)) for i in (0, 1))
    inside = (rows >= 0)[:, None] & (columns >= 0)
    ground = fine.cells & inside
    tops, lefts = (np.flatnonzero(np.diff(each, prepend=-2)) for each in (rows, columns))
    clear = np.logical_and.reduceat(np.logical_and.reduceat(ground, tops, 0), lefts, 1)
    numbers = np.full(np.add(coarse.cells.shape, 1), -1, np.int32)  # index -1 is "outside"
    numbers[:-1, :-1][coarse.cells] = np.flatnonzero(coarse.cells)
    clear_owners, block = np.full_like(numbers, -1), np.ix_(rows[tops], columns[lefts])
    clear_owners[block] = np.where(clear, numbers[block], -1)
    owners = clear_owners[
        np.ix_(np.pad(rows, 1, constant_values=-1), np.pad(columns, 1, constant_values=-1))
    ]
    xs, ys = (source_indices(small.edges(i), large.edges(i)) for i in (0, 1))
    y, x = np.nonzero(coarse.cells)
    owners[ys[y] + 1, xs[x] + 1] = numbers[y, x]
    return owners, np.pad(ground, 1)


def _joined_nearby(cells: Cells, start: tuple[int, int], goal: tuple[int, int]) -> bool:
    """Whether two cells are connected without going more than `_DETOUR` cells out of the way."""
    rows, columns = (
        range(max(0, min(ends) - _DETOUR), min(side, max(ends) + _DETOUR + 1))
        for *ends, side in zip(start, goal, cells.shape, strict=True)
    )
    seen, waiting = {start}, deque([start])
    while waiting and goal not in seen:
        y, x = waiting.popleft()
        for each in ((y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x)):
            if each not in seen and each[0] in rows and each[1] in columns and cells[each]:
                seen.add(each)
                waiting.append(each)
    return goal in seen


def _extent(mesh: RectMesh, region: int, grid: WalkGrid) -> tuple[float, Box]:
    """A region's area, and its bounding box."""
    left, top, right, bottom = mesh.edges[:, mesh.regions == region] * grid.cell
    x, y = grid.origin
    box = Box(*map(float, (x + left.min(), y + top.min(), x + right.max(), y + bottom.max())))
    return float(((right - left) * (bottom - top)).sum()), box


def describe_losses(losses: Losses, cell: float) -> list[str]:
    """Sentences for the author of a mask picture. There are none if nothing was lost."""

    def span(box: Box) -> str:
        return f"from ({box.left:.0f}, {box.top:.0f}) to ({box.right:.0f}, {box.bottom:.0f})"

    lines = [
        f"The passage at ({int(x)}, {int(y)}) is closed"
        + (f", which cuts off the ground {span(cut_off)}." if cut_off else ".")
        for (x, y), cut_off in sorted(losses.passages, key=lambda each: not each.cuts_off)
    ]
    lines += [f"The narrow ground {span(box)} is lost." for box in losses.strips]
    if len(lines) > _MAX_REPORT_LINES:
        lines[_MAX_REPORT_LINES:] = ["There are more."]
    advice = f"Widen such ground to {2 * cell:g} pixels, or give the scene a smaller cell."
    return [*lines, advice] if lines else []

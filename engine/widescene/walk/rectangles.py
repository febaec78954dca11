"""`RectMesh`: a navigation mesh of the walkable cells, as rectangles. Lengths are in cells.

A *run* is a horizontal stretch of walkable cells, as wide as it can be. A run and the identical
runs directly below it make one rectangle. So rectangles meet only along their top and bottom edges,
and the stretch that two of them share is a *portal*. Rectangles that touch at a single point have
no portal, which is why no route slips between diagonal blocked cells.

         +----------+
         |   rect   |
    +----C==portal==C--+      C: a corner that juts into the ground.
    |       rect       |         A shortest route bends only at such corners.
    +------------------+

The mesh is rebuilt whenever the ground changes, so it is built with whole-array numpy operations.
That also avoids creating many small objects for the garbage collector to scan.
"""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from math import floor
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..space import Box, Point
from .mask import Cells
from .runs import Indices, components, fill_runs, find_runs, group_chains, overlaps

NONE = -1  # a missing rectangle, corridor or portal index

_MAX_LIST_LENGTH = 4096  # see `fast_sequence`


class MeshRect(NamedTuple):
    number: int
    left: int
    top: int
    right: int
    bottom: int


class RectMesh:
    """The rectangles of a grid, indexed in reading order, with point and connectivity queries.

    `edges` has four rows (left, top, right, bottom) and a column for each rectangle.
    """

    def __init__(self, cells: Cells) -> None:
        self._height, self._stride = len(cells), cells.shape[1] + 1
        stride = self._stride
        starts, ends = find_runs(cells)
        upper, lower = overlaps(starts, ends, stride)
        equal = (starts[upper] + stride == starts[lower]) & (ends[upper] + stride == ends[lower])
        first_runs, rect_of_run = group_chains(len(starts), upper[equal], lower[equal])

        tops, lefts = np.divmod(starts[first_runs], stride)
        rights, bottoms = ends[first_runs] % stride, tops + np.bincount(rect_of_run)
        self.edges = np.array([lefts, tops, rights, bottoms], float)
        # The rectangles above and below each portal. Portals are in reading order too.
        self.above, self.below = rect_of_run[upper[~equal]], rect_of_run[lower[~equal]]
        self._run_arrays = starts, ends, rect_of_run
        self._starts, self._ends = fast_sequence(starts), fast_sequence(ends)
        self._rect_of_run: Sequence[int] = fast_sequence(rect_of_run)

    def __len__(self) -> int:
        return int(self.edges.shape[1])

    @cached_property
    def all(self) -> list[MeshRect]:
        return [MeshRect(n, *edges) for n, edges in enumerate(self.edges.T.astype(int).tolist())]

    def at(self, point: Point) -> list[int]:
        """The rectangles that contain a point. On a portal there are two, the upper one first."""
        x, y = point
        rows = (floor(y),) if y % 1 else (floor(y) - 1, floor(y))
        return sorted({self.in_row(x, row) for row in rows} - {NONE})

    def in_row(self, x: float, row: int) -> int:
        """The rectangle at x in a row of cells, or NONE."""
        if 0 <= x < self._stride:
            run = bisect_right(self._starts, row * self._stride + floor(x)) - 1
            if run >= 0 and x <= self._ends[run] - row * self._stride:
                return self._rect_of_run[run]
        return NONE

    def touching(self, xs: Indices, ys: Indices) -> Indices:
        """The rectangles that touch any of these grid points, with repeats."""
        starts, ends, rect_of_run = self._run_arrays
        places = np.concatenate([ys - 1, ys]) * self._stride + np.tile(xs, 2)
        runs = np.searchsorted(starts, places, "right") - 1
        rects: Indices = rect_of_run[runs[(runs >= 0) & (places <= ends[runs])]]
        return rects

    @cached_property
    def regions(self) -> Indices:
        """The connected component of each rectangle, labelled by its lowest rectangle index."""
        return components(len(self), self.above, self.below)

    def reachable(self, rects: list[int]) -> Indices:
        """All the rectangles that are connected to any of these."""
        return np.flatnonzero((self.regions == self.regions[rects, None]).any(axis=0))

    def region(self, rect: MeshRect) -> Indices:
        """All the rectangles that are connected to this one."""
        return self.reachable([rect.number])

    def to_cells(self, rects: Indices) -> Cells:
        """The cells of a grid on which only these rectangles are walkable."""
        is_kept = np.zeros(len(self), bool)
        is_kept[rects] = True
        starts, ends, rect_of_run = self._run_arrays
        kept = is_kept[rect_of_run]
        return fill_runs(starts[kept], ends[kept], self._height, self._stride)

    def nearest(self, target: Box, among: Indices | None = None) -> Point:
        """The walkable point nearest to a box. Ties go to the one nearest the box's centre.

        `among` limits the search to some rectangles.
        """
        left, top, right, bottom = self.edges if among is None else self.edges[:, among]
        centre_x, centre_y = target.centre
        x, y = np.clip(centre_x, left, right), np.clip(centre_y, top, bottom)
        gap = np.hypot(
            x - np.clip(x, target.left, target.right), y - np.clip(y, target.top, target.bottom)
        )
        best = np.where(gap == gap.min(), np.hypot(x - centre_x, y - centre_y), np.inf).argmin()
        return float(x[best]), float(y[best])


def fast_sequence(array: NDArray[Any]) -> Sequence[Any]:
    """An array as a sequence that is fast to index from Python, which a numpy array is not.

    A list is the fastest to read, but a long one is slow to build, so that gets a memoryview.
    """
    items: Sequence[Any] = array.tolist() if len(array) < _MAX_LIST_LENGTH else array.data
    return items

"""The ground as rectangles, which are far fewer than its cells. All lengths are in cells.

A run of walkable cells in a row, stacked on the equal runs below it, is a *room*. Since a run is as
wide as it can be, rooms meet only along their tops and bottoms, in *openings*. Two rooms that touch
at a single point share no opening, which is why no route slips between diagonal blocks.

         +-----------+
         |   room    |
    +----C==opening==C--+      C: a corner that juts into the ground.
    |       room        |         A shortest route bends nowhere else.
    +-------------------+

Every edit cuts the ground anew, so the cutting is done on whole arrays. That also leaves no heap of
small objects for the garbage collector to go through.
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

Indices = NDArray[np.intp]
NONE = -1  # in place of the number of a room, a hall or an opening

_MAX_LIST_LENGTH = 4096  # items; a list is the quickest to read, but from here on too slow to make


class MeshRect(NamedTuple):
    number: int
    left: int
    top: int
    right: int
    bottom: int


class RectMesh:
    """All the rooms of a grid, numbered in reading order, and questions about where they lie."""

    def __init__(self, cells: Cells) -> None:
        self._height, self._stride = len(cells), cells.shape[1] + 1
        stride = self._stride
        starts, ends = _runs(cells)
        upper, lower = _overlaps(starts, ends, stride)
        equal = (starts[upper] + stride == starts[lower]) & (ends[upper] + stride == ends[lower])
        first_runs, rect_of_run = group_chains(len(starts), upper[equal], lower[equal])

        tops, lefts = np.divmod(starts[first_runs], stride)
        rights, bottoms = ends[first_runs] % stride, tops + np.bincount(rect_of_run)
        self.edges = np.array([lefts, tops, rights, bottoms], float)
        # The rooms above and below each opening. Openings are in reading order too.
        self.above, self.below = rect_of_run[upper[~equal]], rect_of_run[lower[~equal]]
        self._starts, self._ends = fast_sequence(starts), fast_sequence(ends)
        self._rect_of_run: Sequence[int] = fast_sequence(rect_of_run)

    def __len__(self) -> int:
        return int(self.edges.shape[1])

    @cached_property
    def all(self) -> list[MeshRect]:
        return [MeshRect(n, *edges) for n, edges in enumerate(self.edges.T.astype(int).tolist())]

    def at(self, point: Point) -> list[int]:
        """The rooms that hold a point: two, the upper first, where it is on the line between."""
        x, y = point
        rows = (floor(y),) if y % 1 else (floor(y) - 1, floor(y))
        return sorted({self.in_row(x, row) for row in rows} - {NONE})

    def in_row(self, x: float, row: int) -> int:
        """The room that a row of cells has at x, or NONE."""
        if 0 <= x < self._stride:
            run = bisect_right(self._starts, row * self._stride + floor(x)) - 1
            if run >= 0 and x <= self._ends[run] - row * self._stride:
                return self._rect_of_run[run]
        return NONE

    @cached_property
    def regions(self) -> Indices:
        """For each room, the first of the rooms that can be reached from it."""
        roots = np.arange(len(self))
        one, other = self.above, self.below
        while len(one):
            np.minimum.at(roots, np.maximum(one, other), np.minimum(one, other))
            roots = _roots(roots)
            one, other = roots[one], roots[other]
            apart = one != other
            one, other = one[apart], other[apart]
        return roots

    def reachable(self, rects: list[int]) -> Indices:
        """All the rooms that can be reached from any of these."""
        return np.flatnonzero((self.regions == self.regions[rects, None]).any(axis=0))

    def region(self, rect: MeshRect) -> Indices:
        """All the rooms that can be reached from this one."""
        return self.reachable([rect.number])

    def painted(self, rects: Indices) -> Cells:
        """A grid on which only these rooms are walkable."""
        kept = np.isin(self._rect_of_run, rects)
        changes = np.array([self._starts, self._ends], np.intp).T[kept].ravel()
        lengths = np.diff(changes, prepend=0, append=self._height * self._stride)
        line = np.repeat(np.arange(len(lengths)) % 2 == 1, lengths)
        return line.reshape(self._height, self._stride)[:, :-1]

    def nearest(self, target: Box, among: Indices | None = None) -> Point:
        """The ground nearest to a box; of equally near ground, that nearest to its centre."""
        left, top, right, bottom = self.edges if among is None else self.edges[:, among]
        centre_x, centre_y = target.centre
        x, y = np.clip(centre_x, left, right), np.clip(centre_y, top, bottom)
        gap = np.hypot(
            x - np.clip(x, target.left, target.right), y - np.clip(y, target.top, target.bottom)
        )
        best = np.where(gap == gap.min(), np.hypot(x - centre_x, y - centre_y), np.inf).argmin()
        return float(x[best]), float(y[best])


def group_chains(count: int, upper: Indices, lower: Indices) -> tuple[Indices, Indices]:
    """Stack things, each `upper` on its `lower`. Gives each stack's top, and each thing's stack."""
    parents = np.arange(count)
    parents[lower] = upper
    is_top = parents == np.arange(count)
    return np.flatnonzero(is_top), (np.cumsum(is_top) - 1)[_roots(parents)]


def fast_sequence(array: NDArray[Any]) -> Sequence[Any]:
    """An array in a form that is quick to read one item at a time."""
    items: Sequence[Any] = array.tolist() if len(array) < _MAX_LIST_LENGTH else array.data
    return items


def _roots(parents: Indices) -> Indices:
    """Where each chain of parents ends. Every pass doubles the stretch that is skipped."""
    while ((grandparents := parents[parents]) != parents).any():
        parents = grandparents
    return parents


def _runs(cells: Cells) -> tuple[Indices, Indices]:
    """Where each run starts and ends, as row * (width + 1) + x."""
    height, width = cells.shape
    line = np.zeros(height * (width + 1) + 1, bool)  # the rows end to end, between blocked cells
    line[1:].reshape(height, width + 1)[:, :-1] = cells
    changes = np.flatnonzero(line[1:] != line[:-1])
    return changes[::2], changes[1::2]


def _overlaps(starts: Indices, ends: Indices, stride: int) -> tuple[Indices, Indices]:
    """Each pair of a run, and a run in the next row that shares a column with it."""
    first = np.searchsorted(ends, starts + stride, "right")
    counts = np.searchsorted(starts, ends + stride) - first
    upper = np.repeat(np.arange(len(starts)), counts)
    nth = np.arange(len(upper)) - (np.cumsum(counts) - counts)[upper]
    return upper, first[upper] + nth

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

Numbers = NDArray[np.intp]
NONE = -1  # in place of the number of a room, a hall or an opening

_LONG = 4096  # items; a list is the quickest to read, but from here on too slow to make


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
        first_runs, room_of_run = stacks(len(starts), upper[equal], lower[equal])

        tops, lefts = np.divmod(starts[first_runs], stride)
        rights, bottoms = ends[first_runs] % stride, tops + np.bincount(room_of_run)
        self.edges = np.array([lefts, tops, rights, bottoms], float)
        # The rooms above and below each opening. Openings are in reading order too.
        self.above, self.below = room_of_run[upper[~equal]], room_of_run[lower[~equal]]
        self._starts, self._ends = listed(starts), listed(ends)
        self._room_of_run: Sequence[int] = listed(room_of_run)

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
                return self._room_of_run[run]
        return NONE

    @cached_property
    def regions(self) -> Numbers:
        """For each room, the first of the rooms that can be reached from it."""
        firsts = np.arange(len(self))
        one, other = self.above, self.below
        while len(one):
            np.minimum.at(firsts, np.maximum(one, other), np.minimum(one, other))
            firsts = _roots(firsts)
            one, other = firsts[one], firsts[other]
            apart = one != other
            one, other = one[apart], other[apart]
        return firsts

    def reachable(self, rooms: list[int]) -> Numbers:
        """All the rooms that can be reached from any of these."""
        return np.flatnonzero((self.regions == self.regions[rooms, None]).any(axis=0))

    def region(self, room: MeshRect) -> Numbers:
        """All the rooms that can be reached from this one."""
        return self.reachable([room.number])

    def painted(self, rooms: Numbers) -> Cells:
        """A grid on which only these rooms are walkable."""
        kept = np.isin(self._room_of_run, rooms)
        changes = np.array([self._starts, self._ends], np.intp).T[kept].ravel()
        lengths = np.diff(changes, prepend=0, append=self._height * self._stride)
        line = np.repeat(np.arange(len(lengths)) % 2 == 1, lengths)
        return line.reshape(self._height, self._stride)[:, :-1]

    def nearest(self, target: Box, among: Numbers | None = None) -> Point:
        """The ground nearest to a box; of equally near ground, that nearest to its centre."""
        left, top, right, bottom = self.edges if among is None else self.edges[:, among]
        centre_x, centre_y = target.centre
        x, y = np.clip(centre_x, left, right), np.clip(centre_y, top, bottom)
        gap = np.hypot(
            x - np.clip(x, target.left, target.right), y - np.clip(y, target.top, target.bottom)
        )
        best = np.where(gap == gap.min(), np.hypot(x - centre_x, y - centre_y), np.inf).argmin()
        return float(x[best]), float(y[best])


def stacks(count: int, upper: Numbers, lower: Numbers) -> tuple[Numbers, Numbers]:
    """Stack things, each `upper` on its `lower`. Gives each stack's top, and each thing's stack."""
    over = np.arange(count)
    over[lower] = upper
    is_top = over == np.arange(count)
    return np.flatnonzero(is_top), (np.cumsum(is_top) - 1)[_roots(over)]


def listed(array: NDArray[Any]) -> Sequence[Any]:
    """An array in a form that is quick to read one item at a time."""
    items: Sequence[Any] = array.tolist() if len(array) < _LONG else array.data
    return items


def _roots(parents: Numbers) -> Numbers:
    """Where each chain of parents ends. Every pass doubles the stretch that is skipped."""
    while ((grandparents := parents[parents]) != parents).any():
        parents = grandparents
    return parents


def _runs(cells: Cells) -> tuple[Numbers, Numbers]:
    """Where each run starts and ends, as row * (width + 1) + x."""
    height, width = cells.shape
    line = np.zeros(height * (width + 1) + 1, bool)  # the rows end to end, between blocked cells
    line[1:].reshape(height, width + 1)[:, :-1] = cells
    changes = np.flatnonzero(line[1:] != line[:-1])
    return changes[::2], changes[1::2]


def _overlaps(starts: Numbers, ends: Numbers, stride: int) -> tuple[Numbers, Numbers]:
    """Each pair of a run, and a run in the next row that shares a column with it."""
    first = np.searchsorted(ends, starts + stride, "right")
    counts = np.searchsorted(starts, ends + stride) - first
    upper = np.repeat(np.arange(len(starts)), counts)
    nth = np.arange(len(upper)) - (np.cumsum(counts) - counts)[upper]
    return upper, first[upper] + nth

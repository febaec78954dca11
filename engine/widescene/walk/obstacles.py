"""`Obstacles`: tells the small obstacles of a ground from the large ones. Lengths are in cells."""

from math import sqrt

import numpy as np

from .mask import Cells
from .runs import components, fill_runs, find_runs, overlaps

_MAX_SMALL_SHARE = 1 / 24  # of the ground's side, were it square
_COMMON_RANK = 100  # an obstacle's size is common if this many, or half of all, are as large
_MAX_SMALL_OVER_COMMON = 4


class Obstacles:
    """The connected groups of blocked cells.

    Cells that touch diagonally are one obstacle, since no route passes between them. `sizes` has
    the longer side of each obstacle's bounding box.
    """

    def __init__(self, cells: Cells) -> None:
        self._height, self._stride = len(cells), cells.shape[1] + 1
        self._starts, self._ends = starts, ends = find_runs(~cells)
        top_runs = components(len(starts), *overlaps(starts, ends + 1, self._stride))
        is_top = top_runs == np.arange(len(starts))
        self._of_run = (np.cumsum(is_top) - 1)[top_runs]
        rows, lefts = np.divmod(starts, self._stride)
        left = lefts[is_top]
        np.minimum.at(left, self._of_run, lefts)
        widths, heights = lefts + ends - starts - left[self._of_run], rows + 1 - rows[top_runs]
        self.sizes = np.zeros(len(left), np.intp)
        np.maximum.at(self.sizes, self._of_run, np.maximum(widths, heights))

    @property
    def small_size(self) -> float:
        """The largest size that is small both beside the ground and beside the common obstacles.

        So a few boulders among thousands of specks count as large, even on a very wide ground.
        """
        rank = min(_COMMON_RANK, (len(self.sizes) + 1) // 2)
        common = int(np.partition(self.sizes, -rank)[-rank]) if rank else 0
        side = sqrt(self._height * (self._stride - 1))
        return min(_MAX_SMALL_SHARE * side, _MAX_SMALL_OVER_COMMON * common)

    def ground_without(self, largest: float) -> Cells:
        """The ground with every obstacle of up to this size removed."""
        kept = self.sizes[self._of_run] > largest
        return ~fill_runs(self._starts[kept], self._ends[kept], self._height, self._stride)

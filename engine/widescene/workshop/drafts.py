"""`Draft`: a walk mask that is being painted."""

from collections import deque
from contextlib import suppress
from math import ceil, floor
from pathlib import Path

import numpy as np

from ..faults import Fault, Where
from ..space import Point, Shape
from ..walk import WalkGrid
from ..walk.mask import Cells, fitted, read_mask, write_mask

_UNDOS = 200


class Draft:
    """After every stroke it is also written to a `journal`, from which the next launch goes on."""

    def __init__(self, painted: WalkGrid, path: Path, journal: Path) -> None:
        self.path, self._journal = path, journal
        self._base = self.grid = painted  # as of the file, and as of the last whole stroke
        self.cells = painted.cells.copy()
        self._undone: list[bytes] = []
        self._done: deque[bytes] = deque(maxlen=_UNDOS)
        self.is_kept = True  # whether all that is unsaved is in the journal
        self._spare: Cells | None = None  # unsaved work as it was before the scene shrank
        with suppress(Fault):
            self._spare = read_mask(journal)
            self.cells = _over(painted.cells, self._spare)
            self.commit()

    @property
    def unsaved(self) -> bool:
        return not np.array_equal(self.cells, self._base.cells)

    def rebase(self, painted: WalkGrid) -> None:
        """Take up a reloaded scene. Unsaved strokes stay, even those that now lie outside it."""
        cells = painted.cells.copy()
        if self.unsaved or self._spare is not None:
            work, ratio = self._all_work(), painted.cell / self.grid.cell
            rows, columns = (
                ((np.arange(int(side / ratio)) + 0.5) * ratio).astype(int) for side in work.shape
            )
            self._spare = work[np.ix_(rows, columns)]
            cells = _over(cells, self._spare)
        if not np.array_equal(cells, self.cells):
            self._done.clear()
            self._undone.clear()
        self._base, self.cells = painted, cells
        self._settle()

    def _all_work(self) -> Cells:
        if self._spare is None:
            return self.cells
        height, width = map(max, self._spare.shape, self.cells.shape)
        return _over(fitted(self._spare, (width, height)), self.cells)

    def brush(self, start: Point, end: Point, size: int, walkable: bool) -> None:
        """A round brush `size` cells across, swept along a line however long."""
        a, b = (
            np.floor(np.subtract(each, self.grid.origin) / self.grid.cell + (size + 1) % 2 / 2)
            + size % 2 / 2
            for each in (start, end)
        )
        # Any less, and a thin slanting stroke would join only at corners, where no one can pass.
        radius = max(size / 2, 0.75) if (a != b).all() else size / 2
        low, high = np.minimum(a, b) - radius, np.maximum(a, b) + radius
        columns, rows = (
            np.arange(max(0, floor(low[i])), min(self.grid.size[i], ceil(high[i]))) for i in (0, 1)
        )
        x, y, (dx, dy) = columns + 0.5 - a[0], rows[:, None] + 0.5 - a[1], b - a
        share = np.clip((x * dx + y * dy) / ((dx * dx + dy * dy) or 1), 0, 1)
        under = np.hypot(x - share * dx, y - share * dy) <= radius
        block = np.ix_(rows, columns)
        self.cells[block] = np.where(under, walkable, self.cells[block])

    def fill(self, area: Shape, walkable: bool) -> None:
        grid = self.grid
        self.cells[grid.covering([area], grid.size, grid.cell, grid.origin).cells] = walkable

    def flood(self, point: Point, walkable: bool) -> None:
        """Turn all that joins a cell and is not yet `walkable`."""
        grid = self.grid
        cell = np.floor(np.subtract(point, grid.origin) / grid.cell)
        x, y = (cell + 0.5) * grid.cell + grid.origin
        self.cells[grid.with_cells(self.cells != walkable).region((x, y)).cells] = walkable

    def commit(self) -> None:
        """End a stroke."""
        if not np.array_equal(self.cells, self.grid.cells):
            self._done.append(_packed(self.grid.cells))
            self._undone.clear()
            self._settle()

    def undo(self, *, redo: bool = False) -> None:
        source, other = (self._undone, self._done) if redo else (self._done, self._undone)
        if source:
            other.append(_packed(self.cells))
            bits = np.unpackbits(np.frombuffer(source.pop(), np.uint8), count=self.cells.size)
            self.cells = bits.reshape(self.cells.shape).astype(bool)
            self._settle()

    def save(self) -> None:
        """A file that already says the same is left byte for byte as it is."""
        if not self.cells.any():
            raise Fault("a mask needs at least one walkable cell")
        try:
            same = np.array_equal(read_mask(self.path), self.cells)
        except Fault:
            same = False
        try:
            if not same:
                write_mask(self.path, self.cells)
        except OSError as error:
            raise Fault(
                f"cannot save, but the strokes are kept: {error.strerror}", Where(self.path)
            ) from error
        self._base, self._spare = self.grid.with_cells(self.cells), None
        self._settle()

    def _settle(self) -> None:
        self.grid = self._base.with_cells(self.cells)
        work = self._all_work()
        if work.shape == self.cells.shape and not self.unsaved:
            self._spare = None
        try:
            if self.unsaved or self._spare is not None:
                write_mask(self._journal, work)
            else:
                self._journal.unlink(missing_ok=True)
            self.is_kept = True
        except OSError:
            self.is_kept = not self.unsaved


def _over(under: Cells, top: Cells) -> Cells:
    """One mask laid over another, as far as that one goes."""
    cells = under.copy()
    cells[: top.shape[0], : top.shape[1]] = top[: under.shape[0], : under.shape[1]]
    return cells


def _packed(cells: Cells) -> bytes:
    return np.packbits(cells).tobytes()

"""Which cells an area covers: those whose centres it holds."""

from math import ceil, floor

import numpy as np
from numpy.typing import NDArray

from ..space import Shape
from .mask import Cells

Copies = tuple[Shape, NDArray[np.floating]]
"""An area, and the offset of each place where it stands, such as a tile's walls."""

_AT_A_TIME = 1_000_000  # cells


def cover(cells: Cells, shape: Shape, offsets: NDArray[np.floating], cell: float) -> None:
    """Set the cells under each copy of a shape. `offsets` are in cells, from the grid's corner."""
    height, width = cells.shape
    corner = np.floor(np.divide(shape.box[:2], cell) + offsets).clip(0).astype(int)
    across, down = (
        min(ceil(side / cell) + 1, most)
        for side, most in zip(shape.box.size, (width, height), strict=True)
    )
    batch = max(1, floor(_AT_A_TIME / (across * down)))
    for start in range(0, len(offsets), batch):
        first, moved = (each[start : start + batch, :, None, None] for each in (corner, offsets))
        columns, rows = first[:, 0] + np.arange(across), first[:, 1] + np.arange(down)[:, None]
        held = shape.holds((columns + 0.5 - moved[:, 0]) * cell, (rows + 0.5 - moved[:, 1]) * cell)
        held = held & (columns < width) & (rows < height)
        rows, columns = np.broadcast_arrays(rows, columns)
        cells[rows[held], columns[held]] = True

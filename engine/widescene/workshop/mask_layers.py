"""Masks and strokes as layers, each in the geometry it was painted in, and their composition."""

import zlib
from collections.abc import Sequence
from itertools import groupby
from typing import Self
from uuid import uuid4

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from ..walk import WalkGrid
from ..walk.mask import Cells
from ..walk.resample import Geometry, resample_cells, source_indices

_UNTOUCHED = 2  # beside 0 for blocked and 1 for walkable


class MaskLayer(Struct, frozen=True):
    """Some cells of a grid, each set to walkable or blocked."""

    geometry: Geometry
    window: tuple[int, int, int, int]  # left, top, right and bottom of those cells
    data: bytes  # a byte for each cell of the window, compressed
    id: str = ""  # tells equal strokes apart
    is_net: bool = False  # see `net_strokes`

    @classmethod
    def whole(cls, grid: WalkGrid) -> Self:
        return cls(Geometry.of(grid), (0, 0, *grid.size), zlib.compress(grid.cells.tobytes(), 1))

    @classmethod
    def stroke(cls, geometry: Geometry, cells: Cells, touched: Cells, id: str = "") -> Self:
        """The `touched` ones of these cells, of which there must be at least one."""
        columns, rows = (np.flatnonzero(touched.any(axis)).tolist() for axis in (0, 1))
        left, top, right, bottom = columns[0], rows[0], columns[-1] + 1, rows[-1] + 1
        block = np.s_[top:bottom, left:right]
        data = np.where(touched[block], cells[block], np.uint8(_UNTOUCHED)).tobytes()
        return cls(geometry, (left, top, right, bottom), zlib.compress(data, 1), id or uuid4().hex)

    @property
    def pattern(self) -> tuple[object, bytes]:
        """Equal for layers with equal cells, wherever in the scene they lie."""
        return self.window, self.data

    def values(self) -> NDArray[np.uint8]:
        """Those of the window. Raises `ValueError` or `zlib.error` if the layer is damaged."""
        left, top, right, bottom = self.window
        values = np.frombuffer(zlib.decompress(self.data), np.uint8)
        return values.reshape(bottom - top, right - left)

    def paint(self, cells: NDArray[np.generic]) -> None:
        """Onto cells of its own geometry."""
        (left, top, right, bottom), values = self.window, self.values()
        np.copyto(cells[top:bottom, left:right], values, "unsafe", where=values != _UNTOUCHED)

    def within(self, allowed: Cells) -> Self | None:
        """Only its part on the `allowed` cells, or None if there is no such part."""
        values = _merged([self])
        touched = (values != _UNTOUCHED) & allowed
        return self.stroke(self.geometry, values == 1, touched, self.id) if touched.any() else None


def compose(layers: Sequence[MaskLayer], target: Geometry) -> Cells:
    """The layers, bottom first, resampled onto the target. Ground that none covers is blocked."""
    count = max((n + 1 for n, each in enumerate(layers) if each.geometry != target), default=0)
    cells = _resampled(layers[:count], target) if count else np.zeros(target.size[::-1], bool)
    for layer in layers[count:]:
        layer.paint(cells)
    return cells


def _resampled(layers: Sequence[MaskLayer], target: Geometry) -> Cells:
    """Flattened exactly onto the lines of all their grids, so that resampling happens only once."""
    geometries = {each.geometry for each in layers}
    xs, ys = (
        np.unique(np.concatenate([each.edges(axis) for each in geometries]).round(4))
        for axis in (0, 1)
    )
    flat = np.zeros((len(ys) - 1, len(xs) - 1), bool)
    for geometry, run in groupby(layers, lambda each: each.geometry):
        values = np.pad(_merged(list(run)), (0, 1), constant_values=_UNTOUCHED)  # for index -1
        columns, rows = (
            source_indices(geometry.edges(axis).round(4), edges)
            for axis, edges in enumerate((xs, ys))
        )
        values = values[np.ix_(rows, columns)]
        flat = np.where(values == _UNTOUCHED, flat, values == 1)
    return resample_cells(flat, xs, ys, target)


def _merged(layers: Sequence[MaskLayer]) -> NDArray[np.uint8]:
    """Layers of one geometry, as a value for each of its cells."""
    values = np.full(layers[0].geometry.size[::-1], _UNTOUCHED, np.uint8)
    for layer in layers:
        layer.paint(values)
    return values


def net_strokes(base: MaskLayer, strokes: Sequence[MaskLayer]) -> tuple[MaskLayer, ...]:
    """The strokes, less the cells which they leave as they were in the base.

    On another base they then change only what the author changed: a three-way merge. A stroke is
    cut down only once, since a later base may agree with it by chance.
    """
    under, new = [base], [each for each in strokes if not each.is_net]
    under += [each for each in strokes if each.is_net]
    changed = {
        geometry: compose(under, geometry) != compose([*under, *new], geometry)
        for geometry in {each.geometry for each in new}
    }
    parts = (each if each.is_net else each.within(changed[each.geometry]) for each in strokes)
    return tuple(replace(each, is_net=True) for each in parts if each)

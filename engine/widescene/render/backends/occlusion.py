"""`Culler`: which parts of each sprite can be seen, on a coarse grid.

The planes of a scene may add up to several screens of pixels, of which most are transparent or
hidden. Scaling those is most of the cost of a zoom in software. `Renderer` culls only whole rows,
which is enough for a GPU and for pre-scaled surfaces.

Every test errs on the side of drawing, so the culling never changes a pixel.
"""

from functools import cached_property
from math import cos, radians, sin
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect
from pygame._sdl2.video import Texture

from ...space import Size
from ..images import CHUNK_WIDTH, ChunkBand, bounding_rect
from ..textures import PlacedQuads, QuadList

_Columns = NDArray[np.uint64]
"""A flag for each cell of a pass: a word for each column, with the top row in its lowest bit."""

_ROW_BITS = np.uint64(1) << np.arange(64, dtype=np.uint64)
_MIN_CELL = 16  # window pixels along the side of a pass's cell; larger if 64 rows are too few
_IMAGE_CELL = 8  # image pixels along the side of an image's cell; eight flags fill a 64-bit word
_SMALL_SPRITE = 40_000  # window pixels; below this area, mapping a sprite costs more than it saves
_CULL_FROM = 300_000  # window pixels; the same for all that a pass has to scale
_ROUNDING = 2  # window pixels; more than rounding can move a quad within its sprite
_ROTATION_MARGIN = 4  # pixels; how far past the viewport a rotation may sample
_MAX_GAP = 2  # cells; drawing a gap this narrow costs less than splitting a quad
_OPAQUE, _PAINTED = 0, 1  # the layers of an array of counts


class CountedTexture(Texture):
    """A texture that is not wholly opaque, with the result of `count_alpha` for its pixels."""

    alpha_counts: NDArray[np.uint8]


def is_worth_counting(band: ChunkBand) -> bool:
    """False for a small image, such as a frame of an animation, which hides little."""
    return band.area.right >= CHUNK_WIDTH or band.area.w * band.area.bottom >= _SMALL_SPRITE


def count_alpha(band: ChunkBand) -> NDArray[np.uint8]:
    """For each image cell that a band touches, how many of its pixels are opaque, and painted."""
    cells = _cells_touching(band.area, _IMAGE_CELL)
    pixels = pygame.surfarray.pixels2d(band.pixels).T[1:-1, 1:-1]
    flags = np.zeros((2, cells.h * _IMAGE_CELL, cells.w * _IMAGE_CELL), np.bool_)
    x, y = band.area.x % _IMAGE_CELL, band.area.y % _IMAGE_CELL
    inner = flags[:, y : y + band.area.h, x : x + band.area.w]
    np.greater_equal(pixels, 255 << 24, out=inner[_OPAQUE])
    np.greater_equal(pixels, 1 << 24, out=inner[_PAINTED])
    per_row = np.bitwise_count(flags.view(np.uint64)).reshape(2, cells.h, _IMAGE_CELL, cells.w)
    counts: NDArray[np.uint8] = per_row.sum(axis=2, dtype=np.uint8)
    return counts


class _AlphaMap(NamedTuple):
    """Where the part of an image that a quad list draws is opaque, and where it is painted."""

    area: Rect  # that part, in the image's coordinates
    cells: Rect  # the image cells that it touches, and a border of one empty cell
    sums: NDArray[np.int32]  # summed-area tables of the cells that are not opaque, and are painted


class AlphaMapCache:
    """Keeps the alpha maps of this frame and the last, since a zoom reuses nearly all of them."""

    def __init__(self) -> None:
        self._current: dict[tuple[Texture, ...], _AlphaMap] = {}
        self._previous: dict[tuple[Texture, ...], _AlphaMap] = {}

    def get(self, quad_list: QuadList[Texture]) -> _AlphaMap:
        key = tuple([quad[0] for quad, _, _ in quad_list.quads])
        found = self._current[key] = self._previous.get(key) or _build_alpha_map(quad_list, key)
        return found

    def next_frame(self) -> None:
        self._previous, self._current = self._current, {}

    def clear(self) -> None:
        self._previous, self._current = {}, {}


class Culler:
    """Finds the visible parts of one pass's sprites. Positions are relative to the pass.

    If the pass will be rotated, `rotation` is the viewport's size and the angle in degrees.
    """

    def __init__(
        self,
        placed: list[PlacedQuads[Texture]],
        alpha_maps: AlphaMapCache,
        size: Size,
        rotation: tuple[Size, float] | None = None,
    ) -> None:
        self._placed, self._alpha_maps, self._size = placed, alpha_maps, size
        self._rotation = rotation or (size, 0)
        self._cell = max(_MIN_CELL, -(-size[1] // len(_ROW_BITS)))
        self._pixels_asked = 0

    def visible_parts(self, sprite: int, area: Rect) -> list[Rect]:
        """Rectangles, from left to right, outside which `placed[sprite]` is not seen in `area`."""
        self._pixels_asked += area.w * area.h
        if self._pixels_asked < _CULL_FROM:  # a still camera seldom gets past this
            return [area]
        cell = self._cell
        left, right = area.left // cell, -(-area.right // cell)
        area_rows = (1 << -(-area.bottom // cell)) - (1 << area.top // cell)
        # An empty gap at the end closes the last part.
        columns = self._visible[sprite][left:right] + [0] * (_MAX_GAP + 1)
        parts, rows, first, last = [], 0, 0, 0
        for column, flags in enumerate(columns, left):
            if flags := flags & area_rows:
                if not rows:
                    first = column
                rows |= flags
                last = column
            elif rows and column - last > _MAX_GAP:
                top, bottom = (rows & -rows).bit_length() - 1, rows.bit_length()
                width, height, rows = last + 1 - first, bottom - top, 0
                parts.append(area.clip(first * cell, top * cell, width * cell, height * cell))
        return parts

    @cached_property
    def _visible(self) -> list[list[int]]:
        """For each sprite, the cells in which it is painted and nothing in front is opaque."""
        uncovered, cell = _cells_in_view(self._size, self._cell, *self._rotation), self._cell
        grid, sprites = _cells_touching(Rect((0, 0), self._size), cell), []
        for quad_list, left, top, _, style in reversed(self._placed):
            visible, bounds = uncovered.copy(), _bounds(quad_list).move(left, top)
            cells = _cells_touching(bounds, cell).clip(grid)
            is_large = bounds.w * bounds.h >= _SMALL_SPRITE and not (style and style.copies)
            if cells and is_large and not _is_flipped(quad_list):
                counts = _count_under(cells, cell, self._alpha_maps.get(quad_list), bounds)
                flags = _ROW_BITS[cells.top : cells.bottom] @ (counts > 0)
                other_rows = 2**64 - 1 - (2**cells.bottom - 2**cells.top)
                visible[cells.left : cells.right] &= flags[_PAINTED]
                if style is None or style.occludes:
                    uncovered[cells.left : cells.right] &= flags[_OPAQUE] | other_rows
            sprites.append(visible.tolist())
        return sprites[::-1]


def _cells_in_view(size: Size, cell: int, viewport_size: Size, degrees: float) -> _Columns:
    """The cells of a pass that a viewport shows, once the pass is rotated about both centres."""
    x, y = (np.arange(0, side, cell) + (cell - side) / 2 for side in size)
    c, s = cos(radians(degrees)), sin(radians(degrees))
    margin = cell * (abs(c) + abs(s)) / 2 + _ROTATION_MARGIN
    across, down = abs(c * x - s * y[:, None]), abs(s * x + c * y[:, None])
    in_view = (across < viewport_size[0] / 2 + margin) & (down < viewport_size[1] / 2 + margin)
    columns: _Columns = _ROW_BITS[: len(y)] @ in_view
    return columns


def _build_alpha_map(quad_list: QuadList[Texture], textures: tuple[Texture, ...]) -> _AlphaMap:
    bands = [each for chunk in quad_list.chunks for each in chunk.bands]
    areas = {texture: area for area, texture, _ in bands}
    opaque = {texture for _, texture, is_opaque in bands if is_opaque}
    whole = bounding_rect([areas[each] for each in textures])
    cells = _cells_touching(whole, _IMAGE_CELL).inflate(2, 2)
    counts = np.zeros((2, cells.h, cells.w), np.uint8)
    for texture in textures:
        area = areas[texture]
        x, y, width, height = _cells_touching(area, _IMAGE_CELL).move(-cells.x, -cells.y)
        block = counts[:, y : y + height, x : x + width]
        if isinstance(texture, CountedTexture):
            block += texture.alpha_counts
        elif texture in opaque:
            block += np.outer(_overlaps(area.top, area.bottom), _overlaps(area.left, area.right))
        else:
            block[_PAINTED] += 1  # with no counts, any pixel may be painted
    flags = np.stack([counts[_OPAQUE] < _IMAGE_CELL**2, counts[_PAINTED] > 0])
    sums = np.zeros((2, cells.h + 1, cells.w + 1), np.int32)
    sums[:, 1:, 1:] = flags.cumsum(2, np.int32).cumsum(1, np.int32)
    return _AlphaMap(whole, cells, sums)


def _overlaps(start: int, end: int) -> NDArray[np.uint8]:
    """Along one axis, how many pixels of a span are in each image cell that it touches."""
    lengths = np.full(-(-end // _IMAGE_CELL) - start // _IMAGE_CELL, _IMAGE_CELL, np.uint8)
    lengths[0] -= start % _IMAGE_CELL
    lengths[-1] -= -end % _IMAGE_CELL
    return lengths


def _count_under(cells: Rect, cell: int, alpha_map: _AlphaMap, bounds: Rect) -> NDArray[np.int32]:
    """For each of `cells`, how many image cells under it are not opaque, and how many are painted.

    `bounds` is where the map's area is drawn.
    """
    area, image_cells, counts = alpha_map
    for axis in (1, 0):  # y and then x, which are axes 1 and 2 of the array
        scale = area.size[axis] / bounds.size[axis]
        margin = _ROUNDING * scale + 1  # image pixels; the filter reaches one more
        start = area[axis] + (cells[axis] * cell - bounds[axis]) * scale
        start -= image_cells[axis] * _IMAGE_CELL
        # The first image cell under each cell, and the one after the last.
        ends = [[start - margin], [start + cell * scale + margin + _IMAGE_CELL]]
        steps = np.arange(cells.size[axis]) * (cell * scale)
        first, after = ((steps + ends) / _IMAGE_CELL).astype(np.intp)
        counts = counts.take(after, 2 - axis, mode="clip") - counts.take(
            first, 2 - axis, mode="clip"
        )
    return counts


def _bounds(quad_list: QuadList[Texture]) -> Rect:
    return bounding_rect([(x, y, quad[1], quad[2]) for quad, x, y in quad_list.quads])


def _is_flipped(quad_list: QuadList[Texture]) -> bool:
    (_, _, _, flip, _), _, _ = quad_list.quads[0]
    return flip


def _cells_touching(area: Rect, side: int) -> Rect:
    left, top = area.left // side, area.top // side
    return Rect(left, top, -(-area.right // side) - left, -(-area.bottom // side) - top)

"""Cuts a picture into pieces small enough for any graphics card, and skips the empty ones.

`ImageSource`: whatever can be drawn. It is a surface, or is made a piece at a time.
"""

from collections.abc import Hashable
from itertools import product
from typing import NamedTuple, Protocol
from weakref import ref

import pygame
from pygame import Rect, Surface

from ..space import Size

Rgba = tuple[int, int, int, int]
BLACK: Rgba = (0, 0, 0, 255)

_MIP_TILE_SIDE = 512  # pixels a side, of the most that is halved in one go


class LazyImage(Protocol):
    """A picture that may be too large to have whole, such as a tile layer."""

    @property
    def size(self) -> Size: ...

    def region(self, area: Rect, seconds: float) -> Surface | None:
        """None where nothing is painted."""

    def __hash__(self) -> int: ...

    def animation_key(self, area: Rect, seconds: float) -> Hashable:
        """What tells one look of an area from another, where it is animated."""


ImageSource = Surface | LazyImage


class MipLevel:
    """Pixels at half their size, and standing still. Clear ones lend it none of their colour."""

    def __init__(self, source: ImageSource) -> None:
        self._source = ref(source)  # it is kept for as long as they are, not they for it
        self.size: Size = (source.size[0] + 1) // 2, (source.size[1] + 1) // 2

    def animation_key(self, area: Rect, seconds: float) -> Hashable:
        return ()

    def region(self, area: Rect, seconds: float = 0) -> Surface | None:
        source = self._source()
        assert source is not None
        source_area = Rect(area.x * 2, area.y * 2, area.w * 2, area.h * 2).clip((0, 0), source.size)
        if (
            max(area.size) > _MIP_TILE_SIDE
        ):  # or each further halving would need four times the memory
            return self._tiled_region(area)
        if (source_pixels := piece_of(source, source_area, 0)) is None:
            return None
        half = pygame.transform.smoothscale(source_pixels.copy().premul_alpha(), area.size)
        colours, alpha = pygame.surfarray.pixels3d(half), pygame.surfarray.array_alpha(half)
        colours[:] = (colours.astype("uint16") * 255 // alpha.clip(min=1)[..., None]).clip(max=255)
        return half

    def _tiled_region(self, area: Rect) -> Surface:
        surface = Surface(area.size, pygame.SRCALPHA)
        for x, y in product(range(0, area.w, _MIP_TILE_SIDE), range(0, area.h, _MIP_TILE_SIDE)):
            if part := self.region(
                Rect(area.x + x, area.y + y, _MIP_TILE_SIDE, _MIP_TILE_SIDE).clip(area)
            ):
                surface.blit(part, (x, y))
        return surface


def piece_of(image: ImageSource, area: Rect, seconds: float) -> Surface | None:
    if isinstance(image, Surface):
        return image.subsurface(area)
    return image.region(area, seconds)


def scale_rect(part: Rect, size: Size, new_size: Size) -> Rect:
    """A part of one rectangle as a part of another. Edges round, so neighbours stay neighbours."""
    if size == new_size:
        return part.copy()
    (width, height), (new_width, new_height) = size, new_size
    left = (2 * part.left * new_width + width) // (2 * width)
    right = (2 * part.right * new_width + width) // (2 * width)
    top = (2 * part.top * new_height + height) // (2 * height)
    bottom = (2 * part.bottom * new_height + height) // (2 * height)
    return Rect(left, top, right - left, bottom - top)


CHUNK_WIDTH, CHUNK_HEIGHT = 512, 128  # pixels; long rows are copied faster than short ones

_TRANSPARENT, _OPAQUE = b"\x00", b"\xff"
BLEED_BELOW_ALPHA = 4  # under this alpha, a colour is mostly its painting program's rounding
_ALPHA_BYTES = slice(3, None, 4)  # of BGRA bytes


class ChunkBand(NamedTuple):
    """All of a chunk, or one band of it."""

    area: Rect  # of the picture
    pixels: Surface  # that area, within a border of one pixel for the filter to read
    opaque: bool


def chunk_size(image: ImageSource) -> Size:
    """A sprite stays whole: stretched in parts, it would wobble as its size changed."""
    return CHUNK_WIDTH, CHUNK_HEIGHT if image.size[0] > CHUNK_WIDTH else CHUNK_WIDTH


def chunks_covering(image: ImageSource, area: Rect) -> tuple[range, range]:
    """The columns and rows that hold an area, and the pixels round it that a filter may read."""
    chunk_width, chunk_height = chunk_size(image)
    x, y, width, height = area.inflate(4, 4).clip((0, 0), image.size)
    columns = range(x // chunk_width, (x + width - 1) // chunk_width + 1)
    return columns, range(y // chunk_height, (y + height - 1) // chunk_height + 1)


def animation_key_of(image: ImageSource, columns: range, rows: range, seconds: float) -> Hashable:
    """What tells one look of some chunks from another, where tiles are animated."""
    if isinstance(image, Surface):
        return ()
    chunk_width, chunk_height = chunk_size(image)
    area = Rect(
        columns.start * chunk_width,
        rows.start * chunk_height,
        len(columns) * chunk_width,
        len(rows) * chunk_height,
    )
    return image.animation_key(area.inflate(2, 2), seconds)


def split_chunk(
    image: ImageSource, cell: Size, seconds: float, *, nearest: bool
) -> list[ChunkBand]:
    """What is painted in the chunk at a column and row, from the top."""
    chunk_width, chunk_height = chunk_size(image)
    area = Rect(cell[0] * chunk_width, cell[1] * chunk_height, chunk_width, chunk_height).clip(
        (0, 0), image.size
    )
    if (data := _padded_bytes(image, area, seconds)) is None:
        return []
    alpha, width = data[_ALPHA_BYTES], area.w + 2
    bands = []
    for top, bottom in _band_rows(alpha, width) if max(image.size) > CHUNK_WIDTH else [(0, area.h)]:
        start, end = top * width, (bottom + 2) * width
        if alpha.count(_TRANSPARENT, start, end) < end - start:
            opaque = alpha.count(_OPAQUE, start, end) == end - start
            band_bytes, size = data[4 * start : 4 * end], (width, bottom - top + 2)
            if not (nearest or opaque):
                _bleed_colour(band_bytes, width)
            pixels = pygame.image.frombuffer(band_bytes, size, "BGRA")
            bands.append(
                ChunkBand(Rect(area.x, area.y + top, area.w, bottom - top), pixels, opaque)
            )
    return bands


def _padded_bytes(image: ImageSource, area: Rect, seconds: float) -> bytearray | None:
    """An area and one more pixel all round. At the picture's edge, that repeats the last."""
    padded = area.inflate(2, 2)
    available = padded.clip((0, 0), image.size)
    if (region := piece_of(image, available, seconds)) is None:
        return None
    data = bytearray(4 * padded.w * padded.h)
    surface = pygame.image.frombuffer(data, padded.size, "BGRA")
    inner = available.move(-padded.x, -padded.y)
    surface.blit(region, inner, special_flags=pygame.BLEND_RGBA_ADD)  # which is a quick copy
    words, width = memoryview(data).cast("I"), padded.w
    words[::width] = words[inner.left :: width]
    words[width - 1 :: width] = words[inner.right - 1 :: width]
    words[:width] = words[inner.top * width :][:width]
    words[-width:] = words[(inner.bottom - 1) * width :][:width]
    return data


def _band_rows(alpha: bytearray, width: int) -> list[Size]:
    """A chunk's rows less the clear ones at each end, with any opaque ones at the foot set apart.

    Copying is several times faster than blending, and hides what lies behind.
    """
    rows = [alpha[start : start + width] for start in range(0, len(alpha), width)]
    transparent_row, opaque = _TRANSPARENT * width, _OPAQUE * width
    visible_rows = [y for y, row in enumerate(rows) if row != transparent_row]
    if not visible_rows:
        return []
    top, bottom = max(0, visible_rows[0] - 2), min(len(rows) - 2, visible_rows[-1] + 1)
    split = next((y + 1 for y in reversed(range(bottom + 2)) if rows[y] != opaque), top)
    return [(top, split), (split, bottom)] if top < split < bottom - 8 else [(top, bottom)]


def _bleed_colour(data: bytearray, width: int) -> None:
    """Give clear and faint pixels a neighbour's colour, or the filter would darken edges."""
    import numpy as np  # here, since the hub's first frame has nothing to bleed

    argb = np.frombuffer(data, "<u4").reshape(-1, width)
    coloured = argb >= BLEED_BELOW_ALPHA << 24
    after, before, all_ = slice(1, None), slice(None, -1), slice(None)
    for target, source in (
        ((all_, after), (all_, before)),
        ((all_, before), (all_, after)),
        ((after, all_), (before, all_)),
        ((before, all_), (after, all_)),
    ):
        recolour = coloured[source] & ~coloured[target]
        argb[target][recolour] = (
            argb[target][recolour] & 0xFF000000 | argb[source][recolour] & 0x00FFFFFF
        )
        coloured[target] |= recolour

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

_AT_ONCE = 512  # pixels a side, of the most that is halved in one go


class LazyImage(Protocol):
    """A picture that may be too large to have whole, such as a tile layer."""

    @property
    def size(self) -> Size: ...

    def piece(self, area: Rect, seconds: float) -> Surface | None:
        """None where nothing is painted."""

    def __hash__(self) -> int: ...

    def phase(self, area: Rect, seconds: float) -> Hashable:
        """What tells one look of an area from another, where it is animated."""


ImageSource = Surface | LazyImage


class MipLevel:
    """Pixels at half their size, and standing still. Clear ones lend it none of their colour."""

    def __init__(self, whole: ImageSource) -> None:
        self._whole = ref(whole)  # it is kept for as long as they are, not they for it
        self.size: Size = (whole.size[0] + 1) // 2, (whole.size[1] + 1) // 2

    def phase(self, area: Rect, seconds: float) -> Hashable:
        return ()

    def piece(self, area: Rect, seconds: float = 0) -> Surface | None:
        whole = self._whole()
        assert whole is not None
        doubled = Rect(area.x * 2, area.y * 2, area.w * 2, area.h * 2).clip((0, 0), whole.size)
        if max(area.size) > _AT_ONCE:  # or each further halving would need four times the memory
            return self._in_parts(area)
        if (large := piece_of(whole, doubled, 0)) is None:
            return None
        half = pygame.transform.smoothscale(large.copy().premul_alpha(), area.size)
        colours, alpha = pygame.surfarray.pixels3d(half), pygame.surfarray.array_alpha(half)
        colours[:] = (colours.astype("uint16") * 255 // alpha.clip(min=1)[..., None]).clip(max=255)
        return half

    def _in_parts(self, area: Rect) -> Surface:
        surface = Surface(area.size, pygame.SRCALPHA)
        for x, y in product(range(0, area.w, _AT_ONCE), range(0, area.h, _AT_ONCE)):
            if part := self.piece(Rect(area.x + x, area.y + y, _AT_ONCE, _AT_ONCE).clip(area)):
                surface.blit(part, (x, y))
        return surface


def piece_of(picture: ImageSource, area: Rect, seconds: float) -> Surface | None:
    if isinstance(picture, Surface):
        return picture.subsurface(area)
    return picture.piece(area, seconds)


def rescaled(part: Rect, size: Size, new_size: Size) -> Rect:
    """A part of one rectangle as a part of another. Edges round, so neighbours stay neighbours."""
    if size == new_size:
        return part.copy()
    (width, height), (new_width, new_height) = size, new_size
    left = (2 * part.left * new_width + width) // (2 * width)
    right = (2 * part.right * new_width + width) // (2 * width)
    top = (2 * part.top * new_height + height) // (2 * height)
    bottom = (2 * part.bottom * new_height + height) // (2 * height)
    return Rect(left, top, right - left, bottom - top)


WIDTH, HEIGHT = 512, 128  # pixels; long rows are copied faster than short ones

_CLEAR, _OPAQUE = b"\x00", b"\xff"
FAINT = 4  # under this alpha, a colour is mostly its painting program's rounding
_ALPHA = slice(3, None, 4)  # of BGRA bytes


class ChunkBand(NamedTuple):
    """All of a chunk, or one band of it."""

    area: Rect  # of the picture
    pixels: Surface  # that area, within a border of one pixel for the filter to read
    opaque: bool


def chunk_size(picture: ImageSource) -> Size:
    """A sprite stays whole: stretched in parts, it would wobble as its size changed."""
    return WIDTH, HEIGHT if picture.size[0] > WIDTH else WIDTH


def chunks_under(picture: ImageSource, area: Rect) -> tuple[range, range]:
    """The columns and rows that hold an area, and the pixels round it that a filter may read."""
    across, down = chunk_size(picture)
    x, y, width, height = area.inflate(4, 4).clip((0, 0), picture.size)
    columns = range(x // across, (x + width - 1) // across + 1)
    return columns, range(y // down, (y + height - 1) // down + 1)


def phase_of(picture: ImageSource, columns: range, rows: range, seconds: float) -> Hashable:
    """What tells one look of some chunks from another, where tiles are animated."""
    if isinstance(picture, Surface):
        return ()
    across, down = chunk_size(picture)
    area = Rect(columns.start * across, rows.start * down, len(columns) * across, len(rows) * down)
    return picture.phase(area.inflate(2, 2), seconds)


def cut_chunk(picture: ImageSource, place: Size, seconds: float, *, crisp: bool) -> list[ChunkBand]:
    """What is painted in the chunk at a column and row, from the top."""
    across, down = chunk_size(picture)
    area = Rect(place[0] * across, place[1] * down, across, down).clip((0, 0), picture.size)
    if (data := _bordered(picture, area, seconds)) is None:
        return []
    alpha, width = data[_ALPHA], area.w + 2
    pieces = []
    for top, bottom in _bands(alpha, width) if max(picture.size) > WIDTH else [(0, area.h)]:
        start, end = top * width, (bottom + 2) * width
        if alpha.count(_CLEAR, start, end) < end - start:
            opaque = alpha.count(_OPAQUE, start, end) == end - start
            band, size = data[4 * start : 4 * end], (width, bottom - top + 2)
            if not (crisp or opaque):
                _bleed(band, width)
            pixels = pygame.image.frombuffer(band, size, "BGRA")
            pieces.append(
                ChunkBand(Rect(area.x, area.y + top, area.w, bottom - top), pixels, opaque)
            )
    return pieces


def _bordered(picture: ImageSource, area: Rect, seconds: float) -> bytearray | None:
    """An area and one more pixel all round. At the picture's edge, that repeats the last."""
    wanted = area.inflate(2, 2)
    there = wanted.clip((0, 0), picture.size)
    if (piece := piece_of(picture, there, seconds)) is None:
        return None
    data = bytearray(4 * wanted.w * wanted.h)
    surface = pygame.image.frombuffer(data, wanted.size, "BGRA")
    inner = there.move(-wanted.x, -wanted.y)
    surface.blit(piece, inner, special_flags=pygame.BLEND_RGBA_ADD)  # which is a quick copy
    words, width = memoryview(data).cast("I"), wanted.w
    words[::width] = words[inner.left :: width]
    words[width - 1 :: width] = words[inner.right - 1 :: width]
    words[:width] = words[inner.top * width :][:width]
    words[-width:] = words[(inner.bottom - 1) * width :][:width]
    return data


def _bands(alpha: bytearray, width: int) -> list[Size]:
    """A chunk's rows less the clear ones at each end, with any opaque ones at the foot set apart.

    Copying is several times faster than blending, and hides what lies behind.
    """
    rows = [alpha[start : start + width] for start in range(0, len(alpha), width)]
    clear, opaque = _CLEAR * width, _OPAQUE * width
    painted = [y for y, row in enumerate(rows) if row != clear]
    if not painted:
        return []
    top, bottom = max(0, painted[0] - 2), min(len(rows) - 2, painted[-1] + 1)
    split = next((y + 1 for y in reversed(range(bottom + 2)) if rows[y] != opaque), top)
    return [(top, split), (split, bottom)] if top < split < bottom - 8 else [(top, bottom)]


def _bleed(data: bytearray, width: int) -> None:
    """Give clear and faint pixels a neighbour's colour, or the filter would darken edges."""
    import numpy as np  # here, since the hub's first frame has nothing to bleed

    argb = np.frombuffer(data, "<u4").reshape(-1, width)
    coloured = argb >= FAINT << 24
    after, before, whole = slice(1, None), slice(None, -1), slice(None)
    for to, source in (
        ((whole, after), (whole, before)),
        ((whole, before), (whole, after)),
        ((after, whole), (before, whole)),
        ((before, whole), (after, whole)),
    ):
        takes = coloured[source] & ~coloured[to]
        argb[to][takes] = argb[to][takes] & 0xFF000000 | argb[source][takes] & 0x00FFFFFF
        coloured[to] |= takes

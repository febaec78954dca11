"""Cuts a picture into pieces small enough for any graphics card, and skips the empty ones."""

from collections.abc import Hashable
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from ..space import Size
from .pixels import Pixels, piece_of

WIDTH, HEIGHT = 512, 128  # pixels; long rows are copied faster than short ones

_CLEAR, _OPAQUE = b"\x00", b"\xff"
FAINT = 4  # under this alpha, a colour is mostly its painting program's rounding
_ALPHA = slice(3, None, 4)  # of BGRA bytes


class Piece(NamedTuple):
    """All of a chunk, or one band of it."""

    area: Rect  # of the picture
    pixels: Surface  # that area, within a border of one pixel for the filter to read
    opaque: bool


def chunk_size(picture: Pixels) -> Size:
    """A sprite stays whole: stretched in parts, it would wobble as its size changed."""
    return WIDTH, HEIGHT if picture.size[0] > WIDTH else WIDTH


def chunks_under(picture: Pixels, area: Rect) -> tuple[range, range]:
    """The columns and rows that hold an area, and the pixels round it that a filter may read."""
    across, down = chunk_size(picture)
    x, y, width, height = area.inflate(4, 4).clip((0, 0), picture.size)
    columns = range(x // across, (x + width - 1) // across + 1)
    return columns, range(y // down, (y + height - 1) // down + 1)


def phase_of(picture: Pixels, columns: range, rows: range, seconds: float) -> Hashable:
    """What tells one look of some chunks from another, where tiles are animated."""
    if isinstance(picture, Surface):
        return ()
    across, down = chunk_size(picture)
    area = Rect(columns.start * across, rows.start * down, len(columns) * across, len(rows) * down)
    return picture.phase(area.inflate(2, 2), seconds)


def cut_chunk(picture: Pixels, place: Size, seconds: float, *, crisp: bool) -> list[Piece]:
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
            pieces.append(Piece(Rect(area.x, area.y + top, area.w, bottom - top), pixels, opaque))
    return pieces


def _bordered(picture: Pixels, area: Rect, seconds: float) -> bytearray | None:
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

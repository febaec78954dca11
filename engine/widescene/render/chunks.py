"""Cuts a picture into pieces small enough for any graphics card, and skips the empty ones."""

from collections.abc import Hashable
from dataclasses import dataclass
from itertools import product
from weakref import ref

import numpy as np
import pygame
from pygame import Rect, Surface

from ..model.mosaic import Mosaic
from ..space import Size

SIDE = 256  # pixels
_CLEAR = 0x00FFFFFF  # as ARGB, the highest value that is wholly clear
_OPAQUE = 0xFF000000  # the lowest that is wholly opaque


class Halved:
    """Pixels at half their size, and standing still. Clear ones lend it none of their colour."""

    def __init__(self, whole: "Pixels") -> None:
        self._whole = ref(whole)  # it is kept for as long as they are, not they for it
        self.size: Size = (whole.size[0] + 1) // 2, (whole.size[1] + 1) // 2

    def piece(self, area: Rect) -> Surface | None:
        whole = self._whole()
        assert whole is not None
        doubled = Rect(area.x * 2, area.y * 2, area.w * 2, area.h * 2).clip((0, 0), whole.size)
        if max(doubled.size) > 4 * SIDE:  # or each further halving would need four times the memory
            return self._in_quarters(area)
        if (large := piece_of(whole, doubled, 0)) is None:
            return None
        half = pygame.transform.smoothscale(large.copy().premul_alpha(), area.size)
        colours, alpha = pygame.surfarray.pixels3d(half), pygame.surfarray.array_alpha(half)
        colours[:] = np.minimum(
            colours.astype(np.uint16) * 255 // np.maximum(alpha, 1)[..., None], 255
        )
        return half

    def _in_quarters(self, area: Rect) -> Surface:
        surface = Surface(area.size, pygame.SRCALPHA)
        for x, y in product(range(0, area.w, 2 * SIDE), range(0, area.h, 2 * SIDE)):
            if part := self.piece(Rect(area.x + x, area.y + y, 2 * SIDE, 2 * SIDE).clip(area)):
                surface.blit(part, (x, y))
        return surface


Pixels = Surface | Mosaic | Halved


@dataclass(frozen=True)
class Piece:
    """All of a chunk, or one band of it."""

    area: Rect  # of the picture
    pixels: Surface  # that area, within a border of one pixel for the filter to read
    opaque: bool


def piece_of(picture: Pixels, area: Rect, seconds: float) -> Surface | None:
    if isinstance(picture, Surface):
        return picture.subsurface(area)
    return picture.piece(area, seconds) if isinstance(picture, Mosaic) else picture.piece(area)


def phase_of(picture: Pixels, columns: range, rows: range, seconds: float) -> Hashable:
    """What tells one look of some chunks from another, where tiles are animated."""
    if not isinstance(picture, Mosaic):
        return ()
    area = Rect(columns.start * SIDE, rows.start * SIDE, len(columns) * SIDE, len(rows) * SIDE)
    return picture.phase(area.inflate(2, 2), seconds)


def cut_chunk(picture: Pixels, column: int, row: int, seconds: float) -> list[Piece]:
    """What is painted in one chunk, from the top."""
    area = Rect(column * SIDE, row * SIDE, SIDE, SIDE).clip((0, 0), picture.size)
    wanted = area.inflate(2, 2)
    there = wanted.clip((0, 0), picture.size)
    if (piece := piece_of(picture, there, seconds)) is None:
        return []
    argb = np.empty((wanted.h, wanted.w), "<u4")
    x, y = there.left - wanted.left, there.top - wanted.top
    argb[y : y + there.h, x : x + there.w] = np.frombuffer(
        pygame.image.tobytes(piece, "BGRA"), "<u4"
    ).reshape(there.h, there.w)
    # At the picture's edge, the border repeats the last pixel.
    argb[:, :x], argb[:, x + there.w :] = argb[:, x, None], argb[:, x + there.w - 1, None]
    argb[:y], argb[y + there.h :] = argb[y], argb[y + there.h - 1]
    pieces = []
    # A sprite stays whole: stretched in bands, it would wobble as its size changed.
    for top, bottom in _bands(argb) if max(picture.size) > 2 * SIDE else [(0, area.h)]:
        band = argb[top : bottom + 2]
        if band.max() > _CLEAR:
            opaque = bool(band.min() >= _OPAQUE)
            band = band if opaque else _bled(band)
            pixels = pygame.image.frombytes(band.tobytes(), band.shape[::-1], "BGRA")
            pieces.append(Piece(Rect(area.x, area.y + top, area.w, bottom - top), pixels, opaque))
    return pieces


def _bands(argb: np.ndarray) -> list[Size]:
    """A chunk's rows less the clear ones at each end, with any opaque ones at the foot set apart.

    Copying is several times faster than blending, and hides what lies behind.
    """
    height = len(argb) - 2
    painted = np.flatnonzero(argb.max(axis=1) > _CLEAR)
    if not len(painted):
        return []
    top, bottom = max(0, int(painted[0]) - 2), min(height, int(painted[-1]) + 1)
    ragged = np.flatnonzero(argb[: bottom + 2].min(axis=1) < _OPAQUE)
    split = int(ragged[-1]) + 1 if len(ragged) else top
    return [(top, split), (split, bottom)] if top < split < bottom - 8 else [(top, bottom)]


def _bled(argb: np.ndarray) -> np.ndarray:
    """Give clear pixels a neighbour's colour, or the filter would blend edges toward black."""
    argb, coloured = argb.copy(), argb > _CLEAR
    after, before, whole = slice(1, None), slice(None, -1), slice(None)
    for to, source in (
        ((whole, after), (whole, before)),
        ((whole, before), (whole, after)),
        ((after, whole), (before, whole)),
        ((before, whole), (after, whole)),
    ):
        takes = coloured[source] & ~coloured[to]
        argb[to][takes] = argb[source][takes] & _CLEAR
        coloured[to] |= takes
    return argb


def rescaled(part: Rect, size: Size, new_size: Size) -> Rect:
    """A part of one rectangle as a part of another. Edges round, so neighbours stay neighbours."""
    (width, height), (new_width, new_height) = size, new_size
    left = (2 * part.left * new_width + width) // (2 * width)
    right = (2 * part.right * new_width + width) // (2 * width)
    top = (2 * part.top * new_height + height) // (2 * height)
    bottom = (2 * part.bottom * new_height + height) // (2 * height)
    return Rect(left, top, right - left, bottom - top)

"""Cuts a picture into pieces small enough for any graphics card, and skips the empty ones."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from itertools import product
from weakref import ref

import numpy as np
import pygame
from pygame import Rect, Surface

from ..model.mosaic import Mosaic
from ..space import Size

SIDE = 256  # pixels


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
class Chunk:
    area: Rect  # of the picture
    pixels: Surface  # that area, within a border of one pixel for the filter to read
    opaque: bool


def piece_of(picture: Pixels, area: Rect, seconds: float) -> Surface | None:
    if isinstance(picture, Surface):
        return picture.subsurface(area)
    return picture.piece(area, seconds) if isinstance(picture, Mosaic) else picture.piece(area)


def phase_of(picture: Pixels, column: int, row: int, seconds: float) -> Hashable:
    """What tells one look of an animated chunk from another."""
    area = Rect(column * SIDE - 1, row * SIDE - 1, SIDE + 2, SIDE + 2)
    return picture.phase(area, seconds) if isinstance(picture, Mosaic) else ()


def chunks_within(area: Rect) -> Iterator[tuple[int, int]]:
    """The column and row of each chunk that an area of a picture touches."""
    columns = range(area.left // SIDE, (area.right - 1) // SIDE + 1)
    rows = range(area.top // SIDE, (area.bottom - 1) // SIDE + 1)
    return product(columns, rows) if area else iter(())


def cut_chunk(picture: Pixels, column: int, row: int, seconds: float) -> Chunk | None:
    """One chunk, or None if nothing is painted there."""
    area = Rect(column * SIDE, row * SIDE, SIDE, SIDE).clip((0, 0), picture.size)
    wanted = area.inflate(2, 2)
    there = wanted.clip((0, 0), picture.size)
    if (piece := piece_of(picture, there, seconds)) is None:
        return None
    argb = np.frombuffer(pygame.image.tobytes(piece, "BGRA"), "<u4").reshape(there.h, there.w)
    if argb.max() <= 0x00FFFFFF:
        return None
    rows = there.top - wanted.top, wanted.bottom - there.bottom
    columns = there.left - wanted.left, wanted.right - there.right
    argb = np.pad(argb, (rows, columns), mode="edge")
    opaque = bool(argb.min() >= 0xFF000000)
    if not opaque:
        _bleed(argb)
    return Chunk(area, pygame.image.frombytes(argb.tobytes(), wanted.size, "BGRA"), opaque)


def _bleed(argb: np.ndarray) -> None:
    """Give clear pixels a neighbour's colour, or the filter would blend edges toward black."""
    coloured = argb > 0x00FFFFFF
    after, before, whole = slice(1, None), slice(None, -1), slice(None)
    for to, source in (
        ((whole, after), (whole, before)),
        ((whole, before), (whole, after)),
        ((after, whole), (before, whole)),
        ((before, whole), (after, whole)),
    ):
        takes = coloured[source] & ~coloured[to]
        argb[to][takes] = argb[source][takes] & 0x00FFFFFF
        coloured[to] |= takes


def rescaled(part: Rect, size: Size, new_size: Size) -> Rect:
    """A part of one rectangle as a part of another. Edges round, so neighbours stay neighbours."""
    left, right = (
        (2 * x * new_size[0] + size[0]) // (2 * size[0]) for x in (part.left, part.right)
    )
    top, bottom = (
        (2 * y * new_size[1] + size[1]) // (2 * size[1]) for y in (part.top, part.bottom)
    )
    return Rect(left, top, right - left, bottom - top)

"""Cuts a picture into pieces small enough for any graphics card, and skips the empty ones."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np
import pygame
from pygame import Rect, Surface

SIDE = 256  # pixels


@dataclass(frozen=True)
class Chunk:
    area: Rect  # of the picture
    pixels: Surface  # that area, within a border of one pixel for the filter to read
    opaque: bool


def chunks_within(area: Rect) -> Iterator[tuple[int, int]]:
    """The column and row of each chunk that an area of a picture touches."""
    columns = range(area.left // SIDE, (area.right - 1) // SIDE + 1)
    rows = range(area.top // SIDE, (area.bottom - 1) // SIDE + 1)
    return product(columns, rows)


def cut_chunk(picture: Surface, column: int, row: int) -> Chunk | None:
    """One chunk, or None if nothing is painted there."""
    area = Rect(column * SIDE, row * SIDE, SIDE, SIDE).clip(picture.get_rect())
    wanted = area.inflate(2, 2)
    there = wanted.clip(picture.get_rect())
    data = pygame.image.tobytes(picture.subsurface(there), "BGRA")
    pixels = np.frombuffer(data, np.uint8).reshape(there.h, there.w, 4)
    if not pixels[..., 3].any():
        return None
    rows = there.top - wanted.top, wanted.bottom - there.bottom
    columns = there.left - wanted.left, wanted.right - there.right
    pixels = np.pad(pixels, (rows, columns, (0, 0)), mode="edge")
    opaque = bool(pixels[..., 3].min() == 255)
    if not opaque:
        _bleed(pixels.view(np.dtype("<u4"))[..., 0])
    return Chunk(area, pygame.image.frombytes(pixels.tobytes(), wanted.size, "BGRA"), opaque)


def halved(picture: Surface) -> Surface:
    """A picture at half its size. Clear pixels lend it none of their colour."""
    half = pygame.transform.smoothscale(
        picture.premul_alpha(), [(side + 1) // 2 for side in picture.size]
    )
    colours, alpha = pygame.surfarray.pixels3d(half), pygame.surfarray.array_alpha(half)
    colours[:] = np.minimum(colours.astype(np.uint16) * 255 // np.maximum(alpha, 1)[..., None], 255)
    return half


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

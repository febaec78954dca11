"""Smooth-edged shapes at any size, each drawn from its distance field."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from ..space import Point, Size

Colour = tuple[int, int, int, int]
Field = NDArray[np.floating]
"""For each pixel, its distance from a shape's edge: negative inside. Indexed [x, y]."""


def rounded(size: Size, radius: float, margin: int = 0) -> Field:
    """A rounded rectangle, with a margin round it."""
    radius = min(radius, min(size) / 2)
    x, y = (
        np.abs(np.arange(side + 2 * margin, dtype=np.float32) + 0.5 - margin - side / 2)
        - (side / 2 - radius)
        for side in size
    )
    outside = np.hypot(np.maximum(x, 0)[:, None], np.maximum(y, 0))
    field: Field = outside + np.minimum(np.maximum(x[:, None], y), 0) - radius
    return field


def strokes(side: int, lines: Sequence[Sequence[Point]], width: float) -> Field:
    """Round-ended lines in a square. Points and width are shares of its side."""
    steps = (np.arange(side) + 0.5) / side
    x, y = steps[:, None], steps[None, :]
    nearest = np.full((side, side), np.inf)
    for (ax, ay), (bx, by) in (leg for line in lines for leg in pairwise(line)):
        dx, dy = bx - ax, by - ay
        share = np.clip(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy), 0, 1)
        nearest = np.minimum(nearest, np.hypot(x - ax - share * dx, y - ay - share * dy))
    field: Field = (nearest - width / 2) * side
    return field


def wedge(size: Size) -> Field:
    """A speech bubble's tail: as wide as the top, and curving in to a point at the bottom."""
    x = np.abs(np.arange(size[0]) + 0.5 - size[0] / 2)[:, None]
    down = (np.arange(size[1]) + 0.5) / size[1]
    field: Field = (x - size[0] / 2 * (1 - down) ** 1.4) * 0.8
    return field


def painted(field: Field, colour: Colour, softness: float = 1) -> Surface:
    """The shape in one colour. Its edge fades over `softness` pixels."""
    cover = np.clip(0.5 - field / softness, 0, 1)
    surface = Surface(field.shape, pygame.SRCALPHA)
    surface.fill(colour)
    pygame.surfarray.pixels_alpha(surface)[:] = cover * cover * (3 - 2 * cover) * colour[3]
    return surface

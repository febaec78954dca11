"""Anti-aliased shapes at any size. A pixel's alpha follows from its distance to the shape's edge.

That is a signed distance field. One corner of a rounded rectangle is computed, and mirrored.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise, product
from math import ceil, floor, hypot

import pygame
from pygame import Surface

from ..space import Point, Size, clamp
from .theme import Colour


def rounded(
    size: Size,
    radius: float,
    colour: Colour,
    *,
    margin: int = 0,
    inset: float = 0,
    outline: float = 0,
    softness: float = 1,
) -> Surface:
    """A rounded rectangle within a margin, or an `outline` so wide just inside its edge.

    `inset` moves that edge inward, and it fades over `softness` pixels.
    """
    radius = min(radius, min(size) / 2)
    reach = ceil(margin + max(radius, inset + outline + softness)) + 1  # past it, all is alike
    corner = _corner(reach, margin, radius, inset, outline, softness, colour[3])
    width, height = size[0] + 2 * margin, size[1] + 2 * margin
    columns, rows = min(reach, ceil(width / 2)), min(reach, ceil(height / 2))
    half = [_mirrored(row[:columns], width) for row in corner[:rows]]
    alpha = b"".join(half[min(y, height - 1 - y, rows - 1)] for y in range(height))
    return _painted(alpha, (width, height), colour)


def strokes(side: int, lines: Sequence[Sequence[Point]], width: float, colour: Colour) -> Surface:
    """Round-ended lines in a square. Points and width are shares of its side."""
    alpha, half, shade = bytearray(side * side), width * side / 2, _shading(colour[3])

    def near(a: float, b: float) -> range:
        return range(max(0, floor(min(a, b) - half - 1)), min(side, ceil(max(a, b) + half + 1)))

    for leg in (leg for line in lines for leg in pairwise(line)):
        (ax, ay), (bx, by) = ((x * side - 0.5, y * side - 0.5) for x, y in leg)
        dx, dy = bx - ax, by - ay
        for x, y in product(near(ax, bx), near(ay, by)):
            share = clamp(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy), 0, 1)
            distance = hypot(x - ax - share * dx, y - ay - share * dy) - half
            if distance < 0.5:
                alpha[y * side + x] = max(alpha[y * side + x], shade(distance))
    return _painted(alpha, (side, side), colour)


def wedge(size: Size, colour: Colour) -> Surface:
    """A speech bubble's tail: as wide as the top, and curving in to a point at the bottom."""
    (width, height), shade = size, _shading(colour[3])
    halves = (width / 2 * (1 - (y + 0.5) / height) ** 1.4 for y in range(height))
    distances = (abs(x + 0.5 - width / 2) - half for half in halves for x in range(width))
    return _painted(bytes(shade(0.8 * each) for each in distances), size, colour)


@lru_cache(maxsize=64)  # panels of one style share their corners
def _corner(
    side: int, margin: int, radius: float, inset: float, outline: float, softness: float, alpha: int
) -> list[bytes]:
    """The rows of a rounded rectangle's top left."""
    shade = _shading(alpha, softness)

    def at(x: float, y: float) -> int:
        distance = (hypot(x, y) if x > 0 and y > 0 else max(x, y)) - radius + inset
        return shade(abs(distance + outline / 2) - outline / 2 if outline else distance)

    from_centre = [margin + radius - step - 0.5 for step in range(side)]
    return [bytes(at(x, y) for x in from_centre) for y in from_centre]


def _mirrored(half: bytes, length: int) -> bytes:
    gap = length - 2 * len(half)  # -1 where the halves share their middle pixel
    return half + half[-1:] * gap + half[::-1][gap < 0 :]


def _shading(alpha: int, softness: float = 1) -> Callable[[float], int]:
    """From a pixel's distance to the edge, which is negative inside, to its alpha."""

    def shade(distance: float) -> int:
        coverage = 0.5 - distance / softness
        if not 0 < coverage < 1:
            return alpha if coverage >= 1 else 0
        return int(coverage**2 * (3 - 2 * coverage) * alpha)  # smoothstep

    return shade


def _painted(alpha: bytes | bytearray, size: Size, colour: Colour) -> Surface:
    pixels = bytearray((colour[2], colour[1], colour[0], 0)) * len(alpha)
    pixels[3::4] = alpha
    return pygame.image.frombytes(bytes(pixels), size, "BGRA")

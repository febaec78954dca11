"""Shapes with hard edges. They replace the pixels under them, alpha and all.

An edge may lie a pixel away from where pygame has it.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from .blending import words_of
from .colour import ColorLike
from .rect import Rect
from .surface import Surface

Points = Iterable[Sequence[float]]
_Mask = NDArray[np.bool_]


def draw_lines(surface: Surface, colour: ColorLike, points: Points) -> None:
    """An open polyline, one pixel wide."""
    words, word = words_of(surface.write()), surface.map_rgb(colour)
    for start, end in pairwise(points):
        if not (visible := surface.get_rect().clipline(start, end)):
            continue
        (x, y), (end_x, end_y) = visible
        steps = max(abs(end_x - x), abs(end_y - y), 1)
        xs, ys = (
            a
            + np.sign(b - a) * ((2 * abs(b - a) * np.arange(steps + 1) + steps - 1) // (2 * steps))
            for a, b in ((x, end_x), (y, end_y))
        )
        words[ys, xs] = word


def draw_polygon(surface: Surface, colour: ColorLike, points: Points) -> None:
    """Filled by the even-odd rule, with its outline."""
    corners = [(int(x), int(y)) for x, y in points]
    outline = [*corners, corners[0]]
    area = Rect(corners[0], (1, 1)).unionall((*each, 1, 1) for each in corners)
    if not (area := area.clip(surface.get_rect())):
        return
    crossings = np.zeros((area.h, area.w + 1), np.bool_)
    for (ax, ay), (bx, by) in pairwise(outline):
        ys = np.arange(max(min(ay, by), area.top), min(max(ay, by), area.bottom))
        xs = np.ceil(ax - area.x + (ys - float(ay)) * (bx - ax) / (by - ay or 1))
        crossings[ys - area.y, xs.clip(0, area.w).astype(int)] ^= True
    _paint(surface, colour, area, np.logical_xor.accumulate(crossings, axis=1)[:, :-1])
    draw_lines(surface, colour, outline)


def draw_circle(
    surface: Surface, colour: ColorLike, centre: Sequence[float], radius: float
) -> None:
    x, y, reach = int(centre[0]), int(centre[1]), int(radius)
    _draw_rounded(
        surface, colour, Rect(x - reach, y - reach, 2 * reach, 2 * reach), 0, reach, reach
    )


def draw_ellipse(surface: Surface, colour: ColorLike, rect: Rect, width: int = 0) -> None:
    """Filled, or with a `width` of 1 only its outline."""
    _draw_rounded(surface, colour, rect, width, rect.w / 2, rect.h / 2)


def draw_rect(
    surface: Surface, colour: ColorLike, rect: Rect, width: int = 0, *, border_radius: int = 0
) -> None:
    radius = min(border_radius, rect.w // 2, rect.h // 2)
    _draw_rounded(surface, colour, rect, width, radius, radius)


def _draw_rounded(
    surface: Surface, colour: ColorLike, rect: Rect, width: int, across: float, down: float
) -> None:
    """A rectangle whose corners are quarters of an ellipse with these radii."""
    if min(rect.size) < 1 or not (area := rect.clip(surface.get_rect())):
        return
    xs, ys = (
        (abs(np.arange(-1, length + 1) + (start + 0.5 - middle)) - half + radius).clip(0)
        / max(radius, 0.25)
        for start, length, middle, half, radius in (
            (area.x, area.w, rect.x + rect.w / 2, rect.w / 2, across),
            (area.y, area.h, rect.y + rect.h / 2, rect.h / 2, down),
        )
    )
    padded = xs * xs <= (1 - ys * ys)[:, None]
    mask = padded[1:-1, 1:-1]
    if width:
        mask = mask & ~(padded[:-2, 1:-1] & padded[2:, 1:-1] & padded[1:-1, :-2] & padded[1:-1, 2:])
    _paint(surface, colour, area, mask)


def _paint(surface: Surface, colour: ColorLike, area: Rect, mask: _Mask) -> None:
    words_of(surface.subsurface(area).write())[mask] = surface.map_rgb(colour)

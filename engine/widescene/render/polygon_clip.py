"""A polygon as rectangles of whole pixels, by which any back end can clip."""

from functools import lru_cache
from itertools import groupby
from math import ceil, floor
from operator import attrgetter

import numpy as np

from ..camera import snap_pixel
from ..media import Rect
from ..space import Shape
from .parallax import LayerTransform

_BLOCK_ROWS = 64  # rows are worked out, and cached, so many at a time
_SPAN, _HEIGHT = attrgetter("x", "w"), attrgetter("h")


def clip_rects(shape: Shape, layer: LayerTransform, area: Rect) -> tuple[Rect, ...]:
    """The parts of an area, in flat coordinates, that are inside a polygon of a layer.

    Pixel art is cut along its own pixels.
    """
    k, (scroll_x, scroll_y) = layer.view.magnification, layer.scroll
    cell = k if layer.view.pixel_art else 1
    area = area.move(scroll_x, scroll_y)
    first, last = (floor(y / cell / _BLOCK_ROWS) for y in (area.top - 1, area.bottom + 1))
    strips = _joined_strips(shape, k, cell, first, last)
    parts = map(area.clip, area.collideobjectsall(strips))
    # Within a polygon's outline, a stack of strips is cut to one width.
    joined: list[Rect] = []
    for _, same in groupby(parts, _SPAN):
        top, *others = same
        if others and top.h + sum(map(_HEIGHT, others)) == others[-1].bottom - top.y:
            joined.append(top.union(others[-1]))
        else:
            joined += top, *others
    return tuple([each.move(-scroll_x, -scroll_y) for each in joined])


@lru_cache(maxsize=64)
def _joined_strips(shape: Shape, k: float, cell: float, first: int, last: int) -> list[Rect]:
    return [each for block in range(first, last + 1) for each in _strips(shape, k, cell, block)]


@lru_cache(maxsize=128)
def _strips(shape: Shape, k: float, cell: float, block: int) -> list[Rect]:
    """A scanline fill of a block of rows, on a grid of square cells of so many window pixels."""
    starts = np.array(shape.points, float) * (k / cell)
    (ax, ay), (bx, by) = starts.T, np.roll(starts, -1, axis=0).T
    rows = np.arange(block * _BLOCK_ROWS, (block + 1) * _BLOCK_ROWS)
    y = rows[:, None] + 0.5
    crossings = ax + (y - ay) * (bx - ax) / np.where(ay == by, 1, by - ay)
    crosses = (ay > y) != (by > y)
    crossings = np.sort(np.where(crosses, crossings, np.inf), axis=1)
    strips: list[Rect] = []
    for row, xs, count in zip(rows.tolist(), crossings, crosses.sum(axis=1).tolist(), strict=True):
        top, bottom = snap_pixel(row * cell), snap_pixel((row + 1) * cell)
        edges = [snap_pixel(ceil(x - 0.5) * cell) for x in xs[:count].tolist()]
        for left, right in zip(edges[::2], edges[1::2], strict=True):
            if strip := Rect(left, top, right - left, bottom - top):
                _extend(strips, strip)
    return strips


def _extend(strips: list[Rect], strip: Rect) -> None:
    """Append a strip, or make the last one taller if this one continues it."""
    if strips and (last := strips[-1]).bottomleft == strip.topleft and last.w == strip.w:
        last.h += strip.h
    else:
        strips.append(strip)

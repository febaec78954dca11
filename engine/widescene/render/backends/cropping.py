"""`crop_quad`: cuts the needed parts out of a scaled quad, without moving its pixels.

SDL scales whole texture pixels to whole window pixels. Cutting a quad at just any texture pixel
would round the cut's position, and the picture would wobble as the cuts moved. So each cut moves
outwards, to the nearest texture pixel that starts almost exactly on a window pixel.
"""

from bisect import bisect_left, bisect_right
from functools import lru_cache

import numpy as np
from pygame import Rect

from ...space import Size
from ..images import scale_rect

MAX_SHIFT = 1 / 8  # window pixels; how far a crop may move the picture


def crop_quad(source_size: Size, size: Size, needed: list[Rect]) -> list[tuple[Rect, Rect]]:
    """(source, target) rectangles that cover `needed` and do not overlap each other.

    A texture of `source_size` is drawn at `size`. The `needed` areas are relative to the drawn
    quad, and sorted from left to right.
    """
    sources: list[Rect] = []
    for area in needed:
        left, right = _source_span(area.left, area.right, source_size[0], size[0])
        top, bottom = _source_span(area.top, area.bottom, source_size[1], size[1])
        source = Rect(left, top, right - left, bottom - top)
        if sources and left < sources[-1].right:
            sources[-1].union_ip(source)
        else:
            sources.append(source)
    return [(each, scale_rect(each, source_size, size)) for each in sources]


def _source_span(start: int, end: int, source_length: int, length: int) -> Size:
    """Along one axis, the texture pixels to draw for the window pixels from `start` to `end`."""
    # One more at each end, since the bilinear filter does not sample outside the crop.
    first = max(0, start * source_length // length - 1)
    last = min(source_length, -(-end * source_length // length) + 1)
    if first == 0 and last == source_length:
        return first, last
    cuts = _cuts(source_length, length)
    return cuts[bisect_right(cuts, first) - 1], cuts[bisect_left(cuts, last)]


@lru_cache(maxsize=64)
def _cuts(source_length: int, length: int) -> list[int]:
    """The texture pixels that start within `MAX_SHIFT` of a window pixel, with both ends."""
    slack = int(MAX_SHIFT * source_length)
    remainders = np.arange(slack, slack + source_length * length + 1, length) % source_length
    cuts: list[int] = (remainders <= 2 * slack).nonzero()[0].tolist()
    return cuts

"""Blend modes, on arrays of BGRA pixels by [y, x, channel], rounded as pygame rounds them."""

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]

BLEND_RGB_ADD, BLEND_RGB_MULT, BLEND_RGBA_ADD, BLEND_RGBA_MULT = 1, 3, 6, 8


def words_of(pixels: Pixels) -> NDArray[np.uint32]:
    """The same memory, with one number for each pixel."""
    return pixels.view(np.uint32)[..., 0]


def blend(target: Pixels, source: Pixels, mode: int) -> None:
    """Add or multiply. `source` is of the same size, or is one pixel."""
    if mode in (BLEND_RGB_ADD, BLEND_RGB_MULT):
        source = source.copy()
        source[..., 3] = 0 if mode == BLEND_RGB_ADD else 255
    if mode in (BLEND_RGB_ADD, BLEND_RGBA_ADD):
        target += np.minimum(source, ~target)
    else:
        target[...] = (target.astype(np.uint16) * source + 255) >> 8


def lay_over(target: Pixels, source: Pixels) -> None:
    """Alpha blending. Most pixels are clear or opaque, so only the others are worked out."""
    below, above = words_of(target), words_of(source)
    if not np.count_nonzero(below):
        below[...] = above
        return
    replaces = (below < 0x01000000) | (above >= 0xFF000000)
    mixes = (above >= 0x01000000) & ~replaces
    np.copyto(below, above, where=replaces)
    if not mixes.any():
        return
    lower, upper = below[mixes], above[mixes]
    alpha, lower_alpha = upper >> 24, lower >> 24
    # Red and blue are far enough apart in a word to be multiplied at once.
    red_blue = ((upper & 0xFF00FF) * (alpha + 1) + (lower & 0xFF00FF) * (256 - alpha)) >> 8
    green = ((upper & 0xFF00) * (alpha + 1) + (lower & 0xFF00) * (256 - alpha)) >> 8
    alpha = alpha + lower_alpha - alpha * lower_alpha // 255
    below[mixes] = red_blue & 0xFF00FF | green & 0xFF00 | alpha << 24

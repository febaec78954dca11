"""Flipping, scaling and rotating. Each makes a new surface."""

from collections.abc import Iterable
from math import cos, radians, sin

import numpy as np
from numpy.typing import NDArray

from .blending import Pixels, words_of
from .rect import RectLike
from .surface import SRCALPHA, Surface

_STRIP_PIXELS = 100_000  # smoothed at a time, since WebAssembly never gives memory back


def flip(surface: Surface, across: bool, down: bool) -> Surface:
    words = words_of(surface.read())
    return _of_words(words[:: -1 if down else 1, :: -1 if across else 1], surface.get_flags())


def scale(surface: Surface, size: Iterable[float]) -> Surface:
    """With nearest-neighbour filtering."""
    width, height = map(int, size)
    if not (surface.width and surface.height and width and height):
        return Surface((width, height), surface.get_flags())
    if (place := surface.in_picture()) and surface.width * surface.height > 4 * width * height:
        # As for a save's thumbnail, most of its pixels need never be copied into Python.
        return Surface.of_array(place[0].read(place[1], (width, height)))
    rows, columns = _nearest(surface.height, height), _nearest(surface.width, width)
    return _of_words(words_of(surface.read())[rows].take(columns, 1), surface.get_flags())


def scale_by(surface: Surface, factor: float) -> Surface:
    return scale(surface, (surface.width * factor, surface.height * factor))


def smoothscale(surface: Surface, size: Iterable[float]) -> Surface:
    """Along each axis, it shrinks by averaging, and grows by linear interpolation."""
    width, height = map(int, size)
    if not (surface.width and surface.height and width and height):
        return Surface((width, height), surface.get_flags())
    pixels = _resampled(surface.read().swapaxes(0, 1), width).swapaxes(0, 1)
    return Surface.of_array(_resampled(pixels, height).copy(), surface.get_flags())


def smoothscale_by(surface: Surface, factor: float) -> Surface:
    return smoothscale(surface, (surface.width * factor, surface.height * factor))


def rotate(surface: Surface, degrees: float) -> Surface:
    """Anticlockwise, with no filtering, onto a surface that is large enough."""
    words, (width, height) = words_of(surface.read()), surface.size
    if degrees % 90 == 0:
        return _of_words(np.rot90(words, int(degrees // 90)), surface.get_flags())
    c, s = cos(radians(degrees)), sin(radians(degrees))
    size = int(abs(c * width) + abs(s * height)), int(abs(s * width) + abs(c * height))
    xs, ys = np.arange(size[0]) - (size[0] - 1) / 2, np.arange(size[1])[:, None] - size[1] // 2
    columns = np.floor(c * xs - s * ys + width / 2).astype(int)
    rows = np.floor(s * xs + c * ys + height / 2).astype(int)
    inside = (columns >= 0) & (columns < width) & (rows >= 0) & (rows < height)
    turned = np.zeros(inside.shape, np.uint32)
    turned[inside] = words[rows[inside], columns[inside]]
    return _of_words(turned, SRCALPHA)


def average_color(
    surface: Surface, rect: RectLike, consider_alpha: bool = False
) -> tuple[int, int, int, int]:
    """With `consider_alpha`, each pixel's colour counts by its alpha."""
    pixels = surface.subsurface(rect).read().reshape(-1, 4).astype(np.int64)
    weights = pixels[:, 3:] if consider_alpha else np.ones((len(pixels), 1), np.int64)
    blue, green, red, _ = ((pixels * weights).sum(0) // max(1, weights.sum())).tolist()
    return red, green, blue, int(pixels[:, 3].sum() // max(1, len(pixels)))


def _of_words(words: NDArray[np.uint32], flags: int) -> Surface:
    return Surface.of_array(words.copy()[..., None].view(np.uint8), flags)


def _nearest(length: int, new_length: int) -> NDArray[np.int64]:
    step = (length << 16) // new_length  # in fixed point, as SDL has it
    return (np.arange(new_length, dtype=np.int64) * step + step // 2) >> 16


def _resampled(pixels: Pixels, length: int) -> Pixels:
    """Along the first axis. Each new line is a weighted sum of a few old ones."""
    old, breadth = pixels.shape[:2]
    if old == length:
        return pixels
    steps = np.arange(length)
    if length > old:
        at = steps * ((old - 1) / length)
        first, weights = at.astype(int), np.array([1 - at % 1, at % 1])
    else:
        span = old / length
        first = (steps * span).astype(int)
        edges = first + np.arange(int(span) + 3)[:, None]
        weights = np.diff(edges.clip(steps * span, (steps + 1) * span), axis=0) / span
    taps = [
        (np.minimum(first + n, old - 1), each.astype(np.float32)[:, None])
        for n, each in enumerate(weights)
        if each.any()
    ]
    result = np.empty((length, breadth, 4), np.uint8)
    stride = max(1, _STRIP_PIXELS // max(old, length))
    for start in range(0, breadth, stride):
        strip = words_of(pixels[:, start : start + stride]).copy().view(np.uint8)
        total = sum(strip[lines] * weight for lines, weight in taps) + np.float32(0.5)
        result[:, start : start + stride] = total.reshape(length, -1, 4)
    return result

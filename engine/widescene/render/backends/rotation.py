"""`rotate_into`: rotates an opaque picture on the CPU, several times faster than SDL does.

Pixels are 32-bit words whose top byte is unused, in arrays indexed by [row, column]. The work is
done in small blocks, so that the source's rows and the intermediate arrays stay in the CPU's cache.
"""

from math import ceil, cos, radians, sin
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from ...space import Point, Size

Pixels = NDArray[np.uint32]

_BLOCK_WIDTH, _BLOCK_PIXELS = 320, 24_000
_COLOUR_BITS = np.uint32(0x00FFFFFF)
_ALPHA_SHIFT = 24
_FRACTION_BITS = 8  # of a fixed-point position. The fraction is used as an alpha value.
_PHASES = 32  # the second pass rounds a row's position to this fraction of a pixel


class _Axis(NamedTuple):
    """A coordinate in the source, as a linear function of the target's column and row."""

    per_column: float
    per_row: float
    start: float

    def from_column(self, column: int) -> "_Axis":
        return self._replace(start=self.start + column * self.per_column)


class PixelBuffer:
    """Memory for the picture to rotate, whose size changes in every frame while a camera turns."""

    def __init__(self) -> None:
        self._words: Pixels = np.empty(0, np.uint32)
        self._used = False

    def pixels(self, size: Size) -> Pixels:
        count, self._used = size[0] * size[1], True
        if count > len(self._words):
            self._words = np.empty(count + count // 8, np.uint32)
        return self._words[:count].reshape(size[::-1])

    def next_frame(self) -> None:
        """Free the memory if this frame did not need it."""
        if not self._used and len(self._words):
            self.clear()
        self._used = False

    def clear(self) -> None:
        self._words = np.empty(0, np.uint32)


def can_rotate(surface: Surface) -> bool:
    """Whether a surface has the pixel format that this module needs."""
    return surface.get_bytesize() == 4 and sum(surface.get_masks()[:3]) == _COLOUR_BITS


def pixels_of(surface: Surface) -> Pixels:
    """A view of a 32-bit surface. The surface is locked for as long as the view exists."""
    return pygame.surfarray.pixels2d(surface).T


def rotate_into(
    target: Pixels, source: Pixels, centre: Point, degrees: float, *, nearest: bool
) -> None:
    """Fill `target` with `source`, rotated clockwise about its centre, which lands on `centre`.

    The rotated source must cover the target with two pixels to spare.
    """
    c, s = cos(radians(degrees)), sin(radians(degrees))
    (height, width), dx, dy = source.shape, 0.5 - centre[0], 0.5 - centre[1]
    x = _Axis(c, s, c * dx + s * dy + width / 2 - 0.5)
    y = _Axis(-s, c, c * dy - s * dx + height / 2 - 0.5)
    if abs(s) > abs(c) and not nearest:  # two passes need rows to turn by at most 45 degrees
        target = target.T
        x, y = (_Axis(each.per_row, each.per_column, each.start) for each in (x, y))
    sample = _sample_nearest if nearest else _sample_linear
    for columns in _split(target.shape[1], _BLOCK_WIDTH):
        sample(
            target[:, columns], source, x.from_column(columns.start), y.from_column(columns.start)
        )


def _sample_nearest(target: Pixels, source: Pixels, x: _Axis, y: _Axis) -> None:
    rows, columns = np.arange(len(target))[:, None], np.arange(target.shape[1])
    # Fixed point, with 16 bits for the fraction. Adding a half makes the shifts below round.
    x_by_column, x_by_row, y_by_column, y_by_row = (
        (each * 2**16).astype(np.int32)
        for axis in (x, y)
        for each in (columns * axis.per_column, rows * axis.per_row + axis.start + 0.5)
    )
    for block in _split(len(target), _BLOCK_PIXELS // len(columns)):
        index = (y_by_column + y_by_row[block]) >> 16
        index *= source.shape[1]
        index += (x_by_column + x_by_row[block]) >> 16
        target[block] = source.take(index, mode="clip")


def _sample_linear(target: Pixels, source: Pixels, x: _Axis, y: _Axis) -> None:
    """Two-pass resampling, which filters once along each axis.

    A column of the target is a slanted line in the source. The first pass samples that line
    wherever it crosses a row of the source. The second interpolates between those samples.
    """
    (height, width), words, pitch = target.shape, source.reshape(-1), source.shape[1]
    blocks = _split(height, _BLOCK_PIXELS // width)
    most_samples = ceil((blocks[0].stop - 1) * abs(y.per_row)) + 4
    columns = np.arange(width)
    top_row, top_fraction = np.divmod(columns * y.per_column + y.start, 1)

    # First pass. Sample n of a column is on the source row `top_row + n`, and its position in
    # `words` is `n * step` past that of sample 0. So all blocks share one pattern of positions.
    slant = x.per_row / y.per_row
    step = pitch + slant
    starts = top_row * pitch + columns * x.per_column + x.start - slant * top_fraction
    pattern = _fixed_point(starts) + _fixed_point(np.arange(most_samples)[:, None] * step)
    pattern_alpha = pattern.astype(np.uint32) << _ALPHA_SHIFT

    # Second pass. A pixel mixes the sample `row_sample + 1` with the one above it or below it.
    # Which of the two, and how much of it, depends only on its column and its row's phase.
    offsets = np.rint(np.arange(height) * y.per_row * _PHASES).astype(np.intp)
    row_sample, row_phase = np.divmod(offsets, _PHASES)
    distance = np.arange(_PHASES)[:, None] / _PHASES + (top_fraction - 1)
    below_mask = (distance > 0) * _COLOUR_BITS
    alpha = np.rint(abs(distance) * 255).astype(np.uint32) << _ALPHA_SHIFT

    index = np.empty_like(pattern)
    samples, right = np.empty((2, *pattern.shape), np.uint32)
    buffers = np.empty((4, blocks[0].stop, width), np.uint32)
    for block in blocks:
        first = int(min(row_sample[block.start], row_sample[block.stop - 1]))
        shift = round(first * step * 2**_FRACTION_BITS)
        np.add(pattern, shift, out=index)
        index >>= _FRACTION_BITS
        # Only samples that the second pass ignores can be out of range. "wrap" is the fastest mode.
        words.take(index, out=samples, mode="wrap")
        words[1:].take(index, out=right, mode="wrap")
        right &= _COLOUR_BITS
        right += pattern_alpha
        right += shift % 2**_FRACTION_BITS << _ALPHA_SHIFT  # overflows where `index` carried
        _blend(samples, right)
        samples &= _COLOUR_BITS

        rows, phases = row_sample[block] - first, row_phase[block]
        other, middle, below, table_rows = buffers[:, : len(rows)]
        for offset, out in enumerate((other, middle, below)):
            samples[offset:].take(rows, 0, out, "wrap")
        below ^= other  # these three lines copy `below` into `other` where the mask is set
        below &= below_mask.take(phases, 0, table_rows, "wrap")
        other ^= below
        other |= alpha.take(phases, 0, table_rows, "wrap")
        _blend(middle, other)
        np.bitwise_or(middle, ~_COLOUR_BITS, out=target[block])  # opaque, if the target has alpha


def _split(length: int, most: int) -> list[slice]:
    """Slices of nearly equal size that cover a length."""
    size = ceil(length / ceil(length / most))
    return [slice(start, min(length, start + size)) for start in range(0, length, size)]


def _fixed_point(values: NDArray[np.floating]) -> NDArray[np.intp]:
    return np.asarray(np.rint(values * 2**_FRACTION_BITS), np.intp)


def _blend(under: Pixels, over: Pixels) -> None:
    """Mix `over` into `under`, by the top byte of `over`. pygame's blit does this with SIMD."""
    size = under.shape[1], under.shape[0]
    surface = pygame.image.frombuffer(under.data, size, "BGRA")
    surface.set_alpha(None)  # an opaque target takes a faster path
    surface.blit(pygame.image.frombuffer(over.data, size, "BGRA"))

"""Draws pixels over others in any of Aseprite's blend modes, and rounds as Aseprite does.

The modes are those of the W3C's Compositing and Blending, and three more. Each is a function of the
colours below and above, which are arrays with a row of red, green and blue for each pixel.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
"""Rows, columns and channels. RGBA has straight alpha."""

_Values = NDArray[Any]
_Mode = Callable[[_Values, _Values], _Values]


def times(a: Any, b: Any) -> Any:
    """The product of two 8-bit fractions, a * b / 255, to the nearest."""
    product = a * b + 128
    return (product + (product >> 8)) >> 8


def draw_over(canvas: Pixels, source: Pixels, opacity: int, blend_mode: int) -> None:
    """Change `canvas` in place. The two are RGBA, and have the same shape."""
    alpha = source[..., 3] if opacity == 255 else times(source[..., 3].astype(np.int32), opacity)
    # Most pixels of most sprites are clear or opaque, or have nothing below, and need no sums.
    shows = alpha > 0
    replaces = shows & (canvas[..., 3] == 0)
    mode = BLEND_MODES[blend_mode]
    if mode is None:
        replaces |= alpha == 255
    np.copyto(canvas.view(np.uint32), source.view(np.uint32), where=replaces[..., None])
    if opacity < 255:
        np.copyto(canvas[..., 3], alpha, "unsafe", replaces)
    if (mixes := shows & ~replaces).any():
        below, above = canvas[mixes].astype(np.int32), source[mixes].astype(np.int32)
        above[:, 3] = alpha[mixes]
        canvas[mixes] = _mixed(below, above, mode)


def _mixed(below: _Values, above: _Values, mode: _Mode | None) -> _Values:
    (under, under_alpha), (over, over_alpha) = np.hsplit(below, [3]), np.hsplit(above, [3])
    overlap = times(under_alpha, over_alpha)
    alpha = under_alpha + over_alpha - overlap

    def covered_by(colour: _Values) -> Any:
        return under + ((colour - under) * over_alpha / alpha).astype(np.int32)  # rounds toward 0

    colour = covered_by(over)
    if mode:  # which counts for less where what is below is translucent
        blended = covered_by(mode(under, over))
        for share in (under_alpha, overlap):
            colour += times(blended - colour, share)
    return np.hstack([colour, alpha])


def _screen(below: _Values, above: _Values) -> Any:
    return below + above - times(below, above)


def _hard_light(below: _Values, above: _Values) -> Any:
    return np.where(above < 128, times(below, 2 * above), _screen(below, 2 * above - 255))


def _divide(below: _Values, above: _Values) -> Any:
    return np.minimum(255, (255 * below + above // 2) // np.maximum(1, above))


def _soft_light(below: _Values, above: _Values) -> Any:
    b, a = below / 255, above / 255
    lightest = np.where(b <= 0.25, ((16 * b - 12) * b + 4) * b, np.sqrt(b))
    result = b + (2 * a - 1) * np.where(a <= 0.5, b * (1 - b), lightest - b)
    return (255 * result + 0.5).astype(np.int32)


def _luminosity(colour: _Values) -> Any:
    return 0.3 * colour[:, :1] + 0.59 * colour[:, 1:2] + 0.11 * colour[:, 2:]


def _extremes(colour: _Values) -> tuple[_Values, _Values]:
    red, green, blue = np.hsplit(colour, 3)
    return np.minimum(np.minimum(red, green), blue), np.maximum(np.maximum(red, green), blue)


def _with_saturation(colour: _Values, model: _Values) -> Any:
    (low, high), (model_low, model_high) = _extremes(colour), _extremes(model)
    return (colour - low) * (model_high - model_low) / np.where(high > low, high - low, 1)


def _with_luminosity(colour: _Values, model: _Values) -> Any:
    """A colour that would leave the range is drawn toward its grey until it fits."""
    colour = colour + (_luminosity(model) - _luminosity(colour))
    grey, (low, high) = _luminosity(colour), _extremes(colour)
    with np.errstate(divide="ignore", invalid="ignore"):  # for greys, which need no fitting
        fitted = grey + (colour - grey) * grey / (grey - low)
        colour = np.where((low < 0) & (low < grey), fitted, colour)
        fitted = grey + (colour - grey) * (1 - grey) / (high - grey)
        colour = np.where((high > 1) & (high > grey), fitted, colour)
    return (255 * colour).astype(np.int32)


def _in_fractions(mode: _Mode) -> _Mode:
    return lambda below, above: mode(below / 255, above / 255)


# In the order of their numbers in a file.
BLEND_MODES: tuple[_Mode | None, ...] = (
    None,  # normal
    times,  # multiply
    _screen,
    lambda below, above: _hard_light(above, below),  # overlay
    np.minimum,  # darken
    np.maximum,  # lighten
    lambda below, above: _divide(below, 255 - above),  # colour dodge
    lambda below, above: 255 - _divide(255 - below, above),  # colour burn
    _hard_light,
    _soft_light,
    lambda below, above: abs(below - above),  # difference
    lambda below, above: below + above - 2 * times(below, above),  # exclusion
    _in_fractions(lambda b, a: _with_luminosity(_with_saturation(a, b), b)),  # hue
    _in_fractions(lambda b, a: _with_luminosity(_with_saturation(b, a), b)),  # saturation
    _in_fractions(lambda b, a: _with_luminosity(a, b)),  # colour
    _in_fractions(_with_luminosity),  # luminosity
    lambda below, above: np.minimum(255, below + above),  # addition
    lambda below, above: np.maximum(0, below - above),  # subtract
    _divide,
)

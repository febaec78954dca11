"""The round pictures that lamps and their glows are drawn with."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any

import numpy as np

from .. import media
from ..media import Rect, Surface

Falloff = Callable[[Any], Any]
"""From 1 to 0, given the square of the distance in radii. It takes numbers or numpy arrays."""

_PIXEL_ART_BANDS = 10


def lamp_falloff(square: Any) -> Any:
    """Flat at the centre and at the rim, so that neither shows as an edge."""
    return np.maximum(1 - square, 0) ** 2


def glow_falloff(square: Any) -> Any:
    return lamp_falloff(square) / (1 + 9 * square)


class FalloffImage:
    """A `LazyImage` in opaque greys, with a pixel for each of the scene's."""

    def __init__(self, falloff: Falloff, radius: int, pixel_art: bool) -> None:
        self._falloff, self._radius, self._pixel_art = falloff, radius, pixel_art
        self.size = 2 * radius, 2 * radius

    def animation_key(self, area: Rect, seconds: float) -> Hashable:
        return ()

    def region(self, area: Rect, seconds: float = 0) -> Surface:
        x, y = (
            (np.arange(start, end, dtype=np.float32) + 0.5) / self._radius - 1
            for start, end in ((area.left, area.right), (area.top, area.bottom))
        )
        shares = self._falloff(x * x + (y * y)[:, None])
        if self._pixel_art:
            shares = np.rint(shares * _PIXEL_ART_BANDS) / _PIXEL_ART_BANDS
        surface = Surface(area.size, media.SRCALPHA)
        greys = np.rint(shares * 255).astype(np.uint32)
        media.pixels2d(surface).T[:] = greys * 0x010101 | 0xFF000000
        return surface


@lru_cache(maxsize=256)
def falloff_image(falloff: Falloff, radius: int, pixel_art: bool) -> FalloffImage:
    """Lamps of one radius share an image, and so its textures."""
    return FalloffImage(falloff, radius, pixel_art)

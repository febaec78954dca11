"""The pictures of the engine's particle presets, drawn for a view of any size."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from .. import media
from ..media import Surface
from ..space import Point

Field = NDArray[np.floating]
Colour = tuple[int, int, int]

_SMOOTH_DETAIL = 2  # picture pixels to a scene pixel, so that a large window shows no blur


def detail(pixel_art: bool) -> int:
    """How many of a preset's pixels make one of the scene."""
    return 1 if pixel_art else _SMOOTH_DETAIL


def streak(velocity: Point, unit: float, pixel_art: bool) -> Surface:
    """A raindrop: a line along its way, brightest at its head."""
    length, way = 26 * unit * detail(pixel_art), media.Vector2(velocity or (0, 1))
    way = way.normalize() if way else media.Vector2(0, 1)
    half_width = 0.5 if pixel_art else 1.1 * max(unit, 0.7) * _SMOOTH_DETAIL

    def alpha(x: Field, y: Field) -> Field:
        along, across = (x * way.x + y * way.y) / length + 0.5, np.abs(x * way.y - y * way.x)
        body = across <= half_width if pixel_art else np.clip(1 - across / half_width, 0, 1)
        return np.asarray(body * np.clip(along, 0, 1) * (along <= 1) * 0.75)

    return _painted(abs(way.x) * length + 3, abs(way.y) * length + 3, (214, 228, 245), alpha)


def dot(diameter: float, colour: Colour, softness: float, pixel_art: bool) -> Surface:
    """`softness` is the share of its radius over which it fades. Pixel art gets a hard one."""
    side = max(1, round(diameter * 0.55)) if pixel_art else diameter * _SMOOTH_DETAIL

    def alpha(x: Field, y: Field) -> Field:
        inside = 1 - np.hypot(x, y) / (side / 2)
        return (inside > 0.1).astype(float) if pixel_art else _smoothstep(inside / softness)

    return _painted(side, side, colour, alpha)


def cloud(width: float, height: float, colour: Colour, opacity: float, pixel_art: bool) -> Surface:
    """A soft, uneven puff. It is blurred anyway, so it has no more detail than the scene."""

    def alpha(x: Field, y: Field) -> Field:
        x, y = x / (width / 2), y / (height / 2)
        billows = np.sin(4.1 * x + 2.3 * y + 1) * np.sin(3.3 * y - 1.7 * x + 2) + np.sin(7 * x) / 3
        density = _smoothstep(1 - np.hypot(x, y)) * (0.8 + 0.2 * billows)
        return np.asarray(opacity * (np.round(density * 4) / 4 if pixel_art else density))

    return _painted(width, height, colour, alpha)


def _smoothstep(share: Field) -> Field:
    share = np.clip(share, 0, 1)
    return share * share * (3 - 2 * share)


def _painted(
    width: float, height: float, colour: Colour, alpha: Callable[[Field, Field], Field]
) -> Surface:
    """`alpha` is given each pixel's place from the centre, and gives from 0 to 1."""
    surface = Surface((max(1, round(width)), max(1, round(height))), media.SRCALPHA)
    surface.fill(colour)
    xs, ys = (np.arange(side) + 0.5 - side / 2 for side in surface.size)
    shares = np.clip(alpha(xs[:, None], ys[None, :]), 0, 1)
    media.pixels_alpha(surface)[:] = np.round(shares * 255)
    return surface

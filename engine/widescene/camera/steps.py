"""The links of the camera's chain. Each is a pure function, in scene pixels and seconds."""

from math import exp

from ..space import Box, Point, clamp, lerp
from .view import turned_half


def ease(centre: Point, goal: Point, rate: float, seconds: float) -> Point:
    """Close on a goal by the same share each second, however the time is sliced."""
    return lerp(centre, goal, 1 - exp(-rate * seconds))


def keep_inside(centre: Point, bounds: Box, view: Point, zoom: float, rotation: float) -> Point:
    """The nearest centre that shows nothing past the bounds. A view too large is centred."""
    half_x, half_y = turned_half((view[0] / zoom, view[1] / zoom), rotation)
    return (
        _between(centre[0], bounds.left + half_x, bounds.right - half_x),
        _between(centre[1], bounds.top + half_y, bounds.bottom - half_y),
    )


def _between(value: float, low: float, high: float) -> float:
    return clamp(value, low, high) if low <= high else (low + high) / 2

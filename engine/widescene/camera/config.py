"""A camera's validated settings. `widescene.Camera` documents the fields."""

from dataclasses import dataclass
from math import inf
from typing import Literal

from ..space import Box, Point, Shape

FollowMode = Literal["snap", "exponential", "spring", "linear"]
Scrolling = Literal["keys", "edge", "drag"]

UNBOUNDED = Box(-inf, -inf, inf, inf)


@dataclass(frozen=True, kw_only=True)
class CameraConfig:
    rect: Box  # view pixels: the part of the view that it fills
    bounds: Box
    follow: str | Point | None  # None for the player
    zoom: float
    rotation: float
    mode: FollowMode
    rate: float
    smooth_time: float
    speed: float
    top_speed: float
    deadzone: Point
    look_ahead: Point
    mouse_look: float
    anchor: Point
    scroll: frozenset[Scrolling]
    scroll_speed: float


@dataclass(frozen=True, eq=False)
class ZoneLimit:
    """A camera zone: while the target is inside `shape`, the view stays inside `box`."""

    shape: Shape
    box: Box  # infinite on the sides that are not limited
    seconds: float  # how long the view takes to blend into the zone, or out of it to no zone

"""How a camera is set up. `widescene.Camera` says what each field means."""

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
    """A zone: while the target is in `shape`, the view stays in `box`."""

    shape: Shape
    box: Box  # infinite on the sides that it leaves free
    seconds: float  # that the view takes to slide in, or back out to no zone

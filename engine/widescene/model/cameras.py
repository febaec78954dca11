"""The declarations that control how a scene is viewed: cameras, zones, vistas and insets."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal

from ..camera import FollowMode, Scrolling
from ..media import ColorLike
from ..space import Point
from .objects import Area, Declared, When

ZoneSide = Literal["left", "top", "right", "bottom"]
Rectangle = tuple[float, float, float, float]
Bounds = Area | Literal["scene"] | None


@dataclass(frozen=True, eq=False)
class Camera(Declared):
    """Follows the player, or the actor, prop or point in `follow`, and stays inside `bounds`.

    `mode` is how: `"snap"`, `"exponential"` (by `rate`), `"spring"` (by `smooth_time`) or
    `"linear"` (by `speed`). `rotation` turns the picture clockwise, in degrees.
    """

    zoom: float = 1
    rotation: float = 0
    follow: str | Point | None = None
    deadzone: float | Point = 0
    """The size of a box, in view pixels, within which the target moves and the camera does not."""
    look_ahead: float | Point = 0
    """How far it looks ahead in the direction that the target faces, in scene pixels."""
    mouse_look: float = 0
    """How far it may move toward the pointer, in view pixels."""
    _: KW_ONLY
    name: str = "main"
    mode: FollowMode = "exponential"
    rate: float = 6  # per second
    smooth_time: float = 0.25  # seconds
    speed: float = 600  # scene pixels a second, like top_speed
    top_speed: float | None = None
    anchor: Point = (0.5, 0.5)
    """Where the target sits, as fractions of the view's width and height."""
    bounds: Bounds = "scene"
    scroll: bool | Sequence[Scrolling] = False
    """Lets the player scroll by any of `"keys"`, `"edge"` and `"drag"`; True is all three."""
    scroll_speed: float = 700  # view pixels a second
    rect: Rectangle | None = None
    """The part of the view that it fills, for a split screen."""


@dataclass(frozen=True, eq=False)
class Zone(Declared):
    """While the camera's target is in this area, the area's `sides` are the camera's bounds."""

    area: Area
    when: When = None
    _: KW_ONLY
    sides: Sequence[ZoneSide] = ("left", "top", "right", "bottom")
    seconds: float = 0.4


@dataclass(frozen=True, eq=False)
class Vista(Declared):
    """While the player is in this area, the camera looks `shift` scene pixels away from them."""

    area: Area
    shift: Point
    when: When = None


@dataclass(frozen=True, eq=False)
class Inset(Declared):
    """Another camera's picture, in a rectangle of the view. With no camera it is a minimap."""

    rect: Rectangle
    camera: Camera | None = None
    when: When = None
    _: KW_ONLY
    border: float = 3
    colour: ColorLike = "#fff7e6"

"""Where the camera looks, and the `View` that converts between scene and window.

`steps` are the pure links of a chain, which `follow` joins: target, look-ahead, dead zone, framing,
ease, bounds. `moves` are the timed pans, zooms, turns and shakes. A `CameraRig` runs them all once for
each step of the game, as its `CameraConfig` says, and gives a `Framing`, which a `View` puts in a window.
"""

from .config import UNBOUNDED, CameraConfig, FollowMode, Scrolling, ZoneLimit
from .follow import FollowTarget
from .rig import CURVES, DEFAULT_CURVE, CameraMove, CameraRig
from .view import GROUND, Framing, View, letterbox, snap_pixel

__all__ = [
    "CURVES",
    "DEFAULT_CURVE",
    "GROUND",
    "UNBOUNDED",
    "CameraConfig",
    "CameraMove",
    "CameraRig",
    "FollowMode",
    "FollowTarget",
    "Framing",
    "Scrolling",
    "View",
    "ZoneLimit",
    "letterbox",
    "snap_pixel",
]

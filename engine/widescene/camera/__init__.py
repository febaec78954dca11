"""Camera movement, and the conversion between scene and window coordinates.

- `config`: `CameraConfig`, a camera's validated settings.
- `constraints`: pure functions for the dead zone, smoothing and bounds.
- `follow`: chains those into one step of following a target.
- `rig`: `CameraRig`, which holds a camera's state, runs its tweens and produces a `Framing`.
- `view`: `View`, which places a `Framing` in a window and converts coordinates.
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

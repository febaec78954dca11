"""Where the camera looks, and the `View` that converts between scene and window.

`steps` are the pure links of a chain, which `follow` joins: target, look-ahead, dead zone, framing,
ease, bounds. `moves` are the timed pans, zooms, turns and shakes. A `Rig` runs them all once for
each step of the game, as its `Setup` says, and gives a `Framing`, which a `View` puts in a window.
"""

from .follow import Subject
from .moves import CURVES, DEFAULT_CURVE
from .rig import Move, Rig
from .setup import UNBOUNDED, Limit, Mode, Scrolling, Setup
from .view import GROUND, Framing, View, letterbox, whole

__all__ = [
    "CURVES",
    "DEFAULT_CURVE",
    "GROUND",
    "UNBOUNDED",
    "Framing",
    "Limit",
    "Mode",
    "Move",
    "Rig",
    "Scrolling",
    "Setup",
    "Subject",
    "View",
    "letterbox",
    "whole",
]

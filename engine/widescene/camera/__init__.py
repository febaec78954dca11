"""Where the camera looks, and the `View` that converts between scene and window.

`steps` are the pure links of the chain, `moves` are timed pans, zooms and shakes, and a `Rig` runs
them once for each step of the game. It gives a `Framing`, which a `View` puts in a window.
"""

from .rig import Rig
from .view import GROUND, Framing, View, letterbox, whole

__all__ = ["GROUND", "Framing", "Rig", "View", "letterbox", "whole"]

"""The stage performs. It plays the world's actions over time, in fixed steps.

It owns all that merely shows. `Scenery` is a scene's share of that: its `troupe` of `figures` and
its camera `operators`. The `house` has lines, sounds and the curtain. `performances` says how each
action is played, `ambience` is background life, `steering` is walking by keys, and `Stage` keeps
the time.
"""

from .ambient import Ambience
from .camera import CameraController, ScrollInput
from .presentation import ActiveLine, reading_time
from .sprites import AnimatedSprite
from .stage import STEP, Stage

__all__ = [
    "STEP",
    "ActiveLine",
    "Ambience",
    "AnimatedSprite",
    "CameraController",
    "ScrollInput",
    "Stage",
    "reading_time",
]

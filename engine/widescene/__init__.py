"""widescene: a point-and-click adventure engine for scenes wider than the window.

    window events -> ui -> View.to_scene -> render.pick -> Command
                                                              |
                                               world: State and scripts
                                                              | actions
    window <- ui <- View.to_window <- render.compose <- stage: actors and camera

Authors declare with `model`, which `loaders` checks and freezes. `camera`, `walk` and `space` are
the geometry underneath. `app` joins it all to a window, `testing` to a virtual player, and `cli` to
the command line; `shipping` builds a game for players. Each part's `__init__.py` says more.
"""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # or numpy spends 40 ms on threads that lie idle

from .faults import Fault
from .model import (
    ANY,
    Actor,
    Adventure,
    Camera,
    Dialogue,
    Exit,
    Hotspot,
    Inset,
    Item,
    Obstacle,
    Plane,
    Prop,
    Scene,
    Trigger,
    Vista,
    Zone,
)
from .model.phrases import line
from .render import Pen
from .stage import Ambience
from .walk import WalkGrid
from .world import Game

__all__ = [
    "ANY",
    "Actor",
    "Adventure",
    "Ambience",
    "Camera",
    "Dialogue",
    "Exit",
    "Fault",
    "Game",
    "Hotspot",
    "Inset",
    "Item",
    "Obstacle",
    "Pen",
    "Plane",
    "Prop",
    "Scene",
    "Trigger",
    "Vista",
    "WalkGrid",
    "Zone",
    "line",
]

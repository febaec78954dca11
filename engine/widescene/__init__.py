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
from importlib import import_module
from typing import TYPE_CHECKING

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # or numpy spends 40 ms on threads that lie idle

if TYPE_CHECKING:
    from .faults import Fault
    from .model.adventure import Adventure, Dialogue, Item
    from .model.cameras import Camera, Inset, Vista, Zone
    from .model.objects import Actor, Exit, Hotspot, Obstacle, Plane, Prop, Trigger
    from .model.scene import Scene
    from .model.scripts import ANY
    from .model.strings import line
    from .render.pen import Pen
    from .stage import Ambience
    from .walk import WalkGrid
    from .world import Game
else:
    # The same, but each on first use: the hub's first frame needs none of them.
    _HOMES = (
        *("faults", "model.strings", "model.scripts", "model.objects", "model.cameras"),
        *("model.scene", "model.adventure", "walk", "world", "stage", "render.pen"),
    )

    def __getattr__(name: str) -> object:
        for home in _HOMES if name in __all__ else ():
            if hasattr(module := import_module(f".{home}", __name__), name):
                return getattr(module, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*globals(), *__all__]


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

"""The application: a window, its input, and what shows in it.

`App` turns events and time into frames, for a `Hub` or for a `Session` of one adventure. `loop`
feeds it from a real window and clock; `widescene.testing` feeds it from virtual ones.
"""

from .application import App
from .display import Display
from .frame import Frame
from .loop import run
from .pictures import scene_picture
from .session import Session

__all__ = ["App", "Display", "Frame", "Session", "run", "scene_picture"]

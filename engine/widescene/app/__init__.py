"""The application: a window, its input, and what shows in it.

`App` turns events and time into frames, for the `hub` or for one adventure's `table`. `loop` feeds
it from a real `display`; `widescene.testing` feeds it from a virtual one.

- In: `hands` and `focus` track the devices, `inputs` routes events, a `session` makes commands.
- Out: `screen` and `menus` lay out a `frame`; `tongue` and `audio` give it words and sound.
- In a real window: `pacer` times the frames, `projector` shows them, and `stagehand` reads ahead.
- Kept: `keeper` saves to `slots`, and `settings` persist. `crash` logs what goes wrong.

`pictures` draws covers, icons and shots. `shipped` starts a built game, under its own `brand`.
"""

from .application import App
from .display import Display
from .frame import Frame
from .loop import Front, opened, run
from .pictures import scene_picture
from .session import Session

__all__ = [
    "App",
    "Display",
    "Frame",
    "Front",
    "Session",
    "opened",
    "run",
    "scene_picture",
]

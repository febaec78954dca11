"""Plays the world's actions over time, in fixed steps. It owns all that is only presentation.

Use it through `Stage`, in `stage`, and its read-only `views`; the other modules are private.

- `command_queue` takes commands to the world, and `playback` plays each kind of action.
- `live_scene` holds the current scene's `sprite_set` and `camera` controllers.
- Each of the `sprites` has an `animator`, which picks its tag, with `turning` and `frame_sounds`.
- `locomotion` moves them at their `pace`, and round each other by `avoidance`. `following` keeps
  followers in file, and finds them `standing_room`.
- `presentation` holds what outlasts a scene: `lines` and the screen fade.
- `easing` smooths tints and alphas that the story changes.
- `ambient` runs background scripts.
"""

from .ambient import Ambience, AmbientHandle
from .camera import ScrollInput
from .lines import Delivery, reading_time
from .live_scene import camera_config
from .stage import STEP, Stage
from .views import CameraView, FadeView, LineView, SpriteView

__all__ = [
    "STEP",
    "Ambience",
    "AmbientHandle",
    "CameraView",
    "Delivery",
    "FadeView",
    "LineView",
    "ScrollInput",
    "SpriteView",
    "Stage",
    "camera_config",
    "reading_time",
]

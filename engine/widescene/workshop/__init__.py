"""The author's tools, which `--debug` and `--record` add. A built game has none of them.

- `Workshop` is a layer over the screens. Its tools are `overlay`, `mask_editor`, `ruler` and
  `inspector`. Each is a `Tool`, and marks the frame through `debug_draw`.
- `file_watcher` says which of the project's files have changed, from the system's `file_events`.
  `reload` then carries the game over to the new version.
- `Recorder` writes what is played as a test.

The mask editor changes a `MaskDocument`, which adds undo to a `MaskFile`. That holds the file and
the unsaved strokes as `mask_layers`, and keeps them between runs in the `draft_store`. When a
scene's geometry has changed, `resize_card` asks what to do with its mask.
"""

from .recorder import Recorder
from .workshop import Workshop

__all__ = ["Recorder", "Workshop"]

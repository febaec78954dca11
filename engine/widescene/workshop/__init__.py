"""The author's tools, which `--debug` and `--record` add. A built game has none of them.

- `Workshop` is a layer over the screens. Its tools are the scene `editor`, `mask_editor`, `ruler`,
  `teleporter`, `overlay` and `inspector`. Each is a `Tool`, has buttons on the `toolbar`, and marks
  the frame through `debug_draw`. The first two share `pan_zoom`, and undo and saving in `drafts`.
- `source` changes an author's Python files, and `text_editor` opens them.
- `file_watcher` says which of the project's files have changed, from the system's `file_events`.
  `reloader` then loads them, and `reload` carries the game over to the new version.
- `Recorder` writes what is played as a test.

The mask editor changes a `MaskDocument`, which adds undo to a `MaskFile`. That holds the file and
the unsaved strokes as `mask_layers`, and keeps them between runs in the `draft_store`. When a
scene's geometry has changed, `resize_card` asks what to do with its mask. `wand` picks by colour.
"""

from .editor.loading import load_for_workshop
from .recorder import Recorder
from .workshop import Workshop

__all__ = ["Recorder", "Workshop", "load_for_workshop"]

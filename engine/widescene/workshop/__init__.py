"""What `--debug` and `--record` add, so that an author never restarts or works out a coordinate.

The `Workshop`, in `bench`, stands between the window and the application. It has the `overlay`, the
`ruler`, the `inspector`, and the `painter` with its `brushes` and `resize_card`, which mark the
frame through a `sketch`; `reload` watches the project's files. The `Recorder` writes what is played
as a test. A game needs none of this to run.

The painter edits one of the `drafts` in the `draft_set`. A draft adds undo to a `mask_file`, which
holds the file and the unsaved strokes as `layers`, finds the file's `placement` in the scene, and
keeps all that in the `draft_store`.
"""

from .recorder import Recorder
from .workshop import Workshop

__all__ = ["Recorder", "Workshop"]

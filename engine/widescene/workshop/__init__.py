"""What `--debug` and `--record` add, so that an author never restarts or works out a coordinate.

The `Workshop`, in `bench`, stands between the window and the application. It has the `overlay`, the
`ruler`, the `inspector`, and the `painter` with its `drafts`, which mark the frame through a
`sketch`; `reload` watches the project's files. The `Recorder` writes what is played as a test. A
game needs none of this to run.
"""

from .bench import Workshop
from .recorder import Recorder

__all__ = ["Recorder", "Workshop"]

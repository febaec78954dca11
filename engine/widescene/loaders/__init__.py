"""Reads a project from disk, and resolves its declarations into a frozen adventure.

`project` finds and imports adventures, and `preview` makes one of a bare map. `adventures`,
`scenes`, `things`, `cameras` and `bindings` check what they declare. `assets`, `images`, `sheets`,
`ground`, `tiled` and `translations` read the files that go with them.
"""

from .preview import is_map, load_preview
from .project import Project

__all__ = ["Project", "is_map", "load_preview"]

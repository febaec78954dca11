"""Reads a project from disk, and resolves its declarations into a frozen adventure.

`project` finds and imports adventures. `adventures`, `scenes` and `bindings` check what they
declare, and `assets`, `sheets`, `ground` and `tiled` read the files that they name.
"""

from .preview import is_map, load_preview
from .project import Project

__all__ = ["Project", "is_map", "load_preview"]

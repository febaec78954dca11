"""Reads a project from disk, and resolves its declarations into a frozen adventure.

`project` finds and imports adventures. `adventures`, `scenes` and `bindings` check what they
declare, and `assets`, `sheets` and `ground` read the files that they name.
"""

from .project import Project

__all__ = ["Project"]

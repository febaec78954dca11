"""Reads Aseprite's own files, `.aseprite` and `.ase`, into arrays of pixels. It uses no pygame.

`parser` reads a file into the `AsepriteFile` of `document`, and skips its pixels. `cels` decodes
those when they are needed, and `compose` flattens each frame's layers with the modes of `blend`.
"""

from .compose import draw_frames
from .document import AsepriteFile
from .parser import is_aseprite, open_aseprite

__all__ = ["AsepriteFile", "draw_frames", "is_aseprite", "open_aseprite"]

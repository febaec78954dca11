"""JSON sprite sheets from Aseprite and TexturePacker, in hash or array form.

`document` parses the file, `animations` works out which frames each tag plays, and `sprites` cuts
the frames from the atlas and builds the `SpriteSheet`.
"""

from .sprites import image_names, read_sheet

__all__ = ["image_names", "read_sheet"]

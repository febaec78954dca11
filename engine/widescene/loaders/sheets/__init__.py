"""JSON sprite sheets from Aseprite and TexturePacker, in hash or array form.

`document` parses the file. `aseprite` and `texturepacker` work out which frames each tag plays,
with `frame_names` for Aseprite's names. `sprites` cuts the frames out and makes the `Sprite`.
"""

from .sprites import image_names, read_sheet

__all__ = ["image_names", "read_sheet"]

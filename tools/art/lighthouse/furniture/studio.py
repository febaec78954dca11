"""Writing an interior's pictures."""

import sys
from collections.abc import Callable, Mapping

from PIL import Image

from tools.art.indexed import indexed
from tools.art.lighthouse.output import asset, save
from tools.art.raster import grain
from tools.art.sheet import Frame, write_sheet

_GRAIN = 6  # coarser than usual, which keeps the full-colour rooms small

Stills = Mapping[str, Callable[[], Image.Image]]
Loops = Mapping[str, Callable[[], list[Frame]]]


def write_pictures(scene: str, stills: Stills, loops: Loops, room: str) -> None:
    """Write those that the command line names, or else all. `room` would band in 256 colours."""
    for name in sys.argv[1:] or [*stills, *loops]:
        file = f"{scene}/{name}.png"
        if name in stills:
            picture, is_room = stills[name](), name == room
            save(file, grain(picture, _GRAIN) if is_room else picture, full_colour=is_room)
        else:
            write_sheet(asset(file), {"idle": loops[name]()}, pack=indexed)

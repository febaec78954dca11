"""Writing an interior's pictures."""

import sys
from collections.abc import Callable, Collection, Mapping

from PIL import Image

from tools.art.indexed import indexed
from tools.art.lighthouse.output import asset, save
from tools.art.raster import grain
from tools.art.sheet import Frame, write_sheet

Stills = Mapping[str, Callable[[], Image.Image]]
Loops = Mapping[str, Callable[[], list[Frame]]]


def write_pictures(scene: str, stills: Stills, loops: Loops, full_colour: Collection[str]) -> None:
    """Write those that the command line names, or else all."""
    for name in sys.argv[1:] or [*stills, *loops]:
        file = f"{scene}/{name}.png"
        if name in stills:
            save(file, grain(stills[name]()), full_colour=name in full_colour)
        else:
            write_sheet(asset(file), {"idle": loops[name]()}, pack=indexed)

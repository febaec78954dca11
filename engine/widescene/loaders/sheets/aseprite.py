"""The frames and animations of Aseprite's own file, as its export to a JSON sheet would have them.

The atlas is a column of all the frames. It is drawn when one of them is first needed.
"""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Final

from ...assets.images import Image
from ...faults import Fault
from ...media import Surface
from ...space import Size
from ..aseprite import AsepriteFile, open_aseprite
from ..images import MAX_PIXELS, aseprite_surface
from ..picture_versions import PictureVersions
from .animations import check_tags, tag_animation
from .document import SheetAnimations, SheetTag

_DIRECTIONS: Final = "forward", "reverse", "pingpong", "pingpong_reverse"


def frames_of(sprite: AsepriteFile, path: Path, versions: PictureVersions) -> list[Image]:
    width, height = size = sprite.size
    atlas = versions.image(path, partial(_read_atlas, path, size, len(sprite.frames)))

    def cut_out(number: int) -> Surface:
        return atlas.surface.subsurface(0, number * height, width, height)

    return [
        Image(partial(cut_out, number), size, atlas, pivot)
        for number, pivot in enumerate(sprite.ground_points())
    ]


def animations_of(sprite: AsepriteFile) -> SheetAnimations:
    tags = [
        SheetTag(each.name, each.first, each.last, _DIRECTIONS[each.direction], each.repeat)
        for each in sprite.tags
    ]
    check_tags(tags)
    numbers = list(range(len(sprite.frames)))
    positions = dict(enumerate(numbers))
    return SheetAnimations({tag.name: tag_animation(tag, positions) for tag in tags}, numbers)


def _read_atlas(original: Path, size: Size, count: int, path: Path) -> Surface:
    """`path` is the original, or its version in a language."""
    with open_aseprite(path, MAX_PIXELS) as (sprite, file):
        if path != original and (sprite.size, len(sprite.frames)) != (size, count):
            raise Fault(
                f"this sprite has {_described(sprite.size, len(sprite.frames))}, and must have "
                f"{_described(size, count)} like the one that it stands in for"
            )
        # The original may have been saved anew. Until it is reloaded, it keeps its size and count.
        frames = sprite.frames + sprite.frames[-1:] * (count - len(sprite.frames))
        return aseprite_surface(replace(sprite, size=size, frames=frames), file, count)


def _described(size: Size, count: int) -> str:
    return f"{count} frame{'s' * (count > 1)} of {size[0]}x{size[1]}"

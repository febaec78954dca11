"""Checks the scene against the flat picture that the paint program stored beside the layers."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageChops
from scipy import ndimage

from .artwork import Artwork
from .layout import Declaration

_TOLERANCE = 12  # out of 255, in any channel
_MIN_SHARE = 0.001  # of the canvas


def stacked(declarations: Sequence[Declaration], artwork: Artwork) -> Image.Image:
    """The pictures in the order in which the engine draws them."""
    planes = [each for each in declarations if each.kind == "Plane"]
    numbers = {each.key.rpartition("/")[2]: number for number, each in enumerate(planes)}

    def depth(each: Declaration) -> tuple[int, int, int]:
        if each.kind == "Plane":
            return 2 * each.arguments["front"], planes.index(each), 0
        if name := each.arguments["plane"]:
            return *depth(planes[numbers[f"{name}.png"]])[:2], 1
        return 1, each.arguments["baseline"] or each.arguments["at"][1], 0

    image = Image.new("RGBA", artwork.canvas.size)
    props = [each for each in declarations if each.kind == "Prop" and not each.is_hidden]
    for each in sorted([*planes, *props], key=depth):
        assert each.picture
        rect = each.picture.rect.clip(artwork.canvas)
        picture, box = each.picture.within(rect).image, (*rect.topleft, *rect.bottomright)
        if blend := each.arguments["blend"]:
            mix = ImageChops.add if blend == "add" else ImageChops.multiply
            blended = mix(below := image.crop(box), picture)
            blended.putalpha(below.getchannel("A"))
            image.paste(blended, box, picture)
        else:
            image.alpha_composite(picture, rect.topleft)
    return image


def difference(scene: Image.Image, artwork: Artwork) -> str | None:
    """A warning that says where the scene does not look like the painting, if anywhere."""
    # Over white, since that is how programs store what is transparent.
    white = Image.new("RGBA", scene.size, "white")
    ours, theirs = (Image.alpha_composite(white, each) for each in (scene, artwork.flat.image))
    differs = np.asarray(ImageChops.difference(ours, theirs)).max(axis=2) > _TOLERANCE
    for each in artwork.omitted:
        rect = each.rect
        differs[rect.top : rect.bottom, rect.left : rect.right] &= each.alpha == 0
    # Programs smooth edges in different ways, so a line of single pixels does not count.
    differs = ndimage.binary_opening(differs, np.ones((2, 2)))
    if differs.mean() < _MIN_SHARE:
        return None
    left, top, right, bottom = Image.fromarray(differs).getbbox() or (0, 0, 0, 0)
    return (
        f"{differs.mean():.1%} of the scene does not look like the painting, from ({left}, {top}) "
        f"to ({right}, {bottom}); merge the layers there that have effects or blend modes"
    )

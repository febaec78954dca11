"""The finish of the pictures that are lit by the lamp or the moon."""

from functools import partial

import numpy as np
from PIL import Image

from tools.art.colour import Ramp, tone
from tools.art.lighthouse import press
from tools.art.lighthouse.press import Crop, Job, Motion, cropped
from tools.art.raster import Drawing, grain

COLUMNS = 4  # of a sheet, since these frames are large


def _speckled(picture: Image.Image) -> Image.Image:
    """Grain in the alpha too, or a halo on a clear ground shows as rings in 256 colours."""
    pixels = np.array(grain(picture, 5))
    alpha = pixels[..., 3]
    noise = np.random.default_rng(1).random(alpha.shape)
    pixels[..., 3] = np.floor(alpha / 5 + noise) * 5
    return Image.fromarray(pixels)


def still(drawing: Drawing, crop: Crop) -> Job:
    return press.picture(lambda: _speckled(cropped(drawing, crop)))


def loop(motion: Motion, crop: Crop, count: int, duration: int) -> Job:
    return press.loop(motion, crop, count, duration, COLUMNS)


def _by_opacity(colours: Ramp, levels: int, picture: Image.Image) -> Image.Image:
    shares = [level / (levels - 1) for level in range(levels)]
    entries = [(*tone(colours, each).to_bytes(4, "big")[1:], round(each * 255)) for each in shares]
    packed = Image.fromarray((np.array(picture)[..., 3] / 255 * (levels - 1)).round().astype("u1"))
    packed.putpalette(bytes(value for entry in entries for value in entry), "RGBA")
    return packed


def glimmer(
    motion: Motion, crop: Crop, count: int, duration: int, colours: Ramp, levels: int = 12
) -> Job:
    """A loop of light or foam whose colour follows from its opacity, so that it packs small."""
    return press.loop(motion, crop, count, duration, 3, partial(_by_opacity, colours, levels))

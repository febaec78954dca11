"""From drawings in scene coordinates to the files of one scene."""

import sys
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial

import numpy as np
import skia
from PIL import Image

from tools.art.colour import Ramp, tone
from tools.art.indexed import indexed
from tools.art.lighthouse.output import asset, save
from tools.art.raster import Drawing, grain, render
from tools.art.sheet import Frame, write_sheet

Crop = tuple[int, int, int, int]  # x, y, width, height
Motion = Callable[[skia.Canvas, float], None]
Job = Callable[[str], None]  # takes a name such as `night/boat.png`


def cropped(drawing: Drawing, crop: Crop) -> Image.Image:
    x, y, width, height = crop
    return render(drawing, (width, height), (-x, -y))


def _speckled(picture: Image.Image) -> Image.Image:
    """Grain in the alpha too, or a halo on a clear ground shows as rings in 256 colours."""
    pixels = np.array(grain(picture, 5))
    alpha = pixels[..., 3]
    noise = np.random.default_rng(1).random(alpha.shape)
    pixels[..., 3] = np.floor(alpha / 5 + noise) * 5
    return Image.fromarray(pixels)


def still(drawing: Drawing, crop: Crop) -> Job:
    return lambda name: save(name, _speckled(cropped(drawing, crop)))


def cycle(frames: int) -> list[float]:
    """The phases of a loop, from 0 up to 1."""
    return [index / frames for index in range(frames)]


def _pose(motion: Motion, value: float, canvas: skia.Canvas) -> None:
    motion(canvas, value)


def frames(motion: Motion, values: Sequence[float], crop: Crop, duration: int) -> list[Frame]:
    return [Frame(cropped(partial(_pose, motion, value), crop), duration) for value in values]


def sheet(name: str, tags: Mapping[str, Sequence[Frame]], once: Collection[str] = ()) -> None:
    write_sheet(asset(name), tags, 4, once, indexed)


def loop(motion: Motion, crop: Crop, count: int, duration: int) -> Job:
    return lambda name: sheet(name, {"idle": frames(motion, cycle(count), crop, duration)})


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
    pack = partial(_by_opacity, colours, levels)
    return lambda name: write_sheet(
        asset(name), {"idle": frames(motion, cycle(count), crop, duration)}, 3, pack=pack
    )


def publish(scene: str, jobs: Mapping[str, Job]) -> None:
    """Write the pictures that the command line names, or else all of them."""
    for picture in sys.argv[1:] or jobs:
        jobs[picture](f"{scene}/{picture}.png")

"""From drawings in scene coordinates to the files of one scene."""

import sys
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial

import skia
from PIL import Image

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


def still(drawing: Drawing, crop: Crop) -> Job:
    return lambda name: save(name, grain(cropped(drawing, crop), 5))


def cycle(frames: int) -> list[float]:
    """The phases of a loop, from 0 up to 1."""
    return [index / frames for index in range(frames)]


def _pose(motion: Motion, value: float, canvas: skia.Canvas) -> None:
    motion(canvas, value)


def frames(motion: Motion, values: Sequence[float], crop: Crop, duration: int) -> list[Frame]:
    return [Frame(cropped(partial(_pose, motion, value), crop), duration) for value in values]


def sheet(name: str, tags: Mapping[str, Sequence[Frame]], once: Collection[str] = ()) -> None:
    write_sheet(asset(name), tags, 4, once, indexed)


def loop(motion: Motion, crop: Crop, count: int, duration: int, tag: str = "idle") -> Job:
    return lambda name: sheet(name, {tag: frames(motion, cycle(count), crop, duration)})


def publish(scene: str, jobs: Mapping[str, Job]) -> None:
    """Write the pictures that the command line names, or else all of them."""
    for picture in sys.argv[1:] or jobs:
        jobs[picture](f"{scene}/{picture}.png")

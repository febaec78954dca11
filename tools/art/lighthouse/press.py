"""From drawings to the files of `lighthouse`: cropping, filming, choosing by name and writing."""

import sys
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

import skia
from PIL import Image

from tools.art.indexed import indexed
from tools.art.mask import mask_text
from tools.art.raster import Drawing, render
from tools.art.sheet import Frame, write_sheet
from tools.art.timing import phases

_ROOT = Path(__file__).resolve().parents[3]
_Pose = TypeVar("_Pose")

Crop = tuple[int, int, int, int]  # left, top, width, height
Motion = Callable[[skia.Canvas, float], None]  # takes the phase, from 0 to 1
Pack = Callable[[Image.Image], Image.Image]
Job = Callable[[Path], None]  # draws one picture or sheet, and writes it there


def cropped(drawing: Drawing, crop: Crop) -> Image.Image:
    left, top, width, height = crop
    return render(drawing, (width, height), (-left, -top))


def posed(draw: Callable[[skia.Canvas, _Pose], None], pose: _Pose) -> Drawing:
    return lambda canvas: draw(canvas, pose)


def film(
    draw: Callable[[skia.Canvas, _Pose], None], poses: Iterable[_Pose], crop: Crop, duration: int
) -> list[Frame]:
    """A frame of `duration` ms for each pose."""
    return [Frame(cropped(posed(draw, pose), crop), duration) for pose in poses]


def picture(paint: Callable[[], Image.Image], *, full_colour: bool = False) -> Job:
    """A picture in 256 colours, unless that would band it, as it does a soft glow."""
    return lambda png: (paint() if full_colour else indexed(paint())).save(png, optimize=True)


def cutout(drawing: Drawing, crop: Crop) -> Job:
    return picture(partial(cropped, drawing, crop))


def sheet(
    tags: Callable[[], Mapping[str, Sequence[Frame]]],
    columns: int = 8,
    once: Collection[str] = (),
    pack: Pack = indexed,
) -> Job:
    return lambda png: write_sheet(png, tags(), columns, once, pack)


def idle(frames: Callable[[], Sequence[Frame]], columns: int = 8, pack: Pack = indexed) -> Job:
    """A sheet with only the one tag."""
    return sheet(lambda: {"idle": frames()}, columns, pack=pack)


def loop(
    motion: Motion, crop: Crop, frames: int, duration: int, columns: int = 8, pack: Pack = indexed
) -> Job:
    return idle(partial(film, motion, phases(frames), crop, duration), columns, pack)


def chosen(names: Sequence[str], known: Collection[str]) -> Collection[str]:
    """The names from a command line, or all if it gave none. An unknown one ends the program."""
    if unknown := [name for name in names if name not in known]:
        sys.exit(f"Nothing here is called {', '.join(unknown)}. Choose from: {', '.join(known)}")
    return names or known


def publish(folder: str, jobs: Mapping[str, Job], names: Sequence[str]) -> None:
    """Write the pictures that are named, or else all."""
    for name in chosen(names, jobs):
        png = _ROOT / "assets" / "lighthouse" / folder / f"{name}.png"
        png.parent.mkdir(parents=True, exist_ok=True)
        jobs[name](png)


def save_mask(scene: str, walkable: Callable[[float, float], bool], size: tuple[int, int]) -> None:
    path = _ROOT / "walkmasks" / "lighthouse" / f"{scene}.walk"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(mask_text(walkable, *size), encoding="ascii", newline="\n")

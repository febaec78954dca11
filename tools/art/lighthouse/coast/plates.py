"""A scene's pictures by name: what each shows, which part of it is cut out, and how it moves."""

import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np
import skia
from PIL import Image

from tools.art.indexed import indexed
from tools.art.lighthouse.output import asset, save
from tools.art.raster import Drawing, grain, render
from tools.art.sheet import Frame, write_sheet

Cut = tuple[int, int, int, int]  # left, top, width, height
Motion = Callable[[skia.Canvas, float], None]  # takes the phase, from 0 to 1


def _cut_out(drawing: Drawing, cut: Cut) -> Image.Image:
    return render(drawing, cut[2:], (-cut[0], -cut[1]))


def _mottled(picture: Image.Image, depth: float) -> Image.Image:
    """Uneven in lightness, as gouache is on rough paper."""
    rng = np.random.default_rng(1)
    pixels = np.array(picture).astype(float)
    for across, down in ((3, 2), (26, 7)):
        noise = rng.normal(size=(picture.height // down + 2, picture.width // across + 2))
        tooth = Image.fromarray(noise.astype(np.float32)).resize(picture.size, Image.BICUBIC)
        pixels[..., :3] += np.array(tooth)[..., None] * depth * (0.5 if down > 2 else 1)
    return Image.fromarray(pixels.round().clip(0, 255).astype(np.uint8))


@dataclass(frozen=True)
class Still:
    drawing: Drawing
    cut: Cut
    tooth: float = 1.3  # levels of lightness by which the paper shows
    full_colour: bool = False

    def write(self, name: str) -> None:
        picture = _cut_out(self.drawing, self.cut)
        save(f"{name}.png", grain(_mottled(picture, self.tooth), 3), full_colour=self.full_colour)


@dataclass(frozen=True)
class Loop:
    motion: Motion
    cut: Cut
    frames: int
    duration: int  # ms for each frame

    def write(self, name: str) -> None:
        phases = [index / self.frames for index in range(self.frames)]
        frames = [_frame(self.motion, phase, self.cut, self.duration) for phase in phases]
        columns = max(1, min(8, 2560 // self.cut[2]))
        write_sheet(asset(f"{name}.png"), {"idle": frames}, columns, pack=indexed)


@dataclass(frozen=True)
class Change:
    """Idle at phase 0, with a tag that runs once to phase 1 and stays there."""

    motion: Motion
    cut: Cut
    tag: str
    frames: int

    def write(self, name: str) -> None:
        phases = [index / self.frames for index in range(self.frames + 1)]
        first, *rest = (_frame(self.motion, phase, self.cut, 70) for phase in phases)
        tags = {"idle": [first], self.tag: rest}
        write_sheet(asset(f"{name}.png"), tags, once={self.tag}, pack=indexed)


Plate = Still | Loop | Change


def _frame(motion: Motion, phase: float, cut: Cut, duration: int) -> Frame:
    return Frame(_cut_out(lambda canvas: motion(canvas, phase), cut), duration)


def write_plates(scene: str, plates: Mapping[str, Plate]) -> None:
    """Write those named on the command line, or else all."""
    for name in sys.argv[1:] or plates:
        plates[name].write(f"{scene}/{name}")

"""`Look`: all that sets one demo's art apart from the others'."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import skia
from PIL import Image

from tools.art.colour import ramp
from tools.art.indexed import indexed
from tools.art.interfaces import alley, castle, costumes, finish, frames, harbour, icons, roadhouse
from tools.art.interfaces.figure import Costume
from tools.art.interfaces.inks import RED, WHITE, ComicInk, Ink, NoirInk, PixelInk, WashInk
from tools.art.interfaces.props import Materials
from tools.art.paths import Point
from tools.art.raster import render

ROOT = Path(__file__).resolve().parents[3]

Sketch = Callable[[Ink], None]


@dataclass(frozen=True)
class Look:
    adventure: str
    ink: type[Ink]
    font: str
    far: Sketch
    near: Sketch
    caller: Costume
    guard: Costume
    materials: Materials
    frames: frames.Frames
    icons: Mapping[str, icons.Icon]

    @property
    def folder(self) -> Path:
        return ROOT / "assets" / self.adventure

    def draw(
        self, sketch: Sketch, size: tuple[int, int], origin: Point = (0, 0), scale: float = 1
    ) -> Image.Image:
        """`size` and `origin` are in units, of which the picture has `scale` pixels to each."""

        def drawing(canvas: skia.Canvas) -> None:
            ink = self.ink(canvas, self.folder / self.font)
            ink.canvas.scale(scale, scale)
            sketch(ink)

        pixels = round(size[0] * scale), round(size[1] * scale)
        picture = render(drawing, pixels, (origin[0] * scale, origin[1] * scale))
        return finish.pixelated(picture) if self.ink is PixelInk else picture

    def plane(self, sketch: Sketch, size: tuple[int, int]) -> Image.Image:
        picture = render(lambda canvas: sketch(self.ink(canvas, self.folder / self.font)), size)
        if self.ink is PixelInk:
            return finish.dithered(Image.fromarray(np.array(picture)[1::3, 1::3]))
        return finish.on_parchment(picture) if self.ink is WashInk else picture

    def pack(self, picture: Image.Image) -> Image.Image:
        """Only a large picture gains much from a palette."""
        is_large = picture.width * picture.height > 60_000
        return indexed(picture) if is_large and self.ink is not PixelInk else picture


_SENSES = {"look": icons.eye, "talk": icons.mouth, "use": icons.hand}

LOOKS = (
    Look(
        "interfaces",
        PixelInk,
        "pixel.ttf",
        harbour.far,
        harbour.near,
        costumes.DECKHAND,
        costumes.PIRATE,
        Materials(*ramp(0x985830, 0x7078A0, 0xF8D048, 0xF0E0B8, 0xC83030, 0x884C28)),
        frames.PIXEL,
        {},
    ),
    Look(
        "interfaces_coin",
        ComicInk,
        "Bangers.ttf",
        roadhouse.far,
        roadhouse.near,
        costumes.RIDER,
        costumes.BOUNCER,
        Materials(*ramp(0xD9984A, 0xA9BCC2, 0xFFC93A, 0xF4EEDC, 0xE23A1E, 0xB4471B), drum=True),
        frames.COMIC,
        _SENSES | {"kick": icons.boot, "bag": icons.bag},
    ),
    Look(
        "interfaces_cycle",
        WashInk,
        "IMFellEnglish.ttf",
        castle.far,
        castle.near,
        costumes.GOOSE_GIRL,
        costumes.SENTRY,
        Materials(*ramp(0xA8743E, 0x7C8690, 0xE5B945, 0xFBF3DE, 0xB5402F, 0x8A5A34)),
        frames.STORYBOOK,
        _SENSES | {"smell": icons.nose, "walk": icons.boot, "arrow": icons.arrow, "bag": icons.bag},
    ),
    Look(
        "interfaces_buttons",
        NoirInk,
        "CourierPrime-Bold.ttf",
        alley.far,
        alley.near,
        costumes.DETECTIVE,
        costumes.DOORMAN,
        Materials(WHITE, WHITE, WHITE, WHITE, RED, RED, drum=True),
        frames.NOIR,
        _SENSES | {"arrow": icons.arrow},
    ),
)

"""A room is painted in daylight colours, and then multiplied by a map of its light."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

import numpy as np
import skia
from PIL import Image

from tools.art.brush import glow
from tools.art.colour import Colour, fade
from tools.art.lighthouse.palette import SHADOW
from tools.art.lighthouse.press import Crop, Job, cropped, picture
from tools.art.paths import Point, oval
from tools.art.raster import Drawing, grain

_GRAIN = 6  # coarser than usual, which keeps the full-colour rooms small
_NEUTRAL = 185  # the level in a light map that leaves paint as it is


def lit(drawing: Drawing, light: Drawing, crop: Crop) -> Image.Image:
    """A crop of a drawing under `light`, with the mottling of a brush."""
    x, y, width, height = crop
    surface = skia.Surface(width, height)
    surface.getCanvas().translate(-x, -y)
    light(surface.getCanvas())
    strength = surface.toarray(colorType=skia.kRGBA_8888_ColorType)[..., :3] / _NEUTRAL
    pixels = np.array(cropped(drawing, crop)).astype(float)
    rng = np.random.default_rng(1)
    for across, down, depth in ((46, 30, 0.016), (7, 4, 0.011)):
        blots = rng.normal(1, depth, (height // down + 2, width // across + 2)).astype(np.float32)
        strength *= np.array(Image.fromarray(blots).resize((width, height)))[..., None]
    pixels[..., :3] *= strength
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def lit_prop(drawing: Drawing, light: Drawing, crop: Crop) -> Job:
    return picture(partial(lit, drawing, light, crop))


def whole_room(paint: Callable[[], Image.Image]) -> Job:
    """In full colour, since its pools of light would band in 256."""
    return picture(lambda: grain(paint(), _GRAIN), full_colour=True)


def shine(
    canvas: skia.Canvas, centre: Point, rx: float, ry: float, colour: Colour, strength: float
) -> None:
    """Add a pool of light to a light map."""
    paint = skia.Paint(Shader=glow(centre, rx, ry, colour, strength))
    paint.setBlendMode(skia.BlendMode.kPlus)
    canvas.drawPath(oval(*centre, rx, ry), paint)


@contextmanager
def casting(canvas: skia.Canvas, offset: Point, opacity: float = 0.36) -> Iterator[skia.Canvas]:
    """All that is drawn on the canvas this yields throws one shadow on what is behind it."""
    recorder = skia.PictureRecorder()
    yield recorder.beginRecording(skia.Rect(-4000, -4000, 4000, 4000))
    drawing = recorder.finishRecordingAsPicture()
    tint = skia.ColorFilters.Blend(fade(SHADOW, opacity), skia.BlendMode.kSrcIn)
    canvas.drawPicture(drawing, skia.Matrix.Translate(*offset), skia.Paint(ColorFilter=tint))
    canvas.drawPicture(drawing)

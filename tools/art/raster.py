"""From a drawing to pixels: supersampling and grain."""

from collections.abc import Callable

import numpy as np
import skia
from PIL import Image

from tools.art.paths import Point

Drawing = Callable[[skia.Canvas], None]

# Shapes that abut show a seam when each is antialiased at its final size.
_OVERSAMPLE = 3


def render(drawing: Drawing, size: tuple[int, int], origin: Point = (0, 0)) -> Image.Image:
    """The drawing as an RGBA picture, with its (0, 0) at the pixel `origin`."""
    surface = skia.Surface(size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE)
    canvas = surface.getCanvas()
    canvas.scale(_OVERSAMPLE, _OVERSAMPLE)
    canvas.translate(*origin)
    drawing(canvas)
    pixels = surface.toarray(
        colorType=skia.kRGBA_8888_ColorType, alphaType=skia.kUnpremul_AlphaType
    )
    return Image.fromarray(pixels).reduce(_OVERSAMPLE)


def standing(drawing: Drawing, size: tuple[int, int], margin: float = 4) -> Image.Image:
    """Render with (0, 0) `margin` px above the bottom centre, which leaves room for a shadow."""
    return render(drawing, size, (size[0] / 2, size[1] - margin))


def grain(picture: Image.Image, step: int = 4) -> Image.Image:
    """Dither to every `step`th level: it reads as paper, and packs smaller than added noise."""
    pixels = np.array(picture).astype(float)
    noise = np.random.default_rng(0).random((picture.height, picture.width, 1))
    pixels[..., :3] = np.floor(pixels[..., :3] / step + noise) * step
    pixels[pixels[..., 3] == 0] = 0
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))

"""The finish of the cove's and the headland's pictures."""

import numpy as np
from PIL import Image

from tools.art.lighthouse.press import Crop, Job, Motion, cropped, film, picture, sheet
from tools.art.raster import Drawing, grain
from tools.art.sheet import Frame
from tools.art.timing import phases


def _mottled(flat: Image.Image, depth: float) -> Image.Image:
    """Uneven in lightness, as gouache is on rough paper."""
    rng = np.random.default_rng(1)
    pixels = np.array(flat).astype(float)
    for across, down in ((3, 2), (26, 7)):
        noise = rng.normal(size=(flat.height // down + 2, flat.width // across + 2))
        tooth = Image.fromarray(noise.astype(np.float32)).resize(
            flat.size, Image.Resampling.BICUBIC
        )
        pixels[..., :3] += np.array(tooth)[..., None] * depth * (0.5 if down > 2 else 1)
    return Image.fromarray(pixels.round().clip(0, 255).astype(np.uint8))


def still(drawing: Drawing, crop: Crop, tooth: float = 1.3, *, full_colour: bool = False) -> Job:
    """`tooth` is the levels of lightness by which the paper shows."""
    return picture(
        lambda: grain(_mottled(cropped(drawing, crop), tooth), 3), full_colour=full_colour
    )


def change(motion: Motion, crop: Crop, tag: str, frames: int) -> Job:
    """Idle at phase 0, with a tag that runs once to phase 1 and stays there."""

    def tags() -> dict[str, list[Frame]]:
        first, *rest = film(motion, [*phases(frames), 1.0], crop, 70)
        return {"idle": [first], tag: rest}

    return sheet(tags, once={tag})

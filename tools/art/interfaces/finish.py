"""From a drawing to the picture of one look."""

import numpy as np
from PIL import Image
from scipy.ndimage import gaussian_filter

from tools.art.interfaces.harbour import PALETTE

_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16 - 0.47


def pixelated(picture: Image.Image) -> Image.Image:
    """One pixel in each three by three, and none that is partly clear."""
    pixels = np.array(picture)[1::3, 1::3]
    pixels[..., 3] = np.select([pixels[..., 3] > 127, pixels[..., 3] > 54], [255, 60])
    pixels[pixels[..., 3] == 0] = 0
    return Image.fromarray(pixels)


def dithered(picture: Image.Image) -> Image.Image:
    """In the harbour's palette, with an ordered dither. A faint glow becomes a stipple."""
    pixels = np.array(picture).astype(float)
    rows, columns = np.indices(pixels.shape[:2])
    bias = _BAYER[rows % 4, columns % 4]
    palette = np.array([[each >> shift & 255 for shift in (16, 8, 0)] for each in PALETTE])
    wanted = pixels[..., :3] + 17 * bias[..., None]
    pixels[..., :3] = palette[((wanted[:, :, None] - palette) ** 2).sum(axis=3).argmin(axis=2)]
    pixels[..., 3] = 255 * (pixels[..., 3] / 255 + bias * 0.9 > 0.56)
    pixels[pixels[..., 3] == 0] = 0
    return Image.fromarray(pixels.astype(np.uint8))


def on_parchment(picture: Image.Image) -> Image.Image:
    """Mottled, as a wash dries on skin."""
    pixels, rng = np.array(picture).astype(float), np.random.default_rng(0)
    for blur, strength in ((26, 0.03), (5, 0.014), (0.9, 0.012)):
        stains = gaussian_filter(rng.normal(size=pixels.shape[:2]), blur)
        pixels[..., :3] *= 1 + (stains / stains.std() * strength)[..., None] * (0.7, 1, 1.5)
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))

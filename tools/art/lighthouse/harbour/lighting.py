"""Dusk, lamplight and reflections, worked into pictures that are already painted."""

import numpy as np
from PIL import Image

from tools.art.lighthouse.harbour.layout import BACK, LAMP_HEIGHT, STREET_LAMPS
from tools.art.paths import Point

# x, y, x radius, y radius, strength
_LIGHTS = [
    *((x, BACK - LAMP_HEIGHT + 30, 110, 110, 0.6) for x in STREET_LAMPS),
    *((x, 582, 150, 40, 1.35) for x in STREET_LAMPS),
    (120, 590, 110, 60, 0.45),
    (465, 450, 80, 80, 0.5),
    (655, 460, 130, 100, 0.8),
    (655, 578, 125, 34, 1.1),
    (1165, 460, 90, 80, 0.6),
    (1160, 596, 130, 36, 0.9),
    (1790, 440, 270, 130, 0.95),
    (1770, 584, 250, 48, 1.7),
    (2200, 370, 70, 130, 1.0),
    (2090, 606, 120, 34, 0.7),
    (2760, 430, 150, 80, 0.7),
    (2760, 584, 170, 36, 0.9),
    (3600, 582, 130, 38, 0.8),
    (4090, 584, 170, 40, 1.1),
    (4180, 430, 70, 50, 0.6),
    (4610, 560, 110, 56, 1.2),
    (4930, 560, 90, 56, 1.1),
]
_DUSK = np.array([0.62, 0.64, 0.8], np.float32)
_AMBER = np.array([1.25, 0.72, 0.04], np.float32)


def lamplit(picture: Image.Image, corner: Point) -> Image.Image:
    """Dim a picture whose top left is at `corner`, except near lamps. Highlights stay bright."""
    pixels = np.array(picture).astype(np.float32) / 255
    xs, ys = np.arange(picture.width) + corner[0], np.arange(picture.height) + corner[1]
    light = np.zeros(pixels.shape[:2], np.float32)
    for x, y, rx, ry, strength in _LIGHTS:
        light += strength * np.outer(
            np.exp(-(((ys - y) / ry) ** 2)), np.exp(-(((xs - x) / rx) ** 2))
        )
    pixels[..., :3] = 1 - (1 - pixels[..., :3]) ** (_DUSK + light[..., None] * _AMBER)
    return Image.fromarray((pixels * 255).round().astype(np.uint8))


def reflected(picture: Image.Image, waterline: int, squash: float, opacity: float) -> Image.Image:
    """Mirror a picture, rippled and fading, beneath its row `waterline`."""
    pixels = np.array(picture)
    mirror = np.zeros_like(pixels)
    depth, columns = picture.height - waterline, np.arange(picture.width)
    for down in range(depth):
        sway = np.sin(down * 1.15) * (1 + down * 0.07) + np.sin(down * 0.43) * 2
        row = pixels[max(0, waterline - 1 - round(down * squash))].take(
            columns + round(sway), axis=0, mode="clip"
        )
        row[:, 3] = row[:, 3] * opacity * (1 - down / depth) ** 0.8
        mirror[waterline + down] = row
    return Image.alpha_composite(Image.fromarray(mirror), picture)

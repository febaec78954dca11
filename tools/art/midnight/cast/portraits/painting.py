"""A portrait's canvas. Paths are written as in SVG: "x,y x,y ..."."""

from typing import Self

import numpy as np
from PIL import Image, ImageDraw
from scipy.ndimage import binary_dilation, distance_transform_edt, gaussian_filter

from tools.art.midnight.cast.palette import RIM, SPAN, Key, Pixels, neighbour, outlined, stamp
from tools.art.midnight.cast.solids import Mask, Vector

SIDE = 56
Y, X = np.mgrid[:SIDE, :SIDE]
CHECKER = (X + Y) % 2 == 0


def _points(path: str) -> list[tuple[int, ...]]:
    return [tuple(map(int, point.split(","))) for point in path.split()]


def shape(path: str) -> Mask:
    picture = Image.new("1", (SIDE, SIDE))
    ImageDraw.Draw(picture).polygon(_points(path), 1)
    return np.array(picture)


def blob(path: str) -> Mask:
    """A shape with its corners rounded off."""
    return np.asarray(gaussian_filter(shape(path).astype(float), 1.2, mode="nearest") > 0.5)


def lines(*paths: str) -> Mask:
    picture = Image.new("1", (SIDE, SIDE))
    for path in paths:
        ImageDraw.Draw(picture).line(_points(path), 1)
    return np.array(picture)


def oval(x: float, y: float, rx: float, ry: float) -> Mask:
    return np.asarray(np.hypot((X - x) / rx, (Y - y) / ry) <= 1)


def border(mask: Mask) -> Mask:
    return np.asarray(binary_dilation(mask) & ~mask)


class Painting:
    def __init__(self, colours: Key) -> None:
        self.colours = colours
        self.pixels: Pixels = np.zeros((SIDE, SIDE), np.int64)

    def fill(self, mask: Mask, colour: int) -> Self:
        self.pixels[mask] = colour
        return self

    def tone(self, mask: Mask, steps: int) -> Self:
        """Move what is painted along its own ramp."""
        step = self.pixels % SPAN
        moved = self.pixels - step + (step + steps).clip(1, 6)
        self.pixels = np.where(mask & (step > 0), moved, self.pixels)
        return self

    def form(self, mask: Mask, dark: int, light: int, edge: int = -2) -> Self:
        """Shade a shape as a rounded solid, and darken what it overlaps by `edge` steps."""
        inside = distance_transform_edt(np.pad(mask, 8, "edge"))
        height = gaussian_filter(np.sqrt(inside * (2 * inside.max() - inside)), 1.5)
        down, across = np.array(np.gradient(height))[:, 8:-8, 8:-8]
        lit = (0.6 - 0.66 * across + 0.45 * down) / np.sqrt(1 + across**2 + down**2)
        steps = ((lit + 0.25) / 1.27 * (light - dark + 1)).astype(int).clip(0, light - dark)
        self.tone(border(mask), edge)
        self.pixels[mask] = dark + steps[mask]
        return self

    def stamp(self, rows: str, x: int, y: int) -> Self:
        stamp(self.pixels, rows, x, y, self.colours)
        return self

    def finished(self) -> Pixels:
        """With an outline, and cold light down the back."""
        pixels = self.pixels
        edge = (neighbour(pixels, -1, 0) == 0) & (pixels % SPAN > 0)
        return outlined(np.where(edge, pixels - pixels % SPAN + RIM, pixels))


def glow(x: float, y: float, radius: float) -> Vector:
    """From 1 at a point to 0 at the radius."""
    return np.asarray(1 - np.hypot(X - x, Y - y) / radius).clip(0)


def backdrop(ramp: int, steps: Vector) -> Pixels:
    """Bands of a ramp, dithered where they meet."""
    return np.asarray(ramp + (steps + CHECKER * 0.08).astype(int).clip(0, 6))

"""`Canvas`: a pixel picture that is painted in flat colours, and then lit in stepped bands."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw
from scipy import ndimage

Mask = NDArray[np.bool_]
Field = NDArray[np.floating[Any]]
Colour = str | Field
Points = Sequence[float]  # x, y, x, y...

ASSETS = Path(__file__).parents[3] / "assets" / "midnight"
MAGENTA, CYAN, AMBER, RED = "#ff4f9a", "#4fe8ff", "#ffb454", "#e8384f"

_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16 - 15 / 32


def rgb(colour: Colour) -> Field:
    """A colour as three numbers from 0 to 1."""
    return np.array(ImageColor.getrgb(colour)[:3]) / 255 if isinstance(colour, str) else colour


def mix(first: Colour, second: Colour, amount: float) -> Field:
    return rgb(first) * (1 - amount) + rgb(second) * amount


def shade(colour: Colour, steps: float) -> Field:
    """A colour moved along its ramp: warmer as it lightens, and bluer as it darkens."""
    return np.asarray((rgb(colour) * np.array([1.3, 1.27, 1.2]) ** steps).clip(0, 1))


def shifted(mask: Mask, dx: int, dy: int) -> Mask:
    return np.asarray(ndimage.shift(mask, (dy, dx), order=0, mode="constant"))


def grown(mask: Mask, pixels: int = 1) -> Mask:
    return np.asarray(ndimage.binary_dilation(mask, iterations=pixels))


def rim(mask: Mask, dx: int, dy: int) -> Mask:
    """The edge of a shape that faces one way: (0, -1) is its top."""
    return mask & ~shifted(mask, -dx, -dy)


def blurred(field: Field | Mask, radius: float | tuple[float, ...]) -> Field:
    return np.asarray(ndimage.gaussian_filter(field.astype(float), radius))


class Lamp(NamedTuple):
    """A light for `Canvas.light`, which fades to nothing at `rx` across and `ry` down."""

    x: float
    y: float
    rx: float
    ry: float
    colour: Colour
    power: float = 1
    mask: Mask | Field | None = None  # where it can fall, for cones and cast shadows


class Canvas:
    """Shapes return masks, and strokes paint them. A stroke with `z` sets the relief, in pixels
    toward the viewer, whose edges catch the lamps. One with `glow` is left alone by them."""

    def __init__(self, width: int, height: int, colour: Colour | None = None) -> None:
        self.width, self.height = width, height
        self.y, self.x = np.mgrid[:height, :width]
        self.dither: Field = _BAYER[self.y % 4, self.x % 4]
        self.rgb: Field = np.zeros((height, width, 3))
        self.relief: Field = np.zeros((height, width))
        self.ink: Mask = np.zeros((height, width), bool)
        self.glowing: Mask = np.zeros((height, width), bool)
        if colour is not None:
            self.fill(~self.ink, colour)

    def box(self, x: int, y: int, width: int, height: int) -> Mask:
        mask = np.zeros_like(self.ink)
        mask[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)] = True
        return mask

    def oval(self, x: float, y: float, rx: float, ry: float | None = None) -> Mask:
        across, down = (self.x - x) / (rx + 0.35), (self.y - y) / ((ry or rx) + 0.35)
        return np.asarray(across * across + down * down <= 1)

    def polygon(self, points: Points) -> Mask:
        picture = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(picture).polygon([round(each) for each in points], 1)
        return np.array(picture)

    def path(self, points: Points, width: int = 1) -> Mask:
        picture = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(picture).line([round(each) for each in points], 1, width, "curve")
        return np.array(picture)

    def noise(self, across: float, down: float, seed: int) -> Field:
        """Smooth noise, mostly from -1 to 1, with features of about that size."""
        lattice = np.random.default_rng(seed).uniform(-1.3, 1.3, (256, 256))
        at = [self.y / down, self.x / across]
        return np.asarray(ndimage.map_coordinates(lattice, at, order=1, mode="grid-wrap"))

    def falloff(self, x: float, y: float, rx: float, ry: float) -> Field:
        """1 at a point, and 0 from an ellipse round it outward."""
        return np.asarray((1 - np.hypot((self.x - x) / rx, (self.y - y) / ry)).clip(0, 1))

    def stepped(self, field: Field, steps: float, grain: float = 0.5) -> Field:
        """A field in bands, `steps` to the unit, with `grain` of each dithered into the next."""
        return np.asarray(np.rint(field * steps + self.dither * grain) / steps)

    def fill(self, mask: Mask, colour: Colour, z: float | None = None, glow: bool = False) -> Self:
        self.rgb[mask], self.ink[mask], self.glowing[mask] = rgb(colour), True, glow
        if z is not None:
            self.relief[mask] = z
        return self

    def rect(
        self,
        x: int,
        y: int,
        width: int,
        height: int,
        colour: Colour,
        z: float | None = None,
        glow: bool = False,
    ) -> Self:
        area = np.s_[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)]
        self.rgb[area], self.ink[area], self.glowing[area] = rgb(colour), True, glow
        if z is not None:
            self.relief[area] = z
        return self

    def line(self, points: Points, colour: Colour, width: int = 1, glow: bool = False) -> Self:
        return self.fill(self.path(points, width), colour, glow=glow)

    def block(
        self, x: int, y: int, width: int, height: int, colour: Colour, z: float | None = None
    ) -> Self:
        """A rectangle with a lit top and a shaded underside."""
        self.rect(x, y, width, height, colour, z)
        self.rect(x + width - 1, y, 1, height, shade(colour, -1))
        self.rect(x, y + height - 1, width, 1, shade(colour, -2))
        return self.rect(x, y, width, 1, shade(colour, 1.3))

    def ramp(
        self,
        mask: Mask,
        level: Field,
        colours: Sequence[Colour],
        grain: float = 0.5,
        glow: bool = False,
    ) -> Self:
        """Paint with the first of `colours` where `level` is 0, through to the last at 1."""
        last = len(colours) - 1
        index = np.rint(level * last + self.dither * grain).clip(0, last).astype(int)
        self.rgb[mask] = np.array([rgb(each) for each in colours])[index[mask]]
        self.ink[mask], self.glowing[mask] = True, glow
        return self

    def tone(self, mask: Mask, steps: float) -> Self:
        """Lighten what is there, or with negative steps darken it."""
        self.rgb[mask] = shade(self.rgb[mask], steps)
        return self

    def wash(self, amount: Field, colour: Colour, steps: float = 10, grain: float = 0.5) -> Self:
        """Mix a colour in, in bands: fog, or a stain."""
        share = self.stepped(amount, steps, grain).clip(0, 1)[..., None]
        self.rgb = self.rgb * (1 - share) + rgb(colour) * share
        return self

    def add(self, amount: Field, colour: Colour, steps: float = 16, grain: float = 0.5) -> Self:
        """Add a colour, in bands: a halo, or a beam."""
        self.rgb = (self.rgb + self.stepped(amount, steps, grain)[..., None] * rgb(colour)).clip(
            0, 1
        )
        return self

    def erase(self, mask: Mask) -> Self:
        self.ink[mask] = False
        return self

    def stamp(self, rows: str, x: int, y: int, key: Mapping[str, Colour]) -> Self:
        """Draw pixel by pixel, from one word to a row. Letters that `key` lacks are clear."""
        for down, row in enumerate(rows.split()):
            for across, letter in enumerate(row):
                if letter in key:
                    self.rect(x + across, y + down, 1, 1, key[letter])
        return self

    def put(self, other: "Canvas", x: int = 0, y: int = 0) -> Self:
        down, across = np.nonzero(other.ink)
        inside = (across >= -x) & (across < self.width - x) & (down >= -y)
        inside &= down < self.height - y
        source = down[inside], across[inside]
        target = source[0] + y, source[1] + x
        self.rgb[target], self.relief[target] = other.rgb[source], other.relief[source]
        self.ink[target], self.glowing[target] = True, other.glowing[source]
        return self

    def cut(self, x: int, y: int, width: int, height: int) -> "Canvas":
        return Canvas(width, height).put(self, -x, -y)

    def copy(self) -> "Canvas":
        return self.cut(0, 0, self.width, self.height)

    def light(
        self, ambient: Colour, lamps: Iterable[Lamp], gloss: float = 0.25, grain: float = 0.5
    ) -> Self:
        """Multiply the paint by the light. Edges that face a lamp gleam, by `gloss`."""
        total = np.zeros_like(self.rgb) + rgb(ambient)
        gleam = np.zeros_like(self.rgb)
        z = np.pad(self.relief, 1, "edge")
        left, right, up, down = (
            (self.relief - beside).clip(0, 2) / 2
            for beside in (z[1:-1, :-2], z[1:-1, 2:], z[:-2, 1:-1], z[2:, 1:-1])
        )
        for lamp in lamps:
            reach = self.falloff(lamp.x, lamp.y, lamp.rx, lamp.ry)
            if lamp.mask is not None:
                reach = reach * lamp.mask
            dx, dy = lamp.x - self.x, lamp.y - self.y
            facing = np.maximum(right * dx, -left * dx) + np.maximum(down * dy, -up * dy)
            facing = facing / (np.hypot(dx, dy) + 1)
            colour = rgb(lamp.colour) * lamp.power
            total += (self.stepped(reach, 9, grain) ** 1.8)[..., None] * colour
            gleam += self.stepped(facing * reach**1.3, 7, 0)[..., None] * colour * gloss
        lit = (self.rgb * total + gleam).clip(0, 1)
        self.rgb = np.where(self.glowing[..., None], self.rgb, lit)
        return self

    def image(self) -> Image.Image:
        pixels = np.dstack([self.rgb.clip(0, 1), self.ink]) * self.ink[..., None]
        return Image.fromarray(np.rint(pixels * 255).astype(np.uint8))

    def save(self, name: str) -> None:
        """Write a PNG under the game's assets."""
        path = ASSETS / name
        path.parent.mkdir(parents=True, exist_ok=True)
        indexed(self.image()).save(path, optimize=True)


def indexed(picture: Image.Image, colours: int = 255) -> Image.Image:
    """A picture with hard alpha, in a palette that keeps its rare bright accents."""
    pixels = np.array(picture.convert("RGBA"))
    ink = pixels[..., 3] > 127
    found, where, counts = np.unique(
        pixels[ink][:, :3], axis=0, return_inverse=True, return_counts=True
    )
    # The square root spaces dark colours further apart, as the eye does.
    points = np.sqrt(found.astype(float))
    distance, nearest = np.full(len(found), 1e6), np.zeros(len(found), int)
    palette = [0, 0, 0]
    for index in range(1, min(colours, len(found)) + 1):
        worst = int((distance * counts**0.4).argmax())
        gap = ((points - points[worst]) ** 2).sum(axis=1)
        nearest[gap < distance] = index
        distance = np.minimum(distance, gap)
        palette += found[worst].tolist()
    indices = np.zeros(ink.shape, np.uint8)
    indices[ink] = nearest[where.ravel()]
    result = Image.fromarray(indices)
    result.putpalette(palette)
    result.info["transparency"] = 0
    return result

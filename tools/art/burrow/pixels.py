"""`Art`: a picture in the palette's colours, and the strokes that it is drawn with."""

from collections.abc import Sequence
from random import Random
from typing import Any, Self

import numpy as np
from PIL import Image, ImageDraw

from tools.art.burrow import fields
from tools.art.burrow.fields import Field, Mask, Size, grown, shifted
from tools.art.burrow.palette import DARKER, LETTERS, LIGHTER, RGB, indices

Path = Sequence[float]  # x, y, x, y...

_SPAN = 24  # points on a curve from one knot to the next


def curve(path: Path) -> Field:
    """Points along a Catmull-Rom spline through a path."""
    knots = np.array(path, float).reshape(-1, 2)
    knots = np.vstack([2 * knots[0] - knots[1], knots, 2 * knots[-1] - knots[-2]])
    t = np.linspace(0, 1, _SPAN)[:, None]
    spans = [
        b
        + t * (c - a) / 2
        + t**2 * (a - 2.5 * b + 2 * c - d / 2)
        + t**3 * (3 * b - a - 3 * c + d) / 2
        for a, b, c, d in zip(knots, knots[1:], knots[2:], knots[3:], strict=False)
    ]
    return np.vstack(spans)


class Art:
    """A ramp runs from dark to light. Light falls from the upper left."""

    def __init__(self, width: int, height: int, colour: str = ".") -> None:
        self.size: Size = width, height
        self.pixels = np.full((height, width), LETTERS.index(colour), np.uint8)

    @classmethod
    def of(cls, rows: str) -> Self:
        """From words of palette letters, one for each row."""
        words = rows.split()
        art = cls(max(map(len, words)), len(words))
        for y, word in enumerate(words):
            art.pixels[y, : len(word)] = indices(word)
        return art

    @property
    def ink(self) -> Mask:
        return self.pixels > 0

    def image(self) -> Any:
        picture = Image.fromarray(self.pixels)
        picture.putpalette(RGB)
        picture.info["transparency"] = 0
        return picture

    def cut(self, x: int, y: int, width: int, height: int) -> "Art":
        return Art(width, height).put(self, -x, -y)

    def copy(self) -> "Art":
        return self.cut(0, 0, *self.size)

    def flipped(self) -> "Art":
        art = self.copy()
        art.pixels = art.pixels[:, ::-1].copy()
        return art

    def recoloured(self, old: str, new: str) -> "Art":
        table, art = np.arange(len(LETTERS), dtype=np.uint8), self.copy()
        table[indices(old)] = indices(new)
        art.pixels = table[art.pixels]
        return art

    def outlined(self, colour: str = "k") -> "Art":
        """One pixel larger all round."""
        art = self.cut(-1, -1, self.size[0] + 2, self.size[1] + 2)
        return art.fill(grown(art.ink) & ~art.ink, colour)

    def oval(self, x: float, y: float, rx: float, ry: float) -> Mask:
        across, down = fields.grid(self.size)
        return np.asarray(np.hypot((across - x) / (rx + 0.3), (down - y) / (ry + 0.3)) <= 1)

    def box(self, x: int, y: int, width: int, height: int) -> Mask:
        mask = np.zeros_like(self.ink)
        mask[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)] = True
        return mask

    def polygon(self, path: Path) -> Mask:
        picture = Image.new("1", self.size)
        ImageDraw.Draw(picture).polygon([round(each) for each in path], 1)
        return np.array(picture)

    def blob(self, path: Path) -> Mask:
        """A polygon with its corners rounded off."""
        loop = curve([*path[-2:], *path, *path[:4]])[_SPAN:-_SPAN]
        return self.polygon(loop.ravel().tolist())

    def stroke(self, path: Path, first: float = 1, last: float | None = None) -> Mask:
        """A curve that tapers from one width to another."""
        picture, points = Image.new("1", self.size), curve(path)
        pen, widths = ImageDraw.Draw(picture), np.linspace(first, last or first, len(points))
        for a, b, width in zip(points.round(), points[1:].round(), widths.round(), strict=False):
            pen.line([*a, *b], 1, int(width))
            if width > 1:
                corner = a - width // 2
                pen.ellipse([*corner, *(corner + width - 1)], 1)
        return np.array(picture)

    def fill(self, mask: Mask, colour: str) -> Self:
        self.pixels[mask] = LETTERS.index(colour)
        return self

    def rect(self, x: int, y: int, width: int, height: int, colour: str) -> Self:
        return self.fill(self.box(x, y, width, height), colour)

    def line(self, path: Path, colour: str) -> Self:
        return self.fill(self.stroke(path), colour)

    def put(self, sprite: "Art | str", x: int, y: int) -> Self:
        source = (Art.of(sprite) if isinstance(sprite, str) else sprite).pixels
        source = source[max(-y, 0) :, max(-x, 0) :]
        target = self.pixels[max(y, 0) :, max(x, 0) :][: source.shape[0], : source.shape[1]]
        source = source[: target.shape[0], : target.shape[1]]
        np.copyto(target, source, where=source > 0)
        return self

    def stand(self, sprite: "Art | str", x: int, y: int) -> Self:
        """Put a sprite by its bottom centre."""
        art = Art.of(sprite) if isinstance(sprite, str) else sprite
        return self.put(art, x - art.size[0] // 2, y - art.size[1])

    def tone(self, level: Field, ramp: str, mask: Mask | None = None, grain: float = 0.4) -> Self:
        """Paint by steps along a ramp, with `grain` of each step dithered into the next."""
        steps = np.rint(level + fields.dither(self.size) * grain).clip(0, len(ramp) - 1)
        np.copyto(
            self.pixels, indices(ramp)[steps.astype(int)], where=True if mask is None else mask
        )
        return self

    def form(self, mask: Mask, ramp: str, edge: str = "", rough: float = 0) -> Self:
        """Shade a shape as a rounded solid, with a line of the colour `edge` round it."""
        if not mask.any():
            return self
        thickness = 2 * mask.sum() / max(1, (grown(mask) & ~mask).sum())
        height = fields.blurred(np.pad(mask, 2), min(40, max(1, round(thickness**2 / 3))))
        down, across = np.array(np.gradient(height))[:, 2:-2, 2:-2]
        lit = across * 0.6 + down * 0.8
        level = (0.52 + 0.58 * lit / max(abs(lit[mask]).max(), 1e-6)) * (len(ramp) - 1)
        level += rough * fields.noise(self.size, (3, 2), int(mask.sum()))
        if edge:
            self.fill(grown(mask), edge)
        return self.tone(level, ramp, mask, 0.35 if thickness > 5 else 0)

    def ball(self, x: float, y: float, rx: float, ry: float, ramp: str, edge: str = "") -> Self:
        return self.form(self.oval(x, y, rx, ry), ramp, edge)

    def limb(self, path: Path, first: float, last: float, ramp: str, edge: str = "") -> Self:
        return self.form(self.stroke(path, first, last), ramp, edge)

    def bevel(self, mask: Mask, ramp: str) -> Self:
        """A flat thing, in a ramp of four: its outline, shade, face and lit edge."""
        self.fill(grown(mask), ramp[0]).fill(mask, ramp[2])
        self.fill(mask & ~(shifted(mask, 0, -1) & shifted(mask, -1, 0)), ramp[1])
        return self.fill(mask & ~shifted(mask, 0, 1), ramp[3])

    def plank(self, x: int, y: int, width: int, height: int, ramp: str) -> Self:
        rng = Random(x * 31 + y * 7 + width)
        self.bevel(self.box(x, y, width, height), ramp)
        for _ in range(width * height // 22 if min(width, height) > 3 else 0):
            left, top = rng.randrange(width - 2) + 1, rng.randrange(height - 2) + 1
            run = rng.randint(2, 7)
            grain = (min(run, width - left), 1) if width > height else (1, min(run, height - top))
            self.rect(x + left, y + top, *grain, ramp[rng.choice((1, 1, 3))])
        return self

    def darken(self, mask: Mask) -> Self:
        self.pixels[mask] = DARKER[self.pixels[mask]]
        return self

    def lighten(self, mask: Mask) -> Self:
        self.pixels[mask] = LIGHTER[self.pixels[mask]]
        return self

    def light(self, steps: Field, grain: float = 0.5) -> Self:
        """Move each pixel so many steps up or down its own ramp."""
        whole = np.rint(steps + fields.dither(self.size) * grain)
        for step in (1, 2, 3):
            self.lighten(whole >= step).darken(whole <= -step)
        return self

    def snowed(self, depth: int = 2) -> Self:
        """Lay snow on whatever faces the sky."""
        tops = self.ink & ~shifted(self.ink, 0, 1) & ~shifted(self.ink, 0, 3)
        tops &= shifted(self.ink, 1, -1) & shifted(self.ink, -1, -1)
        drift = fields.noise(self.size, (5, 5), 3) > -0.1
        for down in range(depth, -1, -1):
            lying = shifted(tops if down < depth else tops & drift, 0, down) & self.ink
            self.fill(lying, "I" if down == depth else "c")
        return self

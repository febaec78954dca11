"""Four ways to put a shape on the page. Drawings are in the units of a 1920 x 600 room."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import skia

from tools.art.brush import crescent, edge, fill, inside, line, stroke
from tools.art.colour import Colour, fade, mix, rgb
from tools.art.paths import Point, oval, polygon, svg

Piece = tuple[str, Colour]  # an SVG outline

BLACK, WHITE, RED = rgb(0x08080A), rgb(0xF6F4EE), rgb(0xD8121C)
PAPER, SEPIA = rgb(0xF3E4BF), rgb(0x4E3420)


@cache
def _typeface(file: Path) -> skia.Typeface:
    return skia.Typeface.MakeFromFile(str(file))


def screen_tone(colour: Colour, radius: float, pitch: int = 7) -> skia.Shader:
    """A printer's dots."""
    tile = skia.Surface(pitch * 4, pitch * 4)
    fill(tile.getCanvas(), oval(pitch * 2, pitch * 2, radius * 4, radius * 4), colour)
    repeat, turned = skia.TileMode.kRepeat, skia.Matrix.RotateDeg(45).preScale(0.25, 0.25)
    smooth = skia.SamplingOptions(skia.FilterMode.kLinear)
    return tile.makeImageSnapshot().makeShader(repeat, repeat, smooth, turned)


class Ink:
    """Flat shapes with an outline. Each look shades them in its own way."""

    dark, weight = BLACK, 3.0
    grid = 1  # units to a pixel

    def __init__(self, canvas: skia.Canvas, font: Path) -> None:
        self.canvas, self.font = canvas, font

    def body(self, path: skia.Path, colour: Colour, depth: float = 6) -> None:
        """A solid thing, whose left side is in shade for `depth`."""
        self.flat(path, colour)
        if depth:
            with inside(self.canvas, path):
                self.shade(path, colour, depth)
        self.outline(path, colour)

    def pieces(self, pieces: Iterable[Piece], depth: float = 4) -> None:
        for outline, colour in pieces:
            self.body(svg(outline), colour, depth)

    def flat(self, path: skia.Path, colour: Colour | skia.Shader) -> None:
        fill(self.canvas, path, colour)

    def shade(self, path: skia.Path, colour: Colour, depth: float) -> None:
        edge(self.canvas, path, mix(colour, self.dark, 0.35), (depth, -depth / 2))

    def outline(self, path: skia.Path, colour: Colour) -> None:
        stroke(self.canvas, path, self.dark, self.weight)

    def line(self, *points: Point, colour: Colour | None = None, width: float = 0) -> None:
        self.curve(polygon(points, False), colour, width)

    def curve(self, path: skia.Path, colour: Colour | None = None, width: float = 0) -> None:
        stroke(self.canvas, path, colour or self.dark, max(width or self.weight * 0.7, self.grid))

    def words(self, text: str, at: Point, size: float, colour: Colour, rim: float = 0) -> None:
        """`at` is the middle of the baseline. The letters have a dark `rim`."""
        if self.grid > 1:
            size = max(1, round(size / 30)) * 30  # whole pixels of the pixel font
        font = skia.Font(_typeface(self.font), size)
        font.setSubpixel(True)
        left = at[0] - font.measureText(text) / 2
        x, y = (round(each / self.grid) * self.grid for each in (left, at[1]))
        if rim:
            behind = skia.Paint(AntiAlias=True, Color=self.dark, StrokeWidth=rim * 2)
            behind.setStyle(skia.Paint.kStroke_Style)
            self.canvas.drawString(text, x, y, font, behind)
        self.canvas.drawString(text, x, y, font, skia.Paint(AntiAlias=True, Color=colour))


class PixelInk(Ink):
    """Lit and shaded edges a pixel or two wide, outlined in the shape's own darker colour."""

    dark, grid = rgb(0x0C0820), 3

    def shade(self, path: skia.Path, colour: Colour, depth: float) -> None:
        edge(self.canvas, path, mix(colour, rgb(0xFFF0B0), 0.25), (-4.5, 4.5))
        edge(self.canvas, path, mix(colour, rgb(0x201050), 0.42), (depth + 1, -depth / 2))

    def outline(self, path: skia.Path, colour: Colour) -> None:
        stroke(self.canvas, path, mix(colour, self.dark, 0.72), 3)


class ComicInk(Ink):
    """A heavy brush line, and hard shadows under a dot screen."""

    dark = rgb(0x1A0E0C)

    def shade(self, path: skia.Path, colour: Colour, depth: float) -> None:
        shadow = mix(colour, rgb(0x4A1410), 0.42)
        if depth > 5:
            edge(self.canvas, path, screen_tone(shadow, 1.4, 5), (depth * 2.2, -depth))
        edge(self.canvas, path, shadow, (depth, -depth / 2))
        edge(self.canvas, path, mix(colour, rgb(0xFFE9B0), 0.5), (-3.5, 3.5))
        edge(self.canvas, path, self.dark, (2.8, -2.2))


class WashInk(Ink):
    """Watercolour that pools at its edges, under a thin and unsteady pen."""

    dark, weight = SEPIA, 1.7

    def flat(self, path: skia.Path, colour: Colour | skia.Shader) -> None:
        if not isinstance(colour, int) or colour >> 24 < 255:
            fill(self.canvas, path, colour)
            return
        fill(self.canvas, path, mix(colour, PAPER, 0.3))
        with inside(self.canvas, path):
            crescent(self.canvas, path, fade(colour, 0.95), (0, 0), 4)

    def shade(self, path: skia.Path, colour: Colour, depth: float) -> None:
        edge(self.canvas, path, fade(mix(colour, rgb(0x40406A), 0.55), 0.4), (depth, -depth / 2))
        if depth < 7:
            return
        lit = skia.Path(path)
        lit.offset(depth * 1.3, -depth / 2)
        self.canvas.clipPath(lit, skia.ClipOp.kDifference, True)
        left, top, right, bottom = path.computeTightBounds()
        for x in range(int(left - bottom + top), int(right), 6):
            line(self.canvas, fade(SEPIA, 0.5), 0.8, (x, bottom), (x + bottom - top, top))

    def outline(self, path: skia.Path, colour: Colour) -> None:
        self.curve(path, width=self.weight)

    def curve(self, path: skia.Path, colour: Colour | None = None, width: float = 0) -> None:
        pen = skia.Paint(AntiAlias=True, Color=colour or self.dark, StrokeWidth=width or 1.1)
        pen.setStyle(skia.Paint.kStroke_Style)
        pen.setStrokeCap(skia.Paint.kRound_Cap)
        pen.setStrokeJoin(skia.Paint.kRound_Join)
        pen.setPathEffect(skia.DiscretePathEffect.Make(3, 0.28))
        self.canvas.drawPath(path, pen)


class NoirInk(Ink):
    """No greys: shade is black, and a black shape shows only by its rim of light."""

    weight = 2.0

    def shade(self, path: skia.Path, colour: Colour, depth: float) -> None:
        if colour == BLACK:
            edge(self.canvas, path, WHITE, (-min(depth, 3), min(depth, 3) / 2))
        else:
            edge(self.canvas, path, BLACK, (depth * 1.1, -depth / 3))

    def outline(self, path: skia.Path, colour: Colour) -> None:
        stroke(self.canvas, path, WHITE if colour == BLACK else BLACK, 1.3)

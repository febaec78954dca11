"""The icons' colours, and the shading that rounds a flat shape."""

from collections.abc import Iterator
from contextlib import contextmanager

import skia

from tools.art.brush import crescent, edge, fill, inside, stroke
from tools.art.colour import Colour, Ramp, fade, ramp, rgb, tone
from tools.art.lighthouse.palette import CREAM
from tools.art.paths import Point, oval, polar, rounded, svg, taper

# Brighter than the same things in the scenes, which would sink into a dark slot.
RED = ramp(0x5C1F3A, 0xA32F40, 0xDF4B45, 0xF7805C, 0xFFC39A)
BLUE = ramp(0x1F2A5C, 0x2C4C94, 0x3F78C4, 0x74ABE2, 0xC6E4F8)
FLEECE = ramp(0x7D5F70, 0xC4A48E, 0xF2DCB2, 0xFFF1CF, 0xFFFDF4)
CHINA = ramp(0x5F6090, 0xA5A6C6, 0xE8E6EA, 0xFFF8EC, 0xFFFFFF)
STEEL = ramp(0x33334F, 0x5E6385, 0x969FBA, 0xCBD3DF, 0xFFFBF0)
SLATE = ramp(0x2C3253, 0x48587F, 0x7189AB, 0xA2B7CB, 0xE3E6E2)
BEECH = ramp(0x58332F, 0x96603F, 0xD39C5F, 0xF0C687, 0xFFEDC0)
RUSSET = ramp(0x45262F, 0x7C4A36, 0xB67C4A, 0xDBA868, 0xFADBA2)
GOLD = ramp(0x8A4A1E, 0xD88E22, 0xFAC844, 0xFFE584, 0xFFFBDC)
GREEN = ramp(0x123B3C, 0x1C6650, 0x399A62, 0x7FCB80, 0xDDF7BC)
PINK = ramp(0x722A5C, 0xBC4682, 0xEE7CAC, 0xFFB0CC, 0xFFE6EA)
MALT = ramp(0x3A1722, 0x70291F, 0xAB5222, 0xE08E38, 0xFFD88C)
GRIME = ramp(0x283628, 0x4C6030, 0x849A44, 0xB8BF62, 0xE6E29C)
WHITE = rgb(0xFFFFFF)


def _sunward(canvas: skia.Canvas, distance: float) -> Point:
    """A step toward the icon's upper right, however the canvas is turned."""
    inverse = skia.Matrix()
    canvas.getTotalMatrix().invert(inverse)
    step = inverse.mapVector(0.7, -0.7)
    return step.x() * distance / step.length(), step.y() * distance / step.length()


def _crescent(canvas: skia.Canvas, path: skia.Path, colour: Colour, reach: float) -> None:
    """Soft paint on the part of a shape that moving it sunward by `reach` would uncover."""
    crescent(canvas, path, colour, _sunward(canvas, reach), abs(reach) * 0.3)


@contextmanager
def form(
    canvas: skia.Canvas, path: skia.Path, colours: Ramp, depth: float, light: float = 0.55
) -> Iterator[None]:
    """A body about `depth` thick. Markings drawn in the block lie under its shading."""
    fill(canvas, path, tone(colours, light))
    rim = min(1 + depth * 0.16, 3)
    with inside(canvas, path):
        yield
        _crescent(canvas, path, fade(colours[0], 0.55), depth)
        _crescent(canvas, path, fade(colours[4], 0.3), -depth * 0.7)
        edge(canvas, path, fade(colours[3], 0.4), _sunward(canvas, rim * 0.7))
        edge(canvas, path, fade(colours[4], 0.9), _sunward(canvas, -rim))


def body(
    canvas: skia.Canvas, path: skia.Path, colours: Ramp, depth: float, light: float = 0.55
) -> None:
    with form(canvas, path, colours, depth, light):
        pass


def marks(canvas: skia.Canvas, data: str, colour: Colour, width: float, opacity: float = 1) -> None:
    stroke(canvas, svg(data), fade(colour, opacity), width)


def gleam(canvas: skia.Canvas, width: float, *knots: Point) -> None:
    """A window's reflection in something glossy."""
    fill(canvas, taper(knots, width, width * 0.25), fade(WHITE, 0.85))
    fill(canvas, oval(*knots[0], width / 2, width / 2), WHITE)


def sparkle(canvas: skia.Canvas, at: Point, size: float) -> None:
    points = [polar(at, n * 45, size * (0.2 if n % 2 else 1.15)) for n in range(8)]
    fill(canvas, rounded(points, 0.2), CREAM)

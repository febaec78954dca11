"""Making flat shapes look round: core shadows, cast shadows, creases and rim light."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import skia

from tools.art.brush import crescent, dot, fill, inside, linear, rim_lit
from tools.art.colour import Colour, Ramp, fade, mix, tone
from tools.art.lighthouse.cast.palette import PLUM
from tools.art.lighthouse.palette import AFTERGLOW, BRASS, LAMPLIGHT, SHADOW
from tools.art.paths import Point, between, heading, oval, polar, ribbon, spline

_RIM = mix(AFTERGLOW, LAMPLIGHT, 0.4)


def shade(canvas: skia.Canvas, path: skia.Path, colour: Colour, depth: float) -> None:
    """Darken the lower left of a shape, `depth` px in."""
    with inside(canvas, path):
        crescent(canvas, path, colour, (depth, -depth * 0.7), 0.3 + depth * 0.12)


def form(
    canvas: skia.Canvas, path: skia.Path, colours: Ramp, depth: float = 4, light: float = 0.6
) -> None:
    """Fill a shape as a soft body lit from the upper right."""
    left, top, right, bottom = path.computeTightBounds()
    shades = tone(colours, light - 0.1), tone(colours, light + 0.12)
    fill(canvas, path, linear((left, bottom), (right, top), *shades))
    shade(canvas, path, fade(tone(colours, light - 0.42), 0.55), depth)


@contextmanager
def formed(
    canvas: skia.Canvas, path: skia.Path, colours: Ramp, depth: float = 4, light: float = 0.6
) -> Iterator[None]:
    """A `form`, with the markings that are drawn meanwhile kept within it."""
    form(canvas, path, colours, depth, light)
    with inside(canvas, path):
        yield


def overhang(canvas: skia.Canvas, path: skia.Path, drop: float = 3, opacity: float = 0.32) -> None:
    """The shadow that a shape about to be drawn throws on the parts of the figure behind it."""
    thrown = skia.Path(path)
    thrown.offset(-drop * 0.45, drop)
    paint = skia.Paint(AntiAlias=True, Color=fade(PLUM[0], opacity))
    paint.setBlendMode(skia.BlendMode.kSrcATop)
    paint.setMaskFilter(skia.MaskFilter.MakeBlur(skia.kNormal_BlurStyle, 0.4 + drop * 0.2))
    canvas.drawPath(thrown, paint)


def layer(
    canvas: skia.Canvas, path: skia.Path, colours: Ramp, depth: float = 3, light: float = 0.6
) -> None:
    """A `form` that lies on top of others, and shades them."""
    overhang(canvas, path, min(depth, 4))
    form(canvas, path, colours, depth, light)


def crease(canvas: skia.Canvas, colour: Colour, width: float, *knots: Point) -> None:
    """A brush mark that is pointed at both ends."""
    fill(canvas, ribbon(spline(knots, 6), lambda t: width * (4 * t * (1 - t)) ** 0.6), colour)


def button(canvas: skia.Canvas, at: Point, radius: float, colours: Ramp = BRASS) -> None:
    x, y = at
    dot(canvas, (x - radius * 0.15, y + radius * 0.3), radius * 1.1, fade(SHADOW, 0.5))
    dot(canvas, at, radius, colours[3])
    dot(canvas, (x + radius * 0.3, y - radius * 0.3), radius * 0.4, colours[4])


def warped(path: skia.Path, move: Callable[[Point], Point]) -> skia.Path:
    """An `svg` path with every control point moved."""
    result = skia.Path()
    segments = {
        skia.Path.kLine_Verb: result.lineTo,
        skia.Path.kQuad_Verb: result.quadTo,
        skia.Path.kCubic_Verb: result.cubicTo,
    }
    for verb, points in path:
        numbers = [number for point in points for number in move((point.x(), point.y()))]
        if verb == skia.Path.kMove_Verb:
            result.moveTo(*numbers)
        elif verb in segments:
            segments[verb](*numbers[2:])
    result.close()
    return result


def elbow(root: Point, end: Point, bone: float, side: int) -> Point:
    """Where two bones of one length meet. `side` is 1 for an elbow and -1 for a knee."""
    bulge = math.sqrt(max(bone**2 - math.dist(root, end) ** 2 / 4, 1))
    return polar(between(root, end, 0.5), heading(root, end) + 90 * side, bulge)


@contextmanager
def hinged(
    canvas: skia.Canvas, pivot: Point, angle: float = 0, stretch: Point = (1, 1)
) -> Iterator[None]:
    """Turn and stretch what is drawn about a point, without moving the origin."""
    canvas.save()
    canvas.translate(*pivot)
    canvas.rotate(angle)
    canvas.scale(*stretch)
    canvas.translate(-pivot[0], -pivot[1])
    yield
    canvas.restore()


@contextmanager
def figure(canvas: skia.Canvas, footprint: float) -> Iterator[skia.Canvas]:
    """A canvas for one character, who gets a rim of light and a shadow of radius `footprint`."""
    if footprint:
        # Under 60/255, the shadow does not count as part of the character when it is clicked.
        fill(canvas, oval(0, -2, footprint, 4), fade(SHADOW, 0.21), 1.2)
    with rim_lit(canvas, fade(_RIM, 0.85), (-1.6, 0.7)) as lit:
        yield lit

"""Turned and toothed metal."""

import skia

from tools.art.brush import dot, edge, fill, linear, placed, stroke
from tools.art.colour import Ramp, fade, tone
from tools.art.lighthouse.palette import SHADOW
from tools.art.paths import Point, oval, polar, polygon, svg


def barrel(colours: Ramp, middle: float, half: float) -> skia.Shader:
    """The shine of an upright cylinder."""
    lights = (0.3, 0.16, 0.55, 0.95, 0.66, 0.5, 0.36, 0.2, 0.12, 0.42)
    shades = [tone(colours, light) for light in lights]
    return linear((middle - half, 0), (middle + half, 0), *shades)


def spun(colours: Ramp, at: Point, low: float, high: float) -> skia.Shader:
    """The shine of a turned face, which is brightest at the upper left and opposite."""
    shares = (0.35, 0.8, 0.3, 0, 0.45, 1, 0.5, 0.1, 0.35)
    shades = [tone(colours, low + (high - low) * share) for share in shares]
    return skia.GradientShader.MakeSweep(*at, shades)


def drum(canvas: skia.Canvas, top: Point, half: float, height: float, colours: Ramp) -> None:
    """A short cylinder, seen from a little above."""
    (x, y), sag = top, half * 0.07
    fill(canvas, oval(x, y + height + 2, half * 0.94, sag + 1), fade(SHADOW, 0.4), 2)
    side = svg(f"M{x - half} {y}L{x + half} {y}L{x + half} {y + height}L{x - half} {y + height}Z")
    for part in (side, oval(x, y + height, half, sag)):
        fill(canvas, part, barrel(colours, x, half))
    fill(canvas, oval(x, y, half, sag), tone(colours, 0.55))
    edge(canvas, oval(x, y, half, sag), tone(colours, 0.95), (0, -1.3))


def rivet(canvas: skia.Canvas, at: Point, radius: float, colours: Ramp) -> None:
    x, y = at
    dot(canvas, (x + radius * 0.25, y + radius * 0.35), radius * 1.1, fade(colours[0], 0.7))
    dot(canvas, at, radius, tone(colours, 0.62))
    dot(canvas, (x - radius * 0.3, y - radius * 0.3), radius * 0.45, colours[-1])


def bezel(canvas: skia.Canvas, at: Point, radius: float, width: float, colours: Ramp) -> None:
    stroke(canvas, oval(*at, radius, radius), spun(colours, at, 0.3, 0.92), width)
    for side, light in ((-1, 0.12), (1, 0.8)):
        reach = radius + side * width * 0.45
        stroke(canvas, oval(*at, reach, reach), spun(colours, at, light - 0.3, light + 0.3), 1.2)


def teeth(at: Point, radius: float, count: int, depth: float, turn: float) -> skia.Path:
    profile = (-0.3, 0), (-0.15, depth), (0.15, depth), (0.3, 0)
    return polygon(
        [
            polar(at, turn + (tooth + along) * 360 / count, radius + rise)
            for tooth in range(count)
            for along, rise in profile
        ]
    )


def gear(canvas: skia.Canvas, at: Point, radius: float, turn: float, colours: Ramp) -> None:
    """It looks the same after each quarter turn."""
    wheel = teeth(at, radius, 4 * max(3, round(radius / 7)), 2 + radius * 0.1, turn)
    for spoke in range(4):
        wheel.addPath(oval(*polar(at, turn + spoke * 90, radius * 0.52), *[radius * 0.25] * 2))
    wheel.setFillType(skia.PathFillType.kEvenOdd)
    with placed(canvas, (1.5, 2.5)):
        fill(canvas, wheel, fade(SHADOW, 0.55))
    fill(canvas, wheel, spun(colours, at, 0.45, 0.9))
    edge(canvas, wheel, colours[-1], (0.7, 0.9))
    rivet(canvas, at, radius * 0.17, colours)

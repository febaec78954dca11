"""Clouds, and light on water."""

import math
from collections.abc import Sequence
from random import Random

import skia

from tools.art.brush import edge, fill, inside, linear, vertical
from tools.art.colour import Colour, Ramp, fade, tone
from tools.art.foliage import Mound
from tools.art.paths import Point, box, oval, polygon, rounded, union


def sliver(x: float, y: float, reach: float, depth: float) -> skia.Path:
    """A level streak, pointed at both ends."""
    path = skia.Path()
    path.moveTo(x - reach, y)
    path.quadTo(x + reach * 0.15, y - depth * 1.3, x + reach, y)
    path.quadTo(x - reach * 0.15, y + depth * 0.7, x - reach, y)
    return path


def cloud(canvas: skia.Canvas, rng: Random, mound: Mound, colours: Ramp) -> None:
    """A bank of billows that sits on the mound's centre, lit from below and from the right."""
    x, y, rx, tall = mound
    for shift, size, light in ((0.08, 1.0, 0.62), (-0.3, 0.62, 0.42), (0.42, 0.42, 0.72)):
        centre, reach, base = x + shift * rx, rx * size, y + (1 - size) * tall * 0.22
        parts, along = [sliver(centre, base - 1, reach * 1.3, tall * 0.16)], -0.92
        while along < 0.92:
            rise = tall * size * (0.14 + math.cos(along * math.pi / 2) ** 2 * rng.uniform(0.6, 1))
            radius = rise * rng.uniform(0.22, 0.46) + 2
            parts.append(oval(centre + along * reach, base - rise + radius, radius * 1.5, radius))
            parts.append(oval(centre + along * reach, base, radius * 3, rise * 0.7))
            along += radius * rng.uniform(1.2, 2) / reach
        above = union(box(x - rx * 3, base - 400, rx * 6, 399), parts[0])
        outline = skia.Op(union(*parts), above, skia.PathOp.kIntersect_PathOp)
        shades = tone(colours, light - 0.22), tone(colours, light + 0.18)
        fill(canvas, outline, vertical(base - tall * size, base, *shades))
        with inside(canvas, outline):
            edge(canvas, outline, fade(tone(colours, light + 0.3), 0.4), (-tall * 0.2, tall * 0.05))
    for _ in range(6):
        at = (x + rng.uniform(-0.8, 0.9) * rx, y + rng.uniform(0, 0.3) * tall)
        wisp = sliver(*at, rx * rng.uniform(0.25, 0.6), rng.uniform(1.5, 4))
        fill(canvas, wisp, fade(tone(colours, rng.uniform(0.6, 0.95)), 0.8))


def ripples(
    canvas: skia.Canvas, rng: Random, band: tuple[float, float, float], count: int, colours: Ramp
) -> None:
    """Wavelets over a band (width, top, bottom), which grow as they come nearer."""
    width, top, bottom = band
    for _ in range(count):
        near = rng.random() ** 1.5
        streak = sliver(
            rng.uniform(0, width),
            top + 2 + near * (bottom - top),
            rng.uniform(8, 40) * (0.6 + near * 1.6),
            0.7 + near * 2.2,
        )
        fill(canvas, streak, fade(rng.choice(colours), rng.uniform(0.15, 0.5)))


def glitter(canvas: skia.Canvas, phase: float, top: Point, spread: Point, colour: Colour) -> None:
    """The twinkling path under a low sun or moon. `spread` is its half width and its length."""
    rng = Random(5)
    for _ in range(190):
        near = rng.random() ** 1.35
        across = max(-1, min(1, rng.gauss(0, 0.4)))
        turn = math.tau * (phase + rng.random())
        size = max(0, math.sin(turn) + 0.45) * rng.uniform(4, 15) * (1.2 - abs(across))
        x = top[0] + across * spread[0] * (0.5 + 0.5 * near) + math.cos(turn) * 3
        streak = sliver(x, top[1] + 2 + near * spread[1], size * (0.8 + near), 1 + near * 1.6)
        fill(canvas, streak, fade(colour, 0.9 - 0.35 * near))


def sparkle(canvas: skia.Canvas, at: Point, radius: float, colour: Colour) -> None:
    x, y = at
    waist = radius * 0.13
    points = [(x, y - radius), (x + waist, y - waist), (x + radius, y), (x + waist, y + waist)]
    fill(canvas, polygon(points + [(2 * x - px, 2 * y - py) for px, py in points]), colour)


def island(canvas: skia.Canvas, skyline: Sequence[Point], top: Colour, foot: Colour) -> None:
    """Far land, whose skyline starts and ends on the horizon."""
    outline = rounded(skyline, 0.22)
    bounds = outline.computeTightBounds()
    fill(canvas, outline, linear((0, bounds.top()), (0, bounds.bottom()), top, foot))

"""Cliffs, sea stacks and boulders."""

import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random

import skia

from tools.art.brush import dot, edge, fill, inside, linear, stroke, vertical
from tools.art.colour import Colour, Ramp, fade, tone
from tools.art.foliage import Mound, scatter
from tools.art.paths import Point, between, oval, pebble, polygon, rounded


def rugged(rng: Random, corners: Sequence[Point], bite: float = 4) -> skia.Path:
    """A polygon whose sides are broken into steps about `bite` px deep."""
    points: list[Point] = []
    for start, end in pairwise([*corners, corners[0]]):
        steps = max(1, int(math.dist(start, end) / (bite * 4.5)))
        points.append(start)
        for step in range(1, steps):
            x, y = between(start, end, (step + rng.uniform(-0.3, 0.3)) / steps)
            jog = rng.uniform(-bite, bite)
            points.append((x + jog, y + rng.uniform(-bite, bite) * 0.6))
            if abs(end[1] - start[1]) > abs(end[0] - start[0]) and rng.random() < 0.5:
                points.append((x - jog, y + math.copysign(bite * 0.6, end[1] - start[1])))
    return rounded(points, 0.16)


def crag(
    canvas: skia.Canvas,
    rng: Random,
    outline: skia.Path,
    colours: Ramp,
    block: float,
    sun: int = 1,
    light: float = 0.4,
) -> None:
    """A rock face, jointed into blocks `block` px wide. `sun` is 1 if lit from the right, or -1."""
    left, top, right, bottom = outline.computeTightBounds()
    fill(canvas, outline, vertical(top, bottom, tone(colours, light), tone(colours, light - 0.2)))
    with inside(canvas, outline):
        edge(canvas, outline, fade(tone(colours, light + 0.3), 0.55), (-sun * block * 0.7, 4))
        count = int((right - left) * (bottom - top) / block**2 * 0.8)
        for y in sorted(rng.uniform(top - block, bottom) for _ in range(count)):
            shade = light + 0.08 - 0.24 * (y - top) / (bottom - top) + rng.uniform(-0.1, 0.1)
            at = (rng.uniform(left, right), y)
            _buttress(canvas, rng, at, block * rng.uniform(0.45, 1.3), colours, shade, sun)
        for _ in range(count):
            x, y, run = rng.uniform(left, right), rng.uniform(top, bottom), rng.random() * block
            seam = polygon([(x, y), (x + run * 0.5, y - run * 0.06), (x + run, y - run * 0.22)])
            fill(canvas, seam, fade(tone(colours, light + rng.choice((-0.35, 0.3))), 0.45))
        edge(canvas, outline, tone(colours, light + 0.55), (-sun * 2.2, 1.2))


def _buttress(
    canvas: skia.Canvas, rng: Random, at: Point, width: float, colours: Ramp, light: float, sun: int
) -> None:
    x, y = at
    drop = width * rng.uniform(1.6, 3.2)

    def facet(shade: float, *corners: Point) -> None:
        points = [
            (x + sun * dx * width, y + dy * width - sun * dx * width * 0.2) for dx, dy in corners
        ]
        colour = tone(colours, shade)
        fill(canvas, rounded(points, 0.07), vertical(y, y + drop, colour, colour, fade(colour, 0)))

    foot, ridge, knee = drop / width, rng.uniform(0.05, 0.3), rng.uniform(0.5, 1.1)
    facet(light - 0.16, (-0.5, 0.1), (-0.64, 0.4), (-0.72, foot), (-0.4, foot))
    facet(light, (-0.5, 0.1), (0.3, 0), (0.5, 0.2), (0.58, foot), (-0.62, foot), (-0.52, knee))
    facet(
        light + 0.2,
        (ridge, 0.03),
        (0.42, 0.04),
        (0.52, 0.3),
        (0.6, foot),
        (ridge + 0.18, knee),
        (ridge + 0.03, knee - 0.1),
    )
    facet(light + 0.3, (-0.5, 0.1), (-0.3, -0.04), (0.3, -0.06), (0.44, 0.05), (ridge, 0.08))


def shadow(canvas: skia.Canvas, mound: Mound, colour: Colour, opacity: float = 0.4) -> None:
    """What a thing casts on the ground, drawn out to the left by the low light."""
    x, y, rx, ry = mound
    fill(canvas, oval(x - rx * 0.3, y, rx * 1.25, ry), fade(colour, opacity * 0.5), ry * 0.2)
    fill(canvas, oval(x, y, rx, ry * 0.6), fade(colour, opacity), ry * 0.15)


def boulder(
    canvas: skia.Canvas, rng: Random, mound: Mound, colours: Ramp, light: float = 0.4
) -> skia.Path:
    """A worn rock that stands on the mound's centre, and is as tall as its y radius."""
    x, y, rx, tall = mound
    profile = [
        (-1, 0),
        (-1, -0.42),
        (-0.62, -0.9),
        (0.05, -1.04),
        (0.66, -0.84),
        (0.98, -0.36),
        (1.02, 0.02),
        (0.1, 0.1),
    ]
    corners = [
        (x + (dx + rng.uniform(-0.14, 0.14)) * rx, y + dy * tall * rng.uniform(0.82, 1.14))
        for dx, dy in profile
    ]
    outline = rounded(corners, 0.26)
    shades = tone(colours, light - 0.24), tone(colours, light + 0.04)
    fill(canvas, outline, linear((x - rx * 0.3, y), (x + rx * 0.2, y - tall), *shades))
    with inside(canvas, outline):
        brow = (x + rx * rng.uniform(0.1, 0.45), y - tall * rng.uniform(0.5, 0.66))
        flank = [brow, (x + rx * 1.3, y - tall), (x + rx * 1.3, y), (brow[0] + rx * 0.25, y)]
        lit = tone(colours, light + 0.16)
        fill(canvas, rounded(flank, 0.1), vertical(brow[1], y, lit, fade(lit, 0.1)))
        cap = [
            (x - rx, y - tall * 0.78),
            (x - rx * 0.35, y - tall * 0.6),
            brow,
            (x + rx * 1.2, y - tall * 0.8),
            (x, y - tall * 2),
        ]
        shades = tone(colours, light + 0.08), tone(colours, light + 0.32)
        fill(canvas, rounded(cap, 0.14), linear((x - rx, y), (x + rx, y), *shades))
        if rx > 24:
            crack = [
                brow,
                (brow[0] - 4, y - tall * 0.35),
                (brow[0] + 2, y - tall * 0.28),
                (brow[0] - 3, y),
            ]
            stroke(canvas, polygon(crack, False), fade(colours[0], 0.4), 1.1)
        for _ in range(int(rx * tall / 45)):
            fleck = fade(tone(colours, light + rng.choice((-0.3, 0.35))), 0.4)
            dot(canvas, scatter(rng, (x, y - tall / 2, rx, tall / 2)), rng.uniform(0.5, 1.3), fleck)
        edge(canvas, outline, tone(colours, light + 0.55), (-1.6, 1.3))
    return outline


def shingle(canvas: skia.Canvas, rng: Random, patch: Mound, count: int, colours: Ramp) -> None:
    for x, y in sorted((scatter(rng, patch) for _ in range(count)), key=lambda at: at[1]):
        size, light = 1.6 + 5 * rng.random() ** 3, rng.uniform(0.35, 0.8)
        fill(
            canvas,
            oval(x - size * 0.6, y + size * 0.45, size * 1.4, size * 0.35),
            fade(colours[0], 0.25),
        )
        outline = pebble(rng, x, y, size, size * 0.62)
        fill(canvas, outline, tone(colours, light))
        edge(canvas, outline, tone(colours, light + 0.3), (-0.9, 1))

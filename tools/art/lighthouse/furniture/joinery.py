"""Wood and stone: planks, panels, shelves, casks and masonry."""

import math
from random import Random

import skia

from tools.art.brush import dot, edge, fill, inside, line, linear, placed, solid, stroke, vertical
from tools.art.colour import Ramp, fade, tone
from tools.art.lighthouse.furniture.dyes import OAK, WOOL
from tools.art.lighthouse.palette import IRON, SHADOW
from tools.art.paths import Point, heading, oval, polygon, ribbon, spline, svg, wave


def chance(*place: float) -> Random:
    return Random(repr([round(number) for number in place]))


def slab(x: float, y: float, width: float, height: float, radius: float = 3) -> skia.Path:
    """A rectangle cut by eye: the rounder its corners, the further they stray."""
    rng, stray = chance(x, y), radius * 0.36
    corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
    outline = polygon(
        [(a + rng.uniform(-stray, stray), b + rng.uniform(-stray, stray)) for a, b in corners]
    )
    eased = skia.Path()
    skia.Paint(PathEffect=skia.CornerPathEffect.Make(radius)).getFillPath(outline, eased)
    return eased


def plank(
    canvas: skia.Canvas, start: Point, end: Point, width: float, wood: Ramp, light: float = 0.5
) -> None:
    """A hewn length of timber, with its grain."""
    rng, length = chance(*start, *end), math.dist(start, end)
    bow, girth = wave(rng, 420), wave(rng, 170)
    warp = min(width * 0.11, length * 0.008)
    spine = [(length * i / 40, bow(length * i / 40) * warp) for i in range(41)]
    shape = ribbon(spine, lambda t: width + girth(t * length) * warp)
    with placed(canvas, start, heading(start, end)):
        shades = tone(wood, light + 0.05), tone(wood, light - 0.07)
        fill(canvas, shape, vertical(-width / 2, width / 2, *shades))
        with inside(canvas, shape):
            for _ in range(int(length * width / 330)):
                x, y = rng.uniform(-30, length), rng.uniform(-0.5, 0.5) * width
                run, thick = rng.uniform(8, 26), rng.uniform(0.7, 1.7)
                fibre = [(x + run * i, y + rng.uniform(-1, 1)) for i in range(4)]
                shade = tone(wood, light + rng.choice((-0.22, -0.14, 0.14)))
                stroke(canvas, polygon(spline(fibre, 4), False), fade(shade, 0.5), thick)
            for _ in range(int(length * width / 6000 + rng.random() * 0.6) * (width > 15)):
                x, y = rng.uniform(0, length), rng.uniform(-0.3, 0.3) * width
                stroke(canvas, oval(x, y, 8, 3.6), fade(tone(wood, light - 0.24), 0.6), 1)
                fill(canvas, oval(x, y, 3.4, 1.7), tone(wood, light - 0.28))
            edge(canvas, shape, fade(tone(wood, light + 0.28), 0.8), (0, min(2, width / 5)))
            edge(canvas, shape, tone(wood, light - 0.24), (0, -min(2, width / 5)))


def boards(
    canvas: skia.Canvas, outline: skia.Path, width: float, wood: Ramp, light: float = 0.5
) -> None:
    """Fill an outline with upright boards."""
    x, top, right, bottom = outline.computeTightBounds()
    rng = chance(x, top)
    fill(canvas, outline, tone(wood, light - 0.32))
    with inside(canvas, outline):
        while x < right:
            span = width * rng.uniform(0.8, 1.25)
            ends = (x + span / 2, top - 2), (x + span / 2 + rng.uniform(-1, 1), bottom + 2)
            plank(canvas, *ends, span - 0.8, wood, light + rng.uniform(-0.06, 0.06))
            x += span


def panel(canvas: skia.Canvas, outline: skia.Path, wood: Ramp, light: float) -> None:
    """A sunken field in a door or a drawer."""
    fill(canvas, outline, tone(wood, light - 0.07))
    edge(canvas, outline, tone(wood, light - 0.28), (-2.5, 3))
    edge(canvas, outline, tone(wood, light + 0.2), (1.5, -1.5))


def shelf(canvas: skia.Canvas, left: float, right: float, y: float) -> None:
    for x in (left + 14, right - 14):
        with placed(canvas, (x, y)):
            solid(canvas, svg("M-5 6 L5 6 L5 15 Q0 17 2 27 L-4 29 Z"), OAK, 0.36, 1)
    plank(canvas, (left, y + 4), (right, y + 4), 9, OAK, 0.58)


def turned(canvas: skia.Canvas, shape: skia.Path, colours: Ramp, light: float = 0.55) -> None:
    """Fill a shape as something round, lit from the right."""
    left, _, right, _ = shape.computeTightBounds()
    shades = [tone(colours, light + step) for step in (-0.26, -0.13, 0, 0.15, 0.02)]
    fill(canvas, shape, linear((left, 0), (right, 0), *shades))


def lathe(x: float, y: float, *profile: Point) -> skia.Path:
    """The outline of a pot or a leg, from pairs of a radius and a height above `y`."""
    side = spline(profile, 6)
    return polygon([(x + r, y - h) for r, h in side] + [(x - r, y - h) for r, h in side[::-1]])


def cask(canvas: skia.Canvas, x: float, y: float, radius: float, height: float) -> None:
    body = lathe(x, y, (radius * 0.8, 0), (radius, height / 2), (radius * 0.8, height))
    turned(canvas, body, OAK)
    with inside(canvas, body):
        for share in (-0.72, -0.38, 0, 0.36, 0.7):
            bulge = share * radius
            seam = [
                (x + bulge * 0.8, y),
                (x + bulge, y - height / 2),
                (x + bulge * 0.8, y - height),
            ]
            stroke(canvas, polygon(spline(seam), False), fade(OAK[0], 0.5), 1.2)
        for share in (0.1, 0.3, 0.72, 0.92):
            level = y - height * share
            hoop = spline([(x - radius, level - 2), (x, level + 2), (x + radius, level - 2)])
            turned(canvas, ribbon(hoop, lambda _: height * 0.065), IRON, 0.62)
    solid(canvas, oval(x, y - height, radius * 0.8, radius * 0.14), OAK, 0.7)


def crate(canvas: skia.Canvas, x: float, y: float, width: float, height: float) -> None:
    boards(canvas, slab(x, y - height, width, height), 17, OAK, 0.62)
    for level in (y - height + 5, y - 5):
        plank(canvas, (x - 1, level), (x + width + 1, level), 10, OAK, 0.74)
        for nail in (x + 6, x + width - 6):
            dot(canvas, (nail, level), 1.3, IRON[1])


def rope(canvas: skia.Canvas, path: skia.Path, width: float) -> None:
    stroke(canvas, path, WOOL[1], width)
    measure = skia.PathMeasure(path, False)
    for step in range(int(measure.getLength() / width / 1.1)):
        at, way = measure.getPosTan(step * width * 1.1)
        with placed(canvas, (at.x(), at.y()), heading((0, 0), (way.x(), way.y())), width):
            line(canvas, WOOL[2], 0.52, (-0.22, -0.24), (0.22, 0.24))


def masonry(
    canvas: skia.Canvas, outline: skia.Path, course: float, stone: Ramp, light: float = 0.55
) -> None:
    """Fill an outline with rubble stone, in courses about `course` high."""
    left, y, right, bottom = outline.computeTightBounds()
    rng = chance(left, y)
    fill(canvas, outline, tone(stone, light - 0.26))
    with inside(canvas, outline):
        while y < bottom:
            height, x = course * rng.uniform(0.75, 1.3), left - rng.uniform(0, course)
            while x < right:
                width = course * rng.uniform(1.1, 2.3)
                block = slab(x + 1.5, y + 1.5, width - 3, height - 3, course * 0.27)
                shade = light + rng.uniform(-0.11, 0.11)
                fill(canvas, block, tone(stone, shade))
                fill(canvas, block, fade(OAK[3], rng.choice((0, 0, 0.08, 0.18))))
                edge(canvas, block, tone(stone, shade + 0.13), (-1, 2))
                edge(canvas, block, fade(SHADOW, 0.16), (2, -3.5))
                for _ in range(4):
                    pit = x + width * rng.uniform(0.15, 0.85), y + height * rng.uniform(0.2, 0.8)
                    fill(canvas, oval(*pit, rng.uniform(0.8, 3), 0.9), tone(stone, shade - 0.13))
                x += width
            y += height


def underfoot(canvas: skia.Canvas, x: float, y: float, rx: float, ry: float = 6) -> None:
    fill(canvas, oval(x, y, rx, ry), fade(SHADOW, 0.5), ry * 0.45)

"""Leaves, grass and flowers, lit from the upper right."""

import math
from random import Random

import skia

from tools.art.brush import dot, fill, stroke
from tools.art.colour import Colour, Ramp, mix, tone
from tools.art.paths import Point, blade, leaf, oval, polar, polygon, spline, taper

Mound = tuple[float, float, float, float]  # centre x, centre y, x radius, y radius


def scatter(rng: Random, mound: Mound, inner: float = 0) -> Point:
    """A point in the mound, no nearer its centre than the fraction `inner`."""
    x, y, rx, ry = mound
    dx, dy = polar((0, 0), rng.uniform(0, 360), math.sqrt(rng.uniform(inner**2, 1)))
    return x + dx * rx, y + dy * ry


def clump(
    canvas: skia.Canvas,
    rng: Random,
    mound: Mound,
    colours: Ramp,
    size: float,
    light: tuple[float, float] = (0.1, 0.8),
    plump: float = 0.55,
) -> None:
    """A mass of leaves `size` px long: flat tones that shrink away from the lit edge."""
    x, y, rx, ry = mound
    for depth, shrink in ((0, 1.0), (0.3, 0.93), (0.62, 0.84), (1, 0.7)):
        shade = light[1] + (light[0] - light[1]) * depth
        layer = (x - rx * 0.22 * depth, y + ry * 0.36 * depth, rx * shrink, ry * shrink)
        fill(canvas, oval(*layer[:2], layer[2] * 0.85, layer[3] * 0.85), tone(colours, shade))
        for _ in range(int(8 + 5.5 * rx * ry / size**2 / (0.45 + plump))):
            at = scatter(rng, layer, 0.45)
            angle = math.degrees(math.atan2(at[1] - layer[1], at[0] - layer[0]))
            angle += rng.uniform(-55, 55)
            length = size * rng.uniform(0.7, 1.2)
            outline = leaf(polar(at, angle, -length * 0.4), angle, length, length * plump)
            fill(canvas, outline, tone(colours, shade + rng.uniform(-0.05, 0.06)))


def crown(
    canvas: skia.Canvas,
    rng: Random,
    mounds: list[Mound],
    colours: Ramp,
    size: float,
    light: tuple[float, float],
) -> None:
    for mound in mounds:
        x, y, rx, ry = mound
        for _ in range(22):
            stray = scatter(rng, (x, y, rx * 1.25, ry * 1.35), 0.8)
            outline = leaf(stray, rng.uniform(0, 180), size * 0.8, size * 0.42)
            fill(canvas, outline, tone(colours, rng.uniform(light[0] + 0.2, light[1])))
        for dx, dy in ((0.05, -0.38), (0.52, 0.05), (-0.5, 0), (-0.02, 0.34)):
            part = (x + dx * rx, y + dy * ry + rng.uniform(-3, 3), rx * 0.58, ry * 0.58)
            clump(canvas, rng, part, colours, size, (light[0], light[1] - 0.25 * dy + 0.1 * dx))


def tuft(
    canvas: skia.Canvas, rng: Random, at: Point, height: float, colour: Colour, blades: int = 5
) -> None:
    for index in range(blades):
        side = (index + 0.5) / blades * 2 - 1
        tall = height * rng.uniform(0.6, 1.1) * (1 - 0.3 * abs(side))
        lean = height * (side * 0.5 + rng.uniform(-0.25, 0.1))
        root = at[0] + side * height * 0.28
        fill(canvas, blade(root, at[1], tall, lean, 0.7 + height * 0.085), colour)


def blossom(
    canvas: skia.Canvas, at: Point, radius: float, petal: Colour, heart: Colour, turn: float = 0
) -> None:
    for index in range(5):
        dot(canvas, polar(at, turn + index * 72, radius * 0.56), radius * 0.46, petal)
    dot(canvas, at, radius * 0.32, heart)


def stalk(canvas: skia.Canvas, root: Point, tip: Point, width: float, colour: Colour) -> None:
    knee = (root[0] + (tip[0] - root[0]) * 0.28, (root[1] + tip[1]) / 2)
    fill(canvas, taper([root, knee, tip], width, width * 0.55), colour)


def umbel(
    canvas: skia.Canvas, rng: Random, at: Point, radius: float, stem: Colour, floret: Colour
) -> None:
    """The head of a cow parsley, on spokes that meet at `at`."""
    for spoke in range(-3, 4):
        tip = (at[0] + spoke * radius / 3, at[1] - radius * (0.95 - 0.045 * spoke**2))
        knee = (at[0] + spoke * radius / 4.6, at[1] - radius * 0.36)
        stroke(canvas, polygon(spline([at, knee, tip], 4), False), stem, radius * 0.05)
        for _ in range(7):
            centre = scatter(rng, (*tip, radius * 0.2, radius * 0.11))
            dot(canvas, centre, radius * 0.075, mix(floret, stem, rng.uniform(0, 0.3)))


def ear(canvas: skia.Canvas, at: Point, angle: float, length: float, colour: Colour) -> None:
    """The seed head of a grass, growing on from `at`."""
    for index in range(9):
        base = polar(at, angle, length * index / 11)
        splay = 0 if index == 8 else 26 if index % 2 else -26
        fill(canvas, leaf(base, angle + splay, length * 0.33, length * 0.12), colour)


def spire(canvas: skia.Canvas, root: Point, tip: Point, stem: Colour, petals: Ramp) -> None:
    """A foxglove."""
    height = root[1] - tip[1]
    stalk(canvas, root, tip, height * 0.035, stem)
    for index in range(13):
        down = index / 12
        x = tip[0] + (root[0] - tip[0]) * down * 0.8
        bell = height * (0.06 + 0.07 * down)
        angle = 90 + (48 if index % 2 else -48)
        outline = leaf((x, tip[1] + height * 0.52 * down), angle, bell, bell * 0.7)
        fill(canvas, outline, tone(petals, (0.45 if index % 2 else 0.95) - 0.3 * down))
    for angle in (-150, -120, -55, -28):
        fill(canvas, leaf(root, angle, height * 0.3, height * 0.11), stem)

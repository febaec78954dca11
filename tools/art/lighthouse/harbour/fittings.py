"""Lamps and signs."""

from random import Random

import skia

from tools.art.brush import dot, fill, glow, line, placed, solid, stroke
from tools.art.colour import Colour, fade, tone
from tools.art.lettering import words
from tools.art.lighthouse import palette as p
from tools.art.lighthouse.harbour.freehand import curve
from tools.art.lighthouse.harbour.layout import LAMP_HEIGHT
from tools.art.paths import Point, oval, polygon, svg, taper


def lantern(canvas: skia.Canvas, at: Point, scale: float = 1) -> None:
    """A lit lantern, with its flame at `at`."""
    with placed(canvas, at, 0, scale):
        glass = svg("M-13 -14 L13 -14 L8 15 L-8 15 Z")
        fill(canvas, glass, p.FLAME[2])
        fill(canvas, glass, glow((0, 2), 22, 28, p.FLAME[4], 1))
        fill(canvas, oval(0, 3, 3.4, 6), p.FLAME[4])
        stroke(canvas, glass, p.IRON[1], 2)
        for side in (-1, 1):
            line(canvas, fade(p.IRON[1], 0.6), 1, (side * 6, -14), (side * 4, 15))
        solid(canvas, svg("M-17 -13 Q-6 -19 -4 -27 L4 -27 Q6 -19 17 -13 Z"), p.IRON, 0.35, 1)
        dot(canvas, (0, -29), 3, p.IRON[1])
        fill(canvas, svg("M-10 14 L10 14 L3 21 L-3 21 Z"), p.IRON[1])


def wall_lantern(canvas: skia.Canvas, at: Point) -> None:
    x, y = at
    curve(canvas, p.IRON[1], 2.6, (x + 16, y - 12), (x + 17, y - 34), (x + 6, y - 38), (x, y - 24))
    lantern(canvas, at, 0.8)


def street_lamp(canvas: skia.Canvas) -> None:
    top = -LAMP_HEIGHT
    fill(canvas, oval(-6, 6, 24, 5), fade(p.SHADOW, 0.4), 2)
    solid(canvas, taper([(0, 0), (1.5, -120), (0, top + 18)], 9, 5), p.TEAL, 0.22)
    solid(
        canvas,
        svg("M-13 7 L-12 -4 L-8 -9 L-7 -48 L-10 -53 L10 -53 L7 -48 L8 -9 L12 -4 L13 7 Z"),
        p.TEAL,
        0.24,
    )
    line(canvas, p.TEAL[0], 3, (-19, top + 38), (19, top + 37))
    for side in (-1, 1):
        curve(
            canvas,
            p.TEAL[0],
            1.8,
            (0, top + 60),
            (side * 11, top + 50),
            (side * 8, top + 42),
            (side * 4, top + 46),
        )
    lantern(canvas, (0, top), 1.15)


def fingerpost(canvas: skia.Canvas, rng: Random, text: str, angle: float, way: int) -> None:
    """A signpost whose arm points left if `way` is -1, and right if it is 1."""
    solid(canvas, taper([(0, 6), (2, -80), (-1, -172)], 11, 9), p.TIMBER, 0.55)
    dot(canvas, (-1, -175), 7, tone(p.TIMBER, 0.7))
    with placed(canvas, (0, -143), angle):
        corners = [(-30, -15), (84, -15), (102, 0), (84, 15), (-30, 15), (-25, 0)]
        solid(
            canvas,
            polygon([(x * way, y + rng.uniform(-1, 1)) for x, y in corners]),
            p.WHITEWASH,
            0.94,
        )
        fill(canvas, words(text, (32 * way, 6.5), 19, 104, 0.03), p.NAVY[1])


def notice(canvas: skia.Canvas, lines: list[str], at: Point, size: float, ink: Colour) -> None:
    for row, text in enumerate(lines):
        fill(canvas, words(text, (at[0], at[1] + row * size * 1.14), size), ink)

"""What lies about on a quay, each drawn from the middle of its foot."""

import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random

import skia

from tools.art.brush import dot, edge, fill, inside, line, linear, placed, solid, stroke
from tools.art.colour import Colour, Ramp, fade, tone
from tools.art.lettering import words
from tools.art.lighthouse import palette as p
from tools.art.lighthouse.harbour.building import boards
from tools.art.lighthouse.harbour.freehand import curve, slab
from tools.art.lighthouse.harbour.palette import ROPE
from tools.art.paths import Point, between, heading, oval, polar, polygon, svg


def shadow(canvas: skia.Canvas, radius: float) -> None:
    """Cast to the left, and too faint to take a click."""
    fill(canvas, oval(-radius * 0.15, -2, radius * 1.15, 6), fade(p.SHADOW, 0.24), 1.5)


def rope(canvas: skia.Canvas, points: Sequence[Point], width: float, colours: Ramp = ROPE) -> None:
    line(canvas, tone(colours, 0.3), width, *points)
    for start, end in pairwise(points):
        twists = max(1, round(math.dist(start, end) / width / 0.9))
        for twist in range(twists):
            at, angle = between(start, end, twist / twists), heading(start, end) - 50
            line(
                canvas,
                tone(colours, 0.62),
                width * 0.42,
                polar(at, angle, width * 0.36),
                polar(at, angle, -width * 0.3),
            )


def netting(
    canvas: skia.Canvas, shape: skia.Path, ink: Colour, mesh: int, width: float = 1
) -> None:
    left, top, right, bottom = shape.computeTightBounds()
    tall = bottom - top
    with inside(canvas, shape):
        for x in range(int(left - tall), int(right + tall), mesh):
            for way in (-1, 1):
                curve(
                    canvas,
                    ink,
                    width,
                    (x, top),
                    (x + way * tall * 0.32, top + tall * 0.55),
                    (x + way * tall * 0.8, bottom),
                )


def barrel(canvas: skia.Canvas, width: float, height: float, colours: Ramp = p.TIMBER) -> None:
    end, belly = width * 0.41, width * 0.59
    shadow(canvas, width / 2)
    body = svg(
        f"M{-end} -4 Q{-belly} {-height / 2} {-end} {-height} L{end} {-height} "
        f"Q{belly} {-height / 2} {end} -4 Q0 5 {-end} -4 Z"
    )
    fill(
        canvas,
        body,
        linear(
            (-width / 2, 0), (width / 2, 0), *(tone(colours, t) for t in (0.3, 0.48, 0.62, 0.76))
        ),
    )
    with inside(canvas, body):
        for stave in (-0.8, -0.5, -0.17, 0.17, 0.5, 0.8):
            stroke(
                canvas,
                svg(f"M{end * stave} 4 Q{belly * stave} {-height / 2} {end * stave} {-height}"),
                fade(colours[0], 0.4),
                1.2,
            )
        for share in (0.1, 0.25, 0.78, 0.92):
            y = -height * share
            hoop = svg(f"M{-width / 2} {y - 2} Q0 {y + 8} {width / 2} {y - 2}")
            stroke(
                canvas,
                hoop,
                linear((-end, 0), (end, 0), p.IRON[1], p.IRON[2], p.IRON[3]),
                height * 0.055,
            )
    edge(canvas, body, fade(p.AFTERGLOW, 0.85), (-2, 0))
    fill(canvas, oval(0, -height, end, width * 0.08), tone(colours, 0.82))
    fill(canvas, oval(0, -height + 0.6, end - 4, width * 0.08 - 2), tone(colours, 0.45))


def crate(canvas: skia.Canvas, rng: Random, width: float, height: float, stencil: str = "") -> None:
    shadow(canvas, width / 2)
    boards(canvas, rng, slab(rng, -width / 2, -height, width, height), p.TIMBER, 0.64, 13)
    for x in (-width / 2, width / 2 - 8):
        solid(canvas, slab(rng, x, -height, 8, height), p.TIMBER, 0.7, 1.2)
        for y in (-6, 8 - height):
            dot(canvas, (x + 4, y), 1.1, p.IRON[1])
    solid(canvas, slab(rng, -width / 2 - 1, -height - 3, width + 2, 6), p.TIMBER, 0.8, 1.2)
    if stencil:
        fill(canvas, words(stencil, (0, 6 - height / 2), 14, width - 22), fade(p.NAVY[0], 0.75))


def coil(canvas: skia.Canvas, radius: float) -> None:
    shadow(canvas, radius)
    for turn in range(4):
        reach = radius - turn * 1.6
        ring = [polar((0, 0), angle, 1) for angle in range(180, 541, 20)]
        rope(canvas, [(x * reach, y * reach * 0.24 - 7 - turn * 4.6) for x, y in ring], 5.5)


def bollard(canvas: skia.Canvas, colours: Ramp = p.IRON) -> None:
    shadow(canvas, 17)
    shape = svg(
        "M-17 0 L-12 -7 L-10 -27 C-24 -30 -17 -43 0 -43 C17 -43 24 -30 10 -27 L12 -7 "
        "L17 0 Q0 4 -17 0 Z"
    )
    solid(canvas, shape, colours, 0.36)
    edge(canvas, shape, fade(p.AFTERGLOW, 0.7), (-1.4, 1))


def creel(canvas: skia.Canvas, twine: Colour) -> None:
    """An empty lobster pot."""
    shape = svg("M-34 0 L-34 -22 C-34 -50 34 -50 34 -22 L34 0 Z")
    fill(canvas, shape, fade(p.NAVY[0], 0.8))
    netting(canvas, shape, twine, 9)
    stroke(canvas, shape, tone(p.TIMBER, 0.55), 3.4)
    for x in (-12, 12):
        curve(canvas, tone(p.TIMBER, 0.55), 2.6, (x, 0), (x * 1.1, -24), (x * 0.8, -42))


def lifebuoy(canvas: skia.Canvas, at: Point, radius: float) -> None:
    stroke(canvas, oval(at[0] - 2, at[1] + 3, radius, radius), fade(p.SHADOW, 0.3), radius * 0.55)
    stroke(canvas, oval(*at, radius, radius), tone(p.WHITEWASH, 0.85), radius * 0.55)
    for angle in range(20, 380, 90):
        ends = [
            polar(at, angle + turn, radius * reach)
            for turn, reach in (
                (0, 0.72),
                (0, 1.28),
                (20, 1.29),
                (40, 1.28),
                (40, 0.72),
                (20, 0.72),
            )
        ]
        fill(canvas, polygon(ends), tone(p.CORAL, 0.6))


def bench(canvas: skia.Canvas, rng: Random, colours: Ramp) -> None:
    shadow(canvas, 58)
    for x in (-46, 46):
        curve(canvas, p.IRON[1], 5, (x * 1.1, 0), (x, -22), (x, -44), (x * 1.04, -78))
    for y, tall in ((-78, 11), (-63, 11), (-42, 9)):
        solid(canvas, slab(rng, -62, y, 124, tall), colours, 0.55)


def anchor(canvas: skia.Canvas, colours: Ramp) -> None:
    shadow(canvas, 40)
    with placed(canvas, (0, -2), 12):
        stroke(canvas, oval(0, -116, 9, 9), tone(colours, 0.5), 4)
        outline = (
            "M-4 -108 L4 -108 L6 -14 Q28 -16 36 -36 L28 -36 L46 -58 L49 -30 L44 -34 "
            "Q34 -4 0 2 Q-34 -4 -44 -34 L-49 -30 L-46 -58 L-28 -36 L-36 -36 "
            "Q-28 -16 -6 -14 Z"
        )
        solid(canvas, svg(outline), colours, 0.45, 2)
        solid(canvas, svg("M-30 -99 L30 -101 L30 -92 L-30 -91 Z"), p.TIMBER, 0.6)

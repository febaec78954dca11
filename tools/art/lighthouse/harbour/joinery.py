"""Windows, doors, signs, lamps and the plants that grow around them."""

from random import Random

import skia

from tools.art.brush import dot, edge, fill, glow, inside, line, placed, solid, stroke, vertical
from tools.art.colour import Colour, Ramp, fade, tone
from tools.art.foliage import Mound, blossom, clump, scatter
from tools.art.lettering import words
from tools.art.lighthouse import palette as p
from tools.art.lighthouse.harbour.freehand import arch, curve, slab
from tools.art.lighthouse.harbour.layout import LAMP_HEIGHT
from tools.art.lighthouse.harbour.palette import LEAF, PANTILE, ROSE
from tools.art.paths import Point, box, oval, polygon, svg, taper

Rect = tuple[float, float, float, float]


def bush(canvas: skia.Canvas, rng: Random, mound: Mound, petals: Ramp | None = None) -> None:
    clump(canvas, rng, mound, LEAF, 9, (0.3, 0.8))
    for _ in range(int(mound[2] * mound[3] / 42) + 2 if petals else 0):
        petal = tone(petals or ROSE, rng.uniform(0.6, 0.98))
        blossom(
            canvas,
            scatter(rng, mound),
            rng.uniform(2.6, 4.4),
            petal,
            p.FLAME[3],
            rng.uniform(0, 72),
        )


def flowerpot(canvas: skia.Canvas, rng: Random, at: Point, size: float, petals: Ramp) -> None:
    bush(canvas, rng, (at[0], at[1] - size * 1.45, size * 0.8, size * 0.65), petals)
    with placed(canvas, at, 0, size / 20):
        solid(
            canvas,
            svg("M-7 0 L-10 -16 L-12 -16 L-12 -21 L12 -21 L12 -16 L10 -16 L7 0 Z"),
            PANTILE,
            0.66,
        )


def glazing(canvas: skia.Canvas, rng: Random, rect: Rect, frame: Ramp, lit: bool = True) -> None:
    """The frame and the glass of a window. What is indoors goes between this and `bars`."""
    x, y, width, height = rect
    fill(canvas, slab(rng, x - 7, y - 6, width + 12, height + 13), fade(p.SHADOW, 0.25))
    fill(canvas, slab(rng, x - 4, y - 4, width + 8, height + 8), tone(frame, 0.66))
    glass = box(*rect)
    if lit:
        fill(canvas, glass, vertical(y, y + height, tone(p.FLAME, 0.42), tone(p.FLAME, 0.62)))
        fill(
            canvas,
            glass,
            glow((x + width * 0.55, y + height * 0.6), width, height, p.FLAME[4], 0.75),
        )
    else:
        fill(canvas, glass, vertical(y, y + height, p.NAVY[2], tone(ROSE, 0.4)))


def bars(canvas: skia.Canvas, rng: Random, rect: Rect, frame: Ramp, pane: float = 21) -> None:
    x, y, width, height = rect
    columns, rows = max(2, round(width / pane)), max(2, round(height / pane / 1.15))
    for column in range(1, columns):
        at = x + width * column / columns
        line(canvas, tone(frame, 0.3), 2.2, (at + rng.uniform(-1, 1), y), (at, y + height))
    for row in range(1, rows):
        at = y + height * row / rows
        line(canvas, tone(frame, 0.3), 2.2, (x, at + rng.uniform(-1, 1)), (x + width, at))
    solid(canvas, slab(rng, x - 8, y + height + 2, width + 16, 7), p.GRANITE, 0.7)


def window(
    canvas: skia.Canvas,
    rng: Random,
    rect: Rect,
    frame: Ramp = p.WHITEWASH,
    *,
    lit: bool = True,
    shutters: Ramp | None = None,
    flowers: Ramp | None = None,
) -> None:
    x, y, width, height = rect
    with placed(canvas, (x, y), rng.uniform(-2.2, 2.2)):
        glazing(canvas, rng, (0, 0, width, height), frame, lit)
        for side, inward in ((0, width), (width, -width)):
            drape = f"M{side} 0 L{side + inward * 0.42} 0 Q{side + inward * 0.34} {height * 0.5} {side + inward * 0.08} {height * 0.66} L{side + inward * 0.14} {height} L{side} {height} Z"
            fill(canvas, svg(drape), fade(p.CORAL[2] if lit else p.WHITEWASH[2], 0.5))
        bars(canvas, rng, (0, 0, width, height), frame)
        for left in (-width * 0.42 - 5, width + 5) if shutters else ():
            solid(canvas, slab(rng, left, -3, width * 0.42, height + 5), shutters or frame, 0.52)
            for slat in range(6, int(height) - 3, 6):
                line(
                    canvas,
                    fade(p.SHADOW, 0.3),
                    1.2,
                    (left + 4, slat),
                    (left + width * 0.42 - 4, slat),
                )
        if flowers:
            solid(canvas, slab(rng, -6, height + 7, width + 12, 13), p.TIMBER, 0.5)
            for share in (0.12, 0.5, 0.88):
                bush(canvas, rng, (width * share, height + 4, width * 0.28, 9), flowers)


def door(canvas: skia.Canvas, rng: Random, x: float, colours: Ramp, rise: float = 22) -> None:
    """A planked door, 66 px wide from `x`, in a stone surround."""
    solid(canvas, arch(x - 8, -166, 82, 166, rise + 5), p.GRANITE, 0.58)
    leaf = arch(x, -158, 66, 156, rise)
    fill(canvas, leaf, vertical(-158, 0, tone(colours, 0.58), tone(colours, 0.38)))
    with inside(canvas, leaf):
        for plank in range(13, 66, 13):
            line(
                canvas,
                fade(colours[0], 0.4),
                1.2,
                (x + plank, -158),
                (x + plank + rng.uniform(-1, 1), 0),
            )
    edge(canvas, leaf, fade(p.SHADOW, 0.45), (-5, 5))
    for y in (-112, -36):
        fill(canvas, taper([(x, y), (x + 24, y)], 5, 2), p.IRON[1])
    dot(canvas, (x + 33, -122), 13.5, tone(p.BRASS, 0.45))
    dot(canvas, (x + 33, -122), 10.5, tone(p.FLAME, 0.62))
    line(canvas, colours[1], 1.6, (x + 23, -122), (x + 43, -122))
    line(canvas, colours[1], 1.6, (x + 33, -132), (x + 33, -112))
    dot(canvas, (x + 55, -74), 3.6, p.BRASS[3])
    fill(canvas, box(x + 21, -68, 22, 6, 1.5), tone(p.BRASS, 0.6))
    solid(canvas, slab(rng, x - 12, -5, 90, 11, 3), p.GRANITE, 0.62)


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

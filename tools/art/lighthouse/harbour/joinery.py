"""Windows, doors and the plants that grow around them."""

from random import Random

import skia

from tools.art.brush import dot, edge, fill, glow, inside, line, placed, solid, vertical
from tools.art.colour import Ramp, fade, tone
from tools.art.foliage import Mound, blossom, clump, scatter
from tools.art.lighthouse import palette as p
from tools.art.lighthouse.harbour.freehand import arch, slab
from tools.art.lighthouse.harbour.palette import LEAF, PANTILE, ROSE
from tools.art.paths import Point, box, svg, taper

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
            drape = (
                f"M{side} 0 L{side + inward * 0.42} 0 "
                f"Q{side + inward * 0.34} {height * 0.5} {side + inward * 0.08} {height * 0.66} "
                f"L{side + inward * 0.14} {height} L{side} {height} Z"
            )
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

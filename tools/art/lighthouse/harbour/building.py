"""Walls, roofs and chimneys."""

from collections.abc import Sequence
from random import Random

import skia

from tools.art.brush import edge, fill, inside, line, linear, solid, vertical
from tools.art.colour import Ramp, fade, mix, tone
from tools.art.lighthouse.harbour.freehand import curve, slab, swag, wonky
from tools.art.lighthouse.harbour.palette import LEAF, PANTILE, SLATE
from tools.art.lighthouse.palette import AFTERGLOW, GRANITE, SHADOW
from tools.art.paths import Point, pebble, polygon


def stonework(
    canvas: skia.Canvas, rng: Random, shape: skia.Path, course: float, light: float = 0.45
) -> None:
    """Fill a shape with rough courses of granite, each about `course` px high."""
    left, y, right, bottom = shape.computeTightBounds()
    fill(canvas, shape, tone(GRANITE, light - 0.2))
    with inside(canvas, shape):
        while y < bottom:
            tall, x = course * rng.uniform(0.8, 1.2), left - rng.uniform(0, course)
            while x < right:
                wide, shade = course * rng.uniform(1.2, 2.8), light + rng.uniform(-0.1, 0.1)
                stone = slab(rng, x, y + rng.uniform(-1, 1), wide - 1.6, tall - 1.6, course / 4)
                fill(
                    canvas,
                    stone,
                    mix(tone(GRANITE, shade), rng.choice((PANTILE, LEAF, SLATE))[2], 0.13),
                )
                edge(canvas, stone, tone(GRANITE, shade + 0.14), (-1, 1.3))
                x += wide
            y += tall


def limewash(canvas: skia.Canvas, rng: Random, corners: Sequence[Point], colours: Ramp) -> None:
    """A colour-washed wall that stands on y = 0, brushy, and flaking to the stone in places."""
    shape = wonky(rng, corners, 2.4)
    left, top, right, _ = shape.computeTightBounds()
    fill(canvas, shape, linear((left, 0), (right, top), tone(colours, 0.5), tone(colours, 0.72)))
    with inside(canvas, shape):
        for _ in range(int((right - left) * -top / 520)):
            x, y = rng.uniform(left, right), rng.uniform(top, 0)
            patch = pebble(rng, x, y, rng.uniform(8, 30), rng.uniform(3, 9))
            fill(canvas, patch, fade(tone(colours, rng.uniform(0.4, 0.9)), 0.16))
        for _ in range(int((right - left) * -top / 6500)):
            x, y = rng.uniform(left, right), rng.uniform(top, -20)
            for dx, dy in rng.sample([(0, 0), (17, 0), (8, 9), (-9, 9), (25, 9)], 3):
                stone = slab(rng, x + dx, y + dy, 15, 7.5, 3)
                fill(canvas, stone, fade(tone(colours, rng.choice((0.36, 0.42, 0.84))), 0.55))
        fill(canvas, shape, vertical(-90, 0, fade(SHADOW, 0), fade(SHADOW, 0.3)))
        stonework(
            canvas, rng, wonky(rng, [(left, -22), (right, -19), (right, 2), (left, 2)], 4), 11, 0.36
        )
    edge(canvas, shape, fade(AFTERGLOW, 0.85), (-3.5, 0))
    edge(canvas, shape, fade(colours[1], 0.5), (7, 0))


def boards(
    canvas: skia.Canvas, rng: Random, shape: skia.Path, colours: Ramp, light: float, lap: float
) -> None:
    """Fill a shape with level planks, each `lap` px deep."""
    left, y, right, bottom = shape.computeTightBounds()
    with inside(canvas, shape):
        while y < bottom:
            plank = slab(rng, left - 4, y - 2, right - left + 8, lap + 6)
            shade = light + rng.uniform(-0.06, 0.06)
            fill(
                canvas,
                plank,
                vertical(
                    y,
                    y + lap,
                    tone(colours, shade - 0.2),
                    tone(colours, shade),
                    tone(colours, shade + 0.05),
                ),
            )
            x = rng.uniform(left, right)
            line(canvas, fade(colours[0], 0.45), 1, (x, y + 2), (x, y + lap))
            x = rng.uniform(left, right)
            line(canvas, fade(colours[4], 0.2), 1, (x, y + lap * 0.6), (x + 26, y + lap * 0.6))
            y += lap
    edge(canvas, shape, fade(AFTERGLOW, 0.7), (-2.4, 0))


def _eaves_shadow(canvas: skia.Canvas, left: Point, right: Point) -> None:
    band = [
        (left[0] + 12, left[1] - 6),
        (right[0] - 12, right[1] - 6),
        (right[0] - 14, right[1] + 13),
        (left[0] + 13, left[1] + 19),
    ]
    fill(canvas, polygon(band), fade(SHADOW, 0.34))


def roof(canvas: skia.Canvas, rng: Random, corners: Sequence[Point], colours: Ramp) -> None:
    """A sagging slope of tiles. Its corners run clockwise from the left end of the ridge."""
    ridge_left, ridge_right, eaves_right, eaves_left = corners
    _eaves_shadow(canvas, eaves_left, eaves_right)
    rows = round((eaves_left[1] - ridge_left[1]) / 11)
    ridge = swag(ridge_left, ridge_right, 8)
    fill(canvas, polygon([*ridge, eaves_right, eaves_left]), colours[1])
    for row in range(rows, 0, -1):
        down = row / rows
        ends = [
            (a[0] + (b[0] - a[0]) * down, a[1] + (b[1] - a[1]) * down)
            for a, b in ((ridge_left, eaves_left), (ridge_right, eaves_right))
        ]
        count = round((ends[1][0] - ends[0][0]) / 16) + row % 2
        wide = (ends[1][0] - ends[0][0]) / count
        for index, (x, y) in enumerate(swag(ends[0], ends[1], 8 - 5 * down, count)[:-1]):
            shade = 0.56 - down * 0.2 + index / count * 0.14 + rng.uniform(-0.07, 0.07)
            tile = slab(rng, x, y - 13 + rng.uniform(-1, 1.5), wide - 0.5, 15, 3.5)
            fill(
                canvas, tile, mix(tone(colours, shade), LEAF[3], 0.4 if rng.random() < 0.05 else 0)
            )
            edge(canvas, tile, tone(colours, shade - 0.2), (0, -1.4))
    line(canvas, tone(colours, 0.42), 8, *ridge)
    line(
        canvas,
        tone(colours, 0.98),
        2,
        *((x + 1, y - 3.4) for x, y in ridge),
        (eaves_right[0] + 1, eaves_right[1]),
    )


def bargeboards(canvas: skia.Canvas, left: Point, peak: Point, right: Point, colours: Ramp) -> None:
    """The edge of a roof, over a gable that faces us."""
    for end, light in ((left, 0.34), (right, 0.55)):
        slope = swag(peak, end, 7, 10)
        line(canvas, fade(SHADOW, 0.3), 12, *((x, y + 12) for x, y in slope[:-1]))
        line(canvas, tone(colours, light), 13, *slope)
        line(canvas, tone(colours, light - 0.2), 3, *((x, y + 6) for x, y in slope))
        for x, y in slope[1:]:
            line(canvas, tone(colours, light - 0.18), 1, (x, y - 6), (x, y + 4))
    line(canvas, colours[4], 2.2, *((x + 4, y - 4.5) for x, y in swag(peak, right, 7, 10)))


def thatch(canvas: skia.Canvas, rng: Random, shape: skia.Path, colours: Ramp) -> None:
    left, top, right, bottom = shape.computeTightBounds()
    _eaves_shadow(canvas, (left, bottom - 8), (right, bottom - 8))
    fill(
        canvas,
        shape,
        linear((left, bottom), (right - 60, top - 50), tone(colours, 0.36), tone(colours, 0.72)),
    )
    with inside(canvas, shape):
        for _ in range(700):
            x, y = rng.uniform(left, right), rng.uniform(top, bottom)
            splay = (x - (left + right) / 2) / 24
            line(
                canvas,
                fade(tone(colours, rng.uniform(0.15, 0.95)), 0.36),
                1.1,
                (x, y),
                (x + splay, y + rng.uniform(8, 17)),
            )
        for x in range(int(left), int(right), 20):
            cap = polygon(
                [
                    (x - 1, top - 4),
                    (x + 21, top - 4),
                    (x + 21, top + 24),
                    (x + 10, top + 33),
                    (x - 1, top + 24),
                ]
            )
            fill(canvas, cap, tone(colours, 0.4))
            curve(
                canvas,
                tone(colours, 0.75),
                1.2,
                (x, top + 21),
                (x + 10, top + 12),
                (x + 20, top + 21),
            )
    edge(canvas, shape, tone(colours, 0.2), (0, -7))
    edge(canvas, shape, colours[4], (-2.5, 1.8))


def chimney(canvas: skia.Canvas, rng: Random, top: Point, width: float, pots: int) -> None:
    """A stack whose top is centred on `top`. Draw it before the roof."""
    x, y = top
    for pot in range(pots):
        middle = x + (pot - (pots - 1) / 2) * 15
        tall = rng.uniform(15, 23)
        solid(canvas, slab(rng, middle - 5, y - tall, 10, tall + 2), PANTILE, 0.62)
        solid(canvas, slab(rng, middle - 6.5, y - tall, 13, 4), PANTILE, 0.7, 1)
    stack = slab(rng, x - width / 2, y, width, 90)
    stonework(canvas, rng, stack, 9, 0.5)
    edge(canvas, stack, AFTERGLOW, (-2.5, 0))
    solid(canvas, slab(rng, x - width / 2 - 4, y - 1, width + 8, 8), GRANITE, 0.6)

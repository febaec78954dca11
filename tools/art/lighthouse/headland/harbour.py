"""Port Winkle, seen from high above."""

from random import Random

import skia

from tools.art.brush import (
    dot,
    edge,
    fill,
    glaze,
    glow,
    inside,
    line,
    placed,
    stroke,
    vertical,
    wash,
)
from tools.art.colour import fade, hazed, mix, rgb, tone
from tools.art.lighthouse.coast.weather import island, sliver
from tools.art.lighthouse.headland.layout import LIME, STONE, TURF
from tools.art.lighthouse.palette import CORAL, FLAME, LAMPLIGHT, NAVY, TEAL
from tools.art.paths import Point, box, oval, polygon, rounded, spline, svg, taper

_MIST = rgb(0x5C54A0)
_QUAY = spline([(470, 436), (400, 444), (330, 458), (280, 480), (262, 510), (280, 560)], 8)


def _house(canvas: skia.Canvas, rng: Random, at: Point, scale: float) -> None:
    half, tall = rng.uniform(6, 9), rng.uniform(9, 15)
    wall = mix(
        tone(LIME, rng.uniform(0.3, 0.55)), rng.choice((CORAL[3], TEAL[3], LIME[2], FLAME[2])), 0.22
    )
    with placed(canvas, at, rng.uniform(-4, 4), scale):
        fill(canvas, box(-half, -tall, half * 2, tall + 3), wall)
        fill(canvas, box(-half, -tall, 3, tall + 3), fade(NAVY[1], 0.35))
        fill(canvas, box(half - 5, -tall - 9, 2.4, 5), NAVY[1])
        hip = rng.choice((half * 0.7, half * 0.7, 0))
        fill(
            canvas,
            polygon(
                [(-half - 1.5, -tall), (-hip, -tall - 6.5), (hip, -tall - 6.5), (half + 1.5, -tall)]
            ),
            tone(NAVY, rng.uniform(0.25, 0.45)),
        )
        for x in (-3, 2.5):
            lit = rng.random() < 0.65
            if lit:
                fill(canvas, oval(x + 1, -tall + 5, 4, 4), fade(LAMPLIGHT, 0.6), 2.5)
            fill(canvas, box(x, -tall + 3, 2.6, 3.6), FLAME[3] if lit else NAVY[2])


def _fields(canvas: skia.Canvas, rng: Random) -> None:
    for _ in range(70):
        x, y = rng.uniform(-60, 400), rng.uniform(330, 500)
        patch = polygon([(x, y), (x + 60, y + 8), (x + 44, y + 24), (x - 24, y + 14)])
        fill(canvas, patch, fade(tone(TURF, rng.uniform(0.3, 0.7)), 0.2))
        for step in range(rng.randint(0, 9)):
            dot(canvas, (x + step * 5, y + step * 0.7), rng.uniform(1.2, 2.8), fade(TURF[1], 0.55))


def harbour(canvas: skia.Canvas) -> None:
    rng = Random(27)
    canvas.translate(36, 0)
    far = [
        (-60, 384),
        (-60, 286),
        (90, 296),
        (210, 330),
        (300, 336),
        (400, 362),
        (440, 366),
        (460, 384),
    ]
    island(canvas, far, rgb(0x4E4890), rgb(0x605AA0))
    land = rounded(
        [
            (-70, 600),
            (-70, 316),
            (110, 336),
            (240, 372),
            (350, 384),
            (440, 408),
            (478, 412),
            (492, 436),
            *_QUAY,
            (280, 600),
        ],
        0.3,
    )
    fill(canvas, land, vertical(330, 520, mix(TURF[2], _MIST, 0.55), mix(TURF[1], _MIST, 0.3)))
    with inside(canvas, land):
        _fields(canvas, rng)
        edge(canvas, land, fade(LIME[2], 0.6), (-1, 1.4))
    lane = spline([(92, 540), (70, 490), (130, 470), (104, 446), (170, 440), (230, 456)])
    fill(canvas, taper(lane[::5], 11, 2), fade(LIME[2], 0.5))
    glaze(canvas, glow((310, 450), 200, 90, FLAME[1], 0.75))
    wash(canvas, glow((360, 480), 150, 60, FLAME[2], 0.5))
    plots = [
        (x - row * 17 + rng.uniform(-5, 5), y - row * 11 - 3 + rng.uniform(-3, 3))
        for row in range(5)
        for x, y in _QUAY[2 + row * 2 : 36 : 2]
        if rng.random() < 1 - row * 0.11
    ]
    fill(canvas, svg("M252 410 L252 384 L257 364 L262 384 L262 396 L280 396 L284 410 Z"), STONE[2])
    dot(canvas, (257, 388), 2, FLAME[3])
    for at in sorted(plots, key=lambda plot: plot[1]):
        _house(canvas, rng, at, 0.75 + (at[1] - 400) / 260)
    pier = spline([(290, 522), (380, 520), (450, 502), (474, 482)], 4)
    for wall in (_QUAY, pier):
        stroke(canvas, polygon([(x, y + 2) for x, y in wall], False), STONE[1], 7)
        stroke(canvas, polygon(wall, False), mix(STONE[3], LAMPLIGHT, 0.3), 2.6)
    for x, y in _QUAY[1:26:3] + pier[3::3]:
        for row in range(6):
            fill(
                canvas,
                sliver(x + 3 + rng.uniform(-2, 2), y + 9 + row * 3.2, rng.uniform(3, 7), 1.3),
                fade(FLAME[3], 0.8 - row * 0.12),
            )
        wash(canvas, glow((x, y - 5), 13, 13, LAMPLIGHT, 0.8))
        dot(canvas, (x, y - 5), 1.6, FLAME[4])
    for at, colours in (
        ((352, 494), CORAL),
        ((396, 482), TEAL),
        ((322, 506), NAVY),
        ((432, 474), CORAL),
    ):
        with placed(canvas, at, rng.uniform(-5, 5)):
            fill(
                canvas,
                svg("M-10 -4 L11 -5 L7 1 L-8 1 Z M-6 -4 L-6 -8 L-1 -8 L-1 -4 Z"),
                hazed(colours, _MIST, 0.2)[1],
            )
            line(canvas, NAVY[1], 0.9, (3, -4), (3, -19))

"""Sky, sea, and the rocks that stand in it."""

from random import Random

import skia

from tools.art.brush import dot, fill, glow, inside, placed, vertical, wash
from tools.art.colour import Ramp, fade, hazed, mix, ramp, rgb, tone
from tools.art.lighthouse.coast.rock import boulder, crag, rugged
from tools.art.lighthouse.coast.weather import cloud, glitter, island, ripples, sliver
from tools.art.lighthouse.cove.layout import FOAM, HAZE, HEIGHT, HORIZON, ROCK, SEA, SUN, WEED
from tools.art.paths import Point, box, oval, polar, polygon, svg

SKY_WIDTH = 1384
_SKY = ramp(0x5C6598, 0x8F78A8, 0xCD8BA8, 0xF3A5A0, 0xFFC9A0, 0xFFDFB0)
_CLOUD = ramp(0x8A6CA2, 0xBE7EA4, 0xEE98A0, 0xFFC0A2, 0xFFE8BE)
_GOLD = rgb(0xFFEBB8)
_ARCH: list[Point] = [
    (430, 402), (446, 342), (474, 322), (478, 236), (500, 214), (506, 150), (540, 126), (606, 132),
    (650, 160), (730, 176), (786, 204), (806, 250), (804, 312), (828, 352), (842, 402), (762, 402),
    (770, 334), (758, 276), (728, 238), (690, 224), (652, 250), (630, 310), (634, 360), (622, 402),
]  # fmt: skip


def sky(canvas: skia.Canvas) -> None:
    rng = Random(3)
    wash(canvas, vertical(-20, HORIZON, *_SKY))
    wash(canvas, glow(SUN, 760, 330, rgb(0xFFD39C), 0.85))
    for angle in range(-172, 0, 19):
        spread = rng.uniform(4, 9)
        ray = polygon([SUN, polar(SUN, angle, 900), polar(SUN, angle + spread, 900)])
        fill(canvas, ray, glow(SUN, 700, 520, _GOLD, 0.17), 4)
    for mound in ((170, 300, 240, 74), (560, 322, 210, 40), (1290, 296, 190, 66)):
        cloud(canvas, rng, mound, hazed(_CLOUD, rgb(0xFFC6A6), 0.55))
    wash(canvas, glow(SUN, 210, 190, rgb(0xFFF6D0), 0.9))
    dot(canvas, SUN, 62, fade(FOAM, 0.25))
    dot(canvas, SUN, 50, rgb(0xFFFCE6))
    for dx, y, reach in ((-70, 314, 120), (80, 290, 90), (30, 324, 160), (-190, 268, 80)):
        fill(canvas, sliver(SUN[0] + dx, y, reach, 4), rgb(0xFFCB9E))
    _water(canvas, rng)


def _water(canvas: skia.Canvas, rng: Random) -> None:
    sea = [mix(SEA[2], HAZE, 0.45), mix(SEA[1], SEA[2], 0.6), SEA[2], SEA[3]]
    with inside(canvas, box(0, HORIZON, SKY_WIDTH, HEIGHT)):
        wash(canvas, vertical(HORIZON, 470, *sea))
        mirror = ramp(0xF7B49E, 0xDC90A6, 0xA981B0, 0x9C86BA, 0xC9A0C0, 0xE8B4BC, 0x9C86BA)
        fill(canvas, box(-40, 476, SKY_WIDTH + 80, 300), vertical(480, HEIGHT, *mirror), 6)
        wash(canvas, glow((SUN[0], HORIZON), 520, 130, rgb(0xFFD0A0), 0.9))
        wash(canvas, glow((SUN[0], 540), 420, 130, rgb(0xFFBE9C), 0.9))
        wash(canvas, glow((SUN[0], 500), 120, 340, _GOLD, 1))
        ripples(canvas, rng, (SKY_WIDTH, HORIZON, 465), 620, (SEA[1], SEA[3], _CLOUD[3], SEA[2]))
        ripples(canvas, rng, (SKY_WIDTH, 500, HEIGHT), 260, _CLOUD[2:])
    fill(canvas, sliver(SUN[0], HORIZON + 1, 420, 2), fade(FOAM, 0.8))


def sun_path(canvas: skia.Canvas, phase: float) -> None:
    glitter(canvas, phase, (SUN[0], HORIZON), (110, 116), rgb(0xFFFBE0))


def clouds(canvas: skia.Canvas) -> None:
    rng = Random(8)
    for mound in (
        (330, 112, 210, 62),
        (1010, 150, 230, 74),
        (1560, 92, 150, 40),
        (700, 62, 90, 20),
        (1440, 204, 110, 20),
    ):
        cloud(canvas, rng, mound, _CLOUD)


def isles(canvas: skia.Canvas) -> None:
    y = HORIZON + 2
    far = [
        (-40, y),
        (-40, 262),
        (150, 252),
        (270, 284),
        (350, 280),
        (430, 312),
        (520, 322),
        (560, y),
    ]
    island(canvas, far, rgb(0xC391B0), rgb(0xE4ABAC))
    near = [(-40, y + 4), (-40, 290), (120, 284), (250, 304), (310, 302), (330, 330), (380, y + 4)]
    island(canvas, near, rgb(0xA47FA8), rgb(0xC99CAC))
    right = [(1180, y), (1230, 322), (1290, 314), (1320, 296), (1420, 288), (1520, 300), (1520, y)]
    island(canvas, right, rgb(0xDC9DA6), rgb(0xF3B9A6))
    with placed(canvas, (1140, y + 3)):
        fill(
            canvas,
            svg("M-13 -4 L13 -5 L9 0 L-10 0 Z M0 -6 L1 -32 L11 -7 Z M-2 -6 L-2 -26 L-12 -6 Z"),
            rgb(0xB9737F),
        )


def _stack(canvas: skia.Canvas, seed: int, corners: list[Point], haze: float) -> None:
    """A rock in the sea, over its own broken reflection."""
    rng = Random(seed)
    outline = rugged(rng, corners, 3.4)
    left, top, right, foot = outline.computeTightBounds()
    colours = hazed(ROCK, mix(HAZE, rgb(0xB592BC), 0.5), haze)
    for row in range(0, int((foot - top) * 0.42), 3):
        solid_at = [
            x for x in range(int(left), int(right), 7) if outline.contains(x, foot - 8 - row * 2.2)
        ]
        streaks = skia.Path()
        sway = rng.uniform(-6, 6)
        for x in solid_at:
            streaks.addPath(oval(x + sway, foot + row, 9, 1.5))
        fill(canvas, streaks, fade(colours[1], 0.55 * (1 - row / ((foot - top) * 0.42))))
    crag(canvas, rng, outline, colours, 30, light=0.45)
    with inside(canvas, outline):
        _turf_cap(canvas, rng, outline, hazed(WEED, HAZE, haze * 0.8))
        wash(canvas, vertical(foot - 130, foot, fade(HAZE, 0), fade(HAZE, 0.42)))
        fill(canvas, box(left, foot - 13, right - left, 20), fade(colours[0], 0.45), 2)
    for x in range(int(left), int(right), 8):
        if outline.contains(x, foot - 7):
            fill(
                canvas,
                sliver(x, foot + rng.uniform(-4, 3), rng.uniform(8, 24), 2.6),
                fade(FOAM, 0.8),
            )


def _turf_cap(canvas: skia.Canvas, rng: Random, outline: skia.Path, greens: Ramp) -> None:
    left, top, right, foot = map(int, outline.computeTightBounds())
    for x in range(left, right, 3):
        brow = next((y for y in range(top, top + (foot - top) // 4) if outline.contains(x, y)), 0)
        if brow:
            shade = 0.4 + 0.45 * (x - left) / (right - left)
            drape = (top + (foot - top) / 4 - brow) * rng.uniform(0.15, 0.42)
            fill(canvas, oval(x, brow, 5, 2 + drape), tone(greens, shade - 0.1))
            if rng.random() < 0.12:
                fill(canvas, oval(x, brow + rng.uniform(26, 60), 1.8, 1), fade(FOAM, 0.7))


def stacks(canvas: skia.Canvas) -> None:
    _stack(
        canvas, 1, [(330, 372), (342, 290), (352, 232), (374, 222), (388, 280), (406, 372)], 0.62
    )
    _stack(
        canvas,
        2,
        [(1172, 376), (1184, 300), (1200, 246), (1224, 254), (1232, 322), (1250, 376)],
        0.6,
    )
    _stack(canvas, 6, [(1024, 384), (1036, 338), (1052, 326), (1070, 384)], 0.5)
    _stack(canvas, 3, _ARCH, 0.36)
    _stack(canvas, 4, [(866, 410), (876, 366), (892, 352), (904, 380), (920, 410)], 0.3)
    _stack(
        canvas,
        5,
        [(1480, 400), (1500, 290), (1510, 200), (1560, 180), (1600, 250), (1640, 400)],
        0.4,
    )


def reef(canvas: skia.Canvas) -> None:
    rng = Random(12)
    colours = hazed(ROCK, HAZE, 0.16)
    for centre, y, sizes in (
        (400, 440, (30, 52, 36, 18)),
        (1110, 432, (14, 30, 20)),
        (1560, 444, (20, 34, 56, 40)),
    ):
        for index, size in enumerate(sizes):
            x, foot = centre + (index - 1.5) * 44, y + index % 2 * 5
            fill(canvas, sliver(x, foot + 7, size * 1.3, 10), fade(SEA[0], 0.4))
            boulder(canvas, rng, (x, foot, size, size * 0.7), colours)
            for _ in range(5):
                fill(
                    canvas,
                    sliver(x + rng.uniform(-size, size), foot + rng.uniform(0, 5), size * 0.6, 2.4),
                    fade(FOAM, 0.85),
                )
    shag = svg("M-13 1 Q-6 -16 0 -20 Q-3 -32 4 -32 L14 -33 L5 -28 Q3 -25 6 -19 Q8 -8 2 -2 L3 3 Z")
    for at, scale in (((1090, 415), 0.9), ((1132, 419), 0.7)):
        with placed(canvas, at, 0, scale):
            fill(canvas, shag, colours[0])

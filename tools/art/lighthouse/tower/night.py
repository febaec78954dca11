"""What lies outside: stars, the moon, clouds, the sea and the village below."""

from random import Random

import skia

from tools.art.brush import dot, edge, fill, halo, inside, line, placed, stroke, vertical, wash
from tools.art.colour import fade, mix, ramp, rgb, tone
from tools.art.lighthouse.palette import CORAL, CREAM, FLAME, LAMPLIGHT, NAVY, WHITEWASH
from tools.art.paths import box, leaf, oval, pebble, polygon, spline, svg, union

_MOON = (1192, 236)
_MOONLIGHT = rgb(0xD6E6FF)
_CLOUD = ramp(0x27336C, 0x3C4E8E, 0x6278B4, 0xA9BFE6)


def sky(canvas: skia.Canvas) -> None:
    rng = Random(1)
    wash(canvas, vertical(0, 600, *ramp(0x0F1438, 0x182456, 0x263C78, 0x43599A, 0x8A7CAC)))
    for _ in range(520):
        star = rng.uniform(0, 1280), rng.uniform(0, 520)
        dot(canvas, star, rng.uniform(0.4, 1.3), fade(CREAM, rng.uniform(0.4, 1) - star[1] / 900))
    for x, y in (
        (70, 150),
        (190, 250),
        (40, 330),
        (236, 130),
        (1070, 140),
        (1245, 390),
        (880, 330),
    ):
        halo(canvas, (x, y), 12, _MOONLIGHT, 0.4)
        for angle in range(0, 360, 90):
            fill(canvas, leaf((x, y), angle, 6.5, 1.5), CREAM)
    halo(canvas, _MOON, 330, rgb(0x86A8F0), 0.5)
    for reach in (92, 66):
        dot(canvas, _MOON, reach, fade(_MOONLIGHT, 0.07))
    moon = oval(*_MOON, 46, 46)
    fill(canvas, moon, rgb(0xFFF6DE))
    with inside(canvas, moon):
        for dx, dy, size in ((-16, -14, 13), (10, -22, 7), (14, 6, 10), (-20, 16, 6), (0, 28, 5)):
            fill(
                canvas, pebble(rng, _MOON[0] + dx, _MOON[1] + dy, size, size * 0.85), rgb(0xE6E0D8)
            )
        edge(canvas, moon, fade(_CLOUD[3], 0.45), (6, -4))


def _cloud(canvas: skia.Canvas, rng: Random, x: float, y: float, width: float) -> None:
    for tier, light in ((1, 0.7), (0.62, 0.52)):
        shift = rng.uniform(-0.2, 0.2) * width * (1 - tier)
        puffs = []
        for step in range(-5, 6):
            size = width * tier * (0.2 - abs(step) * 0.031) * rng.uniform(0.7, 1.2)
            puffs.append(oval(x + shift + step * width * tier * 0.085, y, size * 1.05, size))
        shape = union(*puffs, oval(x + shift, y, width * 0.64 * tier, 5))
        with inside(canvas, box(x - width, y - width, width * 2, width + 3)):
            shades = tone(_CLOUD, light + 0.16), tone(_CLOUD, light - 0.14)
            fill(canvas, shape, vertical(y - width * 0.2, y, *shades))
            edge(canvas, shape, fade(_CLOUD[3], 0.3), (-7, 6))
            edge(canvas, shape, fade(_MOONLIGHT, 0.4), (-2.5, 1.2))
    fill(canvas, oval(x + width * 0.2, y + 11, width * 0.4, 2.2), fade(_CLOUD[2], 0.6))


def far_clouds(canvas: skia.Canvas) -> None:
    rng = Random(2)
    for x, y, width in ((130, 60, 170), (420, 96, 130), (700, 56, 190), (1110, 92, 220)):
        _cloud(canvas, rng, x, y, width)


def near_clouds(canvas: skia.Canvas) -> None:
    rng = Random(6)
    for x, y, width in ((210, 110, 310), (660, 74, 250), (1070, 150, 300)):
        _cloud(canvas, rng, x, y, width)


def sea(canvas: skia.Canvas) -> None:
    """With the horizon at y = 0."""
    rng = Random(3)
    wash(canvas, vertical(0, 380, *ramp(0x4C5E9E, 0x27407C, 0x1A2E62, 0x14224C)))
    fill(canvas, oval(_MOON[0], 60, 70, 190), fade(_CLOUD[3], 0.3), 30)
    for _ in range(700):
        y = 380 * rng.random() ** 1.7
        swell = leaf((rng.uniform(-20, 1280), y), 0, rng.uniform(8, 22) + y / 9, 0.7 + y / 190)
        fill(canvas, swell, fade(rng.choice((_CLOUD[2], NAVY[0])), 0.35))
    for _ in range(210):
        y = 340 * rng.random() ** 1.9
        length = rng.uniform(5, 20) + y / 14
        x = rng.gauss(_MOON[0], 14 + y / 9) - length / 2
        fill(
            canvas, leaf((x, y), 0, length, 1 + y / 220), fade(CREAM, rng.uniform(0.4, 1) - y / 600)
        )
    with placed(canvas, (1086, 12)):
        fill(canvas, svg("M-13 -4 L13 -5 L10 1 L-11 1 Z M-6 -9 L5 -9 L5 -4 L-6 -4 Z"), NAVY[0])
        line(canvas, NAVY[0], 2.6, (1, -9), (1.5, -13))
        halo(canvas, (-3, -6), 10, LAMPLIGHT, 0.8)
        dot(canvas, (-3, -6), 1.2, FLAME[4])


def _cottage(canvas: skia.Canvas, rng: Random, x: float, y: float) -> None:
    with placed(canvas, (x, y), rng.uniform(-4, 4), rng.uniform(0.6, 0.9)):
        fill(
            canvas,
            box(-10, -12, 20, 15),
            mix(rng.choice((*WHITEWASH[2:], CORAL[3])), NAVY[2], 0.62),
        )
        fill(canvas, svg("M-12 -11 L-7 -20 L3 -20 L3 -24 L7 -24 L7 -20 L12 -11 Z"), NAVY[0])
        line(canvas, _CLOUD[2], 0.9, (7, -20), (12, -11))
        for pane in (-5, 4):
            if rng.random() < 0.7:
                halo(canvas, (pane, -6), 13, LAMPLIGHT, 0.45)
                fill(canvas, box(pane - 1.6, -8, 3.2, 4), FLAME[3])


def _bush(canvas: skia.Canvas, x: float, y: float) -> None:
    bush = union(oval(x - 8, y - 3, 8, 6), oval(x, y - 7, 9, 9), oval(x + 9, y - 3, 7, 6))
    fill(canvas, bush, vertical(y - 16, y + 3, rgb(0x24466A), rgb(0x14243F)))


def village(canvas: skia.Canvas) -> None:
    rng = Random(4)
    far = spline([(-20, 14), (50, 8), (130, 30), (220, 44), (300, 76), (330, 90)])
    fill(canvas, polygon([*far, (200, 104), (-20, 130)]), rgb(0x2C3B74))
    near = spline([(-20, 58), (60, 62), (140, 92), (200, 130), (170, 170), (110, 215), (150, 300)])
    land = polygon([*near, (260, 440), (-20, 440)])
    with placed(canvas, (7, 5)):
        fill(canvas, land, fade(_CLOUD[3], 0.4))
    fill(canvas, land, vertical(60, 300, rgb(0x213662), rgb(0x14243F)))
    line(canvas, NAVY[0], 5, (190, 138), (250, 144), (268, 138))
    halo(canvas, (268, 131), 14, LAMPLIGHT, 0.8)
    dot(canvas, (268, 131), 1.6, FLAME[4])
    lanes = (
        [(4, 72), (60, 76), (112, 94)],
        [(20, 104), (80, 108), (150, 116), (186, 134)],
        [(-4, 140), (50, 150), (110, 146), (160, 160)],
        [(30, 188), (80, 190), (112, 200)],
    )
    for lane in lanes:
        stroke(
            canvas, polygon([(x, y + 4) for x, y in spline(lane)], False), fade(LAMPLIGHT, 0.14), 4
        )
        for x, y in spline(lane, 3):
            if rng.random() < 0.78:
                _cottage(canvas, rng, x + rng.uniform(-3, 3), y + rng.uniform(-4, 4))
            else:
                _bush(canvas, x, y)
    fill(canvas, svg("M52 74 L52 48 L58 26 L64 48 L64 74 Z"), NAVY[1])
    dot(canvas, (58, 53), 2.4, FLAME[3])
    for x, y in ((176, 196), (214, 172), (160, 228)):
        fill(
            canvas,
            svg(f"M{x - 9} {y} L{x + 9} {y - 1} L{x + 6} {y + 4} L{x - 7} {y + 4} Z"),
            NAVY[0],
        )
        line(canvas, NAVY[0], 1.2, (x, y), (x, y - 16))
    for y in range(214, 430, 7):
        _bush(canvas, rng.uniform(0, 110), y)

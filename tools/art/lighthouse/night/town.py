"""Port Winkle on its hill, with every window lit."""

from random import Random

import numpy as np
import skia

from tools.art.brush import dot, edge, fill, glaze, halo, line, placed, vertical
from tools.art.colour import Colour, fade, mix, ramp, rgb, tone
from tools.art.foliage import clump
from tools.art.lighthouse.beacon import sea
from tools.art.lighthouse.beacon.light import lamp
from tools.art.lighthouse.beacon.rock import coast, crag
from tools.art.lighthouse.beacon.sky import MOONLIGHT
from tools.art.lighthouse.palette import FLAME, LAMPLIGHT
from tools.art.paths import box, polygon, svg

_WALLS = ramp(0x6A74A4, 0x80648E, 0x467088, 0x8A8098, 0x565E96, 0x866C78)
_TREES = ramp(0x121C40, 0x1A2C50, 0x28486A, 0x487088)
_SHADE, _SLATE = rgb(0x1E2654), rgb(0x1A1E48)
_WATERLINE = 506


def _window(canvas: skia.Canvas, rng: Random, x: float, y: float) -> None:
    lit = rng.random() < 0.75
    if lit:
        halo(canvas, (x, y), 17, LAMPLIGHT, 0.5)
    pane = box(x - 3.2, y - 4.5, 6.4, 9, 1)
    fill(canvas, pane, tone(FLAME, rng.uniform(0.45, 0.8)) if lit else _SLATE)
    line(canvas, fade(_SLATE, 0.55), 0.7, (x, y - 4.5), (x, y + 4.5))
    line(canvas, fade(_SLATE, 0.55), 0.7, (x - 3, y), (x + 3, y))


def _house(canvas: skia.Canvas, rng: Random, half: float, wall: Colour) -> None:
    tall, pitch = rng.uniform(30, 48), rng.uniform(16, 24)
    flue = rng.choice((-0.6, 0.55)) * half
    fill(canvas, box(flue - 3.5, -tall - pitch - 7, 7, 26), mix(wall, _SHADE, 0.5))
    fill(canvas, box(flue - 1.6, -tall - pitch - 11, 3.2, 5), _WALLS[5])
    gabled = rng.random() < 0.45
    eaves = [(-half, -tall), *[(0, -tall - pitch)] * gabled, (half, -tall)]
    front = polygon([(-half + 1, 30), *eaves, (half - 1, 30)])
    fill(canvas, front, vertical(-tall, 14, wall, mix(wall, _SHADE, 0.7)))
    edge(canvas, front, fade(MOONLIGHT, 0.22), (-4, 0))
    if gabled:
        line(canvas, _SLATE, 5, (-half - 3, 3 - tall), (0, -tall - pitch), (half + 3, 3 - tall))
        line(canvas, fade(MOONLIGHT, 0.5), 1, (1, -tall - pitch - 2), (half + 4, 1 - tall))
        _window(canvas, rng, 0, -tall - 2)
    else:
        ridge = -tall - pitch
        roof = svg(
            f"M{-half - 4} {2 - tall}L{4 - half} {ridge}Q0 {ridge + 4} {half - 4} {ridge}"
            f"L{half + 4} {2 - tall}Z"
        )
        fill(canvas, roof, vertical(ridge, -tall, mix(_SLATE, MOONLIGHT, 0.16), _SLATE))
        edge(canvas, roof, fade(MOONLIGHT, 0.45), (-1, 1))
    for y in range(int(13 - tall), -4, 17):
        for across in (-0.58, 0, 0.58) if half > 23 else (-0.45, 0.45):
            _window(canvas, rng, across * half, y)


def _kirk(canvas: skia.Canvas) -> None:
    with placed(canvas, (196, 290), 2):
        tower = svg("M-15 40L-13 -50L13 -50L15 40Z")
        spire = svg("M-17 -48Q-5 -70 1 -112Q6 -70 17 -48Z")
        for part, colour in ((tower, mix(_WALLS[0], _SHADE, 0.4)), (spire, _SLATE)):
            fill(canvas, part, colour)
            edge(canvas, part, fade(MOONLIGHT, 0.4), (-2, 0))
        lamp(canvas, (0, -32), 6.5)
        line(canvas, _SLATE, 1, (0, -37), (0, -32), (-3, -30))


def _woods(canvas: skia.Canvas, rng: Random) -> None:
    for x in range(-10, 520, 26):
        y = float(np.interp(x, (0, 90, 250, 400, 520), (222, 234, 298, 392, 462)))
        clump(canvas, rng, (x, y, rng.uniform(16, 28), rng.uniform(12, 22)), _TREES, 7, (0.2, 0.6))


def town(canvas: skia.Canvas) -> None:
    rng = Random(11)
    coast(canvas, "-80 506 -40 226 90 232 250 296 400 390 520 460 600 506", _TREES[1], _TREES[0])
    _woods(canvas, rng)
    _kirk(canvas)
    for row, (y, reach) in enumerate(((300, 140), (346, 260), (394, 350), (442, 440), (490, 520))):
        x = rng.uniform(-20, 6)
        while x < reach:
            half = rng.uniform(17, 28)
            wall = mix(rng.choice(_WALLS), _SHADE, 0.42 - row * 0.06)
            with placed(canvas, (x + half, y + rng.uniform(-7, 5)), rng.uniform(-3, 3)):
                canvas.clipRect(skia.Rect(-80, -120, 80, _WATERLINE - y - 8))
                _house(canvas, rng, half, wall)
            x += half * 2 + rng.uniform(-2, 9)
            if rng.random() < 0.25:
                clump(canvas, rng, (x, y - 4, 16, 16), _TREES, 6, (0.2, 0.8))
    crag(canvas, "520 508 540 478 574 484 606 498 630 508", _TREES, 1, 12)
    fill(canvas, svg("M-10 490L552 492L558 508L-10 508Z"), _SLATE)
    line(canvas, _WALLS[4], 1.5, (-10, 490), (552, 492))
    glaze(canvas, vertical(380, _WATERLINE, fade(_SHADE, 0), fade(_SHADE, 0.4)))
    for x in range(10, 600, 44):
        sea.reflection(canvas, rng, (x, _WATERLINE + 2), 70, 100, sea.NIGHT_SEA[0])
    for x in range(20, 560, 37):
        at = x + rng.uniform(-9, 9)
        dot(canvas, (at, 487), 1.5, FLAME[3])
        sea.reflection(canvas, rng, (at, _WATERLINE + 4), rng.uniform(40, 80), 13, LAMPLIGHT)

"""The foot of the lighthouse, and its door. (0, 0) is the middle of the threshold."""

import math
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
    linear,
    placed,
    solid,
    stroke,
    vertical,
    wash,
)
from tools.art.colour import Ramp, fade, hazed, mix, tone
from tools.art.lettering import words
from tools.art.lighthouse.coast.rock import shadow
from tools.art.lighthouse.coast.woodwork import lantern
from tools.art.lighthouse.headland.layout import EMBER, LIME, NIGHT, STONE, TURF
from tools.art.lighthouse.headland.plants import blown_tuft
from tools.art.lighthouse.palette import BRASS, CORAL, FLAME, IRON, LAMPLIGHT, NAVY, TEAL, TIMBER
from tools.art.paths import Point, box, leaf, oval, polar, polygon, rounded, svg, wave

_DOORWAY = svg("M-54 0 L-54 -134 C-54 -206 54 -206 54 -134 L54 0 Z")


def _half(y: float) -> float:
    return 184 + y * 0.115 + y * y * 0.00006


def _on_wall(angle: float, y: float, proud: float = 0) -> Point:
    """A point on a level course, `angle` degrees round from the front. Courses arch overhead."""
    turn = math.radians(max(-90, min(90, angle)))
    return (_half(y) + proud) * math.sin(turn), y + math.cos(turn) * (y + 130) * 0.065


def _patch(start: float, end: float, top: float, bottom: float, proud: float = 0) -> list[Point]:
    steps = max(1, int((end - start) / 8))
    angles = [start + (end - start) * step / steps for step in range(steps + 1)]
    return [_on_wall(each, top, proud) for each in angles] + [
        _on_wall(each, bottom, proud) for each in reversed(angles)
    ]


def _rounding(colours: Ramp) -> skia.Shader:
    lights = (0.5, 0.22, 0.22, 0.34, 0.5, 0.66, 0.76, 0.92)
    return linear((-185, 0), (175, -24), *(tone(colours, light) for light in lights))


def _shaft(canvas: skia.Canvas, rng: Random) -> None:
    heights = range(-600, -40, 20)
    shaft = polygon([(-_half(y), y) for y in heights] + [(_half(y), y) for y in reversed(heights)])
    with inside(canvas, shaft):
        wash(canvas, _rounding(LIME))
        fill(
            canvas, polygon(_patch(-90, 90, -440, -290, 8)), _rounding(hazed(CORAL, LIME[0], 0.16))
        )
        for y in range(-580, -60, 19):
            angle = -96 + rng.uniform(0, 10)
            while angle < 90:
                span = rng.uniform(11, 19)
                block = rounded(_patch(angle, angle + span - 1, y, y + 17), 0.16)
                if rng.random() < 0.5:
                    fill(
                        canvas, block, fade(rng.choice((LIME[0], LIME[4])), rng.uniform(0.03, 0.09))
                    )
                    edge(canvas, block, fade(LIME[0], 0.2), (0.8, -1.2))
                angle += span
        for _ in range(60):
            x, top, run = rng.uniform(-170, 170), rng.uniform(-560, -100), rng.uniform(30, 90)
            fill(
                canvas,
                box(x, top, rng.uniform(1.5, 5), run, 2),
                vertical(top, top + run, fade(LIME[0], 0.12), fade(LIME[0], 0)),
            )
        wash(canvas, vertical(-560, -240, fade(NAVY[1], 0.36), fade(NAVY[1], 0)))
        edge(canvas, shaft, mix(EMBER, LIME[4], 0.5), (-3.5, 0))
        edge(canvas, shaft, fade(LIME[3], 0.8), (2, 0))


def _plinth(canvas: skia.Canvas, rng: Random) -> None:
    fill(canvas, polygon(_patch(-90, 90, -84, 2, 9)), STONE[0])
    for top, bottom, proud in ((-22, 2, 14), (-48, -24, 12), (-72, -50, 11), (-88, -74, 17)):
        angle = -92 - rng.uniform(0, 8)
        while angle < 88:
            span = rng.uniform(12, 19)
            block = rounded(_patch(angle, angle + span - 0.7, top, bottom, proud), 0.14)
            solid(
                canvas,
                block,
                STONE,
                0.32 + angle / 600 + (proud > 15) * 0.2 + rng.uniform(-0.06, 0.06),
            )
            angle += span


def _arch(canvas: skia.Canvas, rng: Random) -> None:
    stroke(canvas, _DOORWAY, STONE[0], 40)
    for side in (-1, 1):
        for course in range(5):
            width = 30 if course % 2 else 22
            solid(
                canvas,
                box(side * (54 + width / 2) - width / 2, -26 - course * 27, width, 25.5, 4),
                STONE,
                rng.uniform(0.52, 0.66),
            )
    for index in range(9):
        start, reach = 180 + index * 20, 88 if index == 4 else 78
        corners = [
            polar((0, -135), start + turn, radius)
            for turn, radius in ((0.7, 53), (0.7, reach), (19.3, reach), (19.3, 53))
        ]
        solid(canvas, rounded(corners, 0.14), STONE, rng.uniform(0.55, 0.7))
    for half, y in ((98, 10), (76, -1)):
        step = rounded([(-half + 5, y), (half - 5, y), (half, y + 15), (-half, y + 15)], 0.1)
        fill(canvas, step, tone(STONE, 0.42))
        edge(canvas, step, tone(STONE, 0.8), (0, 6))


def _ivy(canvas: skia.Canvas, rng: Random) -> None:
    for angle, height in ((-78, 330), (-62, 250), (-50, 190), (-70, 150), (-42, 120), (-84, 110)):
        sway = wave(rng, 120)
        stem = [_on_wall(angle + 7 * sway(y), y, 6) for y in range(0, -height, -4)]
        line(canvas, TURF[0], 1.4, *stem)
        for index, at in enumerate(stem):
            young = index / len(stem)
            for _ in range(2 if young < 0.6 else 1):
                turn, size = rng.uniform(0, 180), 12 - 6 * young
                base = polar(at, rng.uniform(0, 360), 8 * (1 - young))
                fill(canvas, leaf(base, turn, size, size * 0.8), tone(TURF, rng.uniform(0.2, 0.66)))


def tower(canvas: skia.Canvas) -> None:
    rng = Random(61)
    shadow(canvas, (0, 8, 200, 22), NIGHT, 0.55)
    _shaft(canvas, rng)
    _plinth(canvas, rng)
    with placed(canvas, (6, -350)):
        pane = svg("M-17 0 L-17 -40 C-17 -62 17 -62 17 -40 L17 0 Z")
        stroke(canvas, pane, tone(LIME, 0.62), 11)
        fill(canvas, pane, vertical(-56, 0, NAVY[0], NAVY[2]))
        line(canvas, TEAL[2], 2.4, (0, -55), (0, 0))
        line(canvas, TEAL[2], 2.4, (-16, -28), (16, -28))
        solid(canvas, box(-27, 1, 54, 8, 2), STONE, 0.6)
    _ivy(canvas, rng)
    _arch(canvas, rng)
    with placed(canvas, (122, -116), 3):
        solid(canvas, box(-27, -16, 54, 32, 3), TIMBER, 0.55)
        for text, y in (("WIPE", -1), ("PAWS", 11)):
            fill(canvas, words(text, (0, y), 13), FLAME[4])
    for x in (*range(-210, -100, 8), *range(104, 214, 8)):
        blown_tuft(
            canvas,
            rng,
            (x, 16 - abs(x) * 0.05),
            rng.uniform(9, 22),
            tone(TURF, rng.uniform(0.35, 0.62)),
        )
    glaze(canvas, glow((90, -160), 210, 240, LAMPLIGHT, 0.55))
    stroke(canvas, svg("M92 -206 Q104 -232 116 -220 L116 -208"), IRON[1], 3)
    lantern(canvas, (116, -186))


def _planks(canvas: skia.Canvas) -> None:
    rng = Random(67)
    with inside(canvas, _DOORWAY):
        wash(canvas, TEAL[0])
        for x in range(-54, 54, 18):
            solid(
                canvas,
                box(x + 0.5, -200, 17, 204),
                TEAL,
                0.56 + x / 600 + rng.uniform(-0.04, 0.04),
                1,
            )
        for y in (-130, -34):
            with placed(canvas, (0, y)):
                fill(canvas, svg("M-54 -5 L4 -3 L10 -8 L24 0 L10 8 L4 3 L-54 5 Z"), IRON[1])
            for x in range(-46, 14, 14):
                dot(canvas, (x, y), 1.5, IRON[4])
        edge(canvas, _DOORWAY, fade(TEAL[0], 0.5), (-3, 6))
    stroke(canvas, oval(0, -160, 11, 11), BRASS[2], 4)
    dot(canvas, (0, -160), 9, NAVY[1])
    solid(
        canvas,
        rounded([(28, -108), (44, -96), (42, -64), (28, -54), (14, -64), (12, -96)], 0.3),
        BRASS,
        0.72,
    )
    dot(canvas, (28, -88), 6.4, IRON[0])
    fill(canvas, polygon([(25.5, -86), (30.5, -86), (34, -67), (22, -67)]), IRON[0])
    stroke(canvas, oval(-12, -80, 8, 9), IRON[1], 3)
    dot(canvas, (-12, -89), 3.6, IRON[2])


def door(canvas: skia.Canvas, swing: float) -> None:
    opened = math.sin(swing * math.pi / 2)
    spill = polygon([(54 - 88 * opened, 0), (54, 0), (100, 66), (100 - 190 * opened, 66)])
    fill(canvas, spill, vertical(0, 66, fade(FLAME[3], 0.65 * opened), fade(LAMPLIGHT, 0)), 2)
    with inside(canvas, _DOORWAY):
        wash(canvas, vertical(-190, 0, FLAME[1], FLAME[2], FLAME[3]))
        for step in range(8):
            tread = box(-22 + step * 9, -28 - step * 15, 110, 15)
            fill(canvas, tread, mix(FLAME[1], TIMBER[2], 0.2 + step * 0.05))
            edge(canvas, tread, FLAME[3], (0, 3))
        wash(canvas, glow((0, -50), 80, 120, FLAME[4], 0.6))
        canvas.translate(-54, 0)
        canvas.skew(0, -0.07 * opened)
        canvas.scale(1 - 0.8 * opened, 1)
        canvas.translate(54, 0)
        _planks(canvas)
        fill(canvas, _DOORWAY, fade(TEAL[0], 0.35 * opened))

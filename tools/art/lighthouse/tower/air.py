"""What hangs in the air: moonbeams, dust and moths."""

import math
from random import Random

import skia

from tools.art.brush import dot, fill, halo, inside, line, placed, vertical
from tools.art.colour import fade, rgb
from tools.art.lighthouse.furniture.dyes import WOOL
from tools.art.lighthouse.furniture.lamps import lantern
from tools.art.lighthouse.palette import FLAME, LAMPLIGHT
from tools.art.lighthouse.press import film
from tools.art.lighthouse.tower.layout import (
    CANDLE,
    LADDER,
    LAMP_ROOM,
    LANTERNS,
    WALL,
    WINDOWS,
    moonbeam,
    outline,
)
from tools.art.paths import leaf, oval, svg
from tools.art.sheet import Frame

_MOONLIGHT = rgb(0xBCD8FF)
_HOOKS = (1592, 1706, 1194, 232, 592)  # one for each lantern


def _mouse_hole(canvas: skia.Canvas) -> None:
    with placed(canvas, (1012, 1526)):
        halo(canvas, (0, -6), 44, LAMPLIGHT, 0.5)
        arch = svg("M-11 0 C-13 -30 13 -30 11 0 Z")
        fill(canvas, arch, vertical(-24, 0, FLAME[2], FLAME[3]))
        for x, y, rx, ry in ((1, -3, 5, 4), (0, -9, 4.4, 3.6), (-4, -13, 3, 3), (4, -13, 3, 3)):
            fill(canvas, oval(x, y, rx, ry), WOOL[0])


def lights(canvas: skia.Canvas) -> None:
    _mouse_hole(canvas)
    with inside(canvas, outline(WALL)):
        for window in WINDOWS:
            x, sill, (dx, dy) = window
            shades = (
                fade(_MOONLIGHT, 0),
                fade(_MOONLIGHT, 0.3),
                fade(_MOONLIGHT, 0.16),
                fade(_MOONLIGHT, 0.06),
            )
            fill(canvas, moonbeam(window), vertical(sill - 110, sill + dy, *shades), 2.5)
            fill(canvas, oval(x + dx - 30, sill + dy - 4, 84, 9), fade(_MOONLIGHT, 0.28), 3)
        for at, hook in zip(LANTERNS, _HOOKS, strict=True):
            lantern(canvas, at, hook)
        halo(canvas, (CANDLE[0], CANDLE[1] - 44), 110, LAMPLIGHT, 0.3)
        halo(canvas, (294, 1484), 70, FLAME[2], 0.6)
        halo(canvas, (LADDER, LAMP_ROOM + 36), 150, _MOONLIGHT, 0.6)


def dust(canvas: skia.Canvas, phase: float) -> None:
    """Motes that sink along a moonbeam, each fading out before it starts again."""
    rng = Random(1)
    for _ in range(26):
        age, y = (phase + rng.random()) % 1, rng.uniform(6, 150)
        x = 150 - y * 0.72 + rng.uniform(-32, 32) + 3 * math.sin(age * math.tau + y)
        colour = fade(WOOL[4], 0.85 * math.sin(age * math.pi))
        dot(canvas, (x - age * 8, y + age * 14), rng.uniform(0.8, 1.6), colour)


def _moths(canvas: skia.Canvas, step: int) -> None:
    for moth, (rx, ry, way) in enumerate(((52, 22, 1), (40, 38, -1), (58, 32, 1))):
        turn = way * math.tau * step / 40 + moth * 2.3
        at = rx * math.cos(turn), ry * math.sin(turn + moth) + 6 * math.sin(turn * 4)
        spread = (22, 58, 84)[(step + moth) % 3]
        with placed(canvas, at, 35 * math.sin(turn * 2)):
            for side in (-1, 1):
                fill(canvas, leaf((0, 0), side * spread - 90, 10, 6.5), WOOL[4])
                fill(canvas, leaf((0, 1), side * (spread + 45) - 90, 7, 4.5), WOOL[2])
            line(canvas, WOOL[0], 2, (0, -2), (0, 4))


def moths() -> list[Frame]:
    return film(_moths, range(40), (-70, -56, 140, 112), 60)

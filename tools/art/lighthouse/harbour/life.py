"""The loops that keep the harbour moving: smoke, gulls, flames, boats and the inn's sign."""

import math

import skia

from tools.art.brush import fill, glaze, glow, inside, placed, wash
from tools.art.colour import fade, rgb, tone
from tools.art.lighthouse import palette as p
from tools.art.lighthouse.harbour.boats import BOAT_HAZE
from tools.art.lighthouse.harbour.inn import sock_sign
from tools.art.lighthouse.harbour.lighting import reflected
from tools.art.lighthouse.press import film
from tools.art.paths import box, oval, svg
from tools.art.raster import Drawing
from tools.art.sheet import Frame
from tools.art.timing import phases


def smoke(canvas: skia.Canvas, phase: float) -> None:
    for puff in range(16):
        age = (puff + phase * 4) % 16 / 16
        x = -44 * age**1.7 + math.sin(age * 8 + puff % 4 * 0.7) * 9 * age
        size = 4 + age * (13 + puff % 4 * 1.6)
        ink = fade(rgb(0xE6C4D2), 0.4 * (1 - age) ** 1.2 * min(1, age * 14))
        fill(canvas, oval(x, -3 - age * 122, size, size * 0.86), ink, 1.2)


def halo(canvas: skia.Canvas, phase: float) -> None:
    flicker = math.sin(phase * math.tau) * 0.6 + math.sin(phase * math.tau * 3 + 1) * 0.4
    reach = 60 + 4 * flicker
    wash(canvas, glow((0, 0), reach, reach, p.LAMPLIGHT, 0.52 + 0.07 * flicker))


def gull() -> list[Frame]:
    def draw(canvas: skia.Canvas, phase: float) -> None:
        beat, lag = math.cos(phase * math.tau), math.cos(phase * math.tau - 0.9)
        canvas.translate(0, beat * 1.5)
        for way, light in ((1, 0.5), (-1, 0.85)):
            wrist, tip = (way * 13, -5 - beat * 8), (way * 31 - 4, -2 - lag * 16)
            wing = (
                f"M5 0 Q{wrist[0]} {wrist[1] - 6} {tip[0]} {tip[1]} "
                f"Q{wrist[0]} {wrist[1] + 3} -5 2 Z"
            )
            fill(canvas, svg(wing), tone(p.WHITEWASH, light))
            with inside(canvas, oval(*tip, 7, 7)):
                fill(canvas, svg(wing), p.IRON[2])
        fill(canvas, svg("M-16 1 Q-2 -3 9 -3 Q15 -3 14 1 Q4 8 -16 3 Z"), tone(p.WHITEWASH, 0.92))
        fill(canvas, svg("M13 -1 L19 1 L13 2 Z"), p.FLAME[2])

    frames = film(draw, phases(12), (-38, -24, 76, 46), 65)
    return [*frames, *frames[:3], Frame(frames[3].picture, 900), *frames[4:]]


def sign(canvas: skia.Canvas, phase: float) -> None:
    canvas.skew(0.045 * math.sin(phase * math.tau), 0)
    sock_sign(canvas)


def bobbing(boat: Drawing, height: int) -> list[Frame]:
    """A boat `height` px tall, over 36 px of its reflection."""

    def draw(canvas: skia.Canvas, phase: float) -> None:
        turn = phase * math.tau
        with (
            inside(canvas, box(-200, -height, 400, height)),
            placed(canvas, (0, 1.6 * math.cos(turn)), 1.1 * math.sin(turn), 0.84),
        ):
            boat(canvas)
        glaze(canvas, fade(BOAT_HAZE, 0.36))

    frames = film(draw, phases(22), (-110, -height, 220, height + 36), 120 + height // 8)
    return [Frame(reflected(each.picture, height, 1.3, 0.6), each.duration) for each in frames]

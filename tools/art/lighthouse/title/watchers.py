"""Fennel and Biscuit against the sunset, looking left, and the gulls that wheel above them."""

import skia

from tools.art.brush import dot, fill, placed, rim_lit, stroke
from tools.art.colour import rgb
from tools.art.lighthouse.palette import AFTERGLOW, BRASS
from tools.art.paths import oval, polar, ribbon, svg
from tools.art.timing import sine

_DARK, _FUR, _BIB = rgb(0x1F1733), rgb(0x5A2638), rgb(0xA87880)
_COAT, _SCARF = rgb(0x1F2046), rgb(0xC98A34)
_GULL = rgb(0xF6D5C4)


def _fennel(canvas: skia.Canvas, phase: float) -> None:
    with placed(canvas, (10, -48), sine(phase) * 3):
        fill(canvas, svg("M0 -6C22 0 30 -26 56 -30Q74 -32 86 -44C90 -4 52 30 0 8Z"), _FUR)
        tip = "M58 -30Q74 -32 86 -44Q87 -22 73 -6L70 -15L64 -12L65 -21L57 -21Z"
        fill(canvas, svg(tip), _BIB)
    stroke(canvas, svg("M-8 -44L-12 -18M9 -44L11 -18"), _FUR, 10)
    for x in (-12, 11):
        with placed(canvas, (x, 2)):
            fill(canvas, svg("M-6 -22L7 -22L7 0L-15 0Q-15 -8 -6 -9Z"), rgb(0x74462A))
    fill(canvas, svg("M-12 -102Q-22 -78 -21 -42Q2 -34 25 -44Q17 -74 11 -102Z"), _COAT)
    stroke(canvas, svg("M-8 -92Q-24 -84 -35 -92"), _COAT, 10)
    fill(canvas, svg("M-33 -91Q-42 -88 -47 -98Q-49 -106 -42 -102L-38 -99Q-35 -105 -33 -99Z"), _DARK)
    for y in (-78, -66, -54):
        dot(canvas, (-15 + (y + 78) * -0.06, y), 1.5, BRASS[2])
    stroke(canvas, svg("M-7 -98L12 -62"), rgb(0x57343A), 3)
    fill(canvas, svg("M2 -66L25 -68Q29 -54 26 -46L5 -44Q1 -52 2 -66Z"), rgb(0x57343A))
    with placed(canvas, (0, -104), 12):
        fill(canvas, svg("M-15 -26Q-18 -44 -11 -57Q0 -46 2 -30Z"), _DARK)
        head = "M-41 -15Q-25 -18 -19 -26Q-12 -35 -1 -34Q4 -50 16 -58Q22 -42 16 -24L24 -13L17 -12"
        fill(canvas, svg(head + "L21 -5Q0 6 -17 -2Q-34 -5 -41 -15Z"), _FUR)
        fill(canvas, svg("M5 -33Q8 -44 14 -50Q17 -40 13 -29Z"), _DARK)
        fill(canvas, svg("M-40 -13Q-18 -10 -6 -15Q6 -12 10 -1Q-4 3 -17 -2Q-34 -5 -40 -13Z"), _BIB)
        dot(canvas, (-40, -15), 3, _DARK)
        fill(canvas, oval(-14, -21, 1.7, 2.6), _DARK)
    for length, lift, lag in ((68, -14, 0), (46, 8, 0.3)):
        spine = [
            (8 + length * t, -100 + lift * t + 6 * t * sine(t * 1.2 - phase * 2 + lag))
            for t in (step / 16 for step in range(17))
        ]
        fill(canvas, ribbon(spine, lambda t: 7 + 3 * t), _SCARF)
    stroke(canvas, svg("M-12 -101Q0 -96 11 -101"), _SCARF, 9)


def _biscuit(canvas: skia.Canvas, phase: float) -> None:
    stroke(canvas, svg("M-4 -6L-4 0L-9 0M5 -6L5 0L0 0"), rgb(0xA8502F), 2.4)
    fill(canvas, svg("M-17 -31L-28 -28L-17 -22Z"), rgb(0xC86A38))
    fill(
        canvas, svg("M-2 -41C-24 -40 -24 -4 0 -4Q14 -4 23 -15L17 -17C17 -32 10 -41 -2 -41Z"), _DARK
    )
    stroke(canvas, svg("M-2 -40Q-2 -46 2 -48M0 -40Q4 -45 8 -44"), _DARK, 1.6)
    with placed(canvas, (8, -24), -30 + 22 * sine(phase * 2)):
        fill(canvas, oval(8, 0, 10, 4.5), _DARK)
    dot(canvas, (-10, -31), 2.6, _BIB)
    dot(canvas, (-10.8, -31.4), 1.5, _DARK)


def watchers(canvas: skia.Canvas, phase: float) -> None:
    with rim_lit(canvas, AFTERGLOW, (-1.6, 0.9)) as figures:
        with placed(figures, (1030, 578), 0, 1.06):
            _fennel(figures, phase)
        with placed(figures, (962, 586)):
            _biscuit(figures, phase)


def gulls(canvas: skia.Canvas, phase: float) -> None:
    for index, (x, y, size) in enumerate(((384, 250, 1.1), (428, 282, 0.8), (392, 308, 0.62))):
        dx, dy = polar((0, 0), (phase + index * 0.3) * 360, 5)
        tip = -3 + 6 * sine(phase * 2 + index * 0.37)
        wing = f"M0 2Q-6 -5 -17 {tip}Q-7 -9 0 -1Q7 -9 17 {tip}Q6 -5 0 2Z"
        with placed(canvas, (x + dx, y + dy * 0.6), index * 12 - 14, size):
            fill(canvas, svg(wing), _GULL)
            fill(canvas, oval(0, 1, 2.2, 2), _GULL)

"""The night boat, 440 px long, bow to the left, with the middle of its waterline at (0, 0)."""

from random import Random

import skia

from tools.art.brush import (
    dot,
    edge,
    fill,
    glaze,
    halo,
    inside,
    line,
    linear,
    placed,
    stroke,
    vertical,
)
from tools.art.colour import Colour, fade, ramp, tone
from tools.art.lettering import words
from tools.art.lighthouse.beacon.light import lamp
from tools.art.lighthouse.beacon.sky import MOONLIGHT, NIGHT_CLOUD
from tools.art.lighthouse.palette import (
    BRASS,
    CORAL,
    CREAM,
    FLAME,
    IRON,
    LAMPLIGHT,
    NAVY,
    TEAL,
    TIMBER,
)
from tools.art.paths import Point, box, oval, pebble, polygon, spline, svg

_PAINT = ramp(0x30386A, 0x545C90, 0x8C8CB4, 0xC4BAC4, 0xFFF1DC)
_SHEER = "M-214 -104C-140 -66 60 -52 206 -78"


def _window(canvas: skia.Canvas, pane: skia.Path) -> None:
    left, top, right, bottom = pane.computeTightBounds()
    halo(canvas, ((left + right) / 2, (top + bottom) / 2), 27, LAMPLIGHT, 0.55)
    fill(canvas, pane, vertical(top, bottom, FLAME[4], FLAME[3], FLAME[2]))
    stroke(canvas, pane, BRASS[1], 2)


def _rigging(canvas: skia.Canvas) -> None:
    line(canvas, TIMBER[2], 4.5, (-142, -80), (-134, -226))
    line(canvas, TIMBER[2], 3.5, (168, -70), (176, -168))
    fill(canvas, svg("M176 -168Q192 -170 212 -158Q194 -158 175 -152Z"), CORAL[2])
    for string in (
        [(-211, -112), (-166, -158), (-135, -214)],
        [(-135, -214), (-60, -186), (20, -192)],
        [(50, -186), (110, -152), (175, -150)],
    ):
        points = spline(string, 6)
        stroke(canvas, polygon(points, False), _PAINT[1], 1)
        for index, (x, y) in enumerate(points[1:-1]):
            colour = (CORAL[3], CREAM, TEAL[3], BRASS[3])[index % 4]
            fill(canvas, polygon([(x - 4, y), (x + 4, y), (x + 2, y + 10)]), fade(colour, 0.85))
    lamp(canvas, (-134, -228), 4)


def _decks(canvas: skia.Canvas) -> None:
    funnel = svg("M4 -116L14 -212Q38 -217 60 -208L56 -116Z")
    fill(canvas, funnel, linear((6, 0), (60, 0), CORAL[2], tone(CORAL, 0.36), CORAL[0]))
    with inside(canvas, funnel):
        fill(canvas, svg("M0 -220L70 -220L70 -189Q36 -197 0 -194Z"), IRON[1])
        stroke(canvas, svg("M0 -176Q36 -179 70 -171"), _PAINT[3], 9)
    edge(canvas, funnel, fade(MOONLIGHT, 0.6), (1.5, 1.5))
    stroke(canvas, svg("M-4 -120L1 -184"), BRASS[3], 3)
    stroke(canvas, svg("M96 -118L96 -138Q96 -146 87 -146"), _PAINT[2], 11)
    fill(canvas, oval(84, -146, 5, 9), CORAL[1])
    for house in (box(-104, -120, 240, 70, 10), svg("M-98 -118L-103 -170L-22 -168L-20 -118Z")):
        top = house.computeTightBounds().top()
        fill(canvas, house, vertical(top, top + 56, _PAINT[1], _PAINT[3], _PAINT[2]))
    for roof in ("M-112 -120Q10 -125 144 -118", "M-111 -170Q-62 -180 -15 -168"):
        stroke(canvas, svg(roof), TEAL[2], 8)
    for x in (-94, -70, -46):
        _window(canvas, box(x, -160, 18, 24, 4))
    fill(canvas, svg("M-69 -137Q-68 -146 -65 -147L-69 -149L-64 -155L-56 -155L-53 -137Z"), TIMBER[1])
    for index, x in enumerate(range(-88, 120, 35)):
        _window(canvas, box(x, -108, 21, 24, 7))
        if index in (1, 4):
            fill(canvas, oval(x + 10, -90, 6, 6), TIMBER[2])
            for ear in (6, 14):
                fill(canvas, oval(x + ear, -97, 2, index + 1.5), TIMBER[2])
    for x, y, colour in ((142, -88, TIMBER[3]), (148, -101, CORAL[1]), (-134, -96, TEAL[2])):
        fill(canvas, box(x, y, 26 if y > -100 else 17, 26, 3), colour)


def steamer(canvas: skia.Canvas) -> None:
    _rigging(canvas)
    _decks(canvas)
    hull = svg(f"{_SHEER}C222 -40 196 -4 170 14L-150 14C-196 -6 -212 -50 -214 -104Z")
    fill(canvas, hull, vertical(-100, 0, TEAL[2], TEAL[1], TEAL[0]))
    with inside(canvas, hull):
        for drop in (22, 36, 50):
            with placed(canvas, (0, drop)):
                stroke(canvas, svg(_SHEER), fade(TEAL[0], 0.4), 1.2)
        fill(canvas, svg("M-220 -26Q0 -6 220 -20L220 20L-220 20Z"), CORAL[1])
        stroke(canvas, svg("M-220 -26Q0 -6 220 -20"), _PAINT[2], 2.5)
    fill(canvas, hull, linear((-120, -90), (60, 120), fade(NAVY[1], 0), fade(NAVY[0], 0.7)))
    edge(canvas, hull, fade(MOONLIGHT, 0.4), (2.5, 0))
    stroke(canvas, svg(_SHEER), _PAINT[3], 7)
    for x, y in ((-98, -48), (-54, -43), (-10, -40), (34, -39), (78, -40), (122, -43)):
        _window(canvas, oval(x, y, 8, 8))
    with placed(canvas, (-148, -46), 12):
        fill(canvas, words("DORIS", (0, 0), 14, spacing=0.08), BRASS[3])

    stroke(canvas, oval(170, -52, 11, 11), _PAINT[3], 7)
    for dx, dy in ((8, 8), (-8, 8), (8, -8), (-8, -8)):
        dot(canvas, (170 + dx, -52 + dy), 3.8, CORAL[2])


def far_steamer(canvas: skia.Canvas, at: Point, scale: float, haze: Colour) -> None:
    with placed(canvas, at, 0, scale), inside(canvas, box(-300, -340, 600, 340)):
        canvas.saveLayer()
        smoke(canvas, 0)
        steamer(canvas)
        glaze(canvas, fade(haze, 0.68))
        canvas.restore()
        for x, y in (
            (-134, -228),
            (-62, -148),
            (-60, -96),
            (10, -96),
            (80, -96),
            (-50, -43),
            (40, -40),
        ):
            lamp(canvas, (x, y), 8)


def smoke(canvas: skia.Canvas, phase: float) -> None:
    for index in range(10, -3, -1):
        age = (index + phase * 2) / 11
        if not 0 < age < 1:
            continue
        x, y = 38 + 160 * age**1.4, -214 - 66 * age**0.6 + index % 2 * 12 * age
        size = (12 + 26 * age) * min(1, age * 14)
        puff = pebble(Random(index % 2), x, y, size * 1.15, size * 0.85, 9)
        fill(canvas, puff, fade(tone(NIGHT_CLOUD, 0.85 - age * 0.3), 0.8 * (1 - age) ** 1.2))

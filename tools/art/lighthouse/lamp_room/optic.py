"""The beehive lens, with the burner in its arch and the tank beneath."""

from itertools import pairwise
from random import Random

import numpy as np
import skia

from tools.art.brush import edge, fill, halo, inside, line, linear, placed, stroke, vertical, wash
from tools.art.colour import fade, hazed, rgb, tone
from tools.art.lettering import words
from tools.art.lighthouse.beacon.brass import barrel, bezel, drum, rivet, spun
from tools.art.lighthouse.beacon.glass import facet, gleam, prism_ring
from tools.art.lighthouse.beacon.light import sparkle
from tools.art.lighthouse.lamp_room.layout import AXIS, EYE, Mood
from tools.art.lighthouse.palette import CORAL, TEAL
from tools.art.paths import Point, box, oval, polar, polygon, spline, svg

_PROFILE = spline([(44, 84), (98, 112), (144, 166), (172, 240), (178, 320), (164, 400), (134, 462)])
_TIERS = [
    84,
    95,
    108,
    123,
    140,
    159,
    180,
    203,
    228,
    254,
    281,
    308,
    334,
    359,
    383,
    405,
    426,
    445,
    462,
]
ARCH = svg("M574 470L574 402C574 330 706 330 706 402L706 470Z")
GAUGE = box(629, 508, 22, 58, 11)


def _on_hive(across: float, y: float) -> Point:
    """`across` runs from -1 to 1. Tiers above the eye's level bow up, and those below it down."""
    half = float(np.interp(y, [y for _, y in _PROFILE], [x for x, _ in _PROFILE]))
    return AXIS + across * half, y + (y - 350) * half * 0.00045 * (1 - across**2)


def _course(y: float, start: float = -1, end: float = 1) -> list[Point]:
    return [_on_hive(start + (end - start) * step / 16, y) for step in range(17)]


def _tiers(canvas: skia.Canvas, mood: Mood) -> None:
    rng = Random(7)
    for top, bottom in pairwise(_TIERS):
        ridge = top + (bottom - top) * 0.6
        lip = _course(ridge, -1.035, 1.035)
        shades = [tone(mood.glass, light) for light in (0.55, 0.3, 0.4, 0.2, 0.1, 0.35)]
        fill(canvas, polygon(lip + _course(bottom + 1)[::-1]), linear(lip[0], lip[-1], *shades))
        cuts = [-1.0, *sorted(rng.uniform(-0.95, 0.95) for _ in range(13)), 1.0]
        for start, end in pairwise(cuts):
            light = 0.42 + 0.36 * max(0, 1 - abs(start + 0.62) * 2.2) + 0.2 * max(0, start - 0.3)
            face = _course(top, start, end) + _course(ridge, start * 1.035, end * 1.035)[::-1]
            fill(canvas, polygon(face), facet(rng, mood.glass, light + 0.14 * mood.lit))
        stroke(canvas, polygon(lip, False), fade(tone(mood.glass, 0.85), 0.8), 1.2)
        fill(canvas, gleam(_course(ridge - 3, -0.92, -0.5), 4), fade(mood.glass[4], 0.9))
    sides = [_on_hive(side * 1.03, y) for side in (-1, 1) for y in _TIERS[::side]]
    with inside(canvas, polygon(sides)):
        depths = [
            fade(mood.glass[4 if mood.lit else 0], opacity)
            for opacity in (0.3, 0, 0.1, 0.2, 0.3, 0.55, 0.1)
        ]
        wash(canvas, linear((458, 0), (822, 0), *depths))
        wash(canvas, vertical(330, 470, fade(mood.glass[0], 0), fade(mood.glass[0], 0.3)))
        halo(canvas, (520, 210), 130, mood.glass[4], 0.5, 1.5)
    for across in (-0.8, 0.8, -0.36, 0.36):
        rib = polygon([_on_hive(across, y) for y in range(84, 463, 6)], False)
        stroke(canvas, rib, tone(mood.brass, 0.3), 7)
        with placed(canvas, (-1.2, 0)):
            stroke(canvas, rib, tone(mood.brass, 0.75), 3)


def _panel(canvas: skia.Canvas, mood: Mood) -> None:
    fill(canvas, oval(EYE[0], EYE[1] + 4, 116, 116), fade(mood.glass[0], 0.6), 5)
    for inner in range(38, 108, 12):
        prism_ring(canvas, EYE, inner, inner + 12, mood.glass)
    for radius, width in ((62, 3), (86, 3), (112, 8), (37, 8)):
        bezel(canvas, EYE, radius, width, mood.brass)
    for angle in range(15, 360, 30):
        rivet(canvas, polar(EYE, angle, 112), 2, mood.brass)
    hole = oval(*EYE, 33, 33)
    fill(canvas, hole, vertical(190, 260, rgb(0x05060F), mood.paint[1]))
    edge(canvas, hole, tone(mood.brass, 0.25), (-1, -4))
    for angle in (-90, 30, 150):
        line(canvas, tone(mood.brass, 0.8), 5, polar(EYE, angle, 29), polar(EYE, angle, 36))


def burner_cup(canvas: skia.Canvas, mood: Mood) -> None:
    cup = svg("M612 426L668 426Q668 446 648 450L648 458L632 458L632 450Q612 446 612 426Z")
    fill(canvas, cup, barrel(mood.brass, AXIS, 28))
    for x in range(615, 668, 10):
        fill(
            canvas, svg(f"M{x - 5} 428Q{x - 4} 421 {x} 417Q{x + 4} 421 {x + 5} 428Z"), mood.brass[3]
        )
        fill(canvas, oval(AXIS + (x - AXIS) * 0.8, 435, 1.6, 3), mood.brass[0])
    line(canvas, mood.brass[4], 2, (611, 428), (669, 428))


def _burner(canvas: skia.Canvas, mood: Mood) -> None:
    fill(canvas, ARCH, spun(mood.paint, (AXIS, 400), 0.05 + 0.25 * mood.lit, 0.36 + 0.2 * mood.lit))
    with inside(canvas, ARCH):
        halo(canvas, (AXIS, 424), 80, tone(mood.brass, 0.7), 0.4)
    stroke(canvas, ARCH, tone(mood.brass, 0.25), 12)
    stroke(canvas, ARCH, barrel(mood.brass[1:], AXIS, 90), 7)
    fill(canvas, oval(AXIS, 421, 27, 6), mood.brass[1])
    fill(canvas, oval(AXIS, 422, 22, 4), mood.paint[0])
    line(canvas, mood.brass[2], 3, (646, 453), (678, 451))
    rivet(canvas, (681, 451), 7, mood.brass)
    drum(canvas, (AXIS, 459), 30, 6, mood.brass)
    burner_cup(canvas, mood)


def _pedestal(canvas: skia.Canvas, mood: Mood) -> None:
    drum(canvas, (AXIS, 604), 146, 15, mood.paint[:4])
    drum(canvas, (AXIS, 594), 126, 9, mood.brass)
    for side in (-1, 1):
        with placed(canvas, (AXIS, 0)):
            canvas.scale(side, 1)
            scroll = svg("M122 484C150 520 96 540 108 574C114 594 134 590 130 577Q126 570 120 576")
            stroke(canvas, scroll, tone(mood.brass, 0.3), 10)
            with placed(canvas, (-1.5 * side, -1)):
                stroke(canvas, scroll, tone(mood.brass, 0.7), 4)
    drum(canvas, (AXIS, 582), 62, 10, mood.brass)
    tank = svg("M574 486C540 504 540 568 584 584Q640 594 696 584C740 568 740 504 706 486Z")
    fill(
        canvas, tank, barrel(CORAL if mood.lit else hazed(CORAL[:4], mood.paint[1], 0.15), AXIS, 94)
    )
    with inside(canvas, tank):
        for y in (503, 568):
            hoop = svg(f"M540 {y - 3}Q640 {y + 12} 740 {y - 3}")
            stroke(canvas, hoop, barrel(mood.brass, AXIS, 94), 6)
        fill(canvas, tank, vertical(484, 516, fade(mood.paint[0], 0.7), fade(mood.paint[0], 0)))
    fill(canvas, words("OIL", (594, 546), 19), tone(mood.brass, 0.9))
    fill(canvas, GAUGE, linear((629, 0), (651, 0), TEAL[0], TEAL[1], TEAL[0]))
    stroke(canvas, GAUGE, barrel(mood.brass[1:], AXIS, 20), 5)
    line(canvas, fade(mood.rim, 0.6), 2, (635, 518), (635, 546))
    for y in range(518, 560, 10):
        line(canvas, mood.brass[3], 1.4, (657, y), (662, y))
    stroke(canvas, svg("M690 548Q706 548 708 532"), mood.brass[2], 9)
    fill(canvas, svg("M703 534L696 519L722 521L713 535Z"), barrel(mood.brass[1:], 709, 13))
    fill(canvas, oval(709, 520, 12, 3), mood.brass[0])
    drum(canvas, (AXIS, 475), 130, 7, mood.brass[:4])


def optic(canvas: skia.Canvas, mood: Mood) -> None:
    _pedestal(canvas, mood)
    drum(canvas, (AXIS, 463), 146, 12, mood.brass)
    fill(canvas, box(628, -10, 24, 80), barrel(mood.brass[:4], AXIS, 12))
    _tiers(canvas, mood)
    fill(
        canvas,
        svg("M590 86Q598 62 626 54L654 54Q682 62 690 86Q640 76 590 86Z"),
        barrel(mood.brass, AXIS, 50),
    )
    stroke(canvas, svg("M588 87Q640 76 692 87M622 54L658 54"), barrel(mood.brass[1:], AXIS, 56), 6)
    _panel(canvas, mood)
    _burner(canvas, mood)
    for x in range(508, 780, 22):
        rivet(canvas, (x, 470 + 9 * (1 - ((x - AXIS) / 146) ** 2) ** 0.5), 1.8, mood.brass)
    for at, radius in (((512, 194), 15), ((492, 322), 11), ((776, 372), 9), ((716, 126), 8)):
        sparkle(canvas, at, radius)

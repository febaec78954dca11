"""The rest of the lens, the mark that the arrow must point at, the plate and the way back."""

from random import Random

import skia

from tools.art.brush import dot, edge, fill, halo, line, linear, placed, stroke, wash
from tools.art.colour import fade, hazed, rgb
from tools.art.lighthouse.beacon.brass import bezel, rivet, spun, teeth
from tools.art.lighthouse.beacon.glass import SEA_GLASS, prism_ring
from tools.art.lighthouse.beacon.light import sparkle, twinkle
from tools.art.lighthouse.lens.rings import ARROW, CENTRE, INNER, MIDDLE, OUTER, enamel
from tools.art.lighthouse.palette import BRASS, CORAL, CREAM, NAVY, SHADOW
from tools.art.paths import box, oval, polar, svg

_DIM_BRASS = hazed(BRASS, NAVY[1], 0.3)


def _surround(canvas: skia.Canvas) -> None:
    rng = Random(1)
    inner = 318.0
    for index in range(12):
        width = 26 + index * 2.4
        glass = hazed(SEA_GLASS, rgb(0x1A2458), 0.42 + index * 0.025)
        prism_ring(canvas, CENTRE, inner, inner + width, glass, index * 47)
        inner += width
        if index % 4 == 3:
            bezel(canvas, CENTRE, inner, 9, _DIM_BRASS)
    for angle in (-150, -30, 30, 150, 90):
        with placed(canvas, CENTRE, angle):
            strut = svg("M310 -26Q340 -10 400 -10L800 -15L800 15L400 10Q340 10 310 26Z")
            fill(canvas, strut, fade(SHADOW, 0.9), 7)
            fill(canvas, strut, linear((0, -14), (0, 14), *_DIM_BRASS[3:0:-1]))
            for x in range(350, 800, 46):
                rivet(canvas, (x, 0), 3.6, _DIM_BRASS)
    for colour, at in ((0xFF8FA0, (170, 330)), (0x8FC8FF, (260, 160)), (0xFFD27A, (1060, 620))):
        halo(canvas, at, 240, rgb(colour), 0.28)
    shade = [fade(NAVY[0], opacity) for opacity in (0, 0, 0, 0.3, 0.8)]
    wash(canvas, skia.GradientShader.MakeRadial(skia.Point(*CENTRE), 780, shade))
    for _ in range(26):
        sparkle(
            canvas, polar(CENTRE, rng.uniform(0, 360), rng.uniform(335, 640)), rng.uniform(3, 12)
        )


def _mount(canvas: skia.Canvas) -> None:
    fill(canvas, oval(CENTRE[0], CENTRE[1] + 6, 330, 330), fade(SHADOW, 0.85), 12)
    fill(canvas, teeth(CENTRE, 312, 48, 7, 3.75), spun(BRASS, CENTRE, 0.15, 0.55))
    bezel(canvas, CENTRE, 301, 26, BRASS)
    dot(canvas, CENTRE, 288, NAVY[0])
    for angle in range(0, 360, 6):
        if angle % 30:
            ends = polar(CENTRE, angle, 293), polar(CENTRE, angle, 301)
            line(canvas, fade(BRASS[0], 0.6), 1.4, *ends)
        else:
            rivet(canvas, polar(CENTRE, angle, 301), 5, BRASS)
    with placed(canvas, (CENTRE[0], 104)):
        crest = svg("M-84 20Q-58 6 -52 -20C-44 -76 44 -76 52 -20Q58 6 84 20Q0 6 -84 20Z")
        fill(canvas, crest, fade(SHADOW, 0.8), 5)
        fill(canvas, crest, spun(BRASS, (0, -16), 0.45, 0.85))
        edge(canvas, crest, BRASS[4], (1, 2))
        for angle in range(-180, 1, 20):
            line(canvas, BRASS[1], 2, polar((0, -16), angle, 28), polar((0, -16), angle, 39))
        enamel(canvas, svg("M-25 -12Q0 -24 25 -12L0 18Z"))


def _plate(canvas: skia.Canvas) -> None:
    with placed(canvas, (1110, 404), 2):
        plate = box(-92, -118, 184, 236, 20)
        with placed(canvas, (4, 8)):
            fill(canvas, plate, fade(SHADOW, 0.9), 8)
        fill(canvas, plate, linear((-92, -118), (92, 118), BRASS[4], BRASS[3], BRASS[2], BRASS[3]))
        edge(canvas, plate, BRASS[1], (-3, -3))
        stroke(canvas, box(-82, -108, 164, 216, 13), fade(BRASS[1], 0.7), 1.5)
        for x in (-70, 70):
            for y in (-96, 96):
                rivet(canvas, (x, y), 5, BRASS)
        stroke(canvas, svg("M-42 92Q-28 82 -14 92Q0 102 14 92Q28 82 42 92"), BRASS[1], 2.5)
        with placed(canvas, (0, 2), 0, 0.265):
            for inner, outer in (OUTER, MIDDLE, INNER):
                middle = (inner + outer) / 2
                stroke(canvas, oval(0, 0, middle, middle), fade(BRASS[0], 0.75), outer - inner - 4)
            dot(canvas, (0, 0), 40, CREAM)
            for shape in (ARROW, svg("M-40 -350L40 -350L0 -296Z")):
                stroke(canvas, shape, CREAM, 14)
                fill(canvas, shape, CORAL[2])


def _way_back(canvas: skia.Canvas) -> None:
    with placed(canvas, (124, 640), -3):
        tab = svg("M-88 0L-34 -48L-34 -26L72 -26Q84 0 72 26L-34 26L-34 48Z")
        with placed(canvas, (3, 7)):
            fill(canvas, tab, fade(SHADOW, 0.9), 7)
        stroke(canvas, tab, BRASS[2], 9)
        fill(canvas, tab, linear((0, -40), (0, 40), CREAM, BRASS[4], BRASS[3]))
        stroke(canvas, svg("M50 0L-52 0M-38 -13L-53 0L-38 13"), NAVY[2], 7)


def frame(canvas: skia.Canvas) -> None:
    wash(canvas, NAVY[0])
    for part in (_surround, _mount, _plate, _way_back):
        part(canvas)


def glints(canvas: skia.Canvas, phase: float) -> None:
    twinkle(canvas, phase, [(622, 386), (470, 236), (560, 300), (810, 578), (752, 512)], 26)

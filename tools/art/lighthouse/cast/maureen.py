"""Maureen the sheep, before and after the comb."""

from functools import partial
from random import Random

import skia

from tools.art.brush import dot, fill, glow, inside, placed, stroke, vertical, wash
from tools.art.colour import fade, tone
from tools.art.lighthouse.cast.acting import Beat, Takes, idling, take, talking
from tools.art.lighthouse.cast.coats import fleecy
from tools.art.lighthouse.cast.features import Eye, brow
from tools.art.lighthouse.cast.modelling import (
    crease,
    figure,
    form,
    formed,
    hinged,
    layer,
    overhang,
    shade,
)
from tools.art.lighthouse.cast.palette import GLINT, INK, IVORY, MOSS, MUSTARD, PLUM, ROSE, SOOT
from tools.art.paths import Point, leaf, oval, polar, svg, taper

_TRESS = svg("M-2 0C-22 16 -16 36 -12 50C-8 64 -10 76 -24 76C-20 96 10 94 13 70C15 50 4 34 16 0Z")


def _leg(canvas: skia.Canvas, x: float, light: float) -> None:
    shank = svg(
        "M-7 -52L7 -52Q4 -28 5.6 -21Q3 -14 4.6 -7L7 0L-5.4 0Q-4 -14 -5.6 -21Q-4 -30 -7 -52Z"
    )
    with placed(canvas, (x, (light - 0.5) * 10)), formed(canvas, shank, SOOT, 2, light):
        fill(canvas, svg("M-7 -6L8 -7L8 1L3 1L2 -4L1 1L-7 1Z"), tone(SOOT, light + 0.35))


def _curl(canvas: skia.Canvas, at: Point, size: float, turn: float, opacity: float) -> None:
    spiral = (polar(at, turn + step * 55, size * (1 - step * 0.09)) for step in range(7))
    crease(canvas, fade(IVORY[1], opacity), 1.7, *spiral)


def _fleece(canvas: skia.Canvas, beat: Beat) -> None:
    rng = Random(3)
    with hinged(canvas, (-88, -84), 16 * beat.twitch):
        form(canvas, fleecy(oval(-96, -84, 8, 10), 10), IVORY, 3, 0.55)
    whole = fleecy(oval(-8, -88, 84, 65), 24, 1)
    overhang(canvas, whole, 6, 0.5)
    with formed(canvas, whole, IVORY, 10, 0.5):
        for seed, tier in enumerate(((0, -98, 76, 54), (10, -114, 60, 38))):
            fill(canvas, fleecy(oval(*tier), 21, seed + 5), tone(IVORY, 0.64 + 0.15 * seed))
        for row in range(5):
            for column in range(6):
                x = -76 + column * 26 + row % 2 * 12 + rng.uniform(-6, 6)
                at = (x, -138 + row * 24 + rng.uniform(-6, 6))
                if rng.random() < 0.72:
                    _curl(canvas, at, rng.uniform(4, 7.5), rng.uniform(0, 360), 0.4 + row * 0.13)
    # Things that have gone into the fleece and not come out.
    stroke(canvas, svg("M-52 -128L-66 -152M-60 -142L-56 -153"), MUSTARD[0], 2)
    fill(canvas, leaf((-65, -150), -160, 12, 5), MOSS[3])
    fill(canvas, leaf((-44, -56), 30, 12, 5), MOSS[2])


def _combed_fleece(canvas: skia.Canvas, beat: Beat) -> None:
    with hinged(canvas, (-72, -96), 16 * beat.twitch):
        form(canvas, svg("M-70 -102C-90 -112 -98 -92 -90 -74Q-84 -88 -70 -88Z"), IVORY, 3, 0.7)
    coat = svg(
        "M48 -124C20 -114 -4 -126 -36 -125C-72 -124 -84 -94 -74 -62C-60 -42 30 -38 54 -52"
        "C76 -66 76 -110 48 -124Z"
    )
    overhang(canvas, coat, 6, 0.5)
    form(canvas, coat, IVORY, 6, 0.7)
    for x, top, drop in (
        (46, -112, 76),
        (24, -117, 86),
        (2, -119, 90),
        (-20, -122, 91),
        (-42, -123, 88),
        (-60, -116, 76),
    ):
        with placed(canvas, (x, top)):
            canvas.scale(1, drop / 90)
            layer(canvas, _TRESS, IVORY, 3, 0.7 + x / 700)
            crease(canvas, fade(GLINT, 0.9), 4, (7, 6), (-1, 18), (-2, 32))
            crease(canvas, fade(IVORY[1], 0.6), 1.4, (-7, 26), (-3, 48), (1, 68), (-9, 82))
    crown = svg("M48 -124C20 -114 -4 -126 -36 -125Q-60 -124 -70 -108Q-10 -112 52 -106Z")
    fill(canvas, crown, vertical(-121, -109, IVORY[3], fade(IVORY[3], 0)))


def _roll(canvas: skia.Canvas, at: Point, radius: float, turn: float) -> None:
    layer(canvas, oval(*at, radius * 1.08, radius), IVORY, radius * 0.25, 0.76)
    _curl(canvas, at, radius * 0.68, turn, 0.9)
    crease(canvas, GLINT, 2, *(polar(at, angle, radius * 0.8) for angle in (-100, -60, -20)))


def _hairdo(canvas: skia.Canvas) -> None:
    for at, radius in (((-25, 20), 8), ((-26, 8), 9.5), ((-26, -6), 10.5), ((-26, -26), 12)):
        _roll(canvas, at, radius, 60)
    layer(canvas, svg("M-26 -26C-38 -50 -18 -66 4 -64C22 -62 30 -50 26 -34Z"), IVORY, 4, 0.68)
    crease(canvas, fade(IVORY[1], 0.8), 1.6, (-24, -44), (-12, -57), (6, -58), (18, -53))
    quiff = "M-26 -16C-34 -34 -16 -44 -2 -45C10 -46 14 -56 28 -52L22 -24C6 -14 -10 -30 -26 -16Z"
    layer(canvas, svg(quiff), IVORY, 4, 0.8)
    crease(canvas, fade(IVORY[1], 0.8), 1.6, (-24, -24), (-12, -33), (4, -31), (16, -38))
    crease(canvas, GLINT, 3, (-18, -35), (-6, -40), (6, -40), (16, -47))
    _roll(canvas, (25, -38), 14.5, 190)
    with placed(canvas, (-25, -40), -48):
        layer(canvas, svg("M0 -1L-12 -8Q-16 0 -12 8L0 1L12 8Q16 0 12 -8Z"), ROSE, 2, 0.55)
        dot(canvas, (0, 0), 3.2, ROSE[3])


def _ear(canvas: skia.Canvas, at: Point, angle: float, length: float) -> None:
    layer(canvas, leaf(at, angle, length, 15), SOOT, 2, 0.5)
    fill(canvas, leaf(polar(at, angle, 7), angle, length - 12, 6), tone(ROSE, 0.5))


def _mouth(canvas: skia.Canvas, beat: Beat, chew: Point) -> None:
    x, y = 10 + chew[0], 29 + chew[1] + 8 * beat.gape
    form(canvas, oval(x, y, 14, 9), SOOT, 2, 0.62)
    if beat.gape:
        mouth = oval(x + 1, 28 + 4 * beat.gape, 11 - 4 * beat.pucker, 3 + 5.6 * beat.gape)
        fill(canvas, mouth, ROSE[0])
        with inside(canvas, mouth):
            fill(canvas, oval(x + 1, y + 2, 7, 3.4), ROSE[2])
    with placed(canvas, (x + 8, 30), 12 + chew[1] * 7):
        fill(canvas, taper([(0, 0), (11, 3), (21, 1)], 2, 1.4), MOSS[3])
        for petal in range(9):
            fill(canvas, leaf((22, 1), petal * 40, 7.5, 3.4), GLINT)
        dot(canvas, (22, 1), 2.5, MUSTARD[3])


def _head(canvas: skia.Canvas, beat: Beat, combed: bool) -> None:
    _ear(canvas, (17, -13), 8 + 3 * beat.sway(0.2) - 12 * beat.brow, 30)
    skull = svg(
        "M-20 -12C-20 -32 22 -34 24 -12C25 2 30 10 30 19C30 28 20 31 10 30C-6 30 -20 12 -20 -12Z"
    )
    overhang(canvas, skull, 5, 0.4)
    munch = 1 - min(beat.gape * 3, 1)
    _mouth(canvas, beat, (3.2 * munch * beat.sway(0, 3), munch * (1.6 + 1.6 * beat.sway(0.25, 3))))
    with formed(canvas, skull, SOOT, 4, 0.45):
        wash(canvas, glow((18, 18), 28, 22, SOOT[4], 0.85))
    shade(canvas, skull, fade(INK, 0.3), 1.2)
    fill(canvas, svg("M11 13Q18 10.5 25 12.5Q23 18 18.6 19.5Q14 18 11 13Z"), tone(ROSE, 0.58))
    stroke(canvas, svg("M18.6 19.5L18.6 24M7 24Q14 27 18.6 24Q22 26 26 23.5"), INK, 1.3)
    lid = tone(PLUM, 0.75) if combed else SOOT[3]
    Eye((18, -8), 5.4, 7, lid, MUSTARD, 0.62, 0.48, 5, 3.5 * combed).draw(canvas, beat)
    Eye((-3, -6), 7.6, 7.6, lid, MUSTARD, 0.6, 0.48, -5, -5 * combed).draw(canvas, beat)
    brow(canvas, (-4, -16.5 - 2 * beat.brow), 11, -8, SOOT[4], 1.8)
    if combed:
        _hairdo(canvas)
    _ear(canvas, (-15, -11), 166 + 18 * beat.twitch + 12 * beat.brow, 34)
    if not combed:
        layer(canvas, fleecy(oval(1, -32, 21, 10), 12, 2), IVORY, 3, 0.82)
        _curl(canvas, (-6, -32), 4.4, 40, 0.7)
        _curl(canvas, (10, -34), 3.6, 200, 0.6)


def _draw(canvas: skia.Canvas, beat: Beat, combed: bool) -> None:
    with figure(canvas, 72) as sheep:
        for x, light in ((-30, 0.3), (42, 0.3), (-50, 0.48), (22, 0.48)):
            _leg(sheep, x, light)
        (_combed_fleece if combed else _fleece)(sheep, beat)
        with placed(sheep, (58, -92 - 6 * combed + beat.sway()), beat.nod * 1.3 - 4 * combed):
            _head(sheep, beat, combed)


def takes(combed: bool) -> Takes:
    draw = partial(_draw, combed=combed)
    return {"idle": take(draw, idling(18, 140)), "talk": take(draw, talking(1.45))}

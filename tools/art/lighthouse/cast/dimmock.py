"""Mrs Dimmock the badger. Her paws stay above the waist, where the counter does not hide them."""

from functools import partial

import skia

from tools.art.brush import dot, fill, glow, inside, line, placed, stroke, wash
from tools.art.colour import fade
from tools.art.lighthouse.cast.acting import Beat, Takes, cycle, idling, take, talking
from tools.art.lighthouse.cast.coats import around, tufted
from tools.art.lighthouse.cast.features import Eye, brow, lens, nose
from tools.art.lighthouse.cast.modelling import (
    button,
    crease,
    figure,
    form,
    formed,
    hinged,
    layer,
    overhang,
    shade,
)
from tools.art.lighthouse.cast.palette import INK, IVORY, LEATHER, PLUM, ROSE, SILVER, SOOT
from tools.art.lighthouse.palette import BRASS, CORAL, TEAL
from tools.art.paths import Point, between, capsule, heading, oval, svg, union

_SKULL = svg(
    "M-38 -8C-36 -30 -18 -38 2 -38C24 -38 34 -24 39 -10Q46 0 56 4C60 14 50 22 40 24"
    "C26 38 -14 40 -34 28L-31 26Q-41 25 -47 18L-42 16Q-48 12 -50 5Q-40 2 -38 -8Z"
)
_KNOB = (CORAL[0], *CORAL[:3], CORAL[4])


def _skirts(canvas: skia.Canvas) -> None:
    for x, light in ((24, 0.4), (-22, 0.55)):
        with placed(canvas, (x, 0)):
            form(canvas, svg("M-16 0C-20 -22 18 -22 28 -4Q28 0 22 0Z"), PLUM, 3, light)
            form(canvas, tufted(oval(17, -13, 5, 5), 4, 1.2), ROSE, 1.5, 0.7)
    for angle in (150, 205):
        with placed(canvas, (-60, -134), angle):
            form(canvas, svg("M0 0C10 -14 28 -12 24 2C20 10 8 6 0 0Z"), IVORY, 2, 0.55)
    dress = svg(
        "M-30 -216C-62 -204 -66 -164 -60 -136C-80 -104 -80 -56 -74 -20Q-40 -8 0 -14Q40 -10 70 -22"
        "C78 -60 78 -106 58 -136C68 -170 58 -204 32 -216Z"
    )
    overhang(canvas, dress, 4)
    with formed(canvas, dress, TEAL, 14, 0.52):
        for row in range(12):
            for column in range(9):
                dot(
                    canvas,
                    (column * 18 + row % 2 * 9 - 78, -24 - row * 15),
                    1.5,
                    fade(TEAL[4], 0.5),
                )
        for x in (-56, -38):
            crease(canvas, fade(TEAL[0], 0.45), 4, (x + 8, -116), (x - 1, -66), (x, -8))
    for y in (-172, -159, -146):
        button(canvas, (24, y), 2.4, IVORY)
    hem = "M-24 -40Q22 -26 68 -42"
    for frill in around(svg(hem), 8, 1):
        layer(canvas, oval(frill[0] + 2, frill[1] + 1, 5.4, 6.4), IVORY, 1.4, 0.62)
    apron = svg(f"{hem}C74 -74 72 -110 56 -136L-12 -134C-26 -106 -28 -70 -24 -40Z")
    overhang(canvas, apron, 3)
    with formed(canvas, apron, IVORY, 7, 0.72):
        for x in (-6, 14, 50):
            crease(canvas, fade(IVORY[1], 0.6), 2.2, (x * 0.7 + 6, -130), (x, -100), (x, -60))
    layer(canvas, svg("M-61 -141Q0 -128 59 -141L60 -132Q0 -118 -62 -132Z"), IVORY, 2, 0.66)
    with formed(canvas, oval(32, -93, 11, 11), CORAL, 2, 0.55):
        for x in (26, 31, 36):
            crease(canvas, CORAL[1], 1.1, (x - 4, -104), (x + 2, -96), (x + 3, -84))
    layer(canvas, svg("M14 -90Q32 -87 50 -92C52 -56 14 -54 14 -90Z"), IVORY, 2.4, 0.74)


def _shawl(canvas: skia.Canvas) -> None:
    hem = "M-70 -172Q-24 -166 20 -188Q46 -176 66 -182"
    for x, y in around(svg(hem), 4.6, 3):
        line(canvas, ROSE[2], 1.8, (x, y - 2), (x + x % 2 - 1, y + 6))
    wool = svg(f"{hem}C64 -204 50 -218 32 -222L-32 -222C-54 -216 -68 -198 -70 -172Z")
    overhang(canvas, wool, 4)
    with formed(canvas, wool, ROSE, 5, 0.42):
        for rise in (6, 15):
            with placed(canvas, (0, -rise)):
                for at in around(svg(hem), 7, rise):
                    dot(canvas, at, 1.5, ROSE[3] if rise < 10 else fade(ROSE[0], 0.5))
        crease(canvas, fade(ROSE[0], 0.5), 2, (-48, -208), (-16, -196), (18, -192))
    button(canvas, (21, -191), 6.4)
    button(canvas, (21, -191), 4, TEAL)


def _head(canvas: skia.Canvas, beat: Beat) -> None:
    for ear, size in (((23, -33.0), 11), ((-27, -29 + 2 * beat.twitch), 13)):
        with placed(canvas, ear):
            form(canvas, oval(0, 0, size, size), SILVER, 2, 0.75)
            form(canvas, oval(0.5, 1.5, size - 3.4, size - 3.4), SOOT, 2, 0.3)
    drop, x = 10 * beat.gape, 11 + 11 * beat.pucker
    whole = union(_SKULL, oval(25, 22 + drop, 18, 10))
    overhang(canvas, whole, 5)
    with formed(canvas, whole, SILVER, 1, 0.82):
        near = "M-40 -28L-14 -40C2 -30 14 -12 24 -2Q32 6 42 10C20 14 -6 14 -22 2Q-34 -8 -40 -28Z"
        form(canvas, svg(near), SOOT, 2, 0.32)
        form(canvas, svg("M14 -40C22 -28 22 -14 30 -6Q38 1 50 4L50 -30Z"), SOOT, 2, 0.32)
        wash(canvas, glow((-10, 18), 16, 10, ROSE[2], 0.75))
    shade(canvas, whole, fade(SILVER[0], 0.35), 6)
    if beat.gape:
        mouth = svg(f"M{x} 20Q28 25 42 22C38 {27 + drop * 1.1} {x + 4} {29 + drop * 1.2} {x} 20Z")
        fill(canvas, mouth, ROSE[0])
        with inside(canvas, mouth):
            fill(canvas, oval(x / 2 + 21, 26 + drop * 0.9, 8, 4), ROSE[2])
    crease(canvas, fade(INK, 0.85), 1.6, (50, 17), (40, 22.6), (x + 12, 23.4), (x - 1, 19))
    crease(canvas, fade(INK, 0.6), 1.3, (x - 4, 21), (x - 1.6, 18.6), (x + 2, 17.4))
    Eye((31, -11), 4.6, 7, SOOT[3], LEATHER, 0.8, 0.24).draw(canvas, beat)
    Eye((3, -8), 7.4, 8.2, SOOT[3], LEATHER, 0.76, 0.24, lash=-3).draw(canvas, beat)
    brow(canvas, (-1, -20.5 - 3 * beat.brow), 14, -8, SILVER[2], 2.8)
    brow(canvas, (29, -22 - 2 * beat.brow), 8, 20, SILVER[2], 2.4)
    stroke(canvas, svg("M-3 -1L-30 -14M19 -1Q24 -6 30 -3"), BRASS[3], 1.3)
    lens(canvas, svg("M-3 -1L19 -1C19 14 -3 14 -3 -1Z"), 1.7)
    lens(canvas, svg("M30 -3L46 -4C46 9 31 10 30 -3Z"), 1.7)
    nose(canvas, (54, 8), 1.2)


def _needle(canvas: skia.Canvas, at: Point, angle: float) -> None:
    with placed(canvas, at, angle):
        layer(canvas, capsule((-20, 0), 2.1, (46, 0), 1.2), LEATHER, 1, 0.92)
        button(canvas, (-21, 0), 4.4, _KNOB)


def _arm(canvas: skia.Canvas, shoulder: Point, bend: Point, paw: Point, light: float) -> None:
    wrist = between(bend, paw, 0.74)
    layer(
        canvas, union(capsule(shoulder, 15, bend, 14), capsule(bend, 14, wrist, 10)), TEAL, 4, light
    )
    with placed(canvas, wrist, heading(bend, paw)):
        layer(canvas, tufted(oval(3, 0, 4, 11), 5, 1), IVORY, 1.5, 0.75)


def _paw(canvas: skia.Canvas, at: Point) -> None:
    with placed(canvas, at):
        layer(canvas, union(oval(0, 0, 10, 9), oval(1, -8, 4, 4)), SOOT, 2, 0.55)
        for y in (-2, 3):
            crease(canvas, SOOT[0], 1.1, (2, y), (6, y - 0.4), (10, y))


def _sock(canvas: skia.Canvas, beat: Beat) -> None:
    knitted = svg("M-9 0L9 0L9 32Q22 36 21 44C18 52 -10 50 -10 38Z")
    with placed(canvas, (30, -180), 4 * beat.sway(0.25)):
        overhang(canvas, knitted, 4, 0.55)
        with formed(canvas, knitted, IVORY, 2.4, 0.75):
            fill(canvas, union(oval(-9, 44, 9, 10), oval(22, 44, 8, 10)), CORAL[2])
            for y in (8, 15):
                line(canvas, CORAL[2], 3, (-10, y), (10, y))


def _draw(canvas: skia.Canvas, beat: Beat, knitting: bool = False) -> None:
    breath = beat.sway() * (not knitting)
    if knitting:
        near = (4 + 3 * beat.sway(0, 2), -163 + 2.5 * beat.sway(0.25, 2))
        far = (57 - 2 * beat.sway(0.4, 2), -165 + 3 * beat.sway(0.6, 2))
    else:
        near = (-4, -158 - breath)
        far = (84 + 8 * beat.gesture, -174 - 14 * beat.gesture - breath)
    with figure(canvas, 76) as badger:
        _skirts(badger)
        _arm(badger, (44, -198), (66, -154), far, 0.5)
        _arm(badger, (-44, -196), (-50, -150), near, 0.72)
        with placed(badger, (0, -0.8 * breath)):
            _shawl(badger)
        with hinged(badger, (4, -216), beat.nod), placed(badger, (5, -243 - 1.2 * breath)):
            _head(badger, beat)
        if knitting:
            _sock(badger, beat)
            _needle(badger, near, -32 + 9 * beat.sway(0.1, 2))
            _needle(badger, far, -150 + 10 * beat.sway(0.6, 2))
        else:
            _needle(badger, far, -78 + 3 * beat.sway(0.2) + 18 * beat.gesture * beat.sway(0, 3))
        _paw(badger, near)
        _paw(badger, far)


def takes() -> Takes:
    stitches = [
        (Beat(beat.phase, blink=0.3, brow=0.3, nod=8 + 1.5 * beat.sway()), ms)
        for beat, ms in cycle(12, 75)
    ]
    return {
        "idle": take(_draw, idling(12, 240)),
        "talk": take(_draw, talking()),
        "knit": take(partial(_draw, knitting=True), stitches),
        "knit_talk": take(partial(_draw, knitting=True), talking()),
    }

"""Osgood the keeper: a walrus who fills his chair, with something warm against his side."""

from dataclasses import replace
from functools import partial

import skia

from tools.art.brush import dot, fill, glaze, glow, inside, line, placed, stroke, vertical, wash
from tools.art.colour import fade
from tools.art.lighthouse.cast.acting import Beat, Takes, idling, take, talking
from tools.art.lighthouse.cast.armchair import chair_back, near_arm, rug
from tools.art.lighthouse.cast.coats import tufted
from tools.art.lighthouse.cast.features import Eye, nose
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
from tools.art.lighthouse.cast.palette import (
    GLINT,
    HIDE,
    IVORY,
    OATMEAL,
    ROSE,
    SABLE,
    SERGE,
    SILVER,
    SOOT,
)
from tools.art.lighthouse.cast.teapot import teapot
from tools.art.lighthouse.palette import BRASS, CORAL, FLAME, SHADOW, TEAL
from tools.art.paths import Point, capsule, leaf, oval, polar, polygon, svg

_FLIPPER = svg("M0 -13C16 -14 34 -22 46 -17Q52 -12 47 -7Q55 -1 48 4Q51 12 42 14C28 18 14 12 0 13Z")
_STITCH = fade(OATMEAL[1], 0.7)


def _flipper(canvas: skia.Canvas, at: Point, angle: float, light: float, scale: float = 1) -> None:
    with placed(canvas, at, angle, scale):
        layer(canvas, _FLIPPER, HIDE, 4, light)
        for y in (-7, 4):
            crease(canvas, fade(HIDE[0], 0.55), 1.7, (22, y * 0.5), (36, y * 0.85), (48, y))


def _hind_flipper(canvas: skia.Canvas, heel: Point, angle: float, light: float) -> None:
    sole = svg(
        "M0 0C-16 0 -14 -16 -24 -38Q-26 -50 -14 -46Q-12 -56 -2 -49Q6 -57 11 -47Q24 -51 22 -38"
        "C14 -16 16 0 0 0Z"
    )
    with placed(canvas, heel, angle):
        layer(canvas, sole, HIDE, 4, light)
        for x, y in ((-14, -46), (-2, -49), (11, -47)):
            crease(canvas, fade(HIDE[0], 0.5), 1.7, (x, y), (x * 0.7, -34), (x * 0.4, -20))


def _cuff(canvas: skia.Canvas, at: Point, angle: float, light: float) -> None:
    with placed(canvas, at, angle):
        layer(canvas, svg("M-10 -18L4 -16Q9 0 4 16L-10 18Q-6 0 -10 -18Z"), OATMEAL, 2, light)
        for y in range(-12, 13, 6):
            line(canvas, _STITCH, 1.3, (-6, y), (4, y * 0.95))


def _gansey(canvas: skia.Canvas) -> None:
    wool = svg("M-44 -218C-92 -206 -118 -150 -112 -70L112 -70C132 -130 108 -196 58 -216Z")
    overhang(canvas, wool, 6)
    with formed(canvas, wool, OATMEAL, 20, 0.58):
        wash(canvas, glow((62, -146), 80, 70, OATMEAL[4], 0.7))
        wash(canvas, vertical(-116, -82, fade(OATMEAL[0], 0), fade(OATMEAL[0], 0.5)))
        for column in range(-4, 5):
            rib = [
                (22 + column * (15 + 9 * (1 - ((y + 112) / 90) ** 2)), y)
                for y in range(-194, -70, 8)
            ]
            if column % 2:
                for x, y in rib:
                    crease(canvas, _STITCH, 2.2, (x - 4.5, y - 4), (x + 1, y), (x + 4.5, y + 7))
            else:
                for x, y in rib:
                    stroke(canvas, polygon([(x - 3, y), (x, y + 3), (x + 3, y)], False), _STITCH, 1)
            crease(canvas, fade(OATMEAL[1], 0.45), 1.6, *((x + 11, y) for x, y in rib[::3]))
    collar = svg("M-44 -220L56 -220C82 -200 66 -164 12 -164C-40 -164 -66 -198 -44 -220Z")
    overhang(canvas, collar, 5)
    with formed(canvas, collar, OATMEAL, 3, 0.68):
        for angle in range(0, 190, 7):
            line(canvas, _STITCH, 1.2, (10, -222), polar((10, -222), angle, 80))


def _bundle(canvas: skia.Canvas, beat: Beat) -> None:
    towel = svg("M-44 2C-42 -18 -16 -20 -4 -28L6 -28C18 -20 44 -20 48 2C52 32 -48 34 -44 2Z")
    for angle in (-156, -36):
        with formed(canvas, leaf((0, -26), angle, 30, 16), IVORY, 2, 0.8):
            stroke(canvas, oval(0, -26, 17, 17), CORAL[2], 6)
    overhang(canvas, towel, 4)
    with formed(canvas, towel, IVORY, 2, 0.85):
        for y in (-18, -4, 10, 24):
            stroke(canvas, svg(f"M-50 {y - 8}Q0 {y + 12} 52 {y - 8}"), CORAL[2], 7)
        for x in (-22, 4, 28):
            crease(canvas, fade(CORAL[0], 0.35), 2.4, (0, -28), (x * 0.7, -14), (x, 4))
    shade(canvas, towel, fade(SERGE[0], 0.25), 8)
    layer(canvas, oval(0, -29, 8, 6), CORAL, 2, 0.55)
    for x in (-24, -8):
        wisp = [(x + 3 * beat.sway(rise / 36 + x / 40), -44 - rise) for rise in range(0, 37, 9)]
        crease(canvas, fade(GLINT, 0.55), 2.6, *wisp)


def _cap(canvas: skia.Canvas) -> None:
    layer(canvas, svg("M-34 -42L36 -44L38 -29Q0 -35 -36 -25Z"), SOOT, 2, 0.25)
    crown = svg("M-35 -37C-56 -44 -44 -58 -8 -63C22 -68 54 -62 48 -50Q44 -43 36 -41Q0 -45 -35 -37Z")
    layer(canvas, crown, SERGE, 4, 0.56)
    crease(canvas, fade(SERGE[0], 0.6), 1.6, (-42, -47), (0, -55), (46, -54))
    layer(canvas, svg("M-10 -32Q18 -39 38 -33Q50 -29 53 -23Q24 -30 -10 -32Z"), SOOT, 3, 0.3)
    stroke(canvas, svg("M-20 -33Q10 -40 37 -35"), BRASS[3], 1.6)
    button(canvas, (-21, -33), 2.2)
    with placed(canvas, (18, -49), -3):
        fill(canvas, svg("M-3.6 6L-2 -4L0 -7L2 -4L3.6 6Z"), BRASS[3])
        stroke(canvas, svg("M-4.5 -4L-9 -5.5M4.5 -4L9 -5.5"), BRASS[3], 1.2)


def _moustache(canvas: skia.Canvas, beat: Beat) -> None:
    drop = 10 * beat.gape
    layer(canvas, oval(18, 38 + drop * 0.8, 22, 15), HIDE, 3, 0.58)
    if beat.gape:
        mouth = oval(19, 34 + drop * 0.5, 15 - 5 * beat.pucker, 7 + drop * 0.62)
        fill(canvas, mouth, ROSE[0])
        with inside(canvas, mouth):
            fill(canvas, oval(19, 41 + drop, 9, 5), ROSE[2])
    with placed(canvas, (0, -2.5 * beat.gape)):
        for x, light in ((42, 0.8), (-4, 0.88)):
            tusk = svg(f"M{x - 6} 26L{x + 6} 26Q{x + 9} 62 {x - 1} 88Q{x - 6} 60 {x - 6} 26Z")
            overhang(canvas, tusk, 4, 0.5)
            form(canvas, tusk, IVORY, 2.6, light)
        for side, width in ((1, 0.8), (-1, 1)):
            lift = -side * (5 * beat.gape + 4 * beat.twitch)
            pad = svg(
                "M0 0C14 -6 36 -2 44 16Q48 26 48 35L42 30Q42 37 38 41L33 33Q31 39 26 41L23 33"
                "Q20 38 14 38L13 31Q9 33 5 32Q0 26 -1 16Z"
            )
            with placed(canvas, (21, 0), lift):
                canvas.scale(side * width, 1)
                layer(canvas, pad, SILVER, 3, 0.62)
                for x in (8, 16, 24, 32):
                    crease(canvas, fade(SILVER[1], 0.8), 1.3, (x * 0.6, 9), (x, 17), (x * 1.15, 30))
        nose(canvas, (22, 1), 1.6, SABLE)


def _head(canvas: skia.Canvas, beat: Beat, snug: bool) -> None:
    skull = svg(
        "M-38 -20C-36 -50 38 -52 42 -20C44 -6 56 6 54 24C50 52 -46 56 -52 22C-54 6 -40 -4 -38 -20Z"
    )
    overhang(canvas, skull, 5)
    with formed(canvas, skull, HIDE, 8, 0.58):
        wash(canvas, glow((-22, 6), 24, 17, ROSE[2], 0.95 if snug else 0.4))
        crease(canvas, fade(HIDE[0], 0.4), 1.8, (-44, 12), (-39, 28), (-24, 38))
        for spot in ((-30, -14), (-34, -7), (-27, -8)):
            dot(canvas, spot, 1.1, fade(HIDE[1], 0.7))
    eyes = replace(beat, blink=1, joy=True) if snug else beat
    for at, rx, side in (((32, -12), 5.4, 1), ((0, -10), 7, -1)):
        crease(
            canvas,
            fade(HIDE[0], 0.45),
            1.3,
            (at[0] - 7, at[1] + 7),
            (at[0], at[1] + 10),
            (at[0] + 7, at[1] + 7),
        )
        Eye(at, rx, 7.4, HIDE[2], TEAL, 0.7, 0.34, side * 12).draw(canvas, eyes)
    _moustache(canvas, beat)
    with hinged(canvas, (0, -30), -9 if snug else -4), placed(canvas, (-2, -3)):
        _cap(canvas)
    for at, angle, span in (((35, -22), 18, 9), ((-3, -21), -16, 13)):
        with placed(canvas, (at[0], at[1] - 3 * beat.brow - snug), angle):
            layer(canvas, tufted(oval(0, 0, span, 3.4), 6, 2), SILVER, 1.5, 0.75)


def _draw(canvas: skia.Canvas, beat: Beat, snug: bool) -> None:
    breath = beat.sway()
    with figure(canvas, 158) as keeper:
        chair_back(keeper)
        wrist, wave = (122, -146 - 12 * beat.gesture), 30 - 74 * beat.gesture
        form(keeper, capsule((76, -176), 23, wrist, 17), OATMEAL, 5, 0.45)
        _flipper(keeper, wrist, wave, 0.56, 0.86)
        _cuff(keeper, wrist, wave * 0.8, 0.58)
        _gansey(keeper)
        wiggle = 5 * beat.sway(0.2) * snug + 6 * beat.twitch
        rug(keeper)
        _hind_flipper(keeper, (92, -3), 20 + wiggle, 0.5)
        _hind_flipper(keeper, (62, -1), -16 - wiggle * 0.6, 0.6)
        near_arm(keeper)
        with placed(keeper, (-32, -130), 7):
            if snug:
                _bundle(keeper, beat)
            else:
                keeper.scale(-0.82, 0.82)
                teapot(keeper, lid=True)
        sleeve = svg(
            "M-56 -208C-92 -208 -122 -166 -118 -136C-116 -116 -94 -108 -72 -108L-66 -142"
            "Q-76 -144 -80 -147Q-66 -162 -58 -180Z"
        )
        overhang(keeper, sleeve, 4)
        with formed(keeper, sleeve, OATMEAL, 8, 0.62):
            crease(keeper, _STITCH, 2, (-78, -146), (-90, -148), (-100, -142))
            crease(keeper, _STITCH, 1.6, (-78, -149), (-88, -158), (-100, -160))
            layer(keeper, oval(-112, -130, 12, 15), SABLE, 2, 0.8)
        _flipper(keeper, (-70, -124), 20 - 3 * breath, 0.58, 0.86)
        _cuff(keeper, (-70, -124), 12, 0.7)
        with hinged(keeper, (8, -196), beat.nod * 0.8 - 4 * snug):
            keeper.translate(8, -229 - 1.2 * breath)
            _head(keeper, beat, snug)
        # The hearth is behind his chair, and the floor is dim.
        glaze(keeper, glow((-175, -150), 190, 260, FLAME[1], 0.34))
        glaze(keeper, vertical(-110, 0, fade(SHADOW, 0), fade(SHADOW, 0.28)))


def takes(snug: bool) -> Takes:
    draw = partial(_draw, snug=snug)
    return {"idle": take(draw, idling(12, 270)), "talk": take(draw, talking(1.25))}

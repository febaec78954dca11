"""Mr Whelkin the hermit crab, with his monocle, bow tie and salesman's claw."""

from functools import partial

import skia

from tools.art.brush import dot, fill, glow, inside, placed, stroke, wash
from tools.art.colour import fade, tone
from tools.art.lighthouse.cast.acting import Beat, Takes, idling, take, talking
from tools.art.lighthouse.cast.features import Eye, brow, lens
from tools.art.lighthouse.cast.modelling import (
    figure,
    form,
    formed,
    hinged,
    layer,
    overhang,
)
from tools.art.lighthouse.cast.palette import GLINT, INK, ROSE, SHELLFISH
from tools.art.lighthouse.cast.whelkin_homes import bullseye, cottage
from tools.art.lighthouse.palette import BRASS, TEAL
from tools.art.paths import Point, capsule, oval, ribbon, spline, svg, taper


def _leg(canvas: skia.Canvas, hip: Point, knee: Point, toe: Point, light: float) -> None:
    form(canvas, capsule(hip, 3.6, knee, 3.8), SHELLFISH, 1.6, light - 0.08)
    bow = ((knee[0] + toe[0]) / 2 + (toe[0] - hip[0]) * 0.12, (knee[1] + toe[1]) / 2)
    form(canvas, taper([knee, bow, toe], 7.6, 1.2), SHELLFISH, 1.6, light)
    dot(canvas, knee, 3.9, tone(SHELLFISH, light + 0.1))


def _claw(canvas: skia.Canvas, at: Point, angle: float, scale: float, gape: float) -> None:
    with placed(canvas, at, angle, scale):
        with hinged(canvas, (12, 4), 30 * gape):
            form(canvas, svg("M10 2L20 3Q25 4 31 1C29 10 18 13 9 9Z"), SHELLFISH, 1.6, 0.5)
        pincer = svg(
            "M-2 0C-2 -15 26 -19 34 -1Q29 -3 26 -1L24 -3L21 0L19 -2Q15 2 16 9C8 13 -2 9 -2 0Z"
        )
        overhang(canvas, pincer, 2)
        with formed(canvas, pincer, SHELLFISH, 3, 0.62):
            wash(canvas, glow((33, -3), 16, 16, SHELLFISH[4], 1))
            for spot in ((7, -5), (12, -8), (12, -3)):
                dot(canvas, spot, 1.1, SHELLFISH[4])


def _eyes(canvas: skia.Canvas, beat: Beat) -> None:
    near = (24 + 1.2 * beat.sway(0.2), -74 - 2 * beat.brow)
    far = (47 + 1.2 * beat.sway(0.3), -77 - 4 * beat.brow - 2 * beat.twitch)
    for root, (x, y) in (((28, -48), near), ((42, -48), far)):
        form(canvas, taper([root, (root[0], -60), (x, y)], 6, 4.6), SHELLFISH, 1.5, 0.6)
        form(canvas, oval(x, y, 9, 10), SHELLFISH, 1.5, 0.55)
    Eye(near, 7.4, 8.4, SHELLFISH[2], TEAL, 0.6, 0.42).draw(canvas, beat)
    Eye(far, 7.8, 8.8, SHELLFISH[2], TEAL, 0.66).draw(canvas, beat)
    x, y = far
    stroke(canvas, svg(f"M{x + 10} {y + 5}C{x + 17} -56 62 -34 46 -23"), BRASS[3], 0.9)
    lens(canvas, oval(x + 0.8, y, 11, 11.4), 2.2)
    brow(canvas, (near[0], near[1] - 11 - beat.brow), 13, 6, INK, 2.8)
    brow(canvas, (x, y - 15 - beat.brow), 14, 8, INK, 2.8)


def _face(canvas: skia.Canvas, beat: Beat) -> None:
    shell = svg(
        "M10 -34C10 -50 22 -57 36 -57C50 -57 59 -48 59 -36C59 -22 48 -16 34 -16"
        "C20 -16 10 -22 10 -34Z"
    )
    overhang(canvas, shell, 4)
    with formed(canvas, shell, SHELLFISH, 5, 0.62):
        wash(canvas, glow((42, -26), 26, 18, SHELLFISH[4], 0.8))
        for spot in ((19, -45), (23, -50), (17, -39)):
            dot(canvas, spot, 1.2, SHELLFISH[4])
    half, drop = 12 - 6 * beat.pucker, 4 + 13 * beat.gape
    mouth = svg(
        f"M{40 - half} -38Q40 -35 {40 + half} -39"
        f"C{38 + half} {drop - 35} {43 - half} {drop - 34} {40 - half} -38Z"
    )
    fill(canvas, mouth, ROSE[0])
    with inside(canvas, mouth):
        fill(canvas, oval(40, -23, 6, 4.4), ROSE[2])
        fill(canvas, oval(40, -38.5, 14, 5.6), GLINT)
    for side in (-1, 1):
        knots = ((0, -42), (6, -40.4), (13, -40), (17, -44 - 2 * beat.twitch), (14, -47))
        waxed = [(41 + side * x, y - beat.gape) for x, y in knots]
        fill(
            canvas,
            ribbon(spline(waxed), lambda t: min(2 + 26 * t, 5.8 * (1 - t) ** 1.3 + 0.6)),
            INK,
        )
    with placed(canvas, (39, -17), -4):
        layer(canvas, svg("M0 -1L-10 -6Q-13 0 -10 6L0 1L9 6Q12 0 9 -6Z"), TEAL, 1.4, 0.62)
        dot(canvas, (0, 0), 2.8, TEAL[3])
        for polka in ((-8, -2), (-7, 2.4), (7, -2), (7.5, 2.2)):
            dot(canvas, polka, 0.8, fade(GLINT, 0.9))


def _draw(canvas: skia.Canvas, beat: Beat, rehoused: bool) -> None:
    bob, flourish = 0.8 * beat.sway() - beat.gape, beat.gesture
    with figure(canvas, 66) as crab:
        crab.translate(-3, 0)
        _leg(crab, (42, -22), (57, -20), (61, -1), 0.4)
        _leg(crab, (36, -20), (47, -14), (49, -1), 0.36)
        with placed(crab, (-26, -61 + bob * 0.6 + 5 * rehoused), -7 + beat.sway(0.15)):
            (cottage if rehoused else bullseye)(crab, beat)
        _leg(crab, (14, -24), (-14, -20), (-22, -1), 0.42)
        _leg(crab, (16, -22), (-2, -18), (-7, 0), 0.52)
        _leg(crab, (22, -22), (11, -14), (9, 0), 0.6)
        wrist = (68, -33 - 8 * flourish + bob)
        form(crab, capsule((52, -28), 4.5, wrist, 4), SHELLFISH, 1.5, 0.45)
        snap = 0.25 + 0.6 * beat.gape + 0.6 * beat.twitch
        _claw(crab, wrist, -72 + 24 * flourish + 3 * beat.sway(0.2), 1, snap)
        with placed(crab, (0, bob)), hinged(crab, (34, -20), beat.nod):
            _eyes(crab, beat)
            _face(crab, beat)
            _claw(crab, (9, -29), 18 - 14 * flourish, 0.62, 0.2)


def takes(rehoused: bool) -> Takes:
    draw = partial(_draw, rehoused=rehoused)
    return {"idle": take(draw, idling(12, 200)), "talk": take(draw, talking(0.95))}

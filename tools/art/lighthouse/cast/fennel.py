"""Fennel the post fox. Above the legs she is drawn from the hips."""

import skia

from tools.art.brush import fill, inside, line, placed, stroke
from tools.art.colour import fade, tone
from tools.art.lighthouse.cast import vixen_poses as poses
from tools.art.lighthouse.cast.acting import Takes, cycle, idling, take, talking
from tools.art.lighthouse.cast.modelling import (
    button,
    crease,
    figure,
    form,
    formed,
    hinged,
    layer,
    overhang,
)
from tools.art.lighthouse.cast.palette import IVORY, LEATHER, MUSTARD, RUSSET, SERGE
from tools.art.lighthouse.cast.vixen_head import ear, face
from tools.art.lighthouse.cast.vixen_limbs import arm, leg, tail
from tools.art.lighthouse.cast.vixen_poses import Gait, Pose
from tools.art.lighthouse.palette import BRASS, CORAL
from tools.art.paths import Point, box, heading, polar, ribbon, spline, svg

_TROT = Gait(speed=480, frames=12, ms=38, stance=0.35, spring=1)


def _scarf_end(canvas: skia.Canvas, knots: list[Point], light: float) -> None:
    spine = spline(knots, 5)
    cloth = ribbon(spine, lambda t: 10 + 4 * t)
    angle = heading(spine[-2], spine[-1])
    with placed(canvas, spine[-1], angle):
        for y in (-5.4, -1.8, 1.8, 5.4):
            line(canvas, tone(MUSTARD, light), 2.2, (-1, y), (5, y * 1.15))
    layer(canvas, cloth, MUSTARD, 2.4, light)
    with inside(canvas, cloth), placed(canvas, spine[-1], angle):
        for x in (-4, -9):
            line(canvas, tone(CORAL, light - 0.1), 2.2, (x, -9), (x, 9))


def _scarf_tail(canvas: skia.Canvas, pose: Pose) -> None:
    knots: list[Point] = [(-14, -76)]
    for link in range(4):
        ripple = pose.beat.sway(link * 0.2, 2) * (8 + 6 * link) * pose.wind
        hang = 142 - 13 * link + 3 * pose.beat.sway(0.2 + link * 0.1)
        angle = hang + (182 - hang) * pose.wind + ripple - pose.lean * 0.3
        knots.append(polar(knots[-1], angle, 11 + 2 * pose.wind))
    _scarf_end(canvas, knots, 0.52)


def _scarf(canvas: skia.Canvas, pose: Pose) -> None:
    with hinged(canvas, (14, -70), pose.swing * 0.6):
        _scarf_end(canvas, [(13, -74), (17, -64), (17, -54)], 0.62)
    wrap = svg(
        "M-19 -86L22 -86C28 -80 27 -71 20 -68C8 -62 -12 -64 -21 -71C-25 -75 -24 -82 -19 -86Z"
    )
    layer(canvas, wrap, MUSTARD, 3, 0.66)
    crease(canvas, fade(MUSTARD[1], 0.8), 1.6, (-20, -77), (-4, -71), (14, -72), (24, -78))
    crease(canvas, fade(MUSTARD[1], 0.6), 1.3, (2, -66), (12, -68), (19, -72))


def _jacket(canvas: skia.Canvas, pose: Pose) -> None:
    flare = pose.swing * 0.2
    cloth = svg(
        f"M-14 -78C-23 -72 -24 -55 -21 -38C-22 -22 -27 -8 {-29 - flare} 5Q-8 15 9 11L12 6L15 10"
        f"Q23 8 {28 - flare} 4C26 -10 22 -22 22 -35C26 -52 24 -70 15 -78Z"
    )
    overhang(canvas, cloth, 5)
    with formed(canvas, cloth, SERGE, 7, 0.56):
        stroke(canvas, svg("M-32 2Q-8 13 8 9L12 3L16 8Q23 6 30 1"), CORAL[2], 1.8)
        crease(canvas, SERGE[0], 1.6, (13, -68), (13, -36), (12, 6))
        crease(canvas, fade(SERGE[0], 0.5), 1.6, (-20, -30), (-10, -26), (0, -27))
        crease(canvas, fade(SERGE[4], 0.3), 2.4, (21, -28), (22, -14), (25, -2))
        for y in (-46, -32, -18, -5):
            button(canvas, (6, y), 2.5)
            button(canvas, (18.4, y - 1), 2)


def _satchel(canvas: skia.Canvas, pose: Pose) -> None:
    strap = ribbon(spline([(14, -74), (1, -50), (-19, -16)]), lambda _: 5.4)
    layer(canvas, strap, LEATHER, 1.4, 0.68)
    with placed(canvas, (-19, -20), 6 + pose.swing):
        for x, angle, paper in ((-8, -16, IVORY[2]), (3, 7, IVORY[4])):
            with placed(canvas, (x, 3), angle):
                fill(canvas, box(-8, -8, 16, 14, 1), paper)
                fill(canvas, box(-6.4, -6.4, 3.6, 4), CORAL[2])
        layer(canvas, svg("M-18 3L16 3Q19 18 16 29Q0 33 -17 29Q-21 18 -18 3Z"), LEATHER, 3.4, 0.5)
        flap = svg("M-19 2Q0 0 17 2Q19 12 15 18Q0 23 -16 18Q-21 12 -19 2Z")
        layer(canvas, flap, LEATHER, 2, 0.7)
        stroke(
            canvas, svg("M-16 8Q-16 14 -14 16Q0 20 13 16Q15 13 15 8"), fade(LEATHER[4], 0.6), 0.7
        )
        line(canvas, LEATHER[1], 4.4, (0, 14), (0, 26))
        stroke(canvas, box(-3, 17, 6, 5.4, 1), BRASS[3], 1.6)


def _head(canvas: skia.Canvas, pose: Pose) -> None:
    ear(canvas, (17, -24), 15 - pose.ear * 0.7, RUSSET, IVORY, near=False)
    ear(canvas, (-16, -22), -15 - pose.ear, RUSSET, IVORY, near=True)
    with hinged(canvas, (4, -29), -pose.ear * 0.6):
        forelock = (
            "M-6 -28Q-6 -37 -1 -41Q0 -36 3 -35Q6 -41 14 -42Q11 -38 12 -34Q16 -36 20 -34L14 -26Z"
        )
        form(canvas, svg(forelock), RUSSET, 1, 0.75)
    face(canvas, pose.beat, RUSSET, IVORY)


def _draw(canvas: skia.Canvas, pose: Pose) -> None:
    x, y = pose.hips
    with figure(canvas, 38) as fox:
        with placed(fox, pose.hips, pose.lean):
            with placed(fox, (-18, 2), pose.tail):
                tail(fox, pose.flick, RUSSET, IVORY)
            _scarf_tail(fox, pose)
            arm(fox, (14, -63), pose.far_hand, SERGE, CORAL, 0.46)
        leg(fox, (x + 8, y), pose.far_foot, RUSSET, MUSTARD, 0.42, 21)
        leg(fox, (x - 9, y), pose.near_foot, RUSSET, MUSTARD, 0.6, 21)
        with placed(fox, pose.hips, pose.lean):
            _jacket(fox, pose)
            _satchel(fox, pose)
            arm(fox, (-13, -62), pose.near_hand, SERGE, CORAL, 0.66)
            _scarf(fox, pose)
            with hinged(fox, (3, -82), pose.beat.nod), placed(fox, (4, -108)):
                _head(fox, pose)


def takes() -> Takes:
    trot = cycle(_TROT.frames, _TROT.ms)
    return {
        "idle": take(_draw, ((poses.at_ease(beat), ms) for beat, ms in idling(20, 150))),
        "walk": take(_draw, ((_TROT.stride(beat), ms) for beat, ms in trot)),
        "talk": take(_draw, ((poses.chatting(beat), ms) for beat, ms in talking())),
        "reach": take(_draw, poses.reach()),
        "stoop": take(_draw, poses.stoop()),
        "cheer": take(_draw, poses.cheer()),
    }

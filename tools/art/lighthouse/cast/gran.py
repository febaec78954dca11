"""Fennel's gran, drawn on Fennel's bones and made smaller."""

import skia

from tools.art.brush import dot, fill, inside, placed, stroke
from tools.art.colour import fade, tone
from tools.art.lighthouse.cast import vixen_poses as poses
from tools.art.lighthouse.cast.acting import Takes, cycle, idling, take, talking
from tools.art.lighthouse.cast.coats import fleecy
from tools.art.lighthouse.cast.features import lens
from tools.art.lighthouse.cast.modelling import (
    button,
    crease,
    figure,
    formed,
    hinged,
    layer,
    overhang,
)
from tools.art.lighthouse.cast.palette import FADED_RUSSET, IVORY, LEATHER, MUSTARD, PLUM, SILVER
from tools.art.lighthouse.cast.vixen_head import ear, face
from tools.art.lighthouse.cast.vixen_limbs import Hand, arm, leg, tail
from tools.art.lighthouse.cast.vixen_poses import Gait, Pose
from tools.art.lighthouse.palette import BRASS, CORAL, TEAL
from tools.art.paths import Point, box, leaf, oval, svg

_SCALE = 0.945
_STOOP = 5  # degrees
_BELOW_HEM = box(-80, -41, 160, 49)
_BUSTLE = Gait(speed=200 / _SCALE, frames=10, ms=55, stance=0.5, spring=0.4)


def _coat(canvas: skia.Canvas, pose: Pose) -> None:
    x = -pose.swing * 0.25
    cloth = svg(
        f"M-16 -76C-32 -68 -30 -46 -28 -32C-34 -8 -36 20 {x - 34} 46Q4 56 {x + 46} 42"
        "C38 12 32 -12 28 -32C31 -50 26 -68 15 -76Z"
    )
    overhang(canvas, cloth, 5)
    with formed(canvas, cloth, PLUM, 9, 0.54):
        crease(canvas, PLUM[0], 1.6, (16, -62), (19, -16), (x + 25, 52))
        for fold in (-18, 2):
            crease(canvas, fade(PLUM[0], 0.35), 3, (fold, -8), (fold - 2, 24), (fold + x, 56))
        for index in range(4):
            button(canvas, (11.5 + index * 1.4, -44 + index * 17), 2.8, IVORY)
    layer(canvas, fleecy(oval(0, -70, 25, 9), 8, 1), SILVER, 2.5, 0.6)


def _carpet_bag(canvas: skia.Canvas, at: Point, swing: float) -> None:
    bag = svg("M-20 14L20 14C30 24 31 40 27 48Q0 53 -27 48C-31 40 -30 24 -20 14Z")
    with placed(canvas, at, swing):
        stroke(canvas, svg("M-10 16C-12 -4 12 -4 10 16"), LEATHER[2], 3)
        overhang(canvas, bag, 4)
        with formed(canvas, bag, MUSTARD, 5, 0.42):
            for x, y in ((-17, 27), (3, 26), (22, 29), (-8, 41), (13, 42), (-27, 43)):
                for angle in (30, 200):
                    fill(canvas, leaf((x, y), angle, 10, 4), TEAL[2])
                fill(canvas, fleecy(oval(x, y, 3.6, 3.6), 4.4), CORAL[2])
                dot(canvas, (x, y), 1.4, CORAL[4])
        stroke(canvas, svg("M-21 15L21 15"), LEATHER[1], 4)
        stroke(canvas, svg("M-19 14L19 14"), BRASS[3], 1.4)
        button(canvas, (0, 17), 3)


def _head(canvas: skia.Canvas, pose: Pose) -> None:
    ear(canvas, (16, -22), 20 - pose.ear * 0.7, FADED_RUSSET, SILVER, near=False)
    face(canvas, pose.beat, FADED_RUSSET, SILVER, elderly=True)
    layer(canvas, fleecy(oval(9, -30, 17, 4), 8, 2), SILVER, 1.5, 0.75)
    scarf = svg(
        "M30 -25C20 -44 -24 -46 -40 -20C-48 -6 -50 4 -58 14Q-50 18 -44 18C-34 32 -12 36 4 35L4 29"
        "C-26 26 -30 -6 -16 -22C-6 -34 16 -36 30 -25Z"
    )
    overhang(canvas, scarf, 2.5)
    with formed(canvas, scarf, TEAL, 4, 0.7):
        for row in range(9):
            for column in range(9):
                dot(canvas, (column * 10 + row % 2 * 5 - 56, row * 9 - 42), 1.5, IVORY[3])
        crease(canvas, fade(TEAL[1], 0.6), 1.8, (-36, -6), (-32, 16), (-12, 31))
    for angle in (62, 128):
        layer(canvas, leaf((5, 33), angle + pose.swing, 19, 8), TEAL, 1.5, 0.7)
    layer(canvas, oval(5, 33, 4.6, 4), TEAL, 1.5, 0.76)
    ear(canvas, (-21, -32), -24 - pose.ear, FADED_RUSSET, SILVER, near=True, size=0.8)
    slit = svg("M-36 -24Q-19 -23 -6 -37Q-2 -30 -12 -24Q-26 -15 -35 -19Z")
    fill(canvas, slit, tone(TEAL, 0.76))
    stroke(canvas, svg("M-10 -6L-22 -10M14 -5Q17 -8 19 -5"), BRASS[1], 1.2)
    lens(canvas, oval(2, -4, 12.5, 12.5), 1.6)
    lens(canvas, oval(27, -6, 8, 11), 1.6)


def _draw(canvas: skia.Canvas, pose: Pose) -> None:
    x, y = pose.hips[0] - 3, pose.hips[1] + 3
    grip = Hand(-9 + (pose.near_hand.x + 12) * 0.25, -18)
    with figure(canvas, 40) as fox:
        fox.scale(_SCALE, _SCALE)
        with placed(fox, (x, y), pose.lean + _STOOP):
            with placed(fox, (-22, 16), pose.tail - 12, 0.82):
                tail(fox, pose.flick, FADED_RUSSET, SILVER)
            arm(fox, (16, -60), pose.far_hand._replace(x=pose.far_hand.x + 3), PLUM, SILVER, 0.46)
        with inside(fox, _BELOW_HEM):  # or a bent knee would poke through the coat
            leg(fox, (x + 2, y), pose.far_foot, FADED_RUSSET, LEATHER, 0.3, 12)
            leg(fox, (x - 9, y), pose.near_foot, FADED_RUSSET, LEATHER, 0.45, 12)
        with placed(fox, (x, y), pose.lean + _STOOP):
            _coat(fox, pose)
            _carpet_bag(fox, (grip.x + 2, grip.y + 4), pose.swing * 0.6 - 7)
            arm(fox, (-15, -58), grip, PLUM, SILVER, 0.64)
            with hinged(fox, (3, -78), pose.beat.nod - _STOOP), placed(fox, (7, -103)):
                _head(fox, pose)


def takes() -> Takes:
    steps = cycle(_BUSTLE.frames, _BUSTLE.ms)
    return {
        "idle": take(_draw, ((poses.at_ease(beat), ms) for beat, ms in idling(12, 240))),
        "walk": take(_draw, ((_BUSTLE.stride(beat), ms) for beat, ms in steps)),
        "talk": take(_draw, ((poses.chatting(beat), ms) for beat, ms in talking(1.1))),
    }

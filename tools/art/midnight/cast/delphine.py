"""Delphine Roux's sprite."""

from dataclasses import replace

import numpy as np

from tools.art.midnight.cast import palette as p
from tools.art.midnight.cast.figure import Figure, Tags
from tools.art.midnight.cast.rig import LEFT, RIGHT, Build, Pose, Rig
from tools.art.midnight.cast.solids import Solid, limb, trunk

_HEAD = """
    .....hHHhH...
    ...thHhhHHhh.
    ..wWhhhhhhHh.
    .wWYWhh4556h.
    .gwWwh45555..
    ..ghh3ke5ke..
    ..thh344565..
    ..hhh345534..
    ...hY334mm...
    ....y.34oo...
    .....233.....
    .....234.....
"""
_COLOURS = (
    p.complexion(p.BROWN)
    | p.key(h=p.BLACK + 2, H=p.BLACK + 4, t=p.BLACK + p.RIM, w=p.LINEN + 4, W=p.LINEN + 6)
    | p.key(yY=p.BRASS + 4, g=p.EMERALD + 3, k=p.BROWN + 2, e=p.BLACK, m=p.SCARLET + 4)
)


def _sequinned(solid: Solid, phase: int) -> Solid:
    """Sequins keep their places, and take turns to catch the light."""
    turns = np.random.default_rng(7).integers(0, 36, (80, 40))
    column = ((solid.angle + np.pi) * 4.2).astype(int)
    turn, cloth = turns[solid.y.round().astype(int), column], solid.ramp == p.EMERALD
    return solid.tone(3, cloth & (turn == phase % 6)).tone(1, cloth & (turn < 6))


def _body(rig: Rig) -> list[Solid]:
    rings = [(62, 0, 1.4, 1.5), (60, -0.2, 1.8, 2.4), (58.2, -0.2, 2.4, 5.2), (55.5, 0.3, 3.1, 5)]
    top = trunk([*rings, (52.5, 1, 3.9, 5), (49, 0.3, 2.9, 4), (45.5, 0, 2.6, 3.4)], p.EMERALD)
    neckline = 53.6 + 1.2 * np.sin(abs(top.z) * 0.7) - 3 * (top.x < -1)
    top.paint((top.y > neckline) & (abs(abs(top.z) - 3.6) > 0.7), p.BROWN)
    top.paint((abs(top.y - 59.6 + top.x.clip(0) * 0.8) < 0.4) & (abs(top.z) < 2), p.BRASS)
    sway = rig.pose.forward
    rings = [(46, sway, 2.6, 3.4), (39, sway - 0.8, 4.4, 6.2), (30, sway / 2, 3.8, 5.4)]
    rings += [(19, 0.8, 2.9, 3.8), (10, 0, 4, 5), (1, -1.6, 7.6, 8)]
    gown = trunk(rings, p.EMERALD, 0.07)
    gown.tone(-1, (abs(gown.angle - 0.3) > 0.5) & (gown.y < 44))
    solids = [rig.worn(_sequinned(top, rig.pose.phase)), _sequinned(gown, rig.pose.phase)]
    for side in (RIGHT, LEFT):
        arm = limb(rig.arm(side), [1.8, 1.6, 1.35, 1.4, 1], p.BROWN)
        solids += [arm.paint(arm.along > 0.42, p.EMERALD), rig.hand(side, p.EMERALD, 1.1)]
    return solids


FIGURE = Figure((48, 78), Build(39, 56.6, 61, 5.2, 2.4, 10), _body, {"down_right": _HEAD}, _COLOURS)
REST = Pose((0.5, 44.5, 6.4), (2.5, 37.5, -7), lean=-2, elbows=(2.4, 0.1))


def _sparkling(*poses: Pose) -> list[tuple[Pose, int]]:
    return [(replace(pose, phase=n), 220) for n, pose in enumerate(poses)]


def tags() -> Tags:
    view, swayed = "down_right", replace(REST, forward=0.6, breath=0.6)
    idle = _sparkling(*[REST] * 4, replace(REST, blink=True), REST, *[swayed] * 6)
    wrists = (6, 43, -7), (8, 50, -8), (8, 53, -9), (8, 53, -9), (9, 51, -9), (7, 46, -8)
    talk = _sparkling(*(replace(REST, left=wrist) for wrist in wrists))
    to_hair = (4, 50, 7), (3, 59, 7), (1, 63, 6), (1, 64, 6), (1, 63, 6), (1, 64, 6), (3, 59, 7)
    fidget = _sparkling(*(replace(REST, right=wrist, blink=wrist[1] > 60) for wrist in to_hair))
    return {
        "idle": FIGURE.frames(view, idle),
        **FIGURE.speech("{}", view, talk),
        "fidget": FIGURE.frames(view, fidget),
    }

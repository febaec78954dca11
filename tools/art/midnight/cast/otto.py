"""Otto Brandt's sprite. Each side is drawn, since a flip would move his garter to the wrong arm."""

from dataclasses import replace
from functools import partial

import numpy as np

from tools.art.midnight.cast import palette as p
from tools.art.midnight.cast.figure import Figure, Tags
from tools.art.midnight.cast.rig import LEFT, RIGHT, Build, Foot, Pose, Rig
from tools.art.midnight.cast.solids import Solid, limb, trunk, vector

_HEAD = """
    .....4555....
    ....345665...
    ...73456654..
    ...73445554..
    ...234kk4kk..
    ..3423de4de..
    ..3323445545.
    ...22344433..
    ...2234kkkk..
    ...22334mm4..
    ...22233oo4..
    ....222333...
"""
_COLOURS = p.complexion(p.PALE) | p.key(k=p.GINGER + 1, d=p.PALE + 3, e=p.BLACK, m=p.PALE + 3)


def _sleeve(rig: Rig, side: int, has_garter: bool) -> list[Solid]:
    if has_garter:
        sleeve = limb(rig.arm(side), [3, 3.2, 2.2, 2.5, 2.2, 2, 1.6], p.LINEN).tone(1)
        sleeve.paint(abs(sleeve.along - 0.3) < 0.04, p.SCARLET)
        return [sleeve, rig.hand(side, p.PALE, 1.7)]
    shoulder, elbow, wrist = rig.arm(side)
    joints = [shoulder, elbow + vector(0, -1, 0), wrist + vector(0.6, -2, 0)]
    sleeve = limb(joints, [3, 2.8, 2.8, 3, 3.5, 3.7, 2.8], p.LINEN).tone(1)
    sleeve.tone(-2, (sleeve.along > 0.45) & (np.sin(sleeve.along * 42 + sleeve.angle) > 0.7))
    return [sleeve, rig.hand(side, p.PALE, 1.6)]


def _body(rig: Rig, garter: int) -> list[Solid]:
    rings = [(67, 0, 3, 3.4), (64, -0.4, 4.4, 7.6), (58, 0.6, 6, 8.6), (48, 1.4, 6.8, 8.2)]
    top = trunk([*rings, (40, 1, 6.2, 7.8)], p.BLACK)
    front, side = top.x > 0, abs(top.z)
    top.paint((front & (side < (top.y - 53) * 0.36)) | (top.y > 65.4), p.LINEN, 1)
    top.paint(front & (side < 2.4) & (abs(top.y - 64) < 0.5 + side * 0.35), p.BLACK, -2)
    top.paint(front & (side < 0.6) & (top.y < 53) & (top.y % 3 < 1), p.BRASS)
    chain = (abs(top.y - 44 - (top.z - 3) ** 2 * 0.25) < 0.5) & (abs(top.z - 3) < 3)
    top.paint(front & chain, p.BRASS)
    apron = rig.skirt([(41, 1, 6, 7.6), (32, 0.8, 5.8, 7.8), (17, 0.6, 5.4, 7.6)], p.LINEN, 0.06)
    apron.tone(-1, np.sin(apron.angle * 8) > 1.3 - apron.along).tone(-1, apron.along < 0.06)
    apron.tone(-1).paint(abs(apron.angle) > 1.9, 0)
    solids = [rig.worn(top), apron]
    for limbs in (RIGHT, LEFT):
        leg = limb(rig.leg(limbs), [3.8, 3.4, 2.8, 2.6, 2.2], p.FELT).tone(-1)
        solids += [
            *_sleeve(rig, limbs, limbs == garter),
            leg,
            rig.shoe(limbs, p.BLACK, 1.8).tone(1),
        ]
    if rig.pose.holds:
        base = rig.arm(LEFT)[2] + vector(3.4, 1.6, 2)
        glass = limb([base, base + vector(0, 3.4, 0)], [1.4, 1.8], p.GLASS).tone(-1)
        glass.tone(3, abs(glass.angle + 1) < 0.4)
        rag = rig.arm(RIGHT)[2] + vector(3, 0, -1.5)
        cloth = limb([rag, rag + vector(0.4, -6, 0)], [1.2, 1.7, 1], p.TRENCH).tone(1)
        solids += [glass, cloth]
    return solids


_BUILD = Build(38, 61, 66, 8.4, 3.8, 10.6)
REST = Pose((10, 49, 3), (10, 47, -5), (Foot(-1), Foot(1)), elbows=(1.1, 1.1), holds="glass")


def _side(name: str, garter: int) -> Tags:
    figure = Figure(
        (56, 84), _BUILD, partial(_body, garter=garter), {"near_front": _HEAD}, _COLOURS
    )
    view = "near_front"
    rubs = [(10, 50, 2), (11, 51, 1), (11, 50, 0.5), (10, 49, 1.5)] * 3
    idle = [(replace(REST, right=wrist, blink=n == 6), 170) for n, wrist in enumerate(rubs)]
    gestures = ((10, 51, 7), 240), ((10, 53, 11), 700), ((10, 52, 9), 400), (REST.right, 800)
    talk = [(replace(REST, right=wrist), ms) for wrist, ms in gestures]
    raised = replace(REST, left=(11, 62, -10), elbows=(1.1, 0))
    half = replace(REST, left=(12, 54, -8), elbows=(1.1, 0.4)), 150
    fidget = [half, (raised, 700), (replace(raised, blink=True), 140), (raised, 600), half]
    return {
        f"idle_{name}": figure.frames(view, [*idle, (REST, 900)]),
        **figure.speech(f"{{}}_{name}", view, talk),
        f"fidget_{name}": figure.frames(view, fidget),
    }


def tags() -> Tags:
    mirrored = {
        tag: [(pixels[:, ::-1], ms) for pixels, ms in frames]
        for tag, frames in _side("left", LEFT).items()
    }
    return _side("right", RIGHT) | mirrored

"""Sergeant Doyle's sprite."""

from dataclasses import replace

import numpy as np

from tools.art.midnight.cast import palette as p
from tools.art.midnight.cast.figure import Figure, Tags
from tools.art.midnight.cast.rig import LEFT, RIGHT, Build, Foot, Pose, Rig, walk
from tools.art.midnight.cast.solids import Ring, Solid, limb, trunk

STRIDE = 48

_HEADS = {
    "down_right": """
        .....bccddd....
        ..tbbbccccddc..
        ..tabbbbbcYcb..
        ...awkwkwkyw...
        ...gkkkkkkKKKk.
        ...gg22gg2gg...
        ...23g3e34e4...
        ...23344456R...
        ...2334GGGRRG..
        ...233GggggGg..
        ....2334mm44...
        ....2233oo4....
        .....22233.....
    """,
    "right": """
        .......bccdd...
        ..tbbbbccccdd..
        ..tabbbbbbcY...
        ...awkwkwkwy...
        ...ggkkkkkKKKk.
        ...ggg2232gg...
        ...gg23g34e4...
        ...22333445RR..
        ...223344GGGR..
        ...22334GgggG..
        ....223344m....
        ....222334o....
        .....22233.....
    """,
}
_COLOURS = (
    p.complexion(p.RUDDY)
    | p.key(abcd=p.NAVY + 2, t=p.NAVY + p.RIM, k=p.BLACK + 1, K=p.OILSKIN + 5, w=p.LINEN + 4)
    | p.key(yY=p.BRASS + 4, g=p.GINGER + 2, G=p.GINGER + 4, R=p.SCARLET + 5)
    | p.key(e=p.BLACK, m=p.RUDDY + 2)
)


def _body(rig: Rig) -> list[Solid]:
    rings: list[Ring] = [(61, 0, 3, 3.4), (57, 0, 4.6, 7), (50, 1.4, 6.4, 7.6), (42, 2, 7.6, 8.4)]
    tunic = trunk([*rings, (35, 1.2, 6.8, 8), (29, 0.8, 6.6, 8)], p.NAVY)
    middle = (tunic.x > 0) & (abs(tunic.z) < 0.8)
    tunic.paint(middle & (tunic.y % 4 < 1.2), p.BRASS, 1)
    tunic.paint(abs(tunic.y - 40) < 1.3, p.BLACK)
    tunic.paint((abs(tunic.y - 40) < 1.3) & (abs(tunic.angle) < 0.2), p.BRASS, 1)
    rings = [(62, -0.5, 3.6, 4.2), (59.5, -0.5, 4.4, 5.4), (56.5, -0.2, 6.2, 9.8)]
    rings += [(48, 0.4, 8.6, 11.6), (37, 0.2 - rig.pose.wind, 10.4, 12.6)]
    cape = trunk(rings, p.OILSKIN, 0.08, 1 + 0.4 * rig.pose.wind)
    cape.tone(-1, cape.y < 54)
    gap = (59 - cape.y).clip(0) ** 0.6 * 0.1
    cape.tone(1, abs(cape.angle) < gap + 0.14).paint(abs(cape.angle) < gap, 0)
    cape.tone(2, (np.sin(cape.angle * 8 + 1) > 0.8) & (cape.y > 43) & (cape.y < 58))
    cape.paint((abs(cape.y - 59) < 0.6) & (abs(cape.angle) < 0.5), p.BRASS, 1)
    solids = [rig.worn(tunic), rig.worn(cape)]
    for side in (RIGHT, LEFT):
        solids += [
            limb(rig.arm(side), [2, 2.2, 2.3, 2], p.NAVY),
            rig.hand(side, p.RUDDY, 1.7),
            limb(rig.leg(side), [3.8, 3.4, 2.8, 2.6, 2.2], p.NAVY).tone(-1),
            rig.shoe(side, p.BLACK, 1.9).tone(1),
        ]
    for n, (x, z) in enumerate(((-7, 9), (2, 13), (-10, 2), (5, -11))):
        fall = (rig.pose.phase + n * 3) % 8
        y = 36 - fall**2 * 0.62
        drip = limb([(x, y, z), (x, y - 0.3 - fall * 0.2, z)], [0.5, 0.6], p.OILSKIN).tone(2)
        solids.append(drip)
    return solids


FIGURE = Figure((56, 80), Build(34, 55, 60, 7, 3.8, 9.6), _body, _HEADS, _COLOURS)
REST = Pose((8, 42, 5), (8, 42, -5), (Foot(-1), Foot(1)), lean=-2)


def _dripping(*poses: Pose) -> list[tuple[Pose, int]]:
    """Each pose lasts for half of a drip's fall."""
    return [(replace(poses[n // 4], phase=n), 110) for n in range(4 * len(poses))]


def tags() -> Tags:
    view, full = "down_right", replace(REST, breath=0.7)
    idle = _dripping(REST, REST, REST, full, full, full)
    idle[5] = replace(idle[5][0], blink=True), 110
    talk = _dripping(
        *(replace(REST, right=(x, y, 5)) for x, y in ((11, 45), (13, 49), (13, 47), (10, 43)))
    )
    wrists = (10, 48, 6), (8, 58, 3.5), (8, 59, 4.5), (8, 58, 3.5), (8, 59, 4.5), (10, 48, 6)
    fidget = _dripping(*(replace(REST, right=wrist, blink=wrist[1] > 58) for wrist in wrists))
    steps = walk(replace(REST, right=(2, 36.5, 9.5), left=(2, 36.5, -9.5)), STRIDE, 5)
    return {
        "idle": FIGURE.frames(view, idle),
        **FIGURE.speech("{}", view, talk),
        "fidget": FIGURE.frames(view, fidget),
        "walk": FIGURE.frames("right", [(pose, 110) for pose in steps]),
    }

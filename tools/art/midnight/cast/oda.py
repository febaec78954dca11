"""Mrs Oda's sprite."""

from dataclasses import replace

from tools.art.midnight.cast import palette as p
from tools.art.midnight.cast.figure import Figure, Tags, breathing
from tools.art.midnight.cast.rig import LEFT, RIGHT, Build, Foot, Pose, Rig
from tools.art.midnight.cast.solids import Solid, limb, trunk

_HEAD = """
    .....bccd....
    ...tbwcccdd..
    ..tbbbcgGGwd.
    ..tawbgG455G.
    ..abbb3yy5yy.
    ..abwbyLeyLe.
    ..aabb3yy4yy.
    ...abb344534.
    ..b.abb3mm4..
    .ba..abboo...
    ......abcdc..
"""
_COLOURS = (
    p.complexion(p.SALLOW)
    | p.key(abcd=p.PLUM + 2, t=p.PLUM + p.RIM, w=p.PLUM + 6, gG=p.LINEN + 3)
    | p.key(y=p.SALLOW + 3, L=p.GLASS + 5, e=p.BLACK, m=p.RUDDY + 2)
)


def _body(rig: Rig) -> list[Solid]:
    rings = [(47, 0, 2.4, 2.8), (44.5, -1, 4.4, 5.6), (39, -0.4, 5.4, 6.4), (31, 0, 5.4, 6.6)]
    wool = trunk([*rings, (22, 1.2, 5.6, 7.2)], p.MUSTARD)
    angle = abs(wool.angle)
    wool.tone(-1, (wool.y < 24.5) | ((abs(wool.y - 29) < 0.5) & (abs(angle - 1.2) < 0.3)))
    wool.paint(angle < 0.72, p.MOSS).paint(angle < 0.3, p.SCARLET, -1)
    wool.tone(-2, abs(angle - 0.74) < 0.07)
    wool.paint((angle < 0.1) & (wool.y % 4 < 1), p.LINEN, 1)
    skirt = rig.skirt([(26, 0, 4.6, 6), (17, 0, 5.2, 6.6), (8, 0, 5.6, 7)], p.FELT, 0.1)
    solids = [rig.worn(wool), skirt]
    for side in (RIGHT, LEFT):
        sleeve = limb(rig.arm(side), [2.3, 2.4, 2.2, 1.7], p.MUSTARD)
        sleeve.paint(sleeve.along > 0.78, p.MOSS).paint(sleeve.along > 0.89, p.SCARLET, -1)
        leg = limb(rig.leg(side), [2, 2, 1.7, 1.4], p.TRENCH).tone(-1)
        solids += [sleeve, rig.hand(side, p.SALLOW, 1.2), leg, rig.shoe(side, p.GINGER).tone(-1)]
    if rig.pose.holds:
        sheet = trunk([(42, 9.5, 0.5, 5), (33, 8, 0.5, 5)], p.LINEN).tone(1)
        sheet.tone(-2, (sheet.y % 2 < 1) & (abs(abs(sheet.z) - 2.3) < 1.7) & (sheet.y < 41))
        solids.append(rig.worn(sheet))
    return solids


FIGURE = Figure((44, 62), Build(26, 42, 45, 5.2, 2.6, 7.6), _body, {"down_right": _HEAD}, _COLOURS)
REST = Pose((6, 32, 3.4), (6, 32, -3.4), (Foot(0), Foot(1)), lean=8, elbows=(0.9, 0.3))


def tags() -> Tags:
    view = "down_right"
    wags = ((8, 36, -5), 200), ((8, 41, -6), 260), ((9, 39, -6), 220), ((8, 41, -6), 260)
    talk = [*((replace(REST, left=wrist), ms) for wrist, ms in wags), (REST, 800)]
    lift = replace(REST, right=(7, 34, 5), left=(7, 34, -5)), 160
    reads = replace(REST, right=(6, 35, 6), left=(6, 35, -6), holds="newspaper")
    peers = replace(reads, nod=(1, 1))
    fidget = [
        lift,
        (reads, 800),
        (peers, 1100),
        (replace(peers, blink=True), 140),
        (reads, 700),
        lift,
    ]
    return {
        "idle": FIGURE.frames(view, breathing(REST)),
        **FIGURE.speech("{}", view, talk),
        "fidget": FIGURE.frames(view, fidget),
    }

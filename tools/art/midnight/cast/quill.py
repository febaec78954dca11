"""Detective Ada Quill's sprite."""

from dataclasses import replace

import numpy as np

from tools.art.midnight.cast import palette as p
from tools.art.midnight.cast.figure import YAWS, Figure, Tags, breathing
from tools.art.midnight.cast.quill_heads import COLOURS, HEADS
from tools.art.midnight.cast.rig import LEFT, RIGHT, Build, Foot, Pose, Rig, walk
from tools.art.midnight.cast.solids import Solid, limb, trunk, unit, vector

STRIDE = 56


def _coat(rig: Rig) -> list[Solid]:
    rings = [(61, 0, 2, 2.4), (59.4, -0.2, 3, 6), (57, 0, 3.7, 6.4), (53, 0.6, 4.3, 5.7)]
    top = trunk([*rings, (48, 0.2, 3.4, 4.6), (45, 0, 3.1, 4.2)], p.TRENCH)
    front, side, y = top.x > 0, abs(top.z), top.y
    opening = (y - 51) * 0.3
    top.tone(1, front & (side < opening + 2.4) & (y > 51))
    top.tone(-2, front & (abs(side - opening - 2.7) < 0.5) & (y > 50))
    top.paint(front & (side < opening), p.SCARLET, -1)
    top.tone(-1, ~front & (abs(y - 52.5) < 0.5))  # the yoke
    belt = trunk([(46.6, 0, 3.5, 4.6), (44.4, 0, 3.5, 4.6)], p.TRENCH).tone(-2)
    belt.paint(abs(belt.angle) < 0.3, p.BRASS, 1)
    rings = [(45, 0, 3.1, 4.2), (40, -0.3, 4.4, 5.9), (30, -0.3, 5, 6.6), (19, -0.5, 5.8, 7.4)]
    skirt = rig.skirt(rings, p.TRENCH, 0.04)
    skirt.tone(-2, (abs(skirt.z + 1) < 0.5) & (abs(skirt.angle) < 1))
    skirt.tone(-2, (abs(skirt.z) < 0.5) & (abs(skirt.angle) > 2) & (skirt.along > 0.55))
    skirt.tone(
        -2, (abs(abs(skirt.angle) - 0.6 - skirt.along) < 0.12) & (abs(skirt.along - 0.3) < 0.1)
    )
    skirt.tone(
        -1, (np.sin(skirt.angle * 5 + 3.6) > 1.35 - skirt.along * 0.9) | (skirt.along < 0.06)
    )
    skirt.tone(-1, skirt.along > 0.94)  # wet with the rain
    collar = trunk([(63, -1, 3.2, 4.1), (59.5, -0.5, 2.9, 3.4)], p.TRENCH).tone(1)
    collar.paint(abs(collar.angle) < 1.5, 0)
    return [*map(rig.worn, (top, belt, collar)), skirt]


def _scarf(rig: Rig) -> list[Solid]:
    wind, flap = rig.pose.wind, np.sin(rig.pose.phase * np.pi / 2)
    wrap = trunk([(62, 0.5, 2.3, 2.4), (60.5, 0.7, 3, 3), (59, 1, 2.5, 2.4)], p.SCARLET)
    end = (-5.4 - wind * 2, 51 + wind * 2 + flap * wind * 0.5, 1.5)
    tail = limb([(-2.5, 60.5, 1.5), (-4.6 - wind * 0.6, 57.5, 1.5), end], [1, 1.3, 1.2], p.SCARLET)
    knot = limb([(3.4, 59, 0.5), (4.8, 54, 0.8)], [1.2, 1], p.SCARLET)
    return [*map(rig.worn, (wrap, tail.tone(1), knot))]


def _held(rig: Rig) -> list[Solid]:
    _, elbow, wrist = rig.arm(RIGHT)
    grip = wrist + unit(wrist - elbow) * 2.2
    match rig.pose.holds:
        case "torch":
            way = vector(1, -0.1, 0)
            torch = limb([grip - way, grip + way * 6], [1.1, 1.1, 1.2, 2.1], p.FELT)
            return [torch.paint(torch.along > 0.8, p.BRASS, 5)]
        case "umbrella":
            way = unit(vector(0.3, 1, 0))
            tip = grip + way * 23
            cloth = limb([grip - way * 4, grip + way * 17], [0.6, 1.2, 1.9, 0.9], p.FELT)
            hook = [tip + vector(x, y, 0) for x, y in ((0, 0), (1.6, 2), (3.8, 1.4), (4, -1.4))]
            return [cloth, limb([grip + way * 16, *hook], [0.75, 0.75], p.GINGER).tone(1)]
        case "notebook":
            book = rig.arm(LEFT)[2] + vector(2, 1.5, 2)
            pad = limb([book, book + vector(3.5, 3, 0)], [1.6, 1.6], p.LINEN).tone(2)
            pencil = limb(
                [grip + vector(2, -1, 1.4), grip + vector(-1, 4, 1.4)], [0.6, 0.6], p.BRASS
            )
            return [pad, pencil]
    return []


def _bones(rig: Rig) -> list[Solid]:
    bones = [rig.worn(limb([(0, 62, 0), (0, 38, 0)], [0.7, 0.7], p.GLASS))]
    for y, half in ((57, 3.2), (54, 3.8), (51, 3.4), (48, 2.2), (40, 3), (39, 2)):
        bones.append(rig.worn(limb([(-half, y, 0), (half, y, 0)], [0.6, 0.6], p.GLASS)))
    for side in (RIGHT, LEFT):
        bones += [
            limb(part, [1, 0.6, 1.2, 0.6, 0.9], p.GLASS) for part in (rig.arm(side), rig.leg(side))
        ]
        bones += [rig.hand(side, p.GLASS, 1.1), rig.shoe(side, p.GLASS, 0.9)]
    return [bone.tone(6) for bone in bones]


def _body(rig: Rig) -> list[Solid]:
    solids = [*_coat(rig), *_scarf(rig), *_held(rig)]
    for side in (RIGHT, LEFT):
        sleeve = limb(rig.arm(side), [2.2, 2.1, 2, 1.8, 1.6], p.TRENCH).tone(side == RIGHT)
        sleeve.tone(-2, abs(sleeve.along - 0.86) < 0.02)
        leg = limb(rig.leg(side), [2.8, 2.6, 2.1, 2, 1.3], p.FELT).tone(-(side == LEFT))
        leg.paint(leg.along < 0.55, p.TRENCH if rig.pose.drop > 8 else 0)
        solids += [sleeve, rig.hand(side, p.PALE), leg, rig.shoe(side, p.GINGER).tone(-1)]
    return solids


FIGURE = Figure((72, 106), Build(38.5, 57, 62, 5.8, 2.6, 10.4), _body, HEADS, COLOURS)
REST = Pose((1.5, 37.4, 7.4), (0.5, 37.4, -7.4), (Foot(-3), Foot(2)))
_TORCH = replace(REST, right=(9, 46, 5.5), holds="torch")


def _there_and_back(*poses: tuple[Pose, int]) -> list[tuple[Pose, int]]:
    return [*poses, *poses[-2::-1]]


def _shock() -> list[tuple[p.Pixels, int]]:
    skeleton = replace(FIGURE, body=_bones)
    feet = Foot(-7, 3, -40), Foot(8, 4, 25)
    jolt = Pose((-13, 68, 7), (15, 67, -7), feet, drop=-3, lean=-7, wind=3, head="hatless")
    twitch = replace(jolt, right=(-17, 59, 7), left=(13, 72, -7), lean=4, drop=-4, phase=1)
    frames = []
    for n, pose in enumerate((jolt, jolt, twitch, twitch, jolt, twitch)):
        pixels = FIGURE.draw(pose, "right")
        if n % 2 and n < 5:  # only two flashes, which is safe for photosensitive players
            halo = p.outlined(np.where(pixels > 0, p.GLASS + 1, 0))
            bones = skeleton.draw(replace(pose, head="skull"), "right")
            pixels = np.where(bones % p.SPAN > 0, p.GLASS + 6, (halo > 0) * (p.GLASS + 4))
            pixels[(halo == p.GLASS + 1) & (bones % p.SPAN == 0)] = p.GLASS
        hat = np.zeros_like(pixels)
        p.stamp(hat, " ".join(HEADS["down"].split()[:5]), 28, 18 - (0, 3, 5, 6, 5, 2)[n], COLOURS)
        pixels = np.where(pixels > 0, pixels, p.outlined(hat))
        for x, y in ((12, 52), (54, 60), (18, 80), (50, 26))[n % 2 :: 2]:
            p.stamp(pixels, "...w ..w. .w.. wwww ..w. .w.. w...", x, y + n, COLOURS)
        frames.append((pixels, 160))
    limp = replace(REST, right=(6, 38, 7), left=(7, 38, -7), head="looks_down", blink=True)
    slump = [(replace(limp, drop=4, lean=16), 450), (replace(limp, drop=1, lean=7), 250)]
    return frames + FIGURE.frames("right", slump)


def _actions() -> Tags:
    step = replace(REST, feet=(Foot(-3, 0, -14), Foot(2)))
    reach = _there_and_back(
        (replace(REST, right=(6, 41, 7), lean=1), 70),
        (replace(REST, right=(13, 49, 6), lean=4, twist=8), 80),
        (replace(step, right=(19, 56, 5), left=(-2, 37, -7), lean=7, twist=16, forward=1), 320),
    )
    up = replace(REST, holds="umbrella", head="looks_up")
    tiptoe = replace(up, feet=(Foot(-3, 0, -32), Foot(2, 0, -28)), drop=-2, left=(-4, 38, -8))
    high = _there_and_back(
        (replace(up, right=(9, 46, 6), head=""), 110),
        (replace(up, right=(11, 60, 6), lean=-2), 110),
        (replace(tiptoe, right=(13, 71, 5), forward=1, breath=1), 160),
        (replace(tiptoe, right=(12, 73, 5), forward=2, lean=3, breath=1), 300),
    )
    down = replace(REST, head="looks_down", feet=(Foot(-3, 0, -35), Foot(2)), forward=-4)
    crouch = _there_and_back(
        (replace(down, feet=REST.feet, drop=4, lean=12, forward=-2, right=(5, 38, 7)), 90),
        (replace(down, drop=13, lean=24, right=(10, 41, 7), left=(9, 42, -6)), 90),
        (replace(down, drop=23, lean=32, right=(13, 44, 7), left=(11, 46, -6)), 110),
        (replace(down, drop=24, lean=40, right=(17, 45, 6), left=(11, 47, -6)), 480),
    )
    pad = replace(REST, left=(8, 48, -2), holds="notebook", head="looks_down")
    lift = replace(REST, right=(5, 43, 6), left=(5, 43, -5)), 100
    strokes = (6, 51), (7, 50), (6, 50), (7.5, 51), (6, 49.5), (7.5, 50)
    write = [lift, *((replace(pad, right=(x, y, 3.5)), 130) for x, y in strokes), lift]
    fidget = _there_and_back(
        (replace(REST, right=(7, 45, 6)), 110),
        (replace(REST, right=(10, 56, 5), elbows=(-0.2, 0.35)), 110),
        (replace(REST, right=(8, 64, 3), elbows=(-0.2, 0.35)), 260),
        (
            replace(REST, right=(8.5, 62.5, 3), elbows=(-0.2, 0.35), head="looks_down", blink=True),
            600,
        ),
    )
    poses = {"reach": reach, "reach_high": high, "crouch": crouch, "write": write, "fidget": fidget}
    return {tag: FIGURE.frames("right", each) for tag, each in poses.items()} | {"shock": _shock()}


def tags() -> Tags:
    result: Tags = {}
    gestures = ((5, 42, 7), 160), ((8, 46, 8), 520), ((8, 48, 9), 420), ((6, 43, 7), 300)
    for view in YAWS:
        for prefix, rest in (("", REST), ("torch_", _TORCH)):
            steps = walk(rest, STRIDE, 7)
            talk = [(replace(rest, right=wrist), ms) for wrist, ms in gestures]
            if rest.holds:
                steps = [replace(pose, right=rest.right) for pose in steps]
                talk = [(replace(rest, left=(x, y, -z)), ms) for (x, y, z), ms in gestures]
            result[f"{prefix or 'idle_'}{view}"] = FIGURE.frames(view, breathing(rest))
            result[f"{prefix}walk_{view}"] = FIGURE.frames(view, [(pose, 100) for pose in steps])
            result |= FIGURE.speech(f"{prefix}{{}}_{view}", view, [*talk, (rest, 700)])
    return result | _actions()

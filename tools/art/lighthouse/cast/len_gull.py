"""Big Len the herring gull, who is mostly chest."""

from typing import NamedTuple

import skia

from tools.art.brush import dot, fill, glow, inside, line, placed, stroke, wash
from tools.art.colour import fade, tone
from tools.art.fox import Foot
from tools.art.lighthouse.cast.acting import Beat, Takes, cycle, idling, take, talking
from tools.art.lighthouse.cast.bird_legs import webbed_leg
from tools.art.lighthouse.cast.coats import around
from tools.art.lighthouse.cast.features import Eye, brow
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
from tools.art.lighthouse.cast.palette import INK, MUSTARD, ROSE, SERGE, SILVER, SLATE, SOOT, TWEED
from tools.art.lighthouse.palette import CORAL
from tools.art.paths import Point, capsule, leaf, oval, svg, union

_BODY = svg(
    "M-12 -96C10 -104 36 -98 44 -78C54 -54 36 -21 2 -20C-20 -20 -34 -28 -46 -33L-66 -33L-62 -38"
    "L-68 -42C-42 -52 -28 -70 -12 -96Z"
)


class Pose(NamedTuple):
    beat: Beat
    lean: float = 0  # degrees forward
    rise: float = 0  # px
    head: Point = (0, 0)  # px from its place at rest
    flap: float | None = None  # 1 with the wings up, -1 with them down, None with them folded
    trail: float = 0  # degrees that the wing tips lag


def _folded_wing(canvas: skia.Canvas) -> None:
    for index, angle in enumerate((172, 164, 156)):
        root = (-32, -52 + index * 2)
        form(canvas, leaf(root, angle, 46 - index * 6, 9), SOOT, 1, 0.3 + index * 0.08)
        with placed(canvas, root, angle):
            fill(canvas, oval(34 - index * 5, 0, 2.4, 1.5), SILVER[4])
    wing = svg(
        "M-10 -85C8 -90 19 -76 15 -59C11 -42 -8 -31 -28 -33Q-29 -36 -26 -38Q-38 -35 -44 -39"
        "Q-43 -43 -38 -45Q-47 -44 -52 -48C-36 -58 -28 -78 -10 -85Z"
    )
    overhang(canvas, wing, 4)
    with formed(canvas, wing, SLATE, 4, 0.58):
        stroke(
            canvas,
            svg("M-52 -48Q-46 -43 -38 -45Q-43 -43 -44 -39Q-38 -35 -26 -38L-28 -33"),
            SILVER[3],
            4,
        )
        for y in (-50, -43):
            crease(canvas, fade(SLATE[0], 0.5), 1.4, (-12, y - 3), (-22, y + 2), (-35, y + 4))
        with placed(canvas, (-3, -67), 14):
            anchor = "M0 -6L0 8M-4 -3L4 -3M-7 3Q-5 8 0 8Q5 8 7 3"
            stroke(canvas, svg(anchor).addCircle(0, -8, 1.8), SERGE[1], 1.5)


def _spread_wing(canvas: skia.Canvas, at: Point, pose: Pose, flap: float, light: float) -> None:
    # Seen edge on, a wing would vanish for a frame.
    spread = flap if abs(flap) > 0.3 else 0.3
    with placed(canvas, at, -pose.lean):
        canvas.scale(1, spread * (1.3 if spread > 0 else 0.98))
        canvas.rotate(-12)
        with hinged(canvas, (2, -34), pose.trail):
            for index in range(5):
                root, angle = (6 - index * 3, -36), -108 - index * 13
                length = 52 - index * 3.5
                form(canvas, leaf(root, angle, length, 10), SOOT, 1, light - 0.2 + index * 0.03)
                with placed(canvas, root, angle):
                    fill(canvas, oval(length - 11, 0, 2.6, 1.6), SILVER[4])
        wing = svg(
            "M16 4C20 -14 22 -36 8 -56Q1 -60 -2 -53Q-11 -57 -12 -48Q-22 -50 -21 -41Q-31 -40 -27 -31"
            "Q-36 -27 -29 -20Q-37 -14 -29 -8Q-33 0 -22 4Q-2 10 16 4Z"
        )
        form(canvas, wing, SILVER, 2, light + 0.15)
        with hinged(canvas, (18, 4), 0, (0.88, 0.96)), formed(canvas, wing, SLATE, 3, light):
            for y in (-10, -21, -32):
                crease(canvas, fade(SLATE[0], 0.4), 1.4, (0, y + 2), (-14, y + 2), (-28, y))


def _beak(canvas: skia.Canvas, gape: float) -> None:
    if gape:
        fill(canvas, svg(f"M9 8L34 5Q26 {8 + gape * 3} 32 {8 + gape * 11}L14 13Z"), ROSE[0])
    lower = svg("M8 8L45 6Q43 12 37 14Q32 11.5 17 14Q11 13 8 8Z")
    with hinged(canvas, (9, 8), gape * 22), formed(canvas, lower, MUSTARD, 1.4, 0.5):
        dot(canvas, (37, 11), 3, CORAL[2])
    upper = svg("M7 9Q13 4 17 -4C28 -3 42 -5 48 1Q52 6 49 12Q47 7.5 42 7.4Q22 6 7 9Z")
    with hinged(canvas, (9, 8), -gape * 4):
        layer(canvas, upper, MUSTARD, 1.4, 0.7)
        crease(canvas, MUSTARD[0], 1.3, (27, 1), (31, 0.4), (35, 1.2))
        crease(canvas, fade(INK, 0.7), 1.3, (5, 11.5), (11, 8), (24, 7), (42, 7.6))


def _cap(canvas: skia.Canvas) -> None:
    peak = svg("M-6 -12Q20 -24 37 -11Q33 -7 22 -8Q8 -10 -6 -12Z")
    crown = svg("M-23 -5C-32 -14 -24 -29 -4 -29C12 -29 26 -24 31 -14.5Q4 -14 -23 -5Z")
    layer(canvas, peak, TWEED, 2, 0.36)
    overhang(canvas, crown, 3)
    with formed(canvas, crown, TWEED, 3.4, 0.6):
        for x in range(-26, 30, 8):
            stroke(canvas, svg(f"M{x} -32Q{x + 2} -20 {x + 9} -4"), fade(TWEED[0], 0.3), 1.4)
        for y in (-24, -18):
            stroke(canvas, svg(f"M-30 {y + 8}Q0 {y - 4} 34 {y + 2}"), fade(CORAL[2], 0.55), 1.1)
    button(canvas, (-2, -29), 2, TWEED)


def _head(canvas: skia.Canvas, beat: Beat) -> None:
    with inside(canvas, oval(0, 2, 23, 21)):
        wash(canvas, glow((6, 14), 20, 12, SLATE[1], 0.6))
    for x, y in ((-4, 12), (0, 15), (-1, 9), (4, 17), (-6, 16), (9, 18)):
        line(canvas, fade(SLATE[0], 0.7), 0.9, (x, y), (x - 0.4, y + 1.2))
    Eye((19.5, -5), 3.4, 4.8, SLATE[2], MUSTARD, 0.6, 0.38, -14).draw(canvas, beat)
    _beak(canvas, beat.gape)
    Eye((3.5, -2.5), 6, 6, SLATE[2], MUSTARD, 0.6, 0.38, 12).draw(canvas, beat)
    crease(canvas, fade(SLATE[1], 0.7), 1, (-3, 3), (2, 5.6), (8, 4.6))
    with hinged(canvas, (-20, -8), -3 * beat.brow):
        canvas.translate(0, -2)
        _cap(canvas)
    brow(canvas, (4, -8 - 1.5 * beat.brow), 17, 17 - 12 * beat.brow, SOOT[1], 3.6)


def _draw(canvas: skia.Canvas, pose: Pose) -> None:
    beat, flying = pose.beat, pose.flap is not None
    head = (15 + pose.head[0], -102 + pose.head[1])
    with figure(canvas, 0 if flying else 36) as gull:
        gull.translate(0, -pose.rise)
        for x, light in ((12, 0.6), (-9, 0.75)):
            foot = Foot(x - 34, 26, 150) if flying else Foot(x * 1.2, x / 12 + 0.75)
            webbed_leg(gull, (x - 8 * flying, -32), foot, ROSE, light, 1.25)
        with hinged(gull, (0, -40) if flying else (7, -38), pose.lean):
            if pose.flap is not None:
                _spread_wing(gull, (6, -88), pose, pose.flap, 0.42)
            elif beat.gesture > 0.1:
                for feather in range(3):
                    angle = 62 - beat.gesture * (72 - feather * 17)
                    form(gull, leaf((30, -68), angle, 44 - feather * 4, 13), SLATE, 2, 0.5)
            with hinged(gull, (-10, -20), 0, (1 + 0.016 * beat.sway(), 1)):
                whole = union(_BODY, capsule((13, -80), 28, head, 22.5))
                with formed(gull, whole, SILVER, 9, 0.78):
                    for x, y in ((32, -52), (22, -42), (35, -42)):
                        crease(gull, fade(SILVER[1], 0.6), 1.2, (x - 4, y), (x, y + 3), (x + 4, y))
                for link in around(svg("M-10 -93Q8 -66 30 -70Q40 -73 42 -83"), 4.2, 1):
                    button(gull, link, 2.1)
                button(gull, (28, -63.5), 5)
                stroke(gull, oval(28, -63.5, 3.2, 3.2), tone(MUSTARD, 0.3), 0.8)
                if pose.flap is None:
                    with hinged(gull, (0, -78), 5 * beat.twitch + beat.sway(0.1)):
                        _folded_wing(gull)
                with placed(gull, head, beat.nod):
                    _head(gull, beat)
            if pose.flap is not None:
                _spread_wing(gull, (-12, -66), pose, pose.flap, 0.6)


def _loitering(beat: Beat) -> Pose:
    return Pose(beat, lean=4 * beat.gesture, head=(2 * beat.gesture, -0.7 * beat.sway(0.1)))


def _flying(beat: Beat) -> Pose:
    return Pose(
        Beat(nod=-32, gape=0.25, brow=0.3),
        lean=38 + 2 * beat.sway(0.2),
        rise=15 - 5 * beat.sway(0.05) - 3 * min(beat.sway(-0.25), 0),
        head=(0, -3),
        flap=beat.sway(-0.25),
        trail=14 * beat.sway(0.1),
    )


def _pecking() -> list[tuple[Pose, int]]:
    keys = (
        (4, 0, 0, 0, 160), (-3, 6, 0.3, 0, 90), (28, 4, 0.9, 0, 50), (62, 0, 0.7, 1, 60),
        (66, 2, 0, 1, 70), (48, -4, 0.5, 0, 70), (66, 2, 0, 1, 80), (30, -14, 0, 0, 60),
        (-4, -24, 0.7, 1, 110), (-6, -28, 0.1, 1, 90), (-3, -20, 0.4, 1, 90), (0, -6, 0, 0, 130),
    )  # fmt: skip
    return [
        (
            Pose(Beat(nod=nod, gape=gape, blink=blink, joy=True), lean, head=(lean / 9, -lean / 7)),
            ms,
        )
        for lean, nod, gape, blink, ms in keys
    ]


def takes() -> Takes:
    return {
        "idle": take(_draw, ((_loitering(beat), ms) for beat, ms in idling(12, 230))),
        "walk": take(_draw, ((_flying(beat), ms) for beat, ms in cycle(8, 55))),
        "talk": take(_draw, ((_loitering(beat), ms) for beat, ms in talking(1.1))),
        "peck": take(_draw, _pecking()),
    }

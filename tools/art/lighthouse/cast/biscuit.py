"""Biscuit the puffling: a ball of soot with a beak."""

from typing import NamedTuple

import skia

from tools.art.brush import fill, glow, inside, linear, placed, vertical, wash
from tools.art.colour import fade, tone
from tools.art.fox import Foot
from tools.art.lighthouse.cast.acting import Beat, Takes, cycle, idling, take, talking
from tools.art.lighthouse.cast.bird_legs import webbed_leg
from tools.art.lighthouse.cast.coats import tufted
from tools.art.lighthouse.cast.features import Eye, brow
from tools.art.lighthouse.cast.modelling import (
    crease,
    figure,
    form,
    formed,
    hinged,
    layer,
    overhang,
)
from tools.art.lighthouse.cast.palette import DOWN, INK, IVORY, MUSTARD, ROSE, RUSSET, SERGE, SILVER
from tools.art.paths import Point, leaf, oval, svg
from tools.art.timing import sine

_BODY = tufted(
    svg(
        "M3 -85C22 -85 33 -72 34 -57C43 -38 38 -10 0 -9C-38 -9 -44 -36 -30 -56"
        "C-28 -74 -16 -85 3 -85Z"
    ),
    spacing=10,
    length=2.3,
)
_WING = svg(
    "M-7 -2C-6 -9 7 -9 8 -1Q10 12 3 25Q1 24 0 20Q-2 23 -4 22Q-5 19 -5 16Q-8 17 -9 15Q-9 6 -7 -2Z"
)


class Pose(NamedTuple):
    beat: Beat
    rise: float = 0  # px
    lean: float = 0  # degrees forward
    squash: float = 0  # the share of height that has gone to width
    wings: float = 0  # degrees out from the sides
    near_foot: Foot = Foot(-12)
    far_foot: Foot = Foot(10, 1)
    crest: float = 0  # degrees, blown back
    grounded: bool = True


def _wing(canvas: skia.Canvas, at: Point, angle: float, light: float, scale: float) -> None:
    with placed(canvas, at, angle, scale):
        layer(canvas, _WING, DOWN, 2.6, light)
        for x in (-4, 1):
            crease(canvas, fade(DOWN[4], 0.5), 1.2, (x + 1, 5), (x + 0.6, 11), (x - 0.6, 17))


def _beak(canvas: skia.Canvas, beat: Beat) -> None:
    horn = linear((17, 0), (37, 0), DOWN[2], DOWN[3], RUSSET[2], RUSSET[3])
    if beat.gape:
        fill(canvas, svg(f"M17 -55L34 -57L33 {-53 + 7 * beat.gape}L19 -50Z"), ROSE[0])
        fill(canvas, oval(26, -52.5 + 3 * beat.gape, 5, 1.8), ROSE[2])
    with hinged(canvas, (16, -54), 26 * beat.gape):
        lower = svg("M16 -54.5L38 -54Q33 -45 22 -46Q18 -49 16 -54.5Z")
        fill(canvas, lower, horn)
        fill(canvas, lower, fade(ROSE[1], 0.3))
    with hinged(canvas, (16, -54), -9 * beat.gape):
        upper = svg("M15.5 -54.5Q18 -62 22 -66.5Q36 -66 41.5 -53Q28 -51.5 15.5 -54.5Z")
        fill(canvas, upper, horn)
        with inside(canvas, upper):
            crease(canvas, MUSTARD[3], 2.2, (26, -70), (27, -60), (24.5, -49))
            crease(canvas, fade(RUSSET[4], 0.9), 1.5, (30, -63), (34.5, -60.5), (37, -56.5))
    fill(canvas, oval(15.6, -54, 2.2, 2), MUSTARD[3])


def _face(canvas: skia.Canvas, beat: Beat) -> None:
    cheeks = svg(
        "M17 -66C13 -80 -9 -80 -14 -66C-18 -52 -6 -45 8 -46C22 -45 33 -49 32.5 -62"
        "C31 -76 20 -77 17 -66Z"
    )
    fill(canvas, cheeks, vertical(-78, -46, SILVER[3], SILVER[2], tone(SILVER, 0.4)))
    with inside(canvas, cheeks):
        wash(canvas, glow((-5, -53), 11, 8, ROSE[2], 0.8))
    Eye((25, -66), 4.8, 6.4, SILVER[2], SERGE, 0.9).draw(canvas, beat)
    with placed(canvas, (0.5, 3)), hinged(canvas, (16, -54), 0, (0.94, 0.88)):
        _beak(canvas, beat)
    Eye((3.5, -63.5), 7, 8, SILVER[2], SERGE, 0.86).draw(canvas, beat)
    brow(canvas, (3, -74.6 - 1.2 * beat.brow), 9, 9 - 16 * beat.brow, INK, 2)


def _draw(canvas: skia.Canvas, pose: Pose) -> None:
    beat, span = pose.beat, 1 + pose.wings / 220
    with figure(canvas, 30 * pose.grounded) as bird:
        webbed_leg(bird, (9, -16 - pose.rise), pose.far_foot, RUSSET, 0.55)
        webbed_leg(bird, (-10, -16 - pose.rise), pose.near_foot, RUSSET, 0.7)
        bird.translate(0, -pose.rise)
        with hinged(bird, (0, -14), pose.lean, (1 + pose.squash, 1 - pose.squash)):
            _wing(bird, (29, -44), -12 - pose.wings, 0.5, span * 0.92)
            for angle, length in ((186, 18), (206, 20), (228, 15)):
                form(bird, leaf((-28, -21), angle + 14 * beat.twitch, length, 7), DOWN, 1, 0.5)
            for angle, length in ((-128, 13), (-98, 16), (-62, 13)):
                form(bird, leaf((2, -80), angle - pose.crest, length, 5), DOWN, 1, 0.68)
            with formed(bird, _BODY, DOWN, 7, 0.58):
                belly = tufted(oval(11, -19, 26, 19), 7, 2.2, seed=2)
                form(bird, belly, IVORY, 5, 0.7)
                for x, y in ((6, -29), (19, -26), (11, -20)):
                    crease(bird, fade(IVORY[1], 0.8), 1.1, (x - 3, y), (x, y + 2), (x + 3, y))
                for x, y in ((-19, -70), (-23, -60), (-10, -39)):
                    crease(
                        bird, fade(DOWN[4], 0.5), 1.2, (x + 2, y - 3), (x - 1, y), (x - 2, y + 4)
                    )
                overhang(bird, oval(26, -48, 9, 4), 3)
            with hinged(bird, (0, -54), beat.nod * 0.8):
                _face(bird, beat)
            _wing(bird, (-23, -43), 10 + pose.wings, 0.68, span)


def _at_ease(beat: Beat) -> Pose:
    return Pose(
        beat,
        lean=1.5 * beat.sway(0.2) + beat.nod * 0.6,
        squash=0.018 * beat.sway() - 0.04 * beat.gape,
        wings=4 + 3 * beat.sway() + 20 * abs(beat.twitch) + beat.gesture * (30 + 30 * beat.gape),
        crest=7 * beat.sway(0.3) + 14 * beat.twitch - 10 * beat.gape,
    )


def _waddle(beat: Beat) -> Pose:
    def step(phase: float, centre: float) -> Foot:
        lift = max(sine(phase), 0)
        return Foot(centre + 17 * sine(phase - 0.25), 8 * lift, 28 * sine(phase + 0.2) * lift**0.3)

    return Pose(
        beat,
        rise=2.5 + 2.5 * beat.sway(0.25, 2),
        lean=6 + 7 * beat.sway(),
        squash=-0.035 * beat.sway(0.2, 2),
        wings=44 + 18 * beat.sway(0.1),
        near_foot=step(beat.phase, -7),
        far_foot=step(beat.phase + 0.5, 3),
        crest=18 + 16 * beat.sway(0.5, 2),
    )


def _airborne(beat: Beat, rise: float, squash: float, wings: float) -> Pose:
    lift = max(rise - 2, 0)
    return Pose(
        beat,
        rise,
        lean=-lift * 0.3,
        squash=squash,
        wings=wings,
        near_foot=Foot(-12, lift, min(lift * 3, 30)),
        far_foot=Foot(10, lift + 1, min(lift * 2, 20)),
        crest=squash * -150,
    )


def _hop() -> list[tuple[Pose, int]]:
    glad = Beat(gape=0.9, blink=1, joy=True, brow=1)
    keys = (
        (Beat(brow=-0.6), -1, 0.07, 20, 60), (Beat(blink=1, brow=-1), -3, 0.17, 10, 110),
        (Beat(gape=0.5), 8, -0.1, 70, 55), (glad, 17, -0.04, 130, 60), (glad, 20, 0.02, 60, 70),
        (glad, 18, 0, 130, 60), (Beat(gape=0.5, brow=1), 8, -0.07, 100, 55),
        (Beat(blink=1), -3, 0.15, 50, 80), (Beat(), 0, -0.03, 15, 70), (Beat(), 0, 0, 4, 70),
    )  # fmt: skip
    return [(_airborne(beat, *key), ms) for beat, *key, ms in keys]


def _flapping(beat: Beat) -> Pose:
    rise = 17 + 2 * beat.sway(0.3, 2)
    return Pose(
        Beat(gape=0.6 + 0.3 * beat.sway(), brow=-0.9, nod=-8),
        rise,
        lean=14 + 3 * beat.sway(),
        squash=0.03 * beat.sway(0, 2),
        wings=82 + 56 * beat.sway(0, 2),
        near_foot=Foot(-19 + 7 * beat.sway(), rise + 3, 75 + 30 * beat.sway(0.7)),
        far_foot=Foot(1 - 7 * beat.sway(), rise + 1, 60 - 30 * beat.sway(0.7)),
        crest=32 + 14 * beat.sway(0.2, 2),
        grounded=False,
    )


def takes() -> Takes:
    return {
        "idle": take(_draw, ((_at_ease(beat), ms) for beat, ms in idling(16, 140))),
        "walk": take(_draw, ((_waddle(beat), ms) for beat, ms in cycle(8, 36))),
        "talk": take(_draw, ((_at_ease(beat), ms) for beat, ms in talking(0.85))),
        "hop": take(_draw, _hop()),
        "fly": take(_draw, ((_flapping(beat), ms) for beat, ms in cycle(8, 40))),
    }

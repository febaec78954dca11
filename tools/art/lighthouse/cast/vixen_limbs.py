"""The legs, arms and brush of a vixen who walks upright."""

from typing import NamedTuple

import skia

from tools.art.brush import fill, inside, placed, vertical
from tools.art.colour import Ramp, fade, tone
from tools.art.fox import Foot
from tools.art.lighthouse.cast.modelling import crease, elbow, form, formed, layer, shade, warped
from tools.art.lighthouse.cast.palette import SABLE
from tools.art.paths import Point, between, capsule, heading, oval, polar, svg, union

_BONE = 36  # px, of thigh and of shin


class Hand(NamedTuple):
    x: float
    y: float
    spread: float = 0  # 0 for a fist, 1 for an open palm


def leg(
    canvas: skia.Canvas, hip: Point, foot: Foot, fur: Ramp, boots: Ramp, light: float, top: float
) -> None:
    """A leg in a boot that comes `top` px above the ankle."""
    # The foot rolls about its toe when it tips forward, and about its heel when it tips back.
    pivot = 15 if foot.roll > 0 else -7
    sole = polar((foot.x + pivot, -foot.lift), foot.roll, -pivot)
    ankle = polar(sole, foot.roll - 90, 9)
    knee = elbow(hip, ankle, _BONE, -1)
    form(canvas, union(capsule(hip, 13, knee, 8), capsule(knee, 8, ankle, 5)), fur, 4, light)
    shin = heading(ankle, knee) + 90
    shoe = svg("M-8 -13L5 -14C9 -11 20 -12 20.5 -3L20 0L-8.5 0Q-10 -6 -8 -13Z")
    shoe.transform(skia.Matrix.Translate(*sole).preRotate(foot.roll))
    shaft = svg(f"M-7.6 2L-9.4 {-top}Q0 {-top + 2} 9.4 {-top - 1}L7 2Z")
    shaft.transform(skia.Matrix.Translate(*ankle).preRotate(shin))
    with formed(canvas, union(shoe, shaft), boots, 3.4, light):
        with placed(canvas, sole, foot.roll):
            fill(canvas, svg("M-12 -3.2L24 -2.8L24 2L-12 2Z"), tone(boots, light - 0.55))
            crease(canvas, fade(boots[4], light), 2, (9, -9.4), (14, -8.8), (18, -5.5))
        with placed(canvas, ankle, shin):
            crease(canvas, fade(boots[1], 0.6), 1.5, (-12, 4 - top), (0, 5 - top), (12, 3 - top))
            crease(canvas, fade(boots[1], 0.6), 1.3, (8, -5), (3, -3.4), (-2, -4))


def _paw(canvas: skia.Canvas, spread: float, light: float) -> None:
    digits = [
        capsule((6, side * 2.6), 3, polar((6, side * 2.6), side * 24 * spread, 4 + 5 * spread), 2.5)
        for side in (-1, 0, 1)
    ]
    thumb = capsule((3, -2), 3, polar((3, -2), -45 - 25 * spread, 5.5 + 3.5 * spread), 2.3)
    form(canvas, union(oval(4.5, 0, 6.6, 6), thumb, *digits), SABLE, 1.8, light + 0.08)


def arm(
    canvas: skia.Canvas, shoulder: Point, hand: Hand, cloth: Ramp, cuff: Ramp, light: float
) -> None:
    wrist = (hand.x, hand.y)
    bend = elbow(shoulder, wrist, 24, -1 if hand.x < -42 else 1)  # flung back, it turns over
    sleeve = union(
        capsule(shoulder, 9, bend, 7.6), capsule(bend, 7.6, between(bend, wrist, 0.8), 7)
    )
    layer(canvas, sleeve, cloth, 3.4, light)
    with inside(canvas, sleeve), placed(canvas, bend, heading(shoulder, wrist)):
        crease(canvas, fade(cloth[0], 0.55), 1.4, (-1, -9), (-2.5, -4), (-2, 1))
        crease(canvas, fade(cloth[0], 0.4), 1.2, (1, -9), (3, -5), (3.4, -1))
    with placed(canvas, wrist, heading(bend, wrist)):
        _paw(canvas, hand.spread, light)
        form(canvas, svg("M-6.5 -7.6L0 -8Q2 0 0 8L-6.5 7.6Q-5 0 -6.5 -7.6Z"), cuff, 1.6, light)


def tail(canvas: skia.Canvas, flick: float, fur: Ramp, bib: Ramp) -> None:
    """The brush from its root, with the tip curled up by `flick` degrees."""

    def curl(point: Point) -> Point:
        reach = abs(complex(*point))
        return polar((0, 0), heading((0, 0), point) + flick * (reach / 95) ** 2, reach)

    brush = warped(
        svg(
            "M6 -8C-14 -2 -24 -10 -32 -25C-41 -43 -60 -50 -69 -72C-84 -58 -90 -39 -87 -22L-92 -26"
            "Q-90 -8 -79 4L-85 4Q-73 18 -57 21L-61 25C-36 31 -10 21 6 8Z"
        ),
        curl,
    )
    with formed(canvas, brush, fur, 9, 0.58):
        tip = svg(
            "M-34 -42Q-42 -33 -46 -26L-50 -35Q-55 -27 -56 -17L-63 -27Q-68 -19 -68 -9L-76 -19"
            "Q-80 -12 -80 -3L-105 -10L-100 -60L-66 -90Z"
        )
        fill(canvas, warped(tip, curl), vertical(-60, 0, bib[4], bib[3], bib[2]))
        for knots in (
            ((-22, 8), (-38, 6), (-50, -4)),
            ((-44, 14), (-58, 10), (-68, 1)),
            ((-24, -2), (-34, -8), (-41, -18)),
        ):
            crease(canvas, fade(fur[1], 0.45), 1.8, *map(curl, knots))
        crease(canvas, fade(bib[1], 0.5), 1.5, *map(curl, ((-73, -30), (-77, -42), (-74, -54))))
    shade(canvas, brush, fade(fur[0], 0.14), 5)

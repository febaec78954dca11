"""A seabird's leg and webbed foot."""

import skia

from tools.art.brush import line, placed
from tools.art.colour import Ramp, fade, tone
from tools.art.fox import Foot
from tools.art.lighthouse.cast.modelling import crease, formed
from tools.art.paths import Point, svg

_WEB = svg("M-4 -2Q-4 -5.5 0 -5.5Q8 -6.5 14 -6Q14 -4 18 -2.6Q13 -2 13 0.6Q8 -1 4 1Q-3 0.5 -4 -2Z")


def webbed_leg(
    canvas: skia.Canvas, hip: Point, foot: Foot, skin: Ramp, light: float, scale: float = 1
) -> None:
    line(canvas, tone(skin, light - 0.14), 4.4 * scale, hip, (foot.x, -3 - foot.lift))
    with (
        placed(canvas, (foot.x, -foot.lift), foot.roll, scale),
        formed(canvas, _WEB, skin, 1, light),
    ):
        for toe in ((17, -2.6), (12, 0.4)):
            crease(canvas, fade(skin[1], 0.6), 0.9, (1, -3.4), (toe[0] / 2, -3), toe)

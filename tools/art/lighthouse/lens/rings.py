"""The rings that turn, each with its part of the arrow, and the gears between them."""

from functools import partial

import skia

from tools.art.brush import edge, fill, inside, line, linear, placed, stroke
from tools.art.colour import fade, ramp, tone
from tools.art.lighthouse.beacon.brass import bezel, gear, rivet, spun, teeth
from tools.art.lighthouse.beacon.glass import SEA_GLASS, bulls_eye, prism_ring
from tools.art.lighthouse.palette import BRASS, CORAL, CREAM, SHADOW
from tools.art.lighthouse.press import film
from tools.art.paths import oval, polar, svg
from tools.art.sheet import Frame

CENTRE = (640, 404)
OUTER, MIDDLE, INNER = (208, 278), (134, 196), (58, 122)  # the radii of each one's two edges
# About the centre. It spans the rings: a head, a shaft and feathers.
ARROW = svg(
    "M0 -277L66 -212L22 -216L22 -124L44 -100L44 -46L0 -70L-44 -46L-44 -100L-22 -124L-22 -216"
    "L-66 -212Z"
)
NOTCHES = ("0", "1", "2", "3")  # the tags, each a quarter turn on from the last
_QUARTER = (-62, -24, 0)  # degrees short of home in each frame of a turn
_ORIGIN = (0, 0)
_STEEL = ramp(0x1E2648, 0x4F679A, 0x8CA3C8, 0xD0DCF0, 0xFFFFFF)


def _annulus(inner: float, outer: float) -> skia.Path:
    both = oval(0, 0, outer, outer).addOval(skia.Rect(-inner, -inner, inner, inner))
    both.setFillType(skia.PathFillType.kEvenOdd)
    return both


def enamel(canvas: skia.Canvas, shape: skia.Path) -> None:
    stroke(canvas, shape, fade(SHADOW, 0.55), 12)
    stroke(canvas, shape, BRASS[4], 6)
    fill(canvas, shape, linear((-1, 0), (1, 0), tone(CORAL, 0.64), tone(CORAL, 0.5)))
    edge(canvas, shape, fade(CREAM, 0.4), (3, 3))


def _ring(radii: tuple[int, int], canvas: skia.Canvas, turn: float) -> None:
    inner, outer = radii
    with placed(canvas, CENTRE), inside(canvas, _annulus(inner - 1, outer + 8)):
        cogs = teeth(_ORIGIN, outer, outer // 16 * 4, 5, turn)
        fill(canvas, cogs, spun(BRASS, _ORIGIN, 0.3, 0.7))
        step = (outer - inner - 12) / 3
        for index in range(3):
            start = inner + 6 + index * step
            prism_ring(canvas, _ORIGIN, start, start + step, SEA_GLASS, turn)
        for radius in (inner + 2.5, outer - 3.5):
            bezel(canvas, _ORIGIN, radius, 7, BRASS)
        for strut in (45, 135, 225, 315):
            ends = [polar(_ORIGIN, turn + strut, radius) for radius in (inner + 4, outer - 5)]
            line(canvas, BRASS[1], 6, *ends)
            line(canvas, BRASS[3], 3, *ends)
            for end in ends:
                rivet(canvas, end, 4, BRASS)
        with placed(canvas, _ORIGIN, turn), inside(canvas, _annulus(inner - 1, outer + 5)):
            enamel(canvas, ARROW)


def ring(radii: tuple[int, int]) -> dict[str, list[Frame]]:
    reach = radii[1] + 6
    crop = CENTRE[0] - reach, CENTRE[1] - reach, reach * 2, reach * 2
    return {
        tag: film(partial(_ring, radii), [notch * 90 + by for by in _QUARTER], crop, 80)
        for notch, tag in enumerate(NOTCHES)
    }


def hub(canvas: skia.Canvas) -> None:
    """What lies over the rings and stays still."""
    bulls_eye(canvas, CENTRE, 50, SEA_GLASS)
    bezel(canvas, CENTRE, 52, 7, BRASS)
    for angle, radius in ((24, 202), (156, 202), (-45, 128), (-135, 128)):
        gear(canvas, polar(CENTRE, angle, radius), 19, angle, _STEEL)

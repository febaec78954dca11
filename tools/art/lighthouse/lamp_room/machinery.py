"""The roof hatch and the clockwork."""

import math
from functools import partial
from random import Random

import skia

from tools.art.brush import dot, edge, fill, inside, line, placed, stroke, vertical
from tools.art.colour import fade, hazed
from tools.art.lighthouse.beacon.brass import barrel, bezel, gear, rivet
from tools.art.lighthouse.beacon.glass import gleam
from tools.art.lighthouse.beacon.light import sparkle
from tools.art.lighthouse.beacon.sky import MOONLIGHT, NIGHT
from tools.art.lighthouse.lamp_room.layout import HATCH
from tools.art.lighthouse.palette import BRASS, CORAL, IRON, SHADOW, TEAL, TIMBER
from tools.art.lighthouse.press import film
from tools.art.paths import box, oval, spline, svg
from tools.art.sheet import Frame
from tools.art.timing import phases, sine

_HATCH_CROP, _CLOCKWORK_CROP = (725, 84, 290, 250), (985, 410, 200, 230)
_FORESHORTENING = 0.52  # of the dome, where the hatch is


def _hatch(canvas: skia.Canvas, reach: float) -> None:
    """`reach` is the lid's height over its width: up from the hinge, or below 0 hanging down."""
    with placed(canvas, HATCH, -7):
        hole = oval(0, 0, 50, 50 * _FORESHORTENING)
        fill(canvas, hole, vertical(-26, 26, NIGHT[2], NIGHT[4]))
        for at, radius in (((-20, -6), 6), ((16, 6), 4), ((26, -9), 3)):
            sparkle(canvas, at, radius)
        edge(canvas, hole, IRON[0], (0, 6))
        stroke(canvas, hole, barrel(BRASS, 0, 56), 7)
        with placed(canvas, (0, 27 - 50 * reach)):
            fill(canvas, oval(0, 3, 50, 50 * abs(reach) + 2), TEAL[0])
            canvas.scale(1, max(abs(reach), 0.04))
            fill(canvas, oval(0, 0, 48, 48), barrel(TEAL[1:], 0, 60))
            stroke(canvas, oval(0, 0, 34, 34), fade(TEAL[1], 0.7), 2)
            bezel(canvas, (0, 0), 48, 5, BRASS)
            for angle in range(0, 360, 45):
                with placed(canvas, (0, 0), angle):
                    rivet(canvas, (40, 0), 2.4, BRASS)
            stroke(canvas, oval(0, 0, 12, 12), CORAL[2], 5)
        for x in (-22, 8):
            fill(canvas, box(x, 22, 14, 10, 3), BRASS[3])


def _banging(canvas: skia.Canvas, phase: float) -> None:
    _hatch(canvas, -0.85 + 0.95 * max(0, sine(phase)) ** 2 + 0.2 * max(0, -sine(phase * 2)) ** 2)
    rng = Random(4)
    for gust in range(8):
        sag = rng.uniform(-34, 40)
        knots = [(920 + sag * 0.5, 120), (872 + sag * 0.3, 176 + sag * 0.3), (820, 250 + sag)]
        course = spline([*knots, (776, 280 + sag), (738, 282 + sag)], 14)
        age = (phase * 2 + gust * 0.37) % 1
        start = int(age * 38)
        streak = gleam(course[start : start + 20], rng.uniform(2.5, 5))
        fill(canvas, streak, fade(MOONLIGHT, 0.85 * math.sin(age * math.pi) ** 0.6))


def hatch() -> dict[str, list[Frame]]:
    slam = [-0.7, -0.35, 0.1, _FORESHORTENING, 0.4, _FORESHORTENING]
    return {
        "idle": film(_banging, phases(24), _HATCH_CROP, 65),
        "shut": film(_hatch, slam, _HATCH_CROP, 60),
    }


def _clockwork(canvas: skia.Canvas, phase: float, *, running: bool) -> None:
    wood, green = hazed(TIMBER, SHADOW, 0.1), TEAL[:4]
    with placed(canvas, (1096, 630)):
        line(canvas, BRASS[2], 4, (0, -160), (0, -208))
        for side in (-1, 1):
            ball = (side * 26 * math.cos(phase * math.tau), -190) if running else (side * 11, -180)
            line(canvas, BRASS[3], 2, (0, -207), ball)
            rivet(canvas, ball, 6.5, BRASS)
            fill(
                canvas,
                svg(f"M{side * 40} -20L{side * 62} -20L{side * 70} 0L{side * 54} 0Z"),
                BRASS[1],
            )
        case = svg("M-64 -22L-62 -128C-58 -182 58 -182 62 -128L64 -22Z")
        fill(canvas, case, barrel(green, -10, 90))
        edge(canvas, case, TEAL[3], (2, 2))
        window = svg("M-50 -44L-49 -126C-45 -166 45 -166 49 -126L50 -44Z")
        fill(canvas, window, IRON[0])
        with inside(canvas, window):
            gear(canvas, (26, -66), 25, -phase * 90 + 8, BRASS[:4])
            gear(canvas, (-14, -104), 33, phase * 90, BRASS)
            gear(canvas, (28, -131), 15, -phase * 180, BRASS)
            gear(canvas, (-32, -56), 14, -phase * 180, CORAL[1:])
            fill(canvas, svg("M-60 -80L10 -170L30 -170L-60 -56Z"), fade(MOONLIGHT, 0.12))
        stroke(canvas, window, barrel(BRASS[1:], 0, 60), 4)
        fill(canvas, box(-70, -28, 140, 14, 4), barrel(wood, 0, 80))
        fill(canvas, box(-18, -39, 36, 8, 2), BRASS[3])
        with placed(canvas, (-64, -72), -144 if running else -26):
            line(canvas, IRON[3], 6, (0, 0), (0, -46))
            line(canvas, CORAL[2], 12, (0, -42), (0, -62))
            line(canvas, CORAL[4], 2.5, (-2.5, -44), (-2.5, -62))
        dot(canvas, (-64, -72), 11, BRASS[1])
        rivet(canvas, (-64, -72), 7, BRASS)


def clockwork() -> dict[str, list[Frame]]:
    stopped = film(partial(_clockwork, running=False), [0], _CLOCKWORK_CROP, 1000)
    turning = film(partial(_clockwork, running=True), phases(16), _CLOCKWORK_CROP, 60)
    return {"idle": stopped, "turning": turning}

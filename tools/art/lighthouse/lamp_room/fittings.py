"""What Fennel adds to the lamp: the bull's-eye, the sock, the oil and the flame."""

from random import Random

import skia

from tools.art.brush import dot, edge, fill, halo, inside, line, linear, stroke
from tools.art.colour import fade, rgb, tone
from tools.art.lighthouse.beacon.glass import SEA_GLASS, bulls_eye
from tools.art.lighthouse.beacon.light import sparkle, twinkle
from tools.art.lighthouse.lamp_room.layout import AXIS, DARK, EYE, LIT
from tools.art.lighthouse.lamp_room.optic import burner_cup
from tools.art.lighthouse.palette import CORAL, CREAM, FLAME, TIMBER
from tools.art.paths import box, oval, ribbon, svg
from tools.art.timing import sine

_WOOL = rgb(0xF4DDB0)


def prism(canvas: skia.Canvas) -> None:
    bulls_eye(canvas, EYE, 34, SEA_GLASS)


def focus(canvas: skia.Canvas, phase: float) -> None:
    sparkle(canvas, (EYE[0] - 10, EYE[1] - 10), 24 + 7 * sine(phase))
    twinkle(canvas, phase, [(704, 176), (570, 262), (690, 290), (596, 156), (726, 240)], 16)


def sock(canvas: skia.Canvas) -> None:
    """It stands on its cuff, with its foot in the air."""
    shape = svg(
        "M627 426L626 394C620 378 632 370 642 372Q654 372 664 366C678 362 682 380 670 386"
        "Q660 392 652 396L653 426Z"
    )
    fill(canvas, shape, linear((626, 0), (660, 0), CREAM, _WOOL))
    with inside(canvas, shape):
        for x in range(630, 654, 5):
            line(canvas, fade(TIMBER[3], 0.45), 1.2, (x, 400), (x, 426))
        fill(canvas, oval(627, 377, 14, 14), tone(CORAL, 0.58))
        fill(canvas, oval(676, 372, 11, 16), tone(CORAL, 0.58))
    edge(canvas, shape, fade(TIMBER[3], 0.35), (-2, -2))
    burner_cup(canvas, DARK)


def gauge(canvas: skia.Canvas) -> None:
    halo(canvas, (AXIS, 538), 36, FLAME[2], 0.6)
    fill(canvas, box(631, 515, 18, 49, 8), linear((631, 0), (649, 0), FLAME[3], FLAME[2], FLAME[1]))
    fill(canvas, oval(AXIS, 517, 8, 2.4), FLAME[4])
    line(canvas, FLAME[4], 2, (635, 523), (635, 548))
    for at in ((643, 532), (641, 544), (644, 552)):
        stroke(canvas, oval(*at, 1.6, 1.6), FLAME[4], 0.8)


def _tongue(phase: float, width: float, height: float) -> skia.Path:
    shares = [step / 24 for step in range(25)]
    spine = [(648 + 8 * t * sine(t * 0.9 - phase) - 6 * t, 376 - height * t) for t in shares]
    return ribbon(spine, lambda t: width * 2.3 * t**0.5 * (1 - t) ** 1.1)


def flame(canvas: skia.Canvas, phase: float) -> None:
    bulls_eye(canvas, EYE, 34, LIT.glass)
    halo(canvas, EYE, 70, FLAME[4], 1)
    sparkle(canvas, EYE, 64 + 6 * sine(phase))
    halo(canvas, (646, 352), 68, FLAME[3], 0.7)
    for width, tall, colour in ((52, 112, 0.1), (45, 100, 0.3), (33, 78, 0.66), (19, 52, 1)):
        height = tall * (1 + 0.07 * sine(phase * 2))
        fill(canvas, _tongue(phase, width, height), tone(FLAME, colour))
    rng = Random(1)
    for _ in range(7):
        age = (phase + rng.random()) % 1
        at = 646 + rng.uniform(-34, 34) + 5 * sine(age), 340 - 80 * age
        dot(canvas, at, 2.2 * (1 - age), FLAME[4])

"""What shows through the glazing."""

from random import Random

import skia

from tools.art.brush import halo, inside, vertical, wash
from tools.art.colour import rgb
from tools.art.lighthouse.beacon import sea, sky
from tools.art.lighthouse.beacon.light import lamp
from tools.art.lighthouse.beacon.rock import coast
from tools.art.lighthouse.beacon.steamer import far_steamer
from tools.art.lighthouse.palette import LAMPLIGHT
from tools.art.paths import box

_HORIZON = 388
_MOON = (282, 254)


def outside(canvas: skia.Canvas) -> None:
    rng = Random(1)
    wash(canvas, vertical(20, _HORIZON, *sky.NIGHT))
    halo(canvas, (1180, _HORIZON), 520, rgb(0xC87890), 0.5, 0.25)
    sky.stars(canvas, rng, 1280, _HORIZON, 620)
    sky.moon(canvas, _MOON, 40)
    sea.water(canvas, 1280, _HORIZON, 600, sea.NIGHT_SEA)
    with inside(canvas, box(0, _HORIZON, 1280, 300)):
        halo(canvas, (_MOON[0], _HORIZON), 210, sky.MOONLIGHT, 0.4, 0.8)
    coast(canvas, "-80 390 -20 356 60 362 130 378 190 390", rgb(0x2C427A), rgb(0x466698))
    coast(canvas, "-80 440 -30 392 40 396 110 420 190 440", rgb(0x141E46), rgb(0x1C2C58))
    sea.wash_line(canvas, (0, 440), (190, 440), sky.MOONLIGHT)
    for _ in range(26):
        x = rng.uniform(0, 150)
        lamp(canvas, (x, rng.uniform(404 + x * 0.2, 437)), rng.uniform(0.7, 1.4))
    far_steamer(canvas, (1002, 420), 0.16, sky.NIGHT[1])
    sea.reflection(canvas, rng, (1002, 423), 26, 26, LAMPLIGHT)


def clouds(canvas: skia.Canvas) -> None:
    banks = [(150, 326, 300, 36, 0.5), (560, 262, 260, 28, 0.4), (1080, 318, 380, 54, 0.42)]
    sky.clouds(canvas, banks, sky.NIGHT_CLOUD, 1400)


def moon_path(canvas: skia.Canvas, phase: float) -> None:
    sea.glitter(canvas, phase, (_MOON[0], _HORIZON), 112, 100, sky.MOON)

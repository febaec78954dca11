"""Where things are in the parlour, how it is lit, and where one can walk."""

import skia

from tools.art.brush import fill, wash
from tools.art.colour import fade, rgb
from tools.art.lighthouse.furniture.lighting import shine
from tools.art.paths import box, oval, rounded, svg

SIZE = (1280, 720)
SKIRTING = 545  # where the back wall meets the floor
FIRE = (1142, 548)
LANTERN = (212, 268)
TABLE = (345, 712)
CANDLE = (278, 622)
DRESSER_CANDLE = (650, 424)
GAP = (580, 534)

_GROUND = rounded(
    [
        *[(40, 560), (176, 560), (186, 606), (470, 606), (490, 566), (680, 566), (690, 628)],
        *[(1020, 628), (1040, 606), (1230, 606), (1220, 660), (1110, 670), (1080, 712)],
        *[(480, 712), (470, 662), (220, 662), (205, 700), (150, 690), (120, 640), (40, 630)],
    ],
    0.15,
)


def walkable(x: float, y: float) -> bool:
    return bool(_GROUND.contains(x, y))


def light(canvas: skia.Canvas) -> None:
    wash(canvas, rgb(0x42325C))
    shine(canvas, (1100, 500), 1050, 600, rgb(0xFF9A3C), 0.8)
    shine(canvas, (1100, 600), 520, 170, rgb(0xFFB850), 0.5)
    shine(canvas, (250, 310), 470, 420, rgb(0xFFB654), 0.74)
    shine(canvas, (620, 370), 330, 330, rgb(0xFFC070), 0.46)
    shine(canvas, (340, 610), 330, 150, rgb(0xFFC070), 0.5)
    shine(canvas, (640, 175), 620, 130, rgb(0xFFD8A0), 0.34)
    shine(canvas, (1140, 270), 230, 170, rgb(0xFFC070), 0.42)
    shine(canvas, (800, 290), 190, 170, rgb(0x4070E0), 0.3)
    shine(canvas, (90, 565), 150, 50, rgb(0x5088FF), 0.5)
    dusk = fade(rgb(0x281C40), 0.62)
    fill(canvas, svg("M720 590 L1000 600 L930 640 L600 650 Z"), dusk, 12)
    fill(canvas, oval(300, 700, 150, 20), dusk, 9)
    fill(canvas, box(-100, -80, 1500, 130), dusk, 34)

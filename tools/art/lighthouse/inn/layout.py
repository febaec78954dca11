"""Where things are in the parlour, how it is lit, and where one can walk."""

import skia

from tools.art.brush import fill, wash
from tools.art.colour import fade, rgb
from tools.art.lighthouse.furniture.lighting import shine
from tools.art.paths import box, rounded

SIZE = (1280, 720)
SKIRTING = 545  # where the back wall meets the floor
FIRE = (1142, 548)
LANTERN = (212, 268)
TABLE = (345, 712)
CANDLE = (278, 622)
DRESSER_CANDLE = (650, 424)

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
    wash(canvas, rgb(0x423256))
    shine(canvas, (1100, 500), 1000, 580, rgb(0xFFAC30), 0.76)
    shine(canvas, (1080, 620), 560, 170, rgb(0xFFC040), 0.6)
    shine(canvas, (240, 300), 450, 400, rgb(0xFFC844), 0.74)
    shine(canvas, (630, 370), 300, 320, rgb(0xFFD058), 0.46)
    shine(canvas, (340, 600), 340, 170, rgb(0xFFD060), 0.56)
    shine(canvas, (600, 585), 190, 60, rgb(0xFFD060), 0.4)
    shine(canvas, (620, 120), 820, 190, rgb(0xFFE090), 0.46)
    shine(canvas, (1140, 270), 230, 170, rgb(0xFFD060), 0.42)
    shine(canvas, (800, 290), 190, 170, rgb(0x3070E0), 0.3)
    shine(canvas, (90, 565), 150, 50, rgb(0x5088FF), 0.5)
    fill(canvas, box(-100, -90, 1500, 120), fade(rgb(0x281C40), 0.4), 30)

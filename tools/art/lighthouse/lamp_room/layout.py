"""Where things are in the lamp room, and its colours before and after the lamp is lit."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import skia

from tools.art.colour import Colour, Ramp, hazed, ramp, rgb
from tools.art.lighthouse.beacon.glass import SEA_GLASS
from tools.art.lighthouse.beacon.sky import MOONLIGHT
from tools.art.lighthouse.palette import BRASS, FLAME, NAVY, TIMBER
from tools.art.paths import polygon

SIZE = (1280, 720)
AXIS = 640
EYE = (AXIS, 226)
HATCH = (925, 124)
Level = Callable[[float], float]


@dataclass(frozen=True)
class Mood:
    lit: bool
    paint: Ramp
    brass: Ramp
    glass: Ramp
    boards: Ramp
    rim: Colour


DARK = Mood(
    lit=False,
    paint=ramp(0x0D0E26, 0x181C42, 0x272F60, 0x44548A, 0x8CA3C8),
    brass=hazed(BRASS, NAVY[1], 0.2),
    glass=SEA_GLASS,
    boards=hazed(TIMBER, rgb(0x232C62), 0.58),
    rim=MOONLIGHT,
)
LIT = Mood(
    lit=True,
    paint=ramp(0x24122C, 0x4A2238, 0x8A4436, 0xDC8A38, 0xFFDC8A),
    brass=BRASS,
    glass=ramp(0xD87420, 0xFFAC30, 0xFFD75E, 0xFFF3B8, 0xFFFFF6),
    boards=ramp(0x341A2C, 0x64343A, 0xA45E3A, 0xE09C48, 0xFFDC8A),
    rim=FLAME[3],
)


def level(middle: float, bow: float) -> Level:
    """The y of a ring round the wall, which moves by `bow` toward the sides of the view."""
    return lambda x: middle + bow * ((x - AXIS) / AXIS) ** 2


EAVE, SILL, SKIRTING = level(188, -84), level(490, 46), level(572, 62)


def round_wall(degrees: float) -> float:
    """The x of a bearing, where 0 is straight ahead."""
    return AXIS + 720 * math.sin(math.radians(degrees))


def band(upper: Level, lower: Level) -> skia.Path:
    across = range(-20, SIZE[0] + 21, 20)
    return polygon([(x, upper(x)) for x in across] + [(x, lower(x)) for x in across[::-1]])


def walkable(x: float, y: float) -> bool:
    footprints = (AXIS, 606, 178, 36), (205, 648, 128, 46), (1085, 622, 124, 38)
    clear = all(math.hypot((x - cx) / rx, (y - cy) / ry) > 1 for cx, cy, rx, ry in footprints)
    return clear and 250 < x < 1130 and SKIRTING(x) + 34 < y < 706

"""The cove's colours, and the lines that its pictures and its mask agree on."""

import math

from tools.art.colour import ramp, rgb

SIZE = WIDTH, HEIGHT = 2560, 720
HORIZON = 338
SUN = (950, 300)  # on the sky plane

SAND = ramp(0x5A3F63, 0x93627A, 0xD48E88, 0xF7BB98, 0xFFE4B8)
ROCK = ramp(0x231D3B, 0x3F3056, 0x6A4669, 0xB56F78, 0xFFC29A)
WEED = ramp(0x14283A, 0x1D484C, 0x36705A, 0x7DA063, 0xE0D88A)
KELP = ramp(0x2A1B32, 0x4D2A3A, 0x7C4638, 0xB07A40, 0xEDBC6A)
SEA = ramp(0x24566E, 0x357F8A, 0x58ABA2, 0x98D4B8, 0xE4F3D2)
PEARL = ramp(0x6B4A70, 0xB07C92, 0xE6B4B0, 0xFFE2CE, 0xFFFAEE)
HAZE = rgb(0xE9A5A4)
FOAM = rgb(0xFFF4E4)
PLUM = rgb(0x40284F)


def dry_line(x: float) -> float:
    """The y at which wet sand gives way to dry."""
    return 590 + 13 * math.sin(x / 190 + 0.4) + 6 * math.sin(x / 71) - max(0, x - 1750) * 0.13

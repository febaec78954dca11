"""The headland's colours, and the lines that its pictures and its mask agree on."""

from tools.art.colour import ramp, rgb
from tools.art.paths import height_along, spline

SIZE = WIDTH, HEIGHT = 2560, 720
HORIZON = 366
MOON = (560, 214)  # on the sky plane
TOWER_X = 2290

TURF = ramp(0x111A36, 0x173350, 0x22586A, 0x428A86, 0x9CD0AE)
STONE = ramp(0x181838, 0x2C2D56, 0x4A4C7A, 0x7C7CA6, 0xD2C4CC)
LIME = ramp(0x3A3A70, 0x5F5E98, 0x9490C0, 0xD0BFD4, 0xFFE2CC)  # whitewash by moonlight
BARK = ramp(0x100F28, 0x1C1A3A, 0x322A50, 0x5A4A72, 0xB9A6B8)
EARTH = ramp(0x1C1530, 0x33233F, 0x54384E, 0x80585E, 0xC09484)
MOONLIGHT = rgb(0xFFF2D4)
EMBER = rgb(0xFF9A6A)
NIGHT = rgb(0x0F1230)

# The y at which the turf ends and the drop to the sea begins.
brink = height_along(
    spline(
        [
            (-40, 500),
            (180, 516),
            (380, 548),
            (620, 544),
            (820, 516),
            (1060, 510),
            (1300, 520),
            (1700, 504),
            (2100, 500),
            (2400, 504),
            (2620, 540),
        ]
    )
)
PATH = spline(
    [
        (128, 506),
        (126, 556),
        (200, 606),
        (400, 608),
        (680, 646),
        (1000, 646),
        (1300, 612),
        (1620, 598),
        (1900, 582),
        (2130, 604),
        (2270, 596),
        (2296, 560),
    ],
    24,
)

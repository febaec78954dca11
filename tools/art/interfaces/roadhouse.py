"""The comic-book room: a roadhouse of rust and chrome, at sundown."""

from random import Random

import skia

from tools.art.brush import inside, placed, vertical
from tools.art.colour import fade, mix, ramp, rgb
from tools.art.interfaces.inks import Ink, screen_tone
from tools.art.interfaces.plan import DOOR, FAR_WIDTH, GROUND, HOUSE, LAMP, WIDTH
from tools.art.paths import box, oval, pebble, polar, polygon, svg

RUST = ramp(0x4A1410, 0x7C2A14, 0xB4471B, 0xE2742A)
YELLOW, CREAM, TEAL, SCARLET = ramp(0xFFC93A, 0xF4EEDC, 0x1F8F96, 0xE23A1E)
STEEL, TYRE, CHROME = ramp(0x66808A, 0x35303A, 0xC9D6DA)


def chrome(top: float, bottom: float) -> skia.Shader:
    """Sky above a hard horizon, and desert below it."""
    bands = ramp(0x7FB4C4, 0xDDEFF2, 0xFFFFFF, 0xFFFFFF, 0x3C4650, 0x8A8F94, 0xE8C9A0, 0xFFF4E0)
    return vertical(top, bottom, *bands)


def far(ink: Ink) -> None:
    sun = 590, 300
    ink.flat(box(0, 0, FAR_WIDTH, 600), vertical(0, 420, SCARLET, RUST[3], YELLOW))
    for angle in range(0, 360, 20):
        ray = polygon([sun, polar(sun, angle, 1000), polar(sun, angle + 9, 1000)])
        ink.flat(ray, fade(YELLOW, 0.28))
    for band in range(7):
        ink.flat(box(0, band * 30, FAR_WIDTH, 30), screen_tone(RUST[1], 3.1 - band * 0.4, 8))
    ink.body(oval(*sun, 112, 112), rgb(0xFFF2B8), 0)
    for x, y, wide in ((150, 160, 210), (640, 220, 190), (380, 96, 150), (1010, 130, 240)):
        cloud = f"M {x} {y} Q {x + 30} {y - 22} {x + 60} {y - 14}"
        cloud += f" Q {x + 90} {y - 44} {x + 130} {y - 16}"
        ink.body(svg(f"{cloud} Q {x + wide - 20} {y - 20} {x + wide} {y} Z"), rgb(0xFFD9A0), 4)
    for x, wide, top in (
        (-40, 250, 250),
        (330, 90, 280),
        (450, 26, 300),
        (720, 220, 290),
        (1060, 260, 240),
    ):
        left = [(x - 70, 420), (x - 8, 360), (x, top + 12), (x + 10, top)]
        mesa = polygon(
            [
                *left,
                (x + wide - 8, top + 4),
                (x + wide, top + 20),
                (x + wide + 6, 362),
                (x + wide + 80, 420),
            ]
        )
        ink.body(mesa, RUST[2], 18)
        for across in range(x + 34, x + wide - 10, 37):
            ink.line((across, top + 4), (across + 3, top + 30 + across % 41))
    ink.body(box(-10, 410, FAR_WIDTH + 20, 200), rgb(0xE9A04A), 0)
    ink.flat(box(0, 412, FAR_WIDTH, 22), screen_tone(RUST[2], 1.9, 6))


def _cactus(ink: Ink) -> None:
    outline = (
        "M -13 0 L -13 -60 C -46 -60 -46 -76 -46 -116 Q -36 -130 -27 -116 C -27 -86 -27 -80 -13 -80"
        " L -13 -160 Q 0 -182 13 -160 L 13 -104 C 26 -104 26 -110 26 -138 Q 35 -152 44 -138"
        " C 44 -98 42 -85 13 -85 L 13 0 Z"
    )
    ink.body(svg(outline), rgb(0x3E8F5A))
    ink.line((2, -150), (2, -10), width=1.5)


def _motorcycle(ink: Ink) -> None:
    for x in (-85, 105):
        ink.body(oval(x, -40, 40, 40), TYRE, 4)
        ink.body(oval(x, -40, 25, 25), CHROME, 3)
        for angle in range(0, 360, 30):
            ink.line((x, -40), polar((x, -40), angle, 24), width=1.2)
    ink.pieces(
        [
            (
                "M -132 -52 C -126 -98 -60 -98 -40 -58 L -50 -54 C -68 -84 -114 -84 -124 -50 Z",
                SCARLET,
            ),
            ("M -44 -76 L 34 -84 L 26 -28 L -40 -28 Z", STEEL),
            ("M -26 -72 L -6 -72 L -4 -44 L -20 -44 Z", CHROME),
            ("M 4 -74 L 24 -72 L 16 -44 L 0 -44 Z", CHROME),
            ("M -130 -36 L 20 -34 L 20 -24 L -130 -22 Z", CHROME),
            ("M -96 -108 Q -70 -86 -22 -92 L -22 -76 Q -84 -72 -96 -108 Z", TYRE),
            ("M 101 -38 L 42 -132 L 14 -146 L 16 -153 L 49 -138 L 110 -43 Z", CHROME),
            ("M -26 -80 C -16 -116 44 -124 50 -100 C 48 -82 10 -78 -26 -80 Z", SCARLET),
            ("M -8 -88 L 14 -106 L 12 -98 L 38 -106 L 30 -90 Z", YELLOW),
            ("M 60 -118 Q 70 -132 82 -130 L 82 -108 Q 68 -106 60 -118 Z", YELLOW),
        ]
    )


def _shack(ink: Ink, rng: Random) -> None:
    for x in range(HOUSE, WIDTH, 90):
        colour = rng.choice((TEAL, mix(TEAL, CREAM, 0.25), mix(TEAL, TYRE, 0.25)))
        sheet = box(x, 150, 90, GROUND - 150)
        ink.body(sheet, colour, 0)
        with inside(ink.canvas, sheet):
            for _ in range(5):
                y = rng.choice((190, 450, 465)) + rng.uniform(-20, 10)
                patch = x + rng.uniform(0, 90), y, rng.uniform(12, 34), rng.uniform(14, 50)
                ink.flat(pebble(rng, *patch, sides=11), rng.choice(RUST[1:3]))
            for rib in range(x + 9, x + 90, 15):
                ink.line((rib, 150), (rib, GROUND), colour=fade(ink.dark, 0.35), width=4)
        ink.outline(sheet, colour)
    ink.flat(box(HOUSE, 170, 630, 66), screen_tone(ink.dark, 1.9, 6))
    ink.flat(polygon([(HOUSE, 170), (WIDTH, 150), (WIDTH, 190), (HOUSE, 204)]), ink.dark)
    roof = polygon([(HOUSE - 50, 150), (WIDTH + 9, 124), (WIDTH + 9, 162), (HOUSE - 40, 184)])
    ink.flat(roof, chrome(122, 186))
    ink.outline(roof, CHROME)
    ink.body(box(DOOR - 80, 248, 160, GROUND - 248, 6), STEEL, 4)
    ink.body(oval(1840, 310, 52, 52), CHROME)
    ink.body(oval(1840, 310, 39, 39), YELLOW, 12)
    ink.line((1825, 300), (1845, 282), colour=CREAM, width=5)
    for row in range(3):
        ink.body(box(1822 + row % 2 * 8, 452 - row * 24, 92, 25, 11), TYRE, 4)
    with placed(ink.canvas, (DOOR, 150), -4):
        for side in (-1, 1):
            for feather in range(3):
                y, tip = feather * 22 - 54, side * (262 - feather * 30)
                ink.body(
                    polygon([(0, y + 8), (tip, y - 14), (tip - side * 26, y + 18), (0, y + 34)]),
                    CHROME,
                    4,
                )
        ink.body(box(-156, -66, 312, 116, 26), RUST[1], 8)
        ink.words("THE RUSTY NUT", (0, 12), 56, YELLOW, 4)
        for x in range(-132, 133, 22):
            for y in (-53, 36):
                ink.body(oval(x, y, 5, 5), CREAM, 0)


def near(ink: Ink) -> None:
    rng = Random(3)
    for at, scale in (((90, 462), 1.4), ((860, 456), 0.9), ((1240, 456), 0.7)):
        with placed(ink.canvas, at, scale=scale):
            _cactus(ink)
    ink.body(box(-10, 452, WIDTH + 20, 30), RUST[3], 0)
    ink.body(box(-10, 476, WIDTH + 20, 140), rgb(0x6B4A44), 0)
    for band in range(5):
        ink.flat(box(0, 540 + band * 12, WIDTH, 12), screen_tone(ink.dark, 0.9 + band * 0.4, 6))
    for x in range(30, WIDTH, 240):
        ink.body(polygon([(x, 566), (x + 130, 566), (x + 122, 578), (x - 10, 578)]), YELLOW, 0)
    for _ in range(22):
        with placed(ink.canvas, (rng.uniform(0, WIDTH), rng.uniform(490, 550))):
            ink.line((0, 0), (16, 4), (24, -3), (rng.uniform(30, 60), 3), width=1.6)
        ink.body(pebble(rng, rng.uniform(0, HOUSE), rng.uniform(458, 470), 9, 5), RUST[2], 2)
    _shack(ink, rng)
    with placed(ink.canvas, (1110, 480), scale=0.92):
        _motorcycle(ink)
    for sag in (60, 84):
        ink.curve(svg(f"M -10 120 Q 200 {130 + sag} {LAMP} 130 Q 840 {150 + sag} {HOUSE - 44} 160"))
    ink.body(box(LAMP - 9, 104, 18, 372), RUST[1], 5)
    ink.body(box(LAMP - 56, 124, 112, 12), RUST[1], 3)
    with placed(ink.canvas, (LAMP, 246)):
        ink.body(oval(0, 12, 14, 16), CREAM, 0)
        ink.body(svg("M -42 10 C -36 -34 36 -34 42 10 Z"), CHROME)

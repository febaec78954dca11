"""The noir room: a club's door in the rain, in black, white and one red."""

from random import Random

import skia

from tools.art.brush import inside, placed
from tools.art.interfaces.inks import BLACK, RED, WHITE, Ink
from tools.art.interfaces.plan import DOOR, FAR_WIDTH, GROUND, HOUSE, LAMP, WIDTH, courses
from tools.art.paths import box, oval, polygon, svg


def far(ink: Ink) -> None:
    rng = Random(6)
    ink.flat(box(0, 0, FAR_WIDTH, 600), BLACK)
    for y in range(40, 420, 7):
        ink.flat(box(0, y, FAR_WIDTH, (y - 36) / 34), RED)
    ink.flat(oval(590, 170, 96, 96), WHITE)
    for x, y, wide in ((470, 196, 170), (560, 212, 190), (620, 128, 120)):
        ink.flat(
            svg(
                f"M {x} {y} Q {x + wide / 2} {y - 12} {x + wide} {y}"
                f" Q {x + wide / 2} {y + 4} {x} {y} Z"
            ),
            BLACK,
        )
    x = -20
    while x < FAR_WIDTH:
        wide = rng.randrange(48, 96, 12)
        top = rng.randrange(250, 330) if 420 < x < 700 else rng.randrange(130, 320)
        ink.flat(box(x, top, wide, 600), BLACK)
        ink.flat(box(x + 10, top - 18, wide - 20, 20), BLACK)
        if rng.random() < 0.5:
            middle = x + wide / 2
            ink.flat(
                polygon([(middle - 9, top - 17), (middle, top - 84), (middle + 9, top - 17)]), BLACK
            )
        for across in range(x + 9, x + wide - 9, 12):
            for y in range(top + 12, 430, 17):
                if rng.random() < 0.2:
                    ink.flat(box(across, y, 5, 9), WHITE)
        x += wide + rng.choice((-4, 6, 14))


def _car(ink: Ink) -> None:
    ink.pieces(
        [
            (
                "M -160 -26 C -160 -70 -120 -80 -104 -86 C -84 -136 20 -140 46 -88"
                " L 132 -80 Q 156 -72 156 -26 Z",
                BLACK,
            ),
            ("M -84 -88 Q -70 -116 -36 -117 L -36 -88 Z", WHITE),
            ("M -28 -117 Q 10 -116 28 -88 L -28 -88 Z", WHITE),
            ("M -150 -22 C -146 -82 -50 -80 -40 -22 Z", BLACK),
            ("M 30 -22 C 60 -84 160 -86 164 -22 Z", BLACK),
            ("M -166 -56 L -154 -58 L -154 -44 L -166 -44 Z", RED),
            ("M 138 -76 Q 150 -90 162 -88 L 162 -68 Q 148 -66 138 -76 Z", WHITE),
        ],
        3,
    )
    for x in (-96, 106):
        for radius, colour in ((28, BLACK), (20, WHITE), (12, BLACK)):
            ink.body(oval(x, -26, radius, radius), colour, 0)


def _bricks(ink: Ink, lit: bool) -> None:
    rng = Random(7)
    ink.flat(box(HOUSE, 0, 630, GROUND), WHITE if lit else BLACK)
    for x, y, length in courses(rng, HOUSE, 0, WIDTH, GROUND, 42, 18):
        if rng.random() < 0.55:
            corner = (x + 3, y + 4), (x + 3, y + 16), (x + length - 3, y + 16)
            ink.line(*corner, colour=BLACK if lit else WHITE, width=rng.uniform(0.7, 2))


def _pool(ink: Ink, rng: Random, x: float, wide: float) -> None:
    """Light on wet paving."""
    for y in range(GROUND + 4, 590, 5):
        half = wide * (1 - ((y - 500) / 92) ** 2) * rng.uniform(0.75, 1.1)
        middle, thick = x + rng.uniform(-20, 20), max(0.8, 5.4 - (y - GROUND) / 22)
        ink.flat(oval(middle, y, max(half, 10), thick / 1.7), WHITE)


def _rain(ink: Ink, area: skia.Path, colour: int) -> None:
    rng = Random(8)
    with inside(ink.canvas, area):
        for _ in range(330):
            x, y, long = rng.uniform(0, WIDTH), rng.uniform(-20, 520), rng.uniform(14, 44)
            ink.line((x, y), (x - long / 4, y + long), colour=colour, width=0.6)


def near(ink: Ink) -> None:
    rng = Random(9)
    ink.flat(box(0, 444, WIDTH, 156), BLACK)
    for x in range(0, HOUSE, 22):
        ink.line((x, 398), (x, 446), colour=WHITE, width=1)
    ink.line((0, 398), (HOUSE, 398), colour=WHITE, width=3)
    ink.line((0, 448), (HOUSE, 448), colour=WHITE, width=1.5)
    for _ in range(70):
        ink.flat(
            oval(rng.uniform(0, WIDTH), rng.uniform(476, 596), rng.uniform(10, 60), 0.8),
            rng.choice((WHITE, RED)),
        )
    with placed(ink.canvas, (1090, 474)):
        _car(ink)
    _bricks(ink, lit=False)
    ink.line((HOUSE, 0), (HOUSE, GROUND), colour=WHITE, width=3)
    beam = polygon(
        [
            (DOOR - 26, 186),
            (DOOR + 26, 186),
            (DOOR + 300, 400),
            (DOOR + 300, GROUND),
            (DOOR - 280, GROUND),
            (DOOR - 280, 390),
        ]
    )
    _rain(ink, box(0, 0, WIDTH, 600), WHITE)
    with inside(ink.canvas, beam):
        _bricks(ink, lit=True)
    street_beam = polygon(
        [(LAMP - 16, 252), (LAMP + 16, 252), (LAMP + 150, GROUND), (LAMP - 150, GROUND)]
    )
    ink.flat(street_beam, WHITE)
    for light, x, wide in ((beam, DOOR, 340), (street_beam, LAMP, 240)):
        _rain(ink, light, BLACK)
        _pool(ink, rng, x, wide)
    ink.flat(box(LAMP - 5, 250, 10, 226), BLACK)
    ink.flat(box(LAMP - 12, 436, 24, 42, 4), BLACK)
    for x, y in ((LAMP, 252), (DOOR, 188)):
        ink.body(
            svg(f"M {x - 38} {y} C {x - 30} {y - 36} {x + 30} {y - 36} {x + 38} {y} Z"), BLACK, 3
        )
    ink.flat(box(DOOR - 80, 248, 160, GROUND - 248), BLACK)
    ink.flat(box(DOOR - 190, 56, 380, 84, 16), BLACK)
    ink.curve(box(DOOR - 184, 62, 368, 72, 14), WHITE, 2.5)
    ink.words("THE ALIBI", (DOOR, 117), 60, RED)

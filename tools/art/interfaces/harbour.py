"""The pixel-art room: a tavern on a quay, by moonlight."""

from random import Random

from tools.art.brush import halo, inside, placed, vertical
from tools.art.colour import fade, ramp, rgb, tone
from tools.art.interfaces.inks import Ink
from tools.art.interfaces.plan import DOOR, FAR_WIDTH, GROUND, HOUSE, LAMP, WIDTH, courses
from tools.art.paths import box, oval, polygon, ribbon, spline, svg, taper

NIGHT = ramp(0x0C0820, 0x101448, 0x182078, 0x2038A0, 0x3060C0, 0x58A0D8, 0xB0E0F0, 0xF8F8F0)
STONE = ramp(0x181830, 0x282848, 0x383C68, 0x505888, 0x7078A0, 0x98A0B8)
WOOD = ramp(0x201018, 0x402418, 0x603420, 0x884C28, 0xB07038, 0xD8A058)
FLAME = ramp(0x903818, 0xE06820, 0xF0B838, 0xF8E878)
PLASTER = ramp(0x483858, 0x705060, 0x987068, 0xC09870)
LEAF = ramp(0x082830, 0x104840, 0x207050)
PALETTE = (*NIGHT, *STONE, *WOOD, *FLAME, *PLASTER, *LEAF, rgb(0xB02830), rgb(0x701830))


def _ship(ink: Ink) -> None:
    for x, tall in ((-48, 120), (6, 156), (57, 111)):
        ink.line((x, 0), (x, -tall), colour=NIGHT[0])
        for y, wide in ((tall - 18, 18), (tall - 57, 27)):
            sail = f"M {x - wide} {-y} L {x + wide} {-y}"
            sail += f" Q {x + wide + 12} {18 - y} {x + wide} {33 - y}"
            ink.flat(
                svg(f"{sail} L {x - wide} {33 - y} Q {x - wide + 9} {18 - y} {x - wide} {-y} Z"),
                STONE[2],
            )
            ink.line((x - wide, -y), (x + wide, -y), colour=NIGHT[5])
    ink.line((6, -156), (57, -111), (132, -45), (78, -27), colour=NIGHT[0])
    ink.flat(svg("M -93 -51 L -54 -48 L -51 -27 L 90 -33 Q 81 -6 60 6 L -75 6 Z"), NIGHT[0])
    for x in (-81, -69, -30, -3, 24):
        ink.flat(box(x, -39 if x < -60 else -18, 6, 6), FLAME[2])


def far(ink: Ink) -> None:
    rng = Random(1)
    ink.flat(box(0, 0, FAR_WIDTH, 369), vertical(60, 369, *NIGHT[:5]))
    for _ in range(130):
        ink.flat(box(rng.randrange(448) * 3, rng.randrange(105) * 3, 3, 3), rng.choice(NIGHT[4:]))
    halo(ink.canvas, (600, 240), 210, NIGHT[5], 0.8)
    ink.flat(oval(600, 240, 51, 51), NIGHT[7])
    for x, y, size in ((582, 225, 12), (618, 258, 9), (588, 264, 6), (621, 219, 5)):
        ink.flat(oval(x, y, size, size), NIGHT[6])
    for x, y in ((130, 215), (420, 255), (690, 282), (900, 200), (1180, 250)):
        puffs = [
            (x + n * 27, y + rng.uniform(-6, 3), 42 - abs(n) * 5, 17 - abs(n) * 4)
            for n in range(-3, 4)
        ]
        for drop, colour in ((0, NIGHT[5]), (4, NIGHT[3]), (10, NIGHT[2])):
            for across, down, wide, tall in puffs:
                ink.flat(oval(across, down + drop, wide, tall - drop / 4), colour)
    ink.flat(
        svg("M 0 372 L 0 290 L 60 250 L 96 264 L 150 228 L 186 240 L 260 330 L 370 372 Z"), NIGHT[1]
    )
    ink.line((96, 264), (150, 228), (186, 240), (260, 330), (340, 360), colour=NIGHT[4])
    for _ in range(26):
        ink.flat(box(rng.randrange(5, 85) * 3, rng.randrange(108, 122) * 3, 3, 3), FLAME[2])
    ink.flat(box(0, 369, FAR_WIDTH, 231), vertical(369, 460, NIGHT[3], NIGHT[1]))
    for y in range(372, 468, 6):
        for _ in range(16):
            ink.flat(
                box(rng.uniform(0, FAR_WIDTH), y, rng.uniform(9, 42), 3), rng.choice(NIGHT[2:5])
            )
        for _ in range(3):
            ink.flat(
                box(rng.gauss(588, (y - 330) / 3), y, rng.uniform(9, 39), 3), rng.choice(NIGHT[5:])
            )
    for at, scale in (((468, 393), 1.0), ((880, 378), 0.6)):
        with placed(ink.canvas, at, scale=scale):
            _ship(ink)


def _window(ink: Ink, x: int, y: int, wide: int, tall: int) -> None:
    halo(ink.canvas, (x + wide / 2, y + tall / 2), 130, FLAME[1], 0.55)
    ink.body(box(x - 9, y - 9, wide + 18, tall + 18), WOOD[2], 3)
    ink.flat(box(x, y, wide, tall), vertical(y, y + tall, FLAME[3], FLAME[2], FLAME[1]))
    with inside(ink.canvas, box(x, y, wide, tall)):
        for across in range(x - tall, x + wide, 24):
            ink.line((across, y), (across + tall, y + tall), colour=WOOD[3])
            ink.line((across, y + tall), (across + tall, y), colour=WOOD[3])
    ink.body(box(x - 15, y + tall + 3, wide + 30, 12), WOOD[3], 3)


def _lantern(ink: Ink, x: int, y: int) -> None:
    halo(ink.canvas, (x, y), 96, FLAME[2], 0.7)
    with placed(ink.canvas, (x, y)):
        ink.body(svg("M -18 -18 L 18 -18 L 12 21 L -12 21 Z"), FLAME[2], 0)
        ink.flat(oval(0, 3, 7, 12), NIGHT[7])
        ink.pieces(
            [
                ("M -24 -18 L 0 -39 L 24 -18 Z", STONE[1]),
                ("M -15 21 L 15 21 L 6 30 L -6 30 Z", STONE[1]),
            ]
        )


def _sign(ink: Ink) -> None:
    """A parrot, with no lettering for outlined speech to clash with."""
    ink.body(box(-60, -27, 120, 54, 15), WOOD[4], 3)
    ink.flat(box(-54, -21, 108, 42, 12), NIGHT[1])
    ink.flat(svg("M -45 15 L -6 -3 L 0 9 Z"), NIGHT[5])
    ink.flat(svg("M -15 9 Q -6 -6 9 -9 C 12 -24 33 -21 30 -6 Q 24 21 -15 9 Z"), rgb(0xB02830))
    ink.flat(svg("M -21 9 Q -3 -9 15 -3 Q 9 15 -21 9 Z"), LEAF[2])
    ink.flat(svg("M 27 -15 Q 45 -15 39 3 L 27 -6 Z"), FLAME[2])
    ink.flat(box(18, -15, 6, 6), NIGHT[7])


def _tavern(ink: Ink, rng: Random) -> None:
    ink.flat(box(HOUSE, 150, 630, GROUND - 150), vertical(150, 400, PLASTER[0], PLASTER[2]))
    ink.flat(box(HOUSE, 402, 630, 66), STONE[0])
    for x, y, length in courses(rng, HOUSE, 405, WIDTH, GROUND, 48, 21):
        ink.body(box(x, y, length, 21, 6), rng.choice(STONE[2:4]), 3)
    halo(ink.canvas, (DOOR, 320), 330, FLAME[2], 0.4)
    for start, end in (
        ((1302, 270), (1380, 192)),
        ((1470, 270), (1392, 192)),
        ((1700, 250), (1770, 192)),
    ):
        ink.body(taper([start, end], 15, 15), WOOD[1], 3)
    for x in (HOUSE, 1470, 1677, 1902):
        ink.body(box(x, 150, 21, GROUND - 150), WOOD[2])
    ink.body(box(HOUSE, 393, 630, 15), WOOD[2], 3)
    ink.flat(box(HOUSE, 189, 630, 15), fade(NIGHT[0], 0.5))
    for x, y, length in reversed([*courses(rng, HOUSE - 42, 0, WIDTH, 180, 30, 18)]):
        ink.body(box(x + (162 - y) / 2, y, length, 27, 9), rng.choice((rgb(0x701830), FLAME[0])), 3)
    _window(ink, 1791, 270, 84, 84)
    ink.body(box(DOOR - 81, 249, 162, GROUND - 249, 6), WOOD[1])
    with placed(ink.canvas, (DOOR, 219)):
        _sign(ink)
    ink.line((HOUSE, 222), (1245, 222), (1245, 240), colour=NIGHT[0], width=6)
    _lantern(ink, 1245, 273)


def _palm(ink: Ink, x: int, lean: int) -> None:
    crown = x + lean, 228
    ink.body(taper([(x, 450), (x + lean / 4, 330), crown], 27, 15), WOOD[1])
    for reach, rise, fall in (
        (-110, 30, 30),
        (110, 33, 24),
        (-75, 54, -24),
        (72, 57, -30),
        (-80, 6, 66),
        (84, 6, 63),
    ):
        spine = spline([crown, (crown[0] + reach / 2, 228 - rise), (crown[0] + reach, 228 + fall)])
        ink.body(ribbon(spine, lambda t: 4 + 70 * t * (1 - t)), LEAF[1])
        for across, down in spine[4:-1:2]:
            ink.line((across, down), (across + reach / 14, down + 21), colour=LEAF[1], width=5)


def _quay(ink: Ink, rng: Random) -> None:
    ink.flat(box(0, 450, WIDTH, 150), STONE[0])
    for x, _, length in courses(rng, 0, 450, HOUSE, GROUND, 78, 18):
        ink.body(box(x, 450, length, 18, 3), STONE[3], 3)
    y = GROUND
    for tall in (12, 12, 15, 15, 18, 18, 21, 24):
        for x, _, length in courses(rng, 0, y, WIDTH, y + 1, tall * 3, tall):
            light = rng.uniform(0.25, 0.5) - (y - GROUND) / 900
            ink.flat(box(x, y, length - 3, tall - 3, 6), tone(STONE, light))
            ink.flat(box(x + 6, y, length - 15, 3), tone(STONE, light + 0.2))
        y += tall


def near(ink: Ink) -> None:
    rng = Random(2)
    _palm(ink, 60, 45)
    _palm(ink, 900, -36)
    for x in range(24, HOUSE, 156):
        ink.curve(svg(f"M {x} 402 Q {x + 78} 441 {x + 156} 402"), WOOD[3], 6)
        ink.body(box(x - 12, 384, 24, 72, 6), WOOD[2])
        ink.line((x - 12, 402), (x + 12, 399), colour=WOOD[4], width=6)
    _quay(ink, rng)
    for x in (LAMP, 1245, DOOR + 120):
        halo(ink.canvas, (x, 504), 230, FLAME[2], 0.5, 0.25)
    _tavern(ink, rng)
    ink.body(
        polygon(
            [
                (LAMP - 6, 270),
                (LAMP + 6, 270),
                (LAMP + 6, 444),
                (LAMP + 15, 477),
                (LAMP - 15, 477),
                (LAMP - 6, 444),
            ]
        ),
        STONE[1],
        3,
    )
    _lantern(ink, LAMP, 246)

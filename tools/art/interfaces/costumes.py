"""The caller and the guard, as each look dresses them."""

from tools.art.colour import rgb
from tools.art.interfaces.figure import Costume
from tools.art.interfaces.inks import BLACK, RED, WHITE

_BELT = "M -14 -20 L 14 -20 L 15 -11 L -15 -11 Z"
_WIDE_BELT = "M -32 -10 L 35 -10 L 32 2 L -30 2 Z"
_BUCKLE = "M 4 -13 L 20 -13 L 20 5 L 4 5 Z"
_SHIRT = "M 0 -63 L 11 -60 Q 17 -42 11 -20 L 5 -20 Z"
_VEST = "M -6 -80 L 22 -80 Q 36 -46 27 -10 L 2 -10 Q 4 -46 -6 -80 Z"
_MOUSTACHE = "M 17 9 Q 4 6 -3 19 Q 9 16 17 13 Q 24 17 31 17 Q 28 8 17 9 Z"
_FRINGE = "M -20 2 C -26 -34 26 -32 23 -11 Q 8 -11 0 -17 Q -6 -8 -11 -6 Z"
_GOLD, _CHROME = rgb(0xF0B838), rgb(0xC9D6DA)

DECKHAND = Costume(
    *map(rgb, (0xF8B888, 0x28A0A0, 0xF0E8D8, 0x784028, 0x402418)),
    hair=[("M -14 -12 C -42 -14 -28 14 -40 26 C -14 26 -22 6 -8 8 Z", rgb(0xE06820))],
    hat=[
        (_FRINGE, rgb(0xE06820)),
        ("M -22 -6 C -26 -36 20 -36 21 -18 Q -2 -20 -22 -6 Z", rgb(0xF0D050)),
    ],
    trim=[(_SHIRT, rgb(0xF0E8D8)), (_BELT, rgb(0xD03838))],
)
PIRATE = Costume(
    *map(rgb, (0xE09868, 0xB02830, 0xB02830, 0x384878, 0x282038)),
    burly=True,
    hem=24,
    hat=[
        ("M -16 6 Q -6 24 10 23 Q 22 23 27 16 Q 32 44 10 50 Q -18 40 -16 6 Z", rgb(0x503020)),
        (_MOUSTACHE, rgb(0x503020)),
        (
            "M -36 -10 Q -24 -20 -18 -38 Q 2 -48 22 -38 Q 28 -20 40 -10 Q 2 -17 -36 -10 Z",
            rgb(0x383058),
        ),
        ("M -3 -35 L 9 -35 L 9 -23 L -3 -23 Z", rgb(0xF0E8D8)),
    ],
    trim=[(_VEST, rgb(0xF0E8D8)), (_WIDE_BELT, rgb(0x402418)), (_BUCKLE, _GOLD)],
)

RIDER = Costume(
    *map(rgb, (0xC98A5B, 0x1F8F96, 0x1F8F96, 0x39404F, 0x6A2E18)),
    hem=0,
    hair=[
        (
            "M 10 -22 L -8 -38 L -10 -28 L -34 -32 L -26 -20 L -44 -12 L -28 -6"
            " L -38 10 L -10 12 Z",
            rgb(0xF4EEDC),
        )
    ],
    hat=[
        (_FRINGE, rgb(0xF4EEDC)),
        ("M -20 -17 L 20 -24 L 21 -18 L -20 -10 Z", rgb(0x6A2E18)),
        ("M -1 -21 C -1 -31 13 -31 13 -21 C 13 -12 -1 -12 -1 -21 Z", rgb(0xFFC93A)),
        ("M 13 -22 C 13 -31 24 -31 24 -22 C 24 -14 13 -14 13 -22 Z", rgb(0xFFC93A)),
    ],
    cape=[("M -6 -66 Q -26 -72 -44 -58 L -32 -56 L -38 -44 Q -20 -56 -4 -56 Z", rgb(0xE23A1E))],
    trim=[
        (_SHIRT, rgb(0xF4EEDC)),
        ("M -15 -8 L 15 -8 L 16 1 L -16 1 Z", _CHROME),
        ("M -13 -67 L 16 -65 L 11 -48 L -11 -57 Z", rgb(0xE23A1E)),
    ],
)
BOUNCER = Costume(
    *map(rgb, (0xF0A878, 0x35303A, 0xF0A878, 0x3C6484, 0x35303A)),
    burly=True,
    hat=[
        ("M -18 -8 C -20 -32 20 -32 20 -10 Q 0 -15 -18 -8 L -32 4 L -30 -10 Z", rgb(0xE23A1E)),
        ("M -12 -7 L 24 -8 L 22 1 L 13 1 L 11 -3 L 8 2 L -2 2 L -4 -4 Z", rgb(0x1A0E0C)),
        ("M 0 30 L 0 13 Q 12 4 24 12 L 25 28 L 19 28 L 18 14 L 6 14 L 6 30 Z", rgb(0xFFC93A)),
    ],
    trim=[(_VEST, rgb(0xF4EEDC)), (_WIDE_BELT, rgb(0x6A2E18)), (_BUCKLE, _CHROME)],
)

GOOSE_GIRL = Costume(
    *map(rgb, (0xF2C29A, 0x4F7FB0, 0xF5ECD5, 0xE9DDC0, 0x7A4A2A)),
    hem=48,
    hair=[
        ("M 14 -24 C -8 -38 -30 -26 -46 -2 Q -32 -4 -26 4 Q -24 22 0 24 Z", rgb(0x4F8A4A)),
        ("M -14 4 Q -26 24 -16 46 L -21 54 L -8 53 L -10 45 Q -12 26 -2 14 Z", rgb(0xD9822B)),
    ],
    hat=[
        (_FRINGE, rgb(0xD9822B)),
        ("M -23 12 C -32 -34 14 -40 22 -20 C 0 -28 -16 -16 -16 14 Z", rgb(0x4F8A4A)),
    ],
    cape=[("M -4 -66 C -28 -60 -34 -10 -42 30 Q -24 38 -6 30 Z", rgb(0x4F8A4A))],
    trim=[
        ("M 1 -14 L 13 -14 L 25 40 Q 14 45 1 43 Z", rgb(0xF5ECD5)),
        (_BELT, rgb(0xB5402F)),
        ("M -15 -64 L 15 -63 Q 20 -54 12 -50 Q -4 -52 -17 -54 Z", rgb(0x4F8A4A)),
    ],
)
SENTRY = Costume(
    *map(rgb, (0xF0B48E, 0xB5402F, 0x9AA5AE, 0xD9A93A, 0x7A4A2A)),
    burly=True,
    hem=28,
    hair=[("M -20 -12 L 20 -12 L 24 30 Q -4 42 -28 28 Z", rgb(0x9AA5AE))],
    hat=[
        (_MOUSTACHE, rgb(0xE9E2D2)),
        ("M 0 -34 C -4 -54 -26 -54 -34 -36 Q -16 -44 -4 -32 Z", rgb(0x4F7FB0)),
        ("M -19 -14 C -18 -42 20 -42 21 -14 Z", rgb(0xAEB8BF)),
        ("M -32 -9 Q -22 -19 1 -19 Q 24 -19 34 -10 Q 1 -14 -32 -9 Z", rgb(0xAEB8BF)),
    ],
    cape=[
        ("M 47 72 L 47 -130 L 52 -130 L 52 72 Z", rgb(0x9A6A3A)),
        ("M 49 -162 Q 61 -138 50 -124 Q 38 -138 49 -162 Z", rgb(0xAEB8BF)),
    ],
    trim=[
        ("M -4 -58 L 26 -58 Q 28 -28 11 -18 Q -6 -28 -4 -58 Z", rgb(0xE5B945)),
        ("M -3 -38 L 11 -51 L 25 -38 L 22 -31 L 11 -42 L 0 -31 Z", rgb(0x4F7FB0)),
        (_WIDE_BELT, rgb(0x7A4A2A)),
    ],
)

DETECTIVE = Costume(
    *(WHITE, WHITE, WHITE, BLACK, BLACK),
    hem=42,
    hair=[("M -16 -14 L -21 12 L -8 14 L 0 -14 Z", BLACK)],
    hat=[
        ("M -18 -13 L -15 -35 Q -4 -31 2 -37 L 16 -34 L 20 -11 Z", BLACK),
        ("M -18 -14 L -17 -22 L 18 -19 L 20 -11 Z", RED),
        ("M -32 -18 Q 0 -14 36 -8 Q 18 -3 -4 -8 Q -22 -9 -32 -18 Z", BLACK),
    ],
    cape=[("M -6 -66 Q -26 -68 -46 -46 L -34 -46 L -36 -34 Q -22 -54 -4 -56 Z", RED)],
    trim=[
        (_BELT, BLACK),
        ("M 6 -10 L 9 -10 L 15 44 L 7 45 Z", BLACK),
        ("M -14 -68 L 16 -65 L 13 -56 L 12 -34 L 4 -36 L 4 -55 L -14 -58 Z", RED),
    ],
)
DOORMAN = Costume(
    *(WHITE, BLACK, BLACK, BLACK, BLACK),
    burly=True,
    hem=16,
    hat=[
        ("M -18 -13 C -22 -44 22 -44 20 -13 Z", BLACK),
        ("M -27 -17 Q 0 -12 29 -17 Q 28 -9 0 -9 Q -26 -9 -27 -17 Z", BLACK),
        ("M 13 16 L 35 19 L 34 24 L 12 20 Z", BLACK),
        ("M 35 19 L 39 20 L 38 25 L 34 24 Z", RED),
    ],
    trim=[
        ("M -6 -78 L 28 -78 L 16 -18 Z", WHITE),
        ("M 2 -68 L 13 -63 L 25 -68 L 25 -54 L 13 -60 L 2 -54 Z", RED),
    ],
)

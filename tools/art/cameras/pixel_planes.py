"""The planes of the scene `pixels`. Each is as tall as the view, and nothing is antialiased."""

import math
from random import Random

from PIL import Image, ImageDraw

from tools.art.cameras.pixel_sprites import INKS, sheet, stamp

_HEIGHT = 180
_TILE = 480
_HORIZON = 96
_BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))

_YACHT = ("...w...", "..ww.o.", ".www.oo", "wwww.oo", "kkkkkkk", ".kkkkk.")
_GULL = ("ww...ww", "..w.w..", "...w...")
_COTTAGE = (
    "......r..",
    ".ooooooo.",
    "ooooooooo",
    "rrrrrrrrr",
    ".twwwwww.",
    ".tswwrww.",
    ".twwwrww.",
)
_LIGHTHOUSE = (
    "..r..",
    ".rrr.",
    ".tyw.",
    "kkkkk",
    *(".tww.", ".tww.", ".roo.", ".roo.") * 3,
    "twwww",
    "twkww",
)
_SHEEP = (
    "...ww.www.ww..",
    ".wwwwwwwwwwwk.",
    "wwwwwwwwwkkkkk",
    "hwwwwwwwwwkkwk",
    "hwwhwwwwwwkkkk",
    ".hwwwwhwwwwkk.",
    ".hhhwwwwwhh...",
    "..khhhhhhk....",
    "..k.k..k.k....",
    "..k.k..k.k....",
)
_TOADSTOOL = (".owo.", "woooo", "rrrwr", "..t..", "..w..")


def _dithered(inks: str, level: float, x: int, y: int) -> str:
    index = int(level + _BAYER[y % 4][x % 4] / 16)
    return INKS[inks[min(max(index, 0), len(inks) - 1)]]


def _swell(x: float, *waves: tuple[int, float]) -> int:
    """A height that repeats with the tile; each wave is its count to a tile, and its size."""
    return round(
        sum(size * math.sin(math.tau * x * count / _TILE + count) for count, size in waves)
    )


def _ball(pen: ImageDraw.ImageDraw, x: int, y: int, radius: int, inks: str) -> None:
    """A disc in three tones, lit from the upper right."""
    for shrink, ink in enumerate(inks):
        size = radius - shrink * max(radius // 4, 1)
        shift = (radius - size) * 2 // 3
        pen.ellipse(
            (x + shift - size, y - shift - size, x + shift + size, y - shift + size), INKS[ink]
        )


def sky() -> Image.Image:
    rng = Random(1)
    picture, pen = sheet(320, _HEIGHT)
    for y in range(_HEIGHT):
        for x in range(320):
            level = y / 36 + max(0, 1 - math.hypot(x - 262, y - 28) / 52) * 1.7
            stepped = int(level) + max(0, level % 1 - 0.6) / 0.4
            water = 1 - (y - _HORIZON) / 9
            pen.point(
                (x, y),
                _dithered("bch", stepped, x, y) if y < _HORIZON else _dithered("sc", water, x, y),
            )
    _ball(pen, 262, 28, 11, "w")
    for x, base, half in ((52, 40, 30), (160, 24, 20), (196, 62, 26), (104, 72, 13), (298, 74, 15)):
        cloud, puff = sheet(320, base)
        for inks, lift in (("h", 0), ("w", 5)):
            for across in range(-half, half + 1, 6):
                radius = (half - abs(across)) // 3 + 3 + across % 4
                _ball(
                    puff,
                    x + across + lift // 2,
                    base - radius // 2 - lift,
                    radius - lift // 3,
                    inks,
                )
        puff.line((x - half - 9, base - 1, x + half + 9, base - 1), INKS["h"])
        picture.alpha_composite(cloud)
    for _ in range(130):
        x, y = rng.randrange(320), rng.randrange(_HORIZON + 3, 150)
        pen.line((x, y, x + rng.randrange(1, 6), y), INKS[rng.choice("bbcw")])
    for x, y in ((110, 40), (122, 34), (226, 22)):
        stamp(pen, x, y, _GULL)
    stamp(pen, 150, 99, _YACHT)
    return picture


def hills() -> Image.Image:
    picture, pen = sheet(_TILE, _HEIGHT)

    def near(x: int) -> int:
        return 116 + _swell(x, (2, 11), (5, 4))

    for x in range(_TILE):
        far = 97 + _swell(x, (3, 13), (7, 5), (17, 1.4))
        for y in range(far, _HORIZON + 3):
            pen.point((x, y), INKS["h" if y == far else "m"])
        for y in range(near(x), _HEIGHT):
            level = min((y - near(x)) / 5, 1) + max(y - 120, 0) / 16
            pen.point((x, y), _dithered("ylm", level, x, y))
    for x in range(9, _TILE - 9, 23):
        _ball(pen, x, near(x) + 5 + x % 11, 2 + x % 2, "dg")
    for x in (112, 126, 330, 384):
        stamp(pen, x, near(x + 4) - 4, _COTTAGE)
    stamp(pen, 150, near(152) - 16, _LIGHTHOUSE)
    return picture


def trees() -> Image.Image:
    picture, pen = sheet(_TILE, _HEIGHT)
    for x, height in ((30, 50), (68, 34), (190, 58), (296, 40), (330, 54), (430, 36)):
        rng, top = Random(x), 140 - height
        pen.polygon([(x - 4, 140), (x - 1, top), (x + 1, top), (x + 3, 140)], INKS["r"])
        pen.line((x + 1, top, x + 2, 138), INKS["n"])
        for index in range(22):
            angle, reach = index * 2.4, height * 0.3 * math.sqrt(1 - index / 22)
            a, b = x + int(reach * math.cos(angle)), top + int(reach * math.sin(angle) * 0.75)
            _ball(pen, a, b, rng.randrange(5, 8), "dg" if b - top > a - x + 3 else "dgl")
        for _ in range(16):
            at = (x + rng.randrange(-11, 14), top + rng.randrange(-12, 8))
            pen.point(at, INKS["p" if x % 4 else "y"])
    pen.rectangle((0, 136, _TILE, _HEIGHT), INKS["d"])
    for x in range(0, _TILE, 8):
        rng = Random(x)
        y, radius = 137 + _swell(x, (6, 3)), rng.randrange(4, 8)
        for copy in (-_TILE, 0, _TILE):
            _ball(pen, x + copy, y, radius, "dg")
    return picture


def ground() -> Image.Image:
    rng = Random(2)
    picture, pen = sheet(960, _HEIGHT)
    for x in range(960):
        top = 140 - rng.choice((0, 0, 1, 2))
        far, near = 151 + _swell(x, (3, 1.6), (13, 0.8)), 166 + _swell(x, (4, 1.6), (11, 0.8))
        for y in range(top, _HEIGHT):
            grass = (
                _dithered("yl", (y - 140) / 4, x, y)
                if y < far
                else _dithered("lg", (y - 169) / 7, x, y)
            )
            pen.point((x, y), INKS["n" if y == far else "t"] if far <= y <= near else grass)
    for left, right in ((110, 250), (420, 520), (700, 900)):
        for y in (131, 136):
            pen.line((left, y, right, y), INKS["w"])
            pen.line((left, y + 1, right, y + 1), INKS["n"])
        for x in range(left, right + 1, 20):
            stamp(pen, x - 1, 127, (".w.", *("ntw",) * 14, "ggg"))
    for _ in range(190):
        stamp(
            pen,
            rng.randrange(960),
            rng.randrange(154, 164),
            rng.choice((("n",), ("ww",), (".w", "nn"))),
        )
    for _ in range(330):
        x, y = rng.randrange(960), rng.choice((rng.randrange(141, 147), rng.randrange(167, 177)))
        petal = rng.choice("wwpob")
        flower = (f".{petal}.", f"{petal}y{petal}", f".{petal}.", ".g.")
        stamp(pen, x, y, flower if rng.random() < 0.3 else ("g..g", ".gg."))
    for x in (84, 300, 306, 580, 660, 930):
        stamp(pen, x, 140 + x % 4, _TOADSTOOL)
    for x in (350, 620):
        stamp(pen, x, 133, _SHEEP)
    for x in range(960):
        pen.line((x, 179, x, 179 - rng.choice((0, 1, 1, 2, 4))), INKS["d"])
    return picture

"""The pixel scene's sixteen colours, and its sprites, set one letter to a pixel."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from tools.art.sheet import Frame

INKS = {
    "k": "#2a2540",  # ink
    "w": "#fff9e6",  # cream
    "b": "#4c9bdd",  # blues, darkest first
    "c": "#7cc4ee",
    "h": "#c4e8f2",
    "s": "#2c86b8",  # sea
    "m": "#6fb5b0",  # far hills
    "d": "#1f5852",  # greens, darkest first
    "g": "#3f8a52",
    "l": "#86b856",
    "y": "#cfe070",
    "t": "#f0d49c",  # sand
    "n": "#bc8a5a",
    "r": "#7c3a34",  # dark fur and wood
    "o": "#e8702a",
    "p": "#ef8bb0",
}

_BODY = (
    "..........oooooooo....",
    ".........oooooooooowww",
    "........ooooooooooowww",
    "........oooooooooowww.",
    "........roooooooooww..",
    "........rrorrwwwroo...",
)
_HEAD = (
    ".k...k.....",
    ".kr..kk....",
    ".otr.ok....",
    ".otoooo....",
    ".ooooooo...",
    "oooookoo...",
    "oooookooook",
    "wwoooowwww.",
    ".wwwwwww...",
)
_TAIL = (
    "ww........",
    "wwwoo.....",
    "wwoooo....",
    ".woooooo..",
    ".rooooooo.",
    "..rroooooo",
    "....rrrr..",
)
_BACK = (
    "ww...w...ww.w.w",
    "w.w.w.w.w...w.w",
    "ww..www.w...ww.",
    "w.w.w.w.w...w.w",
    "ww..w.w..ww.w.w",
)
_STRIDE = ((2, 0), (1, 0), (-1, 0), (-2, 0), (-3, 1), (-1, 2), (1, 2), (3, 1))  # reach and lift


def stamp(pen: ImageDraw.ImageDraw, x: int, y: int, rows: Sequence[str]) -> None:
    for down, row in enumerate(rows):
        for across, letter in enumerate(row):
            if letter != ".":
                pen.point((x + across, y + down), INKS[letter])


def sheet(width: int, height: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    picture = Image.new("RGBA", (width, height))
    return picture, ImageDraw.Draw(picture)


def _fox(
    step: int | None = None, wag: int = 0, blink: bool = False, gape: bool = False
) -> Image.Image:
    picture, pen = sheet(28, 20)
    bob = 0 if step is None else step // 2 % 2
    for hip, offset, fur in ((11, 0, "r"), (19, 4, "r"), (9, 4, "o"), (17, 0, "o")):
        reach, lift = (0, 0) if step is None else _STRIDE[(step + offset) % 8]
        x = hip + reach - (fur == "o" and step is None)
        for across in (0, 1) if fur == "o" else (0,):
            pen.line((hip + across, 14, (hip + x) // 2 + across, 16), INKS[fur])
        pen.line(((hip + x) // 2, 17 - lift // 2, x, 19 - lift), INKS["k"])
        pen.point((x + 1, 19 - lift), INKS["k"])
    stamp(pen, 0, 5 + wag + bob, _TAIL)
    stamp(pen, 0, 9 + bob, _BODY)
    stamp(pen, 17, 1 + bob, _HEAD)
    if blink:
        stamp(pen, 21, 6, (".o", "kk"))
    if gape:
        stamp(pen, 22, 9, ("rrp", "wwww"))
    return picture


def fox_animations() -> dict[str, list[Frame]]:
    idle = ((0, False, 500), (1, False, 400), (0, False, 500), (0, True, 120), (1, False, 400))
    return {
        "idle": [Frame(_fox(wag=wag, blink=blink), ms) for wag, blink, ms in idle],
        "walk": [Frame(_fox(step, wag=step // 4), 65) for step in range(8)],
        "talk": [Frame(_fox(wag=index // 2, gape=index % 2 == 0), 130) for index in range(4)],
    }


def fingerpost() -> Image.Image:
    picture, pen = sheet(30, 30)
    pen.rectangle((14, 0, 17, 29), INKS["n"], INKS["r"])
    pen.polygon([(0, 9), (6, 3), (28, 3), (28, 15), (6, 15)], INKS["r"], INKS["k"])
    pen.line([(2, 8), (6, 4), (27, 4)], INKS["o"])
    pen.line((15, 16, 16, 16), INKS["r"])
    stamp(pen, 9, 7, _BACK)
    stamp(pen, 10, 26, (".p.......w..", "pwp.g...wtw.", ".g.gg..g.w.g", ".ggdgggdgggg"))
    return picture

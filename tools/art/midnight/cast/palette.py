"""The cast's colours, as ramps. A colour's number is its ramp's number plus a step along it."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

Pixels = NDArray[np.int64]
Key = dict[str, int]  # the colour of each letter in a drawing

SPAN = 8  # colours to a ramp
RIM = 7  # after the outline at step 0 and six shades: the cold light of the street, from behind

_COLOURS: list[tuple[int, ...]] = [(0, 0, 0)] * SPAN  # the first ramp is transparent


def _ramp(colours: str) -> int:
    _COLOURS.extend(ImageColor.getrgb(f"#{each}") for each in colours.split())
    return len(_COLOURS) - SPAN


PALE = _ramp("26141f 5a3340 8a5050 b87866 dba083 f2c4a0 ffe3c2 93a0b8")
RUDDY = _ramp("28121c 5c2c38 8f4448 bd6558 de8c70 f3b38e ffd9b4 9a94b0")
SALLOW = _ramp("24161c 54373a 82574a ad7c5c cfa276 e9c594 fbe4b8 8fa0a8")
BROWN = _ramp("170b14 341a22 542b28 78422f 9c5e3c c0824f e6ae74 5f6f94")
TRENCH = _ramp("1c1723 453c48 6e605e 9a876f c2ad86 e0cfa2 f6ecc8 7792a0")
FELT = _ramp("07080f 161725 252638 38394e 505168 6f7088 9a9cb0 47748c")
BLACK = _ramp("05050b 0e0d18 191726 272438 3b364f 57506c 847c98 37607a")
SCARLET = _ramp("220914 4e1024 80162e b8223a e8384f ff6b66 ffa68c a84a74")
NAVY = _ramp("060813 101630 1a2650 283a72 3b5496 5f7fbf a9cbee 4688b0")
OILSKIN = _ramp("05070e 0d1424 17243e 253a5c 3a5a82 6c98b8 c4ecf6 4a93ad")
LINEN = _ramp("191a2c 484c6c 747a98 a3a6ba cfcdd2 eee8de fffcf2 86b4cc")
EMERALD = _ramp("04141a 07302f 0a4f40 0e7552 1aa069 4fd694 ccffe0 2b9aa0")
BRASS = _ramp("20120e 4d2e18 7d4e1e b07828 dfa43c ffd270 fff4c4 8c9a84")
PLUM = _ramp("180c1c 351a38 542848 783a5a 9c5470 c07a8a e2aaa8 6a6c9c")
MOSS = _ramp("0c1416 1c302e 2c4a40 42684e 628a60 8aac78 bcd29c 4f8890")
MUSTARD = _ramp("1e1416 48301f 704c26 9c702e c4983e e2bc5c f6e094 7c8c80")
GINGER = _ramp("1c0e10 3e201c 633322 8a4c2a ad6c3c cb9660 e6c698 74788c")
GLASS = _ramp("0e1424 23445a 3d7285 4fa4bc 4fe8ff b4f6ff ffffff 4fe8ff")


def image(pixels: Pixels) -> Image.Image:
    rgb = np.array(_COLOURS)[pixels]
    return Image.fromarray(np.dstack([rgb, (pixels > 0) * 255]).astype(np.uint8))


def key(**ramps: int) -> Key:
    """Each keyword's letters stand for consecutive colours, from the one given."""
    return {
        letter: first + step for word, first in ramps.items() for step, letter in enumerate(word)
    }


def complexion(skin: int) -> Key:
    """The digits 0 to 7 stand for the steps of the skin's ramp."""
    return {str(step): skin + step for step in range(SPAN)}


def stamp(pixels: Pixels, rows: str, x: int, y: int, colours: Key) -> None:
    """Draw words of letters, one to a row. A full stop leaves its pixel alone."""
    height, width = pixels.shape
    for down, row in enumerate(rows.split(), y):
        for across, letter in enumerate(row, x):
            if letter != "." and 0 <= across < width and 0 <= down < height:
                pixels[down, across] = colours[letter]


def neighbour(pixels: Pixels, dx: int, dy: int) -> Pixels:
    """For each pixel, the one so far from it. The edges repeat."""
    height, width = pixels.shape
    return np.pad(pixels, 2, "edge")[2 + dy : 2 + dy + height, 2 + dx : 2 + dx + width]


def outlined(pixels: Pixels) -> Pixels:
    """With a line all round, in the darkest colour of whatever it borders."""
    result = pixels.copy()
    for dx, dy in ((0, 1), (1, 0), (-1, 0), (0, -1)):
        beside = neighbour(pixels, dx, dy)
        result = np.where((result == 0) & (beside % SPAN > 0), beside - beside % SPAN, result)
    return result

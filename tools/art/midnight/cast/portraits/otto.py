"""Otto: all welcome below the nose. His right arm, at the picture's left, has the garter."""

from tools.art.midnight.cast import palette as p
from tools.art.midnight.cast.portraits.face import Face, Part, features
from tools.art.midnight.cast.portraits.painting import (
    Painting,
    X,
    Y,
    backdrop,
    blob,
    glow,
    lines,
    oval,
    shape,
)

_EYES = """
    ..33333.....3333.
    .2222223....2222.
    2kkkkkk3....kkkk2
    .3wIiW3.....wIiW.
    ..3333......333..
    ...444...........
"""
_BROWS = """
    .hhhh.........hh.
    hh.hhhh.....hhhhh
    ......hh...hh....
"""
_NOSE = """
    .345...
    .3456..
    .3456..
    .34563.
    .34553.
    .344563
    3344563
    3244553
    2212232
"""


def _clothes(art: Painting) -> None:
    art.form(blob("0,59 1,43 8,38 18,38 14,59"), p.LINEN + 2, p.LINEN + 5)
    art.tone(lines("4,46 5,49", "8,45 8,49", "5,54 4,55", "8,54 9,55"), -1)
    art.form(shape("1,50 4,51 12,51 12,53 4,53 1,52"), p.SCARLET + 1, p.SCARLET + 3, -1)
    art.form(blob("40,38 49,39 54,45 57,59 42,59"), p.LINEN + 3, p.LINEN + 5)
    art.tone(lines("49,46 51,50 54,52", "48,51 52,55"), -1)
    art.form(shape("10,39 20,35 38,36 46,39 47,47 48,55 11,55 12,47"), p.BLACK + 2, p.BLACK + 4)
    art.tone(shape("10,39 46,39 48,55 11,55") & (X % 4 == 0) & (Y > 40) & (X > 12), -1)
    art.form(shape("18,35 40,36 39,44 33,55 30,55 21,44"), p.LINEN + 3, p.LINEN + 6)
    art.form(shape("18,26 38,28 38,39 31,43 19,37"), p.PALE + 2, p.PALE + 3)
    art.fill(lines("21,39 26,46 30,43", "38,39 37,45 33,43"), p.LINEN + 2)
    art.stamp("kk.......kk kbbk...kbBk kbbbkBkbbBk kbbkkbkkbbk kkk.....kkk", 26, 44)
    art.stamp("k . . k", 31, 51)


def face() -> Face:
    art = Painting(features(p.PALE, p.GLASS + 2) | p.key(h=p.GINGER + 1, bB=p.BLACK + 3))
    _clothes(art)
    skin = oval(28.5, 13, 12.4, 11.6) | blob("16,13 40,13 42,25 42,34 37,41 28,41 19,36 16,26")
    art.form(skin, p.PALE + 4, p.PALE + 4, -1)
    art.fill(oval(32, 9, 7, 5.5) | oval(26.5, 24.5, 3, 1.4) | oval(34, 37.5, 2.6, 1.2), p.PALE + 5)
    art.fill(oval(33, 6.5, 3.2, 1.7), p.PALE + 6).fill(
        lines("38,24 39,24", "38,25 39,25"), p.PALE + 5
    )
    art.tone(skin & ~oval(32, 14, 11, 13) & ~blob("23,20 44,20 42,42 31,39 26,33 23,27"), -1)
    art.tone(skin & ~oval(31, 13, 12.6, 13) & ~blob("19,18 44,18 44,44 29,40 22,33"), -1)
    art.tone(lines("27,11 30,10 36,10", "28,13 35,13", "29,27 27,29 26,32", "38,27 40,30"), -1)
    art.stamp(".344. 34223 32123 33223 .3323 .3432 ..33.", 14, 18).stamp(_NOSE, 30, 19)
    bottles = ((X % 7 < 3) & (Y % 20 > 8) | (X % 7 == 1) & (Y % 20 > 3)) * 1.0
    return Face(
        art,
        backdrop(p.BRASS, 1 + 1.3 * glow(56, 14, 70) + bottles - (Y % 20 < 2)),
        eyes=Part(_EYES, 23, 17),
        brows=Part(_BROWS, 23, 14),
        mouth=Part(".3.....nn ..nnnnn.. ...LllL.. ...sss...", 29, 32),
        chin=40,
        front=(Part("...hh.hh... .hhhh.hhhh.", 28, 29),),
    )

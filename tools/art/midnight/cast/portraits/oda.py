"""Mrs Oda, who has seen everything and is amused by most of it."""

from tools.art.midnight.cast import palette as p
from tools.art.midnight.cast.portraits.face import Face, Part, features
from tools.art.midnight.cast.portraits.painting import (
    Painting,
    X,
    Y,
    backdrop,
    blob,
    border,
    glow,
    lines,
    oval,
    shape,
)

_EYES = """
    .4444.......444.
    .kkkk4.....4kkk.
    kwIiWk.....wIiWk
    .4II4......4II4.
    .4444.......444.
"""
_BROWS = """
    ..gGG.......GGg.
    gg...g.....g...g
"""
_NOSE = """
    .345..
    .3455.
    .34563
    344563
    324552
    .2122.
"""


def _cardigans(art: Painting) -> None:
    outer = blob("1,59 5,50 16,43 41,43 50,50 54,59")
    art.form(outer, p.MUSTARD + 2, p.MUSTARD + 5).tone(outer & (X % 3 == 0), -1)
    art.form(shape("15,44 43,44 43,55 18,55"), p.MOSS + 2, p.MOSS + 5)
    art.form(shape("22,45 39,45 38,55 24,55"), p.SCARLET + 1, p.SCARLET + 3)
    art.stamp("t . . t", 41, 51).stamp("yY yy", 14, 51)


def face() -> Face:
    colours = features(p.SALLOW, p.GINGER + 2) | p.key(gG=p.LINEN + 4, yY=p.BRASS + 3)
    art = Painting(colours | p.key(L=p.RUDDY + 4, U=p.RUDDY + 3, pP=p.PLUM + 5))
    _cardigans(art)
    scarf = blob("27,5 37,6 44,13 47,26 45,39 37,48 27,49 15,43 9,31 11,17 18,8")
    art.form(scarf, p.PLUM + 2, p.PLUM + 5)
    art.tone(lines("22,10 16,20 15,32 21,43", "12,30 16,40 22,46"), -1)
    for x, y in ((20, 9), (29, 7), (13, 17), (12, 27), (16, 37), (38, 9), (17, 22), (22, 44)):
        art.stamp(".p. pYP .p.", x - 1, y - 1)
    opening = blob("32,11 40,14 44,24 43,36 37,45 29,46 21,39 18,28 22,16")
    art.tone(border(opening), 1).form(opening, p.LINEN + 2, p.LINEN + 5, 0)
    art.tone(lines("33,12 33,16", "30,13 24,17 21,23", "30,15 25,19", "36,14 40,18"), -1)
    skin = blob("33,15 39,19 42,25 43,34 40,41 36,45 30,45 23,40 20,33 21,25 27,19")
    art.form(skin, p.SALLOW + 4, p.SALLOW + 4, -1)
    art.fill(oval(34, 21, 4.5, 3) | oval(27, 35, 2.6, 1.6) | oval(34, 43, 2.5, 1), p.SALLOW + 5)
    art.tone(skin & shape("19,20 26,19 23,26 23,36 26,41 31,45 19,45"), -1)
    art.tone(
        lines("29,20 32,19 36,19", "30,22 36,22", "30,35 28,38 28,41", "38,35 40,38 39,41"), -1
    )
    art.fill(lines("25,36 27,36", "40,35 41,35"), p.RUDDY + 4).stamp(_NOSE, 31, 30)
    art.form(
        blob("30,47 22,53 25,56 32,50") | blob("34,47 42,51 40,55 33,50"), p.PLUM + 2, p.PLUM + 5
    )
    art.form(oval(32.5, 48.5, 3, 2.4), p.PLUM + 3, p.PLUM + 5)
    lenses = oval(27, 29, 4.3, 4.3) | oval(39, 29, 3.4, 4.3)
    art.tone(lenses & (Y > 25), 1).fill(border(lenses), p.BRASS + 1)
    art.fill(border(lenses) & (Y < 27) & (X % 12 > 2), p.BRASS + 2)
    art.fill(lines("32,28 35,28", "19,27 22,28"), p.BRASS + 1).stamp(".* *.", 24, 26).stamp(
        "*", 38, 26
    )
    awning = (6 + abs(X % 8 - 3.5) // -2 > Y) * (X // 8 % 2 * 1.6 - 0.6)
    return Face(
        art,
        backdrop(p.MOSS, 0.8 + 2.6 * glow(52, 18, 60) + awning),
        eyes=Part(_EYES, 25, 27),
        brows=Part(_BROWS, 25, 22),
        mouth=Part("2.......2 .nUUUUUn. ..LLLLL.. ...sss...", 30, 38),
        chin=44,
    )

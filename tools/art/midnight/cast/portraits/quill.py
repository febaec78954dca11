"""Quill: one eyebrow up, under a brim that shades her eyes."""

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
    shape,
)

_EYES = """
    ...3333......333.
    .kkkkkkk....kkkkk
    kkwIiIW3....wIiIk
    .3wIIIW.....wIII.
    ...333.......33..
"""
_BROWS = """
    .............hhh.
    ............hh..h
    .hhhhh...........
    h...hhhh.........
"""
_NOSE = """
    ..45..
    ..45..
    ..456.
    ..456.
    ..4563
    ..4553
    ..4556
    .34555
    .32343
    ..33..
"""


def _clothes(art: Painting) -> None:
    art.form(blob("-3,58 1,51 14,45 40,45 51,50 57,58"), p.TRENCH + 2, p.TRENCH + 5)
    art.tone(lines("3,52 11,49", "45,50 50,53"), -2).tone(lines("3,51 10,48"), 1)
    art.form(blob("14,17 11,28 12,38 19,41 38,40 44,38 44,27 42,17"), p.BLACK + 1, p.BLACK + 3)
    art.fill(shape("23,35 34,38 34,48 23,47"), p.PALE + 2)
    art.fill(shape("28,45 33,46 33,48 27,48"), p.PALE + 3)
    scarf = blob("18,42 27,46 37,43 39,48 34,53 35,58 25,58 25,52 17,48")
    art.form(scarf, p.SCARLET + 1, p.SCARLET + 4)
    art.tone(lines("21,46 27,50 31,50 36,47", "28,52 29,55", "26,51 32,52"), -1)
    art.tone(lines("23,45 27,48 31,48", "31,53 32,55"), 1)
    left, right = (
        "11,40 18,42 21,49 27,55 18,55 14,52 17,50 8,47",
        "38,43 43,40 47,47 42,50 44,53 41,55 35,55 38,49",
    )
    art.form(shape(left), p.TRENCH + 3, p.TRENCH + 5).form(shape(right), p.TRENCH + 4, p.TRENCH + 6)
    art.tone(lines("17,50 20,49", "39,49 41,50"), -2)


def _hat(art: Painting) -> None:
    art.form(blob("15,16 17,4 22,1 28,3 34,1 39,4 42,16"), p.FELT + 2, p.FELT + 4)
    art.tone(shape("31,5 34,4 35,9 33,9"), -1).tone(lines("22,3 27,5 30,4"), -1)
    art.tone(lines("33,2 36,3 38,7"), 1)
    art.fill(shape("16,9 24,11 41,11 42,15 26,15 15,13"), p.BLACK + 1)
    art.fill(lines("31,12 39,12"), p.BLACK + 3).stamp("R.. rR. rrR .rr", 18, 8)
    brim = shape("6,11 9,11 15,13 26,15 42,14 48,16 51,19 48,20 40,18 28,18 16,18 9,15")
    art.form(brim, p.FELT + 2, p.FELT + 4, -1)
    art.fill(lines("10,15 16,17 28,17 40,17 48,19"), p.FELT + 4)
    art.fill(lines("32,17 40,17 48,19 50,19"), p.FELT + 5)
    art.fill(lines("10,16 16,18 28,18 40,18 47,20"), p.FELT + 1)


def face() -> Face:
    colours = features(p.PALE, p.MOSS + 3, p.SCARLET + 2) | p.key(h=p.BLACK + 2, rR=p.SCARLET + 2)
    art = Painting(colours)
    _clothes(art)
    skin = shape("19,17 40,17 40,24 40,30 39,34 37,39 35,43 31,43 26,41 22,37 19,30")
    art.form(skin, p.PALE + 4, p.PALE + 4, -1)
    art.fill(shape("24,29 30,28 31,31 30,34 28,33") | shape("36,28 39,28 39,32 37,34"), p.PALE + 5)
    art.fill(shape("31,41 35,40 34,42 32,42") | shape("30,34 37,34 36,36 31,36"), p.PALE + 5)
    art.tone(skin & shape("18,17 22,17 22,29 23,32 25,35 26,38 31,43 24,43 18,36"), -1)
    art.tone(skin & shape("18,17 20,17 21,32 23,37 27,42 18,40"), -1)
    art.tone(skin & (Y < 23), -1).tone(skin & (Y < 20), -1)
    art.stamp(_NOSE, 30, 24)
    bob = shape("14,17 25,17 21,21 19,27 20,33 24,38 20,40 14,39 12,30")
    art.form(bob, p.BLACK + 2, p.BLACK + 3, -1)
    art.fill(
        lines("18,22 16,27 16,32", "15,24 14,29", "18,31 19,35 21,37", "42,27 42,33"), p.BLACK + 4
    )
    art.fill(lines("17,25 16,28"), p.BLACK + 5).fill(lines("15,34 17,38"), p.FELT + 4)
    _hat(art)
    blinds = (Y + X // 4) % 8 < 3
    return Face(
        art,
        backdrop(p.GLASS, 0.3 + 1.5 * glow(56, 22, 110) + blinds),
        eyes=Part(_EYES, 23, 24),
        brows=Part(_BROWS, 23, 20),
        mouth=Part("...UULU.3 .nUUUUUn. ...LllL.. ....ss...", 29, 36),
        chin=43,
    )

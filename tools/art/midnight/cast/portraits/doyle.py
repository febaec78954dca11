"""Doyle: wet, well fed and sure of himself."""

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
    ..2222.......222..
    .2kkkk2.....2kkk2.
    22wIiW3.....wIiW2.
    .3wIIW3.....wIIW..
    2.3333......333...
    ..4444............
"""
_BROWS = """
    ..gGGGg......gGGg..
    gggggggg....gggggGg
    g.....ff....f.....g
"""
_NOSE = """
    ..345....
    ..3455...
    ..3456...
    ..34554..
    .3344554.
    .334R565.
    2334RR553
    2233RRR32
    .2122221.
"""
_MOUSTACHE = """
    ......fgGGGfGHHGg.....
    ....fggGGGGgGGHHGGg...
    f..fggGgGGGgGGGGHGGg.G
    gffggggGggGfgGgGGgGGGg
    .fggfggfgff.fgfggfggf.
    ..fff.f.........f.ff..
"""
_BADGE = "..Y.. yYZYY .yYY. yYkYY .yYy. ..y.."


def _cap(art: Painting) -> None:
    art.fill(shape("14,11 43,11 43,17 14,17"), p.LINEN + 4)
    band = shape("14,12 43,12 43,17 14,17")
    art.fill(band & ((X // 3 + Y // 2) % 2 == 0), p.NAVY + 1).tone(band & (X < 23), -1)
    art.form(blob("7,10 13,4 28,0 42,1 49,6 44,12 13,13"), p.NAVY + 2, p.NAVY + 4)
    art.tone(lines("11,10 22,8 32,6 46,6"), 1).tone(shape("12,12 22,9 32,7 46,7 43,12"), -1)
    art.fill(lines("34,2 39,2", "41,3 43,3"), p.NAVY + 6).stamp(_BADGE, 33, 6)
    art.form(shape("18,17 43,16 49,20 47,21 38,20 25,19"), p.BLACK + 1, p.BLACK + 2)
    art.fill(lines("34,18 41,18 45,19"), p.OILSKIN + 5).fill(lines("39,18 41,18"), p.OILSKIN + 6)
    art.stamp("yY yy", 17, 16)


def face() -> Face:
    colours = features(p.RUDDY, p.NAVY + 4) | p.key(fgGH=p.GINGER + 1, yYZ=p.BRASS + 3)
    art = Painting(colours | p.key(R=p.SCARLET + 5))
    art.form(blob("-4,58 0,49 13,41 42,41 54,48 59,58"), p.OILSKIN + 2, p.OILSKIN + 4)
    art.tone(lines("10,48 6,55", "17,51 15,55", "45,49 49,55"), -2)
    art.tone(lines("11,48 7,55", "46,46 52,50", "46,49 50,55"), 2)
    art.form(shape("13,38 44,39 44,47 35,53 28,53 13,46"), p.NAVY + 1, p.NAVY + 4)
    art.stamp("yY.y.y.YZ yy.yYy.yY", 28, 53).stamp("uu.u u.uu", 17, 45)
    art.form(blob("17,34 42,34 41,45 35,50 26,49 18,43"), p.RUDDY + 2, p.RUDDY + 4)
    skin = blob("15,16 42,16 42,26 45,33 43,40 38,46 30,47 21,43 15,36")
    art.form(skin, p.RUDDY + 4, p.RUDDY + 4, -1)
    art.fill(oval(26, 30, 3.6, 1.6) | oval(41, 30, 2, 1.6) | oval(35, 44, 3, 1.4), p.RUDDY + 5)
    art.tone(skin & shape("14,16 21,16 20,29 22,37 26,42 31,46 30,48 14,44"), -1)
    art.tone(skin & shape("14,16 17,16 18,35 22,42 26,47 14,44"), -1).tone(skin & (Y < 22), -1)
    art.fill(lines("22,31 24,33 28,33", "40,33 42,33"), p.RUDDY + 3)
    art.form(shape("14,18 19,18 19,29 17,30 16,23 13,24"), p.GINGER + 2, p.GINGER + 4, -1)
    art.stamp(".344. 34223 32123 33223 .3323 .3432 ..33.", 12, 24).stamp(_NOSE, 30, 25)
    _cap(art)
    rain = lines("5,18 3,26", "52,24 50,33", "9,29 8,34", "54,5 53,11", "3,1 2,5")
    return Face(
        art,
        backdrop(p.PLUM, 1 + 2.9 * glow(54, 30, 62) + rain),
        eyes=Part(_EYES, 23, 23),
        brows=Part(_BROWS, 23, 21),
        mouth=Part("......... .nnnnnnn. ..LLllL.. ...sss...", 30, 38),
        chin=46,
        front=(Part(_MOUSTACHE, 23, 34),),
    )

"""Delphine, at the edge of her spotlight."""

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
    ...eeEE......eEE..
    k.kkkkkk....kkkkkk
    .kkwIiW3....wIiWk.
    ..3wIIW.....wIIW..
    ....333......33...
"""
_BROWS = """
    ..hhhh.......hhh.
    .h....hh....h...h
"""
_NOSE = """
    ..45..
    ..45..
    ..356.
    .33454
    334565
    324554
    .21321
"""
_GARDENIA = """
    ....utt.......
    ..uutt*tu.t...
    .utttutt*t*t..
    .ut*tuuuut*t..
    uuttu**ttutt..
    uttu*uutt*uu*.
    ut*u*uYy*tut*.
    .utut*uu*utt*.
    .uuuutt*uut*..
    g.ut*uuutttu..
    gGuutt*tutu...
    GGg.uutu.gG...
    Gg......gGG...
    .........gG...
"""


def _shoulders(art: Painting) -> None:
    body = blob("3,59 5,50 12,47 21,44 23,32 34,34 34,44 42,47 50,50 53,59")
    art.form(body, p.BROWN + 2, p.BROWN + 5)
    art.fill(shape("23,34 34,34 34,41 30,42 24,38"), p.BROWN + 2)
    art.tone(lines("17,48 22,48 27,50", "33,50 37,48 41,48"), 1)
    art.tone(lines("19,49 22,49 26,51", "34,51 38,49"), -1).tone(lines("45,49 48,51"), 1)
    gown = shape("11,47 15,46 19,53 27,55 12,55") | shape("42,47 44,48 46,55 35,55 42,53")
    art.form(gown, p.EMERALD + 2, p.EMERALD + 4, -1).tone(gown & ((X + Y * 2) % 4 == 0), 1)
    art.tone(gown & ((X * 3 + Y * 5) % 13 == 0), 3)
    necklace = lines("22,43 25,46 30,47 33,46 35,44")
    art.fill(necklace, p.BRASS + 3).tone(necklace & (X % 2 == 0), 2).stamp("G g", 30, 48)


def face() -> Face:
    colours = features(p.BROWN, p.GINGER + 1, p.SCARLET + 2) | p.key(h=p.BLACK + 1, yY=p.BRASS + 4)
    art = Painting(colours | p.key(gG=p.EMERALD + 3, eE=p.EMERALD + 2, l=p.SCARLET + 5))
    hair = oval(27, 15, 15, 12.6) | oval(17, 26, 6.5, 8) | oval(37, 10, 7.5, 7) | oval(39, 23, 5, 9)
    art.form(hair, p.BLACK + 1, p.BLACK + 3)
    _shoulders(art)
    skin = blob("21,11 38,10 40,17 40,22 41,27 39,33 35,40 30,40 23,35 19,27 19,18")
    art.form(skin, p.BROWN + 4, p.BROWN + 4, -1)
    art.fill(
        oval(34, 15, 4, 2.4) | shape("24,26 29,26 29,28 27,28") | oval(38.5, 27, 1.5, 1.5),
        p.BROWN + 5,
    )
    art.fill(lines("27,26 28,26", "35,14 36,14"), p.BROWN + 6).fill(
        lines("32,38 34,38"), p.BROWN + 5
    )
    art.tone(skin & shape("18,10 24,10 22,19 23,28 26,31 26,35 31,40 18,40"), -1)
    art.tone(skin & shape("18,10 20,10 21,29 24,35 27,39 18,40"), -1).stamp(_NOSE, 30, 23)
    wave = blob("16,10 27,5 38,6 41,12 34,10 29,13 25,14 22,18 21,24 17,25")
    art.form(wave, p.BLACK + 2, p.BLACK + 3, -1)
    shine = (
        "23,12 27,11 31,8 35,7",
        "21,8 25,7 28,5 31,4",
        "37,5 41,7 42,11",
        "14,27 15,31 18,32",
        "42,20 42,26",
    )
    art.fill(lines(*shine), p.BLACK + 4).fill(lines("29,9 31,8 33,7", "39,6 41,8"), p.BLACK + 6)
    art.stamp(_GARDENIA, 9, 9).stamp(".Y. .y. .Y. YGY yGY .y.", 19, 29)
    return Face(
        art,
        backdrop(p.NAVY, 1.5 + 2.2 * glow(34, 22, 44) + oval(30, 24, 25, 25)),
        eyes=Part(_EYES, 22, 20),
        brows=Part(_BROWS, 22, 17),
        mouth=Part("2..LLUL.2 .nUnnnUn. ..LLllL.. ...ULU... ....ss...", 28, 32),
        chin=40,
    )

"""The theme: nine-slice panels, cursors, portraits and the icons of the stock buttons."""

from tools.art.burrow.pixels import Art

_ARROW = """
    c......  cc.....  ccc....  cccc...  ccccy..  cccyyy.  ccyyyoo  cy.yo..  y...oo.
"""
_PAW = """
    ..cc.....  ..cc.....  ..cc.....  ..ccycy..  ..ccycycy  c.ccccccy  cccccccyy  .cccccyyo
    ..yyyyyo.  ...rrrw..
"""
_SPIRAL = """
    ...tttt.....  ..toyyot....  .toyttyot...  .tyttotyt.L.  .tytyyoot.M.  .toytttt.MM.
    ..tooootMML.  LMMMMMMMMML.
"""
_BAG = """
    ..o..o..  ...oo...  ...rr...  ..oyyo..  .oyyoot.  oyyoooot  oyooottt  .tttttb.
"""
_HOME = """
    ...cc...  ..cccc..  .cccccc.  cccccccc  .yyyyyy.  .yy..yy.  .yy..yy.
"""
_MENU = "cccccccc ........ ........ cccccccc ........ ........ yyyyyyyy"

# By each speaker's sheet, the top left of the part of a frame that their portrait shows.
FACES = {
    "tilda": (2, -2),
    "pip": (8, -2),
    "snail": (8, 0),
    "dormouse": (6, 0),
    "glow_worm": (6, -3),
    "crayfish": (13, 0),
    "robin": (-3, -5),
}


def panel() -> Art:
    """A wooden frame with brass corners. Its borders are four pixels, and its sides repeat."""
    art = Art(20, 20).rect(0, 0, 20, 20, "k").rect(1, 1, 18, 18, "b").rect(3, 3, 14, 14, "k")
    art.rect(1, 1, 18, 1, "t").rect(1, 1, 1, 18, "t").rect(1, 18, 18, 1, "u").rect(
        18, 1, 1, 18, "u"
    )
    art.rect(4, 4, 12, 12, "n")
    for x, y in ((7, 2), (12, 17)):  # the grain
        art.rect(x, y, 3, 1, "u" if y < 10 else "t").rect(y, x, 1, 3, "u" if y < 10 else "t")
    for x in (1, 16):
        for y in (1, 16):
            art.put("cyo yot ott", x, y)
    return _with_cut_corners(art)


def plate(ramp: str) -> Art:
    """A button, in a ramp of four: its outline, shade, face and lit edge."""
    art = Art(6, 6, ramp[0]).rect(1, 1, 4, 4, ramp[2])
    return _with_cut_corners(art.rect(1, 0, 4, 1, ramp[3]).rect(1, 5, 4, 1, ramp[1]))


def rim(colour: str) -> Art:
    """Only a line, to lie over a button."""
    return _with_cut_corners(Art(6, 6, colour).rect(1, 1, 4, 4, "."))


def stills() -> dict[str, Art]:
    return {
        "panel": panel(),
        "button": plate("pkpu"),
        "hovered": rim("y"),
        "selected": plate("otyc"),
        "label": plate("bunt"),
        "bag": Art.of(_BAG),
        "home": Art.of(_HOME),
        "menu": Art.of(_MENU),
    }


def cursors() -> dict[str, list[Art]]:
    """An arrow, a paw that taps, and a snail to wait with."""
    arrow, paw, snail = (Art.of(each) for each in (_ARROW, _PAW, _SPIRAL))
    tapping = paw.copy().rect(2, 0, 2, 1, ".")
    stretched = snail.copy().rect(10, 3, 1, 1, ".").put("..L .MM MM.", 9, 3)
    frames = {"arrow": [arrow], "paw": [paw, tapping], "snail": [snail, stretched]}
    return {
        tag: [each.outlined().cut(0, 0, 14, 12) for each in arts] for tag, arts in frames.items()
    }


def portrait(frame: Art, corner: tuple[int, int]) -> Art:
    """A frame of someone talking, as a picture with a brass rim."""
    picture = Art(26, 26, "B")
    picture.fill(picture.oval(12.5, 12.5, 12, 12), "T").put(frame.cut(*corner, 26, 26), 0, 0)
    framed = Art(28, 28, "t").rect(0, 0, 27, 27, "y").put(picture, 1, 1)
    return _with_cut_corners(framed)


def _with_cut_corners(art: Art) -> Art:
    width, height = art.size
    for x in (0, width - 1):
        for y in (0, height - 1):
            art.rect(x, y, 1, 1, ".")
    return art

"""What can be carried."""

from tools.art.burrow.pixels import Art

_KETTLE = """
    ....uuuuu.....  ...u.....u....  ...u..y..u....  ....rOOOr...Oy  ..rOyyOOOrr.Or  .rOycyOOOOrrOr
    .rOyyOOOOOrOr.  .rOOOOOOOrrrw.  .wrOOOOOrrrw..  .wwrrrrrrrww..  ..wwwwwwwww...
"""
_JAR = """
    .rcrcrcr.  rcrcrcrcr  ..AIIIA..  .AITTTTA.  AIcTTTTTA  AIcTTTTTA  AITTTTTTA  AITTTTTIA
    ATTTTTIIA  .AAAAAAA.
"""
_ROOT = """
    .......L.L.L  ........LML.  ......oyyLG.  .....oycyo.L  ....oyyoot..  .t.oyyott...  ..toyott.t..
    ..oyott.....  .oyot.t.....  .ot.........  ot..........  t...........
"""
_GROUNDS = """
    .....bb.....  ....btbu....  ...btbbub...  ..bbbububu..  cIcccccccIIl  .cTcTcTcTIl.  .IcccccIIll.
    ...IIIlll...
"""
_CRANK = """
    .ll.........  lnnl........  lnnlllls....  .ssssssl....  ......sl....  ......sl....  ......sl....
    ......sloyyo  ......ssttto  ........bbb.
"""
_TRUFFLE = """
    ...tbtb...  .btotbbub.  .totbtbbu.  btbtbbubuu  bbtbbubbup  ubbbubbupp  .ububuupp.  ...uppp...
"""
_CRYSTAL = """
    ....c....  ...cci...  ..ccciO..  .cccciOr.  .icciiOr.  .iciiiOr.  .iciiiOr.  .iiiiOOr.
    .iiiiOrr.  ..iiOrr..  ...Orw...  ....w....
"""
_CLAPPER = """
    .........yy.  ........y..o  ........y..o  .......yyoo.  ......yot...  .....yot....  ..yyyot.....
    .yccyo......  oycyyot.....  oyyyoot.....  tooottb.....  .tttbb......
"""
_LETTER = """
    yccccccccccy  cyccccccTAyc  ccyccccccycc  cccyccccyccc  ccccyrryccco  cccccrwcccco  yccccccccyyo
    oooooooooooo
"""


def kettle() -> Art:
    return Art.of(_KETTLE).outlined()


def jar() -> Art:
    return Art.of(_JAR).outlined()


def lamp() -> Art:
    return jar().recoloured("TA", "ML").put(".cc.. ccccG .ccGk", 3, 6)


def crystal() -> Art:
    return Art.of(_CRYSTAL).outlined()


def clapper() -> Art:
    return Art.of(_CLAPPER).outlined()


def inventory() -> dict[str, Art]:
    def marked(mark: str) -> Art:
        return Art(16, 16).put(kettle(), 0, 3).put(Art.of(mark).outlined(), 10, 0)

    plain = {
        "root": _ROOT,
        "grounds": _GROUNDS,
        "crank": _CRANK,
        "truffle": _TRUFFLE,
        "letter": _LETTER,
    }
    drawn = {name: Art.of(rows).outlined() for name, rows in plain.items()} | {
        "kettle": kettle(),
        "water": marked(".I.. .IA. IAAT .AT."),
        "brew": marked(".t.. .tb. tbbu .bu."),
        "coffee": marked(".c.c c.c. .c.c c.c.").recoloured("wrO", "rOy"),
        "jar": jar(),
        "lamp": lamp(),
        "crystal": crystal(),
        "clapper": clapper(),
    }
    return {name: Art(16, 16).stand(art, 8, 8 + art.size[1] // 2) for name, art in drawn.items()}

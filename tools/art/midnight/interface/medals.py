"""The achievements: enamel badges with a brass rim."""

from tools.art.midnight.canvas import CYAN, Canvas, shade
from tools.art.midnight.indoors.clocks import GOLD
from tools.art.midnight.indoors.room import CREAM
from tools.art.midnight.indoors.shading import rounded
from tools.art.midnight.interface.cursors import edged
from tools.art.midnight.outdoors.masonry import BLACK

_INKS = {"k": BLACK, "w": CREAM, "y": "#ffe070", "r": "#e8384f", "R": "#881c34", "c": CYAN}
_MEDALS = {
    "seven_across": (
        "#3058a8",
        "kkkkkkkkkkkk kwwwwwwwwkkk kwrrrrrrwkkk kwwwwwrrwkkk kwwwwrrwwkkk kwwwrrwwwkww "
        "kwwwrrwwwkww kwwwrrwwwkww kwwwwwwwwkww kkkkkkkkkkkk kwwwkkkkkkww kwwwkkkkkkww",
    ),
    "cat": (
        "#e09848",
        ".k........k. .kk......kk. .kRk....kRk. .kkkkkkkkkk. kkkkkkkkkkkk kkyykkkkyykk "
        "kkkyykkyykkk kkkkkkkkkkkk wwkkkrrkkkww .kkkkkkkkkk. w.kkkkkkkk.w ...kkkkkk...",
    ),
    "live_wire": (
        "#a03078",
        ".....wwwyy.. ....wwyyy... ...wwyyy..c. c.wwyyy..... ..wyyyyyyy.. .wyyyyyyy... "
        ".....wyy.... .c..wyy...c. ....wy...... ...wy...c... ...y........ ..y.........",
    ),
    "book": (
        "#486078",
        ".RRrrrrrrrr. .yyrrrrrrrr. .RRrwwwwwrr. .RRrwkkkwrr. .RRrwwwwwrr. .RRrrrrrrrr. "
        ".RRrrrrrryyy .RRrrrrrrrr. .yyrrrrrrrr. .RRRRRRRRRR. .Rwwwwwwww.. .RRRRRRRRRR.",
    ),
    "rain": (
        "#205868",
        "....wwww.... ...wwwwww... .wwwwwwwwww. wwwwwwwwwwww wwwwwwwwwwww .wwwwwwwwww. "
        "............ ..c...c...c. .c...c...c.. ............ ...c...c.... ..c...c.....",
    ),
}


def main() -> None:
    for name, (enamel, emblem) in _MEDALS.items():
        c = Canvas(24, 24)
        across, down = abs(c.x - 11.5), abs(c.y - 11.5)
        rounded(c, (across < 11) & (down < 11) & (across + down < 17), GOLD)
        field = (across < 9) & (down < 9) & (across + down < 15)
        c.ramp(field, c.falloff(12, 13, 16, 16), [shade(enamel, step) for step in (-4, -2, 0, 1)])
        edged(c.stamp(emblem, 6, 6, _INKS)).save(f"interface/medals/{name}.png")

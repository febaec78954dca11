"""The pointers, and the icons on the stock buttons."""

from tools.art.midnight.canvas import Canvas, grown
from tools.art.midnight.indoors.shading import rounded
from tools.art.midnight.interface.frames import INKS, picture
from tools.art.midnight.outdoors.shapes import hour, ring
from tools.art.midnight.outdoors.sheets import save_sheet

SIZE = 17
_ARROW = (
    "w....... ww...... wwG..... wwwG.... wwwGG... wwwGGg.. wwwGGgg. "
    "wwGGgggg wGg..... Gg...... g......."
)
_FOOTPRINTS = (
    ".ww...... wwww..... wwww..... wwww..GG. .ww..GGGG .....GGGG .ww..GGGG .ww...GG. ......... "
    "......GG. ......GG."
)
_ICONS = {
    "menu": "GGGGGGGGG ggggggggg ......... .GGGGGGG. .ggggggg. ......... ..GGGGG.. ..ggggg..",
    "home": "....G.... ...GGG... ..GGGGG.. .GGGGGGG. GGGGGGGGG .ggggggg. .gg...gg. .gg...gg.",
    "bag": "...GGG... ..G...G.. GGGGGGGGG GGGGGGGGG GGGGwGGGG ddddwdddd ggggggggg ggggggggg",
    "cross": "GG...GG GGG.GGG .GGGGG. ..GGG.. .ggggg. ggg.ggg gg...gg",
    "up": "...G... ..GGg.. .GGGgg. GGG.ggg GG...gg",
    "down": "GG...gg GGG.ggg .GGGgg. ..GGg.. ...G...",
    "left": "...GG ..GGG .GGG. GGG.. .ggg. ..ggg ...gg",
    "right": "GG... GGG.. .GGG. ..GGG .ggg. ggg.. gg...",
}


def edged(c: Canvas) -> Canvas:
    """With a black line round it."""
    return c.fill(grown(c.ink) & ~c.ink, INKS["k"])


def _lens(glint: int) -> Canvas:
    c = Canvas(SIZE, SIZE)
    c.line([10, 10, 14, 14], INKS["o"], 2)
    rounded(c, ring(c, 6, 6, 5, 1.5), INKS["G"])
    c.fill(grown(c.ink) & ~c.ink & ~c.oval(6, 6, 4), INKS["k"])
    return c.line([4, 5, 5, 4], "white" if glint else INKS["c"]).rect(6, 6, 1, 1, INKS["c"])


def _watch(tick: int) -> Canvas:
    c = Canvas(SIZE, SIZE).rect(7, 1, 3, 2, INKS["G"])
    rounded(c, c.oval(8, 9, 6), INKS["g"])
    c.fill(c.oval(8, 9, 4), INKS["w"]).line([8, 9, *hour(8, 9, 3.8, tick * 1.5)], INKS["r"])
    return edged(c.rect(8, 7, 1, 3, INKS["k"]))


def main() -> None:
    save_sheet(
        "interface/cursors",
        arrow=[(edged(Canvas(SIZE, SIZE).put(picture(_ARROW), 1, 1)), 1000)],
        walk=[(edged(Canvas(SIZE, SIZE).put(picture(_FOOTPRINTS), 4, 3)), 1000)],
        lens=[(_lens(0), 700), (_lens(1), 160)],
        watch=[(_watch(tick), 250) for tick in range(8)],
    )
    for name, rows in _ICONS.items():
        picture(rows).save(f"interface/{name}.png")

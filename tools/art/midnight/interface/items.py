"""What Quill can carry, at 24 pixels square."""

from tools.art.midnight.canvas import AMBER, CYAN, MAGENTA, RED, Canvas, rim, shade
from tools.art.midnight.indoors.clocks import GOLD
from tools.art.midnight.indoors.pledges import SILVER
from tools.art.midnight.indoors.room import CREAM
from tools.art.midnight.indoors.shading import cylinder, rounded
from tools.art.midnight.interface.cursors import edged
from tools.art.midnight.outdoors.lettering import small
from tools.art.midnight.outdoors.masonry import BLACK
from tools.art.midnight.outdoors.shapes import ring, smooth


def _torch(c: Canvas, lit: bool) -> Canvas:
    # Distances along the barrel, which lies on the diagonal, and across it.
    along, across = c.x - c.y, c.x + c.y - 24
    metal = [shade(SILVER if lit else "#7c8898", step) for step in (0, 2, 0, -2, -4)]
    half = (along + 1).clip(3, 6)
    body = (abs(across) <= half) & (along >= -17) & (along <= 10)
    c.ramp(body, across / half / 2 + 0.5, metal, 0)
    c.tone(body & (along < -4) & (along > -14) & (along % 4 < 2), -2.4)
    c.tone(body & (abs(along - 7.5) < 1), -3).rect(9, 10, 2, 2, RED)
    lens = (abs(across) <= 5) & (along > 9) & (along <= 12)
    edged(c.fill(lens, "#fff8c8" if lit else "#38485c"))
    if lit:
        c.line([16, 2, 16, 0], AMBER).line([20, 4, 23, 1], "#fff0a8").line([22, 8, 23, 8], AMBER)
    return c


def radio(c: Canvas) -> Canvas:
    c.line(smooth([6, 8, 6, 3, 17, 3, 17, 8]), "#a07448", 2)
    rounded(c, c.box(1, 8, 22, 12) | c.box(2, 7, 20, 14), "#48988c")
    c.rect(3, 10, 10, 9, "#e0d0a0").fill(c.box(3, 10, 10, 9) & (c.y % 2 == 1), "#6c5840")
    c.fill(c.oval(17, 12, 3), CREAM).line([17, 12, 18, 10], RED)
    c.rect(15, 17, 2, 2, GOLD).rect(19, 17, 2, 2, GOLD)
    return edged(c.line([10, 7, 8, 11, 11, 13, 8, 18], BLACK))


def batteries(c: Canvas) -> Canvas:
    for x, y in ((3, 4), (13, 7)):
        cylinder(c, x, y, 8, 15, RED)
        cylinder(c, x, y, 8, 2, SILVER)
        cylinder(c, x, y + 12, 8, 3, "#3858a0")
        c.rect(x + 3, y - 2, 3, 2, GOLD).stamp(
            "..y .y. yy. yyy .yy .y. y..", x + 3, y + 4, {"y": "#ffe890"}
        )
    return edged(c)


def coin(c: Canvas) -> Canvas:
    c.fill(c.oval(12, 12, 8), shade(GOLD, -3.5))
    rounded(c, c.oval(11, 11, 8), GOLD)
    field = c.oval(11, 11, 6)
    c.fill(field, shade(GOLD, -0.8)).tone(rim(field, 0, -1) | rim(field, -1, 0), -2)
    five = "xxxxx xx... xxxx. ...xx ...xx xx.xx .xxx."
    c.stamp(five, 10, 9, {"x": shade(GOLD, -3)}).stamp(five, 9, 8, {"x": "#fff0b0"})
    return edged(c).stamp(".w. www .w.", 16, 3, {"w": "white"})


def newspaper(c: Canvas) -> Canvas:
    c.rect(3, 4, 20, 18, "#988c80").block(1, 2, 21, 18, "#e0d8c0").fill(
        small(c, "NEWS", 11, 4), "#28242c"
    )
    c.rect(2, 10, 19, 1, RED).fill(c.box(3, 12, 8, 7) & (c.y % 2 == 0), "#787070")
    c.rect(12, 11, 9, 8, "#787070").rect(13, 12, 7, 6, "white")
    for x, y in ((13, 12), (17, 12), (15, 14), (13, 16), (18, 16)):
        c.rect(x, y, 2, 2, "#28242c")
    return edged(c)


def matchbook(c: Canvas) -> Canvas:
    c.block(5, 1, 14, 10, "#3058c8").rect(5, 11, 14, 7, "#1c2860")
    c.fill(c.oval(11, 5, 3) & ~c.oval(13, 4, 2), CREAM).rect(15, 4, 1, 1, CYAN).rect(
        16, 7, 1, 1, CYAN
    )
    for x in (6, 9, 12):
        c.rect(x, 13, 2, 5, "#e8d0a0").rect(x, 11, 2, 3, MAGENTA).rect(x, 11, 1, 1, "#ffc0d8")
    return edged(c.block(5, 18, 14, 5, "#4078e0").rect(6, 20, 12, 1, "#583838"))


def umbrella(c: Canvas) -> Canvas:
    c.line([1, 22, 16, 7], SILVER)
    rounded(c, c.polygon([3, 20, 7, 11, 10, 7, 12, 11, 16, 13, 12, 16]), "#585878", 4, 1)
    c.line([5, 18, 11, 11], "#9098b8").line([7, 12, 11, 16], RED)
    return edged(c.line(smooth([14, 9, 16, 5, 19, 0, 23, 4, 20, 8]), "#f0b868", 2))


def key(c: Canvas) -> Canvas:
    shaft = c.path([9, 9, 20, 20], 2) | c.path([19, 19, 16, 22], 2) | c.path([15, 15, 12, 18], 2)
    rounded(c, ring(c, 6, 6, 5, 2.6) | shaft | c.oval(11, 11, 1), GOLD, 4, 1)
    return edged(c)


def crank(c: Canvas) -> Canvas:
    rounded(c, c.path([6, 20, 6, 12, 17, 12, 17, 8], 3), SILVER, 4, 1)
    cylinder(c, 4, 17, 5, 6, GOLD)
    rounded(c, c.oval(17, 4, 4, 3) | c.box(15, 6, 5, 4), "#c07040")
    return edged(c.rect(5, 21, 3, 1, BLACK))


def ledger(c: Canvas) -> Canvas:
    c.rect(5, 4, 16, 18, "#881c34").rect(5, 4, 15, 17, CREAM).block(3, 1, 16, 18, "#d8303c")
    c.rect(3, 1, 3, 20, "#881c34").block(8, 5, 8, 5, CREAM).rect(9, 7, 5, 1, "#787070")
    for y in (4, 16):
        c.rect(3, y, 3, 1, GOLD)
    return edged(c.block(16, 11, 5, 3, GOLD).rect(9, 19, 2, 4, "#4888d8"))


def garter(c: Canvas) -> Canvas:
    for drop in range(5):
        band = c.oval(11.5, 9 + drop, 10, 5) & ~c.oval(11.5, 9 + drop, 9, 4)
        c.fill(band & (c.y < 9 + drop), shade(RED, -3 + (drop == 0) * 3))
    front = (
        c.oval(11.5, 13, 10, 5) & ~c.oval(11.5, 9, 9, 4) & (c.y > 8)
        | c.box(2, 9, 1, 4)
        | c.box(21, 9, 1, 4)
    )
    c.fill(front, RED).tone(front & (c.x % 3 == 0), -1.4).fill(rim(front, 0, -1), "#ff8890")
    return edged(c.block(13, 13, 4, 6, GOLD).rect(14, 15, 2, 2, shade(RED, -3)))


def main() -> None:
    _torch(Canvas(24, 24), lit=True).save("items/torch.png")
    _torch(Canvas(24, 24), lit=False).save("items/torch_dead.png")
    for draw in (
        radio,
        batteries,
        coin,
        newspaper,
        matchbook,
        umbrella,
        key,
        crank,
        ledger,
        garter,
    ):
        draw(Canvas(24, 24)).save(f"items/{draw.__name__}.png")

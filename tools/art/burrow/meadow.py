"""The meadow: the oak, the well's head and the rest, each for both seasons."""

from collections.abc import Callable
from math import cos, pi, sin
from random import Random

from tools.art.burrow import fields, finds, neighbours
from tools.art.burrow.belfry import belfry, rope, swing
from tools.art.burrow.fittings import stonework
from tools.art.burrow.palette import OLD_WOOD, SNOW, WOOD
from tools.art.burrow.pixels import Art
from tools.art.burrow.plan import ROPE_LADDER_X, TURF, Room, Thing

BELL_X = 812


def oak(spring: bool) -> Art:
    art, rng = Art(220, 148), Random(11)
    wood, tips = art.stroke((110, 150, 107, 120, 112, 90, 108, 66), 30, 17), []
    wood |= art.stroke((104, 132, 94, 144, 82, 148), 12, 4) | art.stroke(
        (116, 132, 126, 144, 140, 148), 12, 4
    )
    boughs = [(108.0, 84.0, turn, 36.0, 11.0) for turn in (-2.75, -2.1, -1.5, -0.9, -0.35)]
    for x, y, turn, reach, width in boughs:
        u, v = x + reach * cos(turn), y + reach * sin(turn) * 0.85
        wood |= art.stroke(
            (x, y, (x + u) / 2 + rng.uniform(-3, 3), (y + v) / 2 + rng.uniform(-3, 3), u, v),
            width,
            width * 0.6,
        )
        tips.append((u, v))
        if width > 1.6:
            boughs += [
                (u, v, turn + way * rng.uniform(0.25, 0.7), reach * 0.7, width * 0.52)
                for way in (-1, 1)
            ]
    art.form(wood, "npubt")
    art.darken(wood & (fields.noise(art.size, (2, 11), 2) > 0.4))
    art.ball(110, 104, 5, 7, "kkn", "b").put("y.y", 109, 103)
    if not spring:
        return art.snowed(1)
    for u, v in sorted(tips[5:], key=lambda tip: tip[1]):
        art.form(
            art.oval(u, max(v, 11), rng.uniform(9, 14), rng.uniform(6, 9))
            & (fields.noise(art.size, (3, 3), 1) > -0.6),
            "PGLM",
            rough=0.8,
        )
        art.put(".i. ici .i.", round(u) + rng.randint(-7, 7), round(v) + rng.randint(-4, 4))
    return art


def _dressed(art: Art, spring: bool) -> Art:
    return art if spring else art.snowed()


def _well(spring: bool) -> Art:
    art = Art(76, 84)
    art.plank(10, 20, 4, 40, WOOD).plank(62, 20, 4, 40, WOOD).plank(8, 26, 60, 3, OLD_WOOD)
    art.put(Art.of("oy to bt " * 9), 47, 30).ball(45, 29, 5, 5, "psl", "k").put("y", 45, 29)
    for row in range(3, -1, -1):
        for x in range(14 - row * 4, 58 + row * 4, 8):
            art.plank(x, 4 + row * 4, 7, 4, "NBTA")
    wall = art.box(5, 58, 66, 26)
    stones = stonework(
        3.4 - fields.grid(art.size)[0] / 44, "knpslI", fields.cobbles(art.size, (11, 6), 3, 0.1, 3)
    )
    art.fill(fields.grown(wall), "k").put(stones.fill(~wall, "."), 0, 0)
    for x in range(3, 70, 12):
        art.bevel(art.box(x, 55, 11, 4), "nslI")
    return _dressed(art, spring)


def _rolled_ladder() -> Art:
    art = (
        Art(20, 16)
        .ball(9, 8, 8, 6, "btoy", "k")
        .ball(9, 8, 4.5, 3.5, "toy", "u")
        .ball(9, 8, 1.5, 1, "o", "u")
    )
    return art.rect(8, 2, 2, 13, "r").put("r..r .rr.", 7, 0)


def _chimney(spring: bool) -> Art:
    art = Art(24, 30)
    stack = art.polygon((5, 9, 18, 9, 20, 29, 3, 29))
    bricks = stonework(
        3.4 - fields.grid(art.size)[0] / 14, "nuwrO", fields.cobbles(art.size, (6, 4), 2, 0.02, 5)
    )
    art.form(art.box(8, 1, 8, 8), "bto", "n").fill(fields.grown(stack), "n").put(
        bricks.fill(~stack, "."), 0, 0
    )
    return _dressed(art.bevel(art.box(3, 8, 18, 3), "npsl"), spring)


def smoke() -> list[Art]:
    frames = [Art(44, 64) for _ in range(8)]
    for frame, art in enumerate(frames):
        for age in range(frame + 32, -1, -8):
            size = 1.5 + age / 7
            puff = Art(44, 64).ball(
                8 + age**2 / 60 + 2 * sin(age / 4), 61 - age * 1.4, size * 1.2, size, "lIc"
            )
            art.put(puff.fill(fields.dither(art.size) > 1.5 - age / 20, "."), 0, 0)
    return frames


def _fence(spring: bool) -> Art:
    art = Art(96, 30)
    art.limb((2, 12, 48, 14, 94, 10), 3, 3, WOOD, "n").limb(
        (2, 21, 50, 21, 80, 28), 3, 3, WOOD, "n"
    )
    for x, lean in ((8, -1), (36, 1), (62, 0), (88, 3)):
        art.form(art.stroke((x, 30, x + lean, 5), 5), OLD_WOOD, "n", 0.6)
    return _dressed(art, spring)


def _bush(spring: bool) -> Art:
    art, rng = Art(52, 30), Random(5)
    for x, y, size in ((26, 14, 12), (13, 21, 10), (39, 22, 10), (26, 25, 9)):
        art.form(art.oval(x, y, size, size * 0.8), "PGLM" if spring else "NPPG", "N", 1)
    for _ in range(11):
        art.put("ic ii" if spring else "Or rw", rng.randint(8, 42), rng.randint(13, 26))
    return _dressed(art, spring)


def _snow_mole() -> Art:
    art = Art(30, 32).ball(14, 23, 10, 9, SNOW, "p").ball(15, 10, 7, 6, SNOW, "p")
    art.put("k....... ...OOOr. ...Orr..", 18, 8).line((6, 20, 1, 14), "u").line(
        (23, 21, 29, 17), "u"
    )
    return art.put("TTATTATTATT .BTBBTBBAT. .......TA.. .......BT..", 9, 15)


def _dandelion_leaves() -> Art:
    art = Art(26, 12)
    for x, y in ((2, 7), (23, 6), (7, 2), (18, 1)):
        art.form(art.stroke((13, 12, (13 + x) / 2, y + 2, x, y), 2, 4), "PGL", "N", 1)
    return art


def _snowdrops() -> list[Art]:
    frames = [Art(26, 15) for _ in range(2)]
    for sway, art in enumerate(frames):
        for x, top in ((3, 5), (10, 1), (18, 4)):
            art.line((x, 15, x, top + 2, x + 2, top, x + 4, top + 2), "G").line(
                (x, 15, x - 2, 9), "L"
            )
            art.put(Art.of(".c. ccc c.c").outlined("s"), x + 1 + sway, top + 2)
    return frames


def butterflies() -> list[Art]:
    frames = [Art(200, 60) for _ in range(12)]
    for frame, art in enumerate(frames):
        for index, wing in enumerate("yOicy"):
            turn = frame * pi / 6 + index * 2
            shape = ("WW.WW WWuWW .WuW.", "..W.. .WuW. ..u..")[(frame + index) % 2].replace(
                "W", wing
            )
            art.put(
                shape,
                round(20 + index * 40 + 9 * cos(turn)),
                round(16 + index % 3 * 14 + 4 * sin(2 * turn)),
            )
    return frames


def _both_seasons(
    name: str, draw: Callable[[bool], Art], x: int, y: int, stand: int
) -> list[Thing]:
    return [
        Thing(name, draw(False), x, y, stand).having(when="not spring"),
        Thing("", draw(True), x, y).having(when="spring"),
    ]


def room() -> Room:
    things = [
        Thing("", smoke(), 74, TURF - 28, beat=180),
        *_both_seasons("chimney", _chimney, 60, TURF, 86),
        *_both_seasons("fence", _fence, 200, TURF, 240),
        Thing("dandelion", _dandelion_leaves(), 484, TURF + 1, 506),
        Thing("snow_mole", _snow_mole(), 330, TURF + 1, 356).having(when="not spring"),
        *_both_seasons("holly", _bush, 420, TURF, 452),
        *_both_seasons("oak", oak, 580, TURF + 1, 612),
        *_both_seasons("old_fence", _fence, 700, TURF, 660),
        *_both_seasons("belfry", belfry, BELL_X, TURF + 1, 858),
        Thing("bell_rope", rope(), BELL_X + 19, TURF - 14, BELL_X + 8),
        Thing("", swing(), BELL_X, 129).having(when="not delivered"),
        Thing("robin", neighbours.robin()["idle"][0], BELL_X, 127, 782, kind="Actor").having(
            sprite="robin.json",
            label="Robin",
            colour="#f28a3c",
            portrait="portraits/robin.json",
            facing="left",
            layer=1,
            when="not delivered",
        ),
        Thing("snowdrops", _snowdrops(), 884, TURF, 904, beat=700),
        *_both_seasons("well", _well, 962, TURF + 8, 1008),
        Thing("rope_ladder", _rolled_ladder(), ROPE_LADDER_X - 2, TURF - 20, 926).having(
            when="not ladder_down"
        ),
        *_both_seasons("hedge", _bush, 1070, TURF, 1036),
        Thing("", butterflies(), 812, 140, beat=130).having(when="spring"),
        *(
            Thing("bulb", finds.bulb(), x, 180 - x % 3, x - 16).one_of(number)
            for number, x in enumerate((130, 286, 742, 878, 1040))
        ),
    ]
    return Room("meadow", TURF, None, things)

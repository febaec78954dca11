"""The dormouse's bedroom: sprigged wallpaper, one candle and a great many clocks."""

from random import Random

import numpy as np

from tools.art.burrow import fields, neighbours
from tools.art.burrow.fittings import books, candle, light_in, pot, shelf, signboard
from tools.art.burrow.heroes import Tags
from tools.art.burrow.kitchen import snores
from tools.art.burrow.palette import BRASS, OLD_WOOD, WOOD
from tools.art.burrow.pixels import Art
from tools.art.burrow.plan import MIDDLE, Room, Thing


def _wall() -> Art:
    art = Art(320, 180)
    light = 1.9 + light_in("bedroom", [(112, 466, 130, 3.1), (252, 446, 84, 2.8)], 1.2)
    x, y = fields.grid(art.size)
    art.tone(light - (x % 16 < 2) * 0.8, "knpuwwrO", grain=0.6)
    sprigs = Art(320, 180)
    for column, row in np.ndindex(20, 9):
        sprig = ".u. uuu .u." if (column + row) % 2 else "u.u .u. u.u .u. .u."
        sprigs.put(sprig, column * 16 + 7, row * 14 + column % 2 * 7)
    art.tone(light, "npubtoy", sprigs.ink)
    weave = (x // 6 + y // 3) % 2 * 0.7 - (y % 3 == 2) * 0.9 - (x % 6 == 0) * 0.4
    art.tone(light + weave - 0.3, "npubto", y > 120, 0)
    art.form(art.stroke((10, 120, 160, 119, 320, 120), 3), OLD_WOOD, "n", 0.5)
    for path in ((24, 142, 26, 88, 56, 50, 120, 32), (288, 142, 278, 84, 240, 48, 180, 32)):
        art.form(art.stroke(path, 8, 5), "npub", "k", 0.6)
    return art


def _bed() -> Art:
    art = Art(70, 78)
    for path in (
        (30, 4, 16, 18, 6, 44, 4, 76, 16, 74, 14, 46, 26, 22),
        (34, 4, 52, 16, 64, 40, 66, 60, 58, 58, 54, 36, 40, 20),
    ):
        drape = art.blob(path)
        art.form(drape, "NBTA", "k")
        art.darken(drape & art.stroke((32, 6, path[2] + 1, path[3] + 6, path[4] + 2, path[5] + 14)))
    art.ball(32, 7, 10, 4, BRASS[:4], "k").put("y y", 32, 0)
    art.plank(6, 46, 4, 32, WOOD).ball(8, 45, 3, 3, BRASS, "n").ball(20, 58, 10, 5, "lIcc", "p")
    return art.plank(9, 66, 54, 8, WOOD)


def hazel_in_bed() -> Tags:
    return {
        tag: [Art(70, 50).stand(each, 22, 34).stand(_quilt(), 35, 49) for each in frames]
        for tag, frames in neighbours.dormouse().items()
    }


def _quilt() -> Art:
    art = Art(70, 26)
    x, y = fields.grid(art.size)
    heap = art.blob((17, 8, 28, 5, 42, 2, 58, 8, 62, 19, 40, 20, 15, 19))
    patch = ((x + y / 3) // 6 * 2 + (y + np.sin(x / 9)) // 5 * 3) % 5
    art.fill(fields.grown(heap), "n").tone(patch, "ToAcw", heap, 0)
    art.darken(heap & ~fields.shifted(heap, -2, -3)).limb((19, 7, 17, 13, 17, 19), 4, 4, "Icc", "p")
    return art.plank(61, 6, 4, 20, WOOD).ball(63, 5, 3, 3, BRASS, "n")


def _bookcase() -> Art:
    art = Art(46, 84)
    art.rect(2, 2, 42, 82, "n")
    for index, y in enumerate(range(18, 84, 16)):
        art.put(books(38 - index % 2 * 10, index + 5), 4, y - 12).plank(3, y, 40, 2, OLD_WOOD)
        if index % 2:
            art.put(pot(("BTA", "toy")[index // 2]), 33, y - 8)
    return art.plank(1, 3, 3, 81, OLD_WOOD).plank(42, 3, 3, 81, OLD_WOOD).plank(1, 1, 44, 3, WOOD)


def _alarm(ramp: str, radius: int) -> Art:
    art, middle = Art(2 * radius + 5, 2 * radius + 7), radius + 2
    for side in (-1, 1):
        art.ball(middle + side * (radius - 1), 3, 1.6, 1.4, BRASS, "n")
        art.put("y o", middle + side * (radius - 1), 2 * radius + 5)
    art.ball(middle, middle + 2, radius, radius, ramp, "n").ball(
        middle, middle + 2, radius - 1.6, radius - 1.6, "c"
    )
    return art.put(("k. kk", ".k k. k.", "k. k. .k")[radius % 3], middle, middle + 1)


def _alarms() -> list[Art]:
    art = Art(62, 48)
    art.put(shelf(44, _alarm("wrO", 4), _alarm("BTA", 3), _alarm("GLM", 4)), 0, 2)
    art.put(shelf(52, _alarm("toy", 3), _alarm("psl", 4), _alarm("wri", 3)), 10, 26)
    return candle(art, 54, 42)


def _nightstand() -> list[Art]:
    art = Art(20, 32)
    art.form(art.box(5, 18, 10, 11), "BTA", "n")
    for y in (20, 23, 26):
        art.line((5, y, 14, y + 1), "B")
    return candle(art.plank(2, 16, 16, 2, WOOD).plank(2, 29, 16, 2, WOOD), 10, 16)


def _hoard() -> Art:
    art, rng = Art(56, 34), Random(4)
    art.form(
        art.blob((30, 32, 28, 16, 36, 6, 34, 2, 46, 2, 44, 7, 53, 18, 52, 32)), "ubto", "n", 0.4
    )
    art.rect(35, 7, 10, 1, "y").put("wwww wrrw wwww", 42, 18)
    nut = Art.of("...b.. .bttb. bttbbu .yoot. .yoot. .ootb. ..tb..").outlined("n")
    for row in (2, 1, 0):
        for column in range(5 - row):
            art.stand(
                nut if rng.random() < 0.5 else nut.flipped(),
                5 + column * 7 + row * 4,
                34 - row * 6 + rng.randint(0, 1),
            )
    return art


def _diploma() -> Art:
    art = Art(24, 20).plank(1, 1, 22, 18, "ntoy").rect(4, 4, 16, 12, "c")
    return art.put("...t... ..oyo.. .oyyot. .oyoot. ooooott ...b...", 6, 6).put("rr rr w.", 16, 12)


def _door(*, ajar: bool) -> Art:
    art = Art(26, 48)
    art.plank(1, 1, 3, 47, OLD_WOOD).plank(22, 1, 3, 47, OLD_WOOD).plank(1, 1, 24, 4, WOOD)
    for x in (5,) if ajar else (5, 11, 17):
        art.plank(x, 6, 5, 42, "NBTA")
    if not ajar:
        art.bevel(art.box(2, 26, 14, 3), "ntoy").put(".yy y.. y.. .yy", 12, 12)
    return art


def room() -> Room:
    things = [
        Thing("bed", _bed(), 68, MIDDLE, 110),
        Thing("", snores(), 74, 466, shadow=False, beat=220).having(when="not awake"),
        Thing("candle", _nightstand(), 116, MIDDLE, 136),
        Thing("diploma", _diploma(), 112, 446, 130),
        Thing("bookcase", _bookcase(), 174, MIDDLE, 204),
        Thing("alarm_clocks", _alarms(), 232, 462, 214),
        Thing("acorns", _hoard(), 244, MIDDLE, 210),
        Thing("open_door", _door(ajar=True), 307, MIDDLE, 288).having(
            when="unbolted", label="to the garden"
        ),
        Thing("bolt", _door(ajar=False), 307, MIDDLE, 288).having(
            when="not unbolted", label="bolted door"
        ),
        Thing("notice", signboard(22), 340, 478, 358),
    ]
    return Room("bedroom", MIDDLE, _wall(), things)

"""The kitchen: limewash, panelling and firelight."""

from random import Random

import numpy as np

from tools.art.burrow import fields, finds, icons
from tools.art.burrow.fittings import arrow, books, candle, lantern, light_in, pot, shelf, stonework
from tools.art.burrow.palette import BRASS, IRON, OLD_WOOD, WOOD
from tools.art.burrow.pixels import Art
from tools.art.burrow.plan import HOLE_X, UPPER, Room, Thing


def _wall() -> Art:
    light = 3.3 + light_in("kitchen", [(176, 250, 120, 2.7), (56, 298, 70, 1.5)], 1.7)
    art = stonework(light - 0.6, "npubtoy", fields.cobbles((320, 180), (10, 5), 2, 0.05, 5))
    flaking = fields.noise(art.size, (30, 18), 8) + fields.noise(art.size, (6, 4), 2) * 0.2
    x, y = fields.grid(art.size)
    hearth = x // 5 * 5 + y // 5 % 2 * 5 + 9 * fields.noise(art.size, (400, 10), 3) < 80
    plaster = (flaking < 0.42) & ~hearth
    art.tone(light + fields.noise(art.size, (9, 4), 1) * 0.16, "npubtoy", plaster, 0.5)
    art.darken(~plaster & fields.shifted(plaster, 0, 1))
    panels = Art(320, 180)
    for left in range(86, 320, 7):
        panels.plank(left, 113, 6, 24, "NPPG")
    panels.plank(85, 110, 236, 2, "NGGL")
    art.put(panels.light((light - 3.4).clip(-1, 0.2)), 0, 0)
    for path in ((14, 140, 22, 84, 52, 46, 110, 28), (306, 140, 292, 84, 264, 48, 206, 28)):
        art.form(art.stroke(path, 8, 6), OLD_WOOD, "n", 0.6)
    return art.form(art.stroke((30, 58, 100, 49, 180, 47, 290, 57), 6), WOOD, "n", 0.7)


def _stove() -> list[Art]:
    art = Art(44, 104)
    art.limb((22, 70, 22, 40, 22, 0), 7, 7, IRON[1:], "k")
    for joint in (14, 38, 60):
        art.bevel(art.box(18, joint, 9, 2), "kpsl")
    art.limb((11, 96, 7, 103), 3, 3, "nps", "k").limb((33, 96, 37, 103), 3, 3, "nps", "k")
    art.form(art.blob((8, 74, 22, 72, 36, 74, 39, 88, 34, 98, 22, 99, 10, 98, 5, 88)), IRON, "k")
    art.bevel(art.box(3, 71, 38, 3), "kpsl").put("oy.......yo", 17, 77)
    mouth = art.oval(22, 89, 9, 9) & art.box(0, 0, 44, 95)
    art.fill(fields.grown(mouth), "t")
    x, y = fields.grid(art.size)
    frames = []
    for frame in range(6):
        lick = np.roll(fields.noise((44, 24), (3, 6), 4), -4 * frame, 0)[
            y.astype(int) % 24, x.astype(int)
        ]
        fire = art.copy().tone((y - 80) / 3 - abs(x - 22) / 6 + lick * 1.4, "nwrOyc", mouth, 0)
        frames.append(fire.fill(mouth & (x % 5 == 2) & (y > 89), "k").rect(14, 93, 17, 1, "k"))
    return frames


def _logs() -> Art:
    art = Art(20, 16)
    for x, y in ((4, 12), (10, 12), (16, 12), (7, 7), (13, 7)):
        art.ball(x, y, 2.6, 2.6, "too", "p").put("b", x, y)
    return art


def _armchair() -> Art:
    art = Art(36, 38)
    art.form(art.blob((5, 6, 16, 1, 28, 5, 29, 26, 5, 27)), "uwwr", "n")
    for x, y in ((11, 8), (17, 7), (23, 8), (14, 13), (20, 13)):
        art.put("u O", x, y)
    art.rect(6, 34, 3, 4, "u").rect(26, 34, 3, 4, "u").bevel(art.box(5, 28, 25, 6), "nuww")
    art.ball(17, 26, 10, 3, "wrO", "n").form(
        art.blob((11, 17, 21, 16, 22, 23, 12, 24)), "toyc", "u"
    )
    art.limb((4, 22, 5, 31), 7, 5, "uwrO", "n").limb((30, 22, 29, 31), 7, 5, "uwrO", "n")
    return art.put("TTAAT AIIAT TTAAT AIIAT TTAAT T.T.T", 28, 18)


def _table() -> list[Art]:
    art = Art(62, 36)
    art.limb((12, 22, 11, 29, 9, 35), 4, 3, WOOD, "n").limb(
        (49, 22, 50, 29, 52, 35), 4, 3, WOOD, "n"
    )
    art.plank(11, 29, 40, 2, OLD_WOOD)
    x, y = fields.grid(art.size)
    cloth = art.box(2, 18, 58, 9) & (y < 25 + np.sin(x / 1.6))
    art.fill(fields.grown(cloth), "u").tone(x // 3 % 2 + y // 3 % 2, "cir", cloth, 0)
    return candle(art, 31, 19)


def _mill() -> Art:
    art = Art(18, 19)
    art.plank(3, 10, 11, 8, "nbto").put("uuuuu u.y.u uuuuu", 6, 13)
    art.form(art.polygon((3, 5, 13, 5, 10, 9, 6, 9)), BRASS, "n")
    return art.put(Art.of(".......r .......r llllllls s.......").outlined("n"), 7, 0)


def _dresser() -> Art:
    art, rng = Art(50, 62), Random(3)
    for x in range(4, 46, 6):
        art.plank(x, 4, 6, 36, "NNBB")
    for y in (18, 31):
        for x in (11, 21) if y == 18 else (38,):
            art.ball(x, y - 5, 4, 4, "lIcc", "N").ball(x, y - 5, 1.4, 1.4, "T")
        for x in (27, 35) if y == 18 else (7, 14, 22):
            art.put(pot(rng.choice(("wrO", "toy", "GLM")), 7), x, y - 8)
        art.plank(4, y, 42, 2, "NTAI")
    art.plank(3, 4, 3, 36, "NBTA").plank(44, 4, 3, 36, "NBTA").plank(1, 1, 48, 4, "NBTA")
    art.plank(3, 42, 44, 17, "NBTT").plank(1, 39, 48, 3, "NTAI")
    for x in (7, 27):
        art.bevel(art.box(x, 45, 16, 11), "NBTA").put(".i. iyi .i. .G. GG.", x + 6, 48)
    return art.put("y..y", 23, 50).rect(4, 60, 5, 2, "N").rect(41, 60, 5, 2, "N")


def _clock() -> list[Art]:
    art = Art(19, 34)
    art.ball(9, 10, 7, 7, WOOD, "p").ball(9, 10, 4.6, 4.6, "ycc").put("k.. k.. kkk", 9, 8)
    art.form(art.oval(9, 5, 8, 4) & art.box(0, 0, 19, 6), "pub", "p", 0.8)
    return [
        art.copy().line((9, 18, 9 + swing, 28), "u").ball(9 + swing, 29, 2, 2, BRASS, "u")
        for swing in (0, 2, 3, 2, 0, -2, -3, -2)
    ]


def _calendar() -> Art:
    art = Art(17, 22)
    art.bevel(art.box(1, 3, 15, 18), "bycc").rect(1, 3, 15, 4, "r").put(".u. u.u", 7, 1)
    for x, y in np.ndindex(3, 3):
        art.put("r.r .r. r.r" if (x, y) != (2, 2) else ".G. GyG .G.", 3 + x * 4, 8 + y * 4)
    return art


def _portrait() -> Art:
    art = Art(21, 25)
    art.ball(10, 12, 9, 11, BRASS[:4], "p").ball(10, 12, 6, 8, "PG", "b")
    return art.put(
        "..sss.... .slsss... .sskssli. .sssslli. .ccccc... ssscsss.. sssssss.. .sssss...", 6, 10
    )


def _larder() -> Art:
    art = Art(46, 28)
    for x, drop, ramp in ((5, 16, "PGL"), (26, 12, "psl")):
        art.line((x, 0, x, drop - 6), "y")
        art.form(
            art.polygon((x, drop - 8, x + 4, drop + 2, x, drop + 5, x - 4, drop + 1)), ramp, "p", 1
        )
    art.line((15, 0, 15, 20), "y").line((38, 0, 38, 10), "u").ball(38, 15, 5, 5, "wrOy", "p")
    for index, y in enumerate((8, 13, 18, 23)):
        art.ball(14 + index % 2 * 3, y, 2.4, 2.2, "toyc", "u")
    return art


def _rug() -> Art:
    art = Art(44, 7)
    x, y = fields.grid(art.size)
    art.tone((abs(x % 8 - 4) + y) % 4, "wrry", art.polygon((5, 0, 38, 0, 41, 5, 2, 5)), 0)
    return art.fill(fields.grown(art.ink) & ~art.ink & (y % 2 == 1), "c").rect(2, 6, 40, 1, "k")


def _tunnel() -> Art:
    art = Art(32, 90)
    x, _ = fields.grid(art.size)
    bore = abs(x - 15.5) < 11 + 2 * fields.noise(art.size, (16, 5), 3)
    art.form(bore, "bbuu", "k").fill(abs(x - 15.5) < 8 + fields.noise(art.size, (9, 3), 1), "n")
    for y in range(1, 90, 8):
        art.limb((9, y + 1, 16, y, 22, y + y % 3), 2, 2, "bo", "k")
    return art


def snores() -> list[Art]:
    frames = [Art(18, 26) for _ in range(8)]
    for index, art in enumerate(frames):
        for age in (index, index + 8):
            letter = "ccc .c. ccc" if age < 6 else "ccccc ...c. ..c.. .c... ccccc"
            art.put(
                Art.of(letter).outlined("p") if age < 14 else ".", 2 + age // 2, 20 - age * 4 // 3
            )
    return frames


def room() -> Room:
    preserves = shelf(40, pot("wrO"), pot("toy", 8), books(20, 2))
    things = [
        Thing("logs", _logs(), 30, UPPER, 48),
        Thing("stove", _stove(), 60, UPPER, 88, beat=110),
        Thing("portrait", _portrait(), 102, 268, 122),
        Thing("armchair", _armchair(), 102, UPPER, 128),
        Thing("clock", _clock(), 130, 274, 150, beat=140),
        Thing("calendar", _calendar(), 154, 280, 136),
        Thing("preserves", preserves, 208, 274, 186).having(label="recipe books"),
        Thing("onions", _larder(), 208, 257, 186),
        Thing("lantern", lantern(12), 176, 263, 160, shadow=False).one_of(0),
        Thing("to_lane", arrow(), 308, 292, 304).having(label="to Root Lane"),
        Thing("table", _table(), 198, UPPER, 162),
        Thing("kettle", icons.kettle(), 182, 300, 164).having(item="kettle"),
        Thing("mill", _mill(), 215, 299, 198).having(label="coffee mill"),
        Thing("dresser", _dresser(), 260, UPPER, 230),
        Thing("jar", icons.jar(), 266, 256, 252).having(when="not jar_taken", label="jam jar"),
        Thing("", _tunnel(), HOLE_X, UPPER + 90, shadow=False).having(when="floor_dug"),
        Thing(
            "soft_earth", finds.loose_earth(28, 7, "pubt"), HOLE_X, UPPER + 6, 158, shadow=False
        ).having(when="earth_bare"),
        Thing("rug", _rug().outlined("u"), HOLE_X, UPPER + 6, 166, shadow=False).having(
            when="not rug_moved"
        ),
        Thing("", snores(), HOLE_X + 2, UPPER - 2, shadow=False, beat=220).having(when="not awake"),
        Thing("worm", finds.worm(), 216, 348, 200, beat=260),
    ]
    return Room("kitchen", UPPER, _wall(), things)

"""The old well: ice and daylight at the top, and a winch at the bottom."""

from math import cos, pi, sin
from random import Random

from tools.art.burrow import fields, finds
from tools.art.burrow.fittings import arrow, lantern, light_in, motes, root, signboard, stonework
from tools.art.burrow.palette import BRASS, OLD_WOOD, WOOD
from tools.art.burrow.pixels import Art
from tools.art.burrow.plan import BUCKET_X, LOWER, MIDDLE, UPPER, Room, Thing

_LEFT, _TOP = 800, 180
_LAMPS = ((858, 286, UPPER), (866, 470, MIDDLE), (1024, 590, LOWER), (850, 616, LOWER))


def _wall() -> Art:
    stones = fields.cobbles((320, 540), (14, 8), 6, 0.08, 4)
    x, y = fields.grid((320, 540))
    beam = (1 - abs(x - 162 - y / 22) / (26 + y / 7)).clip(0, 0.5) * (5.2 - y / 95).clip(0)
    art = stonework(1.5 + beam + light_in("shaft", [], 0.9), "kNBTAI", stones, 0.5)
    warmth = light_in("shaft", [(left, top, 66, 3.6) for left, top, _ in _LAMPS], 0.3)
    warm = stonework(1.3 + warmth, "knpubto", stones, 0.5)
    art.put(warm.fill(warmth + stones.tone * 0.35 < 0.45, "."), 0, 0)
    rng = Random(3)
    for _ in range(22):
        left, top = rng.choice((rng.randint(80, 110), rng.randint(200, 240))), rng.randint(110, 440)
        for step in range(rng.randint(4, 12)):
            art.put(
                rng.choice(("GG PG", "LG GP", ".G GP", "PP")),
                left + rng.randint(-3, 3),
                top + step * 2,
            )
    for top in (196, 376):
        art.plank(70, top, 190, 6, "kpub").put("l.l", 96, top + 2).put("l.l", 222, top + 2)
    root(art, (240, 100, 214, 120, 206, 150, 192, 176), 8)
    root(art, (244, 280, 222, 296, 218, 330), 6)
    for floor, end in ((UPPER, 158), (MIDDLE, 130)):
        top = floor - _TOP
        art.limb((78, top + 34, end - 12, top + 4), 4, 4, OLD_WOOD, "k")
        for left in range(70, end, 11):
            art.plank(left, top, 10, 4, "kbto")
    for top in range(0, LOWER - _TOP - 26, 3):
        art.put("oy to bt", BUCKET_X - _LEFT - 1, top)
    return art


def throat() -> Art:
    """The part of the well that is in the meadow's zone."""
    return _wall_above().put(Art.of("oy to bt " * 11), 39, 0)


def _wall_above() -> Art:
    x, _ = fields.grid((70, 32))
    return stonework(
        4 - abs(x - 30) / 14, "kNBTAI", fields.cobbles((70, 32), (14, 8), 6, 0.08, 4), 0.5
    )


def _icicles() -> Art:
    art, rng = Art(124, 64), Random(5)
    for x in (*range(4, 38, 5), *range(88, 122, 5)):
        top = abs(x - 62) * 0.6 - 12
        art.form(art.polygon((x - 3, top, x + 3, top, x, top + rng.randint(14, 32))), "TAIc", "N")
    for side in (-1, 1):
        crust = (62 + side * 22, 0, 62 + side * 28, 6, 62 + side * 44, 14, 62 + side * 59, 25)
        art.form(art.stroke(crust, 7, 5), "AIcc", rough=1)
    return art


def bucket() -> Art:
    pail = Art(28, 36)
    pail.line((4, 23, 7, 10, 14, 4, 21, 10, 24, 23), "l")
    body = Art(28, 36)
    for x in range(4, 24, 4):
        body.plank(x, 22, 4, 14, "ubto")
    body.rect(0, 25, 28, 2, "s").rect(0, 32, 28, 2, "s").rect(6, 25, 6, 1, "l")
    body.fill(~body.polygon((3, 22, 24, 22, 22, 34, 5, 34)), ".")
    return pail.put(body.outlined(), -1, -1)


def winch() -> dict[str, list[Art]]:
    def turned(angle: float | None) -> Art:
        art = Art(44, 38)
        art.limb((22, 16, 9, 37), 4, 4, WOOD, "k").limb((22, 16, 35, 37), 4, 4, WOOD, "k")
        for tooth in range(12):
            turn = tooth * pi / 6 + (angle or 0) / 4
            art.ball(22 + 13 * cos(turn), 16 + 13 * sin(turn), 1.3, 1.3, "sl", "k")
        art.ball(22, 16, 11, 11, "npsl", "k").ball(22, 16, 8, 8, "btoy", "n").ball(
            22, 16, 5, 5, "toy", "b"
        )
        art.plank(4, 34, 36, 3, OLD_WOOD).rect(21, 15, 3, 3, "k")
        if angle is not None:
            x, y = 22 + 11 * cos(angle), 16 + 11 * sin(angle)
            art.limb((22, 16, x, y), 2, 2, "lI", "k").ball(x, y, 2, 2, "wrO", "k")
        return art

    return {
        "idle": [turned(None)],
        "ready": [turned(0.6)],
        "turn": [turned(0.6 + step * pi / 3) for step in range(6)],
    }


def _bat() -> list[Art]:
    rows = """
        ..o.o.. ..p.p.. .psssp. pslsssp pslspsp psspssp psspssp .pbbbp. .bEbEb.
        .bbibb. .bb.bb. .b...b.
    """
    return [Art.of(rows.replace("E", eye)).outlined() for eye in "uuuuuyyu"]


def _web() -> list[Art]:
    art = Art(34, 52)
    for x, y in ((0, 0), (4, 14), (16, 25), (32, 30)):
        art.line((33, 0, x, y), "s")
    for share in (0.35, 0.6, 0.85):
        art.line(
            [
                each
                for x, y in ((0, 0), (8, 7), (4, 14), (15, 16), (16, 25), (26, 23), (32, 30))
                for each in (33 + (x - 33) * share, y * share)
            ],
            "l",
        )
    spider = Art.of("k.uu.k .kbbk. kbccbk .kbbk. k....k")
    return [
        art.copy().line((16, 24, 16, 38 + bob), "s").put(spider, 13, 38 + bob)
        for bob in (0, 1, 3, 4, 3, 1)
    ]


def _wishes() -> Art:
    art, rng = Art(30, 12), Random(1)
    for row in (2, 1, 0):
        for column in range(4 - row):
            art.ball(
                5 + column * 6 + row * 3 + rng.randint(0, 1),
                10 - row * 3,
                3,
                1.3,
                rng.choice((BRASS, BRASS, "slI")),
                "u",
            )
    return art


def room() -> Room:
    things = [
        *(
            Thing("lantern", lantern(14), x, y + 16, x - 16, floor=floor, shadow=False).one_of(
                number
            )
            for number, (x, y, floor) in enumerate(_LAMPS, 5)
        ),
        Thing("icicles", _icicles(), 962, 282, 936, floor=UPPER).having(when="not spring"),
        Thing("bat", _bat(), 1000, 395, 924, floor=MIDDLE, beat=500),
        Thing("cobweb", _web(), 1016, 486, 924, floor=MIDDLE, beat=300, shadow=False),
        Thing("ants", finds.ant_nest(), 1082, 400, 940, floor=UPPER, shadow=False, beat=200),
        Thing("to_garden", arrow().flipped(), 822, 480, 826, floor=MIDDLE).having(
            label="to the garden"
        ),
        Thing("to_lake", arrow().flipped(), 822, 624, 826).having(label="to the lake"),
        Thing("instructions", signboard(30), 946, 606, 928),
        Thing("wishes", _wishes(), 938, LOWER + 1, 918).having(label="coins"),
        Thing("", Art(40, 14).line((0, 0, 38, 12), "o").line((0, 1, 38, 13), "b"), 994, 624),
        Thing("", motes((90, 200), 30, "AI", 5), 966, 420, shadow=False, beat=220),
    ]
    return Room("shaft", LOWER, _wall(), things)

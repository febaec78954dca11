"""The black lake, with its hoisted bridge and what the lamp shows under it."""

from math import pi, sin
from random import Random

from tools.art.burrow import fields, finds, icons, neighbours
from tools.art.burrow.fittings import light_in, motes, stonework
from tools.art.burrow.palette import OLD_WOOD, WOOD
from tools.art.burrow.pixels import Art
from tools.art.burrow.plan import LOWER, WATERLINE, Room, Thing

_TOP = 540


def far_cave() -> Art:
    """It scrolls behind the pillars, and repeats."""
    art, rng = Art(320, 112), Random(5)
    _, y = fields.grid(art.size)
    art.tone(0.6 + y / 42 + fields.noise(art.size, (40, 14), 2) * 0.3, "kNBT", grain=0.8)
    for colour, count, reach in (("B", 22, 46), ("N", 14, 36)):
        for _ in range(count):
            x, half, drop = rng.randrange(320), rng.randint(4, 10), rng.randint(12, reach)
            for at in (x - 320, x, x + 320):
                art.fill(
                    art.polygon(
                        (
                            at - half,
                            0,
                            at + half,
                            0,
                            at + 2,
                            14 + drop,
                            at,
                            26 + drop,
                            at - 3,
                            10 + drop,
                        )
                    ),
                    colour,
                )
                art.fill(
                    art.polygon(
                        (
                            at - half,
                            112,
                            at + half + 3,
                            112,
                            at + 3,
                            112 - drop / 2,
                            at + 1,
                            110 - drop * 0.8,
                        )
                    ),
                    colour,
                )
    return art


def _wall() -> Art:
    art = Art(480, 180)
    x, y = fields.grid(art.size)
    rock = (
        abs(x - 236) > 166 + 14 * fields.noise(art.size, (60, 14), 1) - (100 - y).clip(0) ** 2 / 70
    )
    for middle, waist in ((176, 6), (282, 4)):
        rock |= abs(x - middle) < waist + (y - 66) ** 2 / 170 + 2 * fields.noise(
            art.size, (20, 5), 4
        )
    light = 1.1 + light_in("lake", [(366, 626, 70, 1.7), (724, 616, 84, 1.9)], 0.6)
    ledges = stonework(light, "kNBTA", fields.cobbles(art.size, (20, 9), 2), 0.5)
    art.put(ledges.fill(~rock, "."), 0, 0).lighten(rock & ~fields.shifted(rock, 2, 1))
    for chain in (92, 232, 372):
        for link in range(10, 108, 4):
            art.put(".s. sks sks .l.", chain - 1, link)
    return art.tone(
        2.6 - (y - 120) / 24 + fields.noise(art.size, (30, 3), 1) * 0.2,
        "kNB",
        y >= WATERLINE - _TOP + 3,
        0.9,
    )


def _waterfall() -> list[Art]:
    frames = []
    for frame in range(4):
        art = Art(30, 96)
        x, y = fields.grid(art.size)
        streaks = fields.noise((30, 32), (1.5, 16), 5)[
            (y.astype(int) - frame * 8) % 32, x.astype(int)
        ]
        art.tone(1.2 + streaks * 1.3 + y / 120, "BTAI", abs(x - 15) < 3 + y / 26, 0)
        for puff in range(5):
            art.ball(5 + puff * 5, 93 - (puff + frame) % 3, 3, 2 + (puff + frame) % 2, "AIc")
        frames.append(art)
    return frames


def _bridge() -> Art:
    art = Art(312, 22)
    for x in range(16, 296, 40):
        art.line((x, 3, x + 20, 7, x + 40, 3), "t")
    for x in range(15, 300, 40):
        art.plank(x, 2, 2, 16, "kbto")
    for x in range(1, 310, 10):
        art.plank(x, 16 + (x % 70 == 31), 9, 3, "kbto")
    return art.rect(2, 20, 308, 1, "u").rect(2, 21, 308, 1, "k")


def _lever(*, pulled: bool) -> Art:
    art, tip = Art(30, 28), 25 if pulled else 5
    art.limb((15, 22, tip, 5), 2, 2, "sl", "k").ball(tip, 4, 3, 3, "wrOc", "k")
    art.ball(15, 24, 7, 7, "btoy", "k").put("k", 15, 21)
    return art.plank(4, 24, 22, 4, OLD_WOOD)


def _lamp_post() -> Art:
    art = Art(34, 52)
    art.form(art.stroke((28, 52, 29, 26, 25, 8, 14, 3, 6, 6), 5, 3), WOOD, "k", 0.5)
    return (
        art.put(Art.of("..y ..y y.y .y.").outlined(), 3, 7)
        .rect(26, 34, 6, 1, "y")
        .rect(26, 36, 6, 1, "o")
    )


def _lit_water() -> list[Art]:
    bed, rng = Art(190, 48), Random(8)
    x, y = fields.grid(bed.size)
    frames = []
    weeds = [
        (rng.randint(24, 160), rng.randint(12, 30), rng.choice(("PG", "GL"))) for _ in range(13)
    ]
    for frame in range(6):
        art = bed.copy()
        rays = fields.noise((190, 48), (7, 99), 2)[0][
            (x + y * 0.9 + sin(frame * pi / 3) * 2).astype(int) % 190
        ]
        level = fields.lamplight(art.size, [(135, 6, 150, 3.7)]) + rays * 0.35
        art.tone(level, "..BTA", (y < 44 - (x - 150).clip(0) ** 2 / 50) & (x < 184), 0.7)
        for foot, height, ramp in weeds:
            sway = 2 * sin(frame * pi / 3 + foot)
            art.limb((foot, 43, foot - sway, 43 - height / 2, foot + sway, 43 - height), 2, 1, ramp)
        for index, (left, top) in enumerate(((52, 12), (66, 20), (40, 22))):
            art.put("o.yyy. .Oyyky o.OOO.", left + round(2 * sin(frame * pi / 3 + index)), top)
        for left in (34, 70, 84, 146):
            art.put(finds.stone(left, "NBTA"), left, 33)
        frames.append(art.put(".I. I.I .I.", 128, 20 - frame * 3).put("I", 133, 28 - frame * 4))
    return frames


def _reeds() -> Art:
    art = Art(20, 30)
    for x, top in ((4, 10), (9, 3), (14, 8), (17, 15)):
        art.line((10, 30, (x + 10) / 2, 18, x, top), "G").put("tb tb tb bu", x - 1, top - 2)
    return art


def _boat() -> Art:
    art = Art(36, 36)
    art.line((18, 2, 18, 26), "t").form(
        art.blob((19, 3, 29, 10, 31, 20, 19, 21, 21, 12)), "tOy", "k"
    )
    art.form(art.oval(18, 24, 15, 11) & art.box(0, 24, 36, 12), WOOD, "k", 1)
    return art.plank(2, 23, 32, 2, WOOD).put(".kk. kkkk .kk.", 10, 28)


def room() -> Room:
    glints = motes((60, 16), 5, "Ty", 4)
    things = [
        Thing("waterfall", _waterfall(), 446, 652, 388, shadow=False, beat=90),
        Thing("reeds", _reeds(), 388, LOWER + 1, 370),
        Thing("lever", _lever(pulled=False), 360, LOWER + 1, 380).having(when="not bridged"),
        Thing("", _lever(pulled=True), 360, LOWER + 1).having(when="bridged"),
        Thing("bridge", _bridge(), 552, 592, 716, shadow=False).having(speed=30),
        Thing("lake", (300, 30), 552, 664, 716).having(when="not swum", label="way across"),
        Thing("depths", (226, 54), 593, 720, 716).having(when="not lit", label="dark water"),
        Thing("", glints, 636, 704, shadow=False).having(when="not lit"),
        Thing("", _lit_water(), 606, 710, shadow=False, beat=240).having(when="lit"),
        Thing(
            "crayfish", neighbours.crayfish()["idle"][0], 612, 708, 716, kind="Actor", shadow=False
        ).having(
            sprite="crayfish.json",
            when="lit",
            label="Mr Pinch",
            colour="#f28a3c",
            portrait="portraits/crayfish.json",
            layer=1,
        ),
        Thing("lost_clapper", icons.clapper(), 640, 706, 716, shadow=False).having(
            when="clapper_seen", label="clapper"
        ),
        Thing("", icons.crystal(), 640, 706, shadow=False).having(when="traded"),
        Thing("hook", _lamp_post(), 704, LOWER + 1, 732).having(label="lamp hook"),
        Thing("footlight", icons.lamp(), 692, 617, 732, shadow=False).having(
            when="lit", label="Madame Glow"
        ),
        Thing("", motes((40, 40), 12, "Mc", 6), 692, 632, shadow=False).having(when="lit"),
        Thing("boat", _boat(), 770, LOWER + 1, 742),
    ]
    return Room("lake", LOWER, _wall(), things)

"""The mushroom garden, lit by its own crop."""

from random import Random

from tools.art.burrow import fields, finds
from tools.art.burrow.fittings import light_in, motes, stonework
from tools.art.burrow.palette import WOOD
from tools.art.burrow.pixels import Art
from tools.art.burrow.plan import MIDDLE, Room, Thing


def toadstool(width: int, height: int, cap: str, lean: int = 0, stem: str = "slIc") -> Art:
    art, rng = Art(width + 2 * abs(lean) + 4, height + 2), Random(width * height)
    foot, half, dome = art.size[0] // 2, width / 2, max(3, width * 0.36)
    x, thick = foot + lean, max(2, width / 6)
    gills = art.oval(x, dome + 1, half - 1, max(1, width / 11))
    art.fill(fields.grown(gills), "k").fill(gills, cap[1])
    for spoke in range(-width // 2, width // 2, 3):
        art.fill(gills & art.stroke((x + spoke / 4, dome + width / 8, x + spoke, dome)), cap[-2])
    art.limb(
        (foot, height + 2, foot - lean / 3, height * 0.65, x, dome + 3),
        thick * 1.4,
        thick,
        stem,
        "k",
    )
    if width > 30:
        ring, at = dome + width / 6, x - lean * 0.3
        skirt = (
            at - thick / 2,
            ring,
            at + thick / 2,
            ring,
            at + thick * 0.75,
            ring + 6,
            at,
            ring + 7,
            at - thick * 0.8,
            ring + 6,
        )
        art.form(art.polygon(skirt), stem, stem[0], 0.6)
    top = art.blob(
        (
            x - half,
            dome,
            x - half * 0.6,
            dome * 0.35,
            x + 1,
            2,
            x + half * 0.65,
            dome * 0.4,
            x + half,
            dome + 1,
            x,
            dome - 1,
        )
    )
    art.form(top, cap[:-1], "k")
    for index in range(width // 5):
        size = rng.uniform(0.5, 0.7 + width / 34)
        across, down = (
            (index * 0.618 % 1 - 0.5) * width * 0.9,
            3 + index / (width // 5) * (dome - 6),
        )
        art.fill(art.oval(x + across, down, size * 1.4, size) & top, cap[-1])
    return art


def _wall() -> Art:
    lamps = [
        (420.0, 440.0, 90.0, 3.4),
        (548, 444, 104, 3.2),
        (742, 456, 84, 3.4),
        (650, 480, 60, 2),
    ]
    light = 1.1 + light_in("garden", lamps, 0.8)
    art, rng = stonework(light, "kNNPGL", fields.cobbles((480, 180), (18, 11), 3), 0.4), Random(6)
    far = Art(480, 180)
    for x in range(20, 480, 27):
        shape = toadstool(rng.randint(20, 44), rng.randint(30, 84), "NBTA", rng.randint(-6, 6))
        far.stand(shape, x + rng.randint(-9, 9), 142)
    art.tone(light * 0.7 + 0.5, "kNBT", far.ink)
    art.tone(light, "NBTA", far.ink & ~fields.shifted(far.ink, 0, 1))
    for x in range(4, 480, 11):
        _fern(
            art,
            x + rng.randint(-4, 4),
            141,
            rng.randint(10, 24),
            rng.choice((-1, 1)),
            rng.choice(("PG", "PG", "GL")),
        )
    return art


def _fern(art: Art, x: int, y: int, height: int, way: int, ramp: str) -> None:
    for step in range(0, height, 2):
        bend, reach = x + round(way * step**2 / height * 0.5), 1 + (height - step) // 6
        art.rect(bend - reach, y - step, 2 * reach + 1, 1, ramp[0]).rect(
            bend, y - step, 1, 2, ramp[1]
        )


def _clump(cap: str, seed: int) -> Art:
    art, rng = Art(36, 26), Random(seed)
    for x, height in ((17, 22), (9, 14), (26, 11)):
        art.stand(toadstool(rng.randint(9, 14), height, cap, (x - 17) // 4), x, 27)
    return art


def _watering_can() -> Art:
    art = Art(28, 18)
    art.limb((8, 5, 2, 7, 3, 13, 8, 14), 2, 2, "sl", "k").limb((17, 14, 24, 5), 2, 2, "sl", "k")
    art.form(art.box(7, 4, 11, 13), "psllI", "k").ball(25, 4, 1.5, 2.4, "toy", "k")
    return art.rect(7, 7, 11, 1, "s").rect(7, 14, 11, 1, "s")


def _puffballs() -> Art:
    art = Art(34, 18)
    for x, y, size in ((16, 9, 8), (6, 13, 5), (27, 13, 5)):
        art.form(art.oval(x, y, size, size - 1), "btoyc", "k", 0.6).put("ub", x - 1, y - size + 2)
    return art


def _truffle_bed() -> Art:
    art = Art(38, 28).plank(28, 10, 2, 16, WOOD).plank(23, 3, 13, 9, "kyyc")
    return art.put(".bb. bubu buup .pp.", 27, 5).put(finds.loose_earth(34, 14, "ubto"), 0, 14)


def room() -> Room:
    things = [
        Thing("small_blue_cap", toadstool(36, 50, "BTAIc", -7), 392, MIDDLE, 366).having(
            label="blue caps"
        ),
        Thing("blue_caps", toadstool(64, 84, "BTAIc", 6), 420, MIDDLE, 446),
        Thing("seedlings", _clump("wrOyc", 1), 456, MIDDLE + 1, 480).one_of(0),
        Thing("puffballs", _puffballs(), 488, MIDDLE + 1, 512),
        Thing("giant_toadstool", toadstool(88, 104, "uwrOc", -8, "btoyc"), 548, MIDDLE, 526),
        Thing("stage", toadstool(34, 22, "pslic"), 590, MIDDLE, 618).having(
            label="mauve toadstool"
        ),
        Thing("seedlings", _clump("BTAIc", 2), 644, MIDDLE + 1, 622).one_of(1),
        Thing("truffle_bed", _truffle_bed(), 690, MIDDLE + 1, 666),
        Thing("small_green_cap", toadstool(28, 40, "GLMMc", 6), 764, MIDDLE, 740).having(
            label="green caps"
        ),
        Thing("green_caps", toadstool(48, 68, "PGLMc", -4), 742, MIDDLE, 716),
        Thing("watering_can", _watering_can(), 776, MIDDLE + 1, 752),
        Thing("", motes((220, 90), 24, "TI", 2), 450, 490, shadow=False, beat=200),
        Thing("", motes((220, 90), 24, "LM", 3), 670, 490, shadow=False, beat=230),
    ]
    return Room("garden", MIDDLE, _wall(), things)

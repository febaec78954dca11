"""Root Lane: a corridor of pit props and lanterns, under the oak."""

from random import Random

from tools.art.burrow import fields, finds, neighbours
from tools.art.burrow.fittings import lantern, light_in, motes, root, signboard, stonework
from tools.art.burrow.palette import BRASS, OLD_WOOD, WOOD
from tools.art.burrow.pixels import Art
from tools.art.burrow.plan import UPPER, Room, Thing

_LAMPS = ((368, 276), (508, 262), (640, 262), (760, 280))


def _wall() -> Art:
    light = 1.7 + light_in("lane", [(x, y, 78, 3.7) for x, y in _LAMPS], 1)
    art = stonework(light, "knpubto", fields.cobbles((480, 180), (13, 8), 7), 0.45)
    roots = Art(480, 180)
    for path, width in (
        ((250, 30, 232, 62, 240, 92, 222, 120, 226, 138), 15),
        ((262, 30, 284, 60, 276, 96, 296, 136), 11),
        ((236, 36, 206, 54, 170, 62, 150, 86), 9),
        ((280, 36, 330, 58, 362, 66, 384, 100), 9),
    ):
        root(roots, path, width, "pubt")
    for x, top in ((22, 76), (140, 64), (412, 66), (464, 80)):
        roots.plank(x, top, 6, 137 - top, "kubt").plank(x - 10, top - 2, 26, 5, "kubt")
        roots.limb((x - 7, top + 4, x - 1, top + 12), 3, 3, "ub").put("l s", x + 2, top)
    art.darken(fields.shifted(roots.ink, 2, 2))
    return art.put(roots.light((light - 2.4).clip(-1, 1)), 0, 0)


def _oak_roots() -> Art:
    """Those in the earth, between the tree and the lane."""
    art = Art(200, 76)
    for path, width in (
        ((92, 0, 66, 16, 36, 22, 8, 44), 9),
        ((108, 0, 136, 18, 166, 24, 192, 50), 9),
        ((104, 0, 112, 30, 104, 52, 114, 74), 14),
        ((96, 0, 86, 26, 72, 46, 76, 72), 13),
    ):
        root(art, path, width)
    return art


def _dandelion() -> Art:
    art = Art(30, 112)
    root(art, (15, 0, 13, 30, 16, 56, 15, 82), 4, "ubto", "n")
    art.form(art.blob((15, 76, 21, 84, 19, 96, 15, 110, 11, 96, 9, 84)), "toyc", "p", 0.4)
    for x, y in ((11, 86), (15, 91), (13, 97)):
        art.put("tt. ..t", x, y)
    return art.line((19, 92, 24, 96, 25, 102), "o").line((11, 94, 6, 99, 6, 104), "o")


def _spout() -> list[Art]:
    art = Art(34, 46)
    art.ball(17, 9, 8, 8, "psl", "k").put("kk...kk ....... ....... ..kkk.. ..kkk..", 14, 6)
    art.put(".LG..GL GGPGLGP P....P.", 11, 0)
    art.form(art.blob((2, 33, 17, 32, 31, 33, 28, 43, 17, 45, 5, 43)), "npsl", "k", 0.5)
    art.fill(art.oval(17, 34, 12, 1.4), "T").put("GLL.G PGG.P .P...", 4, 38)
    frames = []
    for frame in range(4):
        wet = art.copy().rect(16, 11, 3, 23, "A").rect(18, 11, 1, 23, "T")
        for y in range(11 + frame * 2, 32, 8):
            wet.put("c. Ic .I", 16, y)
        frames.append(wet.put(("I.....I .IcccI.", ".I...I. I.IcI.I")[frame % 2], 14, 32))
    return frames


def _postbox() -> Art:
    art = Art(20, 32)
    art.form(art.box(3, 7, 14, 21), "wrrO", "k").ball(10, 6, 8, 4, "wrOi", "k")
    art.bevel(art.box(2, 28, 16, 4), "knps").rect(6, 13, 8, 2, "k")
    return art.put("ccccc cuucc ccccc cuuuc", 7, 18).put("y", 10, 1)


def _door() -> Art:
    art, leaf = Art(36, 36), Art(36, 36)
    for x in range(2, 36, 5):
        leaf.plank(x, 0, 4, 36, "PGGL")
    art.form(art.oval(18, 20, 16, 18), "pubt", "k", 0.9)
    art.put(leaf.fill(~art.oval(18, 21, 12, 15), "."), 0, 0).ball(25, 23, 1.5, 1.5, BRASS, "P")
    return (
        art.ball(18, 14, 4, 4, "Oyc", "u").line((18, 10, 18, 18), "u").line((14, 14, 22, 14), "u")
    )


def _barrow() -> Art:
    art, rng = Art(42, 24), Random(2)
    for x in (13, 19, 25, 16, 22):
        art.ball(x, 8 - 3 * (x in (16, 22)), 3, 3, rng.choice(("wic", "toy")), "p").put(
            "L.L .G.", x - 1, 0
        )
    art.limb((2, 10, 14, 16, 30, 18), 2, 2, WOOD, "k").limb((13, 16, 11, 23), 2, 2, OLD_WOOD, "k")
    art.bevel(art.polygon((8, 9, 32, 9, 28, 17, 13, 17)), "kBTA")
    return art.ball(32, 18, 5, 5, WOOD, "k").ball(32, 18, 2, 2, "u").put("y", 32, 18)


def _bunting() -> Art:
    art = Art(92, 20)
    art.line((0, 1, 24, 8, 48, 10, 70, 7, 91, 0), "o")
    for index, x in enumerate(range(6, 86, 9)):
        light, dark = ("rw", "yo", "AT", "LG")[index % 4]
        flag = "11110 11110 .110. .110. ..0..".replace("1", light).replace("0", dark)
        art.put(flag, x, round(11 - ((x - 43) / 14.5) ** 2))
    return art


def room() -> Room:
    dandelion = _dandelion()
    things = [
        Thing("oak_roots", _oak_roots(), 580, 232, 560, shadow=False),
        *(
            Thing("lantern", lantern(22), x, y + 16, x - 16, shadow=False).one_of(number)
            for number, (x, y) in enumerate(_LAMPS, 1)
        ),
        Thing("bunting", _bunting(), 690, 272, 690),
        Thing("street_sign", signboard(26, "NBTA"), 392, 290, 374),
        Thing("", dandelion.cut(0, 0, 30, 78), 484, 234, shadow=False),
        Thing("root", dandelion.cut(0, 78, 30, 34), 484, 268, 484).having(
            when="not root_taken", label="dandelion root"
        ),
        Thing("cave_in", finds.loose_earth(60, 70, "pubto"), 428, UPPER, 392).having(
            when="not lane_dug", label="cave-in"
        ),
        Thing("rubble", finds.loose_earth(40, 9, "ubto"), 432, UPPER, 404).having(when="lane_dug"),
        Thing("spout", _spout(), 522, UPPER, 500, beat=100),
        Thing("round_door", _door(), 584, UPPER, 560),
        Thing("postbox", _postbox(), 690, UPPER, 708),
        Thing("snail", neighbours.snail()["idle"][0], 654, UPPER + 1, 622, kind="Actor").having(
            sprite="snail.json",
            facing="left",
            label="Postmaster Snail",
            colour="#d99a55",
            portrait="portraits/snail.json",
        ),
        Thing("barrow", _barrow(), 756, UPPER, 728),
        Thing("", motes((300, 50), 12, "to", 1), 620, 300, shadow=False, beat=260),
    ]
    return Room("lane", UPPER, _wall(), things)

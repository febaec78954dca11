"""The crystal grotto, an old working with a sea dragon under its floor."""

from random import Random

from tools.art.burrow import fields, finds, icons
from tools.art.burrow.fittings import light_in, motes
from tools.art.burrow.palette import OLD_WOOD, WOOD
from tools.art.burrow.pixels import Art
from tools.art.burrow.plan import LOWER, Room, Thing


def _prism(art: Art, x: float, y: float, dx: float, dy: float, half: float, ramp: str) -> None:
    """A crystal that grows from a point by (dx, dy), with a lit face and a dark one."""
    length = (dx * dx + dy * dy) ** 0.5
    u, v = abs(dy) / length * half, (dx if dy < 0 else -dx) / length * half
    sx, sy, tip = x + dx * 0.78, y + dy * 0.78, (x + dx, y + dy)
    whole = art.polygon((x - u, y - v, sx - u, sy - v, *tip, sx + u, sy + v, x + u, y + v))
    art.fill(fields.grown(whole), "k").fill(whole, ramp[1])
    art.fill(
        art.polygon(
            (x + u / 3, y + v / 3, sx + u / 3, sy + v / 3, *tip, sx + u, sy + v, x + u, y + v)
        ),
        ramp[0],
    )
    art.fill(
        art.polygon(
            (x - u, y - v, sx - u, sy - v, *tip, sx - u / 2, sy - v / 2, x - u / 2, y - v / 2)
        ),
        ramp[2],
    )
    art.line((x + dx * 0.45 - u / 2, y + dy * 0.45 - v / 2, sx - u / 2, sy - v / 2), ramp[3])
    art.line((sx - u / 2, sy - v / 2, *tip), ramp[3])


def _cluster(height: int, ramp: str, seed: int) -> Art:
    art, rng = Art(height + 14, height + 2), Random(seed)
    for lean, share in (
        (0.05, 1),
        (-0.35, 0.72),
        (0.42, 0.66),
        (-0.8, 0.4),
        (0.9, 0.36),
        (-0.1, 0.34),
    ):
        reach = height * share * rng.uniform(0.9, 1)
        _prism(
            art,
            art.size[0] / 2 + lean * height / 6,
            height + 2,
            lean * reach,
            -reach,
            1.5 + reach / 11,
            ramp,
        )
    return art


def _wall() -> Art:
    art, rng = Art(320, 180), Random(9)
    light = 1.3 + light_in(
        "grotto", [(66, 618, 100, 3.2), (150, 622, 70, 2), (270, 620, 84, 2.8)], 0.9
    )
    facets = fields.cobbles(art.size, (17, 15), 4, 0.5, 1.2)
    art.tone(light + facets.tone * 0.5 + facets.bevel * 0.6, "knpssl", grain=0.25)
    for x in range(30, 300, 13):
        top = 8 + (x - 150) ** 2 / 560
        _prism(
            art,
            x,
            top,
            (150 - x) / 14 + rng.randint(-4, 4),
            rng.randint(14, 32),
            rng.uniform(2, 4),
            rng.choice(("pslI", "npsl", "BTAI", "npsl")),
        )
        _prism(art, x + 5, 108, rng.randint(-9, 9), -rng.randint(12, 34), rng.uniform(2, 5), "npsl")
    return art


def _cart() -> Art:
    art = Art(76, 34)
    art.put(_cluster(15, "TAIc", 5), 18, 0).put(_cluster(12, "slIc", 6), 32, 2)
    for y in (13, 18, 23):
        art.plank(20 + y // 8, y, 38 - y // 8 * 2, 4, "kubt")
    art.bevel(art.box(25, 13, 2, 14), "kpsl").bevel(art.box(51, 13, 2, 14), "kpsl")
    for x in range(2, 74, 9):
        art.plank(x, 32, 5, 2, OLD_WOOD)
    art.rect(0, 31, 76, 1, "l")
    return (
        art.ball(29, 27, 4, 4, "psl", "k")
        .ball(49, 27, 4, 4, "psl", "k")
        .put("y" + "." * 19 + "y", 29, 27)
    )


def _pickaxe() -> Art:
    art = Art(22, 26).limb((13, 25, 10, 4), 2, 2, WOOD[1:], "k")
    return art.limb((10, 3, 5, 5, 1, 9), 3, 1, "slI", "k").limb(
        (10, 3, 15, 3, 20, 6), 3, 1, "slI", "k"
    )


def room() -> Room:
    things = [
        Thing("amethyst", _cluster(62, "slic", 1), 62, LOWER + 1, 104),
        Thing("quartz", _cluster(24, "TAIc", 2), 100, LOWER + 1, 122).one_of(0),
        Thing("rose_crystal", icons.crystal(), 146, LOWER - 24, 176, shadow=False).having(
            when="not crystal_dug"
        ),
        Thing("clay", finds.loose_earth(44, 30, "ubto"), 146, LOWER + 1, 176).having(
            label="glittering clay"
        ),
        Thing("", motes((30, 26), 7, "ic", 8), 146, LOWER - 16, shadow=False, beat=110).having(
            when="not crystal_dug"
        ),
        Thing("pickaxe", _pickaxe(), 194, LOWER + 1, 212),
        Thing("quartz", _cluster(44, "TAIc", 3), 276, LOWER + 1, 304).one_of(1),
        Thing("cart", _cart(), 240, LOWER + 1, 272).having(label="mine cart"),
        Thing("sea_dragon", finds.sea_dragon(), 148, 712, 200, shadow=False),
        Thing("", motes((270, 76), 26, "lc", 7), 156, 638, shadow=False),
    ]
    return Room("grotto", LOWER, _wall(), things)

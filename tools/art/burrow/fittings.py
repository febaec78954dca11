"""Small things that several rooms have: lamps, flames, pots, books, roots and drifting motes."""

from math import cos, pi, sin
from random import Random

from tools.art.burrow import fields
from tools.art.burrow.fields import Lamp, Size
from tools.art.burrow.palette import OLD_WOOD
from tools.art.burrow.pixels import Art, Path
from tools.art.burrow.plan import ZONES, gloom

_FLAMES = (".y. .y. ycy OcO", "y.. yy. ycO OcO", "... .y. ycy OcO", "..y .yy Ocy OcO")


def light_in(zone: str, lamps: list[Lamp], shade: float = 1.3) -> fields.Field:
    """Steps of light on a zone's back wall, from lamps at map positions."""
    left, top, width, height = ZONES[zone]
    local = [(x - left, y - top, reach, strength) for x, y, reach, strength in lamps]
    return fields.lamplight((width, height), local) - shade * gloom(zone)


def stonework(light: fields.Field, ramp: str, stones: fields.Cobbles, relief: float = 0.6) -> Art:
    art = Art(light.shape[1], light.shape[0])
    level = light + stones.tone * 0.35 + stones.bevel * relief - (stones.gap < 0.55) * 1.5 * relief
    return art.tone(level, ramp, grain=0.3)


def lantern(chain: int) -> list[Art]:
    body = Art.of(
        "...sss... ..psllp.. .ppssspp. .pOyyyOp. .pyyyyyp. .pyyyyyp. "
        ".pyyyyyp. .pOyyyOp. ..pOOOp.. .ppssspp. "
    ).outlined()
    frames = []
    for index, flame in enumerate(_FLAMES):
        art = Art(31, chain + 22)
        for y in range(0, chain, 3):
            art.put("s k k", 15, y)
        for spark in range(12):
            turn, reach = spark * pi / 6 + index % 2 * pi / 12, 10 + (spark + index) % 3
            art.put(
                "y" if spark % 3 == index % 3 else ".",
                round(15 + reach * cos(turn)),
                round(chain + 6 + reach * sin(turn)),
            )
        frames.append(art.put(body, 10, chain - 1).put(flame.replace("y", "c"), 14, chain + 4))
    return frames


def candle(art: Art, x: int, y: int) -> list[Art]:
    """Frames of a picture with a lit candle standing at a point of it."""
    stick = Art.of("..ccy.. ..cyy.. .ccyo.. ..cyo.. ..cyo.o oyyooto .ttbb..").outlined("u")
    return [art.copy().stand(stick, x, y).stand(flame, x, y - 8) for flame in _FLAMES]


def pot(ramp: str, height: int = 6) -> Art:
    dark, body, light = list(ramp)
    rows = [".ccy.", ".tot.", f"{body}{light}{body}{body}{dark}"]
    rows += [f"{body}ccy{dark}" if row == 1 else rows[2] for row in range(height - 3)]
    return Art.of(" ".join(rows)).outlined("p")


def books(width: int, seed: int) -> Art:
    art, rng, x = Art(width, 12), Random(seed), 1
    while x < width - 3:
        thick, tall = rng.randint(2, 3), rng.randint(7, 11)
        dark, light = list(rng.choice(("wr", "BT", "PG", "to", "sl", "bt")))
        art.rect(x - 1, 11 - tall, thick + 2, tall + 1, "n").rect(x, 12 - tall, thick, tall, dark)
        art.rect(x, 12 - tall, 1, tall, light).rect(x, 14 - tall, thick, 1, "y")
        x += thick + rng.choice((1, 1, 1, 3))
    return art


def shelf(width: int, *wares: Art) -> Art:
    art, x = Art(width, 22), 2
    for ware in wares:
        art.put(ware, x, 16 - ware.size[1])
        x += ware.size[0]
    art.plank(1, 15, width - 2, 2, "pbto")
    return art.put("ttb bb. b..", 4, 18).put("ttb .bb ..b", width - 7, 18)


def signboard(width: int, ramp: str = "pbto") -> Art:
    """Its writing is a scribble, so that it needs no translation."""
    art, rng = Art(width, 15), Random(width)
    art.line((3, 4, width // 2, 0), "y").line((width // 2, 0, width - 4, 4), "o")
    art.plank(1, 4, width - 2, 10, ramp)
    for y in (6, 10):
        for x in range(3, width - 5, 4):
            art.put(rng.choice(("c.c .c.", "cc. c.c", "ccc .c.", ".c. c.c")), x, y)
    return art


def root(art: Art, path: Path, width: float, ramp: str = OLD_WOOD, edge: str = "k") -> Art:
    """A tapering root, with hairs."""
    rng = Random(int(sum(path)))
    for x, y in zip(path[2::2], path[3::2], strict=True):
        way = rng.choice((-1, 1))
        hair = (
            x,
            y,
            x + way * rng.randint(4, 7),
            y + 3,
            x + way * rng.randint(6, 12),
            y + rng.randint(7, 14),
        )
        art.limb(hair, min(3, width / 2), 1, ramp[1:3])
    return art.form(art.stroke(path, width, 1), ramp, edge, 0.5)


def arrow() -> Art:
    """A finger post that points to the right."""
    art = Art(18, 11)
    art.bevel(art.polygon((1, 3, 10, 3, 10, 1, 16, 5, 10, 9, 10, 7, 1, 7)), "koyc")
    return art.put("u", 3, 5)


def motes(size: Size, count: int, colours: str, seed: int) -> list[Art]:
    """Specks that circle and twinkle."""
    frames = [Art(*size) for _ in range(8)]
    rng = Random(seed)
    for _ in range(count):
        x, y, start = rng.randrange(4, size[0] - 5), rng.randrange(4, size[1] - 5), rng.randrange(8)
        dim, bright = list(colours)
        stages = (".", dim, bright, f".{dim}. {dim}{bright}{dim} .{dim}.", bright, dim, dim, ".")
        for index, art in enumerate(frames):
            age = (index + start) % 8
            art.stand(stages[age], x + age // 4, y - age // 2 + (age == 3))
    return frames

"""The tiles: three strata of earth with their edges, and what grows on them or runs over them."""

from math import pi, sin
from random import Random

import numpy as np

from tools.art.burrow import fields
from tools.art.burrow.fields import shifted
from tools.art.burrow.palette import WOOD
from tools.art.burrow.pixels import Art
from tools.art.burrow.plan import TILE

VARIANTS = 5
# The ramp of each stratum: its cracks, body, stones, and the three tones of a lit edge.
STRATA = {"loam": "npubto", "clay": "knpubt", "slate": "knNBsl"}
Corners = tuple[bool, bool, bool, bool]  # top left, top right, bottom left, bottom right


def fill(stratum: str) -> Art:
    """A seamless patch, twelve tiles by six."""
    ramp, art = STRATA[stratum], Art(96, 48)
    seed = len(stratum) + ord(stratum[0])
    stone = {"loam": (8, 6), "clay": (16, 6), "slate": (19, 8)}[stratum]
    clods = fields.cobbles(art.size, stone, seed)
    broken = fields.noise(art.size, (12, 7), seed)
    art.fill(~art.ink, ramp[1])
    art.fill((clods.gap < 0.55) & (broken > -0.15), ramp[0])
    art.fill((clods.bevel > 0) & (clods.gap > 0.55) & (clods.tone > 0.25), ramp[2])
    art.fill((clods.tone > 0.84) & (clods.gap > 0.6) & (clods.bevel >= 0), ramp[2])
    art.fill((clods.tone > 0.84) & (clods.gap > 0.7) & (clods.bevel > 0), ramp[3])
    rng = Random(seed)
    for _ in range(26):
        grit = rng.choice(("2", "22", "32 00", "2. .0"))
        art.put(
            grit.translate(str.maketrans("0123", ramp[:4])), rng.randrange(94), rng.randrange(46)
        )
    return art


def edge(stratum: str, corners: Corners, variant: int) -> Art:
    """Its outline wanders, but meets each side of the tile at the middle."""
    ramp, art = STRATA[stratum], Art(24, 24)
    x, y = ((each - 7.5) / TILE for each in fields.grid(art.size))
    u, v = x.clip(0, 1), y.clip(0, 1)
    a, b, c, d = corners
    depth = (a * (1 - u) + b * u) * (1 - v) + (c * (1 - u) + d * u) * v - 0.5
    seed = variant * 16 + a + 2 * b + 4 * c + 8 * d
    is_floor = corners == (False, False, True, True)
    wander = np.sin(u * pi) * np.sin(v * pi) * fields.noise(art.size, (4, 4), seed)
    depth += wander * (0.05 if is_floor else 0.42) + {1: 0.1, 3: -0.1}.get(
        sum(corners), 0
    ) * np.sin(u * pi) * np.sin(v * pi)
    earth = depth > 0
    lumps = fields.noise(art.size, (3, 2), seed + 1)
    art.fill(earth, ramp[1]).fill(earth & (depth + lumps * 0.25 < 0.46), ramp[2])
    art.fill(earth & (depth + lumps * 0.3 < 0.2), ramp[3])
    art.fill(earth & ~shifted(earth, 0, 2), ramp[3]).fill(earth & ~shifted(earth, 0, 1), ramp[4])
    art.fill(earth & ~shifted(earth, 0, 1) & (lumps > 0.25), ramp[5])
    art.fill(fields.grown(earth) & ~earth & ~shifted(earth, 0, -1), "k")
    return art.cut(TILE, TILE, TILE, TILE)


def seam(upper: str, lower: str) -> Art:
    """A seamless band of gravel, where one stratum lies on the next."""
    art, ramp = Art(96, 24), STRATA[upper]
    _, y = fields.grid(art.size)
    wave = y - 11 - 5 * fields.noise(art.size, (32, 99), ord(upper[0]))
    art.put(fill(lower), 0, 0).fill(wave < 0, ".")
    art.pixels = np.where(art.ink, art.pixels, fill(upper).pixels[:24])
    gravel = fields.cobbles(art.size, (6, 4), 5)
    band = abs(wave + gravel.tone) < 3.2
    art.tone(2 + gravel.bevel * 0.7 + gravel.tone * 0.6, ramp[:4], band, 0)
    return art.fill(band & (gravel.gap < 0.45), ramp[0])


def fringe(kind: str, variant: int) -> Art:
    """Two tiles tall. It hangs from the middle of the upper, or stands on that of the lower."""
    art, rng = Art(TILE, 2 * TILE), Random(f"{kind}{variant}")
    for x in rng.sample(range(1, 7), 2):
        reach = rng.randint(3, 11)
        if kind == "rootlets":
            art.line(
                (x, 3, x + rng.choice((-1, 1)), 3 + reach / 2, x, 4 + reach), rng.choice("bbt")
            )
        elif kind == "ivy":
            art.line((x, 3, x, 4 + reach), "P")
            for y in range(4, 4 + reach, 3):
                art.put(rng.choice(("LG G.", "GG .P", "G")), x - y % 2, y)
        elif kind == "stalactites":
            art.form(art.polygon((x - 2, 3, x + 2, 3, x, 4 + reach)), "NBs")
        elif kind == "moss":
            art.rect(0, 12, 8, 1, "L").rect(0, 13, 8, 1, "G").rect(x, 14, 2, reach // 6 + 1, "P")
            art.line((x, 12, x + rng.randint(-1, 1), 12 - reach // 3), rng.choice("GLM"))
        else:
            art.put(rng.choice(("sl. pss", "s", "s. pp")), x - 1, 10 + reach % 2)
    return art


def turf(variant: int, *, spring: bool) -> Art:
    """Three tiles tall, with the ground's surface across the middle."""
    art, rng = Art(TILE, 3 * TILE), Random(variant)
    ramp = "PGLM" if spring else "slIc"
    for x in range(TILE):
        sag = round(sin(x / TILE * pi) * (variant % 4)) + (rng.randint(0, 2) if spring else 0)
        for colour, depth in zip(ramp, (7 + sag, 6 + sag, 4 + sag, 2 + sag // 2), strict=True):
            art.rect(x, 11, 1, depth, colour)
    for x in rng.sample(range(1, 7), 3 if spring else int(variant % 3 == 0)):
        top = rng.randint(5, 9)
        art.line((x, 11, x + rng.randint(-1, 1), top), rng.choice("GLL" if spring else "tb"))
    if spring and variant % 2:
        petal = "ciyl"[variant // 2 % 4]
        art.line((4, 11, 4, 5), "G").put(f".{petal}. {petal}O{petal} .{petal}.", 3, 2 + variant % 3)
    return art


def water(column: int, frame: int) -> Art:
    """Two tiles tall. Four columns make one swell, and eight frames carry it along."""
    art = Art(TILE, 2 * TILE)
    for x in range(TILE):
        phase = (column * TILE + x) / 32 * 2 * pi
        top = round(1.6 + 0.9 * sin(phase + frame * pi / 4))
        art.rect(x, top, 1, 16, "B").rect(x, top, 1, 5 - top // 2, "T")
        art.rect(x, top, 1, 1, "I" if top == 1 else "A")
        for y, speed in ((7, -1), (10, 1)):
            if sin(phase * 2 + y + speed * frame * pi / 4) > 0.1 + y / 20:
                art.rect(x, y, 1, 1, "T")
    return art.fill((fields.dither(art.size) > 0) & art.box(0, 14, 8, 2), ".")


def ladder(*, rope: bool) -> Art:
    """Three tiles wide."""
    art = Art(24, 24)
    for x in (6, 16):
        art.rect(x - 1, 0, 4, 24, "k").rect(x, 0, 2, 24, "t").rect(x, 0, 1, 24, "o")
    if rope:
        art.fill(art.ink & (fields.grid(art.size)[1] % 4 == 0) & (art.pixels > 1), "y")
    for y in (3, 11, 19):
        art.rect(8, y, 8, 3, "k").rect(8, y, 8, 2, "b").rect(8, y, 7, 1, "o")
    return art.cut(0, 8, 24, TILE)


def boards() -> Art:
    """A floor, four tiles long."""
    art = Art(32, 16)
    return (
        art.plank(0, 4, 19, 4, WOOD)
        .plank(20, 4, 11, 4, WOOD)
        .rect(0, 3, 32, 1, ".")
        .rect(0, 9, 32, 1, "k")
    )

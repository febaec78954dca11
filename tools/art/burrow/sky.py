"""What lies behind the meadow, in winter and in spring. All but the sky repeats sideways."""

from random import Random

from tools.art.burrow import fields
from tools.art.burrow.pixels import Art


def sky(*, spring: bool) -> Art:
    art = Art(320, 152)
    _, y = fields.grid(art.size)
    level = (
        y / 27
        + fields.noise(art.size, (80, 5), 1) * 0.22
        + fields.lamplight(art.size, [(232, 92, 120, 1.3)])
    )
    art.tone(level, "TAAIIc" if spring else "Bsliyc", grain=0.55)
    sun = 46 if spring else 84
    art.fill(art.oval(232, sun, 15, 15) & (fields.dither(art.size) > 0), "c").fill(
        art.oval(232, sun, 11, 11), "c"
    )
    rng = Random(2)
    for _ in range(0 if spring else 22):
        art.put(rng.choice(("l", "I", "l", ".l. lcl .l.")), rng.randrange(320), rng.randrange(28))
    return art


def clouds(*, spring: bool) -> Art:
    art, rng = Art(400, 84), Random(4)
    for left, base, length in ((20, 44, 84), (150, 70, 60), (230, 30, 50), (300, 60, 80)):
        cloud = art.stroke((left - 8, base, left + length + 10, base), 2)
        for x in range(left, left + length, 7):
            size = 3 + min(x - left, left + length - x) * rng.uniform(0.04, 0.34)
            cloud |= art.oval(x, base - size / 3, size * 1.15, size)
        cloud &= art.box(0, 0, 400, base + 1)
        art.form(cloud, "IIccc" if spring else "oyic", rough=0.5)
    return art


def hills(*, spring: bool) -> Art:
    art = Art(480, 152)
    _, y = fields.grid(art.size)
    for seed, top, swell, ramp in (
        (3, 96, 20, "TAI" if spring else "sli"),
        (8, 116, 11, "GLM" if spring else "lIc"),
    ):
        ridge = (
            top
            + swell * fields.noise(art.size, (70, 999), seed)
            + 2 * fields.noise(art.size, (13, 999), seed)
        )
        slope = fields.noise(art.size, (22, 5), seed) * 0.5
        art.tone(1.9 - (y - ridge) / 11 + slope, ramp, y > ridge)
    return art


def woods(*, spring: bool) -> Art:
    art, rng = Art(560, 152), Random(7)
    _, y = fields.grid(art.size)
    for x in (20, 34, 52, 130, 146, 230, 246, 258, 276, 370, 388, 470, 486, 500, 520):
        height, tree = rng.randint(24, 48), Art(36, 52)
        tree.rect(17, 44, 2, 8, "N")
        for tier in range(5, 0, -1):
            base, half = 48 - height + tier * height / 5.4, 2 + tier * height / 19
            bough = tree.polygon(
                (18, base - height / 3, 18 + half, base, 18, base + 1, 18 - half, base - 1)
            )
            tree.form(bough, "PPGL" if spring else "NBBI", rough=0.7)
        art.stand(tree, x, 142 + rng.randint(-2, 3))
    bank = 138 + 4 * fields.noise(art.size, (46, 999), 5)
    return art.tone(2.3 - (y - bank) / 4, "PGL" if spring else "slI", y > bank)


def snowfall() -> Art:
    art, rng = Art(160, 120), Random(9)
    for _ in range(22):
        art.put(rng.choice(("c", "I", "c", ".I. IcI .I.")), rng.randrange(157), rng.randrange(117))
    return art

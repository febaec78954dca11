"""The title card: the logo over the winter meadow, with the two friends in the earth below."""

from tools.art.burrow import fields, finds, heroes, meadow, sky, terrain
from tools.art.burrow.belfry import belfry, bell
from tools.art.burrow.fittings import lantern, root, stonework
from tools.art.burrow.garden import toadstool
from tools.art.burrow.pixels import Art

# The strokes of each letter, with the baseline at 30, and its width.
_LETTERS: dict[str, tuple[int, list[tuple[int, ...]]]] = {
    "T": (23, [(0, 4, 10, 1, 22, 2), (11, 2, 10, 16, 11, 30)]),
    "i": (10, [(2, 14, 2, 22, 3, 30), (2, 4, 2, 5)]),
    "l": (11, [(2, 1, 1, 16, 2, 27, 5, 30)]),
    "d": (23, [(14, 15, 6, 14, 1, 22, 5, 30, 14, 27), (15, 1, 14, 16, 16, 30)]),
    "a": (32, [(14, 15, 6, 14, 1, 22, 5, 30, 14, 27), (15, 13, 14, 22, 17, 30)]),
    "&": (31, [(18, 30, 9, 20, 4, 11, 8, 7, 12, 11, 2, 22, 5, 29, 12, 28, 18, 19)]),
    "P": (24, [(2, 2, 2, 16, 2, 30), (0, 3, 11, 1, 17, 8, 12, 17, 3, 18)]),
    "p": (18, [(2, 13, 2, 26, 1, 39), (3, 16, 11, 14, 16, 21, 12, 29, 3, 28)]),
}


def _logo() -> Art:
    art, x = Art(190, 56), 8
    for letter in "Tilda&Pip":
        width, strokes = _LETTERS[letter]
        shape = Art(*art.size).ink
        for stroke in strokes:
            path = [each + (6 if index % 2 else x) for index, each in enumerate(stroke)]
            shape |= art.stroke(path, 4 if letter == "&" else 7, 4 if letter == "&" else 6)
        for drop in (3, 2, 1):
            art.fill(fields.shifted(shape, 0, drop), "P" if letter == "&" else "w")
        art.tone(
            3.3 - fields.grid(art.size)[1] / 12, "GLLM" if letter == "&" else "rOyy", shape, 0.7
        )
        art.lighten(shape & ~fields.shifted(shape, 1, 1))
        x += width
    return art.snowed(2).outlined("n")


def _hollow() -> Art:
    art = Art(320, 60)
    for x in range(0, 320, 96):
        art.put(terrain.fill("loam"), x, 0).put(terrain.fill("loam"), x, 48)
    cave = art.blob(
        (92, 52, 98, 26, 128, 14, 170, 12, 210, 19, 230, 36, 226, 54, 160, 56)
    ) & art.box(0, 0, 320, 51)
    light = 1.6 + fields.lamplight(art.size, [(160, 26, 84, 4.2)])
    cave = (fields.blurred(cave, 8) + 0.3 * fields.noise(art.size, (7, 5), 2) > 0.5) & art.box(
        0, 0, 320, 51
    ) | art.box(104, 44, 114, 7)
    art.form(fields.blurred(cave, 6) > 0.06, "ubt", rough=1).fill(fields.grown(cave), "k")
    art.put(
        stonework(light, "npubtoy", fields.cobbles(art.size, (11, 7), 3), 0.4).fill(~cave, "."),
        0,
        0,
    )
    root(art, (30, 0, 44, 18, 40, 34, 58, 52), 8)
    root(art, (14, 0, 8, 20, 16, 40), 6)
    art.put(finds.ammonite(9, "nubt"), 264, 28).put(finds.bone(), 66, 44).put(
        finds.bulb(), 240, 6
    ).put(finds.shard(), 298, 18)
    art.stand(toadstool(14, 18, "BTAIc", -2), 108, 52).stand(toadstool(16, 16, "wrOyc", 2), 212, 52)
    return art.stand(lantern(8)[0], 160, 41)


def above() -> Art:
    art = Art(320, 180).put(sky.sky(spring=False), 0, 0).put(sky.clouds(spring=False), -20, 20)
    art.put(sky.hills(spring=False), 0, -14).put(sky.woods(spring=False), -60, -24)
    art.stand(meadow.oak(False), 2, 124).stand(belfry(False), 290, 130)
    return art.stand(bell()["idle"][0], 290, 97)


def below(logo_top: int = 12) -> Art:
    """With the logo, so that the snow falls behind both."""
    art = Art(320, 180).put(_hollow(), 0, 122)
    for x in range(0, 320, 8):
        art.put(terrain.turf(x * 7 % 11, spring=False), x, 109)
    return art.put(_logo(), 62, logo_top)


def cover() -> Art:
    """The hub may show only a band through the middle, so the logo and the friends are in that."""
    art = above().put(sky.snowfall(), 0, 0).put(sky.snowfall(), 160, 0).put(below(28), 0, 0)
    art.stand(heroes.tilda()["idle"][0], 138, 121)
    return art.stand(heroes.pip_standing(mouth=2).flipped(), 184, 121)

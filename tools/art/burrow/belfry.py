"""The Spring Bell, and what it hangs in."""

from math import cos, pi, sin
from random import Random

from tools.art.burrow import fields
from tools.art.burrow.fittings import stonework
from tools.art.burrow.palette import BRASS, OLD_WOOD, WOOD
from tools.art.burrow.pixels import Art


def belfry(spring: bool) -> Art:
    art, rng = Art(84, 100), Random(3)
    for path in ((14, 100, 17, 60, 15, 24), (70, 100, 67, 62, 69, 24)):
        art.form(art.stroke(path, 8, 5), WOOD, "n", 0.7)
    art.limb((17, 46, 30, 30), 3, 3, OLD_WOOD, "n").limb(
        (67, 46, 54, 30), 3, 3, OLD_WOOD, "n"
    ).plank(9, 27, 66, 5, WOOD)
    roof = art.polygon((42, 2, 58, 14, 82, 25, 2, 25, 26, 14))
    tiles = stonework(
        3.3 - fields.grid(art.size)[0] / 50, "nuwrO", fields.cobbles(art.size, (6, 4), 1, 0.02)
    )
    art.fill(fields.grown(roof), "n").put(tiles.fill(~roof, "."), 0, 0)
    for y in range(44, 98, 3):
        leaf = (
            rng.choice(("LM GL", "GL PG", ".i. ici .i."))
            if spring
            else rng.choice(("GP P.", "PG", "r"))
        )
        art.put(leaf, round(15 + 4 * sin(y / 5)), y)
    for x in () if spring else range(6, 80, 7):
        art.put("Ic " * rng.randint(1, 2) + "I " * rng.randint(1, 3), x, 26)
    return art if spring else art.snowed(4)


def bell() -> dict[str, list[Art]]:
    def swung(angle: float, *, tongue: bool = True) -> Art:
        def turned(*path: float) -> list[float]:
            points = zip(path[::2], path[1::2], strict=True)
            return [
                each
                for x, y in points
                for each in (
                    24 + x * cos(angle) - y * sin(angle),
                    2 + x * sin(angle) + y * cos(angle),
                )
            ]

        art = Art(48, 36)
        if tongue:
            x, y = turned(-angle * 12, 29)
            art.ball(x, y, 2.5, 2.5, BRASS, "u")
        art.limb(turned(0, 0, 0, 5), 4, 4, "psl", "n")
        art.form(
            art.blob(turned(0, 4, 7, 7, 9, 17, 14, 25, 0, 26, -14, 25, -9, 17, -7, 7)), BRASS, "u"
        )
        art.line(turned(-10, 21, 0, 22, 10, 21), "t").line(turned(-7, 10, 0, 11, 7, 10), "t")
        return art.line(turned(-5, 12, -6, 18), "c")

    return {
        "idle": [swung(0, tongue=False)],
        "whole": [swung(0)],
        "ring": [swung(0.45 * sin(step * pi / 4)) for step in range(8)],
    }


def swing() -> Art:
    art = Art(22, 24).line((8, 0, 2, 21), "u").line((13, 0, 19, 21), "u")
    return art.limb((1, 22, 10, 22, 20, 21), 2, 2, "bt", "n")


def rope() -> Art:
    return Art.of(
        ".oy. .to. " * 20 + "rrOr wrrr cccI IccI rrOr wrrr cccI IccI rrOr .to. .oy. o.to"
    ).outlined("u")

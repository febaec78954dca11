"""Particles: raindrops at three depths, their splashes, and steam."""

from tools.art.midnight.canvas import Canvas, mix
from tools.art.midnight.outdoors.sheets import save_sheet

_SPLASH = [
    "......... ......... ....#.... ....#.... ...+#+...",
    "......... ..#...#.. ...+.+... ...+.+... ..+###+..",
    ".+.....+. ......... ......... ..+++++.. .#.....#. ..+###+..",
    "......... ......... ......... .++...++. +.......+ .++.+.++.",
]


def _drop(length: int) -> Canvas:
    """A streak that leans as its velocity does, one across to five down."""
    c = Canvas(length // 5 + 1, length)
    for y in range(length):
        c.rect((length - 1 - y) // 5, y, 1, 1, mix("#24384c", "#b4d8ec", (y * 4 // length) / 3))
    return c


def _steam() -> Canvas:
    c = Canvas(26, 18)
    body = c.falloff(13, 9, 13, 9) + c.noise(5, 4, 3) * 0.2
    return c.fill(body + c.dither * 0.35 > 0.25, "#b8c4dc")


def streaks(c: Canvas, count: int, seed: int, strength: float = 0.16) -> None:
    """Rain that is painted into a still picture."""
    for index in range(count):
        x, y = (index * 7919 + seed) % 997 * c.width // 997, index * index * 31 % c.height
        length = 6 + index % 3 * 5
        c.add(c.path([x, y, x - length / 5, y + length]) * strength, "#90b8d8", 100, 0)


def main() -> None:
    for name, length in (("far", 6), ("mid", 11), ("near", 20)):
        _drop(length).save(f"weather/rain_{name}.png")
    key = {"#": "#c4e4f0", "+": "#6890a8"}
    save_sheet("weather/splash", idle=[(Canvas(9, 6).stamp(s, 0, 0, key), 80) for s in _SPLASH])
    _steam().save("weather/steam.png")
    Canvas(1, 1, "#d8f8ff").save("weather/spark.png")

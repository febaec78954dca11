"""What lies buried: fossils, lost things and small lodgers."""

from math import cos, pi, sin
from random import Random

import numpy as np

from tools.art.burrow import fields
from tools.art.burrow.pixels import Art


def ammonite(radius: int, ramp: str, ribs: float = 1) -> Art:
    """A spiral shell, in a ramp of four."""
    art = Art(2 * radius + 4, 2 * radius + 4)
    x, y = (each - radius - 1.5 for each in fields.grid(art.size))
    turn = np.arctan2(y, x) / (2 * pi) % 1
    coil = (1 - np.hypot(x, y) / radius) * 2.8 + turn - 0.7  # whole numbers lie on the spiral
    shell = coil > 0
    level = 2.1 - (x + y) / radius * 0.6 - ribs * (np.sin(turn * 2 * pi * radius * 1.4) > 0.4)
    art.fill(fields.grown(shell), ramp[0]).tone(level.clip(1), ramp, shell, 0)
    return art.fill(shell & (coil % 1 < 2.8 / radius) & (coil > 1), ramp[0])


def stone(seed: int, ramp: str) -> Art:
    art, rng = Art(16, 16), Random(seed)
    corners = [
        (8 + cos(n * pi / 3) * rng.uniform(4, 7), 8 + sin(n * pi / 3) * rng.uniform(3, 5))
        for n in range(6)
    ]
    return art.form(
        art.blob([each for corner in corners for each in corner]), ramp[1:], ramp[0], 0.4
    )


def bone() -> Art:
    return Art.of("ot........ tot....ot. .btooootot ..bbbbbttb .......bb.").outlined("n")


def shard() -> Art:
    return Art.of("llls....sl slllllllls .sBBsBBsB. .slllllss. ..slllss.. ...sss....").outlined("n")


def fish() -> Art:
    rows = """
        ......s.s.s...... s....s.s.s.s.sss. ss..s.s.s.s.ssnss .slslslslslslssss
        ss..s.s.s.s.sss.. s....s.s.s.s..ss.
    """
    return Art.of(rows)


def bottle() -> Art:
    return Art.of("GGGGGG..... GLLLGGGGGGt GGGGGGGPPPb PPPPPP.....").outlined("n")


def bulb() -> Art:
    art = Art(16, 24)
    for x in (4, 8, 11):
        art.line((8, 14, x, 18, x + 1, 22), "b")
    return art.limb((8, 8, 7, 4, 9, 1), 2, 1, "GL").form(
        art.blob((8, 6, 12, 12, 8, 15, 4, 12)), "btoy", "n"
    )


def worm() -> list[Art]:
    frames = []
    for frame in range(4):
        art = Art(28, 12)
        art.fill(art.stroke((2, 7, 13, 6, 25, 6), 7), "n")
        path = [
            each for x in range(5, 24, 3) for each in (x, 6 + 1.4 * sin(x / 2.2 + frame * pi / 2))
        ]
        frames.append(art.limb(path, 2, 3, "wii").put("k", 22, round(path[-1]) - 1))
    return frames


def ant_nest() -> list[Art]:
    nest = Art(68, 110)
    runs = (
        (30, 2, 22, 20, 36, 42, 26, 66, 38, 96),
        (24, 22, 44, 20),
        (34, 44, 16, 48),
        (28, 70, 48, 72),
    )
    rooms = ((48, 19, 11, 6), (14, 47, 10, 6), (50, 71, 12, 6), (32, 98, 16, 8))
    hollow = nest.ink
    for run in runs:
        hollow |= nest.stroke(run, 5)
    for room in rooms:
        hollow |= nest.oval(*room)
    nest.form(hollow, "otttb", "k")
    for x, y in ((43, 22), (47, 23), (51, 22), (46, 20), (54, 21)):
        nest.put("cc yc", x, y)
    nest.put("..LM.. .GLLL. GLGLLM", 8, 47).put("ryr oyo .o.", 52, 74).put("ccI cII", 45, 75)
    nest.put(".......y.y .......yyy .kkk.k.kk. kkkkkkkkkk .kkk.k.... .k..k.k...", 26, 100)
    frames = []
    for frame in range(8):
        art = nest.copy()
        for index, (x, y) in enumerate(((28, 19), (20, 45), (32, 70), (13, 44))):
            pace = abs((frame + index * 3) % 8 - 4)
            art.put("kk.k.k kkkkk. " + ("k.k.k." if frame % 2 else ".k.k.."), x + pace, y)
        frames.append(art)
    return frames


def sea_dragon() -> Art:
    art = Art(176, 52)
    spine = (44, 22, 70, 15, 100, 16, 130, 27, 156, 26, 170, 14)
    for index, x in enumerate(range(54, 126, 5)):
        top, drop = (
            16 + max(0, x - 96) * 0.32 + max(0, 66 - x) * 0.3,
            22 * sin((index + 2) / 18 * pi),
        )
        art.limb((x, top, x + 3, top + drop / 2, x + 1, top + drop), 2, 1, "Bsl", "k")
        art.line((x, top - 2, x + 2, top - 6), "s")
    art.limb(spine, 5, 2, "sllI", "k")
    for x in range(48, 168, 4):
        art.darken(art.box(x, 0, 1, 52) & art.stroke(spine, 5, 2))
    for x, y in ((56, 33), (116, 35), (160, 29)):
        for step in range(9):
            art.put("lI sl", x + step // 2 * 3 + step % 2, y + step // 2 * 2 + step % 2 * 3)
    art.limb((42, 31, 24, 33, 6, 34), 4, 2, "sl", "k")
    art.form(art.blob((3, 27, 24, 21, 38, 15, 48, 21, 44, 29, 24, 28)), "sllI", "k", 0.3)
    for x in range(7, 30, 3):
        art.put("c I", x, 29)
    return art.ball(37, 22, 4, 4, "sl", "s").ball(37, 22, 2, 2, "k")


def loose_earth(width: int, height: int, ramp: str) -> Art:
    """A heap of clods: the look of all that can be dug."""
    art, rng = Art(width, height), Random(width)
    art.form(art.oval(width / 2, height, width / 2 - 2, height - 2), ramp[:3], "k")
    for y in range(4, height, 3):
        half = (width / 2 - 4) * (1 - (1 - y / height) ** 2) ** 0.5
        for _ in range(round(half / 2.5)):
            size = rng.uniform(1, 2 + height / 30)
            art.ball(width / 2 + rng.uniform(-half, half), y, size * 1.3, size, ramp[1:], ramp[0])
    return art

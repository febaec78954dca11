"""The doors, locks and works of `lighthouse`. A layer is a start, a peak and a wave."""

import numpy as np
from numpy.random import Generator

from tools.sound.foley import (
    clang,
    crackle,
    crockery,
    friction,
    iron,
    pawl,
    puff,
    rush,
    rustle,
    thud,
    wood,
)
from tools.sound.instruments import harmonium
from tools.sound.tape import PARLOUR, VAULT
from tools.sound.waves import Wave, curve, faded, filtered, harmonics, layered


def door(rng: Generator) -> Wave:
    return layered(
        (0, 0.5, iron(rng, 820, 0.02)),
        (0.08, 0.4, friction(rng, 0.5, wood(rng, 380, 0.01), 45, 110, 150, 80)),
        (0.62, 1, thud(rng, 85)),
        (0.62, 0.7, wood(rng, 170, 0.04)),
        (0.68, 0.35, iron(rng, 960, 0.015)),
    )


def unlock(rng: Generator) -> Wave:
    return layered(
        (0, 0.3, rustle(rng, 0.2, 1400, 3800, 90)),
        (0.17, 0.5, iron(rng, 1150, 0.025)),
        (0.32, 0.45, pawl(rng, 0.24, 780, 14, 24)),
        (0.63, 1, iron(rng, 340, 0.06)),
        (0.63, 0.6, thud(rng, 120, 0.16)),
    )


def creak(rng: Generator) -> Wave:
    hinge = friction(rng, 0.65, wood(rng, 560, 0.008), 28, 70, 160, 120, 210)
    return layered((0, 1, hinge), (0, 0.2, crackle(rng, 0.6, 14, 3000)), (0.7, 0.6, wood(rng, 330)))


def clunk(rng: Generator) -> Wave:
    return layered(
        (0, 0.25, rustle(rng, 0.16, 400, 1700)),
        (0.14, 1, wood(rng, 190, 0.05)),
        (0.14, 0.7, thud(rng, 95)),
        (0.15, 0.3, iron(rng, 430, 0.08)),
        (0.25, 0.3, wood(rng, 215)),
    )


def stuck(rng: Generator) -> Wave:
    return layered(
        (0, 0.8, iron(rng, 230)),
        (0.06, 0.8, friction(rng, 0.55, iron(rng, 310, 0.018), 22, 55, 75, 30)),
        (0.66, 1, iron(rng, 185, 0.06)),
        (0.66, 0.6, thud(rng, 90)),
    )


def bridge(rng: Generator) -> Wave:
    return layered(
        (0, 0.55, pawl(rng, 1.65, 560, 7, 13, 15, 8)),
        (0, 0.7, rush(rng, 1.85, 50, 260, 0.8, 1, 1, 0.8)),
        (0.3, 0.3, friction(rng, 1.1, wood(rng, 210, 0.015), 25, 60, 42)),
        (1.7, 1, thud(rng, 66, 0.4)),
        (1.7, 0.7, wood(rng, 140, 0.05)),
    )


def bell(rng: Generator) -> Wave:
    stroke = clang(rng, 740, 2)
    return layered((0, 0.9, stroke), (0.37, 0.75, stroke), (0.76, 1, stroke))


def glass(rng: Generator) -> Wave:
    return layered(
        (0, 0.2, rustle(rng, 0.16, 1200, 3200)),
        (0.14, 0.6, iron(rng, 620, 0.02)),
        (0.15, 1, crockery(rng, 1175, 0.28)),
        (0.2, 0.4, crockery(rng, 1760, 0.22)),
    )


def ratchet(rng: Generator) -> Wave:
    return layered((0, 0.7, pawl(rng, 0.18, 1050, 24, 30)), (0.2, 1, iron(rng, 600, 0.018)))


def slam(rng: Generator) -> Wave:
    blow = layered(
        (0, 1, thud(rng, 72, 0.4)),
        (0, 1, wood(rng, 155, 0.05)),
        (0, 0.55, iron(rng, 290, 0.11)),
        (0.1, 0.3, wood(rng, 180)),
        (0.15, 0.25, iron(rng, 880, 0.02)),
    )
    return PARLOUR.echo(rng, blow)


def ignite(rng: Generator) -> Wave:
    warmth = layered(*((0, 1, harmonium(pitch, 1.7)) for pitch in (50, 57, 62, 66, 69)))
    return layered(
        (0, 0.45, rush(rng, 0.4, 300, 2000, 0.2, 1)),
        (0.1, 1, rush(rng, 2.2, 50, 380, 1, 0.7, 0.45, 0.3, 0.2, 0.15, 0.1, 0.05)),
        (0.2, 0.8, thud(rng, 58, 0.9)),
        (0.2, 0.4, puff(rng, 1.6, 300, 1900)),
        (0.3, 0.15, crackle(rng, 1.8, 26, 3200)),
        (0.35, 0.35, warmth * np.linspace(1, 0.2, len(warmth))),
    )


def clockwork(rng: Generator) -> Wave:
    beats = [(0.3 + n * 0.26, 0.7, wood(rng, (640, 480)[n % 2], 0.018)) for n in range(9)]
    works = layered(
        (0, 1, iron(rng, 270, 0.07)),
        (0.1, 0.35, pawl(rng, 2.3, 1250, 6, 17, 23, 23)),
        (0.1, 0.2, friction(rng, 2.3, iron(rng, 210, 0.012), 30, 80, 95, 95)),
        *beats,
    )
    return faded(works, 0, 0.5)


def horn(rng: Generator) -> Wave:
    def pipe(root: float) -> Wave:
        steam = curve(1.9, 0.94, *[1.0] * 9, 0.975)
        return faded(harmonics(root * steam, [n**-0.8 for n in range(1, 14)]), 0.18, 0.4)

    blast = filtered(layered((0, 1, pipe(110)), (0.03, 0.8, pipe(146.8))), "lowpass", 650)
    return VAULT.echo(rng, layered((0, 1, blast), (0.7, 0.16, blast)))


EFFECTS = (
    *(door, unlock, creak, clunk, stuck, bridge, bell, glass),
    *(ratchet, slam, ignite, clockwork, horn),
)

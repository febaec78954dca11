"""The effects of `burrow`. Each layer is a start in seconds, a peak and a wave."""

import numpy as np
from numpy.random import Generator

from tools.sound.chip import bass, blip, chime, flute, lead, pluck, pulse, static, triangle
from tools.sound.foley import rush, scatter
from tools.sound.score import flourish
from tools.sound.waves import Wave, curve, faded, layered, modes, phase


def _groan(seconds: float, *frequencies: float) -> Wave:
    return faded(pulse(curve(seconds, *frequencies), 0.15, 900), seconds / 4, seconds / 3)


def _drops(rng: Generator, seconds: float, count: int, dying: float) -> Wave:
    def drop() -> Wave:
        root = rng.uniform(380, 950)
        return blip(0.06, root, root * 1.7)

    return scatter(rng, seconds, count, drop, dying)


def pick_up(rng: Generator) -> Wave:
    return flourish(pluck, "C5 F5 A5", 0.055, 0.15)


def combine(rng: Generator) -> Wave:
    return layered(
        (0, 0.4, static(rng, 0.05, 3000)), (0.04, 1, flourish(pluck, "F4 C5 A4 F5", 0.07, 0.25))
    )


def solved(rng: Generator) -> Wave:
    return layered(
        (0, 1, flourish(lead, "F4 A4 C5 D5 C5 F5", 0.11, 0.55)),
        (0.33, 0.5, flourish(flute, "Bb4 G4 A4", 0.11, 0.55)),
        (0.55, 0.6, bass(53, 0.6)),
    )


def swap(rng: Generator) -> Wave:
    return layered((0, 0.8, blip(0.1, 700, 350)), (0.09, 1, blip(0.2, 350, 700, 700)))


def dig(rng: Generator) -> Wave:
    scrapes = [(n * 0.17, 0.8, static(rng, 0.15, rng.uniform(1300, 2400))) for n in range(4)]
    return layered(*scrapes, *((n * 0.17, 0.7, blip(0.08, 170, 80)) for n in range(4)))


def crumble(rng: Generator) -> Wave:
    clods = scatter(rng, 0.9, 24, lambda: static(rng, 0.09, rng.uniform(600, 2600)), 1.8)
    return layered((0, 0.8, static(rng, 1.1, 420)), (0, 1, clods), (0, 0.7, blip(0.3, 130, 55)))


def splash(rng: Generator) -> Wave:
    return layered(
        (0, 1, blip(0.14, 420, 140, 300)),
        (0.04, 0.8, static(rng, 0.55, 6000)),
        (0.15, 0.5, _drops(rng, 0.5, 8, 1.5)),
    )


def pour(rng: Generator) -> Wave:
    return layered(
        (0, 0.4, rush(rng, 1.3, 600, 2600, 1, 0.9, 0.7)), (0.03, 1, _drops(rng, 1.15, 34, 0.6))
    )


def lever(rng: Generator) -> Wave:
    return layered(
        (0, 0.6, static(rng, 0.04, 4000)),
        (0.02, 0.5, _groan(0.16, 150, 230)),
        (0.19, 1, blip(0.15, 240, 90)),
        (0.19, 0.7, static(rng, 0.08, 1800)),
    )


def lift(rng: Generator) -> Wave:
    teeth = [(n * 0.11, 0.6, static(rng, 0.04, (2400, 3400)[n % 2])) for n in range(12)]
    return layered(
        *teeth, (0, 0.5, _groan(1.35, 85, 115, 108, 145)), (1.33, 1, blip(0.17, 210, 100))
    )


def cart(rng: Generator) -> Wave:
    joints = [
        (n * 0.3 + lag, peak, blip(0.06, root, root / 2))
        for n, peak in enumerate((0.6, 1, 0.9, 0.6, 0.35))
        for lag, root in ((0, 340), (0.09, 270))
    ]
    return layered(
        *joints, (0, 0.7, rush(rng, 1.5, 70, 520, 1, 1, 0.6)), (0.5, 0.15, blip(0.14, 1100, 1350))
    )


def door(rng: Generator) -> Wave:
    return layered(
        (0, 0.55, _groan(0.32, 170, 270, 220)),
        (0.34, 1, blip(0.18, 160, 70)),
        (0.34, 0.5, static(rng, 0.1, 900)),
    )


def glow(rng: Generator) -> Wave:
    rise = flourish(chime, "F4 C5 F5 G5 A5 C6", 0.085, 0.4)
    return layered((0, 1, rise), (0.26, 0.3, rise))


def munch(rng: Generator) -> Wave:
    bites = [(n * 0.2, 0.9**n, static(rng, 0.1, 3400 - n * 600)) for n in range(4)]
    return layered(*bites, *((0.03 + n * 0.2, 0.6, blip(0.09, 190, 260, 150)) for n in range(4)))


def snore(rng: Generator) -> Wave:
    flutter = 1 + 0.8 * np.sin(phase(curve(0.8, 20, 28)))
    sigh = faded(triangle(curve(0.7, 760, 680, 460)), 0.2, 0.4)
    return layered(
        (0, 1, _groan(0.8, 72, 98) * flutter),
        (0.95, 0.25, sigh),
        (0.9, 0.2, rush(rng, 0.8, 500, 1800, 1, 0.5)),
    )


def bell(rng: Generator) -> Wave:
    partials = ((1047, 1, 0.26), (1051, 0.4, 0.3), (2094, 0.25, 0.14), (2890, 0.14, 0.06))
    ding = faded(modes(1.2, partials), 0.002, 0.4)
    return layered((0, 0.8, ding), (0.17, 1, ding))


def jump(rng: Generator) -> Wave:
    return faded(pulse(curve(0.2, 220, 480, 640), 0.5) * curve(0.2, 1, 0.4), 0.005, 0.08)


def nope(rng: Generator) -> Wave:
    return layered((0, 0.9, lead(57, 0.08)), (0.15, 1, lead(53, 0.18)))


EFFECTS = (
    *(pick_up, combine, solved, swap, dig, crumble, splash, pour, lever, lift, cart, door, glow),
    *(munch, snore, bell, jump, nope),
)

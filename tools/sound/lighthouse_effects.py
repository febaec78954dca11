"""The animals and small things of `lighthouse`. A layer is a start, a peak and a wave."""

import numpy as np
from numpy.random import Generator

from tools.sound.calls import bleat, cheep, laugh
from tools.sound.foley import (
    bubble,
    bubbles,
    crackle,
    crockery,
    friction,
    moan,
    puff,
    rush,
    rustle,
    thud,
    wood,
)
from tools.sound.instruments import guitar, music_box
from tools.sound.score import flourish
from tools.sound.tape import PARLOUR
from tools.sound.waves import Wave, curve, faded, harmonics, layered, noise, phase


def pick_up(rng: Generator) -> Wave:
    notes = flourish(guitar, "A4 D5", 0.08, 0.3)
    return layered((0, 0.25, rustle(rng, 0.14, 500, 2600)), (0.03, 1, notes))


def combine(rng: Generator) -> Wave:
    notes = flourish(guitar, "D4 A4 D5 E5", 0.07, 0.45)
    return layered((0, 0.5, wood(rng, 520)), (0.07, 0.6, wood(rng, 700)), (0.1, 1, notes))


def solved(rng: Generator) -> Wave:
    call = flourish(music_box, "A5 F#5 A5 D6", 0.15, 1)
    chord = flourish(guitar, "D3 A3 D4 F#4 A4", 0.03, 1.2)
    return PARLOUR.echo(rng, layered((0, 1, call), (0.39, 0.8, chord)))


def squelch(rng: Generator) -> Wave:
    return layered(
        (0, 0.7, moan(rng, 0.28, 450, 1400, 800)),
        (0.02, 0.9, bubbles(rng, 0.36, 45, 300, 1700)),
        (0, 0.5, rustle(rng, 0.42, 500, 2600, 110)),
        (0.4, 0.8, bubble(260, 0.11, 2.6)),
    )


def gull(rng: Generator) -> Wave:
    return laugh(rng, 900, 3)


def flap(rng: Generator) -> Wave:
    beats = [(n * 0.15, 0.87**n, rush(rng, 0.13, 130, 1300, 1, 0.3, 0.1)) for n in range(6)]
    return layered(*beats, (0, 0.15, rustle(rng, 0.9, 1400, 3600)))


def glug(rng: Generator) -> Wave:
    starts = np.cumsum(rng.uniform(0.14, 0.19, 8)) - 0.13
    gulps = [(at, rng.uniform(0.7, 1), bubble(160 + 95 * at, 0.17, 2.1)) for at in starts]
    trickle = bubbles(rng, 1.35, 50, 380, 1000)
    return layered(*gulps, (0.05, 0.25, trickle), (0, 0.1, rustle(rng, 1.5, 300, 1200)))


def pop(rng: Generator) -> Wave:
    return layered(
        (0, 0.25, friction(rng, 0.2, wood(rng, 1100, 0.004), 320, 620)),
        (0.23, 1, bubble(390, 0.09, 1.7)),
        (0.23, 0.5, puff(rng, 0.03, 500, 2800)),
        (0.24, 0.25, bubble(230, 0.25, 1.03)),
    )


def comb(rng: Generator) -> Wave:
    def pull() -> Wave:
        teeth = friction(rng, 0.3, wood(rng, 1300, 0.003), 55, 110)
        return layered((0, 0.6, teeth), (0, 1, rustle(rng, 0.34, 700, 3000)))

    return layered((0, 0.8, pull()), (0.42, 0.9, pull()), (0.84, 1, pull()))


def baa(rng: Generator) -> Wave:
    return bleat(rng, 1.05)


def dig(rng: Generator) -> Wave:
    def scoop() -> Wave:
        grit = crackle(rng, 0.3, 45, 2800)
        return layered(
            (0, 1, rustle(rng, 0.2, 250, 1900, 90)), (0, 0.6, thud(rng, 105)), (0.06, 0.5, grit)
        )

    return layered((0, 0.9, scoop()), (0.33, 0.8, scoop()), (0.68, 1, scoop()))


def spin(rng: Generator) -> Wave:
    turning = 1 + 0.8 * np.sin(phase(curve(1.5, 7, 19, 16, 6)))
    whirr = layered(
        (0, 1, moan(rng, 1.5, 240, 540, 460, 250)), (0, 0.5, rush(rng, 1.5, 500, 2200, 1))
    )
    return layered((0, 0.5, wood(rng, 800, 0.01)), (0, 1, whirr * turning))


def knit(rng: Generator) -> Wave:
    clicks = [
        (n * 0.21 + lag + rng.uniform(0, 0.015), peak * rng.uniform(0.7, 1), wood(rng, root, 0.008))
        for n in range(9)
        for lag, peak, root in ((0, 1, 1350), (0.075, 0.6, 1700))
    ]
    return layered(*clicks, (0, 0.15, rustle(rng, 2, 700, 2800, 14)))


def scuffle(rng: Generator) -> Wave:
    feet = [
        (at, rng.uniform(0.3, 0.7), wood(rng, rng.uniform(350, 800), 0.01)) for at in rng.random(18)
    ]
    bumps = [(at, 1, thud(rng, root, 0.15)) for at, root in ((0.22, 140), (0.6, 115), (0.95, 160))]
    return layered(*feet, *bumps, (0, 0.6, rustle(rng, 1.2, 400, 2600, 22)))


def peep(rng: Generator) -> Wave:
    return layered(
        (0, 0.8, cheep(0.11, 1400, 2050, 1800)), (0.16, 1, cheep(0.17, 1500, 2100, 2300, 1900))
    )


def sizzle(rng: Generator) -> Wave:
    steam = rush(rng, 1.4, 1600, 4800, 1, 0.8, 0.6, 0.4, 0.2)
    return layered(
        (0, 0.6, wood(rng, 420, 0.012)), (0, 0.7, steam), (0.03, 1, crackle(rng, 1.3, 120, 5000))
    )


def china(rng: Generator) -> Wave:
    lid = [(0.13 + 0.2 * (1 - 0.68**n), 0.6 * 0.75**n, crockery(rng, 1720, 0.04)) for n in range(5)]
    return layered((0, 1, crockery(rng, 1080)), (0, 0.5, wood(rng, 300)), *lid)


def squeak(rng: Generator) -> Wave:
    def rub(*frequencies: float) -> Wave:
        chatter = curve(0.17, *frequencies) * (1 + 0.015 * noise(rng, 0.17, 40, 160))
        note = faded(harmonics(chatter, (1, 0.3, 0.1)), 0.04, 0.06)
        return layered((0, 1, note), (0, 0.25, rustle(rng, 0.2, 800, 2800)))

    return layered(
        (0, 0.8, rub(950, 1300, 1400)),
        (0.22, 0.6, rub(1250, 1150, 900)),
        (0.44, 0.9, rub(1000, 1400, 1500)),
        (0.66, 1, rub(1200, 1450, 1800)),
    )


def match(rng: Generator) -> Wave:
    return layered(
        (0, 0.8, rustle(rng, 0.15, 1200, 4600, 200)),
        (0.13, 1, rush(rng, 0.6, 700, 3800, 1, 0.5, 0.25, 0.1, 0.05)),
        (0.16, 0.5, rustle(rng, 0.8, 110, 600, 25)),
        (0.13, 0.5, crackle(rng, 0.6, 14, 4200)),
    )


def gust(rng: Generator) -> Wave:
    return layered(
        (0, 1, rush(rng, 1.6, 130, 1200, 0.6, 1, 0.5, 0.2)),
        (0, 0.6, moan(rng, 1.6, 340, 690, 560, 310)),
        (0.15, 0.25, moan(rng, 1.1, 720, 1120, 780)),
    )


def splash(rng: Generator) -> Wave:
    return layered(
        (0, 0.7, puff(rng, 0.14, 400, 3600)),
        (0.03, 0.9, bubble(170, 0.2, 2.2)),
        (0.05, 0.8, rush(rng, 0.85, 450, 3800, 1, 0.55, 0.3, 0.15, 0.06)),
        (0.1, 0.6, bubbles(rng, 0.9, 70, 450, 2400)),
    )


def cloth(rng: Generator) -> Wave:
    return layered(
        (0, 0.7, rustle(rng, 0.32, 450, 2800)),
        (0.22, 1, rush(rng, 0.16, 140, 1200, 1, 0.3)),
        (0.3, 0.5, rustle(rng, 0.36, 400, 2200)),
    )


EFFECTS = (
    *(pick_up, combine, solved, squelch, gull, flap, glug, pop),
    *(comb, baa, dig, spin, knit, scuffle, peep, sizzle),
    *(china, squeak, match, gust, splash, cloth),
)

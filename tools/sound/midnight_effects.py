"""The things of `midnight`. A layer is a start, a peak and a wave."""

import numpy as np
from numpy.random import Generator

from tools.sound.foley import (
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
from tools.sound.instruments import whistle
from tools.sound.jazz import vibraphone
from tools.sound.lighthouse_effects import gust, splash
from tools.sound.lighthouse_machinery import unlock
from tools.sound.tape import PARLOUR, blank, record
from tools.sound.waves import Wave, clock, curve, drift, faded, harmonics, layered, noise


def _mains(seconds: float) -> Wave:
    """An arc strikes twice in each cycle of the mains."""
    return harmonics(np.full_like(clock(seconds), 100), [n**-0.9 for n in range(1, 45)])


def bin(rng: Generator) -> Wave:
    wobble = [(0.3 + 0.6 * (1 - 0.74**n), 0.8**n, iron(rng, 410, 0.07)) for n in range(9)]
    scrape = friction(rng, 0.2, iron(rng, 520, 0.01), 70, 140)
    return layered((0, 0.4, scrape), (0.3, 0.9, iron(rng, 215, 0.16)), *wobble)


def click(rng: Generator) -> Wave:
    return layered((0, 0.6, iron(rng, 1500, 0.007)), (0.06, 1, wood(rng, 950, 0.009)))


def coin(rng: Generator) -> Wave:
    chute = [(0.16 + 0.07 * n, 0.35, iron(rng, 1900 - 130 * n, 0.012)) for n in range(4)]
    cup = [(0.5 + 0.3 * (1 - 0.65**n), 0.75**n, crockery(rng, 2650, 0.07)) for n in range(6)]
    return layered((0, 0.8, iron(rng, 420, 0.025)), *chute, *cup)


def cuckoo(rng: Generator) -> Wave:
    calls = [
        (start + lag, 1, whistle(pitch, held))
        for start in (0.3, 1.0)
        for lag, pitch, held in ((0, 77, 0.14), (0.24, 74, 0.24))
    ]
    doors = [(start, 0.5, wood(rng, 700, 0.012)) for start in (0.22, 1.65)]
    return layered((0, 0.35, pawl(rng, 0.22, 1300, 30, 40)), *calls, *doors)


def cuffs(rng: Generator) -> Wave:
    def cuff() -> Wave:
        return layered((0, 0.7, pawl(rng, 0.14, 1900, 55, 35)), (0.15, 1, iron(rng, 1400, 0.025)))

    links = [(0.2 + 0.3 * at, 0.2, crockery(rng, 2600 + 900 * at, 0.03)) for at in rng.random(6)]
    return layered((0, 0.9, cuff()), *links, (0.55, 1, cuff()))


def drawer(rng: Generator) -> Wave:
    slide = friction(rng, 0.42, wood(rng, 240, 0.008), 60, 150, 110)
    tools = [(0.42 + 0.15 * at, 0.25, iron(rng, 1300 + 900 * at, 0.02)) for at in rng.random(5)]
    return layered(
        (0, 0.6, slide), (0, 0.3, rustle(rng, 0.42, 300, 1800)), (0.4, 1, wood(rng, 200)), *tools
    )


def knock(rng: Generator) -> Wave:
    def rap() -> Wave:
        return layered((0, 1, wood(rng, 210, 0.022)), (0, 0.6, thud(rng, 105, 0.12)))

    return layered((0, 0.9, rap()), (0.19, 0.8, rap()), (0.38, 1, rap()))


def ladder(rng: Generator) -> Wave:
    fall = layered(
        (0, 0.5, friction(rng, 0.5, iron(rng, 680, 0.012), 60, 240, 330)),
        (0.25, 0.6, pawl(rng, 0.7, 380, 8, 16, 26)),
        (0.97, 1, iron(rng, 165, 0.2)),
        (0.97, 0.8, thud(rng, 80)),
        (1.14, 0.4, iron(rng, 250, 0.12)),
    )
    return PARLOUR.echo(rng, fall)


def paper(rng: Generator) -> Wave:
    return layered(
        (0, 0.6, rustle(rng, 0.3, 900, 5000, 80)),
        (0.05, 0.5, crackle(rng, 0.5, 30, 5500, 0.5)),
        (0.28, 1, puff(rng, 0.1, 300, 3000)),
        (0.3, 0.4, rustle(rng, 0.3, 1000, 4500, 70)),
    )


def pencil(rng: Generator) -> Wave:
    """A clue is written down, and two soft notes say that it matters."""
    starts = np.cumsum(rng.uniform(0.07, 0.13, 6)) - 0.07
    strokes = [(at, rng.uniform(0.5, 1), rustle(rng, 0.09, 1800, 5500, 200)) for at in starts]
    return layered(*strokes, (0.3, 0.3, vibraphone(74, 0.2)), (0.46, 0.35, vibraphone(79, 0.4)))


def purr(rng: Generator) -> Wave:
    def breath(seconds: float, rate: float) -> Wave:
        return friction(rng, seconds, puff(rng, 0.035, 90, 650), rate, rate + 2, rate)

    return layered(
        (0, 1, breath(0.9, 25)), (0.9, 0.6, breath(0.6, 22)), (1.5, 0.9, breath(0.9, 25))
    )


def slot(rng: Generator) -> Wave:
    slide = friction(rng, 0.2, iron(rng, 740, 0.006), 130, 300)
    return layered((0, 0.5, slide), (0.19, 1, iron(rng, 480, 0.025)), (0.19, 0.6, wood(rng, 230)))


def switch(rng: Generator) -> Wave:
    """The blades part with a spark, and the transformer runs down."""
    dying = harmonics(curve(0.9, 100, 80, 45), (1, 0.8, 0.6, 0.4, 0.3, 0.2)) * curve(0.9, 1, 0.4, 0)
    return layered(
        (0, 1, iron(rng, 260, 0.05)),
        (0, 0.8, thud(rng, 85)),
        (0.01, 0.6, crackle(rng, 0.16, 30, 6000)),
        (0.02, 0.35, dying),
    )


def tick(rng: Generator) -> Wave:
    """A watch's escapement, for buttons."""
    return layered((0, 1, wood(rng, 1250, 0.005)), (0.018, 0.4, iron(rng, 2100, 0.006)))


def wind_up(rng: Generator) -> Wave:
    turns = [(n * 0.42, 1, pawl(rng, 0.3, 900, 16, 30, 18)) for n in range(3)]
    return layered(*turns, (1.3, 0.8, iron(rng, 380, 0.06)))


def zap(rng: Generator) -> Wave:
    arc = np.tanh(2 * _mains(1) + 0.7 * noise(rng, 1, 800, 6000)) * (0.3 + drift(rng, 1, 26))
    return layered(
        (0, 1, puff(rng, 0.08, 400, 6000)),
        (0, 0.8, faded(arc, 0.004, 0.15)),
        (0, 0.8, crackle(rng, 1.5, 110, 6000)),
        (0.95, 0.2, rush(rng, 0.8, 2000, 5500, 1, 0.4)),
    )


def buzz(rng: Generator) -> Wave:
    """A neon sign with a bad joint. It loops, since it lasts a whole number of cycles."""
    tape = blank(6)
    record(tape, 0, _mains(6) * (0.8 + 0.2 * drift(rng, 6, 7)))
    for start in (0.7, 2.9, 4.3):
        record(tape, start, 3 * crackle(rng, 0.3, 22, 5500))
    return tape


EFFECTS = (
    *(bin, click, coin, cuckoo, cuffs, drawer, gust, knock, ladder, paper),
    *(pencil, purr, slot, splash, switch, tick, unlock, wind_up, zap),
)
LOOPS = (buzz,)

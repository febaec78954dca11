"""Loops of weather, water and rooms: a bed of noise, with events strewn over it."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from tools.sound.calls import cheep, laugh
from tools.sound.chip import blip
from tools.sound.foley import bubble, bubbles, crackle, friction, iron, moan, puff, rush, wood
from tools.sound.tape import CLOSE, HALL, PARLOUR, VAULT, blank, record
from tools.sound.waves import RATE, Wave, curve, drift, filtered, layered, noise, unit


def _bed(rng: Generator, seconds: float, low: float, high: float) -> Wave:
    """Stereo noise, with enough in common between the sides to have a centre."""
    centre = noise(rng, seconds, low, high)
    return np.array([0.8 * centre + 0.6 * noise(rng, seconds, low, high) for _ in range(2)])


def _strew(rng: Generator, tape: Wave, count: int, peak: float, event: Callable[[], Wave]) -> None:
    """One event somewhere in each of `count` equal stretches, so that none bunch up."""
    stretch = tape.shape[1] / RATE / count
    for number in range(count):
        wave = unit(event()) * peak * rng.uniform(0.5, 1)
        record(tape, (number + rng.uniform(0.15, 0.85)) * stretch, wave, rng.uniform(-0.7, 0.7))


def quay(rng: Generator) -> Wave:
    def lap() -> Wave:
        return layered(
            (0, 0.5, rush(rng, 1.6, 140, 850, 0.4, 1, 0.4, 0.15)),
            (0.5, 0.8, bubbles(rng, 0.6, 12, 200, 620)),
            (0.6, 0.35, bubbles(rng, 1.0, 30, 600, 1900)),
            (0.5, 0.2, rush(rng, 1.2, 900, 3200, 1, 0.4, 0.2)),
        )

    def halyard() -> Wave:
        return layered((0, 1, iron(rng, 1240, 0.07)), (0.31, 0.5, iron(rng, 1240, 0.06)))

    near = 0.035 * _bed(rng, 22, 80, 700) * (0.6 + drift(rng, 22, 0.5))
    _strew(rng, near, 13, 0.8, lap)
    _strew(rng, near, 2, 0.14, lambda: friction(rng, 0.9, wood(rng, 290, 0.01), 22, 60, 35))
    far = blank(22)
    _strew(rng, far, 3, 0.09, halyard)
    record(far, 4, 0.14 * filtered(laugh(rng, 980, 4), "lowpass", 2000), -0.6)
    record(far, 14.5, 0.11 * filtered(laugh(rng, 860, 1), "lowpass", 1700), 0.7)
    return near + VAULT.around(rng, far)


def surf(rng: Generator) -> Wave:
    tape = 0.045 * _bed(rng, 22, 60, 600)
    for start, size in ((0.5, 1), (8.2, 0.7), (14.8, 0.88)):
        for lag, pan in ((0, -0.6), (0.45, 0.6)):
            breaker = layered(
                (0, 0.9, rush(rng, 6, 60, 480, 0.3, 1, 0.6, 0.25, 0.1)),
                (1.4, 0.75, rush(rng, 6, 350, 1900, 1, 0.7, 0.4, 0.2, 0.1)),
                (2, 0.25, rush(rng, 7, 1500, 4400, 0.8, 1, 0.6, 0.3, 0.1)),
                (4.2, 0.08, crackle(rng, 3.2, 160, 3400, 1)),
            )
            record(tape, start + lag, size * breaker, pan)
    return tape


def wind(rng: Generator) -> Wave:
    gusts = curve(20, 0.5, 0.7, 1, 0.6, 0.4, 0.55, 0.85, 0.7, 0.9, 0.45, 0.5)
    gusts *= 0.85 + 0.15 * drift(rng, 20, 2.5)
    # A stronger wind is brighter as well as louder.
    tape = _bed(rng, 20, 70, 340) * gusts + 0.8 * _bed(rng, 20, 300, 950) * gusts**2
    tape += 0.25 * _bed(rng, 20, 1000, 3400) * gusts**3
    record(tape, 1.5, 0.5 * moan(rng, 6, 380, 610, 520, 360), -0.5)
    record(tape, 10, 0.4 * moan(rng, 8, 400, 560, 480, 640, 390), 0.5)
    return tape


def hearth(rng: Generator) -> Wave:
    tape = 0.03 * _bed(rng, 18, 60, 320) * (0.6 + 0.6 * drift(rng, 18, 6))
    tape += 0.005 * _bed(rng, 18, 900, 3800) * (0.4 + drift(rng, 18, 3))
    _strew(rng, tape, 34, 0.2, lambda: crackle(rng, 0.6, 6, 4000))
    _strew(rng, tape, 7, 0.36, lambda: puff(rng, 0.035, 500, 2600))
    tick, tock = wood(rng, 880, 0.012), wood(rng, 660, 0.015)
    for second in range(18):
        record(tape, second + 0.5, 0.16 * (tick, tock)[second % 2], 0.55)
    return CLOSE.around(rng, tape)


def hollow(rng: Generator) -> Wave:
    gusts = 0.4 + 0.6 * drift(rng, 20, 0.45)
    tape = _bed(rng, 20, 60, 260) * gusts + 0.3 * _bed(rng, 20, 250, 650) * gusts**2
    # The stairwell is a stopped pipe, so it sounds odd harmonics.
    _strew(rng, tape, 3, 4, lambda: moan(rng, 7, 157, 175, 160))
    _strew(rng, tape, 3, 1.6, lambda: moan(rng, 7, 471, 525, 480))
    _strew(rng, tape, 2, 1.6, lambda: friction(rng, 0.8, wood(rng, 230, 0.012), 18, 42, 24))
    return VAULT.around(rng, tape)


def drips(rng: Generator) -> Wave:
    def drip() -> Wave:
        root = rng.choice([523.0, 587, 698, 784, 880, 1047])  # in key with the music
        plink = blip(0.11, root * 0.7, root, root, root)
        return layered((0, 1, plink), (0.24, 0.25, plink))

    tape = 0.03 * _bed(rng, 18, 55, 220) * (0.7 + 0.4 * drift(rng, 18, 0.4))
    _strew(rng, tape, 12, 0.3, drip)
    return HALL.around(rng, tape)


def meadow(rng: Generator) -> Wave:
    def song() -> Wave:
        root, pace = rng.uniform(1600, 2200), rng.uniform(0.1, 0.17)
        turns = rng.uniform(0.8, 1.25, (2, 3)) * root
        notes = range(rng.integers(3, 7))
        return layered(*((n * pace, 0.9**n, cheep(pace * 0.7, *turns[n % 2])) for n in notes))

    breeze = 0.5 + 0.5 * drift(rng, 18, 0.4)
    tape = 0.05 * _bed(rng, 18, 120, 700) * breeze + 0.016 * _bed(rng, 18, 900, 3200) * breeze**2
    _strew(rng, tape, 7, 0.13, song)
    record(
        tape,
        9,
        0.06 * layered((0, 1, cheep(0.22, 690, 698)), (0.36, 1, cheep(0.36, 587, 580))),
        -0.6,
    )
    return PARLOUR.around(rng, tape)


def rain(rng: Generator) -> Wave:
    """On a street: a hiss, single drops nearby, a gutter, and tyres a long way off."""
    squalls = 0.8 + 0.3 * drift(rng, 22, 0.35)
    tape = 0.022 * _bed(rng, 22, 900, 6000) * squalls + 0.018 * _bed(rng, 22, 90, 900)
    _strew(rng, tape, 130, 0.25, lambda: crackle(rng, 0.4, 12, 6000, 0))
    _strew(rng, tape, 60, 0.09, lambda: bubble(rng.uniform(900, 2600), 0.035))
    for number in range(22):
        record(tape, number, 0.06 * unit(bubbles(rng, 1.4, 22, 400, 1100)), -0.6)
    record(tape, 11, 0.04 * rush(rng, 7, 200, 1800, 0.3, 1, 0.3), 0.6)
    return tape


def rain_inside(rng: Generator) -> Wave:
    """Through a wall, with drops on the glass and on a tin sill."""
    tape = 0.03 * _bed(rng, 20, 90, 800) * (0.8 + 0.3 * drift(rng, 20, 0.35))
    tape += 0.005 * _bed(rng, 20, 900, 3000)
    _strew(rng, tape, 70, 0.1, lambda: crackle(rng, 0.4, 5, 2200, 0))
    _strew(rng, tape, 13, 0.1, lambda: iron(rng, 520, 0.018))
    return CLOSE.around(rng, tape)


def clocks(rng: Generator) -> Wave:
    """A shop full of them, and the rain. Each beats an even number of times, so that it loops."""
    tape = 0.5 * rain_inside(rng)
    movements = [(20, 430, 0.4, 0.5), (26, 720, 0.25, -0.6), (34, 980, 0.18, 0.2)]
    movements += [(46, 1350, 0.12, -0.3), (58, 1700, 0.08, 0.8), (100, 2500, 0.04, -0.8)]
    works = blank(20)
    for beats, root, peak, pan in movements:
        tick_tock, lag = (wood(rng, root, 8 / root), wood(rng, root * 0.8, 9 / root)), rng.random()
        for beat in range(beats):
            record(works, lag + beat * 20 / beats, peak * tick_tock[beat % 2], pan)
    return tape + PARLOUR.around(rng, works)


LIGHTHOUSE = (quay, surf, wind, hearth, hollow)
BURROW = (drips, meadow)
MIDNIGHT = (rain, rain_inside, clocks)

"""How things sound when they are struck, rubbed, shaken or dropped in water."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from tools.sound.waves import (
    Wave,
    clock,
    convolved,
    curve,
    drift,
    faded,
    layered,
    modes,
    noise,
    phase,
    unit,
)


def puff(rng: Generator, seconds: float, low: float, high: float) -> Wave:
    """Noise that starts at once and dies away."""
    wave = noise(rng, seconds, low, high) * np.exp(-5 * clock(seconds) / seconds)
    return faded(wave, min(seconds / 20, 0.01), seconds / 4)


def rush(rng: Generator, seconds: float, low: float, high: float, *swell: float) -> Wave:
    """Noise that rises from silence, through the levels of `swell`, and falls again."""
    return noise(rng, seconds, low, high) * curve(seconds, 0, *swell, 0)


def rustle(rng: Generator, seconds: float, low: float, high: float, rate: float = 45) -> Wave:
    return rush(rng, seconds, low, high, 1, 0.7) * (0.15 + drift(rng, seconds, rate) ** 2)


def moan(rng: Generator, seconds: float, *frequencies: float) -> Wave:
    """Air over an edge: a narrow band of noise whose centre slides."""
    return rush(rng, seconds, 8, 45, 1, 0.8) * np.sin(phase(curve(seconds, *frequencies)))


def _struck(rng: Generator, root: float, life: float, ratios: tuple[float, ...]) -> Wave:
    partials = [
        (root * ratio * rng.uniform(0.985, 1.015), rng.uniform(0.7, 1) / ratio, life / ratio**0.6)
        for ratio in ratios
    ]
    ring = faded(modes(life * 6, partials), 0.0006, life)
    return layered((0, 1, ring), (0, 0.45, puff(rng, 0.025, root, min(root * 6, 5000))))


def wood(rng: Generator, root: float, life: float = 0.025) -> Wave:
    return _struck(rng, root, life, (1, 1.47, 2.09, 2.76, 3.6, 4.7, 6.1))


def iron(rng: Generator, root: float, life: float = 0.05) -> Wave:
    return _struck(rng, root, life, (1, 1.34, 1.93, 2.76, 3.41, 4.2, 5.4))


def crockery(rng: Generator, root: float, life: float = 0.08) -> Wave:
    return _struck(rng, root, life, (1, 1.02, 2.32, 4.25))


def thud(rng: Generator, root: float, seconds: float = 0.25) -> Wave:
    boom = np.sin(phase(curve(seconds, root * 1.4, root, root * 0.9, root * 0.85)))
    boom = faded(boom * np.exp(-6 * clock(seconds) / seconds), 0.003, seconds / 4)
    return layered((0, 1, boom), (0, 0.7, puff(rng, seconds, root, root * 6)))


def clang(rng: Generator, prime: float, seconds: float) -> Wave:
    """A bell: hum, prime, minor third, fifth and nominal, each split in two so that it warbles."""
    bell = [(0.5, 0.35, 1), (1, 0.9, 0.7), (1.19, 0.55, 0.55), (1.5, 0.2, 0.4), (2, 1, 0.5)]
    bell += [(2.51, 0.25, 0.22), (3.01, 0.35, 0.18), (4.1, 0.18, 0.1), (5.4, 0.08, 0.05)]
    partials = [
        (prime * ratio + split, strength * share, life * seconds / 3)
        for ratio, strength, life in bell
        for split, share in ((0, 1), (rng.uniform(1.5, 4), 0.4))
    ]
    ring = faded(modes(seconds, partials), 0.001, seconds / 3)
    return layered((0, 1, ring), (0, 0.2, puff(rng, 0.02, 1200, 4000)))


def friction(rng: Generator, seconds: float, body: Wave, *rates: float) -> Wave:
    """Stick and slip: a train of tiny knocks on the body, at a rate that slides."""
    rate = curve(seconds, *rates) * (0.88 + 0.24 * drift(rng, seconds, 30))
    slips = np.diff(phase(rate) // (2 * np.pi), prepend=0)
    force = faded(0.4 + drift(rng, seconds, 14), seconds / 6, seconds / 4)
    return convolved(slips * force, body)


def bubble(root: float, seconds: float, rise: float = 1.6) -> Wave:
    """A bubble's note climbs as it nears the surface."""
    share = clock(seconds) / seconds
    wave = np.sin(phase(root * (1 + (rise - 1) * share))) * np.exp(-4.5 * share)
    return faded(wave, 0.002, seconds / 4)


def scatter(
    rng: Generator, seconds: float, count: int, grain: Callable[[], Wave], dying: float = 0
) -> Wave:
    """Grains at random moments, most of them quiet, falling by `dying` powers of e."""
    return layered(
        *(
            (share * seconds, rng.uniform(0.3, 1) ** 2 * np.exp(-dying * share), grain())
            for share in rng.random(count)
        )
    )


def bubbles(rng: Generator, seconds: float, count: int, low: float, high: float) -> Wave:
    def one() -> Wave:
        root = low * (high / low) ** rng.random()
        return bubble(root, 0.02 + 30 / root, rng.uniform(1.15, 1.7))

    return scatter(rng, seconds, count, one, 1.5)


def crackle(rng: Generator, seconds: float, count: int, high: float, dying: float = 2) -> Wave:
    def one() -> Wave:
        centre = high * rng.uniform(0.3, 1)
        return puff(rng, 0.02, centre / 2, centre)

    return scatter(rng, seconds, count, one, dying)


def pawl(rng: Generator, seconds: float, root: float, *rates: float) -> Wave:
    """A catch that rides over teeth, at a rate that slides."""
    teeth = np.diff(phase(curve(seconds, *rates)) // (2 * np.pi), prepend=-1) > 0
    clicks = [
        (start, rng.uniform(0.6, 1), iron(rng, root * (1 + 0.12 * (number % 2)), 0.012))
        for number, start in enumerate(clock(seconds)[teeth])
    ]
    return unit(layered(*clicks))

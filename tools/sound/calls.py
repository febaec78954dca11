"""Animals' voices: a buzzing throat, heard through the resonances of a mouth."""

import numpy as np
from numpy.random import Generator

from tools.sound.waves import Wave, clock, curve, drift, faded, harmonics, layered, noise, unit


def _voice(rng: Generator, frequency: Wave, *formants: tuple[float | Wave, float, float]) -> Wave:
    """Each formant is a centre, a half width and a strength."""
    jitter = np.resize(noise(rng, 1, 15, 90), len(frequency))
    frequency = frequency * (1 + 0.009 * jitter)
    strengths = [
        np.sum(
            [each / (1 + ((n * frequency - at) / width) ** 2) for at, width, each in formants], 0
        )
        for n in range(1, int(5200 / frequency.mean()) + 1)
    ]
    return unit(harmonics(frequency, strengths))


def mew(rng: Generator, seconds: float, top: float) -> Wave:
    """One cry of a gull, which cracks upward and then falls."""
    line = curve(seconds, *(top * each for each in (0.6, 1, 0.98, 0.92, 0.85, 0.77, 0.68, 0.56)))
    wave = _voice(rng, line, (1500, 600, 1), (2700, 450, 0.45))
    rasp = 1 + 0.3 * np.sin(2 * np.pi * 78 * clock(seconds)) * curve(seconds, 1, 0.2, 1)
    return faded(wave * rasp * curve(seconds, 0.8, 1, 0.7, 0.4), 0.02, seconds / 3)


def laugh(rng: Generator, top: float, yelps: int) -> Wave:
    """A gull's long call: one drawn cry, and then yelps that tire."""
    rest = [(0.6 + n * 0.25, 0.85**n, mew(rng, 0.19, top * 0.97 ** (n + 1))) for n in range(yelps)]
    return layered((0, 1, mew(rng, 0.5, top)), *rest)


def bleat(rng: Generator, seconds: float) -> Wave:
    shake = np.sin(2 * np.pi * 8.5 * clock(seconds)) * curve(seconds, 0.1, 1, 1, 1)
    line = curve(seconds, 185, 238, 232, 226, 218, 190) * (1 + 0.045 * shake)
    jaw = curve(seconds, 300, 780, 800, 800, 780, 760, 720, 620)
    wave = _voice(rng, line, (jaw, 150, 1), (1620, 170, 0.6), (2650, 240, 0.25))
    wave += 0.025 * noise(rng, seconds, 900, 2800)
    return faded(wave * (1 + 0.45 * shake) * (0.8 + 0.2 * drift(rng, seconds, 30)), 0.05, 0.3)


def cheep(seconds: float, *frequencies: float) -> Wave:
    wave = harmonics(curve(seconds, *frequencies), (1, 0.14, 0.03))
    return faded(wave, seconds / 4, seconds / 2)

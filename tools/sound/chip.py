"""The voices of a sound chip, with their corners rounded off."""

import numpy as np
from numpy.random import Generator, default_rng

from tools.sound.instruments import vibrato
from tools.sound.waves import Wave, clock, curve, faded, filtered, harmonics, hertz, samples


def triangle(frequency: Wave) -> Wave:
    return harmonics(frequency, [np.sin(n * np.pi / 2).round() / n**2 for n in range(1, 14)])


def pulse(frequency: Wave, duty: float = 0.25, corner: float = 1500) -> Wave:
    wave = harmonics(frequency, [np.sin(n * np.pi * duty) / n for n in range(1, 20)])
    return filtered(wave, "lowpass", corner)


def static(rng: Generator, seconds: float, rate: float) -> Wave:
    """One-bit noise, clocked at `rate`, that dies away."""
    bits = rng.choice([-1.0, 1.0], int(seconds * rate) + 2)
    wave = filtered(bits[(clock(seconds) * rate).astype(int)], "lowpass", min(rate, 3200))
    return faded(wave * np.exp(-4 * clock(seconds) / seconds), 0.003, seconds / 3)


def blip(seconds: float, *frequencies: float) -> Wave:
    """A triangle that slides through the frequencies as it dies away."""
    wave = triangle(curve(seconds, *frequencies)) * np.exp(-2.5 * clock(seconds) / seconds)
    return faded(wave, 0.003, seconds / 3)


def lead(pitch: int, held: float) -> Wave:
    seconds = held + 0.04
    sag = 0.55 + 0.45 * np.exp(-clock(seconds) / 0.12)
    return faded(pulse(vibrato(pitch, seconds, 0.006)) * sag, 0.01, 0.08)


def flute(pitch: int, held: float) -> Wave:
    seconds = held + 0.05
    return faded(triangle(vibrato(pitch, seconds, 0.006)) * curve(seconds, 1, 0.6), 0.02, 0.1)


def pluck(pitch: int, held: float) -> Wave:
    seconds = held + 0.15
    wave = pulse(np.full(samples(seconds), hertz(pitch)), 0.5, 1200)
    return faded(wave * np.exp(-clock(seconds) / 0.16), 0.004, 0.12)


def chime(pitch: int, held: float) -> Wave:
    return blip(held + 0.4, hertz(pitch), hertz(pitch))


def bass(pitch: int, held: float) -> Wave:
    steady = np.full(samples(held), hertz(pitch))
    wave = triangle(steady) + 0.4 * pulse(steady, 0.25, 450)
    return faded(wave * curve(held, 1, 0.55), 0.008, 0.07)


def brush(pitch: int, held: float) -> Wave:
    return filtered(static(default_rng(pitch), 0.08, hertz(pitch) * 8), "highpass", 900)

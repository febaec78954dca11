"""The village band. Each instrument plays a MIDI pitch, held for so many seconds."""

from collections.abc import Callable

import numpy as np
from numpy.random import default_rng

from tools.sound.waves import Wave, clock, curve, drift, faded, harmonics, hertz, modes, noise

Instrument = Callable[[int, float], Wave]


def _knock(pitch: int, seconds: float, low: float, high: float) -> Wave:
    """The finger or hammer, which is heard before the string."""
    wave = np.zeros_like(clock(seconds))
    burst = noise(default_rng(pitch), 0.08, low, high) * np.exp(-clock(0.08) / 0.01)
    wave[: len(burst)] = burst
    return wave


def vibrato(pitch: int, seconds: float, depth: float) -> Wave:
    """A frequency that starts steady and warms as the note is held."""
    time = clock(seconds)
    onset = np.clip((time - 0.18) / 0.4, 0, 1)
    return hertz(pitch) * (1 + depth * onset * np.sin(2 * np.pi * 5.1 * time))


def guitar(pitch: int, held: float) -> Wave:
    """Gut strings, plucked a fifth of the way along, over a box that rings near 200 and 420 Hz."""
    seconds, root = held + 0.25, hertz(pitch)
    partials = []
    for n in range(1, 17):
        f = root * n * np.sqrt(1 + 4e-5 * n * n)
        box = 1 + 0.6 / (1 + ((f - 200) / 60) ** 2) + 0.5 / (1 + ((f - 420) / 90) ** 2)
        strength = np.sin(n * np.pi * 0.19) / n**1.35 * box / (1 + (f / 3200) ** 2)
        life = 1 / (0.9 + f / 480 + (f / 1500) ** 2)
        partials += [(f, strength, life * 0.6), (f * 1.0007, strength * 0.4, life * 1.5)]
    wave = modes(seconds, partials) + 0.04 * _knock(pitch, seconds, 150, 1800)
    return faded(wave, 0.003, 0.25)


def piano(pitch: int, held: float) -> Wave:
    """Felt over the hammers, and two stiff strings to a note that beat slowly."""
    seconds, root = held + 0.5, hertz(pitch)
    partials = []
    for n in range(1, 12):
        f = root * n * np.sqrt(1 + 3e-4 * n * n)
        strength = np.sin(n * np.pi / 8) / n**1.5 / (1 + (f / 1700) ** 2)
        life = 1 / (0.3 + f / 1000)
        partials += [(f, strength * 1.6, life * 0.28), (f * 1.0006, strength, life * 1.2)]
    wave = modes(seconds, partials) + 0.03 * _knock(pitch, seconds, 70, 500)
    return faded(wave, 0.007, 0.5)


def music_box(pitch: int, held: float) -> Wave:
    """A steel tooth is a clamped bar, with its second mode at 6.27 times its first."""
    seconds, f = max(held, 2.4), hertz(pitch)
    life = 0.75 * (700 / f) ** 0.5
    partials = [(f, 1, life), (f * 1.002, 0.2, life), (f * 2, 0.12, life / 2)]
    partials += [(f * 3, 0.04, life / 4), (f * 6.27, 0.12, 0.05)]
    wave = modes(seconds, partials) + 0.03 * _knock(pitch, seconds, 400, 2200)
    return faded(wave, 0.002, 0.7)


def bass(pitch: int, held: float) -> Wave:
    """An upright bass, with enough overtones to be heard on a laptop."""
    strengths = (1, 0.7, 0.34, 0.17, 0.08, 0.04)
    partials = [(hertz(pitch) * n, each, 0.8 / n**0.8) for n, each in enumerate(strengths, 1)]
    return faded(modes(held + 0.15, partials), 0.009, 0.18)


def concertina(pitch: int, held: float) -> Wave:
    """Two reeds a few cents apart, which brighten as the bellows press."""
    seconds, rng = held + 0.06, default_rng(pitch)
    press = faded(curve(seconds, 0.8, 1, 0.92, 0.68), 0.045, 0.1)
    reed = (1, 0.42, 0.55, 0.2, 0.3, 0.12, 0.15, 0.07, 0.08, 0.04, 0.04)
    strengths = [
        each / (1 + (n * hertz(pitch) / 2100) ** 2) * press ** (1 + n / 5)
        for n, each in enumerate(reed, 1)
    ]
    frequency = hertz(pitch) * (0.999 + 0.0012 * drift(rng, seconds, 5))
    wave = harmonics(frequency, strengths) + 0.3 * harmonics(frequency * 1.004, strengths)
    return wave + 0.006 * press * noise(rng, seconds, 600, 2600)


def whistle(pitch: int, held: float) -> Wave:
    """A low wooden whistle, which slides up to each note."""
    seconds, rng = held + 0.05, default_rng(pitch)
    frequency = vibrato(pitch, seconds, 0.005) * (1 - 0.014 * np.exp(-clock(seconds) / 0.03))
    wave = harmonics(frequency, (1, 0.2, 0.13, 0.03, 0.015))
    wave += 0.035 * noise(rng, seconds, hertz(pitch), hertz(pitch) * 3)
    return faded(wave * curve(seconds, 0.8, 1, 0.85, 0.6), 0.05, 0.1)


def harmonium(pitch: int, held: float) -> Wave:
    """A slow, dark bed for chords."""
    seconds = held + 0.45
    steady = np.full_like(clock(seconds), hertz(pitch))
    strengths = (1, 0.45, 0.22, 0.1, 0.05)
    wave = harmonics(steady * 0.9985, strengths) + 0.45 * harmonics(steady * 1.002, strengths)
    return faded(wave, min(0.45, held), 0.6)


def bodhran(pitch: int, held: float) -> Wave:
    """A frame drum, with the modes of a round skin."""
    skin = ((1, 1, 0.09), (1.59, 0.6, 0.06), (2.14, 0.4, 0.04), (2.65, 0.25, 0.03))
    wave = modes(0.5, [(hertz(pitch) * ratio, each, life) for ratio, each, life in skin])
    return faded(wave + 0.2 * _knock(pitch, 0.5, 200, 1600), 0.003, 0.1)

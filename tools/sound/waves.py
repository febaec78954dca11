"""Oscillators, envelopes, noise and filters. Times are seconds and frequencies are hertz."""

from collections.abc import Iterable
from typing import Literal

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy import fft, signal

RATE = 44100

Wave = NDArray[np.float64]  # mono is (samples,) and stereo is (2, samples)


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def rms(wave: Wave) -> float:
    return float(np.sqrt(np.mean(wave**2)))


def unit(wave: Wave) -> Wave:
    """The wave with a peak of 1."""
    return wave / float(np.abs(wave).max())


def hertz(pitch: float) -> float:
    """The frequency of a MIDI note number."""
    return float(440 * 2 ** ((pitch - 69) / 12))


def curve(seconds: float, *values: float) -> Wave:
    """A line that eases through evenly spaced values."""
    place = np.linspace(0, len(values) - 1, samples(seconds))
    eased = place - np.sin(2 * np.pi * place) / (2 * np.pi)
    return np.interp(eased, np.arange(len(values)), values)


def faded(wave: Wave, attack: float, release: float) -> Wave:
    wave = wave.copy()
    rise, fall = curve(attack, 0, 1), curve(release, 1, 0)
    wave[..., : len(rise)] *= rise
    wave[..., wave.shape[-1] - len(fall) :] *= fall
    return wave


def phase(frequency: Wave) -> Wave:
    """The angle, in radians, of an oscillator that follows the frequency."""
    return np.cumsum(frequency) * (2 * np.pi / RATE)


def harmonics(frequency: Wave, strengths: Iterable[float | Wave]) -> Wave:
    angle, wave = phase(frequency), np.zeros(len(frequency))
    for number, strength in enumerate(strengths, 1):
        if number * frequency.max() < 9000 and np.any(strength):
            wave += strength * np.sin(number * angle)
    return wave


def modes(seconds: float, partials: Iterable[tuple[float, float, float]]) -> Wave:
    """A struck body, from each partial's frequency, strength and time to fall to 1/e."""
    time = clock(seconds)
    wave = np.zeros(len(time))
    for frequency, strength, life in partials:
        if frequency < 9000:
            heard = time[: samples(life * 10)]
            ring = np.sin(2 * np.pi * frequency * heard) * np.exp(-heard / life)
            wave[: len(heard)] += strength * ring
    return wave


def noise(rng: Generator, seconds: float, low: float, high: float) -> Wave:
    """A soft-edged band of pink noise with an RMS of 1. Its end joins its start."""
    white = rng.standard_normal(samples(seconds))
    bins = np.maximum(fft.rfftfreq(len(white), 1 / RATE), 1e-6)
    shape = (bins * (1 + (low / bins) ** 6) * (1 + (bins / high) ** 6)) ** -0.5
    wave = np.asarray(fft.irfft(fft.rfft(white) * shape, len(white)), np.float64)
    return wave / rms(wave)


def drift(rng: Generator, seconds: float, rate: float) -> Wave:
    """A slow wander from 0 to 1 and back, turning about `rate` times a second. It loops."""
    knots = rng.random(max(round(seconds * rate), 2))
    return curve(seconds, *knots, knots[0])


def filtered(wave: Wave, kind: Literal["lowpass", "highpass"], corner: float) -> Wave:
    sections = signal.butter(2, corner, kind, fs=RATE, output="sos")
    return np.asarray(signal.sosfilt(sections, wave), np.float64)


def convolved(wave: Wave, response: Wave) -> Wave:
    return np.asarray(signal.oaconvolve(wave, response), np.float64)


def layered(*layers: tuple[float, float, Wave]) -> Wave:
    """Mono waves mixed, each given with its start and its peak."""
    whole = np.zeros(max(samples(start) + len(wave) for start, _, wave in layers))
    for start, peak, wave in layers:
        whole[samples(start) : samples(start) + len(wave)] += peak * unit(wave)
    return whole

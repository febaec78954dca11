"""A small jazz band, with its swing and its chords. Instruments are as in `instruments`."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.random import default_rng

from tools.sound.foley import puff, rush
from tools.sound.instruments import vibrato
from tools.sound.score import Metre, Note
from tools.sound.waves import Wave, clock, curve, drift, faded, harmonics, hertz, modes, noise

# Left-hand voicings. They leave the root to the bass.
_VOICINGS = {
    "Cm9": "Eb3 G3 Bb3 D4",
    "Cm6": "Eb3 G3 A3 D4",
    "C13": "E3 A3 Bb3 D4",
    "C7b9": "E3 G3 Bb3 Db4",
    "Dm9": "F3 A3 C4 E4",
    "Dm6": "F3 A3 B3 E4",
    "Dm7b5": "F3 Ab3 C4 D4",
    "D7b9": "F#3 A3 C4 Eb4",
    "Eb13": "G3 C4 Db4 F4",
    "Em7b5": "G3 Bb3 D4 E4",
    "Fmaj9": "E3 G3 A3 C4",
    "Fm9": "Eb3 G3 Ab3 C4",
    "F13": "Eb3 G3 A3 D4",
    "Gm9": "F3 A3 Bb3 D4",
    "G13": "F3 A3 B3 E4",
    "G7b13": "F3 Ab3 B3 Eb4",
    "Ab13": "Gb3 Bb3 C4 F4",
    "Am7": "E3 G3 A3 C4",
    "A7b13": "G3 Bb3 C#4 F4",
    "Bbmaj7": "F3 A3 Bb3 D4",
}


def swung(notes: Sequence[Note]) -> list[Note]:
    """Pulses are eighth notes. Each second one comes late, nearly as the last of a triplet."""

    def late(pulse: float) -> float:
        return pulse + 0.28 * (1 - abs(pulse % 2 - 1))

    return [
        replace(it, start=late(it.start), length=late(it.start + it.length) - late(it.start))
        for it in notes
    ]


def comping(time: Metre, chart: str, *rhythms: str) -> list[Note]:
    """A chord to a bar, in each rhythm by turns. In a rhythm, `x` is the chord."""
    notes = []
    for bar, chord in enumerate(chart.split()):
        for finger, name in enumerate(_VOICINGS[chord].split()):
            struck = time.tune(rhythms[bar % len(rhythms)].replace("x", name), bar=bar)
            notes += [replace(it, start=it.start + 0.03 * finger) for it in struck]
    return swung(notes)


def _horn(pitch: int, held: float, *formants: tuple[float, float, float]) -> Wave:
    """Scoops up to its note, and dulls as the breath runs out. Formants are as in `calls`."""
    seconds, rng = held + 0.07, default_rng(pitch)
    frequency = vibrato(pitch, seconds, 0.007) * (1 - 0.028 * np.exp(-clock(seconds) / 0.04))
    frequency *= 0.999 + 0.002 * drift(rng, seconds, 9)
    breath = faded(curve(seconds, 0.85, 1, 0.85, 0.6), 0.04, min(0.3, seconds / 3))
    strengths = [
        sum(each / (1 + ((n * hertz(pitch) - at) / width) ** 2) for at, width, each in formants)
        * breath ** (1 + n / 5)
        for n in range(1, 21)
    ]
    wave = harmonics(frequency, strengths)
    return wave / float(np.abs(wave).max()) + 0.014 * breath * noise(rng, seconds, 900, 4200)


def muted_trumpet(pitch: int, held: float) -> Wave:
    return _horn(pitch, held, (550, 350, 0.7), (1650, 420, 1), (3100, 600, 0.25))


def saxophone(pitch: int, held: float) -> Wave:
    """A tenor, played softly."""
    return _horn(pitch, held, (260, 200, 1), (680, 220, 0.7), (1700, 450, 0.16))


def vibraphone(pitch: int, held: float) -> Wave:
    """A bar is tuned to 1, 4 and 10 times its note, and a fan throbs in the tube below."""
    seconds, f = held + 0.7, hertz(pitch)
    wave = modes(seconds, [(f, 1, 1.6), (f * 4, 0.22, 0.35), (f * 10, 0.05, 0.06)])
    return faded(wave * (1 + 0.28 * np.cos(2 * np.pi * 4.2 * clock(seconds))), 0.003, 0.7)


def brush_sweep(pitch: int, held: float) -> Wave:
    """Wire stirred round a snare. For the drums, the pitch only chooses among takes."""
    return rush(default_rng(pitch), held * 1.2, 1300, 5200, 0.5, 1, 0.45)


def brush_tap(pitch: int, held: float) -> Wave:
    skin = modes(0.22, [(190, 1, 0.03), (305, 0.5, 0.02)])
    return puff(default_rng(pitch), 0.22, 900, 5600) + faded(skin, 0.003, 0.05)


def ride(pitch: int, held: float) -> Wave:
    """A cymbal has too many modes to tell apart."""
    rng = default_rng(pitch)
    partials = [
        (f, rng.uniform(0.3, 1), rng.uniform(0.1, 0.5)) for f in rng.uniform(2600, 8000, 90)
    ]
    return faded(modes(1.4, partials) + 3 * puff(rng, 1.4, 4000, 7500), 0.002, 0.5)

"""Reading tunes and chord charts, and playing them onto a loop of tape.

A tune is bars between `|`. A note is `F#4`, or `F#4:3` to last three pulses, and `r` is a rest.
A chart has one word to a bar, such as `Em7` or `D/F#`; `G,A` shares the bar between two chords.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations

import numpy as np
from numpy.random import Generator

from tools.sound.instruments import Instrument
from tools.sound.tape import Room, blank, record
from tools.sound.waves import Wave, gain, layered, rms

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
# Sevenths leave their root to the bass.
_CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "sus": (0, 5, 7), "7": (4, 7, 10), "m7": (3, 7, 10)}
_CHORDS |= {"maj7": (4, 7, 11), "m6": (3, 7, 9), "add9": (2, 4, 7)}
_LOWEST_BASS = 38


@dataclass(frozen=True)
class Note:
    start: float  # pulses
    length: float
    pitch: int
    force: float = 1


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    notes: Sequence[Note]
    level: float  # dB while it plays, against the other parts
    pan: float = 0


def _degree(name: str) -> int:
    return _LETTERS[name[0]] + name.count("#") - name.count("b")


def _pitch(name: str) -> int:
    return _degree(name) + 12 * (int(name[-1]) + 1)


def _chord(symbol: str) -> tuple[set[int], int, int]:
    """A chord's degrees, its bass note, and the note that the bass alternates with."""
    name, _, under = symbol.partition("/")
    root, kind = re.split(r"(?<=[A-G#b])(?![#b])", name, maxsplit=1)
    degrees = {(_degree(root) + step) % 12 for step in _CHORDS[kind]}
    pair = (_degree(under), _degree(root)) if under else (_degree(root), _degree(root) + 7)
    low, other = (_LOWEST_BASS + (degree - _LOWEST_BASS) % 12 for degree in pair)
    return degrees, low, other


def _voiced(degrees: set[int], before: Sequence[int], middle: int) -> Sequence[int]:
    """The close voicing near `middle` that moves least from the one before."""
    pitches = [each for each in range(middle - 8, middle + 9) if each % 12 in degrees]
    voicings = [each for each in combinations(pitches, 3) if {p % 12 for p in each} == degrees]
    return min(voicings, key=lambda each: np.abs(np.subtract(each, before)).sum())


@dataclass(frozen=True)
class Metre:
    pulses: int  # to a bar
    bar: float  # seconds

    def _read(self, text: str) -> Iterator[tuple[float, float, str]]:
        """The start, length and name of everything but the rests."""
        for number, bar in enumerate(text.split("|")):
            place = 0.0
            for word in bar.split():
                name, _, count = word.partition(":")
                length = float(count or 1)
                if name != "r":
                    yield number * self.pulses + place, length, name
                place += length
            if place != self.pulses:
                raise ValueError(f"The bar {bar!r} has {place} pulses, not {self.pulses}")

    def tune(self, *phrases: str, bar: int = 0, octave: int = 0) -> list[Note]:
        """Phrases played one after another, from the bar given. High notes are leant on."""
        read = list(self._read("|".join(phrases)))
        middle = float(np.mean([_pitch(name) for _, _, name in read]))
        notes = []
        for start, length, name in read:
            force = gain((_pitch(name) - middle) * 0.15 - (1.5 if start % self.pulses else 0))
            notes.append(Note(start + bar * self.pulses, length, _pitch(name) + 12 * octave, force))
        return notes

    def figure(
        self, chart: str, pattern: str, middle: int = 60, bar: int = 0, ring: float = 1
    ) -> list[Note]:
        """A pattern of accompaniment, repeated through a chart.

        In the pattern `B` is the bass, `b` its alternate and `T` the bass an octave up. `1` to `3`
        are the chord's voices, and `4` is the first an octave up. `123` strums all three.
        Notes last `ring` times their written length, but stop when the chord changes.
        """
        notes = []
        voices: Sequence[int] = (middle - 4, middle, middle + 4)
        for number, word in enumerate(chart.split(), bar):
            symbols = word.split(",")
            span = self.pulses / len(symbols)
            for start, length, keys in self._read(pattern):
                degrees, low, other = _chord(symbols[int(start // span)])
                voices = _voiced(degrees, voices, middle)
                choices = (low, other if start % span else low, low + 12, *voices, voices[0] + 12)
                held = min(length * ring, span - start % span)
                for order, key in enumerate(keys):
                    at = number * self.pulses + start + order * 0.011 * self.pulses / self.bar
                    pitch = choices["BbT1234".index(key)]
                    notes.append(Note(at, held, pitch, 0.8 if start else 1))
        return notes

    def perform(self, rng: Generator, bars: int, room: Room, *parts: Part) -> Wave:
        """The parts as one loop. The band breathes together over each four bars."""
        seconds, pulse = bars * self.bar, self.bar / self.pulses
        mix = blank(seconds)
        for part in parts:
            track, play = blank(seconds), cache(part.instrument)
            for note in part.notes:
                arc = 2 * np.pi * note.start / (4 * self.pulses)
                start = note.start * pulse - 0.02 * np.sin(arc) + rng.normal(0.02, 0.004)
                force = note.force * gain(rng.normal(0, 0.6) - 1.1 * np.cos(arc))
                record(track, start, force * play(note.pitch, note.length * pulse), part.pan)
            playing = len({note.start // self.pulses for note in part.notes}) / bars
            mix += track * (gain(part.level) * playing**0.5 / rms(track))
        return room.around(rng, mix)


def clipped(notes: Sequence[Note], share: float) -> list[Note]:
    """The notes played short, each for a share of its length."""
    return [replace(note, length=note.length * share) for note in notes]


def flourish(instrument: Instrument, names: str, step: float, last: float) -> Wave:
    """A run of notes, `step` seconds apart, that holds its last one."""
    pitches = [_pitch(name) for name in names.split()]
    lengths = [step] * (len(pitches) - 1) + [last]
    notes = enumerate(zip(pitches, lengths, strict=True))
    return layered(*((n * step, 1, instrument(*note)) for n, note in notes))

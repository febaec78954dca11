"""A stereo loop of tape, and the rooms that sounds are heard in."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from tools.sound.waves import Wave, clock, convolved, faded, noise, samples


def blank(seconds: float) -> Wave:
    return np.zeros((2, samples(seconds)))


def record(tape: Wave, start: float, wave: Wave, pan: float = 0) -> None:
    """Add a mono wave, from left (-1) to right (1). What overruns the end wraps to the start."""
    angle = (pan + 1) * np.pi / 4
    sides = np.sqrt(2) * np.array([[np.cos(angle)], [np.sin(angle)]])
    head = samples(start) % tape.shape[1]
    while len(wave):
        piece, wave = np.split(wave, [tape.shape[1] - head])
        tape[:, head : head + len(piece)] += sides * piece
        head = 0


@dataclass(frozen=True)
class Room:
    decay: float  # seconds to fall by 60 dB
    wet: float

    def echo(self, rng: Generator, wave: Wave) -> Wave:
        """A mono wave as it sounds here, with its tail."""
        time = clock(self.decay)
        # Air and walls take the treble first.
        bands = ((140, 700, 1.0, 1.0), (700, 2400, 0.8, 0.9), (2400, 6000, 0.45, 0.6))
        response = np.zeros(len(time))
        for low, high, life, strength in bands:
            dying = np.exp(-6.9 * time / (self.decay * life))
            response += strength * dying * noise(rng, self.decay, low, high)
        response = faded(response, 0.03, 0.05)
        response *= 0.3 * self.wet / np.sqrt(np.sum(response**2))
        response[0] = 1
        return convolved(wave, response)

    def around(self, rng: Generator, tape: Wave) -> Wave:
        """A loop as it sounds here, with its tail wrapped round."""
        heard = np.array([self.echo(rng, side) for side in tape])
        loop, tail = heard[:, : tape.shape[1]], heard[:, tape.shape[1] :]
        loop[:, : tail.shape[1]] += tail
        return loop


CLOSE = Room(0.35, 0.22)
PARLOUR = Room(0.9, 0.4)
HALL = Room(1.9, 0.5)
VAULT = Room(3.0, 0.7)

"""Boots and shoes. Each step is made several times, and no two are alike."""

from numpy.random import Generator

from tools.sound.foley import crackle, puff, rustle, thud, wood
from tools.sound.waves import Wave, layered

TAKES = 3


def _toe(rng: Generator) -> float:
    """Seconds after the heel."""
    return rng.uniform(0.03, 0.045)


def step_stone(rng: Generator) -> Wave:
    pitch = rng.uniform(0.9, 1.1)
    return layered(
        (0, 0.6, thud(rng, 135 * pitch, 0.06)),
        (0, 1, wood(rng, 820 * pitch, 0.005)),
        (_toe(rng), 0.4, puff(rng, 0.05, 900, 3600)),
        (0.01, 0.15, crackle(rng, 0.06, 5, 5000)),
    )


def step_sand(rng: Generator) -> Wave:
    return layered(
        (0, 0.5, thud(rng, rng.uniform(85, 105), 0.08)),
        (0, 0.7, puff(rng, 0.14, 500, 3200)),
        (0.015, 0.6, crackle(rng, 0.12, 60, 5500)),
        (_toe(rng), 0.3, rustle(rng, 0.11, 1200, 4500, 140)),
    )


def step_wood(rng: Generator) -> Wave:
    board = rng.uniform(165, 205)
    return layered(
        (0, 1, wood(rng, board, 0.028)),
        (0, 0.5, thud(rng, board / 2, 0.1)),
        (_toe(rng), 0.35, wood(rng, board * 2.3, 0.012)),
    )


def step_soft(rng: Generator) -> Wave:
    """Turf, or a rug."""
    return layered(
        (0, 1, thud(rng, rng.uniform(95, 120), 0.09)),
        (0.005, 0.22, rustle(rng, 0.12, 500, 2400, 90)),
    )


def step(rng: Generator) -> Wave:
    """A leather heel on wet ground."""
    pitch = rng.uniform(0.9, 1.1)
    return layered(
        (0, 0.7, thud(rng, 115 * pitch, 0.07)),
        (0, 1, wood(rng, 560 * pitch, 0.007)),
        (_toe(rng) * 1.6, 0.3, puff(rng, 0.09, 1300, 5000)),
    )


LIGHTHOUSE = (step_stone, step_sand, step_wood, step_soft)
MIDNIGHT = (step,)

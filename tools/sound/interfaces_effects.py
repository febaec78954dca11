"""The effects of the `interfaces` demos: two for the puzzle, and two for each theme."""

from numpy.random import Generator

from tools.sound import chip, instruments
from tools.sound.foley import iron, pawl, puff, rush, rustle, thud, wood
from tools.sound.score import flourish
from tools.sound.waves import Wave, layered


def coin(rng: Generator) -> Wave:
    return layered((0, 1, iron(rng, 1900, 0.07)), (0.08, 0.7, iron(rng, 2300, 0.1)))


def shove(rng: Generator) -> Wave:
    return layered((0, 1, thud(rng, 110)), (0.03, 0.5, rush(rng, 0.3, 200, 1400, 1, 0.6)))


def beep(rng: Generator) -> Wave:
    return chip.blip(0.06, 880, 880)


def arpeggio(rng: Generator) -> Wave:
    return flourish(chip.pluck, "D4 A4 D5", 0.05, 0.1)


def clank(rng: Generator) -> Wave:
    return iron(rng, 420, 0.04)


def spanner(rng: Generator) -> Wave:
    return pawl(rng, 0.25, 900, 30, 45)


def harp(rng: Generator) -> Wave:
    return instruments.guitar(74, 0.15)


def page(rng: Generator) -> Wave:
    return rustle(rng, 0.3, 900, 6000)


def typewriter(rng: Generator) -> Wave:
    return layered((0, 1, puff(rng, 0.03, 1500, 7000)), (0.02, 0.8, wood(rng, 520, 0.012)))


def double_bass(rng: Generator) -> Wave:
    return flourish(instruments.bass, "E2 G2", 0.16, 0.35)


PIXEL = coin, shove, beep, arpeggio
COMIC = coin, shove, clank, spanner
STORYBOOK = coin, shove, harp, page
NOIR = coin, shove, typewriter, double_bass

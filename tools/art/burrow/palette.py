"""The 24 colours. Each has a letter, so a ramp is a word and a small sprite is a few words."""

import numpy as np
from numpy.typing import NDArray

# Each colour, then the letters one step darker and one step lighter.
_COLOURS = {
    "k": ("140e1f", "kn"),  # ink
    "n": ("241a33", "kp"),  # night
    "p": ("3a2540", "nu"),  # plum
    "u": ("57323f", "pb"),  # umber
    "b": ("7d4a41", "ut"),  # brown
    "t": ("ab6b47", "bo"),  # tan
    "o": ("d99a55", "ty"),  # ochre
    "y": ("f7cd72", "oc"),  # gold
    "c": ("fff3d1", "yc"),  # cream
    "N": ("1c2b4d", "kB"),  # navy
    "B": ("284a72", "NT"),  # blue
    "T": ("35788f", "BA"),  # teal
    "A": ("5fb5b5", "TI"),  # aqua
    "I": ("b4e6de", "Ac"),  # ice
    "P": ("22453f", "NG"),  # pine
    "G": ("3f7848", "PL"),  # green
    "L": ("7fb04f", "GM"),  # leaf
    "M": ("cde072", "Lc"),  # lime
    "w": ("8c2f4b", "ur"),  # wine
    "r": ("d1503f", "wO"),  # red
    "O": ("f28a3c", "ry"),  # orange
    "i": ("f0a0a0", "rc"),  # pink
    "s": ("5b5380", "pl"),  # slate
    "l": ("9a8fb8", "sI"),  # lilac
}
LETTERS = "." + "".join(_COLOURS)  # a full stop is clear
RGB = bytes(3) + bytes.fromhex("".join(rgb for rgb, _ in _COLOURS.values()))


def indices(letters: str) -> NDArray[np.uint8]:
    return np.array([LETTERS.index(each) for each in letters], np.uint8)


DARKER, LIGHTER = (
    indices("." + "".join(steps[way] for _, steps in _COLOURS.values())) for way in (0, 1)
)

WOOD, OLD_WOOD, BRASS, IRON, SNOW = "ubto", "pubt", "btoyc", "knpsl", "lIcc"

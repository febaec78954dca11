"""Scripted playthroughs.

A `Player` runs the real application with no display, and plays it by real input events. `driver`
is its mouse, keys and clock, `targeting` and `buttons` find where to click, and `view_finder` gets
a thing into view. `KeyboardPlayer` has no mouse, `forced_draws` decides chance, `assertions` offers
the solver, and `plugin` has the fixture `play`.
"""

from .assertions import assert_winnable, replay, take_steps
from .driver import Stuck
from .keyboard_player import KeyboardPlayer
from .player import Player

__all__ = ["KeyboardPlayer", "Player", "Stuck", "assert_winnable", "replay", "take_steps"]

"""Scripted playthroughs.

A `Player` runs the real application with no display, and plays it by real input events. `seat` is
its mouse, keys and clock, `travel` gets a place into view, and `aim` finds where to click. `typist`
plays by keys alone, `proving` offers the solver, and `plugin` has the fixture `play`.
"""

from .assertions import assert_winnable, replay, take_steps
from .driver import Stuck
from .keyboard_player import KeyboardPlayer
from .player import Player

__all__ = ["KeyboardPlayer", "Player", "Stuck", "assert_winnable", "replay", "take_steps"]

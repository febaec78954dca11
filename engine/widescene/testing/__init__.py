"""Scripted playthroughs.

A `Player` runs the real application with no display, and plays it by real input events. `seat` is
its mouse, keys and clock, `travel` gets a place into view, and `aim` finds where to click. `typist`
plays by keys alone, `proving` offers the solver, and `plugin` has the fixture `play`.
"""

from .player import Player
from .proving import assert_winnable, replay, take_steps
from .seat import Stuck
from .typist import KeyboardPlayer

__all__ = ["KeyboardPlayer", "Player", "Stuck", "assert_winnable", "replay", "take_steps"]

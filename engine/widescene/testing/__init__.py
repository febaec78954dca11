"""Scripted playthroughs.

A `Player` runs the real application with no display, and plays it by real input events. `aim`
finds where to click, `seat` is its mouse, keys and clock, and `plugin` has the fixture `play`.
`typist` plays by keys alone, and `proving` offers the solver.
"""

from .player import Player
from .proving import assert_winnable, replay, take_steps
from .seat import Stuck
from .typist import KeyboardPlayer

__all__ = ["KeyboardPlayer", "Player", "Stuck", "assert_winnable", "replay", "take_steps"]

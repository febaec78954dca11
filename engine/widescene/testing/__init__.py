"""Scripted playthroughs.

A `Player` runs the real application with no display, and plays it by real input events. `driver`
is its mouse, keys and clock, and `targeting` and `buttons` find where to click. `navigator` walks
or scrolls to a place, and `view_finder` gets a thing into view. `verb_player` gives verbs by the
`recipes` of the control scheme, and `screen_player` works screens. `KeyboardPlayer`,
`GamepadPlayer` and `TouchPlayer` have no mouse.
`forced_draws` decides chance, `assertions` offers the solver, `calls` plays its steps, and
`plugin` has the fixture `play`.
"""

from .assertions import assert_winnable, replay, take_steps
from .driver import Stuck
from .gamepad_player import GamepadPlayer
from .keyboard_player import KeyboardPlayer
from .player import Player
from .touch_player import TouchPlayer

__all__ = [
    "GamepadPlayer",
    "KeyboardPlayer",
    "Player",
    "Stuck",
    "TouchPlayer",
    "assert_winnable",
    "replay",
    "take_steps",
]

"""`GamepadPlayer`: the same playthrough, by someone who has only a gamepad."""

from collections.abc import Iterator
from contextlib import contextmanager

import pygame
from pygame.event import Event

from ..input.bindings import InputAction
from ..input.keys import BUTTON_NAMES, TRIGGER_NAMES
from .driver import Stuck, key_details
from .keyboard_player import KeyboardPlayer

_BUTTONS = {name: button for button, name in BUTTON_NAMES.items()}
_TRIGGERS = {name: axis for axis, name in TRIGGER_NAMES.items()}


class GamepadPlayer(KeyboardPlayer):
    """A `Player` with only a gamepad. `key` presses the button that does what that key does."""

    @contextmanager
    def holding(self, name: str) -> Iterator[None]:
        bindings = self.app.screens.input.bindings
        action = bindings.action_for_key(Event(pygame.KEYDOWN, key_details(name)))
        action = InputAction.BACK if action is InputAction.ESCAPE else action
        bound = next(iter(bindings.names(action, "gamepad")), "") if action else ""
        if bound in _BUTTONS:
            button = _BUTTONS[bound]
            kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
            down, up = (Event(each, button=button) for each in kinds)
        elif bound in _TRIGGERS:
            kind, axis = pygame.CONTROLLERAXISMOTION, _TRIGGERS[bound]
            down, up = (Event(kind, axis=axis, value=each) for each in (32767, 0))
        else:
            raise Stuck(f"a gamepad has no button for the key {name!r}")
        self.app.tick([down], 0)
        try:
            yield
        finally:
            self.app.tick([up], 0)

"""Key and gamepad bindings: the stock ones, which work in any layout, and the player's own.

A new `InputAction` needs only its stock key here, and a `UiString` of the same name as its label.
"""

from collections.abc import Collection
from enum import Enum
from string import ascii_lowercase
from typing import Literal

from ..media import Event, codes
from ..model.strings import UiString
from ..settings import Settings
from ..space import Size
from .keys import (
    BUTTON_NAMES,
    MODIFIERS,
    TRIGGER_NAMES,
    is_bindable,
    key_by_position,
    key_name,
    latin_key,
)

InputDevice = Literal["keyboard", "gamepad"]


class InputAction(Enum):
    """What a key or a gamepad button means."""

    LEFT = (-1, 0)
    RIGHT = (1, 0)
    UP = (0, -1)
    DOWN = (0, 1)
    ACT = "act"
    LOOK = "look"
    BACK = "back"
    ESCAPE = "escape"
    MENU = "menu"
    NEXT = "next"
    PREVIOUS = "previous"
    NEXT_VERB = "next_verb"
    PREVIOUS_VERB = "previous_verb"
    REVEAL = "reveal"
    HINT = "hint"
    UNDO = "undo"
    FULLSCREEN = "fullscreen"
    RUN = "run"
    ITEMS = "items"
    LOG = "log"
    SELF_VOICING = "self_voicing"

    @property
    def label(self) -> str:
        return UiString[self.name]

    @property
    def direction(self) -> Size | None:
        return self.value if isinstance(self.value, tuple) else None


KEY_BINDINGS = {
    InputAction.LEFT: (codes.K_LEFT, codes.K_a),
    InputAction.RIGHT: (codes.K_RIGHT, codes.K_d),
    InputAction.UP: (codes.K_UP, codes.K_w),
    InputAction.DOWN: (codes.K_DOWN, codes.K_s),
    InputAction.ACT: (codes.K_RETURN, codes.K_KP_ENTER, codes.K_SPACE),
    InputAction.LOOK: (codes.K_l,),
    InputAction.BACK: (codes.K_BACKSPACE,),
    InputAction.ESCAPE: (codes.K_ESCAPE,),
    InputAction.MENU: (codes.K_m,),
    InputAction.NEXT: (codes.K_TAB,),
    InputAction.NEXT_VERB: (codes.K_RIGHTBRACKET,),
    InputAction.PREVIOUS_VERB: (codes.K_LEFTBRACKET,),
    InputAction.REVEAL: (codes.K_h,),
    InputAction.HINT: (codes.K_SLASH,),
    InputAction.FULLSCREEN: (codes.K_F11,),
    InputAction.RUN: (codes.K_LSHIFT,),
    InputAction.ITEMS: (codes.K_i,),
    InputAction.LOG: (codes.K_PAGEUP,),
    InputAction.SELF_VOICING: (codes.K_v, codes.K_F8),
}
MODIFIED_KEY_BINDINGS = {
    codes.K_TAB: ("shift", InputAction.PREVIOUS),
    codes.K_RETURN: ("alt", InputAction.FULLSCREEN),
    codes.K_z: ("ctrl", InputAction.UNDO),
}
GAMEPAD_BINDINGS = {
    codes.CONTROLLER_BUTTON_DPAD_LEFT: InputAction.LEFT,
    codes.CONTROLLER_BUTTON_DPAD_RIGHT: InputAction.RIGHT,
    codes.CONTROLLER_BUTTON_DPAD_UP: InputAction.UP,
    codes.CONTROLLER_BUTTON_DPAD_DOWN: InputAction.DOWN,
    codes.CONTROLLER_BUTTON_A: InputAction.ACT,
    codes.CONTROLLER_BUTTON_B: InputAction.BACK,
    codes.CONTROLLER_BUTTON_X: InputAction.LOOK,
    codes.CONTROLLER_BUTTON_Y: InputAction.REVEAL,
    codes.CONTROLLER_BUTTON_RIGHTSTICK: InputAction.HINT,
    codes.CONTROLLER_BUTTON_START: InputAction.MENU,
    codes.CONTROLLER_BUTTON_BACK: InputAction.UNDO,
    codes.CONTROLLER_BUTTON_RIGHTSHOULDER: InputAction.NEXT,
    codes.CONTROLLER_BUTTON_LEFTSHOULDER: InputAction.PREVIOUS,
    codes.CONTROLLER_BUTTON_LEFTSTICK: InputAction.RUN,
}
TRIGGER_BINDINGS = {
    codes.CONTROLLER_AXIS_TRIGGERRIGHT: InputAction.NEXT_VERB,
    codes.CONTROLLER_AXIS_TRIGGERLEFT: InputAction.PREVIOUS_VERB,
}

REBINDABLE = [each for each in InputAction if each is not InputAction.ESCAPE]
"""Escape stays as it is, so that a menu can always be opened and left."""

_ESSENTIAL = {
    *(each for each in InputAction if each.direction),
    *(InputAction.ACT, InputAction.LOOK, InputAction.BACK, InputAction.MENU, InputAction.NEXT),
}
"""No game can be finished without these, so each always has a key and a button."""

_Table = dict[InputAction, list[str]]


def _stock_tables() -> dict[InputDevice, _Table]:
    keys = {each: [key_name(it) for it in KEY_BINDINGS.get(each, ())] for each in InputAction}
    for key, (modifier, action) in MODIFIED_KEY_BINDINGS.items():
        keys[action].append(f"{modifier}+{key_name(key)}")
    buttons: _Table = {each: [] for each in InputAction}
    for bindings, names in ((GAMEPAD_BINDINGS, BUTTON_NAMES), (TRIGGER_BINDINGS, TRIGGER_NAMES)):
        for number, action in bindings.items():
            buttons[action].append(names[number])
    return {"keyboard": keys, "gamepad": buttons}


_STOCK = _stock_tables()


class Bindings:
    """The stock bindings under the player's changes, which it reads and writes in `settings`."""

    def __init__(self, settings: Settings | None = None) -> None:
        self._settings = settings or Settings()
        # The keys of the adventure's own screens. They come before a stock binding.
        self.screen_letters: Collection[str] = ()

    def names(self, action: InputAction, device: InputDevice) -> list[str]:
        """Those of its keys or buttons, as `keys` has them."""
        return self.table(device)[action]

    def owner(self, name: str, device: InputDevice) -> InputAction | None:
        return next((it for it, names in self.table(device).items() if name in names), None)

    def free_letters(self) -> set[str]:
        """Those that no `InputAction` has."""
        return set(ascii_lowercase).difference(*self.table("keyboard").values())

    def action_for_key(self, event: Event) -> InputAction | None:
        """Stock WASD go by position. Other letters go by label, or by position if it is unbound."""
        owners = {name: it for it, names in self.table("keyboard").items() for name in names}
        label, position = key_name(event.key), key_name(key_by_position(event))
        held = [each for each, bits in MODIFIERS.items() if event.mod & bits]
        for chord in (f"{modifier}+{name}" for name in (label, position) for modifier in held):
            if chord in owners:
                return owners[chord]
        own = {name for names in self._own("keyboard").values() for name in names}
        if (pressed := key_name(latin_key(event))) in own:
            return owners.get(pressed)
        by_label, by_position = owners.get(label), None if position in own else owners.get(position)
        if by_position and by_position.direction:
            return by_position
        return by_label or (None if label in self.screen_letters else by_position)

    def bind(self, action: InputAction, name: str, device: InputDevice) -> bool:
        """Make this the action's only key or button. False if another cannot do without it.

        An action that is left with none takes over those that this one had.
        """
        table, other = self.table(device), self.owner(name, device)
        changes = {action: [name]}
        if other and other is not action:
            changes[other] = [each for each in table[other] if each != name] or table[action]
            if other not in REBINDABLE or (other in _ESSENTIAL and not changes[other]):
                return False
        own = self._own(device) | changes
        self.reset(device)
        self._stored(device).update({it.name.lower(): names for it, names in own.items()})
        return True

    def reset(self, device: InputDevice) -> None:
        self._stored(device).clear()

    def _stored(self, device: InputDevice) -> dict[str, list[str]]:
        return self._settings.keys if device == "keyboard" else self._settings.buttons

    def _own(self, device: InputDevice) -> _Table:
        """None of them, if a file has been edited so that they would lock the player out."""
        if not (stored := self._stored(device)):
            return {}
        own: _Table = {
            it: stored[it.name.lower()] for it in REBINDABLE if it.name.lower() in stored
        }
        taken = [name for names in own.values() for name in names]
        is_sound = (
            len(set(taken)) == len(taken)
            and all(is_bindable(each, on_gamepad=device == "gamepad") for each in taken)
            and all(own.get(it, [*{*_STOCK[device][it]} - {*taken}]) for it in _ESSENTIAL)
        )
        return own if is_sound else {}

    def table(self, device: InputDevice) -> _Table:
        """The names of every action's keys or buttons."""
        own = self._own(device)
        taken = {name for names in own.values() for name in names}
        taken |= set(self.screen_letters if device == "keyboard" else ())
        return {
            action: own.get(action, [each for each in names if each not in taken])
            for action, names in _STOCK[device].items()
        }

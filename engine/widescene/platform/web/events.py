"""Turns the entries that `page/input.js` has queued into the events that SDL would have sent."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import Any

from ...media import Event, codes
from ...space import Size

_MOUSE = {"mousedown": codes.MOUSEBUTTONDOWN, "mouseup": codes.MOUSEBUTTONUP}
_FINGERS = {
    "fingerdown": codes.FINGERDOWN,
    "fingermove": codes.FINGERMOTION,
    "fingerup": codes.FINGERUP,
}
_KEYS = {"keydown": codes.KEYDOWN, "keyup": codes.KEYUP}

_NAMED_KEYS = {
    **{"Backspace": codes.K_BACKSPACE, "Tab": codes.K_TAB, "Enter": codes.K_RETURN},
    **{"Escape": codes.K_ESCAPE, "Delete": codes.K_DELETE, "F11": codes.K_F11},
    **{"F8": codes.K_F8, "Insert": codes.K_INSERT, "Home": codes.K_HOME, "End": codes.K_END},
    **{"PageUp": codes.K_PAGEUP, "PageDown": codes.K_PAGEDOWN},
    **{"ArrowLeft": codes.K_LEFT, "ArrowRight": codes.K_RIGHT},
    **{"ArrowUp": codes.K_UP, "ArrowDown": codes.K_DOWN},
}
_KEYS_BY_CODE = {"ShiftLeft": codes.K_LSHIFT, "ShiftRight": codes.K_RSHIFT}
_CODES_BY_US_KEY = {
    **{each.lower(): f"Key{each}" for each in ascii_uppercase},
    **{each: f"Digit{each}" for each in "0123456789"},
    **{"-": "Minus", "=": "Equal", "[": "BracketLeft", "]": "BracketRight", "/": "Slash"},
}
_SCANCODES = {_CODES_BY_US_KEY[chr(key)]: code for code, key in codes.US_KEY_BY_SCANCODE.items()}
_MODIFIERS = codes.KMOD_SHIFT, codes.KMOD_CTRL, codes.KMOD_ALT, codes.KMOD_META

# By their numbers in the Gamepad API's standard layout
_PAD_BUTTONS = {
    **{0: codes.CONTROLLER_BUTTON_A, 1: codes.CONTROLLER_BUTTON_B},
    **{2: codes.CONTROLLER_BUTTON_X, 3: codes.CONTROLLER_BUTTON_Y},
    **{4: codes.CONTROLLER_BUTTON_LEFTSHOULDER, 5: codes.CONTROLLER_BUTTON_RIGHTSHOULDER},
    **{8: codes.CONTROLLER_BUTTON_BACK, 9: codes.CONTROLLER_BUTTON_START},
    **{10: codes.CONTROLLER_BUTTON_LEFTSTICK, 11: codes.CONTROLLER_BUTTON_RIGHTSTICK},
    **{12: codes.CONTROLLER_BUTTON_DPAD_UP, 13: codes.CONTROLLER_BUTTON_DPAD_DOWN},
    **{14: codes.CONTROLLER_BUTTON_DPAD_LEFT, 15: codes.CONTROLLER_BUTTON_DPAD_RIGHT},
}
_PAD_TRIGGERS = {6: codes.CONTROLLER_AXIS_TRIGGERLEFT, 7: codes.CONTROLLER_AXIS_TRIGGERRIGHT}
_PAD_AXES = codes.CONTROLLER_AXIS_LEFTX, codes.CONTROLLER_AXIS_LEFTY
_FULL_TRAVEL = 32767
_PRESSED = 0.5  # of the travel of a button that feels pressure


def event_for(entry: Sequence[Any], window: Size) -> Event | None:
    """None for an entry that means nothing to the engine. A position is a share of the window."""
    match entry:
        case ["mousemove", x, y]:
            return Event(codes.MOUSEMOTION, pos=(x * window[0], y * window[1]))
        case [kind, x, y, button] if kind in _MOUSE:
            return Event(_MOUSE[kind], pos=(x * window[0], y * window[1]), button=button)
        case [kind, x, y, finger] if kind in _FINGERS:
            return Event(_FINGERS[kind], x=x, y=y, touch_id=1, finger_id=finger)
        case ["wheel", rows]:
            return Event(codes.MOUSEWHEEL, x=0, y=-rows)
        case [kind, key, code, *held] if kind in _KEYS:
            return _key_event(_KEYS[kind], key, code, held)
        case ["text", text]:
            return Event(codes.TEXTINPUT, text=text)
        case ["padaxis", axis, tilt]:
            return _axis_event(_PAD_AXES[axis], tilt)
        case ["padbutton", number, travel, _] if number in _PAD_TRIGGERS:
            return _axis_event(_PAD_TRIGGERS[number], travel)
        case ["padbutton", number, travel, before] if number in _PAD_BUTTONS:
            kind = codes.CONTROLLERBUTTONDOWN if travel > _PRESSED else codes.CONTROLLERBUTTONUP
            has_changed = (travel > _PRESSED) != (before > _PRESSED)
            return Event(kind, button=_PAD_BUTTONS[number]) if has_changed else None
        case ["reset"]:
            return Event(codes.RENDER_DEVICE_RESET)
        case ["leave"]:
            return Event(codes.WINDOWLEAVE)
        case ["cancel"]:
            return Event(codes.WINDOWFOCUSLOST)
        case ["file", path]:
            return Event(codes.DROPFILE, file=path)
    return None


def _key_event(kind: int, key: str, code: str, held: Sequence[bool]) -> Event:
    """`key` is the key's label in the player's layout, and `code` its position."""
    labelled = ord(key.lower()[0]) if len(key) == 1 else codes.K_UNKNOWN
    number = _KEYS_BY_CODE.get(code) or _NAMED_KEYS.get(key, labelled)
    modifiers = sum(bits for bits, is_held in zip(_MODIFIERS, held, strict=True) if is_held)
    return Event(kind, key=number, scancode=_SCANCODES.get(code, 0), mod=modifiers)


def _axis_event(axis: int, travel: float) -> Event:
    return Event(codes.CONTROLLERAXISMOTION, axis=axis, value=round(travel * _FULL_TRAVEL))

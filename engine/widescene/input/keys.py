"""The names of keys and gamepad buttons, as the settings store them and as players read them."""

from ..media import Event, codes
from ..model.strings import UiString

MODIFIERS = {
    "ctrl": codes.KMOD_CTRL | codes.KMOD_META,
    "alt": codes.KMOD_ALT,
    "shift": codes.KMOD_SHIFT,
}

_FIRST_NON_CHARACTER = 1 << 30  # SDL's key codes for arrows, function keys and the like
_KEYPAD = ("/", "*", "-", "+", "enter", *"1234567890.")
_KEY_NAMES = {
    **{codes.K_LEFT: "left", codes.K_RIGHT: "right", codes.K_UP: "up", codes.K_DOWN: "down"},
    **{codes.K_RETURN: "enter", codes.K_SPACE: "space", codes.K_TAB: "tab"},
    **{codes.K_BACKSPACE: "backspace", codes.K_DELETE: "delete", codes.K_INSERT: "insert"},
    **{codes.K_HOME: "home", codes.K_END: "end", codes.K_ESCAPE: "esc"},
    **{codes.K_PAGEUP: "page up", codes.K_PAGEDOWN: "page down"},
    **{codes.K_LSHIFT: "shift", codes.K_RSHIFT: "shift"},
    **{codes.K_F1 + n: f"f{n + 1}" for n in range(12)},
    **{codes.K_KP_DIVIDE + n: f"num {name}" for n, name in enumerate(_KEYPAD)},
}
BUTTON_NAMES = {
    codes.CONTROLLER_BUTTON_A: "a",
    codes.CONTROLLER_BUTTON_B: "b",
    codes.CONTROLLER_BUTTON_X: "x",
    codes.CONTROLLER_BUTTON_Y: "y",
    codes.CONTROLLER_BUTTON_BACK: "back",
    codes.CONTROLLER_BUTTON_START: "start",
    codes.CONTROLLER_BUTTON_LEFTSTICK: "ls",
    codes.CONTROLLER_BUTTON_RIGHTSTICK: "rs",
    codes.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    codes.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    codes.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    codes.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    codes.CONTROLLER_BUTTON_DPAD_UP: "up",
    codes.CONTROLLER_BUTTON_DPAD_DOWN: "down",
}
TRIGGER_NAMES = {codes.CONTROLLER_AXIS_TRIGGERLEFT: "lt", codes.CONTROLLER_AXIS_TRIGGERRIGHT: "rt"}

_TRANSLATED = {
    **{"left": UiString.LEFT, "right": UiString.RIGHT, "up": UiString.UP, "down": UiString.DOWN},
    **{"enter": UiString.ENTER_KEY, "space": UiString.SPACE},
}
_INITIALS = ("ls", "rs", "lb", "rb", "lt", "rt")


def key_name(key: int) -> str:
    """Empty for a key that cannot be bound, such as Ctrl or a media key."""
    return _KEY_NAMES.get(key) or (chr(key) if codes.K_SPACE < key < 128 else "")


def chord_name(event: Event) -> str:
    """That of a key with the modifier that is held, if any, such as "ctrl+z"."""
    name = key_name(latin_key(event))
    held = next((each for each, bits in MODIFIERS.items() if event.mod & bits), None)
    return f"{held}+{name}" if held and name not in ("", held) else name


def is_bindable(name: str, *, on_gamepad: bool) -> bool:
    if on_gamepad:
        return name in (*BUTTON_NAMES.values(), *TRIGGER_NAMES.values())
    modifier, _, rest = name.partition("+")
    key = rest if modifier in MODIFIERS and rest else name
    is_character = len(key) == 1 and key == key_name(ord(key)) == key.lower()
    return key != "esc" and (is_character or key in _KEY_NAMES.values())


def shown_name(name: str) -> str:
    """What a key or a button is called on screen, before translation."""
    return _TRANSLATED.get(name) or (name.upper() if name in _INITIALS else name.title())


def key_by_position(event: Event) -> int:
    """The key that a US keyboard has where the pressed one is."""
    key: int = codes.US_KEY_BY_SCANCODE.get(getattr(event, "scancode", 0), event.key)
    return key


def latin_key(event: Event) -> int:
    """The key by its label, or by its position if the label is not ASCII, as in Russian."""
    is_ascii_or_named = 0 < event.key < 128 or event.key >= _FIRST_NON_CHARACTER
    return int(event.key) if is_ascii_or_named else key_by_position(event)

"""Key and gamepad bindings, which work in any keyboard layout."""

from enum import Enum
from string import ascii_lowercase

from ..media import Event, codes
from ..space import Size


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
}
MODIFIED_KEY_BINDINGS = {
    codes.K_TAB: (codes.KMOD_SHIFT, InputAction.PREVIOUS),
    codes.K_RETURN: (codes.KMOD_ALT, InputAction.FULLSCREEN),
    codes.K_z: (codes.KMOD_CTRL | codes.KMOD_META, InputAction.UNDO),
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
}
TRIGGER_BINDINGS = {
    codes.CONTROLLER_AXIS_TRIGGERRIGHT: InputAction.NEXT_VERB,
    codes.CONTROLLER_AXIS_TRIGGERLEFT: InputAction.PREVIOUS_VERB,
}

RUN_KEYS = (codes.K_LSHIFT, codes.K_RSHIFT)
RUN_BUTTON = codes.CONTROLLER_BUTTON_LEFTSTICK

_ACTION_BY_KEY = {key: action for action, keys in KEY_BINDINGS.items() for key in keys}
_FIRST_NON_CHARACTER = 1 << 30  # SDL's key codes for arrows, function keys and the like


def free_letters() -> list[str]:
    """Those that no `InputAction` has."""
    return [each for each in ascii_lowercase if ord(each) not in _ACTION_BY_KEY]


def action_for_key(event: Event) -> InputAction | None:
    """WASD go by position. Other letters go by label, or by position if the label is unbound."""
    keys = event.key, key_by_position(event)
    for key in keys:
        modifier, action = MODIFIED_KEY_BINDINGS.get(key, (0, None))
        if event.mod & modifier:
            return action
    by_label, by_position = (_ACTION_BY_KEY.get(key) for key in keys)
    return by_position if by_position and by_position.direction else by_label or by_position


def key_by_position(event: Event) -> int:
    """The key that a US keyboard has where the pressed one is."""
    key: int = codes.US_KEY_BY_SCANCODE.get(getattr(event, "scancode", 0), event.key)
    return key


def latin_key(event: Event) -> int:
    """The key by its label, or by its position if the label is not ASCII, as in Russian."""
    is_ascii_or_named = 0 < event.key < 128 or event.key >= _FIRST_NON_CHARACTER
    return int(event.key) if is_ascii_or_named else key_by_position(event)

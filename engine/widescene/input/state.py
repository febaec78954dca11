"""`InputState`: what the player is holding and pointing at, on mouse, keyboard or gamepad."""

from dataclasses import dataclass
from enum import Enum
from math import dist

import pygame
from pygame.event import Event

from ..model.loaded import LoadedProp
from ..space import Point, Size
from ..ui.frame import Frame
from .bindings import key_by_position


class InputAction(Enum):
    """What a key or a gamepad's button means."""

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
    REVEAL = "reveal"
    UNDO = "undo"
    FULLSCREEN = "fullscreen"

    @property
    def way(self) -> Size | None:
        return self.value if isinstance(self.value, tuple) else None


_KEYS = {
    InputAction.LEFT: (pygame.K_LEFT, pygame.K_a),
    InputAction.RIGHT: (pygame.K_RIGHT, pygame.K_d),
    InputAction.UP: (pygame.K_UP, pygame.K_w),
    InputAction.DOWN: (pygame.K_DOWN, pygame.K_s),
    InputAction.ACT: (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE),
    InputAction.LOOK: (pygame.K_l,),
    InputAction.BACK: (pygame.K_BACKSPACE,),
    InputAction.ESCAPE: (pygame.K_ESCAPE,),
    InputAction.MENU: (pygame.K_m,),
    InputAction.NEXT: (pygame.K_TAB,),
    InputAction.REVEAL: (pygame.K_h,),
    InputAction.FULLSCREEN: (pygame.K_F11,),
}
_BUTTONS = {key: button for button, keys in _KEYS.items() for key in keys}
_CHORDS = {
    pygame.K_TAB: (pygame.KMOD_SHIFT, InputAction.PREVIOUS),
    pygame.K_RETURN: (pygame.KMOD_ALT, InputAction.FULLSCREEN),
    pygame.K_z: (pygame.KMOD_CTRL | pygame.KMOD_META, InputAction.UNDO),
}
_PAD = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: InputAction.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: InputAction.RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: InputAction.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: InputAction.DOWN,
    pygame.CONTROLLER_BUTTON_A: InputAction.ACT,
    pygame.CONTROLLER_BUTTON_B: InputAction.BACK,
    pygame.CONTROLLER_BUTTON_X: InputAction.LOOK,
    pygame.CONTROLLER_BUTTON_Y: InputAction.REVEAL,
    pygame.CONTROLLER_BUTTON_START: InputAction.MENU,
    pygame.CONTROLLER_BUTTON_BACK: InputAction.UNDO,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: InputAction.NEXT,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: InputAction.PREVIOUS,
}
_STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
_AT_REST, _FLICKED = 0.3, 0.6  # of the stick's travel
_SLIP = 6  # units of the interface that the pointer may move in a click


@dataclass
class Drag:
    """A press that is a drag if it moves, and else a click on the frame in which it began."""

    frame: Frame
    start: Size
    last: Size
    prop: LoadedProp | None = None  # None for the scene itself
    dragging: bool = False

    def move_to(self, point: Size) -> Point:
        """How far this drags, in window pixels."""
        self.dragging |= dist(point, self.start) > _SLIP * self.frame.ui.unit
        if not self.dragging:
            return 0, 0
        was, self.last = self.last, point
        return point[0] - was[0], point[1] - was[1]


class InputState:
    def __init__(self) -> None:
        self.pointer: Size | None = None  # window pixels
        self.grip: Drag | None = None
        self._held: dict[tuple[str, int], InputAction] = {}
        self._stick = [0.0, 0.0]

    @property
    def arrows(self) -> Point:
        if dist(self._stick, (0, 0)) > _AT_REST:
            return round(self._stick[0], 1), round(self._stick[1], 1)
        ways = {each.way for each in self._held.values() if each.way}
        return sum(x for x, _ in ways), sum(y for _, y in ways)

    @property
    def revealing(self) -> bool:
        return InputAction.REVEAL in self._held.values()

    def pressed(self, event: Event) -> InputAction | None:
        """Keep track of an event. Returns the button that it presses, if any."""
        button = None
        match event.type:
            case pygame.KEYDOWN:
                if button := _button_for(event):
                    self._held["key", key_by_position(event)] = button
            case pygame.CONTROLLERBUTTONDOWN:
                if button := _PAD.get(event.button):
                    self._held["pad", event.button] = button
            case pygame.KEYUP:
                self._held.pop(("key", key_by_position(event)), None)
            case pygame.CONTROLLERBUTTONUP:
                self._held.pop(("pad", event.button), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in _STICK:
                axis, tilt = _STICK.index(event.axis), event.value / 32768
                was, self._stick[axis] = self._stick[axis], tilt
                if abs(was) < _FLICKED <= abs(tilt):
                    way = 1 if tilt > 0 else -1
                    button = InputAction((way, 0) if axis == 0 else (0, way))
            case pygame.WINDOWFOCUSLOST | pygame.CONTROLLERDEVICEREMOVED:  # no release will come
                self.grip, self._held, self._stick = None, {}, [0, 0]
        return button


def _button_for(event: Event) -> InputAction | None:
    """WASD go by position. Other letters go by label, or by position if the label means nothing."""
    keys = event.key, key_by_position(event)
    for modifier, chord in (_CHORDS[key] for key in keys if key in _CHORDS):
        if event.mod & modifier:
            return chord
    by_label, by_position = (_BUTTONS.get(key) for key in keys)
    return by_position if by_position and by_position.way else by_label or by_position

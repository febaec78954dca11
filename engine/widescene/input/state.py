"""`InputState`: where the pointer is, and which keys and buttons are down."""

import sys
from math import dist
from typing import Literal

from ..media import Event, codes
from ..space import Point, Size
from .bindings import Bindings, InputAction, InputDevice
from .gestures import (
    ButtonPress,
    Captured,
    Gesture,
    LetterKey,
    NumberKey,
    PointerCancel,
    PointerDown,
    PointerMove,
    PointerUp,
    Scroll,
    TextTyped,
)
from .keys import BUTTON_NAMES, TRIGGER_NAMES, chord_name, key_by_position, latin_key
from .touch import TouchState

Device = Literal["mouse", "keyboard", "gamepad", "touch"]

_DEVICES: dict[int, Device] = {
    codes.MOUSEBUTTONDOWN: "mouse",
    codes.KEYDOWN: "keyboard",
    codes.CONTROLLERBUTTONDOWN: "gamepad",
}
_STICK_AXES = (codes.CONTROLLER_AXIS_LEFTX, codes.CONTROLLER_AXIS_LEFTY)
_DEAD_ZONE = 0.3  # of the stick's travel
_PRESS_AT = 0.6  # of its travel; passing this counts as a press of the d-pad


class InputState:
    """The positions in the events that it is given must already be in window pixels."""

    def __init__(self, bindings: Bindings | None = None) -> None:
        self.bindings = bindings or Bindings()
        self.captures: InputDevice | None = None  # the device whose next press is to be bound
        self.pointer: Size | None = None  # None while it is outside the window
        self.press_start: Size | None = None  # where the primary button went down, until it is up
        self.takes_text = False  # whether keys type, in place of what they are bound to
        self.device: Device = "mouse"  # the one that was last pressed
        self.touch = TouchState()
        self._down: dict[tuple[str, int], InputAction] = {}  # by device and key or button
        self._stick = [0.0, 0.0]
        self._pulled: set[int] = set()  # the triggers that are down
        self._has_pressed_stick = False  # since it was last let go

    @property
    def direction(self) -> Point:
        """Of the stick, or else of the arrows that are down: from -1 to 1 on each axis."""
        if dist(self._stick, (0, 0)) > _DEAD_ZONE:
            return round(self._stick[0], 1), round(self._stick[1], 1)
        directions = {each.direction for each in self._down.values() if each.direction}
        return sum(x for x, _ in directions), sum(y for _, y in directions)

    @property
    def runs(self) -> bool:
        """While its key is down, or from a press of its button until the stick is let go."""
        return self.is_down(InputAction.RUN) or self._has_pressed_stick

    @property
    def binding_device(self) -> InputDevice:
        """The device whose bindings to show: the gamepad while it is in use."""
        return "gamepad" if self.device == "gamepad" else "keyboard"

    @property
    def hover(self) -> Size | None:
        """The pointer, unless it is only where a finger was some time ago."""
        return None if self.touch.has_left else self.pointer

    def is_down(self, action: InputAction) -> bool:
        return action in self._down.values() or (
            action is InputAction.REVEAL and self.touch.is_revealing
        )

    def track_pointer(self, event: Event) -> None:
        if is_from_finger(event):
            return
        if hasattr(event, "pos"):
            self.pointer, self.touch.is_in_use = event.pos, False
        elif event.type == codes.WINDOWLEAVE and not self.touch.is_in_use:
            self.pointer = None

    def read(self, event: Event) -> Gesture | None:
        """Record an event's keys and buttons, and return the gesture that it makes, if any."""
        if is_from_finger(event):
            return None
        self.device = _DEVICES.get(event.type, self.device)
        gesture = self._gesture_of(event)
        self._has_pressed_stick |= self.device == "gamepad" and self.is_down(InputAction.RUN)
        self._has_pressed_stick = self._has_pressed_stick and any(self.direction)
        return gesture

    def _gesture_of(self, event: Event) -> Gesture | None:
        match event.type:
            case codes.MOUSEMOTION:
                return PointerMove(event.pos)
            case codes.MOUSEBUTTONDOWN if event.button in (
                codes.BUTTON_LEFT,
                codes.BUTTON_RIGHT,
            ):
                self.press_start = event.pos if event.button == codes.BUTTON_LEFT else None
                return PointerDown(event.pos, event.button == codes.BUTTON_RIGHT)
            case codes.MOUSEBUTTONUP if event.button == codes.BUTTON_LEFT:
                self.press_start = None
                return PointerUp(event.pos)
            case codes.MOUSEWHEEL if event.y:
                return Scroll(-event.y)
            case codes.TEXTINPUT if self.takes_text:
                return TextTyped(event.text)
            case codes.KEYDOWN:
                return self._key_down(event)
            case codes.KEYUP:
                self._down.pop(("key", key_by_position(event)), None)
            case codes.CONTROLLERBUTTONDOWN if event.button in BUTTON_NAMES:
                return self._button_down(("pad", event.button), BUTTON_NAMES[event.button])
            case codes.CONTROLLERBUTTONUP:
                self._down.pop(("pad", event.button), None)
            case codes.CONTROLLERAXISMOTION if event.axis in _STICK_AXES:
                return self._tilt(_STICK_AXES.index(event.axis), event.value / 32768)
            case codes.CONTROLLERAXISMOTION if event.axis in TRIGGER_NAMES:
                return self._pull(event.axis, event.value / 32768)
            case codes.WINDOWFOCUSLOST | codes.CONTROLLERDEVICEREMOVED:  # no release will come
                self._down, self._stick, self.press_start = {}, [0, 0], None
                self._pulled.clear()
                self.touch.cancel()
                return PointerCancel()
        return None

    def _key_down(self, event: Event) -> Gesture | None:
        if self.captures:
            if event.key == codes.K_ESCAPE or self.captures == "gamepad":
                return Captured(None)
            return Captured(name) if (name := chord_name(event)) else None
        if self.takes_text and _is_character(event.key):
            return None
        # While the player types, Enter, Backspace and the rest are what they are in any program.
        action = (Bindings() if self.takes_text else self.bindings).action_for_key(event)
        if action:
            return self._press(("key", key_by_position(event)), action)
        has_modifier = event.mod & (codes.KMOD_CTRL | codes.KMOD_ALT | codes.KMOD_META)
        if codes.K_a <= (key := latin_key(event)) <= codes.K_z and not has_modifier:
            return LetterKey(chr(key))
        if codes.K_1 <= (key := key_by_position(event)) <= codes.K_9:
            return NumberKey(key - codes.K_0)
        return None

    def _button_down(self, source: tuple[str, int], name: str) -> Gesture | None:
        if self.captures:
            return Captured(name if self.captures == "gamepad" else None)
        return self._press(source, self.bindings.owner(name, "gamepad"))

    def _press(self, source: tuple[str, int], action: InputAction | None) -> ButtonPress | None:
        if action is None:
            return None
        self._down[source] = action
        return None if action is InputAction.RUN else ButtonPress(action)  # RUN is only held

    def _pull(self, trigger: int, travel: float) -> Gesture | None:
        source = "trigger", trigger
        if travel < _DEAD_ZONE:
            self._pulled.discard(trigger)
            self._down.pop(source, None)
        elif travel >= _PRESS_AT and trigger not in self._pulled:
            self._pulled.add(trigger)
            return self._button_down(source, TRIGGER_NAMES[trigger])
        return None

    def _tilt(self, axis: int, tilt: float) -> ButtonPress | None:
        before, self._stick[axis] = self._stick[axis], tilt
        if not abs(before) < _PRESS_AT <= abs(tilt):
            return None
        self.device, sign = "gamepad", 1 if tilt > 0 else -1
        return ButtonPress(InputAction((sign, 0) if axis == 0 else (0, sign)))


def is_from_finger(event: Event) -> bool:
    """Whether it is one of the mouse events that SDL makes up for each touch."""
    return bool(getattr(event, "touch", False))


def _is_character(key: int) -> bool:
    return key == codes.K_UNKNOWN or (
        codes.K_SPACE <= key <= sys.maxunicode and key != codes.K_DELETE
    )

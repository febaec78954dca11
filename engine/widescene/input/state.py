"""`InputState`: where the pointer is, and which keys and buttons are down."""

from math import dist

import pygame
from pygame.event import Event

from ..space import Point, Size
from .bindings import GAMEPAD_BINDINGS, InputAction, action_for_key, key_by_position
from .gestures import (
    ButtonPress,
    Gesture,
    NumberKey,
    PointerCancel,
    PointerDown,
    PointerMove,
    PointerUp,
    Scroll,
)

_STICK_AXES = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
_DEAD_ZONE = 0.3  # of the stick's travel
_PRESS_AT = 0.6  # of its travel; passing this counts as a press of the d-pad


class InputState:
    """The positions in the events that it is given must already be in window pixels."""

    def __init__(self) -> None:
        self.pointer: Size | None = None  # None while it is outside the window
        self._down: dict[tuple[str, int], InputAction] = {}  # by device and key or button
        self._stick = [0.0, 0.0]

    @property
    def direction(self) -> Point:
        """Of the stick, or else of the arrows that are down: from -1 to 1 on each axis."""
        if dist(self._stick, (0, 0)) > _DEAD_ZONE:
            return round(self._stick[0], 1), round(self._stick[1], 1)
        directions = {each.direction for each in self._down.values() if each.direction}
        return sum(x for x, _ in directions), sum(y for _, y in directions)

    def is_down(self, action: InputAction) -> bool:
        return action in self._down.values()

    def track_pointer(self, event: Event) -> None:
        if hasattr(event, "pos"):
            self.pointer = event.pos
        elif event.type == pygame.WINDOWLEAVE:
            self.pointer = None

    def read(self, event: Event) -> Gesture | None:
        """Record an event's keys and buttons, and return the gesture that it makes, if any."""
        match event.type:
            case pygame.MOUSEMOTION:
                return PointerMove(event.pos)
            case pygame.MOUSEBUTTONDOWN if event.button in (
                pygame.BUTTON_LEFT,
                pygame.BUTTON_RIGHT,
            ):
                return PointerDown(event.pos, event.button == pygame.BUTTON_RIGHT)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return PointerUp(event.pos)
            case pygame.MOUSEWHEEL if event.y:
                return Scroll(-event.y)
            case pygame.KEYDOWN if pygame.K_1 <= (key := key_by_position(event)) <= pygame.K_9:
                return NumberKey(key - pygame.K_0)
            case pygame.KEYDOWN:
                return self._press(("key", key_by_position(event)), action_for_key(event))
            case pygame.KEYUP:
                self._down.pop(("key", key_by_position(event)), None)
            case pygame.CONTROLLERBUTTONDOWN:
                return self._press(("pad", event.button), GAMEPAD_BINDINGS.get(event.button))
            case pygame.CONTROLLERBUTTONUP:
                self._down.pop(("pad", event.button), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in _STICK_AXES:
                return self._tilt(_STICK_AXES.index(event.axis), event.value / 32768)
            case pygame.WINDOWFOCUSLOST | pygame.CONTROLLERDEVICEREMOVED:  # no release will come
                self._down, self._stick = {}, [0, 0]
                return PointerCancel()
        return None

    def _press(self, source: tuple[str, int], action: InputAction | None) -> ButtonPress | None:
        if action is None:
            return None
        self._down[source] = action
        return ButtonPress(action)

    def _tilt(self, axis: int, tilt: float) -> ButtonPress | None:
        before, self._stick[axis] = self._stick[axis], tilt
        if not abs(before) < _PRESS_AT <= abs(tilt):
            return None
        sign = 1 if tilt > 0 else -1
        return ButtonPress(InputAction((sign, 0) if axis == 0 else (0, sign)))

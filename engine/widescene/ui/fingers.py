"""`FingerInput`: turns a finger's taps, long presses and slides into the pointer's gestures.

A mouse acts as its button goes down. A finger cannot, since it may yet slide or stay.
"""

from collections.abc import Callable
from dataclasses import replace
from math import dist

from ..input.bindings import InputAction
from ..input.gestures import ButtonPress, Gesture, PointerDown, PointerMove, PointerUp, Scroll
from ..input.state import InputState
from ..input.touch import LONG_PRESS_SECONDS, Finger
from ..media import Event, codes
from ..space import Size
from .actions import BlockClicks, PickItem
from .frame import Frame
from .widgets import PlacedWidget, Ui

_SLOP = 12  # units that a finger may wander, and still tap
_ROW = 40  # units of sliding that scroll by a row


class FingerInput:
    def __init__(
        self,
        state: InputState,
        send: Callable[[Gesture, Frame], None],
        can_skip: Callable[[], bool],
    ) -> None:
        self._state, self._send, self._can_skip = state, send, can_skip
        self._began_in_script = False  # so that a finger that was already down skips nothing
        self._touched: Frame | None = None  # the one on which the finger came down

    def handle(self, event: Event, window: Size, frame: Frame) -> None:
        state = self._state
        if not (found := state.touch.read(event, window)):
            return
        (finger, point), state.device = found, "touch"
        if event.type != codes.FINGERMOTION:
            self._touched = frame if event.type == codes.FINGERDOWN else None
            self._began_in_script = self._can_skip()
        if finger.phase == "undecided" and dist(point, finger.start) > _SLOP * frame.ui.unit:
            self._start_sliding(finger, frame)
        state.pointer = finger.start if finger.phase == "undecided" else point
        if finger.phase == "scrolling":
            rows = int((finger.start[1] - point[1]) / (_ROW * frame.ui.unit))
            if rows != finger.rows:
                self._send(Scroll(rows - finger.rows), frame)
            finger.rows = rows
        else:
            self._send(PointerMove(state.pointer), frame)
        if event.type == codes.FINGERUP:
            if finger.phase == "undecided":
                state.press_start = finger.start
                self._send(PointerDown(finger.start, secondary=False), frame)
            state.press_start = None
            self._send(PointerUp(state.pointer), frame)

    def update(self, seconds: float, frame: Frame) -> None:
        """A long press on the scene or an item is the secondary button, or skips a script."""
        self._state.touch.update(seconds)
        finger = self._state.touch.finger
        if finger and finger.phase == "undecided" and finger.seconds >= LONG_PRESS_SECONDS:
            # What was touched may have moved since, so the press is read through the older frame.
            touched, widget = self._touched or frame, frame.ui.widget_at(finger.start)
            action = widget.action if widget else None
            if self._began_in_script and self._can_skip():
                if isinstance(action, PickItem | BlockClicks | None):
                    finger.phase, self._touched = "spent", None
                    self._send(ButtonPress(InputAction.ESCAPE), frame)
            elif frame.interactive and isinstance(action, PickItem | None):
                finger.phase, self._touched = "held", None
                press = PointerDown(finger.start, secondary=True)
                self._send(press, replace(frame, draw_list=touched.draw_list))

    def _start_sliding(self, finger: Finger, frame: Frame) -> None:
        """It drags a slider, a list or the scene. On any other widget, it is the mouse's wheel."""
        state, start = self._state, finger.start
        if frame.ui.widget_at(start) and not dragged_widget(frame.ui, start):
            finger.phase = "scrolling"
        else:
            finger.phase, state.pointer, state.press_start = "sliding", start, start
            self._send(PointerDown(start, secondary=False, only_drags=True), frame)


def dragged_widget(ui: Ui, point: Size) -> PlacedWidget | None:
    """The slider or list at a point, even if one of the list's buttons lies over it there."""
    at_point = [each for each in ui.widgets if each.action and each.rect.collidepoint(point)]
    for widget in reversed(at_point):
        if widget.drags:
            return widget
        if widget.rect.contains(ui.area):  # a modal screen's backdrop
            break
    return None

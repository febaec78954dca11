"""`ControlsScreen`: where the player binds keys and gamepad buttons."""

from collections.abc import Callable

from ...input.bindings import REBINDABLE, InputAction, InputDevice
from ...input.gestures import Captured, Gesture, PointerDown
from ...input.keys import shown_name
from ...media import Rect
from ...model.strings import UiString
from ...model.widgets import Button, Column, Grid, Row, Text, Widget
from ..actions import CloseScreen, KeepSettings, PickBinding, PickDevice, ResetBindings, UiAction
from ..frame import Frame
from ..layout.leaves import DrawnWidget
from ..widgets import Ui
from .menus import MenuHost, MenuScreen

_WAIT_SECONDS = 8  # for a press; a gamepad has no other way to cancel
_WIDTH, _ROW_HEIGHT = 720, 33  # units
_NAMED: dict[str, UiAction] = {
    "keyboard": PickDevice("keyboard"),
    "gamepad": PickDevice("gamepad"),
    "reset": ResetBindings(),
    "close": CloseScreen(),
}


class ControlsScreen(MenuScreen):
    def __init__(self) -> None:
        super().__init__("controls", self._page, MenuHost(None, named=_NAMED))
        self._device: InputDevice | None = None  # None for the one in use
        self._waiting: InputAction | None = None  # for a press
        self._asked_at = 0.0  # by the stack's clock
        self._message: Callable[[Ui], str] = lambda ui: ""
        self._ui: Ui | None = None

    @property
    def captures(self) -> InputDevice | None:
        return self._device if self._waiting else None

    def lay_out(self, frame: Frame) -> None:
        self._ui = frame.ui
        self._device = self._device or self.stack.input.binding_device
        if self._waiting and self.stack.seconds - self._asked_at > _WAIT_SECONDS:
            self._stop_waiting()
        super().lay_out(frame)
        for tab in [each for each in frame.ui.widgets if each.action == PickDevice(self._device)]:
            frame.ui.read_on(tab.rect, frame.ui.translate(UiString.CHOSEN))

    def on_action(self, action: UiAction, *, secondary: bool) -> bool:
        self._stop_waiting()
        match action:
            case PickDevice(device):
                self._device = device
            case PickBinding(wanted):
                self._waiting, self._asked_at = wanted, self.stack.seconds
                self._message = lambda ui: _about(ui, UiString.PRESS_FOR, wanted)
            case ResetBindings() if self._device:
                self.stack.input.bindings.reset(self._device)
                self.stack.dispatch(KeepSettings())
                self._message = lambda ui: ui.translate(UiString.SAVED)
            case _:
                return super().on_action(action, secondary=secondary)
        return True

    def on_gesture(self, gesture: Gesture, frame: Frame) -> None:
        if not (action := self._waiting):
            super().on_gesture(gesture, frame)
        elif isinstance(gesture, PointerDown | Captured):
            if gesture == Captured("shift") and action is not InputAction.RUN:
                return  # it may be the start of a chord
            self._stop_waiting()
            if isinstance(gesture, Captured) and gesture.name:
                self._bind(action, gesture.name)

    def _bind(self, action: InputAction, name: str) -> None:
        assert self._device
        bindings, device = self.stack.input.bindings, self._device
        other = bindings.owner(name, device)
        if not bindings.bind(action, name, device):
            assert other
            self._message = lambda ui: _about(ui, UiString.NEEDED_FOR, other)
            return
        self.stack.dispatch(KeepSettings())
        if other and other is not action:
            self._message = lambda ui: _about(ui, UiString.MOVED, other, self._names(ui, other))

    def _stop_waiting(self) -> None:
        self._waiting, self._message = None, lambda ui: ""

    def _names(self, ui: Ui, action: InputAction) -> str:
        assert self._device
        names = self.stack.input.bindings.names(action, self._device)
        shown = [ui.translate(shown_name(each)) for each in names if each != "num enter"]
        if ui.is_mirrored:  # or a bracket would be drawn as its opposite
            shown = [f"\u200e{each}\u200e" if len(each) == 1 else each for each in shown]
        most = 1 if ui.grid > 1 else None  # letters on the grid are large
        return ", ".join((shown or names)[:most]) or ui.translate(UiString.UNBOUND)

    def _page(self) -> Widget:
        assert self._ui
        ui, is_pad = self._ui, self._device == "gamepad"
        rows = (_BindingRow(it, self._names(ui, it), it is self._waiting) for it in REBINDABLE)
        heading = Row(
            Text(UiString.BINDINGS, 26),
            Button(UiString.KEYBOARD, "keyboard", main=not is_pad, size=15, width=170),
            Button(UiString.GAMEPAD, "gamepad", main=is_pad, size=15, width=170),
        )
        footer = Row(
            Text("{message}", 15, "accent", message=self._message(ui)),
            Button(UiString.RESET, "reset", size=15, width=150),
            Button(UiString.BACK, "close", size=15, width=130),
            height=46,
        )
        return Column(heading, Grid(*rows, columns=2, gap=4), footer, width=_WIDTH)


class _BindingRow(DrawnWidget):
    def __init__(self, action: InputAction, names: str, is_waiting: bool) -> None:
        super().__init__(height=_ROW_HEIGHT)
        self._action, self._names, self._is_waiting = action, names, is_waiting

    def lay_out(self, ui: Ui, rect: Rect) -> None:
        theme, edge = ui.theme, ui.px(10)
        style = theme.highlight if ui.hovered(rect) else theme.control
        style = theme.selected if self._is_waiting else style
        colour = theme.text_on(style, None if self._is_waiting else theme.accent)
        names = ui.text_within(self._names, 16, colour, (rect.w // 2 - edge, rect.h))
        room = rect.w - names.width - 3 * edge, rect.h
        label = ui.text_within(ui.translate(self._action.label), 16, theme.text_on(style), room)
        ui.panel(rect, style)
        with ui.mirroring(rect), ui.unread():
            ui.put(label, midleft=(rect.x + edge, rect.centery))
            ui.put(names, midright=(rect.right - edge, rect.centery))
        fills = {"action": ui.translate(self._action.label), "keys": self._names}
        ui.read_on(rect, ui.translate(UiString.BOUND_TO, fills))
        ui.clickable(rect, PickBinding(self._action), text=self._action.label)


def _about(ui: Ui, text: UiString, action: InputAction, key: str = "") -> str:
    return ui.translate(text, {"action": ui.translate(action.label), "key": key})

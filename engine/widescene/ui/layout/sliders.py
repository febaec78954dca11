"""Sliders. One is set when it is let go of, so that a drag is one command and one undo."""

from collections.abc import Sequence
from typing import NamedTuple

from ...input.bindings import InputAction
from ...input.gestures import ButtonPress, Gesture, PointerCancel, PointerMove, PointerUp
from ...media import Rect
from ...model.widgets import Slider
from .. import surfaces
from ..actions import PickSlider, UiAction
from ..stack import ScreenStack
from ..widgets import PlacedWidget, Ui

WIDTH, HEIGHT = 460, 40  # units
_TRACK_SHARE = 0.46  # of its width


class _Shown(NamedTuple):
    track: Rect
    values: Sequence[float]
    actions: Sequence[UiAction | None]  # to set each of its values
    current: int  # the index of the value that it has
    needs_confirming: bool  # after arrow keys
    way: int  # 1 if its values rise to the right, and -1 if it is mirrored


class SliderState:
    def __init__(self) -> None:
        self._shown: dict[str, _Shown] = {}  # by field
        self._pending: PickSlider | None = None  # where a knob has been moved to, but not yet set

    def lay_out(
        self,
        ui: Ui,
        slider: Slider,
        rect: Rect,
        value: float,
        actions: Sequence[UiAction | None],
        *,
        needs_confirming: bool,
    ) -> None:
        values, field, way = slider.values, slider.field, -1 if ui.is_mirrored else 1
        index = min(range(len(values)), key=lambda each: abs(values[each] - value))
        track = Rect(0, rect.y, round(rect.w * _TRACK_SHARE), rect.h)
        track.right = rect.right - ui.px(62)
        shown = _Shown(ui.mirrored(track, rect), values, actions, index, needs_confirming, way)
        self._shown[field] = shown
        with ui.mirroring(rect):
            self._draw(ui, slider, rect, track, value)

    def _draw(self, ui: Ui, slider: Slider, rect: Rect, track: Rect, value: float) -> None:
        px, theme, values, field = ui.px, ui.theme, slider.values, slider.field
        index, actions = self._shown[field].current, self._shown[field].actions
        if is_pending := self._pending is not None and self._pending.field == field:
            index = min(self._pending.index or 0, len(values) - 1)

        ui.panel(rect, theme.highlight if ui.hovered(rect) else theme.control)
        room = track.left - rect.x - px(28), rect.h
        label = ui.text_within(ui.translate(slider.text), 18, theme.text, room, False)
        ui.put(label, midleft=(rect.x + px(16), rect.centery))
        number = f"{values[index] if is_pending else value:g}"
        number_room = px(50), rect.h
        words = ui.text_within(number, 18, theme.text if is_pending else theme.accent, number_room)
        ui.put(words, center=(rect.right - px(30), rect.centery))
        edges = [track.x + track.w * n // len(values) for n in range(len(values) + 1)]
        middles = [(edges[n] + edges[n + 1]) // 2 for n in (0, index, len(values) - 1)]
        for end, colour in ((2, (*theme.text_muted[:3], 90)), (1, theme.accent)):
            rail = Rect(middles[0], rect.centery - px(2), middles[end] - middles[0], px(4))
            ui.widgets.append(PlacedWidget(rail, fill=colour))
        knob = ui.icon(surfaces.dot, px(20), theme.text_dark, theme.accent, theme.accent)
        ui.put(knob, center=(middles[1], rect.centery))
        if any(actions):
            ui.clickable(rect, PickSlider(field), text=slider.text)
            for n in range(len(values)):
                cell = Rect(edges[n], rect.y, max(1, edges[n + 1] - edges[n]), rect.h)
                ui.widgets.append(PlacedWidget(cell, action=PickSlider(field, n), drags=True))

    def has(self, field: str) -> bool:
        return field in self._shown

    def index_of(self, field: str, value: object) -> int | None:
        values = self._shown[field].values
        return next((index for index, each in enumerate(values) if each == value), None)

    def steps_to(self, field: str, index: int) -> int:
        """How many presses of the right arrow, or if negative of the left, reach a value."""
        return (index - self._shown[field].current) * self._shown[field].way

    def on_action(self, action: UiAction, stack: ScreenStack) -> bool:
        if not (isinstance(action, PickSlider) and self.has(action.field)):
            return False
        if action.index is not None:
            self._pending = action
        if action.index is None or stack.input.press_start is None:
            self._set(stack)
        return True

    def on_gesture(self, gesture: Gesture, stack: ScreenStack) -> bool:
        pending, on = self._pending, stack.focus.on
        focused = on if isinstance(on, PickSlider) and self.has(on.field) else None
        match gesture:
            case PointerMove((x, _)) if pending and stack.input.press_start:
                shown = self._shown[pending.field]
                along = x - shown.track.x if shown.way > 0 else shown.track.right - 1 - x
                self._move(pending.field, along * len(shown.actions) // shown.track.w)
            case PointerUp() if pending:
                self._set(stack)
            case ButtonPress(key) if focused and (key.direction or (0,))[0]:
                shown = self._shown[focused.field]
                is_moved = pending and pending.field == focused.field
                index = (pending.index or 0) if pending and is_moved else shown.current
                self._move(focused.field, index + (key.direction or (0,))[0] * shown.way)
                if not shown.needs_confirming:
                    self._set(stack)
            case _:
                is_enter = isinstance(gesture, ButtonPress) and gesture.action is InputAction.ACT
                if isinstance(gesture, PointerCancel | PointerMove | ButtonPress) and not is_enter:
                    self._pending = None
                return False
        return True

    def _move(self, field: str, index: int) -> None:
        last = len(self._shown[field].actions) - 1
        self._pending = PickSlider(field, min(max(index, 0), last))

    def _set(self, stack: ScreenStack) -> None:
        pending, self._pending = self._pending, None
        actions = self._shown[pending.field].actions[pending.index :] if pending else ()
        if actions and actions[0]:
            stack.top.on_action(actions[0], secondary=False)

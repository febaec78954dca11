"""`CustomScheme`: runs an author's own `Controls`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ...faults import Fault, script_errors, source_of
from ...input.bindings import InputAction
from ...input.gestures import ButtonPress, Gesture
from ...media import Rect
from ...model import validate
from ...model.controls import Controls, Target, checked_widgets
from ...model.strings import UiString
from ...model.widgets import Button, widgets_in
from ...render.draw_list import DrawList
from ...space import Size
from ..actions import BlockClicks, UiAction
from ..frame import Frame
from ..layout import WidgetHost, lay_out_screen, lay_out_widget
from ..stack import Screen
from ..widgets import Ui
from . import GameSession
from .actions import PressControl
from .bar import lay_out_bar
from .sentences import VerbScheme


class _ControlsHost(WidgetHost):
    def action_of(self, button: Button) -> UiAction | None:
        return PressControl(button.name) if button.name else None


class CustomScheme(VerbScheme):
    def __init__(self, session: GameSession, owner: Screen) -> None:
        super().__init__(session, owner)
        assert isinstance(session.adventure.controls, Controls)
        self.controls, self._host = session.adventure.controls, _ControlsHost(session.adventure)
        self.help_lines = tuple(self.controls.help) or (UiString.VERB_KEYS,)
        self.spoken_help = (*self.controls.help, UiString.VERB_KEYS)

    def on_action(self, action: UiAction, *, secondary: bool) -> bool:
        if not isinstance(action, PressControl):
            return self._host.on_action(action, self._owner.stack, secondary=secondary)
        # A second click within one frame may land on a button that has just gone.
        if self._session.free and not secondary and action in self._buttons():
            with self._calling(self.controls.press):
                self.controls.press(self.sentence, action.name)
            if not self.sentence.target:
                self._return_focus()
        return True

    def on_gesture(self, gesture: Gesture, frame: Frame) -> bool:
        is_key = isinstance(gesture, ButtonPress)
        return not is_key and self._host.on_gesture(gesture, frame, self._owner.stack)

    def on_button(self, button: InputAction, frame: Frame) -> bool:
        if self.is_modal and button.direction:
            self._step_focus(self._buttons(), sum(button.direction))
            return True
        return False

    def on_letter(self, letter: str) -> None:
        """Its verbs have no keys, since only its own methods may choose one."""

    def verb_at(self, under: object) -> str:
        return self.sentence.verb or "walk"

    def _click(self, target: Target, point: Size, *, secondary: bool) -> None:
        before = self.sentence.target
        with self._calling(self.controls.click):
            self.controls.click(self.sentence, target, secondary)
        if self.sentence.target not in (None, before):
            self._open_menu(point, next(iter(self._buttons()), None))

    def _click_ground(self, shown: DrawList, point: Size, *, secondary: bool) -> None:
        if self.sentence.target:
            self.put_away()
        else:
            super()._click_ground(shown, point, secondary=secondary)

    @contextmanager
    def _calling(self, method: Callable[..., object]) -> Iterator[None]:
        """Round a call that may change the sentence."""
        sentence = self._sentence
        with script_errors(source_of(method)):
            try:
                yield
                if sentence.verb is not None:
                    validate.one_of(sentence.verb, "verb of these controls", sentence.labels)
                for each in (sentence.target, sentence.item):
                    if not isinstance(each, Target | None):
                        raise Fault(f"a sentence holds a Target, not {each!r}")
            except Exception:
                sentence.clear()
                sentence.finished = None
                raise
        self._submit_finished()

    def _buttons(self) -> list[UiAction]:
        root = checked_widgets(self.controls, self.sentence)
        buttons = (each for each in widgets_in(root) if isinstance(each, Button))
        return [PressControl(each.name) for each in buttons if each.name and each.enabled]

    # Drawing

    def lay_out(self, frame: Frame) -> None:
        ui = frame.ui
        if self._queries.scene.bar:
            bar = lay_out_bar(ui)
            if self._session.free:
                ui.clickable(bar, BlockClicks())
                self._lay_out_widgets(ui, bar.inflate(-ui.px(16), -ui.px(16)))
        # Like the adventure's screens, they step aside while hotspots are shown.
        elif not (self.sentence.target or self._owner.stack.input.is_down(InputAction.REVEAL)):
            self._lay_out_widgets(ui, None)

    def lay_out_menu(self, frame: Frame) -> None:
        if self.sentence.target and not self._queries.scene.bar:
            self._lay_out_widgets(frame.ui, None)

    def _lay_out_widgets(self, ui: Ui, bar: Rect | None) -> None:
        root = checked_widgets(self.controls, self.sentence) if self._session.free else None
        if root is None:
            return
        with script_errors(source_of(self.controls.widgets)):
            if bar:
                lay_out_widget(ui, root, bar, self._host)
                return
            first = len(ui.widgets)
            box = lay_out_screen(ui, root, self._host, self.controls.anchor)
            if self.sentence.target:  # now that its size is known, put it by the pointer
                del ui.widgets[first:]
                x, y = self._opened_at
                beside = Rect((x + ui.px(8), y + ui.px(8)), box.size).clamp(ui.area)
                room = ui.area.move_to(center=beside.center)
                box = lay_out_screen(ui, root, self._host, area=room)
            ui.taken.append(box)

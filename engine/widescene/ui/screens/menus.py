"""The pause menu, the settings and the ending."""

from pygame import Rect, Surface

from ...input.gestures import ButtonPress, Gesture
from ...loaders.translations import language_name
from ...model.strings import UiString
from ...settings import setting_labels
from ..actions import (
    ChangeSetting,
    CloseScreen,
    GoToLauncher,
    OpenScreen,
    PickSetting,
    PlayAgain,
    Quit,
    UiAction,
    Undo,
)
from ..context import Ui
from ..frame import Frame
from ..schemes import GameSession
from ..stack import Screen


class PauseScreen(Screen):
    def __init__(self, session: GameSession) -> None:
        self._session = session

    def lay_out(self, frame: Frame) -> None:
        ui = frame.ui
        buttons = [
            (UiString.RESUME, CloseScreen()),
            *([(UiString.UNDO, Undo())] if self._session.can_undo else []),
            (UiString.SAVE, OpenScreen("save")),
            (UiString.LOAD, OpenScreen("load")),
            (UiString.SETTINGS, OpenScreen("settings")),
            (ui.home, GoToLauncher()),
            (UiString.QUIT, Quit()),
        ]
        ui.card(340, [_title(ui, self._session, 26, 340)], buttons)
        for row, help_text in enumerate((UiString.KEYS, UiString.CONTROLS)):
            words = ui.text_within(help_text, 14, ui.theme.text, (ui.px(760), ui.px(22)))
            ui.put(words, midbottom=(ui.area.centerx, ui.area.bottom - ui.px(10 + 21 * row)))


class SettingsScreen(Screen):
    """It has a row for each labelled field of `Settings`."""

    def __init__(self, session: GameSession) -> None:
        self._session = session

    def lay_out(self, frame: Frame) -> None:
        ui, px, theme, labels = frame.ui, frame.ui.px, frame.ui.theme, setting_labels()
        if len(self._session.languages) == 1:
            del labels["language"]
        body = ui.page(UiString.SETTINGS, 520, 46 * len(labels))
        for index, (name, label) in enumerate(labels.items()):
            row = Rect(body.x, body.y + index * px(46), body.w, px(40))
            ui.panel(row, theme.highlight if ui.hovered(row) else theme.slot)
            ui.clickable(row, PickSetting(name))
            left = ui.text_within(ui.translate(label), 18, theme.text, (px(230), row.h))
            right = ui.text_within(self._value(name), 18, theme.accent, (px(130), row.h))
            ui.put(left, midleft=(row.x + px(16), row.centery))
            ui.put(right, center=(row.right - px(108), row.centery))
            for glyph, by, inset in (("left", -1, 212), ("right", 1, 44)):
                button = Rect(row.right - px(inset), row.y, row.h, row.h)
                ui.icon_button(button, glyph, ChangeSetting(name, by), takes_focus=False)
        ui.back_button(body)

    def on_action(self, action: UiAction, *, secondary: bool) -> bool:
        """A click on a row changes anything but a number, which could go either way."""
        if isinstance(action, PickSetting) and not secondary:
            value = getattr(self._session.settings, action.name)
            if type(value) not in (int, float):
                self.stack.dispatch(ChangeSetting(action.name, 1))
        return isinstance(action, PickSetting)

    def on_gesture(self, gesture: Gesture, frame: Frame) -> None:
        """Left and right change the row that has the focus."""
        focus = self.stack.focus
        direction = gesture.action.direction if isinstance(gesture, ButtonPress) else None
        if direction and direction[0] and isinstance(focus.on, PickSetting) and focus.pixel(frame):
            self.stack.dispatch(ChangeSetting(focus.on.name, direction[0]))
        else:
            super().on_gesture(gesture, frame)

    def _value(self, name: str) -> str:
        if name == "language":
            return language_name(self._session.language)
        value = getattr(self._session.settings, name)
        if isinstance(value, bool):
            return UiString.ON if value else UiString.OFF
        return f"{value:.0%}"


class EndingScreen(Screen):
    pauses = closes = False  # the last scene goes on behind it

    def __init__(self, session: GameSession) -> None:
        self._session = session

    def lay_out(self, frame: Frame) -> None:
        ui = frame.ui
        texts = [_title(ui, self._session, 18, 380), ui.text(UiString.THE_END, 52, ui.theme.accent)]
        ui.card(380, texts, [(UiString.PLAY_AGAIN, PlayAgain()), (ui.home, GoToLauncher())])


def _title(ui: Ui, session: GameSession, size: float, card_width: float) -> Surface:
    room = ui.px(card_width - 56), ui.px(76)
    return ui.text_within(ui.translate(session.adventure.title), size, ui.theme.text, room)

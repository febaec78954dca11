"""The small screens: pause, settings, an ending, a loss, a fault, a failed save. Also notices."""

import os
from pathlib import Path

from pygame import Rect, Surface

from ...faults import Fault
from ...input.bindings import InputAction
from ...input.gestures import ButtonPress, Gesture
from ...loaders.translations import language_name
from ...model.strings import UiString
from ...saves.format import SaveFailed
from ...settings import setting_labels
from ...world.actions import Say
from ..actions import (
    ChangeSetting,
    CloseScreen,
    GoToLauncher,
    OpenScreen,
    PickSetting,
    PlayAgain,
    Quit,
    TryAgain,
    UiAction,
    Undo,
    WithoutSaving,
)
from ..frame import Frame
from ..schemes import GameSession
from ..stack import Screen
from ..widgets import Ui, UiStyle

_SHORT_LOSS = 120  # characters that are set large and centred; more are set as a paragraph
_LONGEST_LOSS = 4000  # characters; no more fit at the smallest size


class PauseScreen(Screen):
    name = "pause"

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

    name = "settings"

    def __init__(self, session: GameSession) -> None:
        self._session = session

    def lay_out(self, frame: Frame) -> None:
        ui, px, theme, labels = frame.ui, frame.ui.px, frame.ui.theme, setting_labels()
        if len(self._session.languages) == 1:
            del labels["language"]
        body = ui.page(UiString.SETTINGS, 520, 46 * len(labels))
        for index, (name, label) in enumerate(labels.items()):
            row = Rect(body.x, body.y + index * px(46), body.w, px(40))
            ui.panel(row, theme.highlight if ui.hovered(row) else theme.control)
            ui.clickable(row, PickSetting(name), text=label)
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
    name = "ending"
    pauses = closes_on_escape = False  # the last scene goes on behind it

    def __init__(self, session: GameSession) -> None:
        self._session = session

    def lay_out(self, frame: Frame) -> None:
        ui = frame.ui
        texts = [_title(ui, self._session, 18, 380), ui.text(UiString.THE_END, 52, ui.theme.accent)]
        ui.card(380, texts, [(UiString.PLAY_AGAIN, PlayAgain()), (ui.home, GoToLauncher())])


class LossScreen(Screen):
    """What `game.lose` said, and the ways to go on."""

    name = "lost"
    pauses = closes_on_escape = False  # the last scene goes on behind it

    def __init__(self, session: GameSession) -> None:
        self._session = session

    def lay_out(self, frame: Frame) -> None:
        ui, loss = frame.ui, self._session.stage.queries.state.lost
        text = Say(None, loss.text, loss.fills).display_text(ui.translate) if loss else ""
        is_short = len(text) <= _SHORT_LOSS
        width, size = (420, 26) if is_short else (560, 20)
        room = ui.px(width - 64), ui.px(330)
        words = ui.text_within(
            text[:_LONGEST_LOSS], size * ui.text_size, ui.theme.text, room, is_short
        )
        buttons = [
            (UiString.TRY_AGAIN, TryAgain()),
            (UiString.LOAD, OpenScreen("load")),
            (ui.home, GoToLauncher()),
        ]
        ui.card(width, [words] if text.strip() else [], buttons)

    def on_gesture(self, gesture: Gesture, frame: Frame) -> None:
        is_undo = isinstance(gesture, ButtonPress) and gesture.action is InputAction.UNDO
        if is_undo and self._session.can_undo:
            self.stack.dispatch(Undo())
        else:
            super().on_gesture(gesture, frame)


def _title(ui: Ui, session: GameSession, size: float, card_width: float) -> Surface:
    room = ui.px(card_width - 56), ui.px(76)
    return ui.text_within(ui.translate(session.adventure.title), size, ui.theme.text, room)


class FaultScreen(Screen):
    """A mistake in the adventure. It has the engine's style, since the font may be the mistake."""

    name = "fault"
    redraws_scene = False  # drawing it may be what failed

    def __init__(self, fault: Fault, project: Path, style: UiStyle, *, in_game: bool) -> None:
        self.fault, self.style, self._in_game = fault, style, in_game
        self._where = str(fault.where or "").removeprefix(f"{project}{os.sep}")

    def lay_out(self, frame: Frame) -> None:
        ui, theme, width = frame.ui, frame.ui.theme, frame.ui.px(560)
        texts = [
            ui.text("This adventure has a fault", 24, theme.accent),
            ui.text_within(self._where, 15, theme.text_muted, (width, ui.px(64))),
            ui.text_within(self.fault.cause[:2000], 18, theme.text, (width, ui.px(240))),
        ]
        carry_on = [("Carry on", CloseScreen())] if self._in_game else []
        ui.card(620, texts, [*carry_on, (ui.home, GoToLauncher())])


class SaveFailedScreen(Screen):
    """Holds back an `action` that would end a game, because that game could not be saved."""

    name = "save_failed"
    redraws_scene = False  # there may be a fault's screen below it

    def __init__(self, failure: SaveFailed, action: UiAction, style: UiStyle | None) -> None:
        self.failure, self.action, self.style = failure, action, style

    def on_action(self, action: UiAction, *, secondary: bool) -> bool:
        if action in (self.action, WithoutSaving(self.action)) and not secondary:
            self.stack.pop()
        return False

    def lay_out(self, frame: Frame) -> None:
        ui, width, where = frame.ui, frame.ui.px(440), self.failure.where
        cause = self.failure.cause.removeprefix("cannot save: ")
        cause += f"\n{Path(where.file).parent}" if where else ""
        texts = [
            ui.text_within(UiString.NOT_SAVED, 24, ui.theme.accent, (width, ui.px(70))),
            ui.text_within(cause[:500], 16, ui.theme.text_muted, (width, ui.px(110))),
        ]
        unsaved = UiString.QUIT_UNSAVED if self.action == Quit() else UiString.GO_ON_UNSAVED
        buttons = [
            (UiString.KEEP_PLAYING, CloseScreen()),
            (UiString.TRY_AGAIN, self.action),
            (unsaved, WithoutSaving(self.action)),
        ]
        ui.card(500, texts, buttons)


class Notice:
    """A short message that shows over any screen for a few seconds, and stops nothing."""

    def __init__(self) -> None:
        self.text = ""  # the last one, even after it has gone
        self._seconds_left = 0.0

    def show(self, text: str | None) -> None:
        if text:
            self.text, self._seconds_left = text, 1.5 + len(text) / 20

    def lay_out(self, ui: Ui, seconds: float) -> None:
        """`seconds` is the time since the last frame."""
        self._seconds_left -= seconds
        if self._seconds_left > 0:
            px = ui.px
            words = ui.text_within(self.text, 16, ui.theme.text_dark, (px(560), px(120)))
            rect = words.get_rect().inflate(px(32), px(16))
            rect.midbottom = ui.area.centerx, ui.area.bottom - px(44)
            ui.put_on(ui.free_place(rect, ui.area) or rect, ui.theme.selected, words)

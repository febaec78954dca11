"""Messages from the engine: a fault, a failed save, and notices."""

import os
from pathlib import Path

from ...faults import Fault
from ...model.strings import UiString
from ...saves.format import SaveFailed
from ..actions import CloseScreen, GoToLauncher, Quit, UiAction, WithoutSaving
from ..context import Ui, UiStyle
from ..frame import Frame
from ..stack import Screen


class FaultScreen(Screen):
    """A mistake in the adventure. It has the engine's style, since the font may be the mistake."""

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

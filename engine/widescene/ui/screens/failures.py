"""The screens for a fault and for a failed save. No adventure replaces them."""

import os
from pathlib import Path

from ...assets.fonts import NOT_TEXT
from ...faults import Fault
from ...model.strings import UiString
from ...model.widgets import Button, ScrollList, Text, Widget
from ...saves.format import SaveFailed
from ..actions import CloseScreen, GoToLauncher, Quit, UiAction, WithoutSaving
from ..widgets import UiStyle
from .menus import MenuHost, MenuScreen
from .stock_menus import card


class FaultScreen(MenuScreen):
    """A mistake in the adventure. It has the engine's style, since the font may be the mistake."""

    redraws_scene = False  # drawing it may be what failed

    def __init__(self, fault: Fault, project: Path, style: UiStyle, *, in_game: bool) -> None:
        where = str(fault.where or "").removeprefix(f"{project}{os.sep}")
        texts = [
            Text("This adventure has a fault", 24, "accent", "centre"),
            _verbatim(where, 15, "muted"),
            ScrollList(_verbatim(fault.cause[:2000], 18, "text")),
        ]
        carry_on = [Button("Carry on", "close", main=True)] if in_game else []
        widgets = card(texts, [*carry_on, Button(style.home, "main_menu", main=not in_game)], 576)
        host = MenuHost(None, named={"close": CloseScreen(), "main_menu": GoToLauncher()})
        super().__init__("fault", lambda: widgets, host)
        self.fault, self.style = fault, style


class SaveFailedScreen(MenuScreen):
    """Holds back an `action` that would end a game, because that game could not be saved."""

    redraws_scene = False  # there may be a fault's screen below it

    def __init__(self, failure: SaveFailed, action: UiAction, style: UiStyle | None) -> None:
        cause = failure.cause.removeprefix("cannot save: ")
        cause += f"\n{Path(failure.where.file).parent}" if failure.where else ""
        texts = [
            Text(UiString.NOT_SAVED, 24, "accent", "centre"),
            _verbatim(cause[:500], 16, "muted"),
        ]
        buttons = [
            Button(UiString.KEEP_PLAYING, "close", main=True),
            Button(UiString.TRY_AGAIN, "try_again"),
            Button(UiString.QUIT_UNSAVED if action == Quit() else UiString.GO_ON_UNSAVED, "go_on"),
        ]
        named = {"close": CloseScreen(), "try_again": action, "go_on": WithoutSaving(action)}
        super().__init__(
            "save_failed", lambda: card(texts, buttons, 456), MenuHost(None, named=named)
        )
        self.failure, self.action, self.style = failure, action, style

    def on_action(self, action: UiAction, *, secondary: bool) -> bool:
        if action in (self.action, WithoutSaving(self.action)) and not secondary:
            self.stack.pop()
        return super().on_action(action, secondary=secondary)


def _verbatim(text: str, size: float, colour: str) -> Widget:
    """Text that is not translated. NULs and lone surrogates, as from a path, are dropped."""
    return Text("{text}", size, colour, "centre", text=NOT_TEXT.sub("", text))

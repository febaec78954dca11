"""`HintScreen`: the card that shows a hint. It pauses the game, as a menu does."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from ...input.bindings import InputAction
from ...input.gestures import ButtonPress, Gesture
from ...model.loaded import LoadedAdventure
from ...model.strings import UiString
from ...model.widgets import Button, Column, ScrollList, Space, Text, Widget
from ..actions import GoBackToWinnable, MoreHint
from ..frame import Frame
from ..layout.host import MenuServices
from ..layout.leaves import Prose
from .menus import MenuHost, MenuScreen


class HintCard(NamedTuple):
    text: str  # translated
    has_more: bool = False
    way_out: Literal["go_back", "load_save", "load", "new_game"] | None = None  # if it is stuck
    note: str = ""  # which save that would load
    is_thinking: bool = False


class HintScreen(MenuScreen):
    def __init__(
        self,
        card: Callable[[], HintCard],
        adventure: LoadedAdventure,
        services: MenuServices,
    ) -> None:
        named = {"more": MoreHint(), "go_back": GoBackToWinnable()}
        host = MenuHost(adventure, services, named)
        super().__init__("hint", lambda: _widgets(card()), host)
        self._card, self._was_loading = card, False

    @property
    def is_loading(self) -> bool:
        return self._card().is_thinking

    def lay_out(self, frame: Frame) -> None:
        if self._was_loading and not self.is_loading:
            self.stack.focus.on = None  # so that Enter does the same however long the hint took
        self._was_loading = self.is_loading
        super().lay_out(frame)

    def on_gesture(self, gesture: Gesture, frame: Frame) -> None:
        if gesture == ButtonPress(InputAction.HINT):
            self.stack.dispatch(MoreHint())
        else:
            super().on_gesture(gesture, frame)


def _widgets(card: HintCard) -> Widget:
    first = Button(UiString.HINT_MORE, name="more", main=True) if card.has_more else None
    if card.way_out == "go_back":
        first = Button(UiString.HINT_GO_BACK, name="go_back", main=True)
    elif card.way_out == "load_save":
        first = Button(UiString.HINT_LOAD, name="go_back", main=True)
    elif card.way_out == "new_game":
        first = Button(UiString.NEW_GAME, action="new_game")
    elif card.way_out:
        first = Button(UiString.LOAD, action="load", main=True)
    back = Button(UiString.RESUME, action="close")
    note = Text("{words}", 16, "muted", "centre", words=card.note) if card.note else None
    buttons = Column(first, note, back, gap=7, width=400 if card.way_out else 280)
    text = Prose("{words}", 20, align="centre", words=card.text)
    title = Text(UiString.HINT, 26, "accent", "centre")
    return Column(title, ScrollList(text), Space(4), buttons, gap=8, width=460)

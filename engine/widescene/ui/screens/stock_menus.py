"""The engine's own menus, written with the widgets that authors have."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ...model.loaded import LoadedAdventure
from ...model.strings import UiString
from ...model.widgets import (
    Achievements,
    Button,
    Column,
    Grid,
    MenuAction,
    Rolling,
    Row,
    Saves,
    ScrollList,
    Setting,
    Space,
    Text,
    Widget,
)
from ...settings import settings_on
from ..layout.leaves import Prose

_MOST_IN_A_COLUMN = 8  # buttons of the pause menu, above its help
_SHORT_LOSS = 120  # characters that are set large and centred; more are set as a paragraph


@dataclass(frozen=True)
class StockMenus:
    """It has a method for each name in `MENUS`, and for the Accessibility page."""

    adventure: LoadedAdventure
    home: str  # what the way to the main menu or the launcher is called
    can: Callable[[MenuAction], object]  # whether an action can be taken now
    loss: Callable[[], str]  # what the game was lost with, translated

    def main_menu(self) -> Widget:
        buttons = self._buttons(
            ("continue", UiString.CONTINUE),
            ("new_game", UiString.NEW_GAME),
            ("load", UiString.LOAD),
            ("settings", UiString.SETTINGS),
            ("achievements", UiString.ACHIEVEMENTS),
            ("credits", UiString.CREDITS),
            ("quit", UiString.QUIT),
            always=("continue",),
        )
        blurb = self.adventure.blurb
        heading = Text(self.adventure.title, 36, "accent", "centre")
        return card([heading, Text(blurb, 16, "muted", "centre") if blurb else None], buttons, 380)

    def pause(self) -> Widget:
        buttons = self._buttons(
            ("close", UiString.RESUME),
            ("hint", UiString.HINT),
            ("undo", UiString.UNDO),
            ("log", UiString.LOG),
            ("save", UiString.SAVE),
            ("load", UiString.LOAD),
            ("settings", UiString.SETTINGS),
            ("achievements", UiString.ACHIEVEMENTS),
            ("main_menu", self.home),
            ("quit", UiString.QUIT),
            always=("undo", "save", "hint") if self.adventure.gives_hints else ("undo", "save"),
        )
        title = Text(self.adventure.title, 26, align="centre")
        if len(buttons) <= _MOST_IN_A_COLUMN:
            return card([title], buttons)
        return Column(title, buttons[0], Grid(*buttons[1:], columns=2, gap=7), gap=7, width=520)

    def save(self) -> Widget:
        return _page(UiString.SAVE, Saves("save"))

    def load(self) -> Widget:
        return _page(UiString.LOAD, Saves("load"))

    def settings(self) -> Widget:
        rows = Column(*map(Setting, settings_on("settings")), gap=6)
        back = Button(UiString.BACK, action="close", size=16)
        return Column(
            Text(UiString.SETTINGS, 26, align="centre"), rows, access_buttons(back), gap=10
        )

    def accessibility(self) -> Widget:
        rows = (Setting(each, width=560) for each in settings_on("accessibility"))
        return _page(UiString.ACCESSIBILITY, Column(*rows, gap=6))

    def achievements(self) -> Widget:
        return _page(UiString.ACHIEVEMENTS, Achievements())

    def credits(self) -> Widget:
        def row(line: str) -> Widget:
            if line.startswith("#"):
                return Column(Space(10), Text(line.lstrip("# "), 26, "accent", "centre"), gap=0)
            return Text(line, align="centre") if line else Space(14)

        lines = (each.strip() for each in self.adventure.credits.strip().splitlines())
        return _page(UiString.CREDITS, Rolling(*map(row, lines), gap=4, width=480))

    def ending(self) -> Widget:
        texts = [
            Text(self.adventure.title, align="centre"),
            Text(UiString.THE_END, 52, "accent", "centre"),
        ]
        buttons = self._buttons(
            ("new_game", UiString.PLAY_AGAIN),
            ("credits", UiString.CREDITS),
            ("achievements", UiString.ACHIEVEMENTS),
            ("main_menu", self.home),
        )
        return card(texts, buttons, 336)

    def lost(self) -> Widget:
        words = self.loss()
        is_short = len(words) <= _SHORT_LOSS
        text = Prose("{words}", 26 if is_short else 20, words=words)
        text.align = "centre" if is_short else "left"
        buttons = self._buttons(
            ("try_again", UiString.TRY_AGAIN), ("load", UiString.LOAD), ("main_menu", self.home)
        )
        return card([ScrollList(text)] if words.strip() else [], buttons, 376 if is_short else 516)

    def _buttons(
        self, *buttons: tuple[MenuAction, str], always: Sequence[MenuAction] = ()
    ) -> list[Button]:
        """Those that the theme does not hide and that can be pressed. The first is the main one.

        `always` has those that come and go during a game. They show as disabled, so that the
        others keep their places.
        """
        shown = [each for each in buttons if each[0] not in self.adventure.theme.hidden]
        usable = [action for action, _ in shown if self.can(action)]
        return [
            Button(text, action=action, main=action in usable[:1])
            for action, text in shown
            if action in usable or action in always
        ]


def card(texts: Sequence[Widget | None], buttons: Sequence[Button], width: float = 296) -> Widget:
    """Texts above a column of buttons."""
    return Column(*texts, Space(6), Column(*buttons, gap=7, width=280), gap=4, width=width)


def access_buttons(*more: Button) -> Widget:
    """The way to the pages that every game has, whatever its own settings look like."""
    return Row(
        Button(UiString.ACCESSIBILITY, action="accessibility", size=16),
        Button(UiString.BINDINGS, action="controls", size=16),
        *more,
    )


def _page(title: str, body: Widget) -> Widget:
    back = Button(UiString.BACK, action="close", width=180)
    return Column(Text(title, 26, align="centre"), body, back, gap=10)

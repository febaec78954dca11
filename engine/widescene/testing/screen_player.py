"""`ScreenPlayer`: the part of `Player` that works dialogues, prompts, screens and menus."""

from collections.abc import Iterable

import pygame

from ..faults import unknown
from ..ui import actions
from ..ui.actions import UiAction
from . import targeting
from .buttons import buttons_in
from .driver import Stuck
from .view_finder import ViewFinder


class ScreenPlayer(ViewFinder):
    @property
    def options(self) -> list[str]:
        """The texts that the open dialogue offers."""
        translate = self.session.localization.translate
        return [translate(each.text) for each in self._queries.options() if self.session.choosing]

    @property
    def screen(self) -> str | None:
        """The name of the screen that is open over the game, such as `"pause"` or `"lost"`."""
        return self.app.screens.top.name

    def choose(self, text: str, *, wait: bool = True) -> None:
        """Click a dialogue option, by its text."""
        with self._step("choose", text):
            self.settle()
            keys = [
                each.key
                for each, shown in zip(self._queries.options(), self.options, strict=False)
                if text in (each.text, shown)
            ]
            if not keys:
                raise not_found("option on offer", text, self.options)
            option = actions.PickOption(keys[0])
            while self._press(actions.ScrollOptions(-1)):
                pass
            while not self._press(option):
                if not self._press(actions.ScrollOptions(1)):
                    raise Stuck(f"the option {text!r} is not on show")
            self._wait_if(wait)

    def press(self, text_or_name: str, *, wait: bool = True) -> None:
        """Click a button of any screen, by its words, such as `"Try again"`, or by its name."""
        with self._step("press", text_or_name):
            self.app.tick((), 0)
            if text_or_name not in self._buttons() and not self.app.paused:
                self.settle()  # a script may end in a card
            buttons = self._buttons()
            if text_or_name not in buttons:
                raise not_found("button on show", text_or_name, buttons)
            if not self._press(buttons[text_or_name]):
                raise Stuck(f"the button {text_or_name!r} cannot be reached")
            self._wait_if(wait and not self.app.paused)

    def _buttons(self) -> dict[str, UiAction]:
        return buttons_in(self.app.frame, self.session.adventure.name)

    def _wait_if(self, wait: bool) -> None:
        if wait:
            self.settle()

    def _press(self, action: UiAction, button: int = pygame.BUTTON_LEFT) -> bool:
        """Click a widget, if it is on show."""
        if pixel := targeting.on_widget(self.app.frame, action):
            self.click(pixel, button)
        return pixel is not None


def not_found(kind: str, name: str, known: Iterable[str]) -> Stuck:
    return Stuck(str(unknown(f"{kind} named", name, known)))

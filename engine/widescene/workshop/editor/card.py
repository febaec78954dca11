"""`Card`: a question in the middle of the window: perhaps a list to choose from, and a name."""

import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from ...faults import Fault
from ...ui.theme import PanelStyle
from ...ui.widgets import Ui
from ..drafts import has_control
from ..toolbar import ToolButton, draw_button, draw_highlight, draw_panel, width_of
from .list_view import ROW, ListView

MAX_NAME = 60  # characters
_WIDTH, _PADDING, _ROWS, _THUMBNAIL = 440, 16, 9, 170  # units, but for the rows
_WELL = PanelStyle((12, 8, 14, 200), 5, border=(255, 225, 190, 50))
_ERROR = (255, 130, 120, 255)


@dataclass
class Card:
    """If `accept` raises `Fault`, the card stays up and shows why."""

    title: str
    accept: Callable[["Card"], None]
    button: str = "OK"
    text: str = ""
    choices: Sequence[str] = ()
    choice: str = ""
    picture_of: Callable[[str], Surface] | None = None  # of a choice
    suggest: Callable[[str], str] | None = None  # a name, from the choice; with none, it asks none
    is_closed: bool = False

    def __post_init__(self) -> None:
        self.choice = self.choice or next(iter(self.choices), "")
        self._typed: str | None = None  # until then the suggestion shows, and typing replaces it
        self._error, self._list = "", ListView()

    @property
    def name(self) -> str:
        suggested = self.suggest(self.choice) if self.suggest else ""
        return unicodedata.normalize("NFC", suggested if self._typed is None else self._typed)

    def handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._list.scroll(event)
        elif event.type == pygame.TEXTINPUT:
            text = "".join(each for each in event.text if each.isprintable())
            if self.suggest:
                self._typed, self._error = ((self._typed or "") + text)[:MAX_NAME], ""
        elif event.type != pygame.KEYDOWN:
            return
        elif event.key == pygame.K_BACKSPACE:
            self._typed = "" if has_control(event) else (self._typed or "")[:-1]
        elif event.key == pygame.K_a and has_control(event) and self.suggest:
            name = self.name
            self.suggest, self._typed = (lambda _: name), None
        elif event.key in (pygame.K_UP, pygame.K_DOWN) and self.choices:
            index = self.choices.index(self.choice) + (1 if event.key == pygame.K_DOWN else -1)
            self._choose(self.choices[index % len(self.choices)])
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self._accept()
        elif event.key == pygame.K_ESCAPE:
            self._close()

    def draw(self, ui: Ui) -> None:
        px, theme = ui.px, ui.theme
        inner = px(_WIDTH - 2 * _PADDING)
        title = ui.text(self.title, 17, theme.accent, inner, centred=False)
        notes = [
            ui.text_within(text, 13, colour, (inner, px(150)), centred=False)
            for text, colour in ((self.text, theme.text), (self._error, _ERROR))
            if text
        ]
        rows = _ROWS if self.picture_of else min(_ROWS, len(self.choices))
        heights = [title.height, *(each.height for each in notes), px(28)]
        heights += [rows * px(ROW) + px(8)] if self.choices else []
        heights += [px(30)] if self.suggest else []
        rect = Rect(0, 0, px(_WIDTH), sum(heights) + px(10) * (len(heights) - 1) + px(2 * _PADDING))
        rect.center = ui.area.center
        ui.tint((10, 6, 12, 110))
        ui.clickable(ui.area, ToolButton(), takes_focus=False)
        draw_panel(ui, rect)
        cursor = Rect(rect.x + px(_PADDING), rect.y + px(_PADDING) - px(10), inner, 0)

        def take(height: int) -> Rect:
            cursor.update(cursor.x, cursor.bottom + px(10), inner, height)
            return cursor.copy()

        for words in [title, *notes[: bool(self.text)]]:
            ui.put(words, topleft=take(words.height).topleft)
        if self.choices:
            self._draw_choices(ui, take(rows * px(ROW) + px(8)))
        if self.suggest:
            self._draw_name(ui, take(px(30)))
        for words in notes[bool(self.text) :]:
            ui.put(words, topleft=take(words.height).topleft)
        right, row = cursor.right, take(px(28))
        for button in (
            ToolButton(self.button, self._accept, is_on=True),
            ToolButton("Cancel", self._close),
        ):
            width = max(px(84), width_of(ui, button) + px(10))
            draw_button(ui, Rect(right - width, row.y, width, row.h), button, raised=True)
            right -= width + px(8)

    def _draw_choices(self, ui: Ui, rect: Rect) -> None:
        px = ui.px
        if self.picture_of:
            rect.w -= px(_THUMBNAIL + 8)
            ui.panel(frame := Rect(rect.right + px(8), rect.y, px(_THUMBNAIL), rect.h), _WELL)
            with suppress(Fault):  # accepting it says what is wrong
                ui.put(
                    ui.fitted(self.picture_of(self.choice), frame.w - px(16)), center=frame.center
                )
        ui.panel(rect, _WELL)
        shown = self.choices.index(self.choice)
        for index, row in self._list.rows(
            ui, rect.inflate(-px(8), -px(8)), len(self.choices), shown
        ):
            choice = self.choices[index]
            draw_highlight(
                ui, row, ToolButton(choice, partial(self._choose, choice), is_on=index == shown)
            )
            colour = ui.theme.text_dark if index == shown else ui.theme.text
            words = ui.text_within(choice[-44:], 13, colour, (row.w - px(12), row.h), centred=False)
            ui.put(words, midleft=(row.x + px(6), row.centery))

    def _draw_name(self, ui: Ui, rect: Rect) -> None:
        px = ui.px
        label = ui.put(ui.text("Name", 13, ui.theme.text_muted), midleft=rect.midleft)
        rect = Rect(label.right + px(10), rect.y, rect.right - label.right - px(10), rect.h)
        ui.panel(rect, _WELL)
        is_suggested = self._typed is None
        colour = ui.theme.text_dark if is_suggested else ui.theme.text
        words = ui.text_within(
            self.name or " ", 15, colour, (rect.w - px(20), rect.h), centred=False
        )
        place = words.get_rect(midleft=(rect.x + px(8), rect.centery))
        if is_suggested:
            ui.panel(place.inflate(px(6), 0), PanelStyle(ui.theme.accent, 3))
        else:
            x = place.right if self.name else place.left
            ui.panel(
                Rect(x + px(1), rect.y + px(6), px(2), rect.h - px(12)),
                PanelStyle(ui.theme.accent, 0),
            )
        ui.put(words, topleft=place.topleft)

    def _choose(self, choice: str) -> None:
        self.choice, self._error = choice, ""

    def _accept(self) -> None:
        try:
            if self.suggest and not self.name.strip():
                raise Fault("It needs a name.")
            self.accept(self)
        except Fault as fault:
            self._error = fault.cause[0].upper() + fault.cause[1:]
        else:
            self._close()

    def _close(self) -> None:
        self.is_closed = True

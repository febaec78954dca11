"""`LauncherScreen`: a card for each adventure. The manual calls it the hub."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from ...assets.fonts import Typeface
from ...input.gestures import Gesture, Scroll
from ...media import Rect, Surface
from ...model.strings import UiString
from .. import surfaces
from ..actions import ContinueGame, StartNewGame, TurnPage, UiAction
from ..frame import Frame
from ..help import help_text
from ..stack import Screen
from ..theme import PanelStyle
from ..widgets import Ui, UiStyle

_PER_PAGE = 4


class AdventureCard(NamedTuple):
    name: str
    title: str
    blurb: str = ""
    cover: Surface | None = None  # None until the adventure has loaded
    cover_focus: float = 0  # the y in the cover to keep in the middle when cropping
    typeface: Typeface | None = None
    started: bool = False  # whether there is a game to continue
    failed: bool = False  # whether it has a fault that stops it from loading


class LauncherScreen(Screen):
    name = "main_menu"
    closes_on_escape = False

    def __init__(
        self,
        title: str,
        names: Sequence[str],
        cards_for: Callable[[Sequence[str]], list[AdventureCard]],
        style: UiStyle,
    ) -> None:
        self._title, self._names, self._cards_for, self.style = title, names, cards_for, style
        self._pages = max(1, ceil(len(names) / _PER_PAGE))
        self._page = 0

    def on_action(self, action: UiAction, *, secondary: bool) -> bool:
        if isinstance(action, TurnPage) and not secondary:
            self._turn(action.by)
        return isinstance(action, TurnPage)

    def on_gesture(self, gesture: Gesture, frame: Frame) -> None:
        if isinstance(gesture, Scroll):
            self._turn(1 if gesture.rows > 0 else -1)
        else:
            super().on_gesture(gesture, frame)

    def lay_out(self, frame: Frame) -> None:
        ui, px, theme = frame.ui, frame.ui.px, frame.ui.theme
        ui.gradient(*theme.backdrop)
        room = Rect(0, 0, px(720), px(600))
        room.center = ui.area.center
        columns, rows = min(2, max(1, len(self._names))), 1 if len(self._names) <= 2 else 2
        title = ui.translate(self._title)
        heading = ui.text_within(title, 36, theme.accent, (px(540), px(56)), False)
        heading_bottom = ui.put(heading, topleft=(room.x, room.y + px(24))).bottom
        if columns > 1:
            prompt = ui.text("Choose an adventure", 16, theme.text_muted)
            ui.put(prompt, bottomright=(room.right, heading_bottom - px(8)))
        with ui.unread():
            for text, y in ((UiString.CONTROLS, 560), (UiString.ACCESS_KEYS, 580)):
                words = help_text(text, self.stack.input, ui.translate)
                ui.put(ui.text(words, 14, theme.text_muted), center=(room.centerx, room.y + px(y)))

        gap, top = px(20), room.y + px(88)
        width, height = (room.w + gap) // columns - gap, (px(452) + gap) // rows - gap
        if (rows, columns) == (1, 2):
            top, height = top + px(36), px(372)
        shown = self._names[self._page * _PER_PAGE :][:_PER_PAGE]
        for index, card in enumerate(self._cards_for(shown)):
            row, column = divmod(index, columns)
            corner = room.x + column * (width + gap), top + row * (height + gap)
            with ui.unread(not (card.cover or card.failed)):  # its title is not yet known
                _card(ui, Rect(corner, (width, height)), card, large=rows == 1)

        arrow = Rect(room.x, room.y + px(552), px(36), px(36))
        if self._page > 0:
            ui.icon_button(arrow, "left", TurnPage(-1), style=theme.chip)
        if self._page + 1 < self._pages:
            ui.icon_button(arrow.move(room.w - arrow.w, 0), "right", TurnPage(1), style=theme.chip)

    def _turn(self, by: int) -> None:
        self._page = min(max(self._page + by, 0), self._pages - 1)


def _card(ui: Ui, rect: Rect, card: AdventureCard, *, large: bool) -> None:
    px, theme = ui.px, ui.theme
    caption = px(92 if large else 66)
    ui.panel(rect, theme.panel)
    picture = Rect(rect.topleft, (rect.w, rect.h - caption + px(8))).inflate(-px(16), -px(16))
    if card.cover:
        cover = ui.cached(surfaces.cropped, card.cover, picture.size, px(10), card.cover_focus)
        ui.put(cover, topleft=picture.topleft)
    elif card.failed:
        ui.put_on(picture, theme.control, ui.text("It does not load", 18, theme.text_muted))
    else:
        ui.panel(picture, theme.control)

    button = Rect(0, 0, px(104 if card.started else 76), px(40))
    button.midright = rect.right - px(16), rect.bottom - caption // 2
    room = button.left - rect.x - px(32), px(34)
    ui.theme = replace(theme, typeface=card.typeface or theme.typeface)
    title = ui.text_within(ui.translate(card.title), 24 if large else 19, theme.text, room, False)
    room, size = (room[0], caption - title.height - px(8)), 15 if large else 13
    blurb = ui.text_within(ui.translate(card.blurb), size, theme.text_muted, room, False)
    ui.theme = theme
    top = button.centery - (title.height + (blurb.height if card.blurb else 0)) // 2
    ui.put(blurb, topleft=ui.put(title, topleft=(rect.x + px(20), top)).bottomleft)

    play = ContinueGame(card.name)
    if not card.failed:
        ui.button(button, UiString.CONTINUE if card.started else UiString.PLAY, play, main=True)
    else:
        ui.button(button, "Why?", play)
    if ui.hovered(rect):
        ui.panel(rect, PanelStyle((255, 255, 255, 10), theme.panel.radius, border=theme.accent))
    ui.clickable(rect, play)
    if card.started:
        new_game = Rect(picture.right - px(124), picture.y + px(10), px(114), px(34))
        ui.panel(new_game, theme.panel)
        ui.button(new_game, UiString.NEW_GAME, StartNewGame(card.name))

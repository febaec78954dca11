"""`OptionList`: the options of the open dialogue."""

from collections.abc import Callable, Iterator, Sequence

from pygame import Rect, Surface

from ..actions import BlockClicks, PickOption, ScrollOptions
from ..focus import Focus
from ..schemes import GameSession
from ..theme import Colour
from ..widgets import Ui, overlap

ROWS = 5


class OptionList:
    """It shows up to `ROWS` options, and scrolls."""

    def __init__(self, session: GameSession) -> None:
        self._session, self._queries = session, session.stage.queries
        self._first = 0

    @property
    def first(self) -> int:
        """The index of the first option that shows."""
        return max(0, min(self._first, len(self._queries.options()) - ROWS))

    def scroll(self, rows: int) -> None:
        self._first = self.first + rows

    def scroll_to_top(self) -> None:
        self._first = 0

    def key_of(self, number: int) -> str | None:
        """That of the option that shows with a number."""
        shown = self._queries.options()[self.first :][:ROWS]
        return shown[number - 1].key if number <= len(shown) else None

    def move_focus(self, focus: Focus, steps: int) -> None:
        """Through all the options, scrolling to keep the focus in view."""
        actions = [PickOption(each.key) for each in self._queries.options()]
        on, first, index = focus.on, self.first, 0
        if isinstance(on, PickOption) and on in actions:
            index = (actions.index(on) + steps) % len(actions)
        focus.on = actions[index]
        self.scroll(index - min(max(index, first), first + ROWS - 1))

    def lay_out(
        self, ui: Ui, feet: float, faces: Sequence[Rect], within: Rect | None = None
    ) -> None:
        """In the first place where it covers none of the `faces`. `feet` is the player's y.

        A control scheme that has a bar gives that as `within`, and the options then fill it.
        """
        px, theme, options, first = ui.px, ui.theme, self._queries.options(), self.first
        shown = options[first : first + ROWS]
        arrows = 34 if len(options) > ROWS else 0  # units of width

        def text(words: str, width: int, colour: Colour) -> Surface:
            room = width - px(70 + arrows), px(84)
            return ui.text_within(ui.translate(words), 19 * ui.text_size, colour, room, False)

        def heights(width: int) -> list[int]:
            return [text(each.text, width, theme.text).height + px(10) for each in shown]

        tried = []
        for panel in _places(ui, lambda width: sum(heights(width)) + px(16), feet):
            tried.append(panel)
            if not overlap(panel, faces):
                break
        panel = min(tried, key=lambda each: overlap(each, faces))
        ui.panel(panel, theme.panel)
        ui.clickable(panel, BlockClicks())
        ui.taken.append(panel)

        top = panel.top + px(8)
        for number, (option, height) in enumerate(zip(shown, heights(panel.w), strict=True), 1):
            row = Rect(panel.left + px(8), top, panel.w - px(16 + arrows), height)
            if ui.hovered(row):
                ui.panel(row, theme.control)
            ui.put(ui.text(str(number), 14, theme.text_muted), center=(row.x + px(18), row.centery))
            words = text(option.text, panel.w, theme.accent if ui.hovered(row) else theme.text)
            ui.put(words, midleft=(row.x + px(38), row.centery))
            ui.clickable(row, PickOption(option.key))
            top += height

        arrow = Rect(panel.right - px(40), panel.top + px(8), px(34), px(34))
        if first > 0:
            ui.icon_button(arrow, "up", ScrollOptions(-1), takes_focus=False)
        if first + ROWS < len(options):
            arrow = arrow.move(0, panel.h - px(50))
            ui.icon_button(arrow, "down", ScrollOptions(1), takes_focus=False)


def _places(ui: Ui, height_at: Callable[[int], int], feet: float) -> Iterator[Rect]:
    """The best first: the bottom, or the top if the player's `feet` are low; then the sides."""
    px, room = ui.px, ui.area.inflate(-ui.px(24), -ui.px(24))
    for units in (620, 460, 340):
        width = min(px(units), room.w)
        bottom = Rect(0, 0, width, height_at(width))
        bottom.midbottom = room.midbottom
        top = bottom.move(0, min(0, ui.area.top + px(84) - bottom.top))  # below the inventory
        ends = (top, bottom) if feet > ui.area.bottom - px(110) else (bottom, top)
        for x in (bottom.x, room.left, room.right - width):
            yield from (each.move(x - each.x, 0) for each in ends)
        for y in range(bottom.top, top.top, -px(24)):
            yield bottom.move(0, y - bottom.top)

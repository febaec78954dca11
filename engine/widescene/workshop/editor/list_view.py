"""`ListView`: which rows of a long list show, with a bar that says so and takes clicks."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect
from pygame.event import Event

from ...space import clamp
from ...ui.theme import PanelStyle
from ...ui.widgets import Ui
from ..toolbar import ToolButton

ROW, _BAR = 19, 10  # units
_THUMB = PanelStyle((255, 225, 190, 90), 2)


class ListView:
    def __init__(self) -> None:
        self._first = 0
        self._revealed: int | None = None

    def scroll(self, wheel: Event) -> None:
        self._move(-3 * wheel.y)

    def rows(
        self, ui: Ui, rect: Rect, count: int, chosen: int | None
    ) -> Iterator[tuple[int, Rect]]:
        """It scrolls to the `chosen` row whenever that changes."""
        height = ui.px(ROW)
        room = max(1, rect.h // height)
        if chosen is not None and chosen != self._revealed:
            self._first = int(clamp(self._first, chosen - room + 1, chosen))
        self._revealed, self._first = chosen, int(clamp(self._first, 0, max(0, count - room)))
        width = rect.w
        if count > room:
            width -= ui.px(_BAR)
            self._draw_bar(ui, Rect(rect.x + width, rect.y, ui.px(_BAR), rect.h), room, count)
        for row, index in enumerate(range(self._first, min(count, self._first + room))):
            yield index, Rect(rect.x, rect.y + row * height, width, height)

    def _draw_bar(self, ui: Ui, bar: Rect, room: int, count: int) -> None:
        length = max(ui.px(16), bar.h * room // count)
        top = bar.y + (bar.h - length) * self._first // (count - room)
        ui.panel(Rect(bar.centerx - ui.px(1), top, ui.px(4), length), _THUMB)
        above = Rect(bar.topleft, (bar.w, top + length // 2 - bar.y))
        below = Rect(above.bottomleft, (bar.w, bar.bottom - above.bottom))
        for half, rows in ((above, 1 - room), (below, room - 1)):
            ui.clickable(half, ToolButton(press=partial(self._move, rows)), takes_focus=False)

    def _move(self, rows: int) -> None:
        self._first += rows

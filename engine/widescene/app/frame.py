"""`Frame`: all that one moment shows. Clicks are read against it until the next is shown."""

from dataclasses import dataclass
from itertools import product

from pygame import Rect

from ..model.loaded import Target
from ..render.canvas import Canvas
from ..render.tableau import Mark, Pane, Tableau
from ..space import Box, Size
from ..ui import Layout, Widget


@dataclass(frozen=True)
class Frame:
    layout: Layout
    tableau: Tableau | None = None
    live: bool = False  # whether the scene takes commands
    label: str = ""  # of whatever is under the pointer
    inviting: bool = False  # whether a click there would do more than walk

    def at(self, point: Size | None) -> Widget | Target | None:
        """What is at a window pixel. The interface comes before the scene."""
        if point is None:
            return None
        return self.layout.widget_at(point) or (self.tableau.pick(point) if self.tableau else None)

    def things_in_view(self) -> dict[Target, Size]:
        """Each clickable thing, and the middle of what shows of it."""
        things: dict[Target, Size] = {}
        if self.tableau is None:
            return things
        for pane in (each for each in self.tableau.panes if not each.is_map):
            for mark in pane.marks:
                if mark.thing:
                    shown = _shown_of(mark, pane)
                    if shown and not (mark.thing.afloat and _is_hidden(shown, pane)):
                        things.setdefault(mark.thing, shown.center)
        return things

    def looks_like(self, other: "Frame") -> bool:
        mine, theirs = self.layout, other.layout
        same = (mine.area, mine.widgets, mine.lines) == (theirs.area, theirs.widgets, theirs.lines)
        return same and self.tableau == other.tableau

    def paint(self, canvas: Canvas) -> None:
        if self.tableau:
            canvas.draw_tableau(self.tableau)
        else:
            canvas.clear()
        self.layout.paint(canvas)


def _shown_of(mark: Mark, pane: Pane) -> Rect:
    left, top, right, bottom = Box.around(map(pane.view.from_flat, mark.box.corners))
    return Rect(left, top, right - left + 1, bottom - top + 1).clip(pane.view.viewport)


def _is_hidden(area: Rect, pane: Pane) -> bool:
    """Whether what is nearer covers it, as far as a few of its pixels tell."""
    for x, y in product((1, 3, 5), repeat=2):
        mark = pane.mark_at((area.x + area.w * x // 6, area.y + area.h * y // 6))
        if mark is None or (mark.thing and mark.thing.afloat):
            return False
    return True

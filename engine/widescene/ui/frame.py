"""`Frame`: all that one moment shows. Clicks are read against it until the next is shown."""

from dataclasses import dataclass
from itertools import product

from pygame import Rect

from ..model.loaded import Interactable
from ..render.draw_list import DrawItem, DrawList, ViewportPass
from ..render.renderer import Renderer
from ..space import Box, Size
from . import Ui, Widget


@dataclass(frozen=True)
class Frame:
    ui: Ui
    draw_list: DrawList | None = None
    live: bool = False  # whether the scene takes commands
    label: str = ""  # of whatever is under the pointer
    inviting: bool = False  # whether a click there would do more than walk

    def at(self, point: Size | None) -> Widget | Interactable | None:
        """What is at a window pixel. The interface comes before the scene."""
        if point is None:
            return None
        return self.ui.widget_at(point) or (self.draw_list.pick(point) if self.draw_list else None)

    def things_in_view(self) -> dict[Interactable, Size]:
        """Each clickable thing, and the middle of what shows of it."""
        things: dict[Interactable, Size] = {}
        if self.draw_list is None:
            return things
        for view_pass in (each for each in self.draw_list.passes if not each.is_map):
            for mark in view_pass.items:
                if mark.thing:
                    shown = _shown_of(mark, view_pass)
                    if shown and not (mark.thing.on_moving_plane and _is_hidden(shown, view_pass)):
                        things.setdefault(mark.thing, shown.center)
        return things

    def looks_like(self, other: "Frame") -> bool:
        mine, theirs = self.ui, other.ui
        same = (mine.area, mine.widgets, mine.lines) == (theirs.area, theirs.widgets, theirs.lines)
        return same and self.draw_list == other.draw_list

    def paint(self, renderer: Renderer) -> None:
        if self.draw_list:
            renderer.draw_scene(self.draw_list)
        else:
            renderer.clear()
        self.ui.paint(renderer)


def _shown_of(mark: DrawItem, view_pass: ViewportPass) -> Rect:
    left, top, right, bottom = Box.around(map(view_pass.view.from_flat, mark.box.corners))
    return Rect(left, top, right - left + 1, bottom - top + 1).clip(view_pass.view.viewport)


def _is_hidden(area: Rect, view_pass: ViewportPass) -> bool:
    """Whether what is nearer covers it, as far as a few of its pixels tell."""
    for x, y in product((1, 3, 5), repeat=2):
        mark = view_pass.item_at((area.x + area.w * x // 6, area.y + area.h * y // 6))
        if mark is None or (mark.thing and mark.thing.on_moving_plane):
            return False
    return True

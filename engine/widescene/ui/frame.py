"""`Frame`: all that one frame shows. Clicks are hit-tested against it until the next is built."""

from dataclasses import dataclass
from itertools import product

from pygame import Rect

from ..model.loaded import Interactable
from ..render.draw_list import DrawItem, DrawList, ViewportPass
from ..render.renderer import Renderer
from ..space import Box, Size
from .widgets import Ui, Widget


@dataclass(frozen=True)
class Frame:
    ui: Ui
    draw_list: DrawList | None = None  # the scene, if one shows
    interactive: bool = False  # whether the scene takes commands
    label: str = ""  # of whatever is under the pointer
    hand_cursor: bool = False  # whether a click there would do more than walk

    def hit_test(self, point: Size | None) -> Widget | Interactable | None:
        """What is at a window pixel. The interface comes before the scene."""
        if point is None:
            return None
        return self.ui.widget_at(point) or (self.draw_list.pick(point) if self.draw_list else None)

    def things_in_view(self) -> dict[Interactable, Size]:
        """Each clickable thing, and the middle of its visible part."""
        things: dict[Interactable, Size] = {}
        passes = self.draw_list.passes if self.draw_list else ()
        for view_pass in (each for each in passes if not each.is_map):
            for item in view_pass.items:
                if item.thing:
                    rect = _visible_rect(item, view_pass)
                    if rect and not (item.thing.on_moving_plane and _is_occluded(rect, view_pass)):
                        things.setdefault(item.thing, rect.center)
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


def _visible_rect(item: DrawItem, view_pass: ViewportPass) -> Rect:
    left, top, right, bottom = Box.bounding(map(view_pass.view.from_flat, item.box.corners))
    return Rect(left, top, right - left + 1, bottom - top + 1).clip(view_pass.view.viewport)


def _is_occluded(area: Rect, view_pass: ViewportPass) -> bool:
    """Whether nearer planes hide it, judging by nine sample points."""
    for x, y in product((1, 3, 5), repeat=2):
        item = view_pass.item_at((area.x + area.w * x // 6, area.y + area.h * y // 6))
        if item is None or (item.thing and item.thing.on_moving_plane):
            return False
    return True

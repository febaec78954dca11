"""`Frame`: all that one frame shows. Clicks are hit-tested against it until the next is built."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from ..media import Rect
from ..model.loaded import Interactable
from ..render.draw_list import DrawList
from ..render.renderer import Renderer
from ..space import Size
from ..visibility.buttons import corner_buttons
from ..visibility.seen import SeenPicker, pick
from .widgets import PlacedWidget, Ui

SystemCursor = Literal["arrow", "hand", "hidden"]


@dataclass(frozen=True)
class Frame:
    ui: Ui
    draw_list: DrawList | None = None  # the scene, if one shows
    interactive: bool = False  # whether the scene takes commands
    label: str = ""  # of whatever is under the pointer
    cursor: SystemCursor = "arrow"

    def hit_test(self, point: Size | None) -> PlacedWidget | Interactable | None:
        """What is at a window pixel. The interface comes before the scene."""
        if point is None:
            return None
        return self.ui.widget_at(point) or (pick(self.draw_list, point) if self.draw_list else None)

    def things_drawn(self) -> list[Interactable]:
        """The clickable things, covered or not, from left to right."""
        return self._picker.drawn() if self.draw_list else []

    def things_in_view(self) -> dict[Interactable, Size]:
        """Each thing that a click can reach, from left to right, with its `pixel_of`."""
        return {each: pixel for each in self.things_drawn() if (pixel := self.pixel_of(each))}

    def pixel_of(self, thing: Interactable, *, under_widgets: bool = True) -> Size | None:
        """A pixel near its middle at which a click picks a thing, or None if there is none.

        As a last resort it is under a widget that can be put away, such as the inventory.
        """
        if self.draw_list is None:
            return None
        fixed = corner_buttons(self.draw_list.area, self.draw_list.buttons)
        pixel = self._picker.pixel_of(thing, fixed)
        if pixel is None or self.ui.widget_at(pixel) is None:
            return pixel
        widgets = [each.rect for each in self.ui.widgets if each.action]
        return self._picker.pixel_of(thing, [*fixed, *widgets]) or (
            pixel if under_widgets else None
        )

    def is_wholly_hiding(self, rect: Rect) -> bool:
        """Whether a widget there would leave some thing with no pixel to click."""
        assert self.draw_list
        fixed, picker = corner_buttons(self.draw_list.area, self.draw_list.buttons), self._picker
        return any(
            not picker.pixel_of(each, [*fixed, rect]) and picker.pixel_of(each, fixed)
            for each in picker.drawn(rect)
        )

    @cached_property
    def _picker(self) -> SeenPicker:
        assert self.draw_list
        return SeenPicker(self.draw_list)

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

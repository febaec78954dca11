"""Picking by what a player sees, where a walk-behind hides a part of a thing.

A walk-behind is only show, so it must not change what can be clicked, only where. A hidden pixel
therefore takes no click unless the thing has no other, and passes it only to a thing that could be
clicked anyway.
"""

from collections.abc import Sequence
from functools import cached_property

from ..media import Rect
from ..model.loaded import Interactable
from ..render.draw_list import DrawList
from ..render.walk_behinds import as_seen
from ..space import Size
from .buttons import corner_buttons
from .picking import FramePicker


class SeenPicker(FramePicker):
    def __init__(self, draw_list: DrawList) -> None:
        super().__init__(draw_list)
        self._draw_list = draw_list

    def pixel_of(self, thing: Interactable, avoid: Sequence[Rect] = ()) -> Size | None:
        """One that is not hidden, if the thing has such a pixel."""
        pixel = super().pixel_of(thing, avoid)
        if pixel is None or self._seen is None or self._seen.pick(pixel) is thing:
            return pixel
        if self._shows(thing):
            return self._seen_picker.pixel_of(thing, avoid)
        return pixel

    def instead_of(self, thing: Interactable, pixel: Size) -> Interactable | None:
        """What a click picks, at a pixel where `DrawList.pick` gives this thing."""
        seen = self._seen.pick(pixel) if self._seen else thing
        if seen is thing or not self._shows(thing):
            return thing
        return seen if seen and super().pixel_of(seen, self._buttons) else None

    def _shows(self, thing: Interactable) -> bool:
        return self._seen_picker.pixel_of(thing, self._buttons) is not None

    @cached_property
    def _buttons(self) -> Sequence[Rect]:
        return corner_buttons(self._draw_list.area, self._draw_list.buttons)

    @cached_property
    def _seen(self) -> DrawList | None:
        return as_seen(self._draw_list)

    @cached_property
    def _seen_picker(self) -> FramePicker:
        assert self._seen
        return FramePicker(self._seen)


def pick(draw_list: DrawList, pixel: Size) -> Interactable | None:
    """What a click at a window pixel is on."""
    thing = draw_list.pick(pixel)
    if thing and draw_list.scene.walk_behinds:
        return SeenPicker(draw_list).instead_of(thing, pixel)
    return thing

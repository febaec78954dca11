"""`Focus`: what the keyboard or gamepad has selected. It stands in for the pointer."""

from math import dist

from ..model.loaded import Interactable
from ..space import Point, Size
from .actions import UiAction
from .frame import Frame

Focusable = UiAction | Interactable


class Focus:
    def __init__(self) -> None:
        self.on: Focusable | None = None

    def cycle(self, frame: Frame, step: int, near: Point = (0, 0)) -> None:
        """Go through the things in view from left to right, and then the widgets.

        `step` is 1 or -1. If nothing has the focus, it starts at the thing nearest to `near`.
        """
        order = tab_order(frame)
        if self.on in order and self.pixel(frame):
            # A minimap may show hundreds of things, so find a pixel only for those that are next.
            start, count = order.index(self.on), len(order)
            ahead = (order[(start + step * n) % count] for n in range(1, count + 1))
            self.on = next(each for each in ahead if _pixel_of(each, frame))
        else:
            centres = _centres(frame)
            things = [each for each in centres if isinstance(each, Interactable)]
            first = next(iter(centres), None)
            self.on = min(things, key=lambda each: dist(centres[each], near), default=first)

    def move(self, frame: Frame, direction: Size) -> None:
        """To the next widget in a direction."""
        centres = _centres(frame)
        if self.on not in centres:
            self.on = next(iter(centres), None)
            return
        (x, y), (way_x, way_y) = centres[self.on], direction

        def offset(other: Focusable) -> tuple[float, float]:
            """How far ahead it is, and how far to one side."""
            dx, dy = centres[other][0] - x, centres[other][1] - y
            return dx * way_x + dy * way_y, abs(dx * way_y - dy * way_x)

        ahead = [each for each in centres if offset(each)[0] > 0]
        self.on = min(
            ahead, key=lambda each: offset(each)[0] + 2 * offset(each)[1], default=self.on
        )

    def pixel(self, frame: Frame) -> Size | None:
        """Where it shows, or None if what it was on is not in this frame."""
        return _pixel_of(self.on, frame) if self.on else None


def tab_order(frame: Frame) -> list[Focusable]:
    """The things that are drawn, and the widgets. Tab passes over a thing that is covered."""
    return [*(frame.things_drawn() if frame.interactive else ()), *widget_centres(frame)]


def _pixel_of(target: Focusable, frame: Frame) -> Size | None:
    if isinstance(target, Interactable):
        return frame.pixel_of(target) if frame.interactive else None
    return widget_centres(frame).get(target)


def _centres(frame: Frame) -> dict[Focusable, Size]:
    """All that can take the focus, in tab order."""
    things = frame.things_in_view() if frame.interactive else {}
    return dict([*things.items(), *widget_centres(frame).items()])


def widget_centres(frame: Frame) -> dict[Focusable, Size]:
    centres: dict[Focusable, Size] = {}
    for each in frame.ui.widgets:
        if each.action and each.takes_focus:
            centres.setdefault(each.action, each.rect.center)
    return centres

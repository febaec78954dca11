"""`Focus`: the pointer of a player who has no mouse."""

from math import dist

from ..model.loaded import Interactable
from ..space import Point, Size
from . import Intent
from .frame import Frame

Focusable = Intent | Interactable


class Focus:
    def __init__(self) -> None:
        self.on: Focusable | None = None

    def cycle(self, frame: Frame, steps: int, near: Point) -> None:
        """Go through the things in view from left to right, then the interface.

        From nothing, it starts at the thing that is nearest to `near`.
        """
        spots = _spots(frame)
        order = list(spots)
        if self.on in spots:
            self.on = order[(order.index(self.on) + steps) % len(order)]
        else:
            things = [each for each in order if isinstance(each, Interactable)]
            self.on = min(
                things, key=lambda each: dist(spots[each], near), default=next(iter(order), None)
            )

    def move(self, frame: Frame, way: Size) -> None:
        """To the next widget in a direction."""
        spots = _spots(frame)
        if self.on not in spots:
            self.on = next(iter(spots), None)
            return
        x, y = spots[self.on]

        def offset(spot: Focusable) -> tuple[float, float]:
            dx, dy = spots[spot][0] - x, spots[spot][1] - y
            return dx * way[0] + dy * way[1], abs(dx * way[1] - dy * way[0])

        ahead = [each for each in spots if offset(each)[0] > 0]
        self.on = min(
            ahead, key=lambda each: offset(each)[0] + 2 * offset(each)[1], default=self.on
        )

    def pixel(self, frame: Frame) -> Size | None:
        """Where it shows, or None if what it was on is not in this frame."""
        return _spots(frame).get(self.on) if self.on else None


def _spots(frame: Frame) -> dict[Focusable, Size]:
    spots: dict[Focusable, Size] = {}
    if frame.live:
        spots.update(sorted(frame.things_in_view().items(), key=lambda each: each[1]))
    for each in frame.ui.widgets:
        if each.intent and each.takes_focus:
            spots.setdefault(each.intent, each.rect.center)
    return spots

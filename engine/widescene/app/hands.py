"""`Hands`: where the pointer is and which keys are down, from the events so far."""

from dataclasses import dataclass
from math import dist

import pygame

from ..space import Point, Size
from .frame import Frame

_ARROWS = {
    **dict.fromkeys((pygame.K_LEFT, pygame.K_a), (-1, 0)),
    **dict.fromkeys((pygame.K_RIGHT, pygame.K_d), (1, 0)),
    **dict.fromkeys((pygame.K_UP, pygame.K_w), (0, -1)),
    **dict.fromkeys((pygame.K_DOWN, pygame.K_s), (0, 1)),
}
_SLIP = 6  # units of the interface that the pointer may move in a click


@dataclass
class Grip:
    """A press that is a drag if it moves, and else a click on the frame in which it began."""

    frame: Frame
    start: Size
    last: Size
    dragging: bool = False

    def move_to(self, point: Size) -> Point:
        """How far this drags, in window pixels."""
        self.dragging |= dist(point, self.start) > _SLIP * self.frame.layout.unit
        if not self.dragging:
            return 0, 0
        was, self.last = self.last, point
        return point[0] - was[0], point[1] - was[1]


class Hands:
    def __init__(self) -> None:
        self.pointer: Size | None = None  # window pixels
        self.grip: Grip | None = None
        self.keys: set[int] = set()

    @property
    def arrows(self) -> Point:
        held = {_ARROWS[key] for key in self.keys if key in _ARROWS}
        return sum(x for x, _ in held), sum(y for _, y in held)

    def let_go(self) -> None:
        """A window that has lost focus hears of no release."""
        self.grip = None
        self.keys.clear()

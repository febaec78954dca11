"""`TouchPlayer`: the same playthrough, by someone who has only a touch screen."""

from collections.abc import Iterator
from contextlib import contextmanager

import pygame
from pygame.event import Event

from ..camera import Scrolling
from ..input.touch import LONG_PRESS_SECONDS
from ..space import Point, lerp
from ..stage import STEP
from .player import Player

_SLIDE = 20  # interface units; enough that a touch is not a tap
_MOUSE_EVENTS = {
    pygame.FINGERDOWN: pygame.MOUSEBUTTONDOWN,
    pygame.FINGERMOTION: pygame.MOUSEMOTION,
    pygame.FINGERUP: pygame.MOUSEBUTTONUP,
}


class TouchPlayer(Player):
    """A `Player` with fingers. A click is a tap, and a right click a long press."""

    def click(self, window_point: Point, button: int = 1) -> None:
        """Tap, or with `button=3` press for long enough. Game time passes meanwhile."""
        with self._step("click", window_point, button=button):
            self._touch(pygame.FINGERDOWN, window_point)
            if button == pygame.BUTTON_RIGHT:
                self.wait(LONG_PRESS_SECONDS + STEP, fps=10)
            self._touch(pygame.FINGERUP, window_point)

    def drag(self, start: Point, end: Point, button: int = 1) -> None:
        """Slide a finger."""
        with self._step("drag", start, end):
            self._slide_through(start, lerp(start, end, 0.5), end)

    def move(self, window_point: Point) -> None:
        """Touch a point and slide a little, which shows its label and taps nothing."""
        with self._step("move", window_point):
            (x, y), reach = window_point, _SLIDE * self.app.frame.ui.unit
            aside = x + (reach if x < self.app.frame.ui.area.centerx else -reach), y
            self._slide_through(window_point, aside, window_point)

    @contextmanager
    def holding(self, name: str) -> Iterator[None]:
        """For `"h"` it taps with two fingers, which shows the hotspots for a moment."""
        if name != "h":
            with super().holding(name):
                yield
            return
        for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
            for finger in (0, 1):
                self._touch(kind, self.app.frame.ui.area.center, finger)
        yield

    @property
    def _ways_to_scroll(self) -> frozenset[Scrolling]:
        return frozenset({"drag"}) if super()._ways_to_scroll else frozenset()

    def _slide_through(self, start: Point, middle: Point, end: Point) -> None:
        self._touch(pygame.FINGERDOWN, start)
        self._touch(pygame.FINGERMOTION, middle)
        self._touch(pygame.FINGERMOTION, end)
        self._touch(pygame.FINGERUP, end)

    def _touch(self, kind: int, point: Point, finger: int = 0) -> None:
        """As SDL sends it: the first finger also makes a mouse event."""
        (width, height), pixel = self.app.window.renderer.size, (round(point[0]), round(point[1]))
        x, y = (pixel[0] + 0.5) / width, (pixel[1] + 0.5) / height
        events = [Event(kind, touch_id=1, finger_id=finger, x=x, y=y, dx=0, dy=0, pressure=1)]
        if finger == 0:
            events.insert(0, Event(_MOUSE_EVENTS[kind], pos=pixel, button=1, touch=True))
        self.app.tick(events, 0)

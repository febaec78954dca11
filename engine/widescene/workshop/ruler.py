"""`Ruler`: drag a rectangle or click out points, and have them as Python."""

from contextlib import suppress
from math import dist

import pygame
from pygame.event import Event

from ..camera import View
from ..space import Box, Size
from .debug_draw import DebugDraw

_COLOUR = (255, 255, 0, 255)


class Ruler:
    HELP = (
        "drag: a rectangle  ·  click: a point, or with more a polygon  ·  right click: start again"
    )

    def __init__(self) -> None:
        self._points: list[Size] = []
        self._press: tuple[Size, Size] | None = None  # in the window, and in the scene
        self._box: Box | None = None
        self.code = ""

    def handle(self, event: Event, pixel: Size | None, view: View) -> bool:
        if pixel is None or not hasattr(event, "pos"):
            return False
        x, y = view.to_scene(pixel)
        at = round(x), round(y)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._press, self._box = (pixel, at), None
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self._points, self._box, self.code = [], None, ""
        elif self._press and (self._box or dist(pixel, self._press[0]) > 4):
            self._box, self._points = Box.around([self._press[1], at]), []
        if event.type == pygame.MOUSEBUTTONUP and self._press:
            if not self._box:
                self._points.append(self._press[1])
            self._press = None
            self._publish()
        return event.type != pygame.MOUSEMOTION

    def draw(self, debug_draw: DebugDraw) -> None:
        debug_draw.line(self._box.corners if self._box else self._points, _COLOUR, closed=True)
        for point in self._points:
            debug_draw.cross(point, _COLOUR, 4)
        if self.code:
            area = debug_draw.ui.area
            debug_draw.note(
                f"Copied {self.code}", _COLOUR, midbottom=(area.centerx, area.bottom - 8)
            )

    def _publish(self) -> None:
        points = self._points[0] if len(self._points) == 1 else self._points
        self.code = repr((*self._box[:2], *self._box.size) if self._box else points)
        print(self.code, flush=True)
        with suppress(pygame.error):  # not every video driver has a clipboard
            pygame.scrap.put_text(self.code)

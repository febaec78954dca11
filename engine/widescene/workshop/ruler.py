"""`Ruler`: drag a rectangle or click out points, and copy their coordinates as Python."""

from math import dist

import pygame
from pygame.event import Event

from ..app.platform import Window
from ..space import Box, Size
from .debug_draw import DebugDraw
from .tool import Tool, ToolContext

_COLOUR = (255, 255, 0, 255)


class Ruler(Tool):
    key, label, tip = pygame.K_F3, "Measure", "F3: copy a point or an area as Python"
    uses_mouse = True

    def __init__(self, window: Window) -> None:
        self._window = window
        self._points: list[Size] = []
        self._press: tuple[Size, Size] | None = None  # in the window, and in the scene
        self._box: Box | None = None
        self.code = ""

    def help(self, context: ToolContext) -> str:
        return (
            "drag: a rectangle  ·  click: a point, or with more a polygon  ·  "
            "right click: start again"
        )

    def handle(self, event: Event, context: ToolContext) -> bool:
        pixel = context.pointer
        if pixel is None or not hasattr(event, "pos"):
            return False
        x, y = context.view.to_scene(pixel)
        at = round(x), round(y)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._press, self._box = (pixel, at), None
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self._points, self._box, self.code = [], None, ""
        elif self._press and (self._box or dist(pixel, self._press[0]) > 4):
            self._box, self._points = Box.bounding([self._press[1], at]), []
        if event.type == pygame.MOUSEBUTTONUP and self._press:
            if not self._box:
                self._points.append(self._press[1])
            self._press = None
            self._copy_code()
        return event.type != pygame.MOUSEMOTION

    def interrupt(self) -> None:
        self._press = None

    def draw(self, debug_draw: DebugDraw, context: ToolContext) -> None:
        debug_draw.line(self._box.corners if self._box else self._points, _COLOUR, closed=True)
        for point in self._points:
            debug_draw.cross(point, _COLOUR, 4)
        if self.code:
            area = debug_draw.ui.area
            debug_draw.note(
                f"Copied {self.code}", _COLOUR, midbottom=(area.centerx, area.bottom - 8)
            )

    def _copy_code(self) -> None:
        points = self._points[0] if len(self._points) == 1 else self._points
        self.code = repr((*self._box[:2], *self._box.size) if self._box else points)
        print(self.code, flush=True)
        self._window.copy_text(self.code)

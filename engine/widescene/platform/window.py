"""`SdlWindow`: an SDL window and its renderer."""

from contextlib import suppress
from math import ceil, floor

import pygame
from pygame import Surface, Window

from ..render.backends.software import open_backend
from ..render.renderer import Renderer
from ..space import Point, Size
from ..ui.frame import SystemCursor

_COMFORTABLE_HEIGHT = 480  # points; a smaller view opens at a multiple of its size
_KEY_REPEAT = (400, 35)  # milliseconds before the first repeat, and between the others
_DESKTOP_SHARE = 0.92  # leaves room for a title bar and a task bar


class SdlWindow:
    """The application's `Window` protocol documents the members."""

    def __init__(self, size: Size, *, hidden: bool = False) -> None:
        self.window = Window("widescene", size, resizable=True, allow_high_dpi=True, hidden=hidden)
        self.renderer = Renderer(open_backend(self.window))
        self.fullscreen = self.minimised = False
        self.cursor: SystemCursor = "arrow"
        self._chosen_size = size
        self.takes_text = True  # as SDL starts
        self.set_text_input(False)

    def to_pixels(self, event_position: Point) -> Size:
        (pixels_x, pixels_y), (points_x, points_y) = self.renderer.size, self.window.size
        x, y = event_position
        return floor(x * pixels_x / points_x), floor(y * pixels_y / points_y)

    def set_title(self, title: str) -> None:
        self.window.title = title

    def set_icon(self, icon: Surface) -> None:
        self.window.set_icon(icon)

    def set_cursor(self, cursor: SystemCursor) -> None:
        if cursor != self.cursor:
            shape = pygame.SYSTEM_CURSOR_HAND if cursor == "hand" else pygame.SYSTEM_CURSOR_ARROW
            with suppress(pygame.error):  # not every video driver has cursors
                pygame.mouse.set_visible(cursor != "hidden")
                pygame.mouse.set_cursor(shape)
        self.cursor = cursor

    def copy_text(self, text: str) -> None:
        with suppress(pygame.error):  # not every video driver has a clipboard
            pygame.scrap.put_text(text)

    def unminimise(self) -> None:
        if self.minimised:
            self.window.restore()

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen and not self.fullscreen:
            self.window.set_fullscreen(desktop=True)
        elif self.fullscreen and not fullscreen:
            self.window.set_windowed()
        self.fullscreen = fullscreen

    def set_text_input(self, on: bool) -> None:
        if on != self.takes_text:
            (pygame.key.start_text_input if on else pygame.key.stop_text_input)()
            pygame.key.set_repeat(*(_KEY_REPEAT if on else (0,)))  # for Backspace
        self.takes_text = on

    def fit_to_view(self, view: Size) -> None:
        """Take the shape of a view, unless the player has sized the window."""
        size, untouched = size_for(view), self.window.size == self._chosen_size
        if untouched and size != self._chosen_size and not self.fullscreen:
            self.window.size = self._chosen_size = size
            self.window.position = pygame.WINDOWPOS_CENTERED

    def close(self) -> None:
        self.renderer.close()
        self.window.hide()


def size_for(view: Size) -> Size:
    """The size at which a window opens for a view."""
    desktop = pygame.display.get_desktop_sizes()[0]
    scale: float = ceil(_COMFORTABLE_HEIGHT / view[1])
    if view[0] * scale > desktop[0] or view[1] * scale > desktop[1]:
        scale = _DESKTOP_SHARE * min(desktop[0] / view[0], desktop[1] / view[1])
    return max(1, round(view[0] * scale)), max(1, round(view[1] * scale))

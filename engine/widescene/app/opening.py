"""Opens the window, and shows the hub while the rest of the engine is still being imported.

So whatever this module imports at its top must be light: no scenes, no scripts and no numpy.
"""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from ..faults import Fault
from ..loaders.project import Project
from ..model.lettering import Typeface
from ..render.hints import environment
from ..ui import Layout, Skin
from ..ui.shelf import Cover, shelf
from ..ui.skin import emblem
from .brand import ENGINE, Brand
from .crash import rescuing
from .display import Display, size_for

if TYPE_CHECKING:
    from ..model.loaded import LoadedAdventure
    from .application import App

_HUB_SIZE = (800, 600)


@contextmanager
def opened(
    project: Project,
    adventure: LoadedAdventure | None,
    *,
    own_data: str = "",
    brand: Brand = ENGINE,
) -> Iterator[App]:
    """The application in a window, at the hub or in one adventure.

    `own_data` is a subfolder of the player's data, for saves that must not mix with real ones.
    """
    _open_video()
    with closing(Display(size_for(adventure.view if adventure else _HUB_SIZE))) as display:
        display.window.title = brand.title
        shown = None if adventure else _show_shelf(display, brand.title, project.names())
        display.window.set_icon(emblem())

        from .application import App
        from .frame import Frame

        app = App(project, display, brand.data / own_data, brand=brand)
        if shown:
            app.frame = Frame(shown)  # so that a click which was made on it counts
        if adventure and not brand.alone:  # `shipped` chooses where that one starts
            app.start(adventure)
        with rescuing(app):
            yield app


def _show_shelf(display: Display, title: str, names: list[str]) -> Layout:
    canvas = display.canvas
    layout = Layout(Skin(Typeface()), Rect((0, 0), canvas.size), None)
    shelf(layout, title, [Cover.blank(name) for name in names], 0)
    canvas.show(lambda: layout.paint(canvas))
    return layout


def _open_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # HiDPI on Windows works as elsewhere
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", "1")
    runtime = os.environ.get("XDG_RUNTIME_DIR", os.devnull)  # Wayland complains aloud of none
    try:
        with environment(XDG_RUNTIME_DIR=runtime):
            pygame.display.init()
    except pygame.error as error:
        raise Fault(f"cannot open a window: {error}") from error
    # With no display, SDL quietly takes a driver that shows nothing.
    if (
        pygame.display.get_driver() in ("offscreen", "dummy")
        and "SDL_VIDEODRIVER" not in os.environ
    ):
        raise Fault("cannot open a window: there is no display")

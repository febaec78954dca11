"""Runs the application in a real window, on the real clock."""

import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import Protocol

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from ..faults import Fault
from ..loaders import Project
from ..model.loaded import LoadedAdventure
from ..render.hints import environment
from ..ui.skin import emblem
from .application import App
from .brand import ENGINE, Brand
from .crash import rescuing
from .display import Display, size_for
from .pacer import Pacer
from .pictures import icon_picture
from .projector import Projector

_HUB_SIZE = (800, 600)
_ICON = 128  # pixels


class Front(Protocol):
    """What takes the window's events and time: the application, or a tool that stands before it."""

    def handle(self, event: Event) -> None: ...

    def advance(self, seconds: float) -> None: ...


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
    display = Display(size_for(adventure.view if adventure else _HUB_SIZE))
    display.window.title = brand.title
    display.window.set_icon(emblem())
    try:
        app = App(project, display, brand.data / own_data, brand=brand)
        if adventure and not brand.alone:  # `shipped` chooses where that one starts
            app.start(adventure)
        with rescuing(app):
            yield app
    finally:
        display.close()


def run(app: App, front: Front, each_frame: Callable[[], object] = lambda: None) -> None:
    """Return when the player quits."""
    pacer, session, inviting = Pacer(), None, False
    gamepads: list[controller.Controller] = []
    with suppress(pygame.error):
        controller.init()
    with closing(Projector(app)) as projector:
        while app.running:
            events, seconds = pacer.wait(busy=session is not None and session.stage.busy)
            for event in events:
                if event.type == pygame.CONTROLLERDEVICEADDED:  # it is heard while it is kept
                    with suppress(pygame.error):
                        gamepads.append(controller.Controller(event.device_index))
                front.handle(event)
            if pacer.minimised and app.running:  # the last frame is where a tool may object
                continue
            entered, session = app.session is not session, app.session
            if entered and session:
                _dress_window(app, session.adventure)
            front.advance(0 if entered or projector.setting_up else seconds)
            each_frame()
            projector.show(anyway=bool(events))  # the window may have been uncovered
            if entered:
                pacer.forget_time()  # what loading took is no part of the game
            if inviting != app.frame.inviting:
                _set_cursor(inviting := app.frame.inviting)


def _dress_window(app: App, adventure: LoadedAdventure) -> None:
    app.display.suit(adventure.view)
    with app.as_news():
        app.display.window.set_icon(icon_picture(adventure, _ICON))


def _set_cursor(inviting: bool) -> None:
    with suppress(pygame.error):  # not every video driver has cursors
        pygame.mouse.set_cursor(
            pygame.SYSTEM_CURSOR_HAND if inviting else pygame.SYSTEM_CURSOR_ARROW
        )


def _open_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # HiDPI on Windows works as elsewhere
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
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

"""Runs the application in a real window, on the real clock."""

from collections.abc import Callable
from contextlib import closing, suppress
from typing import Protocol

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from ..model.loaded import LoadedAdventure
from .application import App
from .pacer import Pacer
from .pictures import icon_picture
from .projector import Projector
from .signals import quitting_on_signals

_ICON = 128  # pixels


class Front(Protocol):
    """What takes the window's events and time: the application, or a tool that stands before it."""

    def handle(self, event: Event) -> None: ...

    def advance(self, seconds: float) -> None: ...


def run(app: App, front: Front, each_frame: Callable[[], object] = lambda: None) -> None:
    """Return when the player quits."""
    pacer, session, inviting = Pacer(), None, False
    gamepads: list[controller.Controller] = []
    with suppress(pygame.error):
        controller.init()
    with quitting_on_signals(), closing(Projector(app)) as projector:
        while app.running:
            events, seconds = pacer.wait(busy=session is not None and session.stage.busy)
            for event in events:
                if event.type == pygame.CONTROLLERDEVICEADDED:  # it is heard while it is kept
                    with suppress(pygame.error):
                        gamepads.append(controller.Controller(event.device_index))
                front.handle(event)
            if pacer.minimised and app.save_prompt and not app.save_prompt.was_shown:
                app.display.window.restore()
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

"""Runs the application in a real window, on the real clock.

Opens the window, and shows the hub while the rest of the engine is still being imported.

So whatever this module imports at its top must be light: no scenes, no scripts and no numpy.

`Presenter`: shows frames in a real window with no hitch, and none that need not be shown.

`FrameClock`: the real clock, which gives as many frames as anyone is there to see.
"""

from __future__ import annotations

import gc
import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Protocol

import pygame
from pygame import Rect
from pygame._sdl2 import controller
from pygame.event import Event

from ..app.application import App
from ..app.crash import save_on_crash
from ..app.info import ENGINE, AppInfo
from ..app.preload import Preloader
from ..app.session import Session
from ..assets.fonts import Typeface
from ..faults import Fault
from ..loaders.project import Project
from ..model.loaded import LoadedAdventure
from ..render.backends.sdl import sdl_hints
from ..render.draw_list import DrawList
from ..render.previews import render_icon
from ..ui import SurfaceCache, Ui
from ..ui.frame import Frame
from ..ui.shelf import Cover, shelf
from ..ui.theme import emblem
from ..world.events import SceneEntered, StateRestored
from .signals import quitting_on_signals
from .window import SdlWindow, size_for

# Seconds. A longer frame is a stall, as while Windows drags the window, and the rest is not play.
_LONGEST_FRAME = 0.125
_UNATTENDED = 10  # seconds with no input and nothing going on
_UNATTENDED_RATE, _MINIMISED_RATE = 30, 5  # frames a second
_RESTORED = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED)


class FrameClock:
    def __init__(self) -> None:
        self._clock = pygame.Clock()
        # Vsync does not throttle everywhere, so there is also a cap, just above the screen's rate.
        self._cap = max(60, *pygame.display.get_desktop_refresh_rates()) + 2
        self._quiet_for = 0.0  # seconds
        self._started = False
        self.minimised = False

    def wait(self, *, busy: bool) -> tuple[list[Event], float]:
        """Sleep until the next frame is due. Gives the events, and the seconds of play, since."""
        passed = min(self._clock.tick(self._rate()) / 1000, _LONGEST_FRAME)
        played = 0 if self.minimised else passed
        self._started = True
        events = pygame.event.get()
        self._quiet_for = 0 if events or busy else self._quiet_for + passed
        for event in events:
            if event.type == pygame.WINDOWMINIMIZED:
                self.minimised = True
            elif event.type in _RESTORED:
                self.minimised = False
        return events, played

    def forget_time(self) -> None:
        self._clock.tick()

    def _rate(self) -> int:
        if not self._started:
            return 0  # which is no limit: the first frame waits for nothing
        if self.minimised:
            return _MINIMISED_RATE
        return _UNATTENDED_RATE if self._quiet_for > _UNATTENDED else self._cap


_VEILED = 0.8  # of the curtain: enough that no one sees a scene being set up behind it


class Presenter:
    def __init__(self, app: App) -> None:
        self._app, self._preloader = app, Preloader(app.audio)
        app.writer.works_aside = True
        self._session: Session | None = None
        self._live_scene: object = None
        self._shown: Frame | None = None
        self._unready: DrawList | None = None  # a new scene's first, while its textures are made

    @property
    def setting_up(self) -> bool:
        """Whether a new scene's textures are being made behind the curtain. Time should wait."""
        return self._unready is not None

    def show(self, *, anyway: bool = False) -> None:
        """The application's frame, if it differs from the last or is wanted `anyway`."""
        renderer, frame = self._app.display.renderer, self._app.frame
        self._notice_changes()
        # Not each frame's own tableau: one with a new picture every time would never be ready.
        if self._unready and renderer.prepare(self._unready):
            self._unready = None
        if self.setting_up:
            frame = replace(frame, draw_list=None)
        if anyway:
            renderer.invalidate()
        if anyway or self.setting_up or not (self._shown and frame.looks_like(self._shown)):
            renderer.show(lambda: frame.paint(renderer))
            self._shown = frame

    def close(self) -> None:
        self._preloader.close()
        self._app.writer.catch_up()
        gc.unfreeze()

    def _notice_changes(self) -> None:
        session = self._app.session
        if session is not self._session:
            self._session = session
            if session:  # all that has been loaded is here to stay, so collections may skip it
                gc.unfreeze()
                gc.collect()
                gc.freeze()
        if (
            session
            and (seen := (session, session.counts[SceneEntered()], session.counts[StateRestored()]))
            != self._live_scene
        ):
            self._live_scene = seen
            self._preloader.get_ready(session.adventure, session.queries.scene)
            self._unready = None
            if session.stage.fade.opacity >= _VEILED:
                self._unready = self._app.frame.draw_list
                gc.collect()  # now, so that it does not fall due in sight


if TYPE_CHECKING:
    from ..app.application import App
    from ..model.loaded import LoadedAdventure

_HUB_SIZE = (800, 600)


@contextmanager
def open_app(
    project: Project,
    adventure: LoadedAdventure | None,
    *,
    own_data: str = "",
    info: AppInfo = ENGINE,
) -> Iterator[App]:
    """The application in a window, at the hub or in one adventure.

    `own_data` is a subfolder of the player's data, for saves that must not mix with real ones.
    """
    _open_video()
    with closing(SdlWindow(size_for(adventure.view if adventure else _HUB_SIZE))) as display:
        display.window.title = info.title
        shown = None if adventure else _show_shelf(display, info.title, project.names())
        display.window.set_icon(emblem())

        from ..app.application import App
        from ..ui.frame import Frame

        app = App(project, display, info.data / own_data, info=info)
        if shown:
            app.frame = Frame(shown)  # so that a click which was made on it counts
        if adventure and not info.single_game:  # `shipped` chooses where that one starts
            app.start(adventure)
        with save_on_crash(app):
            yield app


def _show_shelf(display: SdlWindow, title: str, names: list[str]) -> Ui:
    renderer = display.renderer
    ui = Ui(SurfaceCache(Typeface()), Rect((0, 0), renderer.size), None)
    shelf(ui, title, [Cover.blank(name) for name in names], 0)
    renderer.show(lambda: ui.paint(renderer))
    return ui


def _open_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # HiDPI on Windows works as elsewhere
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", "1")
    runtime = os.environ.get("XDG_RUNTIME_DIR", os.devnull)  # Wayland complains aloud of none
    try:
        with sdl_hints(XDG_RUNTIME_DIR=runtime):
            pygame.display.init()
    except pygame.error as error:
        raise Fault(f"cannot open a window: {error}") from error
    # With no display, SDL quietly takes a driver that shows nothing.
    if (
        pygame.display.get_driver() in ("offscreen", "dummy")
        and "SDL_VIDEODRIVER" not in os.environ
    ):
        raise Fault("cannot open a window: there is no display")


_ICON = 128  # pixels


class Front(Protocol):
    """What takes the window's events and time: the application, or a tool that stands before it."""

    def handle(self, event: Event) -> None: ...

    def advance(self, seconds: float) -> None: ...


def run(app: App, front: Front, each_frame: Callable[[], object] = lambda: None) -> None:
    """Return when the player quits."""
    clock, session, inviting = FrameClock(), None, False
    gamepads: list[controller.Controller] = []
    with suppress(pygame.error):
        controller.init()
    with quitting_on_signals(), closing(Presenter(app)) as presenter:
        while app.running:
            events, seconds = clock.wait(busy=session is not None and session.stage.busy)
            for event in events:
                if event.type == pygame.CONTROLLERDEVICEADDED:  # it is heard while it is kept
                    with suppress(pygame.error):
                        gamepads.append(controller.Controller(event.device_index))
                front.handle(event)
            if clock.minimised and app.save_prompt and not app.save_prompt.was_shown:
                app.display.window.restore()
            if clock.minimised and app.running:  # the last frame is where a tool may object
                continue
            entered, session = app.session is not session, app.session
            if entered and session:
                _dress_window(app, session.adventure)
            front.advance(0 if entered or presenter.setting_up else seconds)
            each_frame()
            presenter.show(anyway=bool(events))  # the window may have been uncovered
            if entered:
                clock.forget_time()  # what loading took is no part of the game
            if inviting != app.frame.inviting:
                _set_cursor(inviting := app.frame.inviting)


def _dress_window(app: App, adventure: LoadedAdventure) -> None:
    app.display.suit(adventure.view)
    with app.errors_as_notices():
        app.display.window.set_icon(render_icon(adventure, _ICON))


def _set_cursor(inviting: bool) -> None:
    with suppress(pygame.error):  # not every video driver has cursors
        pygame.mouse.set_cursor(
            pygame.SYSTEM_CURSOR_HAND if inviting else pygame.SYSTEM_CURSOR_ARROW
        )

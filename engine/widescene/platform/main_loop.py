"""The desktop's main loop: poll, tick, present."""

import gc
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import closing, contextmanager
from dataclasses import replace

from ..app.application import App, AppEvent, SessionActivated
from ..app.crash import save_on_crash
from ..app.info import ENGINE, AppInfo
from ..app.preload import Preloader
from ..app.session import Session
from ..loaders.project import Project
from ..render.draw_list import DrawList
from ..render.previews import render_icon
from ..space import Size
from ..ui.frame import Frame
from ..ui.surfaces import engine_icon
from ..ui.theme import UiTheme
from ..world.events import SceneEntered, StateRestored, TransitionStarted
from .desktop import DesktopPlatform, quitting_on_signals
from .window import SdlWindow

_LAUNCHER_SIZE = (800, 600)
_ICON_SIZE = 128  # pixels
_HIDDEN_AT = 0.8  # the fade's opacity from which no one sees that the scene is missing


@contextmanager
def open_app(
    project: Project, view: Size | None = None, *, data_subfolder: str = "", info: AppInfo = ENGINE
) -> Iterator[tuple[App, DesktopPlatform]]:
    """The application at its launcher, in a window that suits `view`.

    `data_subfolder` is inside the player's data folder, for saves that must not mix with real ones.
    """
    with closing(DesktopPlatform(view or _LAUNCHER_SIZE, info.data / data_subfolder)) as platform:
        platform.window.set_icon(engine_icon(UiTheme()))
        app = App(project, platform, info=info)
        with save_on_crash(app):
            yield app, platform


def run(app: App, platform: DesktopPlatform) -> None:
    """Return when the player quits."""
    presenter = Presenter(app, platform.window, platform.executor("preload"))
    with quitting_on_signals(), closing(presenter):
        while app.running:
            events, seconds = platform.poll(busy=app.is_busy)
            if events or not platform.window.minimised:
                app.tick(events, 0 if presenter.is_loading else seconds)
            if not platform.window.minimised:
                presenter.show(force=bool(events))  # the window may have been uncovered


class Presenter:
    """Presents frames that have changed, and does a new scene's slow work behind its fade."""

    def __init__(self, app: App, window: SdlWindow, executor: Executor) -> None:
        self._app, self._window = app, window
        self._preloader = Preloader(app.audio.output, executor)
        self._is_new_session = self._is_new_scene = app.session is not None
        self._has_stalled = False
        self._scene: str | None = None  # the one on show
        self._shown: Frame | None = None
        self._uploading: DrawList | None = None  # a new scene's first, while its textures are made
        app.subscribe(self._on_event)

    @property
    def is_loading(self) -> bool:
        """Whether the last frame's time went on loading, and so is no part of the game."""
        return self._has_stalled or self._uploading is not None

    def show(self, *, force: bool = False) -> None:
        renderer, frame, session = self._window.renderer, self._app.frame, self._app.session
        self._has_stalled = self._is_new_session
        if session and self._is_new_session:
            self._enter_session(session)
        if session and self._is_new_scene:
            self._enter_scene(session)
        self._is_new_session = self._is_new_scene = False
        # Upload only the scene's first draw list. Later ones may each bring a new image.
        if self._uploading and renderer.prepare(self._uploading):
            self._uploading = None
        if self._uploading:
            frame = replace(frame, draw_list=None)
        if force:
            renderer.invalidate()
        if force or self._uploading or not (self._shown and frame.looks_like(self._shown)):
            renderer.show(lambda: frame.paint(renderer))
            self._shown = frame

    def close(self) -> None:
        self._preloader.cancel()
        gc.unfreeze()

    def _on_event(self, event: AppEvent) -> None:
        self._is_new_session |= isinstance(event, SessionActivated)
        self._is_new_scene |= isinstance(event, SessionActivated | SceneEntered | StateRestored)
        session = self._app.session
        if session and isinstance(event, TransitionStarted):
            self._preloader.prioritise(session.adventure.scenes[event.scene])
        elif session and self._is_new_scene and self._is_behind_fade(session) and self._shown:
            # Free the last scene's textures now, before the new one's images are decoded.
            self._shown = None
            self._window.renderer.close()

    def _is_behind_fade(self, session: Session) -> bool:
        return session.stage.fade.opacity >= _HIDDEN_AT

    def _enter_session(self, session: Session) -> None:
        self._window.fit_to_view(session.adventure.view)
        with self._app.errors_as_notices():
            self._window.set_icon(render_icon(session.adventure, _ICON_SIZE))
        # All that has been loaded lasts as long as the game, so later collections may skip it.
        gc.unfreeze()
        gc.collect()
        gc.freeze()

    def _enter_scene(self, session: Session) -> None:
        last_scene, self._scene = self._scene, session.queries.scene.name
        self._preloader.start(session.stage, last_scene)
        self._uploading = None
        if self._is_behind_fade(session):
            self._uploading = self._app.frame.draw_list
            gc.collect()  # now, so that a collection does not fall due while the scene shows

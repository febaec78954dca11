"""`FrameLoop`: what `page/main.js` calls for each frame. Any call may wait for a picture."""

import gc
import json
from collections.abc import Iterator

import widescene_page as page
from pyodide.ffi import to_js

from ...app.application import App, AppEvent, SessionActivated
from ...app.crash import save_on_crash
from ...app.session import Session
from ...assets.memory import BUDGET
from ...media import Event
from ...media.browser.pictures import decode_ahead, set_time, unload_all_but
from ...ui.actions import ChangeSetting
from ...ui.frame import Frame
from ...world.events import SceneEntered, StateRestored, TransitionStarted
from .events import event_for
from .read_ahead import likely_files, picture_files, scene_files

_SAVE_EVERY = 5  # seconds, at the most often


class FrameLoop:
    def __init__(self, app: App) -> None:
        self.app = app
        self._shown: Frame | None = None
        self._scene: str | None = None  # the one on show
        self._language: str | None = None  # that of the page's own messages
        self._is_new_scene = self._is_ticking = self._may_have_to_wait = False
        self._has_played, self._since_save = False, 0.0
        app.subscribe(self._on_event)

    def frame(self, entries: str, seconds: float, is_resized: bool) -> bool:
        """`entries` is the page's input, as JSON. Returns whether the game is still running."""
        app, renderer = self.app, self.app.window.renderer
        self._is_ticking = True  # which it stays after a crash, since that may have spoilt the game
        with save_on_crash(app):
            if is_resized:
                renderer.invalidate()
            app.tick([*self._events(entries)], seconds)
            self._is_ticking = False
            if not app.running:
                return False
            if app.session:
                self._save_if_due(app.session, seconds)
                self._follow(app.session)
            frame = app.frame
            if is_resized or not (self._shown and frame.looks_like(self._shown)):
                renderer.show(lambda: frame.paint(renderer))
                self._shown = frame
        return True

    def save(self) -> None:
        """Autosave any progress, unless a tick is halfway through and waiting for a picture."""
        app = self.app
        if app.session and not (app.is_at_main_menu or self._is_ticking):
            with app.errors_as_notices():
                app.session.saving.autosave()

    def _save_if_due(self, session: Session, seconds: float) -> None:
        """Often, since a browser gives a closing tab little time, and a killed one none."""
        self._since_save += seconds
        self._has_played |= session.stage.busy
        is_due = self._has_played and not session.stage.busy and self._since_save > _SAVE_EVERY
        if is_due or self._may_have_to_wait:  # a tab that is closed during that wait cannot save
            self._has_played = self._may_have_to_wait = False
            self._since_save = 0
            self.save()

    def _events(self, entries: str) -> Iterator[Event]:
        for entry in json.loads(entries):
            if entry[0] == "fullscreen" and entry[1] != self.app.settings.fullscreen:
                self.app.dispatch(ChangeSetting("fullscreen", 1))  # as the browser has it now
            elif event := event_for(entry, self.app.window.renderer.size):
                yield event

    def _on_event(self, event: AppEvent) -> None:
        session = self.app.session
        if session and isinstance(event, SessionActivated | SceneEntered | StateRestored):
            self._is_new_scene = True
            page.downloads.needAll(to_js(files := scene_files(session)))
            if session.queries.scene.name != self._scene:
                unload_all_but(files)  # before this tick decodes the new scene's
        if session and isinstance(event, TransitionStarted):
            files = picture_files(session.adventure, session.adventure.scenes[event.scene].images)
            self._may_have_to_wait = not all(map(page.downloads.has, files))
            page.downloads.needAll(to_js(files))
            decode_ahead(files)
        elif isinstance(event, SessionActivated) and gc.isenabled():
            # What has been loaded lasts as long as this game, so later collections may skip it.
            gc.unfreeze()
            gc.collect()
            gc.freeze()

    def _follow(self, session: Session) -> None:
        set_time(session.clock)
        if session.language != self._language:
            self._language = session.language
            page.overlay.setLanguage(session.language)
        if self._is_new_scene:
            self._is_new_scene = False
            last_scene, self._scene = self._scene, session.queries.scene.name
            if last_scene != self._scene:
                self._shown = None
                self.app.window.renderer.close()  # which frees the last scene's textures
                BUDGET.evict_unpinned()
            page.downloads.readAhead(to_js(likely_files(session, last_scene)))

"""`FrameLoop`: what `page/main.js` calls for each frame. Any call may wait for a picture."""

import gc
import json
from collections.abc import Iterator

import widescene_page as page
from pyodide.ffi import to_js

from ...app.application import App, AppEvent, SessionActivated
from ...app.crash import save_on_crash
from ...app.session import Session
from ...media import Event
from ...media.browser.pictures import decode_ahead
from ...ui.actions import ChangeSetting
from ...ui.frame import Frame
from ...world.events import SceneEntered, StateRestored, TransitionStarted
from .events import event_for
from .read_ahead import likely_files, picture_files


class FrameLoop:
    def __init__(self, app: App) -> None:
        self.app = app
        self._shown: Frame | None = None
        self._scene: str | None = None  # the one on show
        self._language: str | None = None  # that of the page's own messages
        self._is_new_scene = self._may_have_to_wait = False
        app.subscribe(self._on_event)

    def frame(self, entries: str, seconds: float, is_resized: bool) -> bool:
        """`entries` is the page's input, as JSON. Returns whether the game is still running."""
        app, renderer = self.app, self.app.window.renderer
        with save_on_crash(app):
            if is_resized:
                renderer.invalidate()
            app.tick([*self._events(entries)], seconds)
            if not app.running:
                return False
            if self._may_have_to_wait:  # a tab that is closed during that wait cannot save
                self._may_have_to_wait = False
                self.save()
            if app.session:
                self._follow(app.session)
            frame = app.frame
            if is_resized or not (self._shown and frame.looks_like(self._shown)):
                renderer.show(lambda: frame.paint(renderer))
                self._shown = frame
        return True

    def save(self) -> None:
        """Autosave any progress, as when a window is closed."""
        app = self.app
        if app.session and not app.is_at_main_menu:
            with app.errors_as_notices():
                app.session.saving.autosave()

    def _events(self, entries: str) -> Iterator[Event]:
        for entry in json.loads(entries):
            if entry[0] == "fullscreen" and entry[1] != self.app.settings.fullscreen:
                self.app.dispatch(ChangeSetting("fullscreen", 1))  # as the browser has it now
            elif event := event_for(entry, self.app.window.renderer.size):
                yield event

    def _on_event(self, event: AppEvent) -> None:
        self._is_new_scene |= isinstance(event, SessionActivated | SceneEntered | StateRestored)
        session = self.app.session
        if session and isinstance(event, TransitionStarted):
            files = picture_files(session.adventure, session.adventure.scenes[event.scene].images)
            self._may_have_to_wait = not all(map(page.downloads.has, files))
            decode_ahead(files)
        elif isinstance(event, SessionActivated) and gc.isenabled():
            # What has been loaded lasts as long as this game, so later collections may skip it.
            gc.unfreeze()
            gc.collect()
            gc.freeze()

    def _follow(self, session: Session) -> None:
        if session.language != self._language:
            self._language = session.language
            page.overlay.setLanguage(session.language)
        if self._is_new_scene:
            self._is_new_scene = False
            last_scene, self._scene = self._scene, session.queries.scene.name
            if last_scene != self._scene:
                self._shown = None
                self.app.window.renderer.close()  # which frees the last scene's textures
            page.downloads.readAhead(to_js(likely_files(session, last_scene)))

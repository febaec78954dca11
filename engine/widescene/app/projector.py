"""`Projector`: shows frames in a real window with no hitch, and none that need not be shown."""

import gc
from dataclasses import replace

from ..render.tableau import Tableau
from ..stage.scenery import Scenery
from .application import App
from .frame import Frame
from .session import Session
from .stagehand import Stagehand

_VEILED = 0.8  # of the curtain: enough that no one sees a scene being set up behind it


class Projector:
    def __init__(self, app: App) -> None:
        self._app, self._stagehand = app, Stagehand(app.audio)
        app.scribe.works_aside = True
        self._session: Session | None = None
        self._scenery: Scenery | None = None
        self._shown: Frame | None = None
        self._unready: Tableau | None = None  # a new scene's first, while its textures are made

    @property
    def setting_up(self) -> bool:
        """Whether a new scene's textures are being made behind the curtain. Time should wait."""
        return self._unready is not None

    def show(self, *, anyway: bool = False) -> None:
        """The application's frame, if it differs from the last or is wanted `anyway`."""
        canvas, frame = self._app.display.canvas, self._app.frame
        self._notice_changes()
        # Not each frame's own tableau: one with a new picture every time would never be ready.
        if self._unready and canvas.prepare(self._unready):
            self._unready = None
        if self.setting_up:
            frame = replace(frame, tableau=None)
        if anyway:  # the window's surface may be a new one
            canvas.easel.press.forget()
        if anyway or self.setting_up or not (self._shown and frame.looks_like(self._shown)):
            canvas.show(lambda: frame.paint(canvas))
            self._shown = frame

    def close(self) -> None:
        self._stagehand.close()
        self._app.scribe.catch_up()
        gc.unfreeze()

    def _notice_changes(self) -> None:
        session = self._app.session
        if session is not self._session:
            self._session = session
            if session:  # all that has been loaded is here to stay, so collections may skip it
                gc.unfreeze()
                gc.collect()
                gc.freeze()
        if session and session.stage.scenery is not self._scenery:
            self._scenery = session.stage.scenery
            self._stagehand.get_ready(session.adventure, self._scenery.scene)
            self._unready = None
            if session.stage.house.curtain.cover >= _VEILED:
                self._unready = self._app.frame.tableau
                gc.collect()  # now, so that it does not fall due in sight

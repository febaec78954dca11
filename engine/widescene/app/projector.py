"""`Projector`: shows frames in a real window with no hitch, and none that need not be shown."""

import gc
from dataclasses import replace

from ..stage.scenery import Scenery
from .application import App
from .frame import Frame
from .session import Session
from .stagehand import Stagehand

_VEILED = 0.8  # of the curtain: enough that no one sees a scene being set up behind it


class Projector:
    def __init__(self, app: App) -> None:
        self._app, self._stagehand = app, Stagehand(app.audio)
        self._session: Session | None = None
        self._scenery: Scenery | None = None
        self._shown: Frame | None = None
        self.setting_up = False
        """Whether a new scene's textures are being made behind the curtain. Time should wait."""

    def show(self, *, anyway: bool = False) -> None:
        """The application's frame, if it differs from the last or is wanted `anyway`."""
        canvas, frame = self._app.display.canvas, self._app.frame
        self._notice_changes()
        self.setting_up = bool(
            self.setting_up and frame.tableau and not canvas.prepare(frame.tableau)
        )
        if self.setting_up:
            frame = replace(frame, tableau=None)
        if anyway or self.setting_up or not (self._shown and frame.looks_like(self._shown)):
            canvas.show(lambda: frame.paint(canvas))
            self._shown = frame

    def close(self) -> None:
        self._stagehand.close()
        gc.unfreeze()

    def _notice_changes(self) -> None:
        session = self._app.session
        if session is not self._session:
            self._session = session
            if session:  # all that has been loaded is here to stay, so spare each collection it
                gc.unfreeze()
                gc.collect()
                gc.freeze()
        if session and (scenery := session.stage.scenery) is not self._scenery:
            self._scenery = scenery
            self._stagehand.get_ready(session.adventure, scenery.scene)
            self.setting_up = session.stage.house.curtain.cover >= _VEILED
            if self.setting_up:
                gc.collect()  # now, so that it does not fall due in sight

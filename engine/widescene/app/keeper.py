"""`Keeper`: saves and loads a session."""

from collections.abc import Callable
from pathlib import Path

from ..faults import Where, blame
from ..world.saves import encode_save, read_save
from ..world.updates import restored
from .scribe import Scribe
from .session import Session
from .slots import AUTOMATIC, Slots


class Keeper:
    def __init__(
        self, session: Session, data: Path, thumbnail: Callable[[], bytes], scribe: Scribe
    ) -> None:
        self._session, self._thumbnail, self._scribe = session, thumbnail, scribe
        self.slots = Slots(data, session.adventure)
        self._autosave: str | None = None
        self._scenery = session.stage.scenery

    def save(self, path: Path) -> None:
        self._scribe.write(path, self._encoded())

    def load(self, path: Path) -> None:
        """A save that is refused leaves the running game as it is."""
        session = self._session
        self._scribe.catch_up()
        with blame(Where(path)):
            state, commands = restored(read_save(path, session.adventure.id), session.adventure)
        session.history.clear()
        session.put_away()
        session.page, session.played = None, False
        # The game that was running keeps its autosave; this one goes on in its own.
        self._autosave = next((name for name in AUTOMATIC if self.slots.path(name) == path), None)
        with blame(Where(path)):  # such as for a walk that cannot be taken up again
            session.stage.restore(state, commands)
        self._scenery = session.stage.scenery

    def autosave(self) -> None:
        if self._is_worth_saving:
            self.save(self._autosave_path())

    def rescue(self) -> None:
        """After a crash: beside the autosave, and without the command that may have caused it."""
        session = self._session
        if self._is_worth_saving:
            data = encode_save(session.adventure, session.stage.checkpoint()[0], [], b"")
            spare = self.slots.spare_autosave(but=self._autosave)
            self._scribe.write(self.slots.path(spare), data)

    def autosave_if_moved(self) -> None:
        """After a change of scene, once its script is over, or loading would play it again."""
        stage = self._session.stage
        if stage.scenery is not self._scenery and not stage.scripted:
            self._scenery = stage.scenery
            if self._is_worth_saving:
                self._scribe.write_soon(self._autosave_path(), self._encoded())

    @property
    def _is_worth_saving(self) -> bool:
        return self._session.played and not self._session.ended

    def _autosave_path(self) -> Path:
        self._autosave = self._autosave or self.slots.spare_autosave()
        return self.slots.path(self._autosave)

    def _encoded(self) -> bytes:
        session = self._session
        return encode_save(session.adventure, *session.stage.checkpoint(), self._thumbnail())

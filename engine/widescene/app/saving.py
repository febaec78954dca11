"""`SaveLoad`: saves and loads a session, and decides when to autosave.

`SaveWriter`: writes saves one after another, and spares play the wait for a slow disk.
"""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from copy import deepcopy
from pathlib import Path

from ..camera import View
from ..faults import Fault, SourceLocation, author_errors
from ..files import write_atomic
from ..model.loaded import LoadedAdventure
from ..model.strings import UiString, fill_in
from ..render.build import build_still
from ..saves.format import Save, SaveFailed, encode_save, make_save, read_save
from ..saves.migrate import MigratedSave, migrate_save
from ..stage import Stage
from ..world import World
from ..world.commands import Command
from ..world.events import SceneEntered
from . import autosaves
from .save_slots import SaveSlots, is_autosave, new_autosave_name, summary_of
from .session import Session


class SaveWriter:
    def __init__(self) -> None:
        self.works_aside = False  # on another thread; else even `write_soon` writes at once
        self._thread = ThreadPoolExecutor(1, "scribe")
        self._jobs: list[Future[None]] = []

    def write(self, path: Path, data: bytes, then: Callable[[], None] = lambda: None) -> None:
        """It is on the disk when this returns, after all that came before it."""
        self.catch_up()
        _write(path, data, then)

    def write_soon(self, path: Path, data: bytes, then: Callable[[], None]) -> None:
        """`then` is called if the write succeeds. A failure is raised by a later `report`."""
        if self.works_aside:
            self._jobs.append(self._thread.submit(_write, path, data, then))
        else:
            self.write(path, data, then)

    def catch_up(self) -> None:
        wait(self._jobs)

    def report(self) -> None:
        while self._jobs and self._jobs[0].done():
            self._jobs.pop(0).result()


def _write(path: Path, data: bytes, then: Callable[[], None]) -> None:
    try:
        write_atomic(path, data)
    except OSError as error:
        raise SaveFailed.because_of(error, path) from error
    then()


AUTOSAVE_EVERY = 120  # seconds of play

Checkpoint = tuple[bytes, list[Command]]


class SaveLoad:
    def __init__(
        self, session: Session, data: Path, thumbnail: Callable[[], bytes], writer: SaveWriter
    ) -> None:
        self._session, self._thumbnail, self._writer = session, thumbnail, writer
        self.slots = SaveSlots(data, session.adventure)
        self._autosave: str | None = None  # the file that this game's next autosave replaces
        self._saved: Checkpoint | None = None  # what that file holds
        self._saved_fingerprint: str | None = None
        self._restart_autosave_clock()

    def save(self, path: Path) -> None:
        self._writer.write(path, _encoded(self._to_save(self._session.stage.checkpoint())))

    def load(self, path: Path, *, chosen: bool = True) -> str | None:
        """Returns any news for the player. If it raises, the running game is as it was.

        The running game is autosaved first. `chosen` is false when *Continue* picked the save.
        """
        session = self._session
        self._writer.catch_up()
        with author_errors(SourceLocation(path)):
            save = read_save(path, session.adventure.id)
            loaded = migrate_save(save, session.adventure)
            _dry_run(loaded, session.adventure)
        self.autosave(sparing=path)
        with author_errors(SourceLocation(path)):
            session.restore(loaded.state, loaded.commands, save.progress)

        is_slot = self.slots.holds(path)
        self._autosave = path.stem if is_slot and is_autosave(path.stem) else None
        # A player who goes back to an older save expects *Continue* to go on from there.
        session.played = chosen and is_slot and self.slots.filled()[:1] != [path.stem]
        self._saved = None
        self._saved_fingerprint = None if chosen else session.progress.fingerprint
        self._restart_autosave_clock()
        if not loaded.dropped_items:
            return None
        items = ", ".join(name.replace("_", " ") for name in loaded.dropped_items)
        return fill_in(session.localization.translate(UiString.ITEMS_REMOVED), {"items": items})

    def carry_on_from(self, earlier: "SaveLoad") -> None:
        """Be the same game as another keeper's, as after a reload of the adventure's code."""
        self._autosave = earlier._autosave
        self._session.progress = earlier._session.progress
        self._session.played = earlier._session.played

    def autosave(self, sparing: Path | None = None) -> None:
        """Any progress is on the disk when this returns, or it raises `SaveFailed`."""
        self._writer.catch_up()
        self._write_autosave(self._writer.write, sparing)

    def autosave_if_due(self) -> None:
        """Not during a script, or loading would play it again."""
        session = self._session
        is_due = session.counts[SceneEntered()] != self._scene_changes or session.clock >= self._due
        if is_due and not session.stage.scripted:
            self._restart_autosave_clock()
            self._write_autosave(self._writer.write_soon)

    def discard_progress(self) -> None:
        """The player has chosen to go on without saving. Any further play is saved as usual."""
        self._session.played = False

    def rescue(self) -> None:
        """After a crash: beside the autosave, and without the command that may have caused it."""
        session = self._session
        if session.played and not session.ended:
            save = make_save(session.adventure, session.stage.checkpoint()[0], [])
            save.progress = session.updated_progress()
            self._writer.write(self.slots.path_to_write(new_autosave_name()), _encoded(save))

    def _restart_autosave_clock(self) -> None:
        self._scene_changes = self._session.counts[SceneEntered()]
        self._due = self._session.clock + AUTOSAVE_EVERY

    def _write_autosave(
        self, write: Callable[[Path, bytes, Callable[[], None]], None], sparing: Path | None = None
    ) -> None:
        checkpoint = self._session.stage.checkpoint()
        if not self._has_progress_to_lose(checkpoint):
            return
        name, save = new_autosave_name(), self._to_save(checkpoint)
        path, others = self.slots.path_to_write(name), self.slots.summaries()
        others.pop(self._autosave or "", None)
        ground = self._session.adventure.scenes[save.state.scene].ground
        redundant = autosaves.redundant(summary_of(save), others, ground)

        def written() -> None:
            old = map(self.slots.path, filter(None, [self._autosave, *redundant]))
            autosaves.delete_files((each for each in old if each != sparing), path.parent)
            self._autosave, self._saved = name, checkpoint
            self._saved_fingerprint = save.progress.fingerprint

        write(path, _encoded(save), written)

    def _has_progress_to_lose(self, checkpoint: Checkpoint) -> bool:
        session = self._session
        if not session.played or session.ended:
            return False
        saves, progress = self.slots.summaries(), session.updated_progress()
        if self._autosave in saves:
            return checkpoint != self._saved
        # A new game in which nothing has happened, or a window that another has gone on from,
        # must not become the newest save, which *Continue* would load.
        is_idle = progress.steps == 0 or progress.fingerprint == self._saved_fingerprint
        return not (is_idle and autosaves.is_behind(progress, saves.values()))

    def _to_save(self, checkpoint: Checkpoint) -> Save:
        save = make_save(self._session.adventure, *checkpoint)
        save.progress, save.thumbnail = self._session.updated_progress(), self._thumbnail()
        return save


def _encoded(save: Save) -> bytes:
    try:
        return encode_save(save)
    except Fault as fault:
        raise SaveFailed(fault.cause) from fault


def _dry_run(loaded: MigratedSave, adventure: LoadedAdventure) -> None:
    """Play a save's commands to their end on a spare stage, so that any fault shows now."""
    stage = Stage(World(adventure))
    stage.restore(deepcopy(loaded.state), loaded.commands)
    stage.finish()
    view = View(stage.camera.framing, stage.queries.scene.view, 1)
    build_still(stage, view, with_player=True)

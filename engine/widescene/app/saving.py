"""Saves and loads a session, and writes its autosaves."""

import sys
from collections.abc import Callable
from concurrent.futures import Executor, Future, wait
from copy import deepcopy
from pathlib import Path
from typing import TYPE_CHECKING

from ..faults import Fault, ShowFault, SourceLocation, author_errors
from ..model.loaded import LoadedAdventure
from ..model.strings import UiString
from ..render.build import check_drawable
from ..saves.format import Save, SaveFailed, encode_save, make_save, read_save
from ..saves.migrate import MigratedSave, migrate_save
from ..stage import Stage
from ..world import World
from ..world.commands import Command
from ..world.events import GameEvent, SceneEntered
from . import autosave_pruning
from .platform import Storage
from .save_slots import SaveSlots, is_autosave, new_autosave_name, summary_of

if TYPE_CHECKING:
    from .session import Session

AUTOSAVE_EVERY = 120  # seconds of play

Checkpoint = tuple[bytes, list[Command]]


class SaveWriter:
    """Writes saves in order. In the background, a slow disk holds up no frame."""

    def __init__(self, storage: Storage, executor: Executor) -> None:
        self.storage, self._executor = storage, executor
        self._jobs: list[Future[None]] = []

    def write(self, path: Path, data: bytes, then: Callable[[], None] = lambda: None) -> None:
        """It is on the disk when this returns, after all that came before it."""
        self.flush()
        self._write(path, data, then)

    def write_in_background(self, path: Path, data: bytes, then: Callable[[], None]) -> None:
        """`then` is called if the write succeeds. See also `raise_failures`."""
        self._jobs.append(self._executor.submit(self._write, path, data, then))

    def flush(self) -> None:
        wait(self._jobs)

    def raise_failures(self) -> None:
        """Raise `SaveFailed` for the next background write that has failed, if any."""
        while self._jobs and self._jobs[0].done():
            self._jobs.pop(0).result()

    def _write(self, path: Path, data: bytes, then: Callable[[], None]) -> None:
        try:
            self.storage.write(path, data)
        except OSError as error:
            raise SaveFailed.because_of(error, path) from error
        then()


class SaveLoad:
    def __init__(
        self, session: "Session", writer: SaveWriter, thumbnail: Callable[[], bytes]
    ) -> None:
        self._session, self._thumbnail, self._writer = session, thumbnail, writer
        self.slots = SaveSlots(writer.storage, session.adventure)
        self.own_autosave: str | None = None  # the slot that this game's next autosave replaces
        self._saved: Checkpoint | None = None  # what that slot holds
        self._saved_fingerprint: str | None = None
        self._restart_autosave_clock()
        session.stage.events.subscribe(self._on_event)

    def save(self, path: Path) -> None:
        self._writer.write(path, _encoded(self._to_save(self._session.stage.checkpoint())))

    def load(self, path: Path, *, chosen: bool = True) -> str | None:
        """Returns any notice for the player. If it raises, the running game is as it was.

        The running game is autosaved first. `chosen` is false when *Continue* picked the save.
        """
        session = self._session
        self._writer.flush()
        with author_errors(SourceLocation(path)):
            save = read_save(path, session.adventure.id)
            loaded = migrate_save(save, session.adventure)
            _dry_run(loaded, session.adventure)
        self.autosave(sparing=path)
        with author_errors(SourceLocation(path)):
            session.restore(loaded.state, loaded.commands, save.progress, loaded.retry)

        is_slot = self.slots.holds(path)
        self.own_autosave = path.stem if is_slot and is_autosave(path.stem) else None
        # A player who goes back to an older save expects *Continue* to go on from there.
        session.needs_autosave = chosen and is_slot and self.slots.filled()[:1] != [path.stem]
        self._saved = None
        self._saved_fingerprint = None if chosen else session.progress.fingerprint
        self._restart_autosave_clock()
        if not loaded.dropped_items:
            return None
        items = ", ".join(name.replace("_", " ") for name in loaded.dropped_items)
        return session.localization.translate(UiString.ITEMS_REMOVED, {"items": items})

    def peek(self, slot: str) -> bytes | None:
        """A snapshot of the game as a load would leave it. None if it cannot be played on."""
        adventure, path = self._session.adventure, self.slots.path(slot)
        try:
            with author_errors(SourceLocation(path)):
                loaded = migrate_save(read_save(path, adventure.id), adventure)
                stage = Stage(World(adventure))
                stage.restore(loaded.state, loaded.commands)
                stage.finish()
        except Fault:  # choosing it on the Load screen says why
            return None
        return None if stage.queries.state.is_over else stage.checkpoint()[0]

    def newest_first(self) -> list[str]:
        """The filled slots, once any autosave has been written."""
        self._writer.flush()
        return self.slots.filled()

    def carry_on_from(self, earlier: "Session") -> None:
        """Count as the same game as another session, as after a reload of the adventure's code."""
        self.own_autosave = earlier.saving.own_autosave
        self._session.progress = earlier.progress
        self._session.needs_autosave = earlier.needs_autosave

    def autosave(self, sparing: Path | None = None) -> None:
        """Any progress is on the disk when this returns, or it raises `SaveFailed`."""
        self._writer.flush()
        self._write_autosave(self._writer.write, sparing)

    def autosave_if_due(self) -> None:
        """Not during a script, or loading would play it again."""
        session = self._session
        if session.clock >= self._due and not session.stage.scripted:
            self._restart_autosave_clock()
            self._write_autosave(self._writer.write_in_background)

    def skip_autosave(self) -> None:
        """The player has chosen to go on unsaved. Any further play is autosaved as usual."""
        self._session.needs_autosave = False

    def save_after_crash(self) -> None:
        """Beside the last autosave, and without the command that may have caused the crash."""
        session = self._session
        if session.needs_autosave and not session.ended:
            save = make_save(
                session.adventure, session.stage.checkpoint()[0], [], session.retry.points
            )
            save.progress = session.record_progress()
            self._writer.write(self.slots.path_to_write(new_autosave_name()), _encoded(save))

    def _on_event(self, event: GameEvent) -> None:
        if isinstance(event, SceneEntered):
            self._due = self._session.clock

    def _restart_autosave_clock(self) -> None:
        self._due = self._session.clock + AUTOSAVE_EVERY

    def _write_autosave(
        self, write: Callable[[Path, bytes, Callable[[], None]], None], sparing: Path | None = None
    ) -> None:
        checkpoint = self._session.stage.checkpoint()
        if not self._has_progress_to_lose(checkpoint):
            return
        name, save = new_autosave_name(), self._to_save(checkpoint)
        path, others = self.slots.path_to_write(name), self.slots.summaries()
        others.pop(self.own_autosave or "", None)
        ground = self._session.adventure.scenes[save.state.scene].ground
        redundant = autosave_pruning.redundant(summary_of(save), others, ground)

        def written() -> None:
            old = map(self.slots.path, filter(None, [self.own_autosave, *redundant]))
            unwanted = [each for each in old if each != sparing]
            autosave_pruning.delete_files(self._writer.storage, unwanted, path.parent)
            self.own_autosave, self._saved = name, checkpoint
            self._saved_fingerprint = save.progress.fingerprint

        write(path, _encoded(save), written)

    def _has_progress_to_lose(self, checkpoint: Checkpoint) -> bool:
        session = self._session
        if not session.needs_autosave or session.ended:
            return False
        saves, progress = self.slots.summaries(), session.record_progress()
        if self.own_autosave in saves:
            return checkpoint != self._saved
        # Do not autosave an untouched new game, or one that another window has taken further. It
        # would become the newest save, which *Continue* loads.
        is_idle = progress.steps == 0 or progress.fingerprint == self._saved_fingerprint
        return not (is_idle and autosave_pruning.is_behind(progress, saves.values()))

    def _to_save(self, checkpoint: Checkpoint) -> Save:
        save = make_save(self._session.adventure, *checkpoint, self._session.retry.points)
        save.progress, save.thumbnail = self._session.record_progress(), self._thumbnail()
        return save


def _encoded(save: Save) -> bytes:
    try:
        return encode_save(save)
    except Fault as fault:
        raise SaveFailed(fault.cause) from fault


def _dry_run(loaded: MigratedSave, adventure: LoadedAdventure) -> None:
    """Play a save's commands to their end on a spare stage, so that any fault shows now."""
    try:
        stage = Stage(World(adventure))
        stage.restore(deepcopy(loaded.state), loaded.commands)
        stage.finish()
        check_drawable(stage)
    except ShowFault as fault:  # it is cosmetic and raised only once, so report it and go on
        print(fault, file=sys.stderr)
        _dry_run(loaded, adventure)

"""`SaveSlots`: an adventure's saved games, in the player's data folder."""

from dataclasses import fields, replace
from datetime import UTC, datetime
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from ..faults import Fault, SourceLocation
from ..files import MAX_TEXT_BYTES, file_name, read_limited
from ..model.loaded import LoadedAdventure
from ..saves.format import Save, SaveFailed, read_save
from ..saves.progress import Progress
from ..space import Point
from ..ui.layout.slot_card import SlotInfo
from ..ui.layout.slot_grid import SLOTS_PER_PAGE
from .platform import Storage
from .thumbnails import read_thumbnail
from .user_folder import UserFolder, names_in, overlaps

MANUAL = tuple(f"slot-{number}" for number in range(1, 7))
AUTOSAVE_PREFIX = "auto-"


class Summary(NamedTuple):
    """What is needed to compare one save with another."""

    progress: Progress
    player_at: Point


class SaveSlots:
    """A slot's name is that of its file, less `.json`."""

    def __init__(self, storage: Storage, adventure: LoadedAdventure) -> None:
        self._id, self._storage, self._root = adventure.id, storage, storage.root / "saves"
        self._folder = UserFolder(self._root, adventure, adopts=partial(_holds_saves_of, adventure))
        self._described = lru_cache(maxsize=2 * SLOTS_PER_PAGE)(self._describe)
        self._summaries: dict[tuple[str, int], Summary | None] = {}

    @property
    def folder(self) -> Path | None:
        """None until something has been saved."""
        return self._folder.find()

    def path(self, name: str) -> Path:
        return (self._folder.find() or self._claim()) / f"{name}.json"

    def path_to_write(self, name: str) -> Path:
        """The same, once the folder exists and is marked as this adventure's."""
        return self._claim() / f"{name}.json"

    def holds(self, path: Path) -> bool:
        """Whether a file is in this adventure's folder of saves."""
        return path.is_relative_to(self._root) and path.parent == self._folder.find()

    def filled(self) -> list[str]:
        """The slots that hold a file, newest first."""
        return list(self._times())

    def summaries(self) -> dict[str, Summary]:
        """Those of the saves that can be read, newest first. Each file is read only once."""
        known = self._summaries
        self._summaries = {
            key: known[key] if key in known else self._summarise(key[0])
            for key in self._times().items()
        }
        return {name: summary for (name, _), summary in self._summaries.items() if summary}

    def for_saving(self) -> tuple[str, ...]:
        return MANUAL

    def for_loading(self) -> list[str]:
        """Newest first, but the first page has every manual save and the furthest autosave."""
        filled, summaries = self.filled(), self.summaries()
        autosaves = [name for name in filled if is_autosave(name)]
        steps = {name: summaries[name].progress.steps for name in autosaves if name in summaries}
        furthest = sorted(steps, key=steps.__getitem__, reverse=True)[:1]
        wanted = [*(name for name in filled if name in MANUAL), *furthest, *autosaves]
        first_page = list(dict.fromkeys(wanted))[:SLOTS_PER_PAGE]
        return sorted(filled, key=lambda name: name not in first_page)

    def describe(self, name: str) -> SlotInfo:
        folder = self._folder.find()
        slot = self._described(name, _mtime_ns(self.path(name)) if folder else 0)
        return replace(slot, number=MANUAL.index(name) + 1) if name in MANUAL else slot

    def delete(self, name: str) -> None:
        try:
            self._storage.delete(self.path(name))
        except OSError as error:
            cause = f"cannot delete this save: {error.strerror}"
            raise Fault(cause, SourceLocation(self.path(name))) from error

    @property
    def can_transfer(self) -> bool:
        """Whether saves need buttons to export and import them, as in a browser."""
        return self._storage.transfer is not None

    def export(self, name: str) -> None:
        if transfer := self._storage.transfer:
            data = read_limited(self.path(name), "save", MAX_TEXT_BYTES)
            transfer.export(file_name(f"{self._id}-{name}.json"), data)

    def _claim(self) -> Path:
        try:
            return self._folder.claim()
        except OSError as error:
            raise SaveFailed.because_of(error, self._root) from error

    def _times(self) -> dict[str, int]:
        folder = self._folder.find()
        times = {path.stem: _mtime_ns(path) for path in saves_in(folder)} if folder else {}
        newest_first = sorted(times, key=lambda name: (times[name], name), reverse=True)
        return {name: times[name] for name in newest_first if times[name]}

    def _summarise(self, name: str) -> Summary | None:
        try:
            return summary_of(read_save(self.path(name), self._id))
        except Fault:
            return None

    def _describe(self, name: str, written: int) -> SlotInfo:
        if not written:
            return SlotInfo(name)
        try:
            save = read_save(self.path(name), self._id)
            time = save.saved.astimezone()
        except (Fault, ValueError, OverflowError):  # choosing it says why
            return SlotInfo(
                name, datetime.fromtimestamp(written / 1e9), is_autosave=is_autosave(name)
            )
        picture, played = read_thumbnail(save.thumbnail), save.progress.seconds
        return SlotInfo(name, time, save.place[:200], picture, is_autosave(name), played)


def is_autosave(name: str) -> bool:
    return name.startswith(AUTOSAVE_PREFIX)


def new_autosave_name() -> str:
    return f"{AUTOSAVE_PREFIX}{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{uuid4().hex[:6]}"


def summary_of(save: Save) -> Summary:
    player = save.state.bodies.get(save.state.player)
    return Summary(save.progress, player.at if player else (0, 0))


def saves_in(folder: Path) -> list[Path]:
    return [each for each in folder.glob("*.json") if each.stem in MANUAL or is_autosave(each.stem)]


def _mtime_ns(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0


def _holds_saves_of(adventure: LoadedAdventure, folder: Path) -> bool:
    """Whether to adopt a folder with no owner file: yes, unless its saves are another game's."""
    story, names = [each.name for each in fields(adventure.story)], names_in(adventure)
    verdicts = []
    for path in saves_in(folder):
        try:
            state = read_save(path, adventure.id).state
        except Fault:
            continue
        same_story = bool(adventure.migrations) or overlaps(state.story, story, adventure)
        verdicts.append(same_story and overlaps([state.scene, state.player], names, adventure))
    return any(verdicts) or not verdicts

"""`AchievementStore`: what a player has earned, kept beside their saves and in none of them."""

from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from ..faults import Fault, SourceLocation
from ..files import read_text
from ..model.loaded import LoadedAdventure
from .platform import Storage
from .save_slots import SaveSlots

FORMAT_VERSION = 1
_NAME = "achievements"


class _File(Struct):
    format_version: Annotated[int, Meta(le=FORMAT_VERSION)]
    earned: dict[str, datetime]  # by name, including any that the adventure no longer has


class AchievementStore:
    def __init__(self, storage: Storage, slots: SaveSlots, adventure: LoadedAdventure) -> None:
        self._storage, self._slots, self._adventure = storage, slots, adventure
        self._is_unwritten = False

    @property
    def earned(self) -> list[str]:
        """In the order in which the adventure lists them."""
        names = {*self._times, *map(self._adventure.renamed.get, self._times)}
        return [each for each in self._adventure.achievements if each in names]

    def award(self, name: str) -> bool:
        """Returns whether it is new. Call `write` afterwards."""
        if is_new := name not in self.earned:
            self._times[name], self._is_unwritten = datetime.now().astimezone(), True
        return is_new

    def write(self) -> None:
        """Store what is not yet stored, along with what another window has. It may raise `Fault`.

        A file that cannot be read, such as a newer release's, is kept beside the new one.
        """
        if not self._is_unwritten:
            return
        path = self._slots.path_to_write(_NAME)
        try:
            if (stored := _read(path)) is None:
                path.replace(path.with_suffix(f".unread-{datetime.now():%Y%m%d-%H%M%S}.json"))
            self._times |= stored or {}
            data = msgspec.json.encode(_File(FORMAT_VERSION, self._times))
            self._storage.write(path, msgspec.json.format(data))
        except OSError as error:
            cause = f"cannot keep the achievements: {error.strerror}"
            raise Fault(cause, SourceLocation(path)) from error
        self._is_unwritten = False

    @cached_property
    def _times(self) -> dict[str, datetime]:
        has_any = self._adventure.achievements and self._slots.folder
        return (_read(self._slots.path(_NAME)) or {}) if has_any else {}


def _read(path: Path) -> dict[str, datetime] | None:
    """None if the file is there but cannot be read."""
    if not path.exists():
        return {}
    try:
        return msgspec.json.decode(read_text(path, "file"), type=_File).earned
    except (Fault, msgspec.DecodeError, RecursionError):
        return None

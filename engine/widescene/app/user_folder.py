"""`UserFolder`: one adventure's own subfolder in the user's data, for saves or mask drafts."""

import glob
import os
from collections.abc import Callable, Collection
from dataclasses import fields
from itertools import count
from pathlib import Path
from urllib.parse import quote, unquote_to_bytes

import msgspec
from msgspec import Struct

from ..faults import Fault
from ..files import file_name, read_text, write_atomic
from ..model.loaded import LoadedAdventure

OWNER_FILE = "owner.info"


class Owner(Struct):
    """What identifies the adventure that a folder belongs to. Stored as JSON in `OWNER_FILE`."""

    has_id: bool  # whether its author declared `id=`
    source: str  # the path of its code, percent-encoded; empty for a built game
    inode: int  # of that folder; a move within one disk keeps it
    title: str
    fields: list[str]  # of its story
    names: list[str]  # of its scenes, items and things


class UserFolder:
    """Finds the folder again after the project has been moved, retitled or edited.

    The folder is `root/ID`. Adventures that declare no `id` go by the name of their package, so
    unrelated ones can clash; the later ones get `ID+2`, `ID+3` and so on.

    With `per_copy`, two copies of a project are kept apart even if it declares an `id`.
    `adopts` says whether a folder that has no owner file holds this adventure's data.
    """

    def __init__(
        self,
        root: Path,
        adventure: LoadedAdventure,
        *,
        per_copy: bool = False,
        adopts: Callable[[Path], bool] = lambda folder: True,
    ) -> None:
        self._adventure, self._adopts = adventure, adopts
        self._goes_by_id = adventure.has_id and not per_copy
        self._first = _first_folder(root, adventure.id)
        self._owner = _owner_for(adventure)
        self._searched: list[Path] = []
        self._found: Path | None = None

    def find(self) -> Path | None:
        """None until something has been stored. It writes nothing, and is cheap to call again."""
        if self._found is None and (folders := _candidates(self._first)) != self._searched:
            self._searched, self._found = folders, self._search(folders)
        return self._found

    def claim(self) -> Path:
        """The folder, created if need be and marked as this adventure's. Raises `OSError`."""
        folder = self._found
        if folder is None or self._was_taken(folder):
            folder = self._search(_candidates(self._first)) or self._create()
        if _read_owner(folder) != self._owner:
            write_atomic(folder / OWNER_FILE, msgspec.json.encode(self._owner))
        self._found = folder
        return folder

    def _search(self, folders: list[Path]) -> Path | None:
        owners = {each: _read_owner(each) for each in folders}
        mine = {each: owner for each, owner in owners.items() if owner and self._is_me(owner)}
        if mine:
            return max(mine, key=lambda each: mine[each].source == self._owner.source)
        unowned = (each for each in folders if owners[each] is None)
        return next((each for each in unowned if self._goes_by_id or self._adopts(each)), None)

    def _was_taken(self, folder: Path) -> bool:
        """Whether another adventure has claimed a folder since this one found it."""
        owner = _read_owner(folder)
        return owner is not None and owner.source != self._owner.source and not self._is_me(owner)

    def _create(self) -> Path:
        self._first.parent.mkdir(parents=True, exist_ok=True)
        names = (self._first.name + (f"+{number}" if number > 1 else "") for number in count(1))
        while True:
            try:
                (folder := self._first.with_name(next(names))).mkdir()
            except FileExistsError:
                continue
            return folder

    def _is_me(self, owner: Owner) -> bool:
        me, adventure = self._owner, self._adventure
        if self._goes_by_id and owner.has_id:
            return True
        # A project that is still where it was is not this one, however alike the two are.
        is_elsewhere = owner.source != me.source and not (me.inode and owner.inode == me.inode)
        if is_elsewhere and os.path.exists(_path_of(owner.source)):
            return False
        # Any one of these may have changed since, but an unrelated game differs in at least two.
        alike = [
            owner.title == me.title,
            bool(adventure.migrations) or overlaps(owner.fields, me.fields, adventure),
            overlaps(owner.names, me.names, adventure),
        ]
        return sum(alike) >= 2


def folders_for(root: Path, adventure_id: str) -> dict[Path, Owner | None]:
    """The folders among which a `UserFolder` would choose, each with its owner."""
    return {each: _read_owner(each) for each in _candidates(_first_folder(root, adventure_id))}


def overlaps(old: Collection[str], new: Collection[str], adventure: LoadedAdventure) -> bool:
    """Whether at least a third of some old names are still in use, or were renamed."""
    return 3 * len({*old} & {*new, *adventure.renamed}) >= len(old)


def names_in(adventure: LoadedAdventure) -> list[str]:
    """Its scenes, items and things, less the numbered scenery of its maps."""
    names = {name for kind in adventure.declared.values() for name in kind}
    return sorted(name for name in names if not name.startswith("#"))


def _first_folder(root: Path, adventure_id: str) -> Path:
    first = root / quote(adventure_id, safe="").replace(".", "%2E")
    # A name that Windows reserves, such as `con`, is respelled unless it already holds data.
    return first if os.path.isdir(first) else first.with_name(file_name(first.name))


def _candidates(first: Path) -> list[Path]:
    later = glob.glob(f"{glob.escape(str(first))}+[0-9]*")
    return [each for each in (first, *map(Path, sorted(later))) if os.path.isdir(each)]


def _owner_for(adventure: LoadedAdventure) -> Owner:
    source, inode = "", 0
    if adventure.source:
        source = quote(os.fsencode(adventure.source))  # a path need not be valid Unicode
        inode = adventure.source.stat().st_ino if os.path.exists(adventure.source) else 0
    story = [each.name for each in fields(adventure.story)]
    return Owner(adventure.has_id, source, inode, adventure.title, story, names_in(adventure))


def _path_of(source: str) -> str:
    return os.fsdecode(unquote_to_bytes(source))


def _read_owner(folder: Path) -> Owner | None:
    try:
        return msgspec.json.decode(read_text(folder / OWNER_FILE, "file"), type=Owner)
    except (Fault, msgspec.DecodeError, RecursionError):
        return None

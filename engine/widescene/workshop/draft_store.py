"""`DraftStore`: what the workshop remembers of an adventure's masks, in the data folder.

Each scene has one `Record` file. `scenes.json` says which, so a rename changes that file alone.
"""

import os
import zlib
from collections.abc import Collection, Mapping
from contextlib import suppress
from copy import deepcopy
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Self
from urllib.parse import quote

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ..app.user_folder import UserFolder
from ..faults import Fault, SourceLocation
from ..files import read_limited, write_atomic
from ..loaders.walk_masks import mask_name
from ..model.loaded import LoadedAdventure
from .mask_layers import MaskLayer

_INDEX = "scenes.json"
_LARGEST = 256_000_000  # bytes


class MaskVersion(Struct, frozen=True):
    """A `.walk` file as it once was, and where it lay in the scene."""

    content: bytes  # the file, compressed
    layer: MaskLayer
    known: bool = True  # False if the layer's geometry is a guess
    wrong_size: bool = False  # whether it was guessed because the size did not fit the scene


class MaskResize(Struct, frozen=True):
    """A mask that was taken over to a scene's new geometry."""

    before: MaskVersion
    strokes: tuple[MaskLayer, ...]  # unsaved until then
    after: MaskVersion
    resampled: bool = True  # False if the file was kept as it was


class Record(Struct, frozen=True):
    mask: MaskVersion | None = None  # the file as last seen
    strokes: tuple[MaskLayer, ...] = ()  # unsaved, oldest first
    resizes: tuple[MaskResize, ...] = msgspec.field(default=(), name="refits")  # oldest first
    note: str = ""  # what has happened to the mask under the strokes
    old_name: str = ""  # of a renamed scene, until it has a mask under its new name


class _Entry(Struct):
    file: str
    added: int  # the first and last revisions of the index in which the scene existed
    seen: int


class _Index(Struct):
    revision: int = 0
    scenes: dict[str, _Entry] = {}
    renamed: dict[str, str] = {}  # the renames that have been applied


class DraftStore:
    def __init__(
        self, root: Path, masks: Path, adventure: LoadedAdventure, previous: Self | None = None
    ) -> None:
        """`root` holds the drafts of all projects, and `masks` this adventure's `.walk` files.

        `previous` is the store of the last load, whose index serves if none could be written.
        """
        self.masks, self._root, self.adventure = masks, root, adventure
        self._folder = UserFolder(root, adventure, per_copy=True)
        self._index: _Index = previous.copy_of_index() if previous else _Index()
        self._stored = b""
        if folder := self._folder.find():
            with suppress(Fault, msgspec.DecodeError):
                data = read_limited(folder / _INDEX, "file", _LARGEST)
                self._index, self._stored = msgspec.json.decode(data, type=_Index), data
        self._update_index(adventure.declared["scene"], adventure.renamed)
        if folder:
            with suppress(OSError):
                self._claim()

    def file_of(self, scene: str) -> str:
        """The name of a scene's record, which stays the same when the scene is renamed."""
        return self._index.scenes[scene].file

    def read(self, scene: str) -> Record | None:
        """None if there is none. A damaged one is set aside, and raises `Fault`."""
        folder = self._folder.find()
        if folder is None or not os.path.isfile(path := folder / self.file_of(scene)):
            return None
        try:
            record = msgspec.json.decode(read_limited(path, "draft", _LARGEST), type=Record)
            for layer in [*record.strokes, *([record.mask.layer] if record.mask else [])]:
                layer.values()
        except (ValueError, zlib.error, msgspec.DecodeError) as error:
            with suppress(OSError):
                path = path.replace(path.with_suffix(".damaged"))
            raise Fault(
                f"the draft of {scene!r} is damaged, and is set aside", SourceLocation(path)
            ) from error
        return record

    def write(self, scene: str, record: Record) -> None:
        """Raises `OSError`."""
        write_atomic(self._claim() / self.file_of(scene), msgspec.json.encode(record))

    def legacy_draft(self, scene: str) -> Path | None:
        """A draft in the first release's form: a whole mask, named by a hash of the mask's path."""
        scenes, renamed = self.adventure.declared["scene"], self.adventure.renamed
        old = [each for each in renamed if follow_renames(each, renamed, scenes) == scene]
        for name in [scene, *(each for each in old if each not in scenes)]:
            mark = sha256(bytes(self.masks / mask_name(name))).hexdigest()[:12]
            with suppress(OSError):
                if (path := self._root / f"{mark}-{quote(name, safe='')}.walk").is_file():
                    return path
        return None

    def _claim(self) -> Path:
        folder, data = self._folder.claim(), msgspec.json.encode(self._index)
        if data != self._stored or not (folder / _INDEX).exists():
            write_atomic(folder / _INDEX, data)
            self._stored = data
        return folder

    def copy_of_index(self) -> _Index:
        return deepcopy(self._index)

    def _update_index(self, scenes: Collection[str], renamed: Mapping[str, str]) -> None:
        index = self._index
        present = {name for name, each in index.scenes.items() if each.seen == index.revision}
        if present == set(scenes) and index.renamed == renamed:
            return
        moves = self._moves(scenes, renamed)
        carried = {new: self._carry(old, new, moves) for old, new in moves.items()}
        staying = {name: each for name, each in index.scenes.items() if name not in moves}
        index.scenes, index.renamed = staying | carried, dict(renamed)
        index.revision += 1
        for name in scenes:
            if name not in index.scenes:
                taken = {each.file for each in index.scenes.values()}
                files = (
                    f"{sha256(f'{n} {name!a}'.encode()).hexdigest()[:12]}.json" for n in count()
                )
                index.scenes[name] = _Entry(
                    next(f for f in files if f not in taken), index.revision, 0
                )
            index.scenes[name].seen = index.revision
        for old, new in moves.items():
            with suppress(Fault, OSError):
                if record := self.read(new):
                    self.write(new, replace(record, old_name=record.old_name or old))

    def _moves(self, scenes: Collection[str], renamed: Mapping[str, str]) -> dict[str, str]:
        """The renames to apply now. Each applies once, so that its old name can be used again."""
        entries, applied = self._index.scenes, self._index.renamed
        undone = {
            new: old
            for old, new in applied.items()
            if renamed.get(old) != new and new not in scenes
        }
        fresh = {old: new for old, new in renamed.items() if applied.get(old) != new}
        steps = undone | fresh
        moves = {
            old: follow_renames(old, {**renamed, **steps}, scenes)
            for old in steps
            if old in entries
        }
        moves = {old: new for old, new in moves.items() if new in scenes and new != old}
        # A scene that was removed in favour of one that already existed does not hand on its draft.
        while blocked := [
            old
            for old, new in moves.items()
            if new in entries and new not in moves and entries[new].added <= entries[old].seen
        ]:
            del moves[blocked[0]]
        newest_last = sorted(moves, key=lambda old: entries[old].seen)
        return {old: new for new, old in {moves[old]: old for old in newest_last}.items()}

    def _carry(self, old: str, new: str, moves: Mapping[str, str]) -> _Entry:
        """The old name's entry, plus strokes made under the new one before `renamed` was set."""
        if new in self._index.scenes and new not in moves:
            with suppress(Fault, OSError):
                if (later := self.read(new)) and later.strokes:
                    earlier = self.read(old) or later
                    strokes = tuple(dict.fromkeys(earlier.strokes + later.strokes))
                    self.write(old, replace(earlier, strokes=strokes))
                (self._claim() / self.file_of(new)).unlink(missing_ok=True)
        return self._index.scenes[old]


def follow_renames(name: str, renamed: Mapping[str, str], scenes: Collection[str]) -> str:
    """A scene may have been renamed more than once."""
    for _ in renamed:
        if (name := renamed.get(name, name)) in scenes:
            break
    return name

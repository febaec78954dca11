"""`Catalog`: the launcher's card for each adventure. Covers are cached on disk between runs."""

import hashlib
import os
import zlib
from collections.abc import Container, Sequence
from concurrent.futures import Executor
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from .. import media
from ..assets.fonts import Typeface
from ..baked import facts
from ..faults import Fault
from ..files import scan_folders
from ..loaders.images import read_image
from ..loaders.project import Project
from ..loaders.voices import VOICE_FOLDER
from ..model.lines import without_tags
from ..render.previews import render_cover
from ..space import Size
from ..ui.screens.launcher import AdventureCard
from ..ui.theme import theme_of
from .platform import Storage
from .save_slots import SaveSlots, saves_in
from .user_folder import folders_for


class _Entry(Struct, forbid_unknown_fields=True):
    """All that a card needs, so that the adventure need not be loaded. It may be deleted freely."""

    adventure_id: str
    files_hash: bytes
    owners_hash: bytes  # of the save folders that may be this adventure's
    title: str
    blurb: str
    fonts: list[str]  # for a title in letters that the engine's font lacks
    save_folder: str | None  # its name
    cover_focus: float
    cover_size: Size
    cover: bytes = b""  # RGBA, compressed with zlib


class Catalog:
    def __init__(
        self, project: Project, storage: Storage, executor: Executor, open_games: Container[str]
    ) -> None:
        self._project, self._storage, self._executor = project, storage, executor
        self._open_games, self._saves = open_games, storage.root / "saves"
        self._cards: dict[str, AdventureCard] = {}

    def cards(self, names: Sequence[str]) -> list[AdventureCard]:
        """A call loads at most one adventure, so that a click never waits for them all."""
        missing = [name for name in names if name not in self._cards and not self._find(name)]
        if missing:
            self._load(missing[0])
        return [self._card(name) for name in names]

    def forget(self, name: str) -> None:
        """Check an adventure's files and saves again when its card is next shown."""
        self._cards.pop(name, None)

    def _card(self, name: str) -> AdventureCard:
        card = self._cards.get(name, AdventureCard(name, name))
        return card._replace(started=card.started or name in self._open_games)

    def _find(self, name: str) -> bool:
        """Take a card from a web build's facts, or from the cache."""
        if not (card := facts(self._project.folder / "adventures" / name)):
            return self._read(name)
        self._cards[name] = AdventureCard(
            name,
            card["title"],
            card["blurb"],
            read_image(Path(card["cover"])),
            card["cover_focus"],
            Typeface(tuple(map(Path, card["fonts"]))).as_fallback(),
            started=any(map(saves_in, folders_for(self._saves, card["id"]))),
        )
        return True

    def _read(self, name: str) -> bool:
        """Take a card from the cache, if it is there and up to date."""
        with suppress(OSError, ValueError, zlib.error):
            entry = msgspec.msgpack.decode(self._path(name).read_bytes(), type=_Entry)
            hashes = self._files_hash(name), self._owners_hash(entry.adventure_id)
            if (entry.files_hash, entry.owners_hash) == hashes:
                cover = media.frombytes(zlib.decompress(entry.cover), entry.cover_size, "RGBA")
                self._keep(name, entry, cover)
        return name in self._cards

    def _load(self, name: str) -> None:
        files_hash = self._files_hash(name)  # first, in case a file is saved during the load
        try:
            adventure = self._project.load(name)
            cover, focus = render_cover(adventure)
        except Fault:  # choosing it shows the fault; the others must still be playable
            self._cards[name] = AdventureCard(name, name, failed=True)
            return
        folder = SaveSlots(self._storage, adventure).folder
        entry = _Entry(
            adventure_id=adventure.id,
            files_hash=files_hash,
            owners_hash=self._owners_hash(adventure.id),
            title=without_tags(str(adventure.title)),
            blurb=without_tags(str(adventure.blurb)),
            fonts=[str(each) for each in theme_of(adventure).typeface.files],
            save_folder=folder.name if folder else None,
            cover_focus=focus,
            cover_size=cover.size,
        )
        self._keep(name, entry, cover)
        self._executor.submit(self._write, name, entry, media.tobytes(cover, "RGBA"))

    def _keep(self, name: str, entry: _Entry, cover: media.Surface) -> None:
        has_saves = bool(entry.save_folder and saves_in(self._saves / entry.save_folder))
        typeface = Typeface(tuple(map(Path, entry.fonts))).as_fallback()
        self._cards[name] = AdventureCard(
            name, entry.title, entry.blurb, cover, entry.cover_focus, typeface, started=has_saves
        )

    def _write(self, name: str, entry: _Entry, pixels: bytes) -> None:
        entry.cover = zlib.compress(pixels, 1)
        with suppress(OSError):  # the next start is only slower
            self._storage.write(self._path(name), msgspec.msgpack.encode(entry))

    def _path(self, name: str) -> Path:
        key = hashlib.sha256(os.fsencode(self._project.folder.absolute() / name)).hexdigest()
        return self._storage.root / "covers" / key[:32]

    def _files_hash(self, name: str) -> bytes:
        root = self._project.folder
        folders = root / "adventures", root / "assets" / name, root / "walkmasks" / name
        voices = root / "assets" / name / VOICE_FOLDER  # thousands of files, and no part of a card
        return _hash(sorted(scan_folders(folders, without={str(voices)}).stamps.items()))

    def _owners_hash(self, adventure_id: str) -> bytes:
        return _hash(folders_for(self._saves, adventure_id))


def _hash(value: object) -> bytes:
    return hashlib.sha256(ascii(value).encode()).digest()

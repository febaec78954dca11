"""`Slots`: an adventure's saved games, in the player's data folder."""

import io
import os
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from urllib.parse import quote

import pygame
from pygame import Surface

from ..faults import Fault
from ..files import file_name
from ..loaders.images import read_image
from ..model.loaded import LoadedAdventure
from ..ui.pages import Slot
from ..world.saves import read_save

MANUAL = tuple(f"slot-{number}" for number in range(1, 7))
AUTOMATIC = tuple(f"auto-{number}" for number in range(1, 4))
"""Each game in progress keeps to one of these, so a new game does not write over the last."""

_THUMBNAIL = (320, 320)  # pixels, at most


class Slots:
    def __init__(self, data: Path, adventure: LoadedAdventure) -> None:
        self._id = adventure.id
        folder = data / "saves" / quote(adventure.id, safe="").replace(".", "%2E")
        # A name that Windows reserves, such as `con`, is respelled unless it already holds saves.
        self._folder = folder if os.path.isdir(folder) else folder.with_name(file_name(folder.name))
        self._described = lru_cache(maxsize=16)(self._describe)

    def path(self, name: str) -> Path:
        return self._folder / f"{name}.json"

    def filled(self) -> list[str]:
        """The slots that hold a file, newest first."""
        times = {name: self._written(name) for name in MANUAL + AUTOMATIC}
        return sorted((name for name in times if times[name]), key=times.__getitem__, reverse=True)

    def spare_autosave(self, but: str | None = None) -> str:
        return min((name for name in AUTOMATIC if name != but), key=self._written)

    def slot(self, name: str) -> Slot:
        return self._described(name, self._written(name))

    def _written(self, name: str) -> int:
        try:
            return self.path(name).stat().st_mtime_ns
        except OSError:
            return 0

    def _describe(self, name: str, written: int) -> Slot:
        if not written:
            return Slot(name)
        try:
            save = read_save(self.path(name), self._id)
            time = save.saved.astimezone()
        except (Fault, ValueError, OverflowError):  # choosing it says why
            return Slot(name, datetime.fromtimestamp(written / 1e9), automatic=name in AUTOMATIC)
        return Slot(name, time, save.place[:200], _picture(save.thumbnail), name in AUTOMATIC)


def thumbnail(picture: Surface) -> bytes:
    size = picture.get_rect().fit((0, 0), _THUMBNAIL).size
    # Smoothing costs by the pixels that it reads, and a save should not hold up a frame.
    rough = pygame.transform.scale(picture, [2 * max(1, side) for side in size])
    small = pygame.transform.smoothscale(rough, [max(1, side) for side in size])
    pygame.image.save(small, data := io.BytesIO(), "jpg")
    return data.getvalue()


def _picture(jpeg: bytes) -> Surface | None:
    """A stranger's save meets one decoder only, though SDL would pick any by the first bytes."""
    if not jpeg.startswith(b"\xff\xd8"):
        return None
    try:
        return read_image(io.BytesIO(jpeg), _THUMBNAIL[0] * _THUMBNAIL[1])
    except Fault:
        return None

"""`AssetFolder`: finds an adventure's asset files by name, and caches its images and sheets."""

import os
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from itertools import product
from math import ceil
from pathlib import Path

from .. import media
from ..assets.fonts import Typeface
from ..assets.images import Image, SpriteSheet
from ..faults import Fault, SourceLocation, unknown
from ..files import nfc, scan_folders
from ..media import Surface
from ..model import validate
from .aseprite import is_aseprite
from .images import read_image
from .picture_versions import PictureVersions
from .sheets import read_aseprite_sheet, read_sheet
from .unsupported import refuse_unsupported
from .voices import VOICE_FOLDER

_MIN_REPEAT_SIZE = 256  # pixels


class AssetFolder:
    def __init__(self, folder: Path) -> None:
        self.folder, self.versions = folder, PictureVersions(folder)
        self._images: dict[Path, Image] = {}
        self._paths: dict[str, Path] = {}
        self._sheets: dict[str, SpriteSheet] = {}

    @property
    def pictures(self) -> list[Path]:
        """The picture files that its stills and sheets have used so far."""
        return list(self._images)

    def find(self, name: str) -> Path:
        if validate.text(name, "a file name") not in self._paths:
            self._paths[name] = _find(self.folder, name)
        return self._paths[name]

    @property
    def found(self) -> list[Path]:
        """The files that have been asked for so far."""
        return [*self._paths.values()]

    def typeface(self, names: str | Sequence[str], pixels: int | None = None) -> Typeface:
        listed = [names] if isinstance(names, str) else validate.listed(names, "font")
        files = [*map(self.find, listed)]

        def fonts_in(language: str) -> tuple[Path, ...]:
            return tuple(_checked_font(self.versions.of(it).get(language, it)) for it in files)

        languages = sorted({each for file in files for each in self.versions.of(file)})
        return Typeface(fonts_in(""), pixels, tuple((each, fonts_in(each)) for each in languages))

    def show_language(self, language: str | None) -> bool:
        return self.versions.show(language)

    def files_of(self, images: Iterable[Image]) -> list[Path]:
        return self.versions.files_of(images)

    def image(self, name: str) -> Image:
        """A still, or a sheet's first frame."""
        return self.sheet(name).default.frames[0]

    def sheet(self, name: str | SpriteSheet) -> SpriteSheet:
        """A still image or a sheet. A ready-made one, from a Tiled map, is passed through."""
        if isinstance(name, SpriteSheet):
            return name
        if validate.text(name, "a file name") not in self._sheets:
            path = self.find(name)
            if path.suffix.lower() == ".json":
                sheet = read_sheet(path, partial(self._first_image, path.parent))
            elif is_aseprite(path):
                sheet = read_aseprite_sheet(path, self.versions)
            else:
                sheet = SpriteSheet.still(self._image_at(path))
            self._sheets[name] = sheet
        return self._sheets[name]

    def _image_at(self, path: Path) -> Image:
        refuse_unsupported(path)
        if path not in self._images:
            self._images[path] = self.versions.image(path, read_image)
        return self._images[path]

    def _first_image(self, folder: Path, names: Sequence[str]) -> Image:
        """The first of these images that exists in a folder."""
        paths = (_as_on_disk(folder, Path(name)) for name in names)
        found = next((each for each in paths if each and os.path.isfile(each)), None)
        return self._image_at(found or _find(folder, names[0]))


def _checked_font(path: Path) -> Path:
    try:
        media.check_font(path)
    except OSError as error:
        raise Fault(f"cannot read this font: {error}", SourceLocation(path)) from error
    return path


def _find(folder: Path, name: str) -> Path:
    path = _as_on_disk(folder, Path(validate.text(name, "a file name").replace("\\", "/")))
    if not (path and os.path.isfile(path)):
        # Suggest a voice file only where one is meant, since there may be thousands.
        voices = () if VOICE_FOLDER in name.lower() else {str(folder / VOICE_FOLDER)}
        found = map(Path, scan_folders([folder], without=voices).stamps)
        files = (each.relative_to(folder).as_posix() for each in found if each.suffix)
        raise unknown(f"file in {folder.parent.name}/{folder.name} named", name, files)
    return path


def _as_on_disk(folder: Path, name: Path) -> Path | None:
    """Resolve a path to its spelling on disk, or None if it does not exist.

    Unicode normalisation may differ. Letter case must match on every system, or a game made on
    Windows could break on Linux.
    """
    if name.is_absolute():
        return name
    for part in name.parts:
        spellings = _cached_spellings(folder, folder.stat().st_mtime_ns) if folder.is_dir() else {}
        if nfc(part) not in spellings:  # the clock may not have ticked since the file was added
            spellings = _spellings(folder)
        if nfc(part) not in spellings:
            return None
        folder /= spellings[nfc(part)]
    return folder


def _spellings(folder: Path) -> dict[str, str]:
    """The names in a folder, by their normalised forms."""
    listed = os.listdir(folder) if folder.is_dir() else []
    return {nfc(each): each for each in ("..", *listed)}


@lru_cache(maxsize=16)  # so that a folder of many files is not listed once for each of them
def _cached_spellings(folder: Path, modified: int) -> dict[str, str]:
    return _spellings(folder)


def pretiled(image: Image, repeat: tuple[bool, bool]) -> Image:
    """Tile a small repeating image into a larger one, so that a frame needs fewer draw calls."""
    return Image(partial(_tiled, image, repeat), atlas=image) if any(repeat) else image


def _tiled(image: Image, repeat: tuple[bool, bool]) -> Surface:
    tile = image.read()  # `surface` would cache it, even after the tiled image is evicted
    across, down = (ceil(_MIN_REPEAT_SIZE / tile.size[i]) if repeat[i] else 1 for i in (0, 1))
    if across == down == 1:
        return tile
    surface = Surface((tile.width * across, tile.height * down), media.SRCALPHA)
    for x, y in product(range(across), range(down)):
        surface.blit(tile, (x * tile.width, y * tile.height))
    return surface

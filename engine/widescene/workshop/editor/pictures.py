"""The pictures that an author can choose from, and taking in one that was dropped on the window."""

import filecmp
import shutil
from collections.abc import Callable
from itertools import count
from pathlib import Path

from pygame import Surface

from ...faults import Fault, SourceLocation
from ...files import file_name, scan_folders
from ...loaders.asset_folder import AssetFolder
from ...loaders.images import is_picture
from ...loaders.languages import LOCALE_FOLDER
from ...loaders.voices import VOICE_FOLDER
from ...model.loaded import LoadedAdventure
from .card import Card
from .workspace import Workspace

_TOGETHER = 2_000_000_000  # nanoseconds, within which files have been copied as one batch


def _picture_names(adventure: LoadedAdventure) -> tuple[list[str], str]:
    """Its stills and sheets, but not the sheets' own pictures; and any that came last alone."""
    folder = adventure.files.folder
    skipped = {str(folder / each) for each in (VOICE_FOLDER, LOCALE_FOLDER)}
    stamps = {Path(path): it for path, it in scan_folders([folder], without=skipped).stamps.items()}
    stills = set(filter(is_picture, stamps))
    stems = {each.with_suffix("") for each in stills}
    sheets = {it for it in stamps if it.suffix.lower() == ".json" and it.with_suffix("") in stems}
    paths = sheets | {each for each in stills if each.with_suffix(".json") not in sheets}
    times = {each.relative_to(folder).as_posix(): stamps[each][0] for each in paths}
    latest = [name for name, time in times.items() if time > max(times.values()) - _TOGETHER]
    return sorted(times), latest[0] if len(latest) == 1 else ""


def first_frame(adventure: LoadedAdventure, name: str) -> Surface:
    return adventure.files.sheet(name).default.frames[0].surface


def picture_card(
    workspace: Workspace,
    title: str,
    accept: Callable[[Card], None],
    suggest: Callable[[str], str] | None,
    text: str = "",
) -> Card:
    adventure = workspace.session.adventure
    names, newest = _picture_names(adventure)
    if not names:
        raise Fault(f"there are no pictures in assets/{adventure.name} yet")

    def picture_of(name: str) -> Surface:
        return first_frame(adventure, name)

    return Card(title, accept, "Add", text, names, newest, picture_of, suggest)


class DroppedPicture:
    """Raises `Fault` for a file that is no picture or sheet."""

    def __init__(self, path: Path) -> None:
        if not path.is_file():
            raise Fault("drop a picture or a sheet, to make a prop of it", SourceLocation(path))
        self.path, folder = path.resolve(), AssetFolder(path.resolve().parent)
        self.surface = folder.image(self.path.name).surface
        self._files = [self.path, *(each for each in folder.pictures if each != self.path)]

    def take_into(self, assets: Path) -> str:
        """Copy it into an adventure's assets, over no other file. Returns its name there."""
        if self.path.is_relative_to(assets.resolve()):
            return self.path.relative_to(assets.resolve()).as_posix()
        for number in count(1):
            copies = self._copies(assets, number)
            if all(not it.exists() or filecmp.cmp(own, it, False) for own, it in copies.items()):
                break
        try:
            for own, copy in copies.items():
                copy.parent.mkdir(parents=True, exist_ok=True)
                if not copy.exists():
                    shutil.copyfile(own, copy)
        except OSError as error:
            raise Fault(f"cannot copy it into the assets: {error.strerror}") from error
        return copies[self.path].relative_to(assets).as_posix()

    def _copies(self, assets: Path, number: int) -> dict[Path, Path]:
        """A sheet names its picture, so where their names are taken the two get a folder."""
        stem = self.path.stem.lstrip(".") + (f"_{number}" if number > 1 else "")
        if len(self._files) == 1:
            return {self.path: assets / file_name(stem + self.path.suffix)}
        folder = assets / file_name(stem) if number > 1 else assets
        return {each: folder / each.name for each in self._files}

"""`PictureVersions`: shows `locale/LANGUAGE/sign.png` in place of `sign.png`."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path

from ..assets.images import Image
from ..faults import Fault, SourceLocation
from ..files import nfc, scan_folders
from ..media import Surface
from .languages import LOCALE_FOLDER, language_folders


class PictureVersions:
    """The files of an asset folder that have a version in some language. Fonts may have one too."""

    def __init__(self, folder: Path) -> None:
        self._versions: dict[str, dict[str, Path]] = {}  # by the original's path, then by language
        for root in language_folders(folder / LOCALE_FOLDER):
            for path in map(Path, scan_folders([root]).stamps):
                original = nfc(os.path.normpath(folder / path.relative_to(root)))
                self._versions.setdefault(original, {})[root.name] = path
        self._language: str | None = None
        self.images: list[tuple[Path, Image]] = []  # those that have versions, with their files
        self._files: dict[object, Path] = {}  # of every image that `image` has made

    @property
    def originals(self) -> list[Path]:
        """The files that the versions stand in for, whether or not those exist."""
        return [*map(Path, self._versions)]

    def of(self, original: Path) -> dict[str, Path]:
        """A file's versions, by language."""
        return self._versions.get(nfc(os.path.normpath(original)), {})

    def image(self, path: Path, read: Callable[[Path], Surface]) -> Image:
        """An image that `read` makes of a file, or of its version in the language on show."""
        if not (versions := self.of(path)):
            self._files[image := Image(lambda: read(path))] = path
            return image

        def read_version() -> Surface:
            original, version = read(path), versions.get(self._language or "")
            return original if version is None else _same_size(read(version), original, version)

        self.images.append((path, image := Image(read_version)))
        self._files[image] = path
        return image

    def files_of(self, images: Iterable[Image]) -> list[Path]:
        """The files that some images show now, each once."""
        originals = dict.fromkeys(filter(None, (self._files.get(each.root) for each in images)))
        return [self.of(each).get(self._language or "", each) for each in originals]

    def show(self, language: str | None) -> bool:
        """Change the pictures to a language's versions. Returns whether any has changed."""
        if language == self._language:
            return False
        changing = {self._language, language}
        self._language = language
        changed = [image for path, image in self.images if changing & self.of(path).keys()]
        for image in changed:
            image.forget()
        return bool(changed)


def _same_size(version: Surface, original: Surface, file: Path) -> Surface:
    """Places, frames and hit areas were all worked out from the original."""
    if version.size != original.size:
        raise Fault(
            f"this picture is {version.width}x{version.height}, and must be "
            f"{original.width}x{original.height} like the one that it stands in for",
            SourceLocation(file),
        )
    return version

"""What to build: a `Release` as the author asks for it, and a `BuildSpec` for PyInstaller."""

import hashlib
import re
import sys
import tomllib
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import ClassVar, Self

from msgspec import Struct

from ..app.info import AppInfo
from ..files import FORBIDDEN_CHARACTERS, RESERVED_NAMES
from ..hints.guide import Guide
from ..loaders.manifest import game_files
from ..loaders.project import Project
from ..model.loaded import LoadedAdventure

_DEFAULT_VERSION = "1.0.0"
_MAX_NAME_BYTES = 200  # bytes; file systems stop at 255
_RESERVED = re.compile(rf"{RESERVED_NAMES}(\..*)?", re.IGNORECASE)


class BuildSpec(Struct):
    """The input to PyInstaller's process, passed as JSON, and the paths that both sides use."""

    FILE: ClassVar = "build_spec.json"

    scratch: str
    program: str
    identifier: str  # of a macOS bundle
    version: str
    files: dict[str, str]  # from each path in the bundle to its source path
    packages: set[str]  # those that the game's own code imports
    languages: set[str]

    @property
    def launcher(self) -> Path:
        return Path(self.scratch, "launcher.py")

    @property
    def imports(self) -> Path:
        return Path(self.scratch, "_game_imports.py")

    @property
    def icon(self) -> Path:
        return Path(self.scratch, "icon.png")

    @property
    def unlicensed(self) -> Path:
        return Path(self.scratch, "unlicensed.txt")

    @property
    def result(self) -> Path:
        return Path(self.scratch, "dist", "game")

    @property
    def licences(self) -> Path:
        return self.result / "licences"

    @property
    def executable(self) -> Path:
        if sys.platform == "darwin":
            return self.result / f"{self.program}.app" / "Contents" / "MacOS" / self.program
        return self.result / (f"{self.program}.exe" if sys.platform == "win32" else self.program)


@dataclass(frozen=True)
class Release:
    """Which adventures are built, and under what names and version."""

    project: Project
    adventures: tuple[LoadedAdventure, ...]
    name: str  # of its folder
    info: AppInfo
    version: str

    @classmethod
    def of(
        cls,
        project: Project,
        names: Sequence[str],
        title: str | None = None,
        version: str | None = None,
    ) -> Self:
        """Load the adventures. `title` is only used if there are several."""
        adventures = tuple(map(project.load, names))
        version = version or _project_version(project)
        if len(adventures) == 1:
            [only] = adventures
            info = AppInfo(only.title, plain_name(only.id), single_game=True)
            return cls(project, adventures, only.name, info, version)
        title = title or project.folder.name
        info = AppInfo(title, plain_name(title))
        return cls(project, adventures, plain_name(title), info, version)

    def files(self) -> list[Path]:
        """Those of the project that the adventures need."""
        loaded = [path for each in self.adventures for path in each.files.found]
        return game_files(self.project.folder, [each.name for each in self.adventures], loaded)

    @cached_property
    def guides(self) -> dict[str, Guide]:
        """For each adventure that gives hints. The first use may take as long as a proof."""
        from ..solver.guides import guide_for  # slow to import

        hinted = (each.name for each in self.adventures if each.gives_hints)
        return {name: guide_for(self.project, name, retry=True) for name in hinted}

    @property
    def program(self) -> str:
        """The executable's name, without a suffix."""
        return plain_name(self.info.title)

    @property
    def identifier(self) -> str:
        """For a macOS bundle. Like the data folder's name, it outlasts a change of title."""
        return bundle_identifier(self.info.folder)


def bundle_identifier(name: str) -> str:
    """In reverse-DNS form, with only the ASCII letters, digits, `-` and `.` that macOS allows."""
    decomposed = unicodedata.normalize("NFKD", name)
    plain = "".join(each for each in decomposed if not unicodedata.combining(each))
    parts = [re.sub("[^A-Za-z0-9]+", "-", each).strip("-") for each in plain.split(".")]
    parts = [each for each in parts if each]
    if len(parts) < 3 or " " in name:
        parts = ["widescene", "game", *parts]
    if not (plain.isascii() and re.search("[A-Za-z0-9]", plain)):
        # Without a hash, all names in a non-Latin alphabet would share one identifier.
        parts.append(hashlib.sha256(decomposed.encode(errors="replace")).hexdigest()[:8])
    return ".".join(parts)


def is_version(text: str) -> bool:
    """Whether macOS accepts this as a version: one to three whole numbers, not all 0."""
    return bool(re.fullmatch(r"[0-9]+(\.[0-9]+){0,2}", text) and text.strip("0."))


def _project_version(project: Project) -> str:
    with suppress(OSError, ValueError, KeyError, TypeError):
        settings = tomllib.loads((project.folder / "pyproject.toml").read_text("utf-8"))
        numbers = re.match(r"[0-9]+(\.[0-9]+){0,2}", settings["project"]["version"])
        if numbers and is_version(numbers[0]):  # 2.1rc1 gives 2.1
            return numbers[0]
    return _DEFAULT_VERSION


def plain_name(title: str) -> str:
    """A title with whatever some system forbids in a file name removed."""
    words = re.sub(FORBIDDEN_CHARACTERS, " ", title).split()
    name = " ".join(words).encode()[:_MAX_NAME_BYTES].decode(errors="ignore").strip(". ")
    return f"game {name}".strip() if not name or _RESERVED.fullmatch(name) else name

"""`Release`: which adventures are built, and under what names."""

import hashlib
import re
import tomllib
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from ..app.brand import Brand
from ..files import DEVICE, FORBIDDEN
from ..loaders.project import Project
from ..model.loaded import LoadedAdventure

_DEFAULT_VERSION = "1.0.0"
_LONGEST_NAME = 200  # bytes; file systems stop at 255
_DEVICES = re.compile(rf"{DEVICE}(\..*)?", re.IGNORECASE)


@dataclass(frozen=True)
class Release:
    project: Project
    adventures: tuple[LoadedAdventure, ...]
    name: str  # of its folder
    brand: Brand
    version: str

    @classmethod
    def of(
        cls,
        project: Project,
        names: Sequence[str],
        title: str | None = None,
        version: str | None = None,
    ) -> Self:
        """`title` is for several adventures together."""
        adventures = tuple(map(project.load, names))
        version = version or _project_version(project)
        if len(adventures) == 1:
            [only] = adventures
            brand = Brand(only.title, plain_name(only.id), alone=True)
            return cls(project, adventures, only.name, brand, version)
        title = title or project.folder.name
        brand = Brand(title, plain_name(title))
        return cls(project, adventures, plain_name(title), brand, version)

    @property
    def program(self) -> str:
        """The executable's name, less any ending."""
        return plain_name(self.brand.title)

    @property
    def identifier(self) -> str:
        """For a macOS bundle. Like the data folder's name, it outlasts a change of title."""
        return bundle_identifier(self.brand.folder)


def bundle_identifier(name: str) -> str:
    """In reverse-DNS form, with only the ASCII letters, digits, `-` and `.` that macOS allows."""
    decomposed = unicodedata.normalize("NFKD", name)
    plain = "".join(each for each in decomposed if not unicodedata.combining(each))
    parts = [re.sub("[^A-Za-z0-9]+", "-", each).strip("-") for each in plain.split(".")]
    parts = [each for each in parts if each]
    if len(parts) < 3 or " " in name:
        parts = ["widescene", "game", *parts]
    if not (plain.isascii() and re.search("[A-Za-z0-9]", plain)):
        # Or all names in another alphabet would share one identifier.
        parts.append(hashlib.sha256(decomposed.encode(errors="replace")).hexdigest()[:8])
    return ".".join(parts)


def is_version(text: str) -> bool:
    """macOS allows only one to three whole numbers."""
    return bool(re.fullmatch(r"[0-9]+(\.[0-9]+){0,2}", text) and text.strip("0."))


def _project_version(project: Project) -> str:
    with suppress(OSError, ValueError, KeyError, TypeError):
        settings = tomllib.loads((project.folder / "pyproject.toml").read_text("utf-8"))
        numbers = re.match(r"[0-9]+(\.[0-9]+){0,2}", settings["project"]["version"])
        if numbers and is_version(numbers[0]):  # 2.1rc1 gives 2.1
            return numbers[0]
    return _DEFAULT_VERSION


def plain_name(title: str) -> str:
    """As much of a title as every system allows in the name of a file."""
    words = re.sub(FORBIDDEN, " ", title).split()
    name = " ".join(words).encode()[:_LONGEST_NAME].decode(errors="ignore").strip(". ")
    return f"game {name}".strip() if not name or _DEVICES.fullmatch(name) else name

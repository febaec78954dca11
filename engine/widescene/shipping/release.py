"""`Release`: which adventures are built, and under what names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from ..app.brand import Brand
from ..files import DEVICE, FORBIDDEN
from ..loaders.project import Project
from ..model.loaded import LoadedAdventure

_LONGEST_NAME = 200  # bytes; file systems stop at 255
_DEVICES = re.compile(rf"{DEVICE}(\..*)?", re.IGNORECASE)


@dataclass(frozen=True)
class Release:
    project: Project
    adventures: tuple[LoadedAdventure, ...]
    name: str  # of its folder
    brand: Brand

    @classmethod
    def of(cls, project: Project, names: Sequence[str], title: str | None = None) -> Self:
        """`title` is for several adventures together."""
        adventures = tuple(map(project.load, names))
        if len(adventures) == 1:
            [only] = adventures
            brand = Brand(only.title, plain_name(only.id), alone=True)
            return cls(project, adventures, only.name, brand)
        title = title or project.folder.name
        return cls(project, adventures, plain_name(title), Brand(title, plain_name(title)))

    @property
    def program(self) -> str:
        """The executable's name, less any ending."""
        return plain_name(self.brand.title)


def plain_name(title: str) -> str:
    """As much of a title as every system allows in the name of a file."""
    words = re.sub(FORBIDDEN, " ", title).split()
    name = " ".join(words).encode()[:_LONGEST_NAME].decode(errors="ignore").strip(". ")
    return f"game {name}".strip() if not name or _DEVICES.fullmatch(name) else name

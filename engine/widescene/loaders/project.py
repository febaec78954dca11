"""`Project`: a folder with `adventures/`, `assets/` and `walkmasks/`."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Self

from ..faults import Report, Where, unknown
from .unsupported import advice_for

if TYPE_CHECKING:
    from ..model.loaded import LoadedAdventure


def is_map(name: str) -> bool:
    """JSON maps and other tools' files count, so that they are refused with advice."""
    return name.lower().endswith((".tmx", ".json")) or advice_for(name) is not None


@dataclass(frozen=True)
class Project:
    folder: Path

    @classmethod
    def around(cls, path: Path) -> Self | None:
        """The project that a file or folder lies in, if any."""
        path = path.resolve()
        return next((cls(each) for each in (path, *path.parents) if cls(each).names()), None)

    @classmethod
    def demos(cls) -> Self:
        """The adventures that come with the engine: inside a wheel, or beside it in a checkout."""
        package = Path(__file__).parents[1]
        return cls(package / "demos" if (package / "demos").is_dir() else package.parents[1])

    def names(self) -> list[str]:
        """Its adventures. A package whose name starts with `_` is code that they share."""
        packages = (each.parent.name for each in self.folder.glob("adventures/*/__init__.py"))
        return sorted(name for name in packages if not name.startswith(("_", ".")))

    def load(
        self, name: str, report: Report | None = None, *, fit_masks: bool = False
    ) -> LoadedAdventure:
        """Import an adventure afresh, and check it. A map's path gives a walk through that map."""
        from .importing import import_adventure  # the hub lists a project before it loads any of it
        from .preview import load_preview

        if is_map(name):
            return load_preview(self.folder / name)
        if name not in self.names():
            raise unknown("adventure", name, self.names(), Where(self.folder / "adventures"))
        return import_adventure(self.folder, name, report or Report(), fit_masks=fit_masks)

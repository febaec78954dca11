"""`Project`: a folder with `adventures/`, `assets/` and `walkmasks/`. Imports its code."""

import sys
from dataclasses import dataclass
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType
from typing import Self
from uuid import uuid4
from weakref import WeakValueDictionary

from ..faults import PROJECT_PACKAGE, Diagnostics, Fault, SourceLocation, author_errors, unknown
from ..model.adventure import Adventure
from ..model.loaded import LoadedAdventure
from .adventures import load_adventure
from .asset_folder import AssetFolder
from .unsupported import advice_for
from .walk_masks import MaskFolder

_IN_USE: WeakValueDictionary[str, AssetFolder] = WeakValueDictionary()
"""The imported packages still in use. An entry lasts as long as its adventure's `AssetFolder`."""


def import_adventure(
    project: Path, name: str, report: Diagnostics, *, fit_masks: bool
) -> LoadedAdventure:
    where = SourceLocation(project / "adventures" / name / "__init__.py")
    assets = AssetFolder(project / "assets" / name)
    with author_errors(where):
        adventure = getattr(_import(project, name, assets), "adventure", None)
    if not isinstance(adventure, Adventure):
        raise Fault("expected this file to define `adventure = Adventure(...)`", where)
    masks = MaskFolder(project / "walkmasks" / name, fit_masks)
    return load_adventure(project / "adventures" / name, adventure, assets, masks, report)


def _import(project: Path, name: str, assets: AssetFolder) -> ModuleType:
    _unload_unused_modules()
    # A unique package name lets two projects, or two versions of one, share a process.
    spec = ModuleSpec(f"{PROJECT_PACKAGE}_{uuid4().hex}", None, is_package=True)
    spec.submodule_search_locations = [str(project.absolute() / "adventures")]
    _IN_USE[spec.name] = assets
    sys.modules[spec.name] = module_from_spec(spec)
    # Cached bytecode is validated by a timestamp in seconds, so it could hide a quick edit.
    previous, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        return import_module(f"{spec.name}.{name}")
    finally:
        sys.dont_write_bytecode = previous


def _unload_unused_modules() -> None:
    """Drop old imports, or each new game and reload would leak a copy of the adventure's code."""
    for name in list(sys.modules):
        if name.startswith(PROJECT_PACKAGE) and name.partition(".")[0] not in _IN_USE:
            del sys.modules[name]


def is_map(name: str) -> bool:
    """Whether a name is a map's path. Unsupported formats count, so that they get advice."""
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
        self, name: str, report: Diagnostics | None = None, *, fit_masks: bool = False
    ) -> LoadedAdventure:
        """Import an adventure afresh, and validate it. A map's path gives a preview of that map."""
        if is_map(name):
            from .map_preview import load_preview  # the Tiled reader is slow to import

            return load_preview(self.folder / name)
        if name not in self.names():
            raise unknown(
                "adventure", name, self.names(), SourceLocation(self.folder / "adventures")
            )
        return import_adventure(self.folder, name, report or Diagnostics(), fit_masks=fit_masks)

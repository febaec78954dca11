"""`Project`: a folder with `adventures/`, `assets/` and `walkmasks/`.

It imports an adventure's code afresh and loads what that declares, or previews a lone Tiled map.
"""

import sys
from dataclasses import dataclass, replace
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType
from typing import Self
from uuid import uuid4
from weakref import WeakValueDictionary

from ..faults import PROJECT_PACKAGE, Diagnostics, Fault, SourceLocation, author_errors, unknown
from ..files import read_text
from ..model.adventure import Adventure
from ..model.loaded import LoadedAdventure
from .adventures import load_adventure
from .asset_folder import AssetFolder
from .map_preview import load_preview
from .unsupported import MAP_SUFFIXES, advice_for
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
    return name.lower().endswith(MAP_SUFFIXES) or advice_for(name) is not None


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

    def names_for_hub(self) -> list[str]:
        """First those that `adventures/order.txt` lists, one to a line, and then the others."""
        names, order = self.names(), self.folder / "adventures" / "order.txt"
        first = read_text(order, "file").split() if order.is_file() else []
        return list(dict.fromkeys([*(each for each in first if each in names), *names]))

    def load(
        self, name: str, report: Diagnostics | None = None, *, fit_masks: bool = False
    ) -> LoadedAdventure:
        """Import an adventure afresh, and validate it. A map's path gives a preview of that map."""
        if is_map(name):
            return load_preview(self.folder / name)
        if name not in self.names():
            raise unknown(
                "adventure", name, self.names(), SourceLocation(self.folder / "adventures")
            )
        return import_adventure(self.folder, name, report or Diagnostics(), fit_masks=fit_masks)


@dataclass(frozen=True)
class BundledProject(Project):
    """The project inside a built game."""

    offered: tuple[str, ...]

    def names(self) -> list[str]:
        """The adventures on offer, without any that is only there for another to import."""
        return list(self.offered)

    def load(
        self, name: str, report: Diagnostics | None = None, *, fit_masks: bool = False
    ) -> LoadedAdventure:
        """Every copy of a built game shares its saves, wherever the player has unpacked it."""
        return replace(super().load(name, report, fit_masks=fit_masks), source=None)

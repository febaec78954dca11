"""Imports an adventure's code afresh, and loads what it declares."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType
from uuid import uuid4
from weakref import WeakValueDictionary

from ..faults import PROJECT_PACKAGE, Fault, Report, Where, blame
from ..model.adventure import Adventure
from ..model.loaded import LoadedAdventure
from .adventures import load_adventure
from .assets import Assets
from .ground import Masks

_IN_USE: WeakValueDictionary[str, Assets] = WeakValueDictionary()
"""Each import's package, for as long as the adventure that was loaded from it has its assets."""


def import_adventure(
    project: Path, name: str, report: Report, *, fit_masks: bool
) -> LoadedAdventure:
    where = Where(project / "adventures" / name / "__init__.py")
    assets = Assets(project / "assets" / name)
    with blame(where):
        adventure = getattr(_import(project, name, assets), "adventure", None)
    if not isinstance(adventure, Adventure):
        raise Fault("expected this file to define `adventure = Adventure(...)`", where)
    masks = Masks(project / "walkmasks" / name, fit_masks)
    return load_adventure(project / "adventures" / name, adventure, assets, masks, report)


def _import(project: Path, name: str, assets: Assets) -> ModuleType:
    _forget_unused_modules()
    # A package name of its own lets two projects, or two versions of one, share a process.
    spec = ModuleSpec(f"{PROJECT_PACKAGE}_{uuid4().hex}", None, is_package=True)
    spec.submodule_search_locations = [str(project.absolute() / "adventures")]
    _IN_USE[spec.name] = assets
    sys.modules[spec.name] = module_from_spec(spec)
    # Cached bytecode is dated to the second, and would hide an edit made within one.
    was, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        return import_module(f"{spec.name}.{name}")
    finally:
        sys.dont_write_bytecode = was


def _forget_unused_modules() -> None:
    """Or every new game and every reload would leave a copy of the adventure's code behind."""
    for name in list(sys.modules):
        if name.startswith(PROJECT_PACKAGE) and name.partition(".")[0] not in _IN_USE:
            del sys.modules[name]

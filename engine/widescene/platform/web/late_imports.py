"""Finds the modules that a web build has left for later; see `build/web/runtime.py`."""

import json
import sys
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path

import widescene_page as page


class LateFinder:
    """It comes last in `sys.meta_path`, and so is asked only for what is not yet here."""

    def __init__(self) -> None:
        index = Path(__file__).parents[3] / "late_modules.json"
        self._paths: dict[str, str] = json.loads(index.read_bytes())
        self._has_downloaded = False

    @classmethod
    def install(cls) -> None:
        sys.meta_path.append(cls())

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self._paths:
            return None
        if not self._has_downloaded:
            if not page.addLateModules():
                raise ImportError(f"cannot download the module {name}", name=name)
            self._has_downloaded = True
        return spec_from_file_location(name, self._paths[name])

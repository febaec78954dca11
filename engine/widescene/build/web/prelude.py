"""Runs inside Pyodide before the engine is imported, and spares a start the work that it can.

A page has it as the top-level module `widescene_prelude`, since importing any part of `widescene`
already makes dataclasses and imports numpy.
"""

import collections
import dataclasses
import importlib
import marshal
import sys
from importlib.machinery import ModuleSpec, SourcelessFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

COMPILED_FILE = Path(__file__).with_name("compiled.marshal")
"""The build keeps the next two in it."""

modules: dict[str, tuple[str, bytes]] = {}
"""The path and bytecode of the engine's and numpy's, by name. Files are slow to find and read."""

generated: dict[str, CodeType] = {}
"""The methods that dataclasses and named tuples write for themselves, compiled, by their source.

Compiling them would be a quarter of the engine's import.
"""

_LAPACK = "numpy.linalg._umath_linalg"


def _compiled(source: str, mode: str) -> CodeType:
    return generated.get(source) or generated.setdefault(source, compile(source, "<string>", mode))


class _CompiledModules(SourcelessFileLoader):
    @classmethod
    def find_spec(cls, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in modules:
            return None
        file = modules[name][0]
        return spec_from_file_location(name, file, loader=cls(name, file))

    def get_code(self, fullname: str) -> CodeType:
        code: CodeType = marshal.loads(modules[fullname][1])
        return code


class _LateLapack(ModuleType):
    """Importing numpy loads this library, which is large, and which few games ever call."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules[_LAPACK] is self:
            del sys.modules[_LAPACK]
        try:
            return getattr(importlib.import_module(_LAPACK), name)
        finally:
            sys.modules.setdefault(_LAPACK, self)  # after a failed download, for another try


if COMPILED_FILE.exists():
    modules, generated = marshal.loads(COMPILED_FILE.read_bytes())
    COMPILED_FILE.unlink()
    sys.meta_path.insert(0, _CompiledModules)
vars(dataclasses)["exec"] = lambda source, *names: exec(_compiled(source, "exec"), *names)
vars(collections)["eval"] = lambda source, *names: eval(_compiled(source, "eval"), *names)
sys.modules[_LAPACK] = _LateLapack(_LAPACK)

"""Runs inside Pyodide before the engine is imported, and spares a start the work that it can.

A page has it as the top-level module `widescene_prelude`, since importing any part of `widescene`
already makes dataclasses and imports numpy.
"""

import collections
import dataclasses
import importlib
import marshal
import sys
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

GENERATED_FILE = Path(__file__).with_name("generated_code.marshal")
generated: dict[str, CodeType] = {}
"""The methods that dataclasses and named tuples write for themselves, compiled, by their source.

Compiling them would be a quarter of the engine's import, so the build keeps them in that file.
"""

_LAPACK = "numpy.linalg._umath_linalg"


def _compiled(source: str, mode: str) -> CodeType:
    return generated.get(source) or generated.setdefault(source, compile(source, "<string>", mode))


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


if GENERATED_FILE.exists():
    generated |= marshal.loads(GENERATED_FILE.read_bytes())
vars(dataclasses)["exec"] = lambda source, *names: exec(_compiled(source, "exec"), *names)
vars(collections)["eval"] = lambda source, *names: eval(_compiled(source, "eval"), *names)
sys.modules[_LAPACK] = _LateLapack(_LAPACK)

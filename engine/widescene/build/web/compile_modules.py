"""Runs inside Pyodide, whose bytecode the author's own Python may not be able to write.

It imports the engine and all that the game imports, and compiles each module that this loads. So
what a page downloads first is found by trying, and an import that cannot work fails here.
"""

import importlib
import json
import marshal
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import ModuleType
from zipimport import zipimporter

_EXCHANGE = Path("/exchange")
_STRIPPED = ("numpy", "widescene")  # like the standard library, of docstrings and assertions
_UNCHECKED_HASH = b"\x01\0\0\0" + bytes(8)  # the rest of a header, for a file with no source


def main() -> None:
    sys.dont_write_bytecode = True
    request = json.loads((_EXCHANGE / "request.json").read_text())
    page = sys.modules["widescene_page"] = ModuleType("widescene_page")
    vars(page)["__getattr__"] = _part_of_page
    for name in request["required"]:
        importlib.import_module(name)
    for name in request["optional"]:
        _error_of(f"import {name}")
    failures = {each: error for each in request["statements"] if (error := _error_of(each))}
    loaded = sorted({path for each in list(sys.modules.values()) if (path := _compile(each))})
    result = {"loaded": loaded, "modules": sorted(sys.modules), "failures": failures}
    (_EXCHANGE / "result.json").write_text(json.dumps(result))


def _part_of_page(name: str) -> None:
    if name.startswith("__"):
        raise AttributeError(name)


def _error_of(statement: str) -> str | None:
    try:
        exec(statement, {})
    except Exception as error:
        return str(error).partition("\n")[0] or repr(error)
    return None


def _compile(module: ModuleType) -> str | None:
    """Returns the path of the module's file, if it has one."""
    spec = getattr(module, "__spec__", None)
    if not (spec and spec.has_location):
        return None
    path: str = spec.origin
    if path.endswith(".py"):
        can_strip = isinstance(spec.loader, zipimporter) or spec.name.split(".")[0] in _STRIPPED
        source = spec.loader.get_data(path)
        code = compile(source, path, "exec", dont_inherit=True, optimize=2 if can_strip else 0)
        (target := _EXCHANGE / f"{path[1:]}c").parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(MAGIC_NUMBER + _UNCHECKED_HASH + marshal.dumps(code))
    return path


if __name__ == "__main__":
    main()

"""Runs inside Pyodide, whose bytecode the author's own Python may not be able to write.

It imports the engine and all that the game imports, and compiles each module that this loads. So
what a page downloads first is found by trying, and an import that cannot work fails here.
"""

import ast
import importlib
import json
import marshal
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import ModuleType
from zipimport import zipimporter

_EXCHANGE = Path("/exchange")
_UNCHECKED_HASH = b"\x01\0\0\0" + bytes(8)  # the rest of a header, for a file with no source


def main() -> None:
    sys.dont_write_bytecode = True
    request = json.loads((_EXCHANGE / "request.json").read_text())
    page = sys.modules["widescene_page"] = ModuleType("widescene_page")
    vars(page)["__getattr__"] = _part_of_page
    prelude = importlib.import_module("widescene_prelude")
    for name in request["required"]:
        importlib.import_module(name)
    for name in request["optional"]:
        _error_of(f"import {name}")
    failures = {each: error for each in request["statements"] if (error := _error_of(each))}
    prelude.GENERATED_FILE.write_bytes(marshal.dumps(prelude.generated))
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
        package, source = spec.name.partition(".")[0], spec.loader.get_data(path)
        if package == "widescene":
            source = _stripped(ast.parse(source))
        # These two are known to work with no docstrings or assertions.
        level = 2 if package == "numpy" or isinstance(spec.loader, zipimporter) else 0
        code = compile(source, path, "exec", dont_inherit=True, optimize=level)
        (target := _EXCHANGE / f"{path[1:]}c").parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(MAGIC_NUMBER + _UNCHECKED_HASH + marshal.dumps(code))
    return path


def _stripped(tree: ast.Module) -> ast.Module:
    """With no docstrings, and no annotations on functions, which nothing in play reads.

    Each class gets a short docstring, since a dataclass that has none is slow to make itself one.
    """
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
            rest = node.body if ast.get_docstring(node) is None else node.body[1:]
            short = [ast.Expr(ast.Constant("."))] if isinstance(node, ast.ClassDef) else []
            node.body = [*short, *rest] or [ast.Pass()]
    return ast.fix_missing_locations(tree)


if __name__ == "__main__":
    main()

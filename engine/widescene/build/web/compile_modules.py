"""Runs inside Pyodide, whose bytecode the author's own Python may not be able to write.

It imports the engine and all that the game imports, and compiles each module that this loads. So
what a page downloads first is found by trying, and an import that cannot work fails here.
"""

import ast
import importlib
import json
import marshal
import sys
from functools import cache
from importlib.machinery import SourceFileLoader
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType, ModuleType

_EXCHANGE = Path("/exchange")
_UNCHECKED_HASH = b"\x01\0\0\0" + bytes(8)  # the rest of a header, for a file with no source


def main() -> None:
    sys.dont_write_bytecode = True
    request = json.loads((_EXCHANGE / "request.json").read_text())
    page = sys.modules["widescene_page"] = ModuleType("widescene_page")
    vars(page)["__getattr__"] = _part_of_page
    # What is tried here is then the bytecode that is handed out, and each file is compiled once.
    SourceFileLoader.source_to_code = staticmethod(_compiled)  # type: ignore[assignment]
    prelude = importlib.import_module("widescene_prelude")
    failures = {each: error for each in request["statements"] if (error := _error_of(each))}
    loaded = []
    is_fatal = any(request["statements"][each] for each in failures)
    if not is_fatal:
        for name in request["required"]:
            importlib.import_module(name)
        for name in request["optional"]:
            _error_of(f"import {name}")
        paths = {_keep_bytecode(each, prelude.modules) for each in list(sys.modules.values())}
        loaded = sorted(filter(None, paths))
    prelude.COMPILED_FILE.write_bytes(marshal.dumps((prelude.modules, prelude.generated)))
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


def _keep_bytecode(module: ModuleType, known: dict[str, tuple[str, bytes]]) -> str | None:
    """In `known`, or in a file. Returns the path of the module's own file, if it has one."""
    spec = getattr(module, "__spec__", None)
    if not (spec and spec.has_location):
        return None
    path: str = spec.origin
    if path.endswith(".py"):
        code = marshal.dumps(_compiled(spec.loader.get_data(path), path))
        if spec.name.partition(".")[0] in ("widescene", "numpy"):  # others may list their folders
            known[spec.name] = path, code
        else:
            (target := _EXCHANGE / f"{path[1:]}c").parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(MAGIC_NUMBER + _UNCHECKED_HASH + code)
    return path


@cache
def _compiled(source: bytes, path: str) -> CodeType:
    if "/site-packages/widescene/" in path:
        _strip(tree := ast.parse(source, path))
        return compile(tree, path, "exec", dont_inherit=True)
    # numpy and the standard library are known to work with no docstrings or assertions.
    level = 2 if "/site-packages/numpy/" in path or "/site-packages/" not in path else 0
    return compile(source, path, "exec", dont_inherit=True, optimize=level)


def _strip(node: ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef) -> None:
    """Cut docstrings short, and remove functions' annotations, which nothing in play reads."""
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        node.returns = None
        for each in ast.iter_child_nodes(node.args):
            if isinstance(each, ast.arg):
                each.annotation = None
    has_docstring = ast.get_docstring(node, clean=False) is not None
    # A class always gets a short one, since a dataclass that has none is slow to make itself one.
    if has_docstring or isinstance(node, ast.ClassDef):
        short = ast.copy_location(ast.Expr(ast.Constant(".")), node.body[0])
        node.body[: int(has_docstring)] = [ast.fix_missing_locations(short)]
    for inner in node.body:
        if isinstance(inner, ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
            _strip(inner)


if __name__ == "__main__":
    main()

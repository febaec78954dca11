"""Reads an adventure's code: finds a scene's calls, and where a new scene is to be listed."""

import ast
import re
from codecs import BOM_UTF8
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..faults import SourceLocation, author_errors
from ..files import nfc
from ..source_reader import argument, callee_name
from .layout import Declaration
from .scene_source import PARAMETERS


def parse(path: Path) -> ast.Module:
    with author_errors(SourceLocation(path)):
        return ast.parse(path.read_bytes(), path)


def _calls(node: ast.AST, kinds: Collection[str]) -> list[ast.Call]:
    found = (it for it in ast.walk(node) if isinstance(it, ast.Call) and callee_name(it) in kinds)
    return sorted(found, key=lambda each: (each.lineno, each.col_offset))


def _texts(call: ast.Call) -> list[str]:
    values = (*call.args, *(each.value for each in call.keywords))
    constants = (each.value for each in values if isinstance(each, ast.Constant))
    return [nfc(each) for each in constants if isinstance(each, str)]


def given(call: ast.Call, parameter: str) -> ast.expr | None:
    """An argument of a call of one of the engine's declarations."""
    positional = [
        name
        for name, each in PARAMETERS[callee_name(call)].items()
        if each.kind == each.POSITIONAL_OR_KEYWORD
    ]
    position = positional.index(parameter) if parameter in positional else len(call.args)
    return argument(call, position, [parameter])


@dataclass(frozen=True)
class SceneCode:
    """A `Scene(...)` call, and the file that it is in."""

    path: Path
    module: ast.Module
    call: ast.Call

    @property
    def name(self) -> str | None:
        match given(self.call, "name"):
            case ast.Constant(str() as name):
                return nfc(name)
        return None

    def things(self) -> list[ast.Call]:
        """Those in the call, and then those that the file declares outside any scene."""
        kinds = PARAMETERS.keys() - {"Scene"}
        placed = {it for scene in _calls(self.module, ["Scene"]) for it in _calls(scene, kinds)}
        loose = (each for each in _calls(self.module, kinds) if each not in placed)
        return [*_calls(self.call, kinds), *loose]

    def find(self, key: str, name: str | None = None) -> ast.Call | None:
        """By a `Declaration`'s key. A prop may have become an actor, and a hotspot an exit."""
        kinds = PARAMETERS if "/" in key else ("Hotspot", "Exit")
        found = [
            each
            for each in self.things()
            if callee_name(each) in kinds and key in _texts(each)[: None if "/" in key else 1]
        ]
        return next((each for each in found if name in _texts(each)), found[0] if found else None)

    def missing_imports(self, declarations: Iterable[Declaration]) -> list[str]:
        imported = {each.name for each in ast.walk(self.module) if isinstance(each, ast.alias)}
        return [] if "*" in imported else sorted({each.kind for each in declarations} - imported)


def find_scene(files: Sequence[Path], name: str, pictures: Collection[str]) -> SceneCode | None:
    """The scene of this name, or else one that shows these pictures and so has been renamed."""
    modules = {path: parse(path) for path in files}
    scenes = [
        SceneCode(path, module, call)
        for path, module in modules.items()
        for call in _calls(module, ["Scene"])
    ]
    renamed = (
        scene
        for scene in scenes
        if any(text in pictures for it in _calls(scene.call, ["Plane"]) for text in _texts(it))
    )
    return next((each for each in scenes if each.name == name), None) or next(renamed, None)


def names_in(module: ast.Module) -> set[str]:
    """Every name that a file uses or defines, which a new import must not hide."""
    fields = ("id", "name", "asname")
    return {it for node in ast.walk(module) for key in fields if (it := getattr(node, key, None))}


def imports_module(module: ast.Module, name: str) -> bool:
    imports = (each for each in module.body if isinstance(each, ast.ImportFrom))
    return any((each.level, each.module) == (1, name) for each in imports)


def with_scene_listed(source: bytes, variable: str) -> bytes | None:
    """An adventure's `__init__.py`, with an import and one more name in `scenes=[...]`.

    It only inserts: every byte that was there stays. None unless there is one such plain list.
    """
    mark = BOM_UTF8 if source.startswith(BOM_UTF8) else b""
    lines = source.removeprefix(mark).splitlines(keepends=True)
    module = ast.parse(source)
    lists = [
        keyword.value
        for call in _calls(module, ["Adventure"])
        for keyword in call.keywords
        if keyword.arg == "scenes"
    ]
    is_utf_8 = source.decode(errors="replace").encode() == source  # as the parser's columns are
    if len(lists) != 1 or not isinstance(scenes := lists[0], ast.List) or not is_utf_8:
        return None
    imports = [
        each
        for each in module.body
        if isinstance(each, ast.Import | ast.ImportFrom) and each.lineno < scenes.lineno
    ]
    if not imports:
        return None
    newline = b"\r\n" if b"\r\n" in source else b"\n"
    _append(lines, scenes, variable.encode(), newline)
    scenes.elts.append(ast.Name(variable, ast.Load()))
    if ast.dump(ast.parse(b"".join(lines))) != ast.dump(module):  # its last item is in brackets
        return None
    _add_import(lines, imports, variable, newline)
    return mark + b"".join(lines)


def _append(lines: list[bytes], items: ast.List, name: bytes, newline: bytes) -> None:
    last = items.elts[-1] if items.elts else None
    assert items.end_lineno and items.end_col_offset
    row, column = items.end_lineno - 1, items.end_col_offset - 1  # of the closing bracket
    if last and last.end_lineno and last.end_col_offset:
        is_one_to_a_line = last.end_lineno <= row and not lines[row][:column].strip()
        row, column, name = last.end_lineno - 1, last.end_col_offset, b", " + name
        if is_one_to_a_line and lines[row][column:].startswith(b","):
            indent = re.split(rb"\S", lines[last.lineno - 1], maxsplit=1)[0]
            lines.insert(row + 1, indent + name.removeprefix(b", ") + b"," + newline)
            return
    lines[row] = lines[row][:column] + name + lines[row][column:]


def _add_import(
    lines: list[bytes], imports: Sequence[ast.Import | ast.ImportFrom], name: str, newline: bytes
) -> None:
    """In alphabetical order among the relative imports, or else in a block after the others."""
    line = f"from .{name} import {name}".encode() + newline
    relative = [each for each in imports if isinstance(each, ast.ImportFrom) and each.level]
    if later := [each for each in relative if each.level == 1 and (each.module or "") > name]:
        lines.insert(later[0].lineno - 1, line)
    else:
        lines.insert(imports[-1].end_lineno or 0, line if relative else newline + line)

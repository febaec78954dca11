"""Reads an adventure's code: finds a scene's calls, and the names that a file uses."""

import ast
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..faults import SourceLocation, author_errors
from ..files import nfc
from ..source_reader import all_arguments, argument, callee_name
from ..workshop.source.calls import positional_names
from .layout import Declaration
from .scene_source import CLASSES, PARAMETERS


def parse(path: Path) -> ast.Module:
    with author_errors(SourceLocation(path)):
        return ast.parse(path.read_bytes(), path)


def _calls(node: ast.AST, kinds: Collection[str]) -> list[ast.Call]:
    found = (it for it in ast.walk(node) if isinstance(it, ast.Call) and callee_name(it) in kinds)
    return sorted(found, key=lambda each: (each.lineno, each.col_offset))


def _texts(call: ast.Call) -> list[str]:
    constants = (each.value for each in all_arguments(call) if isinstance(each, ast.Constant))
    return [nfc(each) for each in constants if isinstance(each, str)]


def given(call: ast.Call, parameter: str) -> ast.expr | None:
    """An argument of a call of one of the engine's declarations."""
    positional = positional_names(CLASSES[callee_name(call)])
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

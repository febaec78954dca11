"""`Sources`: the calls behind one load of an adventure, and which values the editor can rewrite."""

import ast
import inspect
import sys
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from ...faults import Fault, SourceLocation
from ...files import MAX_TEXT_BYTES, read_limited
from ...model.loaded import LoadedAdventure
from ...model.scene import Scene
from ..source.calls import COMPUTED, SourceCall, SourceFile, frozen, literal_of
from .edits import ListPlace


@dataclass(frozen=True)
class Lock:
    reason: str  # completes "It ..."
    where: SourceLocation | None

    def fault(self, subject: object) -> Fault:
        return Fault(f"{subject} is locked: it {self.reason}, at {short_location(self.where)}")


IN_CODE, IN_TILED = "is worked out in code", "comes from Tiled"
_REPEATED = "is made in a loop or a function"


def short_location(where: SourceLocation | None) -> str:
    return str(SourceLocation(Path(where.file).name, where.line)) if where else "an unknown place"


class Sources:
    """Its methods take declarations as they were loaded, before any edit."""

    def __init__(self, adventure: LoadedAdventure, project: Path) -> None:
        self.adventure, self.project = adventure, project.absolute()
        self._files: dict[Path, SourceFile | None] = {}
        self._calls: dict[object, SourceCall | Lock] = {}
        # Read now, since the declarations' line numbers are of no use in any later version.
        self._contents: dict[Path, bytes] = {}
        for path in {Path(where.file) for where in self._by_line if where}:
            with suppress(Fault):
                self._contents[path] = read_limited(path, "file", MAX_TEXT_BYTES)

    def file(self, path: Path | str) -> SourceFile | None:
        """None unless it is a Python file of the project's, and can be parsed."""
        if (path := self.project / path) not in self._files:
            self._files[path] = None
            if path.suffix == ".py" and path.is_relative_to(self.project / "adventures"):
                with suppress(Fault):
                    self._files[path] = SourceFile(path, self._contents.get(path))
        return self._files[path]

    def own_scene(self, name: str) -> Scene:
        """As its code declares it, without what its map adds."""
        return next(it for it in self.adventure.declarations.adventure.scenes if it.name == name)

    def call_of(self, declared: Any) -> SourceCall | Lock:
        if declared not in self._calls:
            self._calls[declared] = self._find_call(declared)
        return self._calls[declared]

    def lock_on(self, declared: Any, field: str, key: str | int | None, now: Any) -> Lock | None:
        """`now` is the value as it stands, which tells one floor from another."""
        if isinstance(declared, Scene):
            place = now if isinstance(key, int) else key
            if where := declared.map_locations.get((field, place)):
                return Lock(IN_TILED, where)
            declared = self.own_scene(declared.name)
        if isinstance(call := self.call_of(declared), Lock):
            return call
        node, value = call.arguments.get(field), frozen(getattr(declared, field))
        if node is None:
            default = inspect.signature(call.kind).parameters[field].default
            is_default = value == default or not (value or default)
            return None if is_default and not call.is_open else Lock(IN_CODE, call.where())
        if literal_of(node) == value or (literal_of(node) is None and not value):
            return None
        parts = None if key is None else _parts_of(node, value)
        if parts is None:
            return Lock(IN_CODE, call.where(node))
        for own_key, part in parts.items():
            is_meant = own_key == key if isinstance(key, str) else value[own_key] == now
            if is_meant and literal_of(part) != value[own_key]:
                return Lock(IN_CODE, call.where(part))
        return None

    def placement_of(self, declared: Any, scene: str) -> ListPlace | Lock:
        """Where a thing is listed in the source, if it can be taken out of there."""
        if isinstance(call := self.call_of(declared), Lock):
            return call
        file, scene_call = call.file, self.call_of(self.own_scene(scene))
        parent = file.parents[call.node]
        if isinstance(scene_call, SourceCall) and parent is scene_call.node:
            return ListPlace(index=scene_call.node.args.index(call.node))
        variable = file.variable_of(parent)
        readers = [file, *([scene_call.file] if isinstance(scene_call, SourceCall) else [])]
        is_indexed = any(variable in each.subscripted_names for each in readers)
        if variable and not is_indexed and (listed := file.list_named(variable)):
            name = file.path.relative_to(self.project).as_posix()
            return ListPlace(index=listed.elts.index(call.node), file=name, variable=variable)
        return Lock("is put into the scene by code", call.where())

    def arguments_of(self, name: str) -> dict[Any, int]:
        """For each thing of a scene's code, the index of the argument that gives it.

        Where several `*` give an unknown number of things, those all count as the last one's.
        """
        scene = self.own_scene(name)
        if isinstance(call := self.call_of(scene), Lock):
            return {}
        first, things = 2 if scene.map else 1, list(scene.things)
        modules = (it for it in list(sys.modules.values()) if _is_module_of(it, call.file, scene))
        module = next(modules, None)
        counts = {n: _count(it, module) for n, it in enumerate(call.node.args) if n >= first}
        unknown = [index for index, count in counts.items() if count is None]
        merged = range(unknown[0], unknown[-1] + 1) if unknown else range(0)
        known = {index: count or 0 for index, count in counts.items() if index not in merged}
        rest = {merged[-1]: len(things) - sum(known.values())} if merged else {}
        indexes = (index for index, count in sorted((known | rest).items()) for _ in range(count))
        return dict(zip(things, indexes, strict=False))

    def container_of(
        self, placement: ListPlace, scene: str
    ) -> tuple[SourceFile, ast.Call | ast.List | ast.Tuple] | Lock:
        """The call or list into which a thing with this placement is written."""
        if not placement.variable:
            call = self.call_of(self.own_scene(scene))
            if isinstance(call, SourceCall) and not _takes_things(call, self.own_scene(scene)):
                return Lock("has keywords where its things would go", call.where())
            return call if isinstance(call, Lock) else (call.file, call.node)
        file = self.file(placement.file)
        if file and (listed := file.list_named(placement.variable)):
            return file, listed
        return Lock(f"was in {placement.variable}, which has gone", SourceLocation(placement.file))

    def require_container(self, placement: ListPlace, scene: str) -> None:
        """Raises `Fault` if nothing can be added there."""
        if isinstance(lock := self.container_of(placement, scene), Lock):
            raise lock.fault(f"the scene {scene!r}")

    def _find_call(self, declared: Any) -> SourceCall | Lock:
        where = declared.where
        if where and Path(where.file).is_relative_to(self.adventure.files.folder):
            return Lock(IN_TILED, where)
        file = self.file(where.file) if where else None
        if not (file and (call := file.call_of(declared))):
            return Lock(IN_CODE, where)
        others = (it for it in self._by_line[where] if it is not declared)
        if any(type(it) is call.kind and file.call_of(it) == call for it in others):
            return Lock(_REPEATED, where)
        return call

    @cached_property
    def _by_line(self) -> dict[SourceLocation | None, list[Any]]:
        declarations = self.adventure.declarations
        scenes = declarations.adventure.scenes
        things = (each for scene in scenes for each in scene.things)
        found: dict[SourceLocation | None, list[Any]] = defaultdict(list)
        everything: list[Any] = [*scenes, *things, *declarations.global_actors]
        for each in dict.fromkeys(everything):
            found[each.where].append(each)
        return found


def _takes_things(call: SourceCall, scene: Scene) -> bool:
    """Whether a thing can be put anywhere among the positional arguments, after the name."""
    arguments, keywords = call.node.args, call.node.keywords
    if len(arguments) < (2 if scene.map else 1):
        return False
    last = arguments[-1].lineno, arguments[-1].col_offset
    return all((each.lineno, each.col_offset) > last for each in keywords)


def _is_module_of(module: Any, file: SourceFile, scene: Scene) -> bool:
    """Several loads of one file may be in memory."""
    names = getattr(module, "__dict__", {})
    return names.get("__file__") == str(file.path) and any(it is scene for it in names.values())


def _count(argument: ast.expr, module: Any) -> int | None:
    """How many things an argument gives, if that can be told without running anything."""
    if not isinstance(argument, ast.Starred):
        return 1
    value = module
    for name in ast.unparse(argument.value).split("."):
        value = getattr(value, "__dict__", {}).get(name)
    return len(value) if isinstance(value, list | tuple) else None


def _parts_of(node: ast.expr, value: Any) -> dict[Any, ast.expr] | None:
    """The expression for each item of a list or dict, if they can be told apart."""
    if isinstance(node, ast.List | ast.Tuple) and isinstance(value, tuple):
        is_plain = not any(isinstance(each, ast.Starred) for each in node.elts)
        return dict(enumerate(node.elts)) if is_plain and len(node.elts) == len(value) else None
    if isinstance(node, ast.Dict) and isinstance(value, dict):
        keys = [literal_of(each) if each else COMPUTED for each in node.keys]
        return dict(zip(keys, node.values, strict=True)) if keys == list(value) else None
    return None

"""`ScriptCalls`: what an adventure's scripts may do, by static analysis of their source.

The analysis is conservative: when in doubt, the answer is "it may". So a warning that is based on
something never happening is not a false positive.
"""

import ast
import sys
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from inspect import Parameter
from pathlib import Path
from typing import Any

from ..faults import SourceLocation, is_engine_code, source_of
from ..model.loaded import Body, LoadedActor, LoadedAdventure
from ..source_reader import (
    Function,
    all_arguments,
    argument,
    callee_name,
    first_line,
    imported_files,
    positional_parameters,
    source_files,
    unpacks_arguments,
)
from .signatures import API, TypedReader, members, parameters_of

PLAYER = "<player>"
"""Stands for `game.player` among the names of actors."""

MOVES = ("walk_to", "wander", "fly_to", "place")
METHODS = {
    name: parameters_of(next(kind for kind in API if name in members(kind)), name)[:2]
    for name in (
        *MOVES,
        *("give", "win", "open", "start_timer", "go", "control", "show", "achieve"),
        *("actor", "prop"),
        *("pan_to", "zoom_to", "rotate_to", "follow", "switch", "set_bounds"),
    )
}
"""The calls that are collected, each with its first two parameters."""

PossibleValues = tuple[Any, ...] | None
"""Every value that an argument may have, or None if it is only known at run time."""


@dataclass(frozen=True)
class EnclosingFunction:
    """The function that contains a call."""

    name: str
    where: SourceLocation  # of its first decorator, as in its code object
    may_change_scene: bool


@dataclass(frozen=True, eq=False)
class ScriptCall:
    """One call of a method in `METHODS`, with the possible values of its first two arguments."""

    method: str
    first: PossibleValues = None
    second: PossibleValues = None
    receivers: PossibleValues = None  # the names of the actors or props that it is called on
    caller: EnclosingFunction | None = None


class CallReader(TypedReader):
    """Collects the calls in one file.

    Methods are matched by name alone, so a call on an object of unknown type still counts.
    """

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.calls: list[ScriptCall] = []
        self.mentioned: set[str] = set()  # every name that is read or imported
        self.imports: list[Path] = []
        self.dialogues: dict[str, SourceLocation] = {}  # where each is declared
        self.is_opaque = False  # whether it may make calls that cannot be seen
        self._third_party: set[str] = set()  # names imported from outside the project
        self._callers: dict[Function, EnclosingFunction] = {}

    def visit_Import(self, node: ast.Import) -> None:
        for each in (each for each in node.names if _is_third_party(each.name)):
            self._third_party.add(each.asname or each.name.partition(".")[0])

    def visit_ImportFrom(self, node: ast.ImportFrom) -> None:
        self.mentioned.update(each.name for each in node.names)
        self.imports += imported_files(self.path, node)
        if not node.level and _is_third_party(node.module or ""):
            self._third_party.update(each.asname or each.name for each in node.names)

    def visit_Name(self, node: ast.Name) -> None:
        self.mentioned.add(node.id)

    def visit_Attribute(self, node: ast.Attribute) -> None:
        """A method that is passed on, as in `map(game.give, items)`, may be given anything."""
        self.mentioned.add(node.attr)
        if node.attr in METHODS and ("_" in node.attr or self.types_of(node.value)):
            self.calls.append(ScriptCall(node.attr))
        self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> None:
        root = node.func
        while isinstance(root, ast.Attribute):
            root = root.value
        if getattr(root, "id", "") in ("getattr", *self._third_party):
            self.is_opaque |= any(map(self.types_of, all_arguments(node)))
        if callee_name(node) == "Dialogue":
            for name in self._values_of(argument(node, 0, ["name"])) or ():
                self.dialogues[str(name)] = self.where(node)
        if isinstance(node.func, ast.Attribute) and node.func.attr in METHODS:
            self.mentioned.add(node.func.attr)
            self._collect(node, node.func)
            for part in (node.func.value, *node.args, *node.keywords):
                self.visit(part)
        else:
            self.generic_visit(node)

    def _collect(self, call: ast.Call, method: ast.Attribute) -> None:
        parameters = () if unpacks_arguments(call) else METHODS[method.attr]
        arguments: list[PossibleValues] = [None, None]
        for position, parameter in enumerate(parameters):
            if given := argument(call, position, [parameter.name]):
                arguments[position] = self._values_of(given)
            elif parameter.default is Parameter.empty:
                return  # another object's method of the same name, such as `path.open()`
            else:
                arguments[position] = (parameter.default,)
        receivers = self._receivers(method.value)
        self.calls.append(
            ScriptCall(method.attr, arguments[0], arguments[1], receivers, self._caller())
        )

    def _values_of(
        self, node: ast.expr | None, seen: frozenset[str] = frozenset()
    ) -> PossibleValues:
        match node:
            case ast.Name(name) if name not in seen:
                parts = [self._values_of(each, seen | {name}) for each in self.assigned_to(name)]
            case ast.IfExp(_, first, second):
                parts = [self._values_of(first, seen), self._values_of(second, seen)]
            case _:
                try:
                    return (ast.literal_eval(node),) if node else None
                except (ValueError, TypeError):
                    return None
        return None if None in parts else tuple(each for part in parts for each in part or ())

    def _receivers(self, node: ast.expr) -> PossibleValues:
        match self.resolve(node):
            case ast.Attribute(owner, "player") if self.types_of(owner):
                return (PLAYER,)
            case ast.Call(ast.Attribute(_, "actor" | "prop")) as call:
                return self._values_of(argument(call, 0, ["name"]))
        return None

    def _caller(self) -> EnclosingFunction | None:
        function = self.function
        if not isinstance(function, ast.AsyncFunctionDef):
            return None
        if function not in self._callers:
            where = SourceLocation(str(self.path.absolute()), first_line(function))
            self._callers[function] = EnclosingFunction(
                function.name, where, _may_change_scene(function)
            )
        return self._callers[function]


def _may_change_scene(function: ast.AsyncFunctionDef) -> bool:
    """Whether it calls `go` or `control`, or passes its game on to code that might."""
    game = positional_parameters(function)[:1]
    nodes = list(ast.walk(function))
    owners = {
        each.value
        for each in nodes
        if isinstance(each, ast.Attribute) and each.attr not in ("go", "control")
    }
    return any(
        isinstance(each, ast.Name) and each.id in game and each not in owners for each in nodes
    )


def _is_third_party(module: str) -> bool:
    return module.partition(".")[0] not in {"widescene", *sys.stdlib_module_names}


class ScriptCalls:
    """The calls in all of an adventure's files, and queries over them."""

    def __init__(self, adventure: LoadedAdventure, project: Path) -> None:
        self._adventure = adventure
        readers = _read(source_files(project.absolute(), adventure.name))
        self.dialogues = {name: at for each in readers for name, at in each.dialogues.items()}
        self._mentioned = {name for each in readers for name in each.mentioned}
        self._by_method: dict[str, list[ScriptCall]] = defaultdict(list)
        for call in (call for each in readers for call in each.calls):
            self._by_method[call.method].append(call)

        self._scenes: dict[SourceLocation | None, set[str | None]] = defaultdict(set)
        files = {str(each.path) for each in readers}
        is_opaque = any(each.is_opaque for each in readers)
        ambient = ((name, it) for name, each in adventure.scenes.items() for it in each.ambient)
        for scene, script in (*adventure.all_scripts(), *ambient):
            self._scenes[source_of(script)].add(scene)
            code = getattr(script, "__code__", None)
            is_opaque |= bool(code and not is_engine_code(script) and code.co_filename not in files)
        for method in METHODS if is_opaque else ():
            self._by_method[method].append(ScriptCall(method))

        self._by_name: dict[str, list[Body]] = defaultdict(list)
        for body in adventure.bodies.values():
            self._by_name[body.name].append(body)

    def of(self, *methods: str, scene: str | None = None) -> list[ScriptCall]:
        """The calls of some methods. With `scene`, only those that may run while it is current."""
        calls = (call for each in methods for call in self._by_method[each])
        return [
            each for each in calls if scene is None or scene in (self.scenes_of(each) or [scene])
        ]

    def script_of(self, call: ScriptCall) -> SourceLocation | None:
        """Where the function that makes a call is defined, if no other code can call it."""
        caller = call.caller
        return caller.where if caller and caller.name not in self._mentioned else None

    def scenes_of(self, call: ScriptCall) -> Collection[str | None]:
        """The scenes in which a call is made. Empty if it may be any."""
        scenes = self.scenes_of_script(self.script_of(call))
        return () if None in scenes or (call.caller and call.caller.may_change_scene) else scenes

    def scenes_of_script(self, where: SourceLocation | None) -> set[str | None]:
        """The scenes that have the script that is defined at a place. None stands for all."""
        return self._scenes.get(where, set()) if where else set()

    def named(self, name: str) -> list[Body]:
        return self._by_name.get(name, [])

    def receivers_of(self, call: ScriptCall) -> Collection[Body]:
        """The actors and props that a call may be made on."""
        if call.receivers is None or not all(isinstance(each, str) for each in call.receivers):
            return self.with_handles
        found: list[Body] = []
        for name in call.receivers:
            named = self.named(name)
            here = [each for each in named if each.home in self.scenes_of(call)]
            found += self.playable if name == PLAYER else here or named
        return found

    @cached_property
    def playable(self) -> list[LoadedActor]:
        """The player, and whoever a script may put under control."""
        adventure = self._adventure
        names = self._first_arguments("control", adventure.declared["actor"])
        actors = adventure.actors.values()
        return [each for each in actors if each.name in names or each is adventure.player]

    @cached_property
    def with_handles(self) -> set[Body]:
        """The actors and props that a script may get a handle to."""
        found: set[Body] = {*self.playable}
        for kind, bodies in (("actor", self._adventure.actors), ("prop", self._adventure.props)):
            names = self._first_arguments(kind, self._adventure.declared[kind])
            found.update(each for each in bodies.values() if each.name in names)
        return found

    @cached_property
    def moved(self) -> set[Body]:
        """The actors and props that may be anywhere but at their declared place."""
        found: set[Body] = {*self.playable}
        found.update(each for each in self._adventure.bodies.values() if each.derived_at)
        found.update(each for each in self._adventure.actors.values() if each.follows)
        for call in self.of(*MOVES):
            found.update(self.receivers_of(call))
        return found

    def may_be_in(self, body: Body, scene: str) -> bool:
        travels = isinstance(body, LoadedActor) and (body.follows or body in self.playable)
        if body.home == scene or (travels and self._adventure.scenes[scene].has_player):
            return True
        return scene in self._placed.get(body, ())

    @cached_property
    def _placed(self) -> dict[Body, set[str]]:
        placed: dict[Body, set[str]] = defaultdict(set)
        for call in self.of("place"):
            scenes = names_among(call.first, self._adventure.scenes)
            for body in self.receivers_of(call):
                placed[body].update(scenes)
        return placed

    def _first_arguments(self, method: str, known: Collection[str]) -> set[str]:
        return {name for call in self.of(method) for name in names_among(call.first, known)}


def names_among(given: PossibleValues, known: Collection[str]) -> Collection[str]:
    """The names that an argument may be. All the known ones, if it is unknown or misspelt."""
    names = [each for each in given or () if each is not None]
    is_known = given is not None and all(isinstance(each, str) and each in known for each in names)
    return names if is_known else known


def _read(paths: Iterable[Path]) -> list[CallReader]:
    """These files, and whatever else of the project they import."""
    readers: dict[Path, CallReader] = {}
    waiting = list(paths)
    while waiting:
        if (path := waiting.pop()) not in readers:
            reader = readers[path] = CallReader(path)
            reader.read()
            waiting += reader.imports
    return list(readers.values())

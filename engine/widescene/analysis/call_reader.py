"""Finds the calls in one file that change where things are, or what can happen next."""

import ast
import sys
from dataclasses import dataclass
from inspect import Parameter
from pathlib import Path
from typing import Any

from ..faults import Where
from .api_types import API, TypedReader, members
from .signatures import parameters_of
from .source import Function, argument, called, imported_files

PLAYER = "<player>"
"""Stands for `game.player` among the names of actors."""

MOVES = ("walk_to", "wander", "fly_to", "place")
METHODS = {
    name: parameters_of(next(kind for kind in API if name in members(kind)), name)[:2]
    for name in (
        *("give", "open", "start_timer", "go", "control", "actor", "prop", *MOVES),
        *("pan_to", "zoom_to", "rotate_to", "follow", "switch", "set_bounds"),
    )
}
"""The calls that are collected, each with its first two parameters."""

Values = tuple[Any, ...] | None
"""All that an argument may be, or None if it is worked out in play."""


@dataclass(frozen=True)
class Caller:
    """The function that holds a call."""

    name: str
    where: Where  # of its first decorator, as in its code object
    may_change_scene: bool


@dataclass(frozen=True, eq=False)
class Call:
    method: str
    first: Values = None
    second: Values = None
    receivers: Values = None  # the names of the actors or props that it is called on
    caller: Caller | None = None


class CallReader(TypedReader):
    """A method is matched by its name alone, so that one on an untyped parameter still counts."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.calls: list[Call] = []
        self.mentioned: set[str] = set()  # every name that is read or imported
        self.imports: list[Path] = []
        self.dialogues: dict[str, Where] = {}  # where each is declared
        self.is_opaque = False  # whether it may make calls that cannot be seen
        self._third_party: set[str] = set()  # names imported from outside the project
        self._callers: dict[Function, Caller] = {}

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
            self.calls.append(Call(node.attr))
        self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> None:
        root = node.func
        while isinstance(root, ast.Attribute):
            root = root.value
        if getattr(root, "id", "") in ("getattr", *self._third_party):
            given = (*node.args, *(each.value for each in node.keywords))
            self.is_opaque |= any(map(self.types_of, given))
        if called(node) == "Dialogue":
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
        unpacked = any(isinstance(each, ast.Starred) for each in call.args) or any(
            each.arg is None for each in call.keywords
        )
        arguments: list[Values] = [None, None]
        for position, parameter in enumerate(() if unpacked else METHODS[method.attr]):
            if given := argument(call, position, [parameter.name]):
                arguments[position] = self._values_of(given)
            elif parameter.default is Parameter.empty:
                return  # another object's method of the same name, such as `path.open()`
            else:
                arguments[position] = (parameter.default,)
        receivers = self._receivers(method.value)
        self.calls.append(Call(method.attr, arguments[0], arguments[1], receivers, self._caller()))

    def _values_of(self, node: ast.expr | None, seen: frozenset[str] = frozenset()) -> Values:
        match node:
            case ast.Name(name) if name not in seen:
                parts = [self._values_of(each, seen | {name}) for each in self.given(name)]
            case ast.IfExp(_, first, second):
                parts = [self._values_of(first, seen), self._values_of(second, seen)]
            case _:
                try:
                    return (ast.literal_eval(node),) if node else None
                except (ValueError, TypeError):
                    return None
        return None if None in parts else tuple(each for part in parts for each in part or ())

    def _receivers(self, node: ast.expr) -> Values:
        match self.meant(node):
            case ast.Attribute(owner, "player") if self.types_of(owner):
                return (PLAYER,)
            case ast.Call(ast.Attribute(_, "actor" | "prop")) as call:
                return self._values_of(argument(call, 0, ["name"]))
        return None

    def _caller(self) -> Caller | None:
        function = self.function
        if not isinstance(function, ast.AsyncFunctionDef):
            return None
        if function not in self._callers:
            line = min([function.lineno, *(each.lineno for each in function.decorator_list)])
            where = Where(str(self.path.absolute()), line)
            self._callers[function] = Caller(function.name, where, _may_change_scene(function))
        return self._callers[function]


def _may_change_scene(function: ast.AsyncFunctionDef) -> bool:
    """Whether it calls `go` or `control`, or passes its game on to code that might."""
    game = [each.arg for each in function.args.posonlyargs + function.args.args][:1]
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

"""`SourceFile` and `SourceCall`: the call that made a declaration, and its literal arguments."""

import ast
import inspect
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from importlib.util import decode_source
from pathlib import Path
from typing import Any, Final

from ...faults import SourceLocation, author_errors
from ...files import MAX_TEXT_BYTES, read_limited
from ...model.scene import Scene

COMPUTED: Final = object()
"""Stands for the value of an expression that is not a literal."""


def frozen(value: Any) -> Any:
    """A value with its lists turned into tuples, so that equal places compare equal."""
    if isinstance(value, Mapping):
        return {key: frozen(each) for key, each in value.items()}
    is_sequence = hasattr(value, "__len__") and hasattr(value, "__getitem__")  # or a `Rect`
    return (
        tuple(map(frozen, value)) if is_sequence and not isinstance(value, str | bytes) else value
    )


def literal_of(node: ast.expr) -> Any:
    try:
        return frozen(ast.literal_eval(node))
    except (ValueError, TypeError):
        return COMPUTED


def positional_names(kind: type) -> list[str]:
    """The parameters of a declaration that can be given by position."""
    parameters = inspect.signature(kind).parameters.values()
    return [each.name for each in parameters if each.kind is each.POSITIONAL_OR_KEYWORD]


def bind_arguments(node: ast.Call, kind: type) -> dict[str, ast.expr]:
    """A call's arguments by parameter name, as far as no `*` makes that uncertain."""
    bound = {}
    for name, argument in zip(positional_names(kind), node.args, strict=False):
        if isinstance(argument, ast.Starred):
            break
        bound[name] = argument
    return bound | {each.arg: each.value for each in node.keywords if each.arg}


class SourceFile:
    """A Python file, by default as it is now. Raises `Fault` if it cannot be parsed."""

    def __init__(self, path: Path, data: bytes | None = None) -> None:
        self.path, self.data = path, data or read_limited(path, "file", MAX_TEXT_BYTES)
        with author_errors(SourceLocation(path)):
            self.tree, self.text = ast.parse(self.data, path), decode_source(self.data)
        self.lines = self.text.split("\n")
        self.parents = {
            child: node for node in ast.walk(self.tree) for child in ast.iter_child_nodes(node)
        }
        self.calls = sorted(_calls_in(self.tree), key=lambda it: (it.end_lineno, it.end_col_offset))
        """In the order of their closing brackets, by which LibCST's nodes are matched to them."""
        self._by_line: dict[int | None, list[ast.Call]] = defaultdict(list)
        for call in self.calls:
            for line in {call.lineno, call.func.end_lineno}:
                self._by_line[line].append(call)

    @cached_property
    def engine_names(self) -> dict[str, str]:
        """What it imports from the engine, as a map from its own name to the engine's."""
        imports = (each for each in self.tree.body if isinstance(each, ast.ImportFrom))
        own = (each for each in imports if each.module == "widescene" and not each.level)
        return {name.asname or name.name: name.name for each in own for name in each.names}

    @cached_property
    def top_level_names(self) -> set[str]:
        """The names that its statements bind, outside any function or class."""
        names: set[str] = set()
        pending: list[ast.AST] = list(self.tree.body)
        while pending:
            match node := pending.pop():
                case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                    names.add(node.name)
                case ast.If(test) if ast.unparse(test).endswith("TYPE_CHECKING"):
                    pending += node.orelse
                case ast.alias():
                    names.add(node.asname or node.name.partition(".")[0])
                case ast.Name(ctx=ast.Store()):
                    names.add(node.id)
                case _:
                    pending += ast.iter_child_nodes(node)
        return names

    @cached_property
    def subscripted_names(self) -> set[str]:
        """Those that it indexes or slices anywhere, as in `THINGS[:2]` or `shared.THINGS[0]`."""
        owners = (each.value for each in ast.walk(self.tree) if isinstance(each, ast.Subscript))
        return {getattr(each, "id", "") or getattr(each, "attr", "") for each in owners}

    def call_of(self, declared: Any) -> "SourceCall | None":
        """None unless just one call on its line can have made it."""
        kind = type(declared)
        nodes = [each for each in self._by_line[declared.where.line] if self.makes(each, kind)]
        calls = [SourceCall(self, each, kind) for each in nodes]
        if len(calls) > 1:
            calls = [each for each in calls if each.agrees_with(declared)]
        return calls[0] if len(calls) == 1 else None

    def makes(self, node: ast.Call, kind: type) -> bool:
        function = node.func
        if kind is Scene and isinstance(function, ast.Attribute) and function.attr == "from_tiled":
            function = function.value
        if isinstance(function, ast.Name):
            return self.engine_names.get(function.id, function.id) == kind.__name__
        return isinstance(function, ast.Attribute) and function.attr == kind.__name__

    def variable_of(self, node: ast.AST) -> str | None:
        """The name that a top-level statement assigns an expression to."""
        statement = self.parents.get(node)
        match statement:
            case ast.Assign(targets=[ast.Name(name)]) | ast.AnnAssign(target=ast.Name(name)):
                return name if self.parents[statement] is self.tree else None
        return None

    def list_named(self, variable: str) -> ast.List | ast.Tuple | None:
        """The list or tuple that is assigned to a name, if there is just one."""
        values = (getattr(each, "value", None) for each in self.tree.body)
        lists = (each for each in values if isinstance(each, ast.List | ast.Tuple))
        found = [each for each in lists if self.variable_of(each) == variable]
        return found[0] if len(found) == 1 else None

    def indent_of(self, node: ast.expr) -> str:
        """That of the line on which it starts."""
        line = self.lines[node.lineno - 1]
        return line[: len(line) - len(line.lstrip())]

    def code_of(self, node: ast.expr) -> str:
        return ast.get_source_segment(self.text, node) or ""


@dataclass(frozen=True)
class SourceCall:
    file: SourceFile
    node: ast.Call
    kind: type

    @cached_property
    def arguments(self) -> dict[str, ast.expr]:
        return bind_arguments(self.node, self.kind)

    @property
    def is_open(self) -> bool:
        """Whether a `*` or `**` may give arguments that are not among `arguments`."""
        has_star = any(isinstance(each, ast.Starred) for each in self.node.args)
        has_stars = any(each.arg is None for each in self.node.keywords)
        return has_stars or (has_star and self.kind is not Scene)

    def where(self, node: ast.expr | None = None) -> SourceLocation:
        return SourceLocation(self.file.path, (node or self.node).lineno)

    def agrees_with(self, declared: Any) -> bool:
        """Whether each of its literal arguments is what a declaration holds."""
        values = ((name, literal_of(node)) for name, node in self.arguments.items())
        return all(
            value is COMPUTED or value == frozen(getattr(declared, name, COMPUTED))
            for name, value in values
        )


def _calls_in(tree: ast.AST) -> Iterator[ast.Call]:
    """All but those inside a string, whose positions Python 3.11 does not know."""
    pending = [tree]
    while pending:
        if isinstance(node := pending.pop(), ast.Call):
            yield node
        if type(node).__name__ not in ("JoinedStr", "TemplateStr"):
            pending += ast.iter_child_nodes(node)

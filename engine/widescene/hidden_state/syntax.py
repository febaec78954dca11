"""The syntax trees of a project's functions, and simple questions about them."""

import ast
import sys
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from importlib.util import resolve_name
from pathlib import Path
from types import CodeType
from typing import Any, TypeVar

from ..source_reader import Function, argument, callee_name, first_line, positional_parameters

T = TypeVar("T")

SPEECH = ("say", "screenplay", "caption", "title", "sound", "print")
"""Calls whose arguments are only shown or heard."""

_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)


class ParsedFile:
    """One source file. It has no statements if it cannot be read, as with generated code."""

    def __init__(self, path: str) -> None:
        try:
            self.module = ast.parse(Path(path).read_bytes())
        except (OSError, SyntaxError, ValueError):
            self.module = ast.Module([], [])
        self._functions: dict[tuple[str, int], list[Function]] = {}
        self.classes: dict[str, ast.ClassDef] = {}
        self._enclosing: dict[Function, Function | None] = {}
        self._setting_globals: set[Function] = set()
        self._calls: dict[str, list[ast.Call]] = {}
        pending: deque[tuple[ast.AST, Function | None]] = deque([(self.module, None)])
        while pending:
            node, outer = pending.popleft()
            if isinstance(node, Function):
                key = getattr(node, "name", "<lambda>"), first_line(node)
                self._functions.setdefault(key, []).append(node)
                self._enclosing[node], outer = outer, node
            elif isinstance(node, ast.ClassDef):
                self.classes[node.name] = node
            elif isinstance(node, ast.Call):
                self._calls.setdefault(callee_name(node), []).append(node)
            elif isinstance(node, ast.Global) and outer:
                self._setting_globals.add(outer)
            pending += [(each, outer) for each in ast.iter_child_nodes(node)]

    def function(self, code: CodeType) -> Function | None:
        nodes = self._functions.get((code.co_name, code.co_firstlineno), [])
        if len(nodes) > 1:  # lambdas on one line: take the innermost that holds all of the code
            spans = [each for each in code.co_positions() if each[3]]
            holding = [each for each in nodes if all(_holds(each, span) for span in spans)]
            nodes = holding or nodes
        return nodes[-1] if nodes else None

    @cached_property
    def definitions(self) -> dict[str, list[ast.expr]]:
        """For each global, the expressions at the top level that give or alter its value."""
        found = definitions_in(self.module.body)
        for function in self._setting_globals:  # which may have been called on import
            own = definitions_in(body_of(function))
            statements = (
                each for each in in_scope(body_of(function)) if isinstance(each, ast.Global)
            )
            for name in {name for each in statements for name in each.names}:
                found[name] = [*found.get(name, ()), *own.get(name, ())]
        return found

    def outer_definitions(self, function: Function, name: str) -> list[ast.expr]:
        """The expressions that give a value to a variable of the functions around this one."""
        outer = self._enclosing.get(function)
        if outer is None:
            return []
        parameters = positional_parameters(outer)
        found = definitions_in(body_of(outer)).get(name, [])
        if name in parameters:
            calls = self._calls.get(getattr(outer, "name", ""), ())
            given = (argument(each, parameters.index(name), [name]) for each in calls)
            return [*found, *filter(None, given)]
        return found or self.outer_definitions(outer, name)

    def imported_as(
        self, name: str, module: dict[str, Any]
    ) -> Iterator[tuple[dict[str, Any], str]]:
        """The project's globals that a global may be imported from, each with its name there."""
        for node in self.module.body:
            if (
                isinstance(node, ast.ImportFrom)
                and node.level
                and (source := source_of_import(node, module))
            ):
                for each in node.names:
                    if each.name == "*" or (each.asname or each.name) == name:
                        yield source, name if each.name == "*" else each.name

    @property
    def seeds_random(self) -> bool:
        """Whether it calls `seed(...)`, so that what it draws on import is always the same."""
        return any(each.args for each in self._calls.get("seed", ()))


def definitions_in(block: list[ast.stmt]) -> dict[str, list[ast.expr]]:
    """For each variable, the expressions that set or alter it, and the tests around those."""
    found: dict[str, list[ast.expr]] = {}
    for node in in_scope(block):
        for name, expression in _defined_by(node):
            found.setdefault(name, []).append(expression)
    return found


def _defined_by(node: ast.AST) -> Iterator[tuple[str, ast.expr]]:
    match node:
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(targets) == len(values):
            for target, value in zip(targets, values, strict=True):
                yield from ((name, value) for name in stored_roots(target))
        case ast.Assign(targets, value):
            yield from ((name, value) for each in targets for name in stored_roots(each))
        case ast.AnnAssign(target, _, ast.expr() as value) | ast.AugAssign(target, _, value):
            yield from ((name, value) for name in stored_roots(target))
        case ast.Expr(ast.Call(args=[ast.Name(name)]) as call) if callee_name(call) == "shuffle":
            yield name, call
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(name))) as call):
            yield name, call
        case ast.If(test, body, otherwise):
            yield from ((name, test) for name in definitions_in(body + otherwise))


def parameter_defaults(
    node: Function, positional: Sequence[T] | None, named: Mapping[str, T] | None
) -> dict[str, T]:
    names = positional_parameters(node)
    return dict(zip(reversed(names), reversed(positional or ()), strict=False)) | dict(named or {})


def written_defaults(node: Function) -> dict[str, ast.expr]:
    """The expression of each parameter's default."""
    named = zip(node.args.kwonlyargs, node.args.kw_defaults, strict=True)
    return parameter_defaults(node, node.args.defaults, {a.arg: b for a, b in named if b})


def _holds(node: Function, span: tuple[int | None, ...]) -> bool:
    line, end_line, column, end_column = (each or 0 for each in span)
    body = node.body if isinstance(node, ast.Lambda) else node
    end = body.end_lineno or 0, body.end_col_offset or 0
    return (body.lineno, body.col_offset) <= (line, column) and (end_line, end_column) <= end


def source_of_import(node: ast.ImportFrom, module: dict[str, Any]) -> dict[str, Any] | None:
    """The globals that `from ... import` reads, if that module is loaded."""
    with suppress(ImportError, KeyError):
        name = resolve_name("." * node.level + (node.module or ""), module.get("__package__"))
        return vars(sys.modules[name])
    return None


def import_for(node: ast.Import | ast.ImportFrom, module: dict[str, Any]) -> dict[str, Any]:
    """Run an import that is written within a function, and return the names that it binds."""
    names: dict[str, Any] = {}
    # As in loading a project, cached bytecode could hide a quick edit.
    previous, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    with suppress(Exception, SystemExit):  # play reports it, if the line is ever reached
        exec(compile(ast.Module([node], []), "<import>", "exec"), module, names)
    sys.dont_write_bytecode = previous
    return names


def body_of(function: Function) -> list[ast.stmt]:
    if isinstance(function, ast.Lambda):
        return [ast.copy_location(ast.Return(function.body), function.body)]
    return function.body


def in_scope(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """These nodes and all within them, but not the insides of functions and classes."""
    pending = list(nodes)
    while pending:
        yield (node := pending.pop())
        if not isinstance(node, _SCOPES):
            pending.extend(ast.iter_child_nodes(node))


def stored_roots(target: ast.expr) -> Iterator[str]:
    """The variables that an assignment's target is, or is a part of."""
    match target:
        case ast.Name(name):
            yield name
        case ast.Tuple(parts) | ast.List(parts):
            for each in parts:
                yield from stored_roots(each)
        case ast.Attribute(value) | ast.Subscript(value) | ast.Starred(value):
            yield from stored_roots(value)


def is_speech(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and callee_name(node) in SPEECH


def unspoken_names(nodes: Iterable[ast.AST], spoken: Iterable[str] = ()) -> set[str]:
    """The variables that are read other than for speech, or to assign one of `spoken`."""
    names, pending, targets = set(), list(nodes), set(spoken)
    while pending:
        match node := pending.pop():
            case ast.Name(name, ast.Load()) | ast.AugAssign(ast.Name(name)):
                names.add(name)
            case ast.Call(function) if is_speech(node):
                pending.append(function)
                continue
            case ast.Assign([ast.Name(name)]) if name in targets:
                continue
        pending.extend(ast.iter_child_nodes(node))
    return names


def spoken_names(function: Function) -> set[str]:
    """The local variables whose values go into speech and nowhere else."""
    body = body_of(function)
    nodes = list(in_scope(body))
    names = {
        name
        for each in nodes
        if isinstance(each, ast.Assign)
        for name in stored_roots(each.targets[0])
    }
    for each in nodes:
        if isinstance(each, ast.Global | ast.Nonlocal):
            names -= set(each.names)
    while names and (used := names & unspoken_names(body, names)):
        names -= used
    return names

"""Static analysis of an adventure's Python source, shared by `check` and text extraction."""

import ast
import inspect
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import ClassVar, Self

from .faults import SourceLocation
from .loaders.manifest import imported_siblings
from .model import widgets
from .model.lines import line

Assigned = list[ast.expr | None]
"""Every expression assigned to a name. None is an unknown value, such as a parameter's."""

Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda

WIDGETS = {
    name: each
    for name, each in vars(widgets).items()
    if isinstance(each, type) and issubclass(each, widgets.Widget)
}
WIDGETS_WITH_TEXT = widgets.Text, widgets.Button, widgets.Toggle, widgets.Slider


class WrittenText(str):
    """A string in the source, with where it starts and any note that `line` has given it."""

    FILE: ClassVar = "file"
    """The attribute of an `ast.Constant` that has its file, if that is not the reader's."""

    where: SourceLocation
    note: str

    @classmethod
    def at(cls, text: str, where: SourceLocation, note: str = "") -> Self:
        written = cls(text)
        written.where, written.note = where, note
        return written


def source_files(project: Path, adventure: str) -> list[Path]:
    """An adventure's Python files, and the shared ones that they use: those of no adventure."""
    root = project / "adventures"
    files = _python_files(root / adventure)
    unused = {each.name: each for each in sorted(root.glob("_*/"))}
    loose = {
        each.stem: [each] if each.suffix == ".py" else _python_files(each)
        for each in sorted([*root.glob("[!._]*/"), *root.glob("[!.]*.py")])
        if not (each / "__init__.py").is_file()
    }
    for path in files:  # it grows. Words are compared, since a file may not parse.
        with suppress(OSError):  # whoever parses the file reports that
            words = set(re.findall(r"\b_\w+", path.read_text("utf-8", "replace")))
            for name in [each for each in unused if each in words]:
                files += _python_files(unused.pop(name))
        for name in imported_siblings(path, root) if loose else ():
            files += loose.pop(name, ())
    return files


def _python_files(folder: Path) -> list[Path]:
    """Hidden files are left out, such as the `._NAME.py` that macOS writes on other disks."""
    return [
        each
        for each in sorted(folder.rglob("*.py"))
        if not any(part.startswith(".") for part in each.relative_to(folder).parts)
    ]


def imported_files(path: Path, node: ast.ImportFrom) -> list[Path]:
    """The files that a relative import names: the module's own first, then any submodules."""
    if not 0 < node.level <= len(path.parents):
        return []
    module = path.parents[node.level - 1].joinpath(*(node.module or "").split("."))
    stems = [module, *(module / each.name for each in node.names if each.name != "*")]
    files = (each for stem in stems for each in (stem / "__init__.py", Path(f"{stem}.py")))
    return [each for each in files if each.is_file()]


class WidgetNames:
    """Tells the calls that make widgets in one file, by what it imports from the engine."""

    def __init__(self, module: ast.Module) -> None:
        self._kinds: dict[str, type[widgets.Widget]] = {}
        self._defined: set[str] = set()
        for node in module.body:
            match node:
                case ast.ImportFrom("widescene.widgets" | "widescene", aliases, 0):
                    for each in aliases:
                        self._note_import(f"{node.module}.{each.name}", each.asname or each.name)
                case ast.Import(aliases):
                    for each in aliases:
                        self._note_import(each.name, each.asname or each.name)
                case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Assign([ast.Name(name)]):
                    self._kinds.pop(name, None)
                    self._defined.add(name)

    def kind(self, call: ast.Call) -> type[widgets.Widget] | None:
        return self._kinds.get(_dotted(call.func))

    def likely_kind(self, call: ast.Call) -> type[widgets.Widget] | None:
        """Also by its name alone, since it may be imported by way of another file."""
        name = callee_name(call)
        return self.kind(call) or (None if name in self._defined else WIDGETS.get(name))

    def text_arguments(self, call: ast.Call) -> list[ast.expr]:
        """The text that a widget shows, followed by any fills."""
        kind = self.kind(call)
        if kind not in WIDGETS_WITH_TEXT or not call.args:
            return []
        options = inspect.signature(widgets.Text).parameters
        fills = (each.value for each in call.keywords if each.arg and each.arg not in options)
        return [call.args[0], *(fills if kind is widgets.Text else ())]

    def _note_import(self, imported: str, name: str) -> None:
        for own, kind in WIDGETS.items():
            if imported == "widescene.widgets":
                self._kinds[f"{name}.{own}"] = kind
            elif imported in (f"widescene.widgets.{own}", "widescene.widgets.*"):
                self._kinds[own if name == "*" else name] = kind


def _dotted(node: ast.expr) -> str:
    if isinstance(node, ast.Attribute):
        return f"{_dotted(node.value)}.{node.attr}"
    return getattr(node, "id", "")


class SourceReader(ast.NodeVisitor):
    """An AST visitor for one file, which tracks what is assigned to each name in scope."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._values: dict[str, Assigned] = {}
        self.parameters: dict[str, tuple[Function, ast.arg]] = {}  # in scope, and never reassigned
        self.function: Function | None = None  # the innermost one
        self.functions: dict[str, ast.FunctionDef] = {}
        self.coroutines: set[str] = set()

    def read(self) -> None:
        module = ast.parse(self.path.read_bytes(), self.path)
        nodes, self.widgets = list(ast.walk(module)), WidgetNames(module)
        self.functions = {each.name: each for each in nodes if isinstance(each, ast.FunctionDef)}
        self.coroutines = {
            each.name for each in nodes if isinstance(each, ast.AsyncFunctionDef)
        } - {*self.functions}
        self._values = self.imported(module) | assignments(module)
        self.generic_visit(module)

    def imported(self, module: ast.Module) -> dict[str, Assigned]:
        """The values of imported names, for a subclass that follows imports."""
        return {}

    def visit_FunctionDef(self, node: Function) -> None:
        for each in (*getattr(node, "decorator_list", ()), node.args):
            self.visit(each)  # these run in the outer scope
        body = [ast.Expr(node.body)] if isinstance(node, ast.Lambda) else node.body
        local_values = assignments(ast.Module(list(body), []))
        arguments = [each for each in ast.iter_child_nodes(node.args) if isinstance(each, ast.arg)]
        outer = self._values, self.parameters, self.function
        parameters = self.parameters | {each.arg: (node, each) for each in arguments}
        self.parameters = {
            name: each for name, each in parameters.items() if name not in local_values
        }
        for each in arguments:
            local_values.setdefault(each.arg, []).insert(0, None)
        self._values, self.function = self._values | local_values, node
        for each in [node.body] if isinstance(node, ast.Lambda) else node.body:
            self.visit(each)
        self._values, self.parameters, self.function = outer

    visit_AsyncFunctionDef = visit_Lambda = visit_FunctionDef

    def assigned_to(self, name: str) -> Assigned:
        return self._values.get(name, [None])

    def where(self, node: ast.expr) -> SourceLocation:
        return SourceLocation(self.path, node.lineno)

    def resolve(self, node: ast.expr) -> ast.expr:
        """The expression that a name stands for, if it is assigned only once; else the node."""
        values = self._values.get(node.id, []) if isinstance(node, ast.Name) else []
        return values[0] if len(values) == 1 and values[0] else node

    def body_named(self, node: ast.expr) -> str | None:
        """The name in `game.actor("name")` or `game.prop("name")`."""
        match self.resolve(node):
            case ast.Call(args=[ast.Constant(str() as name)]) as call:
                if callee_name(call) in ("actor", "prop"):
                    return name
        return None

    def texts(
        self,
        node: ast.expr | None,
        seen: frozenset[str] = frozenset(),
        *,
        into_containers: bool = True,
        trusts_line: bool = True,
    ) -> Iterator[WrittenText | None]:
        """Each string that an expression may evaluate to. Yields None for one that is unknown.

        With `line(variable)`, the author promises that each possible value is marked with `line`
        where it is written. So unless `trusts_line` is False, no unknown value comes of that.
        """
        parts: Sequence[ast.expr | None]
        match node:
            case ast.Constant(str() as text):
                file = vars(node).get(WrittenText.FILE, self.path)
                yield WrittenText.at(text, SourceLocation(file, node.lineno))
                return
            case ast.Constant(None):
                return
            case ast.Name(name) if name in self._values and name not in seen:
                parts, seen = self._values[name], seen | {name}
            case ast.IfExp(_, first, second):
                parts = first, second
            case ast.Subscript(row, ast.Constant(int() as index)) if into_containers and (
                column := self._column(row, index)
            ):
                parts = column
            case _Unpacked():
                parts = [None]
            case ast.Starred(value) | ast.Subscript(value) if into_containers:
                parts = [value]
            case ast.List(parts) | ast.Tuple(parts) | ast.Set(parts) if into_containers:
                pass
            case ast.BoolOp(_, parts) | ast.Dict(_, parts) if into_containers:
                pass
            case ast.Call() if callee_name(node) == "line":
                marked = argument(node, 0, ["text"])
                is_promised = trusts_line and marked and not _is_computed(marked)
                for each in self.texts(marked, seen, into_containers=into_containers):
                    if each is not None:
                        yield self._as_line_gives(each, node, seen)
                    elif not is_promised:
                        yield None
                return
            case ast.Call(args=parts) if callee_name(node) == "vary":
                pass
            case ast.Call(args=[_] as parts) if _is_game_choice(node):
                into_containers = True  # it gives one of the container's members
            case _:
                yield None
                return
        for part in parts:
            yield from self.texts(
                part, seen, into_containers=into_containers, trusts_line=trusts_line
            )

    def _column(self, row: ast.expr, index: int) -> list[ast.expr]:
        """For `TABLE[key][index]`, that member of each row. Empty unless all rows are tuples."""
        row = self.resolve(row)
        match self.resolve(row.value) if isinstance(row, ast.Subscript) else None:
            case ast.Dict(_, rows) | ast.List(rows) | ast.Tuple(rows):
                cells = [each.elts if isinstance(each, ast.Tuple) else [] for each in rows]
                has_star = any(isinstance(it, ast.Starred) for each in cells for it in each)
                if not has_star and all(index < len(each) for each in cells):
                    return [each[index] for each in cells]
        return []

    def _as_line_gives(
        self, text: WrittenText, call: ast.Call, seen: frozenset[str]
    ) -> WrittenText | None:
        """With the context, the note and the plural of a call of `line`, if those are known."""
        given = (argument(call, n, [it]) for n, it in enumerate(("context", "note", "plural"), 1))
        context, notes, plurals = ([*self.texts(each, seen)] if each else [] for each in given)
        if len(context) > 1 or None in context or None in plurals:
            return None
        tagged = line(text, next(iter(context), None), plural=[*filter(None, plurals)] or None)
        return WrittenText.at(tagged, text.where, " ".join(filter(None, notes)) or text.note)

    def return_values(self, function: ast.expr) -> list[ast.expr]:
        """The expressions that a lambda, or a function defined in this file, may return."""
        if isinstance(function, ast.Lambda):
            return [function.body]
        named = self.functions.get(function.id) if isinstance(function, ast.Name) else None
        if named is None:
            return []
        returns = (each for each in ast.walk(named) if isinstance(each, ast.Return))
        return [each.value for each in returns if each.value]


def callee_name(call: ast.Call) -> str:
    """The name of the function or method that is called."""
    return getattr(call.func, "attr", None) or getattr(call.func, "id", "")


def all_arguments(call: ast.Call) -> list[ast.expr]:
    """The values that a call passes, by position and then by keyword."""
    return [*call.args, *(each.value for each in call.keywords)]


def unpacks_arguments(call: ast.Call) -> bool:
    """Whether a call uses `*` or `**`, so that its source does not say what it passes."""
    starred = any(isinstance(each, ast.Starred) for each in call.args)
    return starred or any(each.arg is None for each in call.keywords)


def positional_parameters(function: Function) -> list[str]:
    return [each.arg for each in (*function.args.posonlyargs, *function.args.args)]


def first_line(function: Function) -> int:
    """The line of its first decorator, if it has one. That is the line in its code object."""
    return min(each.lineno for each in (function, *getattr(function, "decorator_list", ())))


def argument(call: ast.Call, position: int, keywords: Collection[str]) -> ast.expr | None:
    """A call's argument, whether it is passed by position or by one of these keywords."""
    if position < len(call.args):
        return call.args[position]
    return next((each.value for each in call.keywords if each.arg in keywords), None)


def assignments(scope: ast.Module) -> dict[str, Assigned]:
    """What is assigned to each name in a module or a function's body."""
    values: dict[str, Assigned] = {}
    for name, value in _assigned(scope):
        values.setdefault(name, []).append(value)
    return values


class _Unpacked(ast.Subscript):
    """What `first, second = TABLE[key]` assigns to one of its names."""


def _assigned(scope: ast.AST) -> Iterator[tuple[str, ast.expr | None]]:
    """Each assignment in a scope, as (name, value). The value is None if it is unknown."""
    for node in ast.iter_child_nodes(scope):
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                continue
            case ast.Assign([ast.Tuple(names)], ast.Tuple(values)) if len(names) == len(values):
                yield from (
                    (a.id, b) for a, b in zip(names, values, strict=True) if isinstance(a, ast.Name)
                )
                continue
            case ast.Assign([ast.Tuple(names)], ast.Subscript() as row) if all(
                isinstance(each, ast.Name) for each in names
            ):
                for index, each in enumerate(names):
                    cell = _Unpacked(row, ast.Constant(index), ast.Load())
                    yield ast.unparse(each), ast.copy_location(cell, each)
                continue
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
                yield name, value
                continue
            case ast.For(ast.Name(name), value):
                yield name, value
                yield from _assigned(ast.Module(node.body + node.orelse, []))
                continue
            case ast.Name(name, ast.Store()):
                yield name, None
        yield from _assigned(node)


def _is_game_choice(call: ast.Call) -> bool:
    """Not `random.choice`, which also takes a string and gives one of its letters."""
    return callee_name(call) == "choice" and ast.unparse(call.func) not in (
        "choice",
        "random.choice",
    )


def _is_computed(node: ast.expr) -> bool:
    """Whether an expression builds a new string, which cannot have been marked with `line`."""
    return isinstance(node, ast.JoinedStr | ast.BinOp | ast.Call)

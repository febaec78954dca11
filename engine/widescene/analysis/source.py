"""Reading an adventure's Python without running it."""

import ast
from collections.abc import Iterator, Sequence
from pathlib import Path

from ..faults import Where

Given = list[ast.expr | None]
"""All that a name may be. None is a value that cannot be told, such as a parameter's."""


def source_files(project: Path, adventure: str) -> list[Path]:
    """Its own, and the code that the project's adventures share."""
    folders = [project / "adventures" / adventure, *sorted(project.glob("adventures/_*/"))]
    return [each for folder in folders for each in sorted(folder.rglob("*.py"))]


class Reader(ast.NodeVisitor):
    """Walks a file, knowing what each name in scope has been given."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._values: dict[str, Given] = {}
        self.functions: dict[str, ast.FunctionDef] = {}
        self.coroutines: set[str] = set()

    def read(self) -> None:
        module = ast.parse(self._path.read_bytes(), self._path)
        self.functions = {
            each.name: each for each in ast.walk(module) if isinstance(each, ast.FunctionDef)
        }
        self.coroutines = {
            each.name for each in ast.walk(module) if isinstance(each, ast.AsyncFunctionDef)
        } - {*self.functions}
        self._in_scope(module, {})

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
        self._in_scope(
            node, {each.arg: [None] for each in ast.walk(node.args) if isinstance(each, ast.arg)}
        )

    visit_AsyncFunctionDef = visit_FunctionDef

    def where(self, node: ast.expr) -> Where:
        return Where(self._path, node.lineno)

    def meant(self, node: ast.expr) -> ast.expr:
        """What a name stands for, if it is only ever given one thing."""
        given = self._values.get(node.id, []) if isinstance(node, ast.Name) else []
        return given[0] if len(given) == 1 and given[0] else node

    def body_named(self, node: ast.expr) -> str | None:
        """The name in `game.actor("name")` or `game.prop("name")`."""
        match self.meant(node):
            case ast.Call(args=[ast.Constant(str() as name)]) as call:
                if called(call) in ("actor", "prop"):
                    return name
        return None

    def texts(
        self,
        node: ast.expr | None,
        seen: frozenset[str] = frozenset(),
        *,
        into_containers: bool = True,
    ) -> Iterator[str | None]:
        """Each text that an expression may give; None for one that cannot be known."""
        parts: Sequence[ast.expr | None]
        match node:
            case ast.Constant(str() as text):
                yield text
                return
            case ast.Name(name) if name in self._values and name not in seen:
                parts, seen = self._values[name], seen | {name}
            case ast.IfExp(_, first, second):
                parts = first, second
            case ast.Starred(value) | ast.Subscript(value) if into_containers:
                parts = [value]
            case ast.List(parts) | ast.Tuple(parts) | ast.BoolOp(_, parts) | ast.Dict(_, parts) if (
                into_containers
            ):
                pass
            case ast.Call(args=[value]) if called(node) == "line" and not _is_built(value):
                # The author vouches that whatever it holds is marked where it is written.
                yield from filter(None, self.texts(value, seen, into_containers=into_containers))
                return
            case ast.Call(args=parts) if called(node) in ("vary", "line"):
                pass
            case _:
                yield None
                return
        for each in parts:
            yield from self.texts(each, seen, into_containers=into_containers)

    def results(self, function: ast.expr) -> list[ast.expr]:
        """What a lambda, or a function of this file, returns."""
        if isinstance(function, ast.Lambda):
            return [function.body]
        named = self.functions.get(function.id) if isinstance(function, ast.Name) else None
        if named is None:
            return []
        returns = (each for each in ast.walk(named) if isinstance(each, ast.Return))
        return [each.value for each in returns if each.value]

    def _in_scope(self, node: ast.AST, own: dict[str, Given]) -> None:
        for name, value in _assigned(node):
            own.setdefault(name, []).append(value)
        outer, self._values = self._values, self._values | own
        self.generic_visit(node)
        self._values = outer


def called(call: ast.Call) -> str:
    return getattr(call.func, "attr", None) or getattr(call.func, "id", "")


def _assigned(scope: ast.AST) -> Iterator[tuple[str, ast.expr | None]]:
    """Each name that a module or function sets, and to what; None where that cannot be told."""
    for node in ast.iter_child_nodes(scope):
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                continue
            case ast.Assign([ast.Tuple(names)], ast.Tuple(values)) if len(names) == len(values):
                yield from (
                    (a.id, b) for a, b in zip(names, values, strict=True) if isinstance(a, ast.Name)
                )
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


def _is_built(node: ast.expr) -> bool:
    """Whether it puts a new text together, which no one can have marked."""
    return isinstance(node, ast.JoinedStr | ast.BinOp | ast.Call)

"""Finds the text that a player can be shown."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from ..faults import Where
from ..model.loaded import LoadedAdventure
from ..model.phrases import Phrase

_SPOKEN = ("say", "caption", "title")


@dataclass(frozen=True)
class Line:
    text: str
    note: str  # what it is, for a translator
    where: Where | None = None
    spoken: bool = False
    speaker: str | None = None  # None for a caption, and where only play can tell


@dataclass
class Found:
    lines: list[Line] = field(default_factory=list)
    missed: list[Where] = field(default_factory=list)  # text that is put together as it runs


def find_lines(adventure: LoadedAdventure, project: Path) -> Found:
    found = Found(list(_declared(adventure)))
    folders = [project / "adventures" / adventure.name, *sorted(project.glob("adventures/_*/"))]
    for path in (each for folder in folders for each in sorted(folder.rglob("*.py"))):
        _Reader(path, adventure.player.name, found).visit(ast.parse(path.read_bytes(), path))
    for phrase in Phrase:
        stock = phrase in _STOCK
        note = "stock reply" if stock else "the engine's own words"
        found.lines.append(Line(phrase.value, note, None, stock, adventure.player.name))
    return found


_STOCK = (
    Phrase.NOTHING_TO_SEE,
    Phrase.NOTHING_TO_DO,
    Phrase.NO_ANSWER,
    Phrase.NO_USE,
    Phrase.OUT_OF_REACH,
)


def _declared(adventure: LoadedAdventure) -> Iterator[Line]:
    yield Line(adventure.title, "title", adventure.where)
    yield Line(adventure.blurb, "blurb", adventure.where)
    for item in adventure.items.values():
        yield Line(item.label, "item")
    for scene in adventure.scenes.values():
        yield Line(scene.label, "scene")
    scripted = {
        *adventure.verbs,
        *(name for each in adventure.scenes.values() for name in each.verbs),
    }
    props = [
        each
        for each in adventure.props.values()
        if each.name in scripted or each.item or each.draggable
    ]
    hotspots = [each for scene in adventure.scenes.values() for each in scene.hotspots]
    for thing in (*adventure.actors.values(), *props, *hotspots):
        if isinstance(thing.label, str):
            yield Line(thing.label, "label")
    for name, options in adventure.dialogues.items():
        for option in options:
            yield Line(
                option.text,
                f"option in the dialogue {name}",
                option.where,
                True,
                adventure.player.name,
            )


class _Reader(ast.NodeVisitor):
    def __init__(self, path: Path, player: str, found: Found) -> None:
        self._path, self._player, self._found = path, player, found
        self._values: dict[str, list[ast.expr | None]] = {}  # all that each name may be
        self._functions: dict[str, ast.FunctionDef] = {}

    def visit_Module(self, node: ast.Module) -> None:
        self._functions = {
            each.name: each for each in ast.walk(node) if isinstance(each, ast.FunctionDef)
        }
        self._in_scope(node, {})

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
        self._in_scope(
            node, {each.arg: [None] for each in ast.walk(node.args) if isinstance(each, ast.arg)}
        )

    visit_AsyncFunctionDef = visit_FunctionDef

    def _in_scope(self, node: ast.AST, own: dict[str, list[ast.expr | None]]) -> None:
        for name, value in _assigned(node):
            own.setdefault(name, []).append(value)
        outer, self._values = self._values, self._values | own
        self.generic_visit(node)
        self._values = outer

    def visit_Call(self, node: ast.Call) -> None:
        called = _called(node)
        if node.args and isinstance(node.func, ast.Attribute) and called in _SPOKEN:
            speaker = self._speaker(node.func.value) if called == "say" else None
            note = f"said by {speaker or 'someone'}" if called == "say" else called
            self._add(node.args[0], note, spoken=True, speaker=speaker)
        elif node.args and isinstance(node.func, ast.Attribute) and called == "text":
            self._add(node.args[0], "drawn in the scene")
        elif node.args and not isinstance(node.func, ast.Attribute) and called == "line":
            self._add(node.args[0], "line", spoken=True)
        for label in (each.value for each in node.keywords if each.arg == "label"):
            if isinstance(label, ast.Lambda):
                self._add(label.body, "label")
            elif isinstance(label, ast.Name) and label.id in self._functions:
                for each in ast.walk(self._functions[label.id]):
                    if isinstance(each, ast.Return) and each.value:
                        self._add(each.value, "label")
        self.generic_visit(node)

    def _add(
        self, node: ast.expr, note: str, *, spoken: bool = False, speaker: str | None = None
    ) -> None:
        where = Where(self._path, node.lineno)
        for text in self._texts(node, set()):
            if text is None:
                self._found.missed.append(where)
            else:
                self._found.lines.append(Line(text, note, where, spoken, speaker))

    def _texts(self, node: ast.expr | None, seen: set[str]) -> Iterator[str | None]:
        """Each text that an expression may give; None for one that cannot be known."""
        match node:
            case ast.Constant(str() as text):
                yield text
            case ast.Name(name) if name in self._values and name not in seen:
                for each in self._values[name]:
                    yield from self._texts(each, seen | {name})
            case ast.Starred(value) | ast.Subscript(value):
                yield from self._texts(value, seen)
            case ast.IfExp(_, first, second):
                yield from self._texts(first, seen)
                yield from self._texts(second, seen)
            case ast.List(parts) | ast.Tuple(parts) | ast.BoolOp(_, parts) | ast.Dict(_, parts):
                yield from (text for each in parts for text in self._texts(each, seen))
            case ast.Call(args=parts) if _called(node) in ("vary", "line"):
                yield from (text for each in parts for text in self._texts(each, seen))
            case _:
                yield None

    def _speaker(self, node: ast.expr) -> str | None:
        given = self._values.get(node.id, []) if isinstance(node, ast.Name) else []
        match given[0] if len(given) == 1 and given[0] else node:
            case ast.Call(args=[ast.Constant(str() as name)]) as call if _called(call) in (
                "actor",
                "prop",
            ):
                return name
            case ast.Attribute(attr="player") | ast.Name("game"):
                return self._player
        return None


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


def _called(call: ast.Call) -> str:
    return getattr(call.func, "attr", None) or getattr(call.func, "id", "")

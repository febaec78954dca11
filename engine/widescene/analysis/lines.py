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
        self._values: dict[str, ast.expr] = {}  # what each name was last given

    def visit_Assign(self, node: ast.Assign) -> None:
        for target in node.targets:
            pairs = [(target, node.value)]
            if isinstance(target, ast.Tuple) and isinstance(node.value, ast.Tuple):
                pairs = list(zip(target.elts, node.value.elts, strict=False))
            self._values |= {name.id: value for name, value in pairs if isinstance(name, ast.Name)}
        self.generic_visit(node)

    def visit_For(self, node: ast.For) -> None:
        if isinstance(node.target, ast.Name):
            self._values[node.target.id] = node.iter
        self.generic_visit(node)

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
        for keyword in node.keywords:
            if keyword.arg == "label" and isinstance(keyword.value, ast.Lambda):
                self._add(keyword.value.body, "label")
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

    def _texts(self, node: ast.expr, seen: set[str]) -> Iterator[str | None]:
        """Each text that an expression may give; None for one that cannot be known."""
        match node:
            case ast.Constant(str() as text):
                yield text
            case ast.Name(name) if name in self._values and name not in seen:
                yield from self._texts(self._values[name], seen | {name})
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
        match self._values.get(node.id, node) if isinstance(node, ast.Name) else node:
            case ast.Call(args=[ast.Constant(str() as name)]) as call if _called(call) in (
                "actor",
                "prop",
            ):
                return name
            case ast.Attribute(attr="player") | ast.Name():
                return self._player
        return None


def _called(call: ast.Call) -> str:
    return getattr(call.func, "attr", None) or getattr(call.func, "id", "")

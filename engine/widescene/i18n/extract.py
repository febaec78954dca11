"""Finds all the text that a player can be shown, in an adventure and its source."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from ..faults import CheckWarning, SourceLocation
from ..model.controls import Controls
from ..model.loaded import LoadedAdventure
from ..model.loaded_interface import CANCEL
from ..model.scripts import ANY
from ..model.strings import UiString
from ..model.verbs import BASIC_VERBS
from ..settings import setting_labels
from ..source_reader import (
    WIDGETS_WITH_TEXT,
    Assigned,
    SourceReader,
    assignments,
    callee_name,
    imported_files,
    source_files,
)

_SPOKEN = ("say", "caption", "title")
_NOT_VERBS = ("name", "using", None)  # among the keywords of `remark`
_NOT_EXTRACTABLE = (
    "this text is only known in play, so `widescene lines` cannot collect it. {}, "
    "or mark each text that it may be with line() and write line(variable) here"
)
_WITH_FILLS = 'Write "... {n}" with the keyword n=n'
_WITHOUT_FILLS = "Write it as a plain string"
_STOCK = (
    UiString.NOTHING_TO_SEE,
    UiString.NOTHING_TO_DO,
    UiString.NO_ANSWER,
    UiString.NO_USE,
    UiString.OUT_OF_REACH,
)


@dataclass(frozen=True)
class SourceText:
    """One occurrence of a translatable text."""

    text: str
    note: str  # what it is, for a translator
    where: SourceLocation | None = None
    spoken: bool = False
    speaker: str | None = None  # None for a caption, or if it is only known at run time


@dataclass
class ExtractedText:
    lines: list[SourceText] = field(default_factory=list)
    missed: list[CheckWarning] = field(default_factory=list)  # for text computed at run time


def extract_text(adventure: LoadedAdventure, project: Path) -> ExtractedText:
    found = ExtractedText(list(_declared_texts(adventure)))
    constants: dict[Path, dict[str, Assigned]] = {}
    for path in source_files(project, adventure.name):
        _TextReader(path, adventure.player.name, found, constants).read()
    found.missed = list({str(each): each for each in found.missed}.values())
    for phrase in (*UiString, *setting_labels().values()):
        stock = phrase in _STOCK
        note = "stock reply" if stock else "the engine's own words"
        found.lines.append(
            SourceText(str(phrase), note, spoken=stock, speaker=adventure.player.name)
        )
    return found


def _declared_texts(adventure: LoadedAdventure) -> Iterator[SourceText]:
    yield SourceText(adventure.title, "title", adventure.where)
    yield SourceText(adventure.blurb, "blurb", adventure.where)
    for item in adventure.items.values():
        if isinstance(item.label, str):  # a function's texts are read from the source
            yield SourceText(item.label, "item", item.where)
    for scene in adventure.scenes.values():
        yield SourceText(scene.label, "scene", scene.where)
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
            yield SourceText(thing.label, "label", thing.where)
    yield from _dialogue_texts(adventure)
    yield from _verb_texts(adventure)
    for screen in adventure.screens.values():
        if screen.key:
            yield SourceText(screen.label, "button that opens a screen", screen.where)
    for each in adventure.achievements.values():
        yield SourceText(each.title, "achievement", each.where)
        yield SourceText(each.text, f"about the achievement {each.name}", each.where)
    for credit in adventure.credits.splitlines():
        yield SourceText(credit.strip().lstrip("# "), "credits", adventure.where)


def _dialogue_texts(adventure: LoadedAdventure) -> Iterator[SourceText]:
    player = adventure.player.name
    for name, options in adventure.dialogues.items():
        if prompt := adventure.prompts.get(name):
            yield SourceText(prompt.question, f"question of the prompt {name}", prompt.where)
        for option in options:
            text, said, where = option.text, option.said, option.where
            if not prompt:
                yield SourceText(
                    text, f"option in the dialogue {name}", where, said == text, player
                )
            elif text not in (ANY, CANCEL):
                yield SourceText(text, f"answer to type into the prompt {name}", where)
            if said is not None and said != text:
                yield SourceText(said, f"said by {player}", where, spoken=True, speaker=player)


def _verb_texts(adventure: LoadedAdventure) -> Iterator[SourceText]:
    """Two buttons show no verb's name, and give only the three that every adventure has."""
    scheme, player = adventure.controls, adventure.player.name
    own = scheme.verbs if isinstance(scheme, Controls) else None
    given = [each.name for each in BASIC_VERBS] if scheme == "two_buttons" else own
    for verb in (it for it in adventure.declared_verbs.values() if not given or it.name in given):
        if scheme != "two_buttons":
            yield SourceText(verb.label, "verb", verb.where)
            note = f"joins an item to a thing, after the verb {verb.label}"
            yield SourceText(verb.joins or "", note, verb.where)
        if verb.reply not in _STOCK:
            note = f"reply to the verb {verb.label}"
            yield SourceText(verb.reply, note, verb.where, spoken=True, speaker=player)
    for text in scheme.help if isinstance(scheme, Controls) else ():
        yield SourceText(text, "help for the controls", adventure.where)


def _constants_of(path: Path) -> dict[str, Assigned]:
    """A file's module-level constants: names whose values refer to no name except `line`."""

    def is_constant(value: ast.expr | None) -> bool:
        return value is not None and all(
            each.id == "line" for each in ast.walk(value) if isinstance(each, ast.Name)
        )

    values = assignments(ast.parse(path.read_bytes(), path))
    return {name: assigned for name, assigned in values.items() if all(map(is_constant, assigned))}


class _TextReader(SourceReader):
    def __init__(
        self,
        path: Path,
        player: str,
        found: ExtractedText,
        constants: dict[Path, dict[str, Assigned]],
    ) -> None:
        """`constants` is a cache that the readers of one adventure share."""
        super().__init__(path)
        self._player, self._found, self._constants = player, found, constants

    def imported(self, module: ast.Module) -> dict[str, Assigned]:
        """The constants that this file imports from the project's other files."""
        values: dict[str, Assigned] = {}
        for node in (each for each in module.body if isinstance(each, ast.ImportFrom)):
            for path in imported_files(self.path, node)[:1]:
                if path not in self._constants:
                    self._constants[path] = _constants_of(path)
                known = self._constants[path]
                for alias in node.names:
                    if alias.name == "*":
                        values |= known
                    elif alias.name in known:
                        values[alias.asname or alias.name] = known[alias.name]
        return values

    def visit_Call(self, node: ast.Call) -> None:
        name = callee_name(node)
        method = node.func if isinstance(node.func, ast.Attribute) else None
        if node.args and method and name in _SPOKEN:
            speaker = self._speaker(method.value) if name == "say" else None
            note = f"said by {speaker or 'someone'}" if name == "say" else name
            self._add(node.args[0], note, spoken=True, speaker=speaker)
        elif node.args and method and name == "text":
            self._add(node.args[0], "drawn in the scene")
        elif node.args and method and name == "lose":
            self._add(node.args[0], "shown when the game is lost")
        elif node.args and not method and name == "line":
            self._add(node, "line", spoken=True)
        elif method and name == "remark":
            for each in (each.value for each in node.keywords if each.arg not in _NOT_VERBS):
                note = f"said by {self._player}"
                self._add(each, note, spoken=True, speaker=self._player, fills=False)
        elif node.args and (kind := self.widgets.likely_kind(node)) in WIDGETS_WITH_TEXT:
            self._add_shown(node.args[0], f"{kind.__name__.lower()} on a screen")
        for label in (each.value for each in node.keywords if each.arg == "label"):
            for each in self.return_values(label):
                self._add(each, "label", fills=False)
        self.generic_visit(node)

    def _add(
        self,
        node: ast.expr,
        note: str,
        *,
        spoken: bool = False,
        speaker: str | None = None,
        fills: bool = True,
    ) -> None:
        """Record each text that `node` may be. `fills` is whether the call takes fill keywords."""
        for text in self.texts(node):
            if text is None:
                cause = _NOT_EXTRACTABLE.format(_WITH_FILLS if fills else _WITHOUT_FILLS)
                self._found.missed.append(CheckWarning(cause, self.where(node)))
            else:
                self._found.lines.append(SourceText(text, note, self.where(node), spoken, speaker))

    def _add_shown(self, node: ast.expr, note: str) -> None:
        """A screen often shows what the story holds, so only text that it builds is reported."""
        if isinstance(self.resolve(node), ast.JoinedStr | ast.BinOp):
            self._add(node, note)
        else:
            texts = filter(None, self.texts(node))
            self._found.lines += [SourceText(each, note, self.where(node)) for each in texts]

    def _speaker(self, node: ast.expr) -> str | None:
        match self.resolve(node):
            case ast.Attribute(attr="player") | ast.Name("game"):
                return self._player
        return self.body_named(node)

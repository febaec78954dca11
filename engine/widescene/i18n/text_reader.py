"""`TextReader`: finds the texts in one source file, with who says them and after what."""

import ast
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..faults import CheckWarning, Fault, SourceLocation
from ..model.screenplay import CAPTION, PLAYER, RowFault, locate_rows, read_screenplay
from ..source_reader import (
    WIDGETS_WITH_TEXT,
    Assigned,
    Function,
    SourceReader,
    WrittenText,
    argument,
    assignments,
    callee_name,
    imported_files,
)
from .source_text import ExtractedText, SourceText

_NOT_VERBS = ("name", "using", None)  # among the keywords of `remark`
_NOT_EXTRACTABLE = (
    "this text is only known in play, so `widescene lines` cannot collect it. {}, "
    "or mark each text that it may be with line() and write line(variable) here"
)
_WITH_FILLS = 'Write "... {n}" with the keyword n=n'
_WITHOUT_FILLS = "Write it as a plain string"
_UNKNOWN_SCREENPLAY = (
    "`widescene lines` cannot collect this screenplay. Write it in the call, or in a variable that "
    'is imported by its own name; for a value, write "... {n}" with the keyword n=n'
)
_PLAIN_NAMES = ("line", "dedent", "textwrap", "cleandoc", "inspect")
_SCRIPT_DECORATORS = ("on", "arrive", "option", "answer", "ambient")


class TextReader(SourceReader):
    def __init__(
        self,
        path: Path,
        player: str,
        bodies: set[str],
        found: ExtractedText,
        constants: dict[Path, dict[str, Assigned]],
    ) -> None:
        """`bodies` are names. `constants` is a cache that the readers of one adventure share."""
        super().__init__(path)
        self._player, self._bodies, self._found, self._constants = player, bodies, found, constants
        self._last: SourceText | None = None  # the line that was last said, on this branch
        self._script: SourceLocation | None = None
        self._game = "game"  # what the present script calls its argument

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

    def visit_AsyncFunctionDef(self, node: Function) -> None:
        assert isinstance(node, ast.AsyncFunctionDef)
        outer, self._last = (self._last, self._script, self._game), None
        first_line = min([node.lineno, *(each.lineno for each in node.decorator_list)])
        self._script = SourceLocation(str(self.path.absolute()), first_line)
        for decorator in node.decorator_list:
            kind = getattr(getattr(decorator, "func", decorator), "attr", "")
            if kind in _SCRIPT_DECORATORS and node.args.args:
                self._game = node.args.args[0].arg
            if kind == "option" and isinstance(decorator, ast.Call):
                said = (argument(decorator, 4, ["say"]), argument(decorator, 0, ["text"]))
                texts = (text for each in said for text in self.texts(each) if text)
                self._last = SourceText(next(texts, ""), "", speaker=self._player)
        super().visit_FunctionDef(node)
        self._last, self._script, self._game = outer

    def visit_If(self, node: ast.If) -> None:
        """Each branch follows what was said before it, and not what the other has said."""
        self.visit(node.test)
        before, afters = self._last, []
        for branch in (node.body, node.orelse):
            self._last = before
            for statement in branch:
                self.visit(statement)
            if not (branch and isinstance(branch[-1], ast.Return)):
                afters.append(self._last)
        self._last = afters[-1] if afters else before

    def visit_Call(self, node: ast.Call) -> None:
        name, first = callee_name(node), next(iter(node.args), None)
        method = node.func if isinstance(node.func, ast.Attribute) else None
        if name == "line" and (not method or ast.unparse(method.value) == "widescene"):
            self._found.marked += self._occurrences(node, "line", spoken=True)
        elif first and method and name == "say":
            self._add_speech(first, **self._speaker(method.value))
        elif first and method and name in ("caption", "title"):
            self._add_speech(first, role=name, is_caption=True)
        elif first and method and name == "screenplay":
            self._add_screenplay(first)
        elif first and method and name == "text":
            self._add(first, "drawn in the scene")
        elif first and method and name == "lose":
            self._add(first, "shown when the game is lost")
        elif method and name == "remark":
            remark = SourceLocation(str(self.path.absolute()), node.lineno)
            for each in (each.value for each in node.keywords if each.arg not in _NOT_VERBS):
                self._add(each, fills=False, spoken=True, script=remark, **self._said_by(PLAYER))
        elif first and (kind := self.widgets.likely_kind(node)) in WIDGETS_WITH_TEXT:
            # A screen often shows what the story holds, so only text that it builds is reported.
            is_built = isinstance(self.resolve(first), ast.JoinedStr | ast.BinOp)
            self._add(first, f"{kind.__name__.lower()} on a screen", reports=is_built)
        for label in (each.value for each in node.keywords if each.arg == "label"):
            for each in self.return_values(label):
                self._add(each, "label", fills=False)
        if name in ("Scene", "from_tiled"):
            for given in (each.value for each in node.keywords if each.arg == "description"):
                for each in self.return_values(given):
                    self._add(each, "description of a scene", fills=False)
        self.generic_visit(node)

    def _add(self, node: ast.expr, role: str, **details: Any) -> None:
        self._found.lines += self._occurrences(node, role, **details)

    def _occurrences(
        self, node: ast.expr, role: str, *, fills: bool = True, reports: bool = True, **details: Any
    ) -> list[SourceText]:
        """Each text that `node` may be. `fills` is whether the call takes fill keywords."""
        texts = list(self.texts(node))
        if reports and None in texts:
            cause = _NOT_EXTRACTABLE.format(_WITH_FILLS if fills else _WITHOUT_FILLS)
            self._found.missed.append(CheckWarning(cause, self.where(node)))
        return [
            SourceText(str(each), role, self.where(node), note=each.note, **details)
            for each in texts
            if each is not None
        ]

    def _add_speech(self, node: ast.expr, **details: Any) -> None:
        self._found.says_marked_text |= None in self.texts(node, trusts_line=False)
        self._add_said(self._occurrences(node, spoken=True, **details))

    def _add_said(self, alternatives: Iterable[SourceText]) -> None:
        said = [replace(each, before=self._last, script=self._script) for each in alternatives]
        self._found.lines += said
        self._last = said[0] if said else None

    def _add_screenplay(self, node: ast.expr) -> None:
        before, texts = self._last, list(self.texts(self._without_trimming(node)))
        if None in texts:
            self._found.missed.append(CheckWarning(_UNKNOWN_SCREENPLAY, self.where(node)))
        for text in filter(None, texts):
            self._last, rows = before, locate_rows(text, text.where)
            for each in read_screenplay(text, self._bodies):
                if isinstance(each, RowFault):
                    self._found.faults.append(Fault(each.cause, rows[each.row]))
                    continue
                details = self._said_by(each.speaker, is_named=each.speaker in self._bodies)
                details |= {"where": rows[each.row], "note": each.note or text.note}
                self._add_said([SourceText(each.text, spoken=True, **details)])

    def _without_trimming(self, node: ast.expr) -> ast.expr:
        """The text within `dedent(...)` or the like, which makes no difference to a screenplay."""
        match call := self.resolve(node):
            case ast.Call(args=[text]) if callee_name(call) in ("dedent", "cleandoc"):
                return self._without_trimming(text)
            case ast.Call(ast.Attribute(text, "strip" | "lstrip" | "rstrip"), []):
                return self._without_trimming(text)
        return node

    def _speaker(self, node: ast.expr) -> dict[str, Any]:
        match self.resolve(node):
            case ast.Attribute(attr="player"):
                return self._said_by(PLAYER)
            case ast.Name(name) if name in ("game", self._game):
                return self._said_by(PLAYER)
        return self._said_by(self.body_named(node), is_named=True)

    def _said_by(self, name: str | None, *, is_named: bool = False) -> dict[str, Any]:
        """Fields of a `SourceText`. Unless `is_named`, the name may be `PLAYER` or `CAPTION`."""
        if name == CAPTION and not is_named:
            return {"role": "caption", "is_caption": True}
        is_players = name == PLAYER and not is_named
        name = self._player if is_players else name
        return {"role": f"said by {name or 'someone'}", "speaker": name, "is_players": is_players}


def _constants_of(path: Path) -> dict[str, Assigned]:
    """A file's module-level constants: names whose values refer to no variable."""

    def is_constant(value: ast.expr | None) -> bool:
        return value is not None and all(
            each.id in _PLAIN_NAMES for each in ast.walk(value) if isinstance(each, ast.Name)
        )

    module = ast.parse(path.read_bytes(), path)
    for node in (each for each in ast.walk(module) if isinstance(each, ast.Constant)):
        vars(node)[WrittenText.FILE] = path
    values = assignments(module)
    return {name: assigned for name, assigned in values.items() if all(map(is_constant, assigned))}

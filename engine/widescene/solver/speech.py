"""Tells, from the source of the running script, whether it is at a place that only makes speech.

Nothing here is needed for a verdict to be right. It spares the solver from tracking a number that
is only put into a line, and from trying every combination of the flags that choose between lines.
"""

import ast
from collections import Counter
from collections.abc import Iterator
from types import CodeType
from typing import Any

from ..source_reader import Function, WidgetNames, all_arguments
from .sites import Position, Site, Span, call_sites, current_site, end_of, parse

_SPEAKS = {"say", "screenplay", "caption", "title", "lose"}
_HAS_NO_EFFECT = _SPEAKS - {"lose"} | {"vary", "has", "wait", "sound", "play", "fade"}
_BUILT_INS = {"str", "len", "sorted", "format", "line"}  # that make text


class SpeechIndex:
    """Parses each of the author's files when it is first asked about."""

    def __init__(self) -> None:
        self._files: dict[str, _SpeechInFile] = {}
        self._statements: dict[Site, Span | None] = {}
        self._distrusted: set[Span] = set()

    def is_making_text(self) -> bool:
        """Whether the value that is being computed goes only into the text of a line.

        It may get there by being returned, from a helper or a property.
        """
        for depth, site in enumerate(call_sites()):
            file = self._file(site.file)
            if not (depth or site.end in file.makers):
                return False
            if site.end not in file.returned:
                return site.end in file.texts
        return False

    def is_timing_a_show(self) -> bool:
        """Whether the script is in a call of `wait` or `fade`."""
        site = current_site()
        return site is not None and site.end in self._file(site.file).pauses

    def may_notice_stand_ins(self) -> bool:
        """Whether a running function catches exceptions, or asks for a value's exact type."""
        return any(
            span.holds(site)
            for site in call_sites()
            for span in self._file(site.file).noticing_stand_ins
        )

    def code_may_notice_stand_ins(self, code: CodeType) -> bool:
        """Like `may_notice_stand_ins`, for a function that is not running yet."""
        lines = {line for *_, line in code.co_lines() if line}
        spans = self._file(code.co_filename).noticing_stand_ins
        return any(each.start[0] <= line <= each.end[0] for each in spans for line in lines)

    def statement(self) -> Span | None:
        """The innermost running statement that can do nothing but choose and say lines."""
        if not (site := current_site()):
            return None
        if site not in self._statements:
            spans = (each for each in self._file(site.file).statements if each.holds(site))
            self._statements[site] = max(spans, key=lambda each: each.start, default=None)
        found = self._statements[site]
        return None if found in self._distrusted else found

    def distrust(self, statements: list[Span]) -> None:
        """They had a fault, so the values that they read matter after all."""
        self._distrusted.update(statements)

    def _file(self, name: str) -> "_SpeechInFile":
        if name not in self._files:
            self._files[name] = _SpeechInFile(name)
        return self._files[name]


class _SpeechInFile:
    """The places in one file that only make speech. An expression is keyed by where it ends."""

    def __init__(self, file: str) -> None:
        self._file = file
        self.texts: set[Position] = set()  # those whose value is only said
        self.returned: set[Position] = set()  # those that make text which a function only returns
        self.makers: set[Position] = set()  # those that turn values into text
        self.pauses: set[Position] = set()
        self.statements: list[Span] = []
        self.noticing_stand_ins: list[Span] = []
        widgets = WidgetNames(module := parse(file))
        for node in ast.walk(module):
            if isinstance(node, ast.AsyncFunctionDef | ast.FunctionDef | ast.Lambda):
                self._read(_Function(node, widgets))

    def _read(self, function: "_Function") -> None:
        self.texts.update(end_of(each) for each in function.texts if _has_instruction(each))
        for node in function.nodes:
            if _makes_text(node) or _formats(node) or function.engine_method(node) == "vary":
                self.makers.add(end_of(node))
            if isinstance(node, ast.Return) and node.value and function.is_plain_def:
                parts = function.text_parts(node.value)
                self.returned.update(end_of(each) for each in parts if _has_instruction(each))
            if function.engine_method(node) in ("wait", "fade"):
                self.pauses.add(end_of(node))
            if isinstance(node, ast.stmt) and function.only_speaks(node):
                self.statements.append(self._span(node))
        if any(map(_may_notice_stand_in, function.nodes)):
            self.noticing_stand_ins.append(self._span(function.nodes[0]))

    def _span(self, node: Any) -> Span:
        return Span(self._file, (node.lineno, node.col_offset), end_of(node))


class _Function:
    def __init__(self, node: Function, widgets: WidgetNames) -> None:
        self.nodes, self.is_plain_def = list(ast.walk(node)), isinstance(node, ast.FunctionDef)
        names = [each for each in self.nodes if isinstance(each, ast.Name)]
        stores = Counter(each.id for each in names if not isinstance(each.ctx, ast.Load))
        # The names of the game and its handles. An author's own object may have a `play` too.
        self._handles = {"game"} - stores.keys()
        for each in self.nodes:
            match each:
                case ast.Assign([ast.Name(name)], value) if stores[name] == 1:
                    self._handles |= {name} if self._is_handle(value) else set()
                case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                    pairs = zip(targets, values, strict=False)
                    found = [getattr(a, "id", "") for a, b in pairs if self._is_handle(b)]
                    self._handles |= {name for name in found if stores[name] == 1}

        calls = (each for each in self.nodes if self.engine_method(each) in _SPEAKS)
        self.texts = {
            it for call in calls for each in _arguments(call) for it in self.text_parts(each)
        }
        for call in (each for each in self.nodes if isinstance(each, ast.Call)):
            shown = (it for each in widgets.text_arguments(call) for it in self.text_parts(each))
            # A loop in a screen must really run, since it may have a fault.
            self.texts.update(each for each in shown if not _has_loop(each))
        # The local names that are read only to be said.
        loads = [each for each in names if isinstance(each.ctx, ast.Load)]
        self._said = {it.id for it in loads} - {it.id for it in loads if it not in self.texts}
        for each in self.nodes:
            if isinstance(each, ast.Global | ast.Nonlocal):
                self._said -= set(each.names)
        for each in self.nodes:
            if said := self._assigned_to_be_said(each):
                self.texts.update(self.text_parts(said))

    def engine_method(self, node: ast.AST) -> str | None:
        """The name of the method that a node calls on the game, or on an actor or prop."""
        match node:
            case ast.Call(ast.Attribute(receiver, name)) if self._is_handle(receiver):
                return name
        return None

    def text_parts(self, node: ast.AST) -> Iterator[ast.AST]:
        """An expression whose value is only said, and those within it of which that is true too."""
        parts: list[ast.expr] = []
        match node:
            case ast.JoinedStr(values):
                parts = values
            case ast.FormattedValue(value):
                parts = [value]
            case ast.BinOp(left, ast.Add(), right) | ast.IfExp(_, left, right):
                parts = [left, right]
            case ast.Call() if _makes_text(node) or self.engine_method(node) == "vary":
                parts = _arguments(node)
        yield node
        for each in parts:
            yield from self.text_parts(each)

    def only_speaks(self, statement: ast.stmt) -> bool:
        match statement:
            case ast.If(test, body, otherwise):
                return self._has_no_effect(test) and all(map(self.only_speaks, body + otherwise))
            case ast.Expr(value):
                return self._has_no_effect(value)
            case ast.Pass():
                return True
        assigned = self._assigned_to_be_said(statement)
        return assigned is not None and self._has_no_effect(assigned)

    def _has_no_effect(self, expression: ast.expr) -> bool:
        """Whether it assigns nothing, has no loop, and calls and awaits nothing of the author's."""
        for node in ast.walk(expression):
            match node:
                case ast.NamedExpr() | ast.comprehension() | ast.Lambda():
                    return False
                case ast.Await(value) if not self.engine_method(value):
                    return False
                case ast.Call() if not (_makes_text(node) or self._is_handle(node)):
                    if self.engine_method(node) not in _HAS_NO_EFFECT:
                        return False
        return True

    def _is_handle(self, node: ast.AST) -> bool:
        match node:
            case ast.Name(name):
                return name in self._handles
            case ast.Attribute(owner, "player") | ast.Call(ast.Attribute(owner, "actor" | "prop")):
                return self._is_handle(owner)
        return False

    def _assigned_to_be_said(self, node: ast.AST) -> ast.expr | None:
        match node:
            case ast.Assign([ast.Name(name)], value) if name in self._said:
                return value
        return None


def _makes_text(node: ast.AST) -> bool:
    match node:
        case ast.Call(ast.Name(name)):
            return name in _BUILT_INS
        case ast.Call(ast.Attribute(ast.Constant(str()), "format" | "join")):
            return True
    return False


def _formats(node: ast.AST) -> bool:
    match node:
        case ast.BinOp(ast.Constant(str()), ast.Mod() | ast.Mult()):
            return True
    return isinstance(node, ast.JoinedStr | ast.FormattedValue)


def _has_instruction(node: ast.AST) -> bool:
    """Whether it is evaluated by an instruction of its own, and not just by one of its parts."""
    return _formats(node) or isinstance(node, ast.Call | ast.Attribute)


def _has_loop(node: ast.AST) -> bool:
    return any(isinstance(each, ast.comprehension) for each in ast.walk(node))


def _may_notice_stand_in(node: ast.AST) -> bool:
    return isinstance(node, ast.ExceptHandler) or getattr(node, "id", "") in ("type", "suppress")


def _arguments(call: ast.AST) -> list[ast.expr]:
    assert isinstance(call, ast.Call)
    return all_arguments(call)

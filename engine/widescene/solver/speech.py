"""Tells, from the source of the running script, whether it is at a place that only makes speech.

Nothing here is needed for a verdict to be right. It spares the solver from tracking a number that
is only put into a line, and from trying every combination of the flags that choose between lines.
"""

import ast
from collections.abc import Iterator

from .sites import Position, Site, Span, current_site, end_of, parse

_SPEAKS = {"say", "caption", "title"}
_MAKES_TEXT = {"str", "len", "sorted", "format", "join", "vary", "line"}
_HAS_NO_EFFECT = {*_SPEAKS, *_MAKES_TEXT, "actor", "prop", "has", "wait", "sound", "play", "fade"}


class SpeechIndex:
    """Parses each of the author's files when it is first asked about."""

    def __init__(self) -> None:
        self._files: dict[str, _SpeechInFile] = {}
        self._statements: dict[Site, Span | None] = {}
        self._faulty: set[Span] = set()

    def is_making_text(self) -> bool:
        """Whether the value that is being computed goes only into the text of a line."""
        site = current_site()
        return site is not None and site.end in self._file(site.file).texts

    def statement(self) -> Span | None:
        """The innermost running statement that can do nothing but choose and say lines."""
        if not (site := current_site()):
            return None
        if site not in self._statements:
            spans = (each for each in self._file(site.file).statements if each.holds(site))
            self._statements[site] = max(spans, key=lambda each: each.start, default=None)
        found = self._statements[site]
        return None if found in self._faulty else found

    def distrust(self, statements: list[Span]) -> None:
        """They had a fault, so the values that they read matter after all."""
        self._faulty.update(statements)

    def _file(self, name: str) -> "_SpeechInFile":
        if name not in self._files:
            self._files[name] = _SpeechInFile(name)
        return self._files[name]


class _SpeechInFile:
    def __init__(self, file: str) -> None:
        self.texts: set[Position] = set()  # the ends of the expressions that only make text
        self.statements: list[Span] = []
        for function in ast.walk(parse(file)):
            if isinstance(function, ast.AsyncFunctionDef):
                self._read(function, file)

    def _read(self, function: ast.AsyncFunctionDef, file: str) -> None:
        nodes = list(ast.walk(function))
        calls = (each for each in nodes if _called(each) in (*_SPEAKS, "lose"))
        texts = {part for call in calls for each in _arguments(call) for part in _text_parts(each)}
        # The local names that are read only to be said.
        names = [each for each in nodes if isinstance(each, ast.Name)]
        said = {each.id for each in names if each in texts}
        said -= {each.id for each in names if isinstance(each.ctx, ast.Load) and each not in texts}
        for each in nodes:
            if isinstance(each, ast.Global | ast.Nonlocal):
                said -= set(each.names)
        for each in nodes:
            if value := _assigned_to(each, said):
                texts.update(_text_parts(value))
        makers = (ast.JoinedStr, ast.FormattedValue, ast.Call)
        self.texts.update(end_of(each) for each in texts if isinstance(each, makers))
        self.statements += [
            Span(file, (each.lineno, each.col_offset), end_of(each))
            for each in nodes
            if isinstance(each, ast.stmt) and _only_speaks(each, said)
        ]


def _text_parts(node: ast.AST) -> Iterator[ast.AST]:
    """An expression whose value is only said, and those within it of which that is true too."""
    parts: list[ast.expr] = []
    match node:
        case ast.JoinedStr(values):
            parts = values
        case ast.FormattedValue(value):
            parts = [value]
        case ast.BinOp(left, ast.Add(), right) | ast.IfExp(_, left, right):
            parts = [left, right]
        case ast.Call() if _called(node) in _MAKES_TEXT:
            parts = _arguments(node)
        case ast.Call():
            return
    yield node
    for each in parts:
        yield from _text_parts(each)


def _only_speaks(statement: ast.stmt, said: set[str]) -> bool:
    match statement:
        case ast.If(test, body, otherwise):
            return _is_plain(test) and all(_only_speaks(each, said) for each in body + otherwise)
        case ast.Expr(value):
            return _is_plain(value)
        case ast.Pass():
            return True
    assigned = _assigned_to(statement, said)
    return assigned is not None and _is_plain(assigned)


def _is_plain(expression: ast.expr) -> bool:
    """Whether it assigns nothing, has no loop, and calls or awaits only what has no effect."""
    return not any(
        isinstance(each, ast.NamedExpr | ast.comprehension | ast.Lambda)
        or (isinstance(each, ast.Call) and _called(each) not in _HAS_NO_EFFECT)
        or (isinstance(each, ast.Await) and not isinstance(each.value, ast.Call))
        for each in ast.walk(expression)
    )


def _assigned_to(node: ast.AST, names: set[str]) -> ast.expr | None:
    match node:
        case ast.Assign([ast.Name(name)], value) if name in names:
            return value
    return None


def _called(node: ast.AST) -> str | None:
    """The name of a method, or of a built-in, that a node calls. An author's own gives None."""
    match node:
        case ast.Call(ast.Attribute(_, name)):
            return name
        case ast.Call(ast.Name("str" | "len" | "sorted" | "format" | "line" as name)):
            return name
    return None


def _arguments(call: ast.AST) -> list[ast.expr]:
    assert isinstance(call, ast.Call)
    return [*call.args, *(each.value for each in call.keywords)]

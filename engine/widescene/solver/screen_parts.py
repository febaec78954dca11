"""Finds, in the source of a screen's function, the parts that are independent of each other.

A *part* is a row, a branch or a turn of a loop that changes nothing, and whose widgets are only put
beside those of the others. What it reads then decides nothing about the rest of the screen, so
`screen_survey` can try the parts one at a time. Code that is not recognised here is only slower.
"""

import ast
import builtins
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from ..model.widgets import Button, Group, Picture, Slider, Text, Toggle
from ..source_reader import Function, WidgetNames, all_arguments, callee_name
from .sites import Position, end_of, parse

Chain = tuple[object, ...]
"""The parts that hold a place in the source, from the outermost in."""

ReadKind = Literal["field", "member", "item", "listing"]
"""`s.flag`, `x in s.clues`, `s.has(x)`, and `s.clues` as what a loop runs over."""

_Exit = type[ast.Return] | type[ast.Continue] | None  # the statement that leaves a block
_SAME_MEMBERS = ("sorted", "reversed", "list", "tuple")
_PLAIN_BUILT_INS = (
    *_SAME_MEMBERS,
    *("abs", "all", "any", "bool", "dict", "float", "getattr", "int", "len", "max", "min"),
    *("range", "round", "set", "str", "sum", "format"),
)
_PLAIN_METHODS = (
    *("has", "get", "items", "keys", "values", "index", "count", "format", "join", "split"),
    *("capitalize", "title", "upper", "lower", "strip", "replace", "startswith", "endswith"),
)
_COMPREHENSIONS = ast.ListComp | ast.GeneratorExp | ast.SetComp | ast.DictComp


class PartsInFile:
    """The parts of each function in one file. An expression is keyed by where it ends."""

    def __init__(self, file: str) -> None:
        self.reads: dict[tuple[Position, ReadKind], Chain] = {}
        self.calls: dict[tuple[Position, str], Chain] = {}  # of functions that return widgets
        module = parse(file)
        widgets = WidgetNames(module)
        for node in ast.walk(module):
            if isinstance(node, ast.FunctionDef | ast.Lambda):
                reader = _PartReader(node, widgets)
                self.reads |= reader.reads
                self.calls |= reader.calls


class _PartReader:
    """Reads one function. A chain of None marks nothing, so that what is read there is exact."""

    def __init__(self, function: Function, widgets: WidgetNames) -> None:
        self._widgets, nodes = widgets, list(ast.walk(function))
        body = function.body if isinstance(function.body, list) else [ast.Return(function.body)]
        self._loads = [each for each in _names([function]) if isinstance(each.ctx, ast.Load)]
        self._stores = Counter(each.id for each in _names([function]) if each not in self._loads)
        self._loops = [each for each in nodes if isinstance(each, ast.For | _COMPREHENSIONS)]
        self._inner = {each.name: each for each in nodes[1:] if isinstance(each, ast.FunctionDef)}
        self._texts = {it for each in nodes for it in self._texts_of(each)}
        assigned = [found for each in nodes if (found := _assignment(each))]
        self._assigned = {name for name, _ in assigned}
        self._iterators = {name for name, value in assigned if self._may_be_iterator(value)}
        in_loops = {it.id for it in _names(self._loops) if isinstance(it.ctx, ast.Store)}
        grown = {getattr(each.target, "id", "") for each in nodes if type(each) is ast.AugAssign}
        others = {each.arg for each in nodes if isinstance(each, ast.arg)} | (in_loops - grown)
        for each in nodes:
            others.update(each.names if isinstance(each, ast.Global | ast.Nonlocal) else ())
        # The local names that only gather parts, as `rows` does. They are found by elimination.
        self._gathered = self._assigned - others
        while True:
            self.reads: dict[tuple[Position, ReadKind], Chain] = {}
            self.calls: dict[tuple[Position, str], Chain] = {}
            self._accepted: set[ast.AST] = set()
            if not any(isinstance(each, ast.Yield | ast.YieldFrom) for each in nodes):
                self._block(body, (), ast.Return)
            misused = {each.id for each in self._loads if each not in self._accepted}
            if not misused & self._gathered:
                break
            self._gathered -= misused

    def _block(self, block: Sequence[ast.stmt], chain: Chain | None, leaves: _Exit) -> None:
        for index, statement in enumerate(block):
            rest = block[index + 1 :]
            match statement:
                case ast.If(test, body, otherwise):
                    inner, has_exit = chain, _has_exit(statement)
                    if self._tests_for_empty(test, [*body, *otherwise]):
                        inner = None
                    elif self._are_parts([statement, *rest] if has_exit else [statement], leaves):
                        inner = self._part(statement, [test], chain)
                    for branch in (body, otherwise):
                        self._block(branch, inner, None if rest else leaves)
                    chain = inner if has_exit else chain
                case ast.For(target, source, body):
                    is_part = self._is_loop_part(statement, but_for=source)
                    inner = self._loop(statement, target, source, chain) if is_part else chain
                    self._block(body, inner, ast.Continue)
                case ast.Return(ast.expr() as value):
                    self._child(value, chain)
                case _ if added := self._addition(statement):
                    self._accepted.add(added[0])
                    self._child(added[1], chain, is_consumed=True)
                case _ if (found := _assignment(statement)) and found[0] in self._gathered:
                    self._child(found[1], chain)

    def _child(self, node: ast.expr, chain: Chain | None, *, is_consumed: bool = False) -> None:
        """Mark an expression whose value is only put among other widgets."""
        children: Sequence[ast.expr] = ()
        match node:
            case ast.Name():
                self._accepted.add(node)
            case ast.Attribute(ast.Name()) if chain is not None:
                self.reads[end_of(node), "listing"] = (*chain, node)
            case ast.Starred(value):
                self._child(value, chain, is_consumed=True)
            case ast.List(elements) | ast.Tuple(elements):
                children = elements
            case ast.BinOp(left, ast.Add(), right):
                children = left, right
            case ast.BoolOp(ast.Or(), [first, other]) if self._is_fixed(other):
                children = [first]
            case ast.IfExp(test, first, second):
                children = first, second
                if not self._tests_for_empty(test, children) and self._is_pure(node):
                    chain = self._part(node, [test], chain)
            case ast.ListComp(element, [loop]) | ast.GeneratorExp(element, [loop]):
                if is_consumed or isinstance(node, ast.ListComp):
                    children = [element]
                    if self._is_pure(node, but_for=loop.iter):
                        chain = self._loop(node, loop.target, loop.iter, chain)
                        chain = self._part(loop, loop.ifs, chain)
            case ast.Call():
                self._call(node, chain)
        for each in children:
            self._child(each, chain)

    def _call(self, call: ast.Call, chain: Chain | None) -> None:
        kind, name = self._widgets.kind(call), callee_name(call)
        if kind and issubclass(kind, Group | Picture):
            for each in call.args[kind is Picture :]:
                self._child(each, chain)
        elif kind:
            for node in self._texts.intersection(ast.walk(call)):
                match node:
                    case ast.Call(ast.Name("len"), [ast.Name() as counted]):
                        self._accepted.add(counted)
                    case ast.Call(ast.Attribute(ast.Constant(), "join"), [joined]):
                        self._child(joined, chain, is_consumed=True)
            if self._is_pure(call):
                self._part(call, all_arguments(call), chain)
        elif name in _SAME_MEMBERS and len(call.args) == 1:
            self._child(call.args[0], chain, is_consumed=True)
        elif chain is not None:
            self.calls[end_of(call), name] = chain

    def _loop(
        self, loop: ast.AST, target: ast.expr, source: ast.expr, chain: Chain | None
    ) -> Chain | None:
        """The chain of a loop's body."""
        match target, source:
            case ast.Tuple([ast.Name(index), _]), ast.Call(ast.Name("enumerate"), [inner, *_]):
                numbers = {each for each in self._loads if each.id == index} & set(ast.walk(loop))
                source = inner if numbers <= self._texts else source
        while isinstance(source, ast.Call) and callee_name(source) in _SAME_MEMBERS and source.args:
            source = source.args[0]
        if isinstance(source, ast.Name) and source.id in self._gathered:
            self._accepted.add(source)
            return None  # each turn belongs to the part that has added its member
        if isinstance(source, ast.Attribute) and chain is not None:
            chain = self.reads[end_of(source), "listing"] = (*chain, loop)
        return chain

    def _part(self, part: ast.AST, tests: Iterable[ast.expr], chain: Chain | None) -> Chain | None:
        """Mark the reads that choose what a part has. Each such site reads one fact, once."""
        if chain is None:
            return None
        chain, waiting = (*chain, part), list[ast.AST](tests)
        for node in waiting:
            match node:
                case ast.Attribute() | ast.Call(ast.Name("getattr")):
                    self.reads[end_of(node), "field"] = chain
                case ast.Compare(_, [ast.In() | ast.NotIn()], [ast.Attribute() | ast.Name()]):
                    self.reads[end_of(node), "member"] = chain
                case ast.Call(ast.Attribute(_, "has")):
                    self.reads[end_of(node), "item"] = chain
            if not isinstance(node, _COMPREHENSIONS | ast.Lambda):
                waiting += ast.iter_child_nodes(node)
        return chain

    def _are_parts(self, block: Sequence[ast.stmt], leaves: _Exit) -> bool:
        """Whether some statements do no more than add widgets."""
        return all(self._is_part(each, block[n + 1 :], leaves) for n, each in enumerate(block))

    def _is_part(self, statement: ast.stmt, rest: Sequence[ast.stmt], leaves: _Exit) -> bool:
        match statement:
            case ast.If(test, body, otherwise):
                return self._is_pure(test) and all(
                    self._are_parts(each, leaves) for each in (body, otherwise)
                )
            case ast.For():
                return self._is_loop_part(statement)
            case ast.Return() | ast.Continue():
                return type(statement) is leaves and self._is_pure(statement)
            case ast.Pass():
                return True
        if added := self._addition(statement):
            return self._is_pure(added[1])
        if not (found := _assignment(statement)) or found[0] in self._gathered:
            return False
        uses = {each for each in self._loads if each.id == found[0]}
        return self._stores[found[0]] == 1 and uses <= set(_names(rest)) and self._is_pure(found[1])

    def _is_loop_part(self, loop: ast.For, but_for: ast.expr | None = None) -> bool:
        for name in _names([loop.target]):
            binding = [each for each in self._loops if name.id in _bound_by(each)]
            if {each for each in self._loads if each.id == name.id} - set(_names(binding)):
                return False
        is_plain = not loop.orelse and self._is_pure(loop.iter, but_for)
        return is_plain and self._are_parts(loop.body, ast.Continue)

    def _addition(self, statement: ast.stmt) -> tuple[ast.Name, ast.expr] | None:
        """The list that a statement adds to, and what it adds."""
        match statement:
            case ast.Expr(
                ast.Call(ast.Attribute(ast.Name() as name, "append" | "extend"), [value])
            ) | ast.AugAssign(ast.Name() as name, ast.Add(), value) if name.id in self._gathered:
                return name, value
        return None

    def _is_pure(self, code: ast.AST, but_for: ast.expr | None = None) -> bool:
        """Whether it changes nothing, and uses nothing that has been gathered but in `but_for`."""
        allowed = set(_names([but_for])) if but_for else set()
        for node in ast.walk(code):
            match node:
                case ast.NamedExpr() | ast.Await() | ast.Nonlocal():
                    return False
                case ast.Subscript(ctx=ast.Store()) | ast.Attribute(ctx=ast.Store()):
                    return False
                case ast.Name(name) if name in self._gathered and node not in allowed:
                    return False
                case ast.Name(name) if name in self._iterators:
                    return False
                case ast.Call() if not (self._is_plain(node) or self._is_safe(node)):
                    return False
        return True

    def _is_plain(self, call: ast.Call) -> bool:
        """Whether it is a widget, or a built-in that changes nothing and gives no iterator."""
        known = _PLAIN_METHODS if isinstance(call.func, ast.Attribute) else _PLAIN_BUILT_INS
        name = callee_name(call)
        return bool(self._widgets.kind(call)) or (name in known and name not in self._stores)

    def _is_safe(self, call: ast.Call) -> bool:
        """Whether it calls a function that is given nothing local which it could change."""
        name = getattr(call.func, "id", None)
        if name is None or name in self._stores or hasattr(builtins, name):
            return name in ("enumerate", "zip")
        if name in self._inner:
            calls = [each for each in ast.walk(self._inner[name]) if isinstance(each, ast.Call)]
            if not (all(map(self._is_plain, calls)) and self._is_pure(self._inner[name])):
                return False
        return not self._assigned & {each.id for each in _names([call])}

    def _may_be_iterator(self, value: ast.expr) -> bool:
        if isinstance(value, ast.Call):
            return not self._is_plain(value) or callee_name(value) == "reversed"
        return isinstance(value, ast.GeneratorExp)

    def _tests_for_empty(self, test: ast.expr, branches: Sequence[ast.AST]) -> bool:
        """Whether it only tests if a gathered list is empty, to show fixed text in its place.

        Such a use of the list does not make its parts depend on each other.
        """
        name = test.operand if isinstance(test, ast.UnaryOp) else test
        if not (isinstance(name, ast.Name) and name.id in self._gathered):
            return False
        if is_fixed := all(self._is_fixed(each, name.id) for each in branches):
            self._accepted.add(name)
        return is_fixed

    def _is_fixed(self, code: ast.AST, but_for: str = "") -> bool:
        """Whether it reads nothing, and makes no widget that can be pressed."""
        calls = [each for each in ast.walk(code) if isinstance(each, ast.Call)]
        shown = (it for it in calls if self._widgets.kind(it) not in (None, Button, Toggle, Slider))
        allowed = set(_names(each.func for each in shown))
        names = (each for each in _names([code]) if each not in allowed)
        methods = {each.attr for each in ast.walk(code) if isinstance(each, ast.Attribute)}
        is_plain = methods <= {"append", *map(callee_name, calls)} and not _has_exit(code)
        return is_plain and all(each.id == but_for for each in names)

    def _texts_of(self, node: ast.AST) -> Iterator[ast.AST]:
        """If it makes a `Text`, the expressions that are only pieces of that text."""
        if isinstance(node, ast.Call) and self._widgets.kind(node) is Text:
            waiting: list[ast.AST] = [*self._widgets.text_arguments(node)]
            for each in waiting:
                yield each
                match each:
                    case ast.JoinedStr(values):
                        waiting += values
                    case ast.FormattedValue(value) | ast.Call(ast.Name("str"), [value]):
                        waiting.append(value)
                    case ast.BinOp(left, ast.Add(), right):
                        waiting += left, right
                    case ast.BoolOp(ast.Or(), [first, ast.Constant()]):
                        waiting.append(first)


def _names(nodes: Iterable[ast.AST]) -> Iterator[ast.Name]:
    return (each for node in nodes for each in ast.walk(node) if isinstance(each, ast.Name))


def _assignment(node: ast.AST) -> tuple[str, ast.expr] | None:
    match node:
        case ast.Assign([ast.Name(name)], value):
            return name, value
        case ast.AnnAssign(ast.Name(name), _, ast.expr() as value):
            return name, value
    return None


def _bound_by(loop: ast.AST) -> set[str]:
    targets = (each.target for each in getattr(loop, "generators", [loop]))
    return {each.id for each in _names(targets)}


def _has_exit(code: ast.AST) -> bool:
    """Whether it may return, or leave a turn of the loop that it is in."""
    if isinstance(code, ast.For):
        return any(isinstance(each, ast.Return) for each in ast.walk(code))
    is_exit = isinstance(code, ast.Return | ast.Continue | ast.Break)
    return is_exit or any(map(_has_exit, ast.iter_child_nodes(code)))

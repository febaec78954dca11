"""`Rewriter`: collects changes to the calls in one file, and gives the file's new bytes."""

import ast
import inspect
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import libcst as cst

from ...faults import Fault, SourceLocation
from .calls import SourceCall, SourceFile, bind_arguments, literal_of, positional_names
from .comma_list import CommaList
from .imports import with_import
from .literals import CodeStyle, rewritten

Container = ast.Call | ast.List | ast.Tuple
Changes = Mapping[str, tuple[Any, Any]]
"""For each parameter, its old value and its new. None stands for no argument."""

_MOST_WIDTH = 120  # a longer line says nothing of the width that its author keeps to
_POSITIONAL = {
    "Prop": 2,
    "Actor": 2,
    "Light": 1,
    "Plane": 1,
    "Zone": 1,
    "Vista": 1,
}  # the others have two


@dataclass(frozen=True)
class _NewCall:
    kind: type
    values: Mapping[str, Any]
    code: str


@dataclass
class _Plan:
    """What is to change in one container. Indexes are those of its items as they were read."""

    changes: Changes = field(default_factory=dict)
    kind: type = object
    removed: set[int] = field(default_factory=set)
    inserted: dict[int, list[_NewCall | str]] = field(default_factory=lambda: defaultdict(list))


class Rewriter:
    """Raises `Fault` for a file that LibCST could not give back byte for byte."""

    def __init__(self, file: SourceFile) -> None:
        self._file = file
        with _libcst_errors(file):
            self._module = cst.parse_module(file.data)
            is_faithful = self._module.bytes == file.data
        if not is_faithful:
            cause = "LibCST would change this file's spacing or line ends, so it is left alone"
            raise Fault(cause, SourceLocation(file.path))
        self.style, self.newline = _style_of(file, self._module), self._module.default_newline
        self._plans: dict[Container, _Plan] = defaultdict(_Plan)
        self._imports: dict[tuple[str, str], None] = {}
        self._appended = ""

    def change(self, call: SourceCall, changes: Changes) -> None:
        plan = self._plans[call.node]
        plan.changes, plan.kind = changes, call.kind

    def remove(self, container: Container, index: int) -> None:
        self._plans[container].removed.add(index)

    def insert(self, container: Container, index: int, code: str) -> None:
        """Several at one index keep their order."""
        self._plans[container].inserted[index].append(code)

    def insert_call(
        self, container: Container, index: int, kind: type, values: Mapping[str, Any], code: str
    ) -> None:
        """`code` is how it was written, if it was once in the file. `values` then changes that."""
        self._plans[container].inserted[index].append(_NewCall(kind, values, code))

    def add_import(self, source: str, name: str) -> None:
        self._imports[source, name] = None

    def append(self, code: str) -> None:
        """Add a statement at the end, after two blank lines."""
        self._appended += code

    def engine_name(self, name: str) -> str:
        """How this file refers to one of the engine's names. It is imported if need be."""
        file = self._file
        for own, original in file.engine_names.items():
            if original == name:
                return own
        is_taken = name in file.top_level_names
        if "*" in file.engine_names and not is_taken:
            return name
        for node in (each for each in file.tree.body if isinstance(each, ast.Import)):
            for alias in (each for each in node.names if each.name == "widescene"):
                return f"{alias.asname or alias.name}.{name}"
        self.add_import("widescene", f"{name} as {name}_" if is_taken else name)
        return f"{name}_" if is_taken else name

    def result(self) -> bytes:
        with _libcst_errors(self._file):
            return self._result()

    def _result(self) -> bytes:
        module = self._module.visit(_Transformer(self._file, self._plans, self._apply))
        for source, name in self._imports:
            module = with_import(module, source, name, self.style)
        data = module.bytes
        if self._appended:
            newline = self.newline
            tail = module.code[len(module.code.rstrip("\r\n")) :]
            blank = newline * max(0, 3 - tail.count(newline))
            data = (module.code + blank + self._appended.replace("\n", newline)).encode(
                module.encoding
            )
        compile(data, self._file.path, "exec", dont_inherit=True)  # never write what cannot run
        return data

    def _apply(self, container: Container, node: Any, plan: _Plan) -> Any:
        siblings = _items_of(container)
        listed = CommaList(node)
        wrap = cst.Arg if isinstance(container, ast.Call) else cst.Element
        count = len(listed.items)
        for index in reversed(range(count + 1)):
            near = siblings[max(0, min(index, len(siblings)) - 1)] if siblings else container
            for offset, item in enumerate(plan.inserted.get(index, ())):
                indent = self._file.indent_of(near) if listed.starts_line(index) else None
                listed.insert(index + offset, wrap(self._expression(item, indent)))
            if index in plan.removed:
                listed.remove(index + len(plan.inserted.get(index, ())))
        if plan.changes:
            assert isinstance(container, ast.Call)
            last = [container, *container.args, *(each.value for each in container.keywords)][-1]
            self._change_arguments(listed, plan.kind, plan.changes, self._file.indent_of(last))
        return listed.build()

    def _change_arguments(
        self, listed: CommaList, kind: type, changes: Changes, indent: str
    ) -> None:
        order = list(inspect.signature(kind).parameters)
        for name, (old, new) in changes.items():
            keywords = [each.keyword.value if each.keyword else None for each in listed.items]
            by_position = positional_names(kind)[: keywords.count(None)]
            if name in keywords and new is None:
                listed.remove(keywords.index(name))
            elif name in keywords or name in by_position:
                index = (keywords if name in keywords else by_position).index(name)
                item = listed.items[index]
                value = rewritten(item.value, old, new, self.style)
                listed.items[index] = item.with_changes(value=value)
            elif new is not None:
                later = order[order.index(name) :]
                index = next((n for n, it in enumerate(keywords) if it in later), len(keywords))
                # A keyword may stand before a `*`, but no new one should.
                index = max(index, *(n + 1 for n, it in enumerate(keywords) if it is None), 0)
                is_alone = listed.starts_line(index)
                style = self.style
                code = style.fitted(new, f"{name}=", indent) if is_alone else style.code(new)
                call: Any = cst.parse_expression(f"f({name}={code})")
                listed.insert(index, call.args[0])

    def _expression(self, item: _NewCall | str, indent: str | None) -> Any:
        if isinstance(item, str):
            return cst.parse_expression(item)
        if not item.code:
            count = self._positional_count(item.kind)
            names = positional_names(item.kind)
            by_position = names[
                : next((n for n, it in enumerate(names) if it not in item.values), 9)
            ]
            arguments = [
                ("" if name in by_position[:count] else f"{name}=", item.values[name])
                for name in inspect.signature(item.kind).parameters
                if name in item.values
            ]
            function = self.engine_name(item.kind.__name__)
            return cst.parse_expression(self.style.call(function, arguments, indent))
        call = ast.parse(item.code, mode="eval").body
        assert isinstance(call, ast.Call)
        if isinstance(call.func, ast.Name) and call.func.id not in self._file.top_level_names:
            self.engine_name(item.kind.__name__)  # its import may have been tidied away since
        old = {name: literal_of(each) for name, each in bind_arguments(call, item.kind).items()}
        parameters = inspect.signature(item.kind).parameters
        changes = {
            name: (old.get(name), new)
            for name, new in item.values.items()
            if name in old or new != parameters[name].default
        }
        listed = CommaList(cst.parse_expression(item.code))
        self._change_arguments(listed, item.kind, changes, indent or "")
        return listed.build()

    def _positional_count(self, kind: type) -> int:
        """How many arguments the file's last call of a kind gives by position."""
        like = [each for each in self._file.calls if self._file.makes(each, kind)]
        usual = _POSITIONAL.get(kind.__name__, 2)
        return len(like[-1].args) if like else usual


class _Transformer(cst.CSTTransformer):
    """Pairs LibCST's nodes with those of `ast`, and has each container with a plan rewritten."""

    def __init__(self, file: SourceFile, plans: Mapping[Container, _Plan], apply: Any) -> None:
        self._calls, self._file, self._plans, self._apply = iter(file.calls), file, plans, apply
        self._depth = 0  # within functions and classes

    def on_visit(self, node: cst.CSTNode) -> bool:
        self._depth += isinstance(node, cst.IndentedBlock)
        return type(node).__name__ not in ("FormattedString", "TemplatedString")

    def on_leave(self, original_node: Any, updated_node: Any) -> Any:
        self._depth -= isinstance(original_node, cst.IndentedBlock)
        match updated_node:
            case cst.Call():
                call = next(self._calls)
                assert len(updated_node.args) == len(call.args) + len(call.keywords)
                if call in self._plans:
                    return self._with_lists(
                        call, self._apply(call, updated_node, self._plans[call])
                    )
                return self._with_lists(call, updated_node)
            case (
                cst.Assign(targets=[cst.AssignTarget(target=cst.Name(name))])
                | cst.AnnAssign(target=cst.Name(name))
            ) if not self._depth and isinstance(updated_node.value, cst.List | cst.Tuple):
                if (named := self._file.list_named(name)) and named in self._plans:
                    value = self._apply(named, updated_node.value, self._plans[named])
                    return updated_node.with_changes(value=value)
        return updated_node

    def _with_lists(self, call: ast.Call, node: cst.Call) -> cst.Call:
        """Rewrite the lists that are its keyword arguments."""
        for keyword in call.keywords:
            if isinstance(value := keyword.value, ast.List | ast.Tuple) and value in self._plans:
                arguments = [
                    each.with_changes(value=self._apply(value, each.value, self._plans[value]))
                    if each.keyword and each.keyword.value == keyword.arg
                    else each
                    for each in node.args
                ]
                node = node.with_changes(args=arguments)
        return node


@contextmanager
def _libcst_errors(file: SourceFile) -> Iterator[None]:
    try:
        yield
    except (cst.ParserSyntaxError, SyntaxError, RecursionError) as error:
        cause = f"LibCST cannot rewrite this file, so it is left alone: {error}"
        raise Fault(cause.splitlines()[0], SourceLocation(file.path)) from error


def _items_of(container: Container) -> list[ast.expr]:
    return container.args if isinstance(container, ast.Call) else container.elts


def _style_of(file: SourceFile, module: cst.Module) -> CodeStyle:
    first_arguments = (call.args[0] for call in file.calls if call.args)
    texts = (each for each in first_arguments if isinstance(literal_of(each), str))
    quotes = [file.lines[it.lineno - 1].encode()[it.col_offset :][:1] for it in texts]
    widths = (len(line) for line in file.lines if len(line) <= _MOST_WIDTH)
    return CodeStyle(
        quote="'" if quotes.count(b"'") > quotes.count(b'"') else '"',
        width=max(CodeStyle.width, *widths, 0),
        indent="\t" if any(it.startswith("\t") for it in file.lines) else module.default_indent,
        encoding=module.encoding.removesuffix("-sig"),
    )

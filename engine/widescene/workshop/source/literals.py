"""Writes values as Python in a file's own style, and changes a literal as little as it can."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import libcst as cst

from .comma_list import CommaList


@dataclass(frozen=True)
class CodeStyle:
    quote: str = '"'
    width: int = 88  # of a line
    indent: str = "    "
    encoding: str = "utf-8"

    def code(self, value: Any) -> str:
        """On one line. A tuple of numbers is written as a tuple, and any other as a list."""
        if isinstance(value, str):
            plain = repr(f"'\"{value}")[4:-1].replace("\\'", "'")  # with both quotes, repr picks '
            text = self.quote + plain.replace(self.quote, f"\\{self.quote}") + self.quote
            return text.encode(self.encoding, "backslashreplace").decode(self.encoding)
        if isinstance(value, Mapping | tuple):
            opening, closing = _brackets(value)
            return opening + ", ".join(self._items(value)) + closing
        return repr(int(value) if isinstance(value, float) and value.is_integer() else value)

    def fitted(self, value: Any, before: str, indent: str) -> str:
        """For a line that starts with `indent` and `before`. If too long, an item to a line."""
        code = self.code(value)
        if self.fits(indent + before + code) or not isinstance(value, Mapping | tuple):
            return code
        opening, closing = _brackets(value)
        items = self._items(value)
        if isinstance(value, tuple):
            items = [self.fitted(each, "", indent + self.indent) for each in value]
        return opening + self.one_to_a_line(items, indent) + closing

    def call(self, function: str, arguments: Sequence[tuple[str, Any]], indent: str | None) -> str:
        """Each argument is a prefix, such as `at=`, and a value. With no `indent`, on one line."""
        code = f"{function}({', '.join(name + self.code(value) for name, value in arguments)})"
        if indent is None or self.fits(indent + code):
            return code
        inner = indent + self.indent
        lines = [name + self.fitted(value, name, inner) for name, value in arguments]
        return f"{function}({self.one_to_a_line(lines, indent)})"

    def fits(self, line: str) -> bool:
        return len(line.expandtabs(4)) < self.width  # which leaves room for a comma

    def one_to_a_line(self, items: Sequence[str], indent: str) -> str:
        return "".join(f"\n{indent}{self.indent}{each}," for each in items) + f"\n{indent}"

    def _items(self, value: Any) -> list[str]:
        if isinstance(value, Mapping):
            return [f"{self.code(key)}: {self.code(each)}" for key, each in value.items()]
        return list(map(self.code, value))


def _brackets(value: Any) -> tuple[str, str]:
    if isinstance(value, Mapping):
        return "{", "}"
    return ("(", ")") if _is_flat(value) else ("[", "]")


def _is_flat(value: Any) -> bool:
    return bool(value) and not isinstance(value[0], tuple)


def rewritten(node: Any, old: Any, new: Any, style: CodeStyle) -> Any:
    """A node that says `new` where this one says `old`. The parts that are equal are kept."""
    if old == new:
        return node
    if isinstance(node, cst.Dict) and isinstance(new, Mapping):
        return _rewritten_dict(node, old, new, style)
    if isinstance(node, cst.List | cst.Tuple) and isinstance(new, tuple):
        # A rectangle that becomes a polygon is written afresh, unless that would lose a comment.
        has_comment = "#" in cst.Module([]).code_for_node(node)
        if _is_flat(old) == _is_flat(new) or has_comment:
            return _rewritten_sequence(node, old, new, style)
    fresh = cst.parse_expression(style.code(new))
    if isinstance(node, cst.Tuple) or isinstance(fresh, cst.Tuple):  # its brackets are its own
        return fresh
    return fresh.with_changes(lpar=node.lpar, rpar=node.rpar)


def _rewritten_sequence(node: Any, old: Any, new: Any, style: CodeStyle) -> Any:
    listed = CommaList(node)
    in_step = _is_flat(old) and len(old) == len(new)
    pairs = [(n, n) for n in range(len(old))] if in_step else _aligned(old, new)
    end, new_end = len(old), len(new)
    for index, new_index in [*reversed(pairs), (-1, -1)]:
        for offset, value in enumerate(new[new_index + 1 : new_end]):
            listed.insert(end + offset, cst.Element(cst.parse_expression(style.code(value))))
        for gone in reversed(range(index + 1, end)):
            listed.remove(gone)
        if index >= 0:
            item = listed.items[index]
            value = rewritten(item.value, old[index], new[new_index], style)
            listed.items[index] = item.with_changes(value=value)
        end, new_end = index, new_index
    return listed.build()


def _aligned(old: Sequence[Any], new: Sequence[Any]) -> list[tuple[int, int]]:
    """Which old item each new one is, by least edit distance, so that its comment stays with it.

    Changing an item costs more than adding or removing one, and less than doing both.
    """
    Cell = tuple[float, tuple[tuple[int, int], ...]]
    row: list[Cell] = [(n, ()) for n in range(len(new) + 1)]
    for index, item in enumerate(old):
        above, row = row, [(index + 1, ())]
        for n, other in enumerate(new):
            cost = 0 if item == other else 1.01 + 0.9 * _difference(item, other)
            paired = above[n][0] + cost, (*above[n][1], (index, n))
            row.append(min(paired, *((it[0] + 1, it[1]) for it in (above[n + 1], row[n]))))
    return list(row[-1][1])


def _difference(one: Any, other: Any) -> float:
    """From 0 for equal values to 1 for those that have nothing in common."""
    if isinstance(one, tuple) and isinstance(other, tuple) and len(one) == len(other) > 0:
        return sum(map(_difference, one, other)) / len(one)
    if isinstance(one, int | float) and isinstance(other, int | float):
        return 0 if one == other else 1 - 50 / (100 + abs(one - other))
    return 1


def _rewritten_dict(node: cst.Dict, old: Any, new: Mapping[str, Any], style: CodeStyle) -> Any:
    listed = CommaList(node)
    for key in (each for each in new if each not in old):
        pair = (cst.parse_expression(style.code(each)) for each in (key, new[key]))
        listed.insert(len(listed.items), cst.DictElement(next(pair), next(pair)))
    for index, key in reversed(list(enumerate(old))):
        if key in new:
            item = listed.items[index]
            value = rewritten(item.value, old[key], new[key], style)
            listed.items[index] = item.with_changes(value=value)
        else:
            listed.remove(index)
    return listed.build()

"""`CommaList`: adds items to a call, list, tuple, dict or import, and removes them.

LibCST hangs the whitespace between items on commas and brackets, differently for each kind of node.
Here it is a list of *gaps*: one after the opening bracket, and one after each item.
"""

from typing import Any

import libcst as cst

Gap = cst.BaseParenthesizableWhitespace
_NOTHING, _SPACE = cst.SimpleWhitespace(""), cst.SimpleWhitespace(" ")


class CommaList:
    """`items` are the node's `Arg`s, `Element`s or `ImportAlias`es, and may be replaced freely."""

    def __init__(self, node: Any) -> None:
        self._node = node
        self.items: list[Any] = list(getattr(node, _ITEMS[type(node)]))
        self._gaps: list[Gap] = [_opening_gap(node)]
        self._gaps += [each.comma.whitespace_after for each in self.items[:-1]]
        self._ends_in_comma = bool(self.items) and isinstance(self.items[-1].comma, cst.Comma)
        if isinstance(node, cst.Tuple) and len(self.items) == 1:
            self._ends_in_comma = _breaks(self._gaps[0])  # otherwise it only makes this a tuple
        if self.items:
            self._gaps.append(_closing_gap(node, self.items[-1]))

    def starts_line(self, index: int) -> bool:
        """Whether an item that was inserted at an index would start a line."""
        return _breaks(self._gap_like(index))

    def insert(self, index: int, item: Any) -> None:
        """It goes on a line of its own if its neighbour has one. Comments stay with their lines."""
        like, gap = self._gap_like(index), self._gaps[index]
        if not self.items:
            gaps = [gap, gap]
            if isinstance(gap, cst.ParenthesizedWhitespace):  # as far in as the comments, if any
                comments = (each.whitespace for each in gap.empty_lines if each.comment)
                inner = next(comments, cst.SimpleWhitespace(f"{gap.last_line.value}    "))
                gaps = [gap.with_changes(last_line=inner), _plain(gap)]
        elif index == 0:
            gaps = [gap, like]
        elif isinstance(like, cst.ParenthesizedWhitespace) and _breaks(gap):
            assert isinstance(gap, cst.ParenthesizedWhitespace)
            below = gap.with_changes(first_line=like.first_line)
            gaps = [like.with_changes(first_line=gap.first_line), below]
        else:
            gaps = [like, gap]
        self._gaps[index : index + 1] = gaps
        self.items.insert(index, item)

    def remove(self, index: int) -> None:
        """No comment goes with it: one at the end of its line is left on a line of its own."""
        before, after = self._gaps[index : index + 2]
        if _breaks(ahead := _before_comma(self.items[index])) and not _breaks(after):
            after = ahead  # where commas start the lines
        is_last = index == len(self.items) - 1
        kept: Gap
        if isinstance(before, cst.ParenthesizedWhitespace):
            if isinstance(after, cst.ParenthesizedWhitespace):
                end = after.first_line
                left = cst.EmptyLine(before.indent, before.last_line, end.comment, end.newline)
                lines = [*before.empty_lines, *([left] if end.comment else []), *after.empty_lines]
                kept = after.with_changes(first_line=before.first_line, empty_lines=lines)
            else:
                has_comment = before.first_line.comment or any(
                    it.comment for it in before.empty_lines
                )
                kept = after if is_last and not has_comment else before
        else:
            kept = before if index == 0 and not _breaks(after) else after
        self._gaps[index : index + 2] = [kept]
        del self.items[index]

    def build(self) -> Any:
        node, count = self._node, len(self.items)
        is_tuple = isinstance(node, cst.Tuple)
        items = []
        for index, item in enumerate(self.items):
            comma: Any = item.comma if isinstance(item.comma, cst.Comma) else cst.Comma()
            if index < count - 1:
                comma = comma.with_changes(whitespace_after=self._gaps[index + 1])
            elif self._ends_in_comma or (is_tuple and count == 1) or _breaks(_before_comma(item)):
                comma = comma.with_changes(whitespace_after=_NOTHING)
            else:
                comma = cst.MaybeSentinel.DEFAULT
            items.append(item.with_changes(comma=comma))
        opening, closing = self._gaps[0], self._gaps[-1] if items else _NOTHING
        match node:
            case cst.Call():
                items = [each.with_changes(whitespace_after_arg=_NOTHING) for each in items]
                if items:
                    items[-1] = items[-1].with_changes(whitespace_after_arg=closing)
                return node.with_changes(args=items, whitespace_before_args=opening)
            case cst.List():
                brackets = cst.LeftSquareBracket(opening), cst.RightSquareBracket(closing)
                return node.with_changes(elements=items, lbracket=brackets[0], rbracket=brackets[1])
            case cst.Dict():
                braces = cst.LeftCurlyBrace(opening), cst.RightCurlyBrace(closing)
                return node.with_changes(elements=items, lbrace=braces[0], rbrace=braces[1])
        left, right = cst.LeftParen(opening), cst.RightParen(closing)
        if is_tuple and (node.lpar or not items):
            lpar, rpar = [*node.lpar[:-1], left], [right, *node.rpar[1:]]
            return node.with_changes(elements=items, lpar=lpar, rpar=rpar)
        if not is_tuple and node.lpar:
            return node.with_changes(names=items, lpar=left, rpar=right)
        return node.with_changes(**{_ITEMS[type(node)]: items})

    def _gap_like(self, index: int) -> Gap:
        """The gap that parts an item at this index from its neighbour, with no comments."""
        if index > 1 or (self.items and _breaks(self._gaps[0]) and len(self.items) == 1):
            return _plain(self._gaps[max(0, index - 1)])
        return _plain(self._gaps[1]) if len(self.items) > 1 else _SPACE


_ITEMS: dict[type, str] = {
    cst.Call: "args",
    cst.List: "elements",
    cst.Tuple: "elements",
    cst.Dict: "elements",
    cst.ImportFrom: "names",
}


def _breaks(gap: Gap) -> bool:
    return isinstance(gap, cst.ParenthesizedWhitespace)


def _before_comma(item: Any) -> Any:
    return item.comma.whitespace_before if isinstance(item.comma, cst.Comma) else _NOTHING


def _plain(gap: Gap) -> Gap:
    if not isinstance(gap, cst.ParenthesizedWhitespace):
        return gap
    line_end = cst.TrailingWhitespace(newline=gap.first_line.newline)
    return gap.with_changes(first_line=line_end, empty_lines=())


def _opening_gap(node: Any) -> Any:
    match node:
        case cst.Call():
            return node.whitespace_before_args
        case cst.List():
            return node.lbracket.whitespace_after
        case cst.Dict():
            return node.lbrace.whitespace_after
        case cst.Tuple(lpar=[*_, left]) | cst.ImportFrom(lpar=cst.LeftParen() as left):
            return left.whitespace_after
    return _NOTHING


def _closing_gap(node: Any, last: Any) -> Any:
    if isinstance(last.comma, cst.Comma) and not last.comma.whitespace_after.empty:
        return last.comma.whitespace_after
    match node:
        case cst.Call():
            return last.whitespace_after_arg
        case cst.List():
            return node.rbracket.whitespace_before
        case cst.Dict():
            return node.rbrace.whitespace_before
        case cst.Tuple(rpar=[right, *_]) | cst.ImportFrom(rpar=cst.RightParen() as right):
            return right.whitespace_before
    return _NOTHING

"""Adds a name to a module's imports, in its sorted place."""

from collections.abc import Iterator
from typing import Any

import libcst as cst

from .comma_list import CommaList
from .literals import CodeStyle


def with_import(module: cst.Module, source: str, name: str, style: CodeStyle) -> cst.Module:
    """`source` is such as `widescene` or `.story`, and `name` may have an `as`."""
    line: Any = cst.parse_statement(f"from {source} import {name}")
    imports = list(_imports(module))
    for _, node in imports:
        if _source_of(node, module) == source and not isinstance(node.names, cst.ImportStar):
            extended = _with_name(node, line.body[0].names[0], module, style)
            replaced: Any = module.deep_replace(node, extended)
            return replaced  # type: ignore[no-any-return]

    def is_alike(node: Any) -> bool:
        return _source_of(node, module).startswith(".") == source.startswith(".")

    body = list(module.body)
    alike = [(index, node) for index, node in imports if is_alike(node)]
    if later := [index for index, node in alike if _source_of(node, module) > source]:
        place = later[0]
        if place == alike[0][0]:  # the blank line above the group stays above it
            line = line.with_changes(leading_lines=body[place].leading_lines)
            body[place] = body[place].with_changes(leading_lines=())
    elif alike:
        place = alike[-1][0] + 1
    else:
        place = imports[-1][0] + 1 if imports else int(module.get_docstring() is not None)
        line = line.with_changes(leading_lines=[cst.EmptyLine()] if place else [])
    body.insert(place, line)
    return module.with_changes(body=body)


def _imports(module: cst.Module) -> Iterator[tuple[int, Any]]:
    """The `from` imports that open a module, each with the index of its line."""
    for index, line in enumerate(module.body):
        first = line.body[0] if isinstance(line, cst.SimpleStatementLine) else None
        if isinstance(first, cst.ImportFrom):
            yield index, first
        elif not (isinstance(first, cst.Import) or (index == 0 and isinstance(first, cst.Expr))):
            return


def _source_of(node: cst.ImportFrom, module: cst.Module) -> str:
    return "." * len(node.relative) + (module.code_for_node(node.module) if node.module else "")


def _with_name(node: Any, alias: cst.ImportAlias, module: cst.Module, style: CodeStyle) -> Any:
    def order(each: cst.ImportAlias) -> tuple[bool, bool, str]:
        name = each.evaluated_name  # as isort has it: constants, then classes, then functions
        return not name.isupper(), name[0].islower(), name.lower()

    names = CommaList(node)
    later = (index for index, each in enumerate(names.items) if order(each) > order(alias))
    names.insert(next(later, len(names.items)), alias)
    extended = names.build()
    if node.lpar or len(module.code_for_node(extended)) <= style.width:
        return extended
    bare = (each.with_changes(comma=cst.MaybeSentinel.DEFAULT) for each in names.items)
    lines = style.one_to_a_line(list(map(module.code_for_node, bare)), "")
    wrapped: Any = cst.parse_statement(f"from {_source_of(node, module)} import ({lines})")
    return wrapped.body[0]

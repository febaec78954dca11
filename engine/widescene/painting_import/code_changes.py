"""Says which lines an author must change or add, for their code to follow the painting.

Each argument is compared three ways: as the painting gave it before, as it does now, and as the
code has it. So the author's own changes draw no advice, and advice is repeated until it is taken.
"""

import ast
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from ..faults import SourceLocation
from ..source_reader import callee_name
from .author_code import SceneCode, given
from .layout import Declaration
from .record import ArgumentHistory
from .scene_source import PARAMETERS, declaration_lines, literal

Histories = dict[str, dict[str, ArgumentHistory]]

SCENE_KEY = "Scene()"
_UNTRACKED = ("name", "image", "label")


def tracked(declaration: Declaration) -> dict[str, Any]:
    return {
        key: value
        for key, value in declaration.arguments.items()
        if key not in _UNTRACKED and value != declaration.key
    }


def fresh_histories(declarations: Sequence[Declaration], keywords: Mapping[str, Any]) -> Histories:
    """For code that has just been written from these."""
    values = {each.key: tracked(each) for each in declarations} | {SCENE_KEY: dict(keywords)}
    return {
        key: {name: ArgumentHistory(literal(value)) for name, value in arguments.items()}
        for key, arguments in values.items()
    }


def value_of(source: str | None) -> Any:
    """None if it is not a literal."""
    with suppress(ValueError, SyntaxError, TypeError):
        return ast.literal_eval(source or "None")
    return None


def _source(call: ast.Call, name: str) -> str:
    parameter, node = PARAMETERS[callee_name(call)][name], given(call, name)
    if isinstance(node, ast.Constant):
        return literal(node.value)
    return ast.unparse(node) if node else literal(parameter.default)


def mark_followed(histories: Histories, code: SceneCode) -> None:
    """Takes advice as followed wherever the author has changed that argument since."""
    for key, arguments in histories.items():
        call = code.call if key == SCENE_KEY else code.find(key, _likely_name(key))
        for name, history in arguments.items():
            is_pending = history.advised and call and name in PARAMETERS[callee_name(call)]
            if call and is_pending and _source(call, name) != history.code:
                arguments[name] = ArgumentHistory(history.advised)


def _likely_name(key: str) -> str:
    return key.rpartition("/")[2].removesuffix(".png")


def advise(
    code: SceneCode,
    declarations: Sequence[Declaration],
    keywords: Mapping[str, Any],
    histories: Histories,
) -> Iterator[tuple[SourceLocation, str]]:
    """Each change to make, with its place. It brings `histories` up to date as it goes."""
    yield from _changes(code, code.call, keywords, histories.setdefault(SCENE_KEY, {}))
    added, after = [], code.call.args[0] if code.call.args else code.call.func
    inside = set(ast.walk(code.call))
    for each in declarations:
        if call := code.find(each.key, _likely_name(each.key)):
            yield from _changes(code, call, tracked(each), histories.setdefault(each.key, {}))
            after = call if call in inside else after
            continue
        now = fresh_histories([each], {})[each.key]
        lines = "\n".join(declaration_lines(each))
        if each.key not in histories:
            added.append(each)
            yield SourceLocation(code.path, after.end_lineno), f"after this line, add\n{lines}"
            if each.is_hidden:
                histories[each.key] = now
        elif histories[each.key] != now:  # the author has removed it, or declares it some other way
            histories[each.key] = now
            yield SourceLocation(code.path), f"if you still use this, it is now\n{lines}"
    if missing := code.missing_imports(each for each in added if not each.is_hidden):
        yield SourceLocation(code.path), f"add\n    from widescene import {', '.join(missing)}"
    for key in sorted(histories.keys() - {SCENE_KEY, *(each.key for each in declarations)}):
        if call := code.find(key):
            cause = f"the painting no longer shows {key!r}; remove this {callee_name(call)}"
            yield SourceLocation(code.path, call.lineno), cause
        else:
            del histories[key]


def plane_order(
    code: SceneCode, declarations: Sequence[Declaration], before: Sequence[str]
) -> Iterator[tuple[SourceLocation, str]]:
    """Advice if planes have changed places in the painting. `before` has the last one's order."""
    calls = {
        it.key: call for it in declarations if it.kind == "Plane" and (call := code.find(it.key))
    }
    painted = [each for each in calls if each in before]
    in_code = sorted(painted, key=lambda each: (calls[each].lineno, calls[each].col_offset))
    if painted not in (in_code, [each for each in before if each in painted]):
        where = SourceLocation(code.path, calls[in_code[0]].lineno)
        yield where, f"put the planes in this order: {', '.join(painted)}"


def _changes(
    code: SceneCode,
    call: ast.Call,
    painted: Mapping[str, Any],
    histories: dict[str, ArgumentHistory],
) -> Iterator[tuple[SourceLocation, str]]:
    for name, value in painted.items():
        if name not in PARAMETERS[callee_name(call)]:
            continue
        agreed = histories[name].agreed if name in histories else None
        source, new = _source(call, name), literal(value)
        is_authors_choice = agreed is None and value is None
        if new in (agreed, source) or is_authors_choice:
            histories[name] = ArgumentHistory(new)
            continue
        histories[name] = ArgumentHistory(agreed, new, source)
        node = given(call, name)
        where = SourceLocation(code.path, (node or call).lineno)
        match name, value_of(agreed), value_of(source):
            case "at", (old_x, old_y), (x, y):  # it keeps any distance by which the author moved it
                new = literal((x + value[0] - old_x, y + value[1] - old_y))
            case "at", (old_x, old_y), _:
                yield where, f"move {source} by {value[0] - old_x, value[1] - old_y}"
                continue
        if node is None:
            yield where, f"give this {callee_name(call)} {name}={new}"
        else:
            yield where, f"change {name} from {source} to {new}"

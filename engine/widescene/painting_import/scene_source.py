"""Writes a scene as Python, laid out as `ruff format` and Black would leave it."""

import inspect
from collections.abc import Mapping, Sequence
from typing import Any
from unicodedata import east_asian_width

from ..model.atmosphere import WalkBehind
from ..model.objects import Actor, Exit, Hotspot, Plane, Prop
from ..model.scene import Scene
from .layout import Declaration

# The formatters' default. A line that is split ends in a comma, so a wider setting leaves it split.
_WIDTH = 88
_INDENT = "    "
_POSITIONAL = ("name", "image", "area")

CLASSES = {each.__name__: each for each in (Plane, Prop, Actor, Hotspot, Exit, WalkBehind, Scene)}
PARAMETERS = {name: inspect.signature(each).parameters for name, each in CLASSES.items()}


def scene_module(
    variable: str,
    name: str,
    painting: str,
    declarations: Sequence[Declaration],
    keywords: Mapping[str, Any],
    *,
    scrolls: bool,
) -> str:
    kinds = {"Scene", *(each.kind for each in declarations if not each.is_hidden)}
    title = "".join(it if it.isprintable() and it not in '"\\' else "_" for it in painting)
    lines = [
        f'"""Imported from {title}. Once you edit this file, no import changes it."""',
        "",
        f"from widescene import {', '.join(sorted(kinds | {'Camera'} if scrolls else kinds))}",
        "",
        f"{variable} = Scene(",
        f"{_INDENT}{literal(name)},",
        *(line for each in declarations for line in declaration_lines(each)),
        *(f"{_INDENT}{key}={literal(it)}," for key, it in keywords.items() if it is not None),
        *([f"{_INDENT}camera=Camera(),"] if scrolls else []),
        ")",
    ]
    return "\n".join(lines) + "\n"


def declaration_lines(declaration: Declaration) -> list[str]:
    """An argument of `Scene(...)`. That of a hidden prop is commented out."""
    arguments = [
        ("" if key in _POSITIONAL else f"{key}=", value)
        for key, value in declaration.arguments.items()
        if value != PARAMETERS[declaration.kind][key].default
    ]
    whole = f"{declaration.kind}({', '.join(key + literal(it) for key, it in arguments)}),"
    if declaration.is_hidden:
        return [f"{_INDENT}# {whole}"]
    if _fits(_INDENT + whole):
        return [_INDENT + whole]
    lines = [f"{declaration.kind}("]
    for key, value in arguments:
        line = f"{_INDENT}{key}{literal(value)},"
        if isinstance(value, list) and not _fits(_INDENT + line):
            corners = (f"{_INDENT * 2}{literal(each)}," for each in value)
            lines += [f"{_INDENT}{key}[", *corners, f"{_INDENT}],"]
        else:
            lines.append(line)
    return [_INDENT + each for each in (*lines, "),")]


def literal(value: Any) -> str:
    if not isinstance(value, str):
        return repr(value)
    quote = "'" if value.count('"') > value.count("'") else '"'
    return quote + value.replace("\\", "\\\\").replace(quote, f"\\{quote}") + quote


def _fits(line: str) -> bool:
    return sum(1 + (east_asian_width(each) in "WF") for each in line) <= _WIDTH

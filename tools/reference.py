"""Writes docs/api.md from the public names and their docstrings: `python -m tools.reference`."""

import inspect
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import widescene
import widescene.testing
from widescene.stage.ambient import AmbientHandle
from widescene.world.script.handles import BodyHandle, CameraHandle

PAGE = Path(__file__).parent.parent / "docs" / "api.md"

_INTRODUCTION = """\
# API reference

Every public name. The other pages say how they fit together. `python -m tools.reference` writes
this page from the source, where the types are too.
"""
_HANDED_OUT: dict[str, Any] = {
    "game.player, game.actor(name), game.prop(name)": BodyHandle,
    "game.camera": CameraHandle,
    "Actors and props in ambient life": AmbientHandle,
}
_NOT_BUILT_BY_AUTHORS = ("Game", "Ambience", "Pen", "WalkGrid", "Fault", "Stuck", "KeyboardPlayer")
_NOT_FOR_AUTHORS = ("walk",)  # a member of every widget
_OF_A_GRID = ("load", "save", "size", "walkable", "route")  # the rest are the engine's own


def page() -> str:
    parts = [_INTRODUCTION]
    for module in (widescene, widescene.widgets, widescene.testing):
        parts.append(f"## `{module.__name__}`\n")
        named = {name: getattr(module, name) for name in module.__all__ if name != "widgets"}
        for name, thing in (named | (_HANDED_OUT if module is widescene else {})).items():
            parts += _entry(name, thing)
    return "\n".join(parts)


def _entry(name: str, thing: Any) -> Iterator[str]:
    yield f"### {name}\n"
    if isinstance(thing, str):
        yield "Stands for any name, or as `using=` for any item.\n"
        return
    if thing is widescene.NINE_VERBS:
        yield f"The verbs of a classic verb bar: {', '.join(f'`{each.name}`' for each in thing)}.\n"
        return
    if name.isidentifier() and name not in _NOT_BUILT_BY_AUTHORS:
        yield f"`{name}{_parameters(thing)}`\n"
    yield f"{inspect.getdoc(thing)}\n"
    if members := list(_members(thing)) if inspect.isclass(thing) else []:
        yield "\n".join(["| | |", "|---|---|", *members, ""])


def _members(kind: type) -> Iterator[str]:
    own = (each for each in kind.__mro__ if each.__module__.startswith("widescene"))
    found = {
        name: None
        for each in own
        for name in vars(each)
        if not name.startswith("_") and name not in _NOT_FOR_AUTHORS
    }
    for name in () if kind is widescene.testing.KeyboardPlayer else sorted(found):
        member = getattr(kind, name)
        if kind is widescene.WalkGrid and name not in _OF_A_GRID:
            continue
        if isinstance(member, property) or (inspect.isroutine(member) and member.__name__ == name):
            call = "" if isinstance(member, property) else _parameters(member)
            about = " ".join((inspect.getdoc(member) or "").split()).replace("|", "\\|")
            yield f"| `{name}{call}` | {about} |"


def _parameters(function: Any) -> str:
    signature = inspect.signature(function)
    bare = [
        each.replace(annotation=each.empty)
        for each in signature.parameters.values()
        if each.name != "self"
    ]
    text = str(signature.replace(parameters=bare, return_annotation=signature.empty))
    return re.sub("<factory>", "{}", text).replace("'<any>'", "ANY").replace("'", '"')


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")

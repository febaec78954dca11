"""Hidden state in the story class itself: shared rows, and attributes that are not fields."""

import ast
from collections.abc import Iterator
from dataclasses import MISSING, fields
from functools import cached_property
from typing import Any

from ..faults import Fault, SourceLocation
from ..model.loaded import LoadedAdventure
from .entry_points import EntryPoint, Role
from .syntax import stored_roots
from .tracer import Tracer
from .values import globals_of, is_project_code


def has_shared_rows(value: object) -> bool:
    """Whether one list, dict or set occurs twice within a value. A save would separate the two."""
    pending, seen = [value], set()
    while pending:
        each = pending.pop()
        if isinstance(each, list | dict | set):
            if id(each) in seen:
                return True
            seen.add(id(each))
        if isinstance(each, list | tuple | dict):
            pending.extend(each.values() if isinstance(each, dict) else each)
    return False


class StorySource:
    """Where the story's attributes are written, and what is wrong with them."""

    def __init__(self, adventure: LoadedAdventure, tracer: Tracer) -> None:
        self._adventure, self._tracer = adventure, tracer
        self.classes = [each for each in adventure.story.__mro__ if is_project_code(each)]
        self._assignments: dict[str, tuple[ast.Assign | ast.AnnAssign, dict[str, Any]]] = {}
        for kind in reversed(self.classes):
            module = globals_of(kind)
            node = tracer.parsed(module.get("__file__") or "").classes.get(kind.__name__)
            for each in node.body if node else ():
                if isinstance(each, ast.Assign | ast.AnnAssign):
                    target = each.targets[0] if isinstance(each, ast.Assign) else each.target
                    self._assignments |= dict.fromkeys(stored_roots(target), (each, module))

    def default_factories(self) -> Iterator[EntryPoint]:
        for each in fields(self._adventure.story):
            if each.default_factory is not MISSING:
                yield EntryPoint(each.default_factory, Role.NEW_STORY, self._where(each.name))

    def unannotated(self) -> dict[str, object]:
        """The attributes that look like fields, but are not for want of an annotation."""
        return {
            name: value
            for name, (node, _) in self._assignments.items()
            if isinstance(node, ast.Assign)
            and not callable(value := getattr(self._adventure.story, name, None))
            and not isinstance(value, property)
            and not name.startswith("__")
        }

    def not_a_field(self, name: str) -> Fault:
        return self._fault(
            name,
            f"the story attribute {name!r} has no annotation, so saves, undo and the solver miss "
            "its changes; give it a type and a default, as in `asked: bool = False` or "
            "`seen: list[str] = field(default_factory=list)`",
        )

    def faults(self) -> Iterator[Fault]:
        yield from self._shared_defaults()
        for name, value in self.unannotated().items():
            if isinstance(value, list | dict | set) and not value:  # so not a lookup table
                yield self.not_a_field(name)
        for each in fields(self._adventure.story):
            node, module = self._assignments.get(each.name, (None, {}))
            value = node.value if node else None
            subject = f"the story field {each.name!r}"
            defaults = [value] if value and each.default_factory is MISSING else []
            if self._tracer.launch.of_expressions(defaults, module, subject):
                yield self._fault(each.name, varying_default(subject))
        for kind in self.classes:
            for name, member in vars(kind).items():
                if isinstance(member, cached_property):
                    code = member.func.__code__
                    yield Fault(
                        f"the story's cached property {name!r} keeps its first value, which saves, "
                        "undo and the solver miss; make it a plain `property`",
                        SourceLocation(code.co_filename, code.co_firstlineno),
                    )

    def _shared_defaults(self) -> Iterator[Fault]:
        try:
            story = self._adventure.story()
        except Exception:  # starting a game reports it
            return
        earlier: dict[str, object] = {}
        for name in (each.name for each in fields(story)):
            value, subject = getattr(story, name, None), f"the default of the story field {name!r}"
            if has_shared_rows(value):
                yield self._fault(
                    name,
                    f"{subject} holds one list, dict or set twice, but the game makes two of it; "
                    "make each row anew, as in `[[0] * 3 for _ in range(3)]`",
                )
            elif isinstance(value, list | tuple | dict | set):
                sharers = (key for key, each in earlier.items() if has_shared_rows([each, value]))
                if sharer := next(sharers, None):
                    yield self._fault(
                        name,
                        f"{subject} shares a list, dict or set with {sharer!r}, but the game makes "
                        "two of it; give each field its own copy",
                    )
                earlier[name] = value

    def _fault(self, name: str, cause: str) -> Fault:
        return Fault(cause, self._where(name))

    def _where(self, name: str) -> SourceLocation | None:
        if name not in self._assignments:
            return self._adventure.where
        node, module = self._assignments[name]
        return SourceLocation(module["__file__"], node.lineno)


def varying_default(subject: str) -> str:
    return (
        f"{subject} starts with a different value on each launch, and the solver sees only one; "
        "give it a fixed value, or draw one with `game.choice` and keep it in the story"
    )

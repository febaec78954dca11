"""Abstract values: what an expression in an author's code may stand for."""

import sys
from collections import UserDict, UserList, deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum
from pathlib import PurePath
from types import FunctionType, MappingProxyType, ModuleType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from ..faults import PROJECT_PACKAGE

MAPPINGS = (dict, MappingProxyType, UserDict)
SEQUENCES = (list, tuple, deque, UserList)
SETS = (set, frozenset)


class Abstract:
    """The base class of abstract values."""


Values = frozenset[Abstract]
"""All that one expression may stand for."""

NOTHING: Values = frozenset()


@dataclass(frozen=True)
class Scalar(Abstract):
    """An immutable value of which only the type is known."""

    kind: type


UNKNOWN: Values = frozenset([Scalar(object)])
NUMBER: Values = frozenset([Scalar(int)])
TEXT: Values = frozenset([Scalar(str)])
PATH: Values = frozenset([Scalar(PurePath)])


@dataclass(frozen=True)
class Concrete(Abstract):
    """A real object, which was made as the adventure loaded and outlives every script."""

    identity: int
    obj: Any = field(compare=False)
    label: str = field(compare=False)  # how the code reached it, such as "the global 'seen'"


@dataclass(eq=False)
class Allocated(Abstract):
    """A container or an instance that the code makes as it runs."""

    kind: type
    members: Values = NOTHING  # for a dict, its values
    keys: Values = NOTHING
    parts: tuple[Values, ...] | None = None  # the members by position, if it is a tuple
    attributes: dict[str, Values] = field(default_factory=dict)
    set_order: bool = False  # whether its order was taken from a set
    cached_by: str | None = None  # the function whose cache keeps it


@dataclass(frozen=True)
class WholeStory(Abstract):
    """The story, as `game.story`, a condition's argument or a story method's `self`."""


STORY: Values = frozenset([WholeStory()])


@dataclass(frozen=True)
class StoryPart(Abstract):
    """A container in the story, or a set that a story's set returns, which is sorted likewise."""

    kind: type
    arguments: tuple[Any, ...]  # those of its annotation


@dataclass(frozen=True)
class LibraryMethod(Abstract):
    """An attribute that the project does not define, such as `names.append` or `game.say`."""

    receiver: Abstract
    name: str


@dataclass(frozen=True)
class Applied(Abstract):
    """A function with some of its arguments: a bound method or a `partial`."""

    function: Abstract
    arguments: tuple[Values, ...]
    keywords: tuple[tuple[str, Values], ...] = ()
    is_property: bool = False  # whether it is called as soon as it is read


@dataclass(frozen=True)
class Superclass(Abstract):
    """The result of `super()`."""

    receiver: Abstract
    after: type


def one(value: Abstract) -> Values:
    return frozenset([value])


def union(many: Iterable[Values]) -> Values:
    return NOTHING.union(*many)


def tuple_of(*parts: Values) -> Values:
    return one(Allocated(tuple, union(parts), parts=parts))


def of_object(obj: object, label: str) -> Values:
    """The abstract value of a real object."""
    kind = type(obj)
    if obj is None:
        return NOTHING
    if issubclass(kind, int | float | complex):
        return NUMBER
    if issubclass(kind, str | bytes):
        return TEXT
    if issubclass(kind, PurePath):
        return PATH
    return one(Concrete(id(obj), obj, label))


def of_annotation(hint: Any) -> Values:
    """The abstract value of a story field, or of a part of one."""
    kind, arguments = get_origin(hint) or hint, get_args(hint)
    if kind in (Union, UnionType):
        return union(of_annotation(each) for each in arguments)
    if kind is Literal:
        return union(of_object(each, "") for each in arguments)
    if kind is type(None) or kind is Ellipsis:
        return NOTHING
    if not isinstance(kind, type) or issubclass(kind, str):
        return UNKNOWN
    if issubclass(kind, int | float):
        return NUMBER
    if issubclass(kind, Enum) or not issubclass(kind, Iterable):
        return UNKNOWN
    return one(StoryPart(dict if issubclass(kind, Mapping) else kind, arguments))


def kind_of(value: Abstract) -> type:
    """A value's type, or `object` if that is not known."""
    if isinstance(value, Concrete):
        return type(value.obj)
    return value.kind if isinstance(value, Allocated | StoryPart | Scalar) else object


def is_a(values: Values, kinds: type | tuple[type, ...]) -> bool:
    return any(issubclass(kind_of(each), kinds) for each in values)


def is_project_code(obj: object) -> bool:
    """Whether an object is a function, class or module that the project defines."""
    if type(obj) is FunctionType:
        name = obj.__globals__.get("__name__")  # `wraps` overwrites `__module__`
    elif issubclass(type(obj), ModuleType):
        name = vars(obj).get("__name__")
    else:
        name = obj.__module__ if issubclass(type(obj), type) else None
    return isinstance(name, str) and name.startswith(PROJECT_PACKAGE)


def globals_of(kind: type) -> dict[str, Any]:
    """The globals of the module that defines a class. Empty if that module is not loaded."""
    return getattr(sys.modules.get(kind.__module__), "__dict__", {})


def own_attributes(obj: object) -> Mapping[str, Any]:
    """An object's `__dict__`, read without running any of its code. It is empty if it has none."""
    try:
        found: Mapping[str, Any] = object.__getattribute__(obj, "__dict__")
    except (AttributeError, TypeError):
        return {}
    return found

"""`HiddenStateWatch`: notices when the project's code changes something outside the `State`."""

import dis
import sys
from array import array
from collections import UserDict, UserList, defaultdict, deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, is_dataclass
from enum import Enum
from functools import cached_property, lru_cache, partial
from itertools import count
from operator import length_hint
from types import (
    BuiltinMethodType,
    CellType,
    CodeType,
    FunctionType,
    GeneratorType,
    MappingProxyType,
    MemberDescriptorType,
    MethodType,
    ModuleType,
    SimpleNamespace,
)
from typing import Any

import numpy as np
from pygame import FRect, Rect, Vector2

from ..model.loaded import LoadedAdventure
from .access import class_attribute_label
from .entry_points import entry_points
from .values import is_project_code, own_attributes

_SCALARS = (str, int, float, bool, bytes, complex, type(None))
_ABSENT = object()


@dataclass
class _Watched:
    live: Any  # a dict, list, set, cell or the like
    label: str
    key_label: Callable[[str], str] | None = None  # for a namespace: what to call each name
    owner: object = None  # the object whose attributes these are
    copy: Any = None


class _Identical:
    """Stands in a copy for an object whose own `==` cannot be trusted."""

    def __init__(self, obj: object) -> None:
        self.obj = obj

    def __eq__(self, other: object) -> bool:
        return other is self.obj


class HiddenStateWatch:
    """Remembers every mutable thing that an adventure's code can reach. Build it after loading."""

    def __init__(self, adventure: LoadedAdventure) -> None:
        self._seen: dict[int, object] = {}  # it holds each object, so that no id is used again
        self._watched: list[_Watched] = []
        self._probes: list[tuple[Callable[[], object], object, str]] = []
        self._pending: deque[tuple[object, str]] = deque([(adventure.story, "the story class")])
        self._pending += [(each.function, "a function") for each in entry_points(adventure)]
        self._explore()

    def changed(self) -> str | None:
        """The name of the first thing that differs from when the watch was built, if any does."""
        try:
            # Both run in C, and the comparison is mostly by identity.
            is_same = not any(self._empty) and self._copies == self._live
        except Exception:
            is_same = False
        if not is_same:
            for each in self._watched:
                if label := self._difference(each):
                    return label
            self._explore()  # the differences were harmless, so accept them
        for probe, value, label in self._probes:
            if not _is_equal(value, probe):
                return label
        return None

    def _explore(self) -> None:
        while self._pending:
            obj, label = self._pending.popleft()
            if type(obj) not in _SCALARS and id(obj) not in self._seen:
                self._seen[id(obj)] = obj
                with suppress(Exception):  # an object too odd to read cannot be watched
                    self._visit(obj, label)
        for each in self._watched:
            each.copy = _copy(each.live)
        self._empty = [each.live for each in self._watched if not each.copy]
        self._live = [each.live for each in self._watched if each.copy]
        self._copies = [each.copy for each in self._watched if each.copy]

    def _visit(self, obj: Any, label: str) -> None:
        kind = type(obj)
        if issubclass(kind, ModuleType):
            if is_project_code(obj):
                self._visit_globals(vars(obj))
        elif kind is FunctionType:
            self._visit_function(obj)
        elif issubclass(kind, type):
            if is_project_code(obj):
                self._watch(_Watched(vars(obj), label, partial(class_attribute_label, obj), obj))
                self._pending += [(each, label) for each in obj.__bases__]
        else:
            self._visit_contents(obj, label)
            self._visit_attributes(obj, label)

    def _visit_globals(self, module: dict[str, Any]) -> None:
        if id(module) not in self._seen:
            self._seen[id(module)] = module
            self._watch(_Watched(module, "a module", "the global {!r}".format))
            package = str(module["__name__"]).partition(".")[0]
            for name, each in list(sys.modules.items()):
                if name.startswith(f"{package}.") and id(each) not in self._seen:
                    self._pending.append((each, "a module"))

    def _visit_function(self, function: FunctionType) -> None:
        if not is_project_code(function):
            self._pending.append((vars(function).get("__wrapped__"), "a function"))
            return
        code, name = function.__code__, function.__name__
        self._visit_globals(function.__globals__)
        self._watch(_Watched(vars(function), name, f"the function attribute '{name}.{{}}'".format))
        for variable, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
            # Most are never assigned again, and then only their contents need watching.
            parts = [cell] if variable in _assigned_cells(code) else _members(cell)
            self._pending += [(each, f"the closure variable {variable!r}") for each in parts]
        names = reversed(code.co_varnames[: code.co_argcount])
        defaults = dict(zip(names, reversed(function.__defaults__ or ()), strict=False))
        for parameter, value in (defaults | (function.__kwdefaults__ or {})).items():
            self._pending.append((value, f"the default argument {parameter!r}"))

    def _visit_contents(self, obj: Any, label: str) -> None:
        kind, inner = type(obj), []
        if issubclass(kind, dict | list | set | deque | bytearray | array | CellType):
            self._watch(_Watched(obj, label))
        elif issubclass(kind, tuple | frozenset):
            inner = list(obj)
        elif kind is MappingProxyType:
            self._watch(_Watched(obj, label))
        elif kind is partial:
            inner = [obj.func, *obj.args, *obj.keywords.values()]
        elif kind in (MethodType, BuiltinMethodType):
            inner = [obj.__self__, getattr(obj, "__func__", None)]
        elif kind in (staticmethod, classmethod):
            inner = [obj.__func__]
        elif kind is property:
            inner = [obj.fget, obj.fset]
        elif probe := _probe_of(obj):
            self._probes.append((probe, probe(), label))
        self._pending += [(each, label) for each in inner]

    def _visit_attributes(self, obj: object, label: str) -> None:
        kind, attributes = type(obj), own_attributes(obj)
        if not (is_project_code(kind) or issubclass(kind, SimpleNamespace | UserDict | UserList)):
            self._pending.append((attributes.get("__wrapped__"), label))
            return
        self._pending.append((kind, label))
        if attributes is own_attributes(obj):  # otherwise it has no `__dict__`
            self._watch(_Watched(attributes, label, lambda name: label, obj))
        members = (each for base in kind.__mro__ for each in vars(base).values())
        if slots := [each for each in members if isinstance(each, MemberDescriptorType)]:
            probe = partial(_slot_values, obj, slots)
            self._probes.append((probe, _copy(probe()), label))
            self._pending += [(each, label) for each in probe()]

    def _watch(self, watched: _Watched) -> None:
        self._watched.append(watched)
        live = watched.live
        if watched.key_label:
            names = (each for each in live if not _is_bookkeeping(watched, each))
            self._pending += [(live[each], watched.key_label(each)) for each in names]
        elif not isinstance(live, bytearray | array):
            values = live.values() if isinstance(live, Mapping) else ()
            self._pending += [(each, watched.label) for each in (*_members(live), *values)]

    def _difference(self, watched: _Watched) -> str | None:
        """Like `!=`, but it runs none of the author's code, and passes over what Python caches."""
        live, copy = watched.live, watched.copy
        if isinstance(copy, dict):
            for key in {**copy, **live}:
                old, new = copy.get(key, _ABSENT), live.get(key, _ABSENT)
                if _is_same(old, new) or _is_bookkeeping(watched, key):
                    continue
                label = watched.key_label(key) if watched.key_label else watched.label
                if not (old is _ABSENT and _appears_on_reading(live, new)):
                    return label
                self._pending.append((new, label))
            return None
        if isinstance(copy, set | bytearray | array):
            return None if _is_equal(copy, lambda: live) else watched.label
        old, new = _members(copy), _members(live)
        return None if len(old) == len(new) and all(map(_is_same, old, new)) else watched.label


@lru_cache(maxsize=1024)
def _assigned_cells(code: CodeType) -> frozenset[str]:
    """The closure variables that a function, or one that it defines, assigns or deletes."""
    steps = dis.get_instructions(code)
    own = frozenset(each.argval for each in steps if each.opname in ("STORE_DEREF", "DELETE_DEREF"))
    inner = (each for each in code.co_consts if isinstance(each, CodeType))
    return own.union(*map(_assigned_cells, inner))


def _members(container: Any) -> list[Any]:
    if isinstance(container, CellType):
        with suppress(ValueError):  # it is empty
            return [container.cell_contents]
        return []
    return list(container)


def _copy(live: Any) -> Any:
    if isinstance(live, Mapping):
        return {key: _guarded(each) for key, each in live.items()}
    if isinstance(live, set):
        return set(live)
    if isinstance(live, bytearray | array):
        return live[:]
    members = [_guarded(each) for each in _members(live)]
    if isinstance(live, CellType):
        return CellType(*members)
    return deque(members) if isinstance(live, deque) else members


def _guarded(obj: object) -> object:
    kind = type(obj)
    has_own_equality = isinstance(kind.__eq__, FunctionType) and is_project_code(kind)
    return _Identical(obj) if has_own_equality and not is_dataclass(kind) else obj


def _is_same(old: object, new: object) -> bool:
    if type(old) is _Identical:
        return old == new
    if type(old) is tuple and type(new) is tuple:
        return len(old) == len(new) and all(map(_is_same, old, new))
    return old is new or (type(old) in _SCALARS and type(old) is type(new) and old == new)


def _is_equal(value: object, probe: Callable[[], object]) -> bool:
    try:
        return bool(value == probe())
    except Exception:
        return False


def _is_bookkeeping(watched: _Watched, name: object) -> bool:
    """Whether a name in a namespace belongs to Python, or to a `cached_property`."""
    if watched.key_label is None or not isinstance(name, str):
        return False
    owner = watched.owner
    if isinstance(owner, type) and issubclass(owner, Enum) and name.startswith("_"):
        return True
    is_cached = any(
        isinstance(vars(each).get(name), cached_property) for each in type(owner).__mro__
    )
    return is_cached or (name.startswith("__") and name.endswith("__"))


def _appears_on_reading(container: object, value: object) -> bool:
    """Whether a new entry is a module that was imported late, or a `defaultdict`'s default."""
    if isinstance(container, defaultdict) and (factory := container.default_factory):
        return _is_equal(value, factory)
    return issubclass(type(value), ModuleType)


def _slot_values(obj: object, slots: list[MemberDescriptorType]) -> list[object]:
    values = []
    for each in slots:
        try:
            values.append(each.__get__(obj))
        except AttributeError:
            values.append(_ABSENT)
    return values


def _probe_of(obj: Any) -> Callable[[], object] | None:
    """A function that gives the present state of a library's object, if there is one."""
    kind = type(obj)
    if issubclass(kind, np.ndarray):
        return obj.tobytes  # type: ignore[no-any-return]
    if issubclass(kind, Rect | FRect | Vector2):
        return partial(tuple, obj)
    if kind is count:
        return partial(repr, obj)
    if kind is GeneratorType:
        return lambda: obj.gi_frame and (obj.gi_frame.f_lasti, _positions(obj.gi_frame.f_locals))
    if issubclass(kind, Iterator) and kind.__module__ == "builtins":
        return partial(length_hint, obj)
    return None


def _positions(variables: Mapping[str, object]) -> list[object]:
    return [each if type(each) in _SCALARS else id(each) for each in variables.values()]

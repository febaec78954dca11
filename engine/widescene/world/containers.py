"""Makes the story's containers act alike whether or not the game has been saved and loaded.

Loading a save gives every list, dict and set an object of its own, so play does that too. It also
swaps plain sets for those of `sets`.
"""

import copy
import dataclasses
import sys
from typing import TYPE_CHECKING, Any

from .sets import SortedFrozenSet, SortedSet

if TYPE_CHECKING:
    from .chance import Chance

_CONTAINERS = (list, dict, tuple, set, frozenset)


def unshared(value: Any) -> Any:
    """A deep copy in which no two parts are one object, and every set is sorted."""
    if not isinstance(value, _CONTAINERS):
        return value
    if type(value) in (set, SortedSet):
        return SortedSet(value)
    if type(value) is frozenset:
        return SortedFrozenSet(value)
    if isinstance(value, tuple):
        return _like_tuple(value, [unshared(each) for each in value])
    duplicate = copy.copy(value)  # which keeps a subclass, such as `Counter`
    _unshare_parts(duplicate)
    return duplicate


def unshare_story(story: Any, *, keep_fields: bool) -> None:
    """With `keep_fields`, a field's own container stays the same object, for tests that hold it."""
    kept: set[int] = set()
    for field in dataclasses.fields(story):
        value = getattr(story, field.name)
        if keep_fields and isinstance(value, list | dict | SortedSet) and id(value) not in kept:
            kept.add(id(value))
            _unshare_parts(value)
        elif isinstance(value, _CONTAINERS):
            object.__setattr__(story, field.name, unshared(value))  # the story may be frozen


def _unshare_parts(container: Any) -> None:
    if isinstance(container, SortedSet):
        container.chance = None
    for key in _keys_of_containers(container):
        container[key] = unshared(container[key])


def with_drawing_sets(value: Any, chance: "Chance") -> Any:
    """A value in which each set is sorted and pops by `chance`. Lists and dicts change in place.

    A plain set that a script has put inside it, and still holds in a variable, is left until the
    command ends. If it were replaced now, what the script adds to it would be lost.
    """
    if type(value) in (set, frozenset):
        value = unshared(value)
    if isinstance(value, SortedSet):
        value.chance = chance
    elif isinstance(value, tuple):
        parts = [
            value[n] if _is_held_elsewhere(value, n) else with_drawing_sets(value[n], chance)
            for n in range(len(value))
        ]
        is_same = all(new is old for new, old in zip(parts, value, strict=True))
        return value if is_same else _like_tuple(value, parts)
    for key in _keys_of_containers(value):
        if not _is_held_elsewhere(value, key):
            value[key] = with_drawing_sets(value[key], chance)
    return value


def _keys_of_containers(container: Any) -> list[Any]:
    """The keys or indexes at which a dict or a list holds another container."""
    if not isinstance(container, dict | list):
        return []
    parts = container.items() if isinstance(container, dict) else enumerate(container)
    return [key for key, each in parts if isinstance(each, _CONTAINERS)]


def _like_tuple(original: tuple[Any, ...], parts: list[Any]) -> tuple[Any, ...]:
    return tuple.__new__(type(original), parts)  # it may be a named tuple


def _references(container: Any, key: Any) -> int:
    return sys.getrefcount(container[key])


_ONLY_ITS_CONTAINER = _references([set()], 0)


def _is_held_elsewhere(container: Any, key: Any) -> bool:
    """Whether a part is a plain set, or a tuple with one, that something else refers to as well."""
    return _has_plain_set(container[key]) and _references(container, key) > _ONLY_ITS_CONTAINER


def _has_plain_set(value: Any) -> bool:
    return type(value) is set or (isinstance(value, tuple) and any(map(_has_plain_set, value)))

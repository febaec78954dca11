"""The order of a set's members, which in Python differs from one run to the next."""

from collections.abc import Iterable
from enum import Enum
from numbers import Real
from typing import Any, TypeVar

from ..faults import Fault

T = TypeVar("T")


def sorted_members(values: Iterable[T]) -> list[T]:
    """The order in which scripts see a set: that of `sorted`, extended to all a story can hold.

    Enums go by their values. Of mixed members, None is first, then numbers, texts, tuples and sets.
    """
    return sorted(values, key=_sort_key)


def _sort_key(value: object) -> tuple[int, Any]:
    match value:
        case None:
            return 0, 0
        case Enum():
            return _sort_key(value.value)
        case str():
            return 2, value
        case Real():
            return 1, value
        case tuple():
            return 3, [_sort_key(each) for each in value]
        case frozenset():
            return 4, sorted(map(_sort_key, value))
    raise Fault(f"a set that holds {value!r} has no order; use a list")

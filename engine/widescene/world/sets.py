"""The story's sets. Python's order of a set differs from run to run, so these are sorted."""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from typing import TYPE_CHECKING, Any, TypeVar

from ..faults import Fault

if TYPE_CHECKING:
    from .chance import Chance

T = TypeVar("T")


def sorted_members(values: Iterable[T]) -> list[T]:
    """The order in which scripts see a set: that of `sorted`, extended to all a story can hold.

    Enums go by their values. Of mixed members, None is first, then numbers, texts, tuples and sets.
    """
    try:
        return sorted(values, key=_sort_key)
    except TypeError as error:
        raise Fault(f"this set has no order; use a list ({error})") from error


def _sort_key(value: object) -> tuple[int, Any]:
    match value:
        case None:
            return 0, 0
        case Enum():
            return _sort_key(value.value)
        case int() | float():
            return 1, value
        case str():
            return 2, value
        case tuple():
            return 3, [_sort_key(each) for each in value]
        case frozenset():
            return 4, sorted(map(_sort_key, value))
    return 5, value


class MissingMember(Fault, KeyError):
    """A script may catch it as a `KeyError`. Otherwise it is the author's fault, not a crash."""


def _keeping_order(name: str) -> Any:
    """A set's method of this name, changed to return a sorted set."""

    def method(self: Any, *others: Any) -> Any:
        plain: Callable[..., Any] = getattr(set if isinstance(self, set) else frozenset, name)
        try:
            result = plain(self, *others)
        except TypeError as error:
            raise Fault(f"TypeError: {error}") from error
        if isinstance(result, set):
            return SortedSet(result, self.chance)
        return result if result is NotImplemented else SortedFrozenSet(result)

    return method


class _InOrder:
    """What a sorted set and a sorted frozen set share."""

    __slots__ = ()

    def __iter__(self: Any) -> Iterator[Any]:
        plain = set.__iter__(self) if isinstance(self, set) else frozenset.__iter__(self)
        return map(_sorted_within, sorted_members(plain))

    def __repr__(self: Any) -> str:
        kind = set if isinstance(self, set) else frozenset
        try:
            members = f"{{{', '.join(map(repr, self))}}}"
        except Fault:  # it is being quoted in the fault for a member that it cannot hold
            return repr(kind(self))
        return members if self and kind is set else f"{kind.__name__}({members if self else ''})"

    def __deepcopy__(self, memo: object) -> Any:
        return self.copy()  # its members are immutable

    copy, __copy__ = _keeping_order("copy"), _keeping_order("copy")
    union, intersection = _keeping_order("union"), _keeping_order("intersection")
    difference = _keeping_order("difference")
    symmetric_difference = _keeping_order("symmetric_difference")
    __or__, __ror__ = _keeping_order("__or__"), _keeping_order("__ror__")
    __and__, __rand__ = _keeping_order("__and__"), _keeping_order("__rand__")
    __sub__, __rsub__ = _keeping_order("__sub__"), _keeping_order("__rsub__")
    __xor__, __rxor__ = _keeping_order("__xor__"), _keeping_order("__rxor__")


class SortedFrozenSet(_InOrder, frozenset[T]):
    """It iterates in sorted order, as do the sets that its operators return."""

    __slots__ = ()


class SortedSet(_InOrder, set[T]):
    """It iterates in sorted order, and `pop` takes a member by `chance`.

    Outside a script there is no `chance`, and `pop` takes the first member.
    """

    __slots__ = ("chance",)

    def __init__(self, members: Iterable[T] = (), chance: "Chance | None" = None) -> None:
        super().__init__(members)
        self.chance = chance

    def pop(self) -> T:
        if not self:
            raise MissingMember("KeyError: pop from an empty set")
        member: T = list(self)[self.chance.pick(len(self)) if self.chance is not None else 0]
        self.remove(member)
        return member


def _sorted_within(member: Any) -> Any:
    """A member of a set, with any frozen sets in it sorted too."""
    if type(member) is frozenset:
        return SortedFrozenSet(member)
    return tuple(map(_sorted_within, member)) if type(member) is tuple else member

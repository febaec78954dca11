"""A story field that is a set, as one boolean variable for each member."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, MutableSet, Set
from itertools import chain, takewhile
from typing import Any, Self

from ..faults import Fault
from ..world.sets import MissingMember, SortedSet, sorted_members
from .screen_parts import Chain
from .screen_survey import Assumptions
from .sites import authored_line, subset_being_tested
from .trace import Trace
from .variables import Variable, Variables

_ORDER_MATTERS = (
    "what happens here depends on the order of the set {!r}; use sorted() or game.choice()"
)


class SetField:
    """The variables of one set.

    `size` spares `len` from reading every member. Moves that do read them all depend on `known`,
    so that they run again when a new member turns up.
    """

    def __init__(self, name: str, initial: Collection[Hashable], variables: Variables) -> None:
        self.name, self._initial, self._variables = name, frozenset(initial), variables
        self.size = variables.get("size", name, len(initial), wide=True)
        self.known = variables.get("known", ("members", name))
        self.members = set(initial)  # all that it has held in any state

    def variable(self, member: Hashable) -> Variable:
        return self._variables.get("member", (self.name, member), member in self._initial)

    def listed(self, trace: Trace, assumptions: Assumptions, place: tuple[Chain, int]) -> set[Any]:
        """For a screen's loop: the members that must be read, and one of the others or none."""
        trace.depend_on(self.known)
        facts = {each: self.variable(each) for each in sorted_members(self.members)}
        others = [each for each, fact in facts.items() if fact not in assumptions.exact]
        found = {each for each in facts if each not in others and trace.read(facts[each])}
        branch = assumptions.choose(place, [facts[each] for each in others])
        return found | {others[branch - 1]} if branch else found

    def write(self, trace: Trace, value: Any, check: Callable[[set[Any]], None]) -> None:
        """Record that the field ends up as `value`. `check` is given the members that are new."""
        if type(value) is TracedMembers and value.field is self:
            changes, size = value.changes, value.size
        else:
            trace.depend_on(self.known)
            members = value.everything() if type(value) is TracedMembers else set(value)
            changes = {each: each in members for each in chain(self.members, members)}
            size = members.__len__
        if not changes:
            return
        check({each for each, is_in in changes.items() if is_in})
        # An ignored size is guessed up to the number of members, so its value is not needed.
        trace.writes[self.size] = size() if self.size.tracked else self.size.values[0]
        for member in sorted_members(changes):
            trace.writes[self.variable(member)] = changes[member]
            # Noted each time, since the run that first added it may have been thrown away.
            if changes[member] and member not in self._initial:
                self.members.add(member)
                trace.footprint.writes[self.known, (member,)] = None


class TracedMembers(MutableSet[Any]):
    """Stands in for a story's set. It notes changes, and reads a member only when asked for it."""

    def __init__(self, trace: Trace, field: SetField) -> None:
        self._trace, self.field = trace, field
        self.changes: dict[Hashable, bool] = {}

    @property  # type: ignore[misc]
    def __class__(self) -> type:  # so that `isinstance` takes it for what it stands for
        return set

    @classmethod
    def _from_iterable(cls, values: Iterable[Any]) -> set[Any]:
        return set(values)

    def __contains__(self, member: object) -> bool:
        if member in self.changes:
            return self.changes[member]
        return self._was_in(member)

    def _was_in(self, member: Hashable) -> bool:
        return bool(self._trace.read_initial(self.field.variable(member)))

    def _possible(self) -> list[Any]:
        self._trace.depend_on(self.field.known)
        return sorted_members({*self.field.members, *self.changes})

    def everything(self) -> set[Any]:
        return {each for each in self._possible() if each in self}

    def __iter__(self) -> Iterator[Any]:
        if self._trace.is_making_text():
            return iter(())
        if isinstance(subset := subset_being_tested(), set | frozenset):
            return takewhile(self.__contains__, _members_of([subset]))
        members = sorted_members(self.everything())
        if self._trace.assumptions:  # a screen may list a set as it comes
            return iter(members)
        # Play keeps a story's set in order, but a script that relies on that has a mistake.
        doubt = Fault(_ORDER_MATTERS.format(self.field.name), authored_line())
        is_reversed = len(members) > 1 and self._trace.forks.guess((doubt,), 2)
        return reversed(members) if is_reversed else iter(members)

    def size(self) -> int:
        trace, size = self._trace, self.field.size
        if not size.tracked and size not in trace.initial:
            trace.depend_on(size)
            trace.depend_on(self.field.known)
            trace.initial[size] = trace.forks.guess((size,), len(self.field.members) + 1)
        before = trace.read_initial(size)
        assert isinstance(before, int)
        changes = (is_in - self._was_in(each) for each, is_in in self.changes.items())
        return max(0, before + sum(changes))

    def __len__(self) -> int:
        return 0 if self._trace.is_making_text() else self.size()

    def __repr__(self) -> str:
        return repr(sorted_members(self))

    def add(self, member: Hashable) -> None:
        self._trace.note_line(self.field.variable(member))
        self.changes[member] = True

    def discard(self, member: Hashable) -> None:
        self._trace.note_line(self.field.variable(member))
        self.changes[member] = False

    def pop(self) -> Any:
        if not (members := sorted_members(self.everything())):
            raise MissingMember("KeyError: pop from an empty set")
        self.discard(member := members[self._trace.forks.draw(len(members))])
        return member

    def remove(self, member: Hashable) -> None:
        if member not in self:
            raise MissingMember(f"KeyError: {member!r}")
        self.discard(member)

    def clear(self) -> None:
        self.difference_update(self._possible())

    def copy(self) -> "TracedMembers":
        copy = TracedMembers(self._trace, self.field)
        copy.changes = dict(self.changes)
        return copy

    __copy__ = copy

    def __deepcopy__(self, _: object) -> "TracedMembers":
        return self.copy()

    def update(self, *others: Iterable[Any]) -> None:
        for each in _members_of(others):
            self.add(each)

    def difference_update(self, *others: Iterable[Any]) -> None:
        for each in _members_of(others):
            self.discard(each)

    def intersection_update(self, *others: Iterable[Any]) -> None:
        for kept in map(set, others):
            self.difference_update([each for each in self._possible() if each not in kept])

    def symmetric_difference_update(self, other: Iterable[Any]) -> None:
        for each in _members_of([other]):
            (self.discard if each in self else self.add)(each)

    def union(self, *others: Iterable[Any]) -> "TracedMembers":
        (result := self.copy()).update(*others)
        return result

    def difference(self, *others: Iterable[Any]) -> "TracedMembers":
        (result := self.copy()).difference_update(*others)
        return result

    def intersection(self, *others: Iterable[Any]) -> "TracedMembers":
        (result := self.copy()).intersection_update(*others)
        return result

    def symmetric_difference(self, other: Iterable[Any]) -> "TracedMembers":
        (result := self.copy()).symmetric_difference_update(other)
        return result

    def issuperset(self, other: Iterable[Any]) -> bool:
        return all(each in self for each in _members_of([other]))

    def issubset(self, other: Iterable[Any]) -> bool:
        allowed = set(_members_of([other]))
        return not any(each in self for each in self._possible() if each not in allowed)

    def isdisjoint(self, other: Iterable[Any]) -> bool:
        return not any(each in self for each in _members_of([other]))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Set) and self.issuperset(other) and self.issubset(other)

    def __rsub__(self, other: Iterable[Any]) -> Any:
        before = self.copy()
        return _Filtered(_members_of([other]), lambda each: each not in before, self._trace)

    def __rand__(self, other: Iterable[Any]) -> Any:
        return _Filtered(_members_of([other]), self.copy().__contains__, self._trace)

    def __and__(self, other: Set[Any]) -> Any:
        return self.__rand__(other)

    def __iand__(self, other: Set[Any]) -> Self:
        self.intersection_update(other)
        return self

    __or__ = __ror__ = union
    __sub__, __xor__ = difference, symmetric_difference
    __le__, __ge__ = issubset, issuperset


class _Filtered(Set[Any]):
    """Those of some members that pass a test, such as `NEEDED - topics`.

    It is mostly only tested for being empty, which need not read every member. For anything that
    `Set` does not have, it becomes a real set.
    """

    def __init__(self, members: list[Any], test: Callable[[Any], bool], trace: Trace) -> None:
        self._members, self._test, self._trace = members, test, trace
        self._real: SortedSet[Any] | None = None

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return set

    @classmethod
    def _from_iterable(cls, values: Iterable[Any]) -> set[Any]:
        return SortedSet(values)

    def real(self) -> SortedSet[Any]:
        if self._real is None:
            self._real = SortedSet(filter(self._test, self._members), self._trace)
        return self._real

    def __getattr__(self, name: str) -> Any:
        return getattr(self.real(), name)

    def __contains__(self, member: object) -> bool:
        if self._real is not None:
            return member in self._real
        return member in self._members and self._test(member)

    def __iter__(self) -> Iterator[Any]:
        return filter(self._test, self._members) if self._real is None else iter(self._real)

    def __len__(self) -> int:
        return len(self.real())

    def __bool__(self) -> bool:
        return any(True for _ in self)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Set):
            return False
        return all(map(self.__contains__, _members_of([other]))) and all(it in other for it in self)

    def __repr__(self) -> str:
        return repr(self.real())


def with_real_sets(value: Any) -> Any:
    """A story field's value, with each stand-in for a set replaced by its members."""
    if type(value) in (TracedMembers, _Filtered):
        return set(_members_of([value]))
    if type(value) is dict:
        return {key: with_real_sets(each) for key, each in value.items()}
    return type(value)(map(with_real_sets, value)) if type(value) in (list, tuple) else value


def _members_of(collections: Iterable[Iterable[Any]]) -> list[Any]:
    """In an order that is the same in every run, so that variables are read in the same order."""
    parts = (each.everything() if type(each) is TracedMembers else each for each in collections)
    return sorted_members(set(chain(*parts)))

"""Stand-ins for ignored numbers, lists and dicts, whose values are too many to guess one by one.

Each answers for all of its possible values at once, and forks where they would give different
answers. Whatever it cannot answer raises `MustTrack`, so the worst result is a tracked variable.
"""

import inspect
import operator
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import product
from math import inf, isnan
from typing import Any, NoReturn, Self

from ..faults import is_authored
from ..model.widgets import Text
from ..world.actions import Say
from .forks import Cause
from .trace import Trace
from .variables import Interval, Variable

_MAX_TRIED = 16  # a number that has at most so many values can be an index, a key or a count
_FILLING_MODULES = Say.__module__, Text.__module__


class Unknown:
    def __init__(self, trace: Trace, causes: tuple[Cause, ...]) -> None:
        self._trace, self.causes = trace, causes

    def _give_up(self, *_: object) -> NoReturn:
        raise self._trace.give_up(self.causes)

    def _guess(self) -> bool:
        return bool(self._trace.forks.guess(self.causes, 2))

    def _is_for_text(self) -> bool:
        """Whether the method that calls this was called by the engine, or for a line's text."""
        frame = inspect.currentframe()
        caller = frame and frame.f_back and frame.f_back.f_back
        is_fill = caller is not None and caller.f_globals["__name__"] in _FILLING_MODULES
        return is_fill or (bool(caller and is_authored(caller)) and self._trace.is_making_text())

    def __repr__(self) -> str:
        return "0" if self._is_for_text() else self._give_up()

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        self._give_up()


class UnknownNumber(Unknown):
    """A number within an interval. A comparison narrows the interval for the rest of the path."""

    def __init__(
        self, trace: Trace, causes: tuple[Cause, ...], interval: Interval, kind: type
    ) -> None:
        """`kind` is `int` or `float`."""
        super().__init__(trace, causes)
        self.interval, self.kind = interval, kind

    @property  # type: ignore[misc]
    def __class__(self) -> type:  # so that `isinstance` takes it for what it stands for
        return self.kind

    def __deepcopy__(self, _: object) -> Self:
        return self

    def __format__(self, spec: str) -> str:
        return format(self.kind(), spec) if self._is_for_text() else format(self._exact(), spec)

    def __repr__(self) -> str:
        return "0" if self._is_for_text() else repr(self._exact())

    def _exact(self) -> int:
        """Fork over each of its values, if they are few."""
        low, high = self.interval
        if self._trace.speech.is_making_text():
            return 0
        if self.kind is not int or high - low >= _MAX_TRIED:
            self._give_up()
        value = int(low) + self._trace.forks.guess(self.causes, int(high - low) + 1)
        self.interval = Interval(value, value)
        return value

    __index__ = __int__ = __hash__ = __trunc__ = __floor__ = __ceil__ = _exact

    def __float__(self) -> float:
        if self.interval.low >= 0 and self._trace.speech.is_timing_a_show():
            return self.interval.low
        return float(self._exact())

    def __round__(self, digits: int | None = None) -> "UnknownNumber":
        low, high = self.interval
        kind = int if digits is None else self.kind
        if digits is not None and digits < 0:
            self._give_up()
        return UnknownNumber(self._trace, self.causes, Interval(_floor(low), -_floor(-high)), kind)

    def _combine(self, other: Any, function: Callable[[Any, Any], Any]) -> Any:
        """For functions whose extremes lie at the ends of the intervals."""
        if (theirs := interval_of(other)) is None:
            return function(self._exact(), other)
        ends = [function(one, two) for one, two in product(self.interval, theirs)]
        interval = Interval(-inf, inf) if any(map(isnan, ends)) else Interval(min(ends), max(ends))
        kind = int if self.kind is int and isinstance(other, int) else float
        causes = self.causes + (other.causes if isinstance(other, Unknown) else ())
        return UnknownNumber(self._trace, causes, interval, kind)

    def __add__(self, other: Any) -> Any:
        return self._combine(other, operator.add)

    def __sub__(self, other: Any) -> Any:
        return self._combine(other, operator.sub)

    def __rsub__(self, other: Any) -> Any:
        return self._combine(other, lambda mine, theirs: theirs - mine)

    def __mul__(self, other: Any) -> Any:
        return self._combine(other, operator.mul)

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> Any:
        return self * -1

    def __abs__(self) -> Any:
        return -self if self < 0 else self

    def __truediv__(self, other: Any) -> Any:
        if type(other) is UnknownNumber:
            return other.__rtruediv__(self)
        return self * (1 / other) if _is_positive(other) else self._exact() / other

    def __rtruediv__(self, other: Any) -> Any:
        if self.interval.low <= 0:
            return other / self._exact()
        low, high = self.interval
        return UnknownNumber(self._trace, self.causes, Interval(1 / high, 1 / low), float) * other

    def __divmod__(self, other: Any) -> Any:
        return self // other, self % other

    def __floordiv__(self, other: Any) -> Any:
        if not _is_positive(other):
            return self._exact() // other
        return self._combine(other, lambda mine, theirs: _floor(mine / theirs))

    def __mod__(self, other: Any) -> Any:
        if not (_is_positive(other) and self.kind is type(other) is int):
            return self._exact() % other
        return UnknownNumber(self._trace, self.causes, Interval(0, other - 1), int)

    def _is_below(self, other: Any, *, or_equal: bool) -> bool:
        if (theirs := interval_of(other)) is None:
            self._give_up()
        low, high = self.interval
        if high < theirs.low or (or_equal and high == theirs.low):
            return True
        if low > theirs.high or (not or_equal and low == theirs.high):
            return False
        causes = self.causes + (other.causes if isinstance(other, Unknown) else ())
        is_below = bool(self._trace.forks.guess(causes, 2))
        if self.kind is type(other) is int:
            last_below = other if or_equal else other - 1
            self.interval = (
                Interval(low, last_below) if is_below else Interval(last_below + 1, high)
            )
        return is_below

    def __lt__(self, other: Any) -> bool:
        return self._is_below(other, or_equal=False)

    def __le__(self, other: Any) -> bool:
        return self._is_below(other, or_equal=True)

    def __gt__(self, other: Any) -> bool:
        return not self <= other

    def __ge__(self, other: Any) -> bool:
        return not self < other

    def __eq__(self, other: Any) -> bool:
        return interval_of(other) is not None and self >= other and self <= other

    def __bool__(self) -> bool:
        return self != 0


def _by_exact_value(name: str) -> Callable[..., Any]:
    return lambda self, *others: getattr(int(self), name)(*others)


for _name in ("pos", "invert", "rfloordiv", "rmod", "rdivmod"):
    setattr(UnknownNumber, f"__{_name}__", _by_exact_value(f"__{_name}__"))
for _name, _side in product(("pow", "and", "or", "xor", "lshift", "rshift"), ("", "r")):
    setattr(UnknownNumber, f"__{_side}{_name}__", _by_exact_value(f"__{_side}{_name}__"))


def interval_of(value: object) -> Interval | None:
    """The bounds of a number, known or unknown. None for anything else."""
    if type(value) is UnknownNumber:
        return value.interval
    return Interval(value, value) if isinstance(value, int | float) else None


def _is_positive(value: Any) -> bool:
    return type(value) in (int, float) and value > 0


def _floor(value: float) -> float:
    return value if abs(value) == inf else value // 1


@Sequence.register  # so that a `match` statement tries it against a list pattern
class UnknownList(Unknown):
    """A list that can be added to and searched, such as a log. `added` is kept for type checks."""

    def __init__(self, trace: Trace, causes: tuple[Cause, ...]) -> None:
        super().__init__(trace, causes)
        self.added: list[Any] = []

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return list

    def __deepcopy__(self, _: object) -> "UnknownList":
        return self + []  # noqa: RUF005

    def __add__(self, values: list[Any]) -> "UnknownList":
        if type(values) is not list:
            self._give_up()
        result = UnknownList(self._trace, self.causes)
        result.added = self.added + values
        return result

    def __iadd__(self, values: Iterable[Any]) -> Self:
        self.extend(values)
        return self

    def append(self, value: object) -> None:
        self.added.append(value)

    def extend(self, values: Iterable[Any]) -> None:
        self.added.extend(values)

    def __contains__(self, value: object) -> bool:
        if value in self.added:
            return True
        assumptions, (field, *_) = self._trace.assumptions, self.causes
        if assumptions and isinstance(field, Variable):
            assumed = assumptions.assume("member", field)
            return self._guess() if assumed is None else assumed
        return self._guess()

    def __bool__(self) -> bool:
        return bool(self.added) or self._guess()

    def __len__(self) -> int:
        return 0 if self._is_for_text() else self._give_up()

    def __iter__(self) -> Iterator[Any]:
        return iter(()) if self._is_for_text() else self._give_up()

    __getitem__ = __setitem__ = __delitem__ = __eq__ = Unknown._give_up  # noqa: SLF001
    __radd__ = __mul__ = __rmul__ = __lt__ = __gt__ = __le__ = __ge__ = __reversed__ = __eq__


@Mapping.register
class UnknownCounts(Unknown):
    """A dict of numbers or flags that loses no key, such as a count of looks at each thing."""

    def __init__(
        self, trace: Trace, causes: tuple[Cause, ...], keys: Iterable[str], each: UnknownNumber
    ) -> None:
        """It has `keys` for certain, and `each` stands for any of its values."""
        super().__init__(trace, causes)
        self._has, self._each = dict.fromkeys(keys, True), each
        self.entries: dict[str, Any] = {}  # those that have been read or written

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return dict

    def __deepcopy__(self, _: object) -> "UnknownCounts":
        copy = UnknownCounts(self._trace, self.causes, (), self._each)
        copy._has, copy.entries = dict(self._has), dict(self.entries)
        return copy

    def __contains__(self, key: str) -> bool:
        if key not in self._has:
            self._has[key] = self._guess()
        return self._has[key]

    def __getitem__(self, key: str) -> Any:
        if key not in self:
            self._give_up()
        if key not in self.entries:
            self.entries[key] = self._guess() if self._each.kind is bool else self._each + 0
        return self.entries[key]

    def __setitem__(self, key: str, value: object) -> None:
        self._has[key], self.entries[key] = True, value

    def get(self, key: str, default: object = None) -> Any:
        return self[key] if key in self else default  # noqa: SIM401

    def setdefault(self, key: str, default: object) -> Any:
        self[key] = self.get(key, default)
        return self[key]

    __len__ = __iter__ = __delitem__ = __eq__ = __or__ = __ror__ = __reversed__ = Unknown._give_up  # noqa: SLF001

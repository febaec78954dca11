"""`TypedText`: a stand-in for whatever the player types into a prompt that no answer matches.

It can be tidied, said, shown and stored. A question about it is a guess whose answers must all have
the same effect, and any other use leaves the game without a proof.
"""

from collections.abc import Callable
from typing import Any, NoReturn, Self

from ..faults import Fault, SourceLocation
from ..hints.guide import TYPED
from ..model import validate
from .forks import Cause
from .sites import authored_line
from .trace import Trace
from .unknowns import Unknown
from .variables import Variable

_SHOWN = "<typed text>"
_DECIDES = (
    "what happens here depends on freely typed text, which the solver cannot try; "
    "give each answer that matters a script of its own, with @prompt.answer(...)"
)
_TIDIES = ("strip", "lstrip", "rstrip", "lower", "upper", "title", "capitalize", "casefold")
_ASKS = ("startswith", "endswith", "isalpha", "isalnum", "isdigit", "islower", "isupper")


def typed_text_doubt(where: SourceLocation | None = None) -> Fault:
    return Fault(_DECIDES, where or authored_line())


class TypedText(Unknown, validate.CheckedText):
    def __init__(self, trace: Trace, field: Variable | None = None) -> None:
        """`field` is the one that it was read from, if its value there was only a guess."""
        self._trace, self._field = trace, field
        trace.typed = self

    @property
    def causes(self) -> tuple[Cause, ...]:  # type: ignore[override]
        return (self._field,) if self._field else (typed_text_doubt(),)

    @property  # type: ignore[misc]
    def __class__(self) -> type:  # so that `isinstance` takes it for what it stands for
        return str

    def another(self) -> "TypedText":
        """A stand-in for a text that may differ from this one."""
        return TypedText(self._trace, self._field)

    def __deepcopy__(self, _: object) -> Self:
        return self

    def __getattr__(self, name: str) -> Any:
        if name in _TIDIES:
            return self.another
        if name in _ASKS:
            return lambda *_: self._guess()
        return super().__getattr__(name)

    def __repr__(self) -> str:
        return _SHOWN if self._is_for_text() else self._give_up()

    def __format__(self, spec: str) -> str:
        return format(_SHOWN, spec) if self._is_for_text() else self._give_up()

    def __len__(self) -> int:
        return 1 if self._is_for_text() else self._give_up()

    def __add__(self, other: object) -> "TypedText":
        return self.another() if isinstance(other, str) else self._give_up()

    __radd__ = __add__

    def __getitem__(self, part: object) -> "TypedText":
        return self.another() if type(part) is slice else self._give_up()

    def __bool__(self) -> bool:
        return not self._guess()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, str) and self._guess()

    def __contains__(self, part: object) -> bool:
        return self._guess()

    def _refuse(self, *_: object) -> NoReturn:
        self._give_up()

    __hash__ = __iter__ = __int__ = __float__ = __mul__ = __rmul__ = __mod__ = _refuse
    __lt__ = __le__ = __gt__ = __ge__ = _refuse


def may_be_about_typed_text(error: Exception) -> bool:
    """Code that needs a real `str` refuses the stand-in without asking it anything."""
    return isinstance(error.__cause__ or error, TypeError) or _SHOWN in str(error)


def stored(value: Any) -> Any:
    """A story field's value, with `TYPED` in place of each stand-in."""
    return _mapped(value, lambda each: TYPED if type(each) is TypedText else each)


def restored(value: Any, stand_in: TypedText) -> Any:
    return _mapped(
        value, lambda each: stand_in.another() if type(each) is str and each == TYPED else each
    )


def _mapped(value: Any, change: Callable[[Any], Any]) -> Any:
    if type(value) is dict:
        return {key: _mapped(each, change) for key, each in value.items()}
    if type(value) in (list, tuple):
        return type(value)(_mapped(each, change) for each in value)
    return change(value)

"""Script types, and the bindings that attach a script to a verb and a name."""

from collections.abc import Callable, Coroutine, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final, TypeVar

from ..faults import Fault, author_errors, caller
from . import validate
from .objects import Declared

Script = Callable[[Any], Coroutine[Any, Any, None]]
"""An `async def` function of the `Game`."""

S = TypeVar("S", bound=Script)
D = TypeVar("D", bound=Callable[[Any], None])

ANY: Final = "<any>"
"""Stands for any name, or as `using=` for any item. The most specific script wins."""


@dataclass(frozen=True, eq=False)
class Binding(Declared):
    verb: str
    name: str
    using: str | None
    script: Script
    hints: Sequence[str] = ()


@dataclass(frozen=True, eq=False)
class Drawing:
    draw: Callable[[Any], None]
    behind: bool


def script_decorator(
    bindings: list[Binding], verb: str, name: str, using: str | None, hints: Sequence[str] = ()
) -> Callable[[S], S]:
    """A decorator that adds a `Binding` for its script to `bindings`."""

    def bind(script: S) -> S:
        bindings.append(Binding(verb, name, using, script, hints))
        return script

    return bind


def bind_remarks(
    bindings: list[Binding], name: str, lines: Mapping[str, str | None], using: str | None
) -> None:
    """For each verb's line, bind a script in which the player just says it."""
    given = {verb: line for verb, line in lines.items() if line is not None}
    joined = given.keys() - {"look", "talk"}
    if not given or (using is not None and not joined):
        raise Fault("a remark needs look= or use=, and using= goes with use=", caller())
    for verb, line in given.items():
        with author_errors(caller()):
            validate.text(line, f"a remark's {verb}=")
        script = say_script(line)
        vars(script)["where"] = caller()  # for `source_of`
        vars(script)["is_remark"] = True
        bindings.append(Binding(verb, name, using if verb in joined else None, script))


def is_remark(script: Script | None) -> bool:
    """Whether `remark` made it."""
    return getattr(script, "is_remark", False)


def say_script(line: str) -> Script:
    """A script in which the player only says a line."""

    async def remark(game: Any) -> None:
        await game.say(line)

    return remark

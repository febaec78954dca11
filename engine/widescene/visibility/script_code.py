"""What scripts may move, read from their bytecode. When in doubt, the answer is that they may."""

import dis
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import partial
from inspect import getattr_static
from types import CellType, CodeType, FunctionType, MethodType

from ..faults import is_engine_code
from ..model.loaded import Body, LoadedActor, LoadedAdventure, LoadedScene

_MOVES = frozenset({"walk_to", "fly_to", "wander"})
_CUTS = frozenset(
    {"go", "place", "control", "fly_to", "snap", "switch", "follow", "zoom_to", "rotate_to"}
)


class Roamers:
    """The actors and props that a scene's ambient scripts may walk about."""

    def __init__(self, scene: LoadedScene) -> None:
        self._named: set[tuple[str, str | None]] = set()  # kind and name; None for any
        for codes in (list(code_of([each])) for each in scene.ambient):
            if any(_MOVES.intersection(each.co_names) for each in codes):
                self._named.update(each for code in codes for each in _handles(code))

    def __contains__(self, body: Body) -> bool:
        kind = "actor" if isinstance(body, LoadedActor) else "prop"
        return (kind, body.name) in self._named or (kind, None) in self._named


def may_cut_camera(adventure: LoadedAdventure) -> bool:
    """Whether a script may put the camera on its target at once, past its dead zone."""
    scripts = (script for _, script in adventure.all_scripts())
    return any(_CUTS.intersection(each.co_names) for each in code_of(scripts))


def _handles(code: CodeType) -> Iterator[tuple[str, str | None]]:
    """The calls of `actor` and `prop`, but for those that are at once used for something else."""
    skipped = ("PRECALL", "PUSH_NULL", "EXTENDED_ARG")
    steps = [each for each in dis.get_instructions(code) if each.opname not in skipped]
    for index, step in enumerate(steps):
        if step.opname in ("LOAD_ATTR", "LOAD_METHOD") and step.argval in ("actor", "prop"):
            match [(each.opname, each.argval) for each in steps[index + 1 : index + 4]]:
                case [("LOAD_CONST", str()), ("CALL", _), (_, "say" | "face" | "play")]:
                    pass
                case [("LOAD_CONST", str(name)), ("CALL", _), _]:
                    yield step.argval, name
                case _:
                    yield step.argval, None


def code_of(scripts: Iterable[object]) -> Iterator[CodeType]:
    """The code of some scripts, and of all the author's functions that they refer to."""
    waiting: list[tuple[object, Collection[str]]] = [(each, ()) for each in scripts]
    seen: dict[tuple[int, int], object] = {}  # it holds the objects, so that no id is reused
    while waiting:
        value, names = entry = waiting.pop()
        if (key := (id(value), 0 if isinstance(value, FunctionType) else id(names))) in seen:
            continue
        seen[key] = entry
        if isinstance(value, FunctionType):
            if is_engine_code(value):
                continue
            codes = list(_nested(value.__code__))
            yield from codes
            names = {name for each in codes for name in each.co_names}
        waiting += ((each, names) for each in _referents(value, names))


def _nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for each in code.co_consts:
        if isinstance(each, CodeType):
            yield from _nested(each)


def _referents(value: object, names: Collection[str]) -> Iterable[object]:
    """What code that uses these names can get to from a value."""
    match value:
        case str() | int() | float() | None:
            return ()
        case FunctionType():
            used = [value.__globals__[each] for each in names if each in value.__globals__]
            return [value.__closure__, *used, value.__defaults__, value.__kwdefaults__]
        case CellType():
            with suppress(ValueError):  # it is empty
                return [value.cell_contents]
        case MethodType():
            return value.__func__, value.__self__
        case staticmethod() | classmethod():
            return [value.__func__]
        case partial():
            return value.func, value.args, value.keywords
        case dict():
            return value.values()
        case list() | tuple() | set() | frozenset():
            return value
    return [getattr_static(value, each, None) for each in (*names, "__call__")]

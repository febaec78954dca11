"""Infers which of the engine's objects an expression is: a game, a handle or a pen."""

import ast
import re
from functools import cache
from typing import Any, get_type_hints

from ..render.pen import Pen
from ..stage.ambience import Ambience, Extra
from ..world import Game
from ..world.bodies import BodyHandle
from ..world.camera import CameraHandle
from .source import Function, Reader

Types = tuple[type, ...]
"""All that an expression may be, the likeliest first. Empty if it is not known to be any."""

API: dict[type, str] = {
    Game: "the game",
    Ambience: "an ambient script's game",
    BodyHandle: "an actor or prop",
    Extra: "an actor or prop in an ambient script",
    CameraHandle: "the camera",
    Pen: "the pen",
}
"""What a message calls each type."""

_BY_DECORATOR: dict[str, type] = {
    **dict.fromkeys(("on", "arrive", "option"), Game),
    **dict.fromkeys(("draw", "draw_behind"), Pen),
    "ambient": Ambience,
}


class TypedReader(Reader):
    """A `Reader` that also knows the types of the engine's objects."""

    def types_of(self, node: ast.expr | None, seen: frozenset[str] = frozenset()) -> Types:
        match node:
            case ast.Name(name) if name in self.parameters:
                return _parameter_types(*self.parameters[name])
            case ast.Name(name) if name not in seen:
                options = [self.types_of(each, seen | {name}) for each in self.given(name)]
            case ast.IfExp(_, first, second):
                options = [self.types_of(first, seen), self.types_of(second, seen)]
            case ast.Call(ast.Attribute(owner, name)) | ast.Attribute(owner, name):
                is_call = isinstance(node, ast.Call)
                results = (_result(each, name, is_call) for each in self.types_of(owner, seen))
                return tuple(dict.fromkeys(each for each in results if each in API))
            case _:
                return ()
        return tuple(dict.fromkeys(sum(options, ()))) if all(options) else ()


@cache
def members(kind: type) -> dict[str, Any]:
    """Its public methods and properties."""
    return {name: getattr(kind, name) for name in dir(kind) if not name.startswith("_")}


@cache
def _result(kind: type, name: str, is_call: bool) -> Any:
    """The type that a method returns, or that a property has."""
    member = members(kind).get(name)
    function = member if is_call else getattr(member, "fget", None)
    return get_type_hints(function).get("return") if callable(function) else None


def _parameter_types(function: Function, parameter: ast.arg) -> Types:
    """By the function's decorator, else by the annotation, else by the usual names."""
    is_first = parameter in (function.args.posonlyargs + function.args.args)[:1]
    decorators = getattr(function, "decorator_list", ()) if is_first else ()
    names = (getattr(getattr(each, "func", each), "attr", "") for each in decorators)
    if decorated := [_BY_DECORATOR[each] for each in names if each in _BY_DECORATOR]:
        return tuple(dict.fromkeys(decorated))
    words = re.findall(r"\w+", ast.unparse(parameter.annotation)) if parameter.annotation else []
    containers = {"list", "tuple", "dict", "set", "Sequence", "Iterable", "Callable"}
    if containers.intersection(words):
        return ()
    if annotated := tuple(each for each in API if each.__name__ in words):
        return annotated
    is_async = isinstance(function, ast.AsyncFunctionDef)
    if parameter.arg == "game":
        return Game, Ambience
    if parameter.arg == "pen" and not is_async:
        return Pen, BodyHandle, Extra  # it may be the handle of a prop named "pen"
    return tuple(API) if decorators and is_async and parameter.arg not in ("self", "cls") else ()

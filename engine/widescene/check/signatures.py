"""Checks calls on the game, its handles and the pen against their real signatures.

`TypedReader` infers which of those an expression is, from decorators, annotations and names.
"""

import ast
import difflib
import inspect
import re
from collections.abc import Iterator
from functools import cache
from inspect import Parameter
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from ..faults import Fault, unknown
from ..model.lines import LineParts
from ..render.pen import Pen
from ..source_reader import Function, SourceReader, positional_parameters, unpacks_arguments
from ..stage import Ambience, AmbientHandle
from ..world import Game
from ..world.script.handles import BodyHandle, CameraHandle

ApiTypes = tuple[type, ...]
"""The types that an expression may have, likeliest first. Empty if it is not known to be any."""

API: dict[type, str] = {
    Game: "the game",
    Ambience: "an ambient script's game",
    BodyHandle: "an actor or prop",
    AmbientHandle: "an actor or prop in an ambient script",
    CameraHandle: "the camera",
    Pen: "the pen",
}
"""The classes that scripts use, each with its description for messages."""

_BY_DECORATOR: dict[str, type] = {
    **dict.fromkeys(("on", "arrive", "option", "answer"), Game),
    **dict.fromkeys(("draw", "draw_behind"), Pen),
    "ambient": Ambience,
}

_IN_SCRIPTS: dict[type, type] = {Ambience: Game, AmbientHandle: BodyHandle}
_BY_POSITION = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
_BY_KEYWORD = (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)


class TypedReader(SourceReader):
    """A `SourceReader` that also knows the types of the engine's objects."""

    def types_of(self, node: ast.expr | None, seen: frozenset[str] = frozenset()) -> ApiTypes:
        match node:
            case ast.Name(name) if name in self.parameters:
                return _parameter_types(*self.parameters[name])
            case ast.Name(name) if name not in seen:
                options = [self.types_of(each, seen | {name}) for each in self.assigned_to(name)]
            case ast.IfExp(_, first, second):
                options = [self.types_of(first, seen), self.types_of(second, seen)]
            case ast.Call(ast.Attribute(owner, name)) | ast.Attribute(owner, name):
                is_call = isinstance(node, ast.Call)
                return_values = (
                    _result(each, name, is_call) for each in self.types_of(owner, seen)
                )
                return tuple(dict.fromkeys(each for each in return_values if each in API))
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


def _parameter_types(function: Function, parameter: ast.arg) -> ApiTypes:
    """Infer from the function's decorator, else the annotation, else the parameter's name."""
    is_first = parameter.arg in positional_parameters(function)[:1]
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
        return Pen, BodyHandle, AmbientHandle  # it may be the handle of a prop named "pen"
    return tuple(API) if decorators and is_async and parameter.arg not in ("self", "cls") else ()


@cache
def parameters_of(kind: type, method: str) -> tuple[Parameter, ...]:
    """A method's parameters, without `self`."""
    signature = inspect.signature(members(kind)[method], eval_str=True)
    return tuple(signature.parameters.values())[1:]


def check_member(types: ApiTypes, name: str, *, is_call: bool) -> None:
    """Raise a `Fault` unless one of the types has this member."""
    if name.startswith("_") or any(name in members(each) for each in types):
        return
    if types[0] in _IN_SCRIPTS and name in members(_IN_SCRIPTS[types[0]]):
        raise Fault(f"ambient life only shows, and has no {name!r}; use a script or a timer")
    known = members(types[0])
    raise unknown(f"{'call on' if is_call else 'attribute of'} {API[types[0]]} named", name, known)


def check_call(types: ApiTypes, name: str, call: ast.Call) -> None:
    """Raise a `Fault` unless the call fits this method of one of the types."""
    faults = []
    for kind in (each for each in types if name in members(each)):
        if not callable(members(kind)[name]):
            faults.append(Fault(f"`{name}` is not a call; remove the brackets after it"))
        elif fault := next(argument_faults(name, parameters_of(kind, name), call), None):
            faults.append(fault)
        else:
            return
    if faults:
        raise faults[0]


def unused_fills(
    parameters: tuple[Parameter, ...], call: ast.Call, texts: list[str]
) -> Iterator[str]:
    """A message for each keyword that `**fills` accepts, but that none of the texts uses."""
    if not (texts and any(each.kind is each.VAR_KEYWORD for each in parameters)):
        return
    named = [each.name for each in parameters if each.kind in _BY_KEYWORD]
    for keyword in (each.arg for each in call.keywords if each.arg and each.arg not in named):
        picks_plural = keyword == "n" and any(LineParts.of(each).plurals for each in texts)
        if not (picks_plural or any(f"{{{keyword}}}" in each for each in texts)):
            nearest = difflib.get_close_matches(keyword, named, n=1)
            advice = f"did you mean {nearest[0]!r}?" if nearest else "remove it, or add it there"
            yield f"{keyword}= does nothing, since the text has no {{{keyword}}}; {advice}"


def argument_faults(
    name: str, parameters: tuple[Parameter, ...], call: ast.Call
) -> Iterator[Fault]:
    kinds = {each.kind for each in parameters}
    positional = [each for each in parameters if each.kind in _BY_POSITION]
    named = {each.name: each for each in parameters if each.kind in _BY_KEYWORD}
    starred = any(isinstance(each, ast.Starred) for each in call.args)
    given = (
        {} if starred else dict(zip((each.name for each in positional), call.args, strict=False))
    )
    usage = f"write {name}({_usage(parameters)})"

    if not starred and len(call.args) > len(positional) and Parameter.VAR_POSITIONAL not in kinds:
        yield Fault(f"`{name}` is given too many arguments; {usage}")
    for keyword in call.keywords:
        if keyword.arg in named:
            if keyword.arg in given:
                yield Fault(f"`{name}` is given {keyword.arg!r} twice; {usage}")
            given[keyword.arg] = keyword.value
        elif not starred and any(each.name == keyword.arg for each in positional[len(call.args) :]):
            yield Fault(f"`{name}` takes {keyword.arg!r} by position; remove `{keyword.arg}=`")
        elif keyword.arg and Parameter.VAR_KEYWORD not in kinds:
            if named:
                yield unknown(f"keyword of `{name}` named", keyword.arg, named)
            yield Fault(f"`{name}` takes no keywords, so not {keyword.arg!r}; {usage}")
    unpacked = unpacks_arguments(call)
    for each in parameters:
        if isinstance(value := given.get(each.name), ast.Constant):
            yield from _value_faults(name, each, value.value)
        is_required = each.default is each.empty and each.kind in (*_BY_POSITION, *_BY_KEYWORD)
        if is_required and value is None and not unpacked:
            yield Fault(f"`{name}` lacks its argument {each.name!r}; {usage}")


def _value_faults(name: str, parameter: Parameter, value: object) -> Iterator[Fault]:
    """Check a literal against its annotation. Only strings and numbers are checked."""
    hint = parameter.annotation
    options = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    if not value or {object, Any, bool, Parameter.empty}.intersection(options):
        return
    choices = [each for one in options if get_origin(one) is Literal for each in get_args(one)]
    if isinstance(value, str) and str not in options and value not in choices:
        if choices:
            yield unknown(f"choice for {parameter.name}= named", value, choices)
        yield Fault(f"the argument {parameter.name!r} of `{name}` cannot be text, as {value!r} is")
    elif isinstance(value, int | float) and not {int, float}.intersection(options):
        yield Fault(f"the argument {parameter.name!r} of `{name}` cannot be the number {value!r}")


def _usage(parameters: tuple[Parameter, ...]) -> str:
    plain = inspect.Signature([each.replace(annotation=each.empty) for each in parameters])
    return str(plain)[1:-1].replace(", /", "").replace("*, ", "")

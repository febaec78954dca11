"""Checks the names and calls that scripts use, without running them.

Checks uses of the game, its handles and the pen against their real members and signatures.

Infers which of the engine's objects an expression is: a game, a handle or a pen.
"""

import ast
import dataclasses
import difflib
import inspect
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cache
from inspect import Parameter
from pathlib import Path
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from ..assets.images import HEADINGS
from ..camera import CURVES
from ..faults import CheckWarning, Diagnostics, Fault, SourceLocation, unknown
from ..model import validate
from ..model.loaded import LoadedAdventure
from ..render.pen import Pen
from ..source_reader import Function, SourceReader, argument, callee_name
from ..space import Point
from ..stage import Ambience, AmbientHandle
from ..world import Game
from ..world.script.handles import BodyHandle, CameraHandle

ApiTypes = tuple[type, ...]
"""All that an expression may be, the likeliest first. Empty if it is not known to be any."""

API: dict[type, str] = {
    Game: "the game",
    Ambience: "an ambient script's game",
    BodyHandle: "an actor or prop",
    AmbientHandle: "an actor or prop in an ambient script",
    CameraHandle: "the camera",
    Pen: "the pen",
}
"""What a message calls each type."""

_BY_DECORATOR: dict[str, type] = {
    **dict.fromkeys(("on", "arrive", "option"), Game),
    **dict.fromkeys(("draw", "draw_behind"), Pen),
    "ambient": Ambience,
}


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
        return Pen, BodyHandle, AmbientHandle  # it may be the handle of a prop named "pen"
    return tuple(API) if decorators and is_async and parameter.arg not in ("self", "cls") else ()


_IN_SCRIPTS: dict[type, type] = {Ambience: Game, AmbientHandle: BodyHandle}
_BY_POSITION = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
_BY_KEYWORD = (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)


@cache
def parameters_of(kind: type, method: str) -> tuple[Parameter, ...]:
    """Without `self`."""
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
        elif fault := next(_argument_faults(name, parameters_of(kind, name), call), None):
            faults.append(fault)
        else:
            return
    if faults:
        raise faults[0]


def unused_fills(types: ApiTypes, name: str, call: ast.Call, texts: list[str]) -> Iterator[str]:
    """A message for each keyword that `**fills` accepts, but that none of the texts uses."""
    methods = [parameters_of(each, name) for each in types if callable(members(each).get(name))]
    if not (methods and texts and any(each.kind is each.VAR_KEYWORD for each in methods[0])):
        return
    named = [each.name for each in methods[0] if each.kind in _BY_KEYWORD]
    for keyword in (each.arg for each in call.keywords if each.arg and each.arg not in named):
        if not any(f"{{{keyword}}}" in each for each in texts):
            nearest = difflib.get_close_matches(keyword, named, n=1)
            advice = f"did you mean {nearest[0]!r}?" if nearest else "remove it, or add it there"
            yield f"{keyword}= does nothing, since the text has no {{{keyword}}}; {advice}"


def _argument_faults(
    name: str, parameters: tuple[Parameter, ...], call: ast.Call
) -> Iterator[Fault]:
    kinds = {each.kind for each in parameters}
    positional = [each for each in parameters if each.kind in _BY_POSITION]
    named = {each.name: each for each in parameters if each.kind in _BY_KEYWORD}
    starred = any(isinstance(each, ast.Starred) for each in call.args)
    assigned_to = (
        {} if starred else dict(zip((each.name for each in positional), call.args, strict=False))
    )
    usage = f"write {name}({_usage(parameters)})"

    if not starred and len(call.args) > len(positional) and Parameter.VAR_POSITIONAL not in kinds:
        yield Fault(f"`{name}` is given too many arguments; {usage}")
    for keyword in call.keywords:
        if keyword.arg in named:
            if keyword.arg in assigned_to:
                yield Fault(f"`{name}` is given {keyword.arg!r} twice; {usage}")
            assigned_to[keyword.arg] = keyword.value
        elif not starred and any(each.name == keyword.arg for each in positional[len(call.args) :]):
            yield Fault(f"`{name}` takes {keyword.arg!r} by position; remove `{keyword.arg}=`")
        elif keyword.arg and Parameter.VAR_KEYWORD not in kinds:
            if named:
                yield unknown(f"keyword of `{name}` named", keyword.arg, named)
            yield Fault(f"`{name}` takes no keywords, so not {keyword.arg!r}; {usage}")
    unpacked = starred or any(each.arg is None for each in call.keywords)
    for each in parameters:
        if isinstance(value := assigned_to.get(each.name), ast.Constant):
            yield from _value_faults(name, each, value.value)
        is_required = each.default is each.empty and each.kind in (*_BY_POSITION, *_BY_KEYWORD)
        if is_required and value is None and not unpacked:
            yield Fault(f"`{name}` lacks its argument {each.name!r}; {usage}")


def _value_faults(name: str, parameter: Parameter, value: object) -> Iterator[Fault]:
    """Only strings and numbers are judged, since play accepts any sequence as a point."""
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


_GAME_ACTIONS = ("say", "wait", "go", "fade", "caption", "title", "together")
_AWAITED = (*_GAME_ACTIONS, "walk_to", "fly_to", "wander", "play")
_IMMEDIATE = (
    *("has", "give", "take", "open", "close", "start_timer", "stop_timer", "control", "win"),
    *("sound", "vary", "face", "place", "follow", "set_bounds", "snap"),
)
_AWAITED_BY_DEFAULT = ("pan_to", "zoom_to", "rotate_to")
_DERIVED = ("when", "at", "pose", "label", "follows", "music", "ambience")

_FIRST_PARAMETERS = ("item", "dialogue", "scene", "actor", "name", "point", "target", "file", "tag")

Arrival = tuple[str, Point, SourceLocation]


class NameReader(TypedReader):
    def __init__(self, path: Path, adventure: LoadedAdventure, report: Diagnostics) -> None:
        super().__init__(path)
        self._adventure, self._report = adventure, report
        self.warnings: list[CheckWarning] = []
        self.arrivals: list[Arrival] = []
        self.controlled: set[str] = set()

    def visit_Expr(self, node: ast.Expr) -> None:
        match node.value:
            case ast.Call(ast.Name(name)) as call if name in self.coroutines:
                self._report.add(Fault("this call does nothing without `await`", self.where(call)))
            case ast.Call() as call if self._is_action(call) and _must_be_awaited(call):
                cause = "this action does nothing without `await`"
                self._report.add(Fault(cause, self.where(call)))
        self.generic_visit(node)

    def visit_Await(self, node: ast.Await) -> None:
        call = node.value
        if isinstance(call, ast.Call) and self._is_action(call) and callee_name(call) in _IMMEDIATE:
            cause = f"`{callee_name(call)}` acts at once; remove `await`"
            self._report.add(Fault(cause, self.where(call)))
        self.generic_visit(node)

    def visit_Attribute(self, node: ast.Attribute) -> None:
        owner = self.resolve(node.value)
        if isinstance(owner, ast.Attribute) and owner.attr == "story":
            if self.types_of(owner.value):
                self._check_story_field(node)
        elif isinstance(node.ctx, ast.Load) and (types := self.types_of(node.value)):
            try:
                check_member(types, node.attr, is_call=False)
            except Fault as fault:
                if len(types) == 1:
                    self._report.add(Fault(fault.cause, self.where(node)))
                else:  # the type is a guess from a parameter's name
                    self.warnings.append(CheckWarning(fault.cause, self.where(node)))
        self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> None:
        if isinstance(node.func, ast.Attribute) and self.types_of(node.func.value):
            with self._report.collect(self.where(node)):
                self._check_signature(node, node.func)
                self._check_arguments(node, node.func)
            for part in (node.func.value, *node.args, *node.keywords):
                self.visit(part)
            return
        if callee_name(node)[:1].isupper() or callee_name(node) in ("option", "from_tiled"):
            for each in node.keywords:
                if each.arg in _DERIVED:
                    self._check_derived(each.arg, each.value, node)
        self.generic_visit(node)

    def _check_signature(self, call: ast.Call, method: ast.Attribute) -> None:
        types = self.types_of(method.value)
        check_member(types, method.attr, is_call=True)
        check_call(types, method.attr, call)
        texts = list(self.texts(call.args[0])) if call.args and call.keywords else [None]
        if None not in texts:
            for cause in unused_fills(types, method.attr, call, list(filter(None, texts))):
                self.warnings.append(CheckWarning(cause, self.where(call)))

    def _check_arguments(self, call: ast.Call, method: ast.Attribute) -> None:
        adventure, kinds = self._adventure, self._valid_names(method.attr)
        given = argument(call, 0, _FIRST_PARAMETERS)
        for name in filter(None, self._literal_names(given)):
            if kinds:
                validate.one_of(name, *kinds)
            elif method.attr in ("sound", "image"):
                adventure.files.find(name)
            elif method.attr == "play":
                is_player = getattr(self.resolve(method.value), "attr", "") == "player"
                self._check_tag(name, None if is_player else self.body_named(method.value))
            if method.attr == "control":
                self.controlled.add(name)
            elif method.attr in ("go", "place"):
                self._check_arrival(name, call, by_player=method.attr == "go")
        for ease in (each.value for each in call.keywords if each.arg == "ease"):
            for name in filter(None, self._literal_names(ease)):
                validate.one_of(name, "curve", CURVES)

    def _valid_names(self, method: str) -> tuple[str, Collection[str]] | None:
        """What the first argument of a call names, and all such names."""
        adventure, names = self._adventure, self._adventure.declared
        scenes = adventure.scenes.values()
        match method:
            case "has" | "give" | "take":
                return "item", names["item"]
            case "open":
                return "dialogue", adventure.dialogues
            case "go" | "place":
                return "scene", names["scene"]
            case "actor" | "control" | "position":
                return "actor", names["actor"]
            case "prop":
                return "prop", names["prop"]
            case "walk_to" | "fly_to" | "pan_to" | "follow" | "face":
                points = {name for each in scenes for name in each.points}
                headings = HEADINGS if method == "face" else ()
                return "point or thing", {*names["thing"], *points, *headings}
            case "properties":
                objects = {name for each in scenes for name in each.properties if name}
                return "object in a map named", objects
            case "switch":
                return "camera", {name for each in scenes for name in each.cameras}
            case "start_timer" | "stop_timer" | "timer":
                timers = {each.name for each in adventure.scripts if each.verb == "timer"}
                return None if "<any>" in timers else ("script for the timer", timers)
        return None

    def _check_arrival(self, scene: str, call: ast.Call, *, by_player: bool) -> None:
        at = argument(call, 1, ("at",))
        if at is not None and scene in self._adventure.scenes:
            with suppress(ValueError, TypeError):  # it is worked out in play
                written = ast.literal_eval(self.resolve(at))
                if written is not None:
                    point = validate.place(written, "at", self._adventure.scenes[scene].points)
                    if by_player:
                        self.arrivals.append((scene, point, self.where(call)))

    def _check_tag(self, tag: str, name: str | None) -> None:
        """It must be a tag of one who goes by that name; with no name, of any actor."""
        bodies = self._adventure.bodies.values() if name else self._adventure.actors.values()
        faults = []
        for body in (each for each in bodies if name in (None, each.name)):
            try:
                body.sheet.known_pose(tag)
            except Fault as fault:
                faults.append(fault)
            else:
                return
        if faults:
            raise faults[0]

    def _check_derived(self, keyword: str, function: ast.expr, declaration: ast.Call) -> None:
        named = self.functions.get(function.id) if isinstance(function, ast.Name) else None
        tree = function if isinstance(function, ast.Lambda) else named
        if tree is None or not tree.args.args:
            return
        story = tree.args.args[0].arg
        for node in ast.walk(tree):
            match node:
                case ast.Call(
                    ast.Attribute(ast.Name(owner), "has"), [ast.Constant(str() as item)]
                ) if owner == story:
                    with self._report.collect(self.where(node)):
                        validate.one_of(item, "item", self._adventure.declared["item"])
                case ast.Attribute(ast.Name(owner), field) if owner == story:
                    if field not in ("has", "playing"):
                        self._check_story_field(node)
        thing = next(self._literal_names(declaration.args[0]), None) if declaration.args else None
        for result in self.return_values(function):
            for text in filter(None, self._literal_names(result)):
                with self._report.collect(self.where(result)):
                    if keyword == "pose" and thing and text != "idle":
                        self._check_tag(text, thing)
                    elif keyword in ("music", "ambience"):
                        self._adventure.files.find(text)
                    elif keyword == "follows":
                        validate.one_of(text, "actor", self._adventure.declared["actor"])

    def _literal_names(self, node: ast.expr | None) -> Iterator[str | None]:
        """Only what it can surely be: of a list or dict, which part is meant cannot be told."""
        return (each or None for each in self.texts(node, into_containers=False))

    def _check_story_field(self, node: ast.Attribute) -> None:
        story = self._adventure.story
        fields = [each.name for each in dataclasses.fields(story)]
        if node.attr not in fields and (
            isinstance(node.ctx, ast.Store) or not hasattr(story, node.attr)
        ):
            self._report.add(unknown("story field", node.attr, fields, self.where(node)))

    def _is_action(self, call: ast.Call) -> bool:
        """Whether this calls a method that the game, one of its handles or the pen has."""
        types = self.types_of(call.func.value) if isinstance(call.func, ast.Attribute) else ()
        return any(callee_name(call) in members(each) for each in types)


def _must_be_awaited(call: ast.Call) -> bool:
    has_wait = any(each.arg == "wait" for each in call.keywords)
    return callee_name(call) in _AWAITED or (
        callee_name(call) in _AWAITED_BY_DEFAULT and not has_wait
    )

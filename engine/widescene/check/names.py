"""Checks the names and calls in scripts' source, without running them."""

import ast
import dataclasses
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

from ..assets.images import HEADINGS
from ..camera import CURVES
from ..faults import CheckWarning, Diagnostics, Fault, SourceLocation, source_of, unknown
from ..model import validate
from ..model.lines import LineParts, plural_count
from ..model.loaded import LoadedAdventure
from ..model.screens import MENUS
from ..model.scripts import ANY
from ..model.widgets import SCRIPT_MENU_ACTIONS
from ..source_reader import Function, argument, callee_name, first_line, source_files
from ..space import Point
from .signatures import TypedReader, check_call, check_member, members, parameters_of, unused_fills

_GAME_ACTIONS = ("say", "screenplay", "wait", "go", "fade", "caption", "title", "together")
_AWAITED = (*_GAME_ACTIONS, "walk_to", "fly_to", "wander", "play")
_IMMEDIATE = (
    *("has", "give", "take", "open", "close", "start_timer", "stop_timer", "control", "win"),
    *("sound", "vary", "face", "place", "follow", "set_bounds", "snap", "lose", "choice"),
    *("show", "hide", "menu", "achieve"),
)
_TAKE_FILLS = ("say", "caption", "title", "lose", "text")
_AWAITED_BY_DEFAULT = ("pan_to", "zoom_to", "rotate_to")
_DERIVED = (
    *("when", "at", "pose", "label", "follows", "music", "ambience"),
    *("tint", "alpha", "blend", "colour", "light", "description"),
)

_FIRST_PARAMETERS = (
    *("item", "dialogue", "scene", "actor", "name", "point", "target", "file", "tag"),
    *("screen", "action"),
)
_DECLARING_METHODS = ("option", "from_tiled", "screen", "answer")

_MENU_EXTRAS = "ending", "loss"
"""What the story has for a menu, besides its fields."""

Arrival = tuple[str, Point, SourceLocation]


@dataclasses.dataclass(frozen=True)
class SourceFindings:
    faults: list[Fault]
    warnings: list[CheckWarning]
    arrivals: list[Arrival]  # where `game.go` calls put the player
    controlled: set[str]  # the actors named in `game.control` calls


def read_script_source(
    adventure: LoadedAdventure, project: Path, is_fully_loaded: bool
) -> SourceFindings:
    """Check every source file of an adventure."""
    report = Diagnostics(collecting=True)
    readers = [
        NameReader(each, adventure, report, is_fully_loaded)
        for each in source_files(project, adventure.name)
    ]
    for reader in readers:
        reader.read()
    return SourceFindings(
        faults=report.faults,
        warnings=[each for reader in readers for each in reader.warnings],
        arrivals=[each for reader in readers for each in reader.arrivals],
        controlled={each for reader in readers for each in reader.controlled},
    )


class NameReader(TypedReader):
    """Checks one file: story fields, names passed to the game, signatures and `await`s."""

    def __init__(
        self, path: Path, adventure: LoadedAdventure, report: Diagnostics, is_fully_loaded: bool
    ) -> None:
        super().__init__(path)
        self._adventure, self._report, self._is_fully_loaded = adventure, report, is_fully_loaded
        # For the first line of each screen's function: what its story has besides the fields.
        self._screen_lines = {
            where.line: _MENU_EXTRAS if each.name in MENUS else ()
            for each in (*adventure.screens.values(), *adventure.menus.values())
            if (where := source_of(each.function)) and Path(where.file) == path.absolute()
        }
        self._story_readers: set[tuple[Function, str]] = set()
        self.warnings: list[CheckWarning] = []
        self.arrivals: list[Arrival] = []
        self.controlled: set[str] = set()

    def visit_FunctionDef(self, node: Function) -> None:
        if (line := first_line(node)) in self._screen_lines and node.args.args:
            self._check_story_reads(node, node.args.args[0].arg, self._screen_lines[line])
        super().visit_FunctionDef(node)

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
        if callee_name(node)[:1].isupper() or callee_name(node) in _DECLARING_METHODS:
            for each in node.keywords:
                if each.arg in _DERIVED:
                    self._check_derived(each.arg, each.value, node)
                elif each.arg == "counts":  # a theme's, by item
                    for count in getattr(self.resolve(each.value), "values", ()):
                        self._check_derived(each.arg, count, node)
        self.generic_visit(node)

    def _check_signature(self, call: ast.Call, method: ast.Attribute) -> None:
        types = self.types_of(method.value)
        check_member(types, method.attr, is_call=True)
        check_call(types, method.attr, call)
        texts = list(self.texts(call.args[0])) if call.args and call.keywords else [None]
        owner = next((it for it in types if callable(members(it).get(method.attr))), None)
        if owner and None not in texts:
            parameters = parameters_of(owner, method.attr)
            fills = (text for each in call.keywords for text in self.texts(each.value))
            texts += [each for each in fills if each and LineParts.of(each).plurals]
            for cause in unused_fills(parameters, call, list(filter(None, texts))):
                self.warnings.append(CheckWarning(cause, self.where(call)))

    def _check_arguments(self, call: ast.Call, method: ast.Attribute) -> None:
        adventure, kinds = self._adventure, self._valid_names(method.attr)
        if method.attr in _TAKE_FILLS and all(it.arg not in ("n", None) for it in call.keywords):
            for text in filter(None, self.texts(argument(call, 0, ()))):
                plural_count(text, {})  # which says that `n` is missing, if it has a plural
        given = argument(call, 0, _FIRST_PARAMETERS)
        for name in filter(None, self._literal_names(given)):
            if method.attr in ("show", "hide") and name in MENUS:
                raise Fault(f"{name!r} is a menu; open it with game.menu({name!r})")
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
        """The kind of name that a method's first argument is, and the names of that kind."""
        adventure, names = self._adventure, self._adventure.declared
        scenes = adventure.scenes.values()
        match method:
            case "has" | "give" | "take":
                return "item", names["item"]
            case "open":
                return "dialogue", adventure.dialogues
            case "show" | "hide" if self._is_fully_loaded:
                return "screen", adventure.screens
            case "achieve" if self._is_fully_loaded:
                return "achievement", adventure.achievements
            case "menu":
                return "action", SCRIPT_MENU_ACTIONS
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
                timers = adventure.timers
                return None if ANY in timers else ("script for the timer", timers)
        return None

    def _check_arrival(self, scene: str, call: ast.Call, *, by_player: bool) -> None:
        at = argument(call, 1, ("at",))
        if at is not None and scene in self._adventure.scenes:
            with suppress(ValueError, TypeError):  # it is not a literal
                written = ast.literal_eval(self.resolve(at))
                if written is not None:
                    point = validate.place(written, "at", self._adventure.scenes[scene].points)
                    if by_player:
                        self.arrivals.append((scene, point, self.where(call)))

    def _check_tag(self, tag: str, name: str | None) -> None:
        """Raise unless a prop or actor of that name has the tag. With no name, try all actors."""
        bodies = self._adventure.bodies.values() if name else self._adventure.actors.values()
        faults = []
        for body in (each for each in bodies if name in (None, each.name)):
            try:
                body.sheet.validate_tag(tag)
            except Fault as fault:
                faults.append(fault)
            else:
                return
        if faults:
            raise faults[0]

    def _check_derived(self, keyword: str, function: ast.expr, declaration: ast.Call) -> None:
        """Check a function of the story, such as a `when=` lambda: what it reads and returns."""
        named = self.functions.get(function.id) if isinstance(function, ast.Name) else None
        tree = function if isinstance(function, ast.Lambda) else named
        if tree is None or not tree.args.args:
            return
        self._check_story_reads(tree, tree.args.args[0].arg)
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

    def _check_story_reads(
        self, function: Function, story: str, extras: Collection[str] = ()
    ) -> None:
        """Check what a function, and those that it passes its story to, read of that story."""
        self._story_readers.add((function, story))
        nodes = list(ast.walk(function))
        names = (each for each in nodes if isinstance(each, ast.Name) and each.id == story)
        if any(isinstance(each.ctx, ast.Store) for each in names):
            return  # the name also stands for something else
        for node in nodes:
            match node:
                case ast.Call(
                    ast.Attribute(ast.Name(owner), "has"), [ast.Constant(str() as item)]
                ) if owner == story:
                    with self._report.collect(self.where(node)):
                        validate.one_of(item, "item", self._adventure.declared["item"])
                case ast.Attribute(ast.Name(owner), field) if owner == story:
                    if field not in ("has", "playing", "scene", *extras):
                        self._check_story_field(node)
                case ast.Call(ast.Name(name), given) if helper := self.functions.get(name):
                    plain = takewhile(lambda each: not isinstance(each, ast.Starred), given)
                    for value, parameter in zip(plain, helper.args.args, strict=False):
                        is_new = (helper, parameter.arg) not in self._story_readers
                        if is_new and getattr(value, "id", None) == story:
                            self._check_story_reads(helper, parameter.arg, extras)

    def _literal_names(self, node: ast.expr | None) -> Iterator[str | None]:
        """The strings that an expression may be. Containers are skipped: the index is unknown."""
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

"""Checks the widgets that an adventure's source makes, in branches that are not taken too."""

import ast
import inspect
from collections.abc import Iterator
from dataclasses import dataclass, field
from inspect import Parameter
from pathlib import Path

from ..faults import CheckWarning, Diagnostics, Fault
from ..model import validate
from ..model.controls import Controls
from ..model.loaded import LoadedAdventure, ScriptKey
from ..model.scripts import Script
from ..model.widgets import Button, Picture, Setting, Slider, Text, Toggle, Widget, WidgetOptions
from ..settings import setting_labels
from ..source_reader import SourceReader, argument, source_files, unpacks_arguments
from ..world import WorldQueries, screens
from .signatures import argument_faults, unused_fills


@dataclass
class WidgetCalls:
    """What was found in the calls of widgets. In a set, None is a name known only in play."""

    report: Diagnostics = field(default_factory=lambda: Diagnostics(collecting=True))
    pressed: set[str | None] = field(default_factory=set)  # buttons' names, and story fields
    shown: set[str | None] = field(default_factory=set)  # what buttons give to `show=`


def read_widget_calls(adventure: LoadedAdventure, project: Path) -> WidgetCalls:
    found = WidgetCalls()
    for path in source_files(project, adventure.name):
        if b"widgets" in path.read_bytes() or adventure.screens:
            _WidgetReader(path, adventure, found).read()
    return found


def press_scripts(adventure: LoadedAdventure) -> list[tuple[ScriptKey, Script]]:
    owners = adventure.scripts, *(each.scripts for each in adventure.scenes.values())
    return [each for scripts in owners for each in scripts.items() if each[0].verb == "press"]


class _WidgetReader(SourceReader):
    def __init__(self, path: Path, adventure: LoadedAdventure, found: WidgetCalls) -> None:
        super().__init__(path)
        self._adventure, self._found = adventure, found

    def visit_Call(self, node: ast.Call) -> None:
        self._note_names(node)
        if kind := self.widgets.kind(node):
            with self._found.report.collect(self.where(node)):
                self._check_signature(kind, node)
                self._check_arguments(kind, node)
        self.generic_visit(node)

    def _note_names(self, call: ast.Call) -> None:
        """A widget that is imported by way of another file counts too."""
        found, kind = self._found, self.widgets.likely_kind(call)
        if kind not in (Button, Toggle, Slider):
            # It may be passed on, as to `partial`, and then be given any name.
            given = (ast.Call(each, [], []) for each in call.args)
            if any(self.widgets.likely_kind(each) in (Button, Toggle, Slider) for each in given):
                found.pressed.add(None)
                found.shown.add(None)
            return
        if unpacks_arguments(call):
            found.pressed.add(None)
            found.shown.add(None)
        found.pressed.update(self._names(argument(call, 1, ("name", "field"))))
        found.shown.update(self._names(_keyword(call, "show")))

    def _check_signature(self, kind: type[Widget], call: ast.Call) -> None:
        parameters = _parameters(kind)
        if fault := next(argument_faults(kind.__name__, parameters, call), None):
            raise fault
        if kind in (Text, Button) and None not in (
            texts := list(self.texts(argument(call, 0, ())))
        ):
            for cause in unused_fills(parameters, call, list(filter(None, texts))):
                if kind is Button:
                    raise Fault(cause)
                self._found.report.add(CheckWarning(cause, self.where(call)))

    def _check_arguments(self, kind: type[Widget], call: ast.Call) -> None:
        adventure = self._adventure
        first, second = argument(call, 0, ()), argument(call, 1, ("name", "field"))
        if kind is Picture:
            files, tags = self._literals(first), self._literals(_keyword(call, "tag"))
            for file in files:
                for tag in [None, *(tags if len(files) == 1 else ())]:
                    screens.check_picture(adventure, file, tag)
        elif kind is Setting:
            for name in self._literals(first):
                validate.one_of(name, "setting", setting_labels())
        elif kind in (Toggle, Slider):
            for name in self._literals(second):
                widget = Toggle("", name) if kind is Toggle else Slider("", name)
                screens.check_field(WorldQueries(adventure), widget)
        elif kind is Button:
            for file in self._literals(_keyword(call, "picture")):
                screens.check_picture(adventure, file, None)
            for name in self._literals(_keyword(call, "show")):
                screens.check_screen_name(adventure, name)
            for name in self._literals(second) if self._needs_script(call) else ():
                screens.check_press_script(adventure, name)

    def _needs_script(self, button: ast.Call) -> bool:
        """The buttons of an author's own controls have names too, which no script answers."""
        if isinstance(self._adventure.controls, Controls):
            return False
        is_disabled = getattr(_keyword(button, "enabled"), "value", True) is False
        others = {each.arg for each in button.keywords} & {"show", "action", None}
        has_more = others or len(button.args) > 2
        return not (is_disabled or has_more)

    def _names(self, node: ast.expr | None) -> Iterator[str | None]:
        return self.texts(node, into_containers=False) if node else iter(())

    def _literals(self, node: ast.expr | None) -> list[str]:
        return list(filter(None, self._names(node)))


def _keyword(call: ast.Call, name: str) -> ast.expr | None:
    return next((each.value for each in call.keywords if each.arg == name), None)


def _parameters(kind: type[Widget]) -> tuple[Parameter, ...]:
    """Those of its constructor, with the keywords that every widget takes written out."""
    own = inspect.signature(kind).parameters
    options = WidgetOptions.__annotations__ if "place" in own else ()
    return (
        *(each for name, each in own.items() if name != "place"),
        *(Parameter(each, Parameter.KEYWORD_ONLY, default=None) for each in options),
    )

"""`CheckContext`, which every rule is given, and `Rule`, the shape that every rule has."""

from collections.abc import Callable, Iterable
from functools import cached_property, wraps
from pathlib import Path

from ..faults import CheckWarning, Diagnostics, Fault
from ..i18n import ExtractedText, extract_text
from ..model.loaded import LoadedAdventure
from .names import SourceFindings, read_script_source
from .script_calls import ScriptCalls
from .widget_calls import WidgetCalls, read_widget_calls


class CheckContext:
    """The adventure being checked, and the analyses that rules share. Each runs on first use."""

    def __init__(self, adventure: LoadedAdventure, project: Path, report: Diagnostics) -> None:
        """`report` holds the faults found by loading. The rules' findings are added to it later."""
        self.adventure, self.project, self._report = adventure, project, report
        self.fully_loaded = not report.faults
        """False if loading found a fault. The faulty parts are then missing from `adventure`."""

    @property
    def has_faults(self) -> bool:
        """Whether loading or an earlier rule has found a fault. Warnings do not count."""
        return not all(isinstance(each, CheckWarning) for each in self._report.faults)

    @cached_property
    def calls(self) -> ScriptCalls:
        """What the scripts may do: give items, change scene, move actors and so on."""
        return ScriptCalls(self.adventure, self.project)

    @cached_property
    def source(self) -> SourceFindings:
        """The result of checking the names and calls in the scripts' source."""
        return read_script_source(self.adventure, self.project, self.fully_loaded)

    @cached_property
    def widgets(self) -> WidgetCalls:
        """The widgets that the source makes: their faults, and the names that they give."""
        return read_widget_calls(self.adventure, self.project)

    @cached_property
    def text(self) -> ExtractedText:
        """All the text that a player can be shown."""
        return extract_text(self.adventure, self.project)


Rule = Callable[[CheckContext], Iterable[Fault]]
"""Yields a `Fault` for each certain mistake, and a `CheckWarning` for each likely one."""


def if_fully_loaded(rule: Rule) -> Rule:
    """Skip a rule when parts of the adventure failed to load, since their absence would mislead it.

    For example, an item would seem unobtainable because the prop that gives it is missing.
    """

    @wraps(rule)
    def guarded(context: CheckContext) -> Iterable[Fault]:
        return rule(context) if context.fully_loaded else ()

    return guarded

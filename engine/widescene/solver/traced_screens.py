"""`TracedScreens`: runs screens' functions for the solver, and keeps what they have offered."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from ..faults import author_errors
from ..model.loaded import LoadedAdventure
from ..model.loaded_interface import LoadedScreen
from ..model.widgets import Button, Picture, Widget, widgets_in
from ..world import WorldQueries, screens
from ..world.commands import ScreenCommand, ShowScreen
from .forks import MustTrack
from .screen_survey import Assumptions, ScreenSurvey
from .trace import Trace
from .unknowns import UnknownNumber
from .variables import Variable


class Offer(NamedTuple):
    """A command, and what its widget does besides running a script."""

    command: ScreenCommand
    sets_field: bool
    closes: bool
    opens: str | None


Offers = dict[str, list[Offer]]
"""By screen."""


class TracedScreens:
    """`adventure` is a copy whose screens read only what decides whether `wanted` is on offer."""

    def __init__(self, adventure: LoadedAdventure, trace: Callable[[], Trace]) -> None:
        self._trace, self._survey, self._declared = trace, ScreenSurvey(), adventure.screens
        self._found_files: set[tuple[str, str | None]] = set()
        self.wanted: ScreenCommand | None = None
        traced = {
            name: replace(each, layout=partial(self._layout, each))
            for name, each in adventure.screens.items()
        }
        self.adventure = replace(adventure, screens=traced) if traced else adventure

    def known_offers(self) -> Offers:
        """Those that have been found so far, in any state."""
        return {name: self._known(("offers", name)) for name in self._declared}

    def is_offered(self, queries: WorldQueries, command: ScreenCommand) -> bool:
        self.wanted = command
        return screens.is_offered(queries, command)

    def survey_if_in_reach(self, queries: WorldQueries, name: str) -> None:
        """Survey a screen if it is up, or if it is a modal one that the player can open now."""
        screen = self._declared[name]
        is_up = screens.is_shown(queries, screen)
        if not (is_up or (screen.modal and self.is_offered(queries, ShowScreen(name)))):
            return
        trace = self._trace()
        trace.footprint.met.add(("screen", name))
        found = self._survey.offers(partial(self._count_offers, queries, screen))
        for offer, facts in found.items():
            trace.footprint.writes[trace.variables.get("known", ("offers", name)), offer] = None
            for fact in sorted(facts, key=str):
                known = trace.variables.get("known", ("needs", name, offer.command))
                trace.footprint.writes[known, fact] = None

    def survey_at_end(self, queries: WorldQueries) -> None:
        """Look for faults in the screens that stay up once a move has won or lost the game."""
        for name in [each.name for each in screens.modeless_screens(queries)]:
            self._survey.offers(partial(self._count_offers, queries, self._declared[name]))

    def _count_offers(
        self, queries: WorldQueries, screen: LoadedScreen, assumptions: Assumptions
    ) -> Counter[Offer]:
        try:
            root = self._run(screen, queries.story, assumptions)
            widgets = widgets_in(root)
            return Counter(it for each in widgets for it in self._offers(queries, screen, each))
        except Exception:
            fields = self._trace().fields.values()
            numbers = [each for each in fields if type(each) is UnknownNumber]
            if numbers:  # a widget may refuse a stand-in, so doubt those before any assumption
                raise MustTrack(cause for each in numbers for cause in each.causes) from None
            raise

    def _offers(
        self, queries: WorldQueries, screen: LoadedScreen, widget: Widget
    ) -> Iterator[Offer]:
        button = widget if isinstance(widget, Button) else None
        file = widget.file if isinstance(widget, Picture) else button and button.picture
        if file and (key := (file, getattr(widget, "tag", None))) not in self._found_files:
            with author_errors(screen.where):
                screens.check_picture(self.adventure, *key)
            self._found_files.add(key)
        closes, opens = (button.action == "close", button.show) if button else (False, None)
        for command in screens.possible_commands(queries, screen, widget):
            yield Offer(command, button is None, closes, opens)

    def _layout(self, screen: LoadedScreen, story: object) -> Widget | None:
        exact: list[Variable] = self._known(("needs", screen.name, self.wanted))
        try:
            return self._run(screen, story, self._survey.assuming(exact))
        except Exception:  # perhaps only because of what was assumed
            everything = self._trace().variables.all.values()
            return self._run(screen, story, self._survey.assuming(everything))

    def _run(self, screen: LoadedScreen, story: object, assumptions: Assumptions) -> Widget | None:
        trace = self._trace()
        trace.assumptions = assumptions
        try:
            return screen.layout(story)
        finally:
            trace.assumptions = None

    def _known(self, key: tuple[object, ...]) -> list[Any]:
        trace = self._trace()
        trace.depend_on(known := trace.variables.get("known", key))
        return known.values[1:]

"""Lists the moves that screens add to a context."""

from collections.abc import Callable, Hashable, Iterator
from functools import cache
from typing import Any

from ..model.loaded import ScriptKey
from ..model.scripts import Script
from ..world import verbs
from ..world.commands import HideScreen, Press, ShowScreen
from .candidates import Move, Probe
from .traced_screens import Offer, Offers
from .traced_world import TracedWorld
from .variables import StateContext


class ScreenMoves:
    """A modal screen multiplies the contexts, so it is opened only once it is seen to matter.

    Until then it is surveyed from outside, and its presses are gates.
    """

    def __init__(self, traced: TracedWorld) -> None:
        self._traced, self._screens = traced.screens, traced.adventure.screens
        self._queries, self._setting = traced.queries, cache(_setting)

    def kind_of(self, context: StateContext, *, is_scene_read: bool) -> Hashable:
        """All of a context that its probes depend on."""
        scripts = self._queries.adventure.scenes[context.scene].scripts
        has_presses = any(each.verb == "press" for each in scripts)
        return context.player, context.dialogues, (has_presses or is_scene_read) and context.scene

    def probes(self, context: StateContext) -> list[Move]:
        survey = self._traced.survey_if_in_reach
        on_top = [each for each in context.dialogues if each in self._screens][-1:]
        return [
            Move(probe=Probe(survey, name))
            for name, each in self._screens.items()
            if not each.modal or name in on_top or not context.dialogues
        ]

    def commands(
        self, context: StateContext, offers: Offers, is_open: Callable[[Move], bool]
    ) -> list[Move]:
        """The world must be in this context. `is_open` tells whether a gate has done anything."""
        if not context.dialogues:
            return list(dict.fromkeys(self._in_play(offers, is_open)))
        if (top := context.dialogues[-1]) not in self._screens:
            return []
        commands = (HideScreen(top), *(each.command for each in offers[top]))
        return [Move(each) for each in dict.fromkeys(commands)]

    def _in_play(self, offers: Offers, is_open: Callable[[Move], bool]) -> Iterator[Move]:
        gates = {offer: self._gate(offer) for each in offers.values() for offer in each}

        def matters(offer: Offer) -> bool:
            gate = gates[offer]
            return bool(offer.opens) or (gate is not None and is_open(gate))

        in_reach = [name for name, each in self._screens.items() if each.key]
        for name, screen in self._screens.items():
            for offer in () if screen.modal else offers[name]:
                if isinstance(offer.command, ShowScreen):
                    in_reach.append(offer.command.screen)
                elif offer.closes or matters(offer):
                    yield Move(offer.command)
        for name in in_reach:
            screen = self._screens[name]
            if not screen.modal:
                yield from (Move(ShowScreen(name)), Move(HideScreen(name)))
            elif not screen.closable or any(map(matters, offers[name])):
                yield Move(ShowScreen(name))

    def _gate(self, offer: Offer) -> Move | None:
        if not isinstance(press := offer.command, Press):
            return None
        own = verbs.find_script(self._queries, ScriptKey("press", press.name))
        script = self._setting(press.name, own) if offer.sets_field else own
        return Move(gate=script, press=press) if script else None


def _setting(field: str, own: Script | None) -> Script:
    """A script that does what a toggle or a slider does."""

    async def set_field(game: Any) -> None:
        setattr(game.story, field, game.value)
        if own:
            await own(game)

    return set_field

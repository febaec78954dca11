"""What a script holds to direct an actor."""

import re

from ..faults import Fault, unknown
from ..model import values
from ..model.art import HEADINGS
from ..space import Point
from . import walks
from .actions import Actions, Say
from .cues import Cue, Take
from .facts import Facts


class ActorHandle:
    """`game.player`, or `game.actor(name)`."""

    def __init__(self, facts: Facts, take: Take, key: str) -> None:
        self._facts, self._take, self._key = facts, take, key

    def say(self, text: str, /, **fills: object) -> Cue:
        """Speak a line. Each `{name}` in it that is given as a keyword is filled in."""
        line = re.sub(
            r"\{(\w+)\}",
            lambda found: str(fills.get(found[1], found[0])),
            values.text(text, "a line"),
        )
        if self._key != self._facts.state.player:  # who may remark on a close-up from outside it
            self._must_be_here()
        return self._take.cue(lambda: [Say(self._key, line)])

    def walk_to(self, point: Point) -> Cue:
        """Walk to a point, or as near as the ground allows. No trigger fires on the way."""
        goal = values.point(point, "the place to walk to")

        def actions() -> Actions:
            self._must_be_here()
            route = walks.route_to(self._facts, self._key, goal)
            yield from walks.walk(self._facts, self._key, route)

        return self._take.cue(actions)

    def face(self, target: Point | str) -> None:
        """Turn at once toward a point, a thing, or `"left"`, `"right"`, `"up"` or `"down"`."""
        things, body = self._facts.things(), self._facts.state.actors[self._key]
        if not isinstance(target, str):
            walks.face(self._facts, self._key, values.point(target, "the place to face"))
        elif target in things:
            walks.face(self._facts, self._key, self._facts.place_of(things[target]))
        elif target in HEADINGS:
            body.facing = body.facing.turned(*HEADINGS[target])
        else:
            raise unknown("thing or direction", target, [*things, *HEADINGS])

    def _must_be_here(self) -> None:
        actor = self._facts.adventure.actors[self._key]
        if actor not in self._facts.cast_here().values():
            raise Fault(f"{actor.name!r} is not in the scene {self._facts.state.scene!r}")

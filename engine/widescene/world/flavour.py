"""`Flavour`: what scripts and ambient life share, none of which changes a fact."""

from collections import Counter
from copy import deepcopy
from typing import Any

from ..faults import Fault, unknown
from ..model import values
from ..space import Point
from .actions import Sound, Wait
from .cues import Cue, Take
from .facts import Facts

Turns = Counter[tuple[str, ...]]
"""How often each set of lines has been drawn from. It is no part of the `State`."""


class Flavour:
    __slots__ = ("_facts", "_take", "_turns")  # so `game.flag = True` fails, not is forgotten

    def __init__(self, facts: Facts, take: Take, turns: Turns) -> None:
        self._facts, self._take, self._turns = facts, take, turns

    @property
    def scene(self) -> str:
        """The name of the scene on show."""
        return self._facts.state.scene

    @property
    def playing(self) -> str:
        """The name of the actor whom the player controls."""
        return self._facts.playing()

    def has(self, item: str) -> bool:
        """Whether the player carries an item."""
        return self._facts.has(item)

    def wait(self, seconds: float) -> Cue:
        """Let time pass."""
        wait = Wait(values.not_negative(seconds, "seconds"))
        return self._take.cue(lambda: [wait])

    def sound(self, file: str, at: Point | str | None = None) -> None:
        """Play a sound from a point or a thing: by default the thing that the script is about."""
        thing = self._facts.thing(at) if isinstance(at, str) else None
        if at is None:
            place = self._take.focus
        elif thing and thing.afloat:
            place = None
        else:
            place = self._facts.spot(at, "at")
        self._take.at_once(Sound(self._facts.adventure.files.find(file), place))

    def properties(self, name: str | None = None) -> dict[str, Any]:
        """The custom properties of an object in the scene's map, or with no name the map's own."""
        known = self._facts.scene.properties
        if name is not None and values.text(name, "a name") not in known:
            raise unknown("object in the map named", name, (each for each in known if each))
        return deepcopy(dict(known.get(name, {})))

    def vary(self, *lines: str) -> str:
        """The next of these lines each time, and round again. Only say it; never decide by it."""
        if not lines:
            raise Fault("vary needs at least one line")
        key = tuple(map(str, lines))
        self._turns[key] += 1
        return lines[(self._turns[key] - 1) % len(lines)]

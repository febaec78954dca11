"""Ambient life: scripts that run beside play, read the story, and change no fact."""

from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING, Any, Generic, cast

from ..faults import Fault
from ..model import values
from ..model.loaded import Body
from ..model.scripts import Script
from ..model.things import Area
from ..space import Point
from ..world import World, walks
from ..world.actions import Action, Play, Say, Wait, Walk
from ..world.bodies import way_to
from ..world.cues import Cue, Take
from ..world.flavour import Flavour
from ..world.state import StoryT
from .figures import Figure
from .house import House
from .performances import Track, perform
from .scenery import Scenery

_A_MOMENT = Wait(0.1)


class Extra:
    """An actor or prop in ambient life. It waits while it is needed elsewhere, or is not here."""

    def __init__(self, life: "Life", body: Body) -> None:
        self._life, self._body = life, body

    @property
    def _figure(self) -> Figure:
        """Asked for each time, since the troupe forgets a prop's figure while it is far off."""
        return self._life.scenery.troupe.figure(self._body.key)

    def say(self, text: str, /, **fills: object) -> Cue:
        """Chatter. It waits for quiet, and is passed over if the speaker does not exist now."""
        line, life = Say.of(self._body.key, text, fills), self._life

        def actions() -> Iterator[Action]:
            while not life.quiet:
                yield _A_MOMENT
            yield (line if life.scenery.facts.exists(self._body) else _A_MOMENT)

        return life.take.cue(actions)

    def walk_to(self, point: Point | str) -> Cue:
        """Walk to a point, or as near as the ground allows. A prop glides."""
        return self._go(self._life.scenery.facts.spot(point, "the place to walk to"), aloft=False)

    def fly_to(self, point: Point | str) -> Cue:
        """Go straight to a point, on the ground or off it."""
        return self._go(self._life.scenery.facts.spot(point, "the place to fly to"), aloft=True)

    def wander(self, area: Area) -> Cue:
        """Walk to some point of an area. The same ones come up on every run."""
        box, chance = values.area(area, "area").box, self._life.chance
        x, y = chance.uniform(box.left, box.right), chance.uniform(box.top, box.bottom)
        return self.walk_to((round(x), round(y)))

    def play(self, tag: str) -> Cue:
        """Play one of its sheet's tags once."""
        play = Play(self._body.key, self._body.sprite.known_pose(tag))

        def actions() -> Iterator[Action]:
            yield from self._until_free()
            yield play

        return self._life.take.cue(actions)

    def face(self, target: Point | str) -> None:
        """Turn toward a point, a thing or a direction, unless a script is directing it."""
        if self._body.key not in self._life.scenery.troupe.engaged:
            way = way_to(target, self._figure.at, self._life.scenery.facts)
            self._figure.facing = self._figure.facing.turned(*way)

    def _go(self, goal: Point, *, aloft: bool) -> Cue:
        facts, body = self._life.scenery.facts, self._body

        def actions() -> Iterator[Action]:
            yield from self._until_free()
            if body.key == facts.state.player or not facts.is_here(body):
                yield _A_MOMENT
            else:
                start = self._figure.at
                route = [start, goal] if aloft else walks.route_to(facts, body, goal, start)
                yield Walk(body.key, tuple(route), aloft=aloft)

        return self._life.take.cue(actions)

    def _until_free(self) -> Iterator[Action]:
        while self._body.key in self._life.scenery.troupe.engaged:
            yield _A_MOMENT


class Ambience(Flavour, Generic[StoryT]):
    """The argument of a `@scene.ambient` script: a `Game` that cannot change a fact."""

    __slots__ = ("_life",)

    def __init__(self, life: "Life", world: World) -> None:
        super().__init__(world.facts, life.take, world.turns)
        self._life = life

    @property
    def story(self) -> StoryT:
        """Read-only."""
        return cast(StoryT, self._facts.story)

    @property
    def player(self) -> Extra:
        """The player, who can chatter but is never walked."""
        return Extra(self._life, self._facts.player_actor)

    def actor(self, name: str) -> Extra:
        """An actor, to direct for show only."""
        return Extra(self._life, self._facts.named("actor", name))

    def prop(self, name: str) -> Extra:
        """A prop, to direct for show only."""
        return Extra(self._life, self._facts.named("prop", name))

    def say(self, text: str, /, **fills: object) -> Cue:
        """The player chatters."""
        return self.player.say(text, **fills)

    if not TYPE_CHECKING:  # to a type checker, a wrong name must still be one

        def __getattr__(self, name: str) -> Any:
            raise Fault(f"ambient life only shows, and has no {name!r}; use a script or a timer")


class Life:
    """One ambient script, running."""

    def __init__(self, script: Script, world: World, scenery: Scenery, house: House) -> None:
        self.scenery, self.take = scenery, Take()
        self.chance = Random(f"{scenery.scene.name}/{scenery.scene.ambient.index(script)}")
        self.quiet = False  # whether neither a script nor a dialogue has the floor
        actions = self.take.play(script, Ambience(self, world))
        self._track = Track(actions, lambda each: perform(each, scenery, house, ambient=True))

    def step(self, seconds: float, *, quiet: bool) -> None:
        self.quiet, self.take.cues = quiet, 0  # it may loop for ever, but not within one step
        self._track.step(seconds)
        self._track.go_on()

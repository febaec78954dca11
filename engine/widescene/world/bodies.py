"""What a script holds to direct an actor or a prop."""

from ..faults import Fault, unknown
from ..model import values
from ..model.art import HEADINGS
from ..model.loaded import Body
from ..space import Point
from . import walks
from .actions import Actions, Place, Play, Say
from .cues import Cue, Take
from .facts import Facts


class BodyHandle:
    """`game.player`, `game.actor(name)` or `game.prop(name)`."""

    __slots__ = ("_body", "_facts", "_take")

    def __init__(self, facts: Facts, take: Take, body: Body) -> None:
        self._facts, self._take, self._body = facts, take, body

    def say(self, text: str, /, **fills: object) -> Cue:
        """Speak a line. Each `{name}` in it that is given as a keyword is filled in."""
        line = Say.of(self._body.key, text, fills)
        if self._body.key != self._facts.state.player:  # who may remark on a close-up from outside
            self._must_be_here()
        return self._take.cue(lambda: [line])

    def walk_to(self, point: Point | str) -> Cue:
        """Walk to a point or to a thing's stand point, or as near as the ground allows.

        No trigger fires on the way. A prop glides in a straight line, over any ground.
        """
        facts = self._facts
        if isinstance(point, str):
            things = facts.things()
            point = walks.stand_point(
                facts, things[values.one_of(point, "thing", things)], self._body
            )
        goal = values.point(point, "the place to walk to")

        def actions() -> Actions:
            self._must_be_here()
            yield from walks.walk(facts, self._body, walks.route_to(facts, self._body, goal))

        return self._take.cue(actions)

    def play(self, tag: str) -> Cue:
        """Play one of its sheet's tags once. Then it goes back to its `pose=`."""
        self._must_be_here()
        action = Play(self._body.key, self._body.sprite.known_pose(tag))
        return self._take.cue(lambda: [action])

    def face(self, target: Point | str) -> None:
        """Turn at once toward a point, a thing, or `"left"`, `"right"`, `"up"` or `"down"`."""
        body = self._facts.own(self._body)
        body.facing = body.facing.turned(*way_to(target, body.at, self._facts))

    def place(self, scene: str | None, at: Point | None = None) -> None:
        """Put it in a scene at once, at `at` or the scene's spawn. None takes it out of all."""
        facts, body = self._facts, self._facts.own(self._body)
        if self._body.key == facts.state.player and scene != body.scene:
            raise Fault("to take the player to another scene, write `await game.go(scene)`")
        if scene is not None:
            there = facts.adventure.scenes[values.one_of(scene, "scene", facts.adventure.scenes)]
            body.at = values.optional_point(at, "at") or there.spawn
        body.scene = scene
        if facts.is_here(self._body):
            self._take.at_once(Place(self._body.key, body.at))

    def has(self, item: str) -> bool:
        values.one_of(item, "item", self._facts.adventure.items)
        return item in self._facts.body(self._body).inventory

    def give(self, item: str) -> None:
        """Put an item in its inventory, unless it is there already."""
        if not self.has(item):
            self._facts.own(self._body).inventory.append(item)

    def take(self, item: str) -> None:
        """Take an item out of its inventory, if it is there."""
        if self.has(item):
            self._facts.own(self._body).inventory.remove(item)

    def _must_be_here(self) -> None:
        must_be_here(self._body, self._facts)


def must_be_here(body: Body, facts: Facts) -> None:
    if not facts.is_here(body):
        raise Fault(f"{body.name!r} is not in the scene {facts.state.scene!r}")


def way_to(target: Point | str, origin: Point, facts: Facts) -> Point:
    """The way from a point to another, to a thing, or in a direction."""
    things = facts.things()
    if not isinstance(target, str):
        x, y = values.point(target, "the place to face")
    elif target in things:
        x, y = facts.place_of(things[target])
    elif target in HEADINGS:
        return HEADINGS[target]
    else:
        raise unknown("thing or direction", target, [*things, *HEADINGS])
    return x - origin[0], y - origin[1]

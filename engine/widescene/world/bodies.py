"""What a script holds to direct an actor or a prop."""

from ..faults import Fault
from ..model import values
from ..model.art import HEADINGS
from ..model.loaded import Body, LoadedActor
from ..space import Point
from . import walks
from .actions import Actions, Place, Play, Say, Together
from .cues import Cue, Take
from .facts import Facts


class BodyHandle:
    """An actor or a prop, for a script to direct."""

    __slots__ = ("_body", "_facts", "_take")

    def __init__(self, facts: Facts, take: Take, body: Body) -> None:
        self._facts, self._take, self._body = facts, take, body

    def say(self, text: str, /, **fills: object) -> Cue:
        """Speak a line. Each `{name}` in it that is given as a keyword is filled in."""
        line = Say.of(self._body.key, text, fills)
        facts = self._facts
        # Whoever is with the player may remark on a close-up, from outside it.
        if facts.scene.has_player or facts.body(self._body).scene != facts.player.scene:
            self._must_be_here()
        return self._take.cue(lambda: [line])

    def walk_to(self, point: Point | str) -> Cue:
        """Walk to a point or to a thing's stand point, or as near as the ground allows.

        No trigger fires on the way. A prop glides in a straight line, over any ground.
        """
        facts = self._facts
        goal = facts.spot(point, "the place to walk to")
        thing = None
        if isinstance(point, str) and point not in facts.scene.points:
            thing = facts.thing(point)

        def actions() -> Actions:
            self._must_be_here()
            stand = walks.stand_point(facts, thing, self._body) if thing else goal
            own = walks.walk(facts, self._body, walks.route_to(facts, self._body, stand))
            other = thing if isinstance(thing, LoadedActor) and thing is not self._body else None
            # One whom ambient life has led astray is called back, unless a script has moved them.
            if other and facts.body(other).at == goal:
                yield Together((tuple(walks.walk(facts, other, [goal, goal])), tuple(own)))
            else:
                yield from own

        return self._take.cue(actions)

    def fly_to(self, point: Point | str) -> Cue:
        """Go straight to a point, on the ground or off it, with the tag `fly` or else `walk`."""
        goal = self._facts.spot(point, "the place to fly to")

        def actions() -> Actions:
            self._must_be_here()
            start = self._facts.body(self._body).at
            yield from walks.walk(self._facts, self._body, [start, goal], aloft=True)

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

    def place(self, scene: str | None, at: Point | str | None = None) -> None:
        """Put it in a scene at once, at `at` or the scene's spawn. None takes it out of all."""
        facts, body = self._facts, self._facts.own(self._body)
        if self._body.key == facts.state.player and scene != body.scene:
            raise Fault("to take the player to another scene, write `await game.go(scene)`")
        if scene is not None:
            there = facts.adventure.scenes[values.one_of(scene, "scene", facts.adventure.scenes)]
            body.at = there.spawn if at is None else values.place(at, "at", there.points)
        body.scene = scene
        facts.state.picked_up.discard(self._body.key)
        leads = facts.is_player(self._body) and facts.is_here(self._body)
        party = walks.party(facts) if leads else []
        if party:
            walks.arrive(facts, party, body.at)
        for each in (self._body, *party):
            place = facts.body(each).at if facts.is_here(each) else None
            self._take.at_once(Place(each.key, place))

    def has(self, item: str) -> bool:
        """Whether an item is in its inventory."""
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
        if not self._facts.is_here(self._body):
            raise Fault(f"{self._body.name!r} is not in the scene {self._facts.state.scene!r}")


def way_to(target: Point | str, origin: Point, facts: Facts) -> Point:
    """The way from a point to another, to a thing, or in a direction."""
    if isinstance(target, str) and target in HEADINGS and not facts.thing(target):
        return HEADINGS[target]
    x, y = facts.spot(target, "the place to face")
    return x - origin[0], y - origin[1]

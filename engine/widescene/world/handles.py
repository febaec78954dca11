"""What a script holds to direct an actor or the camera."""

import re

from ..faults import Fault, unknown
from ..model import values
from ..space import Point
from . import walks
from .actions import Actions, Pan, Say, Shake, Wait, Zoom
from .cues import Cue, Take
from .facts import Facts

_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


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
        return self._take.cue(lambda: [Say(self._key, line)])

    def walk_to(self, point: Point) -> Cue:
        """Walk to a point, or as near as the ground allows. No trigger fires on the way."""
        goal = values.point(point, "the place to walk to")

        def actions() -> Actions:
            if self._facts.state.actors[self._key].scene != self._facts.state.scene:
                name = self._facts.adventure.actors[self._key].name
                raise Fault(f"{name!r} is not in the scene {self._facts.state.scene!r}")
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
        elif target in _DIRECTIONS:
            body.facing = body.facing.turned(*_DIRECTIONS[target])
        else:
            raise unknown("thing or direction", target, [*things, *_DIRECTIONS])


class CameraHandle:
    """`game.camera`."""

    def __init__(self, take: Take) -> None:
        self._take = take

    def pan_to(self, point: Point, seconds: float = 1) -> Cue:
        """Centre a point, as far as the scene's edges allow, and hold until the script ends."""
        pan = Pan(
            values.point(point, "the place to pan to"), values.not_negative(seconds, "seconds")
        )
        return self._take.cue(lambda: [pan])

    def zoom_to(self, zoom: float, seconds: float = 1) -> Cue:
        """Zoom, and hold until the scene is left. 2 shows things at twice their size."""
        action = Zoom(values.positive(zoom, "zoom"), values.not_negative(seconds, "seconds"))
        return self._take.cue(lambda: [action])

    def shake(self, strength: float, seconds: float = 0.5) -> Cue:
        """Shake the picture by up to `strength` pixels, at once. Await it to wait for its end."""
        seconds = values.not_negative(seconds, "seconds")
        self._take.at_once(Shake(values.not_negative(strength, "strength"), seconds))
        return Cue(lambda: [Wait(seconds)])

"""How each kind of action is played over time."""

from collections import deque
from math import dist
from typing import Protocol

from ..camera import Move, Rig
from ..space import lerp
from ..world.actions import Action, AwaitCamera, Cut, Say, Wait, Walk
from .scenery import Scenery

_READING_SPEED = 17  # characters a second
_SHORTEST_LINE = 1.5  # seconds


class Performance(Protocol):
    @property
    def done(self) -> bool: ...

    def step(self, seconds: float) -> None: ...

    def end(self) -> None:
        """Leave the stage, whether or not it has played to its end."""


class Pause:
    def __init__(self, seconds: float) -> None:
        self._left = seconds

    @property
    def done(self) -> bool:
        return self._left <= 1e-9

    def step(self, seconds: float) -> None:
        self._left -= seconds

    def end(self) -> None:
        pass


class Speech(Pause):
    def __init__(self, line: Say, scenery: Scenery) -> None:
        super().__init__(max(_SHORTEST_LINE, 0.9 + len(line.text) / _READING_SPEED))
        self.line = line
        self._figure = scenery.figure(line.actor)
        self._figure.wanted_pose = "talk"

    def end(self) -> None:
        self._figure.wanted_pose = "idle"


class CameraMove(Pause):
    def __init__(self, move: Move, rig: Rig) -> None:
        super().__init__(0)
        self._move, self._rig = move, rig

    @property
    def done(self) -> bool:
        return not self._rig.moving(self._move)


class Stride:
    def __init__(self, walk: Walk, scenery: Scenery) -> None:
        self.walk = walk
        self._scene = scenery.scene
        self._actor = scenery.facts.adventure.actors[walk.actor]
        self._ahead = deque(walk.route[1:])
        self.figure = scenery.figure(walk.actor)
        if self.figure.at != walk.route[0]:
            self.figure.jump_to(walk.route[0])
        self.figure.wanted_pose = "walk"

    @property
    def done(self) -> bool:
        return not self._ahead

    def step(self, seconds: float) -> None:
        figure = self.figure
        reach = self._actor.speed * self._scene.scale_of(self._actor, figure.at[1]) * seconds
        while self._ahead and reach > 0:  # what is left at a corner is spent on the next leg
            corner = self._ahead[0]
            leg = dist(figure.at, corner)
            figure.facing = figure.facing.turned(corner[0] - figure.at[0], corner[1] - figure.at[1])
            figure.at = (
                self._ahead.popleft() if leg <= reach else lerp(figure.at, corner, reach / leg)
            )
            reach -= leg

    def end(self) -> None:
        self.figure.wanted_pose = "idle"


def perform(action: Action, scenery: Scenery) -> Performance:
    """Start an action."""
    match action:
        case Walk():
            return Stride(action, scenery)
        case Say():
            return Speech(action, scenery)
        case Wait(seconds):
            return Pause(seconds)
        case AwaitCamera(move):
            return CameraMove(move, scenery.camera.rig)
        case Cut():
            return Pause(0)
        case _:
            scenery.direct_camera(action)
            return Pause(0)

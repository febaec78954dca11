"""`Scenery`: what shows of the current scene, apart from the facts."""

from ..camera import Rig
from ..space import Box, Point
from ..world import Facts
from .figures import Figure


class Scenery:
    """Made anew each time a scene is entered, which is why the camera snaps."""

    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self.scene = facts.scene
        self.seconds = 0.0  # since the scene was entered
        self._figures: dict[str, Figure] = {}
        view, camera = facts.adventure.view, self.scene.camera
        if camera:
            bounds = Box(0, 0, *self.scene.size)
            self.rig = Rig(view, bounds, self.target, camera.zoom, camera.rotation)
        else:
            bounds = Box(0, 0, *map(min, view, self.scene.size))
            self.rig = Rig(view, bounds, self.target)

    def figure(self, actor: str) -> Figure:
        if actor not in self._figures:
            body = self.facts.state.actors[actor]
            self._figures[actor] = Figure(body.at, body.at, body.facing)
        return self._figures[actor]

    @property
    def target(self) -> Point:
        """What the camera follows."""
        return self.figure(self.facts.state.player).at

    def begin_step(self) -> None:
        for figure in self._figures.values():
            figure.before = figure.at

    def end_step(self, seconds: float) -> None:
        self.seconds += seconds
        self.match_state(seconds)
        self.rig.step(self.target, seconds)

    def match_state(self, seconds: float = 0) -> None:
        """Whoever is not walking stands and faces as the state says."""
        for actor, figure in self._figures.items():
            body = self.facts.state.actors[actor]
            if figure.wanted_pose != "walk":
                figure.facing = body.facing
                if figure.at != body.at:
                    figure.jump_to(body.at)
            figure.settle_pose(seconds)

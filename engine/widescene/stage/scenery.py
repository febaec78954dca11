"""`Scenery`: what shows of the current scene, apart from the facts."""

from typing import assert_never

from ..model.loaded import LoadedInset
from ..world import Facts, actions
from .figures import Figure
from .operators import Controls, Operator


class Scenery:
    """Made anew each time a scene is entered, which is why the camera snaps."""

    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self.scene = facts.scene
        self.seconds = 0.0  # since the scene was entered
        self._figures: dict[str, Figure] = {}
        self._setup = next(iter(self.scene.cameras.values()))  # as declared
        self.camera = Operator(self._setup, facts, self.figure)
        self._insets: dict[LoadedInset, Operator] = {}

    def figure(self, actor: str) -> Figure:
        if actor not in self._figures:
            body = self.facts.state.actors[actor]
            self._figures[actor] = Figure(body.at, body.at, body.facing)
        return self._figures[actor]

    def insets(self) -> dict[LoadedInset, Operator]:
        """Those that exist now. One that has just appeared starts on its target."""
        story = self.facts.story
        self._insets = {
            each: self._insets.get(each) or Operator(each.camera, self.facts, self.figure)
            for each in self.scene.insets
            if each.when(story)
        }
        return self._insets

    def direct_camera(self, action: actions.CameraAction) -> None:
        camera, rig = self.camera, self.camera.rig
        match action:
            case actions.Pan(point, seconds, curve):
                rig.pan_to(point, seconds, curve)
            case actions.Zoom(zoom, seconds, curve):
                rig.zoom_to(zoom, seconds, curve)
            case actions.Rotate(degrees, seconds, curve):
                rig.rotate_to(degrees, seconds, curve)
            case actions.Shake(strength, seconds):
                rig.shake(strength, seconds)
            case actions.Follow(target, rigid):
                rig.release()
                camera.adjust(follow=target, mode="snap" if rigid else self._setup.mode)
            case actions.Bound(bounds):
                camera.adjust(bounds=bounds)
            case actions.Switch(name, seconds):
                self._setup = self.scene.cameras[name]
                rig.switch(self._setup, camera.subject(self._setup), seconds)
            case actions.Snap():
                rig.snap(camera.subject())
            case _:
                assert_never(action)

    def finish_moves(self) -> None:
        for operator in (self.camera, *self.insets().values()):
            operator.rig.finish(operator.subject())

    def begin_step(self) -> None:
        for figure in self._figures.values():
            figure.before = figure.at

    def end_step(self, seconds: float, controls: Controls, *, free: bool) -> None:
        self.seconds += seconds
        self.match_state(seconds)
        self.camera.step(controls, seconds, free=free)
        for operator in self.insets().values():
            operator.step(Controls(), seconds, free=False)

    def match_state(self, seconds: float = 0) -> None:
        """Whoever is not walking stands and faces as the state says."""
        for actor, figure in self._figures.items():
            body = self.facts.state.actors[actor]
            if figure.wanted_pose != "walk":
                figure.facing = body.facing
                if figure.at != body.at:
                    figure.jump_to(body.at)
            figure.settle_pose(seconds)

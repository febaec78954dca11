"""`Scenery`: what shows of the current scene, apart from the facts."""

from dataclasses import replace
from typing import assert_never

from ..camera import UNBOUNDED, Setup
from ..model.loaded import LoadedInset, LoadedProp
from ..space import Box, Point
from ..world import Facts, actions
from ..world.state import CameraState
from .operators import Controls, Operator
from .troupe import Troupe


class Scenery:
    """Made anew each time a scene is entered, which is why the camera snaps."""

    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self.scene = facts.scene
        self.seconds = 0.0  # since the scene was entered
        self.troupe = Troupe(facts)
        self.drawings = list(self.scene.drawings)  # less any that has had a fault
        self.directed: set[str] = set()  # who is on a walk that an action has set
        self.lifted: tuple[LoadedProp, Point] | None = None  # a dragged prop, and by how far
        self._setup = self.scene.cameras[facts.state.camera.name or next(iter(self.scene.cameras))]
        ordered = _as_ordered(self._setup, facts.state.camera, self.scene.bounds)
        self.camera = Operator(ordered, facts, self.troupe.figure)
        self._insets: dict[LoadedInset, Operator] = {}

    def insets(self) -> dict[LoadedInset, Operator]:
        """Those that exist now. One that has just appeared starts on its target."""
        story = self.facts.story
        self._insets = {
            each: self._insets.get(each) or Operator(each.camera, self.facts, self.troupe.figure)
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

    def finish(self) -> None:
        """Be as if everything under way had been given its time."""
        self.troupe.match_state(fully=True)
        self.troupe.take_poses(0)
        for figure in self.troupe.figures.values():
            figure.rest()
        for operator in (self.camera, *self.insets().values()):
            operator.rig.finish(operator.subject())

    def step(self, seconds: float, controls: Controls, *, free: bool) -> None:
        self.seconds += seconds
        if self.seconds % 1 < seconds:  # once a second
            rig = self.camera.rig
            reach = 2 * max(self.scene.view) / min(1, rig.framing.zoom)
            self.troupe.forget_props_outside(Box.around([rig.framing.centre]).grown(reach, reach))
        self.troupe.trail(self.directed)
        self.troupe.take_poses(seconds)
        self.camera.step(controls, seconds, free=free)
        for operator in self.insets().values():
            operator.step(Controls(), seconds, free=False)


def _as_ordered(setup: Setup, orders: CameraState, scene_bounds: Box) -> Setup:
    """A camera as scripts have left it."""
    follow, rigid = orders.follow or (setup.follow, False)
    named = {"none": UNBOUNDED, "scene": scene_bounds, None: setup.bounds}
    return replace(
        setup,
        zoom=orders.zoom or setup.zoom,
        rotation=setup.rotation if orders.rotation is None else orders.rotation,
        follow=follow,
        mode="snap" if rigid else setup.mode,
        bounds=orders.bounds if isinstance(orders.bounds, Box) else named[orders.bounds],
    )

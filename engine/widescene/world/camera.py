"""What a script holds to direct the camera."""

from ..camera import CURVES, DEFAULT_CURVE, Move
from ..model import values
from ..model.cameras import Bounds
from ..model.loaded import Body
from ..space import Point
from . import actions
from .cues import Cue, Take
from .facts import Facts
from .state import CameraState


class CameraHandle:
    """`game.camera`. A pan holds until the script ends, and all else until the scene is left.

    Await a timed move. With `wait=False` it starts at once, and the script may await it later.
    `ease` names a curve such as `"linear"`, `"in_out_sine"` or `"out_back"`. 0 seconds jumps.
    """

    def __init__(self, facts: Facts, take: Take) -> None:
        self._facts, self._take = facts, take

    def pan_to(
        self,
        point: Point | str,
        seconds: float = 1,
        *,
        ease: str = DEFAULT_CURVE,
        wait: bool = True,
    ) -> Cue:
        """Centre a point or a thing, as far as the bounds allow. It replaces any other pan."""
        pan = actions.Pan(self._facts.spot(point, "the place to pan to"), *_timing(seconds, ease))
        return self._move(pan, "pan", wait)

    def zoom_to(
        self, zoom: float, seconds: float = 1, *, ease: str = DEFAULT_CURVE, wait: bool = True
    ) -> Cue:
        """2 shows things at twice their size."""
        return self._move(actions.Zoom(values.zoom(zoom), *_timing(seconds, ease)), "zoom", wait)

    def rotate_to(
        self, degrees: float, seconds: float = 1, *, ease: str = DEFAULT_CURVE, wait: bool = True
    ) -> Cue:
        """Turn the picture clockwise."""
        turn = actions.Rotate(values.number(degrees, "degrees"), *_timing(seconds, ease))
        return self._move(turn, "rotation", wait)

    def shake(self, strength: float, seconds: float = 0.5) -> Cue:
        """Shake the picture by up to `strength` view pixels, at once. Await it for its end."""
        strength = values.not_negative(strength, "strength")
        shake = actions.Shake(strength, values.not_negative(seconds, "seconds"))
        return self._move(shake, "shake", wait=False)

    def follow(self, target: str | Point | None = None, *, rigid: bool = False) -> None:
        """Follow an actor, a prop or a point, or with none the player. `rigid` has no easing."""
        near = self._facts.here(target) if isinstance(target, str) else None
        moves = isinstance(near, Body) and not near.afloat
        followed = target if target is None or moves else self._facts.spot(target, "what to follow")
        self._facts.state.camera.follow = followed, bool(rigid)
        self._take.at_once(actions.Follow(followed, rigid))

    def switch(self, name: str, seconds: float = 0) -> Cue:
        """Start a change to another of the scene's cameras, as declared. It may be awaited."""
        values.one_of(name, "camera", self._facts.scene.cameras)
        self._facts.state.camera = CameraState(name)
        switch = actions.Switch(name, values.not_negative(seconds, "seconds"))
        return self._move(switch, "zoom", wait=False)  # its zoom lasts as long as it does

    def set_bounds(self, bounds: Bounds) -> None:
        """Keep the view inside an area, or `"scene"`. None clears the bounds."""
        box = values.bounds(bounds, self._facts.scene.bounds)
        orders = self._facts.state.camera
        # These two go by name, since they may be infinite and JSON has no such number.
        if bounds is None:
            orders.bounds = "none"
        elif box is self._facts.scene.bounds:
            orders.bounds = "scene"
        else:
            orders.bounds = box
        self._take.at_once(actions.Bound(box))

    def snap(self) -> None:
        """Cancel a pan, and cut to what the camera follows."""
        self._take.at_once(actions.Snap())

    def _move(self, start: actions.CameraAction, move: Move, wait: bool) -> Cue:
        def started() -> actions.CameraAction:
            if isinstance(start, actions.Zoom):
                self._facts.state.camera.zoom = start.zoom
            elif isinstance(start, actions.Rotate):
                self._facts.state.camera.rotation = start.degrees
            return start

        if wait:
            return self._take.cue(lambda: [started(), actions.AwaitCamera(move)])
        self._take.at_once(started())
        return Cue(lambda: [actions.AwaitCamera(move)])


def _timing(seconds: float, ease: str) -> tuple[float, str]:
    return values.not_negative(seconds, "seconds"), values.one_of(ease, "curve", CURVES)

"""`CameraRig`: the state of a moving camera, and the tweens for its pans, zooms and shakes."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from math import dist, inf, pi, sin, tau
from typing import Generic, Literal, Self, TypeVar

import pytweening

from ..space import Box, Point, add_points, lerp
from . import constraints, follow
from .config import UNBOUNDED, CameraConfig, ZoneLimit
from .follow import FollowTarget
from .view import Framing

T = TypeVar("T")

CURVES: dict[str, Callable[[float], float]] = {"linear": pytweening.linear} | {
    re.sub("(?=[A-Z])", "_", name).lower().removeprefix("ease_"): getattr(pytweening, name)
    for name in dir(pytweening)
    if name.startswith("ease") and not name.endswith("Poly")
}
"""pytweening's curves, with `easeInOutSine` as `"in_out_sine"`."""
DEFAULT_CURVE = "in_out_sine"

CameraMove = Literal["pan", "zoom", "rotation", "shake"]

_BLEND_SECONDS = 0.4  # after a change of bounds, and for the return from a pan


@dataclass(frozen=True, kw_only=True)
class Timed:
    """Something that lasts a fixed time."""

    seconds: float
    elapsed: float = 0

    @property
    def progress(self) -> float:
        """The fraction of its time that has passed, from 0 to 1."""
        return 1 if self.elapsed >= self.seconds - 1e-9 else self.elapsed / self.seconds

    def advanced(self, seconds: float) -> Self:
        return replace(self, elapsed=self.elapsed + seconds) if self.progress < 1 else self

    def finished(self) -> Self:
        return replace(self, elapsed=self.seconds)


@dataclass(frozen=True)
class Tween(Timed, Generic[T]):
    """A change from one value to another, along an easing curve."""

    start: T
    end: T
    curve: str = DEFAULT_CURVE

    @property
    def eased(self) -> float:
        """`progress`, mapped through the easing curve."""
        curve = CURVES[self.curve]  # normalised below, since some curves miss 0 or 1 slightly
        return (curve(self.progress) - curve(0)) / (curve(1) - curve(0))


@dataclass(frozen=True)
class CameraShake(Timed):
    """A shake that fades out. It depends only on elapsed time, so a replay is identical."""

    strength: float  # view pixels

    @property
    def amplitude(self) -> float:
        return self.strength * (1 - self.progress)

    @property
    def offset(self) -> Point:
        # Two unrelated frequencies for each axis, so that the pattern never visibly repeats.
        phase = tau * self.elapsed
        x = 0.7 * sin(11.3 * phase) + 0.3 * sin(17.9 * phase + 1)
        y = 0.7 * sin(13.7 * phase + 2) + 0.3 * sin(7.1 * phase)
        return x * self.amplitude, y * self.amplitude


class CameraRig:
    """Follows its target, except during a pan or while the player scrolls freely.

    Some changes, such as new bounds, make the followed position jump. A *blend* hides that: the
    size of the jump is added back as an offset, which is tweened to zero.

    `framing` is the current result, and `previous` the last step's, for interpolated drawing.
    """

    def __init__(self, config: CameraConfig, target: FollowTarget) -> None:
        self.config, self._target = config, target
        self.framing = self.previous = Framing(target.at, config.zoom, config.rotation)
        self._zoom = Tween(config.zoom, config.zoom, seconds=0)
        self._rotation = Tween(config.rotation, config.rotation, seconds=0)
        self._shake = CameraShake(0, seconds=0)
        self._pan: Tween[Point] | None = None
        self._pan_outside_start: list[Point] = []  # the pan's start, if that is out of bounds
        self._blend: Tween[Point] = Tween((0, 0), (0, 0), seconds=0)
        self._blend_bounds: list[Box] = []  # earlier bounds, which the blend may pass through
        self._free_scrolling = False
        self.snap(target)

    def step(self, target: FollowTarget, seconds: float) -> None:
        moved = target.at != self._target.at
        self.previous, self._target = self.framing, target
        if self._free_scrolling and moved:
            self.reconfigure(self.config, target)
        self._zoom, self._rotation = self._zoom.advanced(seconds), self._rotation.advanced(seconds)
        self._shake = self._shake.advanced(seconds)
        framing = self._tweened_framing()
        if self._pan:
            self._pan = self._pan.advanced(seconds)
            end = self._centres(self._limit_at(self._pan.end), framing).nearest(self._pan.end)
            # It may start outside bounds that have only just been set.
            allowed = Box.bounding(
                [*self._centres(None, framing).corners, *self._pan_outside_start]
            )
            centre = allowed.nearest(lerp(self._pan.start, end, self._pan.eased))
        elif self._free_scrolling:
            centre = self._centres(self._limit, framing).nearest(self.framing.centre)
        else:
            centre = self._step_follow(framing, seconds)
        self.framing = Framing(centre, framing.zoom, framing.rotation, framing.shake)

    @property
    def aim(self) -> Point:
        """The middle of the dead zone."""
        return self._follow_state.aim

    @property
    def zone(self) -> Box:
        """The limits of the current zone, or `UNBOUNDED`."""
        return self._limit.box if self._limit else UNBOUNDED

    @property
    def can_move(self) -> tuple[bool, bool]:
        """Whether the bounds leave the camera any travel, along x and along y."""
        width, height = self._centres(self._limit, self.framing).size
        return width > 0, height > 0

    def moving(self, move: CameraMove) -> bool:
        """Whether a tween of this kind is still running."""
        timed = {
            "pan": self._pan,
            "zoom": self._zoom,
            "rotation": self._rotation,
            "shake": self._shake,
        }
        return (each := timed[move]) is not None and each.progress < 1

    def finish_move(self, move: CameraMove) -> None:
        """Jump to the end of a pan, where a free-scrolling camera will stay.

        Other kinds of move are left to `finish`.
        """
        if move == "pan" and self._pan and self._pan.progress < 1:
            self._pan = self._pan.finished()
            self._jump()

    def pan_to(self, point: Point, seconds: float, curve: str = DEFAULT_CURVE) -> None:
        start = self.framing.centre
        self._pan = Tween(start, point, curve, seconds=seconds)
        in_bounds = self._centres(None, self.framing).nearest(start) == start
        self._pan_outside_start = [] if in_bounds else [start]
        if seconds == 0:
            self._jump()

    def zoom_to(self, zoom: float, seconds: float, curve: str = DEFAULT_CURVE) -> None:
        self._zoom = Tween(self.framing.zoom, zoom, curve, seconds=seconds)
        if seconds == 0:
            self._jump()

    def rotate_to(self, degrees: float, seconds: float, curve: str = DEFAULT_CURVE) -> None:
        self._rotation = Tween(self.framing.rotation, degrees, curve, seconds=seconds)
        if seconds == 0:
            self._jump()

    def shake(self, strength: float, seconds: float) -> None:
        if strength >= self._shake.amplitude:
            self._shake = CameraShake(strength, seconds=seconds)

    def scroll(self, on_screen: Point) -> None:
        """Scroll by an offset in view pixels, and stop following until the target moves."""
        self._free_scrolling = True
        wanted = add_points(
            self.framing.centre, constraints.to_scene_offset(on_screen, self.framing)
        )
        centre = self._centres(self._limit, self.framing).nearest(wanted)
        self.framing = replace(self.framing, centre=centre)

    def release(self) -> None:
        """End a pan, and go back to following."""
        if self._pan:
            self._pan = None
            # A scrollable scene with no actor to follow, such as a map, stays where it was panned.
            self._free_scrolling = bool(self.config.scroll) and not any(self._target.heading)
            self._start_blend(_BLEND_SECONDS, self.config.bounds)

    def reconfigure(self, config: CameraConfig, target: FollowTarget) -> None:
        """Change the bounds or the way of following, and blend from the current position."""
        old_bounds = self._bounds(self._limit)
        self.config, self._target, self._free_scrolling = config, target, False
        self._start_blend(_BLEND_SECONDS, old_bounds)
        if pan := self._pan:
            self.pan_to(pan.end, max(_BLEND_SECONDS, pan.seconds - pan.elapsed), pan.curve)

    def switch(self, config: CameraConfig, target: FollowTarget, seconds: float) -> None:
        """Change to another camera's settings, and blend to its framing over `seconds`."""
        old_bounds, start = self.config.bounds, self.framing
        self.config = config
        self._zoom = Tween(start.zoom, config.zoom, seconds=seconds)
        self._rotation = Tween(start.rotation, config.rotation, seconds=seconds)
        self.snap(target)
        if seconds:
            self.framing = self.previous = start
            self._start_blend(seconds, old_bounds, to=self._follow_state.centre)

    def snap(self, target: FollowTarget) -> None:
        """Cancel any pan, and cut straight to the target."""
        self._target, self._pan, self._free_scrolling = target, None, False
        self._limit = self._limit_at(target.at)
        self._blend = self._blend.finished()
        framing = self._tweened_framing()
        self._follow_state = follow.at_rest(
            target, self.config, framing, self._centres(self._limit, framing)
        )
        self.framing = self.previous = replace(framing, centre=self._follow_state.centre)

    def finish(self, target: FollowTarget) -> None:
        """Jump to where the camera would be once every tween and all smoothing had finished."""
        self._zoom, self._rotation = self._zoom.finished(), self._rotation.finished()
        self._shake, self._blend = self._shake.finished(), self._blend.finished()
        if self._free_scrolling:
            self.step(target, 0)
        else:
            self._target, self._limit = target, self._limit_at(target.at)
            framing = self._tweened_framing()
            centres = self._centres(self._limit, framing)
            state = follow.update_goal(
                self._follow_state, target, self.config, framing, centres, inf
            )
            self._follow_state = state._replace(centre=state.goal, velocity=(0, 0))
            self.framing = replace(framing, centre=state.goal)
        self.previous = self.framing

    def _step_follow(self, framing: Framing, seconds: float) -> Point:
        """Follow the target for one step. Returns the centre, with any blend offset added."""
        limit = self._limit_at(self._target.at)
        if limit is not self._limit and (crossed := limit or self._limit):
            self._start_blend(crossed.seconds, self._bounds(self._limit))
        centres = self._centres(limit, framing)
        self._follow_state = follow.keep_anchor(
            self._follow_state, self.config, self.framing, framing
        )
        state = follow.update_goal(
            self._follow_state, self._target, self.config, framing, centres, seconds
        )
        self._follow_state = follow.move_to_goal(state, self.config, centres, seconds)
        self._blend = self._blend.advanced(seconds)
        if self._blend.progress == 1:
            return self._follow_state.centre
        passed = [
            constraints.centres_within(each, self.config.rect.size, framing)
            for each in self._blend_bounds
        ]
        hull = Box.bounding(corner for box in (centres, *passed) for corner in box.corners)
        offset = lerp(self._blend.start, (0, 0), self._blend.eased)
        return hull.nearest(add_points(self._follow_state.centre, offset))

    def _start_blend(self, seconds: float, old_bounds: Box, to: Point | None = None) -> None:
        """Move the follow state to `to`, or else into the current bounds, and blend to there."""
        self._limit = self._limit_at(self._target.at)
        shown, centres = self.framing.centre, self._centres(self._limit, self.framing)
        state = follow.update_goal(
            self._follow_state, self._target, self.config, self.framing, centres, 0
        )
        to = to or (state.goal if self.config.mode == "snap" else centres.nearest(shown))
        self._follow_state = state._replace(centre=to)
        earlier = self._blend_bounds[-8:] if self._blend.progress < 1 else []
        self._blend_bounds = [*earlier, old_bounds]
        if self.config.mode != "snap" and to == centres.nearest(shown):
            # A sine curve at its steepest goes pi / 2 times as fast as on average.
            seconds = max(seconds, pi / 2 * dist(shown, to) / self.config.top_speed)
        self._blend = Tween((shown[0] - to[0], shown[1] - to[1]), (0, 0), seconds=seconds)

    def _jump(self) -> None:
        """Apply the tweens' current values at once, with no interpolation from the last step."""
        self.step(self._target, 0)
        self.previous = self.framing

    def _tweened_framing(self) -> Framing:
        """The current zoom, rotation and shake, with the last step's centre."""
        zoom, turn = self._zoom, self._rotation
        return Framing(
            self.framing.centre,
            zoom.start * (zoom.end / zoom.start) ** zoom.eased if zoom.progress < 1 else zoom.end,
            turn.start + (turn.end - turn.start) * turn.eased if turn.progress < 1 else turn.end,
            self._shake.offset,
        )

    def _limit_at(self, point: Point) -> ZoneLimit | None:
        """The zone at a point. Where zones overlap, the smallest wins."""
        return min(self._target.limits(point), key=lambda each: each.shape.box.area, default=None)

    def _bounds(self, limit: ZoneLimit | None) -> Box:
        return constraints.intersect_or_nearest(
            self.config.bounds, limit.box if limit else UNBOUNDED
        )

    def _centres(self, limit: ZoneLimit | None, framing: Framing) -> Box:
        zone = limit.box if limit else UNBOUNDED
        return _centres(
            self.config.bounds, zone, self.config.rect.size, framing.zoom, framing.rotation
        )


@lru_cache(maxsize=16)  # called on every step, usually with the same arguments
def _centres(bounds: Box, zone: Box, view: Point, zoom: float, rotation: float) -> Box:
    framing = Framing((0, 0), zoom, rotation)
    outer, inner = (constraints.centres_within(box, view, framing) for box in (bounds, zone))
    return constraints.intersect_or_nearest(outer, inner)

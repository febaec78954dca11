"""`CameraRig`: a camera in motion."""

from dataclasses import replace
from functools import lru_cache
from math import dist, inf, pi
from typing import Literal

from ..space import Box, Point, lerp, plus
from . import constraints, follow
from .config import UNBOUNDED, CameraConfig, ZoneLimit
from .follow import FollowTarget
from .tweens import DEFAULT_CURVE, CameraShake, Tween
from .view import Framing

CameraMove = Literal["pan", "zoom", "rotation", "shake"]

_SLIDE = 0.4  # seconds, for a change of bounds and for the way back from a pan


class CameraRig:
    """Follows its subject, except while a pan or the player's own scrolling has hold of it.

    Where following would jump, as when the bounds change, it does jump; a *slide* then adds the
    distance back, and lets it shrink to nothing.
    """

    def __init__(self, config: CameraConfig, subject: FollowTarget) -> None:
        self.config, self._subject = config, subject
        self.framing = self.previous = Framing(subject.at, config.zoom, config.rotation)
        self._zoom = Tween(config.zoom, config.zoom, seconds=0)
        self._rotation = Tween(config.rotation, config.rotation, seconds=0)
        self._tremor = CameraShake(0, seconds=0)
        self._pan: Tween[Point] | None = None
        self._pan_from: list[Point] = []  # the pan's start, if that is out of bounds
        self._slide: Tween[Point] = Tween((0, 0), (0, 0), seconds=0)
        self._slid_from: list[Box] = []  # the bounds that a slide may still pass through
        self._roaming = False
        self.snap(subject)

    def step(self, subject: FollowTarget, seconds: float) -> None:
        moved = subject.at != self._subject.at
        self.previous, self._subject = self.framing, subject
        if self._roaming and moved:
            self.adjust(self.config, subject)
        self._zoom, self._rotation = self._zoom.later(seconds), self._rotation.later(seconds)
        self._tremor = self._tremor.later(seconds)
        lens = self._lens()
        if self._pan:
            self._pan = self._pan.later(seconds)
            end = self._centres(self._limit_at(self._pan.end), lens).nearest(self._pan.end)
            # It may start outside bounds that have only just been set.
            allowed = Box.around([*self._centres(None, lens).corners, *self._pan_from])
            centre = allowed.nearest(lerp(self._pan.start, end, self._pan.eased))
        elif self._roaming:
            centre = self._centres(self._limit, lens).nearest(self.framing.centre)
        else:
            centre = self._followed(lens, seconds)
        self.framing = Framing(centre, lens.zoom, lens.rotation, lens.shake)

    @property
    def aim(self) -> Point:
        """The middle of the dead zone."""
        return self._chase.aim

    @property
    def zone(self) -> Box:
        """The sides of the zone that it is in."""
        return self._limit.box if self._limit else UNBOUNDED

    @property
    def can_move(self) -> tuple[bool, bool]:
        """Whether it has room to move, on each axis."""
        width, height = self._centres(self._limit, self.framing).size
        return width > 0, height > 0

    def moving(self, move: CameraMove) -> bool:
        timed = {
            "pan": self._pan,
            "zoom": self._zoom,
            "rotation": self._rotation,
            "shake": self._tremor,
        }
        return (each := timed[move]) is not None and each.share < 1

    def finish_move(self, move: CameraMove) -> None:
        """Bring a pan to its end, where a map will stay. `finish` sees to the other moves."""
        if move == "pan" and self._pan and self._pan.share < 1:
            self._pan = self._pan.finished()
            self._jump()

    def pan_to(self, point: Point, seconds: float, curve: str = DEFAULT_CURVE) -> None:
        start = self.framing.centre
        self._pan = Tween(start, point, curve, seconds=seconds)
        in_bounds = self._centres(None, self.framing).nearest(start) == start
        self._pan_from = [] if in_bounds else [start]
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
        if strength >= self._tremor.reach:
            self._tremor = CameraShake(strength, seconds=seconds)

    def scroll(self, on_screen: Point) -> None:
        """Move by so many view pixels, and stop following until the subject moves."""
        self._roaming = True
        wish = plus(self.framing.centre, constraints.to_scene_offset(on_screen, self.framing))
        centre = self._centres(self._limit, self.framing).nearest(wish)
        self.framing = replace(self.framing, centre=centre)

    def release(self) -> None:
        """End a pan's hold, and go back to following."""
        if self._pan:
            self._pan = None
            # A map has no one to go back to.
            self._roaming = bool(self.config.scroll) and not any(self._subject.heading)
            self._slide_over(_SLIDE, self.config.bounds)

    def adjust(self, config: CameraConfig, subject: FollowTarget) -> None:
        """Go on from where it is, with other bounds or another way of following."""
        was = self._bounds(self._limit)
        self.config, self._subject, self._roaming = config, subject, False
        self._slide_over(_SLIDE, was)
        if pan := self._pan:
            self.pan_to(pan.end, max(_SLIDE, pan.seconds - pan.elapsed), pan.curve)

    def switch(self, config: CameraConfig, subject: FollowTarget, seconds: float) -> None:
        """Become another camera, and arrive at its picture in so many seconds."""
        was, start = self.config.bounds, self.framing
        self.config = config
        self._zoom = Tween(start.zoom, config.zoom, seconds=seconds)
        self._rotation = Tween(start.rotation, config.rotation, seconds=seconds)
        self.snap(subject)
        if seconds:
            self.framing = self.previous = start
            self._slide_over(seconds, was, to=self._chase.centre)

    def snap(self, subject: FollowTarget) -> None:
        """Cancel a pan, and cut to the subject."""
        self._subject, self._pan, self._roaming = subject, None, False
        self._limit = self._limit_at(subject.at)
        self._slide = self._slide.finished()
        lens = self._lens()
        self._chase = follow.arrived(subject, self.config, lens, self._centres(self._limit, lens))
        self.framing = self.previous = replace(lens, centre=self._chase.centre)

    def finish(self, subject: FollowTarget) -> None:
        """Be as it would be if every move had run its time."""
        self._zoom, self._rotation = self._zoom.finished(), self._rotation.finished()
        self._tremor, self._slide = self._tremor.finished(), self._slide.finished()
        if self._roaming:
            self.step(subject, 0)
        else:
            self._subject, self._limit = subject, self._limit_at(subject.at)
            lens = self._lens()
            centres = self._centres(self._limit, lens)
            chase = follow.aimed(self._chase, subject, self.config, lens, centres, inf)
            self._chase = chase._replace(centre=chase.goal, velocity=(0, 0))
            self.framing = replace(lens, centre=chase.goal)
        self.previous = self.framing

    def _followed(self, lens: Framing, seconds: float) -> Point:
        limit = self._limit_at(self._subject.at)
        if limit is not self._limit and (crossed := limit or self._limit):
            self._slide_over(crossed.seconds, self._bounds(self._limit))
        centres = self._centres(limit, lens)
        self._chase = follow.refocused(self._chase, self.config, self.framing, lens)
        chase = follow.aimed(self._chase, self._subject, self.config, lens, centres, seconds)
        self._chase = follow.eased(chase, self.config, centres, seconds)
        self._slide = self._slide.later(seconds)
        if self._slide.share == 1:
            return self._chase.centre
        passed = [
            constraints.centres_within(each, self.config.rect.size, lens)
            for each in self._slid_from
        ]
        hull = Box.around(corner for box in (centres, *passed) for corner in box.corners)
        still_to_go = lerp(self._slide.start, (0, 0), self._slide.eased)
        return hull.nearest(plus(self._chase.centre, still_to_go))

    def _slide_over(self, seconds: float, old_bounds: Box, to: Point | None = None) -> None:
        self._limit = self._limit_at(self._subject.at)
        shown, centres = self.framing.centre, self._centres(self._limit, self.framing)
        chase = follow.aimed(self._chase, self._subject, self.config, self.framing, centres, 0)
        to = to or (chase.goal if self.config.mode == "snap" else centres.nearest(shown))
        self._chase = chase._replace(centre=to)
        earlier = self._slid_from[-8:] if self._slide.share < 1 else []
        self._slid_from = [*earlier, old_bounds]
        if self.config.mode != "snap" and to == centres.nearest(shown):
            # A sine curve at its steepest goes pi / 2 times as fast as on average.
            seconds = max(seconds, pi / 2 * dist(shown, to) / self.config.top_speed)
        self._slide = Tween((shown[0] - to[0], shown[1] - to[1]), (0, 0), seconds=seconds)

    def _jump(self) -> None:
        """Show the present state of every move, with no step to draw on the way."""
        self.step(self._subject, 0)
        self.previous = self.framing

    def _lens(self) -> Framing:
        """The framing, but for its centre."""
        zoom, turn = self._zoom, self._rotation
        return Framing(
            self.framing.centre,
            zoom.start * (zoom.end / zoom.start) ** zoom.eased if zoom.share < 1 else zoom.end,
            turn.start + (turn.end - turn.start) * turn.eased if turn.share < 1 else turn.end,
            self._tremor.offset,
        )

    def _limit_at(self, point: Point) -> ZoneLimit | None:
        """Of nested zones the innermost, which is the smallest."""
        return min(self._subject.limits(point), key=lambda each: each.shape.box.area, default=None)

    def _bounds(self, limit: ZoneLimit | None) -> Box:
        return constraints.narrowed(self.config.bounds, limit.box if limit else UNBOUNDED)

    def _centres(self, limit: ZoneLimit | None, lens: Framing) -> Box:
        zone = limit.box if limit else UNBOUNDED
        return _centres(self.config.bounds, zone, self.config.rect.size, lens.zoom, lens.rotation)


@lru_cache(maxsize=16)  # each step asks, and the answer seldom changes
def _centres(bounds: Box, zone: Box, view: Point, zoom: float, rotation: float) -> Box:
    lens = Framing((0, 0), zoom, rotation)
    outer, inner = (constraints.centres_within(box, view, lens) for box in (bounds, zone))
    return constraints.narrowed(outer, inner)

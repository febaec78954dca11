"""`Rig`: a camera in motion."""

from ..space import Box, Point, lerp
from .moves import Glide, Tremor
from .steps import ease, keep_inside
from .view import Framing

_RATE = 6  # per second


class Rig:
    """Follows a target within bounds, except while a pan has hold of it."""

    def __init__(
        self, view: Point, bounds: Box, target: Point, zoom: float = 1, rotation: float = 0
    ) -> None:
        self._view, self._bounds, self._rotation = view, bounds, rotation
        self._pan: Glide[Point] | None = None
        self._zoom = Glide(zoom, zoom, seconds=0)
        self._tremor = Tremor(0, seconds=0)
        self.framing = self.before = Framing(self._inside(target, zoom), zoom, rotation)

    def step(self, target: Point, seconds: float) -> None:
        self.before = self.framing
        self._zoom, self._tremor = self._zoom.later(seconds), self._tremor.later(seconds)
        zoom = self._zoom.start * (self._zoom.end / self._zoom.start) ** self._zoom.eased
        if self._pan:
            self._pan = self._pan.later(seconds)
            centre = lerp(self._pan.start, self._inside(self._pan.end, zoom), self._pan.eased)
        else:
            centre = ease(self.framing.centre, self._inside(target, zoom), _RATE, seconds)
        self.framing = Framing(
            self._inside(centre, zoom), zoom, self._rotation, self._tremor.offset
        )

    def pan_to(self, point: Point, seconds: float) -> None:
        self._pan = Glide(self.framing.centre, point, seconds=seconds)

    def release(self) -> None:
        self._pan = None

    def zoom_to(self, zoom: float, seconds: float) -> None:
        self._zoom = Glide(self.framing.zoom, zoom, seconds=seconds)

    def shake(self, strength: float, seconds: float) -> None:
        if strength >= self._tremor.reach:
            self._tremor = Tremor(strength, seconds=seconds)

    def snap(self, target: Point) -> None:
        """Finish every move, and cut to the target."""
        self._pan = None
        self.step(target, 1e9)
        self.before = self.framing

    def _inside(self, centre: Point, zoom: float) -> Point:
        return keep_inside(centre, self._bounds, self._view, zoom, self._rotation)

"""`View`: the one conversion between scene and window coordinates.

    scene --parallax, camera, zoom, window scale--> flat --rotation, shake, letterbox--> window

*Flat* coordinates are window pixels from the viewport's top left, before the picture is rotated.
Everything is drawn there on whole pixels, so a plane never shimmers as it scrolls.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import ceil, floor
from typing import Self

from ..media import Rect, Vector2
from ..space import Box, Point, Size, lerp

GROUND = (1.0, 1.0)
"""The parallax of the ground, where actors walk."""


@dataclass(frozen=True, slots=True)
class Framing:
    """A camera's centre, zoom, rotation and shake, independent of any window."""

    centre: Point  # scene pixels
    zoom: float = 1
    rotation: float = 0  # degrees by which the picture is turned clockwise
    shake: Point = (0, 0)  # view pixels

    def lerp(self, other: "Framing", share: float) -> "Framing":
        """Interpolate linearly to another framing."""
        zoom, rotation = lerp((self.zoom, self.rotation), (other.zoom, other.rotation), share)
        centre, shake = lerp(self.centre, other.centre, share), lerp(self.shake, other.shake, share)
        return Framing(centre, zoom, rotation, shake)


@dataclass(frozen=True)
class View:
    """A framing placed in a window, for one frame. Drawing and picking both convert through it."""

    framing: Framing
    size: Point  # view pixels: the scene pixels that it shows at zoom 1
    scale: float  # window pixels to a view pixel
    corner: Size = (0, 0)  # window pixels; the viewport's top left
    origin: Point | None = None  # the camera centre at which all layers line up; else size / 2
    pixel_art: bool = False
    ignore_parallax: bool = False  # whether parallax is ignored, as on a minimap

    @classmethod
    @lru_cache(maxsize=4)  # called on every frame
    def letterboxed(cls, size: Size, window: Size, *, pixel_art: bool = False) -> Self:
        """The whole view, letterboxed in a window, with no camera movement."""
        middle = size[0] / 2, size[1] / 2
        scale, corner = letterbox(size, window, whole_scale=pixel_art)
        return cls(Framing(middle), size, scale, corner, middle, pixel_art)

    def above(self, bar: float, size: Size) -> "View":
        """A view of a size, letterboxed in what a bar of so many view pixels leaves of this one."""
        room = self.size[0], self.size[1] - bar
        scale = self.scale * min(room[0] / size[0], room[1] / size[1])
        if self.pixel_art and scale > 1:
            scale = floor(scale + 1e-6)
        outer, inner = _viewport_size(room, self.scale), _viewport_size(size, scale)
        x, y = (self.corner[axis] + (outer[axis] - inner[axis]) // 2 for axis in (0, 1))
        middle = size[0] / 2, size[1] / 2
        return View(Framing(middle), size, scale, (x, y), middle, self.pixel_art)

    def sub_view(self, rect: Box, framing: Framing, *, ignore_parallax: bool = False) -> "View":
        """The view of a camera that fills `rect`, which is in this one's view pixels."""
        x, y = self.corner
        corner = x + snap_pixel(rect.left * self.scale), y + snap_pixel(rect.top * self.scale)
        return View(
            framing, rect.size, self.scale, corner, self.origin, self.pixel_art, ignore_parallax
        )

    def to_window(self, scene_point: Point, parallax: Point = GROUND) -> Point:
        """Where a point of the scene is drawn."""
        x, y = Vector2(scene_point) * self.magnification - self.scroll(parallax)
        return self.from_flat((x, y))

    def to_scene(self, window_point: Point, parallax: Point = GROUND) -> Point:
        """The point of the scene that is drawn at a point of the window."""
        x, y = (Vector2(self.to_flat(window_point)) + self.scroll(parallax)) / self.magnification
        return x, y

    def from_flat(self, flat_point: Point) -> Point:
        x, y = (flat_point - self._middle).rotate(self.framing.rotation) + self._pivot
        return x, y

    def to_flat(self, window_point: Point) -> Point:
        x, y = (window_point - self._pivot).rotate(-self.framing.rotation) + self._middle
        return x, y

    def scroll(self, parallax: Point = GROUND, drifted: Point = (0, 0)) -> Size:
        """A layer's scroll offset, in whole window pixels. Only here is it rounded."""
        x, y = self.exact_scroll(parallax)
        drift_x, drift_y = drifted[0] * self.magnification, drifted[1] * self.magnification
        return snap_pixel(x - drift_x), snap_pixel(y - drift_y)

    def exact_scroll(self, parallax: Point = GROUND) -> Point:
        parallax = GROUND if self.ignore_parallax else parallax
        origin_x, origin_y = self.origin or (self.size[0] / 2, self.size[1] / 2)
        x = origin_x + (self.framing.centre[0] - origin_x) * parallax[0]
        y = origin_y + (self.framing.centre[1] - origin_y) * parallax[1]
        magnification, (middle_x, middle_y) = self.magnification, self._middle
        return x * magnification - middle_x, y * magnification - middle_y

    @cached_property
    def magnification(self) -> float:
        """Window pixels to a scene pixel."""
        return self.scale * self.framing.zoom

    @property
    def viewport(self) -> Rect:
        """The part of the window that it fills."""
        return Rect(self.corner, _viewport_size(self.size, self.scale))

    @property
    def shake_offset(self) -> Size:
        """The shake, in whole window pixels."""
        x, y = self.framing.shake
        return snap_pixel(x * self.scale), snap_pixel(y * self.scale)

    @cached_property
    def flat_bounds(self) -> Rect:
        """The flat rectangle that must be drawn to fill the viewport once it is rotated."""
        flat = Rect((0, 0), self.viewport.size)
        if self.framing.rotation % 360 == 0:
            return flat
        half = rotated_half_size(flat.size, self.framing.rotation)
        margin = 2  # pixels; the edge of a rotated texture is jagged
        return flat.inflate([2 * (ceil(half[i] - flat.size[i] / 2) + margin) for i in (0, 1)])

    @cached_property
    def _middle(self) -> Vector2:
        return Vector2(self.viewport.size) / 2

    @cached_property
    def _pivot(self) -> Vector2:
        return self._middle + self.corner + self.shake_offset


def letterbox(size: Point, window: Size, *, whole_scale: bool = False) -> tuple[float, Size]:
    """The scale and top left corner that centre a view in a window, as large as fits."""
    scale = min(window[0] / size[0], window[1] / size[1])
    if whole_scale and scale > 1:
        scale = floor(scale)
    width, height = _viewport_size(size, scale)
    return scale, ((window[0] - width) // 2, (window[1] - height) // 2)


def rotated_half_size(size: Point, rotation: float) -> Point:
    """Half the size of the axis-aligned bounding box of a rotated rectangle."""
    cos, sin = map(abs, Vector2(1, 0).rotate(rotation))
    return (size[0] * cos + size[1] * sin) / 2, (size[0] * sin + size[1] * cos) / 2


def snap_pixel(value: float) -> int:
    """Round to a whole pixel. Halves always go up, whereas `round` sends them to the even side."""
    return floor(value + 0.5 + 1e-7)


@lru_cache(maxsize=16)
def _viewport_size(size: Point, scale: float) -> Size:
    # Rounded down, so that a scene of the view's own size leaves no bare row of pixels.
    return max(1, floor(size[0] * scale + 1e-6)), max(1, floor(size[1] * scale + 1e-6))

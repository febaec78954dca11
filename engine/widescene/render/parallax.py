"""Parallax and pixel snapping: where planes, bodies and hotspots land in a view.

Results are in flat coordinates, snapped to whole window pixels. Throughout, `k` is the view's
magnification, in window pixels per scene pixel.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import floor

from ..assets.images import Image
from ..assets.tile_layer import TileLayer
from ..camera import GROUND, View, snap_pixel
from ..media import Rect
from ..model.loaded import LoadedHotspot, LoadedPlane
from ..space import Box, Point, Size, add_points
from .draw_list import HitArea, SpriteItem
from .images import CLEAR, ImageSource


@dataclass(slots=True)  # treat as immutable; not frozen, for speed
class LayerTransform:
    """Maps one layer into a view. A layer is the ground, or a plane and the things on it."""

    view: View
    scroll: Size  # window pixels

    @classmethod
    def of(cls, plane: LoadedPlane | None, view: View, seconds: float) -> "LayerTransform":
        """The transform for a plane at a given time, or with None for the ground."""
        if plane is None:
            return cls(view, view.scroll(GROUND))
        shift = (0, 0) if view.ignore_parallax else plane.shift
        offset = add_points(shift, (plane.drift[0] * seconds, plane.drift[1] * seconds))
        return cls(view, view.scroll(plane.parallax, offset))

    @property
    def visible_box(self) -> Box:
        """The visible part of the layer, in the layer's own coordinates."""
        bounds, k = self.view.flat_bounds.move(self.scroll), self.view.magnification
        return Box(bounds.left / k, bounds.top / k, bounds.right / k, bounds.bottom / k)

    def offset_over(self, other: "LayerTransform") -> Point:
        """What to add to a point of this layer, to get the point of another that it lies over."""
        k = self.view.magnification
        return (other.scroll[0] - self.scroll[0]) / k, (other.scroll[1] - self.scroll[1]) / k

    def hit_area(self, hotspot: LoadedHotspot) -> HitArea:
        """The hit area of a hotspot on this layer."""
        return HitArea(hotspot, self.view.magnification, (-self.scroll[0], -self.scroll[1]))

    def moving_rect(
        self,
        at: Point,
        size: Size,
        scale: float,
        tracked: tuple[bool, bool] = (False, False),
        offset: Size = (0, 0),
    ) -> Rect:
        """Where to draw a body that may move, given its feet and its image's `ground_offset`.

        The size is rounded independently of the position, so that it stays constant during a walk.
        On an axis where the camera is tracking the body, the position is rounded once, in screen
        space. Rounding the position and the scroll separately would make it jitter by a pixel.
        """
        view, k = self.view, self.view.magnification
        (x, y), (width, height) = at, size
        half_width = floor(width * scale / 2) * k if view.pixel_art else width // 2 * scale * k
        if tracked[0]:
            left = snap_pixel(x * k - half_width - view.exact_scroll()[0])
        else:
            left = snap_pixel(self._snap_to_art(x) * k - half_width) - self.scroll[0]
        if tracked[1]:
            bottom = snap_pixel(y * k - view.exact_scroll()[1])
        else:
            bottom = snap_pixel(self._snap_to_art(y) * k) - self.scroll[1]
        height = snap_pixel(height * scale * k) or 1
        rect = Rect(left, bottom - height, snap_pixel(width * scale * k) or 1, height)
        return rect if offset == (0, 0) else rect.move(self.window_offset(offset, scale))

    def window_offset(self, offset: Size, scale: float) -> Size:
        """An image's `ground_offset` in window pixels. Pixel art stays on its grid."""
        (x, y), k = (self._snap_to_art(each * scale) for each in offset), self.view.magnification
        return snap_pixel(x * k), snap_pixel(y * k)

    def static_rect(self, at: Point, size: Size, scale: float, offset: Size = (0, 0)) -> Rect:
        """Where to draw a static body. Each edge is rounded, so that adjacent props stay joined."""
        k = self.view.magnification
        half = floor(size[0] * scale / 2) if self.view.pixel_art else size[0] // 2 * scale
        x, y = self._snap_to_art(at[0]) - half, self._snap_to_art(at[1])
        if offset != (0, 0):
            x, y = (
                x + self._snap_to_art(offset[0] * scale),
                y + self._snap_to_art(offset[1] * scale),
            )
        left, right = (snap_pixel(x * k), snap_pixel((x + size[0] * scale) * k))
        top, bottom = (snap_pixel((y - size[1] * scale) * k), snap_pixel(y * k))
        return Rect(
            left - self.scroll[0], top - self.scroll[1], max(1, right - left), max(1, bottom - top)
        )

    def plane_items(
        self, plane: LoadedPlane, seconds: float, *, hides: bool
    ) -> Iterator[SpriteItem]:
        """A plane's visible repeats. Adjacent ones round their shared edge alike: no seams."""
        if plane.art is None:
            return
        # Clicks are blocked by an animation's first frame, so that they do not depend on the time.
        if hides and plane.animation:
            for each in self._repeats(plane, plane.art, seconds):
                yield replace(each, hides=True, tint=CLEAR)
        art = plane.art_at(seconds)
        assert art
        yield from self._repeats(plane, art, seconds, hides=hides and not plane.animation)

    def box_rect(self, box: Box) -> Rect:
        """Where a box of the layer lies. Its edges are rounded as those of a plane are."""
        left, top, right, bottom = (snap_pixel(each * self.view.magnification) for each in box)
        size = max(1, right - left), max(1, bottom - top)
        return Rect((left - self.scroll[0], top - self.scroll[1]), size)

    def _repeats(
        self, plane: LoadedPlane, art: Image | TileLayer, seconds: float, *, hides: bool = False
    ) -> Iterator[SpriteItem]:
        bounds = self.view.flat_bounds
        surface: ImageSource = art.surface if isinstance(art, Image) else art
        at = plane.at if isinstance(art, Image) else add_points(plane.at, art.corner)
        # A static image gets no time, so that an unchanged frame compares equal and is not redrawn.
        animation_time = 0 if isinstance(art, Image) else seconds
        rows = self._spans(at[1], surface.size[1], plane.repeat[1], 1)
        for left, right in self._spans(at[0], surface.size[0], plane.repeat[0], 0):
            for top, bottom in rows:
                rect = Rect(left, top, right - left, bottom - top)
                if rect.colliderect(bounds):
                    yield SpriteItem(surface, rect, hides=hides, seconds=animation_time)

    def _spans(self, at: float, length: int, repeats: bool, axis: int) -> list[Size]:
        """The (start, end) of each repeat along one axis, in flat coordinates."""
        k, bounds = self.view.magnification, self.view.flat_bounds
        start, scroll = self._snap_to_art(at), self.scroll[axis]
        if not repeats:
            return [(snap_pixel(start * k) - scroll, snap_pixel((start + length) * k) - scroll)]
        first = floor(((bounds.topleft[axis] + scroll) / k - start) / length)
        last = floor(((bounds.bottomright[axis] + scroll) / k - start) / length)
        return [
            (
                snap_pixel((start + n * length) * k) - scroll,
                snap_pixel((start + (n + 1) * length) * k) - scroll,
            )
            for n in range(first, last + 1)
        ]

    def _snap_to_art(self, value: float) -> float:
        """In pixel art, round to a whole scene pixel."""
        return snap_pixel(value) if self.view.pixel_art else value

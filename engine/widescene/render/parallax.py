"""Where planes, bodies and hotspots fall in a view, in whole window pixels."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import floor

from pygame import Rect

from ..assets.images import Image
from ..camera import GROUND, View, snap_pixel
from ..model.loaded import LoadedHotspot, LoadedPlane
from ..space import Box, Point, Size, plus
from .draw_list import HitArea, SpriteItem
from .images import ImageSource


@dataclass(slots=True)  # never changed, like a `SpriteItem`
class LayerTransform:
    """The ground, or a plane and what rides on it. It scrolls as one rigid piece."""

    view: View
    scroll: Size

    @classmethod
    def of(cls, plane: LoadedPlane | None, view: View, seconds: float) -> "LayerTransform":
        if plane is None:
            return cls(view, view.scroll(GROUND))
        shift = (0, 0) if view.as_authored else plane.shift
        offset = plus(shift, (plane.drift[0] * seconds, plane.drift[1] * seconds))
        return cls(view, view.scroll(plane.parallax, offset))

    @property
    def seen(self) -> Box:
        """All of the layer that is in view, in its own coordinates."""
        bounds, k = self.view.flat_bounds.move(self.scroll), self.view.magnification
        return Box(bounds.left / k, bounds.top / k, bounds.right / k, bounds.bottom / k)

    def patch(self, hotspot: LoadedHotspot) -> HitArea:
        return HitArea(hotspot, self.view.magnification, (-self.scroll[0], -self.scroll[1]))

    def moving_rect(
        self, at: Point, size: Size, scale: float, tracked: tuple[bool, bool] = (False, False)
    ) -> Rect:
        """Where a body is drawn. Its size is rounded by itself, so that a walker does not pulse.

        On an axis along which the camera is tracking it, a walker is rounded against the screen and
        not the ground. Two roundings would make it shiver by a pixel, or in pixel art by a big one.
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
        return Rect(left, bottom - height, snap_pixel(width * scale * k) or 1, height)

    def resting(self, at: Point, size: Size, scale: float) -> Rect:
        """Where a still body is drawn. Each edge is rounded, so that neighbours stay joined."""
        k = self.view.magnification
        half = floor(size[0] * scale / 2) if self.view.pixel_art else size[0] // 2 * scale
        x, y = self._snap_to_art(at[0]) - half, self._snap_to_art(at[1])
        left, right = (snap_pixel(x * k), snap_pixel((x + size[0] * scale) * k))
        top, bottom = (snap_pixel((y - size[1] * scale) * k), snap_pixel(y * k))
        return Rect(
            left - self.scroll[0], top - self.scroll[1], max(1, right - left), max(1, bottom - top)
        )

    def tiles(self, plane: LoadedPlane, seconds: float, *, hides: bool) -> Iterator[SpriteItem]:
        """Neighbours round the edge that they share alike, so no seam opens between them."""
        if plane.art is None:
            return
        art, bounds = plane.art, self.view.flat_bounds
        surface: ImageSource = art.surface if isinstance(art, Image) else art
        at = plane.at if isinstance(art, Image) else plus(plane.at, art.corner)
        animation_time = 0 if isinstance(art, Image) else seconds  # a still frame equals the last
        rows = self._spans(at[1], surface.size[1], plane.repeat[1], 1)
        for left, right in self._spans(at[0], surface.size[0], plane.repeat[0], 0):
            for top, bottom in rows:
                rect = Rect(left, top, right - left, bottom - top)
                if rect.colliderect(bounds):
                    yield SpriteItem(surface, rect, hides=hides, seconds=animation_time)

    def _spans(self, at: float, length: int, repeats: bool, axis: int) -> list[Size]:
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
        return snap_pixel(value) if self.view.pixel_art else value

"""Where planes, bodies and hotspots fall in a view, in whole window pixels."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from math import floor

from pygame import Rect, Surface

from ..camera import GROUND, View, whole
from ..model.loaded import LoadedHotspot, LoadedPlane
from ..space import Point, Size
from .tableau import Patch, Stamp


@dataclass(frozen=True, slots=True)
class Layer:
    """The ground, or a plane and what rides on it. It scrolls as one rigid piece."""

    view: View
    scroll: Size

    @classmethod
    def of(cls, plane: LoadedPlane | None, view: View, seconds: float) -> "Layer":
        if plane is None:
            return cls(view, view.scroll(GROUND))
        return cls(
            view, view.scroll(plane.parallax, (plane.drift[0] * seconds, plane.drift[1] * seconds))
        )

    def patch(self, hotspot: LoadedHotspot) -> Patch:
        return Patch(hotspot, self.view.magnification, (-self.scroll[0], -self.scroll[1]))

    def standing(
        self, at: Point, size: Size, scale: float, tracked: tuple[bool, bool] = (False, False)
    ) -> Rect:
        """Where a body is drawn. Its size is rounded by itself, so that a walker does not pulse.

        On an axis along which the camera is tracking it, a walker is rounded against the screen and
        not the ground. Two roundings would make it shiver by a pixel, or in pixel art by a big one.
        """
        view, k = self.view, self.view.magnification
        width, height = (max(1, whole(side * scale * k)) for side in size)
        reach = floor(size[0] * scale / 2) * k if view.pixel_art else width / 2
        exact = view.exact_scroll()
        left, bottom = (
            whole(at[axis] * k - less - exact[axis])
            if tracked[axis]
            else whole(self._on_grid(at[axis]) * k - less) - self.scroll[axis]
            for axis, less in enumerate((reach, 0))
        )
        return Rect(left, bottom - height, width, height)

    def tiles(self, plane: LoadedPlane) -> Iterator[Stamp]:
        """Neighbours round the edge that they share alike, so no seam opens between them."""
        surface, cover = plane.picture.surface, self.view.cover
        spans = (self._spans(plane, surface, cover, axis) for axis in (0, 1))
        for (left, right), (top, bottom) in product(*spans):
            rect = Rect(left, top, right - left, bottom - top)
            if rect.colliderect(cover):
                yield Stamp(surface, rect, hides=not plane.front)

    def _spans(self, plane: LoadedPlane, surface: Surface, cover: Rect, axis: int) -> list[Size]:
        k, side = self.view.magnification, surface.size[axis]
        start, scroll = self._on_grid(plane.at[axis]), self.scroll[axis]
        copies = range(1)
        if plane.repeat[axis]:
            edges = cover.topleft[axis], cover.bottomright[axis]
            first, last = (floor(((edge + scroll) / k - start) / side) for edge in edges)
            copies = range(first, last + 1)
        return [
            (whole((start + n * side) * k) - scroll, whole((start + (n + 1) * side) * k) - scroll)
            for n in copies
        ]

    def _on_grid(self, value: float) -> float:
        return whole(value) if self.view.pixel_art else value

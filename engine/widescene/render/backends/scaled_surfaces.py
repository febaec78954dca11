"""`ScaledSurfaceCache`: the pre-scaled surfaces that `SoftwareBackend` blits."""

from collections.abc import Callable
from typing import Generic, TypeVar

import pygame
from pygame import Surface

from ...assets.memory import BUDGET, CHECK_FRAMES
from ..textures import Quad

T = TypeVar("T")

MAX_CACHED_PIXELS = 32_000_000  # in all the cached surfaces together
FRAME_PIXEL_BUDGET = 200_000  # once a frame has cached this many pixels, it caches no more
STABLE_FRAMES = 2  # a quad is cached only after it has been drawn in this many frames in a row
GENERATION_FRAMES = 8 * CHECK_FRAMES  # an unused surface is kept so long, so animations can loop
_MAX_SURFACE_PIXELS = 4_000_000
_MAX_SURFACE_SIDE = 4096  # bounds the scratch texture, which grows to the widest and the tallest


class ScaledSurfaceCache(Generic[T]):
    """Quads as pre-scaled RLE surfaces.

    A quad must keep its size for a few frames to be cached, so a zoom does not flood the cache.
    Eviction approximates LRU with two generations: a hit moves a surface to `recent`, and every
    `GENERATION_FRAMES` the older generation is dropped and `recent` takes its place. That
    happens sooner while the memory budget is exceeded.
    """

    def __init__(self, rasterize: Callable[[Quad[T]], Surface]) -> None:
        self._rasterize = rasterize
        self.recent: dict[Quad[T], Surface] = {}  # public, so that a hit costs no method call
        self._older: dict[Quad[T], Surface] = {}
        # For each quad that missed in this frame, and in the last: its run of consecutive misses.
        self._misses: dict[Quad[T], int] = {}
        self._previous_misses: dict[Quad[T], int] = {}
        self._frame = self._pixels_this_frame = 0
        self._stable_frames = STABLE_FRAMES
        self.pixels = 0  # in both generations
        BUDGET.add_pool(self)

    @property
    def size_bytes(self) -> int:
        return 4 * self.pixels

    def lookup(self, quad: Quad[T]) -> Surface | None:
        """The surface for a quad that is not in `recent`, or None if it is not cached yet."""
        _, width, height, _, _ = quad
        pixels, misses = width * height, self._previous_misses.get(quad, 0)
        fits = (
            self._pixels_this_frame < FRAME_PIXEL_BUDGET
            and pixels <= min(_MAX_SURFACE_PIXELS, MAX_CACHED_PIXELS - self.pixels)
            and max(width, height) <= _MAX_SURFACE_SIDE
        )
        if quad in self._older:
            self.recent[quad] = self._older.pop(quad)
        elif fits and misses >= self._stable_frames:
            surface = self.recent[quad] = self._rasterize(quad)
            if surface.get_masks()[3]:  # it has an alpha channel
                surface.set_alpha(255, pygame.RLEACCEL)
            self._pixels_this_frame += pixels
            self.pixels += pixels
        else:
            self._misses[quad] = misses + 1
        return self.recent.get(quad)

    def next_frame(self) -> None:
        self._previous_misses, self._misses = self._misses, {}
        self._frame, self._pixels_this_frame = self._frame + 1, 0
        if self._frame % CHECK_FRAMES:
            return
        is_short_of_memory = BUDGET.pool_excess > 0
        if is_short_of_memory or self._frame % GENERATION_FRAMES == 0:
            self.pixels -= sum(each.width * each.height for each in self._older.values())
            self._older, self.recent = self.recent, {}
            # A frame of an animation would be evicted before its turn came round again.
            self._stable_frames = CHECK_FRAMES if is_short_of_memory else STABLE_FRAMES

    def clear(self) -> None:
        self.recent, self._older, self._misses, self._previous_misses = {}, {}, {}, {}
        self.pixels = 0

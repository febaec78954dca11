"""`BlitQueue`: batches `SoftwareBackend`'s blits, and keeps the dirty rectangle."""

from collections.abc import Callable
from itertools import chain, compress, groupby, repeat
from operator import itemgetter, ne
from typing import Any, NamedTuple

from pygame import Rect, Surface

from ..images import bounding_rect

_BLIT_TARGET = itemgetter(1)

_RectTuple = tuple[int, int, int, int]
BlendedBlit = tuple[Surface, _RectTuple, _RectTuple, int]
"""A surface, its target in the window, the part of it to draw, and pygame's flags for the blend."""
Blit = tuple[Surface, _RectTuple] | tuple[Surface, _RectTuple, _RectTuple] | BlendedBlit


class RepeatedBlit(NamedTuple):
    """A surface that is drawn with its top left at each of many points."""

    surface: Surface
    bounds: _RectTuple
    xs: list[int]
    ys: list[int]
    flags: int


_Entry = Blit | RepeatedBlit


class BlitQueue:
    """Batches blits to the window, and clips each frame's first batch to a dirty rectangle.

    The first batch is normally the scene. The window still holds the previous frame, so only two
    kinds of area need redrawing: where the batch differs from that frame's first batch, and where
    anything else has been drawn since. Callers must report other drawing with `mark_dirty`.
    """

    def __init__(self, get_screen: Callable[[], Surface]) -> None:
        self._get_screen = get_screen
        self._batch: list[_Entry] = []
        self._viewport = Rect()  # the batch is clipped to this
        self._first_batch: list[_Entry] = []  # the latest one that began a frame
        self._first_viewport = Rect()
        self._overdrawn = Rect()  # bounds all that has been drawn over `_first_batch`
        self._frame_started = False

    def batch_for(self, viewport: Rect) -> list[_Entry]:
        """The list to append blits to. The next `flush` draws them, and empties it in place."""
        if viewport != self._viewport:
            self.flush()
            self._viewport = viewport
        return self._batch

    def mark_dirty(self, area: Rect) -> None:
        if area := area.clip(self._first_viewport):
            self._overdrawn = self._overdrawn.union(area) if self._overdrawn else area

    def flush(self) -> None:
        if not self._batch:
            return
        blits: list[Any] = self._batch.copy()
        clip = self._viewport
        self._batch.clear()
        if self._frame_started:
            self.mark_dirty(bounding_rect([*map(_BLIT_TARGET, blits)]))
        else:
            clip = self._dirty_rect(blits)
            self._first_batch, self._first_viewport = blits, self._viewport
            self._overdrawn, self._frame_started = Rect(), True
        if clip:
            screen = self._get_screen()
            screen.set_clip(clip)
            for kind, entries in groupby(blits, type):
                if kind is not RepeatedBlit:
                    screen.blits(entries, doreturn=False)
                    continue
                for surface, _, xs, ys, flags in entries:
                    screen.fblits(zip(repeat(surface), zip(xs, ys, strict=True)), flags)

    def end_frame(self) -> None:
        self.flush()
        self._frame_started = False

    def invalidate(self) -> None:
        """Draw the next frame in full."""
        self._first_batch, self._first_viewport = [], Rect()

    def _dirty_rect(self, blits: list[_Entry]) -> Rect:
        if self._viewport != self._first_viewport:
            return self._viewport
        # Compare the batches pair by pair. Blits past the end of the shorter one count as changed.
        differs = list(map(ne, self._first_batch, blits))
        areas: list[_RectTuple | Rect] = [self._overdrawn] if self._overdrawn else []
        for batch in (self._first_batch, blits):
            areas += map(_BLIT_TARGET, compress(batch, chain(differs, repeat(True))))
        return bounding_rect(areas).clip(self._viewport)

"""`Store`: the chunks that are ready to draw, within a cap on their memory."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary

from pygame import Rect

from .chunks import Chunk, Halved, Pixels, cut_chunk, phase_of

T = TypeVar("T")

MEMORY_CAP = 64 * 2**20  # bytes
AHEAD_BUDGET = 1  # chunks that a frame may prepare beyond those that it shows
_ENTRY = 256  # bytes, roughly, to remember any chunk, even an empty one


@dataclass(slots=True)
class _Entry(Generic[T]):
    ready: tuple[Rect, T] | None
    size: int
    used: int  # in which frame


class Store(Generic[T]):
    """`upload` makes a texture of a chunk. A picture's chunks go when the picture does."""

    def __init__(self, upload: Callable[[Chunk, bool], T]) -> None:
        self._upload = upload
        self._entries: WeakKeyDictionary[Pixels, dict[Hashable, _Entry[T]]] = WeakKeyDictionary()
        self._halves: WeakKeyDictionary[Pixels, Halved] = WeakKeyDictionary()
        self.cap = MEMORY_CAP
        self.size = 0  # bytes at most: pictures that have gone still count, until the next sweep
        self.prepared = 0  # chunks, in this frame
        self._frame = 0

    def halved(self, picture: Pixels) -> Halved:
        if picture not in self._halves:
            self._halves[picture] = Halved(picture)
        return self._halves[picture]

    def chunk(
        self,
        picture: Pixels,
        place: tuple[int, int],
        seconds: float,
        crisp: bool,
        *,
        needed: bool = True,
    ) -> tuple[Rect, T] | None:
        """A chunk's area and texture, or None if it is empty. One not `needed` may have to wait."""
        entries = self._entries.setdefault(picture, {})
        key = place, crisp, phase_of(picture, *place, seconds)
        if key not in entries:
            if not needed and self.prepared >= AHEAD_BUDGET:
                return None
            cut = cut_chunk(picture, *place, seconds)
            size = _ENTRY + (4 * cut.pixels.width * cut.pixels.height if cut else 0)
            entries[key] = _Entry((cut.area, self._upload(cut, crisp)) if cut else None, size, 0)
            self.size += size
            self.prepared += cut is not None
        entries[key].used = self._frame
        return entries[key].ready

    def next_frame(self) -> None:
        """Over the cap, drop what has gone unused longest, but nothing that the last frame used."""
        if self.size > self.cap:
            kept = [
                (entry.used, key, each)
                for each in self._entries.values()
                for key, entry in each.items()
            ]
            self.size = sum(each[key].size for _, key, each in kept)
            for used, key, each in sorted(kept, key=lambda row: row[0]):
                if self.size > 0.95 * self.cap and used < self._frame:
                    self.size -= each.pop(key).size
        self._frame, self.prepared = self._frame + 1, 0

    def clear(self) -> None:
        self._entries.clear()

"""`Store`: the chunks that are ready to draw, within a cap on their memory."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary, ref

from pygame import Rect

from .chunks import Piece, cut_chunk, phase_of
from .pixels import Halved, Pixels

T = TypeVar("T")

MEMORY_CAP = 64 * 2**20  # bytes
AHEAD_BUDGET = 1  # chunks that a frame may prepare beyond those that it shows
_ENTRY = 256  # bytes, roughly, to remember any chunk, even an empty one


@dataclass(slots=True, eq=False)
class Chunk(Generic[T]):
    pieces: list[tuple[Rect, T, bool]]  # the area of the picture, its texture, whether it is opaque
    size: int
    used: int  # in which frame


class Store(Generic[T]):
    """`upload` makes a texture of a piece. A picture's chunks go when the picture does."""

    def __init__(self, upload: Callable[[Piece, bool], T]) -> None:
        self._upload = upload
        self._entries: dict[ref[Pixels], dict[Hashable, Chunk[T]]] = {}
        # Any thread may collect a picture, but only this one may free its textures.
        self._gone: list[ref[Pixels]] = []
        self._halves: WeakKeyDictionary[Pixels, Halved] = WeakKeyDictionary()
        self.cap = MEMORY_CAP
        self.size = 0  # bytes
        self.prepared = 0  # chunks, in this frame
        self.budget = AHEAD_BUDGET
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
    ) -> Chunk[T] | None:
        """None for one that is not `needed` yet, and has to wait for another frame."""
        entries = self._entries.setdefault(ref(picture, self._gone.append), {})
        column, row = place
        phase = phase_of(picture, range(column, column + 1), range(row, row + 1), seconds)
        if (key := (place, crisp, phase)) not in entries:
            if not needed and self.prepared >= self.budget:
                return None
            cut = cut_chunk(picture, place, seconds, crisp=crisp)
            size = _ENTRY + sum(4 * each.pixels.width * each.pixels.height for each in cut)
            pieces = [(each.area, self._upload(each, crisp), each.opaque) for each in cut]
            entries[key] = Chunk(pieces, size, 0)
            self.size += size
            self.prepared += bool(cut)
        entries[key].used = self._frame
        return entries[key]

    def next_frame(self, in_use: Iterable[Chunk[T]]) -> None:
        """Over the cap, drop what has gone unused longest, but nothing that is `in_use`."""
        while self._gone:
            self.size -= sum(each.size for each in self._entries.pop(self._gone.pop(), {}).values())
        if self.size > self.cap:
            for chunk in in_use:
                chunk.used = self._frame
            kept = [
                (entry.used, key, each)
                for each in self._entries.values()
                for key, entry in each.items()
            ]
            for used, key, each in sorted(kept, key=lambda row: row[0]):
                if self.size > 0.95 * self.cap and used < self._frame:
                    self.size -= each.pop(key).size
        self._frame, self.prepared, self.budget = self._frame + 1, 0, AHEAD_BUDGET

    def clear(self) -> None:
        self._entries.clear()
        self.size = 0

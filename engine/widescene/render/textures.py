"""`QuadList`: which textures make up the part of a stamp that shows, and where each one goes.

`TextureCache`: the chunks that are ready to draw, within a cap on their memory.
"""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from itertools import product
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary, ref

from pygame import Rect, Surface

from ..space import Size
from .images import ChunkBand, ImageSource, MipLevel, chunks_under, cut_chunk, phase_of, rescaled

T = TypeVar("T")

MEMORY_CAP = 64 * 2**20  # bytes
AHEAD_BUDGET = 1  # chunks that a frame may prepare beyond those that it shows
_ENTRY = 256  # bytes, roughly, to remember any chunk, even an empty one


@dataclass(slots=True, eq=False)
class Chunk(Generic[T]):
    pieces: list[tuple[Rect, T, bool]]  # the area of the picture, its texture, whether it is opaque
    size: int
    used: int  # in which frame


class TextureCache(Generic[T]):
    """`upload` makes a texture of a piece. A picture's chunks go when the picture does."""

    def __init__(self, upload: Callable[[ChunkBand, bool], T]) -> None:
        self._upload = upload
        self._entries: dict[ref[ImageSource], dict[Hashable, Chunk[T]]] = {}
        # Any thread may collect a picture, but only this one may free its textures.
        self._gone: list[ref[ImageSource]] = []
        self._halves: WeakKeyDictionary[ImageSource, MipLevel] = WeakKeyDictionary()
        self.cap = MEMORY_CAP
        self.size = 0  # bytes
        self.prepared = 0  # chunks, in this frame
        self.budget = AHEAD_BUDGET
        self._frame = 0

    def halved(self, picture: ImageSource) -> MipLevel:
        if picture not in self._halves:
            self._halves[picture] = MipLevel(picture)
        return self._halves[picture]

    def chunk(
        self,
        picture: ImageSource,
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


Quad = tuple[T, int, int, bool, tuple[int, int, int, int]]
"""A texture, the width and height to draw it at, whether it is flipped, and which area of it."""


@dataclass(slots=True)
class QuadList(Generic[T]):
    """Places count from the stamp's top left, so it holds for as long as the stamp only moves."""

    patches: list[tuple[Quad[T], int, int]] = field(default_factory=list)  # each with its x and y
    solid: tuple[int, int] = (0, 0)  # the top and bottom of a band that is opaque right across
    stretched: bool = False
    chunks: list[Chunk[T]] = field(default_factory=list)


PlacedQuads = tuple[QuadList[T], int, int, int]
"""What to draw, its x and y, and the row from which it will be hidden."""


class QuadCache(Generic[T]):
    """Those of this frame and the last. Most frames show the same chunks as the one before."""

    def __init__(self, store: TextureCache[T]) -> None:
        self._store = store
        self._now: dict[Hashable, QuadList[T]] = {}
        self._last: dict[Hashable, QuadList[T]] = {}

    def of(
        self,
        picture: ImageSource,
        rect: Rect,
        cover: Rect,
        crisp: bool,
        flip: bool = False,
        seconds: float = 0,
        needed: bool = True,
    ) -> QuadList[T]:
        """For the part within `cover` of a picture that is stretched over `rect`.

        If it is not `needed` yet, it may be left unfinished.
        """
        size = rect.size
        whole = type(picture) is Surface and cover.contains(rect)
        key: tuple[Hashable, ...] = picture, size, flip, crisp
        if whole and (found := self._last.get(key)):  # each sprite, in most frames
            self._now[key] = found
            return found
        shown = rect.clip(cover).move(-rect.x, -rect.y)
        if not shown or not all(picture.size):
            return QuadList()
        source, sharp = picture, crisp
        # The filter reads four pixels, and would skip the rest.
        while rect.w * 2 < source.size[0] and rect.h * 2 < source.size[1]:
            source, sharp = self._store.halved(source), False
        if flip:
            shown.left = rect.w - shown.right
        columns, rows = chunks_under(source, rescaled(shown, size, source.size))
        if not whole:
            key += columns, rows, phase_of(source, columns, rows, seconds)
        found = self._last.get(key) or self._now.get(key)
        found = found or self._pieced(source, size, columns, rows, sharp, flip, seconds, needed)
        if found:
            self._now[key] = found
        return found or QuadList()

    def next_frame(self) -> None:
        self._store.next_frame(each for work in self._now.values() for each in work.chunks)
        self._last, self._now = self._now, {}

    def clear(self) -> None:
        self._last, self._now = {}, {}
        self._store.clear()

    def _pieced(
        self,
        picture: ImageSource,
        size: Size,
        columns: range,
        rows: range,
        crisp: bool,
        flip: bool,
        seconds: float,
        needed: bool,
    ) -> QuadList[T] | None:
        work: QuadList[T] = QuadList(stretched=size != picture.size)
        opaque: dict[int, list[Size]] = {column: [] for column in columns}
        for row, column in product(rows, columns):
            chunk = self._store.chunk(picture, (column, row), seconds, crisp, needed=needed)
            if chunk is None:
                return None
            work.chunks.append(chunk)
            for area, texture, is_opaque in chunk.pieces:
                target = rescaled(area, picture.size, size)
                if flip:
                    target.left = size[0] - target.right
                if target:
                    x, y, width, height = target
                    look = texture, width, height, flip, (1, 1, area.w, area.h)
                    work.patches.append((look, x, y))
                    opaque[column] += [(y, y + height)] * is_opaque
        bands = [_lowest_band(each) for each in opaque.values()] or [(0, 0)]
        work.solid = max(top for top, _ in bands), min(bottom for _, bottom in bands)
        return work


def _lowest_band(spans: list[Size]) -> Size:
    """The last run of spans that touch. They are in order, from the top."""
    top, bottom = spans[-1] if spans else (0, 0)
    for above in reversed(spans[:-1]):
        if above[1] != top:
            break
        top = above[0]
    return top, bottom

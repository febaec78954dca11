"""`Patchwork`: which textures make up the part of a stamp that shows, and where each one goes."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from itertools import product
from typing import Generic, TypeVar

from pygame import Rect, Surface

from ..space import Size
from .chunks import chunks_under, phase_of
from .pixels import Pixels, rescaled
from .store import Chunk, Store

T = TypeVar("T")

Look = tuple[T, int, int, bool, tuple[int, int, int, int]]
"""A texture, the width and height to draw it at, whether it is flipped, and which area of it."""


@dataclass(slots=True)
class Patchwork(Generic[T]):
    """Places count from the stamp's top left, so it holds for as long as the stamp only moves."""

    patches: list[tuple[Look[T], int, int]] = field(default_factory=list)  # each with its x and y
    solid: tuple[int, int] = (0, 0)  # the top and bottom of a band that is opaque right across
    stretched: bool = False
    chunks: list[Chunk[T]] = field(default_factory=list)


Shown = tuple[Patchwork[T], int, int, int]
"""What to draw, its x and y, and the row from which it will be hidden."""


class Patchworks(Generic[T]):
    """Those of this frame and the last. Most frames show the same chunks as the one before."""

    def __init__(self, store: Store[T]) -> None:
        self._store = store
        self._now: dict[Hashable, Patchwork[T]] = {}
        self._last: dict[Hashable, Patchwork[T]] = {}

    def of(
        self,
        picture: Pixels,
        rect: Rect,
        cover: Rect,
        crisp: bool,
        flip: bool = False,
        seconds: float = 0,
        needed: bool = True,
    ) -> Patchwork[T]:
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
            return Patchwork()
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
        return found or Patchwork()

    def next_frame(self) -> None:
        self._store.next_frame(each for work in self._now.values() for each in work.chunks)
        self._last, self._now = self._now, {}

    def clear(self) -> None:
        self._last, self._now = {}, {}
        self._store.clear()

    def _pieced(
        self,
        picture: Pixels,
        size: Size,
        columns: range,
        rows: range,
        crisp: bool,
        flip: bool,
        seconds: float,
        needed: bool,
    ) -> Patchwork[T] | None:
        work: Patchwork[T] = Patchwork(stretched=size != picture.size)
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

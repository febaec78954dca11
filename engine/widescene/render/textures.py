"""`TextureCache` keeps image chunks as textures. `QuadCache` lays them out as quads to draw."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Generic, NamedTuple, TypeVar
from weakref import WeakKeyDictionary, ref

from ..assets.memory import BUDGET, CHECK_FRAMES
from ..assets.tile_layer import TileLayer
from ..media import Rect, Surface
from ..model.objects import Blend
from ..space import Size
from .images import (
    ChunkBand,
    Copies,
    ImageSource,
    MipLevel,
    Rgba,
    animation_key_of,
    bounding_rect,
    chunks_covering,
    scale_rect,
    split_chunk,
)

T = TypeVar("T")

MAX_TEXTURE_BYTES = 64 * 2**20  # the most of the memory budget that unused textures may fill
STALE_FRAMES = 120  # while the budget is tight, a chunk that is unused for this long is evicted
PREFETCH_BUDGET = 1  # a frame prefetches only until it has uploaded this many chunks
_ENTRY_OVERHEAD = 256  # approximate bytes of bookkeeping for each chunk, even an empty one

Quad = tuple[T, int, int, bool, tuple[int, int, int, int]]
"""(texture, drawn width, drawn height, flipped, source rectangle). A plain tuple, for speed."""


@dataclass(slots=True, eq=False)
class Chunk(Generic[T]):
    """The textures of one chunk of an image."""

    bands: list[tuple[Rect, T, bool]]  # (area of the image, texture, whether it is opaque)
    size_bytes: int
    last_used: int  # a frame number


class TextureCache(Generic[T]):
    """An LRU cache of textures, capped by memory. `upload` makes a texture from a chunk's band.

    Images are held by weak reference, and an image's textures are freed once it has been collected.
    """

    def __init__(self, upload: Callable[[ChunkBand, bool], T]) -> None:
        self._upload = upload
        self._entries: dict[ref[ImageSource], dict[Hashable, Chunk[T]]] = {}
        # An image may be garbage collected on any thread, but only the main thread may free
        # textures. So the weak reference's callback just queues the image for `next_frame`.
        self._collected: list[ref[ImageSource]] = []
        self._mip_levels: WeakKeyDictionary[ImageSource, MipLevel] = WeakKeyDictionary()
        self.max_bytes = MAX_TEXTURE_BYTES
        self.size_bytes = 0
        self.uploads_this_frame = 0  # chunks uploaded in this frame
        self.prefetch_budget = PREFETCH_BUDGET
        self._frame = 0
        BUDGET.add_pool(self)

    def next_mip_level(self, image: ImageSource) -> MipLevel:
        if image not in self._mip_levels:
            self._mip_levels[image] = MipLevel(image)
        return self._mip_levels[image]

    def chunk(
        self,
        image: ImageSource,
        cell: tuple[int, int],
        seconds: float,
        nearest: bool,
        *,
        required: bool = True,
    ) -> Chunk[T] | None:
        """Get or upload a chunk. None if it is not `required` and the prefetch budget is spent."""
        entries = self._entries.setdefault(ref(image, self._collected.append), {})
        column, row = cell
        animation_key = animation_key_of(
            image, range(column, column + 1), range(row, row + 1), seconds
        )
        if (key := (cell, nearest, animation_key)) not in entries:
            if not required and self.uploads_this_frame >= self.prefetch_budget:
                return None
            split = split_chunk(image, cell, seconds, nearest=nearest)
            size = _ENTRY_OVERHEAD + sum(
                4 * each.pixels.width * each.pixels.height for each in split
            )
            bands = [(each.area, self._upload(each, nearest), each.opaque) for each in split]
            entries[key] = Chunk(bands, size, 0)
            self.size_bytes += size
            self.uploads_this_frame += bool(split)
        entries[key].last_used = self._frame
        return entries[key]

    def whole(self, image: Surface, upload: Callable[[Surface], T]) -> Chunk[T]:
        """Get or upload a surface as one texture, for a back end that needs no chunks."""
        entries = self._entries.setdefault(ref(image, self._collected.append), {})
        if None not in entries:
            size = _ENTRY_OVERHEAD + 4 * image.width * image.height
            entries[None] = Chunk([(image.get_rect(), upload(image), False)], size, 0)
            self.size_bytes += size
        entries[None].last_used = self._frame
        return entries[None]

    def next_frame(self, in_use: Iterable[Chunk[T]]) -> None:
        """Free the textures of collected images, and evict others as memory runs short."""
        while self._collected:
            self.size_bytes -= sum(
                each.size_bytes for each in self._entries.pop(self._collected.pop(), {}).values()
            )
        checks_budget = self._frame % CHECK_FRAMES == 0 and BUDGET.is_tight
        if checks_budget or self.size_bytes > self.max_bytes:
            for chunk in in_use:
                chunk.last_used = self._frame
            self._evict(0.95 * self.max_bytes, used_before=self._frame)
        if checks_budget:  # stale textures go first, then preloaded images, then recent textures
            self._evict(0, used_before=self._frame - STALE_FRAMES)
            BUDGET.make_room(0)
            self._evict(self.size_bytes - BUDGET.pool_excess, used_before=self._frame)
            BUDGET.release_freed()
        self._frame += 1
        self.uploads_this_frame, self.prefetch_budget = 0, PREFETCH_BUDGET

    def _evict(self, target_bytes: float, used_before: int) -> None:
        """Free the least recently used chunks, down to a size, but none used since a frame."""
        if self.size_bytes <= target_bytes:
            return
        candidates = [
            (chunk.last_used, key, chunks)
            for chunks in self._entries.values()
            for key, chunk in chunks.items()
            if chunk.last_used < used_before
        ]
        for _, key, chunks in sorted(candidates, key=lambda row: row[0]):
            if self.size_bytes > target_bytes:
                self.size_bytes -= chunks.pop(key).size_bytes

    def clear(self) -> None:
        self._entries.clear()
        self.size_bytes = 0


@dataclass(slots=True)
class QuadList(Generic[T]):
    """The quads that draw the visible part of an image at one size.

    Positions are relative to the image's top left, so the list stays valid while the image moves.
    """

    quads: list[tuple[Quad[T], int, int]] = field(default_factory=list)  # (quad, x, y)
    opaque_rows: tuple[int, int] = (0, 0)  # (top, bottom) of a band that is opaque at every x
    scaled: bool = False
    chunks: list[Chunk[T]] = field(default_factory=list)


class QuadLight(NamedTuple, Generic[T]):
    """The light at each pixel of a pass: `ambient` plus all of `lamps`, up to white."""

    ambient: Rgba
    lamps: "list[PlacedQuads[T]]"


class QuadStyle(NamedTuple, Generic[T]):
    """How to draw quads that are not simply laid over what is behind them."""

    tint: Rgba  # multiplies their colours and their alpha
    blend: Blend = "normal"  # each mode has as much effect as a pixel has alpha
    light: QuadLight[T] | None = None  # multiplies their colours too
    clip: Sequence[Rect] = ()  # if any, only these parts of the pass are drawn on
    copies: Copies | None = None  # if any, they are drawn once at each of these offsets
    nearest: bool = False  # whether their textures have nearest-neighbour filtering

    @property
    def occludes(self) -> bool:
        """Whether an opaque pixel still hides what is behind it."""
        return self.tint[3] == 255 and self.blend == "normal" and not (self.clip or self.copies)


PlacedQuads = tuple[QuadList[T], int, int, int, QuadStyle[T] | None]
"""(quads, x, y, cutoff, style). Rows from the cutoff down are occluded, and need not be drawn."""


def area_of(sprites: list[PlacedQuads[T]], size: Size) -> Rect:
    """The part of a pass that sprites may draw on."""
    whole, rects = Rect((0, 0), size), []
    for quad_list, left, top, _, style in sprites:
        if style and style.copies:
            return whole
        rects += [(left + x, top + y, quad[1], quad[2]) for quad, x, y in quad_list.quads]
    return bounding_rect(rects).clip(whole)


class QuadCache(Generic[T]):
    """Keeps the quad lists of this frame and the last, since most frames reuse nearly all."""

    def __init__(self, textures: TextureCache[T]) -> None:
        self.textures = textures
        self._current: dict[Hashable, QuadList[T]] = {}
        self._previous: dict[Hashable, QuadList[T]] = {}

    def quads_for(
        self,
        image: ImageSource,
        rect: Rect,
        bounds: Rect,
        nearest: bool,
        flip: bool = False,
        seconds: float = 0,
        required: bool = True,
    ) -> QuadList[T]:
        """The quads for an image that is stretched over `rect`, as far as it is within `bounds`.

        If they are not `required`, this only prefetches, and the result may be empty.
        """
        size = rect.size
        # Only a tile layer changes with the time, and so needs that in its key.
        fully_visible = type(image) is not TileLayer and bounds.contains(rect)
        key: tuple[Hashable, ...] = image, size, flip, nearest
        if fully_visible and (cached := self._previous.get(key)):  # the fast path for most sprites
            self._current[key] = cached
            return cached
        visible = rect.clip(bounds).move(-rect.x, -rect.y)
        if not visible or not all(image.size):
            return QuadList()
        source, source_nearest = image, nearest
        # Bilinear filtering samples only 2x2 pixels, so below half size it needs a mipmap.
        while rect.w * 2 < source.size[0] and rect.h * 2 < source.size[1]:
            source, source_nearest = self.textures.next_mip_level(source), False
        if flip:
            visible.left = rect.w - visible.right
        columns, rows = chunks_covering(source, scale_rect(visible, size, source.size))
        if not fully_visible:
            key += columns, rows, animation_key_of(source, columns, rows, seconds)
        cached = self._previous.get(key) or self._current.get(key)
        cached = cached or self._build(
            source, size, columns, rows, source_nearest, flip, seconds, required
        )
        if cached:
            self._current[key] = cached
        return cached or QuadList()

    def next_frame(self) -> None:
        self.textures.next_frame(
            each for quad_list in self._current.values() for each in quad_list.chunks
        )
        self._previous, self._current = self._current, {}

    def clear(self) -> None:
        self._previous, self._current = {}, {}
        self.textures.clear()

    def _build(
        self,
        image: ImageSource,
        size: Size,
        columns: range,
        rows: range,
        nearest: bool,
        flip: bool,
        seconds: float,
        required: bool,
    ) -> QuadList[T] | None:
        quad_list: QuadList[T] = QuadList(scaled=size != image.size)
        opaque: dict[int, list[Size]] = {column: [] for column in columns}
        for row, column in product(rows, columns):
            chunk = self.textures.chunk(image, (column, row), seconds, nearest, required=required)
            if chunk is None:
                return None
            quad_list.chunks.append(chunk)
            for area, texture, is_opaque in chunk.bands:
                target = scale_rect(area, image.size, size)
                if flip:
                    target.left = size[0] - target.right
                if target:
                    x, y, width, height = target
                    quad = texture, width, height, flip, (1, 1, area.w, area.h)
                    quad_list.quads.append((quad, x, y))
                    opaque[column] += [(y, y + height)] * is_opaque
        bands = [_lowest_run(each) for each in opaque.values()] or [(0, 0)]
        quad_list.opaque_rows = max(top for top, _ in bands), min(bottom for _, bottom in bands)
        return quad_list


def _lowest_run(spans: list[Size]) -> Size:
    """Merge the last run of adjacent (top, bottom) spans. They must be sorted from the top."""
    top, bottom = spans[-1] if spans else (0, 0)
    for above in reversed(spans[:-1]):
        if above[1] != top:
            break
        top = above[0]
    return top, bottom

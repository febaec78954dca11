"""Image sources and mipmaps, and how an image is split into chunks for upload as textures.

A chunk is small enough for any GPU. Its transparent rows are trimmed, and its opaque rows are kept
apart so that they can be drawn without blending.
"""

from collections.abc import Hashable, Sequence
from itertools import product
from typing import NamedTuple, Protocol
from weakref import ref

import numpy as np

from .. import media
from ..media import Rect, Surface
from ..space import Size

Rgba = tuple[int, int, int, int]
BLACK: Rgba = (0, 0, 0, 255)
WHITE: Rgba = (255, 255, 255, 255)
CLEAR: Rgba = (0, 0, 0, 0)

CHUNK_WIDTH, CHUNK_HEIGHT = 512, 128  # pixels; wide, since long rows copy faster than short ones
BLEED_BELOW_ALPHA = 4  # below this alpha, a pixel's colour is mostly rounding error
_MIP_TILE_SIDE = 512  # pixels; a larger region of a mipmap is computed in tiles of this size
_TRANSPARENT, _OPAQUE = b"\x00", b"\xff"
_ALPHA_BYTES = slice(3, None, 4)  # picks the alpha channel out of BGRA data


class Copies(NamedTuple):
    """Places at which to draw one image, at one size and with one tint.

    They are lists of numbers, since hundreds of tuples a frame keep the garbage collector busy.
    """

    size: Size
    tint: Rgba
    xs: list[int]
    ys: list[int]


def multiplied(a: Rgba, b: Rgba) -> Rgba:
    """The product of two colours, rounded as pygame's blits round it."""
    return (
        (a[0] * b[0] + 255) >> 8,
        (a[1] * b[1] + 255) >> 8,
        (a[2] * b[2] + 255) >> 8,
        (a[3] * b[3] + 255) >> 8,
    )


class LazyImage(Protocol):
    """An image that is generated one region at a time, such as a tile layer, which may be huge."""

    @property
    def size(self) -> Size: ...

    def region(self, area: Rect, seconds: float) -> Surface | None:
        """The pixels of an area at a given time. It may be None if the area is empty."""

    def __hash__(self) -> int: ...

    def animation_key(self, area: Rect, seconds: float) -> Hashable:
        """A cache key for an area's animation frame: equal keys mean equal pixels."""


ImageSource = Surface | LazyImage


class MipLevel:
    """A mipmap level: its source at half the size, without animation.

    It is averaged with premultiplied alpha, so that transparent pixels do not tint their
    neighbours.
    """

    def __init__(self, source: ImageSource) -> None:
        self._source = ref(source)  # weak, so that a cached level does not keep its source alive
        self.size: Size = (source.size[0] + 1) // 2, (source.size[1] + 1) // 2

    def animation_key(self, area: Rect, seconds: float) -> Hashable:
        return ()

    def region(self, area: Rect, seconds: float = 0) -> Surface | None:
        source = self._source()
        assert source is not None
        source_area = Rect(area.x * 2, area.y * 2, area.w * 2, area.h * 2).clip((0, 0), source.size)
        if max(area.size) > _MIP_TILE_SIDE:
            return self._tiled_region(area)
        if (source_pixels := region_of(source, source_area, 0)) is None:
            return None
        half = media.smoothscale(source_pixels.copy().premul_alpha(), area.size)
        colours, alpha = media.pixels3d(half), media.read_alpha(half)
        colours[:] = (colours.astype("uint16") * 255 // alpha.clip(min=1)[..., None]).clip(max=255)
        return half

    def _tiled_region(self, area: Rect) -> Surface:
        """Tiling bounds the memory needed, which would otherwise quadruple with each level."""
        surface = Surface(area.size, media.SRCALPHA)
        for x, y in product(range(0, area.w, _MIP_TILE_SIDE), range(0, area.h, _MIP_TILE_SIDE)):
            tile = Rect(area.x + x, area.y + y, _MIP_TILE_SIDE, _MIP_TILE_SIDE).clip(area)
            if part := self.region(tile):
                surface.blit(part, (x, y))
        return surface


def region_of(image: ImageSource, area: Rect, seconds: float) -> Surface | None:
    """The pixels of an area of any image source. It may be None if the area is empty."""
    if isinstance(image, Surface):
        return image.subsurface(area)
    return image.region(area, seconds)


def bounding_rect(rects: Sequence[Rect | tuple[int, int, int, int]]) -> Rect:
    """The smallest rectangle that holds them all. It is empty if there are none."""
    return Rect(rects[0]).unionall(rects) if rects else Rect()


def scale_rect(part: Rect, size: Size, new_size: Size) -> Rect:
    """Map part of an image to the image at a new size. Adjacent parts stay exactly adjacent."""
    if size == new_size:
        return part.copy()
    (width, height), (new_width, new_height) = size, new_size
    left = (2 * part.left * new_width + width) // (2 * width)
    right = (2 * part.right * new_width + width) // (2 * width)
    top = (2 * part.top * new_height + height) // (2 * height)
    bottom = (2 * part.bottom * new_height + height) // (2 * height)
    return Rect(left, top, right - left, bottom - top)


class ChunkBand(NamedTuple):
    """A horizontal band of a chunk, or all of it. Each band becomes one texture."""

    area: Rect  # in the image's coordinates
    pixels: Surface  # that area plus a one-pixel border, which bilinear filtering samples
    opaque: bool


def chunk_size(image: ImageSource) -> Size:
    """Narrow images get taller chunks, since a sprite that is scaled in parts would wobble."""
    return CHUNK_WIDTH, CHUNK_HEIGHT if image.size[0] > CHUNK_WIDTH else CHUNK_WIDTH


def chunks_covering(image: ImageSource, area: Rect) -> tuple[range, range]:
    """The chunk columns and rows that cover an area, and the margin that filtering may sample."""
    chunk_width, chunk_height = chunk_size(image)
    x, y, width, height = area.inflate(4, 4).clip((0, 0), image.size)
    columns = range(x // chunk_width, (x + width - 1) // chunk_width + 1)
    return columns, range(y // chunk_height, (y + height - 1) // chunk_height + 1)


def animation_key_of(image: ImageSource, columns: range, rows: range, seconds: float) -> Hashable:
    """A cache key for the animation frame that a block of chunks shows."""
    if isinstance(image, Surface):
        return ()
    chunk_width, chunk_height = chunk_size(image)
    area = Rect(
        columns.start * chunk_width,
        rows.start * chunk_height,
        len(columns) * chunk_width,
        len(rows) * chunk_height,
    )
    return image.animation_key(area.inflate(2, 2), seconds)


def split_chunk(
    image: ImageSource, cell: Size, seconds: float, *, nearest: bool
) -> list[ChunkBand]:
    """The non-empty bands of the chunk at a (column, row), from top to bottom."""
    chunk_width, chunk_height = chunk_size(image)
    area = Rect(cell[0] * chunk_width, cell[1] * chunk_height, chunk_width, chunk_height).clip(
        (0, 0), image.size
    )
    if (data := _padded_bytes(image, area, seconds)) is None:
        return []
    alpha, width = data[_ALPHA_BYTES], area.w + 2
    bands = []
    for top, bottom in _band_rows(alpha, width) if max(image.size) > CHUNK_WIDTH else [(0, area.h)]:
        start, end = top * width, (bottom + 2) * width
        if alpha.count(_TRANSPARENT, start, end) < end - start:
            opaque = alpha.count(_OPAQUE, start, end) == end - start
            band_bytes, size = data[4 * start : 4 * end], (width, bottom - top + 2)
            if not (nearest or opaque):
                _bleed_colour(band_bytes, width)
            pixels = media.frombuffer(band_bytes, size, "BGRA")
            bands.append(
                ChunkBand(Rect(area.x, area.y + top, area.w, bottom - top), pixels, opaque)
            )
    return bands


def _padded_bytes(image: ImageSource, area: Rect, seconds: float) -> bytearray | None:
    """BGRA data for an area with a one-pixel border, which is clamped at the image's edges."""
    padded = area.inflate(2, 2)
    available = padded.clip((0, 0), image.size)
    if (region := region_of(image, available, seconds)) is None:
        return None
    data = bytearray(4 * padded.w * padded.h)
    surface = media.frombuffer(data, padded.size, "BGRA")
    inner = available.move(-padded.x, -padded.y)
    surface.blit(region, inner, special_flags=media.BLEND_RGBA_ADD)  # onto zeros: a fast copy
    words, width = memoryview(data).cast("I"), padded.w
    words[::width] = words[inner.left :: width]
    words[width - 1 :: width] = words[inner.right - 1 :: width]
    words[:width] = words[inner.top * width :][:width]
    words[-width:] = words[(inner.bottom - 1) * width :][:width]
    return data


def _band_rows(alpha: bytearray, width: int) -> list[Size]:
    """The (top, bottom) rows of a chunk's bands, given the alpha channel of the padded chunk.

    Transparent rows at either end are dropped. Opaque rows at the bottom get a band of their own,
    since copying is several times faster than blending, and they occlude what is behind.
    """
    rows = [alpha[start : start + width] for start in range(0, len(alpha), width)]
    transparent_row, opaque_row = _TRANSPARENT * width, _OPAQUE * width
    visible_rows = [y for y, row in enumerate(rows) if row != transparent_row]
    if not visible_rows:
        return []
    top, bottom = max(0, visible_rows[0] - 2), min(len(rows) - 2, visible_rows[-1] + 1)
    split = next((y + 1 for y in reversed(range(bottom + 2)) if rows[y] != opaque_row), top)
    return [(top, split), (split, bottom)] if top < split < bottom - 8 else [(top, bottom)]


def _bleed_colour(data: bytearray, width: int) -> None:
    """Alpha bleeding: give (nearly) transparent pixels the colour of a visible neighbour.

    Without it, bilinear filtering would mix their own colour, often black, into the edges.
    """
    argb = np.frombuffer(data, "<u4").reshape(-1, width)
    coloured = argb >= BLEED_BELOW_ALPHA << 24
    after, before, all_ = slice(1, None), slice(None, -1), slice(None)
    for target, source in (
        ((all_, after), (all_, before)),
        ((all_, before), (all_, after)),
        ((after, all_), (before, all_)),
        ((before, all_), (after, all_)),
    ):
        recolour = coloured[source] & ~coloured[target]
        argb[target][recolour] = (
            argb[target][recolour] & 0xFF000000 | argb[source][recolour] & 0x00FFFFFF
        )
        coloured[target] |= recolour

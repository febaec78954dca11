"""`TileLayer`, which is rendered one region at a time, and the alpha compositing that it needs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import ceil, floor

import numpy as np
from numpy.typing import NDArray

from .. import media
from ..media import Rect, Surface, pixels3d, read_alpha, read_colours
from ..space import Box, Point, Size, SpatialHash
from .images import Animation, Image


def is_translucent(surface: Surface) -> bool:
    """Whether any pixel is partly transparent."""
    return bool(surface.get_flags() & media.SRCALPHA and _is_partial(read_alpha(surface)).any())


def blit_over(target: Surface, source: Surface, at: Point) -> None:
    """Porter-Duff "over". pygame's blit gets the colour wrong where both pixels are translucent."""
    place = Rect(at, source.size)
    area = place.clip(target.get_rect())
    if not area:
        return
    below, above = target.subsurface(area), source.subsurface(area.move(-place.x, -place.y))
    if not (is_translucent(below) and is_translucent(above)):
        below.blit(above)
        return
    both = _is_partial(read_alpha(below)) & _is_partial(read_alpha(above))
    upper = read_alpha(above)[both][:, None] / np.float32(255)
    lower = read_alpha(below)[both][:, None] / np.float32(255) * (1 - upper)
    colours = read_colours(above)[both] * upper + read_colours(below)[both] * lower
    below.blit(above)
    pixels3d(below)[both] = (colours / (upper + lower)).round()


def _is_partial(alpha: NDArray[np.uint8]) -> NDArray[np.bool_]:
    return (alpha > 0) & (alpha < 255)


@dataclass(frozen=True, eq=False)
class Block:
    """A rectangle of cells. Each holds a tile number, or 0 if it is empty."""

    column: int
    row: int
    cells: NDArray[np.uint32]

    @property
    def box(self) -> Box:
        rows, columns = self.cells.shape
        return Box(self.column, self.row, self.column + columns, self.row + rows)


@dataclass(frozen=True)
class Tile:
    animation: Animation
    offset: Point  # from its cell's bottom left to its own


class TileLayer:
    """A grid of tiles, as a lazily rendered image.

    The image's top left is at `corner`, which leaves room for tiles that overhang their cells.
    """

    def __init__(
        self, blocks: Iterable[Block], tiles: Mapping[int, Tile], cell: Size, order: Size = (1, 1)
    ) -> None:
        """`order` is the drawing order of (columns, rows): 1 is ascending and -1 descending."""
        self._blocks, self._tiles, self._cell, self._order = list(blocks), tiles, cell, order
        self._animated = {
            number for number, tile in tiles.items() if len(tile.animation.frames) > 1
        }
        self._animations_within = lru_cache(maxsize=256)(self._find_animations)
        self._index: SpatialHash[Block] = SpatialHash(side=32)
        for block in self._blocks:
            self._index.insert(block, block.box)

    @property
    def corner(self) -> Size:
        return self._extent.topleft

    @property
    def size(self) -> Size:
        return self._extent.size

    @property
    def frames(self) -> list[Image]:
        """The images of all its tiles."""
        return [frame for tile in self._tiles.values() for frame in tile.animation.frames]

    def animation_key(self, area: Rect, seconds: float) -> tuple[Image, ...]:
        """The current frames of an area's animated tiles. Equal keys mean equal pixels."""
        return tuple(
            animation.frame_at(seconds) for animation in self._animations_within(tuple(area))
        )

    def region(self, area: Rect, seconds: float) -> Surface | None:
        """Render an area at a given time. None if it has no tiles."""
        columns, rows, numbers = self._tiles_overlapping(area)
        if not len(numbers):
            return None
        (width, height), (left, top) = self._cell, area.move(self.corner).topleft
        surface = Surface(area.size, media.SRCALPHA)
        for n in np.lexsort((columns * self._order[0], rows * self._order[1])).tolist():
            tile = self._tiles[int(numbers[n])]
            frame = tile.animation.frame_at(seconds)
            image = frame.surface
            x = int(columns[n]) * width + tile.offset[0] - left
            y = (int(rows[n]) + 1) * height + tile.offset[1] - image.height - top
            if frame in self._translucent_frames:
                blit_over(surface, image, (x, y))
            else:
                surface.blit(image, (x, y))
        return surface

    def _find_animations(self, area: tuple[int, int, int, int]) -> list[Animation]:
        numbers = set(self._tiles_overlapping(Rect(area))[2].tolist()) if self._animated else set()
        return [self._tiles[number].animation for number in sorted(numbers & self._animated)]

    def _tiles_overlapping(self, area: Rect) -> NDArray[np.int64]:
        """Three arrays: the column, row and number of each tile that may overlap an area."""
        (width, height), bounds, area = self._cell, self._tile_bounds, area.move(self.corner)
        left = floor((area.left - bounds.right) / width) + 1
        top = floor((area.top - bounds.bottom) / height) + 1
        right = ceil((area.right - bounds.left) / width)
        bottom = ceil((area.bottom - bounds.top) / height)
        found = [np.zeros((3, 0), np.int64)]
        for block in self._index.within(Box(left, top, right, bottom)):
            x, y = max(0, left - block.column), max(0, top - block.row)
            cells = block.cells[y : max(0, bottom - block.row), x : max(0, right - block.column)]
            rows, columns = np.nonzero(cells)
            found.append(
                np.array([columns + x + block.column, rows + y + block.row, cells[rows, columns]])
            )
        return np.hstack(found)

    @cached_property
    def _translucent_frames(self) -> set[Image]:
        """The frames that need `blit_over`. None do, unless tiles can overlap each other."""
        if self._tile_bounds.size == self._cell:
            return set()
        return {frame for frame in self.frames if is_translucent(frame.surface)}

    @cached_property
    def _tile_bounds(self) -> Rect:
        """The union of all tiles' rectangles, relative to the top left of a cell."""
        rects = (
            frame.surface.get_rect(bottomleft=(tile.offset[0], self._cell[1] + tile.offset[1]))
            for tile in self._tiles.values()
            for frame in tile.animation.frames
        )
        return Rect((0, 0), self._cell).unionall(list(rects))

    @cached_property
    def _extent(self) -> Rect:
        (width, height), bounds = self._cell, self._tile_bounds
        cells = Box.bounding(corner for block in self._blocks for corner in block.box.corners)
        columns, rows = cells.size
        corner = cells.left * width + bounds.left, cells.top * height + bounds.top
        return Rect(corner, ((columns - 1) * width + bounds.w, (rows - 1) * height + bounds.h))

"""`CelReader`: decodes the part of a cel that is on the canvas, as RGBA pixels."""

import zlib
from collections.abc import Iterator
from functools import cache
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

from .blend import Pixels
from .document import GREYSCALE, INDEXED, AsepriteFile, AsepriteTileset, Cel, PixelBlock, damaged

_STRIP_PIXELS = 100_000  # handled at a time, so that a large cel needs little memory
_READ_BYTES = 65_536
_CELL_BYTES = 4  # of a tilemap


def strips(rows: range, width: int) -> Iterator[range]:
    step = max(1, _STRIP_PIXELS // max(1, width))
    return (rows[start : start + step] for start in range(0, len(rows), step))


def as_slice(numbers: range) -> slice:
    return slice(numbers.start, numbers.stop)


class CelReader:
    def __init__(self, sprite: AsepriteFile, file: BinaryIO) -> None:
        self._sprite, self._file = sprite, file
        self._tiles = cache(lambda tileset: _read_tiles(file, tileset, sprite.colour_mode))

    def parts(self, cel: Cel, palette: bytes) -> Iterator[tuple[tuple[slice, slice], Pixels]]:
        """Strips of a cel, each with the rows and the columns of the canvas that it covers."""
        (left, top), sprite = cel.corner, self._sprite
        columns, rows = (
            range(max(0, -start), min(side, canvas - start))
            for start, side, canvas in zip(
                cel.corner, sprite.size_of(cel), sprite.size, strict=True
            )
        )
        if not (rows and columns):
            return
        if cel.tile_bits:
            found = self._tilemap(cel, rows, columns)
        else:
            found = _read_block(self._file, cel.block, sprite.colour_mode, rows, columns)
        y, across = top + rows.start, slice(left + columns.start, left + columns.stop)
        for samples in found:
            yield (slice(y, y + len(samples)), across), self._as_rgba(samples, palette)
            y += len(samples)

    def verify(self, cel: Cel) -> None:
        """Raise a `Fault` if its data is damaged."""
        depth = _CELL_BYTES if cel.tile_bits else self._sprite.colour_mode
        list(_read_block(self._file, cel.block, depth, range(0), range(0)))

    def _as_rgba(self, samples: Pixels, palette: bytes) -> Pixels:
        if self._sprite.colour_mode == INDEXED:
            colours = np.frombuffer(palette, np.uint32).copy()
            colours[self._sprite.transparent_index] = 0
            return colours[samples].view(np.uint8)
        if self._sprite.colour_mode == GREYSCALE:
            return samples.take([0, 0, 0, 1], axis=2)
        return samples

    def _tilemap(self, cel: Cel, rows: range, columns: range) -> Iterator[Pixels]:
        """Looks up each pixel in its tile. A tile is transposed first, and then flipped."""
        bits, tileset = cel.tile_bits, self._sprite.tileset_of(cel.layer)
        assert bits
        tiles, (width, height) = self._tiles(tileset), tileset.tile_size
        down = range(rows[0] // height, rows[-1] // height + 1)
        across = range(columns[0] // width, columns[-1] // width + 1)
        grid = np.concatenate(list(_read_block(self._file, cel.block, _CELL_BYTES, down, across)))
        cells = np.ascontiguousarray(grid).view("<u4")[..., 0]
        lowest_bit = bits.number & -bits.number or 1
        clear = self._sprite.transparent_index if self._sprite.colour_mode == INDEXED else 0
        column, xs = np.divmod(np.arange(columns.start, columns.stop), width)
        for strip in strips(rows, len(columns)):
            row, ys = np.divmod(np.arange(strip.start, strip.stop)[:, None], height)
            cell: NDArray[np.uint32] = cells[row - down.start, column - across.start]
            x = np.where(cell & bits.flip_x, width - 1 - xs, xs)
            y = np.where(cell & bits.flip_y, height - 1 - ys, ys)
            is_transposed = (cell & bits.flip_diagonal) != 0
            x, y = np.where(is_transposed, y, x), np.where(is_transposed, x, y)
            number = (cell & bits.number) // lowest_bit
            exists = (number >= tileset.zero_is_empty) & (number < len(tiles))
            exists &= (x < width) & (y < height)  # transposing crops a tile that is not square
            samples = np.full((*cell.shape, self._sprite.colour_mode), clear, np.uint8)
            samples[exists] = tiles[number[exists], y[exists], x[exists]]
            yield samples


def _read_tiles(file: BinaryIO, tileset: AsepriteTileset, depth: int) -> Pixels:
    (width, height), (_, rows) = tileset.tile_size, tileset.pixels.size
    column, top = np.empty((rows, width, depth), np.uint8), 0
    for strip in _read_block(file, tileset.pixels, depth, range(rows), range(width)):
        column[top : top + len(strip)] = strip
        top += len(strip)
    return column.reshape(rows // height, height, width, depth)


def _read_block(
    file: BinaryIO, block: PixelBlock, depth: int, rows: range, columns: range
) -> Iterator[Pixels]:
    """Strips of some rows and columns. The rest is inflated too, as the checksum is at the end."""
    stream, (width, height) = _Stream(file, block), block.size
    for strip in strips(range(height), width):
        length = len(strip) * width * depth
        if len(data := stream.read(length)) < length:
            raise damaged("some pixels are missing")
        wanted = range(max(0, rows.start - strip.start), min(len(strip), rows.stop - strip.start))
        if wanted:
            samples = np.frombuffer(data, np.uint8).reshape(len(strip), width, depth)
            yield samples[as_slice(wanted), as_slice(columns)].copy()
    stream.finish()


class _Stream:
    """A block's bytes. It inflates no more than is asked for, whatever the data would expand to."""

    def __init__(self, file: BinaryIO, block: PixelBlock) -> None:
        self._file, self._position, self._end = file, block.start, block.end
        self._inflater = zlib.decompressobj() if block.is_compressed else None

    def read(self, length: int) -> bytes:
        """Fewer bytes than `length` only at the end."""
        if (inflater := self._inflater) is None:
            return self._stored(length)
        pieces = []
        while length and not inflater.eof:
            stored = inflater.unconsumed_tail or self._stored(_READ_BYTES)
            try:
                piece = inflater.decompress(stored, length)
            except zlib.error as error:
                raise damaged("some pixels cannot be decompressed") from error
            if not (piece or stored):
                break
            pieces.append(piece)
            length -= len(piece)
        return b"".join(pieces)

    def finish(self) -> None:
        if self._inflater and (self.read(1) or not self._inflater.eof):
            raise damaged("some pixels do not end where they should")

    def _stored(self, length: int) -> bytes:
        self._file.seek(self._position)
        data = self._file.read(min(length, self._end - self._position))
        self._position += len(data)
        return data

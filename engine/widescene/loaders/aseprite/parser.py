"""Reads the structure of an Aseprite file, and checks it against the limits.

A file is a header and then its frames. A frame is a list of chunks, each with its length and its
type, so those that do not affect the picture are skipped. All numbers are little-endian.
"""

import os
import struct
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from math import prod
from pathlib import Path, PurePath
from typing import Any, BinaryIO

from ...faults import Fault, SourceLocation
from .blend import BLEND_MODES
from .document import (
    GREYSCALE,
    INDEXED,
    RGBA,
    AsepriteFile,
    AsepriteFrame,
    AsepriteLayer,
    AsepriteTag,
    AsepriteTileset,
    Cel,
    PivotSlice,
    PixelBlock,
    TileBits,
    damaged,
)

MAX_CEL_PIXELS = 1_000_000_000  # in all the frames; a linked cel counts each time that it shows
MAX_RECORDS = 500_000  # chunks, tags, slice keys and palette entries
_MAX_SLICES = 1000  # that have a pivot
_MAX_DEPTH = 100  # of groups in groups
_MAX_PIVOT = 65_535  # pixels from the canvas's corner, which is the largest that a canvas can be

_FILE_MAGIC, _FRAME_MAGIC = b"\xe0\xa5", 0xF1FA
_LAYERS_HAVE_OPACITY, _COMPOSES_GROUPS = 1, 2  # the header's flags
_VISIBLE, _BACKGROUND, _REFERENCE = 1, 8, 64  # a layer's flags
_GROUP, _TILEMAP = 1, 2  # kinds of layer
_RAW_CEL, _LINKED_CEL, _COMPRESSED_CEL, _TILEMAP_CEL = range(4)
_NINE_SLICE, _HAS_PIVOT = 1, 2  # a slice's flags
_LINKS_TO_FILE, _HAS_TILES, _ZERO_IS_EMPTY = 1, 2, 4  # a tileset's flags
_COLOUR_HAS_NAME = 1


def is_aseprite(path: PurePath) -> bool:
    return path.suffix.lower() in (".aseprite", ".ase")


@contextmanager
def open_aseprite(path: Path, max_pixels: int) -> Iterator[tuple[AsepriteFile, BinaryIO]]:
    """A file's structure, and the open file to read its pixels from. Any fault names the file."""
    try:
        with path.open("rb") as file:
            yield _Parser(file).parse(max_pixels), file
    except OSError as error:
        cause = f"cannot read this Aseprite file: {error.strerror}"
        raise Fault(cause, SourceLocation(path)) from error
    except Fault as fault:
        raise Fault(fault.cause, SourceLocation(path)) from fault


class _Parser:
    def __init__(self, file: BinaryIO) -> None:
        self._file, self._records = file, 0
        start = file.read(6)
        if start.startswith(b"ASEF"):
            raise Fault("this .ase file holds Adobe's colour swatches, and is no Aseprite sprite")
        if len(start) == 6 and start[4:] != _FILE_MAGIC:
            raise Fault("this is not an Aseprite file, or it is only partly saved")
        self._end = self._file_end = file.seek(0, os.SEEK_END)  # no read may go past `_end`
        file.seek(0)
        header = self._unpack("6x4HIH8xB99x")
        self._frame_count, width, height, bits, self._flags, self._duration, transparent = header
        if not (self._frame_count and width and height):
            raise damaged(f"it has {self._frame_count} frames of {width}x{height}")
        if bits not in (8 * INDEXED, 8 * GREYSCALE, 8 * RGBA):
            raise damaged(f"it has {bits} bits to a pixel")
        composes_groups = bool(self._flags & _COMPOSES_GROUPS)
        self._sprite = AsepriteFile((width, height), bits // 8, transparent, composes_groups)
        self._cels: list[dict[int, Cel]] = []  # for each frame, by layer
        self._group_sizes: Counter[tuple[AsepriteLayer, ...]] = Counter()
        self._palette, self._has_new_palette = bytearray(4 * 256), False

    def parse(self, max_pixels: int) -> AsepriteFile:
        for _ in range(self._frame_count):
            self._read_frame()
        _check_pixels(self._sprite, max_pixels)
        return self._sprite

    def _read(self, length: int) -> bytes:
        if self._file.tell() + length > self._end or len(data := self._file.read(length)) < length:
            raise damaged("it ends too soon" if self._end == self._file_end else "a chunk is cut")
        return data

    def _unpack(self, layout: str) -> tuple[Any, ...]:
        return struct.unpack(f"<{layout}", self._read(struct.calcsize(f"<{layout}")))

    def _text(self) -> str:
        return self._read(*self._unpack("H")).decode("utf-8", "replace")

    def _each_of(self, count: int) -> Iterator[int]:
        """Count up to a number of records, within the limit for the whole file."""
        for number in range(count):
            self._records += 1
            if self._records > MAX_RECORDS:
                raise Fault(
                    f"this sprite is over the limit of {MAX_RECORDS:,} cels, layers and other parts"
                )
            yield number

    def _read_frame(self) -> None:
        start, self._end = self._file.tell(), self._file_end
        length, magic, old_count, duration, count = self._unpack("IHHH2xI")
        end, number = start + length, len(self._cels) + 1  # as Aseprite numbers frames
        if magic != _FRAME_MAGIC or length < 16 or end > self._file_end:
            raise damaged(f"frame {number} of {self._frame_count} is incomplete")
        self._cels.append({})
        for _ in self._each_of(count or old_count):
            start, self._end = self._file.tell(), end
            length, kind = self._unpack("IH")
            if length < 6 or start + length > end:
                raise damaged(f"a chunk of frame {number} has the wrong length")
            self._end = start + length
            self._read_chunk(kind)
            self._file.seek(self._end)
        self._file.seek(end)
        shown = tuple(cel for _, cel in sorted(self._cels[-1].items()) if cel.layer.is_shown)
        frame = AsepriteFrame(duration or self._duration, shown, bytes(self._palette))
        self._sprite.frames.append(frame)

    def _read_chunk(self, kind: int) -> None:
        is_indexed = self._sprite.colour_mode == INDEXED
        match kind:
            case 0x0004 | 0x0011 if is_indexed and not self._has_new_palette:
                self._read_old_palette(has_6_bits=kind == 0x0011)
            case 0x2004:
                self._read_layer()
            case 0x2005:
                self._read_cel()
            case 0x2018:
                self._read_tags()
            case 0x2019 if is_indexed:
                self._read_palette()
            case 0x2021:  # several slices, as the betas of Aseprite 1.2 wrote them
                for _ in self._each_of(*self._unpack("I8x")):
                    self._read_slice()
            case 0x2022:
                self._read_slice()
            case 0x2023:
                self._read_tileset()

    def _read_old_palette(self, *, has_6_bits: bool) -> None:
        index = 0
        for _ in self._each_of(*self._unpack("H")):
            skipped, count = self._unpack("BB")
            index += skipped
            for _ in self._each_of(count or 256):
                colour = self._read(3)
                if has_6_bits:
                    colour = bytes((each << 2 | each >> 4) & 255 for each in colour)
                self._set_colour(index, colour + b"\xff")
                index += 1

    def _read_palette(self) -> None:
        self._has_new_palette = True
        _, first, last = self._unpack("3I8x")
        for number in self._each_of(min(last, 255) + 1 - first):
            flags, colour = self._unpack("H4s")
            self._set_colour(first + number, colour)
            if flags & _COLOUR_HAS_NAME:
                self._text()

    def _set_colour(self, index: int, colour: bytes) -> None:
        if index < 256:  # a palette may be longer, but a pixel is one byte
            self._palette[4 * index : 4 * index + 4] = colour

    def _read_layer(self) -> None:
        flags, kind, depth, blend_mode, opacity = self._unpack("3H4xHB3x")
        name, layers = self._text(), self._sprite.layers
        if depth > _MAX_DEPTH:
            raise Fault(f"this sprite's groups are nested over the limit of {_MAX_DEPTH} deep")
        groups = (*layers[-1].groups, layers[-1])[:depth] if layers else ()
        if len(groups) < depth or (groups and not groups[-1].is_group):
            raise damaged(f"the layer {name!r} is in a group that does not exist")
        is_shown = flags & (_VISIBLE | _REFERENCE) == _VISIBLE and all(g.is_shown for g in groups)
        if flags & _BACKGROUND or (kind == _GROUP and not self._sprite.composes_groups):
            blend_mode, opacity = 0, 255
        if is_shown and (kind > _TILEMAP or blend_mode >= len(BLEND_MODES)):
            raise _too_new(f"the layer {name!r}")
        layer = AsepriteLayer(
            name=name,
            index=len(layers),
            groups=groups,
            place=self._group_sizes[groups[-1:]],
            is_group=kind == _GROUP,
            is_shown=is_shown,
            is_background=bool(flags & _BACKGROUND),
            blend_mode=blend_mode,
            opacity=opacity if self._flags & _LAYERS_HAVE_OPACITY else 255,
            tileset=self._unpack("I")[0] if kind == _TILEMAP else None,
        )
        self._group_sizes[groups[-1:]] += 1
        layers.append(layer)

    def _read_cel(self) -> None:
        index, x, y, opacity, kind, z_index = self._unpack("HhhBHh5x")
        if index >= len(self._sprite.layers) or self._sprite.layers[index].is_group:
            raise damaged(f"frame {len(self._cels)} has a cel that is in no layer")
        layer, tile_bits = self._sprite.layers[index], None
        if not layer.is_shown:
            return
        if kind == _LINKED_CEL:
            [frame] = self._unpack("H")
            if frame >= len(self._cels):
                raise damaged(f"a cel of frame {len(self._cels)} is linked to a later frame")
            if not (original := self._cels[frame].get(index)):
                return
            block, tile_bits = original.block, original.tile_bits
        elif kind in (_RAW_CEL, _COMPRESSED_CEL, _TILEMAP_CEL):
            width, height = self._unpack("HH")
            if kind == _TILEMAP_CEL:
                bits, *masks = self._unpack("H4I10x")
                if bits != 32:
                    raise _too_new(f"a tilemap of the layer {layer.name!r}")
                tile_bits = TileBits(*masks)
            block = PixelBlock(self._file.tell(), self._end, (width, height), kind != _RAW_CEL)
        else:
            raise _too_new(f"a cel of the layer {layer.name!r}")
        if all(block.size):
            self._cels[-1][index] = Cel(layer, (x, y), opacity, z_index, block, tile_bits)

    def _read_tags(self) -> None:
        for _ in self._each_of(*self._unpack("H8x")):
            first, last, direction, repeat = self._unpack("HHBH10x")
            name, last = self._text(), min(last, self._frame_count - 1)
            if direction > 3:
                raise _too_new(f"the direction of the tag {name!r}")
            if first <= last:  # a tag can outlast the frames that it was on
                self._sprite.tags.append(AsepriteTag(name, first, last, direction, repeat))

    def _read_slice(self) -> None:
        count, flags = self._unpack("II4x")
        found = PivotSlice(self._text(), {})
        for _ in self._each_of(count):
            frame, left, top, width, height = self._unpack("IiiII")
            if flags & _NINE_SLICE:
                self._read(16)
            if flags & _HAS_PIVOT:
                x, y = self._unpack("ii")
                found.keys[frame] = (left + x, top + y) if width and height else None
        if any(max(map(abs, each)) > _MAX_PIVOT for each in found.keys.values() if each):
            raise Fault(
                f"the pivot of the slice {found.name!r} is over the limit of {_MAX_PIVOT:,} pixels "
                "from the canvas's corner"
            )
        if found.keys:
            self._sprite.slices.append(found)
        if len(self._sprite.slices) > _MAX_SLICES:
            raise Fault(f"this sprite is over the limit of {_MAX_SLICES:,} slices with a pivot")

    def _read_tileset(self) -> None:
        number, flags, count, width, height = self._unpack("3IHH16x")
        name = self._text()
        if not (width and height):
            raise damaged(f"the tiles of the tileset {name!r} are {width}x{height}")
        if flags & _LINKS_TO_FILE:
            self._read(8)
        if flags & _HAS_TILES:
            self._read(4)  # the length of the pixels, which end with the chunk anyway
            pixels = PixelBlock(self._file.tell(), self._end, (width, height * count))
            tileset = AsepriteTileset((width, height), pixels, bool(flags & _ZERO_IS_EMPTY))
            self._sprite.tilesets[number] = tileset


def _too_new(what: str) -> Fault:
    return Fault(f"{what} is of a kind that widescene does not know; export a sheet or a PNG")


def _check_pixels(sprite: AsepriteFile, max_pixels: int) -> None:
    """Bound both the memory and the work, since a few bytes can claim any size."""
    (width, height), count = sprite.size, len(sprite.frames)
    if width * height * count > max_pixels:
        frames = f"{count:,} frames" if count > 1 else "one frame"
        raise Fault(
            f"this sprite has {frames} of {width}x{height}, over the limit of {max_pixels:,} pixels"
        )
    if sum(prod(each.pixels.size) for each in sprite.tilesets.values()) > max_pixels:
        raise Fault(f"this sprite's tilesets are over the limit of {max_pixels:,} pixels")
    drawn = 0
    for frame in sprite.frames:
        drawn += sum(prod(sprite.size_of(cel)) for cel in frame.cels)
        if sprite.composes_groups:  # each is drawn on a canvas of its own
            groups = len({group for cel in frame.cels for group in cel.layer.groups})
            depth = max((len(cel.layer.groups) for cel in frame.cels), default=0)
            drawn += groups * width * height
            if depth * width * height > max_pixels:
                raise Fault(f"this sprite's groups are over the limit of {max_pixels:,} pixels")
    if drawn > MAX_CEL_PIXELS:
        raise Fault(f"this sprite's cels are over the limit of {MAX_CEL_PIXELS:,} pixels")

"""Image files, which the browser downloads and decodes.

A file's surface is made at once, from the size that the build noted. Its pixels are fetched when
they are first drawn or read. Browsers do that asynchronously, so Python is suspended meanwhile. A
browser that cannot suspend it has been given every picture before play began.
"""

import io
import struct
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import accumulate
from math import prod
from operator import attrgetter
from pathlib import Path
from weakref import WeakSet, WeakValueDictionary

from ...baked import facts, key_of
from ...faults import Fault, SourceLocation
from .blending import Pixels
from .page import PageImage, graphics, to_js, wait_for
from .rect import Pair, Rect
from .surface import Surface

DECODING_ERRORS = (OSError, struct.error)

_BLOCK = 128  # pixels a side. Picking and light maps read single pixels in every frame.
_KEPT_BLOCKS = 8
_SMALL_PIXELS = 512 * 512  # a picture up to this size, such as a tileset, is one block
_JPEG_FRAME_MARKERS = b"\xff\xc0", b"\xff\xc1", b"\xff\xc2"
_MEDIA_TYPES = {"jpg": "image/jpeg", "png": "image/png"}
_AHEAD_BYTES = 48 * 2**20  # the last scene's pictures are still in memory meanwhile
_DECODED_BYTES = 120 * 2**20  # past this, none is decoded ahead, and idle ones are unloaded
_IDLE_SECONDS = 3

_in_memory: WeakValueDictionary[str, PageImage] = WeakValueDictionary()
_files: WeakSet["_PictureFile"] = WeakSet()


class _PictureFile:
    now = 0.0  # the game's time

    def __init__(self, path: Path, size: Pair) -> None:
        self._path, self.size = path, size
        self._blocks: dict[Pair, Pixels] = {}
        self.used_at = self.now
        _files.add(self)

    @property
    def image(self) -> int:
        self.used_at = self.now
        return self._decoded.image

    def read(self, area: Rect, size: Pair | None = None) -> Pixels:
        whole, self.used_at = Rect((0, 0), self.size), self.now
        block = Rect(area.x - area.x % _BLOCK, area.y - area.y % _BLOCK, _BLOCK, _BLOCK)
        block = whole if whole.w * whole.h <= _SMALL_PIXELS else block.clip(whole)
        if size or not block.contains(area):
            return self._decoded.read(area, size)
        if (pixels := self._blocks.get(block.topleft)) is None:
            if len(self._blocks) == _KEPT_BLOCKS:
                del self._blocks[next(iter(self._blocks))]
            pixels = self._blocks[block.topleft] = self._decoded.read(block)
        x, y = area.x - block.x, area.y - block.y
        return pixels[y : y + area.h, x : x + area.w]

    @property
    def name(self) -> str:
        return key_of(self._path)

    def unload(self) -> None:
        """It is decoded again if it is next drawn or read."""
        vars(self).pop("_decoded", None)

    @cached_property
    def _decoded(self) -> PageImage:
        for each in sorted(_files, key=attrgetter("used_at")):
            if _room() >= 4 * prod(self.size):
                break
            if abs(self.now - each.used_at) > _IDLE_SECONDS:  # a load can set the time back
                each.unload()
        try:
            return _decode(self.name, self.size)
        except OSError as error:
            raise Fault(f"cannot read this image: {error}", SourceLocation(self._path)) from error


def decode_image(source: Path | io.BytesIO, check_size: Callable[[Pair], None]) -> Surface:
    """Of images that are not files, only a JPEG can be read."""
    if isinstance(source, Path):
        width, height = facts(source)["size"]
        check_size((width, height))
        return Surface.of_picture(_PictureFile(source, (width, height)))
    check_size(size := _jpeg_size(jpeg := source.getvalue()))
    return Surface.of_picture(_decode(_jpeg_url(jpeg), size))


def encode_image(surface: Surface, kind: str) -> bytes:
    image = PageImage.of_pixels(surface.read())
    return b64decode(graphics().encode(image.image, _MEDIA_TYPES[kind]).partition(",")[2])


def decode_ahead(paths: Iterable[Path | str]) -> None:
    """Start to decode the first of these files off the main thread, in place of the last call's."""
    names = [name for name in dict.fromkeys(map(key_of, paths)) if name not in _in_memory]
    totals = accumulate(4 * prod(facts(name).get("size", (0,))) for name in names)
    room = min(_AHEAD_BYTES, _room())
    fitting = [name for name, total in zip(names, totals, strict=True) if total <= room]
    graphics().decodeAhead(to_js(fitting))


def unload_all_but(paths: Iterable[Path | str]) -> None:
    names = set(map(key_of, paths))
    for each in [each for each in _files if each.name not in names]:
        each.unload()


def set_time(seconds: float) -> None:
    """The game's, by which a picture is idle. Never call it halfway through drawing a frame."""
    _PictureFile.now = seconds


def _room() -> int:
    return _DECODED_BYTES - sum(4 * prod(each.size) for each in _in_memory.values())


def _jpeg_url(jpeg: bytes) -> str:
    """The name under which `main.js` keeps a thumbnail, in a browser that cannot wait."""
    return f"data:image/jpeg;base64,{b64encode(jpeg).decode()}"


def _decode(name: str, size: Pair) -> PageImage:
    page = graphics()
    if known := _in_memory.get(name):
        return known
    if not (image := wait_for(page.decode(name)) if page.canWait else page.decodeKept(name)):
        raise OSError("it has not been downloaded")
    return _in_memory.setdefault(name, PageImage(image, size))


def _jpeg_size(jpeg: bytes) -> Pair:
    at = 2
    while jpeg[at : at + 2] not in _JPEG_FRAME_MARKERS:
        at += 2 + struct.unpack_from(">H", jpeg, at + 2)[0]
    height, width = struct.unpack_from(">HH", jpeg, at + 5)
    return width, height

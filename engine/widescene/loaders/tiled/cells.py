"""A tile layer's data, in each of its encodings."""

import base64
import io
import zlib

import numpy as np
import zstandard
from pytmx.pytmx import unpack_gids

from ...faults import Fault
from ...model.mosaic import Block
from .xml import FARTHEST, Node

MOST_CELLS = 20_000_000
"""In all of a map's tile layers together."""


class Unpacker:
    """Nothing is unpacked beyond the size that it claims, and no claim beyond the limit."""

    def __init__(self) -> None:
        self._left = MOST_CELLS

    def blocks(self, layer: Node, *, infinite: bool) -> tuple[Block, ...]:
        data = layer.child("data")
        if data is None:
            return ()
        chunks = data.children("chunk")
        parts = [(each, each) for each in chunks] if chunks or infinite else [(layer, data)]
        return tuple(self._block(frame, content, data) for frame, content in parts)

    def _block(self, frame: Node, content: Node, data: Node) -> Block:
        width, height = frame.whole("width", least=1), frame.whole("height", least=1)
        self._left -= width * height
        if self._left < 0:
            raise Fault(
                f"the map's layers unpack past the limit of {MOST_CELLS:,} tiles", frame.where
            )
        encoding, compression = data.get("encoding"), data.get("compression")
        try:
            numbers = _numbers(content, encoding, compression, width * height)
        except (ValueError, OverflowError, zlib.error, zstandard.ZstdError) as error:
            raise Fault(f"cannot read this layer's data: {error}", content.where) from error
        if len(numbers) != width * height:
            found = "unpacks past" if len(numbers) > width * height else f"has {len(numbers)} of"
            raise Fault(f"this layer's data {found} its {width}x{height} tiles", content.where)
        column, row = (frame.whole(axis, least=-FARTHEST) for axis in "xy")
        return Block(column, row, numbers.reshape(height, width))


def _numbers(node: Node, encoding: str | None, compression: str | None, count: int) -> np.ndarray:
    if encoding is None:
        return np.array([int(each.get("gid", 0)) for each in node.children("tile")], np.uint32)
    if encoding != "base64":
        text = ",".join((node.text or "").split(",", count + 1)[: count + 1])
        return np.array(unpack_gids(text, encoding) or [], np.uint32)
    data, most = base64.b64decode(node.text or ""), 4 * (count + 1)
    if compression in ("zlib", "gzip"):
        data = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(data, most)  # 32: either header
    elif compression == "zstd":
        data = io.BufferedReader(zstandard.ZstdDecompressor().stream_reader(data)).read(most)
    elif compression:
        raise ValueError(f"there is no compression {compression!r}")
    return np.frombuffer(data, "<u4")

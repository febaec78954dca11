"""Image files."""

import io
from pathlib import Path

from ..assets.memory import BUDGET
from ..faults import Fault, SourceLocation
from ..media import Surface
from ..media.codecs import DECODING_ERRORS, decode_image, encode_image
from .unsupported import refuse_unsupported

MAX_PIXELS = 400_000_000


def read_image(source: Path | io.BytesIO, max_pixels: int = MAX_PIXELS) -> Surface:
    """Any image, upright, as 32-bit pixels with straight alpha and no palette or colour key."""
    where = None
    if isinstance(source, Path):
        where = SourceLocation(source)
        refuse_unsupported(source)
    try:
        return decode_image(source, lambda size: _make_room(size, max_pixels, where))
    except DECODING_ERRORS as error:
        raise Fault(f"cannot read this image: {error}", where) from error


def as_png(surface: Surface) -> bytes:
    return encode_image(surface, "png")


def _make_room(size: tuple[int, int], max_pixels: int, where: SourceLocation | None) -> None:
    """Refuse a huge image before decoding, since decoders allocate whatever the header claims."""
    width, height = size
    if max(0, width) * height > max_pixels:
        raise Fault(
            f"this image is {width}x{height}, over the limit of {max_pixels:,} pixels", where
        )
    BUDGET.make_room(2 * 4 * max(0, width) * height)  # the decoder has a copy of its own at first

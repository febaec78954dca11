"""Image files."""

import io
from pathlib import Path
from typing import BinaryIO

from ..assets.memory import BUDGET
from ..faults import Fault, SourceLocation
from ..media import Surface, frombuffer
from ..media.codecs import DECODING_ERRORS, decode_image, encode_image
from .aseprite import AsepriteFile, draw_frames, is_aseprite, open_aseprite
from .unsupported import refuse_unsupported

MAX_PIXELS = 400_000_000

IMAGE_SUFFIXES = (
    *(".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".svg", ".tga"),
    *(".qoi", ".pcx", ".xpm", ".lbm", ".ppm", ".pgm", ".pnm"),
)


_STRIP_PIXELS = 250_000  # pixels that are converted at a time


def is_picture(path: Path) -> bool:
    """Whether its name is that of an image or an Aseprite file."""
    return path.suffix.lower() in IMAGE_SUFFIXES or is_aseprite(path)


def read_image(source: Path | io.BytesIO, max_pixels: int = MAX_PIXELS) -> Surface:
    """Any image, upright, as 32-bit pixels with straight alpha and no palette or colour key.

    Of an Aseprite file, it is the first frame.
    """
    where = None
    if isinstance(source, Path):
        where = SourceLocation(source)
        refuse_unsupported(source)
        if is_aseprite(source):
            with open_aseprite(source, max_pixels) as (sprite, opened):
                return aseprite_surface(sprite, opened, 1)
    try:
        return decode_image(source, lambda size: _make_room(size, max_pixels, where))
    except DECODING_ERRORS as error:
        raise Fault(f"cannot read this image: {error}", where) from error


def aseprite_surface(sprite: AsepriteFile, file: BinaryIO, count: int) -> Surface:
    """Its first `count` frames, in one column."""
    width, height = sprite.size[0], sprite.size[1] * count
    BUDGET.make_room(4 * width * height)
    pixels, rows = draw_frames(sprite, file, count), max(1, _STRIP_PIXELS // width)
    for strip in (pixels[top : top + rows] for top in range(0, height, rows)):
        strip[..., 0], strip[..., 2] = strip[..., 2].copy(), strip[..., 0].copy()
    return frombuffer(pixels.data, (width, height), "BGRA")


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

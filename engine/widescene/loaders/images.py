"""Image files.

Pillow decodes PNG, JPEG, TIFF and WebP, since SDL_image ignores EXIF orientation and darkens
translucent TIFFs. SDL_image decodes the other formats, except Aseprite's own.
"""

import io
import struct
from contextlib import suppress
from copy import copy
from pathlib import Path
from typing import BinaryIO

import numpy as np
import pygame
from PIL import ExifTags, Image, ImageFile, PngImagePlugin, UnidentifiedImageError
from pygame import Surface

from ..assets.memory import BUDGET
from ..faults import Fault, SourceLocation
from .aseprite import AsepriteFile, draw_frames, is_aseprite, open_aseprite
from .unsupported import refuse_unsupported

MAX_PIXELS = 400_000_000
_PILLOW_FORMATS = ("PNG", "JPEG", "TIFF", "WEBP")  # `build.excludes` keeps their plugins

_STRIP_PIXELS = 250_000  # pixels that are converted at a time
# Formats that SDL reads, and whose size imagesize cannot tell.
_UNMEASURED = (".tga", ".qoi", ".pcx", ".xpm", ".xcf", ".lbm", ".ppm", ".pgm", ".pnm")
_GREY_STEPS = {"1": 255, "L;2": 85, "L;4": 17}  # from one level to the next, at 1, 2 and 4 bits
_DECODING_ERRORS = (
    pygame.error,
    OSError,
    ValueError,
    TypeError,
    SyntaxError,
    EOFError,
    struct.error,
)
_EXIF_ORIENTATIONS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

Image.MAX_IMAGE_PIXELS = None  # `read_image` has a limit of its own
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY  # Photoshop's XMP can exceed 1 MB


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
        with source.open("rb") if isinstance(source, Path) else copy(source) as file:
            try:
                image = Image.open(file, formats=_PILLOW_FORMATS)
            except UnidentifiedImageError:
                return _decode_with_sdl(source, file, max_pixels, where)
            _make_room(image.size, max_pixels, where)
            return _as_surface(_upright(_decode_with_pillow(image, file)))
    except _DECODING_ERRORS as error:
        raise Fault(f"cannot read this image: {error}", where) from error


def aseprite_surface(sprite: AsepriteFile, file: BinaryIO, count: int) -> Surface:
    """Its first `count` frames, in one column."""
    width, height = sprite.size[0], sprite.size[1] * count
    BUDGET.make_room(4 * width * height)
    pixels, rows = draw_frames(sprite, file, count), max(1, _STRIP_PIXELS // width)
    for strip in (pixels[top : top + rows] for top in range(0, height, rows)):
        strip[..., 0], strip[..., 2] = strip[..., 2].copy(), strip[..., 0].copy()
    return pygame.image.frombuffer(pixels.data, (width, height), "BGRA")


def as_png(surface: Surface) -> bytes:
    return encode_image(surface, "png")


def encode_image(surface: Surface, kind: str) -> bytes:
    with io.BytesIO() as data:  # pygame leaks a reference to it, so only closing it frees its bytes
        pygame.image.save(surface, data, kind)
        return data.getvalue()


def _make_room(size: tuple[int, int], max_pixels: int, where: SourceLocation | None) -> None:
    """Refuse a huge image before decoding, since decoders allocate whatever the header claims."""
    width, height = size
    if max(0, width) * height > max_pixels:
        raise Fault(
            f"this image is {width}x{height}, over the limit of {max_pixels:,} pixels", where
        )
    BUDGET.make_room(2 * 4 * max(0, width) * height)  # the decoder has a copy of its own at first


def _decode_with_sdl(
    source: Path | io.BytesIO, file: BinaryIO, max_pixels: int, where: SourceLocation | None
) -> Surface:
    import imagesize  # slow to import, as it loads urllib, and the usual formats never get here

    file.seek(0)
    size = imagesize.get(file)
    if min(size) < 1 and not (where and str(source).lower().endswith(_UNMEASURED)):
        raise Fault("cannot read this image as a PNG, JPEG, WebP, GIF, BMP, TIFF or SVG", where)
    _make_room(size, max_pixels, where)
    image = pygame.image.load(source)
    if image.get_bitsize() != 32 or not image.get_masks()[3]:
        image = image.convert(Surface((1, 1), pygame.SRCALPHA))
    # The key is in the alpha now. If it stayed, blits would also skip opaque pixels of its colour.
    image.set_colorkey(None)
    return image


def _decode_with_pillow(image: ImageFile.ImageFile, file: BinaryIO) -> Image.Image:
    """Corrects what Pillow gets wrong: it clips 16-bit greys, and compares keys at 8 bits."""
    key = image.info.get("transparency")
    packing = str(image.tile[0].args) if image.format == "PNG" and image.tile else ""
    image.load()
    if image.mode in ("I", "F"):
        raise ValueError("it has signed or 32-bit samples; save it with 8 or 16 bits a channel")
    if image.mode.startswith("I;16"):
        samples = np.asarray(image)
        grey = Image.fromarray((samples >> 8).astype(np.uint8))
        if key is not None:
            grey.putalpha(Image.fromarray(samples != key))
        grey.info["exif"] = image.info.get("exif")
        return grey
    if key is not None and packing in _GREY_STEPS:
        image.info["transparency"] = min(255, key * _GREY_STEPS[packing])
    elif key is not None and packing == "RGB;16B":
        low_bytes = Image.open(file, formats=["PNG"])
        low_bytes.tile = [each._replace(args="RGB;16L") for each in low_bytes.tile]
        samples = np.asarray(image).astype(np.uint16) << 8 | np.asarray(low_bytes)
        image.putalpha(Image.fromarray((samples != key).any(axis=2)))
    return image


def _upright(image: Image.Image) -> Image.Image:
    """Apply EXIF orientation. As in a browser, XMP and damaged EXIF are ignored.

    Pillow has already rotated a TIFF while loading it.
    """
    exif, orientation = Image.Exif(), 1
    with suppress(*_DECODING_ERRORS):
        exif.load(image.info.get("exif") or b"")
        orientation = exif.get(ExifTags.Base.Orientation, 1)
    transpose = _EXIF_ORIENTATIONS.get(orientation)
    return image if transpose is None else image.transpose(transpose)


def _as_surface(image: Image.Image) -> Surface:
    """Convert in strips, so that preloading never holds the GIL long enough to delay a frame."""
    width, height = image.size
    pixels = np.empty((height, width * 4), np.uint8)
    rows = max(1, _STRIP_PIXELS // width)
    for top in range(0, height, rows):
        strip = image.crop((0, top, width, min(height, top + rows))).convert("RGBA")
        data = np.frombuffer(strip.tobytes("raw", "BGRA"), np.uint8)
        pixels[top : top + rows] = data.reshape(strip.height, -1)
    return pygame.image.frombuffer(pixels.data, image.size, "BGRA")

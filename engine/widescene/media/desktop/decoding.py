"""Decodes and encodes image files.

Pillow decodes PNG, JPEG, TIFF and WebP, since SDL_image ignores EXIF orientation and darkens
translucent TIFFs. SDL_image decodes the other formats.
"""

import io
import struct
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from pathlib import Path
from typing import BinaryIO

import numpy as np
import pygame
from PIL import ExifTags, Image, ImageFile, PngImagePlugin, UnidentifiedImageError
from pygame import Surface

from ...faults import Fault, SourceLocation

SizeCheck = Callable[[tuple[int, int]], None]

_PILLOW_FORMATS = ("PNG", "JPEG", "TIFF", "WEBP")  # `build.excludes` keeps their plugins

_STRIP_PIXELS = 250_000  # pixels that are converted at a time
# Formats that SDL reads, and whose size imagesize cannot tell.
_UNMEASURED = (".tga", ".qoi", ".pcx", ".xpm", ".xcf", ".lbm", ".ppm", ".pgm", ".pnm")
_GREY_STEPS = {"1": 255, "L;2": 85, "L;4": 17}  # from one level to the next, at 1, 2 and 4 bits
DECODING_ERRORS = (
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


def decode_image(source: Path | io.BytesIO, check_size: SizeCheck) -> Surface:
    with source.open("rb") if isinstance(source, Path) else copy(source) as file:
        try:
            image = Image.open(file, formats=_PILLOW_FORMATS)
        except UnidentifiedImageError:
            return _decode_with_sdl(source, file, check_size)
        check_size(image.size)
        return _as_surface(_upright(_decode_with_pillow(image, file)))


def encode_image(surface: Surface, kind: str) -> bytes:
    with io.BytesIO() as data:  # pygame leaks a reference to it, so only closing it frees its bytes
        pygame.image.save(surface, data, kind)
        return data.getvalue()


def _decode_with_sdl(source: Path | io.BytesIO, file: BinaryIO, check_size: SizeCheck) -> Surface:
    import imagesize  # slow to import, as it loads urllib, and the usual formats never get here

    where = SourceLocation(source) if isinstance(source, Path) else None
    file.seek(0)
    size = imagesize.get(file)
    if min(size) < 1 and not (where and str(source).lower().endswith(_UNMEASURED)):
        raise Fault("cannot read this image as a PNG, JPEG, WebP, GIF, BMP, TIFF or SVG", where)
    check_size(size)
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
    with suppress(*DECODING_ERRORS):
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

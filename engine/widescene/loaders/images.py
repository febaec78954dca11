"""Image files."""

import io
from copy import copy
from pathlib import Path

import imagesize
import pygame
from pygame import Surface

from ..faults import Fault, Where

MOST_PIXELS = 400_000_000
_LARGE = 500_000  # pixels
# Formats that SDL reads, and whose size imagesize cannot tell.
_UNMEASURED = (".tga", ".qoi", ".pcx", ".xpm", ".xcf", ".lbm", ".ppm", ".pgm", ".pnm")


def read_image(source: Path | io.BytesIO, most_pixels: int = MOST_PIXELS) -> Surface:
    """Any image, as 32-bit pixels with alpha: palettes and colour keys end here."""
    where = Where(source) if isinstance(source, Path) else None
    try:
        # SDL takes the memory that a header asks for, however short the file is.
        with source.open("rb") if isinstance(source, Path) else copy(source) as file:
            width, height = imagesize.get(file)
        if min(width, height) < 1 and not (where and str(source).lower().endswith(_UNMEASURED)):
            raise Fault("cannot read this image as a PNG, JPEG, WebP, GIF, BMP, TIFF or SVG", where)
        if max(0, width) * height > most_pixels:
            raise Fault(
                f"this image is {width}x{height}, over the limit of {most_pixels:,} pixels", where
            )
        image = pygame.image.load(source)
        # Converting holds Python's lock, so a large picture that is read ahead would stop a frame.
        if image.get_bitsize() == 32 and image.get_masks()[3] and width * height > _LARGE:
            return image
        return image.convert(Surface((1, 1), pygame.SRCALPHA))
    except (pygame.error, OSError) as error:
        raise Fault(f"cannot read this image: {error}", where) from error


def as_png(picture: Surface) -> bytes:
    pygame.image.save(picture, data := io.BytesIO(), "png")
    return data.getvalue()

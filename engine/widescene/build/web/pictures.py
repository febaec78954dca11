"""Makes a picture one that every browser decodes to the pixels that the desktop has."""

import io
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

import pygame
from PIL import Image
from pygame import Surface

from ...loaders.images import as_png, read_image

_PLAIN_MODES = {"PNG": ("RGB", "RGBA", "P", "L", "LA"), "JPEG": ("RGB", "L")}
_PLAIN_MODES["WEBP"] = ("RGB", "RGBA")
_CHANGES_PIXELS = ("icc_profile", "gamma", "chromaticity", "exif")  # in some browser or other
_PNG_BIT_DEPTH = 24  # the offset of that byte
_LONGEST_WEBP_SIDE = 16_383  # pixels


def bake_picture(path: Path) -> tuple[bytes, dict[str, Any]]:
    """The bytes to hand out, and the picture's facts. Raises `Fault` if it cannot be read."""
    data = path.read_bytes()
    with suppress(OSError), Image.open(io.BytesIO(data), formats=list(_PLAIN_MODES)) as image:
        is_plain = image.mode in _PLAIN_MODES.get(image.format or "", ())
        is_deep = image.format == "PNG" and data[_PNG_BIT_DEPTH] > 8
        is_altered = any(map(image.info.get, _CHANGES_PIXELS)) or getattr(image, "n_frames", 1) > 1
        if is_plain and not (is_deep or is_altered):
            return data, {"size": image.size}
    surface = read_image(path)
    # A photograph or a painting would grow many times over as a PNG.
    encode = _as_jpeg if data.startswith(b"\xff\xd8") else as_png
    return encode(surface), {"size": surface.size}


def smallest(data: bytes) -> bytes:
    """A baked PNG as a lossless WebP, if that is smaller. It takes about a second a megabyte."""
    with Image.open(io.BytesIO(data)) as image, io.BytesIO() as webp:
        if image.format != "PNG" or max(image.size) > _LONGEST_WEBP_SIDE:
            return data
        image.convert("RGBA").save(webp, "WEBP", lossless=True, quality=50)
        return min(data, webp.getvalue(), key=len)


def web_picture(surface: Surface) -> bytes:
    """A small file, for a picture that need not be exact, such as a cover."""
    return _encoded(surface, "RGBA", "WEBP", quality=82)


def shrunk(surface: Surface, side: int) -> Surface:
    """With neither side longer than this."""
    scale = side / max(surface.size)
    size = max(1, round(surface.width * scale)), max(1, round(surface.height * scale))
    return pygame.transform.smoothscale(surface, size) if scale < 1 else surface


def _as_jpeg(surface: Surface) -> bytes:
    return _encoded(surface, "RGB", "JPEG", quality=95, subsampling=0)


def _encoded(surface: Surface, mode: Literal["RGB", "RGBA"], kind: str, **options: int) -> bytes:
    with io.BytesIO() as data:
        pixels = Image.frombytes(mode, surface.size, pygame.image.tobytes(surface, mode))
        pixels.save(data, kind, **options)
        return data.getvalue()

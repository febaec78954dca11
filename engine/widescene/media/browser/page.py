"""The page's `graphics.js`, and `PageImage`, which owns one of the images that it holds."""

from functools import cache
from importlib import import_module
from typing import Any
from weakref import finalize

import numpy as np

from .blending import Pixels
from .rect import Pair, Rect


@cache
def graphics() -> Any:
    return import_module("widescene_page").graphics


@cache
def _ffi() -> Any:
    return import_module("pyodide.ffi")


def to_js(value: object) -> Any:
    """A copy of a buffer or a list, as a typed array or an array."""
    return _ffi().to_js(value)


def wait_for(promise: Any) -> Any:
    """Suspends Python, while the page goes on. Only if `graphics().canWait`."""
    try:
        return _ffi().run_sync(promise)
    except _ffi().JsException as error:
        raise OSError(error.message) from error


def pixels_from(typed_array: Any, size: Pair) -> Pixels:
    pixels = np.empty(4 * size[0] * size[1], np.uint8)
    typed_array.assign_to(pixels)
    return pixels.reshape(size[1], size[0], 4)


class PageImage:
    """The page frees the image when this is collected."""

    def __init__(self, image: int, size: Pair) -> None:
        self.image, self.size = image, size
        finalize(self, graphics().free, image).atexit = False

    @classmethod
    def of_pixels(cls, pixels: Pixels) -> "PageImage":
        height, width = pixels.shape[:2]
        return cls(graphics().upload(to_js(pixels.ravel()), width, height), (width, height))

    @classmethod
    def blank(cls, size: Pair) -> "PageImage":
        return cls(graphics().blank(*size), size)

    def read(self, area: Rect, size: Pair | None = None) -> Pixels:
        if not area:
            return np.zeros((area.h, area.w, 4), np.uint8)
        size = size or area.size
        return pixels_from(graphics().read(self.image, *area, *size), size)

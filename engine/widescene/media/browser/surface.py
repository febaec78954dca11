"""`Surface`: a picture of 32-bit pixels with straight alpha, and its pixels as arrays and bytes."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, Protocol

import numpy as np
from numpy.typing import NDArray

from .blending import Pixels, blend, lay_over, words_of
from .colour import Color, ColorLike
from .rect import Pair, Rect, RectLike

SRCALPHA = 0x10000

Order = Literal["BGRA", "RGBA"]
_SWAPPED = [2, 1, 0, 3]


class PagePicture(Protocol):
    """Pixels that the browser holds."""

    size: Pair

    @property
    def image(self) -> int:
        """The number by which the page knows it."""

    def read(self, area: Rect, size: Pair | None = None) -> Pixels:
        """With a `size`, they are scaled to that with no filtering."""

    def __hash__(self) -> int: ...


class Surface:
    """Without `SRCALPHA` it is opaque. A subsurface shares its parent's pixels."""

    __slots__ = (
        "__weakref__",
        "_array",
        "_flags",
        "_offset",
        "_picture",
        "_root",
        "height",
        "size",
        "width",
    )

    def __init__(self, size: Iterable[float], flags: int = 0, depth: int = 32) -> None:
        width, height = map(int, size)
        self._set_up((width, height), flags)
        self._array = np.zeros((height, width, 4), np.uint8)
        self._keep_opaque(self._array)

    def _set_up(self, size: Pair, flags: int) -> None:
        self.size, (self.width, self.height), self._flags = size, size, flags
        self._root: Surface | None = None
        self._offset = 0, 0  # in the root
        self._picture: PagePicture | None = None  # a root has this until it is first written to

    @classmethod
    def of_array(cls, pixels: Pixels, flags: int = SRCALPHA) -> "Surface":
        surface = object.__new__(cls)
        surface._set_up((pixels.shape[1], pixels.shape[0]), flags)
        surface._array = pixels
        return surface

    @classmethod
    def of_picture(cls, picture: PagePicture) -> "Surface":
        surface = object.__new__(cls)
        surface._set_up(picture.size, SRCALPHA)
        surface._picture = picture
        return surface

    def in_picture(self) -> tuple[PagePicture, Rect] | None:
        """Where in the browser's memory its pixels are, if they are there."""
        picture = (self._root or self)._picture  # noqa: SLF001
        return (picture, Rect(self._offset, self.size)) if picture else None

    def read(self) -> Pixels:
        """Its BGRA pixels, by [y, x, channel]. They are not to be written to."""
        place = self.in_picture()
        return place[0].read(place[1]) if place else self.write()

    def write(self) -> Pixels:
        if self._root:
            x, y = self._offset
            return self._root.write()[y : y + self.height, x : x + self.width]
        if self._picture:
            self._array, self._picture = self.read().copy(), None
        return self._array

    def get_flags(self) -> int:
        return self._flags

    def get_parent(self) -> "Surface | None":
        return self._root

    def get_rect(self, **places: Any) -> Rect:
        rect = Rect(0, 0, self.width, self.height)
        return rect.move_to(**places) if places else rect

    def get_at(self, point: Sequence[int]) -> Color:
        if not self.get_rect().collidepoint(point):
            raise IndexError("that pixel is outside the surface")
        blue, green, red, alpha = self.subsurface(point, (1, 1)).read().tobytes()
        return Color(red, green, blue, alpha)

    def get_bounding_rect(self, min_alpha: int = 1) -> Rect:
        shows = self.read()[..., 3] >= min_alpha
        columns, rows = (np.flatnonzero(shows.any(axis)) for axis in (0, 1))
        if not len(rows):
            return Rect()
        return Rect(columns[0], rows[0], columns[-1] + 1 - columns[0], rows[-1] + 1 - rows[0])

    def map_rgb(self, colour: ColorLike) -> int:
        red, green, blue, alpha = Color(colour)
        return (alpha if self._flags else 255) << 24 | red << 16 | green << 8 | blue

    def subsurface(self, *rect: RectLike) -> "Surface":
        x, y, width, height = Rect(*rect)
        if min(x, y, width, height) < 0 or x + width > self.width or y + height > self.height:
            raise ValueError("that rectangle is outside the surface")
        part = object.__new__(Surface)
        part._set_up((width, height), self._flags)
        part._root, part._offset = self._root or self, (self._offset[0] + x, self._offset[1] + y)
        return part

    def copy(self) -> "Surface":
        return Surface.of_array(self.read().copy(), self._flags)

    def premul_alpha(self) -> "Surface":
        pixels = self.read()
        scaled = ((pixels + np.uint16(1)) * pixels[..., 3:] >> 8).astype(np.uint8)
        scaled[..., 3] = pixels[..., 3]
        return Surface.of_array(scaled)

    def fill(self, colour: ColorLike, rect: RectLike = None, special_flags: int = 0) -> None:
        part = self if rect is None else self.subsurface(self.get_rect().clip(rect))
        pixels, word = part.write(), self.map_rgb(colour)
        if special_flags:
            blend(pixels, np.array([word], np.uint32).view(np.uint8), special_flags)
        else:
            words_of(pixels)[...] = word

    def blit(
        self, source: "Surface", dest: Any = (0, 0), area: RectLike = None, special_flags: int = 0
    ) -> None:
        x, y = int(dest[0]), int(dest[1])
        if area is not None:
            wanted = Rect(area)
            if not (part := wanted.clip(source.get_rect())):
                return
            source, x, y = source.subsurface(part), x + part.x - wanted.x, y + part.y - wanted.y
        # No rectangles are made here, since a tile layer takes thousands of small blits.
        left, right = max(x, 0), min(x + source.width, self.width)
        top, bottom = max(y, 0), min(y + source.height, self.height)
        if right <= left or bottom <= top:
            return
        if (size := (right - left, bottom - top)) != source.size:
            source = source.subsurface((left - x, top - y), size)
        below, above = self.write()[top:bottom, left:right], source.read()
        if special_flags:
            blend(below, above, special_flags)
            self._keep_opaque(below)
        else:
            lay_over(below, above)

    def blits(self, sources: Iterable[tuple["Surface", Any]], doreturn: Literal[False]) -> None:
        self.fblits(sources)

    def fblits(self, sources: Iterable[tuple["Surface", Any]]) -> None:
        for source, dest in sources:
            self.blit(source, dest)

    def scroll(self, dx: int, dy: int) -> None:
        """What nothing is moved onto stays as it was."""
        if place := self.get_rect().move(dx, dy).clip(self.get_rect()):
            self.subsurface(place).write()[...] = self.subsurface(place.move(-dx, -dy)).read()

    def _keep_opaque(self, pixels: Pixels) -> None:
        if not self._flags:
            pixels[..., 3] = 255


def pixels2d(surface: Surface) -> NDArray[np.uint32]:
    """By [x, y], as are the others. Writing to it changes the surface."""
    return words_of(surface.write()).T


def pixels3d(surface: Surface) -> Pixels:
    return surface.write()[..., 2::-1].swapaxes(0, 1)


def pixels_alpha(surface: Surface) -> Pixels:
    return surface.write()[..., 3].T


def read_colours(surface: Surface) -> Pixels:
    """Not to be written to, so a picture need not leave the browser's memory."""
    return surface.read()[..., 2::-1].swapaxes(0, 1)


def read_alpha(surface: Surface) -> Pixels:
    return surface.read()[..., 3].T


def frombuffer(data: Any, size: Pair, order: Literal["BGRA"]) -> Surface:
    """It shares the buffer's memory."""
    return Surface.of_array(np.frombuffer(data, np.uint8).reshape(size[1], size[0], 4))


def frombytes(data: bytes, size: Pair, order: Order) -> Surface:
    pixels = frombuffer(data, size, "BGRA").read()
    return Surface.of_array(pixels.copy() if order == "BGRA" else pixels.take(_SWAPPED, 2))


def tobytes(surface: Surface, order: Order) -> bytes:
    return (surface.read() if order == "BGRA" else surface.read().take(_SWAPPED, 2)).tobytes()

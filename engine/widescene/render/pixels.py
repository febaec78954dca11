"""`Pixels`: whatever can be drawn. It is a surface, or is made a piece at a time."""

from collections.abc import Hashable
from itertools import product
from typing import Protocol
from weakref import ref

import pygame
from pygame import Rect, Surface

from ..space import Size

_AT_ONCE = 512  # pixels a side, of the most that is halved in one go


class Piecemeal(Protocol):
    """A picture that may be too large to have whole, such as a tile layer."""

    @property
    def size(self) -> Size: ...

    def piece(self, area: Rect, seconds: float) -> Surface | None:
        """None where nothing is painted."""

    def __hash__(self) -> int: ...

    def phase(self, area: Rect, seconds: float) -> Hashable:
        """What tells one look of an area from another, where it is animated."""


Pixels = Surface | Piecemeal


class Halved:
    """Pixels at half their size, and standing still. Clear ones lend it none of their colour."""

    def __init__(self, whole: Pixels) -> None:
        self._whole = ref(whole)  # it is kept for as long as they are, not they for it
        self.size: Size = (whole.size[0] + 1) // 2, (whole.size[1] + 1) // 2

    def phase(self, area: Rect, seconds: float) -> Hashable:
        return ()

    def piece(self, area: Rect, seconds: float = 0) -> Surface | None:
        whole = self._whole()
        assert whole is not None
        doubled = Rect(area.x * 2, area.y * 2, area.w * 2, area.h * 2).clip((0, 0), whole.size)
        if max(area.size) > _AT_ONCE:  # or each further halving would need four times the memory
            return self._in_parts(area)
        if (large := piece_of(whole, doubled, 0)) is None:
            return None
        half = pygame.transform.smoothscale(large.copy().premul_alpha(), area.size)
        colours, alpha = pygame.surfarray.pixels3d(half), pygame.surfarray.array_alpha(half)
        colours[:] = (colours.astype("uint16") * 255 // alpha.clip(min=1)[..., None]).clip(max=255)
        return half

    def _in_parts(self, area: Rect) -> Surface:
        surface = Surface(area.size, pygame.SRCALPHA)
        for x, y in product(range(0, area.w, _AT_ONCE), range(0, area.h, _AT_ONCE)):
            if part := self.piece(Rect(area.x + x, area.y + y, _AT_ONCE, _AT_ONCE).clip(area)):
                surface.blit(part, (x, y))
        return surface


def piece_of(picture: Pixels, area: Rect, seconds: float) -> Surface | None:
    if isinstance(picture, Surface):
        return picture.subsurface(area)
    return picture.piece(area, seconds)


def rescaled(part: Rect, size: Size, new_size: Size) -> Rect:
    """A part of one rectangle as a part of another. Edges round, so neighbours stay neighbours."""
    if size == new_size:
        return part.copy()
    (width, height), (new_width, new_height) = size, new_size
    left = (2 * part.left * new_width + width) // (2 * width)
    right = (2 * part.right * new_width + width) // (2 * width)
    top = (2 * part.top * new_height + height) // (2 * height)
    bottom = (2 * part.bottom * new_height + height) // (2 * height)
    return Rect(left, top, right - left, bottom - top)

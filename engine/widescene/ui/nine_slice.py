"""Draws a nine-slice picture at any size."""

from itertools import pairwise, product

from .. import media
from ..media import Rect, Surface
from ..model.loaded_theme import LoadedNineSlice
from ..space import Size
from .surfaces import resized


def nine_slice(size: Size, picture: LoadedNineSlice, scale: float, smooth: bool) -> Surface:
    """`scale` is the surface's pixels to one of the picture's."""
    source, (left, top, right, bottom) = picture.image.surface, picture.border
    if smooth:  # corners that do not fit shrink as a whole; pixel art is cut short instead
        scale = min(scale, size[0] / max(1, left + right), size[1] / max(1, top + bottom))
    columns = _spans(source.width, left, right, size[0], scale)
    rows = _spans(source.height, top, bottom, size[1], scale)
    surface = Surface(size, media.SRCALPHA)
    for (column, across), (row, down) in product(enumerate(columns), enumerate(rows)):
        part, place = (
            Rect(x[0], y[0], x[1] - x[0], y[1] - y[0]) for x, y in zip(across, down, strict=True)
        )
        if not (part and place):
            continue
        width, height = place.size
        if picture.tile:
            width = max(1, round(part.w * scale)) if column == 1 else width
            height = max(1, round(part.h * scale)) if row == 1 else height
        piece = resized(source.subsurface(part), (width, height), smooth)
        surface.subsurface(place).fblits(
            [(piece, at) for at in product(range(0, place.w, width), range(0, place.h, height))]
        )
    return surface


def _spans(
    length: int, before: int, after: int, room: int, scale: float
) -> list[tuple[Size, Size]]:
    """Along one axis, where each of three slices starts and ends: in the picture, and as drawn."""
    share = min(1, room / max(1, (before + after) * scale))
    first, last = round(before * share), round(after * share)
    start = min(room, round(first * scale))
    cuts = 0, start, max(start, room - round(last * scale)), room
    slices = (0, first), (before, length - after), (length - last, length)
    return list(zip(slices, pairwise(cuts), strict=True))

"""`Ink`: turns a pen's strokes into stamps, as sharp as the window allows."""

from functools import lru_cache
from math import ceil, floor

import pygame
from pygame import Rect, Surface

from ..camera import whole
from ..model.lettering import Typeface, lettered
from ..space import Box, Point, Size
from .pen import Blot, Lettering, Pasted, Rgba, Stroke
from .placing import Layer
from .tableau import Stamp

_SMOOTH_UP_TO = 300_000  # pixels; a larger blot would take too long to draw at twice the size


class Ink:
    """A stroke that only moves keeps its surface, and so its texture."""

    def __init__(self, typeface: Typeface) -> None:
        font = typeface.fonts()
        self._blot = lru_cache(maxsize=128)(_blot)
        self._words = lru_cache(maxsize=64)(
            lambda text, size, colour: lettered(font(size), text, colour)
        )

    def stamp(self, stroke: Stroke, layer: Layer) -> Stamp | None:
        view = layer.view
        match stroke:
            case Pasted(picture, at):
                return Stamp(picture.surface, layer.standing(at, picture.surface.size, 1))
            case Lettering(text, (x, y), size, colour):
                k = view.magnification
                surface = self._words(text, min(500, max(1, whole(size * k))), colour)
                return Stamp(
                    surface,
                    surface.get_rect(
                        center=(whole(x * k) - layer.scroll[0], whole(y * k) - layer.scroll[1])
                    ),
                )
            case Blot():
                return self._stamp_blot(stroke, layer)

    def _stamp_blot(self, blot: Blot, layer: Layer) -> Stamp | None:
        view = layer.view
        k = 1 if view.pixel_art else view.magnification  # surface pixels to a scene pixel
        stretch = view.magnification / k
        ends = [(x + r * way, y + r * way) for (x, y), r in blot.discs for way in (-1, 1)]
        box = Box.around([*ends, *(point for polygon in blot.polygons for point in polygon)])
        cover = view.cover.move(layer.scroll)
        left, top = (floor(max(box[i] * k, cover.topleft[i] / stretch)) for i in (0, 1))
        right, bottom = (ceil(min(box[i + 2] * k, cover.bottomright[i] / stretch)) for i in (0, 1))
        if right <= left or bottom <= top:
            return None

        def local(point: Point) -> Point:
            return round((point[0] * k - left) * 2) / 2, round((point[1] * k - top) * 2) / 2

        polygons = tuple(tuple(map(local, each)) for each in blot.polygons)
        discs = tuple((local(centre), radius * k) for centre, radius in blot.discs)
        surface = self._blot(
            (right - left, bottom - top), blot.colour, polygons, discs, not view.pixel_art
        )
        x0, y0, x1, y1 = (whole(edge * stretch) for edge in (left, top, right, bottom))
        return Stamp(surface, Rect(x0 - layer.scroll[0], y0 - layer.scroll[1], x1 - x0, y1 - y0))


def _blot(
    size: Size,
    colour: Rgba,
    polygons: tuple[tuple[Point, ...], ...],
    discs: tuple[tuple[Point, float], ...],
    smooth: bool,
) -> Surface:
    fine = 2 if smooth and size[0] * size[1] <= _SMOOTH_UP_TO else 1
    surface = Surface((size[0] * fine, size[1] * fine), pygame.SRCALPHA)
    surface.fill((*colour[:3], 0))
    for polygon in polygons:
        pygame.draw.polygon(surface, colour, [(x * fine, y * fine) for x, y in polygon])
    for (x, y), radius in discs:
        pygame.draw.circle(surface, colour, (x * fine, y * fine), radius * fine)
    return pygame.transform.smoothscale(surface, size) if fine > 1 else surface

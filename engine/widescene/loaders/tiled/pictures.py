"""A map's art as Tiled draws it: keyed, cut out, flipped, sized, turned and tinted."""

import re
from functools import cache, partial

import pygame
from pygame import Color, Surface

from ...faults import Fault, Where
from ...model.art import Clip, Picture
from ...model.mosaic import Mosaic, Tile
from ...space import Size
from ..images import read_image
from .document import Cell, Image, Layer, Map, MapObject, TileInfo, Tint
from .text import draw_text

LARGEST = 100_000_000  # pixels that one object may be stretched over
_WHITE = (1, 1, 1, 1)


def colour_of(text: str, where: Where) -> Color:
    """Tiled writes the alpha first, and pygame reads it last."""
    if not (found := re.fullmatch(r"#?([0-9a-f]{2})?([0-9a-f]{6})", text, re.IGNORECASE)):
        raise Fault(f"{text!r} is not a colour such as #rrggbb", where)
    return Color(f"#{found[2]}{found[1] or 'ff'}")


class Pictures:
    """Each is made once and when first needed, however often the map uses it."""

    def __init__(self, tiled: Map) -> None:
        self._map = tiled
        self._sheet, self._image, self._clip = cache(_keyed), cache(_image), cache(self._new_clip)

    def image(self, layer: Layer) -> Picture:
        assert layer.image
        return self._image(layer.image, _tint(layer))

    def mosaic(self, layer: Layer) -> Mosaic:
        def tile(cell: Cell) -> Tile:
            size = self._map.tile_size if cell.tileset.fits_grid else None
            if size and size[0] * size[1] > LARGEST:
                raise Fault(f"these tiles are over the limit of {LARGEST:,} pixels", layer.where)
            return Tile(self._clip(cell, size, 0, _tint(layer)), cell.tileset.offset)

        tiles = {number: tile(cell) for number, cell in layer.cells.items()}
        return Mosaic(layer.blocks, tiles, self._map.tile_size, self._map.render_order)

    def clip(self, thing: MapObject, layer: Layer) -> Clip:
        """A tile object's or a text object's picture, upright round its turned corners."""
        size = max(1, round(abs(thing.size[0]))), max(1, round(abs(thing.size[1])))
        if size[0] * size[1] > LARGEST or (thing.rotation and sum(size) ** 2 > 4 * LARGEST):
            raise Fault(f"this object is over the limit of {LARGEST:,} pixels", thing.where)
        tint = _tint(layer, thing.opacity)
        if thing.cell:
            return self._clip(thing.cell, size, thing.rotation, tint)
        assert thing.text
        words, style = thing.text
        colour = colour_of(style.get("color", "#000000"), thing.where)

        def drawn() -> Surface:
            return _finished(draw_text(words, style, colour, size), thing.rotation, tint)

        return Clip.still(Picture(drawn))

    def _new_clip(self, cell: Cell, size: Size | None, rotation: float, tint: Tint) -> Clip:
        frames = cell.tile.frames or [(cell.id, 1000)]
        draw = partial(self._drawn, cell, size, rotation, tint)
        pictures = {
            number: Picture(partial(draw, cell.tileset.tiles[number])) for number, _ in frames
        }
        return Clip(
            tuple(pictures[number] for number, _ in frames), tuple(ms / 1000 for _, ms in frames)
        )

    def _drawn(
        self, cell: Cell, size: Size | None, rotation: float, tint: Tint, tile: TileInfo
    ) -> Surface:
        surface = sheet = self._sheet(tile.image)
        if tile.rect:
            surface = Surface(sheet.get_rect().clip(tile.rect).size, pygame.SRCALPHA)
            surface.blit(sheet, (0, 0), tile.rect)
        if "d" in cell.flip:
            surface = pygame.transform.flip(pygame.transform.rotate(surface, 90), False, True)
        surface = pygame.transform.flip(surface, "h" in cell.flip, "v" in cell.flip)
        if size and size != surface.size and surface.get_rect():
            fitted = Surface(size, pygame.SRCALPHA)
            place = fitted.get_rect()
            if cell.tileset.keeps_aspect:
                place = surface.get_rect().fit(place)
            fitted.blit(pygame.transform.scale(surface, place.size), place)
            surface = fitted
        return _finished(surface, rotation, tint)


def _image(image: Image, tint: Tint) -> Picture:
    """It alone holds its pixels, so that forgetting it frees them."""
    return Picture(lambda: _tinted(_keyed(image), tint))


def _keyed(image: Image) -> Surface:
    surface = read_image(image.path)
    if image.key:
        key = colour_of(image.key, Where(image.path))[:3]
        is_key = (pygame.surfarray.array3d(surface) == key).all(axis=2)
        pygame.surfarray.pixels_alpha(surface)[is_key] = 0
    return surface


def _finished(surface: Surface, rotation: float, tint: Tint) -> Surface:
    return _tinted(pygame.transform.rotate(surface, -rotation) if rotation else surface, tint)


def _tint(layer: Layer, opacity: float = 1) -> Tint:
    red, green, blue, alpha = layer.tint
    return red, green, blue, alpha * layer.opacity * opacity


def _tinted(surface: Surface, tint: Tint) -> Surface:
    if tint != _WHITE:
        surface = surface.copy()
        surface.fill([round(255 * each) for each in tint], special_flags=pygame.BLEND_RGBA_MULT)
    return surface

"""Renders a map's art as Tiled does: colour-keyed, cut out, flipped, scaled, rotated and tinted.

Text objects use the engine's font, since a player may not have the one that Tiled names. The
adventure's fonts supply the letters that it lacks.
"""

import re
from collections.abc import Mapping
from functools import cache, partial
from pathlib import Path

from ... import media
from ...assets.fonts import EMPHASIS_START, Align, FontStack, TextLayout, Typeface
from ...assets.images import Animation, Image
from ...assets.tile_layer import Tile, TileLayer
from ...faults import Fault, SourceLocation
from ...media import Color, Surface
from ...space import Size
from ..images import read_image
from ..picture_versions import PictureVersions
from .document import MapImage, MapLayer, MapObject, TiledDocument, TileInfo, TileRef, Tint

_LINE_HEIGHT = 1.17  # ems, as in the usual sans-serif fonts
_MIN_TEXT_SCALE = 0.7  # of the size that the map asks for
_SHRINK_STEPS = 6
_ALIGNS: dict[float, Align] = {0: "left", 0.5: "centre", 1: "right"}

MAX_OBJECT_PIXELS = 100_000_000  # pixels that one object may be stretched over
_WHITE = (1, 1, 1, 1)


def draw_text(
    words: str, style: Mapping[str, str], colour: Color, size: Size, typeface: Typeface
) -> Surface:
    """The engine's font is wider than most, so text shrinks a little if that makes it fit."""
    written = style.get("pixelsize", "")
    em = min(999, (int(written[:4]) if written.isdecimal() else 0) or 16)
    across = {"center": 0.5, "right": 1}.get(style.get("halign", ""), 0)
    down = {"center": 0.5, "bottom": 1}.get(style.get("valign", ""), 0)
    wrap = size[0] if style.get("wrap") == "1" else 0

    scales = (1 - (1 - _MIN_TEXT_SCALE) * n / _SHRINK_STEPS for n in range(_SHRINK_STEPS + 1))
    stacks = list(map(typeface.fonts(), (max(1, round(em * scale)) for scale in scales)))
    fonts = next(
        (it for it in stacks if _fits(it, _layout(it, words, style), size, wrap)), stacks[0]
    )
    text = _layout(fonts, words, style).draw(colour, wrap, _ALIGNS[across], _pitch(fonts))
    surface = Surface(size, media.SRCALPHA)
    spare = fonts.font(fonts.latin).get_height() - _pitch(fonts)  # the font's own lines are taller
    top = (size[1] - text.height + spare) * down - spare / 2
    surface.blit(text, ((size[0] - text.width) * across, top))
    surface.fill((255, 255, 255, colour.a), special_flags=media.BLEND_RGBA_MULT)
    return surface


def _layout(fonts: FontStack, words: str, style: Mapping[str, str]) -> TextLayout:
    """SDL_ttf can style a text that is all in one font. Any other has the engine's emphasis."""
    styles = [style.get(each) == "1" for each in ("italic", "underline", "strikeout")]
    if not all(map(fonts.is_plain, words.splitlines())):
        return TextLayout(fonts, EMPHASIS_START * any(styles[:2]) + words)
    font = fonts.font(fonts.latin)
    font.italic, font.underline, font.strikethrough = styles
    return TextLayout(fonts, words)


def _pitch(fonts: FontStack) -> int:
    return round(fonts.size * _LINE_HEIGHT)


def _fits(fonts: FontStack, layout: TextLayout, size: Size, wrap: int) -> bool:
    """Whether text fits its box with no word broken. Explicit line breaks are always allowed."""
    whole = (each.width(0, len(each.text)) for each in layout.paragraphs)
    if (layout.widest_word if wrap else max(whole)) > size[0]:
        return False
    rows = max(len(layout.paragraphs), round(size[1] / _pitch(fonts) - 0.25))
    return len(layout.rows(wrap)) <= rows


def colour_of(text: str, where: SourceLocation) -> Color:
    """Parse Tiled's `#aarrggbb` or `#rrggbb`. pygame expects the alpha last."""
    if not (found := re.fullmatch(r"#?([0-9a-f]{2})?([0-9a-f]{6})", text, re.IGNORECASE)):
        raise Fault(f"{text!r} is not a colour such as #rrggbb", where)
    return Color(f"#{found[2]}{found[1] or 'ff'}")


class MapImages:
    """A map's images. Each is created on first use, and shared by everything that shows it."""

    def __init__(self, tiled: TiledDocument, versions: PictureVersions, typeface: Typeface) -> None:
        self._map, self._typeface = tiled, typeface.as_fallback()
        self._sheet = cache(partial(_image, versions, tint=_WHITE))
        self._image = cache(partial(_image, versions))
        self._tile_animation = cache(self._new_tile_animation)

    def image(self, layer: MapLayer) -> Image:
        assert layer.image
        return self._image(layer.image, _tint(layer))

    def tile_layer(self, layer: MapLayer) -> TileLayer:
        def tile(cell: TileRef) -> Tile:
            size = self._map.tile_size if cell.tileset.fits_grid else None
            if size and size[0] * size[1] > MAX_OBJECT_PIXELS:
                raise Fault(
                    f"these tiles are over the limit of {MAX_OBJECT_PIXELS:,} pixels", layer.where
                )
            return Tile(self._tile_animation(cell, size, 0, _tint(layer)), cell.tileset.offset)

        tiles = {number: tile(cell) for number, cell in layer.cells.items()}
        return TileLayer(layer.blocks, tiles, self._map.tile_size, self._map.render_order)

    def animation(self, obj: MapObject, layer: MapLayer) -> Animation:
        """The image or animation of a tile object or text object, scaled and rotated."""
        size = max(1, round(abs(obj.size[0]))), max(1, round(abs(obj.size[1])))
        if size[0] * size[1] > MAX_OBJECT_PIXELS or (
            obj.rotation and sum(size) ** 2 > 4 * MAX_OBJECT_PIXELS
        ):
            raise Fault(f"this object is over the limit of {MAX_OBJECT_PIXELS:,} pixels", obj.where)
        tint = _tint(layer, obj.opacity)
        if obj.cell:
            return self._tile_animation(obj.cell, size, obj.rotation, tint)
        assert obj.text
        words, style = obj.text
        colour = colour_of(style.get("color", "#000000"), obj.where)

        def drawn() -> Surface:
            text = draw_text(words, style, colour, size, self._typeface)
            return _rotated_and_tinted(text, obj.rotation, tint)

        return Animation.still(Image(drawn))

    def _new_tile_animation(
        self, cell: TileRef, size: Size | None, rotation: float, tint: Tint
    ) -> Animation:
        frames = cell.tile.frames or [(cell.id, 1000)]
        draw = partial(self._draw_tile, cell, size, rotation, tint)
        tiles = {number: cell.tileset.tiles[number] for number, _ in frames}
        images = {
            number: Image(partial(draw, tile), atlas=self._sheet(tile.image))
            for number, tile in tiles.items()
        }
        return Animation(
            tuple(images[number] for number, _ in frames), tuple(ms / 1000 for _, ms in frames)
        )

    def _draw_tile(
        self, cell: TileRef, size: Size | None, rotation: float, tint: Tint, tile: TileInfo
    ) -> Surface:
        surface = sheet = self._sheet(tile.image).surface
        if tile.rect:
            surface = Surface(sheet.get_rect().clip(tile.rect).size, media.SRCALPHA)
            surface.blit(sheet, (0, 0), tile.rect)
        if "d" in cell.flip:
            surface = media.flip(media.rotate(surface, 90), False, True)
        surface = media.flip(surface, "h" in cell.flip, "v" in cell.flip)
        if size and size != surface.size and surface.get_rect():
            fitted = Surface(size, media.SRCALPHA)
            place = fitted.get_rect()
            if cell.tileset.keeps_aspect:
                place = surface.get_rect().fit(place)
            fitted.blit(media.scale(surface, place.size), place)
            surface = fitted
        return _rotated_and_tinted(surface, rotation, tint)


def _image(versions: PictureVersions, image: MapImage, tint: Tint) -> Image:
    """A tileset's or a layer's image. Nothing else caches its pixels, so evicting it frees them."""
    return versions.image(image.path, lambda path: _tinted(_read_keyed(path, image), tint))


def _read_keyed(path: Path, image: MapImage) -> Surface:
    surface = read_image(path)
    if image.key:
        key = colour_of(image.key, SourceLocation(image.path))[:3]
        is_key = (media.read_colours(surface) == key).all(axis=2)
        media.pixels_alpha(surface)[is_key] = 0
    return surface


def _rotated_and_tinted(surface: Surface, rotation: float, tint: Tint) -> Surface:
    return _tinted(media.rotate(surface, -rotation) if rotation else surface, tint)


def _tint(layer: MapLayer, opacity: float = 1) -> Tint:
    red, green, blue, alpha = layer.tint
    return red, green, blue, alpha * layer.opacity * opacity


def _tinted(surface: Surface, tint: Tint) -> Surface:
    if tint != _WHITE:
        surface = surface.copy()
        surface.fill([round(255 * each) for each in tint], special_flags=media.BLEND_RGBA_MULT)
    return surface

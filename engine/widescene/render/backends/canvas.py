"""`CanvasBackend` draws with a browser's Canvas2D, which needs no GPU and uses one if there is.

Canvas2D cannot tint an image, and its `multiply` is right only where both sides are opaque. So a
tinted or lit sprite is drawn in two steps. Its shape is erased from the target. Then it is drawn
over black on a layer, which is multiplied by the colour or the light, and added to the target.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any

from ...media import Rect, Surface
from ...media.browser import BLEND_RGB_MULT
from ...media.browser import Rect as PageRect
from ...media.browser import Surface as PageSurface
from ...media.browser.page import PageImage, graphics
from ...media.browser.surface import PagePicture
from ...model.objects import Blend
from ...space import Point, Size
from ..images import BLACK, CLEAR, WHITE, ChunkBand, Rgba
from ..renderer import Renderer
from ..textures import PlacedQuads, QuadLight, QuadStyle, area_of
from . import NO_HINTS, DrawHints
from .canvas_commands import ADD, ERASE, MULTIPLY, OVER, Commands
from .canvas_textures import CanvasQuads, Texture, in_browser, upload_band

Sprite = PlacedQuads[Texture]

_MODES: dict[Blend, int] = {"normal": OVER, "add": ADD, "multiply": MULTIPLY}
_UNTINTED = WHITE[:3]
_MAX_TINTED_PIXELS = 96 * 96  # particles up to this size are tinted once, and kept
_KEPT_TINTS = 512


class CanvasRenderer(Renderer):
    """A `Renderer` for the page's canvas."""

    def __init__(self) -> None:
        super().__init__(CanvasBackend(), CanvasQuads())


class CanvasBackend:
    """A `Backend`. The protocol documents the methods."""

    def __init__(self) -> None:
        self._commands = Commands()
        self._tinted = lru_cache(_KEPT_TINTS)(_tinted)
        self._bounds = Rect()  # of the pass that is being drawn
        self._light: tuple[QuadLight[Texture], PageImage] | None = None  # and its light, once drawn

    @property
    def size(self) -> Size:
        width, height = graphics().size().to_py()
        return max(1, width), max(1, height)

    def upload(self, band: ChunkBand, nearest: bool) -> Texture:
        return upload_band(band, nearest)

    def fill(self, rect: Rect, colour: Rgba) -> None:
        self._commands.fill(rect, colour)

    def lines(self, segments: Iterable[tuple[Point, Point]], colour: Rgba, viewport: Rect) -> None:
        self._commands.push(viewport.topleft, [Rect((0, 0), viewport.size)])
        for start, end in segments:
            self._commands.line(start, end, colour)
        self._commands.pop()

    def draw(self, placed: list[Sprite], viewport: Rect, hints: DrawHints = NO_HINTS) -> None:
        self._bounds = Rect(0, 0, viewport.w, viewport.h)
        self._commands.push(viewport.topleft, [self._bounds])
        try:
            self._draw(placed)
        finally:
            self._commands.pop()
            self._light = None

    def draw_rotated(
        self,
        placed: list[Sprite],
        background: Rgba | None,
        degrees: float,
        copies: list[tuple[Rect, Rect]],
        hints: DrawHints,
    ) -> None:
        commands, area = self._commands, Rect((0, 0), copies[0][1].size)
        layers = []
        if background is None:
            with commands.onto(commands.layer("shape", area.size), area, CLEAR) as shape:
                self._draw_plain([each for each in placed if _blend_of(each) == "normal"], OVER)
            layers.append((shape, ERASE))
        with commands.onto(commands.layer("turned", area.size), area, background or BLACK) as scene:
            self.draw(placed, area)
        layers.append((scene, OVER if background else ADD))
        centred = -area.w / 2, -area.h / 2, area.w, area.h
        for viewport, rect in copies:
            commands.push(viewport.topleft, [Rect((0, 0), viewport.size)])
            commands.push((rect.x + rect.w / 2, rect.y + rect.h / 2), degrees=degrees)
            for layer, mode in layers:
                commands.mode(mode)
                commands.image(layer, tuple(area), centred, hints.nearest)
            commands.pop()
            commands.pop()

    def present(self) -> None:
        self._commands.run()

    def invalidate(self) -> None:
        pass  # every frame is drawn in full

    def capture(self, paint: Callable[[], None]) -> Surface:
        size = self.size
        with self._commands.onto(PageImage.blank(size), Rect((0, 0), size), BLACK) as target:
            paint()
        self._commands.run()
        return in_browser(PageSurface.of_picture(target))

    def close(self) -> None:
        self._commands.free_layers()
        self._tinted.cache_clear()

    def _draw(self, sprites: Iterable[Sprite]) -> None:
        for shading, run in groupby(sprites, _shading_of):
            if shading is None:
                self._draw_plain(run)
            elif area := area_of(shaded := list(run), self._bounds.size):
                self._draw_shaded(shaded, area, *shading)

    def _draw_plain(self, sprites: Iterable[Sprite], mode: int | None = None) -> None:
        """With alpha, clips and copies, but no light, and no tint except on small copies."""
        commands = self._commands
        for sprite in sprites:
            quad_list, left, top, _, style = sprite
            if style is None:
                commands.mode(mode or OVER)
                for ((picture, nearest), w, h, flip, area), x, y in quad_list.quads:
                    commands.image(picture, area, (left + x, top + y, w, h), nearest, flip)
                continue
            if style.clip:
                commands.push(clip=style.clip)
            commands.mode(_MODES[style.blend] if mode is None else mode, style.tint[3])
            xs, ys = style.copies[2:] if style.copies else ([0], [0])
            is_tinted = style.tint[:3] != _UNTINTED and _has_small_copies(sprite)
            for ((picture, nearest), w, h, flip, area), x, y in quad_list.quads:
                if is_tinted:
                    picture, area = self._tinted(picture, area, style.tint[:3]), (0, 0, *area[2:])
                commands.image(picture, area, (left + x, top + y, w, h), nearest, flip, xs, ys)
            if style.clip:
                commands.pop()

    def _draw_shaded(
        self,
        sprites: list[Sprite],
        area: Rect,
        light: QuadLight[Texture] | None,
        tint: tuple[int, ...],
        blend: Blend,
    ) -> None:
        """Sprites that have one light, or else one tint and blend mode."""
        commands, place = self._commands, tuple(area)
        lamps = light and self._light_layer(light)
        if blend == "normal":
            self._draw_plain(sprites, ERASE)
        ground = WHITE if blend == "multiply" else BLACK
        with commands.onto(commands.layer("shaded", area.size), area, ground) as layer:
            if lamps:
                self._draw(_restyled(each, light=None) for each in sprites)
                commands.mode(MULTIPLY)
                commands.image(lamps, place, place)
            elif blend == "multiply":
                self._draw(_restyled(each, blend="normal") for each in sprites)
            else:
                self._draw_plain(sprites)
                commands.fill(area, (tint[0], tint[1], tint[2], 255), MULTIPLY)
        commands.mode(MULTIPLY if blend == "multiply" else ADD)
        commands.image(layer, (0, 0, area.w, area.h), place)

    def _light_layer(self, light: QuadLight[Texture]) -> PageImage:
        if self._light is None or self._light[0] is not light:
            layer = self._commands.layer("light", self._bounds.size)
            with self._commands.onto(layer, self._bounds, light.ambient):
                self._draw(light.lamps)
            self._light = light, layer
        return self._light[1]


def _shading_of(sprite: Sprite) -> tuple[QuadLight[Texture] | None, tuple[int, ...], Blend] | None:
    """What a sprite needs a layer for. Neighbours that need the same can share one."""
    if (style := sprite[4]) is None:
        return None
    if style.light:
        return style.light, _UNTINTED, "normal"
    if style.tint[:3] == _UNTINTED or _has_small_copies(sprite):
        return None
    if style.blend == "add":  # a sum on one layer would be cut off at white before it is tinted
        return None, (*style.tint[:3], id(sprite)), "add"
    return None, style.tint[:3], style.blend


def _has_small_copies(sprite: Sprite) -> bool:
    quad_list, _, _, _, style = sprite
    return bool(style and style.copies) and all(
        area[2] * area[3] <= _MAX_TINTED_PIXELS for (*_, area), _, _ in quad_list.quads
    )


def _blend_of(sprite: Sprite) -> Blend:
    return sprite[4].blend if sprite[4] else "normal"


def _restyled(sprite: Sprite, **changes: Any) -> Sprite:
    return *sprite[:4], (sprite[4] or QuadStyle(WHITE))._replace(**changes)


def _tinted(picture: PagePicture, area: Sequence[int], tint: Sequence[int]) -> PageImage:
    surface = PageSurface.of_array(picture.read(PageRect(area)).copy())
    surface.fill(tint, special_flags=BLEND_RGB_MULT)
    return PageImage.of_pixels(surface.read())

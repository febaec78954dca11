"""`CanvasQuads`: draws a surface as one image, and a picture straight from the browser's own copy.

Only tile layers, mipmaps and the like are split into chunks, as everything is on the desktop.
"""

from typing import Any, NamedTuple, cast

from ...media import Rect, Surface
from ...media.browser import Surface as PageSurface
from ...media.browser.page import PageImage, graphics
from ...media.browser.surface import PagePicture
from ..images import ChunkBand, ImageSource
from ..textures import QuadCache, QuadList, TextureCache

_MAX_SIDE = 4096  # pixels; every browser has canvases so large
_MAX_COPIED_SIDE = 250  # pixels; a frame with both sides longer is drawn from its sheet


class Texture(NamedTuple):
    picture: PagePicture
    nearest: bool


class CanvasQuads(QuadCache[Texture]):
    def __init__(self) -> None:
        super().__init__(TextureCache(upload_band))

    def quads_for(
        self,
        image: ImageSource,
        rect: Rect,
        bounds: Rect,
        nearest: bool,
        flip: bool = False,
        seconds: float = 0,
        required: bool = True,
    ) -> QuadList[Texture]:
        (width, height), size = image.size, (rect.w, rect.h)
        if not isinstance(image, Surface) or (rect.w * 2 < width and rect.h * 2 < height):
            return super().quads_for(image, rect, bounds, nearest, flip, seconds, required)
        if not (width and height and rect.colliderect(bounds)):
            return QuadList()
        if cached := self._previous.get(key := (image, size, flip, nearest)):
            self._current[key] = cached
            return cached
        place, quad_list = cast(PageSurface, image).in_picture(), QuadList[Texture]()
        inset: float = 0
        # Smoothing samples past the edge of an area, and so would show a sheet's next frame.
        if place and (nearest or size == image.size or place[0].size == image.size):
            picture, (x, y, _, _) = place
        elif place and min(width, height) > _MAX_COPIED_SIDE:
            # A copy of each would double the sheet's memory, and half a pixel less does not show.
            (picture, (x, y, _, _)), inset = place, 0.5
        elif max(width, height) > _MAX_SIDE:
            return super().quads_for(image, rect, bounds, nearest, flip, seconds, required)
        else:
            chunk = self.textures.whole(image, _own_texture)
            picture, x, y = chunk.bands[0][1].picture, 0, 0
            quad_list.chunks.append(chunk)
        area: Any = x + inset, y + inset, width - 2 * inset, height - 2 * inset
        quad = Texture(picture, nearest), rect.w, rect.h, flip, area
        quad_list.quads.append((quad, 0, 0))
        self._current[key] = quad_list
        return quad_list


def upload_band(band: ChunkBand, nearest: bool) -> Texture:
    return _own_texture(band.pixels)._replace(nearest=nearest)


def in_browser(surface: PageSurface) -> Surface:
    """There, the two are one class. A type checker on the desktop sees pygame's."""
    return cast(Surface, surface)


def _own_texture(image: Surface) -> Texture:
    surface = cast(PageSurface, image)
    if place := surface.in_picture():
        return Texture(PageImage(graphics().crop(place[0].image, *place[1]), surface.size), False)
    return Texture(PageImage.of_pixels(surface.read()), False)

"""`Lighting`: how a scene's own light and its lamps fall on what one camera shows.

Lamps light the ground, and what lies near it, pixel by pixel. The sky, far planes and near
silhouettes get only the scene's light, since a lamp would slide across them. What is added or
multiplied gets neither: it is a light or a shadow itself.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from ..camera import View, snap_pixel
from ..media import SRCALPHA, Color, Rect, Surface
from ..space import Box, Point
from .draw_list import DrawItem, PassLight, SpriteItem
from .falloff import Falloff, falloff_image, glow_falloff, lamp_falloff
from .images import WHITE, Rgba, multiplied
from .lamps import Lamp
from .parallax import LayerTransform
from .styles import Shares, as_tint

NEAR_GROUND = 0.2  # lamps reach a layer whose parallax is within this of the ground's
_GLOW_RADIUS = 0.5  # of the lamp's


def is_near_ground(parallax: Point) -> bool:
    return max(abs(parallax[0] - 1), abs(parallax[1] - 1)) <= NEAR_GROUND + 1e-9


class Lighting:
    def __init__(self, ambient: Rgba, lamps: Sequence[Lamp], view: View) -> None:
        self._ambient, self.lamps, self._view = ambient, lamps, view
        self.light = PassLight(ambient)
        if ambient == WHITE or not lamps:
            return
        # Scale lamps by what the ambient light lacks of white, so that their centres do not clip.
        red, green, blue = (255 - each for each in ambient[:3])
        items = (
            self._item(lamp_falloff, it.at, it.radius, (red, green, blue, 255), it.colour)
            for it in lamps
        )
        self.light = PassLight(ambient, tuple(filter(None, items)))

    def apply(self, items: Iterable[DrawItem], *, near_ground: bool) -> None:
        """Light some items, in place."""
        is_lit = near_ground and bool(self.light.lamps)
        for item in items:
            if isinstance(item, SpriteItem) and item.takes_light and item.blend == "normal":
                if is_lit:
                    item.is_lit = True
                else:
                    item.tint = multiplied(item.tint, self._ambient)

    def at(self, xs: NDArray[np.floating], ys: NDArray[np.floating]) -> NDArray[np.floating]:
        """What lamps add at points in flat coordinates, from 0 to 255, by [channel, point]."""
        rows = [(*each.rect.center, each.rect.w / 2, *each.tint[:3]) for each in self.light.lamps]
        table = np.array(rows, np.float32)
        x, y, radius = table[:, :3, None].transpose(1, 0, 2)
        squares = ((xs.astype(np.float32) - x) ** 2 + (ys.astype(np.float32) - y) ** 2) / radius**2
        return np.asarray(np.einsum("lc,lp->cp", table[:, 3:], lamp_falloff(squares)))

    def glows(self) -> list[SpriteItem]:
        """The haze round each lamp, by which it shows against the sky, or in a bright scene."""
        items = (
            self._item(
                glow_falloff, it.at, it.radius * _GLOW_RADIUS, as_tint((it.glow,) * 3), it.colour
            )
            for it in self.lamps
            if it.glow
        )
        return list(filter(None, items))

    def background(self, colour: Color) -> SpriteItem:
        """The scene's background colour as a sprite, so that lamps can fall on it."""
        bounds = self._view.flat_bounds
        return SpriteItem(_pixel(tuple(colour)[:3]), bounds, nearest_filter=True, is_lit=True)

    @cached_property
    def _ground(self) -> LayerTransform:
        return LayerTransform.of(None, self._view, 0)

    def _item(
        self, falloff: Falloff, at: Point, radius: float, most: Rgba, colour: Shares
    ) -> SpriteItem | None:
        view, reach = self._view, max(1, round(radius))
        k, (scroll_x, scroll_y) = view.magnification, self._ground.scroll
        if view.pixel_art:
            x, y = map(snap_pixel, at)
            rect = self._ground.box_rect(Box(x, y, x, y).inflated(reach, reach))
        else:  # the size is rounded apart from the position, so that it is constant as it moves
            half = max(1, snap_pixel(reach * k))
            x, y = snap_pixel(at[0] * k) - scroll_x, snap_pixel(at[1] * k) - scroll_y
            rect = Rect(x - half, y - half, 2 * half, 2 * half)
        tint = multiplied(most, as_tint(colour))
        if not (any(tint[:3]) and rect.colliderect(view.flat_bounds)):
            return None
        while reach > rect.w:  # a mipmap would be made from every pixel of the whole picture
            reach = (reach + 1) // 2
        image = falloff_image(falloff, reach, view.pixel_art)
        # It is smooth enough to need no filter, and scales three times as fast without one.
        return SpriteItem(image, rect, nearest_filter=True, tint=tint, blend="add")


@lru_cache(maxsize=8)
def _pixel(colour: tuple[int, ...]) -> Surface:
    surface = Surface((1, 1), SRCALPHA)
    surface.fill(colour)
    return surface

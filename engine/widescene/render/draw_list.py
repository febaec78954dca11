"""`DrawList`: an immutable description of one frame of a scene, for both drawing and picking.

Items are in *flat* coordinates: window pixels from the viewport's top left, before the camera's
rotation and shake are applied.
"""

from dataclasses import dataclass
from functools import cached_property
from math import dist, floor
from typing import NamedTuple

from ..camera import View
from ..media import Color, Rect
from ..model.loaded import Interactable, LoadedHotspot, LoadedScene
from ..model.objects import Blend
from ..space import Box, Point
from .images import WHITE, Copies, ImageSource, Rgba, region_of

MIN_CLICK_ALPHA = 64  # the minimum alpha that can be clicked; soft shadows and glows are below it
# A click target thinner than the first is padded to the second. In pixels of an 800x600 view.
_SMALL_TARGET, _PADDED_TARGET = 19, 30


@dataclass(slots=True)  # treat as immutable; `frozen=True` would make creation four times slower
class SpriteItem:
    """An image, stretched over a rectangle in flat coordinates."""

    surface: ImageSource
    rect: Rect
    flip: bool = False
    thing: Interactable | None = None  # what a click on it selects
    hides: bool = False  # whether it blocks clicks on the items behind it
    opaque_rect: Rect | None = None  # the bounds of the image's non-transparent pixels
    seconds: float = 0  # the animation time, for tile layers
    nearest_filter: bool = False  # nearest-neighbour filtering, even if it is not pixel art
    tint: Rgba = WHITE  # what its colours and its alpha are multiplied by; picking ignores it
    blend: Blend = "normal"
    is_walk_behind: bool = False
    takes_light: bool = True  # whether `Lighting` may darken it
    is_lit: bool = False  # whether each pixel is also multiplied by its pass's `light`
    clip: tuple[Rect, ...] = ()  # if any, it is drawn only within these, which do not overlap
    copies: tuple[Copies, ...] = ()  # if any, they are drawn instead, and `rect` is their bounds

    @property
    def box(self) -> Box:
        """The bounds of its non-transparent pixels, in flat coordinates."""
        width, height = self.surface.size
        opaque = self.opaque_rect or Rect(0, 0, width, height)
        left, right = opaque.left, opaque.right
        if self.flip:
            left, right = width - right, width - left
        x, y, scale_x, scale_y = *self.rect.topleft, self.rect.w / width, self.rect.h / height
        return Box(
            x + left * scale_x,
            y + opaque.top * scale_y,
            x + right * scale_x,
            y + opaque.bottom * scale_y,
        )

    def hit(self, flat: Point) -> bool:
        """A per-pixel hit test."""
        if not (self.thing or self.hides) or not self.rect.collidepoint(
            floor(flat[0]), floor(flat[1])
        ):
            return False
        width, height = self.surface.size
        x = floor((floor(flat[0]) - self.rect.x + 0.5) * width / self.rect.w)
        y = floor((floor(flat[1]) - self.rect.y + 0.5) * height / self.rect.h)
        pixel = region_of(
            self.surface, Rect(width - 1 - x if self.flip else x, y, 1, 1), self.seconds
        )
        return pixel is not None and pixel.get_at((0, 0)).a >= MIN_CLICK_ALPHA


@dataclass(frozen=True, slots=True)
class HitArea:
    """A hotspot, which is picked but not drawn. Its point p is at flat `p * scale + offset`."""

    thing: LoadedHotspot
    scale: float
    offset: Point

    @property
    def box(self) -> Box:
        (dx, dy), scale, (left, top, right, bottom) = self.offset, self.scale, self.thing.shape.box
        return Box(left * scale + dx, top * scale + dy, right * scale + dx, bottom * scale + dy)

    def hit(self, flat: Point) -> bool:
        x, y = ((flat[axis] - self.offset[axis]) / self.scale for axis in (0, 1))
        return bool(self.thing.shape.contains(x, y))


DrawItem = SpriteItem | HitArea


class PassLight(NamedTuple):
    """The light at each pixel of a pass: `ambient` plus all of `lamps`, up to white."""

    ambient: Rgba = WHITE
    lamps: tuple[SpriteItem, ...] = ()


FULL_LIGHT = PassLight()


@dataclass(frozen=True)
class ViewportPass:
    """The items that one camera shows in one viewport, back to front."""

    view: View
    items: tuple[DrawItem, ...]
    border: tuple[int, Color] | None = None  # an inset's border: (width in window pixels, colour)
    light: PassLight = FULL_LIGHT

    @property
    def is_map(self) -> bool:
        """Whether it shows the scene with no parallax, as a minimap does."""
        return self.view.ignore_parallax

    @cached_property
    def sprites(self) -> list[SpriteItem]:
        """The items that are drawn."""
        return [each for each in self.items if isinstance(each, SpriteItem) and each.tint[3]]

    @property
    def outline(self) -> Rect:
        """The viewport with its border."""
        width = self.border[0] if self.border else 0
        return self.view.viewport.inflate(2 * width, 2 * width)

    def item_at(self, pixel: Point) -> DrawItem | None:
        """The frontmost item at a window pixel.

        A near miss on a small item beats a direct hit on a large item behind it.
        """
        if not (self.items and self.view.viewport.collidepoint(pixel)):
            return None
        flat = self.view.to_flat((pixel[0] + 0.5, pixel[1] + 0.5))
        near_misses: list[tuple[float, DrawItem]] = []  # small items hit only in their padding
        for item in reversed(self.items):
            padded = self.padded_box(item) if item.thing else None
            if item.hit(flat):
                if padded or not near_misses:
                    return item
                break
            if padded and padded.nearest(flat) == flat:
                near_misses.append((dist(flat, item.box.nearest(flat)), item))
        return min(near_misses, key=lambda each: each[0])[1] if near_misses else None

    def padded_box(self, item: DrawItem) -> Box | None:
        """The padded box that makes a small or thin item easier to click. None for others."""
        view, box, unit = self.view, item.box, self._padding_unit
        x, y = (
            max(0, _PADDED_TARGET * unit - side) / 2
            if side < _SMALL_TARGET * unit * view.framing.zoom
            else 0
            for side in box.size
        )
        return Box(box.left - x, box.top - y, box.right + x, box.bottom + y) if x or y else None

    @property
    def most_padding(self) -> float:
        """The farthest that a padded box reaches past its item, in window pixels."""
        return _PADDED_TARGET * self._padding_unit / 2

    @cached_property
    def _padding_unit(self) -> float:
        view = self.view
        width, height = view.origin or (view.size[0] / 2, view.size[1] / 2)
        return view.scale * min(width / 400, height / 300) if not self.border else 0


@dataclass(frozen=True)
class DrawList:
    """The passes of one frame."""

    scene: LoadedScene
    screen_back: ViewportPass  # screen-fixed planes behind the scene, which ignore the camera
    main: ViewportPass
    screen_front: ViewportPass  # screen-fixed planes in front of it
    insets: tuple[ViewportPass, ...]
    area: Rect  # the part of the window that the interface fills: the view, and any bar
    buttons: int = 2  # how many of the stock ones lie over its corner

    @property
    def interface_scale(self) -> float:
        """Window pixels to a pixel of the view, before any bar makes the scene smaller."""
        scale = self.screen_back.view.scale
        return self.area.h / self.scene.screen[1] if self.scene.bar else scale

    @property
    def scene_area(self) -> Rect:
        """The area less the control scheme's bar."""
        area, scene = self.area, self.scene
        height = floor(area.h * (1 - scene.bar / scene.screen[1]) + 1e-6)
        return Rect(area.x, area.y, area.w, max(1, height))

    @property
    def view(self) -> View:
        return self.main.view

    @property
    def passes(self) -> tuple[ViewportPass, ...]:
        return self.screen_back, self.main, self.screen_front, *self.insets

    def view_at(self, pixel: Point) -> View | None:
        """The view that a window pixel belongs to: an inset's or the main one. None on a border."""
        view_pass = self._inset_at(pixel) or self.main
        return view_pass.view if view_pass.view.viewport.collidepoint(pixel) else None

    def pick(self, pixel: Point) -> Interactable | None:
        """The frontmost clickable thing at a window pixel."""
        inset = self._inset_at(pixel)
        for view_pass in (inset,) if inset else (self.screen_front, self.main, self.screen_back):
            if item := view_pass.item_at(pixel):
                return item.thing
        return None

    def _inset_at(self, pixel: Point) -> ViewportPass | None:
        return next(
            (each for each in reversed(self.insets) if each.outline.collidepoint(pixel)), None
        )

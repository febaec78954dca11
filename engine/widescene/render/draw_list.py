"""What was shown of a scene, frozen. Drawing and picking both read it."""

from dataclasses import dataclass
from functools import cached_property
from math import dist, floor

from pygame import Color, Rect

from ..camera import View
from ..model.loaded import Interactable, LoadedHotspot, LoadedScene
from ..space import Box, Point
from .images import ImageSource, piece_of

SOLID = 64  # the least alpha that takes a click; soft shadows and glows lie below it
_SMALL_TARGET, _PADDED_TARGET = (
    19,
    30,
)  # pixels of an 800x600 view: what is under the one is clicked as the other


@dataclass(slots=True)  # never changed; but a frozen one takes four times as long to make
class SpriteItem:
    """A picture, stretched over a rectangle in the view's flat coordinates."""

    surface: ImageSource
    rect: Rect
    flip: bool = False
    thing: Interactable | None = None  # what a click on it means
    hides: bool = False  # whether it keeps clicks from what lies behind it
    opaque_rect: Rect | None = None  # the painted part of the surface
    seconds: float = 0  # for animated tiles
    crisp: bool = False  # unfiltered, even outside pixel art

    @property
    def box(self) -> Box:
        """Round what is painted."""
        opaque, (width, height) = (
            self.opaque_rect or Rect((0, 0), self.surface.size),
            self.surface.size,
        )
        left, right = (
            (width - opaque.right, width - opaque.left)
            if self.flip
            else (opaque.left, opaque.right)
        )
        x, y, scale_x, scale_y = *self.rect.topleft, self.rect.w / width, self.rect.h / height
        return Box(
            x + left * scale_x,
            y + opaque.top * scale_y,
            x + right * scale_x,
            y + opaque.bottom * scale_y,
        )

    def hit(self, flat: Point) -> bool:
        if not (self.thing or self.hides) or not self.rect.collidepoint(
            floor(flat[0]), floor(flat[1])
        ):
            return False
        width, height = self.surface.size
        x = floor((floor(flat[0]) - self.rect.x + 0.5) * width / self.rect.w)
        y = floor((floor(flat[1]) - self.rect.y + 0.5) * height / self.rect.h)
        pixel = piece_of(
            self.surface, Rect(width - 1 - x if self.flip else x, y, 1, 1), self.seconds
        )
        return pixel is not None and pixel.get_at((0, 0)).a >= SOLID


@dataclass(frozen=True, slots=True)
class HitArea:
    """A hotspot where its layer puts it: a point p of it is at `p * scale + offset`, flat."""

    thing: LoadedHotspot
    scale: float
    offset: Point

    @property
    def box(self) -> Box:
        (dx, dy), corners = self.offset, self.thing.shape.box.corners
        return Box.around((x * self.scale + dx, y * self.scale + dy) for x, y in corners)

    def hit(self, flat: Point) -> bool:
        x, y = ((flat[axis] - self.offset[axis]) / self.scale for axis in (0, 1))
        return bool(self.thing.shape.holds(x, y))


DrawItem = SpriteItem | HitArea


@dataclass(frozen=True)
class ViewportPass:
    """What one view shows, back to front."""

    view: View
    items: tuple[DrawItem, ...]
    border: tuple[int, Color] | None = None  # an inset's, in window pixels

    @property
    def is_map(self) -> bool:
        return self.view.as_authored

    @cached_property
    def sprites(self) -> list[SpriteItem]:
        return [each for each in self.items if isinstance(each, SpriteItem)]

    @property
    def outline(self) -> Rect:
        width = self.border[0] if self.border else 0
        return self.view.viewport.inflate(2 * width, 2 * width)

    def item_at(self, pixel: Point) -> DrawItem | None:
        if not (self.items and self.view.viewport.collidepoint(pixel)):
            return None
        flat = self.view.to_flat((pixel[0] + 0.5, pixel[1] + 0.5))
        near_misses: list[
            tuple[float, DrawItem]
        ] = []  # small things that the click has only just missed
        for item in reversed(self.items):
            padded = self.reach_of(item) if item.thing else None
            if item.hit(flat):
                if padded or not near_misses:
                    return item
                break
            if padded and padded.nearest(flat) == flat:
                near_misses.append((dist(flat, item.box.nearest(flat)), item))
        return min(near_misses, key=lambda each: each[0])[1] if near_misses else None

    def reach_of(self, item: DrawItem) -> Box | None:
        """The larger box within which a small or thin thing takes a click."""
        view, box = self.view, item.box
        width, height = view.origin or (view.size[0] / 2, view.size[1] / 2)
        unit = view.scale * min(width / 400, height / 300) if not self.border else 0
        x, y = (
            max(0, _PADDED_TARGET * unit - side) / 2
            if side < _SMALL_TARGET * unit * view.framing.zoom
            else 0
            for side in box.size
        )
        return Box(box.left - x, box.top - y, box.right + x, box.bottom + y) if x or y else None


@dataclass(frozen=True)
class DrawList:
    scene: LoadedScene
    behind: ViewportPass  # screen layers, which ignore the camera
    main: ViewportPass
    before: ViewportPass
    insets: tuple[ViewportPass, ...]

    @property
    def view(self) -> View:
        return self.main.view

    @property
    def passes(self) -> tuple[ViewportPass, ...]:
        return self.behind, self.main, self.before, *self.insets

    def view_at(self, pixel: Point) -> View | None:
        """The view through which a click at a window pixel reaches the ground."""
        view_pass = self._inset_at(pixel) or self.main
        return view_pass.view if view_pass.view.viewport.collidepoint(pixel) else None

    def pick(self, pixel: Point) -> Interactable | None:
        """The foremost thing at a window pixel."""
        inset = self._inset_at(pixel)
        for view_pass in (inset,) if inset else (self.before, self.main, self.behind):
            if item := view_pass.item_at(pixel):
                return item.thing
        return None

    def _inset_at(self, pixel: Point) -> ViewportPass | None:
        return next(
            (each for each in reversed(self.insets) if each.outline.collidepoint(pixel)), None
        )

"""The rule of `ViewportPass.item_at`, for many pixels at once, and where a frame picks a thing.

Arrays of coordinates are flat ones, at pixel centres. Those for x and y broadcast together.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product
from math import ceil, cos, floor, radians, sin

import numpy as np
from numpy.typing import NDArray

from .. import media
from ..camera import View
from ..media import Rect
from ..model.loaded import Interactable
from ..render.draw_list import MIN_CLICK_ALPHA, DrawItem, DrawList, HitArea, ViewportPass
from ..render.images import region_of
from ..space import Box, Size

PixelMask = NDArray[np.bool_]  # indexed [x, y]
Coordinates = tuple[NDArray[np.floating], NDArray[np.floating]]

_PROBES = sorted(product((3, 1, 5), repeat=2), key=lambda at: abs(at[0] - 3) + abs(at[1] - 3))
"""In sixths of a rectangle, from its middle outward."""
_LATTICE = 64  # points a side


def pixel_centres(size: Size, corner: Size = (0, 0)) -> Coordinates:
    xs, ys = (np.arange(side) + (start + 0.5) for side, start in zip(size, corner, strict=True))
    return xs[:, None], ys[None, :]


def to_flat(view: View, window: Coordinates) -> Coordinates:
    return _turned(window, view.from_flat((0, 0)), -view.framing.rotation, (0, 0))


def from_flat(view: View, flat: Coordinates) -> Coordinates:
    return _turned(flat, (0, 0), view.framing.rotation, view.from_flat((0, 0)))


def _turned(
    points: Coordinates, about: Sequence[float], degrees: float, to: Sequence[float]
) -> Coordinates:
    xs, ys = points[0] - about[0], points[1] - about[1]
    if degrees % 360:
        across, down = cos(radians(degrees)), sin(radians(degrees))
        xs, ys = xs * across - ys * down, xs * down + ys * across
    return xs + to[0], ys + to[1]


def inside(box: Box | None, points: Coordinates) -> PixelMask:
    xs, ys = points
    if box is None:
        return np.zeros(np.broadcast(xs, ys).shape, bool)
    return ((box.left <= xs) & (xs <= box.right)) & ((box.top <= ys) & (ys <= box.bottom))


def box_of(rect: Rect) -> Box:
    return Box(*rect.topleft, *rect.bottomright)


def hits(item: DrawItem, points: Coordinates) -> PixelMask:
    """An item's own hit test."""
    if isinstance(item, HitArea):
        xs, ys = ((points[axis] - item.offset[axis]) / item.scale for axis in (0, 1))
        return np.broadcast_to(item.thing.shape.contains(xs, ys), np.broadcast(xs, ys).shape)
    rect, size = item.rect, item.surface.size
    xs, ys = (np.floor(points[axis]) + (0.5 - rect[axis]) for axis in (0, 1))
    within = inside(Box(0, 0, *rect.size), (xs, ys))
    if not within.any():
        return within
    columns, rows = (
        (each * side / length).astype(int).clip(0, side - 1)
        for each, side, length in zip((xs, ys), size, rect.size, strict=True)
    )
    columns = size[0] - 1 - columns if item.flip else columns
    area = Rect(int(columns.min()), int(rows.min()), int(np.ptp(columns)), int(np.ptp(rows)))
    area.size = area.w + 1, area.h + 1
    if (piece := region_of(item.surface, area, item.seconds)) is None:
        return np.zeros_like(within)
    alpha = media.read_alpha(piece)
    return np.asarray(within & (alpha[columns - area.x, rows - area.y] >= MIN_CLICK_ALPHA))


def within_reach(item: DrawItem, view_pass: ViewportPass, points: Coordinates) -> PixelMask:
    """The pixels at which an item may take a click, including a small one's padding."""
    padded = view_pass.padded_box(item) if item.thing else None
    return hits(item, points) | inside(padded, points) if padded else hits(item, points)


class PixelClaim:
    """The pixels at which one item would take a click, and those that others take from it."""

    def __init__(self, item: DrawItem, view_pass: ViewportPass, points: Coordinates) -> None:
        self._item, self._pass, self._points = item, view_pass, points
        self._hit, self._padded = hits(item, points), view_pass.padded_box(item)
        self.wanted = self._hit | inside(self._padded, points) if self._padded else self._hit
        self.is_padded = self._padded is not None
        self._exposed = ~self._hit  # where picking goes on to the items behind it

    def lost_to_nearer(self, other: DrawItem) -> PixelMask:
        """What an item in front of it takes."""
        if not (self._padded and other.thing):
            return within_reach(other, self._pass, self._points)
        is_closer = self._squared_distance(other) <= self._squared_distance(self._item)
        near_miss = inside(self._pass.padded_box(other), self._points) & is_closer
        return hits(other, self._points) | (near_miss & ~self._hit)

    def lost_to_farther(self, other: DrawItem) -> PixelMask:
        """What an item behind it takes of its padding. Ask about the nearest first."""
        if not self._padded:
            return np.zeros_like(self._hit)
        hit, exposed = hits(other, self._points), self._exposed
        if not (other.thing and (padded := self._pass.padded_box(other))):
            self._exposed = exposed & ~hit
            return np.zeros_like(hit)
        is_closer = self._squared_distance(other) < self._squared_distance(self._item)
        return exposed & (hit | (inside(padded, self._points) & is_closer))

    def _squared_distance(self, item: DrawItem) -> NDArray[np.floating]:
        (xs, ys), box = self._points, item.box
        across, down = xs - xs.clip(box.left, box.right), ys - ys.clip(box.top, box.bottom)
        return np.asarray(across * across + down * down)


class _Items:
    """The items of a pass that take or block clicks, with the window pixels that each may take."""

    def __init__(self, view_pass: ViewportPass) -> None:
        self.view_pass, self._shown = view_pass, box_of(view_pass.view.flat_bounds)
        self.items = [each for each in view_pass.items if _takes_clicks(each)]

    @cached_property
    def rects(self) -> list[Rect]:
        view_pass = self.view_pass
        return [self.rect_of(view_pass.padded_box(each) or each.box, 1) for each in self.items]

    def rect_of(self, box: Box, margin: int = 0) -> Rect:
        view = self.view_pass.view
        corners = self._shown.nearest(box[:2]), self._shown.nearest(box[2:])
        ends = Box(*corners[0], *corners[1]).corners if view.framing.rotation else corners
        left, top, right, bottom = Box.bounding(map(view.from_flat, ends))
        x, y = floor(left) - margin, floor(top) - margin
        return Rect(x, y, ceil(right) + margin - x, ceil(bottom) + margin - y).clip(view.viewport)

    def at(self, pixel: Size) -> DrawItem | None:
        near = Rect(pixel, (1, 1)).collidelistall(self.rects)
        items = tuple(self.items[each] for each in near)
        return ViewportPass(self.view_pass.view, items, self.view_pass.border).item_at(pixel)


class FramePicker:
    """Finds the pixels at which `DrawList.pick` gives a thing."""

    def __init__(self, draw_list: DrawList) -> None:
        self._insets = [_Items(each) for each in draw_list.insets]
        self._layers = [_Items(each) for each in draw_list.passes[:3]]  # back to front
        self._shown: dict[Interactable, list[tuple[_Items, int]]] = defaultdict(list)
        maps_last = sorted(self._insets, key=lambda each: each.view_pass.is_map)
        for items in (*self._layers, *maps_last):
            for index, item in enumerate(items.items):
                if item.thing:
                    self._shown[item.thing].append((items, index))

    def drawn(self, area: Rect | None = None) -> list[Interactable]:
        """The clickable things that are drawn, covered or not, from left to right.

        Those that show only on a minimap come last. With `area`, only those that touch it.
        """

        def order(thing: Interactable) -> tuple[bool, Size]:
            items, index = self._shown[thing][0]
            return items.view_pass.is_map, items.rects[index].center

        near = (
            thing
            for thing, places in self._shown.items()
            if area is None or any(items.rects[index].colliderect(area) for items, index in places)
        )
        return sorted(near, key=order)

    def pixel_of(self, thing: Interactable, avoid: Sequence[Rect] = ()) -> Size | None:
        """A pixel that picks a thing, near its middle and outside `avoid`. None only if none is."""
        for items, index in self._shown.get(thing, ()):
            above = self._insets[self._insets.index(items) + 1 :] if items in self._insets else None
            covers = self._insets if above is None else above
            blocked = [*avoid, *(each.view_pass.outline for each in covers)]
            nearer = self._layers[self._layers.index(items) + 1 :] if above is None else []
            for pixel in self._candidates(items, index, nearer, blocked):
                is_open = Rect(pixel, (1, 1)).collidelist(blocked) < 0
                is_hit = is_open and items.at(pixel) is items.items[index]
                if is_hit and not any(each.at(pixel) for each in nearer):
                    return pixel
        return None

    def _candidates(
        self, items: _Items, index: int, nearer: list[_Items], blocked: list[Rect]
    ) -> Iterator[Size]:
        """A few probes, which nearly always do, then a lattice, and at last every pixel."""
        area = items.rects[index]
        own = items.rect_of(items.items[index].box) or area
        yield from ((own.x + own.w * x // 6, own.y + own.h * y // 6) for x, y in _PROBES)
        xs, ys = pixel_centres(area.size, area.topleft)
        for stride in dict.fromkeys([ceil(max(area.size) / _LATTICE), 1]) if area else ():
            pixels = xs[::stride], ys[:, ::stride]
            free = self._free(items, index, nearer, blocked, pixels)
            found = np.argwhere(free) * stride + area.topleft
            distances = np.hypot(*(found - (found.mean(axis=0) if len(found) else 0)).T)
            for _ in range(len(found)):  # the first fails only by a rounding error
                nearest = distances.argmin()
                yield int(found[nearest, 0]), int(found[nearest, 1])
                distances[nearest] = np.inf

    def _free(
        self,
        items: _Items,
        index: int,
        nearer: list[_Items],
        blocked: list[Rect],
        pixels: Coordinates,
    ) -> PixelMask:
        """The window pixels at which an item takes a click."""
        item, area = items.items[index], items.rects[index]
        claim = PixelClaim(item, items.view_pass, to_flat(items.view_pass.view, pixels))
        free = claim.wanted.copy()
        for rect in (each for each in blocked if each.colliderect(area)):
            free &= ~inside(box_of(rect), pixels)
        for other in reversed(area.collidelistall(items.rects)):
            if other != index and free.any():
                lost = claim.lost_to_nearer if other > index else claim.lost_to_farther
                free &= ~lost(items.items[other])
        for layer in nearer:
            flat = to_flat(layer.view_pass.view, pixels)
            within = inside(box_of(layer.view_pass.view.viewport), pixels)
            for other in area.collidelistall(layer.rects):
                free &= ~(within & within_reach(layer.items[other], layer.view_pass, flat))
        return free


def _takes_clicks(item: DrawItem) -> bool:
    return isinstance(item, HitArea) or bool(item.thing or item.hides)

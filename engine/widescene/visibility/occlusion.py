"""`Occlusion`: searches a camera's range for a view in which a click reaches a thing.

The search is branch and bound, over the camera's centre and the time for which planes have drifted.
For one view the test is the game's own picking. For a box of views, a cover that moves against the
thing takes only the pixels that it takes in all of them, so a box with no pixel left is ruled out.

Work is done in *layer pixels*: flat coordinates plus the layer's scroll, which do not depend on
where the camera is.
"""

from collections import Counter, deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from math import ceil, floor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..assets.memory import BUDGET
from ..camera import GROUND, Framing, snap_pixel
from ..model.loaded import Interactable, LoadedInset, LoadedPlane, LoadedScene
from ..render.draw_list import DrawItem, HitArea, ViewportPass
from ..render.parallax import LayerTransform
from ..space import Box, Point, Size, SpatialHash
from .buttons import corner_buttons
from .camera_range import CameraRange
from .figures import Figure
from .picking import (
    PixelClaim,
    PixelMask,
    box_of,
    from_flat,
    hits,
    inside,
    pixel_centres,
    within_reach,
)

Cover = Interactable | LoadedPlane | LoadedInset | None
"""What can take a click from a thing. None stands for the corner buttons."""

Views = NDArray[np.float64]
"""Boxes of views, indexed by [box, least or greatest, centre's x or centre's y or seconds]."""

_Span = tuple[Sequence[float], Sequence[float]]  # one such box

_SHORT_WAIT, _LONGEST_WAIT = 10, 86_400  # seconds, for a plane to drift
_MAX_BOXES, _MAX_WORK = 400, 60_000_000  # past so many boxes or pixels, a thing counts as clickable
_MAX_PIXELS = 4_000_000  # in one mask


@dataclass
class SearchResult:
    """Whether a view was found in which a click reaches the thing, and what was in the way."""

    is_clickable: bool = False
    pixels: int = 0  # that pick the thing, in the view that was found
    centre: Point | None = None  # of that view. None if the search gave up
    seconds: float = 0  # since the scene was entered, in that view
    covers: Counter[Cover] = field(default_factory=Counter)  # the pixels that each took

    def cover_names(self) -> str:
        """For a message: those that took most."""
        names = list(dict.fromkeys(_name_of(each) for each, _ in self.covers.most_common()))
        return ", ".join(names[:3]) + (f" and {len(names) - 3} more" if len(names) > 3 else "")


def _name_of(cover: Cover) -> str:
    if isinstance(cover, Interactable):
        return repr(cover.name)
    if cover is None:
        return "the buttons in the top right corner"
    return "a nearer plane" if isinstance(cover, LoadedPlane) else "an inset"


class Occlusion:
    def __init__(
        self, scene: LoadedScene, window: Size, covers: Iterable[Figure], buttons: int = 2
    ) -> None:
        """`covers` are the things that take clicks, and `buttons` counts those in the corner.

        Pixels are those of a window of this size.
        """
        self.scene = scene
        self.screen = scene.screen_view(window)
        self.buttons = corner_buttons(scene.interface_area(window), buttons)
        in_order = sorted(scene.planes, key=lambda each: (each.front, each.screen == each.front))
        back = [each for each in in_order if not each.front]
        self.layers: list[LoadedPlane | None] = [*back, None, *in_order[len(back) :]]
        self.covers: dict[LoadedPlane | None, SpatialHash[Figure]] = {}
        for each in covers:
            self.covers.setdefault(each.plane, SpatialHash(128)).insert(each, each.box)

    def is_transparent(self, figure: Figure, camera: CameraRange) -> bool:
        """Whether it would take no click even with nothing in front of it, and is not padded."""
        if not figure.is_transparent:
            return False
        zoom = 1 if figure.plane and figure.plane.screen else camera.config.zoom
        view = replace(self.screen, framing=Framing((0, 0), zoom))
        items = figure.items(LayerTransform(view, (0, 0)))
        return not any(map(ViewportPass(view, ()).padded_box, items))

    def test(
        self,
        figure: Figure,
        camera: CameraRange,
        absent: Collection[Cover] = (),
        placed: Collection[Figure] = (),
    ) -> SearchResult:
        """Whether a click through a camera can reach a figure, in any of its frames.

        The scene's planes and insets and the given covers are in the way, unless they are `absent`.
        So are the figures that are `placed`, even if their things are absent.
        """
        result = SearchResult()
        with BUDGET.pinned(self.scene.image_roots):
            for index in range(len(figure.frames) or 1):
                frames = figure.frames[index : index + 1]
                _Search(self, replace(figure, frames=frames), camera, absent, placed, result).run()
                if result.is_clickable:
                    break
        return result


class _Layer(NamedTuple):
    """A plane or the ground, whose scroll on each axis is linear in the centre and the time."""

    plane: LoadedPlane | None
    view_pass: ViewportPass  # an empty one
    start: Point
    per_pixel: Point
    per_second: Point

    def scrolls(self, span: _Span) -> Box:
        """Its least and greatest scroll."""
        return Box(*map(snap_pixel, self.extremes(span)))

    def offsets_from(self, other: "_Layer", span: _Span) -> Box:
        """The least and greatest difference between its scroll and another's."""
        mine, theirs = self.scrolls(span), other.scrolls(span)
        differences = ((a[0] - b[0], a[1] - b[1]) for a, b in zip(self[2:], other[2:], strict=True))
        exact = _Layer(self.plane, self.view_pass, *differences).extremes(span)
        return Box(
            *(max(floor(exact[i] + 1e-6), mine[i] - theirs[i + 2]) for i in (0, 1)),
            *(min(ceil(exact[i + 2] - 1e-6), mine[i + 2] - theirs[i]) for i in (0, 1)),
        )

    def at(self, region: Box) -> LayerTransform:
        """The transform into a mask of a region of its pixels."""
        return LayerTransform(self.view_pass.view, (int(region.left), int(region.top)))

    def extremes(self, span: _Span) -> Box:
        (low, high), ends = span, []
        for axis in (0, 1):
            moved = self.per_pixel[axis] * low[axis], self.per_pixel[axis] * high[axis]
            drifted = self.per_second[axis] * low[2], self.per_second[axis] * high[2]
            ends.append([self.start[axis] + end(moved) + end(drifted) for end in (min, max)])
        return Box(ends[0][0], ends[1][0], ends[0][1], ends[1][1])


class _Search:
    """For one frame of one figure, through one camera. It fills in `result`."""

    def __init__(
        self,
        occlusion: Occlusion,
        figure: Figure,
        camera: CameraRange,
        absent: Collection[Cover],
        placed: Collection[Figure],
        result: SearchResult,
    ) -> None:
        self._occlusion, self._figure, self._camera = occlusion, figure, camera
        self._absent, self._placed, self._result = absent, placed, result
        self._work = 0
        config, inset, screen = camera.config, camera.inset, occlusion.screen
        framing = Framing((0, 0), config.zoom, config.rotation)
        view = screen.sub_view(config.rect, framing, ignore_parallax=bool(inset and inset.flat))
        self._camera_pass = ViewportPass(view, (), (1, inset.colour) if inset else None)
        self._screen_pass = ViewportPass(screen, ())
        self._own = self._layer(figure.plane)

        self._nearer: list[_Layer] = []  # those that move with the scene, or are in its own pass
        self._overlays: list[_Layer] = []  # those that are fixed to the screen, over its pass
        is_aligned = view.viewport == screen.viewport and not config.rotation % 360
        for plane in occlusion.layers[occlusion.layers.index(figure.plane) + 1 :]:
            layer = self._layer(plane)
            if plane and plane.is_overlay and not (figure.plane and figure.plane.is_overlay):
                self._overlays += [] if inset or any(plane.drift) else [layer]
            elif layer.view_pass is self._own.view_pass or is_aligned:
                self._nearer.append(layer)

        self._item, self._corner = self._own_item()
        padded = self._own.view_pass.padded_box(self._item)
        self._reach = _whole(_moved(padded or self._item.box, self._corner))

    def run(self) -> None:
        if self._camera.inset and self._own.view_pass is self._screen_pass:
            return
        layers, centres = [self._own, *self._nearer], self._camera.centres
        views = np.zeros((len(centres), 2, 3))
        views[:, :, :2] = centres.reshape(-1, 2, 2)
        views[:, 1, 2] = _LONGEST_WAIT if any(any(each.per_second) for each in layers) else 0
        waiting, result = deque([views]), self._result
        for count in range(_MAX_BOXES):
            if not waiting:
                return
            if not len(views := self._showing(waiting.popleft())):
                continue
            low, high = views[:, 0].min(axis=0), views[:, 1].max(axis=0)
            middle = (low + high) / 2
            middle[2] = min(middle[2], 2 * low[2] + _SHORT_WAIT)  # so that early views come first
            view = self._choose(views, middle.copy(), centred=count == 0)
            if pixels := self._count_free((view, view)):
                result.pixels, result.centre, result.seconds = pixels, view[:2], view[2]
                break
            speeds = np.abs([(*it.per_pixel, max(map(abs, it.per_second))) for it in layers])
            travel = (high - low) * speeds.max(axis=0)
            if travel.max() > 0.25 and self._count_free((low.tolist(), high.tolist())):
                axis = int(travel.argmax())
                waiting += _halves(views, axis, middle[axis])
            if self._work > _MAX_WORK:
                break
        result.is_clickable = True

    def _layer(self, plane: LoadedPlane | None) -> _Layer:
        is_screen = bool(plane and plane.screen)
        view_pass = self._screen_pass if is_screen else self._camera_pass
        view, parallax = view_pass.view, self._camera.parallax(plane)
        k, (x, y) = view.magnification, view.exact_scroll(plane.parallax if plane else GROUND)
        shift = plane.shift if plane and not view.ignore_parallax else (0, 0)
        drift = plane.drift if plane else (0, 0)
        start = x - shift[0] * k, y - shift[1] * k
        rates = (parallax[0] * k, parallax[1] * k), (-drift[0] * k, -drift[1] * k)
        return _Layer(plane, view_pass, start, *rates)

    def _own_item(self) -> tuple[DrawItem, Size]:
        """Its draw item, and the layer pixel from which that is measured."""
        k, box = self._own.view_pass.view.magnification, self._figure.box
        corner = floor(box.left * k), floor(box.top * k)
        return self._figure.items(self._own.at(Box(*corner, *corner)))[0], corner

    def _showing(self, views: Views) -> Views:
        """Shrink boxes to about the views in which the figure is on the screen."""
        own, bounds = self._own, box_of(self._own.view_pass.view.flat_bounds)
        for axis in (0, 1):
            least = self._reach[axis] - bounds[axis + 2] - own.start[axis] - 1
            most = self._reach[axis + 2] - bounds[axis] - own.start[axis] + 1
            rates = {axis: own.per_pixel[axis], 2: own.per_second[axis]}
            for variable, other in ((axis, 2), (2, axis)):
                if rates[variable]:
                    rest = np.sort(views[:, :, other] * rates[other], axis=1)[:, ::-1]
                    ends = np.sort(((least, most) - rest) / rates[variable], axis=1)
                    views[:, 0, variable] = np.maximum(views[:, 0, variable], ends[:, 0])
                    views[:, 1, variable] = np.minimum(views[:, 1, variable], ends[:, 1])
                    views = views[views[:, 0, variable] <= views[:, 1, variable]]
        return views

    def _choose(
        self, views: Views, wanted: NDArray[np.float64], *, centred: bool
    ) -> tuple[float, float, float]:
        """The view nearest to a wanted one, or to having the figure in the middle."""
        own = self._own
        middle = box_of(own.view_pass.view.flat_bounds).centre
        if centred:
            wanted[2] = wanted[2] if any(own.per_second) else 0
            for axis in (each for each in (0, 1) if own.per_pixel[each]):
                scroll = self._reach.centre[axis] - middle[axis] - own.per_second[axis] * wanted[2]
                wanted[axis] = (scroll - own.start[axis]) / own.per_pixel[axis]
        nearest = np.minimum(np.maximum(wanted, views[:, 0]), views[:, 1])
        x, y, seconds = nearest[np.abs(nearest - wanted).sum(axis=1).argmin()].tolist()
        return x, y, seconds

    def _count_free(self, span: _Span) -> int:
        """How many of the figure's pixels may take a click in a box of views. Exact for one."""
        own = self._own
        scrolls = own.scrolls(span)
        seen = _swept(box_of(own.view_pass.view.flat_bounds), scrolls)
        tile = Box(*map(max, self._reach[:2], seen[:2]), *map(min, self._reach[2:], seen[2:]))
        if min(tile.size) <= 0 or not _is_drawn(self._item, self._corner, seen):
            return 0
        on_screen = _swept(tile, Box(*(-each for each in (*scrolls[2:], *scrolls[:2]))))
        if on_screen.size != tile.size and on_screen.area > _MAX_PIXELS:
            return 1
        self._work += int(on_screen.area)

        [item] = self._figure.items(own.at(tile))
        claim = PixelClaim(item, own.view_pass, pixel_centres(_size(tile)))
        outside, *masks = self._screen_masks(on_screen)
        wanted = claim.wanted & ~_throughout(outside[1], tile)
        free = wanted & ~self._taken([outside, *masks], tile, wanted, blamed_from=1)
        for layer in (own, *self._nearer):
            if free.any():
                free &= ~self._taken_by_things(layer, span, tile, claim, wanted)
        for layer in self._nearer:
            if free.any():  # so that a picture is decoded only if it may matter
                free &= ~self._taken_by_art(layer, span, tile, wanted)
        return int(np.count_nonzero(free))

    def _taken(
        self,
        masks: Sequence[tuple[Cover, PixelMask]],
        tile: Box,
        wanted: PixelMask,
        blamed_from: int = 0,
    ) -> PixelMask:
        """The pixels of a tile that some masks cover wherever it lies within them.

        The masks from `blamed_from` on are counted in the result's covers.
        """
        if len(masks) <= blamed_from:
            return np.zeros_like(wanted)
        taken = _throughout(reduce(np.logical_or, (mask for _, mask in masks)), tile) & wanted
        for cover, mask in masks[blamed_from:] if taken.any() else ():
            if count := np.count_nonzero(~_throughout(~mask, tile) & taken):
                self._result.covers[cover] += int(count)
        return taken

    def _screen_masks(self, flat: Box) -> list[tuple[Cover, PixelMask]]:
        """What blocks a region of flat pixels: first the viewport's edge, then each cover."""
        view, screen, inset = self._own.view_pass.view, self._occlusion.screen, self._camera.inset
        pixels = from_flat(view, pixel_centres(_size(flat), (int(flat.left), int(flat.top))))
        area = Box.bounding(map(view.from_flat, flat.corners))
        masks: list[tuple[Cover, PixelMask]] = [(None, ~inside(box_of(view.viewport), pixels))]
        rects: list[tuple[Cover, Box]] = [(None, box_of(it)) for it in self._occlusion.buttons]
        insets = self._occlusion.scene.insets
        for each in insets[insets.index(inset) + 1 :] if inset else insets:
            if each not in self._absent:
                border = snap_pixel(each.border * screen.scale)
                viewport = screen.sub_view(each.camera.rect, screen.framing).viewport
                rects.append((each, box_of(viewport).inflated(border, border)))
        masks += [(cover, inside(box, pixels)) for cover, box in rects if box.touches(area)]
        for layer in self._overlays:
            scroll = layer.scrolls(((0, 0, 0), (0, 0, 0)))
            offset = scroll.left - screen.corner[0], scroll.top - screen.corner[1]
            points = pixels[0] - screen.corner[0], pixels[1] - screen.corner[1]
            for figure in self._figures(layer, _moved(area, offset)):
                items = figure.items(layer.at(scroll))
                drawn = [it for it in items if _is_drawn(it, (0, 0), box_of(screen.flat_bounds))]
                if len(drawn) == len(items):
                    taken = [within_reach(each, layer.view_pass, points) for each in items]
                    masks.append((figure.thing, _combined(figure, taken)))
        return masks

    def _taken_by_things(
        self, layer: _Layer, span: _Span, tile: Box, claim: PixelClaim, wanted: PixelMask
    ) -> PixelMask:
        is_own = layer is self._own
        region = tile if is_own else _swept(tile, layer.offsets_from(self._own, span))
        is_rigid = region.size == tile.size
        figures = self._figures(layer, region) if is_rigid or region.area <= _MAX_PIXELS else []
        if not figures:
            return np.zeros_like(wanted)
        self._work += int(region.area)
        depth, transform = self._figure.depth, layer.at(region)
        behind = [each for each in figures if is_own and each.depth < depth]
        # A thing that is off the screen is not in the draw list, so its padding takes nothing.
        scrolls, bounds = layer.scrolls(span), box_of(layer.view_pass.view.flat_bounds)
        always_seen = _swept(bounds, Box(*scrolls[2:], *scrolls[:2]))
        points = pixel_centres(_size(region))

        def taken(item: DrawItem, is_behind: bool) -> PixelMask:
            if not (is_rigid and _is_drawn(item, transform.scroll, always_seen)):
                return np.zeros_like(wanted) if is_behind else hits(item, points)
            if layer.view_pass is not self._own.view_pass:
                return within_reach(item, layer.view_pass, points)
            return claim.lost_to_farther(item) if is_behind else claim.lost_to_nearer(item)

        masks = [
            (each.thing, _combined(each, [taken(it, is_behind) for it in each.items(transform)]))
            for is_behind, group in ((False, figures[len(behind) :]), (True, behind[::-1]))
            for each in (group if claim.is_padded or not is_behind else ())
        ]
        return self._taken(masks, tile, wanted)

    def _taken_by_art(self, layer: _Layer, span: _Span, tile: Box, wanted: PixelMask) -> PixelMask:
        plane, view = layer.plane, layer.view_pass.view
        if not (plane and plane.art) or plane.front or plane in self._absent:
            return np.zeros_like(wanted)
        offsets = list(layer.offsets_from(self._own, span))
        for axis in (each for each in (0, 1) if plane.repeat[each]):  # one period shows it all
            period = ceil(plane.art.size[axis] * view.magnification)
            offsets[axis + 2] = min(offsets[axis + 2], offsets[axis] + period)
        region = _swept(tile, Box(*offsets))
        if region.size != tile.size and region.area > _MAX_PIXELS:
            return np.zeros_like(wanted)
        self._work += int(region.area)
        size = (region.size[0] + 1) / view.scale, (region.size[1] + 1) / view.scale
        transform = replace(layer.at(region), view=replace(view, size=size))
        mask, points = np.zeros(_size(region), bool), pixel_centres(_size(region))
        for item in transform.plane_items(plane, span[0][2], hides=True):
            mask |= hits(item, points)
        return self._taken([(plane, mask)], tile, wanted)

    def _figures(self, layer: _Layer, region: Box) -> list[Figure]:
        """The covers that may reach into a region of a layer's pixels, back to front."""
        k, margin = layer.view_pass.view.magnification, layer.view_pass.most_padding + 2
        box = Box(*(each / k for each in region.inflated(margin, margin))).inflated(1, 1)
        index = self._occlusion.covers.get(layer.plane)
        found = [
            each for each in (index.within(box) if index else ()) if each.thing not in self._absent
        ]
        found += (
            each for each in self._placed if each.plane is layer.plane and each.box.touches(box)
        )
        others = (each for each in found if each.thing is not self._figure.thing)
        return sorted(others, key=lambda each: each.depth)


def _combined(figure: Figure, by_frame: list[PixelMask]) -> PixelMask:
    return reduce(np.logical_or if figure.in_any_frame else np.logical_and, by_frame)


def _is_drawn(item: DrawItem, corner: Size, seen: Box) -> bool:
    """Whether an item that is measured from a corner survives culling."""
    box = item.box if isinstance(item, HitArea) else box_of(item.rect).inflated(-0.5, -0.5)
    return _moved(box, corner).touches(seen)


def _halves(views: Views, axis: int, middle: float) -> Iterator[Views]:
    below, above = views[views[:, 0, axis] <= middle], views[views[:, 1, axis] >= middle]
    below[:, 1, axis] = np.minimum(below[:, 1, axis], middle)
    above[:, 0, axis] = np.maximum(above[:, 0, axis], middle)
    yield from (below, above)


def _throughout(mask: PixelMask, tile: Box) -> PixelMask:
    """Erosion: the pixels of a tile that are true wherever it lies within a larger mask."""
    for side in _size(tile):
        if (positions := len(mask) - side + 1) > 1:
            gaps = np.pad(np.cumsum(~mask, axis=0, dtype=np.int32), [(1, 0), (0, 0)])
            mask = gaps[positions:] == gaps[:-positions]
        mask = mask.T
    return mask


def _swept(box: Box, offsets: Box) -> Box:
    """All that a box covers when it is moved by any of these offsets."""
    return Box(box[0] + offsets[0], box[1] + offsets[1], box[2] + offsets[2], box[3] + offsets[3])


def _moved(box: Box, by: Point) -> Box:
    return _swept(box, Box(*by, *by))


def _whole(box: Box) -> Box:
    return Box(floor(box.left), floor(box.top), ceil(box.right), ceil(box.bottom))


def _size(box: Box) -> Size:
    return int(box.right - box.left), int(box.bottom - box.top)

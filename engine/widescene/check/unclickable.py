"""The rule about things that no camera can show, or that are always hidden behind others.

`Occlusion` does the hit testing. It lays things out with the renderer's `LayerTransform`, at one
pixel per scene pixel. Array operations rule out the pixels that something nearer takes, and the
game's own picking, `ViewportPass.item_at`, decides on the rest.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from functools import reduce
from itertools import product
from math import ceil, floor

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Color, Rect

from ..camera import Framing, View, snap_pixel
from ..faults import CheckWarning
from ..model.loaded import (
    Body,
    Interactable,
    LoadedActor,
    LoadedHotspot,
    LoadedPlane,
    LoadedProp,
    LoadedScene,
)
from ..render.draw_list import MIN_CLICK_ALPHA, DrawItem, HitArea, SpriteItem, ViewportPass
from ..render.images import region_of
from ..render.parallax import LayerTransform
from ..space import Box, SpatialHash
from ..world import WorldQueries, verbs
from .camera_range import CameraRange, camera_ranges, constant_value, hull_of, motion_in
from .context import CheckContext, if_fully_loaded
from .script_calls import ScriptCalls

PixelMask = NDArray[np.bool_]  # indexed [x, y]

_TILE = 256  # pixels a side that are tested at once
_PROBES = ((4, 4), (1, 1), (7, 1), (1, 7), (7, 7))  # in eighths of a tile
_MAX_TILES = 512  # a thing that needs more tiles than this is assumed to be clickable


@dataclass
class Clickability:
    """The result of a test. `occluders` counts the pixels that each thing in the way took."""

    is_clickable: bool = False
    occluders: Counter[str] = field(default_factory=Counter)


def exists(thing: Interactable) -> bool | None:
    """Whether a thing's and its plane's `when=` are true, or None if that depends on the story."""
    return constant_value(thing.when, *([thing.plane.when] if thing.plane else []))


def extent_of(thing: Interactable, scene: LoadedScene) -> Box:
    """A thing's bounding box at its declared position, in the coordinates of its plane."""
    if isinstance(thing, Body):
        return scene.box_of(thing, thing.at).inflated(-1, -1)
    assert isinstance(thing, LoadedHotspot)
    return thing.shape.box


class Occlusion:
    def __init__(self, scene: LoadedScene, occluders: Collection[Interactable]) -> None:
        """`occluders` are the things that take clicks, always exist and never move."""
        self._scene = scene
        in_order = sorted(scene.planes, key=lambda each: (each.front, each.screen == each.front))
        back = [each for each in in_order if not each.front]
        layers: list[LoadedPlane | None] = [*back, None, *in_order[len(back) :]]
        self._ranks = {plane: rank for rank, plane in enumerate(layers)}
        self._blocking_planes = [each for each in back if each.art and constant_value(each.when)]
        self._insets = [each for each in scene.insets if constant_value(each.when)]
        self._occluders: dict[LoadedPlane | None, SpatialHash[Interactable]] = {}
        for each in occluders:
            self._occluders.setdefault(each.plane, SpatialHash(128)).insert(
                each, extent_of(each, scene)
            )

    def is_transparent(self, thing: Body, camera: CameraRange) -> bool:
        """Whether it would take no click even with nothing in front of it."""
        if any(each.surface.get_bounding_rect(MIN_CLICK_ALPHA) for each in thing.sheet.frames):
            return False
        view_pass = self._empty_pass(thing, camera, (1, 1))
        items = self._draw_items(thing, LayerTransform(view_pass.view, (0, 0)))
        return not any(map(view_pass.padded_box, items))

    def test(self, thing: Interactable, camera: CameraRange) -> Clickability:
        """Whether a click through this camera can reach a thing at its declared place."""
        verdict = Clickability()
        if not len(seen := camera.showing(extent_of(thing, self._scene), thing.plane)):
            return verdict
        view_pass = self._empty_pass(thing, camera, (1, 1))
        items = self._draw_items(thing, LayerTransform(view_pass.view, (0, 0)))
        boxes = [view_pass.padded_box(each) or each.box for each in items]
        around, shown = Box.bounding(each for box in boxes for each in box.corners), hull_of(seen)
        (left, top), (right, bottom) = shown.nearest(around[:2]), shown.nearest(around[2:])
        columns, rows = (range(floor(a), ceil(b), _TILE) for a, b in ((left, right), (top, bottom)))
        tiles = ((x, y) for x in columns for y in rows)
        for count, (x, y) in enumerate(tiles):
            tile = Rect(x, y, min(_TILE, ceil(right) - x), min(_TILE, ceil(bottom) - y))
            if count == _MAX_TILES or self._has_free_pixel(thing, camera, tile, verdict.occluders):
                verdict.is_clickable = True
                break
        return verdict

    def _has_free_pixel(
        self, thing: Interactable, camera: CameraRange, tile: Rect, names: Counter[str]
    ) -> bool:
        """Whether a click on any pixel of a tile reaches the thing.

        `tile` is in the coordinates of the thing's plane. Its occluders are counted in `names`.
        """
        empty = self._empty_pass(thing, camera, tile.size)
        own = self._draw_items(thing, LayerTransform(empty.view, tile.topleft))
        occluders = list(self._occluders_of(thing, camera, tile, empty.view))
        # Most things are not occluded, and probing a few pixels shows that faster than the arrays.
        view_pass = ViewportPass(
            empty.view, (own[0], *(each for _, items in occluders for each in items)), empty.border
        )
        if any(view_pass.item_at((tile.w * x // 8, tile.h * y // 8)) is own[0] for x, y in _PROBES):
            return True
        wanted = reduce(np.logical_or, (_within_reach(each, empty) for each in own))
        free, nearer = wanted.copy(), []
        for name, items in occluders:
            taken = reduce(np.logical_and, (_hits(each, tile.size) for each in items))
            free &= ~taken
            if len(items) == 1:  # one that animates may have no enlarged hit area in some frame
                nearer += items
                taken = taken | _within_reach(items[0], empty)
            if count := int(np.count_nonzero(taken & wanted)):
                names[name] += count
        for item in own if free.any() else ():
            view_pass = ViewportPass(empty.view, (item, *nearer), empty.border)
            pixels = np.argwhere(free & _within_reach(item, empty))
            if any(view_pass.item_at((int(x), int(y))) is item for x, y in pixels):
                return True
        return False

    def _occluders_of(
        self, thing: Interactable, camera: CameraRange, tile: Rect, view: View
    ) -> Iterator[tuple[str, list[DrawItem]]]:
        """What is in front of a thing, back to front, with a draw item for each possible frame."""
        depth, margin = self._depth(thing), 15 * max(self._scene.view) / 600 * view.scale
        for plane, rank in self._ranks.items():
            if rank < depth[0] or not _move_together(plane, thing.plane, camera):
                continue
            here, there = (camera.middle(each, camera.hull[:2]) for each in (thing.plane, plane))
            x, y = (snap_pixel(tile[axis] + there[axis] - here[axis]) for axis in (0, 1))
            layer = LayerTransform(view, (x, y))
            if plane in self._blocking_planes and plane and rank > depth[0]:
                for sprite in layer.plane_items(plane, 0, hides=True):
                    yield "a nearer plane", [sprite]
            if plane in self._occluders:
                near = self._occluders[plane].within(layer.visible_box.inflated(margin, margin))
                for occluder in sorted(near, key=self._depth):
                    if self._depth(occluder) > depth:
                        yield repr(occluder.name), self._draw_items(occluder, layer)
        for box in self._under_insets(thing, camera):
            left, top, right, bottom = map(snap_pixel, box)
            rect = Rect(left - tile.x, top - tile.y, right - left, bottom - top)
            yield "an inset", [SpriteItem(pygame.Surface((1, 1)), rect, hides=True)]

    def _under_insets(self, thing: Interactable, camera: CameraRange) -> Iterator[Box]:
        """The parts of a thing's plane that always lie under an inset."""
        plane, config = thing.plane, camera.config
        is_screen = plane and plane.screen
        if (
            camera.inset
            or not _is_fixed(plane, camera)
            or (config.rotation % 360 and not is_screen)
        ):
            return
        middle, zoom = camera.middle(plane, camera.hull[:2]), 1 if is_screen else config.zoom
        for inset in self._insets:
            outline = inset.camera.rect.inflated(inset.border, inset.border)
            offsets = (edge - config.rect.centre[i % 2] for i, edge in enumerate(outline))
            yield Box(*(middle[i % 2] + each / zoom for i, each in enumerate(offsets)))

    def _depth(self, thing: Interactable) -> tuple[float, ...]:
        """A sort key that matches the draw list: by plane, then hotspots, then props and actors."""
        if isinstance(thing, Body):
            return (
                self._ranks[thing.plane],
                1,
                thing.layer,
                thing.at[1] + thing.sort_offset,
                thing.order,
            )
        assert isinstance(thing, LoadedHotspot)
        return self._ranks[thing.plane], 0, thing.order

    def _empty_pass(
        self, thing: Interactable, camera: CameraRange, size: tuple[int, int]
    ) -> ViewportPass:
        """An empty pass, sized in scene pixels, that enlarges hit areas as the camera's does."""
        scene = self._scene
        zoom = 1 if thing.plane and thing.plane.screen else camera.config.zoom
        view = View(
            Framing((0, 0), zoom),
            size=(size[0] * zoom, size[1] * zoom),
            scale=1 / zoom,
            origin=Box(0, 0, *scene.view).centre,
            pixel_art=scene.pixel_art,
        )
        return ViewportPass(view, (), (1, Color("black")) if camera.inset else None)

    def _draw_items(self, thing: Interactable, layer: LayerTransform) -> list[DrawItem]:
        if isinstance(thing, LoadedHotspot):
            return [layer.hit_area(thing)]
        assert isinstance(thing, Body)
        scale, frames = self._scene.scale_of(thing, thing.at[1]), thing.sheet.frames
        flips = (False, True) if isinstance(thing, LoadedActor) else (False,)
        return [
            SpriteItem(
                each.surface,
                layer.static_rect(thing.at, each.size, scale),
                flip,
                thing,
                opaque_rect=each.opaque_rect,
            )
            for each, flip in product(frames, flips)
        ]


def _is_fixed(plane: LoadedPlane | None, camera: CameraRange) -> bool:
    """Whether it always shows at the same place on the screen."""
    travel = zip(camera.parallax(plane), camera.hull.size, strict=True)
    scrolls = any(factor and distance for factor, distance in travel)
    return not (scrolls or (plane and any(plane.drift)))


def _move_together(one: LoadedPlane | None, other: LoadedPlane | None, camera: CameraRange) -> bool:
    """Whether two planes keep the same offset from each other wherever this camera goes."""
    on_screen = [bool(each and each.screen) for each in (one, other)]
    drifts = [each.drift if each else (0, 0) for each in (one, other)]
    config = camera.config
    if on_screen[0] != on_screen[1] and (camera.inset or config.zoom != 1 or config.rotation % 360):
        return False
    factors = zip(camera.parallax(one), camera.parallax(other), camera.hull.size, strict=True)
    return drifts[0] == drifts[1] and all(a == b or not distance for a, b, distance in factors)


def _within_reach(item: DrawItem, view_pass: ViewportPass) -> PixelMask:
    """The pixels at which an item may take a click, including a small one's enlarged hit area."""
    size = view_pass.view.viewport.size
    reach = view_pass.padded_box(item) if item.thing else None
    if reach is None:
        return _hits(item, size)
    left, top, right, bottom = reach
    return _sampled(size, lambda x, y: (left <= x) & (x <= right) & (top <= y) & (y <= bottom))


def _hits(item: DrawItem, size: tuple[int, int]) -> PixelMask:
    """An item's hit test, for every pixel of a view at once."""
    if isinstance(item, HitArea):
        (dx, dy), scale, shape = item.offset, item.scale, item.thing.shape
        return _sampled(size, lambda x, y: shape.contains((x - dx) / scale, (y - dy) / scale))
    mask, rect = np.zeros(size, bool), item.rect
    if not (part := rect.clip((0, 0), size)):
        return mask
    xs, ys = (
        ((np.arange(part[i + 2]) + part[i] - rect[i] + 0.5) * side / rect[i + 2]).astype(int)
        for i, side in enumerate(item.surface.size)
    )
    xs = item.surface.size[0] - 1 - xs if item.flip else xs
    area = Rect(int(xs.min()), int(ys.min()), int(np.ptp(xs)) + 1, int(np.ptp(ys)) + 1)
    if piece := region_of(item.surface, area, item.seconds):
        # Blitting turns a colour key or a palette's transparency into alpha.
        (copy := pygame.Surface(area.size, pygame.SRCALPHA)).blit(piece)
        solid = pygame.surfarray.array_alpha(copy) >= MIN_CLICK_ALPHA
        mask[part.left : part.right, part.top : part.bottom] = solid[
            np.ix_(xs - area.x, ys - area.y)
        ]
    return mask


def _sampled(
    size: tuple[int, int], test: Callable[[NDArray[np.float64], NDArray[np.float64]], PixelMask]
) -> PixelMask:
    """A test at the centre of every pixel."""
    xs, ys = (np.arange(0.5, each, dtype=np.float64) for each in size)
    return np.broadcast_to(test(xs[:, None], ys[None, :]), size)


@if_fully_loaded
def check_unclickable(context: CheckContext) -> Iterator[CheckWarning]:
    """Things that are never in view, are transparent, or are always occluded."""
    adventure, calls = context.adventure, context.calls
    queries = WorldQueries(adventure)
    for scene in adventure.scenes.values():
        queries.state.scene = scene.name
        yield from _check_scene(scene, queries, calls)


def _check_scene(
    scene: LoadedScene, queries: WorldQueries, calls: ScriptCalls
) -> Iterator[CheckWarning]:
    adventure = queries.adventure
    actors = [each for each in adventure.actors.values() if each.home == scene.name]
    things = [
        each
        for each in (*scene.hotspots, *scene.props, *actors)
        # A map's scenery is numbered "#1" and so on, and may well reach past the cameras.
        if exists(each) is not False and not each.name.startswith("#")
    ]
    cameras = camera_ranges(scene, motion_in(scene, adventure, calls))
    occluders = [
        each
        for each in things
        if verbs.is_clickable(queries, each) and exists(each) and each not in calls.moved
        if not (isinstance(each, LoadedProp) and each.item)
    ]
    occlusion = Occlusion(scene, occluders)
    for thing in things:
        is_scripted = thing.name in scene.verbs or thing.name in adventure.verbs
        wants_clicks = (
            is_scripted if isinstance(thing, LoadedActor) else verbs.is_clickable(queries, thing)
        )
        if wants_clicks and isinstance(thing, Body) and occlusion.is_transparent(thing, cameras[0]):
            cause = (
                f"no click can reach {thing.name!r}: its picture is transparent; "
                "paint it at least a quarter opaque, or make it a Hotspot"
            )
        elif thing in calls.moved or (not wants_clicks and thing in calls.with_handles):
            continue  # the second may be a voice or a marker that is meant to be off screen
        elif not any(len(each.showing(extent_of(thing, scene), thing.plane)) for each in cameras):
            cause = f"no camera can show {thing.name!r}: {_why_not_shown(thing, scene, cameras)}"
        elif wants_clicks and (reason := _why_occluded(thing, occlusion, cameras)):
            cause = f"no click can reach {thing.name!r}: {reason}"
        else:
            continue
        yield CheckWarning(cause, thing.where)


def _why_occluded(
    thing: Interactable, occlusion: Occlusion, cameras: list[CameraRange]
) -> str | None:
    pixels: Counter[str] = Counter()
    for camera in cameras:
        verdict = occlusion.test(thing, camera)
        if verdict.is_clickable:
            return None
        pixels += verdict.occluders
    occluders = [name for name, _ in pixels.most_common()]
    if not occluders:
        return "no part of it that takes clicks ever comes into view; move it further in"
    if thing.plane or "an inset" in occluders:
        advice = "move it, or what covers it"
    elif isinstance(thing, Body):
        advice = "move it, or give it a higher layer="
    else:
        advice = "move it, or list it after any hotspot that covers it; props are always in front"
    more = f" and {len(occluders) - 3} more" if len(occluders) > 3 else ""
    return f"it is wholly covered by {', '.join(occluders[:3])}{more}; {advice}"


def _why_not_shown(thing: Interactable, scene: LoadedScene, cameras: list[CameraRange]) -> str:
    box = extent_of(thing, scene).inflated(-1e-6, -1e-6)
    shown = _what_shows(box, hull_of(np.vstack([each.seen(thing.plane) for each in cameras])))
    declared = [each.config for each in cameras if not each.inset]
    if thing.on_moving_plane:
        return f"its plane never scrolls that far{shown}; move it, or change the plane's parallax="
    if not scene.bounds.touches(box):
        return f"it lies outside the scene{shown}; move it, or make the scene's size= larger"
    if not any(each.bounds.touches(box) for each in declared):
        return (
            f"it lies beyond the camera's bounds{shown}; move it, or give the scene a "
            "camera=Camera() whose bounds hold it"
        )
    zones = ", or change the zones" if scene.zones else ""
    if scene.has_player and any(each.follow is None for each in declared):
        return (
            f"the camera that follows the player never gets near it{shown}; move it, extend the "
            f"walkable ground, or let the camera scroll={zones}"
        )
    return f"the camera never gets near it{shown}; move it, or let the camera scroll={zones}"


def _what_shows(box: Box, seen: Box) -> str:
    """The edge of all that is seen which a box lies past, for a message."""
    for axis, name in enumerate("xy"):
        if box[axis + 2] <= seen[axis]:
            return f" (only {name} from {seen[axis]:.0f} shows)"
        if box[axis] >= seen[axis + 2]:
            return f" (only {name} up to {seen[axis + 2]:.0f} shows)"
    return ""

"""Walk-behinds: parts of the background that are drawn again, over whoever is behind them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import dropwhile, product
from math import ceil, floor

import numpy as np
from numpy.typing import NDArray

from .. import media
from ..assets.images import Image
from ..assets.tile_layer import TileLayer
from ..camera import GROUND
from ..media import Rect, Surface
from ..model.loaded import LoadedPlane
from ..model.loaded_atmosphere import LoadedWalkBehind
from ..space import Point
from ..stage import Stage
from .draw_list import DrawItem, DrawList, SpriteItem, ViewportPass
from .images import region_of
from .parallax import LayerTransform
from .styles import resolve_style


def is_background(plane: LoadedPlane) -> bool:
    """Whether a plane lies behind the actors and moves with the ground."""
    is_still = (plane.parallax, plane.drift) == (GROUND, (0, 0))
    return plane.art is not None and is_still and not (plane.front or plane.screen)


def walk_behind_items(
    part: LoadedWalkBehind,
    planes: Sequence[LoadedPlane],
    layer: LayerTransform,
    behind: Sequence[DrawItem],
    stage: Stage,
    seconds: float,
) -> Iterator[SpriteItem]:
    """A cut-out of each plane, or nothing if it would hide none of the items that are `behind`."""
    rect = layer.box_rect(part.box)
    if not any(isinstance(each, SpriteItem) and each.rect.colliderect(rect) for each in behind):
        return
    # A plane that moves over the background, such as a cloud's shadow, is a part of what is seen.
    for plane in dropwhile(lambda each: not is_background(each), planes):
        if (art := plane.art_at(seconds)) is None:
            continue
        is_still = is_background(plane)
        if is_still and not _has_animated_tiles(part, plane, art):
            if (key := (plane, art)) not in part.cut_outs:
                root = art.root if isinstance(art, Image) else None
                part.cut_outs[key] = Image(partial(cut_out, part, plane, art), atlas=root)
            surface = part.cut_outs[key].surface
        else:
            shift = LayerTransform.of(plane, layer.view, seconds).offset_over(layer)
            surface = _cut_out(part, part.mask.surface, plane, art, shift, seconds)
        item = SpriteItem(surface, rect, is_walk_behind=is_still)
        if plane.style:
            item.tint, item.blend = resolve_style(plane.style, stage)
            item.takes_light = plane.style.lit
        yield item


def _has_animated_tiles(part: LoadedWalkBehind, plane: LoadedPlane, art: Image | TileLayer) -> bool:
    if isinstance(art, Image):
        return False
    corner = [round(part.box[axis] - plane.at[axis] - art.corner[axis]) for axis in (0, 1)]
    area = Rect(corner, part.box.size).clip((0, 0), art.size)
    return bool(area and art.animation_key(area, 0))


def cut_out(part: LoadedWalkBehind, plane: LoadedPlane, art: Image | TileLayer) -> Surface:
    """The part of a still plane's picture that a walk-behind covers."""
    return _cut_out(part, part.mask.read(), plane, art, (0, 0), 0)


def _cut_out(
    part: LoadedWalkBehind,
    mask: Surface,
    plane: LoadedPlane,
    art: Image | TileLayer,
    shift: Point,
    seconds: float,
) -> Surface:
    """`shift` is how far the plane has moved over the ground."""
    surface = Surface(mask.size, media.SRCALPHA)
    source = art.surface if isinstance(art, Image) else art
    corner = (0, 0) if isinstance(art, Image) else art.corner
    starts = []
    for axis, length in enumerate(source.size):
        start = round(plane.at[axis] + shift[axis] + corner[axis] - part.box[axis])
        repeats = range(floor(-start / length), ceil((mask.size[axis] - start) / length))
        starts.append([start + n * length for n in (repeats if plane.repeat[axis] else [0])])
    for x, y in product(*starts):
        area = mask.get_rect().clip((x, y), source.size)
        if area and (pixels := region_of(source, area.move(-x, -y), seconds)):
            surface.blit(pixels, area)
    surface.blit(mask, special_flags=media.BLEND_RGBA_MULT)
    return surface


def as_seen(draw_list: DrawList) -> DrawList | None:
    """For picking: a draw list whose things lack the pixels that walk-behinds hide.

    None if no walk-behind is drawn.
    """
    if not any(each.is_walk_behind for it in draw_list.passes for each in it.sprites):
        return None
    insets = tuple(map(_pass_as_seen, draw_list.insets))
    return replace(draw_list, main=_pass_as_seen(draw_list.main), insets=insets)


def _pass_as_seen(view_pass: ViewportPass) -> ViewportPass:
    items: list[DrawItem] = []
    covers: list[SpriteItem] = []
    for item in reversed(view_pass.items):
        if isinstance(item, SpriteItem) and item.is_walk_behind:
            covers.append(item)
        elif isinstance(item, SpriteItem) and item.thing:
            item = _without(item, [each for each in covers if each.rect.colliderect(item.rect)])
        items.append(item)
    return replace(view_pass, items=tuple(reversed(items)))


def _without(item: SpriteItem, covers: Sequence[SpriteItem]) -> SpriteItem:
    """An item with the pixels cleared that others cover. It keeps its size, and so its padding."""
    if not (covers and isinstance(item.surface, Surface)):
        return item
    surface, rect = media.flip(item.surface, item.flip, False), item.rect
    alpha = media.pixels_alpha(surface)
    for cover in covers:
        assert isinstance(cover.surface, Surface)
        # For each column and row of the item's pixels, the cover's that lies over it.
        (xs, in_x), (ys, in_y) = (_mapped(rect, surface, cover, axis) for axis in (0, 1))
        hidden = media.read_alpha(cover.surface)[xs[:, None], ys] >= 128
        alpha[hidden & in_x[:, None] & in_y] = 0
    del alpha  # the array keeps the surface locked
    return replace(item, surface=media.flip(surface, item.flip, False))


def _mapped(
    rect: Rect, surface: Surface, cover: SpriteItem, axis: int
) -> tuple[NDArray[np.int_], NDArray[np.bool_]]:
    """Along one axis, the cover's pixel over each of a surface's, and whether it has one there."""
    side, cover_side = surface.size[axis], cover.surface.size[axis]
    flat = rect[axis] + (np.arange(side) + 0.5) * rect.size[axis] / side
    at = np.floor((flat - cover.rect[axis]) * cover_side / cover.rect.size[axis]).astype(int)
    return at.clip(0, cover_side - 1), (at >= 0) & (at < cover_side)

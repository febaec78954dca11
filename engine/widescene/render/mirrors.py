"""Reflections of actors and props, in wet ground and in wall mirrors."""

import re
from collections.abc import Hashable
from weakref import WeakKeyDictionary, ref

import numpy as np

from .. import media
from ..assets.images import Image
from ..camera import snap_pixel
from ..media import Rect, Surface
from ..model.loaded import LoadedActor
from ..model.loaded_atmosphere import LoadedMirror
from ..space import Size
from ..stage import SpriteView
from .bodies import PlacedBody
from .draw_list import SpriteItem
from .images import ImageSource, multiplied
from .parallax import LayerTransform
from .polygon_clip import clip_rects

_FAR_END_ALPHA = 0.3  # a reflection in the ground fades to this, from the feet to the head
_WALL_DEPTH = 0.25  # the floor in a wall mirror is foreshortened by this much
_OPPOSITE = {"up": "down", "down": "up"}


class _UpsideDown:
    """A `LazyImage` of a picture as wet ground reflects it. Only its textures take memory."""

    def __init__(self, source: Surface) -> None:
        self._source = ref(source)  # weak, or `_upside_down` would keep every picture alive
        self.size: Size = source.size

    def animation_key(self, area: Rect, seconds: float) -> Hashable:
        return ()

    def region(self, area: Rect, seconds: float = 0) -> Surface | None:
        if (source := self._source()) is None:
            return None
        part = source.subsurface(area.x, source.height - area.bottom, area.w, area.h)
        flipped = media.flip(part, False, True)
        fade = 1 - (1 - _FAR_END_ALPHA) * np.arange(area.top, area.bottom) / source.height
        alpha = media.pixels_alpha(flipped)
        alpha[:] = np.rint(alpha * fade)
        return flipped


_upside_down: WeakKeyDictionary[Surface, _UpsideDown] = WeakKeyDictionary()


def reflection_item(
    mirror: LoadedMirror, strength: float, placed: PlacedBody, layer: LayerTransform
) -> SpriteItem | None:
    """A body's reflection, clipped to the mirror. None if none of it shows."""
    is_standing_prop = placed.body.layer >= 0  # below that are rugs and decks, which lie flat
    if not (isinstance(placed.body, LoadedActor) or (mirror.props and is_standing_prop)):
        return None
    item, k = placed.item, layer.view.magnification
    (shift_x, shift_y), feet_y = mirror.offset, placed.at[1] + placed.body.sort_offset
    if mirror.kind == "ground":  # what stands on something else is mirrored about that one's feet
        shift_y += 2 * placed.body.sort_offset
    elif feet_y >= mirror.baseline:
        shift_y -= (feet_y - mirror.baseline) * (1 + _WALL_DEPTH)
    else:
        return None
    if layer.view.pixel_art:
        shift_x, shift_y = snap_pixel(shift_x), snap_pixel(shift_y)
    shown = placed.image if mirror.kind == "ground" else _other_side(placed.image, placed.sprite)
    x, y = layer.window_offset(shown.ground_offset(item.flip), placed.scale)
    rect = placed.grounded_rect(layer).move(snap_pixel(shift_x * k), snap_pixel(shift_y * k))
    rect.move_ip(x, rect.h - y if mirror.kind == "ground" else y)
    area = rect.clip(layer.view.flat_bounds).clip(layer.box_rect(mirror.shape.box.inflated(1, 1)))
    if not (area and (clip := clip_rects(mirror.shape, layer, area))):
        return None
    image: ImageSource
    if mirror.kind == "ground":
        source = shown.surface
        image = _upside_down.get(source) or _upside_down.setdefault(source, _UpsideDown(source))
    else:
        image = shown.surface
    tint = multiplied(item.tint, (*mirror.tint, round(255 * mirror.alpha * strength)))
    return SpriteItem(
        image, rect, item.flip, tint=tint, blend=item.blend, takes_light=item.takes_light, clip=clip
    )


def _other_side(image: Image, sprite: SpriteView | None) -> Image:
    """Someone who faces a wall mirror sees their front in it, if their sheet has one."""
    if sprite is None:
        return image
    way = sprite.direction.split("_")[0]
    if way not in _OPPOSITE:
        return image
    sheet, (animation, _) = sprite.body.sheet, sprite.animation()
    for tag in sorted(each for each in sheet.poses if sheet.tagged(each) is animation):
        if found := re.fullmatch(rf"(.+)_{way}(_left|_right)?", tag):
            pose, side = found.groups("")
            tags = (f"{each}_{_OPPOSITE[way]}{side}" for each in (pose, "idle"))
            if other := next(filter(None, map(sheet.tagged, tags)), None):
                frame = other.frame_at(sprite.animation_seconds)
                return frame if frame.size == image.size else image
    return image

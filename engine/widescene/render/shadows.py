"""The shadow at an actor's feet."""

from functools import lru_cache

import numpy as np

from .. import media
from ..camera import snap_pixel
from ..media import Rect, Surface
from ..model.loaded import LoadedActor
from ..space import Size
from ..stage import SpriteView, Stage
from .bodies import PlacedBody
from .draw_list import SpriteItem
from .falloff import lamp_falloff
from .parallax import LayerTransform

_FLATNESS = 0.26  # its height over its width
_SOFT_SIZE = 128, 32
_SOFT_OPACITY, _HARD_OPACITY = 0.55, 0.35  # at the centre
_SOFT_SPREAD = 1.25  # a soft one fades out well inside its edge, and so is drawn wider


def shadow_width(actor: LoadedActor) -> float:
    """In pixels of the actor's art. By default, that of the figure as it stands."""
    if actor.shadow is not True:
        return actor.shadow
    return (actor.sheet.tagged("idle") or actor.sheet.default).frames[0].opaque_rect.w


def shadow_item(
    actor: LoadedActor, placed: PlacedBody, strength: float, layer: LayerTransform
) -> SpriteItem:
    """It is placed from the actor's own rectangle, so that the two never round apart."""
    k, width = layer.view.magnification, shadow_width(actor) * placed.scale
    body, alpha = placed.grounded_rect(layer), placed.item.tint[3]
    if layer.view.pixel_art:
        size = max(1, round(width)), 2 * max(1, round(width * _FLATNESS / 2))
        body_width = round(body.w / k)
        size = size[0] + (size[0] + body_width) % 2, size[1]  # or it could not be centred
        surface, left = _ellipse(size, hard=True), (body_width - size[0]) // 2 * k
        rect = Rect(0, 0, max(1, snap_pixel(size[0] * k)), max(1, snap_pixel(size[1] * k)))
    else:
        surface, width = _ellipse(_SOFT_SIZE, hard=False), width * _SOFT_SPREAD * k
        rect = Rect(0, 0, max(1, snap_pixel(width)), max(1, snap_pixel(width * _FLATNESS)))
        left = (body.w - rect.w) / 2
        rect.y = -rect.h // 8  # soles are a little above a picture's bottom edge
    rect.move_ip(body.x + snap_pixel(left), body.bottom - rect.h // 2)
    return SpriteItem(surface, rect, tint=(255, 255, 255, round(alpha * strength)))


def groundedness(sprite: SpriteView | None, stage: Stage) -> float:
    """1 for a body on the ground. It eases to 0 for one in flight, or that has flown off it.

    A flight has no height, so there is no knowing where its shadow or its reflection would be.
    """
    if sprite is None:
        return 1
    is_in_air = sprite.flying and (
        bool(sprite.route) or not stage.queries.ground(sprite.at).walkable(sprite.at)
    )
    return stage.eased((sprite.body, "grounded"), (float(not is_in_air),))[0]


@lru_cache(maxsize=64)
def _ellipse(size: Size, *, hard: bool) -> Surface:
    x, y = ((2 * np.arange(side) + 1) / side - 1 for side in size)
    squares = (x * x)[:, None] + y * y
    alpha = (squares <= 1) * _HARD_OPACITY if hard else lamp_falloff(squares) * _SOFT_OPACITY
    surface = Surface(size, media.SRCALPHA)
    media.pixels_alpha(surface)[:] = np.rint(alpha * 255)
    return surface

"""A scene's own light in this frame, and where each of its lamps is and how bright."""

import zlib
from math import floor, sin
from typing import NamedTuple

from ..camera import View
from ..model.loaded import Body
from ..model.loaded_atmosphere import LoadedLight
from ..space import Box, Point, add_points
from ..stage import Stage
from .images import WHITE, Rgba
from .parallax import LayerTransform
from .styles import Shares

# Changes of brightness each second. Between two, the software back end reuses its lit surfaces.
FLICKER_RATE = 15
_DEEPEST_DIP = 0.7  # of its brightness, with `flicker=1`
_LEVELS = 64  # of brightness, so that a flicker's tinted pictures can be used again
_WAVES = (2.3, 0.3), (7.1, 0.3), (17.3, 0.25), (31.7, 0.15)  # (radians a second, share)


class Lamp(NamedTuple):
    at: Point
    radius: float
    colour: Shares  # dimmed by its flicker, and while it fades
    glow: float


def scene_light(stage: Stage) -> Rgba:
    scene = stage.queries.scene
    if scene.light is None:
        return WHITE
    red, green, blue = map(round, stage.eased(scene, scene.light(stage.queries.story)))
    return red, green, blue, 255


def lamps_in(view: View, stage: Stage, *, steady: bool) -> list[Lamp]:
    """Those that give any light in a view. With `steady`, each has its average brightness."""
    story, lamps = stage.queries.story, []
    # A lamp just out of view may still tint an actor who is half in it.
    box = LayerTransform.of(None, view, 0).visible_box
    box = box.inflated(box.size[0] / 4, box.size[1] / 4)
    for light in stage.queries.scene.lights:
        if (at := lamp_position(light, stage, view)) is None:
            continue
        (x, y), radius = at, light.radius
        if not box.touches(Box(x - radius, y - radius, x + radius, y + radius)):
            continue
        goal = *light.colour(story), float(_is_lit(light, stage))
        red, green, blue, level = stage.eased(light, goal)
        if light.flicker:
            dip = 0.5 if steady else _dip(light.name, stage.seconds_shown)
            level *= 1 - round(light.flicker * _DEEPEST_DIP * dip * _LEVELS) / _LEVELS
        if level := level / 255:
            lamps.append(Lamp(at, radius, (red * level, green * level, blue * level), light.glow))
    return lamps


def _dip(name: str, seconds: float) -> float:
    """From 0 to 1. It depends on nothing but the time, and the name keeps lamps out of step."""
    seed = zlib.crc32(name.encode())
    time = floor(seconds * FLICKER_RATE + 1e-6) / FLICKER_RATE * (0.9 + seed % 200 / 1000)
    return 0.5 + sum(share * sin(rate * (time + seed % 997)) for rate, share in _WAVES) / 2


def _leaving(name: str, stage: Stage) -> Body | None:
    """The body of that name, if it has left in the state and is still seen walking out."""
    bodies = (each.body for each in stage.sprites.values())
    return next((it for it in bodies if it.name == name and stage.is_leaving(it.key)), None)


def lamp_position(lamp: LoadedLight, stage: Stage, view: View) -> Point | None:
    """The point of the ground that it lies over in a view.

    None while the thing that it goes about with is in another scene, or is fixed to the screen.
    """
    if not isinstance(lamp.at, str):
        return add_points(lamp.at, lamp.offset)
    queries = stage.queries
    thing = queries.find_declared(lamp.at) or _leaving(lamp.at, stage)
    if thing is None or (thing.plane and thing.plane.screen):
        return None
    (x, y), scale, side = queries.position_of(thing), 1.0, "right"
    if isinstance(thing, Body):
        side = queries.body(thing).facing.side
        if sprite := stage.sprites.get(thing.key):
            (x, y), side = sprite.position_at(stage.interpolation), sprite.side
        scale = queries.scene.scale_of(thing, y)
    x += lamp.offset[0] * scale * (-1 if side == "left" else 1)
    y += lamp.offset[1] * scale
    if thing.on_moving_plane:
        own = LayerTransform.of(thing.plane, view, stage.seconds_shown)
        return add_points((x, y), own.offset_over(LayerTransform.of(None, view, 0)))
    return x, y


def _is_lit(lamp: LoadedLight, stage: Stage) -> bool:
    """Whether its `when=` holds, and the thing that it goes about with exists."""
    queries = stage.queries
    if not lamp.when(queries.story):
        return False
    name = lamp.at
    return not isinstance(name, str) or bool(queries.find_existing(name) or _leaving(name, stage))

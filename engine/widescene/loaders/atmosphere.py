"""Loads regions, lamps, mirrors and walk-behinds."""

from collections.abc import Collection
from functools import partial
from math import ceil, floor
from typing import get_args

import numpy as np

from .. import media
from ..assets.images import Image
from ..faults import Fault
from ..media import Rect, Surface
from ..model import validate
from ..model.atmosphere import Light, Mirror, MirrorKind, Region, WalkBehind
from ..model.loaded_atmosphere import LoadedLight, LoadedMirror, LoadedRegion, LoadedWalkBehind
from ..space import Box, Point, Shape
from .objects import LoadContext
from .styles import as_rgb, load_colour

MAX_LIGHT_RADIUS = 10_000  # scene pixels
MAX_WALK_BEHIND_PIXELS = 16_000_000
_SPEEDS = 0.1, 10
_SUPERSAMPLING = 3  # for a polygon's smooth edge


def load_region(region: Region, order: int, context: LoadContext) -> LoadedRegion:
    steps = region.footsteps or []
    steps = [steps] if isinstance(steps, str) else validate.listed(steps, "footsteps")
    if not _SPEEDS[0] <= validate.number(region.speed, "speed") <= _SPEEDS[1]:
        raise Fault(f"a region's speed must be from 0.1 to 10 times, not {region.speed!r}")
    return LoadedRegion(
        where=region.where,
        name=region.name,
        when=context.show_condition(region),
        shape=validate.area(region.area, "area"),
        order=order,
        tint=None if region.tint is None else load_colour(region.tint, region.where),
        softness=validate.not_negative(region.softness, "softness"),
        footsteps=tuple(map(context.assets.find, steps)),
        speed=float(region.speed),
    )


def load_light(light: Light, things: Collection[str], context: LoadContext) -> LoadedLight:
    if validate.positive(light.radius, "radius") > MAX_LIGHT_RADIUS:
        raise Fault(f"a lamp's radius is over the limit of {MAX_LIGHT_RADIUS:,} pixels")
    return LoadedLight(
        where=light.where,
        name=light.name,
        when=context.show_condition(light),
        at=context.point_or_thing(light.at, things),
        offset=validate.point(light.offset, "offset"),
        radius=float(light.radius),
        colour=load_colour(light.colour, light.where),
        flicker=validate.share(light.flicker, "flicker"),
        glow=validate.share(light.glow, "glow"),
    )


def load_mirror(mirror: Mirror, context: LoadContext) -> LoadedMirror:
    shape = validate.area(mirror.area, "area")
    baseline = shape.box.bottom if mirror.baseline is None else mirror.baseline
    return LoadedMirror(
        where=mirror.where,
        name=mirror.name,
        when=context.show_condition(mirror),
        shape=shape,
        kind=validate.one_of(mirror.kind, "kind of mirror", get_args(MirrorKind)),
        alpha=validate.share(mirror.alpha, "alpha"),
        tint=as_rgb(mirror.tint),
        baseline=validate.number(baseline, "baseline"),
        offset=validate.point(mirror.offset, "offset"),
        props=bool(mirror.props),
    )


def load_walk_behind(
    declared: WalkBehind, origin: Point, pixel_art: bool, context: LoadContext
) -> LoadedWalkBehind:
    if isinstance(declared.area, str):
        picture = context.assets.image(declared.area)
        # This decodes it now, but only its solid part is ever kept.
        if not (solid := _coverage(picture.read()).get_bounding_rect()):
            raise Fault(f"the mask {declared.area!r} has no opaque or white pixel")
        x, y = map(round, origin if declared.at is None else validate.point(declared.at, "at"))
        box = Box(x + solid.left, y + solid.top, x + solid.right, y + solid.bottom)
        shape, read = Shape(box.corners), partial(_mask_of_picture, picture, solid)
    else:
        shape = validate.area(declared.area, "area")
        box = Box(*map(floor, shape.box[:2]), *map(ceil, shape.box[2:]))
        read = partial(_mask_of_polygon, shape, box, 1 if pixel_art else _SUPERSAMPLING)
    if not 0 < box.area <= MAX_WALK_BEHIND_PIXELS:
        raise Fault(f"a walk-behind must cover from 1 to {MAX_WALK_BEHIND_PIXELS:,} pixels")
    return LoadedWalkBehind(
        where=declared.where,
        name=declared.name,
        when=context.show_condition(declared),
        shape=shape,
        box=box,
        mask=Image(read),
        baseline=validate.number(declared.baseline, "baseline"),
    )


def _coverage(picture: Surface) -> Surface:
    """White, with the picture's alpha, or if it is opaque all over its brightness as alpha."""
    alpha = media.read_alpha(picture)
    mask = Surface(picture.size, media.SRCALPHA)
    mask.fill("white")
    is_opaque = alpha.min() == 255
    grey = media.read_colours(picture).max(axis=2) if is_opaque else alpha
    media.pixels_alpha(mask)[:] = grey
    return mask


def _mask_of_picture(picture: Image, solid: Rect) -> Surface:
    return _coverage(picture.read()).subsurface(solid).copy()


def _mask_of_polygon(shape: Shape, box: Box, samples: int) -> Surface:
    """A pixel is covered as far as its samples are inside, by the rule that hotspots have."""
    width, height = map(round, box.size)
    xs, ys = np.arange(width)[:, None] + box.left, np.arange(height)[None, :] + box.top
    steps = [(n + 0.5) / samples for n in range(samples)]
    inside = sum(shape.contains(xs + x, ys + y).astype(int) for x in steps for y in steps)
    mask = Surface((width, height), media.SRCALPHA)
    mask.fill("white")
    media.pixels_alpha(mask)[:] = inside * 255 // samples**2
    return mask

"""The tint of the ground at a point: that of the light map, and of the regions round it."""

from math import floor

from ..media import Surface, Vector2
from ..model.loaded import LoadedScene
from ..model.loaded_atmosphere import LoadedRegion
from ..space import Box, Point, Shape, clamp, smoothstep
from ..stage import Stage
from .styles import FULL, Shares, mixed


def ground_tint(feet: Point, stage: Stage) -> Shares:
    scene, story, tint = stage.queries.scene, stage.queries.story, FULL
    margin = scene.region_margin
    near = scene.areas.within(Box(*feet, *feet).inflated(margin, margin)) if scene.regions else ()
    regions = [each for each in near if isinstance(each, LoadedRegion)]
    for region in sorted(regions, key=lambda each: each.order):
        if region.tint and (share := _share_within(region, feet)):
            goal = *region.tint(story), float(bool(region.when(story)))
            red, green, blue, present = stage.eased(region, goal)
            tint = mixed(tint, (red / 255, green / 255, blue / 255), share * present)
    if scene.light_map:
        red, green, blue = _sample(scene.light_map.surface, scene, feet)
        tint = tint[0] * red, tint[1] * green, tint[2] * blue
    return tint


def _share_within(region: LoadedRegion, point: Point) -> float:
    """From 0 outside to 1 inside. It is a half on the outline, so that neighbours blend."""
    is_inside = bool(region.shape.contains(*point))
    if not region.softness:
        return is_inside
    depth = _distance_to_outline(region.shape, point) * (1 if is_inside else -1)
    return smoothstep(0.5 + depth / region.softness)


def _distance_to_outline(shape: Shape, point: Point) -> float:
    corners = [Vector2(each) - point for each in shape.points]
    distances = []
    for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
        edge = end - start
        along = clamp(-start.dot(edge) / (edge.length_squared() or 1), 0, 1)
        distances.append((start + edge * along).length())
    return min(distances)


def _sample(picture: Surface, scene: LoadedScene, point: Point) -> Shares:
    """Bilinear. The picture is stretched over the scene, and repeats as an endless floor does."""
    ends = []
    for axis, side in enumerate(picture.size):
        at = (point[axis] - scene.box[axis]) / scene.box.size[axis] * side - 0.5
        is_endless = scene.bounds[axis] != scene.box[axis]
        first, second = (
            each % side if is_endless else min(max(each, 0), side - 1)
            for each in (floor(at), floor(at) + 1)
        )
        ends.append((first, second, at % 1))
    (left, right, across), (top, bottom, down) = ends
    above, below = (
        mixed(_shares_at(picture, left, y), _shares_at(picture, right, y), across)
        for y in (top, bottom)
    )
    return mixed(above, below, down)


def _shares_at(picture: Surface, x: int, y: int) -> Shares:
    """Where the picture is transparent it changes nothing."""
    red, green, blue, alpha = picture.get_at((x, y)).normalized
    return mixed(FULL, (red, green, blue), alpha)

"""What lies under the pointer in the editor: a grip, or the items there."""

from collections.abc import Iterable
from itertools import pairwise
from math import dist, inf

from pygame import Vector2

from ...model.loaded import LoadedPlane
from ...space import Point, clamp, lerp
from .handles import AreaHandle, BaselineHandle, DepthHandle, Grip, PointHandle
from .items import SceneItem
from .preview import Preview

_POINT, _LINE, _SHAPE, _BACKDROP, _PLANE = range(5)  # what a click prefers, in order


def grips_of(item: SceneItem, preview: Preview) -> list[Grip]:
    layer = preview.space.layer
    return [grip for it in item.handles for grip in it.grips(layer(it.plane).visible_box)]


def body_of(item: SceneItem, preview: Preview) -> Grip | None:
    handle = next(iter(item.handles), None)
    return handle.body(preview.space.layer(handle.plane).visible_box) if handle else None


def grip_at(grips: Iterable[Grip], pixel: Point, reach: float, preview: Preview) -> Grip | None:
    """The nearest within reach. One that would add a corner gives way to any other."""
    near = (
        (grip.shape == "new", distance, index, grip)
        for index, grip in enumerate(grips)
        if (distance := dist(preview.space.to_window(grip.at, grip.handle.plane), pixel)) <= reach
    )
    return min(near, default=(None,))[-1]


def items_at(pixel: Point, reach: float, preview: Preview) -> list[tuple[SceneItem, Grip | None]]:
    """Each with the grip that a drag from there would move. The likeliest to be meant is first."""
    found = []
    for index, item in enumerate(preview.items.values()):
        if hit := _hit(item, pixel, reach, preview):
            rank, size, grip = hit
            is_in_front = isinstance(item.picture, LoadedPlane) and item.picture.front
            found.append(((rank, item.is_hidden, size, not is_in_front, -index), item, grip))
    return [(item, grip) for _, item, grip in sorted(found, key=lambda each: each[0])]


def _hit(
    item: SceneItem, pixel: Point, reach: float, preview: Preview
) -> tuple[int, float, Grip | None] | None:
    space = preview.space
    for handle in item.handles:
        seen = space.layer(handle.plane).visible_box
        if is_marked(item, handle):
            if grip := grip_at(handle.grips(seen), pixel, reach, preview):
                # A named point comes before whatever stands for it, and the spawn before both.
                return _POINT, {"spawn": 0, "point": 1}.get(item.kind, 2), grip
        elif isinstance(handle, BaselineHandle | DepthHandle):
            line = [space.to_window(each, handle.plane) for each in handle.outline(seen)]
            if _distance_to(line, pixel) <= reach / 2:
                return _LINE, 0, handle.body(seen)
    if item.picture:
        is_plane = isinstance(item.picture, LoadedPlane)
        plane = item.picture if isinstance(item.picture, LoadedPlane) else item.picture.plane
        flat = space.layer(plane).view.to_flat(pixel)
        if not is_plane and not _is_near(item, pixel, preview):  # which spares decoding it
            return None
        for sprite in (each for each in preview.sprites_of(item.picture) if each.hit(flat)):
            size = 0 if is_plane else sprite.box.area / space.view.magnification**2
            return _PLANE if is_plane else _SHAPE, size, body_of(item, preview)
    elif item.handles and isinstance(area := item.handles[0], AreaHandle):
        line = [space.to_window(each, area.plane) for each in area.outline(area.shape.box)]
        is_inside = area.shape.contains(*space.from_window(pixel, area.plane))
        is_on_edge = _distance_to(line, pixel) <= reach / 2
        if is_inside or is_on_edge:
            rank = _BACKDROP if item.is_backdrop else _SHAPE
            return rank, area.shape.area, body_of(item, preview)
    return None


def is_marked(item: SceneItem, handle: object) -> bool:
    """Whether a handle is a point that shows, and can be picked, while its item is not selected."""
    if not isinstance(handle, PointHandle):
        return False
    return handle.label.startswith("stand") or (item.picture is None and handle is item.handles[0])


def _is_near(item: SceneItem, pixel: Point, preview: Preview) -> bool:
    body, handle = item.picture, item.handles[0]
    assert body and not isinstance(body, LoadedPlane) and isinstance(handle, PointHandle)
    at = preview.space.from_window(pixel, body.plane)
    return preview.scene.box_of(body, handle.at).contains(at)


def _distance_to(line: list[Point], pixel: Point) -> float:
    def to_segment(a: Point, b: Point) -> float:
        along = Vector2(b) - a
        share = clamp((Vector2(pixel) - a).dot(along) / (along.length_squared() or 1), 0, 1)
        return dist(lerp(a, b, share), pixel)

    return min((to_segment(a, b) for a, b in pairwise(line)), default=inf)

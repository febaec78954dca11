"""Loads a scene's cameras, and the zones, vistas and insets that steer or add to them."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from math import inf
from typing import get_args

from ..camera import UNBOUNDED, CameraConfig, FollowMode, Scrolling, ZoneLimit
from ..faults import Fault, author_errors
from ..model import validate
from ..model.cameras import Camera, Inset, Vista, Zone, ZoneSide
from ..model.loaded import (
    Condition,
    LoadedInset,
    LoadedVista,
)
from ..space import Box, Point, Size


@dataclass(frozen=True)
class SceneInfo:
    """What a camera needs to know of its scene."""

    box: Box
    bounds: Box
    view: Size
    followable: Collection[str]


def load_cameras(declared: object, scene_info: SceneInfo) -> dict[str, CameraConfig]:
    """A scene's cameras by name. With none, it gets one that cannot move."""
    whole_view = Box(0, 0, *scene_info.view)
    if declared is None:
        width, height = map(min, scene_info.view, scene_info.box.size)
        first_view = scene_info.box.left, scene_info.box.top, width, height
        return {Camera.name: _load_camera(Camera(bounds=first_view), whole_view, scene_info)}
    cameras = [declared] if isinstance(declared, Camera) else declared
    if not (cameras and isinstance(cameras, list | tuple)):
        raise Fault(f"camera must be Camera(...), a list of them or None, not {declared!r}")
    named = validate.by_name(validate.listed(cameras, "camera", Camera, "Cameras"))
    return {name: _load_camera(each, whole_view, scene_info) for name, each in named.items()}


def load_zone_limit(zone: Zone) -> ZoneLimit:
    shape = validate.area(zone.area, "area")
    sides = [
        validate.one_of(each, "side", get_args(ZoneSide))
        for each in validate.listed(zone.sides, "sides")
    ]
    edges = (getattr(shape.box if side in sides else UNBOUNDED, side) for side in Box._fields)
    return ZoneLimit(shape, Box(*edges), validate.not_negative(zone.seconds, "seconds"))


def load_vista(vista: Vista, when: Condition) -> LoadedVista:
    return LoadedVista(
        when, validate.area(vista.area, "area"), validate.point(vista.shift, "shift")
    )


def load_inset(inset: Inset, when: Condition, scene_info: SceneInfo) -> LoadedInset:
    rect = validate.area(inset.rect, "rect").box
    width, height = scene_info.view
    if min(rect.right, rect.bottom) <= 0 or rect.left >= width or rect.top >= height:
        raise Fault(f"rect is in the view, which is {width}x{height}, not in the scene")
    if inset.camera is None:
        zoom = min(rect.size[0] / scene_info.box.size[0], rect.size[1] / scene_info.box.size[1])
        config = _load_camera(Camera(zoom=max(zoom, 0.001)), rect, scene_info)
    elif isinstance(inset.camera, Camera):
        config = replace(_load_camera(inset.camera, rect, scene_info), rect=rect)
    else:
        raise Fault(f"camera must be Camera(...) or None, not {inset.camera!r}")
    border = validate.not_negative(inset.border, "border")
    return LoadedInset(
        when, config, border, validate.colour(inset.colour), flat=inset.camera is None
    )


def _load_camera(camera: Camera, rect: Box, scene_info: SceneInfo) -> CameraConfig:
    with author_errors(camera.where):
        top_speed = camera.top_speed
        deadzone = validate.per_axis(camera.deadzone, "deadzone")
        validate.not_negative(min(deadzone), "deadzone")
        anchor = validate.point(camera.anchor, "anchor")
        if not 0 <= min(anchor) <= max(anchor) <= 1:
            raise Fault(f"anchor is in shares of the view, from 0 to 1, not {camera.anchor!r}")
        return CameraConfig(
            rect=rect if camera.rect is None else validate.area(camera.rect, "rect").box,
            bounds=validate.bounds(camera.bounds, scene_info.bounds),
            follow=_followed(camera.follow, scene_info),
            zoom=validate.zoom(camera.zoom),
            rotation=validate.number(camera.rotation, "rotation"),
            mode=validate.one_of(camera.mode, "mode", get_args(FollowMode)),
            rate=validate.positive(camera.rate, "rate"),
            smooth_time=validate.positive(camera.smooth_time, "smooth_time"),
            speed=validate.positive(camera.speed, "speed"),
            top_speed=inf if top_speed is None else validate.positive(top_speed, "top_speed"),
            deadzone=deadzone,
            look_ahead=validate.per_axis(camera.look_ahead, "look_ahead"),
            mouse_look=validate.not_negative(camera.mouse_look, "mouse_look"),
            anchor=anchor,
            scroll=_scroll_inputs(camera.scroll),
            scroll_speed=validate.positive(camera.scroll_speed, "scroll_speed"),
        )


def _scroll_inputs(scroll: object) -> frozenset[Scrolling]:
    inputs = get_args(Scrolling)
    if isinstance(scroll, bool):
        return frozenset(inputs if scroll else ())
    chosen = validate.listed(scroll, "scroll")
    return frozenset(validate.one_of(each, "way to scroll", inputs) for each in chosen)


def _followed(target: str | Point | None, scene_info: SceneInfo) -> str | Point | None:
    if target in get_args(FollowMode) and target not in scene_info.followable:
        raise Fault(f"follow= names what to follow; for how, write mode={target!r}")
    return validate.followed(target, scene_info.followable)

"""Finds where in a frame a person would click."""

from collections.abc import Sequence
from itertools import product
from math import dist

from pygame import Rect

from ..model.loaded import Interactable
from ..space import Point, Size, cut, length
from ..ui.actions import UiAction
from ..ui.frame import Frame


def on_widget(frame: Frame, action: UiAction) -> Size | None:
    return next((each.rect.center for each in frame.ui.widgets if each.action == action), None)


def on_thing(frame: Frame, thing: Interactable) -> Size | None:
    """A pixel at which a click would hit a thing, near its middle."""
    return frame.pixel_of(thing, under_widgets=False)


def on_ground(frame: Frame, scene_point: Point) -> Size | None:
    """The nearest pixel to a point in view at which a click would only walk."""
    assert frame.draw_list
    view = frame.draw_list.view
    x, y = view.to_window(scene_point)
    for reach in (0, 4, 16, 64, 256, 4096):
        area = Rect(round(x), round(y), 1, 1).inflate(2 * reach, 2 * reach).clip(view.viewport)
        for pixel in _pixels(area, (x, y)):
            if frame.hit_test(pixel) is None and frame.draw_list.view_at(pixel) is view:
                return pixel
    return None


def on_point(frame: Frame, scene_point: Point) -> Size | None:
    """The same, but None until the point is in view."""
    return on_ground(frame, scene_point) if in_view(frame, scene_point) else None


def in_view(frame: Frame, scene_point: Point) -> bool:
    assert frame.draw_list
    x, y = frame.draw_list.view.to_window(scene_point)
    viewport = frame.draw_list.view.viewport
    if frame.draw_list.view_at((x, y)) not in (None, frame.draw_list.view):
        return False  # an inset lies over it
    return viewport.left <= x <= viewport.right and viewport.top <= y <= viewport.bottom


def farthest_in_view(frame: Frame, route: Sequence[Point]) -> Point | None:
    """The point in view that lies farthest along a route."""
    assert frame.draw_list
    view = frame.draw_list.view
    stride = min(min(view.size) / 50, 8) / view.framing.zoom
    far = min(length(route), 1000 * stride)
    points = (cut(route, far - stride * back)[-1] for back in range(int(far / stride) + 1))
    return next((point for point in points if in_view(frame, point)), None)


def _pixels(area: Rect, middle: Point, count: int = 33) -> list[Size]:
    """A lattice of pixels over an area, from `middle` outward."""
    xs = {area.left + area.w * (2 * i + 1) // (2 * count) for i in range(count)}
    ys = {area.top + area.h * (2 * i + 1) // (2 * count) for i in range(count)}
    return sorted(product(xs, ys) if area else (), key=lambda pixel: (dist(pixel, middle), pixel))

"""The pure functions that camera following is built from. Units are scene pixels and seconds."""

from math import dist, exp

from ..media import Vector2
from ..space import Box, Point, clamp, lerp
from .view import Framing, rotated_half_size


def to_scene_offset(on_screen: Point, framing: Framing) -> Point:
    """Convert an offset in view pixels to scene pixels, undoing the zoom and rotation."""
    x, y = Vector2(on_screen).rotate(-framing.rotation) if framing.rotation else on_screen
    return x / framing.zoom, y / framing.zoom


def dead_zone(aim: Point, target: Point, size: Point, framing: Framing) -> Point:
    """Move the aim point just enough to keep the target inside the dead zone.

    The dead zone is a screen-aligned box of `size` view pixels, centred on the aim point.
    """
    if not any(size):
        return target
    x, y = (Vector2(target) - aim).rotate(framing.rotation) * framing.zoom
    slack = clamp(x, -size[0] / 2, size[0] / 2), clamp(y, -size[1] / 2, size[1] / 2)
    if slack == (x, y):
        return aim
    slack_x, slack_y = to_scene_offset(slack, framing)
    return target[0] - slack_x, target[1] - slack_y


def mouse_look(pointer: Point, max_offset: float) -> Point:
    """An offset toward the pointer, in view pixels. `pointer` is from -1 to 1 across the view.

    It uses the pointer's position on screen. Its position in the scene changes as the camera moves,
    which would make a feedback loop.
    """
    scale = max_offset / max(1, dist(pointer, (0, 0)))
    return pointer[0] * scale, pointer[1] * scale


def exponential(centre: Point, goal: Point, rate: float, seconds: float) -> Point:
    """Exponential smoothing toward a goal, independent of the frame rate."""
    return lerp(centre, goal, 1 - exp(-rate * seconds))


def linear(centre: Point, goal: Point, speed: float, seconds: float) -> Point:
    """Move toward a goal at a constant speed, without overshooting."""
    gap = dist(centre, goal)
    return lerp(centre, goal, speed * seconds / gap) if speed * seconds < gap else goal


def spring(
    centre: Point, velocity: Point, goal: Point, smooth_time: float, seconds: float
) -> tuple[Point, Point]:
    """Step a critically damped spring, in closed form. Returns the new centre and velocity.

    It lags `smooth_time` seconds behind a goal that moves steadily.
    """
    omega = 2 / smooth_time
    decay = exp(-omega * seconds)

    def along(axis: int) -> Point:
        gap = centre[axis] - goal[axis]
        pull = (velocity[axis] + omega * gap) * seconds
        new_gap = (gap + pull) * decay
        if new_gap * gap <= 0:  # a goal that jumped nearer must not be overshot
            return goal[axis], 0
        return goal[axis] + new_gap, (velocity[axis] - omega * pull) * decay

    (x, speed_x), (y, speed_y) = along(0), along(1)
    return (x, y), (speed_x, speed_y)


def centres_within(bounds: Box, view: Point, framing: Framing) -> Box:
    """The box of camera centres from which nothing outside the bounds is visible.

    Along an axis on which the view is larger than the bounds, the view is centred.
    """
    half_x, half_y = rotated_half_size(
        (view[0] / framing.zoom, view[1] / framing.zoom), framing.rotation
    )
    left, right = _inset(bounds.left, bounds.right, half_x)
    top, bottom = _inset(bounds.top, bounds.bottom, half_y)
    return Box(left, top, right, bottom)


def intersect_or_nearest(centres: Box, to: Box) -> Box:
    """The intersection of two boxes or, if they are apart, the first one's part nearest `to`."""
    return Box(*centres.nearest((to.left, to.top)), *centres.nearest((to.right, to.bottom)))


def _inset(low: float, high: float, by: float) -> Point:
    if high - low >= 2 * by:
        return low + by, high - by
    middle = (low + high) / 2
    return middle, middle

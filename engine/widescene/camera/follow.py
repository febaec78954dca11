"""One step of following a target, as pure functions of a `FollowState`.

`update_goal` applies look-ahead, the dead zone, offsets, the anchor and the bounds to find where
the camera should be. `move_to_goal` then smooths the camera's centre toward that.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..space import Box, Point, add_points
from . import constraints
from .config import CameraConfig, ZoneLimit
from .view import Framing

_OFFSET_RATE = 4  # per second; offsets are smoothed in every mode, so that turning causes no jump


class FollowTarget(NamedTuple):
    """The input to one step of a camera: where its target is, and what else affects the aim."""

    at: Point
    heading: Point = (0, 0)  # a unit vector, or (0, 0) for a target that faces no way
    shift: Point = (0, 0)  # the offset from the `Vista` that the player is in
    pointer: Point = (0, 0)  # from -1 to 1 across the view
    limits: Callable[[Point], Sequence[ZoneLimit]] = lambda point: ()  # the zones at a point


class FollowState(NamedTuple):
    """The state that following carries from one step to the next."""

    centre: Point
    goal: Point
    aim: Point  # the middle of the dead zone
    look_ahead: Point  # smoothed
    offset: Point  # the vista's shift plus mouse look, smoothed
    velocity: Point = (0, 0)


def at_rest(
    target: FollowTarget, config: CameraConfig, framing: Framing, centres: Box
) -> FollowState:
    """The state of a camera that has already settled on its target."""
    look_ahead, offset = _look_ahead(target, config), _offset(target, config, framing)
    aim = add_points(target.at, look_ahead)
    goal = centres.nearest(_anchored(aim, offset, config, framing))
    return FollowState(goal, goal, aim, look_ahead, offset)


def update_goal(
    state: FollowState,
    target: FollowTarget,
    config: CameraConfig,
    framing: Framing,
    centres: Box,
    seconds: float,
) -> FollowState:
    """Work out where the camera should be. `centres` is the box that its centre must stay in."""
    look_ahead = constraints.exponential(
        state.look_ahead, _look_ahead(target, config), _OFFSET_RATE, seconds
    )
    aim = constraints.dead_zone(
        state.aim, add_points(target.at, look_ahead), config.deadzone, framing
    )
    offset = constraints.exponential(
        state.offset, _offset(target, config, framing), _OFFSET_RATE, seconds
    )
    goal = centres.nearest(_anchored(aim, offset, config, framing))
    return FollowState(state.centre, goal, aim, look_ahead, offset, state.velocity)


def keep_anchor(
    state: FollowState, config: CameraConfig, old: Framing, new: Framing
) -> FollowState:
    """Move the centre so that the anchor stays put on screen while zoom or rotation changes."""
    if (old.zoom, old.rotation) == (new.zoom, new.rotation):
        return state
    (old_x, old_y), (new_x, new_y) = (
        _anchored((0, 0), (0, 0), config, each) for each in (old, new)
    )
    return state._replace(centre=add_points(state.centre, (new_x - old_x, new_y - old_y)))


def move_to_goal(
    state: FollowState, config: CameraConfig, centres: Box, seconds: float
) -> FollowState:
    """Move the centre toward the goal by the camera's mode, no faster than its top speed."""
    velocity: Point = (0, 0)
    match config.mode:
        case "snap":
            return state._replace(centre=state.goal, velocity=velocity)
        case "exponential":
            unclamped = constraints.exponential(state.centre, state.goal, config.rate, seconds)
        case "linear":
            unclamped = constraints.linear(state.centre, state.goal, config.speed, seconds)
        case "spring":
            unclamped, velocity = constraints.spring(
                state.centre, state.velocity, state.goal, config.smooth_time, seconds
            )
            velocity = constraints.linear((0, 0), velocity, config.top_speed, 1)
    centre = constraints.linear(state.centre, unclamped, config.top_speed, seconds)
    return FollowState(
        centres.nearest(centre), state.goal, state.aim, state.look_ahead, state.offset, velocity
    )


def _look_ahead(target: FollowTarget, config: CameraConfig) -> Point:
    return target.heading[0] * config.look_ahead[0], target.heading[1] * config.look_ahead[1]


def _offset(target: FollowTarget, config: CameraConfig, framing: Framing) -> Point:
    toward_pointer = constraints.mouse_look(target.pointer, config.mouse_look)
    return add_points(target.shift, constraints.to_scene_offset(toward_pointer, framing))


def _anchored(aim: Point, offset: Point, config: CameraConfig, framing: Framing) -> Point:
    """The camera centre that puts `aim + offset` at the anchor's position in the view."""
    width, height = config.rect.size
    off_centre = (0.5 - config.anchor[0]) * width, (0.5 - config.anchor[1]) * height
    return add_points(add_points(aim, offset), constraints.to_scene_offset(off_centre, framing))

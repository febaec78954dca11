"""The chain by which a camera follows: target, look-ahead, dead zone, framing, ease, bounds."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..space import Box, Point, plus
from . import constraints
from .config import CameraConfig, ZoneLimit
from .view import Framing

_SWAY = 4  # per second; offsets ease in every mode, so that a turn on the spot is no jolt


class FollowTarget(NamedTuple):
    """All that a camera is told about one moment."""

    at: Point
    heading: Point = (0, 0)  # a unit vector, or nothing for what has no face
    shift: Point = (0, 0)  # asked for by the place where the player is
    pointer: Point = (0, 0)  # from -1 to 1 across the view
    limits: Callable[[Point], Sequence[ZoneLimit]] = lambda point: ()  # the zones that hold a point


class FollowState(NamedTuple):
    """What following remembers from one step to the next."""

    centre: Point
    goal: Point
    aim: Point  # the middle of the dead zone
    lead: Point  # of look-ahead
    sway: Point  # of shift and mouse look
    velocity: Point = (0, 0)


def arrived(
    subject: FollowTarget, config: CameraConfig, lens: Framing, centres: Box
) -> FollowState:
    """Following that has already come to rest."""
    lead, sway = _lead(subject, config), _sway(subject, config, lens)
    aim = plus(subject.at, lead)
    goal = centres.nearest(_framed(aim, sway, config, lens))
    return FollowState(goal, goal, aim, lead, sway)


def aimed(
    chase: FollowState,
    subject: FollowTarget,
    config: CameraConfig,
    lens: Framing,
    centres: Box,
    seconds: float,
) -> FollowState:
    """Work out where the camera wants to be."""
    lead = constraints.exponential(chase.lead, _lead(subject, config), _SWAY, seconds)
    aim = constraints.dead_zone(chase.aim, plus(subject.at, lead), config.deadzone, lens)
    sway = constraints.exponential(chase.sway, _sway(subject, config, lens), _SWAY, seconds)
    goal = centres.nearest(_framed(aim, sway, config, lens))
    return FollowState(chase.centre, goal, aim, lead, sway, chase.velocity)


def refocused(chase: FollowState, config: CameraConfig, old: Framing, new: Framing) -> FollowState:
    """Keep the anchor where it is on screen while the picture zooms or turns."""
    if (old.zoom, old.rotation) == (new.zoom, new.rotation):
        return chase
    (old_x, old_y), (new_x, new_y) = (_framed((0, 0), (0, 0), config, each) for each in (old, new))
    return chase._replace(centre=plus(chase.centre, (new_x - old_x, new_y - old_y)))


def eased(chase: FollowState, config: CameraConfig, centres: Box, seconds: float) -> FollowState:
    """Move toward it."""
    velocity: Point = (0, 0)
    match config.mode:
        case "snap":
            return chase._replace(centre=chase.goal, velocity=velocity)
        case "exponential":
            free = constraints.exponential(chase.centre, chase.goal, config.rate, seconds)
        case "linear":
            free = constraints.linear(chase.centre, chase.goal, config.speed, seconds)
        case "spring":
            free, velocity = constraints.spring(
                chase.centre, chase.velocity, chase.goal, config.smooth_time, seconds
            )
            velocity = constraints.linear((0, 0), velocity, config.top_speed, 1)
    centre = constraints.linear(chase.centre, free, config.top_speed, seconds)
    return FollowState(
        centres.nearest(centre), chase.goal, chase.aim, chase.lead, chase.sway, velocity
    )


def _lead(subject: FollowTarget, config: CameraConfig) -> Point:
    return subject.heading[0] * config.look_ahead[0], subject.heading[1] * config.look_ahead[1]


def _sway(subject: FollowTarget, config: CameraConfig, lens: Framing) -> Point:
    leaning = constraints.lean(subject.pointer, config.mouse_look)
    return plus(subject.shift, constraints.to_scene_offset(leaning, lens))


def _framed(aim: Point, sway: Point, config: CameraConfig, lens: Framing) -> Point:
    width, height = config.rect.size
    off_centre = (0.5 - config.anchor[0]) * width, (0.5 - config.anchor[1]) * height
    return plus(plus(aim, sway), constraints.to_scene_offset(off_centre, lens))

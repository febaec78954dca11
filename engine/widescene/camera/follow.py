"""The chain by which a camera follows: target, look-ahead, dead zone, framing, ease, bounds."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..space import Box, Point, plus
from . import steps
from .setup import Limit, Setup
from .view import Framing

_SWAY = 4  # per second; offsets ease in every mode, so that a turn on the spot is no jolt


class Subject(NamedTuple):
    """All that a camera is told about one moment."""

    at: Point
    heading: Point = (0, 0)  # a unit vector, or nothing for what has no face
    shift: Point = (0, 0)  # asked for by the place where the player is
    pointer: Point = (0, 0)  # from -1 to 1 across the view
    limits: Callable[[Point], Sequence[Limit]] = lambda point: ()  # the zones that hold a point


class Chase(NamedTuple):
    """What following remembers from one step to the next."""

    centre: Point
    goal: Point
    aim: Point  # the middle of the dead zone
    lead: Point  # of look-ahead
    sway: Point  # of shift and mouse look
    velocity: Point = (0, 0)


def arrived(subject: Subject, setup: Setup, lens: Framing, centres: Box) -> Chase:
    """Following that has already come to rest."""
    lead, sway = _lead(subject, setup), _sway(subject, setup, lens)
    aim = plus(subject.at, lead)
    goal = centres.nearest(_framed(aim, sway, setup, lens))
    return Chase(goal, goal, aim, lead, sway)


def aimed(
    chase: Chase, subject: Subject, setup: Setup, lens: Framing, centres: Box, seconds: float
) -> Chase:
    """Work out where the camera wants to be."""
    lead = steps.exponential(chase.lead, _lead(subject, setup), _SWAY, seconds)
    aim = steps.dead_zone(chase.aim, plus(subject.at, lead), setup.deadzone, lens)
    sway = steps.exponential(chase.sway, _sway(subject, setup, lens), _SWAY, seconds)
    goal = centres.nearest(_framed(aim, sway, setup, lens))
    return Chase(chase.centre, goal, aim, lead, sway, chase.velocity)


def refocused(chase: Chase, setup: Setup, old: Framing, new: Framing) -> Chase:
    """Keep the anchor where it is on screen while the picture zooms or turns."""
    if (old.zoom, old.rotation) == (new.zoom, new.rotation):
        return chase
    (old_x, old_y), (new_x, new_y) = (_framed((0, 0), (0, 0), setup, each) for each in (old, new))
    return chase._replace(centre=plus(chase.centre, (new_x - old_x, new_y - old_y)))


def eased(chase: Chase, setup: Setup, centres: Box, seconds: float) -> Chase:
    """Move toward it."""
    velocity: Point = (0, 0)
    match setup.mode:
        case "snap":
            return chase._replace(centre=chase.goal, velocity=velocity)
        case "exponential":
            free = steps.exponential(chase.centre, chase.goal, setup.rate, seconds)
        case "linear":
            free = steps.linear(chase.centre, chase.goal, setup.speed, seconds)
        case "spring":
            free, velocity = steps.spring(
                chase.centre, chase.velocity, chase.goal, setup.smooth_time, seconds
            )
            velocity = steps.linear((0, 0), velocity, setup.top_speed, 1)
    centre = steps.linear(chase.centre, free, setup.top_speed, seconds)
    return Chase(centres.nearest(centre), chase.goal, chase.aim, chase.lead, chase.sway, velocity)


def _lead(subject: Subject, setup: Setup) -> Point:
    return subject.heading[0] * setup.look_ahead[0], subject.heading[1] * setup.look_ahead[1]


def _sway(subject: Subject, setup: Setup, lens: Framing) -> Point:
    leaning = steps.lean(subject.pointer, setup.mouse_look)
    return plus(subject.shift, steps.to_scene_offset(leaning, lens))


def _framed(aim: Point, sway: Point, setup: Setup, lens: Framing) -> Point:
    width, height = setup.rect.size
    off_centre = (0.5 - setup.anchor[0]) * width, (0.5 - setup.anchor[1]) * height
    return plus(plus(aim, sway), steps.to_scene_offset(off_centre, lens))

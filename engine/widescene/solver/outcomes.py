"""What a move does."""

from typing import NamedTuple

from ..space import Box, Point
from .forks import Draws
from .positions import Start
from .regions import GroundRegion


class Timing(NamedTuple):
    """What `clocks` needs to know of a move. It is left out where no timer is involved."""

    stops: tuple[Point, ...]  # where the player walks, in turn, before the command is given
    reachable: frozenset[GroundRegion]  # the ground that is free for those walks
    region: GroundRegion | None  # set if the last stop only stands for any point of this region
    border: Box | None  # for a trigger: it holds every point at which that region is entered
    may_stay: bool  # whether a player who is in that region already need not walk at all
    is_exact: bool  # False if the last stop or `end` rests on a place that has been snapped
    # These three are known once the script has run.
    fence: frozenset[GroundRegion] | None = None  # if barriers change: the ground that stays free
    end: Point | None = None  # where the script leaves the player, if it moves them
    started: tuple[tuple[str, float], ...] = ()  # timers, with their seconds


class Outcome(NamedTuple):
    """An effect on a state, and how a player brings it about."""

    context: int
    keep_mask: int
    set_bits: int  # of variables only
    timing: Timing | None
    start: Start
    draws: Draws

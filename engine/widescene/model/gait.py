"""The loaded form of how an actor moves, and of the sounds on an animation's frames."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ..assets.images import Animation


@dataclass(frozen=True, eq=False)
class Gait:
    """How an actor is seen to move. Timers and the solver know no speed but `Body.speed`."""

    into: float  # the speed up and down the scene, as a share of the speed across it
    run: float  # how many times faster a run is
    strides: Mapping[Animation, float]  # scene pixels to a cycle, at scale 1
    fidget_after: float  # seconds


class FrameSound(NamedTuple):
    seconds: float  # from the start of the animation
    files: tuple[Path, ...]  # one of them plays. With none it is a footstep, heard only in regions


FrameSounds = Mapping[Animation, tuple[FrameSound, ...]]

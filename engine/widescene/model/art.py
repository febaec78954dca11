"""Pictures and animations, and which frame shows for a pose."""

from bisect import bisect_right
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Literal, NamedTuple, Self

from pygame import Surface

from ..space import Point
from .things import Direction

HEADINGS: dict[str, Point] = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


@dataclass(frozen=True, eq=False)
class Picture:
    """Pixels that are read when first needed, so a long game opens as fast as a short one."""

    read: Callable[[], Surface]

    @cached_property
    def surface(self) -> Surface:
        return self.read()


@dataclass(frozen=True, eq=False)
class Clip:
    """A looping animation."""

    frames: tuple[Picture, ...]
    durations: tuple[float, ...]  # seconds

    def frame_at(self, seconds: float) -> Picture:
        return self.frames[bisect_right(self._ends, seconds % self._ends[-1])]

    @cached_property
    def height(self) -> int:
        """From the ground point to the highest painted pixel of any frame."""
        surfaces = [frame.surface for frame in self.frames]
        return max(each.height - each.get_bounding_rect().top for each in surfaces)

    @cached_property
    def _ends(self) -> list[float]:
        return list(accumulate(self.durations))


class Facing(NamedTuple):
    """Which way someone faces. One who faces up or down still has a side, for art that flips."""

    side: Literal["left", "right"] = "right"
    direction: Direction = "right"

    @property
    def heading(self) -> Point:
        return HEADINGS[self.direction]

    def turned(self, dx: float, dy: float) -> Self:
        """The facing after a turn to look along (dx, dy)."""
        side = self.side if abs(dx) <= 0.05 * abs(dy) else "left" if dx < 0 else "right"
        if abs(dy) > abs(dx):
            return type(self)(side, "up" if dy < 0 else "down")
        return type(self)(side, side) if dx else self

    @classmethod
    def of(cls, direction: Direction) -> Self:
        return cls("left" if direction == "left" else "right", direction)


@dataclass(frozen=True, eq=False)
class Sprite:
    """A still, or a sheet's clips by tag: `walk`, `walk_left`, `idle_up` and so on."""

    clips: Mapping[str, Clip]
    otherwise: Clip

    def clip(self, pose: str, facing: Facing) -> tuple[Clip, bool]:
        """The best clip that it has for a pose, and whether to flip it."""
        flip = facing.side == "left"  # art with no direction in its tag faces right
        for name in (pose, "idle"):
            for tag, flipped in (
                (f"{name}_{facing.direction}", False),
                (f"{name}_{facing.side}", False),
                (name, flip),
                (f"{name}_{'right' if flip else 'left'}", True),
                (f"{name}_down", False),
            ):
                if tag in self.clips:
                    return self.clips[tag], flipped
        return self.otherwise, flip

"""Pictures and animations, and which frame shows for a pose.

Other names that artists give to the tags `idle`, `walk` and `talk`.
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, takewhile
from typing import Literal, NamedTuple, Self

from pygame import Rect, Surface

from ..faults import Fault, unknown
from ..space import Point, Size
from .fonts import NOT_TEXT

Direction = Literal["left", "right", "up", "down"]

_POSE_SYNONYMS = {  # the best stand-in first
    "idle": ("idle", "idling", "standing"),
    "walk": ("walk", "walking", "run", "running"),
    "talk": ("talk", "talking", "speak", "speaking"),
}
_DIRECTION_SUFFIXES = {
    **dict.fromkeys(("left", "west"), "_left"),
    **dict.fromkeys(("right", "east"), "_right"),
    **dict.fromkeys(("up", "north", "back"), "_up"),
    **dict.fromkeys(("down", "south", "front"), "_down"),
    "side": "",
}
_DIRECTION_PATTERN, _FILLER_PATTERN = (
    "|".join(_DIRECTION_SUFFIXES),
    "(?:cycle|loop|anim|animation)?",
)


def tag_aliases(tags: Collection[str]) -> dict[str, str]:
    """For a standard tag that is missing, such as `walk_left`, the one that serves as it."""
    # All may start with the character's name, as in `hero_walk` and `hero/idle`.
    words = zip(*(re.findall(r"[^_/]*[_/]", tag) for tag in tags), strict=False)
    prefix = "".join(each[0] for each in takewhile(lambda each: len(set(each)) == 1, words))
    aliases: dict[str, str] = {}
    for pose, synonyms in _POSE_SYNONYMS.items():
        standard = [pose + each for each in ("", "_left", "_right", "_up", "_down")]
        if any(each in tags for each in standard):  # then `run` and `walk_back` are gestures
            found = {each: joined for each in standard if (joined := each.replace("_", "")) in tags}
        else:
            found = next(
                filter(None, (_match_tags(pose, each, tags, prefix) for each in synonyms)), {}
            )
        aliases |= {name: tag for name, tag in found.items() if name not in tags}
    return aliases


def _match_tags(pose: str, synonym: str, tags: Collection[str], prefix: str) -> dict[str, str]:
    pattern = re.compile(
        rf"({_DIRECTION_PATTERN})?{synonym}{_FILLER_PATTERN}({_DIRECTION_PATTERN})?{_FILLER_PATTERN}"
    )
    found: dict[str, str] = {}
    for tag in tags:
        for name in (tag, tag.removeprefix(prefix), tag.rpartition("/")[2]):
            if match := pattern.fullmatch(re.sub(r"[\W_]", "", name)):
                found.setdefault(pose + _DIRECTION_SUFFIXES.get(match[1] or match[2], ""), tag)
                break
    return found


HEADINGS: dict[str, Point] = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


@dataclass(frozen=True, eq=False)
class Image:
    """Pixels that are read when first needed, so a long game opens as fast as a short one."""

    read: Callable[[], Surface]
    known_size: Size | None = None  # if it is known without reading
    atlas: "Image | None" = None  # a frame's sheet, whose memory it may share

    def unload(self) -> None:
        """Free its pixels, until they are next needed."""
        vars(self).pop("surface", None)

    @property
    def size(self) -> Size:
        return self.known_size or self.surface.size

    @cached_property
    def surface(self) -> Surface:
        return self.read()

    @cached_property
    def opaque_rect(self) -> Rect:
        """The part that is painted."""
        return self.surface.get_bounding_rect()


@dataclass(frozen=True, eq=False)
class Animation:
    frames: tuple[Image, ...]
    durations: tuple[float, ...]  # seconds
    loops: bool = True  # or it stays on its last frame

    @classmethod
    def still(cls, image: Image) -> Self:
        return cls((image,), (1,))

    @property
    def seconds(self) -> float:
        return self._end_times[-1]

    def frame_at(self, seconds: float) -> Image:
        if len(self.frames) == 1:
            return self.frames[0]
        end_times = self._end_times
        if not self.loops and seconds >= end_times[-1]:
            return self.frames[-1]
        return self.frames[bisect_right(end_times, seconds % end_times[-1])]

    @cached_property
    def height(self) -> int:
        """From the ground point to the highest painted pixel of any frame."""
        return max(each.surface.height - each.opaque_rect.top for each in self.frames)

    @cached_property
    def _end_times(self) -> list[float]:
        return list(accumulate(self.durations))


class Facing(NamedTuple):
    """Which way someone faces. One who faces up or down still has a side, for art that flips."""

    side: Literal["left", "right"] = "right"
    direction: Direction = "right"

    @property
    def heading(self) -> Point:
        return HEADINGS[self.direction]

    def turned(self, dx: float, dy: float) -> "Facing":
        """The facing after a turn to look along (dx, dy)."""
        horizontal, vertical = abs(dx), abs(dy)
        side = self.side
        if horizontal > 0.05 * vertical:  # a way that is all but upright flips no one
            side = "left" if dx < 0 else "right"
        if vertical > horizontal:
            return Facing(side, "up" if dy < 0 else "down")
        return Facing(side, side) if dx and self.direction != side else self

    @classmethod
    def of(cls, direction: Direction) -> Self:
        return cls("left" if direction == "left" else "right", direction)


@dataclass(frozen=True, eq=False)
class SpriteSheet:
    """A still, or a sheet's clips by tag: `walk`, `walk_left`, `idle_up` and so on."""

    animations: Mapping[str, Animation]
    default: Animation

    @classmethod
    def still(cls, image: Image) -> Self:
        return cls({}, Animation.still(image))

    @property
    def frames(self) -> list[Image]:
        animations = (self.default, *self.animations.values())
        return list(dict.fromkeys(each for animation in animations for each in animation.frames))

    @cached_property
    def size(self) -> Size:
        """Large enough for any of its frames."""
        widths, heights = zip(*(each.size for each in self.frames), strict=True)
        return max(widths), max(heights)

    def known_pose(self, tag: str) -> str:
        """A tag as an author wrote it, if the sheet has it for some direction."""
        if not isinstance(tag, str) or NOT_TEXT.search(tag):
            raise Fault(f"a tag must be text, not {tag!r}")
        if tag in self._poses:  # fast path: every `pose=` is checked on every step
            return tag
        if (normalised := plain_tag(tag)) not in self._poses:
            raise unknown("tag", normalised, self._poses)
        return normalised

    @cached_property
    def _poses(self) -> set[str]:
        tags = self._by_tag
        return {*tags, *(re.sub("_(left|right|up|down)$", "", each) for each in tags)}

    @cached_property
    def _by_tag(self) -> dict[str, Animation]:
        """Its clips, also under the standard tags that they stand in for."""
        aliases = {name: self.animations[tag] for name, tag in tag_aliases(self.animations).items()}
        return {**self.animations, **aliases}

    def animation(self, poses: Iterable[str], facing: Facing) -> tuple[Animation, bool]:
        """The best clip for the first pose that it has, and whether to flip it."""
        flip = facing.side == "left"  # art with no direction in its tag faces right
        for name in (*poses, "idle"):
            for tag, flipped in (
                (f"{name}_{facing.direction}", False),
                (f"{name}_{facing.side}", False),
                (name, flip and not name.endswith(("_left", "_right"))),
                (f"{name}_{'right' if flip else 'left'}", True),
                (f"{name}_down", False),
            ):
                if tag in self._by_tag:
                    return self._by_tag[tag], flipped
        return self.default, flip


def plain_tag(tag: str) -> str:
    return re.sub(r"[\s-]+", "_", tag.strip().lower())

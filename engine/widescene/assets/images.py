"""Images, animations and sprite sheets, and the choice of an animation for a pose and facing."""

import re
from bisect import bisect_right
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Literal, NamedTuple, Self

from ..faults import Fault, unknown
from ..media import Rect, Surface
from ..space import Point, Size
from .fonts import NOT_TEXT
from .memory import Cached
from .tag_aliases import DIAGONALS, DIRECTIONS, tag_aliases

Direction = Literal["left", "right", "up", "down"]

HEADINGS: dict[str, Point] = {
    **{"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)},
    **{"up_left": (-1, -1), "up_right": (1, -1), "down_left": (-1, 1), "down_right": (1, 1)},
}

Diagonal = Literal["up", "down"] | None
"""Whether a body is turned halfway between its side and one of these. No save holds it."""

_LAYER_TAG = re.compile(r"(^|_)lips_[a-hx](_|$)")  # see `mouths`
_DIRECTION_SUFFIX = re.compile(f"_({'|'.join(DIRECTIONS)})$")
_VIEW_SUFFIX = re.compile("((_up|_down)(_left|_right)?)?$")
_FIDGET_TAG = re.compile(r"(.+_)?fidget(_?\d+)?")
_SOLID_ALPHA = 128  # so that a painted shadow is no part of a figure


class Image(Cached[Surface]):
    """An image that is loaded on first use, so that start-up time does not grow with the game."""

    def __init__(
        self,
        read: Callable[[], Surface],
        size: Size | None = None,
        atlas: Cached[Surface] | None = None,
        pivot: Size | None = None,
    ) -> None:
        """Give `size` if it is known without the pixels, and `atlas` for a frame of a sheet.

        `pivot` is the point of it that stands on the ground, if that is not its bottom centre.
        """
        super().__init__(read, _own_bytes, atlas)
        self._size, self.pivot = size, pivot

    def ground_offset(self, flip: bool = False) -> Size:
        """From the ground point to its bottom centre, in its own pixels, when drawn so."""
        if self.pivot is None:
            return 0, 0
        (width, height), (x, y) = self.size, self.pivot
        return (x - width // 2 if flip else width // 2 - x), height - y

    @property
    def ground_y(self) -> int:
        """The distance from its top edge down to the ground."""
        return self.size[1] if self.pivot is None else self.pivot[1]

    @property
    def surface(self) -> Surface:
        """Do not keep it longer than a frame, or its memory cannot be freed."""
        return self.get()

    @property
    def size(self) -> Size:
        self._size = self._size or self.surface.size
        return self._size

    @cached_property
    def opaque_rect(self) -> Rect:
        """The bounds of the non-transparent pixels."""
        return self.surface.get_bounding_rect()

    def forget(self) -> None:
        super().forget()
        vars(self).pop("opaque_rect", None)


def _own_bytes(surface: Surface) -> int:
    return 0 if surface.get_parent() else 4 * surface.width * surface.height


def roots_of(images: Iterable[Image]) -> frozenset[Cached[Surface]]:
    """What to pin in order to keep these images: a frame's sheet, or else the image itself."""
    return frozenset(each.root for each in images)


@dataclass(frozen=True, eq=False)
class Animation:
    frames: tuple[Image, ...]
    durations: tuple[float, ...]  # seconds
    loops: bool = True  # if not, it stops on its last frame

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
        """The distance from the ground to the highest non-transparent pixel of any frame."""
        return max(each.ground_y - each.opaque_rect.top for each in self.frames)

    @cached_property
    def _end_times(self) -> list[float]:
        return list(accumulate(self.durations))


class Facing(NamedTuple):
    """Which way a body faces. `side` is kept while it faces up or down, for art that is flipped."""

    side: Literal["left", "right"] = "right"
    direction: Direction = "right"

    @property
    def heading(self) -> Point:
        return HEADINGS[self.direction]

    def turned(self, dx: float, dy: float) -> "Facing":
        """The facing after turning toward the vector (dx, dy)."""
        horizontal, vertical = abs(dx), abs(dy)
        side = self.side
        if horizontal > 0.05 * vertical:  # nearly vertical movement keeps the current side
            side = "left" if dx < 0 else "right"
        if vertical > horizontal:
            return Facing(side, "up" if dy < 0 else "down")
        return Facing(side, side) if dx and self.direction != side else self

    @classmethod
    def of(cls, direction: Direction) -> Self:
        return cls("left" if direction == "left" else "right", direction)


@dataclass(frozen=True, eq=False)
class SpriteSheet:
    """Animations by tag (`walk`, `walk_left`, `idle_up` and so on), or a single still image."""

    animations: Mapping[str, Animation]
    default: Animation

    @classmethod
    def still(cls, image: Image) -> Self:
        return cls({}, Animation.still(image))

    @cached_property
    def frames(self) -> list[Image]:
        """Those that show by themselves, which a layer's mouths do not."""
        whole = (each for tag, each in self.animations.items() if not _LAYER_TAG.search(tag))
        animations = (self.default, *whole)
        return list(dict.fromkeys(each for animation in animations for each in animation.frames))

    @cached_property
    def size(self) -> Size:
        """The smallest size that any of its frames fits in."""
        widths, heights = zip(*(each.size for each in self.frames), strict=True)
        return max(widths), max(heights)

    @cached_property
    def reach(self) -> tuple[float, int, int]:
        """How far any of its frames extends from the ground point: to either side, up and down."""
        return (
            max(each.size[0] / 2 + abs(each.ground_offset()[0]) for each in self.frames),
            max(0, *(each.ground_y for each in self.frames)),
            max(0, *(each.ground_offset()[1] for each in self.frames)),
        )

    def validate_tag(self, tag: str) -> str:
        """Normalise an author's tag. Raises `Fault` unless the sheet has it for some direction."""
        if not isinstance(tag, str) or NOT_TEXT.search(tag):
            raise Fault(f"a tag must be text, not {tag!r}")
        if tag in self.poses:  # fast path: every `pose=` is checked on every step
            return tag
        if (normalised := normalise_tag(tag)) not in self.poses:
            raise unknown("tag", normalised, self.poses)
        return normalised

    @cached_property
    def poses(self) -> set[str]:
        """Its tags, with and without their directions."""
        tags = {each for each in self._by_tag if not _LAYER_TAG.search(each)}
        # `pick_up_left` may be `pick_up` to the left, or `pick` on a diagonal.
        sideless = {re.sub("_(left|right)$", "", each) for each in tags}
        return tags | sideless | {_DIRECTION_SUFFIX.sub("", each) for each in tags}

    @cached_property
    def has_diagonals(self) -> bool:
        """It goes by the standard poses, since a tag such as `sit_down_left` is no sign of it."""
        poses = "idle", "walk", "run", "talk", "fly"
        endings = tuple(f"{pose}_{each}" for pose in poses for each in DIAGONALS)
        return any(each.endswith(endings) for each in self._by_tag)

    @cached_property
    def fidgets(self) -> Mapping[str, list[str]]:
        """By the pose that they play in: `fidget_2` in `idle`, and `sit_fidget` in `sit`."""
        found: dict[str, list[str]] = {}
        for match in filter(None, map(_FIDGET_TAG.fullmatch, sorted(self.poses))):
            found.setdefault(match[1][:-1] if match[1] else "idle", []).append(match[0])
        return found

    @cached_property
    def figure_size(self) -> Size:
        """The width and height of what is drawn in its first idle frame, without the margins."""
        frame = self.animation((), Facing())[0].frames[0]
        drawn = frame.surface.get_bounding_rect(_SOLID_ALPHA)
        return drawn.width, max(0, frame.ground_y - drawn.top) if drawn else 0

    @cached_property
    def _by_tag(self) -> dict[str, Animation]:
        """The animations under their own tags, and under the standard tags that they stand for."""
        aliases = {name: self.animations[tag] for name, tag in tag_aliases(self.animations).items()}
        return {**self.animations, **aliases}

    def animation(
        self, poses: Iterable[str], facing: Facing, diagonal: Diagonal = None
    ) -> tuple[Animation, bool]:
        """The best animation for the first of `poses` that it has, and whether to flip it."""
        for name in (*poses, "idle"):
            for tag, flip in self.tags_for(name, facing, diagonal):
                if tag in self._by_tag:
                    return self._by_tag[tag], flip
        return self.default, facing.side == "left"

    def tags_for(
        self, pose: str, facing: Facing, diagonal: Diagonal = None
    ) -> list[tuple[str, bool]]:
        """The tags that may show a pose, best first, each with whether to flip it."""
        side, direction = facing
        flip = side == "left"  # art with no direction in its tag faces right
        other = "right" if flip else "left"

        def slanted(way: str | None) -> list[tuple[str, bool]]:
            if not (self.has_diagonals and way in ("up", "down")):
                return []
            return [(f"{pose}_{way}_{side}", False), (f"{pose}_{way}_{other}", True)]

        return [
            *slanted(diagonal),
            (f"{pose}_{direction}", False),
            *slanted(direction),
            (f"{pose}_{side}", False),
            (pose, flip and not pose.endswith(("_left", "_right"))),
            (f"{pose}_{other}", True),
            *slanted("down"),
            (f"{pose}_down", False),
            *slanted("up"),
        ]

    def can_replace(self, pose: str, other: str, facing: Facing, diagonal: Diagonal) -> bool:
        """Whether it has a pose seen from about the same angle as another, for a facing."""
        view = self._view(pose, facing, diagonal)
        others = (self._view(other, facing, each) or "" for each in (diagonal, None))
        return view is not None and view in others

    def directions_of(self, pose: str) -> list[Animation]:
        """The animations of a pose, for all the directions that it has."""
        tags = pose, *(f"{pose}_{each}" for each in DIRECTIONS)
        return [self._by_tag[each] for each in tags if each in self._by_tag]

    def _view(self, pose: str, facing: Facing, diagonal: Diagonal) -> str | None:
        """From where the tag for a facing shows a body: "" is from the side. None with no tag."""
        for tag, _ in self.tags_for(pose, facing, diagonal):
            if tag in self._by_tag and (match := _VIEW_SUFFIX.search(tag.removeprefix(pose))):
                return match[0].replace("_left", "_right")
        return None

    def tagged(self, tag: str) -> Animation | None:
        return self._by_tag.get(tag)

    @cached_property
    def speaking(self) -> dict[Hashable, tuple[Animation, Animation | None, bool]]:
        """A cache for `mouths`, as is `composites`."""
        return {}

    @cached_property
    def composites(self) -> dict[tuple[Image, Image], Image]:
        return {}


def normalise_tag(tag: str) -> str:
    """Normalise a tag: lower case, with underscores for spaces and hyphens."""
    return re.sub(r"[\s-]+", "_", tag.strip().lower())

"""`LoadedTheme`: an adventure's `Theme`, checked, with its files found."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..assets.fonts import Typeface
from ..assets.images import Animation, Image
from ..space import Point
from .theme import InventoryPlace, SpeechStyle

Colour = tuple[int, int, int, int]


@dataclass(frozen=True, eq=False)
class LoadedNineSlice:
    image: Image
    border: tuple[int, int, int, int]  # left, top, right, bottom
    scale: float
    tile: bool
    padding: float
    middle: Colour  # the mean of what text is drawn on
    rim: Colour  # the mean of its bottom edge, from which a speech bubble's tail hangs


@dataclass(frozen=True, eq=False)
class LoadedCursor:
    animation: Animation
    hot: Point
    scale: float


@dataclass(frozen=True, eq=False)
class LoadedTheme:
    """The mappings hold only what the author gave, by the names of `Theme`'s fields or keys."""

    colours: Mapping[str, Colour] = field(default_factory=dict)
    fills: Mapping[str, Colour | LoadedNineSlice] = field(default_factory=dict)
    coin: Image | None = None
    radius: float | None = None
    text_scale: float = 1
    fonts: Mapping[str, Typeface] = field(default_factory=dict)
    cursors: Mapping[str, LoadedCursor] = field(default_factory=dict)  # by verb or state
    icons: Mapping[str, Image] = field(default_factory=dict)
    sounds: Mapping[str, Path] = field(default_factory=dict)  # by "click", "hover", "open", "close"
    speech: SpeechStyle = "bubble"
    option_numbers: bool = True
    inventory: InventoryPlace = "top"
    item_labels: bool = False
    counts: Mapping[str, Callable[[Any], int]] = field(default_factory=dict)
    pixel_grid: bool = False
    pixel_art: bool = False  # whether its pictures are enlarged without smoothing
    hidden: frozenset[str] = frozenset()  # of `HIDEABLE`

    @property
    def images(self) -> list[Image]:
        return [
            *(each.image for each in self.fills.values() if isinstance(each, LoadedNineSlice)),
            *(frame for each in self.cursors.values() for frame in each.animation.frames),
            *self.icons.values(),
            *([self.coin] if self.coin else []),
        ]

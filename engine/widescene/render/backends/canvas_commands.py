"""`Commands`: a frame's calls to Canvas2D, as one list of numbers that `painter.js` runs.

A call from Python to JavaScript costs far more than a drawing command, so a frame makes only one.
"""

from array import array
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from math import radians

from ...media import Rect
from ...media.browser.page import PageImage, graphics, to_js
from ...media.browser.surface import PagePicture
from ...space import Point, Size
from ..images import Rgba

_TARGET, _SAVE, _RESTORE, _CLIP, _TURN, _MODE, _FILL, _LINE, _IMAGE = range(9)
OVER, ADD, MULTIPLY, ERASE = range(4)
"""Blend modes. `ERASE` takes away as much of the target as the source would have covered."""

_SCREEN = 0
_LAYER_STEP = 128  # pixels; a layer's sides are multiples of it, so that layers can be reused
_KEPT_LAYERS = 16


class Commands:
    def __init__(self) -> None:
        self._numbers: list[float] = []
        self._used: list[PagePicture] = []  # so that the page frees none before it is drawn
        self._targets = [_SCREEN]
        self._layer = lru_cache(_KEPT_LAYERS)(_new_layer)

    def run(self) -> None:
        numbers, self._numbers = self._numbers, []
        graphics().paint(to_js(array("d", numbers)))
        self._used.clear()

    def free_layers(self) -> None:
        self._layer.cache_clear()

    def mode(self, mode: int, alpha: int = 255) -> None:
        """For the images that follow on this target."""
        self._numbers += _MODE, mode, alpha

    def fill(self, rect: Rect, colour: Rgba, mode: int = OVER) -> None:
        self._numbers += _MODE, mode, colour[3], _FILL, *colour[:3], *rect

    def line(self, start: Point, end: Point, colour: Rgba) -> None:
        self._numbers += _MODE, OVER, colour[3], _LINE, *colour[:3], *start, *end

    def image(
        self,
        picture: PagePicture,
        area: Sequence[int],
        place: Sequence[float],
        nearest: bool = True,
        flip: bool = False,
        xs: Sequence[int] = (0,),
        ys: Sequence[int] = (0,),
    ) -> None:
        """Stretch an area of a picture over a place, once at each offset."""
        self._used.append(picture)
        self._numbers += _IMAGE, picture.image, nearest, flip, *area, *place, len(xs), *xs, *ys

    def push(self, origin: Point = (0, 0), clip: Sequence[Rect] = (), degrees: float = 0) -> None:
        """Until `pop`: move the origin, and then clip to some rectangles or turn clockwise."""
        self._numbers += _SAVE, *origin
        if clip:
            self._numbers += _CLIP, len(clip), *(number for each in clip for number in each)
        if degrees:
            self._numbers += _TURN, radians(degrees)

    def pop(self) -> None:
        self._numbers.append(_RESTORE)

    @contextmanager
    def onto(self, target: PageImage, area: Rect, colour: Rgba) -> Iterator[PageImage]:
        """Clear an image to a colour, and draw on it, with the area's corner at its top left."""
        self._used.append(target)
        self._targets.append(target.image)
        self._numbers += _TARGET, target.image, True
        self.push((-area.x, -area.y))
        self.fill(area, colour)
        try:
            yield target
        finally:
            self.pop()
            self._targets.pop()
            self._numbers += _TARGET, self._targets[-1], False

    def layer(self, use: str, size: Size) -> PageImage:
        """An image to draw `onto`. It is not much larger, since clearing it costs by its size."""
        width, height = (-(-side // _LAYER_STEP) * _LAYER_STEP for side in size)
        return self._layer(use, len(self._targets), (width, height))


def _new_layer(use: str, depth: int, size: Size) -> PageImage:
    return PageImage.blank(size)

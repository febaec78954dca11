"""`Index`: finds what lies in a box, at a cost that does not grow with the rest of the world."""

from collections.abc import Hashable, Iterator
from itertools import product
from math import floor
from typing import Generic, TypeVar

from .shapes import Box

T = TypeVar("T", bound=Hashable)

_FEW = 24  # items, which it is quicker to go through than to look up
_MOST_SQUARES = 256  # anything that would cover more is filed under None, and is near every box


class Index(Generic[T]):
    """A grid of squares, each listing what touches it. Only squares that hold something exist."""

    def __init__(self, side: float = 512) -> None:
        self._side = side
        self._boxes: dict[T, Box] = {}
        self._squares: dict[tuple[int, int] | None, dict[T, None]] = {}

    def insert(self, item: T, box: Box) -> None:
        """Add an item, or move it."""
        if self._boxes.get(item) != box:
            self.remove(item)
            self._boxes[item] = box
            for square in self._squares_of(box) or [None]:
                self._squares.setdefault(square, {})[item] = None

    def remove(self, item: T) -> None:
        if (box := self._boxes.pop(item, None)) is not None:
            for square in self._squares_of(box) or [None]:
                del self._squares[square][item]
                if not self._squares[square]:
                    del self._squares[square]

    def within(self, box: Box) -> Iterator[T]:
        """The items whose boxes touch this one, in no set order."""
        squares = self._squares_of(box) if len(self._boxes) > _FEW else []
        near = (
            {item: None for each in (*squares, None) for item in self._squares.get(each, ())}
            if squares
            else self._boxes
        )
        return (item for item in near if self._boxes[item].touches(box))

    def _squares_of(self, box: Box) -> list[tuple[int, int] | None]:
        """None at all for a box that is too large."""
        width, height = box.size
        if (width / self._side + 1) * (height / self._side + 1) > _MOST_SQUARES:
            return []
        left, top, right, bottom = (floor(edge / self._side) for edge in box)
        return list(product(range(left, right + 1), range(top, bottom + 1)))

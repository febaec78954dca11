"""`Vector2`. It rounds as pygame's does, so that a walk ends at the same point everywhere."""

from collections.abc import Iterator
from math import cos, fmod, pi, sin, sqrt, tau
from typing import Any

Pointlike = Any  # a `Vector2`, or two numbers

_EPSILON = 1e-6  # radians within which an angle counts as a right angle


class Vector2:
    __slots__ = "x", "y"

    def __init__(self, x: Any, y: float | None = None) -> None:
        if y is None:
            x, y = x
        self.x, self.y = float(x), float(y)

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y))

    def __len__(self) -> int:
        return 2

    def __getitem__(self, index: int) -> float:
        return (self.x, self.y)[index]

    def __bool__(self) -> bool:
        return self.x != 0 or self.y != 0

    def __repr__(self) -> str:
        return f"Vector2({self.x}, {self.y})"

    def __add__(self, other: Pointlike) -> "Vector2":
        x, y = other
        return Vector2(self.x + x, self.y + y)

    def __radd__(self, other: Pointlike) -> "Vector2":
        return self.__add__(other)

    def __sub__(self, other: Pointlike) -> "Vector2":
        x, y = other
        return Vector2(self.x - x, self.y - y)

    def __rsub__(self, other: Pointlike) -> "Vector2":
        x, y = other
        return Vector2(x - self.x, y - self.y)

    def __mul__(self, factor: float) -> "Vector2":
        return Vector2(self.x * factor, self.y * factor)

    def __truediv__(self, divisor: float) -> "Vector2":
        return self * (1 / divisor)

    def dot(self, other: Pointlike) -> float:
        x, y = other
        return float(self.x * x + self.y * y)

    def length_squared(self) -> float:
        return self.x * self.x + self.y * self.y

    def length(self) -> float:
        return sqrt(self.length_squared())

    def normalize(self) -> "Vector2":
        if not (length := self.length()):
            raise ValueError("a vector of no length has no direction")
        return Vector2(self.x / length, self.y / length)

    def rotate(self, degrees: float) -> "Vector2":
        """Right angles are exact."""
        x, y = self.x, self.y
        if not degrees:
            return Vector2(x, y)
        angle = fmod(degrees * pi / 180, tau)
        angle += tau if angle < 0 else 0
        if fmod(angle + _EPSILON, pi / 2) < 2 * _EPSILON:
            quarters = int((angle + _EPSILON) / (pi / 2))
            return Vector2(((x, y), (-y, x), (-x, -y), (y, -x))[quarters % 4])
        return Vector2(cos(angle) * x - sin(angle) * y, sin(angle) * x + cos(angle) * y)

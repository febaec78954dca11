"""`Rect`: a rectangle of whole pixels. Fractions are cut off, toward zero."""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import attrgetter
from typing import Any, Protocol, TypeVar, cast

Pair = tuple[int, int]
Pointlike = Sequence[float]
RectLike = Any  # a `Rect`, four numbers, or two pairs
T = TypeVar("T")

_new = object.__new__
_WHOLE_SETTERS = {"x": "left", "y": "top", "w": "width", "h": "height"}


def _rect(x: int, y: int, w: int, h: int) -> "Rect":
    """Several times as fast as `Rect(...)`, for numbers that are known to be whole."""
    rect = _new(Rect)
    rect.x, rect.y, rect.w, rect.h = x, y, w, h
    return rect


def _of(arguments: tuple[Any, ...]) -> "Rect":
    first = arguments[0]
    return first if type(first) is Rect else Rect(*arguments)


def _half(length: int) -> int:
    return length >> 1 if length >= 0 else -(-length >> 1)


def _pair(
    across: str, down: str, getter: Callable[["Rect"], Pair] | None = None
) -> "_PairProperty":
    """A property for two others."""

    def put(rect: "Rect", value: Pointlike) -> None:
        setattr(rect, across, value[0])
        setattr(rect, down, value[1])

    return cast("_PairProperty", property(getter or attrgetter(across, down), put))


class _PairProperty(Protocol):
    def __get__(self, rect: "Rect", owner: type) -> Pair: ...

    def __set__(self, rect: "Rect", value: Pointlike) -> None: ...


class Rect:
    """Set `x`, `y`, `w` and `h` only to whole numbers. They are plain attributes, for speed."""

    __slots__ = "h", "w", "x", "y"
    x: int
    y: int
    w: int
    h: int

    def __init__(self, *arguments: Any) -> None:
        if len(arguments) == 1:
            arguments = tuple(arguments[0])
        if len(arguments) == 2:
            (x, y), (w, h) = arguments
        else:
            x, y, w, h = arguments or (0, 0, 0, 0)
        self.x, self.y, self.w, self.h = int(x), int(y), int(w), int(h)

    @property
    def left(self) -> int:
        return self.x

    @left.setter
    def left(self, value: float) -> None:
        self.x = int(value)

    @property
    def top(self) -> int:
        return self.y

    @top.setter
    def top(self, value: float) -> None:
        self.y = int(value)

    @property
    def width(self) -> int:
        return self.w

    @width.setter
    def width(self, value: float) -> None:
        self.w = int(value)

    @property
    def height(self) -> int:
        return self.h

    @height.setter
    def height(self, value: float) -> None:
        self.h = int(value)

    @property
    def right(self) -> int:
        return self.x + self.w

    @right.setter
    def right(self, value: float) -> None:
        self.x = int(value) - self.w

    @property
    def bottom(self) -> int:
        return self.y + self.h

    @bottom.setter
    def bottom(self, value: float) -> None:
        self.y = int(value) - self.h

    @property
    def centerx(self) -> int:
        return self.x + _half(self.w)

    @centerx.setter
    def centerx(self, value: float) -> None:
        self.x = int(value) - _half(self.w)

    @property
    def centery(self) -> int:
        return self.y + _half(self.h)

    @centery.setter
    def centery(self, value: float) -> None:
        self.y = int(value) - _half(self.h)

    size = _pair("width", "height", attrgetter("w", "h"))
    topleft = _pair("left", "top", attrgetter("x", "y"))
    topright = _pair("right", "top")
    bottomleft = _pair("left", "bottom")
    bottomright = _pair("right", "bottom")
    midtop = _pair("centerx", "top")
    midbottom = _pair("centerx", "bottom")
    midleft = _pair("left", "centery")
    midright = _pair("right", "centery")
    center = _pair("centerx", "centery")

    def __iter__(self) -> Iterator[int]:
        return iter((self.x, self.y, self.w, self.h))

    def __len__(self) -> int:
        return 4

    def __getitem__(self, index: int) -> int:
        return (self.x, self.y, self.w, self.h)[index]

    def __bool__(self) -> bool:
        return self.w != 0 and self.h != 0

    def __eq__(self, other: object) -> bool:
        if type(other) is not Rect:
            return isinstance(other, tuple | list) and tuple(self) == tuple(other)
        return self.x == other.x and self.y == other.y and self.w == other.w and self.h == other.h

    def __repr__(self) -> str:
        return f"Rect{tuple(self)}"

    def copy(self) -> "Rect":
        return _rect(self.x, self.y, self.w, self.h)

    def move(self, x: Any, y: float | None = None) -> "Rect":
        if y is None:
            x, y = x
        return _rect(self.x + int(x), self.y + int(y), self.w, self.h)

    def move_ip(self, x: Any, y: float | None = None) -> None:
        self.x, self.y = self.move(x, y).topleft

    def move_to(self, **places: Any) -> "Rect":
        rect = self.copy()
        for name, value in places.items():
            setattr(rect, _WHOLE_SETTERS.get(name, name), value)
        return rect

    def inflate(self, x: Any, y: float | None = None) -> "Rect":
        if y is None:
            x, y = x
        x, y = int(x), int(y)
        return _rect(self.x - _half(x), self.y - _half(y), self.w + x, self.h + y)

    def inflate_ip(self, x: Any, y: float | None = None) -> None:
        self.x, self.y, self.w, self.h = self.inflate(x, y)

    def clip(self, *rect: RectLike) -> "Rect":
        """The overlap. If there is none, it has no size, and this one's position."""
        other, x, y = _of(rect), self.x, self.y
        right, bottom = x + self.w, y + self.h
        left, top = other.x if other.x > x else x, other.y if other.y > y else y
        if (edge := other.x + other.w) < right:
            right = edge
        if (edge := other.y + other.h) < bottom:
            bottom = edge
        if right <= left or bottom <= top:
            return _rect(x, y, 0, 0)
        return _rect(left, top, right - left, bottom - top)

    def clipline(self, start: Pointlike, end: Pointlike) -> tuple[Pair, Pair] | tuple[()]:
        """The part of a line that is on its pixels."""
        x, y = int(start[0]), int(start[1])
        dx, dy, near, far = int(end[0]) - x, int(end[1]) - y, 0.0, 1.0
        for at, step, low, high in (
            (x, dx, self.x, self.right - 1),
            (y, dy, self.y, self.bottom - 1),
        ):
            if step and low <= high:
                first, last = sorted(((low - at) / step, (high - at) / step))
                near, far = max(near, first), min(far, last)
            elif not low <= at <= high:
                return ()
        a, b = ((round(x + dx * share), round(y + dy * share)) for share in (near, far))
        return (a, b) if near <= far else ()

    def clamp(self, *rect: RectLike) -> "Rect":
        """Moved inside another. Along an axis where it does not fit, it is centred."""
        other = _of(rect)
        x, y = (
            start + _half(room) - _half(length)
            if length >= room
            else max(start, min(at, start + room - length))
            for at, length, start, room in (
                (self.x, self.w, other.x, other.w),
                (self.y, self.h, other.y, other.h),
            )
        )
        return _rect(x, y, self.w, self.h)

    def clamp_ip(self, *rect: RectLike) -> None:
        self.x, self.y = self.clamp(*rect).topleft

    def fit(self, *rect: RectLike) -> "Rect":
        """As large as fits in another, with the same proportions, and centred in it."""
        other = _of(rect)
        if not (other and (self.w or self.h)):
            return _rect(*other.center, 0, 0)
        ratio = _single(max(self.w / other.w, self.h / other.h))
        w, h = int(_single(self.w / ratio)), int(_single(self.h / ratio))
        return _rect(other.x + _half(other.w - w), other.y + _half(other.h - h), w, h)

    def union(self, *rect: RectLike) -> "Rect":
        return self.unionall([_of(rect)])

    def unionall(self, rects: Iterable[RectLike]) -> "Rect":
        left, top, right, bottom = self.x, self.y, self.x + self.w, self.y + self.h
        for each in rects:
            other = _of((each,))
            left, right = min(left, other.x), max(right, other.x + other.w)
            top, bottom = min(top, other.y), max(bottom, other.y + other.h)
        return _rect(left, top, right - left, bottom - top)

    def contains(self, *rect: RectLike) -> bool:
        other = _of(rect)
        right, bottom = self.x + self.w, self.y + self.h
        return (
            self.x <= other.x < right
            and self.y <= other.y < bottom
            and other.x + other.w <= right
            and other.y + other.h <= bottom
        )

    def collidepoint(self, x: Any, y: float | None = None) -> bool:
        if y is None:
            x, y = x
        return self.x <= int(x) < self.x + self.w and self.y <= int(y) < self.y + self.h

    def colliderect(self, *rect: RectLike) -> bool:
        a, b = self, _of(rect)
        if not (a.w > 0 < a.h and b.w > 0 < b.h):
            return bool(a and b) and _normalised(a).colliderect(_normalised(b))
        return a.x < b.x + b.w and b.x < a.x + a.w and a.y < b.y + b.h and b.y < a.y + a.h

    def collidelist(self, rects: Sequence[RectLike]) -> int:
        """The index of the first that it overlaps, or -1."""
        return next((index for index, each in enumerate(rects) if self.colliderect(each)), -1)

    def collidelistall(self, rects: Sequence[RectLike]) -> list[int]:
        return [index for index, each in enumerate(rects) if self.colliderect(each)]

    def collideobjectsall(self, rects: Sequence[T]) -> list[T]:
        return [each for each in rects if self.colliderect(each)]


def _normalised(rect: Rect) -> Rect:
    x, y, w, h = rect
    return _rect(min(x, x + w), min(y, y + h), abs(w), abs(h))


def _single(value: float) -> float:
    """Rounded to single precision, in which pygame fits rectangles."""
    return float(array("f", [value])[0])

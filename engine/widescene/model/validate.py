"""Validators for the values that authors pass, in declarations and in scripts.

Each returns the value in its normal form, or raises a `Fault`. `what` names it in the message.
"""

from collections.abc import Collection, Iterable, Mapping
from numbers import Real
from sys import float_info
from typing import Any, TypeVar

from ..assets.fonts import NOT_TEXT
from ..camera import UNBOUNDED
from ..faults import Diagnostics, Fault, unknown
from ..media import Color
from ..space import Box, Point, Shape, Size

T = TypeVar("T", bound=str)

MAX_COORDINATE = 100_000_000  # scene pixels from the origin
MAX_VIEW_SIDE = 16_384  # pixels a side


def number(value: Any, what: str) -> float:
    if isinstance(value, bool) or not _is_finite(value):
        raise _expected(what, "a number", value)
    return float(value)


def positive(value: Any, what: str) -> float:
    if number(value, what) <= 0:
        raise _expected(what, "above 0", value)
    return float(value)


def not_negative(value: Any, what: str) -> float:
    if number(value, what) < 0:
        raise _expected(what, "0 or more", value)
    return float(value)


def share(value: Any, what: str) -> float:
    if not 0 <= number(value, what) <= 1:
        raise _expected(what, "from 0 to 1", value)
    return float(value)


class CheckedText:
    """A stand-in for text that is known to be valid, such as the solver's for a typed answer."""


def text(value: Any, what: str) -> str:
    if not isinstance(value, str) or (
        not isinstance(value, CheckedText) and NOT_TEXT.search(value)
    ):
        raise _expected(what, "text", value)
    return value


def one_of(value: T, what: str, known: Collection[str]) -> T:
    if text(value, f"the name of the {what}") not in known:
        raise unknown(what, value, known)
    return value


def colour(value: Any) -> Color:
    try:
        return Color(value)
    except (ValueError, TypeError, OverflowError) as error:
        raise _expected("colour", 'a name such as "gold", or (red, green, blue)', value) from error


def point(value: Any, what: str, shape: str = "a point (x, y)") -> Point:
    if not _is_numbers(value, 2):
        raise _expected(what, shape, value)
    return float(value[0]), float(value[1])


def per_axis(value: Any, what: str) -> Point:
    """One number for both axes, or a pair."""
    pair = (value, value) if isinstance(value, Real) else value
    return point(pair, what, "a number or a pair of numbers")


def size(value: Any, what: str) -> Size:
    if not _is_numbers(value, 2) or any(side < 1 or side % 1 for side in value):
        raise _expected(what, "(width, height) in whole pixels", value)
    return int(value[0]), int(value[1])


def cell(value: Any) -> float:
    if positive(value, "cell") > MAX_COORDINATE:
        raise _expected("cell", f"at most {MAX_COORDINATE:,}", value)
    return float(value)


def view(value: Any) -> Size:
    if max(sides := size(value, "view")) > MAX_VIEW_SIDE:
        raise Fault(f"a view of {value!r} is over the limit of {MAX_VIEW_SIDE:,} pixels a side")
    return sides


def area(value: Any, what: str) -> Shape:
    if _is_numbers(value, 4) and value[2] > 0 and value[3] > 0:
        x, y, width, height = map(float, value)
        return Shape(Box(x, y, x + width, y + height).corners)
    points = value if isinstance(value, list | tuple) else ()
    if len(points) >= 3 and all(_is_numbers(each, 2) for each in points):
        return Shape(tuple(point(each, what) for each in points))
    raise _expected(what, "(x, y, width, height) or a list of three or more points", value)


def zoom(value: Any) -> float:
    if not 0.001 <= positive(value, "zoom") <= 64:
        raise _expected("zoom", "from 0.001 to 64", value)
    return float(value)


def place(value: Any, what: str, points: Mapping[str, Point]) -> Point:
    """A point, or the name of one."""
    if isinstance(value, str):
        return points[one_of(value, "point", points)]
    return point(value, what, "a point (x, y) or a point's name")


def bounds(value: Any, scene_bounds: Box) -> Box:
    if isinstance(value, str) and value == "scene":
        return scene_bounds
    return UNBOUNDED if value is None else area(value, "bounds").box


def followed(value: Any, known: Collection[str]) -> str | Point | None:
    if isinstance(value, str):
        return one_of(value, "actor or prop on the ground named", known)
    return None if value is None else point(value, "what to follow", "a name or a point (x, y)")


def by_name(declarations: Iterable[Any], report: Diagnostics | None = None) -> dict[str, Any]:
    """Index declarations by name. A repeated name is a fault."""
    named: dict[str, Any] = {}
    for each in declarations:
        with (report or Diagnostics()).collect(each.where):
            if text(each.name, "a name") in named:
                raise Fault(f"the name {each.name!r} is already taken, at {named[each.name].where}")
            named[each.name] = each
    return named


def listed(values: Any, what: str, kind: Any = object, kinds: str = "things") -> list[Any]:
    if not isinstance(values, list | tuple):
        raise _expected(what, "a list", values)
    for each in values:
        if not isinstance(each, kind):
            raise Fault(f"{what} must hold {kinds}, not {each!r}")
    return list(values)


def _is_finite(value: Any) -> bool:
    """Avoids `math.isfinite`, which raises for an int that is too large for a float."""
    is_number = isinstance(value, Real)
    return is_number and bool(abs(value) <= float_info.max)


def _is_numbers(value: Any, count: int) -> bool:
    return (
        hasattr(value, "__len__")
        and hasattr(value, "__getitem__")
        and len(value) == count
        and all(map(_is_finite, value))
    )


def _expected(what: str, wanted: str, value: Any) -> Fault:
    return Fault(f"{what} must be {wanted}, not {value!r}")

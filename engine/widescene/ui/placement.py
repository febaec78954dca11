"""Finds a place on screen for a box of text, clear of those that are already there."""

from collections.abc import Sequence
from itertools import product
from math import dist, prod

from pygame import Rect


def overlap(rect: Rect, others: Sequence[Rect]) -> int:
    """How many pixels of the others it covers."""
    return sum(prod(rect.clip(each).size) for each in others)


def free_place(
    wanted: Rect, room: Rect, taken: Sequence[Rect], gap: int, avoid: Sequence[Rect] = ()
) -> Rect | None:
    """The nearest place in `room` that overlaps nothing `taken`, or None if there is none.

    If it has to move, it also keeps off what it should `avoid`, as far as it can.
    """
    if wanted.collidelist(taken) < 0:
        return wanted
    # The nearest free place has each coordinate either unchanged or against something.
    edges = [each.inflate(2 * gap, 2 * gap) for each in (*taken, *avoid)]
    xs = {wanted.x, *(x for each in edges for x in (each.left - wanted.w, each.right))}
    ys = {wanted.y, *(y for each in edges for y in (each.top - wanted.h, each.bottom))}
    places = (Rect(corner, wanted.size).clamp(room) for corner in product(sorted(xs), sorted(ys)))
    return min(
        (each for each in places if each.collidelist(taken) < 0),
        key=lambda each: (overlap(each, avoid), dist(each.topleft, wanted.topleft)),
        default=None,
    )

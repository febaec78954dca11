"""Where things are in every look's room. `adventures/_interfaces/yard.py` has the same places."""

from collections.abc import Iterator
from random import Random

WIDTH, HEIGHT, VIEW = 1920, 600, 960
FAR_WIDTH = 1344  # of the plane with a parallax of 0.4
GROUND = 468  # the foot of the walls
HOUSE = 1290  # its left edge
LAMP, POSTER, DOOR = 402, 1392, 1581
DRAIN = 1080, 534


def courses(
    rng: Random, left: float, top: float, right: float, bottom: float, long: int, tall: int
) -> Iterator[tuple[float, float, float]]:
    """The x, y and length of each stone in a wall."""
    for y in range(int(top), int(bottom), tall):
        x = left - rng.randrange(long)
        while x < right:
            length = round(long * rng.uniform(0.7, 1.3) / 3) * 3
            if (shown := min(x + length, right) - max(x, left)) > 5:
                yield max(x, left), y, shown
            x += length

"""Grids of numbers from which shading is made: noise, cobbles, pools of light and dither."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.floating[Any]]
Mask = NDArray[np.bool_]
Size = tuple[int, int]
Lamp = tuple[float, float, float, float]  # x, y, reach, strength

_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16 - 15 / 32


def grid(size: Size) -> tuple[Field, Field]:
    y, x = np.indices(size[::-1], float)
    return x, y


def dither(size: Size) -> Field:
    """An ordered pattern, from -0.5 to 0.5."""
    return np.tile(_BAYER, (size[1] // 4 + 1, size[0] // 4 + 1))[: size[1], : size[0]]


def noise(size: Size, grain: tuple[float, float], seed: int) -> Field:
    """Smooth, from -1 to 1, and seamless."""
    across, down = (max(1, round(size[i] / grain[i])) for i in (0, 1))
    knots = np.random.default_rng(seed).uniform(-1, 1, (down, across))
    x, y = grid(size)
    x, y = x * across / size[0], y * down / size[1]
    i, j = x.astype(int), y.astype(int)
    u, v = ((each % 1) ** 2 * (3 - 2 * (each % 1)) for each in (x, y))
    upper, lower = (
        knots[row % down, i] * (1 - u) + knots[row % down, (i + 1) % across] * u
        for row in (j, j + 1)
    )
    return np.asarray(upper * (1 - v) + lower * v)


def shifted(mask: Mask, dx: int, dy: int) -> Mask:
    reach, (height, width) = max(abs(dx), abs(dy)), mask.shape
    return np.pad(mask, reach)[reach - dy :, reach - dx :][:height, :width]


def grown(mask: Mask) -> Mask:
    return (
        mask
        | shifted(mask, 1, 0)
        | shifted(mask, -1, 0)
        | shifted(mask, 0, 1)
        | shifted(mask, 0, -1)
    )


def blurred(mask: Mask, passes: int) -> Field:
    field = mask.astype(float)
    for _ in range(passes):
        wide = np.pad(field, 1, "edge")
        tall = (wide[:, :-2] + wide[:, 1:-1] + wide[:, 2:]) / 3
        field = (tall[:-2] + tall[1:-1] + tall[2:]) / 3
    return field


def lamplight(size: Size, lamps: Iterable[Lamp]) -> Field:
    x, y = grid(size)
    light = np.zeros_like(x)
    for left, top, reach, strength in lamps:
        light += strength * np.clip(1 - np.hypot(x - left, (y - top) * 1.1) / reach, 0, 1) ** 1.3
    return light


class Cobbles(NamedTuple):
    tone: Field  # each stone's own, from -1 to 1
    bevel: Field  # 1 along a stone's top, and -1 along its bottom
    gap: Field  # from 0 in a joint, rising toward a stone's middle


def cobbles(size: Size, stone: Size, seed: int, disorder: float = 0.4, power: float = 2) -> Cobbles:
    """Seamless stones in courses. A higher `power` squares them."""
    rng = np.random.default_rng(seed)
    across, down = (round(size[i] / stone[i]) for i in (0, 1))
    jitter = rng.uniform(-1, 1, (3, down, across))
    x, y = grid(size)
    x, y = x * across / size[0], y * down / size[1]
    found = []
    for dx, dy in np.ndindex(4, 3):
        i, j = x.astype(int) + dx - 2, y.astype(int) + dy - 1
        aside, below, tone = jitter[:, j % down, i % across]
        u = x - i - 0.5 - j % 2 / 2 - aside * max(disorder, 0.25)
        v = y - j - 0.5 - below * disorder
        found.append(((abs(u) ** power + abs(v) ** power) ** (1 / power), tone, u * 0.4 + v))
    stack = np.array(found)
    order = np.argsort(stack[:, :1], axis=0)[:2]
    (near, tone, slope), (second, _, _) = np.take_along_axis(stack, order, axis=0)
    gap = (second - near) * stone[1] / 2
    return Cobbles(tone, -np.sign(slope) * (gap < 1.7) * (abs(slope) > 0.15), gap)

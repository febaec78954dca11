"""Tubes in three dimensions, and their rendering to toon-shaded pixels.

A figure's x points forward, y up and z to its own right. One unit is a pixel.
"""

from collections.abc import Sequence
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.interpolate import PchipInterpolator

from tools.art.midnight.cast.palette import RIM, SPAN, Pixels, neighbour

Vector = NDArray[np.float64]
Mask = NDArray[np.bool_]
Ring = tuple[float, float, float, float]  # height, forward offset, half depth, half width

TILT = 0.16  # how far down the picture a point moves as it comes one unit nearer
_GAP = 0.26  # between a surface's sample points
_LIGHT = np.array([0.52, 0.56, 0.645])
_BANDS = (-0.12, 0.24, 0.58, 0.88)


def vector(*parts: float) -> Vector:
    return np.array(parts, float)


def unit(direction: Vector) -> Vector:
    return np.asarray(direction / (np.linalg.norm(direction, axis=-1, keepdims=True) + 1e-9))


class Solid:
    """A grid of points, along a tube and round it, each with a ramp and a shift along that."""

    def __init__(self, points: Vector, ramp: int) -> None:
        self.points = points
        self.x, self.y, self.z = np.moveaxis(points, -1, 0)  # as built, before any posing
        rows, columns = self.x.shape
        self.along, self.angle = np.meshgrid(
            np.linspace(0, 1, rows), np.linspace(-np.pi, np.pi, columns), indexing="ij"
        )
        self.ramp = np.full((rows, columns), ramp)
        self.shift = np.zeros((rows, columns), int)

    def paint(self, where: Mask, ramp: int, shift: int = 0) -> Self:
        """Ramp 0 cuts a hole."""
        self.ramp[where], self.shift[where] = ramp, shift
        return self

    def tone(self, shift: int, where: Mask | None = None) -> Self:
        self.shift[slice(None) if where is None else where] += shift
        return self

    def normals(self) -> Vector:
        along, around = np.gradient(self.points, axis=(0, 1))
        normals = unit(np.cross(along, around))
        outward = self.points - self.points.mean(axis=1, keepdims=True)
        return normals if (normals * outward).sum() > 0 else -normals


def _circle(radius: float) -> Vector:
    return np.linspace(-np.pi, np.pi, int(2 * np.pi * radius / _GAP) + 8)[None, :]


def trunk(rings: Sequence[Ring], ramp: int, folds: float = 0, phase: float = 0) -> Solid:
    """An upright tube through level ellipses, from the top down. Folds deepen toward the hem."""
    knots = np.array(rings, float)
    run = np.append(0, np.linalg.norm(np.diff(knots, axis=0), axis=1).cumsum())
    steps = np.linspace(0, run[-1], int(run[-1] / _GAP) + 2)
    y, x, depth, width = PchipInterpolator(run, knots)(steps).T[..., None]
    angle = _circle(knots[:, 2:].max() * (1 + 3 * folds))
    swell = 1 + folds * steps[:, None] / run[-1] * np.sin(angle * 8 + phase)
    parts = x + depth * swell * np.cos(angle), y + 0 * angle, width * swell * np.sin(angle)
    return Solid(np.stack(parts, -1), ramp)


def limb(joints: Sequence[ArrayLike], radii: Sequence[float], ramp: int) -> Solid:
    """A round-ended tube through the joints. The radii are spread evenly over its length."""
    knots = np.array(joints, float)
    run = np.append(0, np.linalg.norm(np.diff(knots, axis=0), axis=1).cumsum())
    first, last = radii[0], radii[-1]
    cap = np.sin(np.linspace(0, np.pi / 2, int(2 * max(first, last) / _GAP) + 2))[1:]
    shaft = np.linspace(0, run[-1], int(run[-1] / _GAP * 1.6) + 2)
    steps = np.concatenate([-first * cap[::-1], shaft, run[-1] + last * cap])
    inner = steps.clip(0, run[-1])

    def at(distance: Vector) -> Vector:
        return np.stack([np.interp(distance, run, axis) for axis in knots.T], -1)

    tangent = unit(at(inner + 2) - at(inner - 2))
    centre = at(inner) + tangent * (steps - inner)[:, None]
    radius = np.interp(inner, np.linspace(0, run[-1], len(radii)), radii)
    radius = np.sqrt((radius**2 - (steps - inner) ** 2).clip(0))[:, None, None]
    across = unit(np.cross(tangent, vector(0.05, 0.02, 1)))[:, None]
    angle = _circle(max(radii))[..., None]
    ring = across * np.cos(angle) + np.cross(tangent[:, None], across) * np.sin(angle)
    return Solid(centre[:, None] + radius * ring, ramp)


def turned(points: Vector, yaw: float) -> Vector:
    """Into the viewer's space. At 0 degrees a figure faces right, and at 90 the viewer."""
    cos, sin = np.cos(np.radians(yaw)), np.sin(np.radians(yaw))
    return np.asarray(points @ np.array([[cos, 0, sin], [0, 1, 0], [-sin, 0, cos]]))


def projected(points: Vector, yaw: float, origin: tuple[float, float]) -> Vector:
    """Column, row and nearness."""
    x, y, z = np.moveaxis(turned(points, yaw), -1, 0)
    return np.stack([origin[0] + x, origin[1] - y + TILT * z, z], -1)


def render(
    solids: Sequence[Solid], yaw: float, size: tuple[int, int], origin: tuple[float, float]
) -> tuple[Pixels, Vector]:
    """The picture, and how near each of its pixels is."""
    shape = size[::-1]
    ramps, steps, parts = (np.zeros(shape, np.int64) for _ in range(3))
    near = np.full(shape, -99.0)
    for number, solid in enumerate(solids, 1):
        points = projected(solid.points, yaw, origin)
        cells = points[..., :2].round().astype(int)
        hit = (abs(points[..., :2] - cells) < 0.2).all(-1) & (solid.ramp > 0)
        hit &= ((cells >= 0) & (cells < size)).all(-1)
        lit = turned(solid.normals()[hit], yaw) @ _LIGHT
        step = (1 + np.digitize(lit, _BANDS) + solid.shift[hit]).clip(1, 6)
        (x, y), z = cells[hit].T, points[hit][:, 2]
        order = z.argsort(kind="stable")
        order = order[z[order] > near[y[order], x[order]]]
        cell = y[order], x[order]
        near[cell], parts[cell] = z[order], number
        ramps[cell], steps[cell] = solid.ramp[hit][order], step[order]
    return _inked(ramps, steps, parts, near), near


def _inked(ramps: Pixels, steps: Pixels, parts: Pixels, near: Vector) -> Pixels:
    """Remove stray pixels, darken what lies just behind another part, and light the back edge."""
    sides = (1, 0), (-1, 0), (0, 1), (0, -1)
    around = np.array([neighbour(ramps + steps, *side) for side in sides])
    middle = np.sort(around, axis=0)[1]
    stray = ((around == middle).sum(0) >= 3) & (abs(middle - ramps - steps) == 1) & (ramps > 0)
    steps = np.where(stray, middle % SPAN, steps)
    depth = (near * 10).astype(np.int64)
    behind = np.zeros(ramps.shape, bool)
    for side in sides:
        behind |= (neighbour(parts, *side) != parts) & (neighbour(depth, *side) - depth > 17)
    steps = np.where(behind, (steps - 2).clip(1), steps)
    thick = (neighbour(ramps, 1, 0) > 0) & (neighbour(ramps, 2, 0) > 0)
    edge = (neighbour(ramps, -1, 0) == 0) & (neighbour(ramps, 0, 1) > 0) & thick & (steps < 4)
    return np.where(ramps > 0, ramps + np.where(edge, RIM, steps), 0)

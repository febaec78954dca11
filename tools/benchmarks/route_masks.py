"""Masks and queries for the route benchmarks. All are seeded, and all lengths are in cells."""

import csv
from math import hypot
from random import Random
from typing import NamedTuple

import numpy as np

from tools.benchmarks.report import ROOT
from widescene.space import Size
from widescene.walk import WalkGrid
from widescene.walk.mask import Cells

SHARED = ROOT.parent / "shared" / "routes"
"""Further masks with their queries, if present. The game maps there may not be redistributed."""

Cell = tuple[int, int]
Query = tuple[Cell, Cell]


class Course(NamedTuple):
    cells: Cells
    queries: list[Query]


def floor(size: Size, blobs: int, seed: int) -> Cells:
    """A rounded floor with a wavy shore and lumpy obstacles. A seed's shapes scale with `size`."""
    rng = np.random.default_rng(seed)
    width, height = size
    y, x = (np.mgrid[:height, :width] + 0.5) / height
    wide = width / height

    def wavy(dx: np.ndarray, dy: np.ndarray, depth: float) -> np.ndarray:
        angle = np.arctan2(dy, dx)
        waves = [rng.uniform(0, depth) * np.sin(n * angle + rng.uniform(0, 7)) for n in range(2, 7)]
        return np.asarray(1 + np.sum(waves, axis=0))

    dx, dy = 2 * x / wide - 1, 2 * y - 1
    cells: Cells = np.cbrt(abs(dx) ** 3 + abs(dy) ** 3) < 0.95 * wavy(dx, dy, 0.04)
    for _ in range(blobs):
        dx, dy = (x - wide * rng.uniform(0.08, 0.92)) / 1.3, y - rng.uniform(0.1, 0.9)
        radius = rng.uniform(0.03, 0.085)
        near = (abs(dx) < 2 * radius) & (abs(dy) < 2 * radius)
        cells[near] &= np.hypot(dx[near], dy[near]) > radius * wavy(dx[near], dy[near], 0.15)
    return cells


def speckled(cells: Cells, share: float) -> Cells:
    return cells & (np.random.default_rng(0).random(cells.shape) >= share)


def pebbles(size: Size, count: int, radius: int = 0, seed: int = 0) -> Cells:
    """Round pebbles, and behind them two walls that lead a route far from the straight line."""
    rng, (width, height) = np.random.default_rng(seed), size
    cells = np.ones((height, width), bool)
    xs, ys = rng.integers(width // 4, width * 3 // 5, count), rng.integers(0, height, count)
    for dy, dx in np.ndindex(2 * radius + 1, 2 * radius + 1):
        if hypot(dx - radius, dy - radius) <= radius:
            cells[(ys + dy - radius).clip(0, height - 1), xs + dx - radius] = False
    cells[: height * 9 // 10, width * 62 // 100] = False
    cells[height // 10 :, width * 64 // 100] = False
    return cells


def fences(size: Size, count: int, share: float, seed: int = 0) -> Cells:
    """Speckled ground with slanting fences, whose cells touch only at their corners."""
    rng, (width, height) = np.random.default_rng(seed), size
    cells = speckled(np.ones((height, width), bool), share)
    for _ in range(count):
        steps = np.arange(rng.integers(height // 4, height * 2 // 3))
        left, top = rng.integers(width - len(steps)), rng.integers(height - len(steps))
        cells[top + steps, left + steps[:: rng.choice([1, -1])]] = False
    return cells


def maze(size: Size, passage: int, loops: float, seed: int = 0) -> Cells:
    """Passages between walls one cell thick. `loops` is the share of spare walls taken out."""
    rng, pitch = Random(seed), passage + 1
    across, down = size[0] // pitch, size[1] // pitch
    plan = np.zeros((2 * down - 1, 2 * across - 1), bool)  # rooms at even indices, walls between
    plan[0, 0], trail = True, [(0, 0)]
    while trail:
        y, x = trail[-1]
        near = (y - 2, x), (y + 2, x), (y, x - 2), (y, x + 2)
        new = [(v, u) for v, u in near if 0 <= v < 2 * down and 0 <= u < 2 * across]
        if new := [each for each in new if not plan[each]]:
            v, u = rng.choice(new)
            plan[v, u] = plan[(y + v) // 2, (x + u) // 2] = True
            trail.append((v, u))
        else:
            trail.pop()
    is_wall = np.indices(plan.shape).sum(axis=0) % 2 == 1
    plan |= is_wall & (np.random.default_rng(seed).random(plan.shape) < loops)
    heights, widths = (np.resize([passage, 1], side) for side in plan.shape)
    return plan.repeat(heights, axis=0).repeat(widths, axis=1)


def course(cells: Cells, count: int, seed: int = 0) -> Course:
    """Queries between cells picked evenly from the region that holds most of the ground."""
    rng, grid = np.random.default_rng(seed), WalkGrid(cells, cell=1)
    tries = rng.choice(np.argwhere(cells)[:, ::-1], 5) + 0.5
    main = max((grid.region((x, y)).cells for x, y in tries.tolist()), key=np.count_nonzero)
    ends = rng.choice(np.argwhere(main)[:, ::-1], (count, 2)).tolist()
    return Course(cells, [((a, b), (c, d)) for (a, b), (c, d) in ends])


def shared_course(name: str) -> Course:
    with (SHARED / f"{name}.routes.csv").open() as file:
        rows = [[int(each) for each in row[:4]] for row in list(csv.reader(file))[1:]]
    cells = WalkGrid.load(SHARED / f"{name}.walk").cells
    return Course(cells, [((a, b), (c, d)) for a, b, c, d in rows])

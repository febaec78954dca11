"""Masks and queries for the route benchmarks. All are seeded, and all lengths are in cells."""

import csv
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

"""Our route finder and its peers, and how they race. Each builds its grid off the clock.

The peers find 8-way routes over cells, and their times include no smoothing. Each uses its own A*.
"""

import gc
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence, Sized
from functools import partial
from math import sqrt
from random import Random
from time import thread_time

import numpy as np
import tcod.path
import w9_pathfinding.envs
import w9_pathfinding.pf
from pathfinding.core.diagonal_movement import DiagonalMovement
from pathfinding.core.grid import Grid
from pathfinding.finder.a_star import AStarFinder

from tools.benchmarks.route_masks import Cell, Course, course
from widescene.space import Point
from widescene.walk import WalkGrid
from widescene.walk.mask import Cells

OURS = "widescene"
CELL = 10  # pixels

Finder = Callable[[Cell, Cell], float]
"""Finds a route, and gives the milliseconds of CPU time that it took."""
Entrant = Callable[[Cells], Finder]
Job = Callable[[], float]
Times = dict[str, list[float]]


def timed(find: Callable[[], Sized]) -> float:
    began = thread_time()
    route = find()
    took = thread_time() - began
    if len(route) == 0:
        raise RuntimeError("a finder found no route where there is one")
    return took * 1000


def centre(cell: Cell) -> Point:
    return (cell[0] + 0.5) * CELL, (cell[1] + 0.5) * CELL


def widescene(cells: Cells) -> Finder:
    grid = WalkGrid(cells, CELL)
    grid.route((0, 0), (0, 0))  # builds its tables, and it keeps no routes
    return lambda start, goal: timed(lambda: grid.route(centre(start), centre(goal)))


def python_pathfinding(cells: Cells) -> Finder:
    grid = Grid(matrix=cells.astype(int).tolist())
    finder = AStarFinder(diagonal_movement=DiagonalMovement.only_when_no_obstacle)

    def find(start: Cell, goal: Cell) -> float:
        took = timed(lambda: finder.find_path(grid.node(*start), grid.node(*goal), grid)[0])
        grid.cleanup()  # it would do this itself, on the clock, at the start of the next route
        grid.dirty = False
        return took

    return find


def w9(cells: Cells) -> Finder:
    grid = w9_pathfinding.envs.Grid(
        np.where(cells, 1.0, -1.0),
        diagonal_movement=w9_pathfinding.envs.DiagonalMovement.only_when_no_obstacle,
        diagonal_movement_cost_multiplier=sqrt(2),
    )
    finder = w9_pathfinding.pf.AStar(grid)
    return lambda start, goal: timed(lambda: finder.find_path(start, goal))


def libtcod(cells: Cells) -> Finder:
    """It cuts corners, and leaves the start out of its routes."""
    finder = tcod.path.AStar(cells.T.astype(np.int8), diagonal=sqrt(2))
    return lambda start, goal: timed(lambda: [start, *finder.get_path(*start, *goal)])


def jobs_on(entrant: Entrant, cells: Cells, count: int) -> list[Job]:
    finder = entrant(cells)
    return [partial(finder, *query) for query in course(cells, count).queries]


def race(courses: list[Course], peers: Mapping[str, Entrant]) -> Times:
    jobs: dict[str, list[Job]] = defaultdict(list)
    for cells, queries in courses:
        for name, entrant in {OURS: widescene, **peers}.items():
            finder = entrant(cells)
            jobs[name] += [partial(finder, *query) for query in queries]
    return in_turns(jobs)


def in_turns(jobs: Mapping[str, Sequence[Job]]) -> Times:
    """Shuffled each round, since whoever follows a long job finds the processor's caches cold."""
    gc.collect()
    rng = Random(0)
    times: Times = {name: [] for name in jobs}
    for round_ in zip(*jobs.values(), strict=True):
        for name, job in rng.sample(list(zip(jobs, round_, strict=True)), len(jobs)):
            times[name].append(job())
    return times

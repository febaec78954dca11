"""Routes beside python-pathfinding, w9-pathfinding (C++) and tcod (C).

The finders take turns query by query, and none is asked the same thing twice. Times are CPU time,
with the garbage collector on.
"""

import tracemalloc
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from tools.benchmarks import route_limits
from tools.benchmarks.report import Row, median, p99
from tools.benchmarks.route_finders import (
    CELL,
    OURS,
    Entrant,
    Finder,
    Job,
    Times,
    centre,
    in_turns,
    jobs_on,
    libtcod,
    python_pathfinding,
    race,
    timed,
    w9,
    widescene,
)
from tools.benchmarks.route_masks import (
    SHARED,
    Cell,
    Course,
    course,
    floor,
    shared_course,
    speckled,
)
from widescene.space import Box, Point, Shape
from widescene.walk import WalkGrid
from widescene.walk.mask import Cells

_PYTHON = "python-pathfinding"
_COMPILED: dict[str, Entrant] = {"w9": w9, "tcod": libtcod}
_SMALL, _SQUARE, _LARGE = (240, 120), (512, 512), (1024, 512)


def measure() -> Iterator[Row]:
    floors = [floor(_SMALL, 5, seed=1), floor(_SMALL, 15, seed=2)]
    large = floor(_LARGE, 25, seed=4)
    yield from _small("240x120 floors", [course(each, 200) for each in floors])
    yield _large("a 512x512 floor", course(floor(_SQUARE, 15, seed=3), 150))
    yield _large("a 1024x512 floor", course(large, 150))
    times = race([course(large, 15, seed=1)], {_PYTHON: python_pathfinding})
    yield _faster(f"Route on a 1024x512 floor: times faster than {_PYTHON}", times, [_PYTHON])
    yield from _hard_cases(floors, large)
    yield from route_limits.measure()
    yield from _growth("floor", 0)
    yield from _growth("10% speckled floor", 0.1)
    if SHARED.is_dir():
        yield from _small("adv05 and adv15", [shared_course("adv05"), shared_course("adv15")])
        for name in ("adv1024", "AR0011SR", "32room_000"):
            yield _large(name, shared_course(name))
        names = ("arena", "den001d", "den312d", "den401d", "lt_shop")
        times = race([shared_course(name) for name in names], _COMPILED)
        work = "Route on Dragon Age maps: times faster than the best compiled peer"
        yield _faster(work, times, list(_COMPILED))


def _small(ground: str, courses: list[Course]) -> Iterator[Row]:
    times = race(courses, {_PYTHON: python_pathfinding, **_COMPILED})
    work = f"Route on {ground}: times faster than"
    yield _faster(f"{work} {_PYTHON}", times, [_PYTHON])
    yield _faster(f"{work} the best compiled peer", times, list(_COMPILED))
    ratio = p99(times["w9"]) / p99(times[OURS])
    detail = _medians_and_p99s(times, OURS, "w9")
    yield Row(f"{work} w9, at p99", ratio, detail)


def _large(ground: str, queries: Course) -> Row:
    work = f"Route on {ground}: times faster than the best compiled peer"
    return _faster(work, race([queries], _COMPILED), list(_COMPILED))


def _hard_cases(floors: list[Cells], large: Cells) -> Iterator[Row]:
    """Our slowest work, in turns with python-pathfinding's usual work."""
    count = 300
    usual = [job for each in floors for job in jobs_on(python_pathfinding, each, count // 2)]
    hard: dict[str, list[Job]] = {}
    for size, cells, share in (("240x120", floors[1], 0.1), ("1024x512", large, 0.02)):
        rough, name = speckled(cells, share), f"{share:.0%} speckled {size}"
        hard[f"First route after an obstacle, {size}"] = jobs_on(_after_obstacle, cells, count)
        hard[f"First route after a stroke, {size}"] = jobs_on(_after_stroke, cells, count)
        hard[f"Route on {name}"] = jobs_on(widescene, rough, count)
        hard[f"First route after a stroke, {name}"] = jobs_on(_after_stroke, rough, count)
    if SHARED.is_dir():
        rough = speckled(shared_course("adv1024").cells, 0.02)
        hard["Route on 2% speckled adv1024"] = jobs_on(widescene, rough, count)
    times = in_turns({_PYTHON: usual, **hard})
    for work in hard:
        pair = {OURS: times[work], _PYTHON: times[_PYTHON]}
        ratio = p99(times[work]) / p99(times[_PYTHON])
        title = f"{work}: p99 over {_PYTHON}'s on clean 240x120 floors"
        yield Row(title, ratio, _medians_and_p99s(pair, *pair))


def _after_obstacle(cells: Cells) -> Finder:
    """Each route is on new ground: the floor, less a crate near the middle of the way."""
    ground = WalkGrid(cells, CELL)

    def route(start: Point, goal: Point) -> list[Point]:
        x, y = Box.bounding([start, goal]).centre
        crate = Shape(Box(x, y, x, y).inflated(6 * CELL, 3 * CELL).corners)
        return ground.without([crate]).route(start, goal)

    return lambda start, goal: timed(lambda: route(centre(start), centre(goal)))


def _after_stroke(cells: Cells) -> Finder:
    """Each route is on new ground: the floor, with a slanting wall painted across the way."""
    ground = WalkGrid(cells, CELL)

    def find(start: Cell, goal: Cell) -> float:
        draft, (x, y) = cells.copy(), np.add(start, goal) // 2
        for step in range(-15, 15):
            draft[max(0, y + step) :, max(0, x + step // 2) :][:4, :4] = False
        return timed(lambda: ground.with_cells(draft).route(centre(start), centre(goal)))

    return find


def _growth(ground: str, share: float) -> Iterator[Row]:
    """Loading a mask and finding a first route, at 240x120 and at ten times the cells."""
    with TemporaryDirectory() as folder:
        jobs: dict[str, list[Job]] = {}
        for width, height in (_SMALL, (759, 379)):
            cells = speckled(floor((width, height), 15, seed=2), share)
            path = Path(folder) / f"{width}.walk"
            WalkGrid(cells).save(path)
            ends = [map(centre, query) for query in course(cells, 60).queries]
            jobs[f"{width}x{height}"] = [
                partial(timed, partial(_load_and_route, path, *each)) for each in ends
            ]
        times = in_turns(jobs)
        peaks = {size: median([_peak(job) for job in each[:9]]) for size, each in jobs.items()}
    work, (usual, tenfold) = f"Load a {ground} and route, at ten times the cells", jobs
    ratio = median(times[tenfold]) / median(times[usual])
    yield Row(f"{work}: time", ratio, _medians_and_p99s(times, usual, tenfold))
    detail = "; ".join(f"{size} {peak:,.0f} kB" for size, peak in peaks.items())
    yield Row(f"{work}: peak memory", peaks[tenfold] / peaks[usual], detail)


def _load_and_route(path: Path, start: Point, goal: Point) -> list[Point]:
    return WalkGrid.load(path, CELL).route(start, goal)


def _peak(job: Job) -> float:
    """In kB."""
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1000


def _faster(work: str, times: Times, peers: list[str]) -> Row:
    """At the median, against the quickest of these peers."""
    ratio = min(median(times[peer]) for peer in peers) / median(times[OURS])
    return Row(work, ratio, _medians_and_p99s(times, OURS, *peers))


def _medians_and_p99s(times: Times, *names: str) -> str:
    each = (f"{name} {median(times[name]):.3g} / {p99(times[name]):.3g}" for name in names)
    return f"{'; '.join(each)} (ms, median / p99)"

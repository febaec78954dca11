"""The slowest and the longest routes, on ground with many obstacles, beside w9-pathfinding's."""

from collections.abc import Iterator

import numpy as np

from tools.benchmarks.report import Row
from tools.benchmarks.route_finders import OURS, race, w9
from tools.benchmarks.route_masks import Course, course, fences, floor, maze, pebbles, speckled
from widescene.space import length
from widescene.walk import WalkGrid
from widescene.walk.mask import Cells
from widescene.walk.pathfinder import Pathfinder
from widescene.walk.rectangles import RectMesh

_QUERIES = 30


def measure() -> Iterator[Row]:
    for name, cells in _grounds():
        queries = course(cells, _QUERIES)
        yield _slowest(name, queries)
        yield _longest(name, queries)
    # On these the exact search, with no limit, would take minutes to give the shortest lengths.
    painting = 3840, 1080
    for name, cells in (
        ("3,000 pebbles, 3840x1080", pebbles(painting, 3000, radius=2)),
        ("a 1% speckled 3840x1080 floor", speckled(floor(painting, 25, seed=4), 0.01)),
        ("a 20% speckled 3840x1080 floor", speckled(floor(painting, 25, seed=4), 0.2)),
    ):
        yield _slowest(name, course(cells, _QUERIES))


def _grounds() -> Iterator[tuple[str, Cells]]:
    for count in (100, 280, 320, 1000):
        yield f"{count:,} pebbles, 768x216", pebbles((768, 216), count)
    yield "fences among specks, 384x108", fences((384, 108), 12, 0.012)
    for share in (0.1, 0.2, 0.3):
        yield f"{share:.0%} specks, 240x120", speckled(np.ones((120, 240), bool), share)
    for size, passage in (((768, 216), 9), ((384, 216), 3), ((240, 120), 1)):
        name = f"a maze with loops, passages {passage} wide, {size[0]}x{size[1]}"
        yield name, maze(size, passage, loops=0.2)
    rows, columns = np.indices((108, 384))
    is_black = (rows // 6 + columns // 6) % 2 == 0
    yield "a checkerboard of blocks, 384x108", ~(is_black & (rows % 6 > 0) & (columns % 6 > 0))


def _slowest(ground: str, queries: Course) -> Row:
    """The first route to need the despeckled ground or the lattice builds it, on the clock."""
    times = race([queries], {"w9": w9})
    ours, theirs = max(times[OURS]), max(times["w9"])
    detail = f"{OURS} {ours:.3g}; w9 {theirs:.3g} (ms)"
    return Row(f"Slowest route on {ground}: time over w9's slowest", ours / theirs, detail)


def _longest(ground: str, queries: Course) -> Row:
    """How much longer routes are than those of the exact search, given all the steps it needs."""
    grid = WalkGrid(queries.cells, cell=1)
    exact, ratios = Pathfinder(queries.cells, RectMesh(queries.cells)), []
    for ends in queries.queries:
        start, goal = ((x + 0.5, y + 0.5) for x, y in ends)
        shortest = length([start, *(exact.exact_bends(start, goal) or []), goal])
        ratios.append(length(grid.route(start, goal)) / shortest)
    detail = f"{np.mean(ratios) - 1:.2%} longer on average, {max(ratios) - 1:.2%} at worst"
    return Row(f"Longest route on {ground}: length over the shortest", max(ratios), detail)

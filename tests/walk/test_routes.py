from itertools import pairwise
from math import dist

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.projects import SHARED, needs_shared
from tests.walk import oracle
from tests.walk.known_routes import known_routes
from widescene.space import Box, Shape, length
from widescene.walk import WalkGrid


def drawn(*rows, cell=10):
    return WalkGrid(np.array([[each == "#" for each in row] for row in rows]), cell)


@st.composite
def small_grids(draw):
    width, height = draw(st.integers(1, 7)), draw(st.integers(1, 6))
    row = st.lists(st.sampled_from([True, True, False]), min_size=width, max_size=width)
    cells = draw(st.lists(row, min_size=height, max_size=height))
    assume(any(map(any, cells)))
    return cells


def ground_points(cells):
    """Points of walkable cells, often on their edges and corners, where mistakes hide."""
    free = [(x, y) for y, row in enumerate(cells) for x, each in enumerate(row) if each]
    part = st.sampled_from([0, 0.5, 1]) | st.integers(0, 1024).map(lambda n: n / 1024)
    return st.builds(lambda c, dx, dy: (c[0] + dx, c[1] + dy), st.sampled_from(free), part, part)


@given(small_grids(), st.data())
def test_routes_are_legal_and_as_short_as_brute_force_finds(cells, data):
    start, goal = data.draw(ground_points(cells)), data.draw(ground_points(cells))
    route = WalkGrid(np.array(cells), cell=1).route(start, goal)
    best = oracle.shortest_length(cells, start, goal)

    assert route[0] == start
    if best is None:
        assert route[-1] != goal
    else:
        assert route[-1] == goal
        assert length(route) == pytest.approx(best)
        assert all(oracle.clear(cells, a, b) for a, b in pairwise(route))
    assert not any(oracle.is_pinch(cells, *bend) for bend in route[1:-1])


@given(small_grids(), st.data(), st.floats(-3, 10), st.floats(-3, 10))
def test_any_goal_gives_the_route_to_the_nearest_reachable_ground(cells, data, x, y):
    start = data.draw(ground_points(cells))
    grid = WalkGrid(np.array(cells), cell=1)
    end = grid.route(start, (x, y))[-1]

    reachable = [
        Box(column, row, column + 1, row + 1)
        for row, column in np.argwhere(cells).tolist()
        if grid.route(start, (column + 0.5, row + 0.5))[-1] == (column + 0.5, row + 0.5)
    ]
    nearest = min(dist(box.nearest((x, y)), (x, y)) for box in reachable)
    assert grid.walkable(end)
    assert dist(end, (x, y)) == pytest.approx(nearest, abs=1e-5)


@given(small_grids(), st.data(), st.sampled_from([0.3, 7, 10]), st.floats(0, 1))
def test_a_route_planned_again_from_any_point_on_it_is_the_rest_of_it(cells, data, cell, share):
    grid = WalkGrid(np.array(cells), cell)
    start, goal = (np.multiply(data.draw(ground_points(cells)), cell) for _ in "ab")
    route = grid.route(start, goal)
    (ax, ay), (bx, by) = route[:2]
    midway = ax + (bx - ax) * share, ay + (by - ay) * share
    assert grid.walkable(midway)
    rest = length(route) - dist(start, midway)
    assert length(grid.route(midway, route[-1])) == pytest.approx(rest, abs=1e-4)


@needs_shared
@pytest.mark.parametrize(
    "name",
    [
        *("adv05", "adv15", "adv160", "adv1024", "32room_000", "AR0011SR"),
        *("arena", "den001d", "den312d", "den401d", "lt_shop"),
    ],
)
def test_every_known_route_has_its_known_length(name):
    grid, routes = known_routes(SHARED / "routes" / f"{name}.walk")
    for start, goal, known_length in routes:
        route = grid.route(start, goal)
        assert (route[0], route[-1]) == (start, goal)
        assert length(route) == pytest.approx(known_length, rel=1e-6)


def test_no_chain_of_routes_slips_between_diagonal_blocks():
    grid = drawn("#.", ".#")
    at = (2, 3)
    for _ in range(3):
        at = grid.route(at, (15, 15))[-1]
    assert at == pytest.approx((10, 10), abs=1e-3)


def test_a_start_off_the_ground_steps_onto_it_first():
    assert drawn("..#", "..#").route((5, 5), (25, 15)) == [(5, 5), (20, 5), (25, 15)]


def test_a_start_off_the_ground_steps_onto_it_even_when_the_goal_is_back_that_way():
    assert drawn("..#").route((5, 5), (0, 5)) == [(5, 5), (20, 5)]


def test_with_no_ground_at_all_the_route_goes_nowhere():
    assert drawn("..").route((5, 5), (15, 5)) == [(5, 5), (5, 5)]


def test_the_edge_of_a_walkable_cell_is_walkable():
    grid = drawn(".#.")
    assert all(grid.walkable(p) for p in [(10, 0), (20, 10), (15, 5)])
    assert not any(grid.walkable(p) for p in [(9.99, 5), (20.01, 5), (15, -0.01), (-15, 5)])


def test_an_area_covers_the_cells_whose_centres_it_holds():
    triangle = Shape(((0, 0), (32, 0), (0, 32)))
    off_the_grid = Shape(Box(-90, -90, -10, -10).corners)
    grid = WalkGrid.from_shapes([triangle, off_the_grid], (4, 3))
    assert grid.cells.tolist() == drawn("###.", "##..", "#...").cells.tolist()


@pytest.mark.parametrize(
    ("route", "entry"),
    [
        ([(0, 5), (50, 5)], 10),
        ([(0, 0), (50, 0)], 10),  # along its edge
        ([(15, 5), (25, 5)], None),  # begins inside
        ([(10, 5), (25, 5)], None),  # begins on its edge
        ([(15, 5), (50, 5)], 25),  # leaves it, and comes back
        ([(0, 25), (15, 25), (15, 5)], 30),
        ([(0, 25), (50, 25)], None),
        ([(5, 5), (5, 5)], None),
    ],
)
def test_a_route_enters_ground_only_from_outside(route, entry):
    assert drawn(".##.#").first_entry(route) == pytest.approx(entry)


@given(small_grids(), st.integers(-4, 32), st.integers(-4, 28))
def test_the_nearest_centre_is_the_first_of_the_nearest_in_reading_order(cells, x, y):
    point, centres = (x / 4, y / 4), (np.argwhere(cells)[:, ::-1] + 0.5).tolist()
    expected = min(centres, key=lambda each: round(dist(each, point), 9))
    assert WalkGrid(np.array(cells), cell=1).nearest_centre(point) == tuple(expected)


def test_an_area_too_large_for_one_batch_covers_all_its_cells():
    triangle = Shape(((0, 0), (1500.25, 0), (0, 1500.25)))
    rows, columns = np.indices((1400, 1500))
    assert (
        WalkGrid.from_shapes([triangle], (1500, 1400), 1).cells == (rows + columns < 1500)
    ).all()

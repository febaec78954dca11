"""Routes on ground where the exact search runs out of steps."""

import gc
from contextlib import contextmanager
from itertools import pairwise
from math import dist, inf
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.projects import SHARED, needs_shared
from tests.walk import oracle
from tests.walk.known_routes import known_routes
from widescene.space import length
from widescene.walk import WalkGrid, pathfinder, waypoints
from widescene.walk.any_angle import AnyAngleSearch
from widescene.walk.lattice import Lattice
from widescene.walk.obstacles import Obstacles
from widescene.walk.pathfinder import Pathfinder


def speckled(seed, shape, share):
    return np.random.default_rng(seed).random(shape) >= share


def yard():
    """Specks all over, and two big blocks to go round."""
    cells = speckled(1, (60, 120), 0.1)
    cells[10:45, 30:40] = cells[25:, 70:85] = False
    return cells


def pebbles(count):
    """Two walls behind the pebbles make every way between them look as good as the next."""
    cells, rng = np.ones((108, 384), bool), np.random.default_rng(count)
    cells[rng.integers(0, 108, count), rng.integers(100, 230, count)] = False
    cells[:98, 235] = cells[10:, 245] = False
    return cells


def fences():
    """Slanting lines of cells that touch only at their corners, among specks."""
    cells, steps = speckled(2, (60, 200), 0.04), np.arange(45)
    for left, top, slant in (20, 0, 1), (100, 15, -1), (110, 3, 1), (140, 12, 1):
        cells[top + steps, left + slant * steps] = False
    return cells


def pillars():
    cells = np.ones((40, 80), bool)
    cells[::2, ::2] = False
    return cells


def queries(cells, count, seed=0):
    """Between the middles, edges and corners of walkable cells."""
    rng = np.random.default_rng(seed)
    ends = rng.choice(np.argwhere(cells)[:, ::-1], (count, 2)) + rng.choice(3, (count, 2, 2)) / 2
    return [(tuple(start), tuple(goal)) for start, goal in ends.tolist()]


def shortest(cells, start, goal):
    """By the exact search with no limit, which `test_routes` compares with brute force."""
    with patch.object(pathfinder, "_MIN_STEPS", inf):
        return WalkGrid(cells, cell=1).route(start, goal)


def by_lattice(cells, start, goal):
    """As if the exact search had run out at once, and there were no small obstacles."""

    def search(self, one, other):
        return [] if one[1] == other[1] else self._by_lattice(one, other)

    with patch.object(Pathfinder, "_search", search):
        return WalkGrid(cells, cell=1).route(start, goal)


def by_waypoints(cells, start, goal):
    """As if the exact search had run out at once, and obstacles of up to 3 cells were small."""

    def search(self, one, other):
        bends = [] if one[1] == other[1] else self._by_waypoints(one, other)
        return self._by_lattice(one, other) if bends is None else bends

    with (
        patch.object(Pathfinder, "_search", search),
        patch.object(pathfinder, "_MAX_ISLANDS_LEFT", 2),
        patch.object(Obstacles, "small_size", 3),
    ):
        return WalkGrid(cells, cell=1).route(start, goal)


@contextmanager
def any_angle_searches():
    searches = []

    def start(*arguments, **options):
        searches.append(AnyAngleSearch(*arguments, **options))
        return searches[-1]

    with (
        patch.object(pathfinder, "AnyAngleSearch", start),
        patch.object(waypoints, "AnyAngleSearch", start),
    ):
        yield searches


def assert_legal(cells, route):
    assert all(oracle.clear(cells, a, b) for a, b in pairwise(route))
    assert not any(oracle.is_pinch(cells, *bend) for bend in route[1:-1])


@pytest.mark.parametrize("find", [by_waypoints, by_lattice])
@given(seed=st.integers(0, 10**6), share=st.sampled_from([0.05, 0.2, 0.35]))
def test_each_fallback_gives_a_legal_route_that_ends_where_the_shortest_does(find, seed, share):
    cells = speckled(seed, (14, 18), share)
    [(start, goal)] = queries(cells, 1, seed)
    with patch.object(pathfinder, "_SHORT_ROUTE", 0):
        route, best = find(cells, start, goal), shortest(cells, start, goal)

    assert route[0] == start
    assert route[-1] == pytest.approx(best[-1], abs=1e-5)
    assert_legal(cells, route if route[-1] == goal else route[:-1])
    assert length(best) - 1e-5 <= length(route) <= 1.02 * length(best) + 1


def test_a_short_route_is_not_misled_by_the_corners_that_the_lattice_starts_from():
    cells = speckled(3951, (14, 18), 0.12)
    [ends] = queries(cells, 1, 3951)
    assert length(by_lattice(cells, *ends)) == pytest.approx(12.646067621)


@given(st.integers(0, 10**6), st.sampled_from([0, 0.05, 0.2, 0.35]))
def test_a_path_of_lattice_moves_is_within_its_bound(seed, share):
    cells = speckled(seed, (20, 30), share)
    rng = np.random.default_rng(seed)
    start, goal = map(tuple, rng.choice(np.argwhere(cells)[:, ::-1], 2).tolist())
    best = shortest(cells, start, goal)
    if best[-1] == goal and not any(oracle.is_pinch(cells, *each) for each in (start, goal)):
        path = Lattice(cells).path((start, start), (goal, goal)).T.tolist()
        assert_legal(cells, path)
        assert length([start, *path, goal]) <= 1.014 * length(best) + 1e-5


@pytest.mark.parametrize(
    "cells",
    [yard(), pebbles(40), fences(), pillars(), speckled(0, (70, 110), 0.33)],
    ids=["yard", "pebbles", "fences", "pillars", "dense specks"],
)
def test_routes_among_many_obstacles_are_within_two_percent_of_the_shortest(cells):
    grid = WalkGrid(cells, cell=1)
    for start, goal in queries(cells, 25):
        route = grid.route(start, goal)
        assert_legal(cells, route if route[-1] == goal else route[:-1])
        assert length(route) <= 1.02 * length(shortest(cells, start, goal))


@pytest.mark.parametrize("count", [30, 100, 280, 320, 1000, 3000])
def test_no_count_of_pebbles_makes_the_search_long(count):
    grid = WalkGrid(pebbles(count), cell=1)
    with any_angle_searches() as searches:
        assert grid.route((5, 20), (370, 90))[-1] == (370, 90)
    assert sum(each.steps for each in searches) < 6000


@needs_shared
@pytest.mark.parametrize("name", ["pebbles", "fences"])
def test_known_hard_routes_are_found_in_few_steps_and_within_two_percent(name):
    grid, routes = known_routes(SHARED / "faults" / "routes" / f"{name}.walk")
    for start, goal, known_length in routes:
        with any_angle_searches() as searches:
            route = grid.route(start, goal)
        assert (route[0], route[-1]) == (start, goal)
        assert known_length - 1e-5 <= length(route) <= 1.02 * known_length
        assert sum(each.steps for each in searches) < 6000


def test_a_boulder_among_specks_on_a_wide_ground_is_passed_without_a_flood():
    cells = speckled(0, (1000, 6000), 0.01)
    cells[455:545, 5000:5090] = False
    with any_angle_searches() as searches, patch.object(Lattice, "path") as flood:
        route = WalkGrid(cells, cell=1).route((10.5, 500.5), (5200.5, 500.5))
    assert not flood.called
    assert sum(each.steps for each in searches) < 6000
    assert length(route) < 1.02 * 5190


def test_a_leg_that_runs_out_of_steps_is_split_and_the_route_stays_legal():
    cells, ends = speckled(0, (60, 600), 0.03), ((3.5, 10.5), (590.5, 50.5))
    with (
        patch.multiple(waypoints, _MIN_LEG_STEPS=20, _LEG_STEPS_PER_CELL=0),
        any_angle_searches() as searches,
        patch.object(Lattice, "path") as flood,
    ):
        route = by_waypoints(cells, *ends)
    assert len(searches) > 2
    assert not flood.called
    assert (route[0], route[-1]) == ends
    assert_legal(cells, route)
    assert length(route) < 1.02 * dist(*ends)


def test_an_unreachable_goal_among_pebbles_gives_the_route_to_the_nearest_ground():
    cells = pebbles(280)
    cells[:, 300] = False
    route = WalkGrid(cells, cell=1).route((5, 20), (370, 90))
    assert dist(route[-1], (300, 90)) < 1e-6
    assert_legal(cells, route)


@pytest.mark.parametrize("cells", [yard(), speckled(0, (70, 110), 0.3)], ids=["yard", "dense"])
def test_a_route_does_not_depend_on_what_was_asked_before(cells):
    grid, asked = WalkGrid(cells, cell=1), queries(cells, 40)
    afresh = [WalkGrid(cells, cell=1).route(*each) for each in asked]
    assert [grid.route(*each) for each in asked] == afresh
    assert [grid.route(*each) for each in asked[::-1]] == afresh[::-1]


def test_a_route_on_new_ground_leaves_the_garbage_collector_next_to_nothing():
    cells = speckled(1, (200, 400), 0.1)
    [(start, goal)] = queries(cells, 1)
    WalkGrid(cells, cell=1).route(start, goal)  # numpy imports some of itself on first use
    gc.collect()
    before = len(gc.get_objects())
    grid = WalkGrid(cells, cell=1)
    assert_legal(cells, grid.route(start, goal))
    assert len(gc.get_objects()) - before < 200

import gc
from itertools import pairwise
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.walk import oracle
from widescene.space import length
from widescene.walk import WalkGrid, pathfinder


def speckled(seed, shape, share):
    return np.random.default_rng(seed).random(shape) >= share


def yard():
    """Specks all over, and two big blocks to go round."""
    cells = speckled(1, (60, 120), 0.1)
    cells[10:45, 30:40] = cells[25:, 70:85] = False
    return cells


def queries(cells, count, seed=0):
    """Between the middles, edges and corners of walkable cells."""
    rng = np.random.default_rng(seed)
    ends = rng.choice(np.argwhere(cells)[:, ::-1], (count, 2)) + rng.choice(3, (count, 2, 2)) / 2
    return [(tuple(start), tuple(goal)) for start, goal in ends.tolist()]


def shortest(grid, start, goal):
    with patch.object(pathfinder, "MAX_ISLANDS", np.inf):
        return grid.route(start, goal)


def assert_legal(cells, route):
    assert all(oracle.clear(cells, a, b) for a, b in pairwise(route))
    assert not any(oracle.is_pinch(cells, *bend) for bend in route[1:-1])


@given(st.integers(0, 10**6), st.sampled_from([0.05, 0.2, 0.35]))
def test_a_rough_route_is_legal_and_ends_where_the_shortest_does(seed, share):
    cells = speckled(seed, (14, 18), share)
    grid, [(start, goal)] = WalkGrid(cells, cell=1), queries(cells, 1, seed)
    with patch.multiple(pathfinder, MAX_ISLANDS=-1, _EXACT_STEPS=0):
        route = grid.route(start, goal)
    best = shortest(grid, start, goal)

    assert route[0] == start
    assert route[-1] == pytest.approx(best[-1], abs=1e-5)
    assert length(route) >= length(best) - 1e-5
    assert_legal(cells, best if best[-1] == goal else best[:-1])
    assert_legal(cells, route if route[-1] == goal else route[:-1])


def test_routes_on_speckled_ground_are_nearly_the_shortest():
    cells = yard()
    grid = WalkGrid(cells, cell=1)
    ratios = [
        length(grid.route(*each)) / length(shortest(grid, *each)) for each in queries(cells, 60)
    ]
    assert 1 + 1e-6 < max(ratios) < 1.05
    assert np.mean(ratios) < 1.01


def test_a_thicket_of_specks_does_not_lead_a_route_far_astray():
    cells = speckled(0, (100, 160), 0.33)
    grid = WalkGrid(cells, cell=1)
    for each in queries(cells, 30):
        assert length(grid.route(*each)) <= 1.15 * length(shortest(grid, *each))


def test_a_route_does_not_depend_on_what_was_asked_before():
    cells = yard()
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

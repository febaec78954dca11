import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from widescene.walk import WalkGrid
from widescene.walk.corridors import Corridors
from widescene.walk.obstacles import Obstacles
from widescene.walk.rectangles import RectMesh

masks = arrays(bool, array_shapes(min_dims=2, max_dims=2, max_side=12), fill=st.nothing())
SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]
CORNERS = [(1, 1), (1, -1), (-1, 1), (-1, -1)]


def groups(cells, steps):
    """The sets of true cells that these steps join, by flooding."""
    left, found = {tuple(each) for each in np.argwhere(cells).tolist()}, []
    while left:
        group = [left.pop()]
        for row, column in group:
            near = {(row + down, column + across) for down, across in steps} & left
            left -= near
            group += near
        found.append(set(group))
    return found


@given(masks)
def test_every_walkable_cell_is_in_exactly_one_rectangle(cells):
    mesh, covered = RectMesh(cells), np.zeros(cells.shape, int)
    for rect in mesh.all:
        covered[rect.top : rect.bottom, rect.left : rect.right] += 1
    assert (covered == cells).all()


@given(masks, st.integers(-3, 27), st.integers(-3, 27))
def test_the_rectangles_at_a_point_are_those_whose_edges_hold_it(cells, twice_x, twice_y):
    mesh, x, y = RectMesh(cells), twice_x / 2, twice_y / 2
    assert mesh.at((x, y)) == [
        rect.number
        for rect in mesh.all
        if rect.left <= x <= rect.right and rect.top <= y <= rect.bottom
    ]


@given(masks)
def test_a_region_is_what_a_flood_reaches(cells):
    grid = WalkGrid(cells, cell=1)
    for group in groups(cells, SIDES):
        row, column = min(group)
        region = grid.region((column + 0.5, row + 0.5))
        assert {tuple(each) for each in np.argwhere(region.cells).tolist()} == group


@given(masks)
def test_islands_are_the_blocks_that_can_be_walked_round(cells):
    blocks = groups(np.pad(~cells, 1, constant_values=True), SIDES + CORNERS)
    assert Corridors(RectMesh(cells)).islands == len(blocks) - 1


@given(masks, st.integers(0, 5))
def test_an_obstacle_is_small_only_if_all_that_touches_it_diagonally_is_too(cells, largest):
    expected = cells.copy()
    for group in groups(~cells, SIDES + CORNERS):
        if np.ptp(list(group), axis=0).max() < largest:
            expected[tuple(np.transpose(list(group)))] = True
    assert (Obstacles(cells).ground_without(largest) == expected).all()

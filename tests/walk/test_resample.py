import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from widescene import WalkGrid
from widescene.walk.resample import Geometry, find_losses, resample

masks = arrays(bool, st.tuples(st.integers(1, 14), st.integers(1, 14)), fill=st.just(True))
geometries = st.builds(
    Geometry,
    st.tuples(st.integers(-30, 30), st.integers(-30, 30)),
    st.sampled_from([4, 7.5, 10, 15, 20, 33]),
    st.tuples(st.integers(1, 12), st.integers(1, 12)),
)


def centres(grid):
    """Of its walkable cells, each just inside the source cell that it was read from."""
    points = (np.argwhere(grid.cells)[:, ::-1] + 0.5) * grid.cell + grid.origin + 1e-4
    return [tuple(each) for each in points.tolist()]


@given(masks, geometries)
def test_resampling_never_joins_ground_that_was_apart(cells, target):
    source = WalkGrid(cells)
    result = resample(source, target)
    points = [each for each in centres(result) if source.box.nearest(each) == each]
    for point in points:
        assert source.walkable(point)
        for other in points[:: len(points) // 4 + 1]:
            assert source.connected(point, other) or not result.connected(point, other)


@given(masks, st.integers(1, 5), st.integers(0, 3), st.integers(0, 3))
def test_a_mask_goes_onto_finer_cells_of_a_larger_scene_and_back_unchanged(cells, split, left, top):
    source = WalkGrid(cells)
    fine = resample(source, Geometry((-10 * left, -10 * top), 10 / split, (20 * split, 20 * split)))
    back = resample(fine, Geometry.of(source))
    assert fine.cells.sum() == cells.sum() * split**2
    assert np.array_equal(back.cells, cells)
    assert find_losses(fine, back) == ([], [])


@given(st.floats(0, 6.3), st.floats(-20, 20))
def test_a_straight_edge_keeps_every_cell_whose_centre_is_walkable(angle, offset):
    y, x = np.mgrid[-50:50, -50:50]
    pixels = x * np.cos(angle) + y * np.sin(angle) > offset
    result = resample(WalkGrid(pixels, 1), Geometry((0, 0), 10, (10, 10)))
    assert np.array_equal(result.cells, pixels[5::10, 5::10])


@given(masks, st.sampled_from([15, 20, 30]))
def test_ground_that_resampling_splits_is_always_reported(cells, cell):
    source = WalkGrid(cells)
    size = tuple(-(-side * 10 // cell) for side in source.size)
    result = resample(source, Geometry((0, 0), cell, size))
    points = [each for each in centres(result) if source.box.nearest(each) == each]
    if any(
        source.connected(a, b) and not result.connected(a, b) for a in points[:3] for b in points
    ):
        assert any(each.cuts_off for each in find_losses(source, result).passages)

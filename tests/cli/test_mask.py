import re

import numpy as np
import pygame
import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from tests.projects import filled
from widescene import WalkGrid
from widescene.cli.mask import mask


@pytest.fixture(scope="module")
def convert(tmp_path_factory):
    """`convert(picture)` gives its mask, and what the command said."""
    folder = tmp_path_factory.mktemp("mask")

    def run(picture, cell=10):
        pygame.image.save(picture, folder / "m.png")
        arguments = [f"{folder / 'm.png'}", "-o", f"{folder / 'm.walk'}", "--cell", f"{cell}"]
        result = CliRunner().invoke(mask, arguments, catch_exceptions=False)
        return WalkGrid.load(folder / "m.walk", cell), result.output

    return run


def grey(values):
    return pygame.surfarray.make_surface(np.repeat(values.T[..., None], 3, axis=2).astype(int))


def places(text):
    return [(int(x), int(y)) for x, y in re.findall(r"\((\d+), (\d+)\)", text)]


def two_rooms(*doors):
    picture = filled("white", (400, 300))
    picture.fill("black", (280, 0, 20, 300))
    for top, height in doors:
        picture.fill("white", (280, top, 20, height))
    return picture


@given(st.floats(0, 3.2), st.floats(-9, 9), st.floats(0.5, 14), st.sampled_from([4, 7, 10, 16]))
def test_an_anti_aliased_wall_of_any_width_and_slant_stays_closed(
    convert, angle, offset, width, cell
):
    y, x = np.mgrid[-60:60, -60:60]
    across = np.array([np.cos(angle), np.sin(angle)])
    away = x * across[0] + y * across[1] - offset
    covered = np.clip(np.minimum(away + 0.5, width / 2) - np.maximum(away - 0.5, -width / 2), 0, 1)
    grid, _ = convert(grey(255 * (1 - covered)), cell)
    one, other = tuple(60 + 45 * across), tuple(60 - 45 * across)
    assert grid.walkable(one)
    assert grid.walkable(other)
    assert not grid.connected(one, other)


@pytest.mark.parametrize("ink", ["black", (255, 255, 255, 0)])
@pytest.mark.parametrize("x", [200, 203, 205, 209])
def test_a_one_pixel_wall_takes_one_column_of_cells_and_needs_no_remark(convert, x, ink):
    picture = filled("white", (400, 300))
    picture.fill(ink, (x, 0, 1, 300))
    grid, said = convert(picture)
    assert (np.flatnonzero(~grid.cells.all(axis=0)).tolist(), said) == ([20], "")
    assert not grid.cells[:, 20].any()


def test_ordinary_shapes_keep_their_area_and_need_no_remark(convert):
    picture = filled("black", (803, 597))
    pygame.draw.aacircle(picture, (210, 210, 210), (400, 300), 280)
    pygame.draw.aacircle(picture, "black", (300, 300), 63)
    pygame.draw.line(picture, "black", (450, 200), (520, 400), 1)
    grid, said = convert(picture)
    assert grid.cells.sum() * 100 == pytest.approx(np.pi * (280**2 - 63**2) - 2000, rel=0.01)
    assert said == ""


def test_stray_dots_block_nothing(convert):
    picture = filled("white", (400, 300))
    for x in range(3, 390, 7):
        picture.fill("black", (x, 3 + x * 37 % 290, 2, 2))
    assert convert(picture)[0].cells.all()


def test_a_closed_passage_is_reported_with_the_ground_that_it_cuts_off(convert):
    grid, said = convert(two_rooms((107, 6)))
    assert not grid.connected((50, 50), (350, 50))
    door, *cut_off = places(said)
    assert door == pytest.approx((290, 110), abs=4)
    assert cut_off == [(300, 0), (400, 300)]


def test_a_closed_passage_is_reported_even_if_there_is_a_long_way_round(convert):
    _, said = convert(two_rooms((107, 6), (250, 30)))
    assert places(said) == [pytest.approx((290, 110), abs=4)]
    assert "cuts off" not in said


def test_a_ledge_that_is_too_narrow_for_a_cell_is_reported(convert):
    picture = filled("black", (400, 300))
    picture.fill("white", (0, 0, 100, 300))
    picture.fill("white", (100, 107, 200, 6))
    assert places(convert(picture)[1]) == [(125, 107), (300, 113)]


@given(arrays(bool, (6, 7)).filter(np.any), st.integers(1, 12))
def test_any_mask_comes_back_from_its_picture_exactly_and_with_no_remark(convert, cells, cell):
    grid, said = convert(grey(255 * np.kron(cells, np.ones((cell, cell)))), cell)
    assert (grid.cells.tolist(), said) == (cells.tolist(), "")


def test_a_wide_painting_converts_at_one_cell_to_a_pixel(convert):
    picture = filled("white", (3840, 1080))
    picture.fill("black", (2000, 0, 1, 1000))
    grid, said = convert(picture, cell=1)
    assert (grid.size, np.count_nonzero(~grid.cells), said) == ((3840, 1080), 1000, "")
    assert grid.route((0, 0), (3840, 0)) == [(0, 0), (2000, 1000), (2001, 1000), (3840, 0)]

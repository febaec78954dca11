"""`rotate_into` puts every pixel where `View` says it is, and filters as it is asked to."""

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.camera.test_view import pairs
from widescene.camera import Framing, View
from widescene.render.backends.rotation import PixelBuffer, can_rotate, rotate_into

ANGLES = st.floats(-720, 720).filter(lambda each: each % 360) | st.sampled_from([45, 90, 180, -90])
SIZES = pairs(1, 400, st.integers)


def rotated(size, degrees, colour_at, *, nearest):
    """The rotated picture's channels, and for each pixel the flat position that `View` gives."""
    view = View(Framing((0, 0), rotation=degrees), size, 1)
    bounds = view.flat_bounds
    y, x = np.mgrid[bounds.top : bounds.bottom, bounds.left : bounds.right] + 0.5
    source = np.dstack([*colour_at(x, y), x * 0 + 77]).round().astype(np.uint8).view("<u4")[..., 0]
    target = np.zeros(size[::-1], np.uint32)
    rotate_into(target, source, (size[0] / 2, size[1] / 2), degrees, nearest=nearest)
    start, right, down = (np.array(view.to_flat(each)) for each in [(0, 0), (1, 0), (0, 1)])
    rows, columns = np.mgrid[: size[1], : size[0]][..., None] + 0.5
    flat = start + columns * (right - start) + rows * (down - start)
    return target[..., None].view(np.uint8)[..., :3].astype(int), flat[..., 0], flat[..., 1]


@given(SIZES, ANGLES)
def test_a_smooth_picture_is_sampled_to_within_a_small_part_of_a_pixel(size, degrees):
    def waves(x, y):  # at their steepest, 25 levels a pixel
        return 128 + 125 * np.sin(x / 5), 128 + 125 * np.sin(y / 5), x * 0 + 200

    pixels, x, y = rotated(size, degrees, waves, nearest=False)
    assert abs(pixels - np.dstack(waves(x, y))).max() <= 4
    assert (pixels[..., 2] == 200).all()  # a flat colour stays exactly as it is


@given(SIZES, ANGLES)
def test_pixel_art_takes_the_pixel_under_each_centre_and_mixes_none(size, degrees):
    def coordinates(x, y):
        return x // 1 % 256, y // 1 % 256, (x // 1 + y // 1) % 2 * 255

    pixels, x, y = rotated(size, degrees, coordinates, nearest=True)
    is_tie = (abs(x - x.round()) < 1e-3) | (abs(y - y.round()) < 1e-3)
    assert (pixels == np.dstack(coordinates(x, y)))[~is_tie].all()


@pytest.mark.parametrize(
    "depth, masks, expected",
    [
        (32, (0xFF0000, 0xFF00, 0xFF, 0), True),
        (32, (0xFF, 0xFF00, 0xFF0000, 0xFF000000), True),
        (32, (0xFF000000, 0xFF0000, 0xFF00, 0), False),
        (24, (0xFF0000, 0xFF00, 0xFF, 0), False),
        (16, (0xF800, 0x7E0, 0x1F, 0), False),
    ],
)
def test_only_a_window_with_its_colours_in_the_low_three_bytes_is_accepted(depth, masks, expected):
    assert can_rotate(pygame.Surface((1, 1), 0, depth, masks)) == expected


def test_the_buffer_is_kept_only_while_frames_use_it():
    buffer = PixelBuffer()
    first = buffer.pixels((30, 20))
    buffer.next_frame()
    assert np.shares_memory(first, buffer.pixels((21, 30)))
    buffer.next_frame()
    buffer.next_frame()
    assert not np.shares_memory(first, buffer.pixels((30, 20)))

from itertools import product

import numpy as np
import pygame
from hypothesis import given, settings
from hypothesis import strategies as st

from widescene.render.images import BLEED_BELOW_ALPHA, chunks_covering, split_chunk


def rgba(surface):
    return np.dstack([pygame.surfarray.array3d(surface), pygame.surfarray.array_alpha(surface)])


@settings(max_examples=30)
@given(st.integers(1, 1100), st.integers(1, 600), st.integers(0, 99), st.booleans())
def test_chunks_hold_every_painted_pixel_and_its_neighbours(width, height, seed, nearest):
    rng = np.random.default_rng(seed)
    pixels = rng.integers(0, 256, (height, width, 4), np.uint8)
    sky, ground = sorted(rng.integers(0, height + 1, 2))
    pixels[:sky, :, 3], pixels[ground:, :, 3] = 0, 255
    image = pygame.image.frombytes(pixels.tobytes(), (width, height), "RGBA")
    padded = np.pad(rgba(image), ((1, 1), (1, 1), (0, 0)), "edge")
    covered = np.zeros((width, height), int)
    for cell in product(*chunks_covering(image, image.get_rect())):
        for area, part, opaque in split_chunk(image, cell, 0, nearest=nearest):
            got, wanted = rgba(part), padded[area.left : area.right + 2, area.top : area.bottom + 2]
            assert (got[..., 3] == wanted[..., 3]).all()
            assert (got == wanted)[wanted[..., 3] >= (1 if nearest else BLEED_BELOW_ALPHA)].all()
            assert opaque == (wanted[..., 3] == 255).all()
            covered[area.left : area.right, area.top : area.bottom] += 1
    assert covered.max() <= 1
    assert covered[rgba(image)[..., 3] > 0].all()


def test_clear_and_faint_pixels_beside_paint_take_its_colour_and_others_keep_theirs():
    image = pygame.Surface((9, 5), pygame.SRCALPHA)
    image.set_at((2, 2), (200, 100, 50, 9))
    image.set_at((2, 1), (0, 0, 0, 1))
    image.set_at((7, 2), (9, 9, 250, 2))
    [band] = split_chunk(image, (0, 0), 0, nearest=False)
    assert (rgba(band.pixels)[2:5, 2:5, :3] == (200, 100, 50)).all()
    assert rgba(band.pixels)[..., 3].sum() == 12
    assert band.pixels.get_at((8, 3)) == (9, 9, 250, 2)

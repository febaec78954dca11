from itertools import product

import numpy as np
import pygame
from hypothesis import given, settings
from hypothesis import strategies as st

from widescene.render.images import FAINT, chunks_under, cut_chunk


def rgba(surface):
    return np.dstack([pygame.surfarray.array3d(surface), pygame.surfarray.array_alpha(surface)])


@settings(max_examples=30)
@given(st.integers(1, 1100), st.integers(1, 600), st.integers(0, 99), st.booleans())
def test_chunks_hold_every_painted_pixel_and_its_neighbours(width, height, seed, crisp):
    chance = np.random.default_rng(seed)
    pixels = chance.integers(0, 256, (height, width, 4), np.uint8)
    sky, ground = sorted(chance.integers(0, height + 1, 2))
    pixels[:sky, :, 3], pixels[ground:, :, 3] = 0, 255
    picture = pygame.image.frombytes(pixels.tobytes(), (width, height), "RGBA")
    padded = np.pad(rgba(picture), ((1, 1), (1, 1), (0, 0)), "edge")
    covered = np.zeros((width, height), int)
    for place in product(*chunks_under(picture, picture.get_rect())):
        for area, part, opaque in cut_chunk(picture, place, 0, crisp=crisp):
            got, wanted = rgba(part), padded[area.left : area.right + 2, area.top : area.bottom + 2]
            assert (got[..., 3] == wanted[..., 3]).all()
            assert (got == wanted)[wanted[..., 3] >= (1 if crisp else FAINT)].all()
            assert opaque == (wanted[..., 3] == 255).all()
            covered[area.left : area.right, area.top : area.bottom] += 1
    assert covered.max() <= 1
    assert covered[rgba(picture)[..., 3] > 0].all()


def test_clear_and_faint_pixels_beside_paint_take_its_colour_and_others_keep_theirs():
    picture = pygame.Surface((9, 5), pygame.SRCALPHA)
    picture.set_at((2, 2), (200, 100, 50, 9))
    picture.set_at((2, 1), (0, 0, 0, 1))
    picture.set_at((7, 2), (9, 9, 250, 2))
    [piece] = cut_chunk(picture, (0, 0), 0, crisp=False)
    assert (rgba(piece.pixels)[2:5, 2:5, :3] == (200, 100, 50)).all()
    assert rgba(piece.pixels)[..., 3].sum() == 12
    assert piece.pixels.get_at((8, 3)) == (9, 9, 250, 2)

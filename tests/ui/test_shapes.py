import numpy as np
import pygame
from hypothesis import given
from hypothesis import strategies as st

from widescene.ui import surfaces

sides = st.integers(1, 90)


@given(sides, sides, st.floats(0, 50), st.integers(0, 9), st.floats(0, 4), st.floats(1, 20))
def test_a_plate_made_from_one_corner_is_as_if_each_pixel_were_worked_out(
    width, height, radius, margin, outline, softness
):
    how = {"margin": margin, "outline": outline, "softness": softness}
    plate = surfaces.rounded((width, height), radius, (10, 20, 30, 200), **how)
    radius = min(radius, width / 2, height / 2)
    x, y = (
        abs(np.arange(side + 2 * margin) + 0.5 - margin - side / 2) - side / 2 + radius
        for side in (width, height)
    )
    x = x[:, None]
    distance = np.hypot(x.clip(0), y.clip(0)) + np.maximum(x, y).clip(max=0) - radius
    if outline:
        distance = abs(distance + outline / 2) - outline / 2
    cover = (0.5 - distance / softness).clip(0, 1)
    assert abs(pygame.surfarray.array_alpha(plate) - cover**2 * (3 - 2 * cover) * 200).max() < 1.01
    assert plate.get_at((0, 0))[:3] == (10, 20, 30)

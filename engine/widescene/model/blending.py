"""Alpha compositing onto a surface that may itself be translucent."""

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface
from pygame.surfarray import pixels3d, pixels_alpha

from ..space import Point


def is_translucent(surface: Surface) -> bool:
    """Whether any pixel is neither clear nor opaque."""
    return bool(surface.get_flags() & pygame.SRCALPHA and _partial(pixels_alpha(surface)).any())


def blit_over(target: Surface, source: Surface, at: Point) -> None:
    """Porter-Duff "over". pygame's blit gets the colour wrong where both pixels are translucent."""
    place = Rect(at, source.size)
    area = place.clip(target.get_rect())
    if not area:
        return
    below, above = target.subsurface(area), source.subsurface(area.move(-place.x, -place.y))
    if not (is_translucent(below) and is_translucent(above)):
        below.blit(above)
        return
    both = _partial(pixels_alpha(below)) & _partial(pixels_alpha(above))
    upper = pixels_alpha(above)[both][:, None] / np.float32(255)
    lower = pixels_alpha(below)[both][:, None] / np.float32(255) * (1 - upper)
    colours = (pixels3d(above)[both] * upper + pixels3d(below)[both] * lower) / (upper + lower)
    below.blit(above)
    pixels3d(below)[both] = colours.round()


def _partial(alpha: NDArray[np.uint8]) -> NDArray[np.bool_]:
    return (alpha > 0) & (alpha < 255)

"""`media` on the desktop: pygame-ce, with Pillow for `decoding`."""

from collections.abc import Sequence

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import (
    BLEND_RGB_ADD,
    BLEND_RGB_MULT,
    BLEND_RGBA_ADD,
    BLEND_RGBA_MULT,
    DIRECTION_LTR,
    DIRECTION_RTL,
    SRCALPHA,
    Color,
    Font,
    Rect,
    Surface,
    Vector2,
)
from pygame.draw import circle as draw_circle
from pygame.draw import ellipse as draw_ellipse
from pygame.draw import polygon as draw_polygon
from pygame.draw import rect as draw_rect
from pygame.event import Event
from pygame.image import frombuffer, frombytes, tobytes
from pygame.surfarray import pixels2d, pixels3d, pixels_alpha
from pygame.surfarray import pixels3d as read_colours
from pygame.transform import (
    average_color,
    flip,
    rotate,
    scale,
    scale_by,
    smoothscale,
    smoothscale_by,
)
from pygame.typing import ColorLike

from .fonts import FontFace, check_font, font_name

__all__ = [
    "BLEND_RGBA_ADD",
    "BLEND_RGBA_MULT",
    "BLEND_RGB_ADD",
    "BLEND_RGB_MULT",
    "DIRECTION_LTR",
    "DIRECTION_RTL",
    "LIBRARY",
    "SRCALPHA",
    "Color",
    "ColorLike",
    "Event",
    "Font",
    "FontFace",
    "Rect",
    "Surface",
    "Vector2",
    "average_color",
    "check_font",
    "draw_circle",
    "draw_ellipse",
    "draw_lines",
    "draw_polygon",
    "draw_rect",
    "flip",
    "font_name",
    "frombuffer",
    "frombytes",
    "pixels2d",
    "pixels3d",
    "pixels_alpha",
    "read_alpha",
    "read_colours",
    "rotate",
    "scale",
    "scale_by",
    "smoothscale",
    "smoothscale_by",
    "tobytes",
]

LIBRARY = f"pygame-ce {pygame.version.ver}"


def read_alpha(surface: Surface) -> NDArray[np.uint8]:
    """By [x, y], and not to be written to. In a browser it costs less than `pixels_alpha`."""
    if not (surface.get_masks()[3] and surface.get_bytesize() == 4):
        # Blitting turns a colour key or a palette's transparency into alpha.
        source, surface = surface, Surface(surface.size, SRCALPHA)
        surface.blit(source)
    return pixels_alpha(surface)


def draw_lines(surface: Surface, colour: ColorLike, points: Sequence[Sequence[int]]) -> None:
    """An open polyline, one pixel wide."""
    pygame.draw.lines(surface, colour, False, points)

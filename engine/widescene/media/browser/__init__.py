"""`media` in a browser, where there is no pygame.

- `rect`, `vector`, `colour` and `event` are plain Python.
- A `surface` has its pixels in a numpy array, which `blending`, `transform` and `draw` work on.
- One of the `pictures` that come from files stays in the browser's own memory, and is copied into
  Python only where its pixels are read.
- `fonts` has the browser shape and draw text, and `sfnt` reads what it will not tell of a font.
- `page` is the JavaScript that those two call. Nothing else here needs a browser.
"""

from .blending import BLEND_RGB_ADD, BLEND_RGB_MULT, BLEND_RGBA_ADD, BLEND_RGBA_MULT
from .colour import Color, ColorLike
from .draw import draw_circle, draw_ellipse, draw_lines, draw_polygon, draw_rect
from .event import Event
from .fonts import DIRECTION_LTR, DIRECTION_RTL, Font, check_font
from .fonts import PageFontFace as FontFace
from .rect import Rect
from .sfnt import font_name
from .surface import (
    SRCALPHA,
    Surface,
    frombuffer,
    frombytes,
    pixels2d,
    pixels3d,
    pixels_alpha,
    read_alpha,
    read_colours,
    tobytes,
)
from .transform import average_color, flip, rotate, scale, scale_by, smoothscale, smoothscale_by
from .vector import Vector2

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

LIBRARY = "in a browser"

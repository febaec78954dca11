"""Measures and draws one run with SDL_ttf, and finds where its pen started on the surface.

SDL_ttf grows a surface to hold any ink that overhangs, and does not say on which side. Runs have to
be joined exactly, so each is set between spaces, which take up the overhang to left and right.
"""

from typing import NamedTuple

from ... import media
from ...media import ColorLike, Font, Surface
from .font_stack import FontStack
from .runs import RunStyle


class DrawnRun(NamedTuple):
    surface: Surface
    left: int  # where the run starts on it
    baseline: int


def advance(fonts: FontStack, style: RunStyle, text: str) -> int:
    """How far a run moves the pen. A slant adds nothing."""
    font, margin = _font(fonts, style._replace(slanted=False)), _margin(style)
    return max(0, font.size(margin + text + margin)[0] - font.size(2 * margin)[0])


def draw_run(
    fonts: FontStack, style: RunStyle, text: str, colour: ColorLike, *, smooth: bool
) -> DrawnRun:
    margin = _margin(style)
    left = _font(fonts, style._replace(slanted=False)).size(margin)[0]
    font, padded = _font(fonts, style), margin + text + margin
    surface = _render(font, padded, colour, smooth)
    is_grown = margin and surface.height > font.size(margin)[1]
    rise = _strike_row(font, padded) - _strike_row(font, margin) if is_grown else 0
    return DrawnRun(surface, left, font.get_ascent() + rise)


def plain_font(fonts: FontStack) -> Font:
    """The font for a text that `FontStack.is_plain`."""
    return _font(fonts, RunStyle(fonts.latin))


def draw_plain(fonts: FontStack, text: str, colour: ColorLike, *, smooth: bool) -> Surface:
    return _render(plain_font(fonts), text, colour, smooth)


def _font(fonts: FontStack, style: RunStyle) -> Font:
    font = fonts.font(style.file, style.script, slanted=style.slanted)
    font.set_script(style.script)
    font.set_direction(media.DIRECTION_RTL if style.level % 2 else media.DIRECTION_LTR)
    return font


def _margin(style: RunStyle) -> str:
    return "  " if style.file.has(" ") else ""


def _render(font: Font, text: str, colour: ColorLike, smooth: bool) -> Surface:
    if not font.size(text)[0]:  # SDL rejects text of zero width
        return Surface((0, font.get_height()), media.SRCALPHA)
    drawn = font.render(text, smooth, colour)
    if smooth:
        return drawn
    surface = Surface(drawn.size, media.SRCALPHA)  # it came with a palette and a colour key
    surface.blit(drawn)
    return surface


def _strike_row(font: Font, text: str) -> int:
    """A strikethrough is at a fixed height, so it shows how far tall marks pushed the text down."""
    font.strikethrough = True
    surface = _render(font, text, "white", True)
    font.strikethrough = False
    return surface.subsurface(0, 0, min(1, surface.width), surface.height).get_bounding_rect().top

"""Draws the interface's panels and icons. `SurfaceCache` keeps the recent ones.

Shapes are anti-aliased at any size, by a signed distance field: a pixel's alpha follows from its
distance to the edge. One corner of a rounded rectangle is computed, and mirrored.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import pairwise, product
from math import ceil, floor, hypot
from weakref import ref

from .. import media
from ..assets.fonts import FontStack, Typeface
from ..media import Color, Rect, Surface
from ..space import Point, Size, clamp, smoothstep
from .theme import Colour, PanelStyle, UiTheme


def rounded(
    size: Size,
    radius: float,
    colour: Colour,
    *,
    margin: int = 0,
    inset: float = 0,
    outline: float = 0,
    softness: float = 1,
) -> Surface:
    """A rounded rectangle within a margin, or an `outline` so wide just inside its edge.

    `inset` moves that edge inward, and it fades over `softness` pixels.
    """
    radius = min(radius, min(size) / 2)
    reach = ceil(margin + max(radius, inset + outline + softness)) + 1  # past it, all is alike
    corner = _corner(reach, margin, radius, inset, outline, softness, colour[3])
    width, height = size[0] + 2 * margin, size[1] + 2 * margin
    columns, rows = min(reach, ceil(width / 2)), min(reach, ceil(height / 2))
    half = [_mirrored(row[:columns], width) for row in corner[:rows]]
    alpha = b"".join(half[min(y, height - 1 - y, rows - 1)] for y in range(height))
    return _painted(alpha, (width, height), colour)


def strokes(side: int, lines: Sequence[Sequence[Point]], width: float, colour: Colour) -> Surface:
    """Round-ended lines in a square. Points and width are shares of its side."""
    alpha, half, shade = bytearray(side * side), width * side / 2, _shading(colour[3])

    def near(a: float, b: float) -> range:
        return range(max(0, floor(min(a, b) - half - 1)), min(side, ceil(max(a, b) + half + 1)))

    for leg in (leg for line in lines for leg in pairwise(line)):
        (ax, ay), (bx, by) = ((x * side - 0.5, y * side - 0.5) for x, y in leg)
        dx, dy = bx - ax, by - ay
        for x, y in product(near(ax, bx), near(ay, by)):
            share = clamp(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy), 0, 1)
            distance = hypot(x - ax - share * dx, y - ay - share * dy) - half
            if distance < 0.5:
                alpha[y * side + x] = max(alpha[y * side + x], shade(distance))
    return _painted(alpha, (side, side), colour)


def wedge(size: Size, colour: Colour) -> Surface:
    """A speech bubble's tail: as wide as the top, and curving in to a point at the bottom."""
    (width, height), shade = size, _shading(colour[3])
    halves = (width / 2 * (1 - (y + 0.5) / height) ** 1.4 for y in range(height))
    distances = (abs(x + 0.5 - width / 2) - half for half in halves for x in range(width))
    return _painted(bytes(shade(0.8 * each) for each in distances), size, colour)


@lru_cache(maxsize=64)  # panels of one style share their corners
def _corner(
    side: int, margin: int, radius: float, inset: float, outline: float, softness: float, alpha: int
) -> list[bytes]:
    """The rows of a rounded rectangle's top left."""
    shade = _shading(alpha, softness)

    def at(x: float, y: float) -> int:
        distance = (hypot(x, y) if x > 0 and y > 0 else max(x, y)) - radius + inset
        return shade(abs(distance + outline / 2) - outline / 2 if outline else distance)

    from_centre = [margin + radius - step - 0.5 for step in range(side)]
    return [bytes(at(x, y) for x in from_centre) for y in from_centre]


def _mirrored(half: bytes, length: int) -> bytes:
    gap = length - 2 * len(half)  # -1 where the halves share their middle pixel
    return half + half[-1:] * gap + half[::-1][gap < 0 :]


def _shading(alpha: int, softness: float = 1) -> Callable[[float], int]:
    """From a pixel's distance to the edge, which is negative inside, to its alpha."""

    def shade(distance: float) -> int:
        coverage = 0.5 - distance / softness
        if not 0 < coverage < 1:
            return alpha if coverage >= 1 else 0
        return int(smoothstep(coverage) * alpha)

    return shade


def _painted(alpha: bytes | bytearray, size: Size, colour: Colour) -> Surface:
    pixels = bytearray((colour[2], colour[1], colour[0], 0)) * len(alpha)
    pixels[3::4] = alpha
    return media.frombytes(bytes(pixels), size, "BGRA")


# Icons as polylines, in shares of the icon's side.
_GLYPHS: dict[str, list[list[Point]]] = {
    "menu": [[(0.28, y), (0.72, y)] for y in (0.34, 0.5, 0.66)],
    "home": [
        [(0.24, 0.5), (0.5, 0.27), (0.76, 0.5)],
        [(0.32, 0.45), (0.32, 0.72), (0.68, 0.72), (0.68, 0.45)],
        [(0.5, 0.72), (0.5, 0.59)],
    ],
    "bag": [
        [(0.31, 0.42), (0.69, 0.42), (0.74, 0.73), (0.26, 0.73), (0.31, 0.42)],
        [(0.4, 0.5), (0.4, 0.33), (0.45, 0.26), (0.55, 0.26), (0.6, 0.33), (0.6, 0.5)],
    ],
    "hills": [[(0.14, 0.7), (0.38, 0.34), (0.55, 0.6), (0.67, 0.46), (0.86, 0.7), (0.14, 0.7)]],
    "export": [
        [(0.5, 0.24), (0.5, 0.58)],
        [(0.35, 0.45), (0.5, 0.6), (0.65, 0.45)],
        [(0.28, 0.74), (0.72, 0.74)],
    ],
    "cross": [[(0.34, 0.34), (0.66, 0.66)], [(0.66, 0.34), (0.34, 0.66)]],
    "left": [[(0.58, 0.32), (0.4, 0.5), (0.58, 0.68)]],
    "right": [[(0.42, 0.32), (0.6, 0.5), (0.42, 0.68)]],
    "up": [[(0.32, 0.58), (0.5, 0.4), (0.68, 0.58)]],
    "down": [[(0.32, 0.42), (0.5, 0.6), (0.68, 0.42)]],
}


class SurfaceCache:
    def __init__(self, typeface: Typeface) -> None:
        self._typeface = typeface
        self._fonts = lru_cache(maxsize=6)(Typeface.fonts)  # the theme's three, in two languages
        self._cached = lru_cache(maxsize=192)(_drawn)

    def get(self, draw: Callable[..., Surface], *arguments: Hashable) -> Surface:
        """`draw(*arguments)`, or the surface that it gave last time.

        A surface as the first argument, such as a cover, is not kept alive by the cache.
        """
        if arguments and isinstance(arguments[0], Surface):
            return self._cached(draw, ref(arguments[0]), *arguments[1:])
        return self._cached(draw, *arguments)

    def fonts(self, language: str, typeface: Typeface | None = None) -> Callable[[int], FontStack]:
        return self._fonts(typeface or self._typeface, language)


def _drawn(draw: Callable[..., Surface], *arguments: Hashable) -> Surface:
    return draw(*(each() if isinstance(each, ref) else each for each in arguments))


def panel(size: Size, style: PanelStyle, unit: float) -> Surface:
    """A rounded panel, in the middle of a margin that holds its shadow."""
    blur = style.shadow * unit
    shape = partial(rounded, size, style.radius * unit, margin=round(blur * 1.3))
    surface = shape(style.fill)
    if style.border:
        surface.blit(shape(style.border, outline=max(1, 1.2 * unit)))
    if not blur:
        return surface
    shadow = shape(style.shadow_colour, softness=2 * blur)
    shadow.scroll(0, round(blur / 4))
    shadow.blit(surface)
    return shadow


def pixelated_panel(size: Size, style: PanelStyle, unit: float, pixel_size: int) -> Surface:
    """A panel in large pixels, to go with a pixel font."""
    flat = replace(style, radius=style.radius * 0.6, shadow=0)
    return enlarged(panel, pixel_size, size, flat, unit / pixel_size)


def hard_panel(size: Size, style: PanelStyle, unit: float) -> Surface:
    """A panel with no smoothing and no shadow, to be enlarged as pixel art."""
    surface, rect = Surface(size, media.SRCALPHA), Rect((0, 0), size)
    radius = round(style.radius * unit * 0.6)
    media.draw_rect(surface, style.fill, rect, border_radius=radius)
    if style.border:
        line = Surface(size, media.SRCALPHA)
        media.draw_rect(line, style.border, rect, 1, border_radius=radius)
        surface.blit(line)
    return surface


def enlarged(
    draw: Callable[..., Surface], pixel_size: int, size: Size, *arguments: Hashable
) -> Surface:
    """`draw(size, *arguments)`, in pixels that are so many times larger."""
    small = max(1, size[0] // pixel_size), max(1, size[1] // pixel_size)
    return media.scale(draw(small, *arguments), size)


def resized(image: Surface, size: Size, smooth: bool) -> Surface:
    size = max(1, size[0]), max(1, size[1])
    if not smooth:
        return media.scale(image, size)
    return media.smoothscale(image, size)


def pixelated(image: Surface, pixel_size: int) -> Surface:
    """An icon in large pixels, each of them opaque or clear."""
    small = media.smoothscale(image, [max(1, side // pixel_size) for side in image.size])
    alpha = media.pixels_alpha(small)
    alpha[:] = (alpha >= 100) * 255
    del alpha  # the array keeps the surface locked
    return media.scale_by(small, pixel_size)


def glyph(name: str, side: int, colour: Colour) -> Surface:
    return strokes(side, _GLYPHS[name], 0.065, colour)


def hard_glyph(size: Size, name: str, colour: Colour) -> Surface:
    """An icon in lines one pixel wide."""
    surface, middle = Surface(size, media.SRCALPHA), (size[0] - 1) // 2
    for line in _GLYPHS[name]:
        # Rounding from the middle keeps it symmetrical.
        points = [[middle + round((each - 0.5) * size[0] * 1.1) for each in at] for at in line]
        media.draw_lines(surface, colour, points)
    return surface


def engine_icon(theme: UiTheme) -> Surface:
    surface = panel((64, 64), theme.selected, unit=1.4)
    surface.blit(glyph("hills", 64, theme.text_dark))
    return surface


def ring(colour: Colour) -> Surface:
    return rounded((88, 88), 44, colour, margin=4, inset=-0.5, outline=7, softness=2)


def hard_wedge(size: Size, colour: Colour) -> Surface:
    surface = Surface(size, media.SRCALPHA)
    for y in range(min(size[1], ceil(size[0] / 2))):
        surface.fill(colour, (y, y, size[0] - 2 * y, 1))
    return surface


def hard_ring(size: Size, colour: Colour) -> Surface:
    surface = Surface(size, media.SRCALPHA)
    media.draw_ellipse(surface, colour, surface.get_rect(), 1)
    return surface


def dot(side: int, outer: Colour, middle: Colour, inner: Colour) -> Surface:
    """A marker that shows on any ground."""
    disc = partial(rounded, (side, side), side / 2, margin=1)
    surface = disc(outer)
    surface.blit(disc(middle, inset=side * 0.1))
    surface.blit(disc(inner, inset=side * 0.24))
    return surface


def gradient(top: Colour, bottom: Colour) -> Surface:
    """A gradient, to be stretched over an area."""
    column = (bytes(Color(top).lerp(bottom, y / 255)) for y in range(256))
    return media.frombytes(b"".join(column), (1, 256), "RGBA")


def fitted(image: Surface, side: int) -> Surface:
    """An image scaled to fit a square. Small pixel art is enlarged by a whole factor."""
    if (times := side // max(image.size)) >= 2:
        return media.scale_by(image, times)
    size = image.get_rect().fit((0, 0, side, side)).size
    return media.smoothscale(image, [max(1, each) for each in size])


def cropped(image: Surface, size: Size, radius: float, focus: float) -> Surface:
    """An image cropped to fill a rounded rectangle, centred as near as it can be on y = `focus`."""
    crop = Rect((0, 0), size).fit(image.get_rect())
    crop.centery = round(focus)
    surface = media.smoothscale(image.subsurface(crop.clamp(image.get_rect())), size)
    mask = rounded(size, radius, (255, 255, 255, 255))
    surface.blit(mask, special_flags=media.BLEND_RGBA_MULT)
    return surface

"""`Pen` records what a `@scene.draw` function draws, and `PenRasterizer` makes sprites of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import ceil, floor
from typing import Any, Generic, cast

from .. import media
from ..assets.fonts import Align, Typeface, render_text
from ..assets.fonts.direction import is_rtl_language, is_rtl_text
from ..assets.images import Facing, Image
from ..camera import snap_pixel
from ..media import ColorLike, Rect, Surface, Vector2
from ..model import validate
from ..model.lines import Translate
from ..model.objects import Area
from ..model.widgets import alignment
from ..space import Box, Point, Size
from ..stage import Stage
from ..world.state import StoryT
from .draw_list import SpriteItem
from .images import Rgba
from .parallax import LayerTransform

_MAX_SUPERSAMPLED_PIXELS = 300_000  # a larger shape is too slow to draw at twice the size
_MAX_TEXT_WIDTH = 16_384  # window pixels
_TEXT_ANCHORS = {"left": "midleft", "centre": "center", "right": "midright"}


@dataclass(frozen=True)
class ShapeOp:
    """Filled polygons and discs, all of one colour."""

    colour: Rgba
    polygons: tuple[tuple[Point, ...], ...] = ()
    discs: tuple[tuple[Point, float], ...] = ()


@dataclass(frozen=True)
class TextOp:
    text: str
    at: Point
    size: float
    colour: Rgba
    width: float | None = None
    align: Align = "centre"


@dataclass(frozen=True)
class ImageOp:
    image: Image
    at: Point


PenOp = ShapeOp | TextOp | ImageOp


class Pen(Generic[StoryT]):
    """The argument of a `@scene.draw` function. It draws in scene coordinates.

    A colour is anything that pygame takes, such as `"gold"` or `(255, 200, 0, 128)`.
    """

    def __init__(self, stage: Stage, translate: Translate) -> None:
        self._stage, self._translate = stage, translate
        self.ops: list[PenOp] = []

    @property
    def story(self) -> StoryT:
        """The story, read-only."""
        return cast(StoryT, self._stage.queries.story)

    @property
    def seconds(self) -> float:
        """The time since the scene was entered."""
        return self._stage.seconds_shown

    def position(self, actor: str) -> Point:
        """Where an actor's feet are drawn in this frame."""
        sprite = self._stage.sprite(self._stage.queries.find_body("actor", actor).key)
        return sprite.position_at(self._stage.interpolation)

    def timer(self, name: str) -> float | None:
        """The seconds that a timer has left, or None if it is not running."""
        return self._stage.queries.state.timers.get(validate.text(name, "a timer's name"))

    def fill(self, area: Area, colour: ColorLike) -> None:
        """Fill a rectangle or a polygon."""
        self.ops.append(ShapeOp(_rgba(colour), (validate.area(area, "area").points,)))

    def circle(self, centre: Point, radius: float, colour: ColorLike) -> None:
        """Fill a disc."""
        disc = validate.point(centre, "centre"), validate.not_negative(radius, "radius")
        self.ops.append(ShapeOp(_rgba(colour), discs=(disc,)))

    def line(self, points: Sequence[Point], colour: ColorLike, width: float = 2) -> None:
        """Draw a line through two or more points, with round ends."""
        path = [
            validate.point(each, "each point of a line")
            for each in validate.listed(points, "points")
        ]
        half, segments = validate.positive(width, "width") / 2, []
        for a, b in pairwise(path):
            if a != b:
                normal = (Vector2(b) - a).normalize().rotate(90) * half
                segments.append(
                    tuple((x, y) for x, y in (a + normal, b + normal, b - normal, a - normal))
                )
        if path:
            self.ops.append(
                ShapeOp(_rgba(colour), tuple(segments), tuple((each, half) for each in path))
            )

    def text(
        self,
        text: str,
        at: Point,
        /,
        size: float = 20,
        colour: ColorLike = "white",
        *,
        width: Any = None,
        align: Any = None,
        **fills: object,
    ) -> None:
        """Draw text at a point. It is translated and filled in as a spoken line is.

        It wraps at `width`. With `align="left"` or `"right"` the point is the middle of that side,
        and otherwise the text's centre. If the text has `{width}` or `{align}`, that is a fill.
        """
        if "{width}" in validate.text(text, "text") and width is not None:
            fills["width"], width = width, None
        if "{align}" in text and align is not None:
            fills["align"], align = align, None
        self.ops.append(
            TextOp(
                self._translate(text, fills),
                validate.point(at, "at"),
                validate.positive(size, "size"),
                _rgba(colour),
                None if width is None else validate.positive(width, "width"),
                "centre" if align is None else alignment(align),
            )
        )

    def image(self, file: str, at: Point) -> None:
        """Draw an image with its bottom centre, or its pivot, at a point, like a prop."""
        animation, _ = self._stage.queries.adventure.files.sheet(file).animation((), Facing())
        self.ops.append(ImageOp(animation.frame_at(self.seconds), validate.point(at, "at")))


def _rgba(colour: ColorLike) -> Rgba:
    red, green, blue, alpha = validate.colour(colour)
    return red, green, blue, alpha


class PenRasterizer:
    """Turns pen operations into sprites, at the window's resolution.

    Surfaces are kept in LRU caches, so a shape or text that only moves reuses its texture.
    """

    def __init__(self, typeface: Typeface, language: Callable[[], str]) -> None:
        self._language, self._fonts = language, lru_cache(maxsize=1)(typeface.fonts)
        self._shape_surface = lru_cache(maxsize=128)(_draw_shape)
        self._text_surface = lru_cache(maxsize=64)(self._draw_text)

    def rasterize(self, op: PenOp, layer: LayerTransform) -> SpriteItem | None:
        match op:
            case ImageOp(image, at):
                rect = layer.moving_rect(at, image.surface.size, 1, offset=image.ground_offset())
                return SpriteItem(image.surface, rect)
            case TextOp():
                return self._rasterize_text(op, layer)
            case ShapeOp():
                return self._rasterize_shape(op, layer)

    def _rasterize_text(self, op: TextOp, layer: LayerTransform) -> SpriteItem:
        scale, (left, top) = layer.view.magnification, layer.scroll
        size = min(500, max(1, snap_pixel(op.size * scale)))
        width = snap_pixel(min(max(op.width * scale, size), _MAX_TEXT_WIDTH)) if op.width else 0
        surface = self._text_surface(op.text, size, op.colour, width, op.align, self._language())
        at = snap_pixel(op.at[0] * scale) - left, snap_pixel(op.at[1] * scale) - top
        return SpriteItem(surface, surface.get_rect(**{_TEXT_ANCHORS[op.align]: at}))

    def _draw_text(
        self, text: str, size: int, colour: Rgba, width: int, align: Align, language: str
    ) -> Surface:
        fonts = self._fonts(language)(size)
        is_rtl = is_rtl_language(language)
        if not width:  # then `align` only places the text, whose rows start together
            align = "right" if is_rtl_text(text, in_rtl_language=is_rtl) else "left"
        return render_text(fonts, text, colour, width, align, in_rtl_language=is_rtl)

    def _rasterize_shape(self, shape: ShapeOp, layer: LayerTransform) -> SpriteItem | None:
        """Only the part in view is drawn. Pixel art is drawn at scene resolution, and stretched."""
        view = layer.view
        scale = 1 if view.pixel_art else view.magnification  # surface pixels per scene pixel
        stretch = view.magnification / scale
        disc_corners = [
            (x + r * sign, y + r * sign) for (x, y), r in shape.discs for sign in (-1, 1)
        ]
        box = Box.bounding(
            [*disc_corners, *(point for polygon in shape.polygons for point in polygon)]
        )
        bounds = view.flat_bounds.move(layer.scroll)
        left, top = (floor(max(box[i] * scale, bounds.topleft[i] / stretch)) for i in (0, 1))
        right, bottom = (
            ceil(min(box[i + 2] * scale, bounds.bottomright[i] / stretch)) for i in (0, 1)
        )
        if right <= left or bottom <= top:
            return None

        def local(point: Point) -> Point:
            """Rounded to half pixels, so that a shape that moves often hits the cache."""
            return round((point[0] * scale - left) * 2) / 2, round((point[1] * scale - top) * 2) / 2

        polygons = tuple(tuple(map(local, each)) for each in shape.polygons)
        discs = tuple((local(centre), radius * scale) for centre, radius in shape.discs)
        surface = self._shape_surface(
            (right - left, bottom - top), shape.colour, polygons, discs, not view.pixel_art
        )
        x0, y0, x1, y1 = (snap_pixel(edge * stretch) for edge in (left, top, right, bottom))
        return SpriteItem(
            surface, Rect(x0 - layer.scroll[0], y0 - layer.scroll[1], x1 - x0, y1 - y0)
        )


def _draw_shape(
    size: Size,
    colour: Rgba,
    polygons: tuple[tuple[Point, ...], ...],
    discs: tuple[tuple[Point, float], ...],
    smooth: bool,
) -> Surface:
    """With `smooth`, edges are antialiased by 2x supersampling."""
    factor = 2 if smooth and size[0] * size[1] <= _MAX_SUPERSAMPLED_PIXELS else 1
    surface = Surface((size[0] * factor, size[1] * factor), media.SRCALPHA)
    surface.fill((*colour[:3], 0))
    for polygon in polygons:
        media.draw_polygon(surface, colour, [(x * factor, y * factor) for x, y in polygon])
    for (x, y), radius in discs:
        media.draw_circle(surface, colour, (x * factor, y * factor), radius * factor)
    return media.smoothscale(surface, size) if factor > 1 else surface

"""`Ui`: the widgets of one frame, and the calls that add them."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cached_property, partial
from itertools import product
from math import ceil, dist, prod
from typing import Any, NamedTuple

from ..assets.fonts import Align, Typeface
from ..assets.fonts.direction import is_rtl_language, is_rtl_text
from ..media import Rect, Surface
from ..model.lines import Translate, untranslated
from ..model.strings import UiString
from ..render.renderer import Renderer
from ..space import Point, Size
from ..visibility.buttons import SMALLEST_AREA, interface_unit
from . import surfaces
from .actions import BlockClicks, UiAction
from .colours import BLACK, WHITE, contrast
from .high_contrast import high_contrast
from .lettering import lettering, outlined
from .nine_slice import nine_slice
from .surfaces import SurfaceCache
from .theme import Colour, PanelStyle, UiTheme

_SMALLEST_TEXT = 7  # units
_SMALLEST_GRID_TEXT = 10  # view pixels, below which a scalable font cannot be read unsmoothed
_MOST_ENLARGEMENT = 2.5  # text that the grid would enlarge by more is left off it
_ZOOM_STEPS = 8  # from one size of a scalable font to twice that
_GAP = 6  # units between boxes that have been moved apart
_UNWRAPPED = 8000  # pixels: a width at which a label stays on one line
_AS_IT_IS = nullcontext()
_GLYPH_NAMES = {  # of the buttons that have no label
    "left": UiString.PREVIOUS,
    "right": UiString.MORE,
    "up": UiString.UP,
    "down": UiString.DOWN,
    "bag": UiString.CLOSE_BAG,
}


class PlacedWidget(NamedTuple):
    rect: Rect  # window pixels
    surface: Surface | None = None
    action: UiAction | None = None  # None lets clicks through
    label: str = ""  # its tooltip
    opacity: float = 1
    takes_focus: bool = False  # whether keys can reach it
    fill: Colour | None = None  # in place of a surface
    text: str = ""  # what a button says, or else its tooltip, before translation
    drags: bool = False  # whether a finger that moves on it is pressing it, as on a slider
    words: str = ""  # those that its surface shows, for self-voicing


class Polyline(NamedTuple):
    points: Sequence[Point]  # window pixels
    colour: Colour


class UiStyle:
    """What lasts from frame to frame: the theme, its cached surfaces, and the language."""

    def __init__(
        self,
        theme: UiTheme,
        translate: Translate = untranslated,
        home: UiString = UiString.HUB,
        language: Callable[[], str] = lambda: "en",
    ) -> None:
        self.theme, self.translate = theme, translate
        self.language = language  # gives the code of the one that text is in at present
        self.home = home  # what the way to the launcher is called
        self.cache = SurfaceCache(theme.typeface)

    @cached_property
    def high_contrast_theme(self) -> UiTheme:
        return high_contrast(self.theme)


class Ui:
    """Sizes are given in units, which scale with the area. `px` converts them to window pixels."""

    def __init__(
        self,
        style: UiStyle,
        area: Rect,
        pointer: Size | None,
        text_size: float = 1,
        seconds: float = 0,
    ) -> None:
        self.theme, self.translate, self.home = style.theme, style.translate, style.home
        self.area, self.pointer, self.text_size = area, pointer, text_size
        self.scene_area = area  # the area less any bar of the control scheme's
        self.blank_bar: Rect | None = None  # that bar, while it has nothing on it
        self.view_scale: float = 1  # window pixels to a pixel of the scene's view
        self.seconds = seconds  # of real time, for animation
        self.unit = interface_unit(area)
        self.zoom: float | None = None  # set within `zoomed`
        self.widgets: list[PlacedWidget] = []  # back to front
        self.cursor: PlacedWidget | None = None  # among them, but painted over any added later
        self.lines: list[Polyline] = []  # drawn between the scene and the widgets
        self.taken: list[Rect] = []  # what speech and notices must not cover
        self.language = style.language()
        self._is_rtl_language = is_rtl_language(self.language)
        self.is_mirrored = self._is_rtl_language  # whether lists and rows start from the right
        self._cache = style.cache
        self._words: dict[int, tuple[Surface, str]] = {}  # of this frame's texts, by `id`

    @property
    def art_scale(self) -> float:
        """Window pixels to a pixel of the theme's pictures."""
        width, height = map(max, self.area.size, SMALLEST_AREA)  # below which nothing shrinks
        scale = min(width / self.theme.view[0], height / self.theme.view[1])
        return int(scale) if self.theme.declared.pixel_art and scale >= 1 else scale

    @property
    def grid(self) -> int:
        """The window pixels in whose steps everything is sized and placed: 1, but in pixel art."""
        if not self.theme.declared.pixel_grid:
            return 1
        return max(1, int(self.view_scale if self.view_scale > 1 else self.art_scale))

    @property
    def _pixel_size(self) -> int:
        """With a pixel font, panels and icons are drawn as coarsely as speech is."""
        return self.grid if self.grid > 1 else self.theme.typeface.pixel_size(self.px(20))

    def paint(self, renderer: Renderer) -> None:
        for line in self.lines:
            renderer.line(line.points, line.colour, self.area, self.px(1.6))
        for widget in sorted(self.widgets, key=lambda each: each is self.cursor):
            if widget.surface:
                renderer.draw(widget.surface, widget.rect, opacity=widget.opacity)
            elif widget.fill:
                renderer.fill(widget.rect, widget.fill)

    def px(self, units: float) -> int:
        grid = self.grid
        return max(1, round(units * self.unit / grid)) * grid

    def snapped(self, rect: Rect) -> Rect:
        """A rectangle with its edges moved back onto the `grid`."""
        if (grid := self.grid) == 1:
            return rect
        left, right = (x - (x - self.area.x) % grid for x in (rect.left, rect.right))
        top, bottom = (y - (y - self.area.y) % grid for y in (rect.top, rect.bottom))
        return Rect(left, top, max(grid, right - left), max(grid, bottom - top))

    def padding(self, style: PanelStyle, units: float) -> int:
        """So many units in pixels, or more if the style is a picture with a wide edge."""
        return max(self.px(units), self._edge(style))

    def margins(self, style: PanelStyle, across: float, down: float) -> Size:
        """Like `padding`, for both sides at once: how much larger a panel is than its contents."""
        least = 2 * self._edge(style)
        return max(self.px(across), least), max(self.px(down), least)

    def _edge(self, style: PanelStyle) -> int:
        picture, grid = style.picture, self.grid
        return ceil(picture.padding * self._scale_of(picture.scale) / grid) * grid if picture else 0

    def widget_at(self, point: Size | None) -> PlacedWidget | None:
        """The foremost widget that takes a click at a point."""
        if point is None:
            return None
        for widget in reversed(self.widgets):
            if widget.action and widget.rect.collidepoint(point):
                return widget
        return None

    def hovered(self, rect: Rect) -> bool:
        return self.pointer is not None and rect.collidepoint(self.pointer)

    def free_place(self, wanted: Rect, within: Rect, avoid: Sequence[Rect] = ()) -> Rect | None:
        """The nearest place that overlaps nothing `taken`, or None if there is none.

        If the box has to move, it also keeps off what it should `avoid`, as far as it can.
        """
        if wanted.collidelist(self.taken) < 0:
            return wanted
        # The nearest free place has each coordinate either unchanged or against something.
        gap = 2 * self.px(_GAP)
        edges = [each.inflate(gap, gap) for each in (*self.taken, *avoid)]
        xs = {wanted.x, *(x for each in edges for x in (each.left - wanted.w, each.right))}
        ys = {wanted.y, *(y for each in edges for y in (each.top - wanted.h, each.bottom))}
        places = (Rect(at, wanted.size).clamp(within) for at in product(sorted(xs), sorted(ys)))
        return min(
            (each for each in places if each.collidelist(self.taken) < 0),
            key=lambda each: (overlap(each, avoid), dist(each.topleft, wanted.topleft)),
            default=None,
        )

    # The player's text size

    def zooms(self) -> list[float]:
        """The factors by which a screen may be enlarged, from the player's text size down to 1.

        A pixel font has only whole multiples of its size, so the first may be more than was asked.
        """
        if self.text_size <= 1:
            return [1]
        typeface, steps = self._typeface(heading=False, speech=False), _ZOOM_STEPS
        if typeface.pixels:
            height = 18 * self.theme.declared.text_scale * interface_unit(self.area) / self.grid
            on_grid = max(1, round(height / typeface.pixels))
            steps = on_grid if self.grid > 1 else typeface.pixel_size(round(height))
        most = max(steps + 1, round(steps * self.text_size))
        return [each / steps for each in range(most, steps - 1, -1)]

    @contextmanager
    def zoomed(self, zoom: float) -> Iterator[None]:
        """In the block, a unit is so many times its usual size, whatever zoom applies outside."""
        before = self.unit, self.zoom
        self.unit, self.zoom = interface_unit(self.area) * zoom, zoom
        try:
            yield
        finally:
            self.unit, self.zoom = before

    # Self-voicing, which `reading` describes

    def read(self, words: str, *, first: bool = False) -> None:
        """Add words that are read but do not show."""
        widget = PlacedWidget(Rect(-1, -1, 0, 0), words=words)
        self.widgets.insert(0 if first else len(self.widgets), widget)

    def read_on(self, control: Rect, words: str) -> None:
        """Add words that do not show to the name of the control in a rectangle."""
        self.widgets.append(PlacedWidget(control, words=words))

    @contextmanager
    def unread(self, applies: bool = True) -> Iterator[None]:
        """The texts that the block adds show, but are not read."""
        first = len(self.widgets)
        yield
        if applies:
            self.forget_words(first)

    def forget_words(self, first: int = 0) -> None:
        """Those of the widgets from an index on."""
        for index, each in enumerate(self.widgets[first:], first):
            if each.words:
                self.widgets[index] = each._replace(words="")

    # Right to left

    def mirrored(self, rect: Rect, within: Rect) -> Rect:
        """Where a rectangle belongs that was placed for reading from left to right."""
        return _flipped(rect, self.snapped(within)) if self.is_mirrored else rect

    def mirroring(self, within: Rect) -> AbstractContextManager[None]:
        """Widgets that the block adds from left to right are moved to their `mirrored` places.

        The block sees the pointer mirrored too, so that it finds the right one `hovered`.
        """
        return self._flipping(self.snapped(within)) if self.is_mirrored else _AS_IT_IS

    def unmirrored(self, applies: bool = True) -> AbstractContextManager[None]:
        """The block lays out from left to right, whatever the language."""
        return self._from_the_left() if applies and self.is_mirrored else _AS_IT_IS

    @contextmanager
    def _flipping(self, within: Rect) -> Iterator[None]:
        first, pointer = len(self.widgets), self.pointer
        self.pointer = pointer and _flipped(Rect(pointer, (1, 1)), within).topleft
        try:
            yield
        finally:
            self.pointer = pointer
        added = self.widgets[first:]
        self.widgets[first:] = [each._replace(rect=_flipped(each.rect, within)) for each in added]

    @contextmanager
    def _from_the_left(self) -> Iterator[None]:
        self.is_mirrored = False
        try:
            yield
        finally:
            self.is_mirrored = True

    def side(self, align: Align, text: str = "") -> Align:
        """Where an alignment puts something: "left" is the side that reading starts from."""
        if align == "centre":
            return align
        if self.is_mirrored:
            return "right" if align == "left" else "left"
        is_rtl = is_rtl_text(text, in_rtl_language=self._is_rtl_language)
        return "right" if is_rtl else align

    # Making surfaces

    @property
    def has_pixel_font(self) -> bool:
        return bool(self._typeface(heading=False, speech=False).pixels)

    def can_show(self, text: str) -> bool:
        """Whether the interface's fonts have all of its letters."""
        return self._cache.fonts(self.language, self.theme.declared.fonts.get("font"))(
            self.px(18)
        ).has(text)

    def cached(self, draw: Callable[..., Surface], *arguments: Hashable) -> Surface:
        """`draw(*arguments)`, or the surface that it gave last time."""
        return self._cache.get(draw, *arguments)

    def icon(self, draw: Callable[..., Surface], *arguments: Hashable) -> Surface:
        """Like `cached`, for a small solid shape that should match a pixel font."""
        surface = self.cached(draw, *arguments)
        if self._pixel_size == 1:
            return surface
        return self.cached(surfaces.pixelated, surface, self._pixel_size)

    def picture(self, image: Surface, scale: float = 1) -> Surface:
        """One of the theme's pictures, at the scale of the scenes."""
        times = self._scale_of(scale)
        size = round(image.width * times), round(image.height * times)
        return self.cached(surfaces.resized, image, size, not self.theme.declared.pixel_art)

    def fitted(self, image: Surface, side: int) -> Surface:
        """An image that fits a square, such as an item's icon. It keeps to the `grid`."""
        if (grid := self.grid) == 1:
            return self.cached(surfaces.fitted, image, side)
        if max(image.size) > side // grid:
            image = self.cached(surfaces.fitted, image, max(1, side // grid))
        times = max(1, side // grid // max(image.size)) * grid
        return self.cached(
            surfaces.resized, image, (image.width * times, image.height * times), False
        )

    def glyph(self, name: str, side: int, colour: Colour) -> Surface:
        """The icon of a stock button, which is the theme's own picture if it has one."""
        if image := self.theme.declared.icons.get(name):
            picture = self.picture(image.surface)
            return picture if max(picture.size) <= side else self.fitted(image.surface, side)
        if (grid := self.grid) == 1:
            return self.icon(surfaces.glyph, name, side, colour)
        size = (max(grid, side - side % grid),) * 2
        return self.cached(surfaces.enlarged, surfaces.hard_glyph, grid, size, name, colour)

    def text(
        self,
        text: str,
        size: float,
        colour: Colour | None = None,
        width: int | None = None,
        centred: bool = True,
        *,
        align: Align | None = None,
        heading: bool = False,
        speech: bool = False,
    ) -> Surface:
        """A `UiString` is translated here; any other text is shown as it is.

        `align` overrides `centred`. `heading` and `speech` choose those fonts of the theme.
        """
        align = align or ("centre" if centred else "left")
        typeface = self._typeface(heading=heading, speech=speech)
        size *= self.theme.declared.text_scale
        least = (typeface.pixels or _SMALLEST_GRID_TEXT) * self.grid
        is_small_print = least > size * self.unit * _MOST_ENLARGEMENT
        grid = 1 if is_small_print else self.grid
        return self._text(text, size, colour, width, align, typeface, grid)

    def text_within(
        self,
        text: str,
        size: float,
        colour: Colour,
        room: Size,
        centred: bool = True,
        *,
        align: Align | None = None,
        heading: bool = False,
        speech: bool = False,
    ) -> Surface:
        """Text at the largest size, up to `size`, at which all of it fits.

        It leaves the `grid` only if it cannot fit in pixels so large.
        """
        (width, height), align = room, align or ("centre" if centred else "left")
        typeface = self._typeface(heading=heading, speech=speech)
        for units, grid in self._shrinking(size):
            surface = self._text(text, units, colour, width, align, typeface, grid)
            if surface.height <= height + _overhang(grid):
                break
        return surface

    def line_setter(
        self, samples: Sequence[str], size: float, room: Size
    ) -> Callable[[str, Colour], Surface]:
        """A function that sets any text on one line, and always in the same size.

        That is the largest, up to `size`, at which each of the samples fits.
        """
        typeface = self._typeface(heading=False, speech=False)

        def line(units: float, grid: int, text: str, colour: Colour | None = None) -> Surface:
            return self._text(text, units, colour, _UNWRAPPED, "left", typeface, grid)

        for units, grid in self._shrinking(size):
            lines = (line(units, grid, each) for each in samples)
            if all(it.width <= room[0] and it.height <= room[1] + _overhang(grid) for it in lines):
                break
        return partial(line, units, grid)

    def _shrinking(self, size: float) -> Iterator[tuple[float, int]]:
        """Ever smaller sizes of text, each with its grid: first on the `grid`, and then off it."""
        for grid in dict.fromkeys((self.grid, 1)):
            units = size * self.theme.declared.text_scale
            yield units, grid
            while units > _SMALLEST_TEXT:
                units *= 0.88
                yield units, grid

    def outlined(self, words: Surface, colour: Colour) -> Surface:
        """Words of this colour, with a line round them so that they show on any ground."""
        line = self.theme.declared.colours.get("outline")
        line = line or (BLACK if contrast(colour, BLACK) >= 3 else WHITE)
        is_blocky = self.grid > 1 or bool(self._typeface(heading=False, speech=True).pixels)
        return self.cached(outlined, words, line, self.outline_width, is_blocky)

    @property
    def outline_width(self) -> int:
        typeface = self._typeface(heading=False, speech=True)
        if self.grid > 1:
            return self.grid
        return typeface.pixel_size(self.px(20)) if typeface.pixels else self.px(2.2)

    def _typeface(self, *, heading: bool, speech: bool) -> Typeface:
        role = "heading_font" if heading else "speech_font" if speech else "font"
        return self.theme.declared.fonts.get(role, self.theme.typeface)

    def _text(
        self,
        text: str,
        size: float,
        colour: Colour | None,
        width: int | None,
        align: Align,
        typeface: Typeface,
        grid: int,
    ) -> Surface:
        text = self.translate(text) if isinstance(text, UiString) else text
        width = max(width or self.area.w - self.px(48), self.px(2 * size))
        height = max(1, round(size * self.unit / grid))
        if grid > 1:
            step, zoom = typeface.pixels or 1, self.zoom or 1
            # Outside `zoomed`, a larger text size rounds up, or that setting would do nothing.
            whole = ceil if self.text_size > 1 and self.zoom is None else round
            least = typeface.pixels or _SMALLEST_GRID_TEXT
            usual = max(whole(size * self.unit / zoom / grid / step) * step, least)
            height = max(round(usual * zoom / step) * step, least)
        fonts, colour = self._cache.fonts(self.language, typeface), colour or self.theme.text
        side, is_rtl = self.side(align, text), self._is_rtl_language
        surface = self.cached(lettering, fonts, height, text, colour, width, side, grid, is_rtl)
        self._words[id(surface)] = surface, text
        return surface

    def _scale_of(self, scale: float) -> float:
        """Window pixels to a pixel of a theme's picture. In pixel art, a whole number of steps."""
        times, grid = self.art_scale * scale, self.grid
        return max(1, round(times / grid)) * grid if self.theme.declared.pixel_art else times

    # Adding widgets

    def put(self, surface: Surface, **anchor: Any) -> Rect:
        """Place a surface by any of a `Rect`'s attributes, such as `center=`."""
        rect = surface.get_rect(**anchor)
        rect.topleft = self.snapped(rect).topleft
        _, words = self._words.get(id(surface), (None, ""))
        self.widgets.append(PlacedWidget(rect, surface, words=words))
        return rect

    def put_on(self, rect: Rect, style: PanelStyle, surface: Surface) -> None:
        """A surface in the middle of a panel."""
        self.panel(rect, style)
        self.put(surface, center=rect.center)

    def panel(self, rect: Rect, style: PanelStyle) -> None:
        rect, grid = self.snapped(rect), self.grid
        size = max(1, rect.w), max(1, rect.h)
        if picture := style.picture:
            scale, smooth = self._scale_of(picture.scale), not self.theme.declared.pixel_art
            arguments = size, picture, scale / grid, smooth
            surface = self.cached(surfaces.enlarged, nine_slice, grid, *arguments)
        elif grid > 1:
            unit = self.unit / grid
            surface = self.cached(surfaces.enlarged, surfaces.hard_panel, grid, size, style, unit)
        elif self._pixel_size == 1:
            surface = self.cached(surfaces.panel, size, style, self.unit)
        else:
            surface = self.cached(
                surfaces.pixelated_panel, size, style, self.unit, self._pixel_size
            )
        with_shadow = rect.inflate(surface.width - rect.w, surface.height - rect.h)
        self.widgets.append(PlacedWidget(with_shadow, surface))

    def blocking_panel(self, rect: Rect, style: PanelStyle) -> None:
        """A panel that keeps clicks from what is behind it, and that speech must not cover."""
        self.panel(rect, style)
        self.clickable(rect, BlockClicks())
        self.taken.append(rect)

    def gradient(self, top: Colour, bottom: Colour) -> None:
        """Over the whole area. It blocks clicks."""
        surface = self.cached(surfaces.gradient, top, bottom if self.grid == 1 else top)
        self.widgets.append(PlacedWidget(self.area, surface, BlockClicks()))

    def tint(self, colour: Colour) -> None:
        """Over the whole area. It lets clicks through."""
        if colour[3]:
            self.widgets.append(PlacedWidget(self.area, fill=colour))

    def clickable(
        self,
        rect: Rect,
        action: UiAction,
        label: str = "",
        *,
        takes_focus: bool = True,
        text: str = "",
    ) -> None:
        takes_focus = takes_focus and not isinstance(action, BlockClicks)
        text, label = text or label, self.translate(label)
        self.widgets.append(
            PlacedWidget(rect, action=action, label=label, takes_focus=takes_focus, text=text)
        )

    def button(self, rect: Rect, text: str, action: UiAction, *, main: bool = False) -> None:
        self.button_face(rect, text, 18, main=main, lit=self.hovered(rect))
        self.clickable(rect, action, text=text)

    def button_face(self, rect: Rect, text: str, size: float, *, main: bool, lit: bool) -> None:
        """Draw a button without making it clickable. `lit` adds the theme's highlight."""
        theme = self.theme
        style = theme.selected if main else theme.control
        self.panel(rect, style)
        if lit:
            self.panel(rect, theme.highlight)
            style = theme.highlight if theme.highlight.fill[3] > 127 else style
        colour, room = theme.text_on(style), (rect.w - self.px(8), rect.h)
        self.put(self.text_within(text, size, colour, room), center=rect.center)

    def icon_button(
        self,
        rect: Rect,
        glyph: str,
        action: UiAction,
        label: str = "",
        style: PanelStyle | None = None,
        *,
        takes_focus: bool = True,
    ) -> None:
        if style:
            self.panel(rect, style)
        colour = self.theme.accent if self.hovered(rect) else self.theme.text
        colour = self.theme.text_on(style or self.theme.panel, colour)
        self.put(self.glyph(glyph, min(rect.size), colour), center=rect.center)
        name = label or (_GLYPH_NAMES.get(glyph, "") if takes_focus else "")
        self.clickable(rect, action, label, takes_focus=takes_focus, text=name)


def _overhang(grid: int) -> int:
    """On the grid, a line's blank rows may stand out of its room by so many pixels."""
    return 2 * grid if grid > 1 else 0


def _flipped(rect: Rect, within: Rect) -> Rect:
    return Rect(within.left + within.right - rect.right, rect.y, rect.w, rect.h)


def overlap(rect: Rect, others: Sequence[Rect]) -> int:
    """How many pixels of the others a rectangle covers."""
    return sum(prod(rect.clip(each).size) for each in others)

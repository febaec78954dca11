"""`Ui`: one frame's widgets, and the means to place them."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

from pygame import Rect, Surface

from ..model.strings import Translate, UiString
from ..render.renderer import Renderer
from ..space import Point, Size
from . import theme
from .shapes import Colour
from .theme import PanelStyle, SurfaceCache

_ROOM = (800, 600)  # units; every piece fits an area of this size
_SMALLEST_TYPE = 7  # units


class Intent(NamedTuple):
    """What a click on a widget asks for."""

    kind: str
    name: str = ""


NOTHING = Intent("nothing")
"""For a widget that only keeps clicks from the scene behind it."""


class Widget(NamedTuple):
    rect: Rect  # window pixels
    face: Surface | None = None
    intent: Intent | None = None  # None lets clicks through
    label: str = ""
    opacity: float = 1
    takes_focus: bool = False  # whether keys can reach it
    fill: Colour | None = None  # in place of a face


class Polyline(NamedTuple):
    points: Sequence[Point]  # window pixels
    colour: Colour


class Ui:
    """Lengths are given in units that grow with the area, so the interface scales with it."""

    def __init__(
        self,
        look: SurfaceCache,
        area: Rect,
        pointer: Size | None,
        translate: Translate = str,
        text_size: float = 1,
        home: UiString = UiString.HUB,
    ) -> None:
        self.area, self.pointer = area, pointer
        self.translate, self.text_size = translate, text_size
        self.home = home  # what the way to the hub is called
        self.unit = max(0.25, min(area.w / _ROOM[0], area.h / _ROOM[1]))
        self.widgets: list[Widget] = []  # back to front
        self.lines: list[Polyline] = []  # between the scene and the widgets
        self.taken: list[Rect] = []  # what lines and notices must not cover
        self._skin = look
        self._grain = look.typeface.pixel_size(self.px(20))  # that of speech

    def paint(self, renderer: Renderer) -> None:
        for line in self.lines:
            renderer.line(line.points, line.colour, self.area, self.px(1.6))
        for widget in self.widgets:
            if widget.face:
                renderer.draw(widget.face, widget.rect, opacity=widget.opacity)
            elif widget.fill:
                renderer.fill(widget.rect, widget.fill)

    def px(self, units: float) -> int:
        return max(1, round(units * self.unit))

    def widget_at(self, point: Size | None) -> Widget | None:
        """The foremost widget that takes a click at a point."""
        if point is None:
            return None
        for widget in reversed(self.widgets):
            if widget.intent and widget.rect.collidepoint(point):
                return widget
        return None

    def hovered(self, rect: Rect) -> bool:
        return self.pointer is not None and rect.collidepoint(self.pointer)

    def drawn(self, draw: Callable[..., Surface], *details: Hashable) -> Surface:
        return self._skin.drawn(draw, *details)

    def mark(self, draw: Callable[..., Surface], *details: Hashable) -> Surface:
        """Like `drawn`, for a small solid shape that is as coarse as the type."""
        face = self.drawn(draw, *details)
        return face if self._grain == 1 else self.drawn(theme.coarse, face, self._grain)

    def text(
        self,
        text: str,
        size: float,
        colour: Colour = theme.CREAM,
        width: int | None = None,
        centred: bool = True,
    ) -> Surface:
        """One of the engine's own phrases is translated here; any other text is shown as it is."""
        text = self.translate(text) if isinstance(text, UiString) else text
        width = max(width or self.area.w - self.px(48), self.px(2 * size))
        return self._skin.text(text, self.px(size), colour, width, centred)

    def text_within(
        self, text: str, size: float, colour: Colour, room: Size, centred: bool = True
    ) -> Surface:
        """Text in the largest type, up to `size`, that lets all of it fit."""
        width, height = room
        face = self.text(text, size, colour, width, centred)
        while face.height > height and size > _SMALLEST_TYPE:
            size *= 0.88
            face = self.text(text, size, colour, width, centred)
        return face

    def put(self, face: Surface, **anchor: Any) -> Rect:
        """Place a picture by any of a `Rect`'s attributes, such as `center=`."""
        self.widgets.append(Widget(face.get_rect(**anchor), face))
        return self.widgets[-1].rect

    def put_on(self, rect: Rect, finish: PanelStyle, face: Surface) -> None:
        """A picture in the middle of a plate."""
        self.plate(rect, finish)
        self.put(face, center=rect.center)

    def plate(self, rect: Rect, finish: PanelStyle) -> None:
        details = (max(1, rect.w), max(1, rect.h)), finish, self.unit
        if self._grain == 1:
            face = self.drawn(theme.plate, *details)
        else:
            face = self.drawn(theme.coarse_plate, *details, self._grain)
        self.widgets.append(Widget(rect.inflate(face.width - rect.w, face.height - rect.h), face))

    def wash(self, top: Colour, bottom: Colour) -> None:
        """Cover the whole area, and all clicks on it."""
        self.widgets.append(Widget(self.area, self.drawn(theme.wash, top, bottom), NOTHING))

    def tint(self, colour: tuple[int, int, int], opacity: float) -> None:
        if opacity > 0:
            self.widgets.append(Widget(self.area, fill=(*colour, round(255 * opacity))))

    def clickable(
        self, rect: Rect, intent: Intent, label: str = "", *, takes_focus: bool = True
    ) -> None:
        focusable = takes_focus and intent != NOTHING
        self.widgets.append(
            Widget(rect, intent=intent, label=self.translate(label), takes_focus=focusable)
        )

    def button(self, rect: Rect, text: str, intent: Intent, *, main: bool = False) -> None:
        self.plate(rect, theme.CHOSEN if main else theme.SLOT)
        if self.hovered(rect):
            self.plate(rect, theme.LIT)
        colour, room = theme.INK if main else theme.CREAM, (rect.w - self.px(8), rect.h)
        self.put(self.text_within(text, 18, colour, room), center=rect.center)
        self.clickable(rect, intent)

    def glyph_button(
        self,
        rect: Rect,
        glyph: str,
        intent: Intent,
        label: str = "",
        finish: PanelStyle | None = None,
        *,
        takes_focus: bool = True,
    ) -> None:
        if finish:
            self.plate(rect, finish)
        colour = theme.AMBER if self.hovered(rect) else theme.CREAM
        self.put(self.mark(theme.glyph, glyph, min(rect.size), colour), center=rect.center)
        self.clickable(rect, intent, label, takes_focus=takes_focus)

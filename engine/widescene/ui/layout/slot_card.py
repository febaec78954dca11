"""`SlotCards`: what each card of the `Saves` widget shows, and says."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from math import ceil

from ...media import Rect, Surface
from ...model.strings import UiString
from ...space import Size
from .. import surfaces
from ..widgets import PlacedWidget, Ui
from .scrolling import clip_widgets

_WIDEST_DATE = "2000-00-00  00:00"
_BORDER, _INDENT = 6, 4  # units: round the picture, and from its sides to the words


@dataclass(frozen=True)
class SlotInfo:
    name: str
    time: datetime | None = None  # None if it is empty
    place: str | None = None  # None if it cannot be read
    thumbnail: Surface | None = None
    is_autosave: bool = False
    played: float = 0  # seconds
    number: int | None = None  # only the slots that the player saves in have one


class SlotCards:
    """Cards of one size. That alone decides the sizes of their texts, so all have the same."""

    def __init__(self, ui: Ui, size: Size) -> None:
        self._ui = ui
        self._width = max(1, size[0] - 2 * (ui.px(_BORDER) + ui.px(_INDENT)))
        names = ui.translate(UiString.AUTOSAVE), ui.translate(UiString.SLOT, {"number": 9})
        samples = [_WIDEST_DATE, *names]
        room = self._width, size[1] // 5
        self._large = ui.line_setter(samples, 16, room)
        # The next size down of a pixel font may be half as large, and too small to read.
        self._small = self._large if ui.has_pixel_font else ui.line_setter(samples, 13, room)

    def lay_out(self, rect: Rect, slot: SlotInfo, question: UiString | None) -> None:
        """`question` asks for a second click."""
        ui, theme = self._ui, self._ui.theme
        ui.panel(rect, theme.highlight if ui.hovered(rect) or question else theme.control)
        first = len(ui.widgets)
        with ui.unread():
            if slot.time:
                self._lay_out_save(rect, slot, slot.time, question)
            else:
                ui.put(self._small(_name(ui, slot), theme.text_muted), midbottom=rect.center)
                ui.put(self._large(UiString.EMPTY, theme.text_muted), midtop=rect.center)
        clip_widgets(ui, first, rect)  # in a tiny window, a pixel font cannot be made to fit
        ui.read_on(rect, ", ".join(_spoken(ui, slot, question)))

    def _lay_out_save(
        self, rect: Rect, slot: SlotInfo, time: datetime, question: UiString | None
    ) -> None:
        """From the bottom up: the date, the place, and the picture in the room that is left."""
        ui, theme, border = self._ui, self._ui.theme, self._ui.px(_BORDER)
        left = rect.x + border + ui.px(_INDENT)
        date = self._small(f"{time:%Y-%m-%d  %H:%M}", theme.text_muted)
        top = ui.put(date, bottomleft=(left, rect.bottom - border)).top
        place = ui.translate(UiString.DAMAGED if slot.place is None else slot.place)
        ui.put(self._shortened(place[:1].upper() + place[1:]), bottomleft=(left, top))
        top -= self._large(_WIDEST_DATE, theme.text).height + ui.px(2)

        picture = Rect(rect.x + border, rect.y + border, 0, 0)
        picture.size = max(1, rect.w - 2 * border), max(1, top - picture.y)
        picture = ui.snapped(picture)
        if image := slot.thumbnail:
            cropped = ui.cached(surfaces.cropped, image, picture.size, border, image.height * 0.6)
            ui.put(cropped, topleft=picture.topleft)
        ground = (*theme.panel.fill[:3], 215)
        if question:
            ui.widgets.append(PlacedWidget(picture, fill=ground))
            colour = theme.text_on(theme.panel, theme.accent)
            words = ui.text_within(question, 14, colour, (self._width, picture.h))
            ui.put(words, center=picture.center)
            return
        colour = theme.text_on(theme.panel)
        name = self._small(_name(ui, slot), colour)
        strip = Rect(picture.x, picture.bottom - date.height, picture.w, date.height)
        ui.widgets.append(PlacedWidget(strip, fill=ground))
        ui.put(name, midleft=(left, strip.centery))
        if slot.played:
            played = self._small(_clock_time(slot.played), colour)
            if name.width + border + played.width > self._width:  # it gets a line of its own
                strip = strip.move(0, -strip.h)
                corner = ui.snapped(Rect(strip.topleft, (played.width + 2 * border, strip.h)))
                corner.right = strip.right
                ui.widgets.append(PlacedWidget(corner, fill=ground))
            ui.put(played, midright=(left + self._width, strip.centery))

    def _shortened(self, place: str) -> Surface:
        """A name that is too long for its line loses its end."""
        colour, length = self._ui.theme.text, len(place)
        words = self._large(place, colour)
        while words.width > self._width and length > 1:
            length = max(1, min(length - 1, length * self._width // words.width))
            words = self._large(f"{place[:length].rstrip()}...", colour)
        return words


def _name(ui: Ui, slot: SlotInfo) -> str:
    if slot.number:
        return ui.translate(UiString.SLOT, {"number": slot.number})
    return ui.translate(UiString.AUTOSAVE) if slot.is_autosave else ""


def _spoken(ui: Ui, slot: SlotInfo, question: UiString | None) -> Iterator[str]:
    """A slot in words. A voice would read the dates and times that it shows as bare numbers."""
    if name := _name(ui, slot):
        yield name
    if question:
        yield ui.translate(question)
    if slot.time is None:
        yield ui.translate(UiString.EMPTY)
        return
    yield ui.translate(UiString.DAMAGED if slot.place is None else slot.place)
    days = max(0, (datetime.now().date() - slot.time.date()).days)
    when = {0: UiString.SAVED_TODAY, 1: UiString.SAVED_YESTERDAY}.get(days, UiString.SAVED_EARLIER)
    yield ui.translate(when, {"days": days, "time": f"{slot.time.hour}:{slot.time:%M}"})
    if slot.played:
        yield ui.translate(UiString.MINUTES_PLAYED, {"minutes": ceil(slot.played / 60)})


def _clock_time(seconds: float) -> str:
    minutes, seconds = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"

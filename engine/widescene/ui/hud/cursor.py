"""What is drawn at the pointer or on things: tooltips, the held item, and markers."""

from collections.abc import Iterable
from typing import NamedTuple

from pygame import Rect, Surface

from ...assets.images import Image
from ...space import Point
from .. import surfaces
from ..frame import SystemCursor
from ..widgets import PlacedWidget, Ui

_RIPPLE_SECONDS = 0.45


class PointerLook(NamedTuple):
    """What a screen wants the pointer to show."""

    verb: str | None = None  # what a click would do: a verb's name, or "walk"
    icon: Surface | None = None  # that verb's, to stand in for the pointer if the theme has none
    held: Image | None = None  # the item in hand
    busy: bool = False  # whether a script is running


def at_pointer(ui: Ui, label: str, look: PointerLook, *, hovering: bool) -> SystemCursor:
    """Returns the system's cursor to show. `hovering` is whether a click would hit something."""
    if ui.pointer is None:
        return "arrow"
    px, (x, y), held = ui.px, ui.pointer, look.held
    if held:
        ui.put(ui.cached(surfaces.fitted, held.surface, px(44)), topleft=(x + px(8), y + px(6)))
    if label:
        words = ui.text(label, 16 * ui.text_size)
        chip = words.get_rect().inflate(px(22), px(8))
        chip.midbottom = x, y - px(12)
        if chip.top < ui.area.top + px(64):  # clear of the strip along the top
            chip.top = max(y + px(52 if held else 28), ui.area.top + px(56))
        chip.clamp_ip(ui.area.inflate(-px(8), -px(8)))
        ui.put_on(chip, ui.theme.chip, words)
    return "hand" if hovering else "arrow"


def marker(ui: Ui, at: Point, units: float = 16) -> None:
    colours = ui.theme.text_dark, ui.theme.text, ui.theme.speaker
    ui.put(ui.icon(surfaces.dot, ui.px(units), *colours), center=(round(at[0]), round(at[1])))


def reveal(ui: Ui, things: Iterable[tuple[str, Point]]) -> None:
    """Mark and name what can be clicked. A name that would cover another moves up."""
    px, taken = ui.px, list[Rect]()
    for label, (x, y) in things:
        marker(ui, (x, y))
        words = ui.text(label, 14 * ui.text_size)
        chip = words.get_rect(midbottom=(x, y - px(14))).inflate(px(18), px(6)).clamp(ui.area)
        while chip.collidelist(taken) >= 0:
            chip.y -= px(4)
        taken.append(chip)
        ui.put_on(chip, ui.theme.chip, words)


def ripple(ui: Ui, at: Point, seconds: float) -> None:
    """A ring that spreads on the ground where the player has been sent."""
    share = seconds / _RIPPLE_SECONDS
    width = 14 + 30 * share * (2 - share)
    rect = Rect(0, 0, ui.px(width), ui.px(width * 0.42))
    rect.center = round(at[0]), round(at[1])
    if share < 1 and ui.area.contains(rect):
        ui.widgets.append(
            PlacedWidget(rect, ui.cached(surfaces.ring, ui.theme.text), opacity=1 - share**2)
        )

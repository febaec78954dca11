"""What is drawn at the pointer or on things: the cursor, tooltips, the held item and markers."""

from collections.abc import Iterable
from typing import NamedTuple

from ...assets.images import Image
from ...media import Rect, Surface
from ...space import Point, Size
from .. import surfaces
from ..actions import PickItem
from ..frame import SystemCursor
from ..widgets import PlacedWidget, Ui

_RIPPLE_SECONDS = 0.45
_LARGEST_ICON = 64  # units, of a verb's icon that stands in for the pointer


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
    drawn = _cursor(ui, ui.pointer, look, hovering=hovering)
    below = y + px(28)
    if held:
        side = px(44) if ui.grid == 1 else min(max(px(44), max(held.size) * ui.grid), px(110))
        below = y + px(8) + side
        ui.put(ui.fitted(held.surface, side), topleft=(x + px(8), y + px(6)))
    if label:
        words, chip = label_chip(ui, label, 16, (22, 8))
        chip.midbottom = x, min(y - px(12), drawn.rect.top - px(3) if drawn else y)
        if chip.top < ui.area.top + px(64):  # clear of the strip along the top
            chip.top = max(below, ui.area.top + px(56), drawn.rect.bottom if drawn else y)
        chip.clamp_ip(ui.area.inflate(-px(8), -px(8)))
        ui.put_on(chip, ui.theme.chip, words)
    if drawn:
        ui.widgets.append(drawn)
        ui.cursor = drawn
        return "hidden"
    return "hand" if hovering else "arrow"


def _cursor(ui: Ui, at: Size, look: PointerLook, *, hovering: bool) -> PlacedWidget | None:
    """The picture that stands for the pointer, or None for the system's own."""
    cursors, widget = ui.theme.declared.cursors, ui.widget_at(at)
    if widget and not isinstance(widget.action, PickItem):
        look = PointerLook(held=look.held)  # a button takes no verb, and works during a script
    states = ["busy"] if look.busy else ["item"] if look.held else []
    if not look.busy:
        states += [look.verb] if look.verb else []
        if look.icon and not any(each in cursors for each in states):
            icon = ui.picture(look.icon)
            if max(icon.size) > ui.px(_LARGEST_ICON):
                icon = ui.fitted(look.icon, ui.px(_LARGEST_ICON))
            return PlacedWidget(ui.snapped(icon.get_rect(center=at)), icon)
        if hovering:  # which says more than "walk" does, over an exit for instance
            states.insert(len(states) - (look.verb == "walk"), "hover")
    cursor = next((cursors[each] for each in (*states, "default") if each in cursors), None)
    if cursor is None:
        return None
    image = cursor.animation.frame_at(ui.seconds).surface
    picture = ui.picture(image, cursor.scale)
    x, y = (at[i] - round(cursor.hot[i] * picture.size[i] / image.size[i]) for i in (0, 1))
    return PlacedWidget(ui.snapped(picture.get_rect(topleft=(x, y))), picture)


def label_chip(ui: Ui, label: str, size: float, margins: Size) -> tuple[Surface, Rect]:
    """A label's words, and the size of the panel behind them."""
    style = ui.theme.chip
    words = ui.text(label, size * ui.text_size, ui.theme.text_on(style))
    return words, words.get_rect().inflate(ui.margins(style, *margins))


def marker(ui: Ui, at: Point, units: float = 16) -> None:
    colours = ui.theme.text_dark, ui.theme.text, ui.theme.speaker
    ui.put(ui.icon(surfaces.dot, ui.px(units), *colours), center=(round(at[0]), round(at[1])))


def reveal(ui: Ui, things: Iterable[tuple[str, Point]]) -> None:
    """Mark and name what can be clicked. A name that would cover another moves up."""
    px, taken = ui.px, list[Rect]()
    for label, (x, y) in things:
        marker(ui, (x, y))
        words, chip = label_chip(ui, label, 14, (18, 6))
        if ui.grid > 1:  # panels round letters so large would hide the scene
            words = ui.outlined(ui.text(label, 14 * ui.text_size), ui.theme.text)
            chip = words.get_rect().inflate(2 * ui.grid, -2 * ui.grid)
        chip.center = words.get_rect(midbottom=(x, y - px(14))).center
        chip.clamp_ip(ui.area)
        while chip.collidelist(taken) >= 0:
            chip.y -= px(4)
        taken.append(chip)
        if ui.grid == 1:
            ui.panel(chip, ui.theme.chip)
        ui.put(words, center=chip.center)


def ripple(ui: Ui, at: Point, seconds: float) -> None:
    """A ring that spreads on the ground where the player has been sent."""
    share = seconds / _RIPPLE_SECONDS
    width = 14 + 30 * share * (2 - share)
    rect = Rect(0, 0, ui.px(width), ui.px(width * 0.42))
    rect.center = round(at[0]), round(at[1])
    if share >= 1 or not ui.area.contains(rect) or "walk_marker" in ui.theme.declared.hidden:
        return
    rect, colour = ui.snapped(rect), ui.theme.text
    if ui.grid == 1:
        ring = ui.cached(surfaces.ring, colour)
    else:
        ring = ui.cached(surfaces.enlarged, surfaces.hard_ring, ui.grid, rect.size, colour)
    ui.widgets.append(PlacedWidget(rect, ring, opacity=1 - share**2))

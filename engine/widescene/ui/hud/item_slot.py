"""One item of the inventory: its icon, and its count and label if the theme shows them."""

from pygame import Rect, Surface

from ...world import WorldQueries
from ..actions import PickItem
from ..theme import PanelStyle
from ..widgets import Ui


def item_slot(ui: Ui, queries: WorldQueries, name: str, slot: Rect, *, held: bool) -> None:
    theme, item = ui.theme, queries.adventure.items[name]
    style = theme.highlight if ui.hovered(slot) else theme.control
    ui.panel(slot, theme.selected if held else style)
    side = min(slot.size) - (ui.px(54) - ui.px(46) if ui.grid == 1 else 2 * ui.grid)
    ui.put(ui.fitted(item.icon.surface, max(1, side)), center=slot.center)
    label = text = item.label_in(queries.story)
    if counter := theme.declared.counts.get(name):
        count = counter(queries.story)
        label = f"{ui.translate(label)} ({count})"
        number = ui.outlined(ui.text(str(count), 17), theme.text)
        overhang = ui.grid if ui.grid > 1 else 0
        ui.put(number, bottomright=(slot.right + overhang, slot.bottom + 3 * overhang))
    ui.clickable(slot, PickItem(name), label, text=text)


def item_label(ui: Ui, queries: WorldQueries, name: str, width: int, on: PanelStyle) -> Surface:
    """The words that go under a slot."""
    label = ui.translate(queries.adventure.items[name].label_in(queries.story))
    return ui.text_within(label, 13, ui.theme.text_on(on), (width, label_height(ui)))


def label_height(ui: Ui) -> int:
    """The most that a label takes, which is two lines."""
    return ui.px(38 if ui.grid == 1 else 76)

"""One item of the inventory: its icon, and its count and label if the theme shows them."""

from ...media import Rect, Surface
from ...world import WorldQueries
from ..actions import PickItem
from ..item_names import counted_name, item_name
from ..theme import PanelStyle
from ..widgets import Ui

_COUNT_SIZE, _FIGURE_HEIGHT = 17, 14  # units


def item_slot(ui: Ui, queries: WorldQueries, name: str, slot: Rect, *, held: bool) -> None:
    theme, item = ui.theme, queries.adventure.items[name]
    style = theme.highlight if ui.hovered(slot) else theme.control
    ui.panel(slot, theme.selected if held else style)
    side = min(slot.size) - (ui.px(54) - ui.px(46) if ui.grid == 1 else 2 * ui.grid)
    ui.put(ui.fitted(item.icon.surface, max(1, side)), center=slot.center)
    label = text = item.label_in(queries.story)
    if counter := theme.declared.counts.get(name):
        label = counted_name(queries, name, ui.translate)
        _count(ui, counter(queries.story), slot)
    ui.clickable(slot, PickItem(name), label, text=text)


def _count(ui: Ui, count: int, slot: Rect) -> None:
    """In a slot's corner. It is sized by its ink, since some fonts have very small figures."""
    if (grid := ui.grid) > 1:
        number = ui.outlined(ui.text(str(count), _COUNT_SIZE), ui.theme.text)
        ui.put(number, bottomright=(slot.right + grid, slot.bottom + 3 * grid))
        return
    zero = ui.text("0", _COUNT_SIZE).get_bounding_rect().h
    size = _COUNT_SIZE * min(2.5, ui.px(_FIGURE_HEIGHT) / max(1, zero))
    number = ui.outlined(ui.text(str(count), size), ui.theme.text)
    below = number.height - number.get_bounding_rect().bottom
    ui.put(number, bottomright=(slot.right, slot.bottom + below))


def item_label(ui: Ui, queries: WorldQueries, name: str, width: int, on: PanelStyle) -> Surface:
    """The words that go under a slot."""
    label = item_name(queries, name, ui.translate)
    return ui.text_within(label, 13, ui.theme.text_on(on), (width, label_height(ui)))


def label_height(ui: Ui) -> int:
    """The most that a label takes, which is two lines."""
    return ui.px(38 if ui.grid == 1 else 76)

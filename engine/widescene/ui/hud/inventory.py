"""`InventoryStrip`: what the player carries, along an edge of the view or popped up from a bag."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from ...media import Rect
from ...model.strings import UiString
from ...space import Size
from ...world import WorldQueries
from ..actions import ToggleInventory, TurnPage
from ..frame import Frame
from ..theme import PanelStyle
from ..widgets import Ui
from .item_slot import item_label, item_slot, label_height

_SLOT, _LARGEST_SLOT, _GAP, _BAG, _ARROW = 54, 110, 5, 40, 30  # units
_POPUP_COLUMNS, _POPUP_ROWS = 4, 3


class _Cells(NamedTuple):
    """The pixels that each item takes."""

    side: int  # of its slot
    width: int  # more than that if it has a label
    gap: int
    style: PanelStyle  # of the panel behind them all
    margins: Size


class InventoryStrip:
    """It is only as long as its items, and the bag folds it away from what lies under it."""

    def __init__(self, queries: WorldQueries) -> None:
        self._queries, self._theme = queries, queries.adventure.theme
        self._pops_up = self._theme.inventory == "popup"
        self.folded = self._pops_up
        self.page = 0  # it wraps round
        self._known: list[str] = []
        self._new: str | None = None  # an item whose page is to be shown
        self._held: str | None = None

    def update(self) -> None:
        """Unfold for an item that has just been gained. A bag that pops up only lights up."""
        if (carried := self._queries.player.inventory) != self._known:
            if new := [item for item in carried if item not in self._known]:
                self._new = new[-1 if self._known else 0]
                self.folded = self.folded and self._pops_up
            self._known = list(carried)

    def show(self, item: str) -> None:
        """Unfold, at the page that has an item."""
        self._new, self.folded = item, False

    def reset(self) -> None:
        """Count nothing that is carried now as new."""
        self._known, self._new = list(self._queries.player.inventory), None

    def lay_out(self, frame: Frame, held: str | None) -> None:
        if self._pops_up and held != self._held:  # an item was picked, or used on another
            self.folded = True
        self._held = held
        if not self._queries.player.inventory:
            return
        cells = self._cells(frame.ui)
        if self._pops_up:
            self._lay_out_popup(frame, cells)
        else:
            self._lay_out_strip(frame, cells)

    def _lay_out_strip(self, frame: Frame, cells: _Cells) -> None:
        ui, px, step = frame.ui, frame.ui.px, cells.width + cells.gap
        shown, paged = self._turn_to((ui.scene_area.w - px(240)) // step)  # beside the buttons
        height = self._cell_height(ui, shown, cells) + cells.margins[1]
        if self.folded:
            self._lay_out_bag(frame, clear_of=height + cells.gap)
            return
        edge = cells.margins[0] // 2
        bar = self._in_corner(ui, (edge + len(shown) * step - cells.gap + edge, height))
        bar.w += px(_ARROW) if paged else 0
        # A hidden bag comes back while it is the only way to something.
        if "bag" not in self._theme.hidden or frame.is_wholly_hiding(bar):
            bar.w += px(_BAG) - cells.gap
            bag = Rect(bar.x + edge - cells.gap, bar.y, px(_BAG), bar.h)
        else:
            bag = Rect(bar.x + edge, bar.y, 0, 0)
        ui.blocking_panel(bar, cells.style)
        if bag:
            ui.icon_button(bag, "bag", ToggleInventory(), UiString.CLOSE_BAG, takes_focus=False)
        self._lay_out_row(ui, shown, (bag.right, bar.y + cells.margins[1] // 2), cells)
        if paged:
            more = Rect(
                bar.right - px(_ARROW) - edge + (cells.gap + 1) // 2, bar.y, px(_ARROW), bar.h
            )
            ui.icon_button(more, "right", TurnPage(1), UiString.MORE)

    def _lay_out_popup(self, frame: Frame, cells: _Cells) -> None:
        """The panel is out of the way while a script runs or a dialogue is open."""
        ui, px, step = frame.ui, frame.ui.px, cells.width + cells.gap
        if self.folded or not frame.interactive:
            self._lay_out_bag(frame, clear_of=px(_BAG + _GAP))
            return
        bag = self._in_corner(ui, (px(_BAG), px(_BAG)))
        ui.blocking_panel(bag, ui.theme.chip)
        ui.icon_button(bag, "bag", ToggleInventory())  # a tooltip would lie over the first item

        top, (across, down) = bag.bottom + cells.gap, cells.margins
        room = ui.scene_area.bottom - top - down - px(_ARROW)
        tallest = cells.side + cells.gap + (label_height(ui) if self._theme.item_labels else 0)
        columns = max(1, min(_POPUP_COLUMNS, (ui.scene_area.w - px(20) - across) // step))
        shown, paged = self._turn_to(columns * max(1, min(_POPUP_ROWS, room // tallest)))
        rows = [shown[start : start + columns] for start in range(0, len(shown), columns)]
        steps = [self._cell_height(ui, row, cells) + cells.gap for row in rows]
        panel = Rect(bag.x, top, columns * step - cells.gap, sum(steps) - cells.gap)
        panel.size = panel.w + across, panel.h + down + (px(_ARROW) if paged else 0)
        ui.blocking_panel(panel, cells.style)
        for number, row in enumerate(rows):
            corner = panel.x + across // 2, top + down // 2 + sum(steps[:number])
            self._lay_out_row(ui, row, corner, cells)
            for index in range(len(row), columns):  # empty slots finish the last row
                ui.panel(_slot(corner, index, cells), ui.theme.control)
        if paged:
            more = Rect(0, 0, px(_BAG), px(_ARROW))
            more.bottomright = panel.right - across // 2, panel.bottom - down // 4
            ui.icon_button(more, "right", TurnPage(1), UiString.MORE)

    def _lay_out_bag(self, frame: Frame, clear_of: int) -> None:
        """The closed bag. It steps away from the edge, off anything that it would wholly hide."""
        ui = frame.ui
        corner = self._in_corner(ui, (ui.px(_BAG), ui.px(_BAG)))
        step = -clear_of if self._theme.inventory == "bottom" else clear_of
        places = (corner.move(0, n * step) for n in range(4))
        bag = next((each for each in places if not frame.is_wholly_hiding(each)), corner)
        ui.blocking_panel(bag, ui.theme.chip)
        lit = ui.theme.highlight if self._new and self._pops_up else None
        ui.icon_button(bag, "bag", ToggleInventory(), UiString.OPEN_BAG, lit)

    def _lay_out_row(self, ui: Ui, names: Sequence[str], corner: Size, cells: _Cells) -> None:
        for index, name in enumerate(names):
            slot = _slot(corner, index, cells)
            item_slot(ui, self._queries, name, slot, held=name == self._held)
            if self._theme.item_labels:
                label = item_label(ui, self._queries, name, cells.width, cells.style)
                ui.put(label, midtop=(slot.centerx, slot.bottom + ui.px(2)))

    def _turn_to(self, slots: int) -> tuple[Sequence[str], bool]:
        """The items on the page, which turns to a new item, and whether there are more pages."""
        items, slots = self._queries.player.inventory, max(1, slots)
        # The last page is a full one too, so that it does not look as if the rest were lost.
        pages = [items[: start + slots][-slots:] for start in range(0, len(items), slots)]
        if self._new and self._new not in pages[self.page % len(pages)]:
            self.page = next((n for n, page in enumerate(pages) if self._new in page), self.page)
        self._new = None
        return pages[self.page % len(pages)], len(pages) > 1

    def _cells(self, ui: Ui) -> _Cells:
        theme, side, gap = ui.theme, ui.px(_SLOT), ui.px(_GAP)
        if ui.grid > 1:  # room for the icons at their own size
            items = self._queries.adventure.items
            largest = max(max(items[each].icon.size) for each in self._queries.player.inventory)
            side = max(side, min((largest + 2) * ui.grid, ui.px(_LARGEST_SLOT)))
        labelled = ui.px(84 if ui.grid == 1 else 150) if self._theme.item_labels else 0
        is_framed = self._pops_up or (theme.panel.picture and not theme.chip.picture)
        style = theme.panel if is_framed else theme.chip
        least = 2 * (ui.px(12) if self._pops_up else gap)
        across, down = (max(least, each) for each in ui.margins(style, 0, 0))
        return _Cells(side, max(side, labelled), gap, style, (across, down))

    def _cell_height(self, ui: Ui, names: Sequence[str], cells: _Cells) -> int:
        if not self._theme.item_labels:
            return cells.side
        labels = (item_label(ui, self._queries, each, cells.width, cells.style) for each in names)
        return cells.side + ui.px(2) + ceil(max(each.height for each in labels) / ui.grid) * ui.grid

    def _in_corner(self, ui: Ui, size: Size) -> Rect:
        area, inset = ui.scene_area, ui.px(10)
        at_bottom = self._theme.inventory == "bottom"
        return Rect(
            (area.x + inset, area.bottom - inset - size[1] if at_bottom else area.y + inset), size
        )


def _slot(corner: Size, index: int, cells: _Cells) -> Rect:
    left = corner[0] + index * (cells.width + cells.gap) + (cells.width - cells.side) // 2
    return Rect(left, corner[1], cells.side, cells.side)

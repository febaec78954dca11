"""`InventoryStrip`: what the player carries, along the top of the view."""

from collections.abc import Sequence

from pygame import Rect

from ...model.strings import UiString
from ...world import WorldQueries
from .. import surfaces
from ..actions import BlockClicks, PickItem, ToggleInventory, TurnPage
from ..frame import Frame
from ..widgets import Ui

_SLOT, _GAP = 54, 5  # units


class InventoryStrip:
    """It is only as long as its items, and the bag folds it away from what lies under it."""

    def __init__(self, queries: WorldQueries) -> None:
        self._queries = queries
        self.folded = False
        self.page = 0  # it wraps round
        self._known: list[str] = []
        self._new: str | None = None  # an item whose page is to be shown

    def update(self) -> None:
        """Unfold for an item that has just been gained."""
        if (carried := self._queries.player.inventory) != self._known:
            if new := [item for item in carried if item not in self._known]:
                self._new, self.folded = new[-1 if self._known else 0], False
            self._known = list(carried)

    def reset(self) -> None:
        """Count nothing that is carried now as new."""
        self._known, self._new = list(self._queries.player.inventory), None

    def lay_out(self, frame: Frame, held: str | None) -> None:
        ui = frame.ui
        if not (pages := _pages(ui, self._queries.player.inventory)):
            return
        if self._new and self._new not in pages[self.page % len(pages)]:
            self.page = next((n for n, page in enumerate(pages) if self._new in page), self.page)
        self._new = None
        shown = () if self.folded else pages[self.page % len(pages)]
        paged = len(pages) > 1 and not self.folded

        px, theme = ui.px, ui.theme
        side, gap, arrow = px(_SLOT), px(_GAP), px(30)
        bag = Rect(ui.area.x + px(10), ui.area.y + px(10), px(40), px(40))
        if self.folded and frame.is_wholly_hiding(bag):
            bag.y += side + 3 * gap  # below the open strip, so that nothing is under both
        bar = bag.copy()
        if shown:
            bar.size = bag.w + len(shown) * (side + gap) + (arrow if paged else 0), side + 2 * gap
        bag.h = bar.h
        ui.panel(bar, theme.chip)
        ui.clickable(bar, BlockClicks())
        ui.taken.append(bar)
        label = UiString.OPEN_BAG if self.folded else UiString.CLOSE_BAG
        ui.icon_button(bag, "bag", ToggleInventory(), label, takes_focus=self.folded)
        for index, name in enumerate(shown):
            item = self._queries.adventure.items[name]
            slot = Rect(bag.right + index * (side + gap), bar.y + gap, side, side)
            style = theme.highlight if ui.hovered(slot) else theme.control
            ui.panel(slot, theme.selected if name == held else style)
            ui.put(ui.cached(surfaces.fitted, item.icon.surface, px(46)), center=slot.center)
            ui.clickable(slot, PickItem(name), item.label_in(self._queries.story))
        if paged:
            more = Rect(bar.right - arrow - gap // 2, bar.y, arrow, bar.h)
            ui.icon_button(more, "right", TurnPage(1), UiString.MORE)


def _pages(ui: Ui, items: Sequence[str]) -> list[Sequence[str]]:
    room = ui.area.w - ui.px(240)  # beside the bag and the corner buttons
    slots = max(1, room // (ui.px(_SLOT) + ui.px(_GAP)))
    # The last page is a full one too, so that it does not look as if the rest were lost.
    return [items[: start + slots][-slots:] for start in range(0, len(items), slots)]

"""The strip along the top: what the player carries, and the ways out of the game."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from ...assets.images import Image
from ...model.strings import UiString
from .. import theme
from ..context import NOTHING, Intent, Ui

_SLOT, _GAP = 54, 5  # units


class Carried(NamedTuple):
    name: str
    label: str
    icon: Image


def page_showing(ui: Ui, items: Sequence[Carried], name: str, page: int) -> int:
    """`page` if the item of that name is on it, or else the first page that has it."""
    pages = [[each.name for each in shown] for shown in _pages(ui, items)]
    having = [number for number, names in enumerate(pages) if name in names]
    return having[0] if having and page % len(pages) not in having else page


def inventory(ui: Ui, items: Sequence[Carried], held: str | None, page: int, folded: bool) -> None:
    """It is only as long as its items, and the bag folds it away from what lies under it."""
    if not items:
        return
    px = ui.px
    side, gap, arrow = px(_SLOT), px(_GAP), px(30)
    pages = _pages(ui, items)
    shown = () if folded else pages[page % len(pages)]
    paged = len(pages) > 1 and not folded

    bag = Rect(ui.area.x + px(10), ui.area.y + px(10), px(40), px(40))
    bar = bag.copy()
    if shown:
        bar.size = bag.w + len(shown) * (side + gap) + (arrow if paged else 0), side + 2 * gap
    bag.h = bar.h
    ui.plate(bar, theme.CHIP)
    ui.clickable(bar, NOTHING)
    ui.taken.append(bar)
    label = UiString.OPEN_BAG if folded else UiString.CLOSE_BAG
    ui.glyph_button(bag, "bag", Intent("fold"), label, takes_focus=folded)
    for index, item in enumerate(shown):
        slot = Rect(bag.right + index * (side + gap), bar.y + gap, side, side)
        hover = theme.LIT if ui.hovered(slot) else theme.SLOT
        ui.plate(slot, theme.CHOSEN if item.name == held else hover)
        ui.put(ui.drawn(theme.fitted, item.icon.surface, px(46)), center=slot.center)
        ui.clickable(slot, Intent("item", item.name), item.label)
    if paged:
        more = Rect(bar.right - arrow - gap // 2, bar.y, arrow, bar.h)
        ui.glyph_button(more, "right", Intent("more items"), UiString.MORE)


def _pages(ui: Ui, items: Sequence[Carried]) -> list[Sequence[Carried]]:
    room = ui.area.w - ui.px(240)  # beside the bag and the buttons
    slots = max(1, room // (ui.px(_SLOT) + ui.px(_GAP)))
    # The last page is a full one too, so that it does not look as if the rest were lost.
    return [items[: start + slots][-slots:] for start in range(0, len(items), slots)]


def corner_buttons(ui: Ui) -> None:
    px = ui.px
    menu = Rect(ui.area.right - px(50), ui.area.y + px(10), px(40), px(40))
    home = menu.move(-px(46), 0)
    for rect, glyph, intent, label in (
        (home, "home", Intent("hub"), ui.home),
        (menu, "menu", Intent("page", "menu"), UiString.MENU),
    ):
        ui.glyph_button(rect, glyph, intent, label, theme.CHIP, takes_focus=False)

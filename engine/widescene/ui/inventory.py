"""The strip along the top: what the player carries, and the ways out of the game."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from ..model.art import Picture
from ..model.phrases import Phrase
from . import skin
from .layout import NOTHING, Intent, Layout

_SLOT, _GAP = 54, 5  # units


class Carried(NamedTuple):
    name: str
    label: str
    icon: Picture


def page_showing(layout: Layout, items: Sequence[Carried], name: str, page: int) -> int:
    """`page` if the item of that name is on it, or else the first page that has it."""
    pages = [[each.name for each in shown] for shown in _pages(layout, items)]
    having = [number for number, names in enumerate(pages) if name in names]
    return having[0] if having and page % len(pages) not in having else page


def inventory(
    layout: Layout, items: Sequence[Carried], held: str | None, page: int, folded: bool
) -> None:
    """It is only as long as its items, and the bag folds it away from what lies under it."""
    if not items:
        return
    px = layout.px
    side, gap, arrow = px(_SLOT), px(_GAP), px(30)
    pages = _pages(layout, items)
    shown = () if folded else pages[page % len(pages)]
    paged = len(pages) > 1 and not folded

    bag = Rect(layout.area.x + px(10), layout.area.y + px(10), px(40), px(40))
    bar = bag.copy()
    if shown:
        bar.size = bag.w + len(shown) * (side + gap) + (arrow if paged else 0), side + 2 * gap
    bag.h = bar.h
    layout.plate(bar, skin.CHIP)
    layout.clickable(bar, NOTHING)
    layout.taken.append(bar)
    label = Phrase.OPEN_BAG if folded else Phrase.CLOSE_BAG
    layout.glyph_button(bag, "bag", Intent("fold"), label, takes_focus=folded)
    for index, item in enumerate(shown):
        slot = Rect(bag.right + index * (side + gap), bar.y + gap, side, side)
        hover = skin.LIT if layout.hovered(slot) else skin.SLOT
        layout.plate(slot, skin.CHOSEN if item.name == held else hover)
        layout.put(layout.drawn(skin.fitted, item.icon.surface, px(46)), center=slot.center)
        layout.clickable(slot, Intent("item", item.name), item.label)
    if paged:
        more = Rect(bar.right - arrow - gap // 2, bar.y, arrow, bar.h)
        layout.glyph_button(more, "right", Intent("more items"), Phrase.MORE)


def _pages(layout: Layout, items: Sequence[Carried]) -> list[Sequence[Carried]]:
    room = layout.area.w - layout.px(240)  # beside the bag and the buttons
    slots = max(1, room // (layout.px(_SLOT) + layout.px(_GAP)))
    # The last page is a full one too, so that it does not look as if the rest were lost.
    return [items[: start + slots][-slots:] for start in range(0, len(items), slots)]


def corner_buttons(layout: Layout) -> None:
    px = layout.px
    menu = Rect(layout.area.right - px(50), layout.area.y + px(10), px(40), px(40))
    home = menu.move(-px(46), 0)
    for rect, glyph, intent, label in (
        (home, "home", Intent("hub"), layout.home),
        (menu, "menu", Intent("page", "menu"), Phrase.MENU),
    ):
        layout.glyph_button(rect, glyph, intent, label, skin.CHIP, takes_focus=False)

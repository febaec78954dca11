"""The strip along the top: what the player carries, and the ways out of the game."""

from collections.abc import Sequence

from pygame import Rect

from ..model.loaded import LoadedItem
from ..model.phrases import Phrase
from . import skin
from .layout import NOTHING, Intent, Layout


def inventory(
    layout: Layout, items: Sequence[LoadedItem], held: str | None, page: int, folded: bool
) -> None:
    """It is only as long as its items, and the bag folds it away from what lies under it."""
    if not items:
        return
    px = layout.px
    side, gap, arrow = px(54), px(5), px(30)
    slots = max(1, (layout.area.w - px(240)) // (side + gap))  # beside the bag and the buttons
    # The last page is a full one too, so that it does not look as if the rest were lost.
    pages = [items[: start + slots][-slots:] for start in range(0, len(items), slots)]
    shown = () if folded else pages[page % len(pages)]
    paged = len(pages) > 1 and not folded

    bag = Rect(layout.area.x + px(10), layout.area.y + px(10), px(40), px(40))
    bar = bag.copy()
    if shown:
        bar.size = bag.w + len(shown) * (side + gap) + (arrow if paged else 0), side + 2 * gap
    bag.h = bar.h
    layout.plate(bar, skin.CHIP)
    layout.clickable(bar, NOTHING)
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


def corner_buttons(layout: Layout) -> None:
    px = layout.px
    menu = Rect(layout.area.right - px(50), layout.area.y + px(10), px(40), px(40))
    home = menu.move(-px(46), 0)
    for rect, glyph, intent, label in (
        (home, "home", Intent("hub"), layout.home),
        (menu, "menu", Intent("page", "menu"), Phrase.MENU),
    ):
        layout.glyph_button(rect, glyph, intent, label, skin.CHIP, takes_focus=False)

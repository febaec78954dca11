"""The options of an open dialogue."""

from collections.abc import Sequence

from pygame import Rect

from ..model.loaded import LoadedOption
from . import skin
from .layout import NOTHING, Intent, Layout

ROWS = 5


def dialogue(layout: Layout, options: Sequence[LoadedOption], first: int, feet: float) -> None:
    """Up to `ROWS` options from `first` on, at the bottom unless that hides the player's `feet`."""
    px, size = layout.px, 19 * layout.text_size
    shown = options[first : first + ROWS]
    arrows = 34 if len(options) > ROWS else 0  # units of width
    width = min(px(620), layout.area.w - px(24))
    room = width - px(70 + arrows), px(84)
    heights = [
        layout.text_within(layout.translate(each.text), size, skin.CREAM, room, False).height
        + px(10)
        for each in shown
    ]

    panel = Rect(0, 0, width, sum(heights) + px(16))
    panel.midbottom = layout.area.centerx, layout.area.bottom - px(12)
    if feet > layout.area.bottom - px(110):  # whatever its height, so that it stays put in a talk
        panel.top = min(panel.top, layout.area.top + px(84))
    layout.plate(panel, skin.PANEL)
    layout.clickable(panel, NOTHING)

    top = panel.top + px(8)
    for number, (option, height) in enumerate(zip(shown, heights, strict=True), start=1):
        row = Rect(panel.left + px(8), top, width - px(16 + arrows), height)
        colour = skin.AMBER if layout.hovered(row) else skin.CREAM
        if layout.hovered(row):
            layout.plate(row, skin.SLOT)
        layout.put(layout.text(str(number), 14, skin.MUTED), center=(row.x + px(18), row.centery))
        words = layout.text_within(layout.translate(option.text), size, colour, room, False)
        layout.put(words, midleft=(row.x + px(38), row.centery))
        layout.clickable(row, Intent("option", option.key))
        top += height

    arrow = Rect(panel.right - px(40), panel.top + px(8), px(34), px(34))
    if first > 0:
        layout.glyph_button(arrow, "up", Intent("earlier options"), takes_focus=False)
    if first + ROWS < len(options):
        arrow = arrow.move(0, panel.h - px(50))
        layout.glyph_button(arrow, "down", Intent("later options"), takes_focus=False)

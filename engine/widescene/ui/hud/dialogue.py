"""The options of an open dialogue."""

from collections.abc import Callable, Iterator, Sequence

from pygame import Rect

from ...model.loaded import LoadedOption
from ...space import Size
from .. import theme
from ..context import NOTHING, Intent, Ui
from ..placement import overlap

ROWS = 5


def dialogue(
    ui: Ui, options: Sequence[LoadedOption], first: int, feet: float, faces: Sequence[Rect]
) -> None:
    """Up to `ROWS` options from `first` on, in the first place where they cover no face."""
    px, size = ui.px, 19 * ui.text_size
    shown = options[first : first + ROWS]
    arrows = 34 if len(options) > ROWS else 0  # units of width

    def room_in(width: int) -> Size:
        return width - px(70 + arrows), px(84)

    def heights_in(width: int) -> list[int]:
        texts = (ui.translate(each.text) for each in shown)
        rows = (ui.text_within(each, size, theme.CREAM, room_in(width), False) for each in texts)
        return [each.height + px(10) for each in rows]

    tried = []
    for panel in _places(ui, lambda width: sum(heights_in(width)) + px(16), feet):
        tried.append(panel)
        if not overlap(panel, faces):
            break
    panel = min(tried, key=lambda each: overlap(each, faces))
    room = room_in(panel.w)
    ui.plate(panel, theme.PANEL)
    ui.clickable(panel, NOTHING)
    ui.taken.append(panel)

    top = panel.top + px(8)
    for number, (option, height) in enumerate(zip(shown, heights_in(panel.w), strict=True), 1):
        row = Rect(panel.left + px(8), top, panel.w - px(16 + arrows), height)
        colour = theme.AMBER if ui.hovered(row) else theme.CREAM
        if ui.hovered(row):
            ui.plate(row, theme.SLOT)
        ui.put(ui.text(str(number), 14, theme.MUTED), center=(row.x + px(18), row.centery))
        words = ui.text_within(ui.translate(option.text), size, colour, room, False)
        ui.put(words, midleft=(row.x + px(38), row.centery))
        ui.clickable(row, Intent("option", option.key))
        top += height

    arrow = Rect(panel.right - px(40), panel.top + px(8), px(34), px(34))
    if first > 0:
        ui.glyph_button(arrow, "up", Intent("earlier options"), takes_focus=False)
    if first + ROWS < len(options):
        arrow = arrow.move(0, panel.h - px(50))
        ui.glyph_button(arrow, "down", Intent("later options"), takes_focus=False)


def _places(ui: Ui, height_at: Callable[[int], int], feet: float) -> Iterator[Rect]:
    """The best first: the bottom, or the top if the player's `feet` are low; then the sides."""
    px, room = ui.px, ui.area.inflate(-ui.px(24), -ui.px(24))
    for units in (620, 460, 340):
        width = min(px(units), room.w)
        bottom = Rect(0, 0, width, height_at(width))
        bottom.midbottom = room.midbottom
        top = bottom.move(0, min(0, ui.area.top + px(84) - bottom.top))  # below the inventory
        ends = (top, bottom) if feet > ui.area.bottom - px(110) else (bottom, top)
        for x in (bottom.x, room.left, room.right - width):
            yield from (each.move(x - each.x, 0) for each in ends)
        for y in range(bottom.top, top.top, -px(24)):
            yield bottom.move(0, y - bottom.top)

"""`ToolButton`: every button of the workshop's, and the rows in which they are laid out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import dist

from pygame import Rect

from ..space import Size
from ..ui.actions import UiAction
from ..ui.theme import PanelStyle
from ..ui.widgets import Ui

PANEL = PanelStyle((30, 22, 32, 250), 7, border=(255, 225, 190, 40))
_ON, _HOVERED = PanelStyle((255, 192, 96, 255), 5), PanelStyle((255, 225, 190, 52), 5)
_RAISED = PanelStyle((255, 235, 210, 24), 5)
_DISABLED = (132, 116, 120, 255)
DOUBLE_CLICK_SECONDS, DOUBLE_CLICK_PIXELS = 0.4, 3
ROW_HEIGHT, _TEXT = 28, 13  # units


@dataclass(frozen=True)
class ToolButton(UiAction):
    """With no label, it only keeps clicks from what is behind it."""

    label: str = ""
    # Not compared, or no frame would equal the last, and each would be painted again.
    press: Callable[[], object] = field(default=lambda: None, compare=False)
    tip: str = ""
    is_on: bool = False
    is_enabled: bool = True


class PressFilter:
    """Keeps the second click of a double click from a button that the first has slid under it."""

    def __init__(self) -> None:
        self._last: tuple[str, Size] | None = None  # a button's label, and where it was pressed
        self._seconds = 0.0  # since then

    @property
    def is_at_last_press(self) -> bool:
        return self._last is not None

    def update(self, seconds: float, pointer: Size | None) -> None:
        self._seconds += seconds
        if self._last and not (pointer and dist(pointer, self._last[1]) <= DOUBLE_CLICK_PIXELS):
            self._last = None

    def accept(self, button: ToolButton, pixel: Size) -> bool:
        self.update(0, pixel)
        if self._last and self._last[0] != button.label and self._seconds < DOUBLE_CLICK_SECONDS:
            return False
        self._last, self._seconds = (button.label, pixel), 0
        return button.is_enabled


def draw_panel(ui: Ui, rect: Rect, blocker: UiAction | None = None) -> None:
    ui.panel(rect, PANEL)
    ui.clickable(rect, blocker or ToolButton(), takes_focus=False)
    ui.taken.append(rect)


def width_of(ui: Ui, button: ToolButton) -> int:
    return max(ui.px(22), ui.text(button.label, _TEXT).width + ui.px(14))


def draw_button(ui: Ui, rect: Rect, button: ToolButton, *, raised: bool = False) -> None:
    draw_highlight(ui, rect, button, raised=raised)
    colour = ui.theme.text if button.is_enabled else _DISABLED
    words = ui.text_within(
        button.label, _TEXT, ui.theme.text_dark if button.is_on else colour, rect.size
    )
    ui.put(words, center=rect.center)


def draw_highlight(ui: Ui, rect: Rect, button: ToolButton, *, raised: bool = False) -> None:
    """A button with no text."""
    if button.is_on:
        ui.panel(rect, _ON)
    elif button.is_enabled and ui.hovered(rect):
        ui.panel(rect, _HOVERED)
    elif raised:
        ui.panel(rect, _RAISED)
    ui.clickable(rect, button, takes_focus=False)


def draw_row(ui: Ui, groups: Sequence[Sequence[ToolButton]], left: int, top: int) -> Rect:
    """Groups of buttons on one panel, with a rule between each group and the next."""
    px, groups = ui.px, [each for each in groups if each]
    widths = [[width_of(ui, each) for each in group] for group in groups]
    widths = [[each + px(2) for each in group] for group in widths]
    width = sum(map(sum, widths)) + px(9) * (len(groups) - 1) + 2 * px(3)
    draw_panel(ui, row := Rect(left, top, width, px(ROW_HEIGHT)))
    x = left + px(3)
    for group, sizes in zip(groups, widths, strict=True):
        if group is not groups[0]:
            ui.panel(Rect(x + px(4), top + px(7), px(1), row.h - 2 * px(7)), _HOVERED)
            x += px(9)
        for button, size in zip(group, sizes, strict=True):
            draw_button(ui, Rect(x + px(1), top + px(3), size - px(2), row.h - 2 * px(3)), button)
            x += size
    return row


def draw_menu(ui: Ui, groups: Sequence[Sequence[ToolButton]], left: int, top: int) -> None:
    """Like `draw_row`, but in a column."""
    px, height = ui.px, ui.px(22)
    total = height * sum(map(len, groups)) + px(9) * (len(groups) - 1) + 2 * px(4)
    draw_panel(ui, menu := Rect(left, top, px(130), total))
    row = Rect(left + px(4), top + px(4), menu.w - 2 * px(4), height)
    for group in groups:
        if group is not groups[0]:
            ui.panel(Rect(row.x + px(4), row.y + px(4), row.w - px(8), px(1)), _HOVERED)
            row = row.move(0, px(9))
        for button in group:
            draw_highlight(ui, row, button)
            ui.put(ui.text(button.label, _TEXT), midleft=(row.x + px(8), row.centery))
            row = row.move(0, height)


def draw_tip(ui: Ui) -> None:
    """That of the button under the pointer. Call it last, so that nothing covers it."""
    widget = ui.widget_at(ui.pointer)
    if widget and isinstance(button := widget.action, ToolButton) and button.tip:
        words = ui.text(button.tip, 12, ui.theme.text_dark, ui.px(320), centred=False)
        rect = words.get_rect().inflate(ui.px(14), ui.px(6))
        rect.topleft = widget.rect.left, widget.rect.bottom + ui.px(6)
        if rect.bottom > ui.area.bottom:
            rect.bottom = widget.rect.top - ui.px(6)
        ui.put_on(rect.clamp(ui.area), PanelStyle((255, 247, 230, 255), 5, shadow=4), words)

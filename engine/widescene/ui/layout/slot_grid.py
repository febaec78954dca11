"""`SlotGrid`: the `Saves` widget."""

from collections.abc import Sequence
from math import ceil
from typing import Protocol

from ...media import Rect
from ...model.strings import UiString
from ...space import Size
from ..actions import DeleteSave, ExportSave, ImportSave, LoadGame, SaveGame, TurnPage, UiAction
from ..widgets import Ui
from .slot_card import SlotCards, SlotInfo

SLOTS_PER_PAGE = 9
_WIDTH, _GAP, _PAGER = 652, 8, 40  # units
_WIDTH_ON_GRID = 780  # units; letters on the pixel grid are larger


class SlotSource(Protocol):
    """The application's `SaveSlots` documents the members."""

    @property
    def can_transfer(self) -> bool: ...
    def for_saving(self) -> Sequence[str]: ...
    def for_loading(self) -> Sequence[str]: ...
    def describe(self, name: str) -> SlotInfo: ...


class SlotGrid:
    """A grid of saves. Replacing or deleting one must be chosen twice."""

    def __init__(self, slots: SlotSource, *, for_saving: bool) -> None:
        self._slots, self._for_saving = slots, for_saving
        # What was read from the disk. It is read again after a click.
        self._names: Sequence[str] | None = None
        self._described: dict[str, SlotInfo] = {}
        self._page = 0
        self._to_confirm: UiAction | None = None

    def on_action(self, action: UiAction) -> bool:
        self._names = None
        is_confirmed, self._to_confirm = action == self._to_confirm, None
        match action:
            case TurnPage(by):
                self._page += by
            case SaveGame(slot) | DeleteSave(slot) if (
                self._slots.describe(slot).time and not is_confirmed
            ):
                self._to_confirm = action
            case LoadGame(slot) if not self._slots.describe(slot).time:
                pass  # it has been deleted since the frame that was clicked
            case _:
                return False
        return True

    def size(self, ui: Ui) -> Size:
        rows, pages = self._rows_and_pages()
        height = rows * (146 if rows == 3 else 176) - _GAP
        height = min(height, 390) + _PAGER if self._has_footer(pages) else height
        return ui.px(_WIDTH if ui.grid == 1 else _WIDTH_ON_GRID), ui.px(height)

    def lay_out(self, ui: Ui, body: Rect) -> None:
        with ui.mirroring(body):
            self._lay_out_page(ui, body)

    def _lay_out_page(self, ui: Ui, body: Rect) -> None:
        px, (rows, pages) = ui.px, self._rows_and_pages()
        self._page = min(max(self._page, 0), pages - 1)
        shown = self._listed()[self._page * SLOTS_PER_PAGE :][:SLOTS_PER_PAGE]
        if self._has_footer(pages):
            body = Rect(body.topleft, (body.w, body.h - px(_PAGER)))
        if not shown:
            ui.put(ui.text(UiString.NO_SAVES, 18, ui.theme.text_muted), center=body.center)
        if pages > 1:
            _page_buttons(ui, body, self._page, pages)
        width, height = (body.w + px(_GAP)) // 3, (body.h + px(_GAP)) // rows
        cards = SlotCards(ui, (width - px(_GAP), height - px(_GAP)))
        for index, slot in enumerate(map(self._describe, shown)):
            row, column = divmod(index, 3)
            corner = body.x + column * width, body.y + row * height
            rect = Rect(corner, (width - px(_GAP), height - px(_GAP)))
            choose = (SaveGame if self._for_saving else LoadGame)(slot.name)
            delete = DeleteSave(slot.name)
            questions: dict[UiAction, UiString] = {
                choose: UiString.REPLACE,
                delete: UiString.CONFIRM_DELETE,
            }
            question = questions.get(self._to_confirm) if self._to_confirm else None
            cards.lay_out(rect, slot, question)
            ui.clickable(rect, choose)
            if slot.is_autosave:
                cross = Rect(rect.right - px(36), rect.y + px(10), px(26), px(26))
                ui.icon_button(cross, "cross", delete, UiString.DELETE, ui.theme.chip)
            if slot.time and self._slots.can_transfer:
                arrow = Rect(rect.x + px(10), rect.y + px(10), px(34), px(34))
                export = ExportSave(slot.name)
                ui.icon_button(arrow, "export", export, UiString.EXPORT, ui.theme.chip)
        if self._can_import:
            button = Rect(body.x, body.bottom + px(4), px(212), px(36))
            ui.button(button, UiString.IMPORT, ImportSave())

    @property
    def _can_import(self) -> bool:
        return self._slots.can_transfer and not self._for_saving

    def _has_footer(self, pages: int) -> bool:
        return pages > 1 or self._can_import

    def _listed(self) -> Sequence[str]:
        if self._names is None:
            self._names = (
                self._slots.for_saving() if self._for_saving else self._slots.for_loading()
            )
            self._described = {}
        return self._names

    def _rows_and_pages(self) -> Size:
        count = max(1, len(self._listed()))
        return min(3, ceil(count / 3)), ceil(count / SLOTS_PER_PAGE)

    def _describe(self, name: str) -> SlotInfo:
        if name not in self._described:
            self._described[name] = self._slots.describe(name)
        return self._described[name]


def _page_buttons(ui: Ui, body: Rect, page: int, pages: int) -> None:
    px = ui.px
    later = Rect(body.right - px(36), body.bottom + px(4), px(36), px(36))
    earlier = later.move(-px(96), 0)
    number = ui.text(f"{page + 1} / {pages}", 15, ui.theme.text_muted)
    ui.put(number, center=earlier.union(later).center)
    back, on = ("right", "left") if ui.is_mirrored else ("left", "right")
    for rect, glyph, by in ((earlier, back, -1), (later, on, 1)):
        if 0 <= page + by < pages:
            label = UiString.MORE if by > 0 else UiString.PREVIOUS
            ui.icon_button(rect, glyph, TurnPage(by), label, ui.theme.control)

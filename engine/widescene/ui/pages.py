"""The menu's inner pages: saved games and settings."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from math import ceil

from pygame import Rect, Surface

from ..model.strings import UiString
from . import theme
from .cards import backed
from .context import Intent, Ui

SLOTS_PER_PAGE = 9


@dataclass(frozen=True)
class Slot:
    name: str
    time: datetime | None = None  # None if it is empty
    place: str | None = None  # None if it cannot be read
    picture: Surface | None = None
    automatic: bool = False
    played: float = 0  # seconds


def slots(
    ui: Ui,
    title: UiString,
    saves: Sequence[Slot],
    kind: str,
    confirming: Intent | None,
    page: int = 0,
    pages: int = 1,
) -> None:
    """One page of saves. `confirming` is the choice that has been made once, and needs another."""
    px = ui.px
    rows = 3 if pages > 1 else max(1, ceil(len(saves) / 3))
    height = 146 if rows == 3 else 176
    body = _page(ui, title, 700, rows * height)
    if not saves:
        ui.put(ui.text(UiString.NO_SAVES, 18, theme.MUTED), center=body.center)
    for index, slot in enumerate(saves):
        row, column = divmod(index, 3)
        rect = Rect(body.x + column * px(220), body.y + row * px(height), px(212), px(height - 8))
        choose, delete = Intent(kind, slot.name), Intent("delete", slot.name)
        questions = {choose: UiString.REPLACE, delete: UiString.CONFIRM_DELETE}
        _slot(ui, rect, slot, confirming and questions.get(confirming))
        ui.clickable(rect, choose)
        if slot.automatic:
            corner = Rect(rect.right - px(36), rect.y + px(10), px(26), px(26))
            ui.glyph_button(corner, "cross", delete, UiString.DELETE, theme.CHIP)
    _back(ui, body)
    if pages > 1:
        _page_turners(ui, body, page, pages)


def settings(ui: Ui, rows: Sequence[tuple[str, UiString, str]]) -> None:
    """Each row is a setting's name, its label, and its value."""
    px = ui.px
    body = _page(ui, UiString.SETTINGS, 520, 46 * len(rows))
    for index, (name, label, value) in enumerate(rows):
        row = Rect(body.x, body.y + index * px(46), body.w, px(40))
        ui.plate(row, theme.LIT if ui.hovered(row) else theme.SLOT)
        ui.clickable(row, Intent("setting", name))
        left = ui.text_within(label, 18, theme.CREAM, (px(230), row.h))
        right = ui.text_within(value, 18, theme.AMBER, (px(130), row.h))
        ui.put(left, midleft=(row.x + px(16), row.centery))
        ui.put(right, center=(row.right - px(108), row.centery))
        for glyph, kind, inset in (("left", "less", 212), ("right", "more", 44)):
            button = Rect(row.right - px(inset), row.y, row.h, row.h)
            ui.glyph_button(button, glyph, Intent(kind, name), takes_focus=False)
    _back(ui, body)


def _page(ui: Ui, title: UiString, width: float, height: float) -> Rect:
    px = ui.px
    card = backed(ui, (px(width), px(height + 128)))
    ui.put(ui.text(title, 26), midtop=(card.centerx, card.top + px(16)))
    return Rect(card.x + px(24), card.y + px(62), card.w - px(48), px(height))


def _back(ui: Ui, body: Rect) -> None:
    px = ui.px
    rect = Rect(body.centerx - px(90), body.bottom + px(6), px(180), px(42))
    ui.button(rect, UiString.BACK, Intent("page", "menu"))


def _page_turners(ui: Ui, body: Rect, page: int, pages: int) -> None:
    px = ui.px
    later = Rect(body.right - px(36), body.bottom + px(9), px(36), px(36))
    earlier = later.move(-px(96), 0)
    number = ui.text(f"{page + 1} / {pages}", 15, theme.MUTED)
    ui.put(number, center=earlier.union(later).center)
    for rect, glyph, to in ((earlier, "left", page - 1), (later, "right", page + 1)):
        if 0 <= to < pages:
            ui.glyph_button(rect, glyph, Intent("turn saves", glyph), finish=theme.SLOT)


def _slot(ui: Ui, rect: Rect, slot: Slot, question: UiString | None) -> None:
    px = ui.px
    ui.plate(rect, theme.LIT if ui.hovered(rect) or question else theme.SLOT)
    if slot.time is None:
        ui.put(ui.text(UiString.EMPTY, 16, theme.MUTED), center=rect.center)
        return
    frame = Rect(rect.x + px(6), rect.y + px(6), rect.w - px(12), max(1, rect.h - px(52)))
    if slot.picture:
        face = ui.drawn(theme.framed, slot.picture, frame.size, px(6), slot.picture.height * 0.6)
        ui.put(face, topleft=frame.topleft)
    place: str = UiString.DAMAGED
    if slot.place is not None:
        place = ui.translate(slot.place)
        place = place[:1].upper() + place[1:]
    note, colour = f"{slot.time:%Y-%m-%d  %H:%M}", theme.MUTED
    if question:
        note, colour = question, theme.AMBER
    elif slot.automatic:
        note += f"  ·  {ui.translate(UiString.AUTOSAVE)}"
    left, room = frame.x + px(4), frame.w - px(8)
    played = ui.text(_clock_time(slot.played) if slot.played else "", 13, theme.MUTED)
    ui.put(played, midright=(left + room, frame.bottom + px(14)))
    above = ui.text_within(place, 16, theme.CREAM, (room - played.width - px(6), px(23)))
    below = ui.text_within(note, 13, colour, (room, px(19)))
    ui.put(above, topleft=(left, frame.bottom + px(2)))
    ui.put(below, topleft=(left, frame.bottom + px(23)))


def _clock_time(seconds: float) -> str:
    minutes, seconds = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"

"""The menu's inner pages: saved games and settings."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from math import ceil

from pygame import Rect, Surface

from ..model.phrases import Phrase
from . import skin
from .cards import backed
from .layout import Intent, Layout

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
    layout: Layout,
    title: Phrase,
    saves: Sequence[Slot],
    kind: str,
    confirming: Intent | None,
    page: int = 0,
    pages: int = 1,
) -> None:
    """One page of saves. `confirming` is the choice that has been made once, and needs another."""
    px = layout.px
    rows = 3 if pages > 1 else max(1, ceil(len(saves) / 3))
    height = 146 if rows == 3 else 176
    body = _page(layout, title, 700, rows * height)
    if not saves:
        layout.put(layout.text(Phrase.NO_SAVES, 18, skin.MUTED), center=body.center)
    for index, slot in enumerate(saves):
        row, column = divmod(index, 3)
        rect = Rect(body.x + column * px(220), body.y + row * px(height), px(212), px(height - 8))
        choose, delete = Intent(kind, slot.name), Intent("delete", slot.name)
        questions = {choose: Phrase.REPLACE, delete: Phrase.CONFIRM_DELETE}
        _slot(layout, rect, slot, confirming and questions.get(confirming))
        layout.clickable(rect, choose)
        if slot.automatic:
            corner = Rect(rect.right - px(36), rect.y + px(10), px(26), px(26))
            layout.glyph_button(corner, "cross", delete, Phrase.DELETE, skin.CHIP)
    _back(layout, body)
    if pages > 1:
        _page_turners(layout, body, page, pages)


def settings(layout: Layout, rows: Sequence[tuple[str, Phrase, str]]) -> None:
    """Each row is a setting's name, its label, and its value."""
    px = layout.px
    body = _page(layout, Phrase.SETTINGS, 520, 46 * len(rows))
    for index, (name, label, value) in enumerate(rows):
        row = Rect(body.x, body.y + index * px(46), body.w, px(40))
        layout.plate(row, skin.LIT if layout.hovered(row) else skin.SLOT)
        layout.clickable(row, Intent("setting", name))
        left = layout.text_within(label, 18, skin.CREAM, (px(230), row.h))
        right = layout.text_within(value, 18, skin.AMBER, (px(130), row.h))
        layout.put(left, midleft=(row.x + px(16), row.centery))
        layout.put(right, center=(row.right - px(108), row.centery))
        for glyph, kind, inset in (("left", "less", 212), ("right", "more", 44)):
            button = Rect(row.right - px(inset), row.y, row.h, row.h)
            layout.glyph_button(button, glyph, Intent(kind, name), takes_focus=False)
    _back(layout, body)


def _page(layout: Layout, title: Phrase, width: float, height: float) -> Rect:
    px = layout.px
    card = backed(layout, (px(width), px(height + 128)))
    layout.put(layout.text(title, 26), midtop=(card.centerx, card.top + px(16)))
    return Rect(card.x + px(24), card.y + px(62), card.w - px(48), px(height))


def _back(layout: Layout, body: Rect) -> None:
    px = layout.px
    rect = Rect(body.centerx - px(90), body.bottom + px(6), px(180), px(42))
    layout.button(rect, Phrase.BACK, Intent("page", "menu"))


def _page_turners(layout: Layout, body: Rect, page: int, pages: int) -> None:
    px = layout.px
    later = Rect(body.right - px(36), body.bottom + px(9), px(36), px(36))
    earlier = later.move(-px(96), 0)
    number = layout.text(f"{page + 1} / {pages}", 15, skin.MUTED)
    layout.put(number, center=earlier.union(later).center)
    for rect, glyph, to in ((earlier, "left", page - 1), (later, "right", page + 1)):
        if 0 <= to < pages:
            layout.glyph_button(rect, glyph, Intent("turn saves", glyph), finish=skin.SLOT)


def _slot(layout: Layout, rect: Rect, slot: Slot, question: Phrase | None) -> None:
    px = layout.px
    layout.plate(rect, skin.LIT if layout.hovered(rect) or question else skin.SLOT)
    if slot.time is None:
        layout.put(layout.text(Phrase.EMPTY, 16, skin.MUTED), center=rect.center)
        return
    frame = Rect(rect.x + px(6), rect.y + px(6), rect.w - px(12), max(1, rect.h - px(52)))
    if slot.picture:
        face = layout.drawn(skin.framed, slot.picture, frame.size, px(6), slot.picture.height * 0.6)
        layout.put(face, topleft=frame.topleft)
    place: str = Phrase.DAMAGED
    if slot.place is not None:
        place = layout.translate(slot.place)
        place = place[:1].upper() + place[1:]
    note, colour = f"{slot.time:%Y-%m-%d  %H:%M}", skin.MUTED
    if question:
        note, colour = question, skin.AMBER
    elif slot.automatic:
        note += f"  ·  {layout.translate(Phrase.AUTOSAVE)}"
    left, room = frame.x + px(4), frame.w - px(8)
    played = layout.text(_clock_time(slot.played) if slot.played else "", 13, skin.MUTED)
    layout.put(played, midright=(left + room, frame.bottom + px(14)))
    above = layout.text_within(place, 16, skin.CREAM, (room - played.width - px(6), px(23)))
    below = layout.text_within(note, 13, colour, (room, px(19)))
    layout.put(above, topleft=(left, frame.bottom + px(2)))
    layout.put(below, topleft=(left, frame.bottom + px(23)))


def _clock_time(seconds: float) -> str:
    minutes, seconds = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"

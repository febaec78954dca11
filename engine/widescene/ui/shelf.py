"""The hub's page: a card for each adventure."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple, Self, TypeVar

from pygame import Rect, Surface

from ..model.phrases import Phrase
from . import skin
from .layout import Intent, Layout

T = TypeVar("T")

PER_PAGE = 4


class Cover(NamedTuple):
    name: str
    title: str
    blurb: str
    picture: Surface | None = None  # None for an adventure that does not load
    focus: float = 0  # the height in the picture to keep in the middle when cropping
    started: bool = False
    loaded: bool = True  # until it is, its card has only its name

    @classmethod
    def blank(cls, name: str) -> Self:
        return cls(name, "", "", loaded=False)


def pages_for(covers: int) -> int:
    return max(1, ceil(covers / PER_PAGE))


def on_page(every: Sequence[T], page: int) -> Sequence[T]:
    return every[page * PER_PAGE :][:PER_PAGE]


def shelf(layout: Layout, title: str, every_cover: Sequence[Cover], page: int) -> None:
    px, pages = layout.px, pages_for(len(every_cover))
    covers = on_page(every_cover, page)
    layout.wash((30, 21, 42, 255), (74, 40, 52, 255))
    room = Rect(0, 0, px(720), px(600))
    room.center = layout.area.center
    columns = 1 if len(covers) == 1 and pages == 1 else 2
    heading = layout.text_within(layout.translate(title), 36, skin.AMBER, (px(540), px(56)), False)
    name = layout.put(heading, topleft=(room.x, room.y + px(24)))
    if columns > 1:
        prompt = layout.text("Choose an adventure", 16, skin.MUTED)
        layout.put(prompt, bottomright=(room.right, name.bottom - px(8)))
    controls = layout.text(Phrase.CONTROLS, 14, skin.MUTED)
    layout.put(controls, center=(room.centerx, room.y + px(570)))

    rows = 1 if len(covers) <= 2 and pages == 1 else 2
    gap = px(20)
    width, height = (room.w + gap) // columns - gap, (px(452) + gap) // rows - gap
    top = room.y + px(88)
    if (rows, columns) == (1, 2):
        top, height = top + px(36), px(372)
    for index, cover in enumerate(covers):
        row, column = divmod(index, columns)
        corner = room.x + column * (width + gap), top + row * (height + gap)
        _card(layout, Rect(corner, (width, height)), cover, large=rows == 1)

    arrow = Rect(room.x, room.y + px(552), px(36), px(36))
    if page > 0:
        layout.glyph_button(arrow, "left", Intent("earlier page"), finish=skin.CHIP)
    if page + 1 < pages:
        arrow = arrow.move(room.w - arrow.w, 0)
        layout.glyph_button(arrow, "right", Intent("later page"), finish=skin.CHIP)


def _card(layout: Layout, rect: Rect, cover: Cover, large: bool) -> None:
    px = layout.px
    caption = px(92 if large else 66)
    layout.plate(rect, skin.PANEL)
    frame = Rect(rect.topleft, (rect.w, rect.h - caption + px(8))).inflate(-px(16), -px(16))
    if not cover.loaded:
        layout.plate(frame, skin.SLOT)
        name = layout.text_within(cover.name, 19, skin.MUTED, (frame.w - px(24), px(34)), False)
        layout.put(name, midleft=(rect.x + px(20), rect.bottom - caption // 2))
        layout.clickable(rect, Intent("play", cover.name))
        return
    if cover.picture:
        face = layout.drawn(skin.framed, cover.picture, frame.size, px(10), cover.focus)
        layout.put(face, topleft=frame.topleft)
    else:
        layout.plate(frame, skin.SLOT)
        layout.put(layout.text("It does not load", 18, skin.MUTED), center=frame.center)

    button = Rect(0, 0, px(104 if cover.started else 76), px(40))
    button.midright = rect.right - px(16), rect.bottom - caption // 2
    width = button.left - rect.x - px(32)
    title = layout.text_within(
        layout.translate(cover.title), 24 if large else 19, skin.CREAM, (width, px(34)), False
    )
    room = width, caption - title.height - px(8)
    blurb = layout.text_within(
        layout.translate(cover.blurb), 15 if large else 13, skin.MUTED, room, False
    )
    top = button.centery - (title.height + (blurb.height if cover.blurb else 0)) // 2
    above = layout.put(title, topleft=(rect.x + px(20), top))
    layout.put(blurb, topleft=above.bottomleft)

    intent = Intent("play", cover.name)
    if cover.picture:
        layout.button(button, Phrase.CONTINUE if cover.started else Phrase.PLAY, intent, main=True)
    else:
        layout.button(button, "Why?", intent)
    if layout.hovered(rect):
        layout.plate(rect, skin.Finish((255, 255, 255, 10), skin.PANEL.radius, rim=skin.AMBER))
    layout.clickable(rect, intent)
    if cover.started:
        again = Rect(frame.right - px(124), frame.y + px(10), px(114), px(34))
        layout.plate(again, skin.PANEL)
        layout.button(again, Phrase.NEW_GAME, Intent("new game", cover.name))

"""The hub's page: a card for each adventure."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple, Self, TypeVar

from pygame import Rect, Surface

from ..model.strings import UiString
from . import theme
from .context import Intent, Ui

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


def shelf(ui: Ui, title: str, every_cover: Sequence[Cover], page: int) -> None:
    px, pages = ui.px, pages_for(len(every_cover))
    covers = on_page(every_cover, page)
    ui.wash((30, 21, 42, 255), (74, 40, 52, 255))
    room = Rect(0, 0, px(720), px(600))
    room.center = ui.area.center
    columns = 1 if len(covers) == 1 and pages == 1 else 2
    heading = ui.text_within(ui.translate(title), 36, theme.AMBER, (px(540), px(56)), False)
    name = ui.put(heading, topleft=(room.x, room.y + px(24)))
    if columns > 1:
        prompt = ui.text("Choose an adventure", 16, theme.MUTED)
        ui.put(prompt, bottomright=(room.right, name.bottom - px(8)))
    controls = ui.text(UiString.CONTROLS, 14, theme.MUTED)
    ui.put(controls, center=(room.centerx, room.y + px(570)))

    rows = 1 if len(covers) <= 2 and pages == 1 else 2
    gap = px(20)
    width, height = (room.w + gap) // columns - gap, (px(452) + gap) // rows - gap
    top = room.y + px(88)
    if (rows, columns) == (1, 2):
        top, height = top + px(36), px(372)
    for index, cover in enumerate(covers):
        row, column = divmod(index, columns)
        corner = room.x + column * (width + gap), top + row * (height + gap)
        _card(ui, Rect(corner, (width, height)), cover, large=rows == 1)

    arrow = Rect(room.x, room.y + px(552), px(36), px(36))
    if page > 0:
        ui.glyph_button(arrow, "left", Intent("earlier page"), finish=theme.CHIP)
    if page + 1 < pages:
        arrow = arrow.move(room.w - arrow.w, 0)
        ui.glyph_button(arrow, "right", Intent("later page"), finish=theme.CHIP)


def _card(ui: Ui, rect: Rect, cover: Cover, large: bool) -> None:
    px = ui.px
    caption = px(92 if large else 66)
    ui.plate(rect, theme.PANEL)
    frame = Rect(rect.topleft, (rect.w, rect.h - caption + px(8))).inflate(-px(16), -px(16))
    if not cover.loaded:
        ui.plate(frame, theme.SLOT)
        name = ui.text_within(cover.name, 19, theme.MUTED, (frame.w - px(24), px(34)), False)
        ui.put(name, midleft=(rect.x + px(20), rect.bottom - caption // 2))
        ui.clickable(rect, Intent("play", cover.name))
        return
    if cover.picture:
        face = ui.drawn(theme.framed, cover.picture, frame.size, px(10), cover.focus)
        ui.put(face, topleft=frame.topleft)
    else:
        ui.plate(frame, theme.SLOT)
        ui.put(ui.text("It does not load", 18, theme.MUTED), center=frame.center)

    button = Rect(0, 0, px(104 if cover.started else 76), px(40))
    button.midright = rect.right - px(16), rect.bottom - caption // 2
    width = button.left - rect.x - px(32)
    title = ui.text_within(
        ui.translate(cover.title), 24 if large else 19, theme.CREAM, (width, px(34)), False
    )
    room = width, caption - title.height - px(8)
    blurb = ui.text_within(ui.translate(cover.blurb), 15 if large else 13, theme.MUTED, room, False)
    top = button.centery - (title.height + (blurb.height if cover.blurb else 0)) // 2
    above = ui.put(title, topleft=(rect.x + px(20), top))
    ui.put(blurb, topleft=above.bottomleft)

    intent = Intent("play", cover.name)
    if cover.picture:
        ui.button(button, UiString.CONTINUE if cover.started else UiString.PLAY, intent, main=True)
    else:
        ui.button(button, "Why?", intent)
    if ui.hovered(rect):
        ui.plate(rect, theme.PanelStyle((255, 255, 255, 10), theme.PANEL.radius, rim=theme.AMBER))
    ui.clickable(rect, intent)
    if cover.started:
        again = Rect(frame.right - px(124), frame.y + px(10), px(114), px(34))
        ui.plate(again, theme.PANEL)
        ui.button(again, UiString.NEW_GAME, Intent("new game", cover.name))

"""Lines on screen: a bubble above the speaker's head, a caption, or a title.

None covers another, nor anything else that the `Ui` has marked as `taken`.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from ...space import Point, clamp
from .. import surfaces
from ..widgets import Ui, overlap

_SHRINKING = (1, 0.85, 0.7, 0.55, 0.4)  # text sizes to try in turn, until all lines fit at once


class Bubble(NamedTuple):
    text: str
    speaker: str
    head: Point | None  # in the window
    faces: Sequence[Rect]  # of the listeners


class _NoRoom(Exception):
    pass


def lay_out_lines(
    ui: Ui, titles: Sequence[str], captions: Sequence[str], bubbles: Sequence[Bubble]
) -> None:
    widgets, taken = len(ui.widgets), len(ui.taken)
    for scale in _SHRINKING:
        placer = _Placer(ui, scale, must_fit=scale != _SHRINKING[-1])
        try:
            placer.titles(titles)
            for caption in reversed(captions):  # from the bottom up
                placer.caption(caption)
            for bubble in bubbles:
                placer.bubble(bubble)
        except _NoRoom:
            del ui.widgets[widgets:], ui.taken[taken:]
        else:
            return


class _Placer:
    """Lays lines out at one `scale`. With `must_fit`, one that finds no room raises `_NoRoom`."""

    def __init__(self, ui: Ui, scale: float, *, must_fit: bool) -> None:
        self._ui, self._scale, self._must_fit = ui, scale, must_fit
        self._room = ui.area.inflate(-ui.px(20), -ui.px(20))

    def titles(self, titles: Sequence[str]) -> None:
        """Several stand one below another, in the middle."""
        if not titles:
            return
        ui, px, scale = self._ui, self._ui.px, self._scale
        rows = []
        for heading, _, rest in (each.partition("\n") for each in titles):
            rows.append(ui.text_within(heading, 54 * scale, ui.theme.accent, (px(700), px(280))))
            if rest:
                rows.append(ui.text_within(rest, 22 * scale, ui.theme.text, (px(620), px(220))))
        block = Rect(0, 0, max(each.width for each in rows), sum(each.height for each in rows))
        block.center = ui.area.center
        if block.h > self._room.h and self._must_fit:
            raise _NoRoom
        ui.tint(ui.theme.title_tint)
        x, top = self._reserve_place(block).midtop
        for row in rows:
            top = ui.put(row, midtop=(x, top)).bottom

    def caption(self, text: str) -> None:
        ui, px, area = self._ui, self._ui.px, self._ui.area
        size = 21 * ui.text_size * self._scale
        room = px(620), round((area.h - px(80)) * self._scale)
        words = ui.text_within(text, size, ui.theme.text, room)
        rect = words.get_rect().inflate(px(44 * self._scale), px(22 * self._scale))
        rect.midbottom = area.centerx, area.bottom - px(28)
        ui.put_on(self._reserve_place(rect), ui.theme.panel, words)

    def bubble(self, bubble: Bubble) -> None:
        """A line is always wholly in view. It names its speaker if it cannot point at them."""
        ui, px = self._ui, self._ui.px
        x, y = tuple(map(round, bubble.head)) if bubble.head else self._room.midtop
        in_view = bubble.head is not None and ui.area.collidepoint(x, y)
        for named in (False, True) if in_view else (True,):
            size = ui.text_size * self._scale
            name = ui.text(bubble.speaker, 14 * size, ui.theme.speaker) if named else None
            padding = px(32), px(16) + (name.height if name else 0)
            # Widen the bubble before letting it come down over the head.
            headroom = y - px(14) - self._room.top - padding[1] if in_view else self._room.h
            for width in (px(360 * size), px(540 * size), self._room.w):
                width = min(width, self._room.w - padding[0])
                room = width, round(self._room.h * self._scale) - padding[1]
                words = ui.text_within(bubble.text, 20 * size, ui.theme.bubble_text, room)
                if words.height <= min(headroom, width * 0.45):
                    break
            rect = words.get_rect().inflate(padding)
            rect.w = max(rect.w, px(64), name.width + padding[0] if name else 0)
            rect.midbottom = x, y - px(14)
            if above := self._above_head(rect, bubble.faces):
                rect = above
                break

        own_face = [Rect(x - px(24), y, px(48), px(48))] if in_view else []
        rect = self._reserve_place(rect.clamp(self._room), [*bubble.faces, *own_face])
        ui.panel(rect, ui.theme.bubble)
        if in_view and above and rect.bottom < y - px(8):
            middle = round(clamp(x, rect.left + px(24), rect.right - px(24)))
            tail = ui.icon(surfaces.wedge, (px(22), px(12)), ui.theme.bubble.fill)
            ui.taken.append(ui.put(tail, midtop=(middle, rect.bottom - 1)))
        if name:
            ui.put(name, midtop=(rect.centerx, rect.top + px(8)))
        ui.put(words, midbottom=(rect.centerx, rect.bottom - px(8)))

    def _above_head(self, centred: Rect, faces: Sequence[Rect]) -> Rect | None:
        """It leans to whichever side is free and hides least of the listeners' faces."""
        px, taken = self._ui.px, self._ui.taken
        lean = centred.w // 2 - px(28)
        places = (centred.move(way, 0).clamp(self._room) for way in (0, lean, -lean))
        free = (each for each in places if each.union(each.move(0, px(12))).collidelist(taken) < 0)
        return min(free, key=lambda each: overlap(each, faces), default=None)

    def _reserve_place(self, wanted: Rect, avoid: Sequence[Rect] = ()) -> Rect:
        ui = self._ui
        rect = ui.free_place(wanted, self._room, avoid)
        if rect is None and self._must_fit:
            raise _NoRoom
        ui.taken.append(rect or wanted)
        return rect or wanted

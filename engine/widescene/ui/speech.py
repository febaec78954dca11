"""Lines on screen: a bubble above the speaker's head, a caption, or a title."""

from collections.abc import Sequence
from math import prod

from pygame import Rect

from ..space import Point, clamp
from . import skin
from .layout import Layout


def bubble(
    layout: Layout,
    line: str,
    speaker: str,
    head: Point | None,
    others: Sequence[Rect],
    faces: Sequence[Rect],
) -> Rect:
    """A line is always wholly in view. A speaker who is not is named above it.

    It moves off the `others`, and leans to whichever side hides least of the listeners' `faces`.
    """
    px, size = layout.px, layout.text_size
    room = layout.area.inflate(-px(20), -px(20))
    tip = tuple(map(round, head)) if head else room.midtop
    in_view = head is not None and layout.area.collidepoint(tip)
    name = None if in_view else layout.text(speaker, 14 * size, skin.RUST)
    padding = px(32), px(16) + (name.height if name else 0)

    # Widen the bubble before letting it come down over the head.
    headroom = tip[1] - px(14) - room.top - padding[1]
    for width in (px(360 * size), px(540 * size), room.w):
        width = min(width, room.w - padding[0])
        words = layout.text_within(line, 20 * size, skin.INK, (width, room.h - padding[1]))
        if words.height <= min(headroom if in_view else room.h, width * 0.45):
            break

    rect = words.get_rect().inflate(padding)
    rect.w = max(rect.w, px(64), name.width + padding[0] if name else 0)
    rect.midbottom = tip[0], tip[1] - px(14)
    lean = rect.w // 2 - px(28)
    rect = min(
        (rect.move(way, 0).clamp(room) for way in (0, lean, -lean)),
        key=lambda each: sum(prod(each.clip(face).size) for face in faces),
    )
    for other in others:
        if rect.colliderect(other):
            fits_above = other.top - rect.h > room.top
            rect.y = other.top - px(6) - rect.h if fits_above else other.bottom + px(6)
    rect.clamp_ip(room)
    layout.plate(rect, skin.BUBBLE)
    if in_view and rect.bottom < tip[1] - px(8):
        x = round(clamp(tip[0], rect.left + px(24), rect.right - px(24)))
        layout.put(layout.mark(skin.tail, (px(22), px(12))), midtop=(x, rect.bottom - 1))
    if name:
        layout.put(name, midtop=(rect.centerx, rect.top + px(8)))
    layout.put(words, midbottom=(rect.centerx, rect.bottom - px(8)))
    return rect


def caption(layout: Layout, line: str) -> None:
    px, area = layout.px, layout.area
    words = layout.text_within(line, 21 * layout.text_size, skin.CREAM, (px(620), area.h - px(80)))
    rect = words.get_rect().inflate(px(44), px(22))
    rect.midbottom = area.centerx, area.bottom - px(28)
    layout.put_on(rect, skin.PANEL, words)


def title(layout: Layout, line: str) -> None:
    px, area = layout.px, layout.area
    heading, _, rest = line.partition("\n")
    faces = [layout.text_within(heading, 54, skin.AMBER, (px(700), px(280)))]
    if rest:
        faces.append(layout.text_within(rest, 22, skin.CREAM, (px(620), px(220))))
    layout.tint((22, 12, 28), 0.5)
    top = area.centery - sum(each.height for each in faces) // 2
    for face in faces:
        top = layout.put(face, midtop=(area.centerx, top)).bottom

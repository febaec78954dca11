"""A spoken line, in a bubble above the speaker's head."""

from ..space import Point, clamp
from . import skin
from .layout import Layout


def speech(layout: Layout, line: str, speaker: str, head: Point | None) -> None:
    """A line is always wholly in view. A speaker who is not is named above it."""
    px = layout.px
    room = layout.area.inflate(-px(20), -px(20))
    tip = tuple(map(round, head)) if head else room.midtop
    in_view = head is not None and layout.area.collidepoint(tip)
    name = None if in_view else layout.text(speaker, 14, skin.RUST)
    padding = px(32), px(16) + (name.height if name else 0)

    # Widen the bubble before letting it come down over the head.
    headroom = tip[1] - px(14) - room.top - padding[1]
    for width in (px(360), px(540), room.w - padding[0]):
        words = layout.text_within(line, 20, skin.INK, (width, room.h - padding[1]))
        if words.height <= min(headroom if in_view else room.h, width * 0.45):
            break

    bubble = words.get_rect().inflate(padding)
    bubble.w = max(bubble.w, px(64), name.width + padding[0] if name else 0)
    bubble.midbottom = tip[0], tip[1] - px(14)
    bubble.clamp_ip(room)
    layout.plate(bubble, skin.BUBBLE)
    if in_view and bubble.bottom < tip[1] - px(8):
        x = round(clamp(tip[0], bubble.left + px(24), bubble.right - px(24)))
        layout.put(layout.drawn(skin.tail, (px(22), px(12))), midtop=(x, bubble.bottom - 1))
    if name:
        layout.put(name, midtop=(bubble.centerx, bubble.top + px(8)))
    layout.put(words, midbottom=(bubble.centerx, bubble.bottom - px(8)))

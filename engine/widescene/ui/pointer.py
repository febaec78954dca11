"""What goes with the pointer: its label, the item in hand, and the mark of a click."""

from collections.abc import Iterable

from pygame import Rect

from ..model.art import Picture
from ..space import Point
from . import skin
from .layout import Layout, Widget

_RIPPLE_SECONDS = 0.45


def at_pointer(layout: Layout, label: str, held: Picture | None) -> None:
    if layout.pointer is None:
        return
    px, (x, y) = layout.px, layout.pointer
    if held:
        layout.put(layout.drawn(skin.fitted, held.surface, px(44)), topleft=(x + px(8), y + px(6)))
    if label:
        words = layout.text(label, 16 * layout.text_size)
        chip = words.get_rect().inflate(px(22), px(8))
        chip.midbottom = x, y - px(12)
        if chip.top < layout.area.top + px(64):  # clear of the strip along the top
            chip.top = max(y + px(52 if held else 28), layout.area.top + px(56))
        chip.clamp_ip(layout.area.inflate(-px(8), -px(8)))
        layout.put_on(chip, skin.CHIP, words)


def marker(layout: Layout, at: Point, units: float = 16) -> None:
    layout.put(layout.mark(skin.dot, layout.px(units)), center=(round(at[0]), round(at[1])))


def hints(layout: Layout, things: Iterable[tuple[str, Point]]) -> None:
    """Mark and name what can be clicked. A name that would cover another moves up."""
    px, taken = layout.px, list[Rect]()
    for label, (x, y) in things:
        marker(layout, (x, y))
        words = layout.text(label, 14 * layout.text_size)
        chip = words.get_rect(midbottom=(x, y - px(14))).inflate(px(18), px(6)).clamp(layout.area)
        while chip.collidelist(taken) >= 0:
            chip.y -= px(4)
        taken.append(chip)
        layout.put_on(chip, skin.CHIP, words)


def ripple(layout: Layout, at: Point, seconds: float) -> None:
    """A ring that spreads on the ground where the player has been sent."""
    share = seconds / _RIPPLE_SECONDS
    width = 14 + 30 * share * (2 - share)
    rect = Rect(0, 0, layout.px(width), layout.px(width * 0.42))
    rect.center = round(at[0]), round(at[1])
    if share < 1 and layout.area.contains(rect):
        layout.widgets.append(Widget(rect, layout.drawn(skin.ring), opacity=1 - share**2))

"""Cards that stop the game: the menu, the ending, and a fault."""

from collections.abc import Sequence

from pygame import Rect, Surface

from . import skin
from .layout import Intent, Layout

CONTROLS = "Click to walk, use and talk  ·  Right click to look  ·  Esc skips"
_HUB = ("All adventures", Intent("hub"))


def menu(layout: Layout, title: str, fullscreen: bool, reduced_motion: bool) -> None:
    buttons = [
        ("Resume", Intent("resume")),
        ("Leave fullscreen" if fullscreen else "Fullscreen", Intent("fullscreen")),
        (f"Reduced motion: {'on' if reduced_motion else 'off'}", Intent("reduced motion")),
        _HUB,
        ("Quit", Intent("quit")),
    ]
    _card(layout, 340, [_heading(layout, title, 28, 340)], buttons)
    bottom = layout.area.centerx, layout.area.bottom - layout.px(18)
    layout.put(layout.text(CONTROLS, 15), midbottom=bottom)


def ending(layout: Layout, title: str) -> None:
    lines = [_heading(layout, title, 18, 380), layout.text("The End", 52, skin.AMBER)]
    _card(layout, 380, lines, [("Play again", Intent("restart")), _HUB])


def fault(layout: Layout, cause: str, where: str, way_on: tuple[str, Intent]) -> None:
    width = layout.px(560)
    lines = [
        layout.text("This adventure has a fault", 24, skin.AMBER),
        layout.text_within(where, 15, skin.MUTED, (width, layout.px(64))),
        layout.text_within(cause[:2000], 18, skin.CREAM, (width, layout.px(240))),
    ]
    _card(layout, 620, lines, [way_on, _HUB])


def _heading(layout: Layout, text: str, size: float, width: float) -> Surface:
    return layout.text_within(text, size, skin.CREAM, (layout.px(width - 56), layout.px(120)))


def _card(
    layout: Layout, width: float, lines: Sequence[Surface], buttons: Sequence[tuple[str, Intent]]
) -> None:
    px = layout.px
    height = sum(line.height + px(4) for line in lines) + len(buttons) * px(52) + px(60)
    card = Rect(0, 0, px(width), height)
    card.center = layout.area.center
    layout.wash((22, 12, 28, 130), (22, 12, 28, 200))
    layout.plate(card, skin.PANEL)
    top = card.top + px(24)
    for line in lines:
        top = layout.put(line, midtop=(card.centerx, top)).bottom + px(4)
    for index, (text, intent) in enumerate(buttons):
        rect = Rect(card.centerx - px(140), top + px(16) + index * px(52), px(280), px(44))
        layout.button(rect, text, intent, main=index == 0)

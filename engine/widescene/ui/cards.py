"""Cards that stop the game: the menu, the ending and a fault. And a notice, which does not."""

from collections.abc import Sequence

from pygame import Rect, Surface

from ..model.phrases import Phrase
from ..space import Size
from . import skin
from .layout import Intent, Layout
from .placement import free_place

_HUB = Intent("hub")


def menu(layout: Layout, title: str, *, undo: bool) -> None:
    buttons = [
        (Phrase.RESUME, Intent("page")),
        *([(Phrase.UNDO, Intent("undo"))] if undo else []),
        (Phrase.SAVE, Intent("page", "save")),
        (Phrase.LOAD, Intent("page", "load")),
        (Phrase.SETTINGS, Intent("page", "settings")),
        (layout.home, _HUB),
        (Phrase.QUIT, Intent("quit")),
    ]
    _card(layout, 340, [_heading(layout, title, 26, 340)], buttons)
    for row, phrase in enumerate((Phrase.KEYS, Phrase.CONTROLS)):
        bottom = layout.area.centerx, layout.area.bottom - layout.px(10 + 21 * row)
        words = layout.text_within(phrase, 14, skin.CREAM, (layout.px(760), layout.px(22)))
        layout.put(words, midbottom=bottom)


def ending(layout: Layout, title: str) -> None:
    lines = [_heading(layout, title, 18, 380), layout.text(Phrase.THE_END, 52, skin.AMBER)]
    _card(layout, 380, lines, [(Phrase.PLAY_AGAIN, Intent("restart")), (layout.home, _HUB)])


def fault(layout: Layout, cause: str, where: str, *, can_go_on: bool) -> None:
    width = layout.px(560)
    lines = [
        layout.text("This adventure has a fault", 24, skin.AMBER),
        layout.text_within(where, 15, skin.MUTED, (width, layout.px(64))),
        layout.text_within(cause[:2000], 18, skin.CREAM, (width, layout.px(240))),
    ]
    onward = [("Carry on", Intent("carry on"))] if can_go_on else []
    _card(layout, 620, lines, [*onward, (layout.home, _HUB)])


def not_saved(layout: Layout, cause: str, *, quitting: bool) -> None:
    width = layout.px(440)
    lines = [
        layout.text_within(Phrase.NOT_SAVED, 24, skin.AMBER, (width, layout.px(70))),
        layout.text_within(cause[:500], 16, skin.MUTED, (width, layout.px(110))),
    ]
    buttons = [
        (Phrase.KEEP_PLAYING, Intent("carry on")),
        (Phrase.TRY_AGAIN, Intent("save again")),
        (Phrase.QUIT_UNSAVED if quitting else Phrase.GO_ON_UNSAVED, Intent("discard game")),
    ]
    _card(layout, 500, lines, buttons)


def notice(layout: Layout, text: str) -> None:
    px = layout.px
    words = layout.text_within(text, 16, skin.INK, (px(560), px(120)))
    rect = words.get_rect().inflate(px(32), px(16))
    rect.midbottom = layout.area.centerx, layout.area.bottom - px(44)
    layout.put_on(free_place(rect, layout.area, layout.taken, px(6)) or rect, skin.CHOSEN, words)


def banner(layout: Layout, text: str, note: str) -> None:
    px = layout.px
    words = layout.text_within(text[:1000], 16, skin.CREAM, (px(680), px(150)))
    under = layout.text(note, 13, skin.CREAM)
    rect = Rect(0, 0, px(720), words.height + under.height + px(20))
    rect.midtop = layout.area.centerx, layout.area.top + px(60)
    layout.plate(rect, skin.Finish((150, 36, 44, 240), 12, shadow=10))
    above = layout.put(words, midtop=(rect.centerx, rect.top + px(10)))
    layout.put(under, midtop=above.midbottom)


def backed(layout: Layout, size: Size) -> Rect:
    """An empty card in the middle, over a dimmed scene."""
    card = Rect((0, 0), size)
    card.center = layout.area.center
    layout.wash((22, 12, 28, 130), (22, 12, 28, 200))
    layout.plate(card, skin.PANEL)
    return card


def _heading(layout: Layout, text: str, size: float, width: float) -> Surface:
    return layout.text_within(text, size, skin.CREAM, (layout.px(width - 56), layout.px(76)))


def _card(
    layout: Layout, width: float, lines: Sequence[Surface], buttons: Sequence[tuple[str, Intent]]
) -> None:
    px = layout.px
    height = sum(line.height + px(4) for line in lines) + len(buttons) * px(49) + px(54)
    card = backed(layout, (px(width), height))
    top = card.top + px(20)
    for line in lines:
        top = layout.put(line, midtop=(card.centerx, top)).bottom + px(4)
    for index, (text, intent) in enumerate(buttons):
        rect = Rect(card.centerx - px(140), top + px(14) + index * px(49), px(280), px(42))
        layout.button(rect, text, intent, main=index == 0)

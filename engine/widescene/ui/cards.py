"""Cards that stop the game: the menu, the ending and a fault. And a notice, which does not."""

from collections.abc import Sequence

from pygame import Rect, Surface

from ..model.strings import UiString
from ..space import Size
from . import theme
from .context import Intent, Ui
from .placement import free_place

_HUB = Intent("hub")


def menu(ui: Ui, title: str, *, undo: bool) -> None:
    buttons = [
        (UiString.RESUME, Intent("page")),
        *([(UiString.UNDO, Intent("undo"))] if undo else []),
        (UiString.SAVE, Intent("page", "save")),
        (UiString.LOAD, Intent("page", "load")),
        (UiString.SETTINGS, Intent("page", "settings")),
        (ui.home, _HUB),
        (UiString.QUIT, Intent("quit")),
    ]
    _card(ui, 340, [_heading(ui, title, 26, 340)], buttons)
    for row, phrase in enumerate((UiString.KEYS, UiString.CONTROLS)):
        bottom = ui.area.centerx, ui.area.bottom - ui.px(10 + 21 * row)
        words = ui.text_within(phrase, 14, theme.CREAM, (ui.px(760), ui.px(22)))
        ui.put(words, midbottom=bottom)


def ending(ui: Ui, title: str) -> None:
    lines = [_heading(ui, title, 18, 380), ui.text(UiString.THE_END, 52, theme.AMBER)]
    _card(ui, 380, lines, [(UiString.PLAY_AGAIN, Intent("restart")), (ui.home, _HUB)])


def fault(ui: Ui, cause: str, where: str, *, can_go_on: bool) -> None:
    width = ui.px(560)
    lines = [
        ui.text("This adventure has a fault", 24, theme.AMBER),
        ui.text_within(where, 15, theme.MUTED, (width, ui.px(64))),
        ui.text_within(cause[:2000], 18, theme.CREAM, (width, ui.px(240))),
    ]
    onward = [("Carry on", Intent("carry on"))] if can_go_on else []
    _card(ui, 620, lines, [*onward, (ui.home, _HUB)])


def not_saved(ui: Ui, cause: str, *, quitting: bool) -> None:
    width = ui.px(440)
    lines = [
        ui.text_within(UiString.NOT_SAVED, 24, theme.AMBER, (width, ui.px(70))),
        ui.text_within(cause[:500], 16, theme.MUTED, (width, ui.px(110))),
    ]
    buttons = [
        (UiString.KEEP_PLAYING, Intent("carry on")),
        (UiString.TRY_AGAIN, Intent("save again")),
        (UiString.QUIT_UNSAVED if quitting else UiString.GO_ON_UNSAVED, Intent("discard game")),
    ]
    _card(ui, 500, lines, buttons)


def notice(ui: Ui, text: str) -> None:
    px = ui.px
    words = ui.text_within(text, 16, theme.INK, (px(560), px(120)))
    rect = words.get_rect().inflate(px(32), px(16))
    rect.midbottom = ui.area.centerx, ui.area.bottom - px(44)
    ui.put_on(free_place(rect, ui.area, ui.taken, px(6)) or rect, theme.CHOSEN, words)


def banner(ui: Ui, text: str, note: str) -> None:
    px = ui.px
    words = ui.text_within(text[:1000], 16, theme.CREAM, (px(680), px(150)))
    under = ui.text(note, 13, theme.CREAM)
    rect = Rect(0, 0, px(720), words.height + under.height + px(20))
    rect.midtop = ui.area.centerx, ui.area.top + px(60)
    ui.plate(rect, theme.PanelStyle((150, 36, 44, 240), 12, shadow=10))
    above = ui.put(words, midtop=(rect.centerx, rect.top + px(10)))
    ui.put(under, midtop=above.midbottom)


def backed(ui: Ui, size: Size) -> Rect:
    """An empty card in the middle, over a dimmed scene."""
    card = Rect((0, 0), size)
    card.center = ui.area.center
    ui.wash((22, 12, 28, 130), (22, 12, 28, 200))
    ui.plate(card, theme.PANEL)
    return card


def _heading(ui: Ui, text: str, size: float, width: float) -> Surface:
    return ui.text_within(text, size, theme.CREAM, (ui.px(width - 56), ui.px(76)))


def _card(
    ui: Ui, width: float, lines: Sequence[Surface], buttons: Sequence[tuple[str, Intent]]
) -> None:
    px = ui.px
    height = sum(line.height + px(4) for line in lines) + len(buttons) * px(49) + px(54)
    card = backed(ui, (px(width), height))
    top = card.top + px(20)
    for line in lines:
        top = ui.put(line, midtop=(card.centerx, top)).bottom + px(4)
    for index, (text, intent) in enumerate(buttons):
        rect = Rect(card.centerx - px(140), top + px(14) + index * px(49), px(280), px(42))
        ui.button(rect, text, intent, main=index == 0)

"""The theme of the *High contrast* setting: white and yellow on solid black, in the same fonts."""

from dataclasses import replace

from .colours import BLACK, WHITE
from .theme import PanelStyle, UiTheme

_YELLOW, _GREY = (255, 230, 0, 255), (215, 215, 215, 255)


def high_contrast(theme: UiTheme) -> UiTheme:
    """Outlined speech has no backing, so it becomes a bubble."""
    declared = theme.declared
    speech = "bubble" if declared.speech == "outline" else declared.speech
    return replace(
        theme,
        declared=replace(declared, speech=speech, colours={"muted": _GREY}, coin=None),
        is_high_contrast=True,
        text=WHITE,
        text_muted=_GREY,
        text_dark=BLACK,
        bubble_text=WHITE,
        accent=_YELLOW,
        speaker=_YELLOW,
        panel=PanelStyle(BLACK, 6, border=WHITE),
        chip=PanelStyle(BLACK, 6, border=WHITE),
        bubble=PanelStyle(BLACK, 6, border=WHITE),
        control=PanelStyle(BLACK, 4, border=(150, 150, 150, 255)),
        highlight=PanelStyle((0, 70, 200, 110), 4, border=_YELLOW),
        selected=PanelStyle(_YELLOW, 4),
        bar=PanelStyle(BLACK, 0),
        backdrop=(BLACK, BLACK),
        title_tint=(0, 0, 0, 235),
    )

"""What a frame's interface says, for self-voicing.

`Ui.put` keeps the words of each text that it places. Those that lie within a control are its name,
and the rest are read as they stand. So a new screen is read with no code of its own.
"""

from typing import NamedTuple

from ..model.lines import plain
from .actions import UiAction
from .widgets import PlacedWidget, Ui


class ScreenText(NamedTuple):
    text: str
    action: UiAction | None = None  # that of the control that it names


def screen_texts(ui: Ui) -> list[ScreenText]:
    """The texts, and the controls that keys can reach, in the order in which they were laid out."""
    controls = [each for each in ui.widgets if each.takes_focus or each.text]
    parts: dict[UiAction | int, list[str]] = {}
    for index, widget in enumerate(ui.widgets):
        if widget.takes_focus and widget.action:
            parts.setdefault(widget.action, [])
        if not widget.words:
            continue
        around = (each for each in controls if each.rect.collidepoint(widget.rect.center))
        owner = min(around, key=lambda each: each.rect.w * each.rect.h, default=None)
        if owner is None:
            parts[index] = [widget.words]
        elif owner.takes_focus and owner.action:
            parts.setdefault(owner.action, []).append(widget.words)
    by_action = {each.action: each for each in reversed(controls) if each.takes_focus}
    return [
        ScreenText(plain(words[0]))
        if isinstance(key, int)
        else ScreenText(plain(_name(ui, by_action[key], words)), key)
        for key, words in parts.items()
    ]


def _name(ui: Ui, control: PlacedWidget, words: list[str]) -> str:
    return control.label or ", ".join(words) or ui.translate(control.text)

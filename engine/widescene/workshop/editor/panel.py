"""`ItemPanel`: the list of all that is in the scene, above the values of what is selected."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from pygame import Rect, Surface
from pygame.event import Event

from ...ui import surfaces
from ...ui.theme import Colour, PanelStyle
from ...ui.widgets import Ui
from ..toolbar import ToolButton, draw_button, draw_highlight, draw_panel, width_of
from .handles import AreaHandle, Handle
from .items import SceneItem
from .list_view import ListView
from .sources import Lock, short_location
from .workspace import Workspace

WIDTH, _PADDING = 180, 6  # units
_HIDDEN = (150, 132, 136, 255)
_RULE = PanelStyle((255, 225, 190, 40), 0)
_PADLOCK = [
    [(0.25, 0.5), (0.75, 0.5), (0.75, 0.85), (0.25, 0.85), (0.25, 0.5)],
    [(0.35, 0.5), (0.35, 0.3), (0.43, 0.18), (0.57, 0.18), (0.65, 0.3), (0.65, 0.5)],
]

_Row = tuple[int, Callable[[Rect], object]]  # its height, and what draws it


class ItemPanel:
    def __init__(self, workspace: Workspace, reveal: Callable[[SceneItem], None]) -> None:
        """`reveal` brings an item into view."""
        self._workspace, self._reveal, self._list = workspace, reveal, ListView()
        self.rect = Rect(0, 0, 0, 0)
        self.hovered: SceneItem | None = None

    def scroll(self, wheel: Event) -> None:
        self._list.scroll(wheel)

    def choose(self, item: SceneItem) -> None:
        self._workspace.select(item.id)
        self._reveal(item)

    def draw(self, ui: Ui, left: int, top: int, buttons: Sequence[ToolButton]) -> None:
        """`buttons` are those for the selected item."""
        px, workspace = ui.px, self._workspace
        items, selected = list(workspace.preview.items.values()), workspace.selected
        width = px(WIDTH - 2 * _PADDING)
        rows = [
            *self._conflict(ui, width),
            *(self._details(ui, width, buttons) if selected else ()),
        ]
        below = sum(height for height, _ in rows)
        room = ui.area.bottom - px(8) - top - 2 * px(_PADDING) - below
        listed = Rect(
            left + px(_PADDING), top + px(_PADDING), width, min(room, len(items) * px(19))
        )
        self.rect = Rect(left, top, px(WIDTH), listed.h + below + 2 * px(_PADDING))
        draw_panel(ui, self.rect)
        self.hovered, chosen = None, items.index(selected) if selected else None
        for index, row in self._list.rows(ui, listed, len(items), chosen):
            self._draw_row(ui, row, items[index], is_selected=index == chosen)
        y = listed.bottom
        for height, draw in rows:
            draw(Rect(listed.x, y, width, height))
            y += height

    def _draw_row(self, ui: Ui, row: Rect, item: SceneItem, *, is_selected: bool) -> None:
        px, theme = ui.px, ui.theme
        self.hovered = item if ui.hovered(row) else self.hovered
        draw_highlight(
            ui, row, ToolButton(item.name, partial(self.choose, item), is_on=is_selected)
        )
        swatch = Rect(row.x + px(4), row.centery - px(4), px(8), px(8))
        fill = (0, 0, 0, 0) if item.is_hidden else item.colour
        ui.panel(
            swatch, PanelStyle(fill, 2, border=theme.text_dark if is_selected else item.colour)
        )
        muted = theme.text_dark if is_selected else _HIDDEN
        kind = ui.text("hidden" if item.is_hidden else item.kind, 10, muted)
        right = ui.put(kind, midright=(row.right - px(4), row.centery)).left - px(3)
        if item.handles and self._workspace.preview.layout.lock_on(item.handles[0].path):
            right = ui.put(_padlock(ui, muted), midright=(right, row.centery)).left
        colour = muted if item.is_hidden or is_selected else theme.text
        name = _shortened(ui, item.name, 12, colour, right - swatch.right - px(6))
        ui.put(name, midleft=(swatch.right + px(5), row.centery))

    def _details(self, ui: Ui, width: int, buttons: Sequence[ToolButton]) -> Iterator[_Row]:
        item, layout = self._workspace.selected, self._workspace.preview.layout
        assert item
        yield _rule(ui)
        yield _text(ui, ui.text(item.name, 14, ui.theme.accent, width - ui.px(4), centred=False))
        for field in ("to", "plane", "parallax"):
            if (value := getattr(item.declared, field, None)) is not None:
                yield _text(ui, _note(ui, f"{field}  {value}", ui.theme.text_muted, width))
        told: set[Lock] = set()
        for handle in item.handles:
            yield _text(
                ui, _note(ui, f"{handle.label}  {_value_text(handle)}", ui.theme.text, width)
            )
            if (lock := layout.lock_on(handle.path)) and lock not in told:
                told.add(lock)
                words = f"Locked: it {lock.reason}, at {short_location(lock.where)}"
                yield _text(ui, _note(ui, words, ui.theme.accent, width))
        yield from _buttons(ui, buttons, width)

    def _conflict(self, ui: Ui, width: int) -> Iterator[_Row]:
        document = self._workspace.document
        if conflicts := document.current.conflicts:
            first, more = conflicts[0], f" (1 of {len(conflicts)})" * (len(conflicts) > 1)
            text = f"An unsaved edit no longer fits{more}: {first.cause}."
            yield _rule(ui)
            yield _text(ui, _note(ui, text, ui.theme.accent, width))
            answers = [
                ToolButton(label, partial(document.settle, first, use_edit=use))
                for label, use in (("Use my edit", True), ("Drop it", False))
            ]
            yield from _buttons(ui, answers, width)


def _value_text(handle: Handle) -> str:
    def text(value: Any) -> str:
        return ", ".join(map(text, value)) if isinstance(value, tuple) else f"{value:.8g}"

    if isinstance(handle, AreaHandle) and not handle.is_rectangle:
        return f"{len(handle.value)} corners"
    if handle.value is None:
        return "at the spawn" if handle.label == "arrive" else ""
    return text(handle.value)


def _note(ui: Ui, text: str, colour: Colour, width: int) -> Surface:
    return ui.text(text, 12, colour, width - ui.px(4), centred=False)


def _text(ui: Ui, words: Surface) -> _Row:
    return words.height, lambda rect: ui.put(words, topleft=(rect.x + ui.px(4), rect.y))


def _rule(ui: Ui) -> _Row:
    return ui.px(11), lambda rect: ui.panel(Rect(rect.midleft, (rect.w, ui.px(1))), _RULE)


def _buttons(ui: Ui, buttons: Sequence[ToolButton], width: int) -> Iterator[_Row]:
    """As many to a row as fit."""
    gap, rows = ui.px(4), list[list[ToolButton]]()
    for button in buttons:
        if not rows or sum(width_of(ui, each) + gap for each in (*rows[-1], button)) > width + gap:
            rows.append([])
        rows[-1].append(button)

    def draw(row: list[ToolButton], rect: Rect) -> None:
        x = rect.x
        for button in row:
            place = Rect(x, rect.y + gap, width_of(ui, button), rect.h - gap)
            draw_button(ui, place, button, raised=True)
            x = place.right + gap

    return ((ui.px(26), partial(draw, row)) for row in rows)


def _padlock(ui: Ui, colour: Colour) -> Surface:
    return ui.cached(_draw_padlock, ui.px(12), colour)


def _draw_padlock(side: int, colour: Colour) -> Surface:
    return surfaces.strokes(side, _PADLOCK, 0.12, colour)


def _shortened(ui: Ui, text: str, size: float, colour: Colour, width: int) -> Surface:
    words, length = ui.text(text[:40], size, colour), min(40, len(text))
    while words.width > width and length > 1:
        length = min(length - 1, length * width // words.width)
        words = ui.text(f"{text[:length]}…", size, colour)
    return words

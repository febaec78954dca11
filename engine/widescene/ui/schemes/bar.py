"""`VerbBarScheme`: verbs, a sentence line and the inventory, in a bar below the scene."""

from math import ceil

from ...media import Rect, Surface
from ...model.controls import Target
from ...model.strings import UiString
from ...space import Size, clamp
from ...world.commands import Interact
from ..actions import BlockClicks, UiAction
from ..colours import with_alpha
from ..frame import Frame
from ..hud.item_slot import item_slot
from ..theme import Colour
from ..widgets import PlacedWidget, Ui
from .actions import PickVerb, ScrollItems
from .base import Under
from .sentences import VerbScheme

_LINE, _PADDING, _GAP, _ARROW = 32, 8, 4, 36  # units


class VerbBarScheme(VerbScheme):
    help_lines = UiString.BAR_CONTROLS, UiString.VERB_KEYS
    has_inventory = True

    first_row = 0  # of the inventory panel
    _known: tuple[str, ...] | None = None  # the items that were last shown
    _cells: tuple[tuple[str, Rect], ...] = ()  # of the verbs in this frame

    def on_action(self, action: UiAction, *, secondary: bool) -> bool:
        if isinstance(action, ScrollItems):
            return self.on_scroll(action.by)
        return super().on_action(action, secondary=secondary)

    def on_scroll(self, rows: int) -> bool:
        self.first_row += rows
        return True

    def reset(self) -> None:
        super().reset()
        self._known = None

    def show_item(self, item: str) -> None:
        self._known = tuple(each for each in self._queries.player.inventory if each != item)

    def label(self, under: Under) -> str:
        if self.shows_tooltip(under):
            return super().label(under)
        if not self._session.free:
            return ""
        target = self._target_of(under)
        if words := self._words_for(target):
            return words
        return self._words(
            self._plain_verb(target) if target and not target.is_exit else None, target
        )

    def shows_tooltip(self, under: Under) -> bool:
        """The sentence line names things and items, so only other buttons have one."""
        is_named = isinstance(under, PlacedWidget) and bool(under.label)
        return is_named and self._target_of(under) is None

    def _click(self, target: Target, point: Size, *, secondary: bool) -> None:
        if secondary:
            self.put_away()
            self._give(target.default_verb, target)
        else:
            super()._click(target, point, secondary=False)

    # Drawing

    def lay_out(self, frame: Frame) -> None:
        """It is blank while the player cannot act, and a click on it then ends a line."""
        ui, px = frame.ui, frame.ui.px
        bar = lay_out_bar(ui)
        if not self._session.free:
            return
        ui.clickable(bar, BlockClicks())
        top, padding = bar.top + px(_LINE), px(_PADDING)
        body = Rect(bar.x + padding, top, bar.w - 2 * padding, bar.bottom - padding - top)
        verbs = list(self._sentence.labels)
        rows = min(len(verbs), 3 if len(verbs) <= 12 else 4)
        columns = ceil(len(verbs) / rows)
        width = round(body.w * min(0.66, 0.04 + 0.15 * columns))
        cells = _grid(Rect(body.topleft, (width, body.h)), columns, rows, _gap(ui))
        cells.sort(key=lambda each: each.topleft)  # down each column, as the classics have them
        self._cells = tuple(zip(verbs, (ui.mirrored(each, bar) for each in cells), strict=False))
        for verb, cell in self._cells:
            ui.clickable(cell, PickVerb(verb), text=self._verbs[verb].label)
        with ui.mirroring(bar):
            self._lay_out_items(ui, Rect(body.x + width, body.y, body.w - width, body.h))

    def lay_out_front(self, frame: Frame, under: Under) -> None:
        cells, self._cells = self._cells, ()
        if not cells:
            return
        ui, px, theme, target = frame.ui, frame.ui.px, frame.ui.theme, self._target_of(under)
        pointed = under.action if isinstance(under, PlacedWidget) else None
        keys = self.keys if self._owner.stack.input.device == "keyboard" else {}
        for verb, cell in cells:
            is_chosen = verb == self.sentence.verb
            is_default = target and verb == target.default_verb
            is_lit = pointed == PickVerb(verb) or (is_default and not self.sentence.verb)
            style = theme.selected if is_chosen else theme.highlight if is_lit else theme.control
            colour = theme.text_on(style, theme.accent if is_lit and not is_chosen else None)
            words = _one_line(ui, ui.translate(self._verbs[verb].label), 19, colour, cell)
            if ui.grid == 1 or style is not theme.control:  # in large pixels, the words need it all
                ui.panel(cell, style)
            ui.put(words, center=cell.center)
            if ui.grid == 1 and (key := keys.get(verb)):
                hint = ui.text(key.upper(), 10, theme.dimmed_on(style))
                with ui.mirroring(cell):
                    ui.put(hint, topright=(cell.right - px(5), cell.top + px(1)))

        line = Rect(ui.area.x, ui.scene_area.bottom + px(2), ui.area.w, px(_LINE - 2))
        words_now, colour = self.label(None if self.shows_tooltip(under) else under), theme.text
        if not self.sentence.verb and (under_way := self._sentence_under_way()):
            words_now, colour = under_way, theme.accent
        words = _one_line(ui, words_now, 19 * ui.text_size, theme.text_on(theme.bar, colour), line)
        ui.put(words, center=line.center)

    def _sentence_under_way(self) -> str:
        """The one that the player is walking to carry out."""
        command, queries = self._stage.command, self._queries
        if not isinstance(command, Interact) or not (thing := queries.find_existing(command.name)):
            return ""
        target, using = self._target_of(thing), command.using
        item = Target(using, carried=using in queries.player.inventory) if using else None
        is_walk = target and target.is_exit and command == Interact("use", command.name)
        return self._words(None if is_walk else command.verb, target, item)

    def _lay_out_items(self, ui: Ui, area: Rect) -> None:
        px, theme, queries = ui.px, ui.theme, self._queries
        arrows = Rect(area.x + px(_GAP), area.y, px(_ARROW), area.h)
        panel = Rect(arrows.right + px(_GAP), area.y, area.right - arrows.right - px(_GAP), area.h)
        # Pixel art cannot be made smaller, so it gets one row if it does not fit in two.
        first = next(iter(queries.adventure.items.values()), None) if ui.grid > 1 else None
        rows = 1 if first and (max(first.icon.size) + 2) * ui.grid > area.h // 2 else 2
        columns = int(clamp(panel.w / max(1, area.h * 0.72), 1, 12))
        items = tuple(queries.player.inventory)
        last_row = max(0, ceil(len(items) / columns) - rows)
        if self._known is not None and (new := [it for it in items if it not in self._known]):
            row = items.index(new[-1]) // columns
            self.first_row = int(clamp(self.first_row, row - rows + 1, row))
        self.first_row, self._known = int(clamp(self.first_row, 0, last_row)), items

        shown = items[self.first_row * columns :]
        for index, slot in enumerate(_grid(panel, columns, rows, _gap(ui))):
            if index < len(shown):
                item_slot(ui, queries, shown[index], slot, held=shown[index] == self.held)
            else:
                ui.panel(slot, theme.control)

        up, down = _grid(arrows, 1, 2, _gap(ui))
        for rect, glyph, by in ((up, "up", -1), (down, "down", 1)):
            if 0 <= self.first_row + by <= last_row:
                ui.icon_button(rect, glyph, ScrollItems(by), style=theme.control)
            else:
                faint = with_alpha(theme.text_on(theme.bar), 50)
                ui.put(ui.glyph(glyph, min(rect.size), faint), center=rect.center)


def lay_out_bar(ui: Ui) -> Rect:
    """The empty bar, which speech keeps off."""
    bar = bar_area(ui)
    ui.panel(bar, ui.theme.bar)
    ui.taken.append(bar)
    return bar


def bar_area(ui: Ui) -> Rect:
    top = ui.scene_area.bottom
    return Rect(ui.area.x, top, ui.area.w, ui.area.bottom - top)


def _gap(ui: Ui) -> int:
    return ui.px(_GAP) if ui.grid == 1 else 0


def _grid(area: Rect, columns: int, rows: int, gap: int) -> list[Rect]:
    """Equal cells, row by row."""
    width, height = (area.w + gap) // columns, (area.h + gap) // rows
    size = max(1, width - gap), max(1, height - gap)
    return [
        Rect((area.x + x * width, area.y + y * height), size)
        for y in range(rows)
        for x in range(columns)
    ]


def _one_line(ui: Ui, text: str, size: float, colour: Colour, rect: Rect) -> Surface:
    return ui.text_within(text, size, colour, (rect.w - ui.px(8), rect.h))

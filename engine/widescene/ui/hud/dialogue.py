"""`OptionList`: the options of the open dialogue."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from ...media import Rect, Surface
from ...model.loaded import LoadedOption
from ...model.strings import UiString
from ...space import Size
from ..actions import PickOption, ScrollOptions
from ..focus import Focus
from ..schemes import GameSession
from ..theme import Colour, PanelStyle
from ..widgets import Ui, overlap

ROWS = 5
_FEWEST_IN_BAR = 4  # rows; a bar grows over the scene to show so many
_TALLEST_BAR = 0.6  # the share of the view that it may grow to


class OptionList:
    """It shows up to `ROWS` options, and scrolls."""

    def __init__(self, session: GameSession) -> None:
        self._session, self._queries = session, session.stage.queries
        self._first = 0
        self._rows = ROWS  # fewer in a bar that has no room for so many

    @property
    def first(self) -> int:
        """The index of the first option that shows."""
        return max(0, min(self._first, len(self._queries.options()) - self._rows))

    def scroll(self, rows: int) -> None:
        """By no more rows than show, so that no option is passed over."""
        self._first = self.first + max(-self._rows, min(rows, self._rows))

    def scroll_to_top(self) -> None:
        self._first = 0

    def key_of(self, number: int) -> str | None:
        """That of the option that shows with a number."""
        shown = self._queries.options()[self.first :][: self._rows]
        return shown[number - 1].key if number <= len(shown) else None

    def move_focus(self, focus: Focus, steps: int) -> None:
        """Through all the options, scrolling to keep the focus in view."""
        actions = [PickOption(each.key) for each in self._queries.options()]
        on, first, index = focus.on, self.first, 0
        if isinstance(on, PickOption) and on in actions:
            index = (actions.index(on) + steps) % len(actions)
        focus.on = actions[index]
        self._first = min(max(first, index - self._rows + 1), index)

    def lay_out(
        self, ui: Ui, feet: float, faces: Sequence[Rect], within: Rect | None = None
    ) -> None:
        """In the first place where it covers none of the `faces`. `feet` is the player's y.

        A control scheme that has a bar gives that as `within`, and the options then fill it.
        It grows upward if too few of them fit.
        """
        options = self._queries.options()
        if within:
            panel, rows = self._place_in_bar(ui, options, within)
        else:
            panel, rows = self._place(ui, options, feet, faces)
        ui.blocking_panel(panel, rows.style)
        with ui.mirroring(panel):
            self._lay_out_rows(ui, options, panel, rows)

    def _lay_out_rows(
        self, ui: Ui, options: Sequence[LoadedOption], panel: Rect, rows: "_Rows"
    ) -> None:
        inside, first = rows.inside(panel), self.first
        top = inside.top
        for number, option in enumerate(options[first : first + self._rows], 1):
            row = Rect(inside.x, top, inside.w - rows.arrows, rows.height(option, inside.w))
            is_asked = option.key in self._session.asked and not option.ends
            rows.lay_out(row, option, number, inside.w, dimmed=is_asked)
            top = row.bottom

        arrow = Rect(0, 0, ui.px(32), min(ui.px(34), max(1, inside.h // 2)))
        arrow.topright = inside.topright
        if first > 0:
            ui.icon_button(
                arrow, "up", ScrollOptions(-1), style=ui.theme.control, takes_focus=False
            )
        if first + self._rows < len(options):
            arrow = arrow.move(0, inside.h - arrow.h)
            ui.icon_button(
                arrow, "down", ScrollOptions(1), style=ui.theme.selected, takes_focus=False
            )
            ui.read(ui.translate(UiString.MORE))

    def _place(
        self, ui: Ui, options: Sequence[LoadedOption], feet: float, faces: Sequence[Rect]
    ) -> tuple[Rect, "_Rows"]:
        """As many rows as the scene has room for, on a panel of their own."""
        margins = ui.margins(ui.theme.panel, 16, 16)
        tallest = ui.scene_area.h - ui.px(24)
        for count in range(ROWS, 0, -1):
            self._rows = count
            arrows = ui.px(34) if len(options) > count else 0
            rows = _Rows(ui, ui.theme.panel, margins, arrows, ui.px(10), ui.px(84))
            height_at = partial(rows.panel_height, options[self.first :][:count])
            tried = []
            for panel in _places(ui, height_at, feet):
                if panel.h <= tallest or count == 1:
                    tried.append(panel)
                    if not overlap(panel, faces):
                        break
            if tried:
                break
        return min(tried, key=lambda each: overlap(each, faces)), rows

    def _place_in_bar(
        self, ui: Ui, options: Sequence[LoadedOption], bar: Rect
    ) -> tuple[Rect, "_Rows"]:
        """As many rows as fit however far the list is scrolled."""
        margins = ui.margins(ui.theme.bar, 16, 8)
        inside = bar.inflate(-margins[0], -margins[1])
        gap = ui.px(2) if ui.grid == 1 else 0
        for count in range(min(ROWS, len(options)) or 1, 0, -1):
            self._rows = count
            arrows = ui.px(34) if len(options) > count else 0
            rows = _Rows(ui, ui.theme.bar, margins, arrows, gap, min(ui.px(84), inside.h - gap))
            heights = [rows.height(each, inside.w) for each in options]
            needed = max((sum(heights[n : n + count]) for n in range(len(options))), default=0)
            growth = max(0, needed - inside.h)
            may_grow = count <= _FEWEST_IN_BAR and bar.h + growth <= _TALLEST_BAR * ui.area.h
            if may_grow or not growth:
                break
        return Rect(bar.x, bar.y - growth, bar.w, bar.h + growth), rows


class _Rows(NamedTuple):
    """How the options are set. Lengths are in pixels, and a `width` is that within the margins."""

    ui: Ui
    style: PanelStyle
    margins: Size
    arrows: int  # the width that is kept for them
    gap: int
    tallest: int  # of an option's words

    @property
    def indent(self) -> int:
        return self.ui.px(38 if self.ui.theme.declared.option_numbers else 10)

    def inside(self, panel: Rect) -> Rect:
        across, down = self.margins
        return panel.inflate(-across, -down).move(across % 2, down % 2)

    def words(self, option: LoadedOption, width: int, colour: Colour) -> Surface:
        ui = self.ui
        room = width - self.indent - ui.px(16) - self.arrows, self.tallest
        text = ui.translate(option.text)
        return ui.text_within(text, 19 * ui.text_size, colour, room, False, speech=True)

    def height(self, option: LoadedOption, width: int) -> int:
        return self.words(option, width, self.ui.theme.text_on(self.style)).height + self.gap

    def panel_height(self, options: Sequence[LoadedOption], panel_width: int) -> int:
        across, down = self.margins
        return sum(self.height(each, panel_width - across) for each in options) + down

    def lay_out(
        self, row: Rect, option: LoadedOption, number: int, width: int, *, dimmed: bool
    ) -> None:
        ui, theme = self.ui, self.ui.theme
        colour = theme.text_on(self.style)
        muted = theme.text_on(self.style, theme.text_muted)
        if ui.hovered(row):
            ui.panel(row, theme.control)
            colour = theme.text_on(theme.control, theme.accent)
        elif dimmed:
            colour = muted = theme.dimmed_on(self.style)
        if theme.declared.option_numbers:
            ui.put(ui.text(str(number), 14, muted), center=(row.x + ui.px(18), row.centery))
        ui.put(self.words(option, width, colour), midleft=(row.x + self.indent, row.centery))
        if dimmed:
            ui.read_on(row, ui.translate(UiString.ASKED))
        ui.clickable(row, PickOption(option.key))


def _places(ui: Ui, height_at: Callable[[int], int], feet: float) -> Iterator[Rect]:
    """The best first: the bottom, or the top if the player's `feet` are low; then the sides."""
    px, area = ui.px, ui.scene_area
    room = area.inflate(-px(24), -px(24))
    # Letters on the pixel grid are large, and may need a wider panel to keep to one line.
    is_cramped = ui.grid > 1 and height_at(min(px(860), room.w)) < height_at(min(px(620), room.w))
    for units in (860, 620, 460, 340) if is_cramped else (620, 460, 340):
        width = min(px(units), room.w)
        bottom = Rect(0, 0, width, height_at(width))
        bottom.midbottom = room.midbottom
        top = bottom.move(0, min(0, area.top + px(84) - bottom.top))  # below the corner buttons
        ends = (top, bottom) if feet > area.bottom - px(110) else (bottom, top)
        xs = bottom.x, room.left, room.right - width
        places = [each.move(x - each.x, 0) for x in xs for each in ends]
        places += [bottom.move(0, y - bottom.top) for y in range(bottom.top, top.top, -px(24))]
        yield from (ui.free_place(each, room) or each for each in places)  # off the inventory

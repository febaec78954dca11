"""Measures a tree of widgets from the leaves up, and then places it from the root down."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from math import ceil

from ...assets.images import Image
from ...media import Rect
from ...model.strings import UiString
from ...model.widgets import (
    Achievements,
    Align,
    Anchor,
    Button,
    Column,
    Grid,
    Group,
    Picture,
    Rolling,
    Row,
    ScrollList,
    Setting,
    Space,
    Text,
    Widget,
)
from ...space import Size
from ..actions import BlockClicks
from ..widgets import Ui
from .host import WidgetHost
from .leaves import Leaves, Prose
from .scrolling import GUTTER, clip_widgets

TreePath = tuple[int, ...]
"""Where a widget is in its tree: its host's id, and then each index on the way to it."""

_MARGIN = 10  # units between a screen and the edge of the view
_SHORTEST_LIST = 96  # units that a list may be squeezed to
_SHORTEST_SETTING = 32  # units, so that a page of them fits without scrolling
_ROLL_SPEED = 36  # units a second
_ROLLING_HEIGHT = 360  # units, by default
_SHARES = {"left": 0, "top": 0, "right": 1, "bottom": 1}  # of the spare room that lies before


def lay_out_widget(ui: Ui, widget: Widget, rect: Rect, host: WidgetHost) -> None:
    """Add a tree of widgets to the frame, filling a rectangle. It scrolls if it is too tall."""
    tree = _Tree(ui, host)
    with ui.zoomed(1):
        tree.place(tree.fitted(widget, rect.size), rect, (id(host),))


def lay_out_screen(
    ui: Ui,
    widget: Widget,
    host: WidgetHost,
    anchor: Anchor = "centre",
    *,
    panel: bool = True,
    area: Rect | None = None,
    keeps_clear: bool = False,
    grows: bool = False,
) -> Rect:
    """Add a tree at its natural size, against a side or a corner of the view. Returns its place.

    With `keeps_clear`, it moves off whatever the `Ui` has marked as taken. One that `grows` is
    enlarged toward the player's text size, as far as it still fits.
    """
    margin = 2 * ui.px(_MARGIN)
    room = (area or ui.area).inflate(-margin, -margin)
    padding = ui.padding(ui.theme.panel, 22 if anchor == "centre" else 12) if panel else 0
    most = max(1, room.w - 2 * padding), max(1, room.h - 2 * padding)
    zoom = _largest_zoom(ui, widget, host, most) if grows else 1
    with ui.zoomed(zoom):
        tree = _Tree(ui, host, widget)
        widget = tree.fitted(widget, most)
        width = tree.measure(widget, most[0])[0]
        height = tree.measure(widget, width, stretched=True)[1]
        if height > most[1]:
            width = min(most[0], width + ui.px(GUTTER))
    box = Rect(0, 0, width + 2 * padding, min(height, most[1]) + 2 * padding)
    vertical, _, horizontal = anchor.rpartition("_")
    if horizontal in ("top", "bottom"):
        vertical, horizontal = horizontal, ""
    box.x = room.x + round((room.w - box.w) * _SHARES.get(horizontal, 0.5))
    box.y = room.y + round((room.h - box.h) * _SHARES.get(vertical, 0.5))
    if keeps_clear:
        box = ui.free_place(box, room) or box
    if panel:
        ui.panel(box, ui.theme.panel)
        ui.clickable(box, BlockClicks())
    with ui.zoomed(zoom):
        tree.place(widget, box.inflate(-2 * padding, -2 * padding), (id(host),))
    return box


def _largest_zoom(ui: Ui, root: Widget, host: WidgetHost, room: Size) -> float:
    """A page of settings keeps its size, or it would move under the click that changes that."""
    for zoom in ui.zooms()[:-1]:
        if any(isinstance(each, Setting) for each in root.walk()):
            break
        with ui.zoomed(zoom):
            if _Tree(ui, host, root).fits_whole(root, room):
                return zoom
    return 1


def lay_out_backdrop(ui: Ui, image: Image, host: WidgetHost) -> None:
    """A picture that covers the whole view, cropped to its shape."""
    surface, first = image.surface, len(ui.widgets)
    scale = max(ui.area.w / surface.width, ui.area.h / surface.height)
    rect = Rect(0, 0, ceil(surface.width * scale), ceil(surface.height * scale))
    rect.center = ui.area.center
    Leaves(ui, host).put_picture(surface, rect)
    clip_widgets(ui, first, ui.area)


class _Tree:
    def __init__(self, ui: Ui, host: WidgetHost, root: Widget | None = None) -> None:
        self._ui, self._host, self._leaves = ui, host, Leaves(ui, host)
        self._root = root
        self._sizes: dict[tuple[Widget, int, bool], Size] = {}
        self._expanded: dict[Widget, Widget] = {}
        host.scrolling.start_frame()
        host.buttons.clear()
        if host.opened_at is None:
            host.opened_at = ui.seconds

    def fitted(self, widget: Widget, room: Size) -> Widget:
        """The widget, in a list that scrolls if need be, so that nothing is ever out of reach."""
        width = self.measure(widget, room[0])[0]
        return widget if self._least_height(widget, width) <= room[1] else ScrollList(widget)

    def fits_whole(self, root: Widget, room: Size) -> bool:
        """Whether it fits with nothing squeezed but its lists, which keep half of the room."""
        width = self.measure(root, room[0])[0]
        if width >= room[0] and self._is_cramped(root, width):
            return False
        return self._full_height(root, width, room[1] // 2) <= room[1]

    def _is_cramped(self, widget: Widget, width: int) -> bool:
        """Whether a control in it is narrower than it should be. Text may wrap."""
        widget = self._expand(widget)
        if isinstance(widget, Group):
            inside = self.measure(widget, width, stretched=True)[0] - 2 * self._padding(widget)
            return any(
                any(map(self._is_cramped, row, self._cell_widths(widget, row, inside)))
                for row in self._rows(widget)
            )
        natural = self.measure(widget, 2 * self._ui.area.w)
        if isinstance(widget, Button) and not widget.picture:
            return self.measure(widget, width)[1] > natural[1]
        return not isinstance(widget, Text | Space) and natural[0] > width

    def _full_height(self, widget: Widget, width: int, list_height: int) -> int:
        """Its natural height, less what its lists have above `list_height`. Prose is kept whole."""
        widget = self._expand(widget)
        width, natural = self.measure(widget, width, stretched=True)
        if isinstance(widget, ScrollList | Rolling):
            return natural if _has_prose(widget) else min(natural, list_height)
        if not isinstance(widget, Group) or widget.height is not None:
            return natural
        padding, rows = 2 * self._padding(widget), self._rows(widget)
        height = partial(self._full_height, list_height=list_height)
        cells = (self._cell_widths(widget, row, width - padding) for row in rows)
        heights = [max(map(height, row, each)) for row, each in zip(rows, cells, strict=True)]
        return min(natural, sum(heights) + self._gaps(widget, len(rows)) + padding)

    # Measuring

    def measure(self, widget: Widget, room: int, *, stretched: bool = False) -> Size:
        """Its size if it may be `room` wide. One that is `stretched` fills that, if it can."""
        widget = self._expand(widget)
        if (key := (widget, room, stretched)) not in self._sizes:
            px = self._ui.px
            if widget.width is not None:
                room, stretched = min(room, px(widget.width * self._widening(widget))), True
            natural_room = room if stretched else self._leaves.natural_room(widget, room)
            width, height = self._natural_size(widget, max(1, natural_room), stretched)
            if widget.height is not None:
                is_cut = isinstance(widget, ScrollList | Rolling)
                height = px(widget.height) if is_cut else max(height, px(widget.height))
            keeps_shape = isinstance(widget, Picture) or getattr(widget, "picture", None)
            self._sizes[key] = room if stretched and not keeps_shape else min(width, room), height
        return self._sizes[key]

    def _widening(self, widget: Widget) -> float:
        """A screen of prose grows as wide as its words do, even if the rest of it cannot grow."""
        if widget is self._root and self._ui.text_size > 1 and _has_prose(widget):
            return self._ui.zooms()[0] / (self._ui.zoom or 1)
        return 1

    def _natural_size(self, widget: Widget, room: int, stretched: bool) -> Size:
        if isinstance(widget, Picture):
            surface = self._leaves.surface_of(widget.file, widget.tag)
            return self._leaves.picture_size(widget, surface, room)
        if not isinstance(widget, Group):
            return self._leaves.measure(widget, room)
        padding = 2 * self._padding(widget)
        width = room - padding if stretched else self._content_width(widget, room - padding)
        height = sum(self._row_heights(widget, width)) + self._gaps(widget, len(self._rows(widget)))
        if isinstance(widget, Rolling):
            height = self._ui.px(_ROLLING_HEIGHT)
        room_below = self._ui.px(widget.height) if widget.height else self._ui.area.h // 2
        scrolls = isinstance(widget, ScrollList) and height > room_below  # or it may have to
        return width + padding + self._ui.px(GUTTER) * scrolls, height + padding

    def _content_width(self, group: Group, room: int) -> int:
        if isinstance(group, Row):
            widths = [self.measure(each, room)[0] for each in self._children(group)]
            return min(room, sum(widths) + self._gaps(group, len(widths)))
        columns = group.columns if isinstance(group, Grid) else 1
        cell = (room - self._gaps(group, columns)) // columns
        solid = (each for each in self._children(group) if not isinstance(each, Space))
        widest = max((self.measure(each, cell)[0] for each in solid), default=0)
        return widest * columns + self._gaps(group, columns)

    def _rows(self, group: Group) -> list[Sequence[Widget]]:
        children = self._children(group)
        columns = len(children) if isinstance(group, Row) else getattr(group, "columns", 1)
        return [
            children[start : start + columns] for start in range(0, len(children), columns or 1)
        ]

    def _cell_widths(self, group: Group, row: Sequence[Widget], width: int) -> list[int]:
        """A row shares what is spare among its spaces, or else the widgets that have no width."""
        if not isinstance(group, Row):
            columns = getattr(group, "columns", 1)
            return [max(1, (width - self._gaps(group, columns)) // columns)] * len(row)
        widths = [self.measure(each, width)[0] for each in row]
        spare = width - sum(widths) - self._gaps(group, len(row))
        free = [n for n, each in enumerate(row) if each.width is None]
        spaces = [n for n in free if isinstance(row[n], Space)]
        if spare >= 0:
            unpictured = [n for n in free if not isinstance(row[n], Picture)]
            growing = spaces or ([] if group.align else unpictured)
            return [
                each + (spare // len(growing) if n in growing else 0)
                for n, each in enumerate(widths)
            ]
        # Too wide: text wraps first, and then everything shrinks alike.
        wrapping = [n for n in free if isinstance(row[n], Text | Group)]
        can_wrap = sum(widths[n] for n in wrapping) > -1.5 * spare
        shrinking = wrapping if can_wrap else list(range(len(row)))
        share = max(0, 1 + spare / max(1, sum(widths[n] for n in shrinking)))
        return [
            max(1, int(each * share)) if n in shrinking else each for n, each in enumerate(widths)
        ]

    def _row_heights(self, group: Group, width: int, *, least: bool = False) -> list[int]:
        def height(widget: Widget, cell: int) -> int:
            if isinstance(widget, Space) and isinstance(group, Row):
                return 0
            if least:
                return self._least_height(widget, cell)
            return self.measure(widget, cell, stretched=self._stretches(group))[1]

        rows = self._rows(group)
        return [max(map(height, row, self._cell_widths(group, row, width))) for row in rows]

    def _least_height(self, widget: Widget, width: int) -> int:
        """Lists, pictures and the rows of settings can do with less than their natural height."""
        widget = self._expand(widget)
        width, natural = self.measure(widget, width, stretched=True)
        if isinstance(widget, ScrollList | Rolling):
            return min(natural, self._ui.px(_SHORTEST_LIST))
        if isinstance(widget, Picture):
            return natural // 2
        if isinstance(widget, Setting) and widget.height is None:
            return min(natural, self._ui.px(_SHORTEST_SETTING))
        if not isinstance(widget, Group):
            return natural
        padding = 2 * self._padding(widget)
        heights = self._row_heights(widget, width - padding, least=True)
        return min(natural, sum(heights) + self._gaps(widget, len(heights)) + padding)

    # Placing

    def place(self, widget: Widget, rect: Rect, path: TreePath) -> None:
        widget = self._expand(widget)
        if isinstance(widget, Picture):
            with self._ui.unmirrored():  # what is on it has to match what is painted
                self._place_picture(widget, rect, path)
        elif isinstance(widget, Group):
            if widget.panel:
                self._ui.panel(rect, self._ui.theme.control if path[1:] else self._ui.theme.panel)
            padding = 2 * self._padding(widget)
            with self._ui.unmirrored(not widget.mirror):
                self._place_group(widget, rect.inflate(-padding, -padding), path)
        else:
            self._leaves.lay_out(widget, rect)

    def _place_group(self, group: Group, rect: Rect, path: TreePath) -> None:
        ui, heights = self._ui, self._row_heights(group, rect.w)
        content = sum(heights) + self._gaps(group, len(heights))
        if isinstance(group, Rolling):
            seconds = ui.seconds - (self._host.opened_at or 0)
            travel = round(seconds * _ROLL_SPEED * ui.unit + rect.h / 2) % max(1, content + rect.h)
            self._place_clipped(group, rect, rect.h - travel, path)
        elif isinstance(group, ScrollList) and content > rect.h:
            narrow = Rect(rect.topleft, (max(1, rect.w - ui.px(GUTTER)), rect.h))
            heights = self._row_heights(group, narrow.w)
            content = max(content, sum(heights) + self._gaps(group, len(heights)))
            offset = self._host.scrolling.offset_of(ui, path, rect, content)
            self._place_clipped(group, ui.mirrored(narrow, rect), -offset, path)
            self._host.scrolling.lay_out_bar(ui, path)
        else:
            self._place_rows(group, rect, self._share_height(group, heights, rect), path, rect)

    def _share_height(self, group: Group, heights: list[int], rect: Rect) -> list[int]:
        """Squeeze the rows that can give way, or else let spaces and lists take what is spare."""
        spare = rect.h - sum(heights) - self._gaps(group, len(heights))
        if spare < 0:
            least = self._row_heights(group, rect.w, least=True)
            weights = [max(0, each - low) for each, low in zip(heights, least, strict=True)]
            spare = max(spare, -sum(weights))
        elif isinstance(group, Row):
            weights = [1] * len(heights)
        else:
            weights = [
                any(isinstance(each, Space | ScrollList) and each.height is None for each in row)
                for row in self._rows(group)
            ]
        total = sum(weights) or 1
        return [
            each + spare * weight // total for each, weight in zip(heights, weights, strict=True)
        ]

    def _place_clipped(self, group: Group, rect: Rect, shift: int, path: TreePath) -> None:
        ui, first, pointer = self._ui, len(self._ui.widgets), self._ui.pointer
        ui.pointer = pointer if ui.hovered(rect) else None  # what is cut off cannot be hovered
        self._place_rows(group, rect.move(0, shift), self._row_heights(group, rect.w), path, rect)
        ui.pointer = pointer
        clip_widgets(ui, first, rect.inflate(ui.px(16), 0))

    def _place_rows(
        self, group: Group, rect: Rect, heights: list[int], path: TreePath, visible: Rect
    ) -> None:
        gap = self._length(group.gap)
        tops = accumulate((each + gap for each in heights), initial=rect.y)
        for number, (row, top, height) in enumerate(
            zip(self._rows(group), tops, heights, strict=False)
        ):
            if isinstance(group, ScrollList | Rolling) and not (
                visible.top - height < top < visible.bottom
            ):
                continue
            widths, left = self._cell_widths(group, row, rect.w), rect.x
            if isinstance(group, Row):
                left += _offset(rect.w - sum(widths) - self._gaps(group, len(row)), group.align)
            for column, (widget, width) in enumerate(zip(row, widths, strict=True)):
                place = self._within(group, widget, Rect(left, top, width, height))
                self.place(widget, self._ui.mirrored(place, rect), (*path, number, column))
                left += width + gap

    def _within(self, group: Group, widget: Widget, cell: Rect) -> Rect:
        width, height = self.measure(widget, cell.w, stretched=self._stretches(group))
        if isinstance(self._expand(widget), Group | Space) and widget.height is None:
            is_beside = isinstance(group, Row) and not getattr(widget, "panel", False)
            height = min(height, cell.h) if is_beside else cell.h
        rect = Rect(0, 0, width, min(height, cell.h))
        rect.midleft = cell.x + _offset(cell.w - width, group.align or "centre"), cell.centery
        return rect

    def _place_picture(self, picture: Picture, rect: Rect, path: TreePath) -> None:
        surface = self._leaves.surface_of(picture.file, picture.tag)
        place = surface.get_rect().fit(rect)
        self._leaves.put_picture(surface, place)
        scale = place.w / surface.width
        for number, child in enumerate(picture.children):
            assert child.at
            spot = Rect((0, 0), self.measure(child, place.w))
            spot.center = place.x + round(child.at[0] * scale), place.y + round(child.at[1] * scale)
            self.place(child, spot.clamp(place), (*path, number))

    # Small things

    def _children(self, group: Group) -> list[Widget]:
        return [each for each in group.children if not self._leaves.is_absent(each)]

    def _stretches(self, group: Group) -> bool:
        return group.align is None or isinstance(group, Row)

    def _length(self, units: float) -> int:
        return self._ui.px(units) if units else 0

    def _padding(self, group: Group) -> int:
        """No less than the edge of its panel's picture."""
        ui = self._ui
        return (
            ui.padding(ui.theme.control, group.padding)
            if group.panel
            else self._length(group.padding)
        )

    def _gaps(self, group: Group, count: int) -> int:
        return self._length(group.gap) * max(0, count - 1)

    def _expand(self, widget: Widget) -> Widget:
        """`Achievements` stands for a list of other widgets."""
        if not isinstance(widget, Achievements):
            return widget
        if widget not in self._expanded:
            rows = _achievement_rows(self._host)
            self._expanded[widget] = ScrollList(
                *rows, width=widget.width or 520, height=widget.height
            )
        return self._expanded[widget]


def _achievement_rows(host: WidgetHost) -> list[Widget]:
    assert host.adventure
    earned, rows = host.services.earned if host.services else (), list[Widget]()
    for each in host.adventure.achievements.values():
        is_earned = each.name in earned
        is_secret = each.secret and not is_earned
        title = Text(
            UiString.SECRET if is_secret else each.title, 20, "accent" if is_earned else "muted"
        )
        has_text = each.text and not is_secret
        text = Text(each.text, 15, "text" if is_earned else "muted") if has_text else None
        icon = Picture(each.icon, width=48, height=48) if each.icon and is_earned else None
        mark = Text(UiString.EARNED, 14, "accent", "right") if is_earned else None
        rows.append(
            Row(icon, Column(title, text, gap=0), Space(), mark, gap=12, padding=10, panel=True)
        )
    return rows


def _has_prose(widget: Widget) -> bool:
    return any(isinstance(each, Prose) for each in widget.walk())


def _offset(spare: int, align: Align | None) -> int:
    return round(spare * _SHARES.get(align or "left", 0.5))

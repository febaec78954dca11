"""Lists that scroll: how far each has, the gestures that move it, and clipping what it holds."""

from dataclasses import dataclass

from ... import media
from ...input.gestures import ButtonPress, Gesture, PointerMove, Scroll
from ...media import Rect, Surface
from ...space import Size
from ..actions import ScrollWidgets, UiAction
from ..frame import Frame
from ..stack import ScreenStack
from ..widgets import PlacedWidget, Ui

GUTTER = 34  # units beside a list, for its arrows and its bar
_ROW = 48  # units that one notch of the wheel, or one arrow key, scrolls by


@dataclass
class _List:
    rect: Rect
    overflow: int  # window pixels of content that do not fit
    row: int  # `_ROW` in window pixels
    offset: int = 0

    def scroll(self, pixels: int) -> bool:
        """Returns whether it moved."""
        before, self.offset = self.offset, min(max(self.offset + pixels, 0), self.overflow)
        return self.offset != before


class ScrollState:
    """Lists are known by their place in the tree, so each keeps its offset as it changes."""

    def __init__(self) -> None:
        self._lists: dict[tuple[int, ...], _List] = {}
        self._shown: list[_List] = []  # in the last frame, outermost first
        self.starts_at_end = False
        self._drag: tuple[Size, int] | None = None  # where a press began, and the pointer's last y

    def start_frame(self) -> None:
        self._shown = []

    def offset_of(self, ui: Ui, path: tuple[int, ...], rect: Rect, content: int) -> int:
        """Note a list that is about to be laid out, and give how far it has scrolled."""
        offset = self._lists[path].offset if path in self._lists else content * self.starts_at_end
        state = self._lists[path] = _List(rect, content - rect.h, ui.px(_ROW))
        state.scroll(offset)
        self._shown.append(state)
        ui.widgets.append(PlacedWidget(rect, action=ScrollWidgets(path, 0), drags=True))
        return state.offset

    def lay_out_bar(self, ui: Ui, path: tuple[int, ...]) -> None:
        state, side = self._lists[path], ui.px(GUTTER - 4)
        up = ui.mirrored(Rect(state.rect.right - side, state.rect.y, side, side), state.rect)
        down = up.move(0, state.rect.h - side)
        track = Rect(up.centerx - ui.px(2), up.bottom, ui.px(4), down.top - up.bottom)
        if track.h > 0:
            whole = state.rect.h + state.overflow
            length = min(track.h, max(ui.px(12), track.h * state.rect.h // whole))
            top = track.y + (track.h - length) * state.offset // state.overflow
            ui.widgets.append(PlacedWidget(track, fill=(*ui.theme.text_muted[:3], 60)))
            ui.widgets.append(
                PlacedWidget(Rect(track.x, top, track.w, length), fill=ui.theme.accent)
            )
        if state.offset > 0:
            ui.icon_button(up, "up", ScrollWidgets(path, -1))
        if state.offset < state.overflow:
            ui.icon_button(down, "down", ScrollWidgets(path, 1))

    def on_action(self, action: UiAction) -> bool:
        if not (isinstance(action, ScrollWidgets) and (state := self._lists.get(action.path))):
            return False
        state.scroll(action.pages * max(state.rect.h // 2, state.rect.h - state.row))
        return True

    def on_gesture(self, gesture: Gesture, frame: Frame, stack: ScreenStack) -> bool:
        start = stack.input.press_start
        match gesture:
            case Scroll(rows) if state := self._at(stack.input.pointer):
                state.scroll(rows * state.row)
                return True
            case PointerMove((_, y)) if start and (state := self._at(start)):
                last = self._drag[1] if self._drag and self._drag[0] is start else start[1]
                self._drag = start, y
                state.scroll(last - y)
                return True
            case ButtonPress(button) if button.direction and button.direction[1]:
                return self._scroll_by_key(button.direction[1], frame, stack)
        return False

    def _scroll_by_key(self, way: int, frame: Frame, stack: ScreenStack) -> bool:
        """Up and down scroll a list once the focus has no further to go in it."""
        pixel = stack.focus.pixel(frame)
        for state in reversed(self._shown):
            inside = [
                each.rect.centery
                for each in frame.ui.widgets
                if each.takes_focus
                and state.rect.contains(each.rect)
                and not isinstance(each.action, ScrollWidgets)
            ]
            has_focus = pixel is not None and state.rect.collidepoint(pixel)
            is_last = has_focus and pixel and not any((y - pixel[1]) * way > 0 for y in inside)
            if (is_last or not inside) and state.scroll(way * state.row):
                return True
        return False

    def _at(self, point: Size | None) -> _List | None:
        under = (each for each in reversed(self._shown) if point and each.rect.collidepoint(point))
        return next(under, None)


def clip_widgets(ui: Ui, first: int, area: Rect) -> None:
    """Cut the widgets from the index `first` on down to an area."""
    kept = []
    for widget in ui.widgets[first:]:
        rect, surface = widget.rect.clip(area), widget.surface
        if rect and surface and rect != widget.rect:
            part = tuple(rect.move(-widget.rect.x, -widget.rect.y))
            surface = ui.cached(_part_of, surface, widget.rect.size, part)
        if rect:
            kept.append(widget._replace(rect=rect, surface=surface))
    ui.widgets[first:] = kept


def _part_of(surface: Surface, drawn_size: Size, part: tuple[int, int, int, int]) -> Surface:
    if surface.size != drawn_size:
        surface = media.smoothscale(surface, drawn_size)
    return surface.subsurface(part).copy()

"""`Dragging`: selects by clicks, and moves what is selected by the mouse or the arrow keys."""

from contextlib import suppress
from dataclasses import dataclass
from math import dist

import pygame
from pygame.event import Event

from ...faults import Fault
from ...space import Point, Size, add_points
from ..toolbar import DOUBLE_CLICK_SECONDS
from .edits import ValueEdit
from .handles import AreaHandle, Grip
from .items import SceneItem
from .picking import body_of, grip_at, grips_of, items_at
from .workspace import Workspace

_ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
_LONG_STEP = 10  # pixels, with Shift
_REPEAT_DELAY, _REPEAT_EVERY = 0.35, 0.03  # seconds


@dataclass
class _Drag:
    grip: Grip
    start: Point = (0, 0)  # where the pointer was, on the grip's plane
    by: Point = (0, 0)  # how far the arrows have moved it
    edit: ValueEdit | None = None  # the last that the scene could be loaded with


@dataclass
class _Press:
    pixel: Size
    start: Point
    grip: Grip | None  # what a drag would move; with none, it pans
    on_click: SceneItem | None  # what to select if the pointer does not move


class Dragging:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._press: _Press | None = None
        self._drag: _Drag | None = None
        self._arrow: tuple[int, Point] | None = None  # the key that is down, and its step
        self._bare_click: Size | None = None  # the last, if it was on the background alone
        self._until_repeat = self._since_click = 0.0

    @property
    def is_under_way(self) -> bool:
        return self._drag is not None

    @property
    def follows_pointer(self) -> bool:
        return self._drag is not None and self._arrow is None

    def grip_at(self, pixel: Size, reach: float) -> Grip | None:
        """Of the selected item."""
        item, preview = self._workspace.selected, self._workspace.preview
        return grip_at(grips_of(item, preview), pixel, reach, preview) if item else None

    def active_grip(self) -> Grip | None:
        """The one that was last pressed, or else the selected item's whole body."""
        workspace = self._workspace
        if not (item := workspace.selected):
            return None
        grips = (it for it in grips_of(item, workspace.preview) if it.id == workspace.grip_id)
        return next(grips, None) or body_of(item, workspace.preview)

    def press(self, pixel: Size, reach: float) -> None:
        """A click on what is already selected goes on to the next item under it."""
        workspace = self._workspace
        self.finish()
        selected, pile = workspace.selected, items_at(pixel, reach, workspace.preview)
        # The background is under every click, so it takes a double click. One lets go.
        last, self._bare_click = self._bare_click, None
        is_double = last and dist(last, pixel) <= reach and self._since_click < DOUBLE_CLICK_SECONDS
        if not (
            is_double or any(item is selected and self._is_background(item) for item, _ in pile)
        ):
            pile = [each for each in pile if not self._is_background(each[0])]
            self._bare_click, self._since_click = None if pile else pixel, 0
        items = [item for item, _ in pile]
        on_click = selected
        if grip := self.grip_at(pixel, reach):
            workspace.grip_id = grip.id
        elif selected in items and (items[0].is_backdrop or not selected.is_backdrop):
            index = items.index(selected)
            grip, on_click = pile[index][1], next(iter(items[index + 1 :]), None)
            workspace.grip_id = grip.id if grip else None
        elif items and not items[0].is_backdrop:
            on_click, grip = pile[0]
            workspace.select(on_click.id)
            workspace.grip_id = grip.id if grip else None
        else:
            on_click = next(iter(items), None)
        start = workspace.preview.space.from_window(pixel, grip.handle.plane if grip else None)
        self._press = _Press(pixel, start, grip, on_click)

    def move(self, pixel: Size, reach: float) -> Size | None:
        """Returns where the button was pressed, if the drag turns out to be a pan."""
        if (press := self._press) and dist(pixel, press.pixel) > reach / 3:
            self._press = self._bare_click = None
            if press.grip is None:
                return press.pixel
            self._begin(_Drag(press.grip, press.start))
        if self._drag and not self._arrow:
            x, y = self._workspace.preview.space.from_window(pixel, self._drag.grip.handle.plane)
            self._try((x - self._drag.start[0], y - self._drag.start[1]))
        return None

    def release(self) -> None:
        press, workspace = self._press, self._workspace
        if press and press.grip and press.grip.shape == "new":
            self._begin(_Drag(press.grip))
            self._try((0, 0))
        elif press and press.on_click is not workspace.selected:
            workspace.select(press.on_click.id if press.on_click else None)
        self.finish()

    def on_key(self, event: Event) -> bool:
        if event.key not in _ARROWS or (self._drag and not self._arrow):
            return False
        if event.type == pygame.KEYUP:
            if self._arrow and self._arrow[0] == event.key:
                self.finish()
            return False  # the game must hear of it, in case it heard the key go down
        if self._drag is None:
            if not (grip := self.active_grip()):
                return False
            self._begin(_Drag(grip))
        (x, y), size = _ARROWS[event.key], _LONG_STEP if event.mod & pygame.KMOD_SHIFT else 1
        self._arrow, self._until_repeat = (event.key, (x * size, y * size)), _REPEAT_DELAY
        self._step()
        return True

    def update(self, seconds: float) -> None:
        """A key that is held down repeats, and all its steps are undone as one."""
        self._until_repeat -= seconds
        self._since_click += seconds
        while self._arrow and self._until_repeat < 0:
            self._until_repeat += _REPEAT_EVERY
            self._step()

    def finish(self) -> None:
        drag = self._drag
        self.cancel()
        if drag and drag.edit and drag.edit.after != drag.edit.before:
            if drag.grip.shape == "new":
                self._workspace.grip_id = drag.grip.handle.path, drag.grip.role.lstrip("+")
            self._workspace.make(drag.edit)

    def cancel(self) -> None:
        if self._drag:
            self._workspace.document.try_out(None)
        self._press = self._drag = self._arrow = None

    def _is_background(self, item: SceneItem) -> bool:
        """A plane, or an area that is wider than the view and is no floor."""
        area = next(iter(item.handles), None)
        if not (item.is_backdrop and isinstance(area, AreaHandle)) or item.kind == "floor":
            return item.kind == "plane"
        return area.shape.box.size[0] >= self._workspace.preview.scene.view[0]

    def _begin(self, drag: _Drag) -> None:
        path = drag.grip.handle.path
        if lock := self._workspace.preview.layout.lock_on(path):
            self.cancel()
            raise lock.fault(path)
        self._drag = drag

    def _step(self) -> None:
        assert self._drag and self._arrow
        self._drag.by = add_points(self._drag.by, self._arrow[1])
        self._try(self._drag.by)

    def _try(self, by: Point) -> None:
        drag = self._drag
        assert drag
        handle, value = drag.grip.handle, drag.grip.moved(by)
        if drag.edit is None or value != drag.edit.after:
            edit = ValueEdit(handle.path, handle.value, value)
            with suppress(
                Fault
            ):  # such as a floor with no cell left: it stays where it last fitted
                self._workspace.document.try_out(edit)
                drag.edit = edit

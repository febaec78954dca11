"""`TwoButtonScheme`: the left button walks, uses and talks, and the right button looks."""

from collections.abc import Callable
from math import dist, inf
from typing import NamedTuple

from ...camera import snap_pixel
from ...input.gestures import Drag, PointerDown, PointerGesture, PointerMove, PointerUp
from ...model.loaded import Interactable, LoadedHotspot, LoadedProp, ScriptKey
from ...render.build import DraggedProp
from ...render.draw_list import DrawList
from ...space import Point, Size
from ...world import verbs
from ...world.commands import Interact, ItemInteract, WalkTo
from ..frame import Frame
from . import GameSession

_DOUBLE_CLICK_SECONDS, _DOUBLE_CLICK_PIXELS = 0.4, 12
_BUFFER_SECONDS = 0.4  # a click this close to the end of a script is acted on when it ends
_DRAG_THRESHOLD = 6  # interface units


class _Press(NamedTuple):
    """A press that is a drag if it moves, and otherwise a click on the frame in which it began."""

    drag: Drag
    shown: DrawList
    prop: LoadedProp | None  # None to scroll the scene


class TwoButtonScheme:
    def __init__(self, session: GameSession) -> None:
        self._session, self._stage, self._queries = session, session.stage, session.stage.queries
        self.dragged: DraggedProp | None = None
        self.walk_marker: tuple[Point, float] | None = None
        self._held: str | None = None
        self._press: _Press | None = None
        self._buffered: tuple[float, Callable[[], None]] | None = None  # when, and the click
        self._last_click: tuple[float, Size] = -inf, (0, 0)

    @property
    def held(self) -> str | None:
        return self._held if self._held and self._queries.can_use(self._held) else None

    @property
    def is_pressing(self) -> bool:
        return self._press is not None

    def on_pointer(self, gesture: PointerGesture, frame: Frame) -> None:
        press, shown = self._press, frame.draw_list
        if isinstance(gesture, PointerDown):
            if shown:
                self._pointer_down(gesture, shown, frame.ui.unit)
        elif isinstance(gesture, PointerMove):
            if press and shown and self._session.free:
                self._drag(press, gesture.point, shown)
        else:
            self.cancel_press()
            if press and isinstance(gesture, PointerUp):
                self._release(press, frame.hit_test(gesture.point))

    def on_thing(self, thing: Interactable, point: Size, *, secondary: bool) -> None:
        if self._session.free and (secondary or not self._try_skip_to_exit(point)):
            # Keys cannot drag, so they take a draggable prop in hand.
            self._click_thing(thing, look=secondary, pick_up=True)

    def on_item(self, item: str, *, secondary: bool) -> None:
        if self._handle_click_while_busy(lambda: self.on_item(item, secondary=secondary)):
            return
        held, self._held, submit = self.held, None, self._session.submit
        if secondary:
            submit(ItemInteract("look", item))
        elif held not in self._queries.player.inventory:
            self._held = item
        elif held != item:
            submit(ItemInteract("use", item, held))
        elif verbs.find_script(self._queries, ScriptKey("use", item), of_item=True, defaults=False):
            submit(ItemInteract("use", item))  # with no such script, a second click puts it back

    def cancel_press(self) -> None:
        self._press = self.dragged = None

    def put_away(self) -> None:
        self._held = None

    def update(self, seconds: float) -> None:
        if self._buffered and not self._stage.scripted:
            (when, click), self._buffered = self._buffered, None
            if self._session.clock - when <= _BUFFER_SECONDS + seconds:
                click()

    def reset(self) -> None:
        self._held = self._buffered = self._press = self.dragged = self.walk_marker = None

    def _pointer_down(self, gesture: PointerDown, shown: DrawList, unit: float) -> None:
        under, prop = shown.pick(gesture.point), None
        if isinstance(under, LoadedProp) and under.draggable and not self.held:
            prop = under
        may_drag = prop or "drag" in self._stage.camera.config.scroll
        if may_drag and self._session.free and not gesture.secondary:
            self._press = _Press(Drag(gesture.point, _DRAG_THRESHOLD * unit), shown, prop)
        else:
            self._click_scene(shown, gesture.point, look=gesture.secondary)

    def _drag(self, press: _Press, point: Size, shown: DrawList) -> None:
        (dx, dy), view = press.drag.move_to(point), shown.view
        if press.drag.has_moved and press.prop:
            (x0, y0), (x1, y1) = press.shown.view.to_scene(press.drag.start), view.to_scene(point)
            self.dragged = press.prop, (x1 - x0, y1 - y0)
        elif press.drag.has_moved:
            self._stage.drag_camera((dx / view.scale, dy / view.scale))

    def _release(self, press: _Press, under: object) -> None:
        if not press.drag.has_moved:
            self._click_scene(press.shown, press.drag.start, look=False)
            return
        target = under if isinstance(under, Interactable) and under is not press.prop else None
        if press.prop and target and self._session.free:
            self._session.submit(Interact("use", target.name, press.prop.name))

    def _click_scene(self, shown: DrawList, point: Size, *, look: bool) -> None:
        """`shown` is what the player saw when they clicked."""
        if self._handle_click_while_busy(lambda: self._click_scene(shown, point, look=look)):
            return
        if shown.scene is not self._queries.scene or (not look and self._try_skip_to_exit(point)):
            return
        if thing := shown.pick(point):
            self._click_thing(thing, look=look)
        elif look:
            self.put_away()
        elif view := shown.view_at(point):
            x, y = view.to_scene(point)
            if view is shown.view:
                x, y = self._stage.camera.past_zone_edge((x, y))
            goal = (snap_pixel(x), snap_pixel(y)) if view.pixel_art else (x, y)
            self._session.submit(WalkTo(goal))
            if walk := self._stage.commanded_walk:
                self.walk_marker = walk.route[-1], self._session.clock

    def _click_thing(self, thing: Interactable, *, look: bool, pick_up: bool = False) -> None:
        held, self._held, self.walk_marker = self.held, None, None
        verb, submit = verbs.main_verb(self._queries, thing), self._session.submit
        has_script = verbs.find_script(self._queries, ScriptKey(verb, thing.name), defaults=False)
        draggable = isinstance(thing, LoadedProp) and thing.draggable
        if look:
            submit(Interact("look", thing.name))
        elif draggable and held is None and (pick_up or not has_script):
            self._held = thing.name
        elif held and not (draggable and held == thing.name):
            submit(Interact("use", thing.name, held))
        elif has_script or not draggable:
            submit(Interact(verb, thing.name))

    def _handle_click_while_busy(self, click: Callable[[], None]) -> bool:
        """Whether the game cannot take a command now.

        During a script, a click ends the line. If that was nearly over, the click is also buffered.
        """
        if self._session.free:
            return False
        if self._stage.scripted:
            lines = self._stage.script_lines
            is_reading = any(each.left is None or each.left > _BUFFER_SECONDS for each in lines)
            self._buffered = None if is_reading else (self._session.clock, click)
            self._stage.dismiss()
        return True

    def _try_skip_to_exit(self, point: Size) -> bool:
        """Handle the second click of a double click on an exit, though the scene has scrolled."""
        now, command = self._session.clock, self._stage.command
        (when, where), self._last_click = self._last_click, (now, point)
        if not (isinstance(command, Interact) and command == Interact("use", command.name)):
            return False
        thing = self._queries.find_existing(command.name)
        is_double = (
            now - when <= _DOUBLE_CLICK_SECONDS and dist(point, where) <= _DOUBLE_CLICK_PIXELS
        )
        if is_double and isinstance(thing, LoadedHotspot) and thing.to:
            self._stage.skip_walk()
            return True
        return False

"""`Scheme`: what every control scheme does alike.

That is walking, dragging props and the scene, buffering a click at the end of a script, and a
double click, which runs or goes through an exit. A subclass says what a click on a thing or an item
means.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from math import dist, inf
from typing import NamedTuple

from ...assets.images import Image
from ...camera import snap_pixel
from ...input.bindings import InputAction
from ...input.gestures import Drag, Gesture, PointerDown, PointerGesture, PointerMove, PointerUp
from ...model.loaded import Body, Interactable, LoadedHotspot, LoadedProp
from ...model.strings import UiString
from ...render.build import DraggedProp
from ...render.draw_list import DrawList
from ...space import Point, Size
from ...visibility.seen import pick
from ...world import controls
from ...world.commands import Command, Interact, WalkTo
from ..actions import UiAction
from ..frame import Frame
from ..hud.cursor import PointerLook
from ..item_names import item_name
from ..stack import Screen
from ..widgets import PlacedWidget, Ui
from . import GameSession

Under = PlacedWidget | Interactable | None
"""What the pointer or the focus is on."""

_DOUBLE_CLICK_SECONDS, _DOUBLE_CLICK_PIXELS = 0.4, 12
_DOUBLE_TAP_UNITS = 30  # a finger is less exact
_BUFFER_SECONDS = 0.4  # a click this close to the end of a script is acted on when it ends
_DRAG_THRESHOLD = 6  # interface units


class ScenePress(NamedTuple):
    """A press that is a drag if it moves, and otherwise a click on the frame in which it began."""

    drag: Drag
    shown: DrawList
    prop: LoadedProp | None  # the one to drag
    scrolls: bool  # whether it drags the scene, if it has no prop
    since: float  # the session's clock


class _FirstClick(NamedTuple):
    """One that has started a walk, which a second would make a run."""

    when: float  # the session's clock
    target: Size | Interactable  # a pixel, or what a key was pressed on
    command: Command | None
    choices: tuple[object, ...]  # what was in hand and chosen just after it


class InHand(NamedTuple):
    label: str  # translated
    image: Image


class Scheme(ABC):
    """`secondary` is the right button, a long press, or the key or gamepad button for them."""

    help_lines: tuple[str, ...] = (UiString.CONTROLS, UiString.KEYS)
    spoken_help: tuple[str, ...] = (UiString.KEYS,)  # for self-voicing
    has_inventory = False  # whether it lays out the items itself
    waits_for_hold = False  # whether a press on a thing is a click only once it is released

    def __init__(self, session: GameSession, owner: Screen) -> None:
        assert owner.style
        self._session, self._stage, self._queries = session, session.stage, session.stage.queries
        self._owner, self._translate = owner, owner.style.translate
        self.dragged: DraggedProp | None = None
        self.walk_marker: tuple[Point, float] | None = None  # where a click last led, and when
        self._press: ScenePress | None = None
        self._buffered: tuple[float, Callable[[], None]] | None = None  # when, and the click
        self._last_click: tuple[float, Size] = -inf, (0, 0)
        self._first_click: _FirstClick | None = None
        self._unit = 1.0  # window pixels to an interface unit

    @property
    @abstractmethod
    def held(self) -> str | None:
        """The item, or draggable prop, that the next click will use on something."""

    @property
    def is_pressing(self) -> bool:
        """Whether a press on the scene has begun, and may yet become a drag."""
        return self._press is not None

    @property
    def is_modal(self) -> bool:
        """Whether a menu of its own has the arrow keys and Escape."""
        return False

    # Input

    def on_pointer(self, gesture: PointerGesture, frame: Frame) -> None:
        """A gesture of the pointer on the scene."""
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
        """A key or a gamepad button, on the thing that has the focus."""
        if not self._session.free:
            return
        if secondary or not (self._try_skip_to_exit(point) or self._try_run(thing)):
            self.walk_marker, before = None, self._stage.command
            self._click_thing(thing, point, secondary=secondary, by_key=True)
            self._note_click(None if secondary else thing, before)

    def on_item(self, item: str, *, secondary: bool) -> None:
        """A click or a key on an item in the inventory."""
        is_busy = self._handle_click_while_busy(lambda: self.on_item(item, secondary=secondary))
        if not is_busy and item in self._queries.player.inventory:
            self._click_item(item, secondary=secondary)

    def on_action(self, action: UiAction, *, secondary: bool) -> bool:
        """Carry out the action of a widget of its own."""
        return False

    def on_gesture(self, gesture: Gesture, frame: Frame) -> bool:
        """True if it has worked a widget of its own, such as a list."""
        return False

    def on_button(self, button: InputAction, frame: Frame) -> bool:
        """True keeps a key from the game screen. It is asked only while the player is free."""
        return False

    def on_letter(self, letter: str) -> None:  # noqa: B027
        """A letter that no screen has as its key."""

    def on_scroll(self, rows: int) -> bool:
        """True keeps the wheel from the inventory."""
        return False

    def cancel_press(self) -> None:
        """Drop a press or a drag, since its release will not come."""
        self._press = self.dragged = None

    def forget_click(self) -> None:
        """The next click is not the second of a run, however soon it comes."""
        self._first_click = None

    @abstractmethod
    def put_away(self) -> None:
        """Let go of what is held, and of any chosen verb."""

    def update(self, seconds: float) -> None:
        """The game has advanced by so much."""
        if self._buffered and not self._stage.scripted:
            (when, click), self._buffered = self._buffered, None
            if self._session.clock - when <= _BUFFER_SECONDS + seconds:
                click()

    def reset(self) -> None:
        """The state has been replaced, so forget all that referred to it."""
        self._buffered = self._press = self.dragged = self.walk_marker = None
        self.put_away()

    # Drawing

    def lay_out(self, frame: Frame) -> None:  # noqa: B027
        """Its widgets, over the inventory and under the adventure's screens."""

    def lay_out_menu(self, frame: Frame) -> None:  # noqa: B027
        """Its widgets that go over the adventure's screens."""

    def lay_out_front(self, frame: Frame, under: Under) -> None:  # noqa: B027
        """What depends on where the pointer is."""

    @abstractmethod
    def label(self, under: Under) -> str:
        """What a click would do, in words."""

    def chosen_words(self) -> str:
        """The verb that has been chosen, and any item with it, for self-voicing."""
        return ""

    def show_item(self, item: str) -> None:  # noqa: B027
        """Scroll to an item, if it lays them out itself."""

    def shows_tooltip(self, under: Under) -> bool:
        return True

    @abstractmethod
    def verb_at(self, under: Under) -> str:
        """The name of the verb that a click would give, or "walk"."""

    def pointer_look(self, ui: Ui, under: Under) -> PointerLook:
        if not self._session.free:
            return PointerLook(busy=self._stage.scripted)
        in_hand = None if self.dragged else self.in_hand()
        return PointerLook(self.verb_at(under), held=in_hand.image if in_hand else None)

    def name_of(self, thing: Interactable) -> str:
        return self._translate(thing.label_in(self._queries.story))

    def in_hand(self) -> InHand | None:
        """The item or prop that is held or dragged."""
        queries, held = self._queries, self.held
        if self.dragged:
            prop: Body = self.dragged[0]
        elif held is None:
            return None
        elif held in queries.player.inventory:
            icon = queries.adventure.items[held].icon
            return InHand(item_name(queries, held, self._translate), icon)
        else:
            prop = queries.find_body("prop", held)
        return InHand(self.name_of(prop), prop.sheet.default.frames[0])

    # What a click means

    @abstractmethod
    def _click_thing(
        self, thing: Interactable, point: Size, *, secondary: bool, by_key: bool = False
    ) -> None: ...

    @abstractmethod
    def _click_item(self, item: str, *, secondary: bool) -> None: ...

    def _click_ground(self, shown: DrawList, point: Size, *, secondary: bool) -> None:
        if secondary:
            self.put_away()
        else:
            self._walk_to_pixel(shown, point)

    def _walk_to_pixel(self, shown: DrawList, point: Size) -> None:
        if view := shown.view_at(point):
            x, y = view.to_scene(point)
            if view is shown.view:
                x, y = self._stage.camera.past_zone_edge((x, y))
            self._walk_to((snap_pixel(x), snap_pixel(y)) if view.pixel_art else (x, y))

    def _walk_to(self, goal: Point) -> None:
        self._session.submit(WalkTo(goal))
        if walk := self._stage.commanded_walk:
            self.walk_marker = walk.route[-1], self._session.clock

    # Presses and drags

    def _pointer_down(self, gesture: PointerDown, shown: DrawList, unit: float) -> None:
        self._unit = unit
        under, prop, ways = pick(shown, gesture.point), None, self._stage.camera.config.scroll
        if isinstance(under, LoadedProp) and under.draggable and not self.held:
            prop = under if controls.dragging_verbs(self._queries) else None
        # A finger has no edge to rest at and no keys, so it drags any camera that scrolls.
        scrolls = "drag" in ways or (gesture.only_drags and bool(ways))
        may_hold = self.waits_for_hold and under and not gesture.only_drags
        if (prop or scrolls or may_hold) and self._session.free and not gesture.secondary:
            drag = Drag(gesture.point, _DRAG_THRESHOLD * unit)
            drag.has_moved = gesture.only_drags
            self._press = ScenePress(drag, shown, prop, scrolls, self._session.clock)
        elif not gesture.only_drags:
            self._click_scene(shown, gesture.point, secondary=gesture.secondary)

    def _drag(self, press: ScenePress, point: Size, shown: DrawList) -> None:
        if not (press.prop or press.scrolls):
            return
        (dx, dy), view = press.drag.move_to(point), shown.view
        if press.drag.has_moved and press.prop:
            (x0, y0), (x1, y1) = press.shown.view.to_scene(press.drag.start), view.to_scene(point)
            self.dragged = press.prop, (x1 - x0, y1 - y0)
        elif press.drag.has_moved:
            self._stage.drag_camera((dx / view.scale, dy / view.scale))

    def _release(self, press: ScenePress, under: object) -> None:
        if not press.drag.has_moved:
            self._click_scene(press.shown, press.drag.start, secondary=False)
            return
        target = under if isinstance(under, Interactable) and under is not press.prop else None
        if press.prop and target and self._session.free:
            self._session.submit(Interact("use", target.name, press.prop.name))

    def _click_scene(self, shown: DrawList, point: Size, *, secondary: bool) -> None:
        """`shown` is what the player saw when they clicked."""
        if self._handle_click_while_busy(
            lambda: self._click_scene(shown, point, secondary=secondary)
        ):
            return
        if shown.scene is not self._queries.scene:
            return
        if not secondary and (self._try_skip_to_exit(point) or self._try_run(point)):
            return
        before = self._stage.command
        if thing := pick(shown, point):
            self.walk_marker = None
            self._click_thing(thing, point, secondary=secondary)
        else:
            self._click_ground(shown, point, secondary=secondary)
        self._note_click(None if secondary else point, before)

    def _handle_click_while_busy(self, click: Callable[[], None]) -> bool:
        """Whether the game cannot take a command now.

        During a script, a click ends the line. If that was nearly over, the click is also buffered.
        """
        if self._session.free:
            return False
        if self._stage.scripted:
            lines = self._stage.script_lines
            is_reading = any(it.delivery.seconds - it.elapsed > _BUFFER_SECONDS for it in lines)
            self._buffered = None if is_reading else (self._session.clock, click)
            self._stage.dismiss()
        return True

    def _note_click(self, target: Size | Interactable | None, before: Command | None) -> None:
        stage, self._first_click = self._stage, None
        if target and stage.commanded_walk and stage.command is not before:
            now = self._session.clock
            self._first_click = _FirstClick(now, target, stage.command, self._choices())

    def _choices(self) -> tuple[object, ...]:
        return self._owner.stack.clicks, self.held, self.verb_at(None)

    def _try_run(self, target: Size | Interactable) -> bool:
        """Handle the second click of a double click. The first one's goal and verb still hold."""
        first, stage, now = self._first_click, self._stage, self._session.clock
        if not (first and stage.commanded_walk and stage.command is first.command):
            return False
        if isinstance(target, tuple) and isinstance(first.target, tuple):
            by_finger = self._owner.stack.input.touch.is_in_use
            reach = max(_DOUBLE_CLICK_PIXELS, _DOUBLE_TAP_UNITS * self._unit * by_finger)
            is_same = dist(target, first.target) <= reach
        else:
            is_same = target is first.target
        is_soon = now - first.when <= _DOUBLE_CLICK_SECONDS
        if is_same and is_soon and first.choices == self._choices():
            self._first_click = first._replace(when=now)
            stage.run()
            return True
        return False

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

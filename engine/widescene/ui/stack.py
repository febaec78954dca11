"""`ScreenStack`: the open screens. The top one gets the input, and lays out the interface."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import TypeVar

from ..assets.images import Image
from ..input.bindings import Bindings, InputAction, InputDevice
from ..input.gestures import (
    ButtonPress,
    Captured,
    Gesture,
    LetterKey,
    NumberKey,
    PointerDown,
    PointerMove,
    TextTyped,
)
from ..input.state import InputState
from ..input.touch import FINGER_EVENTS
from ..media import Event, Rect
from ..model.loaded import Interactable
from ..render.draw_list import DrawList
from ..settings import Settings
from ..space import Size
from .actions import BlockClicks, ChangeSetting, CloseScreen, UiAction
from .fingers import FingerInput, dragged_widget
from .focus import Focus, Focusable
from .frame import Frame
from .hud import cursor
from .reading import ScreenText
from .widgets import PlacedWidget, Ui, UiStyle

S = TypeVar("S", bound="Screen")

TAB_STEPS = {InputAction.NEXT: 1, InputAction.PREVIOUS: -1}
_PRESSES = ButtonPress, PointerDown, NumberKey, LetterKey, TextTyped, Captured


class Screen:
    """A screen owns its state, such as its page. The defaults are those of a menu."""

    name: str | None = None  # what tests know it by; the game's own screen has none
    pauses = True  # whether the game stops while it is on top
    closes_on_escape = True  # whether Escape closes it
    picks_first = True  # whether self-voicing puts the focus on its first control when it opens
    redraws_scene = True  # if not, the last frame's scene stays behind it
    style: UiStyle | None = None  # None for that of the screen below
    stack: "ScreenStack"  # set when it is pushed

    @property
    def is_loading(self) -> bool:
        """Whether it waits for what it is to show. Self-voicing then reads that as a new screen."""
        return False

    @property
    def interactive(self) -> bool:
        """Whether the scene takes commands while this is on top."""
        return False

    def current_backdrop(self) -> Image | None:
        """The picture that it shows in place of the scene. A menu that it opens keeps that."""
        return None

    @property
    def can_skip(self) -> bool:
        """Whether a script is running that Escape would skip."""
        return False

    @property
    def takes_text(self) -> bool:
        """Whether keys type text, in place of what they are bound to."""
        return False

    @property
    def captures(self) -> InputDevice | None:
        """The device whose next press it wants as a `Captured`, whatever that is bound to."""
        return None

    @property
    def screen_letters(self) -> Collection[str]:
        """The keys of an adventure's own screens. Only the bottom screen is asked."""
        return ()

    def lay_out(self, frame: Frame) -> None:
        """Add its widgets to `frame.ui`."""
        raise NotImplementedError

    def lay_out_front(self, frame: Frame, under: PlacedWidget | Interactable | None) -> None:
        """Add what depends on the widget or thing that is under the pointer."""

    def build_scene(self, window: Size) -> DrawList | None:
        """The scene behind every screen. Only the bottom one is asked."""
        return None

    def tooltip(self, under: PlacedWidget | Interactable | None) -> str:
        return under.label if isinstance(under, PlacedWidget) else ""

    def describe(self, under: PlacedWidget | Interactable, frame: Frame, name: str) -> str:
        """What self-voicing calls the widget or thing in focus. `name` is what a widget shows."""
        return name

    def status(self) -> tuple[object, str]:
        """Words that self-voicing says whenever they, or the value before them, change."""
        return None, ""

    def spoken_help(self) -> Sequence[str]:
        """Lines for `help_text`, which self-voicing says when asked to read the screen again."""
        return ()

    def quiet(self, shown: Sequence[ScreenText]) -> Collection[UiAction]:
        """The controls that self-voicing names only when they get the focus."""
        return ()

    def shows_tooltip(self, under: PlacedWidget | Interactable | None) -> bool:
        """False if the screen has shown those words in a place of its own."""
        return True

    def pointer_look(self, ui: Ui, under: PlacedWidget | Interactable | None) -> cursor.PointerLook:
        return cursor.PointerLook()

    def on_action(self, action: UiAction, *, secondary: bool) -> bool:
        """Carry out a widget's action. False leaves it to the application."""
        return False

    def on_gesture(self, gesture: Gesture, frame: Frame) -> None:
        """Any gesture but a press on a widget. By default, keys move the focus and activate it."""
        if not isinstance(gesture, ButtonPress):
            return
        focus, button = self.stack.focus, gesture.action
        if button in (InputAction.ESCAPE, InputAction.BACK, InputAction.MENU):
            focus.on = None
            if self.closes_on_escape:
                self.stack.pop()
        elif button in TAB_STEPS:
            focus.cycle(frame, TAB_STEPS[button])
        elif button.direction:
            focus.move(frame, button.direction)
        elif button in (InputAction.ACT, InputAction.LOOK):
            if focus.pixel(frame) is None:
                focus.cycle(frame, 1)
            if isinstance(focus.on, UiAction):
                self.stack.activate(focus.on, secondary=button is InputAction.LOOK)

    def on_hide(self) -> None:
        """It is no longer on top."""


class ScreenLayer:
    """Lies over whichever screens are open, as the workshop does. It sees each event first."""

    def handle(self, event: Event, frame: Frame) -> bool:
        """True keeps the event from the screens. Its position is in window pixels."""
        return False

    def update(self, seconds: float) -> float:
        """Called before the game advances. Returns the seconds by which it is to advance."""
        return seconds

    def draw(self, frame: Frame) -> Frame:
        return frame

    def may_quit(self) -> bool:
        return True


class ScreenStack:
    """`dispatch` carries out the actions that no screen does."""

    def __init__(
        self, root: Screen, dispatch: Callable[[UiAction], None], settings: Settings
    ) -> None:
        self.input, self.focus, self.dispatch = InputState(Bindings(settings)), Focus(), dispatch
        self._settings = settings
        self.presses = 0  # of keys, buttons and the pointer, so far
        self.last_press: InputAction | None = None  # what the last one was bound to
        self.clicks = 0  # on widgets, so far
        self.seconds = 0.0  # of real time, for the interface's own animation
        self.layers: list[ScreenLayer] = []
        self.announcements: list[str] = []  # self-voicing takes them in each frame
        self._screens: list[Screen] = []
        self._focus_below: list[Focusable | None] = []  # what had it when each screen opened
        self._fingers = FingerInput(self.input, self.handle, lambda: self.top.can_skip)
        self.pointer: Size = (0, 0)  # where the pointer or the focus last showed
        self._window: Size = (1, 1)  # as of the last frame
        self._shown: Screen | None = None  # the top one in the last frame
        self.push(root)

    @property
    def top(self) -> Screen:
        return self._screens[-1]

    @property
    def is_top_shown(self) -> bool:
        """Whether a frame has been built since the top screen came to the top."""
        return self._shown is self.top

    def find(self, kind: type[S]) -> S | None:
        """The topmost open screen of a class."""
        return next((each for each in reversed(self._screens) if isinstance(each, kind)), None)

    def push(self, screen: Screen) -> None:
        if self._screens:
            self.top.on_hide()
        screen.stack = self
        self._screens.append(screen)
        self._focus_below.append(self.focus.on)

    def pop(self) -> None:
        """For keys and gamepads, the focus goes back to where it was on the screen below."""
        self._screens.pop().on_hide()
        before = self._focus_below.pop()
        if self.input.device in ("keyboard", "gamepad"):
            self.focus.on = before

    def announce(self, text: str) -> None:
        """Have self-voicing say what does not show. Only a `UiString` is translated."""
        self.announcements.append(text)

    def reset(self, root: Screen) -> None:
        """Close every screen, and start again from this one."""
        while self._screens:
            self._screens.pop().on_hide()
        self._focus_below.clear()
        self.push(root)
        self.input.bindings.screen_letters = root.screen_letters

    def handle_event(self, event: Event, frame: Frame) -> None:
        """Any position in it is in window pixels, but a finger's is a share of the window."""
        self.input.takes_text, self.input.captures = self.top.takes_text, self.top.captures
        if event.type in FINGER_EVENTS:
            self._fingers.handle(event, self._window, frame)
        elif gesture := self.input.read(event):
            self.handle(gesture, frame)

    def update(self, seconds: float, frame: Frame) -> None:
        """Real time has passed since `frame` was shown, whether or not the game is paused."""
        self.seconds += seconds
        self._fingers.update(seconds, frame)

    def handle(self, gesture: Gesture, frame: Frame) -> None:
        """`frame` is the one that the player was looking at."""
        if isinstance(gesture, PointerDown | PointerMove):
            self.focus.on, self.pointer = None, gesture.point
        if isinstance(gesture, _PRESSES):
            self.presses += 1
            self.last_press = gesture.action if isinstance(gesture, ButtonPress) else None
        match gesture:
            case ButtonPress(InputAction.SELF_VOICING):
                self.dispatch(ChangeSetting("self_voicing", 1))
            case ButtonPress(InputAction.FULLSCREEN):
                self.dispatch(ChangeSetting("fullscreen", 1))
            case PointerDown(point, only_drags=True) if widget := dragged_widget(frame.ui, point):
                self.activate(widget.action or BlockClicks())
            case PointerDown(point, secondary) if widget := frame.ui.widget_at(point):
                self.activate(widget.action or BlockClicks(), secondary=secondary)
            case _:
                self.top.on_gesture(gesture, frame)

    def activate(self, action: UiAction, *, secondary: bool = False) -> None:
        """As a click on a widget does. `secondary` is a right click, which few widgets take."""
        if not isinstance(action, BlockClicks):
            self.clicks += 1
        # A second click within one frame may land on a widget of a screen that has just closed.
        if not self.is_top_shown or self.top.on_action(action, secondary=secondary) or secondary:
            return
        if isinstance(action, CloseScreen):
            self.pop()
        else:
            self.dispatch(action)

    def build_frame(self, window: Size, last: Frame | None, text_size: float) -> Frame:
        top, area, self._window = self.top, Rect((0, 0), window), window
        if top.redraws_scene:
            draw_list = self._screens[0].build_scene(window)
            area = draw_list.area if draw_list else area
        else:
            draw_list = last.draw_list if last else None
        interactive, focused = top.interactive, None
        if self.focus.on and last:  # things may have moved, but widgets are not yet laid out
            focused = self.focus.pixel(Frame(last.ui, draw_list, interactive))
        style = next(each.style for each in reversed(self._screens) if each.style)
        ui = Ui(style, area, focused or self.input.hover, text_size, self.seconds)
        if self._settings.high_contrast:
            ui.theme = style.high_contrast_theme
        if draw_list and top.redraws_scene:
            ui.scene_area, ui.view_scale = draw_list.scene_area, draw_list.interface_scale
        self.pointer = ui.pointer or self.pointer
        frame = Frame(ui, draw_list, interactive)
        top.lay_out(frame)
        self._shown, laid_out = top, len(ui.widgets)

        # Hit-tested in every frame, so that hover follows a scene that scrolls under the pointer.
        under = frame.hit_test(ui.pointer)
        if focused and isinstance(self.focus.on, Interactable):
            under = self.focus.on
            cursor.marker(ui, focused)
        top.lay_out_front(frame, under)
        label = top.tooltip(under)
        is_shown = top.shows_tooltip(under) and not self.input.is_down(InputAction.REVEAL)
        is_button = isinstance(under, PlacedWidget) and not isinstance(under.action, BlockClicks)
        hovering = is_button or (isinstance(under, Interactable) and bool(label))
        look = top.pointer_look(ui, under)
        system = cursor.at_pointer(ui, label if is_shown else "", look, hovering=hovering)
        ui.forget_words(laid_out)  # they only repeat what is under the pointer
        return replace(frame, label=label, cursor=system)

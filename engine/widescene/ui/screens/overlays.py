"""`Overlays`: an adventure's own screens and prompts, and the buttons in the corner of the view.

They are part of the game screen, and not on the stack, since the `State` says which of them are up.
"""

from ...faults import script_errors
from ...input.bindings import InputAction
from ...input.gestures import ButtonPress, Gesture, LetterKey, PointerDown
from ...media import Rect
from ...model.loaded import ScriptKey
from ...model.loaded_interface import LoadedScreen
from ...model.strings import UiString
from ...model.widgets import Button, Slider, Toggle, Value, Widget, widgets_in
from ...visibility.buttons import corner_buttons, stock_buttons
from ...world import screens, verbs
from ...world.commands import HideScreen, Press, ShowScreen
from ...world.events import GameEvent, StateRestored
from ..actions import BlockClicks, GiveCommand, GoToLauncher, OpenScreen, PickSlider, UiAction
from ..frame import Frame
from ..layout import WidgetHost, lay_out_screen
from ..layout.host import MenuServices
from ..layout.tree import lay_out_backdrop
from ..schemes import GameSession
from ..stack import Screen
from ..widgets import Ui
from .prompt import PromptBox

_GAME_KEYS = InputAction.UNDO, InputAction.MENU, InputAction.LOG, InputAction.ITEMS


class _ScreenHost(WidgetHost):
    """Turns the widgets of one of the adventure's screens into commands."""

    def __init__(self, session: GameSession, screen: LoadedScreen, services: MenuServices | None):
        super().__init__(session.adventure, services)
        self._queries, self._screen = session.stage.queries, screen

    def action_of(self, button: Button) -> UiAction | None:
        commands = screens.commands_of(self._queries, self._screen, button)
        return GiveCommand(commands[0]) if commands else super().action_of(button)

    def value_of(self, widget: Toggle | Slider) -> Value:
        value: Value = getattr(self._queries.story, widget.field)
        return value

    def action_to_set(self, widget: Toggle | Slider, value: Value) -> UiAction:
        return GiveCommand(Press(self._screen.name, widget.field, value))

    def is_scripted(self, slider: Slider) -> bool:
        return verbs.find_script(self._queries, ScriptKey("press", slider.field)) is not None


class Overlays:
    """The game screen offers it each action and gesture first."""

    def __init__(self, session: GameSession, owner: Screen) -> None:
        self._session, self._owner = session, owner
        self._stage, self._queries = session.stage, session.stage.queries
        self.services: MenuServices | None = None  # the application sets it
        self.hosts: dict[str, WidgetHost] = {}  # of the screens that were in the last frame
        self.prompt_box: PromptBox | None = None
        self._stage.events.subscribe(self._on_event)

    @property
    def name(self) -> str | None:
        """That of the modal screen or the prompt that is waiting for the player."""
        top = self._queries.prompt or screens.modal_screen(self._queries)
        return top.name if top and not self._stage.scripted else None

    @property
    def modal(self) -> LoadedScreen | None:
        """The modal screen that shows, even if it is behind a line, a dialogue or a prompt."""
        own, opened = self._queries.adventure.screens, self._queries.state.dialogues
        modal = next((own[name] for name in reversed(opened) if name in own), None)
        return None if self.is_cutscene else modal

    @property
    def is_cutscene(self) -> bool:
        """Whether a script's fade or a title card is on show, which hides the interface."""
        stage = self._stage
        return stage.fade.by_script or any(each.line.title for each in stage.active_lines)

    @property
    def takes_text(self) -> bool:
        return self._queries.prompt is not None and not self._stage.scripted

    @property
    def takes_arrows(self) -> bool:
        """Whether they work a slider, and so must not walk the player."""
        return isinstance(self._owner.stack.focus.on, PickSlider)

    # Input

    def on_action(self, action: UiAction, *, secondary: bool) -> bool:
        if isinstance(action, GiveCommand):
            if not secondary and not self._stage.scripted:
                self._session.submit(action.command)
            return True
        stack = self._owner.stack
        return any(each.on_action(action, stack, secondary=secondary) for each in self._active())

    def on_gesture(self, gesture: Gesture, frame: Frame) -> bool:
        if self._stage.scripted:
            return False
        is_arrow = isinstance(gesture, ButtonPress) and gesture.action.direction
        hosts = [] if is_arrow and not (self.name or self.takes_arrows) else self._active()
        if any(each.on_gesture(gesture, frame, self._owner.stack) for each in hosts):
            return True
        if isinstance(gesture, LetterKey):
            keyed = (
                it for it in self._queries.adventure.screens.values() if it.key == gesture.letter
            )
            return self._press_key_of(next(keyed, None))
        return bool(self.name) and self._on_modal_gesture(gesture, frame)

    def _on_modal_gesture(self, gesture: Gesture, frame: Frame) -> bool:
        """As on a menu, but `_GAME_KEYS` and clicks are left to the game screen."""
        key = gesture.action if isinstance(gesture, ButtonPress) else None
        if key in (InputAction.ESCAPE, InputAction.BACK):
            return self._press_key_of(screens.modal_screen(self._queries))
        if key in _GAME_KEYS or isinstance(gesture, PointerDown):
            return False
        focus = self._owner.stack.focus
        if key in (InputAction.ACT, InputAction.LOOK) and focus.pixel(frame) is None:
            focus.cycle(frame, 1)  # the press that ends a line must not also press a button
        else:
            Screen.on_gesture(self._owner, gesture, frame)
        return True

    def _press_key_of(self, screen: LoadedScreen | None) -> bool:
        if command := screen and screens.key_command(self._queries, screen):
            self._session.submit(command)
        return bool(command)

    def _active(self) -> list[WidgetHost]:
        if self._queries.prompt:
            return [self.prompt_box] if self.prompt_box else []
        active = (each.name for each in screens.active_screens(self._queries))
        return [self.hosts[name] for name in active if name in self.hosts]

    def _on_event(self, event: GameEvent) -> None:
        if isinstance(event, StateRestored):
            self.prompt_box = None

    # Drawing

    def lay_out(self, frame: Frame) -> None:
        ui, queries = frame.ui, self._queries
        before, self.hosts = self.hosts, {}
        steps_aside = self._owner.stack.input.is_down(InputAction.REVEAL) and self._session.free
        if not (self.is_cutscene or steps_aside):
            first = len(ui.widgets)
            corner = corner_buttons(
                ui.area, len(stock_buttons(queries.adventure, queries.scene.name))
            )
            ui.taken[:0] = corner  # only for now, since speech may lie over those buttons
            for screen in screens.modeless_screens(queries):
                ui.taken.append(self._lay_out_screen(ui, screen, before))
            del ui.taken[: len(corner)]
            self._lay_out_key_buttons(ui)
            if not self._session.free:
                _drop_actions(ui, first, GiveCommand, PickSlider)

        if modal := self.modal:
            _cover(ui)
            if modal.backdrop:
                with script_errors(modal.where):
                    lay_out_backdrop(ui, modal.backdrop, WidgetHost(queries.adventure))
                ui.clickable(ui.area, BlockClicks())
            else:
                ui.gradient(*ui.theme.dim)
        covered = Rect()
        if modal and self.name != modal.name:  # a click is to end a line, or choose an option
            covered = self._lay_out_screen(ui, modal, before)
            _drop_actions(ui, 0)
        self._update_prompt(ui)
        if self.prompt_box:
            _cover(ui)
            ui.gradient(*ui.theme.dim)
        self._lay_out_stock_buttons(ui, covered)  # under whatever is waiting for the player
        if self.prompt_box:
            self.prompt_box.lay_out(ui)
        elif modal and self.name == modal.name:
            self._lay_out_screen(ui, modal, before)

    def _lay_out_screen(self, ui: Ui, screen: LoadedScreen, before: dict[str, WidgetHost]) -> Rect:
        host = before.get(screen.name) or _ScreenHost(self._session, screen, self.services)
        self.hosts[screen.name] = host
        root = screen.layout(self._queries.story)
        with script_errors(screen.where):
            area, box = ui.area if screen.modal else ui.scene_area, Rect()
            if root:
                box = lay_out_screen(
                    ui,
                    root,
                    host,
                    screen.anchor,
                    panel=screen.panel,
                    area=area,
                    keeps_clear=not screen.modal,
                    grows=screen.modal,
                )
        if screen.modal and screen.closable and not _has_close_button(root):
            cross = Rect(0, 0, ui.px(36), ui.px(36))
            cross.center = box.move(-ui.px(6), ui.px(6)).topright if root else ui.area.center
            cross = ui.mirrored(cross, box if root else ui.area).clamp(ui.area)
            corner = corner_buttons(ui.area)
            cross.top = corner[0].bottom + ui.px(6) if cross.collidelist(corner) >= 0 else cross.top
            close = GiveCommand(HideScreen(screen.name))
            ui.icon_button(cross, "cross", close, UiString.BACK, ui.theme.panel)
        return box

    def _update_prompt(self, ui: Ui) -> None:
        prompt, box = self._queries.prompt if self.takes_text else None, self.prompt_box
        if prompt is None:
            self.prompt_box = None
            return
        if box is None or box.prompt is not prompt:
            box = self.prompt_box = PromptBox(self._session, prompt, ui.translate)
        lacks_keyboard = self._owner.stack.input.device in ("gamepad", "touch")
        if lacks_keyboard and not box.has_offered_keyboard:
            box.has_keyboard = box.has_offered_keyboard = True

    def _lay_out_key_buttons(self, ui: Ui) -> None:
        """For those with no keyboard: a button for each screen's key, unless the author has one."""
        px, (_, below) = ui.px, corner_buttons(ui.area)
        offered = {each.action for each in ui.widgets}
        top = below.bottom + px(6)
        for screen in self._queries.adventure.screens.values():
            if not (screen.key and screen.when(self._queries.story)):
                continue
            hides = not screen.modal and screens.is_shown(self._queries, screen)
            command = HideScreen(screen.name) if hides else ShowScreen(screen.name)
            if GiveCommand(command) in offered:
                continue
            words = ui.text_within(ui.translate(screen.label), 15, ui.theme.text, (px(150), px(32)))
            rect = Rect(0, top, words.width + px(24), px(34))
            rect.right = below.right
            rect = ui.free_place(rect, ui.scene_area) or rect
            ui.put_on(rect, ui.theme.chip, words)
            if ui.hovered(rect):
                ui.panel(rect, ui.theme.highlight)
            ui.clickable(rect, GiveCommand(command), text=screen.label)
            ui.taken.append(rect)
            top = rect.bottom + px(6)

    def _lay_out_stock_buttons(self, ui: Ui, covered: Rect) -> None:
        """`covered` is where a screen has been drawn already. A button there is left out."""
        names = stock_buttons(self._queries.adventure, self._queries.scene.name)
        buttons = {
            "main_menu": ("home", GoToLauncher(), ui.home),
            "pause": ("menu", OpenScreen("pause"), UiString.MENU),
        }
        for name, rect in zip(names, corner_buttons(ui.area, len(names)), strict=True):
            if not rect.colliderect(covered):
                ui.icon_button(rect, *buttons[name], ui.theme.chip, takes_focus=False)


def _has_close_button(root: Widget | None) -> bool:
    buttons = (each for each in widgets_in(root) if isinstance(each, Button))
    return any(each.action == "close" and each.enabled and not each.name for each in buttons)


def _cover(ui: Ui) -> None:
    """What has been laid out so far is behind a modal screen: it is neither pressed nor read."""
    _drop_actions(ui, 0)
    ui.widgets[:] = [each._replace(text="", words="") for each in ui.widgets]


def _drop_actions(ui: Ui, first: int, *kinds: type[UiAction]) -> None:
    """Leave the widgets from an index on in sight, but let clicks and the focus pass them by."""
    ui.widgets[first:] = [
        each._replace(action=None, takes_focus=False)
        if isinstance(each.action, kinds or UiAction)
        else each
        for each in ui.widgets[first:]
    ]

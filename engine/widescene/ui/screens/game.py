"""`GameScreen`: the scene, with the HUD over it."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

from ...assets.images import Image
from ...input.bindings import InputAction
from ...input.gestures import (
    ButtonPress,
    Captured,
    Gesture,
    LetterKey,
    NumberKey,
    Scroll,
    TextTyped,
)
from ...media import Surface
from ...model.lines import fill_in
from ...model.loaded import Interactable
from ...model.strings import UiString
from ...render.build import build_draw_list, speech_anchor
from ...render.draw_list import DrawList
from ...render.pen import PenRasterizer
from ...space import Point, Size, lerp
from ...stage import ScrollInput
from ...visibility.buttons import stock_buttons
from ...world import controls
from ...world.commands import ChooseOption
from ...world.events import GameEvent, StateRestored
from ..actions import (
    AskForHint,
    GiveCommand,
    OpenScreen,
    PickItem,
    PickOption,
    PickSlider,
    ScrollOptions,
    ToggleInventory,
    TurnPage,
    UiAction,
    Undo,
)
from ..frame import Frame
from ..help import help_text
from ..hud import cursor
from ..hud.dialogue import ROWS, OptionList
from ..hud.inventory import InventoryStrip
from ..hud.lines import SpeechLayer
from ..hud.speech import lay_out_sound_captions
from ..hud.transitions import lay_out_fade
from ..item_names import carried_text
from ..reach import Reach
from ..reading import ScreenText
from ..schemes import GameSession
from ..schemes.bar import VerbBarScheme, bar_area
from ..schemes.base import Scheme, Under
from ..schemes.coin import VerbCoinScheme
from ..schemes.custom import CustomScheme
from ..schemes.cycle import VerbCycleScheme
from ..schemes.two_button import TwoButtonScheme
from ..stack import TAB_STEPS, Screen
from ..widgets import PlacedWidget, Ui, UiStyle
from .overlays import Overlays

_OPTION_STEPS = {InputAction.UP: -1, InputAction.DOWN: 1, **TAB_STEPS}
_OPTIONS_BAR = 100  # units: the height from which a bar holds a dialogue's options
_SCHEMES: dict[str, type[Scheme]] = {
    "two_buttons": TwoButtonScheme,
    "verb_bar": VerbBarScheme,
    "verb_coin": VerbCoinScheme,
    "verb_cycle": VerbCycleScheme,
}


class GameScreen(Screen):
    pauses = closes_on_escape = picks_first = False

    def __init__(self, session: GameSession, style: UiStyle) -> None:
        self._session, self._stage, self._queries = session, session.stage, session.stage.queries
        self.style, self._translate = style, style.translate
        self._schemes: dict[type[Scheme], Scheme] = {}
        self.inventory, self._options = InventoryStrip(self._queries), OptionList(session)
        self.overlays = Overlays(session, self)
        self.reach = Reach(session)
        self._speech = SpeechLayer(self._stage, session.settings)
        self.last_scene: Surface | None = None  # the picture that a dissolve starts from
        self._pen = PenRasterizer(session.adventure.font, style.language)
        self._stage.events.subscribe(self._on_event)

    @property
    def scheme(self) -> Scheme:
        """The adventure's controls, or plain clicks in a scene that is its main menu."""
        here = controls.scheme_here(self._queries)
        kind = _SCHEMES[here] if isinstance(here, str) else CustomScheme
        if kind not in self._schemes:
            self._schemes[kind] = kind(self._session, self)
        return self._schemes[kind]

    @property
    def help_rows(self) -> list[tuple[str, ...]]:
        """How to play: the texts of each row, before translation."""
        scheme_rows = [(each,) for each in self.scheme.help_lines]
        return [*scheme_rows, (UiString.RUN_KEY, UiString.ACCESS_KEYS)]

    @property
    def spoken_help_lines(self) -> tuple[str, ...]:
        """The same for self-voicing, which has no use for advice about the mouse."""
        others = UiString.RUN_KEY, UiString.DESCRIBE_KEY, UiString.ACCESS_KEYS
        return *self.scheme.spoken_help, *others

    @property
    def screen_letters(self) -> Collection[str]:
        return {each.key for each in self._queries.adventure.screens.values() if each.key}

    @property
    def name(self) -> str | None:  # type: ignore[override]
        return self.overlays.name

    @property
    def takes_text(self) -> bool:
        return self.overlays.takes_text

    @property
    def interactive(self) -> bool:
        return self._session.free

    @property
    def can_skip(self) -> bool:
        return self._stage.scripted

    def current_backdrop(self) -> Image | None:
        modal = self.overlays.modal
        return modal.backdrop if modal else None

    def update(self, seconds: float, frame: Frame | None = None) -> None:
        """Advance the game. With no `frame`, the pointer and the arrows count as unchanged."""
        self._session.advance(seconds, self._scroll_input(frame) if frame else None)
        self.inventory.update()
        self.scheme.update(seconds)
        if frame:
            self.reach.update(frame)

    # Input

    def on_action(self, action: UiAction, *, secondary: bool) -> bool:
        if self.overlays.on_action(action, secondary=secondary):
            return True
        match action:
            case PickItem(name):
                self.scheme.on_item(name, secondary=secondary)
            case PickOption(key) if not secondary:
                self._choose(key)
            case ScrollOptions(pages):
                self._options.scroll(pages * (ROWS - 1))
            case TurnPage(pages):
                self.inventory.page += pages
            case ToggleInventory():
                self.inventory.folded = not self.inventory.folded
            case _:
                return self.scheme.on_action(action, secondary=secondary)
        return True

    def on_gesture(self, gesture: Gesture, frame: Frame) -> None:
        is_typing = self.takes_text and self.stack.input.device != "gamepad"
        if gesture == ButtonPress(InputAction.HINT) and not is_typing:
            self.stack.dispatch(AskForHint())
            return
        if self.overlays.on_gesture(gesture, frame) or (
            self._session.free and self.scheme.on_gesture(gesture, frame)
        ):
            return
        match gesture:
            case ButtonPress(button):
                self._on_button(button, frame)
            case NumberKey(number):
                self._choose(self._options.key_of(number))
            case Scroll(rows):
                if self._session.choosing:
                    self._options.scroll(rows)
                elif self._session.free and not self.scheme.on_scroll(rows):
                    self.inventory.page += rows
            case LetterKey(letter):
                self.scheme.on_letter(letter)
            case TextTyped() | Captured():
                pass
            case _:
                self.scheme.on_pointer(gesture, frame)

    def on_hide(self) -> None:
        self.scheme.cancel_press()

    def _on_event(self, event: GameEvent) -> None:
        if isinstance(event, StateRestored):
            for scheme in self._schemes.values():
                scheme.reset()
            self.inventory.reset()

    def _on_button(self, button: InputAction, frame: Frame) -> None:
        stage, focus = self._stage, self.stack.focus
        if button is InputAction.UNDO:
            self.stack.dispatch(Undo())
        elif button is InputAction.LOG:
            self.stack.dispatch(OpenScreen("log"))
        elif stage.scripted and button is not InputAction.MENU:
            if button in (InputAction.ESCAPE, InputAction.BACK):
                stage.skip()
            elif button is InputAction.ACT:
                stage.dismiss()
        elif self._session.free and self.scheme.on_button(button, frame):
            pass
        elif button in (InputAction.ESCAPE, InputAction.BACK) and self.scheme.is_modal:
            self.scheme.put_away()
        elif button is InputAction.BACK:
            focus.on = None
            self.scheme.put_away()
        elif button in (InputAction.ESCAPE, InputAction.MENU):
            focus.on = None
            self.stack.dispatch(OpenScreen("pause"))
        elif button is InputAction.ITEMS:
            self._focus_next_item()
        elif button in (InputAction.NEXT_VERB, InputAction.PREVIOUS_VERB):
            self.stack.announce(UiString.NO_VERBS)
        elif button in TAB_STEPS or (button in _OPTION_STEPS and self._session.choosing):
            self._cycle_focus(_OPTION_STEPS[button], frame)
        elif button in (InputAction.ACT, InputAction.LOOK):
            self._activate_focus(frame, secondary=button is InputAction.LOOK)

    def _cycle_focus(self, steps: int, frame: Frame) -> None:
        if self._session.choosing:
            self._options.move_focus(self.stack.focus, steps)
        elif self._session.settings.self_voicing:
            self.reach.cycle(self.stack.focus, frame, steps)
        elif frame.draw_list:
            player = frame.draw_list.view.to_window(self._stage.player.at)
            self.stack.focus.cycle(frame, steps, near=player)

    def _focus_next_item(self) -> None:
        """Where no item can take the focus, as in a dialogue, self-voicing lists them instead."""
        focus, items = self.stack.focus, self._queries.player.inventory
        if not (items and self._session.free) or self.scheme.is_modal:
            self.stack.announce(carried_text(self._queries, self._translate))
        else:
            after = [n + 1 for n, each in enumerate(items) if PickItem(each) == focus.on]
            item = items[sum(after) % len(items)]
            focus.on = PickItem(item)
            self.inventory.show(item)
            self.scheme.show_item(item)

    def _activate_focus(self, frame: Frame, *, secondary: bool) -> None:
        focus = self.stack.focus
        if focus.pixel(frame) is None:
            if self._session.settings.self_voicing and isinstance(focus.on, Interactable):
                press = partial(self.scheme.on_thing, focus.on, secondary=secondary)
                if self.reach.go_to(focus.on, frame, press):
                    return
            self._cycle_focus(1, frame)
            # The press that ends a line must not also choose or use something. But where there is
            # no player and just one thing, as on a title card, it can mean nothing else.
            has_choice = self._queries.scene.has_player or len(frame.things_in_view()) != 1
            if self._session.choosing or has_choice:
                return
        if isinstance(focus.on, UiAction):
            self.stack.activate(focus.on, secondary=secondary)
        elif focus.on and (pixel := focus.pixel(frame)):
            self.scheme.on_thing(focus.on, pixel, secondary=secondary)

    def _choose(self, key: str | None) -> None:
        if key and self._session.choosing:
            self._options.scroll_to_top()
            self._session.submit(ChooseOption(key))

    def _scroll_input(self, frame: Frame) -> ScrollInput:
        state, shown = self.stack.input, frame.draw_list
        if self.scheme.is_modal or self.overlays.takes_arrows:
            return ScrollInput()
        if state.pointer is None or shown is None or self.stack.focus.on:
            return ScrollInput(arrows=state.direction, runs=state.runs)
        in_inset = shown.view_at(state.pointer) not in (None, shown.view)
        is_busy = self.scheme.is_pressing or in_inset or frame.ui.widget_at(state.pointer)
        in_view = shown.screen_back.view.to_scene(state.pointer)
        edges = not (is_busy or state.touch.is_in_use)
        return ScrollInput(in_view, state.direction, edges, state.runs)

    # Self-voicing

    def describe(self, under: PlacedWidget | Interactable, frame: Frame, name: str) -> str:
        notes: list[str | None] = []
        if isinstance(under, Interactable):
            if not self._queries.exists(under):
                return ""
            name = self.scheme.label(under)
            notes = [
                UiString.EXIT if under.is_exit else None,
                self.reach.direction_of(under, frame),
            ]
        elif isinstance(under.action, PickItem):
            name, notes = self.scheme.label(under), [UiString.CARRIED]
        elif self.scheme.is_modal:
            name = self.scheme.label(under) or name
        return name and ", ".join([name, *(self._translate(each) for each in notes if each)])

    def status(self) -> tuple[object, str]:
        scheme = self.scheme
        if not (in_hand := scheme.in_hand()):
            return None, scheme.chosen_words()
        words = help_text(UiString.IN_HAND, self.stack.input, self._translate)
        return None, "\n".join([scheme.chosen_words(), fill_in(words, {"item": in_hand.label})])

    def quiet(self, shown: Sequence[ScreenText]) -> Collection[UiAction]:
        """Items and verbs, which come and go with every script."""
        if self.name or self.scheme.is_modal:
            return ()
        read = GiveCommand, PickOption, PickSlider
        return [each.action for each in shown if each.action and not isinstance(each.action, read)]

    # Drawing

    def build_scene(self, window: Size) -> DrawList:
        draw_list = build_draw_list(
            self._stage,
            window,
            self._pen,
            self._translate,
            reduced_motion=self._session.settings.reduced_motion,
            dragged=self.scheme.dragged,
        )
        buttons = stock_buttons(self._queries.adventure, self._queries.scene.name)
        return replace(draw_list, buttons=len(buttons))

    def lay_out(self, frame: Frame) -> None:
        ui, shown = frame.ui, frame.draw_list
        assert shown
        with ui.unread():
            self._lay_out_markers(frame, shown)
        self._lay_out_fade(ui, shown)
        if not self.overlays.is_cutscene:
            if not self.scheme.has_inventory:
                with ui.unread():
                    self.inventory.lay_out(frame, self.scheme.held)
            self.scheme.lay_out(frame)
        self.overlays.lay_out(frame)
        self.scheme.lay_out_menu(frame)
        if self._session.choosing:
            has_player = self._queries.scene.has_player
            feet = shown.view.to_window(self._queries.player.at)[1] if has_player else 0
            faces, bar = list(self._speech.faces(shown).values()), bar_area(ui)
            self._options.lay_out(
                ui, feet, faces, within=bar if bar.h >= ui.px(_OPTIONS_BAR) else None
            )
        with ui.unread():  # self-voicing says these as they start
            if self._stage.scripted and ui.scene_area != ui.area:
                ui.blank_bar = bar_area(ui)
            self._speech.lay_out(ui, shown)
            lay_out_sound_captions(ui, self._session.captions)

    def lay_out_front(self, frame: Frame, under: Under) -> None:
        self.scheme.lay_out_front(frame, under)

    def tooltip(self, under: Under) -> str:
        return self.scheme.label(under)

    def shows_tooltip(self, under: Under) -> bool:
        return self.scheme.shows_tooltip(under)

    def pointer_look(self, ui: Ui, under: Under) -> cursor.PointerLook:
        return self.scheme.pointer_look(ui, under)

    def _lay_out_fade(self, ui: Ui, shown: DrawList) -> None:
        stage, view = self._stage, shown.view
        if not stage.fade.opacity:
            self.last_scene = None
            return
        focus: Point = view.viewport.center
        if shown.scene.has_player and (head := speech_anchor(stage.player.body, stage, shown)):
            focus = lerp(head, view.to_window(stage.player.at), 0.4)
        pixel = max(1, int(view.scale)) if view.pixel_art else 1
        reduced = self._session.settings.reduced_motion
        lay_out_fade(ui, stage.fade, focus, pixel, self.last_scene, reduced_motion=reduced)

    def _lay_out_markers(self, frame: Frame, shown: DrawList) -> None:
        """Where the player has been sent, where they are on a minimap, and what can be clicked."""
        stage, ui = self._stage, frame.ui
        if self.scheme.walk_marker and stage.commanded_walk:
            goal, when = self.scheme.walk_marker
            if stage.commanded_walk.route[-1] == goal:
                cursor.ripple(ui, shown.view.to_window(goal), self._session.clock - when)
        for inset in shown.insets:
            if inset.is_map and self._queries.scene.has_player:
                cursor.marker(ui, inset.view.to_window(stage.player.at), 11)
        if self.stack.input.is_down(InputAction.REVEAL) and self._session.free:
            things = frame.things_in_view().items()
            cursor.reveal(ui, [(self.scheme.name_of(thing), at) for thing, at in things])

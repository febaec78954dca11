"""`Inputs`: sends each event to the interface first, and then to the scene."""

from collections.abc import Callable

import pygame
from pygame.event import Event

from ..input.bindings import key_by_position
from ..input.state import Drag, InputAction, InputState
from ..model.loaded import Interactable, LoadedProp
from ..platform.window import SdlWindow
from ..space import Point, Size
from ..stage import ScrollInput
from ..ui import Intent
from ..ui.context import NOTHING
from ..ui.focus import Focus
from ..ui.frame import Frame
from ..ui.hud.dialogue import ROWS
from .session import Session

_CLICKS = (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)
_OPTION_KEYS = range(pygame.K_1, pygame.K_1 + ROWS)
_THROUGH_A_LIST = {InputAction.UP: -1, InputAction.DOWN: 1}


class Inputs:
    """`intend` carries out what is not the session's own business, such as the menu's buttons."""

    def __init__(self, display: SdlWindow, intend: Callable[[Intent], None]) -> None:
        self._display, self._intend = display, intend
        self.input_state, self.focus = InputState(), Focus()

    def handle(self, event: Event, frame: Frame, session: Session | None) -> None:
        """`session` is None where only the interface shows."""
        input_state = self.input_state
        if button := input_state.pressed(event):
            self._button(button, frame, session)
        match event.type:
            case pygame.MOUSEMOTION:
                input_state.pointer, self.focus.on = self._display.to_pixels(event.pos), None
                if session and session.free and input_state.grip:
                    self._drag(input_state.grip, input_state.pointer, frame, session)
            case pygame.MOUSEBUTTONDOWN if event.button in _CLICKS:
                input_state.pointer, self.focus.on = self._display.to_pixels(event.pos), None
                self._press(
                    input_state.pointer, event.button == pygame.BUTTON_RIGHT, frame, session
                )
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                grip, input_state.grip = input_state.grip, None
                if grip and session:
                    self._release(grip, self._display.to_pixels(event.pos), frame, session)
            case pygame.WINDOWLEAVE:
                input_state.pointer = None
            case pygame.MOUSEWHEEL if session:
                session.scroll(-event.y)
            case pygame.MOUSEWHEEL if event.y:
                self._intend(Intent("earlier page" if event.y > 0 else "later page"))
            case pygame.KEYDOWN if session and key_by_position(event) in _OPTION_KEYS:
                options = session.queries.options()
                index = session.first_option + _OPTION_KEYS.index(key_by_position(event))
                if index < len(options):
                    session.choose(options[index].key)
        if session and not input_state.grip:
            session.lifted = None

    def controls(self, frame: Frame) -> ScrollInput:
        input_state, draw_list = self.input_state, frame.draw_list
        if input_state.pointer is None or draw_list is None or self.focus.on:
            return ScrollInput(arrows=input_state.arrows)
        in_inset = draw_list.view_at(input_state.pointer) not in (None, draw_list.view)
        busy = input_state.grip or in_inset or frame.ui.widget_at(input_state.pointer)
        return ScrollInput(
            draw_list.behind.view.to_scene(input_state.pointer), input_state.arrows, edges=not busy
        )

    def _press(self, point: Size, look: bool, frame: Frame, session: Session | None) -> None:
        under = frame.at(point)
        if under and not isinstance(under, Interactable):
            self._widget(under.intent or NOTHING, look, session)
        elif session and frame.draw_list:
            prop = None
            if isinstance(under, LoadedProp) and under.draggable and not session.held:
                prop = under
            scrolls = "drag" in session.stage.camera.config.scroll
            if session.free and not look and (prop or scrolls):
                self.input_state.grip = Drag(frame, point, point, prop)
            else:
                session.press_scene(frame.draw_list, point, look=look)

    def _drag(self, grip: Drag, point: Size, frame: Frame, session: Session) -> None:
        dx, dy = grip.move_to(point)
        if not (grip.dragging and frame.draw_list and grip.frame.draw_list):
            return
        view = frame.draw_list.view
        if grip.prop:
            (x0, y0), (x1, y1) = (
                grip.frame.draw_list.view.to_scene(grip.start),
                view.to_scene(point),
            )
            session.lifted = grip.prop, (x1 - x0, y1 - y0)
        else:
            session.stage.drag_camera((dx / view.scale, dy / view.scale))

    def _release(self, grip: Drag, point: Size, frame: Frame, session: Session) -> None:
        if not grip.dragging and grip.frame.draw_list:
            session.press_scene(grip.frame.draw_list, grip.start, look=False)
        elif grip.prop and isinstance(under := frame.at(point), Interactable):
            session.drop(grip.prop, under)

    def _widget(self, intent: Intent, look: bool, session: Session | None) -> None:
        match intent.kind:
            case "item" if session:
                session.press_item(intent.name, look=look)
            case "option" if session and not look:
                session.choose(intent.name)
            case "earlier options" | "later options" if session:
                session.scroll(ROWS - 1 if intent.kind == "later options" else 1 - ROWS)
            case "more items" if session:
                session.inventory_page += 1
            case "fold" if session:
                session.folded = not session.folded
            case _ if not look:
                self._intend(intent)

    def _button(self, button: InputAction, frame: Frame, session: Session | None) -> None:
        playing = session if session and not (session.paused or session.ended) else None
        if button is InputAction.FULLSCREEN:
            self._intend(Intent("more", "fullscreen"))
        elif button is InputAction.UNDO and playing:
            playing.undo()
        elif playing and playing.stage.scripted and button is not InputAction.MENU:
            if button in (InputAction.ESCAPE, InputAction.BACK):
                playing.stage.skip()
            elif button is InputAction.ACT:
                playing.stage.dismiss()
        elif button is InputAction.BACK and playing:
            playing.put_away()
            self.focus.on = None
        elif button in (InputAction.ESCAPE, InputAction.BACK, InputAction.MENU):
            self.focus.on = None
            self._intend(Intent("escape"))
        elif playing and playing.choosing and button in _THROUGH_A_LIST:
            self._through_options(_THROUGH_A_LIST[button], playing)
        elif button in (InputAction.NEXT, InputAction.PREVIOUS):
            self._cycle(1 if button is InputAction.NEXT else -1, frame, playing)
        elif button.way and not playing:
            self._move(button.way, frame)
        elif button in (InputAction.ACT, InputAction.LOOK):
            self._act(button is InputAction.LOOK, frame, session, playing)

    def _act(
        self, look: bool, frame: Frame, session: Session | None, playing: Session | None
    ) -> None:
        pixel = self.focus.pixel(frame)
        if pixel is None:
            self._cycle(1, frame, playing)
            # The press that ends a line must not also choose or use something; but where there is
            # no player and just one thing, as on a title card, there is nothing else it could mean.
            if playing and (
                playing.choosing
                or playing.queries.scene.has_player
                or len(frame.things_in_view()) != 1
            ):
                return
            pixel = self.focus.pixel(frame)
        if isinstance(self.focus.on, Intent):
            self._widget(self.focus.on, look, session)
        elif self.focus.on and pixel and playing:
            playing.press_spot(self.focus.on, pixel, look=look)

    def _cycle(self, steps: int, frame: Frame, playing: Session | None) -> None:
        if playing and playing.choosing:
            self._through_options(steps, playing)
        else:
            near: Point = 0, 0
            if playing and frame.draw_list:
                near = frame.draw_list.view.to_window(playing.stage.player.at)
            self.focus.cycle(frame, steps, near)

    def _move(self, way: Size, frame: Frame) -> None:
        on = self.focus.on
        if isinstance(on, Intent) and on.kind == "setting" and way[0] and self.focus.pixel(frame):
            self._intend(Intent("more" if way[0] > 0 else "less", on.name))
        else:
            self.focus.move(frame, way)

    def _through_options(self, steps: int, session: Session) -> None:
        options = [Intent("option", each.key) for each in session.queries.options()]
        on, index = self.focus.on, 0
        if isinstance(on, Intent) and on in options:
            index = (options.index(on) + steps) % len(options)
        self.focus.on = options[index]
        nearest_shown = min(max(index, session.first_option), session.first_option + ROWS - 1)
        session.scroll(index - nearest_shown)

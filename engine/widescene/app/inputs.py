"""`Inputs`: sends each event to the interface first, and then to the scene."""

from collections.abc import Callable

import pygame
from pygame.event import Event

from ..model.loaded import LoadedProp, Target
from ..space import Point, Size
from ..stage import Controls
from ..ui import Intent
from ..ui.dialogue import ROWS
from ..ui.layout import NOTHING
from .display import Display
from .focus import Focus
from .frame import Frame
from .hands import Button, Grip, Hands
from .keyboard import key_by_position
from .session import Session

_CLICKS = (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)
_OPTION_KEYS = range(pygame.K_1, pygame.K_1 + ROWS)
_THROUGH_A_LIST = {Button.UP: -1, Button.DOWN: 1}


class Inputs:
    """`intend` carries out what is not the session's own business, such as the menu's buttons."""

    def __init__(self, display: Display, intend: Callable[[Intent], None]) -> None:
        self._display, self._intend = display, intend
        self.hands, self.focus = Hands(), Focus()

    def handle(self, event: Event, frame: Frame, session: Session | None) -> None:
        """`session` is None where only the interface shows."""
        hands = self.hands
        if button := hands.pressed(event):
            self._button(button, frame, session)
        match event.type:
            case pygame.MOUSEMOTION:
                hands.pointer, self.focus.on = self._display.to_pixels(event.pos), None
                if session and session.free and hands.grip:
                    self._drag(hands.grip, hands.pointer, frame, session)
            case pygame.MOUSEBUTTONDOWN if event.button in _CLICKS:
                hands.pointer, self.focus.on = self._display.to_pixels(event.pos), None
                self._press(hands.pointer, event.button == pygame.BUTTON_RIGHT, frame, session)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                grip, hands.grip = hands.grip, None
                if grip and session:
                    self._release(grip, self._display.to_pixels(event.pos), frame, session)
            case pygame.WINDOWLEAVE:
                hands.pointer = None
            case pygame.MOUSEWHEEL if session:
                session.scroll(-event.y)
            case pygame.MOUSEWHEEL if event.y:
                self._intend(Intent("earlier page" if event.y > 0 else "later page"))
            case pygame.KEYDOWN if session and key_by_position(event) in _OPTION_KEYS:
                options = session.facts.options()
                index = session.first_option + _OPTION_KEYS.index(key_by_position(event))
                if index < len(options):
                    session.choose(options[index].key)
        if session and not hands.grip:
            session.stage.scenery.lifted = None

    def controls(self, frame: Frame) -> Controls:
        hands, tableau = self.hands, frame.tableau
        if hands.pointer is None or tableau is None or self.focus.on:
            return Controls(arrows=hands.arrows)
        in_inset = tableau.view_at(hands.pointer) not in (None, tableau.view)
        busy = hands.grip or in_inset or frame.layout.widget_at(hands.pointer)
        return Controls(tableau.behind.view.to_scene(hands.pointer), hands.arrows, edges=not busy)

    def _press(self, point: Size, look: bool, frame: Frame, session: Session | None) -> None:
        under = frame.at(point)
        if under and not isinstance(under, Target):
            self._widget(under.intent or NOTHING, look, session)
        elif session and frame.tableau:
            prop = None
            if isinstance(under, LoadedProp) and under.draggable and not session.held:
                prop = under
            scrolls = "drag" in session.stage.scenery.camera.rig.setup.scroll
            if session.free and not look and (prop or scrolls):
                self.hands.grip = Grip(frame, point, point, prop)
            else:
                session.press_scene(frame.tableau, point, look=look)

    def _drag(self, grip: Grip, point: Size, frame: Frame, session: Session) -> None:
        dx, dy = grip.move_to(point)
        if not (grip.dragging and frame.tableau and grip.frame.tableau):
            return
        view, scenery = frame.tableau.view, session.stage.scenery
        if grip.prop:
            (x0, y0), (x1, y1) = grip.frame.tableau.view.to_scene(grip.start), view.to_scene(point)
            scenery.lifted = grip.prop, (x1 - x0, y1 - y0)
        else:
            scenery.camera.drag((dx / view.scale, dy / view.scale))

    def _release(self, grip: Grip, point: Size, frame: Frame, session: Session) -> None:
        if not grip.dragging and grip.frame.tableau:
            session.press_scene(grip.frame.tableau, grip.start, look=False)
        elif grip.prop and isinstance(under := frame.at(point), Target):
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

    def _button(self, button: Button, frame: Frame, session: Session | None) -> None:
        playing = session if session and not (session.paused or session.ended) else None
        if button is Button.FULLSCREEN:
            self._intend(Intent("more", "fullscreen"))
        elif button is Button.UNDO and playing:
            playing.undo()
        elif playing and playing.stage.scripted and button is not Button.MENU:
            if button in (Button.ESCAPE, Button.BACK):
                playing.stage.skip()
            elif button is Button.ACT:
                playing.stage.dismiss()
        elif button is Button.BACK and playing:
            playing.put_away()
            self.focus.on = None
        elif button in (Button.ESCAPE, Button.BACK, Button.MENU):
            self.focus.on = None
            self._intend(Intent("escape"))
        elif playing and playing.choosing and button in _THROUGH_A_LIST:
            self._through_options(_THROUGH_A_LIST[button], playing)
        elif button in (Button.NEXT, Button.PREVIOUS):
            self._cycle(1 if button is Button.NEXT else -1, frame, playing)
        elif button.way and not playing:
            self._move(button.way, frame)
        elif button in (Button.ACT, Button.LOOK):
            self._act(button is Button.LOOK, frame, session, playing)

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
                or playing.facts.scene.has_player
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
            if playing and frame.tableau:
                near = frame.tableau.view.to_window(playing.stage.player.at)
            self.focus.cycle(frame, steps, near)

    def _move(self, way: Size, frame: Frame) -> None:
        on = self.focus.on
        if isinstance(on, Intent) and on.kind == "setting" and way[0] and self.focus.pixel(frame):
            self._intend(Intent("more" if way[0] > 0 else "less", on.name))
        else:
            self.focus.move(frame, way)

    def _through_options(self, steps: int, session: Session) -> None:
        options = [Intent("option", each.key) for each in session.facts.options()]
        on, index = self.focus.on, 0
        if isinstance(on, Intent) and on in options:
            index = (options.index(on) + steps) % len(options)
        self.focus.on = options[index]
        nearest_shown = min(max(index, session.first_option), session.first_option + ROWS - 1)
        session.scroll(index - nearest_shown)

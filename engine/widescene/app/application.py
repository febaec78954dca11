"""`App`: events and time go in, and frames come out."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from os import sep

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from ..faults import Fault
from ..loaders import Project
from ..model.loaded import LoadedAdventure
from ..space import Size
from ..stage import Controls
from ..ui import Intent, Layout, Skin, cards
from ..ui.layout import NOTHING
from .display import Display
from .frame import Frame
from .hands import Grip, Hands
from .hub import Hub
from .screen import session_frame
from .session import Session
from .settings import Settings


class App:
    """A `strict` app raises a fault; any other shows it, and lets play go on."""

    def __init__(self, project: Project, display: Display, *, strict: bool = False) -> None:
        self.project, self.display, self._strict = project, display, strict
        self.running = True
        self.session: Session | None = None  # None in the hub
        self._sessions: dict[str, Session] = {}  # so that a visit to the hub loses no game
        self._hub = Hub(project)
        self._skin = Skin()
        self._hands = Hands()
        self.settings = Settings()
        self._fault: Fault | None = None
        self.frame = Frame(self._whole_window())

    def start(self, adventure: LoadedAdventure) -> None:
        self._resume(Session(adventure))

    def handle(self, event: Event) -> None:
        with self._showing_faults():
            match event.type:
                case pygame.QUIT | pygame.WINDOWCLOSE:
                    self.running = False
                case pygame.MOUSEMOTION:
                    self._move(self.display.to_pixels(event.pos))
                case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                    self._release()
                case pygame.WINDOWFOCUSLOST:
                    self._hands.let_go()
                case pygame.KEYUP:
                    self._hands.keys.discard(event.key)
                case pygame.WINDOWLEAVE:
                    self._hands.pointer = None
                case pygame.MOUSEBUTTONDOWN if event.button in (
                    pygame.BUTTON_LEFT,
                    pygame.BUTTON_RIGHT,
                ):
                    self._hands.pointer = self.display.to_pixels(event.pos)
                    self._press(self._hands.pointer, event.button)
                case pygame.MOUSEWHEEL if self.session:
                    self.session.scroll(-event.y)
                case pygame.MOUSEWHEEL:
                    self._hub.turn(-event.y)
                case pygame.KEYDOWN:
                    self._hands.keys.add(event.key)
                    self._key(event.key, event.mod)

    def advance(self, seconds: float) -> None:
        """Move on, and make the next frame."""
        if self.session and not self._fault:
            with self._showing_faults():
                self.session.stage.controls = self._controls()
                self.session.advance(seconds)
                self.frame = session_frame(
                    self.session, self._skin, self.display, self._hands.pointer, self.settings
                )
                return
        layout = self._whole_window()
        if self._fault:
            where = str(self._fault.where or "").removeprefix(f"{self.project.folder}{sep}")
            way_on = ("Carry on", Intent("carry on")) if self.session else ("Quit", Intent("quit"))
            cards.fault(layout, self._fault.cause, where, way_on)
        else:
            self._hub.lay_out(layout, started=self._sessions)
        under = layout.widget_at(self._hands.pointer)
        behind = self.frame.tableau if self.session else None
        self.frame = Frame(layout, behind, inviting=under is not None and under.intent != NOTHING)

    def show(self) -> None:
        self.display.canvas.show(self._paint)

    def screenshot(self) -> Surface:
        return self.display.canvas.capture(self._paint)

    def _paint(self) -> None:
        self.frame.paint(self.display.canvas)

    def _controls(self) -> Controls:
        hands, tableau = self._hands, self.frame.tableau
        if hands.pointer is None or tableau is None:
            return Controls(arrows=hands.arrows)
        busy = hands.grip or self.frame.layout.widget_at(hands.pointer)
        return Controls(tableau.behind.view.to_scene(hands.pointer), hands.arrows, edges=not busy)

    def _move(self, point: Size) -> None:
        self._hands.pointer = point
        if self._hands.grip and self.session and self.session.draggable and self.frame.tableau:
            (dx, dy), scale = self._hands.grip.move_to(point), self.frame.tableau.view.scale
            if dx or dy:
                self.session.stage.scenery.camera.drag((dx / scale, dy / scale))

    def _release(self) -> None:
        grip, self._hands.grip = self._hands.grip, None
        if grip and not grip.dragging and self.session and grip.frame.tableau:
            self.session.press_scene(grip.frame.tableau, grip.start, pygame.BUTTON_LEFT)

    def _press(self, point: Size, button: int) -> None:
        widget = self.frame.layout.widget_at(point)
        if widget and widget.intent:
            if button == pygame.BUTTON_LEFT and self._intend(widget.intent):
                return
            if self.session and not self._fault:
                self.session.press_widget(widget.intent, button)
        elif self.session and self.session.draggable and button == pygame.BUTTON_LEFT:
            self._hands.grip = Grip(self.frame, point, point)
        elif self.session and self.frame.tableau:
            self.session.press_scene(self.frame.tableau, point, button)

    def _key(self, key: int, modifiers: int) -> None:
        if key == pygame.K_F11 or (key == pygame.K_RETURN and modifiers & pygame.KMOD_ALT):
            self._intend(Intent("fullscreen"))
        elif self._fault:
            if key in (pygame.K_ESCAPE, pygame.K_RETURN):
                self._intend(Intent("carry on"))
        elif self.session:
            self.session.key(key)
        elif key == pygame.K_RETURN or pygame.K_1 <= key <= pygame.K_9:
            for name in self._hub.shown[max(0, key - pygame.K_1) :][:1]:
                self._intend(Intent("play", name))

    def _intend(self, intent: Intent) -> bool:
        """Carry out an intent that is the application's own. Returns whether this was one."""
        match intent.kind:
            case "play" if intent.name in self._sessions:
                self._resume(self._sessions[intent.name])
            case "play":
                self._hub.forget(intent.name)
                self.start(self.project.load(intent.name))
            case "restart" if self.session:
                self.start(self.session.adventure)
            case "hub":
                if self.session and self.session.ended:
                    del self._sessions[self.session.adventure.name]
                self.session = self._fault = None
                self.display.window.title = "widescene"
            case "carry on":
                self._fault = None
            case "earlier page" | "later page":
                self._hub.turn(1 if intent.kind == "later page" else -1)
            case "fullscreen":
                self.display.toggle_fullscreen()
            case "reduced motion":
                self.settings.reduced_motion = not self.settings.reduced_motion
            case "quit":
                self.running = False
            case _:
                return False
        return True

    def _resume(self, session: Session) -> None:
        self.session = self._sessions[session.adventure.name] = session
        session.paused = False
        self.display.window.title = session.adventure.title

    def _whole_window(self) -> Layout:
        return Layout(self._skin, Rect((0, 0), self.display.canvas.size), self._hands.pointer)

    @contextmanager
    def _showing_faults(self) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            if self._strict:
                raise
            print(fault, file=sys.stderr)
            self._fault = fault

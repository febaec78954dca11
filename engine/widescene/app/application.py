"""`App`: events and time go in, and frames come out."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from os import sep
from pathlib import Path

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from ..assets.fonts import Typeface
from ..faults import Fault
from ..loaders.project import Project
from ..model.loaded import LoadedAdventure
from ..model.strings import Translate
from ..platform.window import SdlWindow
from ..saves.format import SaveFailed
from ..ui import Intent, SurfaceCache, Ui, cards
from ..ui.context import NOTHING
from ..ui.frame import Frame
from ..world.events import SoundStarted
from .audio import Audio
from .hub import Hub
from .info import ENGINE, AppInfo
from .inputs import Inputs
from .localization import Localization
from .menus import MENU_INTENTS, press_menu
from .save_slots import thumbnail
from .saving import SaveWriter
from .screen import table_frame
from .session import Session
from .settings import Settings, read_settings, write_settings
from .table import Table


@dataclass
class SavePrompt:
    """A choice that would end a game is held back, because that game could not be saved."""

    intent: Intent
    table: Table
    failure: SaveFailed
    was_shown: bool = False


class App:
    """`data` is the folder for saves and settings.

    A `strict` app is for tests: it is silent, and raises an author's fault rather than show it.
    """

    def __init__(
        self,
        project: Project,
        display: SdlWindow,
        data: Path,
        *,
        strict: bool = False,
        info: AppInfo = ENGINE,
    ) -> None:
        self.project, self.display, self.data, self._strict = project, display, data, strict
        self.info = info
        self.running = True
        self.fits_masks = False  # see `Masks.fit`
        self.table: Table | None = None  # None in the hub
        self.notice = ""  # news for the player, such as why a save was refused
        self._notice_left = 0.0
        self._jumps = 0  # see `Session.jumps`
        self._fast_forwarded = 0.0  # seconds, since the last frame
        self._tables: dict[str, Table] = {}  # so that a visit to the hub loses no game
        self.fault: Fault | None = None
        self.save_prompt: SavePrompt | None = None
        self.settings = Settings()
        with self.errors_as_notices():
            self.settings = read_settings(data / "settings.json")
        self.audio = Audio(self.settings, silent=strict)
        self.writer = SaveWriter()
        self.inputs = Inputs(display, self._intend)
        self._hub = Hub(project, data, info.title)
        self._skin = SurfaceCache(Typeface())
        self._translate: Translate = str
        self.frame = Frame(self._whole_window())

    @property
    def session(self) -> Session | None:
        return self.table.session if self.table else None

    @property
    def is_held_up(self) -> bool:
        """Whether a card has stopped the game."""
        return bool(self.fault or self.save_prompt)

    def start(self, adventure: LoadedAdventure) -> None:
        self._activate(self._new_table(adventure))

    def resume(self, adventure: LoadedAdventure) -> None:
        """From its newest save, if it has one."""
        table = self._new_table(adventure)
        slots = table.saving.slots
        if not (filled := slots.filled()):
            self._activate(table)
        for slot in filled:  # a refused save must not hide an older one
            with self.errors_as_notices():
                self.notify(table.saving.load(slots.path(slot), chosen=False))
                self._activate(table)
                break

    def use_as_main_menu(self, adventure: LoadedAdventure) -> None:
        """Give the hub an adventure's font and languages, to be its main menu."""
        self._skin = SurfaceCache(adventure.font)
        self._translate = Localization(adventure, self.settings, self.audio).translate

    def handle(self, event: Event) -> None:
        with self._showing_faults():
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self._close_window()
            elif event.type == pygame.RENDER_DEVICE_RESET:  # every texture has been lost
                self.display.renderer.close()
            else:
                self.inputs.handle(event, self.frame, None if self.is_held_up else self.session)

    def advance(self, seconds: float) -> None:
        """Move on, and make the next frame."""
        self.display.set_fullscreen(self.settings.fullscreen)
        if self.table and not self.is_held_up:
            with self._showing_faults():
                self._play(self.table, seconds)
        if self.is_held_up or not self.table:
            self._wait(seconds)
        self._notice_left -= seconds
        if self._notice_left > 0:
            cards.notice(self.frame.ui, self.notice)

    def fast_forward(self, seconds: float) -> None:
        """Move the game on, and make a frame only if there is a new sound or line for it."""
        if not (session := self.session):
            self.advance(seconds)
            return
        session.advance(seconds)
        self._fast_forwarded += seconds
        if session.events:
            self.advance(0)

    def show(self) -> None:
        self.display.renderer.show(lambda: self.frame.paint(self.display.renderer))

    def screenshot(self) -> Surface:
        return self.display.renderer.capture(lambda: self.frame.paint(self.display.renderer))

    def notify(self, news: str | None) -> None:
        if news:
            self.notice, self._notice_left = news, 1.5 + len(news) / 20

    @contextmanager
    def errors_as_notices(self) -> Iterator[None]:
        """Trouble with a save or the settings is not the author's fault, and stops nothing."""
        try:
            yield
        except Fault as fault:
            print(fault, file=sys.stderr)
            file = f"{Path(fault.where.file).name}: " if fault.where else ""
            self.notify(file + fault.cause)

    def _play(self, table: Table, seconds: float) -> None:
        session, audio, inputs = table.session, self.audio, self.inputs
        session.controls = inputs.controls(self.frame)
        session.advance(seconds)
        size = self.display.renderer.size
        self.frame = table_frame(
            table, self.settings, size, inputs.input_state, inputs.focus, self.frame
        )
        if session.jumps != self._jumps:
            audio.stop_sounds()
        self._jumps = session.jumps
        while session.events and self.frame.draw_list:
            if isinstance(event := session.events.pop(0), SoundStarted):
                audio.play(event.sound.file, event.sound.at, self.frame.draw_list.view)
        audio.speak(
            {
                each: voice
                for each in session.stage.active_lines
                if (voice := session.localization.voice(each.line))
            }
        )
        audio.pause(session.paused)
        audio.loop(*session.queries.music_and_ambience(), seconds + self._fast_forwarded)
        self._fast_forwarded = 0
        with self.errors_as_notices():
            table.saving.autosave_if_due()
            self.writer.report()

    def _wait(self, seconds: float) -> None:
        """The hub, or a card that has stopped the game."""
        ui = self._whole_window()
        if prompt := self.save_prompt:
            table, cause = prompt.table, prompt.failure.cause.removeprefix("cannot save: ")
            ui = self._whole_window(table.skin, table.session.localization.translate)
            folder = f"\n{Path(where.file).parent}" if (where := prompt.failure.where) else ""
            cards.not_saved(ui, cause + folder, quitting=prompt.intent.kind == "quit")
            prompt.was_shown = True
        elif self.fault:
            place = str(self.fault.where or "").removeprefix(f"{self.project.folder}{sep}")
            cards.fault(ui, self.fault.cause, place, can_go_on=self.table is not None)
        else:
            self._hub.lay_out(ui, started=self._tables)
        under = ui.widget_at(ui.pointer)
        behind = self.frame.draw_list if self.table else None
        self.frame = Frame(ui, behind, inviting=under is not None and under.intent != NOTHING)
        self.audio.speak({})
        self.audio.pause(self.table is not None)
        self.audio.loop(None, None, seconds)

    def _close_window(self) -> None:
        """SDL sends two events for one click, so only a player who has seen the prompt insists."""
        prompt = self.save_prompt
        insists = prompt and prompt.was_shown and prompt.intent.kind == "quit"
        self._intend(Intent("quit"))
        if insists and self.save_prompt:
            self._intend(Intent("discard game"))

    def _saved_before(self, intent: Intent) -> bool:
        """Autosave each game that a choice would end. If that fails, ask the player."""
        for name, table in self._tables.items():
            try:
                if intent in (Intent("quit"), Intent("new game", name)):
                    table.saving.autosave()
            except SaveFailed as failure:
                self.save_prompt = SavePrompt(intent, table, failure)
                return False
        return True

    def _intend(self, intent: Intent) -> None:
        if not self._saved_before(intent):
            return
        table, prompt = self.table, self.save_prompt
        match intent.kind:
            case "escape" | "carry on" if prompt:
                self.save_prompt = None
            case "save again" | "discard game" if prompt:
                self.save_prompt = None
                if intent.kind == "discard game":
                    prompt.table.saving.discard_progress()
                self._intend(prompt.intent)
            case "play" | "new game":
                self._open(intent.name, afresh=intent.kind == "new game")
            case "restart" if table:
                self.start(table.session.adventure)
            case "hub":
                self._leave()
            case "quit":
                self.save_prompt = None
                self._leave()
                self.running = False
            case "escape" | "carry on" if self.fault:
                self.fault = None
            case "escape" if table and not table.session.ended:
                page = table.session.page
                table.session.page = None if page == "menu" else "menu"
            case "earlier page" | "later page":
                self._hub.turn(1 if intent.kind == "later page" else -1)
            case kind if kind in MENU_INTENTS:
                with self.errors_as_notices():
                    if table:
                        self._press_menu(intent, table)
                    elif intent.name == "fullscreen":
                        self.settings.turn("fullscreen", 1)
                    if kind in ("setting", "less", "more"):
                        write_settings(self.data / "settings.json", self.settings)

    def _press_menu(self, intent: Intent, table: Table) -> None:
        try:
            self.notify(press_menu(intent, table, self.settings))
        except SaveFailed as failure:
            if intent.kind != "load":
                raise
            self.save_prompt = SavePrompt(intent, table, failure)

    def _open(self, name: str, *, afresh: bool) -> None:
        if name in self._tables and not afresh:
            self._activate(self._tables[name])
            return
        self._hub.forget(name)
        adventure = self.project.load(name, fit_masks=self.fits_masks)
        if afresh:
            self.start(adventure)
        else:
            self.resume(adventure)

    def _new_table(self, adventure: LoadedAdventure) -> Table:
        home = self.info.home
        return Table(
            adventure, self.settings, self.audio, self.data, self._thumbnail, self.writer, home
        )

    def _activate(self, table: Table) -> None:
        self.audio.stop_sounds()
        self.table = self._tables[table.session.adventure.name] = table
        table.session.page = None
        self.display.window.title = table.session.adventure.title

    def _leave(self) -> None:
        if self.table:
            with self.errors_as_notices():
                self.table.saving.autosave()
            if self.table.session.ended:
                del self._tables[self.table.session.adventure.name]
        self.table = self.fault = None
        self.audio.stop_sounds()
        self.display.window.title = self.info.title

    def _thumbnail(self) -> bytes:
        renderer, draw_list = self.display.renderer, self.frame.draw_list
        if draw_list is None:
            return b""
        try:
            picture = renderer.capture(lambda: renderer.draw_scene(draw_list))
        except RuntimeError:  # any SDL error, such as a Direct3D device that is lost
            return b""
        shown = draw_list.behind.view.viewport.clip(picture.get_rect())
        return thumbnail(picture.subsurface(shown)) if shown else b""

    def _whole_window(
        self, skin: SurfaceCache | None = None, translate: Translate | None = None
    ) -> Ui:
        focus = self.inputs.focus
        pointer = focus.pixel(self.frame) if focus.on else self.inputs.input_state.pointer
        window = Rect((0, 0), self.display.renderer.size)
        skin, translate = skin or self._skin, translate or self._translate
        return Ui(skin, window, pointer, translate, home=self.info.home)

    @contextmanager
    def _showing_faults(self) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            if self._strict:
                raise
            print(fault, file=sys.stderr)
            self.fault = fault

"""`App`: events and time go in through `tick`, and each tick leaves a new `frame`."""

import secrets
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

from ..faults import Fault
from ..loaders.project import Project
from ..media import Event, Rect, Surface, codes
from ..model.loaded import LoadedAdventure
from ..model.strings import UiString
from ..saves.format import SaveFailed
from ..settings import Settings, read_settings, write_settings
from ..ui import actions
from ..ui.actions import UiAction
from ..ui.frame import Frame
from ..ui.notice import Notice
from ..ui.screens.failures import FaultScreen, SaveFailedScreen
from ..ui.screens.hint_card import HintScreen
from ..ui.screens.launcher import LauncherScreen
from ..ui.screens.menus import MenuScreen
from ..ui.stack import ScreenStack
from ..ui.theme import UiTheme, theme_of
from ..ui.widgets import Ui, UiStyle
from ..world import World
from ..world.chance import Chance
from ..world.commands import Interact, NewGame
from ..world.events import GameEvent, TransitionStarted
from .audio import Audio
from .catalog import Catalog
from .hints import GuideSource, bundled_guide
from .info import ENGINE, AppInfo
from .open_game import OpenGame
from .platform import Platform
from .preload import ScenePins
from .saving import SaveWriter
from .self_voicing import SelfVoicing
from .session import Session
from .soundtrack import Soundtrack
from .thumbnails import thumbnail_of

T = TypeVar("T")


@dataclass(frozen=True)
class SessionActivated:
    """A game has come to the front: a new one, a resumed one, or one that had been left."""


AppEvent = GameEvent | SessionActivated


class App:
    """A `strict` app is for tests: it raises an author's fault rather than show it."""

    def __init__(
        self, project: Project, platform: Platform, *, strict: bool = False, info: AppInfo = ENGINE
    ) -> None:
        self.project, self.info, self._strict = project, info, strict
        self.window, self.storage = platform.window, platform.storage
        self.running = True
        self.fits_masks = False  # whether to accept masks of the wrong size; see `MaskFolder`
        self.is_layer_typing = False  # whether one of `ScreenStack.layers` is taking text
        self.seed: int | None = None  # of every new game; None gives each a random one
        self.wrap_chance: Callable[[Chance], Chance] = lambda own: own  # so tests can force draws
        self.guides: GuideSource = partial(bundled_guide, project.folder)  # for hints
        self.game: OpenGame | None = None  # None at the launcher
        self._games: dict[str, OpenGame] = {}  # so that a visit to the launcher loses no game
        self._unsaved: Session | None = None  # the game that a `SaveFailedScreen` is about
        self._pins = ScenePins()
        self._hooks_called: set[str] = set()  # adventures whose hooks have had earlier awards
        self._listeners: list[Callable[[AppEvent], None]] = []

        self.notice, self.settings = Notice(), Settings()
        with self.errors_as_notices():
            path = self.storage.root / "settings.json"
            self.settings = read_settings(path, platform.system_language)
        self.audio = Audio(platform.audio, self.settings)
        self._soundtrack = Soundtrack(self.audio)
        self.writer = SaveWriter(self.storage, platform.executor("save"))
        self._catalog = Catalog(project, self.storage, platform.executor("covers"), self._games)
        self._style = UiStyle(UiTheme(), home=info.home)
        self._launcher = LauncherScreen(
            info.title, project.names_for_hub(), self._catalog.cards, self._style
        )
        self.screens = ScreenStack(self._launcher, self.dispatch, self.settings)
        self.self_voicing = SelfVoicing(
            platform.speech, self.settings, self.screens, self.notice, self.audio
        )
        self.frame = Frame(Ui(self._style, Rect((0, 0), self.window.renderer.size), None))
        self.window.set_title(info.title)

    @property
    def session(self) -> Session | None:
        return self.game.session if self.game else None

    @property
    def paused(self) -> bool:
        """Whether game time stands still, as it does under a menu and at the launcher."""
        return self.screens.top.pauses

    @property
    def is_busy(self) -> bool:
        """Whether it needs every frame: a script or a walk is under way, or a hint is."""
        is_hinting = isinstance(self.screens.top, HintScreen)
        game = self.game
        return bool(game and (game.session.stage.busy or (is_hinting and game.hints.is_working)))

    @property
    def is_at_main_menu(self) -> bool:
        """Whether `game` only stands behind an adventure's main menu, and so is never saved."""
        return self.game is not None and self.game.menus.is_main_menu

    def subscribe(self, listener: Callable[[AppEvent], None]) -> None:
        """Listen to the events of whichever game is being played."""
        self._listeners.append(listener)

    # Frames

    def tick(self, events: Iterable[Event], seconds: float) -> None:
        """Handle the events, advance by `seconds`, and build the next frame."""
        game = self.game
        for event in events:
            self._handle(event)
        with self._showing_faults():
            self.screens.update(seconds, self.frame)
        if not self.running:
            return
        if self.game is not game:  # that time passed before this game was in front
            seconds = 0
        game_seconds = seconds
        for layer in self.screens.layers:
            game_seconds = layer.update(game_seconds)
        with self._showing_faults():
            self._advance(game_seconds)
            self._carry_out_requests()
            if self.game and isinstance(self.screens.top, HintScreen):
                self.game.hints.work()
        if self.session and game_seconds == seconds > 0:  # not while a layer slows or stops time
            self._soundtrack.keep_lines_in_step(self.session)
        if not self.running:
            return
        self._build_frame()
        with self._showing_faults():
            self.self_voicing.update(self.game, self.frame)
            self._soundtrack.update(self.session, self.screens, self.frame, seconds)
        if self.session and not (self.paused or self.is_at_main_menu):
            with self.errors_as_notices():
                self.session.saving.autosave_if_due()
        if self.game and not (self.paused or self.is_at_main_menu):
            self.game.hints.notice(self.frame)
        with self.errors_as_notices():
            self.writer.raise_failures()
        self.notice.lay_out(self.frame.ui, seconds)
        for layer in self.screens.layers:
            self.frame = layer.draw(self.frame)
        self.window.set_fullscreen(self.settings.fullscreen)
        self.window.set_text_input(self.is_layer_typing or self.screens.top.takes_text)
        self.window.set_cursor(self.frame.cursor)

    def fast_forward(self, seconds: float) -> None:
        """Advance the game, and build a frame only if a sound or a line has started."""
        if self.game and not self.paused:
            self.game.screen.update(seconds)
            self._soundtrack.skipped_seconds += seconds
        if self._soundtrack.has_new_sound:
            self.tick((), 0)

    def show(self) -> None:
        self.window.renderer.show(lambda: self.frame.paint(self.window.renderer))

    def screenshot(self) -> Surface:
        return self.window.renderer.capture(lambda: self.frame.paint(self.window.renderer))

    def _handle(self, event: Event) -> None:
        screens = self.screens
        if hasattr(event, "pos"):
            event = Event(event.type, event.dict | {"pos": self.window.to_pixels(event.pos)})
        screens.input.track_pointer(event)
        if any(layer.handle(event, self.frame) for layer in screens.layers):
            return
        with self._showing_faults():
            if event.type in (codes.QUIT, codes.WINDOWCLOSE):
                self._close_window()
            elif event.type == codes.RENDER_DEVICE_RESET:  # every texture has been lost
                self.window.renderer.close()
            elif event.type == codes.DROPFILE:
                self.dispatch(actions.LoadFile(Path(event.file)))
            else:
                screens.handle_event(event, self.frame)

    def _advance(self, seconds: float) -> None:
        if not (game := self.game) or self.paused:
            return
        session, top = game.session, self.screens.top
        if self.is_at_main_menu and top is not game.screen:  # the scene behind it takes no input
            session.advance(seconds)
            return
        game.screen.update(seconds, self.frame)
        if self.is_at_main_menu and session.queries.scene.name != session.adventure.menu_scene:
            self._adopt(game)  # a script has left the scene that is the main menu
        for card, is_due in (("ending", session.ended), ("lost", session.lost)):
            top = self.screens.top
            if is_due and top is game.screen:
                self.screens.push(game.menus.make(card))
            elif not is_due and isinstance(top, MenuScreen) and top.name == card:
                self.screens.pop()

    def _carry_out_requests(self) -> None:
        """Those of scripts: `game.achieve` and `game.menu`."""
        if game := self.game:
            if earned := game.take_achievements():
                self._announce(game, earned)
            for action in game.take_menu_actions():
                self.dispatch(action)

    def _announce(self, game: OpenGame, achievements: list[str]) -> None:
        with self.errors_as_notices():
            game.achievements.write()
        for name in achievements:
            self.notice.queue(game.notice_for(name))
        self._call_achievement_hooks(game, achievements)

    def _call_achievement_hooks(self, game: OpenGame, achievements: list[str]) -> None:
        """Tests and proofs call none, or they would unlock everything on the author's account."""
        for name in () if self._strict else achievements:
            with self.errors_as_notices():
                game.call_hooks(name)

    def _build_frame(self) -> None:
        session, shown = self.session, self.frame.draw_list
        self._pins.update(session.stage if session else None)
        if session and session.adventure.files.show_language(session.language):
            self.window.renderer.close()  # its textures of tile layers are out of date
        if session and shown and shown.scene is not session.queries.scene and not self.paused:
            # Let go of the last scene's images, so that they can make room for the new one's.
            self.frame = Frame(self.frame.ui)
        del shown
        arguments = self.window.renderer.size, self.frame, self.settings.text_size
        with self._showing_faults():
            self.frame = self.screens.build_frame(*arguments)
            return
        self.frame = self.screens.build_frame(*arguments)  # which is now the fault's screen

    def _on_event(self, event: AppEvent) -> None:
        if isinstance(event, TransitionStarted) and event.style == "dissolve" and self.game:
            shown, renderer = self.frame.draw_list, self.window.renderer
            picture = renderer.capture(lambda: renderer.draw_scene(shown)) if shown else None
            self.game.screen.last_scene = picture
        self._soundtrack.on_event(event)
        for listener in self._listeners:
            listener(event)

    # Actions

    def dispatch(self, action: UiAction) -> None:
        """Carry out an action that no screen does by itself."""
        match action:
            case actions.WithoutSaving(held_back):
                if self._unsaved:
                    self._unsaved.saving.skip_autosave()
                self.dispatch(held_back)
            case actions.Quit():
                layers = self.screens.layers
                if self._autosave_or_prompt(self._games, action) and all(
                    each.may_quit() for each in layers
                ):
                    self._leave_game()
                    self.running = False
            case actions.ContinueGame(name) if name in self._games:
                self._activate(self._games[name])
            case actions.ContinueGame(name):
                self.resume(self._load(name), or_main_menu=self.game is None)
            case actions.StartNewGame(name):
                if self._autosave_or_prompt([name], action):
                    self._start_from_menu(self._load(name))
            case actions.GoToLauncher():
                self._go_home(action)
            case actions.ChangeSetting(name, by):
                with self.errors_as_notices():
                    self._change_setting(name, by)
            case actions.KeepSettings():
                with self.errors_as_notices():
                    self._write_settings()
            case actions.PlayAgain() if self.game:
                if self._autosave_or_prompt([self.game.session.adventure.name], action):
                    self._start_from_menu(self.game.declared)
            case actions.Undo() if self.game:
                self.screens.reset(self.game.screen)
                is_undone = self.game.session.undo()
                self.screens.announce(UiString.UNDONE if is_undone else UiString.NOTHING_TO_UNDO)
            case actions.TryAgain() if self.game:
                self.screens.reset(self.game.screen)
                self.game.session.try_again()
            case actions.OpenScreen(name) if self.game:
                if name == "load":  # or it might list an autosave that is about to be replaced
                    self.writer.flush()
                self.game.menus.forget_saves()
                self._open_menu(self.game.menus.make(name))
            case actions.AskForHint() | actions.MoreHint() | actions.GoBackToWinnable() if (
                self.game
            ):
                self._dispatch_hint_action(action, self.game)
            case _ if self.game:
                self._dispatch_slot_action(action, self.game)

    def _open_menu(self, menu: MenuScreen) -> None:
        """With no backdrop of its own, it keeps that of the screen that it is opened from."""
        menu.backdrop = menu.backdrop or self.screens.top.current_backdrop()
        self.screens.push(menu)

    def _dispatch_hint_action(self, action: UiAction, game: OpenGame) -> None:
        match action:
            case actions.AskForHint() if game.menus.action_for("hint"):
                game.hints.notice(self.frame, now=True)
                game.hints.ask()
                self.screens.reset(game.screen)
                self._open_menu(game.hint_screen())
            case actions.MoreHint():
                game.hints.say_more()
            case actions.GoBackToWinnable() if moment := game.hints.earlier:
                self.screens.reset(game.screen)
                game.session.go_back(moment)
            case actions.GoBackToWinnable() if slot := game.hints.save:
                self._dispatch_slot_action(actions.LoadGame(slot), game)

    def _dispatch_slot_action(self, action: UiAction, game: OpenGame) -> None:
        saving = game.session.saving
        with self.errors_as_notices():
            match action:
                case actions.SaveGame(slot):
                    saving.save(saving.slots.path_to_write(slot))
                    self.screens.reset(game.screen)
                    self.notice.show(UiString.SAVED)
                case actions.DeleteSave(slot):
                    saving.slots.delete(slot)
                case actions.ExportSave(slot):
                    saving.slots.export(slot)
                case actions.ImportSave() if self.storage.transfer:
                    self.storage.transfer.ask_for_file()
                case actions.LoadGame(slot):
                    self._load_or_prompt(saving.slots.path(slot), action, game)
                case actions.LoadFile(path) if self._load_or_prompt(path, action, game):
                    assert self.session
                    self.session.needs_autosave = True  # so that *Continue* goes on from it
                    self.session.saving.autosave()

    def _load_or_prompt(self, path: Path, action: UiAction, game: OpenGame) -> bool:
        """If the game that this ends cannot be saved, warn and return False."""
        name = game.session.adventure.name
        if self.is_at_main_menu and not self._autosave_or_prompt([name], action):
            return False
        try:
            self.load_save(path)
        except SaveFailed as failure:
            self._show_save_failed(action, game, failure)
            return False
        return True

    def _change_setting(self, name: str, by: int) -> None:
        session, settings = self.session, self.settings
        if name not in ("language", "voice_language"):
            settings.step(name, by)
        elif session and name == "language":
            settings.language = _after(session.language, session.languages, by)
        elif session:
            choices = [None, *session.voices.languages]
            settings.voice_language = _after(session.voices.chosen_language, choices, by)
        self._write_settings()

    def _write_settings(self) -> None:
        write_settings(self.storage.root / "settings.json", self.settings, self.storage.write)

    def _close_window(self) -> None:
        """One click sends two events, so quit unsaved only once the warning has been drawn."""
        top, insists = self.screens.top, False
        if isinstance(top, SaveFailedScreen):
            insists = top.action == actions.Quit() and self.screens.is_top_shown
            self.screens.pop()
        self.dispatch(actions.Quit())
        if insists and isinstance(self.screens.top, SaveFailedScreen):
            self.screens.pop()
            self.dispatch(actions.WithoutSaving(actions.Quit()))

    def _autosave_or_prompt(self, names: Iterable[str], action: UiAction) -> bool:
        """Save the games that an action would end. If that fails, warn and return False."""
        for game in filter(None, map(self._games.get, names)):
            try:
                game.session.saving.autosave()
            except SaveFailed as failure:
                self._show_save_failed(action, game, failure)
                return False
        return True

    def _show_save_failed(self, action: UiAction, game: OpenGame, failure: SaveFailed) -> None:
        self._unsaved = game.session
        self.screens.push(SaveFailedScreen(failure, action, game.screen.style))
        self.window.unminimise()

    # Games

    def start(self, adventure: LoadedAdventure) -> Session:
        """Start a new game. While its first scene is the main menu, the last game is kept."""
        game = self._new_game(adventure)
        game.menus.is_main_menu = game.session.queries.scene.name == adventure.menu_scene
        self._activate(game)
        return game.session

    def open_main_menu(self, adventure: LoadedAdventure) -> None:
        """Show an adventure's main menu: its own, or else the engine's."""
        own = adventure.menus.get("main_menu")
        game = self._new_game(adventure.starting_in(own.scene) if own and own.scene else adventure)
        game.menus.is_main_menu, game.declared = True, adventure
        self._activate(game)
        if not adventure.menu_scene:
            stage = game.session.stage
            stage.restore(stage.queries.state)  # with no `NewGame`, so no opening script runs
            self.screens.push(menu := game.menus.make("main_menu"))
            menu.leads_to_launcher = not self.info.single_game

    def resume(self, adventure: LoadedAdventure, *, or_main_menu: bool = False) -> None:
        """Go on from an adventure's newest save, or start a new game if it has none."""
        game = self._new_game(adventure)
        saving = game.session.saving
        if not (filled := saving.slots.filled()):
            if or_main_menu and adventure.has_main_menu:
                self.open_main_menu(adventure)
            else:
                self.start(adventure)
        for slot in filled:  # a refused save must not hide an older one
            with self.errors_as_notices():
                self.notice.show(saving.load(saving.slots.path(slot), chosen=False))
                self._activate(game)
                break

    def load_save(self, path: Path) -> None:
        """Load a save into the running game. If this raises `Fault`, that game is unchanged."""
        assert self.game
        game = self.game
        if self.is_at_main_menu:  # whose own game may start in another scene
            game = self._new_game(game.declared)
        self.notice.show(game.session.saving.load(path))
        if game is not self.game:
            self._activate(game)
        self.screens.reset(game.screen)
        self.screens.announce(UiString.LOADED)

    def _start_from_menu(self, adventure: LoadedAdventure) -> None:
        """A new game. It passes the title card, if the main menu names one as its `start`."""
        session, own = self.start(adventure), adventure.menus.get("main_menu")
        if own and own.start and session.queries.scene.name == next(iter(adventure.scenes)):
            session.stage.restore(session.queries.state, [NewGame(), Interact("use", own.start)])
            session.needs_autosave = True

    def _go_home(self, action: UiAction) -> None:
        """From a game to its main menu, and from there or from a game with none to the launcher."""
        adventure = self.game.declared if self.game else None
        has_menu = adventure and adventure.has_main_menu and not self.is_at_main_menu
        if not (adventure and (has_menu or self.info.single_game)):
            self._leave_game()
        # If the menu is a scene, a script starts the next game with no prompt. So autosave now.
        elif not adventure.menu_scene or self._autosave_or_prompt([adventure.name], action):
            self._leave_game()
            self.open_main_menu(adventure)

    def _load(self, name: str) -> LoadedAdventure:
        return self.project.load(name, fit_masks=self.fits_masks)

    def _new_game(self, adventure: LoadedAdventure) -> OpenGame:
        world = World(adventure)
        world.queries.state.seed = secrets.randbits(64) if self.seed is None else self.seed
        world.chance = self.wrap_chance(world.chance)
        session = Session(world, self.settings, self.audio.output, self.writer, self._thumbnail)
        session.stage.events.subscribe(self._on_event)
        home = UiString.MAIN_MENU if adventure.has_main_menu else self.info.home
        translate = session.localization.translate
        style = UiStyle(theme_of(adventure), translate, home, lambda: session.language)
        return OpenGame(
            session, style, self.storage, lambda: adventure.name in self._games, self.guides
        )

    def _activate(self, game: OpenGame) -> None:
        adventure = game.session.adventure
        self.audio.stop_sounds()
        self.game = game
        if not game.menus.is_main_menu:
            self._games[adventure.name] = game
        self.screens.reset(game.screen)
        self.window.set_title(adventure.title)
        self._on_event(SessionActivated())
        if adventure.achievement_hooks and adventure.name not in self._hooks_called:
            self._hooks_called.add(adventure.name)
            self._call_achievement_hooks(game, game.achievements.earned)

    def _adopt(self, game: OpenGame) -> None:
        """Make the game behind the main menu the one that is being played."""
        game.menus.is_main_menu, game.session.needs_autosave = False, True
        self._games[game.session.adventure.name] = game

    def _leave_game(self) -> None:
        if self.game and not self.is_at_main_menu:
            session = self.game.session
            with self.errors_as_notices():
                session.saving.autosave()
            with self.errors_as_notices():
                self.game.achievements.write()
            self._catalog.forget(session.adventure.name)
            if session.ended:
                del self._games[session.adventure.name]
        self.game = self._unsaved = None
        self._soundtrack.stop_sounds()
        self.screens.reset(self._launcher)
        self.window.set_title(self.info.title)

    def _thumbnail(self) -> bytes:
        shown = self.frame.draw_list
        return thumbnail_of(shown, self.window.renderer) if shown else b""

    # Errors

    @contextmanager
    def errors_as_notices(self) -> Iterator[None]:
        """For trouble with a save or the settings, which is not the author's and stops nothing."""
        try:
            yield
        except Fault as fault:
            print(fault, file=sys.stderr)
            file = f"{Path(fault.where.file).name}: " if fault.where else ""
            self.notice.show(file + fault.cause)

    @contextmanager
    def _showing_faults(self) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            if self._strict:
                raise
            print(fault, file=sys.stderr)
            in_game = self.game is not None
            self.screens.push(FaultScreen(fault, self.project.folder, self._style, in_game=in_game))


def _after(present: T, choices: Sequence[T], steps: int) -> T:
    """The choice that is so many places on, going round."""
    return choices[(choices.index(present) + steps) % len(choices)]

"""`Menus`: makes one game's menus, the author's or else the engine's, and gives buttons meaning."""

from collections.abc import Callable, Collection
from functools import cached_property, partial
from typing import NamedTuple

from ..assets.images import Image
from ..faults import SourceLocation
from ..model.loaded_interface import LoadedScreen
from ..model.strings import UiString
from ..model.widgets import Anchor, Button, Column, MenuAction, Widget, widgets_in
from ..settings import Settings
from ..ui import actions
from ..ui.actions import UiAction
from ..ui.screens.controls import ControlsScreen
from ..ui.screens.game import GameScreen
from ..ui.screens.log import LogScreen
from ..ui.screens.menus import MenuHost, MenuScreen
from ..ui.screens.stock_menus import StockMenus, access_buttons
from ..world.actions import Say
from ..world.screens import MenuStory
from .achievements import AchievementStore
from .save_slots import SaveSlots
from .session import Session

_OVER_A_LIVE_SCENE = ("ending", "lost")  # the last scene goes on behind these

# For the menus that cannot be closed: a button to add, unless one has any of these actions.
_WAYS_OUT: dict[str, tuple[UiString, tuple[MenuAction, ...]]] = {
    "main_menu": (UiString.NEW_GAME, ("new_game",)),
    "ending": (UiString.PLAY_AGAIN, ("new_game", "main_menu", "quit")),
    "lost": (UiString.TRY_AGAIN, ("try_again",)),  # the proof counts on it
}


class _CoverLook(NamedTuple):
    """The `MenuLook` of the engine's main menu."""

    backdrop: Image | None
    where: SourceLocation | None = None
    anchor: Anchor = "centre"
    panel: bool = True


class Menus:
    """`has_game` says whether there is a game in memory to continue."""

    def __init__(
        self,
        session: Session,
        screen: GameScreen,
        achievements: AchievementStore,
        has_game: Callable[[], bool],
    ) -> None:
        self._session, self._screen, self._has_game = session, screen, has_game
        self._adventure, self.achievements = session.adventure, achievements
        self._broken: set[LoadedScreen] = set()  # the author's menus that have had a fault
        self.is_main_menu = False  # whether this game is only there to stand behind the main menu

    @property
    def settings(self) -> Settings:
        return self._session.settings

    @property
    def language(self) -> str:
        return self._session.language

    @property
    def voice_language(self) -> str | None:
        """None if voices follow the language of the text."""
        return self._session.voices.chosen_language

    @property
    def slots(self) -> SaveSlots:
        return self._session.saving.slots

    @property
    def earned(self) -> Collection[str]:
        """The names of the achievements that the player has."""
        return self.achievements.earned

    def has_setting(self, name: str) -> bool:
        """Whether a setting can change anything in this adventure."""
        texts, voices = len(self._session.languages), len(self._session.voices.languages)
        useful = {"language": texts > 1, "voice_language": voices > 1, "subtitles": voices > 0}
        useful["captions"] = bool(self._adventure.captions)
        return useful.get(name, True)

    def action_for(self, name: str) -> UiAction | None:
        """What a button with this `action=` does, or None if that cannot be done now."""
        session, adventure = self._session, self._adventure
        is_in_play = not (self.is_main_menu or session.queries.state.is_over)
        match name:
            case "continue" if self._has_game() or self._had_saves:
                return actions.ContinueGame(adventure.name)
            case "new_game":
                return actions.PlayAgain()
            case "save" | "pause" if is_in_play:
                return actions.OpenScreen(name)
            case "log" if not self.is_main_menu:
                return actions.OpenScreen(name)
            case "load" | "settings" | "accessibility" | "controls":
                return actions.OpenScreen(name)
            case "credits" | "achievements" if getattr(adventure, name) or name in adventure.menus:
                return actions.OpenScreen(name)
            case "undo" if session.can_undo and not self.is_main_menu:
                return actions.Undo()
            case "hint" if is_in_play and adventure.gives_hints and not session.stage.scripted:
                return actions.AskForHint()
            case "try_again" if session.lost:
                return actions.TryAgain()
        return {
            "close": actions.CloseScreen(),
            "main_menu": actions.GoToLauncher(),
            "quit": actions.Quit(),
        }.get(name)

    def make(self, name: str) -> MenuScreen:
        """The menu of one of the names that `OpenScreen` takes."""
        adventure, state = self._adventure, self._session.queries.state
        host = MenuHost(adventure, self)
        own = adventure.menus.get(f"{name}/{state.ending}") or adventure.menus.get(name)
        if own:
            menu = MenuScreen(name, partial(self._own_widgets, own), host, own)
            menu.dims = not (own.backdrop or own.scene)
        elif name == "controls":
            menu = ControlsScreen()
        elif name == "log":
            menu = LogScreen(self._session.log.lines())
        else:
            look = _CoverLook(adventure.cover) if name == "main_menu" else None
            menu = MenuScreen(name, getattr(self._stock, name), host, look)
            if name == "pause" and "help" not in adventure.theme.hidden:
                menu.help_rows = self._screen.help_rows
                menu.spoken_help_lines = self._screen.spoken_help_lines
        menu.takes_undo = name in ("pause", "lost")
        if name in (*_OVER_A_LIVE_SCENE, "main_menu"):
            menu.closes_on_escape = host.can_close = False
            menu.pauses = name == "main_menu" and not (own and own.scene)
        return menu

    def _own_widgets(self, menu: LoadedScreen) -> Widget:
        """The widgets of an author's menu, or after a fault in it those of the engine's.

        A menu with no button to leave it gets one. A settings menu gets buttons for the
        Accessibility and Controls pages, if it lacks them.
        """
        if menu in self._broken:
            stock: Widget = getattr(self._stock, menu.name)()
            return stock
        self._broken.add(menu)
        root = menu.layout(self._story())
        self._broken.remove(menu)
        text, ways_out = _WAYS_OUT.get(menu.name, (UiString.BACK, ("close",)))
        buttons = [each for each in widgets_in(root) if isinstance(each, Button)]
        if menu.name == "settings" and not any(each.action == "accessibility" for each in buttons):
            root = Column(root, access_buttons())
        if root and any(each.enabled and each.action in ways_out for each in buttons):
            return root
        return Column(root, Button(text, action=ways_out[0], width=220))

    def forget_saves(self) -> None:
        """Ask the disk again whether there is a save to continue from."""
        vars(self).pop("_had_saves", None)

    @cached_property
    def _had_saves(self) -> bool:
        return bool(self.slots.filled())

    @property
    def _stock(self) -> StockMenus:
        assert self._screen.style
        return StockMenus(self._adventure, self._screen.style.home, self.action_for, self._loss)

    def _story(self) -> MenuStory:
        queries = self._session.queries
        return MenuStory(queries, ending=queries.state.ending, loss=self._loss())

    def _loss(self) -> str:
        loss, translate = self._session.queries.state.lost, self._session.localization.translate
        return Say(None, loss.text, loss.fills).display_text(translate) if loss else ""

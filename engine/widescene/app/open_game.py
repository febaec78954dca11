"""`OpenGame`: a session with its screen and menus. It carries out what scripts ask of the app."""

from collections import deque
from collections.abc import Callable, Iterator

from ..faults import author_errors, source_of
from ..model.strings import UiString
from ..ui.actions import UiAction
from ..ui.screens.game import GameScreen
from ..ui.screens.hint_card import HintScreen
from ..ui.widgets import UiStyle
from ..world.actions import Achieve, RunMenuAction
from ..world.commands import Command
from ..world.events import AppRequested, GameEvent, StateRestored
from .achievements import AchievementStore
from .hints import GuideSource, Hints
from .menus import Menus
from .platform import Storage
from .session import Session


class OpenGame:
    def __init__(
        self,
        session: Session,
        style: UiStyle,
        storage: Storage,
        has_game: Callable[[], bool],
        guides: GuideSource,
    ) -> None:
        self.session, self.screen = session, GameScreen(session, style)
        self.declared = session.adventure  # whose first scene a main menu has not replaced
        self.achievements = AchievementStore(storage, session.saving.slots, session.adventure)
        self.menus = Menus(session, self.screen, self.achievements, has_game)
        self.hints = Hints(session, guides)
        self.screen.overlays.services = self.menus
        self._new_achievements: deque[str] = deque()
        self._menu_actions: deque[str] = deque()
        self._replayed: list[Command] = []  # those that a load is playing again
        session.stage.events.subscribe(self._on_event)

    def hint_screen(self) -> HintScreen:
        hints, session = self.hints, self.session
        return HintScreen(lambda: hints.card, session.adventure, self.menus)

    def take_achievements(self) -> list[str]:
        """The names of those that have been earned for the first time since the last call."""
        names, self._new_achievements = list(self._new_achievements), deque()
        return names

    def notice_for(self, achievement: str) -> str:
        translate = self.session.localization.translate
        title = translate(self.session.adventure.achievements[achievement].title)
        return translate(UiString.ACHIEVED, {"title": title})

    def call_hooks(self, achievement: str) -> None:
        for hook in self.session.adventure.achievement_hooks:
            with author_errors(source_of(hook)):
                hook(achievement)

    def take_menu_actions(self) -> Iterator[UiAction]:
        """What `game.menu` has asked for, once its script has ended."""
        if not self.session.stage.busy:
            self._replayed = []
        while self._menu_actions and not self.session.stage.scripted:
            self.menus.forget_saves()
            if action := self.menus.action_for(self._menu_actions.popleft()):
                yield action

    @property
    def _is_replaying(self) -> bool:
        """A save in the middle of a script that ends by quitting must not quit at every load."""
        return any(each is self.session.stage.command for each in self._replayed)

    def _on_event(self, event: GameEvent) -> None:
        match event:
            case StateRestored():
                self._menu_actions.clear()
                self._replayed = self.session.stage.checkpoint()[1]
            case AppRequested(Achieve(name)):
                if self.achievements.award(name):
                    self._new_achievements.append(name)
            case AppRequested(RunMenuAction(action)) if not self._is_replaying:
                self._menu_actions.append(action)

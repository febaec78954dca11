"""What an adventure declares for its screens: the screens themselves, prompts and achievements."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, TypeVar

from .objects import Declared, When
from .scripts import S, Script
from .widgets import Anchor, Widget

Layout = Callable[[Any], Widget | None]
"""A screen's function: from the read-only story to its widgets."""

L = TypeVar("L", bound=Layout)

MENUS = (
    *("main_menu", "pause", "save", "load", "settings"),
    *("ending", "lost", "credits", "achievements"),
)
"""The engine's screens that are no part of the game's state. Declaring one replaces it."""

HUD = "hud"
"""The screen that stands for the buttons in the corner. It is always up during play."""


@dataclass(frozen=True, eq=False)
class ScreenDeclaration(Declared):
    """`Adventure.screen` documents the fields."""

    name: str
    layout: Layout
    key: str | None
    modal: bool
    shown: bool
    when: When
    closable: bool
    label: str | None
    anchor: Anchor | None
    panel: bool | None
    backdrop: str | None
    scene: str | None
    start: str | None
    ending: str | None


@dataclass(frozen=True, eq=False)
class PromptAnswer(Declared):
    texts: tuple[str, ...]
    when: When
    script: Script
    hints: Sequence[str] = ()


@dataclass(frozen=True, eq=False)
class Prompt(Declared):
    """A question that the player answers by typing. List it in `dialogues=`, and `game.open` it.

    It closes once it is answered. With `closable`, the player may also leave it unanswered.
    """

    name: str
    question: str
    _: KW_ONLY
    closable: bool = True
    answers: list[PromptAnswer] = field(default_factory=list, init=False, repr=False)

    def answer(self, *texts: str, when: When = None, hints: Sequence[str] = ()) -> Callable[[S], S]:
        """Decorate the script for any of these answers. `ANY` takes all that no other script does.

        Letter case, accents and outer spaces do not matter.
        """

        def add(script: S) -> S:
            self.answers.append(PromptAnswer(texts, when, script, hints))
            return script

        return add


@dataclass(frozen=True, eq=False)
class Achievement(Declared):
    """Something to earn with `game.achieve(name)`. It outlives saves and new games.

    The Achievements page shows a `secret` one's title and text only once it is earned.
    """

    name: str
    title: str
    text: str = ""
    _: KW_ONLY
    icon: str | None = None
    secret: bool = False

"""`Adventure`, and what belongs to no one scene: items and dialogues."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from ..space import Size
from .controls import Controls, SchemeName
from .objects import Actor, Declared, Derived, Sound, Transition, When
from .scene import Scene
from .screens import Achievement, L, Prompt, ScreenDeclaration
from .scripts import ANY, Binding, S, Script, bind_remarks, script_decorator
from .theme import Theme
from .verbs import Verb
from .widgets import Anchor

Migration = Callable[[dict[str, Any]], None]
AchievementHook = Callable[[str], None]


@dataclass(frozen=True, eq=False)
class Item(Declared):
    """Something that the player can carry."""

    name: str
    icon: str
    _: KW_ONLY
    label: Derived[str] | None = None
    bindings: list[Binding] = field(default_factory=list, init=False, repr=False)

    def on(
        self, verb: str, using: str | None = None, *, hints: Sequence[str] = ()
    ) -> Callable[[S], S]:
        """Decorate the script for a verb on this item. `using` combines two, in either order."""
        return script_decorator(self.bindings, verb, self.name, using, hints)

    def remark(self, *, using: str | None = None, **lines: str | None) -> None:
        """Like `Scene.remark`, for this item."""
        bind_remarks(self.bindings, self.name, lines, using)


@dataclass(frozen=True, eq=False)
class Option(Declared):
    text: str
    when: When
    once: bool
    ends: bool
    say: bool | str
    script: Script
    hints: Sequence[str] = ()


@dataclass(frozen=True, eq=False)
class Dialogue(Declared):
    """A list of things to say, which a script opens with `game.open(name)`."""

    name: str
    options: list[Option] = field(default_factory=list, init=False, repr=False)

    def option(
        self,
        text: str,
        when: When = None,
        once: bool = False,
        ends: bool = False,
        say: bool | str = True,
        *,
        hints: Sequence[str] = (),
    ) -> Callable[[S], S]:
        """Decorate the script that runs after the player has said `text`.

        A `once` option is gone when it has been chosen. An `ends` option closes the dialogue.
        `say` is `False` for an option that is not spoken, or other words to speak for it.
        """

        def add(script: S) -> S:
            self.options.append(Option(text, when, once, ends, say, script, hints))
            return script

        return add


@dataclass(frozen=True, eq=False)
class Adventure(Declared):
    """A whole game. It starts in the first scene.

    `story` is a dataclass with defaults, for all that the game remembers. `view` is how much of a
    scene shows at once, in scene pixels; the window scales it. `blurb` is its line in the hub.
    """

    title: str
    _: KW_ONLY
    player: Actor
    scenes: Sequence[Scene]
    story: type | None = None
    items: Sequence[Item] = ()
    dialogues: Sequence[Dialogue | Prompt] = ()
    cast: Sequence[Actor] = ()
    """Actors who move between scenes."""
    view: Size = (800, 600)
    pixel_art: bool = False
    """Scales by whole numbers with no filtering, and stands things on whole pixels."""
    blurb: str = ""
    cover: str | None = None
    """Its picture in the hub. By default, what a new game first shows."""
    icon: str | None = None
    """For its window and its executable. By default, its cover or else the player's picture."""
    transition: Transition = "fade"
    undo: bool = True
    font: str | Sequence[str] | None = None
    """Of several, each character is set in the first that has it, and last in the engine's."""
    font_pixels: int | None = None
    """A pixel font's native size. Text is drawn at whole multiples of it, on panels to match."""
    language: str = "en"
    """The code of the language that it is written in."""
    emphasis: str | None = None
    """A sign, such as `"*"`, a pair of which emphasises the words between them in any text."""
    voice_fallback: bool = True
    """Whether a line with no recording in the player's language plays the original's."""
    sounds: Sequence[Sound] = ()
    """Those that loop in every scene, while their `when` holds."""
    captions: Mapping[str, str] = field(default_factory=dict)
    """Words for sounds, by file. They show whenever one starts, if the player has asked."""
    id: str | None = None
    """The key that its saves are stored under. By default its folder's name, separate per project.
    """
    renamed: Mapping[str, str] = field(default_factory=dict)
    """Old names and enum values, each with its new one, so that old saves still load."""
    verbs: Sequence[Verb] = ()
    """In the order in which the controls offer them. Look, talk and use are added if missing."""
    controls: SchemeName | Controls = "two_buttons"
    theme: Theme | None = None
    achievements: Sequence[Achievement] = ()
    credits: str = ""
    """Rolling credits. A line that starts with `#` is a heading."""
    main_menu: str | None = None
    """The first scene's name, if that scene is the main menu. Its scripts call `game.menu`."""
    hints: bool = False
    """Whether the player can ask for a hint. Hints are worked out from the solver's proof."""
    screens: list[ScreenDeclaration] = field(default_factory=list, init=False, repr=False)
    achievement_hooks: list[AchievementHook] = field(default_factory=list, init=False, repr=False)
    migrations: list[Migration] = field(default_factory=list, init=False, repr=False)
    bindings: list[Binding] = field(default_factory=list, init=False, repr=False)

    def on(
        self, verb: str, name: str = ANY, using: str | None = None, *, hints: Sequence[str] = ()
    ) -> Callable[[S], S]:
        """Decorate a script for every scene: a default reply, a `"timer"` or a `"press"`."""
        return script_decorator(self.bindings, verb, name, using, hints)

    def remark(self, name: str = ANY, *, using: str | None = None, **lines: str | None) -> None:
        """Like `Scene.remark`, in every scene."""
        bind_remarks(self.bindings, name, lines, using)

    def screen(
        self,
        name: str,
        key: str | None = None,
        *,
        modal: bool = True,
        shown: bool = False,
        when: When = None,
        closable: bool = True,
        label: str | None = None,
        anchor: Anchor | None = None,
        panel: bool | None = None,
        backdrop: str | None = None,
        scene: str | None = None,
        start: str | None = None,
        ending: str | None = None,
    ) -> Callable[[L], L]:
        """Decorate a function from the read-only story to widgets. A menu's name replaces that.

        With `modal=False` it stays up during play, and with `shown` it is up from the start. While
        `when` holds, its `key` opens and closes it, as does a button with its `label`. Escape
        closes a `closable` one. It lies at an `anchor` of the view, on the theme's `panel`, over a
        `backdrop` picture. A main menu may show a `scene`, and its new game may use the thing
        `start` at once, to pass a title card. `ending` keeps an ending screen to one ending.
        """

        def add(layout: L) -> L:
            self.screens.append(
                ScreenDeclaration(
                    *(name, layout, key, modal, shown, when, closable, label),
                    *(anchor, panel, backdrop, scene, start, ending),
                )
            )
            return layout

        return add

    def achieved(self, hook: AchievementHook) -> AchievementHook:
        """Decorate a function that tells a store of an achievement, by name.

        It is called when one is earned, and for all earned so far when the game is opened.
        """
        self.achievement_hooks.append(hook)
        return hook

    def migration(self, migrate: Migration) -> Migration:
        """Decorate a function that updates a saved story, as a dict, whenever one is loaded."""
        self.migrations.append(migrate)
        return migrate

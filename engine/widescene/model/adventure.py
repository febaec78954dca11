"""`Adventure`, and what belongs to no one scene: items and dialogues."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal

from ..space import Size
from .objects import Actor, Declared, Derived, When
from .scene import Scene
from .scripts import ANY, Binding, S, Script, bind_remarks, script_decorator

Transition = Literal["fade", "cut"]
Migration = Callable[[dict[str, Any]], None]


@dataclass(frozen=True, eq=False)
class Item(Declared):
    """Something that the player can carry."""

    name: str
    icon: str
    _: KW_ONLY
    label: Derived[str] | None = None
    bindings: list[Binding] = field(default_factory=list, init=False, repr=False)

    def on(self, verb: Literal["look", "use"], using: str | None = None) -> Callable[[S], S]:
        """Decorate the script for a verb on this item. `using` combines two, in either order."""
        return script_decorator(self.bindings, verb, self.name, using)

    def remark(
        self, *, look: str | None = None, use: str | None = None, using: str | None = None
    ) -> None:
        """Have the player say a line on looking at it, on using it, or on `using` another on it."""
        bind_remarks(self.bindings, self.name, look, use, using)


@dataclass(frozen=True, eq=False)
class Option(Declared):
    text: str
    when: When
    once: bool
    ends: bool
    script: Script


@dataclass(frozen=True, eq=False)
class Dialogue(Declared):
    """A list of things to say, which a script opens with `game.open(name)`."""

    name: str
    options: list[Option] = field(default_factory=list, init=False, repr=False)

    def option(
        self, text: str, when: When = None, once: bool = False, ends: bool = False
    ) -> Callable[[S], S]:
        """Decorate the script that runs after the player has said `text`.

        A `once` option is gone when it has been chosen. An `ends` option closes the dialogue.
        """

        def add(script: S) -> S:
            self.options.append(Option(text, when, once, ends, script))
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
    dialogues: Sequence[Dialogue] = ()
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
    font: str | None = None
    font_pixels: int | None = None
    """A pixel font's native size. Text is drawn at whole multiples of it, on panels to match."""
    language: str = "en"
    """The code of the language that it is written in."""
    id: str | None = None
    """The key that its saves are stored under. By default its folder's name, separate per project.
    """
    renamed: Mapping[str, str] = field(default_factory=dict)
    """Old names and enum values, each with its new one, so that old saves still load."""
    migrations: list[Migration] = field(default_factory=list, init=False, repr=False)
    bindings: list[Binding] = field(default_factory=list, init=False, repr=False)

    def on(
        self,
        verb: Literal["look", "use", "talk", "timer"],
        name: str = ANY,
        using: str | None = None,
    ) -> Callable[[S], S]:
        """Decorate a script that applies in every scene: a default reply, or a timer's end."""
        return script_decorator(self.bindings, verb, name, using)

    def remark(
        self,
        name: str = ANY,
        *,
        look: str | None = None,
        use: str | None = None,
        using: str | None = None,
    ) -> None:
        """Like `Scene.remark`, in every scene."""
        bind_remarks(self.bindings, name, look, use, using)

    def migration(self, migrate: Migration) -> Migration:
        """Decorate a function that updates a saved story, as a dict, whenever one is loaded."""
        self.migrations.append(migrate)
        return migrate

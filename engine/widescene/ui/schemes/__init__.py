"""Control schemes: each turns the player's gestures on the scene and on items into commands.

- `base` has `Scheme`, with what they all share, and `two_button` is the default one.
- `sentences` has `VerbScheme`, which the verb `bar`, the `coin`, the cursors that `cycle` and an
  author's `custom` controls are built on. `icons` draws the verbs.
- `actions` has what their buttons ask for.

`GameSession` is what a scheme or a screen may use of the running game.
"""

from collections.abc import Collection, Sequence
from typing import Protocol

from ...model.loaded import LoadedAdventure
from ...settings import Settings
from ...stage import ScrollInput, Stage
from ...world.commands import Command


class GameSession(Protocol):
    """The application's `Session` documents the members."""

    @property
    def adventure(self) -> LoadedAdventure: ...
    @property
    def stage(self) -> Stage: ...
    @property
    def settings(self) -> Settings: ...
    @property
    def clock(self) -> float: ...
    @property
    def free(self) -> bool: ...
    @property
    def choosing(self) -> bool: ...
    @property
    def asked(self) -> Collection[str]: ...
    @property
    def captions(self) -> Sequence[str]: ...
    def advance(self, seconds: float, controls: ScrollInput | None = None) -> None: ...
    def submit(self, command: Command) -> None: ...

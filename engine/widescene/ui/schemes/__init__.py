"""Control schemes: each turns the player's gestures on the scene and on items into commands.

`ControlScheme` is what the game screen needs of one, and `GameSession` is what a scheme or a screen
may use of the running game.
"""

from collections.abc import Collection, Sequence
from typing import Protocol

from ...input.gestures import PointerGesture
from ...model.loaded import Interactable, LoadedAdventure
from ...render.build import DraggedProp
from ...settings import Settings
from ...space import Point, Size
from ...stage import ScrollInput, Stage
from ...world.commands import Command
from ..frame import Frame


class GameSession(Protocol):
    """The application's `Session` documents the members."""

    @property
    def adventure(self) -> LoadedAdventure: ...
    @property
    def stage(self) -> Stage: ...
    @property
    def settings(self) -> Settings: ...
    @property
    def languages(self) -> Sequence[str]: ...
    @property
    def language(self) -> str: ...
    @property
    def clock(self) -> float: ...
    @property
    def free(self) -> bool: ...
    @property
    def choosing(self) -> bool: ...
    @property
    def can_undo(self) -> bool: ...
    @property
    def asked(self) -> Collection[str]: ...
    def advance(self, seconds: float, controls: ScrollInput | None = None) -> None: ...
    def submit(self, command: Command) -> None: ...


class ControlScheme(Protocol):
    """`secondary` is the right button, or the key for looking."""

    @property
    def held(self) -> str | None:
        """The item, or draggable prop, that the next click will use on something."""

    @property
    def dragged(self) -> DraggedProp | None:
        """The prop that is being dragged."""

    @property
    def is_pressing(self) -> bool:
        """Whether a press on the scene has begun, and may yet become a drag."""

    @property
    def walk_marker(self) -> tuple[Point, float] | None:
        """Where the player was last sent by a click, and the session's clock at the time."""

    def on_pointer(self, gesture: PointerGesture, frame: Frame) -> None:
        """A gesture of the pointer on the scene."""

    def on_thing(self, thing: Interactable, point: Size, *, secondary: bool) -> None:
        """The same by key, on the thing that has the focus."""

    def on_item(self, item: str, *, secondary: bool) -> None:
        """A click or a key on an item in the inventory."""

    def cancel_press(self) -> None:
        """Drop a press or a drag, since its release will not come."""

    def put_away(self) -> None:
        """Let go of what is held."""

    def update(self, seconds: float) -> None:
        """The game has advanced by so much."""

    def reset(self) -> None:
        """The state has been replaced, so forget all that referred to it."""

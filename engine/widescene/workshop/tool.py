"""`Tool`: what the workshop needs of each of its tools."""

from dataclasses import dataclass
from typing import Protocol

from pygame.event import Event

from ..app.session import Session
from ..camera import View
from ..render.draw_list import DrawList
from ..space import Size
from ..stage import Stage
from ..ui.actions import UiAction
from .debug_draw import DebugDraw
from .toolbar import ToolButton


@dataclass(frozen=True)
class ToolContext:
    session: Session
    draw_list: DrawList  # of the frame on show
    window: Size
    pointer: Size | None  # in window pixels
    hovered: UiAction | None  # the action of the widget under the pointer

    @property
    def stage(self) -> Stage:
        return self.session.stage

    @property
    def view(self) -> View:
        return self.draw_list.view


class Tool(Protocol):
    """A tool that raises `Fault` has it shown as a notice. From `draw`, it is also turned off."""

    key: int | None  # turns it on and off
    label: str  # of its button
    tip: str
    uses_mouse: bool = False  # in the scene; only one such tool is on at a time
    pauses: bool = False  # whether the game waits while it is on

    def draw(self, debug_draw: DebugDraw, context: ToolContext) -> None: ...

    def draw_panels(self, debug_draw: DebugDraw, context: ToolContext, corner: Size) -> None:
        """Draw over every tool's marks. `corner` is the free one below the toolbar."""
        return

    def buttons(self, context: ToolContext) -> list[list[ToolButton]]:
        """Return its own row of the toolbar, in groups."""
        return []

    def help(self, context: ToolContext) -> str:
        """Return a line to show while it is on."""
        return ""

    def update(self, seconds: float, context: ToolContext) -> None:
        """Real time has passed, even if the game is paused."""
        return

    def handle(self, event: Event, context: ToolContext) -> bool:
        """True keeps the event from the other tools and from the game."""
        return False

    def on_toggle(self, context: ToolContext) -> None:
        """It is about to be turned on, or has been turned off."""
        return

    def interrupt(self) -> None:
        """End any drag: a menu has opened or the game is quitting, so no release will come."""
        return

    def is_modal(self, context: ToolContext) -> bool:
        """Whether it has a question. It is then turned on, and is the only tool to be used."""
        return False

    def is_typing(self) -> bool:
        return False

    def status(self, context: ToolContext) -> str:
        """Return a few words for the workshop's heading."""
        return ""

    def warning(self, context: ToolContext) -> str:
        """Return a line to show below its help."""
        return ""

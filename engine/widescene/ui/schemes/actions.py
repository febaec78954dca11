"""What the buttons of the control schemes ask for."""

from dataclasses import dataclass

from ..actions import BlockClicks, UiAction


@dataclass(frozen=True)
class PickVerb(UiAction):
    verb: str | None  # None to walk


@dataclass(frozen=True)
class ToggleVerbs(UiAction):
    """Open or close the icon bar."""


@dataclass(frozen=True)
class CloseVerbs(BlockClicks):
    """A click beside an open coin."""


@dataclass(frozen=True)
class ScrollItems(UiAction):
    by: int  # rows


@dataclass(frozen=True)
class PressControl(UiAction):
    """A button of an author's own controls."""

    name: str

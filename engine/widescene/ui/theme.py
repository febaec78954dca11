"""`UiTheme`: how the interface looks, as data."""

from dataclasses import dataclass, field

from ..assets.fonts import Typeface
from ..model.loaded import LoadedAdventure

Colour = tuple[int, int, int, int]


@dataclass(frozen=True)
class PanelStyle:
    """A rounded rectangle. Lengths are in interface units."""

    fill: Colour
    radius: float
    border: Colour | None = None
    shadow: float = 0


@dataclass(frozen=True)
class UiTheme:
    typeface: Typeface = field(default_factory=Typeface)

    text: Colour = (255, 247, 230, 255)
    text_muted: Colour = (205, 182, 176, 255)
    text_dark: Colour = (52, 34, 44, 255)  # on `selected` and `bubble`
    accent: Colour = (255, 192, 96, 255)
    speaker: Colour = (176, 84, 52, 255)  # a name in a speech bubble

    panel: PanelStyle = PanelStyle((40, 27, 38, 235), 16, border=(255, 225, 190, 46), shadow=12)
    chip: PanelStyle = PanelStyle((40, 27, 38, 200), 14, border=(255, 225, 190, 40))  # labels, HUD
    control: PanelStyle = PanelStyle((255, 235, 210, 24), 10)  # buttons, rows and items
    highlight: PanelStyle = PanelStyle((255, 225, 190, 56), 10, border=(255, 192, 96, 220))
    selected: PanelStyle = PanelStyle((255, 192, 96, 255), 10)
    bubble: PanelStyle = PanelStyle((255, 247, 230, 255), 14, shadow=7)

    # Vertical gradients, from top to bottom.
    dim: tuple[Colour, Colour] = (22, 12, 28, 130), (22, 12, 28, 200)  # over the scene, for menus
    backdrop: tuple[Colour, Colour] = (30, 21, 42, 255), (74, 40, 52, 255)  # of the launcher
    title_tint: Colour = (22, 12, 28, 128)  # over the scene, for a title card


def theme_of(adventure: LoadedAdventure) -> UiTheme:
    return UiTheme(adventure.font)

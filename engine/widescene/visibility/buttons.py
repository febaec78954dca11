"""Where the stock buttons lie that are always over the scene, so that no click goes through."""

from ..media import Rect
from ..model.loaded import LoadedAdventure
from ..model.screens import HUD

_DESIGN_SIZE = (800, 600)  # units; every screen fits an area of this size
SMALLEST_AREA = (200, 150)  # window pixels; in a smaller one, the interface overhangs


def interface_unit(area: Rect) -> float:
    """The window pixels to one unit of an interface that fills an area."""
    width, height = map(max, area.size, SMALLEST_AREA)
    return min(width / _DESIGN_SIZE[0], height / _DESIGN_SIZE[1])


def stock_buttons(adventure: LoadedAdventure, scene: str) -> list[str]:
    """The actions of the buttons in a scene's corner, from left to right."""
    if HUD in adventure.screens or scene == adventure.menu_scene:
        return []
    return [each for each in ("main_menu", "pause") if each not in adventure.theme.hidden]


def corner_buttons(area: Rect, count: int = 2) -> list[Rect]:
    """Where so many of them lie, from left to right, if the view fills an area of the window."""
    unit = interface_unit(area)
    inset, top, side, step = (round(each * unit) for each in (50, 10, 40, 46))
    last = Rect(area.right - inset, area.y + top, side, side)
    return [last.move(-step * each, 0) for each in reversed(range(count))]

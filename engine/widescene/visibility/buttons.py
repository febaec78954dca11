"""Where the two buttons lie that are always over the scene, so that no click goes through."""

from pygame import Rect

_DESIGN_SIZE = (800, 600)  # units; every screen fits an area of this size


def interface_unit(area: Rect) -> float:
    """The window pixels to one unit of an interface that fills an area."""
    return max(0.25, min(area.w / _DESIGN_SIZE[0], area.h / _DESIGN_SIZE[1]))


def corner_buttons(area: Rect) -> tuple[Rect, Rect]:
    """The home button and the menu button, for a view that fills an area of the window."""
    unit = interface_unit(area)
    inset, top, side, step = (round(each * unit) for each in (50, 10, 40, 46))
    menu = Rect(area.right - inset, area.y + top, side, side)
    return menu.move(-step, 0), menu

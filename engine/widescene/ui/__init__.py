"""All that is drawn in screen space, at the window's own resolution.

Each frame lays the interface out afresh as a list of `Widget`s in a `Layout`. A widget is a picture
and what a click on it means, so the interface holds no state. `skin` draws the pictures, from
`shapes`. `speech`, `inventory`, `dialogue`, `pointer`, `cards`, `pages` and `shelf` each lay out
one piece.
"""

from .layout import Intent, Layout, Line, Widget
from .skin import Skin

__all__ = ["Intent", "Layout", "Line", "Skin", "Widget"]

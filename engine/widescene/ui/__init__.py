"""All that is drawn in screen space, at the window's own resolution.

Each frame lays the interface out afresh as a list of `Widget`s in a `Ui`. A widget is a picture
and what a click on it means, so the interface holds no state. `skin` draws the pictures, from
`shapes`. `speech`, `inventory`, `dialogue`, `pointer`, `cards`, `pages` and `shelf` each lay out
one piece.
"""

from .context import Intent, Polyline, Ui, Widget
from .theme import SurfaceCache

__all__ = ["Intent", "Polyline", "SurfaceCache", "Ui", "Widget"]

"""Drawing and picking.

`compose` lays a scene out as a `Tableau`: plain data, back to front, only what is in view. Both
drawing and picking read that one list, so a thing is hit exactly where it was drawn. `Canvas` draws
it in a window, and `flatten` on a surface.
"""

from .canvas import Canvas
from .compose import compose
from .flatten import flatten
from .tableau import Stamp, Tableau

__all__ = ["Canvas", "Stamp", "Tableau", "compose", "flatten"]

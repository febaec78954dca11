"""Drawing and picking.

`compose` lays a scene out as a `Tableau`: plain data, back to front, only what is in view. Both
drawing and picking read that one list, so a thing is hit exactly where it was drawn. `Canvas` draws
it in a window, and `flatten` on a surface.
"""

from .canvas import Canvas
from .compose import compose, compose_still, head_of
from .flatten import flatten
from .tableau import Pane, Tableau

__all__ = ["Canvas", "Pane", "Tableau", "compose", "compose_still", "flatten", "head_of"]

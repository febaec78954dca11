"""Drawing and picking.

`compose` lays a scene out as a `Tableau`: plain data, back to front, only what is in view. Both
drawing and picking read that one list, so a thing is hit exactly where it was drawn. `Canvas` draws
it in a window, and `flatten` on a surface. A `Pen` and its `Ink` are for `@scene.draw`.
"""

from .canvas import Canvas
from .compose import compose, compose_still, head_of
from .flatten import flatten
from .ink import Ink
from .pen import Pen
from .tableau import Pane, Tableau

__all__ = [
    "Canvas",
    "Ink",
    "Pane",
    "Pen",
    "Tableau",
    "compose",
    "compose_still",
    "flatten",
    "head_of",
]

"""Where one can walk, and the shortest way there.

`grid` is the front, in scene pixels. Behind it, in cells: `mask` reads and writes `.walk` files,
`cover` lays areas on cells, `rooms` cuts the ground into rectangles, and
`search` finds routes through them.
"""

from .cover import Copies
from .grid import WalkGrid
from .mask import MAX_CELLS

__all__ = ["MAX_CELLS", "Copies", "WalkGrid"]

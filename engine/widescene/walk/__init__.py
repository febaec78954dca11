"""Where one can walk, and the shortest way there.

`grid` is the front, in scene pixels. Behind it, in cells: `mask` reads and writes `.walk` files,
`cover` lays areas on cells, `rooms` cuts the ground into rectangles, and `halls` stacks those
into corridors. `plan` finds routes through them, with `search` for the true shortest, or with
`rough` where the ground is too speckled for that. `resample` moves ground onto other cells, and
`losses` finds the passages that this closed.
"""

from .grid import RepeatedShape, WalkGrid
from .mask import MAX_CELLS

__all__ = ["MAX_CELLS", "RepeatedShape", "WalkGrid"]

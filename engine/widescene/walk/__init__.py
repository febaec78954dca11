"""Walkable ground and pathfinding.

`WalkGrid`, in `grid`, is the public class and works in scene pixels. `mask` reads and writes its
`.walk` files, and `resample` converts it to another cell size.

The other modules search for routes, and measure in cells. Read them in this order:

1. `runs` finds the runs of cells in each row, and `rectangles` merges those into a navigation mesh.
   The edge that two rectangles share is a *portal*.
2. `corridors` chains rectangles into corridors, inside which a route has no choice to make.
3. `pathfinder` takes a query, tests for a straight line, and otherwise searches within a limit.
4. `any_angle` is the search: any-angle A*, which finds the true shortest route.
5. `waypoints` runs that search in short legs, where `obstacles` finds many small ones.
6. `lattice` narrows the ground down for it where obstacles are very dense. It is a
   wavefront in numpy, whose path may be slightly longer than the shortest.
"""

from .grid import RepeatedShape, WalkGrid
from .mask import MAX_CELLS

__all__ = ["MAX_CELLS", "RepeatedShape", "WalkGrid"]

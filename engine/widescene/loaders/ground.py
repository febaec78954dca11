"""A scene's walkable ground: its mask, else its floor, else everywhere."""

from collections.abc import Sequence
from math import ceil
from pathlib import Path

import numpy as np

from ..faults import Fault, Where
from ..model import Scene, values
from ..space import Box
from ..walk import MAX_CELLS, Copies, WalkGrid


def load_ground(scene: Scene, box: Box, masks: Path | None, walls: Sequence[Copies]) -> WalkGrid:
    """`masks` is None for a map that has no project, which must open whatever its walls leave."""
    cell, size, origin = (
        values.positive(10 if scene.cell is None else scene.cell, "cell"),
        box.size,
        box.corners[0],
    )
    cells = ceil(size[0] / cell), ceil(size[1] / cell)
    if cells[0] * cells[1] > MAX_CELLS:
        raise Fault(
            f"the scene has {cells[0]}x{cells[1]} cells, over the limit of {MAX_CELLS:,}; "
            "give it a larger cell"
        )
    floor = [
        values.area(each, "each area of floor") for each in values.listed(scene.floor, "floor")
    ]
    mask = _mask_of(scene.name, masks) if masks else None
    if scene.endless and mask:
        raise Fault(f"the scene {scene.name!r} is endless, so it can have no mask", Where(mask))
    if scene.endless and (floor or walls) and (size[0] % cell or size[1] % cell):
        raise Fault("for an endless scene's ground to repeat, its size must be whole cells")
    if mask:
        ground = WalkGrid.load(mask, cell, size=cells, origin=origin)
    elif floor:
        ground = WalkGrid.covering(floor, cells, cell, origin)
    else:
        ground = WalkGrid(np.ones(cells[::-1], bool), cell, origin)
    ground = ground.without(walls) if walls else ground
    if masks is None and not ground.cells.any():
        ground = ground.with_cells(~ground.cells)
    if not ground.cells.any():
        raise Fault(f"the scene {scene.name!r} has no walkable cell", Where(mask) if mask else None)
    return ground


def _mask_of(scene: str, masks: Path) -> Path | None:
    wanted = f"{scene}.walk"
    files = {path.name: path for path in masks.glob("*")}
    if wanted in files:
        return files[wanted]
    # Such a mask would be found on one system and silently passed over on another.
    for name, path in files.items():
        if name.casefold().removesuffix(".txt") == wanted.casefold():
            raise Fault(f"the mask of the scene {scene!r} must be named {wanted!r}", Where(path))
    return None

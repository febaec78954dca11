"""A scene's walkable ground: its mask, else its floor, else everywhere."""

from math import ceil
from pathlib import Path

from ..faults import Fault, Where
from ..model import Scene, values
from ..space import Box, Shape, Size
from ..walk import MAX_CELLS, WalkGrid


def load_ground(scene: Scene, size: Size, masks: Path) -> WalkGrid:
    cell = values.positive(scene.cell, "cell")
    cells = ceil(size[0] / cell), ceil(size[1] / cell)
    if cells[0] * cells[1] > MAX_CELLS:
        raise Fault(
            f"the scene has {cells[0]}x{cells[1]} cells, over the limit of {MAX_CELLS:,}; "
            "give it a larger cell"
        )
    floor = [
        values.area(each, "each area of floor") for each in values.listed(scene.floor, "floor")
    ]
    mask = _mask_of(scene.name, masks)
    if mask:
        ground = WalkGrid.load(mask, cell, size=cells)
    else:
        everywhere = Shape(Box(0, 0, cells[0] * cell, cells[1] * cell).corners)
        ground = WalkGrid.covering(floor or [everywhere], cells, cell)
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

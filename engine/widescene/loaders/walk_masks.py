"""Loads a scene's walkable ground: from its mask file, else its floor areas, else everywhere."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ..faults import Diagnostics, Fault, SourceLocation
from ..files import file_name
from ..model import validate
from ..model.scene import Scene
from ..space import Box
from ..walk import MAX_CELLS, RepeatedShape, WalkGrid
from ..walk.mask import read_mask


@dataclass(frozen=True)
class MaskFolder:
    folder: Path
    fit: bool = False  # accept a mask of the wrong size, since the workshop will resample it


@dataclass(frozen=True)
class GroundLayers:
    """The grids that become the `LoadedScene` fields of the same names."""

    mask: WalkGrid
    walls: WalkGrid
    floor: WalkGrid


def load_ground(
    scene: Scene,
    box: Box,
    masks: MaskFolder | None,
    walls: Sequence[RepeatedShape],
    report: Diagnostics,
) -> GroundLayers:
    """`masks` is None for a map preview, which must open even if its walls block every cell."""
    cell = validate.cell(10 if scene.cell is None else scene.cell)
    across, down = np.ceil([side / cell for side in box.size]).tolist()
    if across * down > MAX_CELLS:
        raise Fault(
            f"the scene has {across:.8g}x{down:.8g} cells, over the limit of {MAX_CELLS:,}; "
            "give it a larger cell"
        )
    size = int(across), int(down)
    everywhere = WalkGrid(np.ones(size[::-1], bool), cell, box.corners[0])
    blocked = WalkGrid.from_shapes(walls, size, cell, everywhere.origin)
    endless = any(validate.per_axis(scene.endless, "endless"))
    with report.collect(scene.where):
        areas = validate.listed(scene.floor, "floor")
        floor = [validate.area(each, "each area of floor") for each in areas]
        mask_file = find_mask(scene.name, masks.folder) if masks else None
        if endless and mask_file:
            raise Fault(
                f"the scene {scene.name!r} is endless, so it can have no mask",
                SourceLocation(mask_file),
            )
        if endless and (floor or walls) and any(side % cell for side in box.size):
            raise Fault("for an endless scene's ground to repeat, its size must be whole cells")
        floor_grid = (
            WalkGrid.from_shapes(floor, size, cell, everywhere.origin) if floor else everywhere
        )
        ground = GroundLayers(floor_grid, blocked, floor_grid)
        if mask_file and masks:
            cells = read_mask(mask_file, None if masks.fit else size)
            fits = cells.shape == everywhere.cells.shape
            ground = GroundLayers(
                floor_grid.with_cells(cells) if fits else everywhere, blocked, floor_grid
            )
        if (ground.mask.cells & ~blocked.cells).any():
            return ground
        if masks:
            where = SourceLocation(mask_file) if mask_file else None
            raise Fault(f"the scene {scene.name!r} has no walkable cell", where)
    return GroundLayers(everywhere, everywhere.with_cells(~everywhere.cells), everywhere)


def mask_name(scene: str) -> str:
    return file_name(f"{scene}.walk")


def find_mask(scene: str, masks: Path) -> Path | None:
    """A scene's mask file, or None. A name that is almost right is a fault."""
    wanted = mask_name(scene)
    names = os.listdir(masks) if os.access(masks, os.R_OK) and masks.is_dir() else []
    # If two Unicode spellings of the name exist, the one that the mask editor writes wins.
    if wanted in names:
        return masks / wanted
    files = {file_name(name): name for name in names}
    if wanted in files:
        return masks / files[wanted]
    # A name in the wrong case would work on one system and be silently ignored on another.
    for name, on_disk in files.items():
        if name.casefold().removesuffix(".txt") == wanted.casefold():
            raise Fault(
                f"the mask of the scene {scene!r} must be named {wanted!r}",
                SourceLocation(masks / on_disk),
            )
    return None

"""`widescene mask`."""

from pathlib import Path

import click
import numpy as np
import pygame

from ..faults import Fault, Where
from ..files import write_whole
from ..loaders.images import MOST_PIXELS, as_png, read_image
from ..walk import MAX_CELLS, WalkGrid
from .options import FILE, writing


@click.command()
@click.argument("source", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("-o", "--output", required=True, type=FILE, help="The file to write.")
@click.option(
    "--cell", default=10, show_default=True, type=click.IntRange(1, 100), help="Pixels to a cell."
)
def mask(source: Path, output: Path, cell: int) -> None:
    """Convert a .walk mask to a PNG, or back. White is walkable; black or clear is blocked."""
    with writing(output):
        match source.suffix.lower(), output.suffix.lower():
            case ".walk", ".png":
                write_whole(output, _to_png(WalkGrid.load(source), cell))
            case ".png", ".walk":
                _from_png(source, cell).save(output)
            case _:
                raise click.UsageError("convert a .walk file to a .png, or a .png to a .walk")


def _to_png(grid: WalkGrid, cell: int) -> bytes:
    if grid.cells.size * cell**2 > MOST_PIXELS:
        raise click.UsageError("that picture would be too large; give a smaller --cell")
    small = pygame.surfarray.make_surface(np.repeat(grid.cells.T[..., None] * 255, 3, axis=2))
    return as_png(pygame.transform.scale_by(small, cell))


def _from_png(path: Path, cell: int) -> WalkGrid:
    picture = read_image(path)
    centres = np.ix_(
        *(np.minimum(np.arange(0, side, cell) + cell // 2, side - 1) for side in picture.size)
    )
    if centres[0].size * centres[1].size > MAX_CELLS:
        raise Fault(
            f"this would be over the limit of {MAX_CELLS:,} cells; give a larger --cell",
            Where(path),
        )
    light = pygame.surfarray.array3d(picture)[centres].mean(axis=2) >= 128
    walkable = light & (pygame.surfarray.array_alpha(picture)[centres] >= 128)
    if not walkable.any():
        raise Fault("nothing here is white, so nothing would be walkable", Where(path))
    return WalkGrid(walkable.T)

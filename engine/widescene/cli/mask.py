"""`widescene mask`."""

from math import ceil
from pathlib import Path

import click
import numpy as np
import pygame

from ..faults import Fault, SourceLocation
from ..files import write_atomic
from ..loaders.images import MAX_PIXELS, as_png, read_image
from ..walk import MAX_CELLS, WalkGrid
from ..walk.mask import Cells
from ..walk.resample import Geometry, describe_losses, find_losses, resample
from .options import FILE, writing

_FAINTEST_LINE = 32  # how much darker than both its sides a line must be to count, out of 255


@click.command()
@click.argument("source", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("-o", "--output", required=True, type=FILE, help="The file to write.")
@click.option(
    "--cell", default=10, show_default=True, type=click.IntRange(1, 100), help="Pixels to a cell."
)
def mask(source: Path, output: Path, cell: int) -> None:
    """Convert a .walk mask to a PNG, or back. White is walkable; black or clear is blocked.

    Thin walls stay closed. A passage that is too narrow for the cells is reported.
    """
    with writing(output):
        match source.suffix.lower(), output.suffix.lower():
            case ".walk", ".png":
                write_atomic(output, _to_png(WalkGrid.load(source), cell))
            case ".png", ".walk":
                _from_png(source, cell, output)
            case _:
                raise click.UsageError("convert a .walk file to a .png, or a .png to a .walk")


def _to_png(grid: WalkGrid, cell: int) -> bytes:
    if grid.cells.size * cell**2 > MAX_PIXELS:
        raise click.UsageError("that picture would be too large; give a smaller --cell")
    small = pygame.surfarray.make_surface(
        np.repeat(grid.cells.T[..., None] * np.uint8(255), 3, axis=2)
    )
    return as_png(pygame.transform.scale_by(small, cell))


def _from_png(path: Path, cell: int, output: Path) -> None:
    image = read_image(path)
    size = ceil(image.width / cell), ceil(image.height / cell)
    if size[0] * size[1] > MAX_CELLS:
        raise Fault(
            f"this would be over the limit of {MAX_CELLS:,} cells; give a larger --cell",
            SourceLocation(path),
        )
    pixels = WalkGrid(_without_specks(_walkable_pixels(image), cell // 3), cell=1)
    if not pixels.cells.any():
        raise Fault("nothing here is white, so nothing would be walkable", SourceLocation(path))
    if cell == 1:  # the pixels are the cells, so nothing is lost
        pixels.save(output)
        return
    grid = resample(pixels, Geometry((0, 0), cell, size))
    if not grid.cells.any():
        raise Fault(
            "all that is white is narrower than a cell; give a smaller --cell", SourceLocation(path)
        )
    grid.save(output)
    for line in describe_losses(find_losses(pixels, grid), cell):
        click.echo(line)


def _walkable_pixels(image: pygame.Surface) -> Cells:
    """The pixels that are light and opaque, and not part of a thin anti-aliased line."""
    grey = (pygame.surfarray.array3d(image).sum(axis=2, dtype=np.uint16) // 3).astype(np.uint8)
    light = np.minimum(grey, pygame.surfarray.array_alpha(image))
    # A morphological closing erases dark lines up to 4 pixels wide, and leaves edges as they are.
    closed = np.pad(light, 4, "edge")
    for pick in (np.maximum, np.minimum):
        for _ in range(4):
            closed = pick(closed[1:], closed[:-1])
            closed = pick(closed[:, 1:], closed[:, :-1])
    walkable: Cells = (light >= 128) & (closed - light < _FAINTEST_LINE)
    return walkable.T


def _without_specks(walkable: Cells, largest: int) -> Cells:
    """Remove isolated dots up to `largest` pixels across. Each would block a whole cell."""
    surface = pygame.surfarray.make_surface(walkable.T.astype(np.uint8))
    surface.set_colorkey(1)
    inside = surface.get_rect().inflate(-2, -2)
    for dot in pygame.mask.from_surface(surface).get_bounding_rects():
        if max(dot.size) <= largest and inside.contains(dot):
            around = walkable[dot.top - 1 : dot.bottom + 1, dot.left - 1 : dot.right + 1]
            if around[[0, -1]].all() and around[:, [0, -1]].all():
                around[:] = True
    return walkable

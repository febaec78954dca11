"""`widescene shot`."""

from pathlib import Path

import click
import pygame

from ..app import scene_picture
from .options import chosen, find_project, project_option


@click.command()
@click.argument("adventure")
@click.argument("scene")
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="OUT.png",
    help="The picture to write.",
)
@project_option
def shot(adventure: str, scene: str, output: Path, folder: Path | None) -> None:
    """Draw the whole of a scene, with no window."""
    if output.suffix.lower() != ".png":
        raise click.UsageError(f"the picture is a PNG, so name it {output.stem}.png")
    project = find_project(folder)
    loaded = project.load(chosen("adventure", adventure, project.names()))
    picture = scene_picture(loaded, chosen("scene", scene, loaded.scenes))
    try:
        output.parent.mkdir(parents=True, exist_ok=True)
        pygame.image.save(picture, output)
    except (OSError, pygame.error) as error:
        raise click.UsageError(f"cannot write {output}: {error}") from error

"""`widescene shot`."""

from pathlib import Path

import click

from ..loaders.images import as_png
from ..loaders.project import is_map
from ..render.previews import render_scene
from .options import FILE, chosen, find_project, load, project_option, write


@click.command()
@click.argument("adventure", metavar="(ADVENTURE SCENE | MAP)")
@click.argument("scene", required=False, metavar="")
@click.option(
    "-o", "--output", required=True, type=FILE, metavar="OUT.png", help="The picture to write."
)
@project_option
def shot(adventure: str, scene: str | None, output: Path, folder: Path | None) -> None:
    """Draw the whole of a scene, or of a Tiled MAP (.tmx, .tmj or .json), with no window."""
    if output.suffix.lower() != ".png":
        raise click.UsageError(f"the picture is a PNG, so name it {output.stem}.png")
    if scene is None and not is_map(adventure):
        raise click.UsageError("name a SCENE after the ADVENTURE")
    loaded = load(find_project(folder), adventure)
    scene = chosen("scene", scene or next(iter(loaded.scenes)), loaded.scenes)
    write(output, as_png(render_scene(loaded, scene)))

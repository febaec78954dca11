"""`widescene play`."""

from pathlib import Path

import click

from ..app import run
from .options import chosen, find_project, load, project_option


@click.command()
@click.argument("adventure", required=False, metavar="[ADVENTURE | MAP.tmx]")
@click.option("--scene", metavar="SCENE", help="Start in this scene, at its spawn.")
@project_option
def play(adventure: str | None, scene: str | None, folder: Path | None) -> None:
    """Play ADVENTURE, or walk through a Tiled map, or open the hub."""
    project = find_project(folder)
    if adventure is None:
        if scene is not None:
            raise click.UsageError("--scene needs an ADVENTURE")
        run(project)
        return
    loaded = load(project, adventure)
    run(project, loaded.starting_in(chosen("scene", scene, loaded.scenes)) if scene else loaded)

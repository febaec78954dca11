"""`widescene play`."""

from pathlib import Path

import click

from ..app import run
from .options import chosen, find_project, project_option


@click.command()
@click.argument("adventure", required=False)
@click.option("--scene", metavar="SCENE", help="Start in this scene, at its spawn.")
@project_option
def play(adventure: str | None, scene: str | None, folder: Path | None) -> None:
    """Play ADVENTURE, or open the hub."""
    project = find_project(folder)
    if adventure is None:
        if scene is not None:
            raise click.UsageError("--scene needs an ADVENTURE")
        run(project)
        return
    loaded = project.load(chosen("adventure", adventure, project.names()))
    run(project, loaded.starting_in(chosen("scene", scene, loaded.scenes)) if scene else loaded)

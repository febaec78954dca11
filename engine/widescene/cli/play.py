"""`widescene play`."""

from contextlib import ExitStack
from pathlib import Path

import click

from ..app.crash import logging_crashes
from ..app.info import ENGINE
from ..loaders.project import is_map
from ..model.loaded import LoadedAdventure
from ..platform.main_loop import open_app, run
from ..workshop import Recorder, Workshop, load_for_workshop
from .background_guides import BackgroundGuides
from .options import FILE, chosen, find_project, load, project_option


@click.command()
@click.argument("adventure", required=False, metavar="[ADVENTURE | MAP]")
@click.option("--scene", metavar="SCENE", help="Start in this scene, at its spawn.")
@click.option("--debug", is_flag=True, help="Open the workshop: overlay, mask editor and reload.")
@click.option(
    "--record",
    type=FILE,
    metavar="TEST.py",
    help="Write what is played as a pytest playthrough.",
)
@project_option
def play(
    adventure: str | None, scene: str | None, debug: bool, record: Path | None, folder: Path | None
) -> None:
    """Play ADVENTURE, or walk through a Tiled MAP (.tmx, .tmj or .json), or open the hub."""
    project = find_project(folder)
    if record and adventure is None and len(project.names()) == 1:
        adventure = project.names()[0]
    if (scene or record) and (adventure is None or is_map(adventure)):
        raise click.UsageError("--scene and --record need an ADVENTURE")
    if record and debug:
        raise click.UsageError("a test could not repeat what the workshop does; leave out --debug")
    if record and record.exists():
        raise click.UsageError(f"{record} is already there")
    data_subfolder = "workshop" if debug else ""
    loaded: LoadedAdventure | None
    if debug and adventure in project.names():
        loaded = load_for_workshop(project, adventure, ENGINE.data / data_subfolder)
    else:
        loaded = load(project, adventure) if adventure else None
    if loaded and scene:
        loaded = loaded.starting_in(chosen("scene", scene, loaded.scenes))

    view = loaded.view if loaded else None
    with (
        logging_crashes(ENGINE),
        open_app(project, view, data_subfolder=data_subfolder) as (app, platform),
        ExitStack() as cleanup,
    ):
        app.guides = guides = BackgroundGuides(project)
        cleanup.callback(guides.close)
        session = None
        if loaded and loaded.has_main_menu and not (scene or record):
            app.open_main_menu(loaded)
        elif loaded:
            session = app.start(loaded)
        recorder = Recorder(record, session, scene) if record and session else None
        if recorder:
            app.screens.layers.append(recorder)
        if debug:
            workshop = Workshop(app, platform.executor("watch"))
            cleanup.callback(workshop.close)
            app.screens.layers.append(workshop)
        run(app, platform)
        if recorder:
            recorder.finish()

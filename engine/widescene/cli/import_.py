"""`widescene import`."""

import sys
from importlib.util import find_spec
from os import sep
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..files import write_all
from ..loaders.project import Project
from .options import chosen, find_project, project_option, shown, writing

if TYPE_CHECKING:
    from ..painting_import.destination import Destination
    from ..painting_import.run import ImportPlan

_NOUNS = {"Plane": "plane", "Prop": "prop", "Hotspot": "hotspot", "WalkBehind": "walk-behind"}


@click.command("import")
@click.argument(
    "painting", metavar="FILE.psd", type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option("--adventure", metavar="NAME", help="Which one, if the project has several.")
@click.option("--scene", metavar="NAME", help="The scene's name. By default, the file's.")
@project_option
def import_(painting: Path, adventure: str | None, scene: str | None, folder: Path | None) -> None:
    """Make a scene from a layered painting, or update its pictures.

    Layers are planes, unless they are named "prop NAME", "hotspot NAME", "walk-behind NAME", "mask"
    or "spawn". Add "parallax 0.5" to a plane's name to make it scroll slowly. Your own code, masks
    and pictures are never overwritten.
    """
    if not all(map(find_spec, ("psd_tools", "scipy", "aggdraw", "libcst"))):
        raise click.UsageError('importing needs psd-tools: pip install "widescene[psd]"')
    from ..painting_import.destination import Destination, path_from, record_path
    from ..painting_import.layer_names import identifier
    from ..painting_import.run import plan_import

    project = _project(folder, painting)
    name = identifier(painting.stem) if scene is None else scene
    if not identifier(name) or not name.isprintable():
        raise click.UsageError("give the scene a name with letters in it, with --scene NAME")
    imported = [each for each in project.names() if record_path(project, each, name).exists()]
    to = Destination.find(project, _adventure(project, adventure, painting, imported), name)
    last = to.record.painting
    is_another = last != path_from(project, painting) and (project.folder / last).is_file()
    if is_another and scene is None:
        raise click.UsageError(
            f"the scene {name!r} was imported from {last}. To replace its pictures, add "
            f"--scene {name}; for a new scene, give --scene another name"
        )
    if sys.stdout.isatty():  # a large painting takes a minute
        click.echo(f"Reading {painting}...")
    with writing(f"in {project.folder}"):
        plan = plan_import(painting, to)
        write_all(plan.files)
    _report(plan, to)


def _project(folder: Path | None, painting: Path) -> Project:
    """Like `find_project`, but it never falls back on the demos, since importing writes files."""
    if folder or click.get_current_context().obj:
        return find_project(folder)
    if project := Project.around(Path.cwd()) or Project.around(painting):
        return project
    raise click.UsageError(
        "run this in a project, or give --project DIR; `widescene new` makes one"
    )


def _adventure(project: Project, named: str | None, painting: Path, imported: list[str]) -> str:
    names = project.names()
    if named:
        return chosen("adventure", named, names)
    folders = painting.resolve().parents
    holding = [each for each in names if (project.folder / "assets" / each).resolve() in folders]
    for candidates in (names, holding, imported):
        if len(candidates) == 1:
            return candidates[0]
    raise click.UsageError(f"say which adventure it is for, with --adventure: {', '.join(names)}")


def _report(plan: "ImportPlan", to: "Destination") -> None:
    def short(text: object) -> str:
        return str(text).removeprefix(f"{Path.cwd()}{sep}")

    counts = (f"{n} {_NOUNS[kind]}{'s' * (n != 1)}" for kind, n in plan.contents.items())
    click.echo(f"{to.scene}: {', '.join(counts)}")
    written = [each for each in plan.files if each != plan.listed_in and each.name[0] != "."]
    for line in [f"Wrote {short(each)}" for each in written] or ["No file needed to change."]:
        click.echo(line)
    if plan.listed_in:
        click.echo(f"Added it to the scenes in {short(plan.listed_in)}")
    for line in (*plan.notes, *map(shown, plan.warnings)):
        click.echo(line)
    if plan.changes:
        click.echo("\nYour code was left as it is. To match the painting:")
        for where, change in plan.changes:
            click.echo(f"{short(where)}: {change}")
    elif plan.listed_in:
        click.echo(f"\nTo play it: widescene play {to.adventure} --scene {to.scene} --debug")
        click.echo(f'To lead there, give another scene an Exit(..., to="{to.scene}").')

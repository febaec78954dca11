"""`widescene build`."""

from importlib.util import find_spec
from pathlib import Path

import click

from ..build import Release, build_release
from ..build.spec import is_version
from ..loaders.project import Project
from .check import passes, strict_option
from .options import find_project, one_or_all, project_option, writing


@click.command()
@click.argument("adventure", required=False)
@click.option(
    "--title", metavar="TEXT", help="For several adventures. By default the project folder's name."
)
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    metavar="DIR",
    help="Where the game's folder goes. By default dist/ in the project.",
)
@click.option(
    "--version",
    metavar="X.Y.Z",
    help="The game's version, for a macOS bundle. By default the one in the project's "
    "pyproject.toml, or else 1.0.0.",
)
@strict_option
@project_option
@click.pass_context
def build(
    context: click.Context,
    adventure: str | None,
    title: str | None,
    output: Path | None,
    version: str | None,
    strict: bool,
    folder: Path | None,
) -> None:
    """Make a folder that plays ADVENTURE, or all of them, where there is no Python."""
    project = find_project(folder)
    names = one_or_all(project, adventure)
    if title and len(names) == 1:
        raise click.UsageError("--title is for several adventures; one goes by its own")
    if version is not None and not is_version(version):
        raise click.UsageError(
            f"--version takes up to three numbers that are not all 0, as in 1.2.0; not {version!r}"
        )
    if not find_spec("PyInstaller"):
        raise click.UsageError('building needs PyInstaller: pip install "widescene[build]"')
    if not passes(project, names, strict=strict):
        click.echo("Nothing was built.", err=True)
        context.exit(1)

    release = Release.of(project, names, title, version)
    # The demos may lie inside the installed package, which is no place to write.
    output = output or (Path.cwd() if project == Project.demos() else project.folder) / "dist"
    click.echo(f"Building {release.info.title}...")
    with writing(f"in {output}"):
        built = build_release(release, output / release.name)
    for name in built.unlicensed:
        click.echo(f"Found no licence for {name}. Add it to the project's licences/.", err=True)
    click.echo(f"Built {built.program} ({built.size / 1e6:.0f} MB in its folder)")

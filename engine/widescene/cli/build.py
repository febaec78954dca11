"""`widescene build`."""

from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import click

from ..build import Release, build_release
from ..build.spec import is_version
from ..faults import Fault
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
@click.option("--web", is_flag=True, help="Make a site that plays in a browser, and a zip of it.")
@click.option("--serve", is_flag=True, help="With --web: then serve it on this computer, to try.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8642,
    show_default=True,
    help="For --serve. A browser keeps saves apart by port.",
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
    web: bool,
    serve: bool,
    port: int,
    strict: bool,
    folder: Path | None,
) -> None:
    """Make a folder that plays ADVENTURE, or all of them, with no Python or in a browser."""
    project = find_project(folder)
    names = one_or_all(project, adventure)
    if title and len(names) == 1:
        raise click.UsageError("--title is for several adventures; one goes by its own")
    if version is not None and not is_version(version):
        raise click.UsageError(
            f"--version takes up to three numbers that are not all 0, as in 1.2.0; not {version!r}"
        )
    if serve and not web:
        raise click.UsageError("--serve is for a build for the browser; add --web")
    if web and not find_spec("uniseg"):
        raise click.UsageError('building for the web needs an extra: pip install "widescene[web]"')
    if not (web or find_spec("PyInstaller")):
        raise click.UsageError('building needs PyInstaller: pip install "widescene[build]"')
    if not passes(project, names, strict=strict):
        click.echo("Nothing was built.", err=True)
        context.exit(1)

    release = Release.of(project, names, title, version)
    if not _has_its_hints(release) and strict:
        click.echo("Nothing was built.", err=True)
        context.exit(1)
    # The demos may lie inside the installed package, which is no place to write.
    output = output or (Path.cwd() if project == Project.demos() else project.folder) / "dist"
    click.echo(f"Building {release.info.title}...")
    if web:
        site = output / f"{release.name}-web"
        _build_for_web(release, site)
        if serve:
            _serve(site, port)
        return
    with writing(f"in {output}"):
        built = build_release(release, output / release.name)
    _ask_for_licences(built.unlicensed)
    click.echo(f"Built {built.program} ({built.size / 1e6:.0f} MB in its folder)")


def _has_its_hints(release: Release) -> bool:
    if any(each.gives_hints for each in release.adventures):
        click.echo("Working out the hints...")
    troubles = {name: each.trouble for name, each in release.guides.items() if each.trouble}
    for name, trouble in troubles.items():
        click.echo(f"{name}: warning: players get no hints, since {trouble}")
    return not troubles


def _build_for_web(release: Release, site: Path) -> None:
    from ..build.web import build_site  # slow to import

    with writing(f"in {site.parent}"):
        built = build_site(release, site)
    _ask_for_licences(built.unlicensed)
    if built.over_limit:
        click.echo(f"itch.io will not take this game, since {built.over_limit}.", err=True)
    click.echo(
        f"Built {built.page} ({built.size / 1e6:.1f} MB, of which a player waits for "
        f"{built.first_download / 1e6:.1f} MB)\nUpload {built.archive}"
    )


def _serve(site: Path, port: int) -> None:
    from ..build.web.server import site_server

    try:
        server = site_server(site, port)
    except OSError as error:
        cause = f"cannot serve on port {port}: {error.strerror}; give another with --port"
        raise Fault(cause) from error
    with server, suppress(KeyboardInterrupt):
        click.echo(f"Play it at http://127.0.0.1:{server.server_port}/ and stop with Ctrl+C.")
        server.serve_forever()


def _ask_for_licences(names: list[str]) -> None:
    for name in names:
        click.echo(f"Found no licence for {name}. Add it to the project's licences/.", err=True)

"""`widescene check`."""

from pathlib import Path

import click

from ..loaders.project import Project
from .options import find_project, one_or_all, project_option, shown


@click.command()
@click.argument("adventure", required=False)
@project_option
@click.pass_context
def check(context: click.Context, adventure: str | None, folder: Path | None) -> None:
    """Report every fault that can be found without playing ADVENTURE, or all of them."""
    project = find_project(folder)
    names = one_or_all(project, adventure)
    context.exit(0 if passes(project, names) else 1)


def passes(project: Project, names: list[str]) -> bool:
    """Print the faults of some adventures, and say whether there were none."""
    from ..analysis.check import check as faults_of  # slow, and --help does not need it

    clean = True
    for name in names:
        faults = faults_of(project, name)
        for fault in faults:
            click.echo(shown(fault))
        noun = "fault" if len(faults) == 1 else "faults"
        click.echo(f"{name}: {len(faults) or 'no'} {noun}")
        clean &= not faults
    return clean

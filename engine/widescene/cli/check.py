"""`widescene check`."""

from pathlib import Path

import click

from .options import chosen, find_project, project_option, shown


@click.command()
@click.argument("adventure", required=False)
@project_option
@click.pass_context
def check(context: click.Context, adventure: str | None, folder: Path | None) -> None:
    """Report every fault that can be found without playing ADVENTURE, or all of them."""
    from ..analysis.check import check as faults_of  # slow to import, and play does not need it

    project = find_project(folder)
    names = [chosen("adventure", adventure, project.names())] if adventure else project.names()
    clean = True
    for name in names:
        faults = faults_of(project, name)
        for fault in faults:
            click.echo(shown(fault))
        click.echo(f"{name}: {len(faults) or 'no'} fault{'s' * (len(faults) != 1)}")
        clean &= not faults
    context.exit(0 if clean else 1)

"""`widescene check`."""

from pathlib import Path

import click

from ..check import run
from ..faults import CheckWarning
from ..loaders.project import Project
from .options import find_project, one_or_all, project_option, shown

strict_option = click.option("--strict", is_flag=True, help="Fail on warnings as well as faults.")


@click.command()
@click.argument("adventure", required=False)
@strict_option
@project_option
@click.pass_context
def check(context: click.Context, adventure: str | None, strict: bool, folder: Path | None) -> None:
    """Report the faults and warnings of ADVENTURE, or of all of them, without playing."""
    project = find_project(folder)
    names = one_or_all(project, adventure)
    context.exit(0 if passes(project, names, strict=strict) else 1)


def passes(project: Project, names: list[str], *, strict: bool) -> bool:
    """Check adventures and print the findings. False for any fault or, if `strict`, any warning."""
    clean = True
    for name in names:
        findings = run.check(project, name)
        for each in findings:
            click.echo(shown(each))
        warnings = sum(isinstance(each, CheckWarning) for each in findings)
        faults = len(findings) - warnings
        also = f", {_counted(warnings, 'warning')}" if warnings else ""
        click.echo(f"{name}: {_counted(faults, 'fault')}{also}")
        clean &= not (findings if strict else faults)
    return clean


def _counted(count: int, noun: str) -> str:
    return f"{count or 'no'} {noun}{'' if count == 1 else 's'}"

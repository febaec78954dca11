"""The `widescene` command: one thin file for each subcommand.

Exit status: 0 fine, 1 the project has a fault, 2 wrong call.
"""

import io
import sys
from pathlib import Path
from typing import Any

import click

from ..faults import Fault
from .build import build
from .check import check
from .lines import lines
from .mask import mask
from .new import new
from .options import project_option, shown
from .play import play
from .shot import shot
from .solve import solve


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Fault as fault:
            click.echo(shown(fault), err=True)
            ctx.exit(1)


@click.group(
    cls=_Commands,
    commands=[build, check, lines, mask, new, play, shot, solve],
    invoke_without_command=True,
)
@click.version_option(package_name="widescene")
@project_option
@click.pass_context
def main(context: click.Context, folder: Path | None) -> None:
    """Play and make point-and-click adventures. With no command, open the hub."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe on Windows lacks most letters
        sys.stdout.reconfigure(errors="backslashreplace")
    context.obj = folder
    if context.invoked_subcommand is None:
        context.invoke(play)
